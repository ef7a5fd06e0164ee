export const id=6324,ids=[6324],modules={96631:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.Attribute=void 0;const c=u(19859),o=u(47261);
class d{attrType="";attrValues=[];constructor(l={}){Object.assign(this,l)}}e.Attribute=d,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.ObjectIdentifier})],d.
prototype,"attrType",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Any,repeated:"set"})],d.prototype,"attrValues",void 0)}),54976:(function($,e,u){Object.
defineProperty(e,"__esModule",{value:!0}),e.CounterSignature=e.id_counterSignature=void 0;const c=u(19859),o=u(47261),d=u(248);e.id_counterSignature="1.2.840.11\
3549.1.9.6";let f=class extends d.SignerInfo{};e.CounterSignature=f,e.CounterSignature=f=c.__decorate([(0,o.AsnType)({type:o.AsnTypeTypes.Sequence})],f)}),38657:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.id_contentType=void 0;const c=u(19859);c.__exportStar(u(54976),e),c.__exportStar(u(87485),e),c.__exportStar(u(
78632),e),e.id_contentType="1.2.840.113549.1.9.3"}),87485:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.MessageDigest=e.id_messageDigest=void 0;
const c=u(47261);e.id_messageDigest="1.2.840.113549.1.9.4";class o extends c.OctetString{}e.MessageDigest=o}),78632:(function($,e,u){Object.defineProperty(e,"__\
esModule",{value:!0}),e.SigningTime=e.id_signingTime=void 0;const c=u(19859),o=u(33594),d=u(47261);e.id_signingTime="1.2.840.113549.1.9.5";let f=class extends o.
Time{};e.SigningTime=f,e.SigningTime=f=c.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Choice})],f)}),30159:(function($,e,u){var c;Object.defineProperty(e,"__e\
sModule",{value:!0}),e.CertificateSet=e.CertificateChoices=e.OtherCertificateFormat=void 0;const o=u(19859),d=u(47261),f=u(33594),l=u(4938);class h{otherCertFormat="";otherCert=new ArrayBuffer(
0);constructor(N={}){Object.assign(this,N)}}e.OtherCertificateFormat=h,o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.ObjectIdentifier})],h.prototype,"otherCe\
rtFormat",void 0),o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.Any})],h.prototype,"otherCert",void 0);let S=class{certificate;v2AttrCert;other;constructor(N={}){
Object.assign(this,N)}};e.CertificateChoices=S,o.__decorate([(0,d.AsnProp)({type:f.Certificate})],S.prototype,"certificate",void 0),o.__decorate([(0,d.AsnProp)(
{type:l.AttributeCertificate,context:2,implicit:!0})],S.prototype,"v2AttrCert",void 0),o.__decorate([(0,d.AsnProp)({type:h,context:3,implicit:!0})],S.prototype,
"other",void 0),e.CertificateChoices=S=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Choice})],S);let w=c=class extends d.AsnArray{constructor(N){super(N),Object.
setPrototypeOf(this,c.prototype)}};e.CertificateSet=w,e.CertificateSet=w=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Set,itemType:S})],w)}),2657:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.ContentInfo=void 0;const c=u(19859),o=u(47261);class d{contentType="";content=new ArrayBuffer(0);constructor(l={}){
Object.assign(this,l)}}e.ContentInfo=d,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.ObjectIdentifier})],d.prototype,"contentType",void 0),c.__decorate([(0,o.
AsnProp)({type:o.AsnPropTypes.Any,context:0})],d.prototype,"content",void 0)}),83797:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.EncapsulatedContentInfo=
e.EncapsulatedContent=void 0;const c=u(19859),o=u(47261);let d=class{single;any;constructor(h={}){Object.assign(this,h)}};e.EncapsulatedContent=d,c.__decorate([
(0,o.AsnProp)({type:o.OctetString})],d.prototype,"single",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Any})],d.prototype,"any",void 0),e.EncapsulatedContent=
d=c.__decorate([(0,o.AsnType)({type:o.AsnTypeTypes.Choice})],d);class f{eContentType="";eContent;constructor(h={}){Object.assign(this,h)}}e.EncapsulatedContentInfo=
f,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.ObjectIdentifier})],f.prototype,"eContentType",void 0),c.__decorate([(0,o.AsnProp)({type:d,context:0,optional:!0})],
f.prototype,"eContent",void 0)}),54264:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.EncryptedContentInfo=e.EncryptedContent=void 0;const c=u(
19859),o=u(47261),d=u(68442);let f=class{value;constructedValue;constructor(S={}){Object.assign(this,S)}};e.EncryptedContent=f,c.__decorate([(0,o.AsnProp)({type:o.
OctetString,context:0,implicit:!0,optional:!0})],f.prototype,"value",void 0),c.__decorate([(0,o.AsnProp)({type:o.OctetString,converter:o.AsnConstructedOctetStringConverter,
context:0,implicit:!0,optional:!0,repeated:"sequence"})],f.prototype,"constructedValue",void 0),e.EncryptedContent=f=c.__decorate([(0,o.AsnType)({type:o.AsnTypeTypes.
Choice})],f);class l{contentType="";contentEncryptionAlgorithm=new d.ContentEncryptionAlgorithmIdentifier;encryptedContent;constructor(S={}){Object.assign(this,
S)}}e.EncryptedContentInfo=l,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.ObjectIdentifier})],l.prototype,"contentType",void 0),c.__decorate([(0,o.AsnProp)(
{type:d.ContentEncryptionAlgorithmIdentifier})],l.prototype,"contentEncryptionAlgorithm",void 0),c.__decorate([(0,o.AsnProp)({type:f,optional:!0})],l.prototype,
"encryptedContent",void 0)}),77318:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.EnvelopedData=e.UnprotectedAttributes=void 0;const o=u(
19859),d=u(47261),f=u(68442),l=u(96631),h=u(88014),S=u(15692),w=u(54264);let j=c=class extends d.AsnArray{constructor(R){super(R),Object.setPrototypeOf(this,c.prototype)}};
e.UnprotectedAttributes=j,e.UnprotectedAttributes=j=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Set,itemType:l.Attribute})],j);class N{version=f.CMSVersion.
v0;originatorInfo;recipientInfos=new h.RecipientInfos;encryptedContentInfo=new w.EncryptedContentInfo;unprotectedAttrs;constructor(R={}){Object.assign(this,R)}}
e.EnvelopedData=N,o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.Integer})],N.prototype,"version",void 0),o.__decorate([(0,d.AsnProp)({type:S.OriginatorInfo,context:0,
implicit:!0,optional:!0})],N.prototype,"originatorInfo",void 0),o.__decorate([(0,d.AsnProp)({type:h.RecipientInfos})],N.prototype,"recipientInfos",void 0),o.__decorate(
[(0,d.AsnProp)({type:w.EncryptedContentInfo})],N.prototype,"encryptedContentInfo",void 0),o.__decorate([(0,d.AsnProp)({type:j,context:1,implicit:!0,optional:!0})],
N.prototype,"unprotectedAttrs",void 0)}),21467:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});const c=u(19859);c.__exportStar(u(38657),e),c.__exportStar(
u(96631),e),c.__exportStar(u(30159),e),c.__exportStar(u(2657),e),c.__exportStar(u(83797),e),c.__exportStar(u(54264),e),c.__exportStar(u(77318),e),c.__exportStar(
u(62025),e),c.__exportStar(u(57497),e),c.__exportStar(u(61390),e),c.__exportStar(u(56216),e),c.__exportStar(u(22527),e),c.__exportStar(u(15692),e),c.__exportStar(
u(33469),e),c.__exportStar(u(86715),e),c.__exportStar(u(88014),e),c.__exportStar(u(97114),e),c.__exportStar(u(4094),e),c.__exportStar(u(60891),e),c.__exportStar(
u(248),e),c.__exportStar(u(68442),e)}),62025:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.IssuerAndSerialNumber=void 0;const c=u(19859),o=u(
47261),d=u(33594);class f{issuer=new d.Name;serialNumber=new ArrayBuffer(0);constructor(h={}){Object.assign(this,h)}}e.IssuerAndSerialNumber=f,c.__decorate([(0,o.
AsnProp)({type:d.Name})],f.prototype,"issuer",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,converter:o.AsnIntegerArrayBufferConverter})],f.prototype,
"serialNumber",void 0)}),57497:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.KEKRecipientInfo=e.KEKIdentifier=void 0;const c=u(19859),o=u(
47261),d=u(59274),f=u(68442);class l{keyIdentifier=new o.OctetString;date;other;constructor(w={}){Object.assign(this,w)}}e.KEKIdentifier=l,c.__decorate([(0,o.AsnProp)(
{type:o.OctetString})],l.prototype,"keyIdentifier",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.GeneralizedTime,optional:!0})],l.prototype,"date",void 0),
c.__decorate([(0,o.AsnProp)({type:d.OtherKeyAttribute,optional:!0})],l.prototype,"other",void 0);class h{version=f.CMSVersion.v4;kekid=new l;keyEncryptionAlgorithm=new f.
KeyEncryptionAlgorithmIdentifier;encryptedKey=new o.OctetString;constructor(w={}){Object.assign(this,w)}}e.KEKRecipientInfo=h,c.__decorate([(0,o.AsnProp)({type:o.
AsnPropTypes.Integer})],h.prototype,"version",void 0),c.__decorate([(0,o.AsnProp)({type:l})],h.prototype,"kekid",void 0),c.__decorate([(0,o.AsnProp)({type:f.KeyEncryptionAlgorithmIdentifier})],
h.prototype,"keyEncryptionAlgorithm",void 0),c.__decorate([(0,o.AsnProp)({type:o.OctetString})],h.prototype,"encryptedKey",void 0)}),61390:(function($,e,u){var c;
Object.defineProperty(e,"__esModule",{value:!0}),e.KeyAgreeRecipientInfo=e.OriginatorIdentifierOrKey=e.OriginatorPublicKey=e.RecipientEncryptedKeys=e.RecipientEncryptedKey=
e.KeyAgreeRecipientIdentifier=e.RecipientKeyIdentifier=void 0;const o=u(19859),d=u(47261),f=u(33594),l=u(68442),h=u(62025),S=u(59274);class w{subjectKeyIdentifier=new f.
SubjectKeyIdentifier;date;other;constructor(D={}){Object.assign(this,D)}}e.RecipientKeyIdentifier=w,o.__decorate([(0,d.AsnProp)({type:f.SubjectKeyIdentifier})],
w.prototype,"subjectKeyIdentifier",void 0),o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.GeneralizedTime,optional:!0})],w.prototype,"date",void 0),o.__decorate(
[(0,d.AsnProp)({type:S.OtherKeyAttribute,optional:!0})],w.prototype,"other",void 0);let j=class{rKeyId;issuerAndSerialNumber;constructor(D={}){Object.assign(this,
D)}};e.KeyAgreeRecipientIdentifier=j,o.__decorate([(0,d.AsnProp)({type:w,context:0,implicit:!0,optional:!0})],j.prototype,"rKeyId",void 0),o.__decorate([(0,d.AsnProp)(
{type:h.IssuerAndSerialNumber,optional:!0})],j.prototype,"issuerAndSerialNumber",void 0),e.KeyAgreeRecipientIdentifier=j=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.
Choice})],j);class N{rid=new j;encryptedKey=new d.OctetString;constructor(D={}){Object.assign(this,D)}}e.RecipientEncryptedKey=N,o.__decorate([(0,d.AsnProp)({type:j})],
N.prototype,"rid",void 0),o.__decorate([(0,d.AsnProp)({type:d.OctetString})],N.prototype,"encryptedKey",void 0);let L=c=class extends d.AsnArray{constructor(D){
super(D),Object.setPrototypeOf(this,c.prototype)}};e.RecipientEncryptedKeys=L,e.RecipientEncryptedKeys=L=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,
itemType:N})],L);class R{algorithm=new f.AlgorithmIdentifier;publicKey=new ArrayBuffer(0);constructor(D={}){Object.assign(this,D)}}e.OriginatorPublicKey=R,o.__decorate(
[(0,d.AsnProp)({type:f.AlgorithmIdentifier})],R.prototype,"algorithm",void 0),o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.BitString})],R.prototype,"publicK\
ey",void 0);let g=class{subjectKeyIdentifier;originatorKey;issuerAndSerialNumber;constructor(D={}){Object.assign(this,D)}};e.OriginatorIdentifierOrKey=g,o.__decorate(
[(0,d.AsnProp)({type:f.SubjectKeyIdentifier,context:0,implicit:!0,optional:!0})],g.prototype,"subjectKeyIdentifier",void 0),o.__decorate([(0,d.AsnProp)({type:R,
context:1,implicit:!0,optional:!0})],g.prototype,"originatorKey",void 0),o.__decorate([(0,d.AsnProp)({type:h.IssuerAndSerialNumber,optional:!0})],g.prototype,"i\
ssuerAndSerialNumber",void 0),e.OriginatorIdentifierOrKey=g=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Choice})],g);class P{version=l.CMSVersion.v3;originator=new g;ukm;keyEncryptionAlgorithm=new l.
KeyEncryptionAlgorithmIdentifier;recipientEncryptedKeys=new L;constructor(D={}){Object.assign(this,D)}}e.KeyAgreeRecipientInfo=P,o.__decorate([(0,d.AsnProp)({type:d.
AsnPropTypes.Integer})],P.prototype,"version",void 0),o.__decorate([(0,d.AsnProp)({type:g,context:0})],P.prototype,"originator",void 0),o.__decorate([(0,d.AsnProp)(
{type:d.OctetString,context:1,optional:!0})],P.prototype,"ukm",void 0),o.__decorate([(0,d.AsnProp)({type:l.KeyEncryptionAlgorithmIdentifier})],P.prototype,"keyE\
ncryptionAlgorithm",void 0),o.__decorate([(0,d.AsnProp)({type:L})],P.prototype,"recipientEncryptedKeys",void 0)}),56216:(function($,e,u){Object.defineProperty(e,
"__esModule",{value:!0}),e.KeyTransRecipientInfo=e.RecipientIdentifier=void 0;const c=u(19859),o=u(47261),d=u(33594),f=u(68442),l=u(62025);let h=class{subjectKeyIdentifier;issuerAndSerialNumber;constructor(j={}){
Object.assign(this,j)}};e.RecipientIdentifier=h,c.__decorate([(0,o.AsnProp)({type:d.SubjectKeyIdentifier,context:0,implicit:!0})],h.prototype,"subjectKeyIdentif\
ier",void 0),c.__decorate([(0,o.AsnProp)({type:l.IssuerAndSerialNumber})],h.prototype,"issuerAndSerialNumber",void 0),e.RecipientIdentifier=h=c.__decorate([(0,o.
AsnType)({type:o.AsnTypeTypes.Choice})],h);class S{version=f.CMSVersion.v0;rid=new h;keyEncryptionAlgorithm=new f.KeyEncryptionAlgorithmIdentifier;encryptedKey=new o.
OctetString;constructor(j={}){Object.assign(this,j)}}e.KeyTransRecipientInfo=S,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer})],S.prototype,"version",
void 0),c.__decorate([(0,o.AsnProp)({type:h})],S.prototype,"rid",void 0),c.__decorate([(0,o.AsnProp)({type:f.KeyEncryptionAlgorithmIdentifier})],S.prototype,"ke\
yEncryptionAlgorithm",void 0),c.__decorate([(0,o.AsnProp)({type:o.OctetString})],S.prototype,"encryptedKey",void 0)}),22527:(function($,e){Object.defineProperty(
e,"__esModule",{value:!0}),e.id_authData=e.id_encryptedData=e.id_digestedData=e.id_envelopedData=e.id_signedData=e.id_data=e.id_ct_contentInfo=void 0,e.id_ct_contentInfo=
"1.2.840.113549.1.9.16.1.6",e.id_data="1.2.840.113549.1.7.1",e.id_signedData="1.2.840.113549.1.7.2",e.id_envelopedData="1.2.840.113549.1.7.3",e.id_digestedData=
"1.2.840.113549.1.7.5",e.id_encryptedData="1.2.840.113549.1.7.6",e.id_authData="1.2.840.113549.1.9.16.1.2"}),15692:(function($,e,u){Object.defineProperty(e,"__e\
sModule",{value:!0}),e.OriginatorInfo=void 0;const c=u(19859),o=u(47261),d=u(30159),f=u(97114);class l{certs;crls;constructor(S={}){Object.assign(this,S)}}e.OriginatorInfo=
l,c.__decorate([(0,o.AsnProp)({type:d.CertificateSet,context:0,implicit:!0,optional:!0})],l.prototype,"certs",void 0),c.__decorate([(0,o.AsnProp)({type:f.RevocationInfoChoices,
context:1,implicit:!0,optional:!0})],l.prototype,"crls",void 0)}),59274:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.OtherKeyAttribute=void 0;
const c=u(19859),o=u(47261);class d{keyAttrId="";keyAttr;constructor(l={}){Object.assign(this,l)}}e.OtherKeyAttribute=d,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.
ObjectIdentifier})],d.prototype,"keyAttrId",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Any,optional:!0})],d.prototype,"keyAttr",void 0)}),33469:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.PasswordRecipientInfo=void 0;const c=u(19859),o=u(47261),d=u(68442);class f{version=d.CMSVersion.v0;keyDerivationAlgorithm;keyEncryptionAlgorithm=new d.
KeyEncryptionAlgorithmIdentifier;encryptedKey=new o.OctetString;constructor(h={}){Object.assign(this,h)}}e.PasswordRecipientInfo=f,c.__decorate([(0,o.AsnProp)({
type:o.AsnPropTypes.Integer})],f.prototype,"version",void 0),c.__decorate([(0,o.AsnProp)({type:d.KeyDerivationAlgorithmIdentifier,context:0,optional:!0})],f.prototype,
"keyDerivationAlgorithm",void 0),c.__decorate([(0,o.AsnProp)({type:d.KeyEncryptionAlgorithmIdentifier})],f.prototype,"keyEncryptionAlgorithm",void 0),c.__decorate(
[(0,o.AsnProp)({type:o.OctetString})],f.prototype,"encryptedKey",void 0)}),86715:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.RecipientInfo=
e.OtherRecipientInfo=void 0;const c=u(19859),o=u(47261),d=u(61390),f=u(56216),l=u(57497),h=u(33469);class S{oriType="";oriValue=new ArrayBuffer(0);constructor(N={}){
Object.assign(this,N)}}e.OtherRecipientInfo=S,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.ObjectIdentifier})],S.prototype,"oriType",void 0),c.__decorate([(0,o.
AsnProp)({type:o.AsnPropTypes.Any})],S.prototype,"oriValue",void 0);let w=class{ktri;kari;kekri;pwri;ori;constructor(N={}){Object.assign(this,N)}};e.RecipientInfo=
w,c.__decorate([(0,o.AsnProp)({type:f.KeyTransRecipientInfo,optional:!0})],w.prototype,"ktri",void 0),c.__decorate([(0,o.AsnProp)({type:d.KeyAgreeRecipientInfo,
context:1,implicit:!0,optional:!0})],w.prototype,"kari",void 0),c.__decorate([(0,o.AsnProp)({type:l.KEKRecipientInfo,context:2,implicit:!0,optional:!0})],w.prototype,
"kekri",void 0),c.__decorate([(0,o.AsnProp)({type:h.PasswordRecipientInfo,context:3,implicit:!0,optional:!0})],w.prototype,"pwri",void 0),c.__decorate([(0,o.AsnProp)(
{type:S,context:4,implicit:!0,optional:!0})],w.prototype,"ori",void 0),e.RecipientInfo=w=c.__decorate([(0,o.AsnType)({type:o.AsnTypeTypes.Choice})],w)}),88014:(function($,e,u){
var c;Object.defineProperty(e,"__esModule",{value:!0}),e.RecipientInfos=void 0;const o=u(19859),d=u(47261),f=u(86715);let l=c=class extends d.AsnArray{constructor(S){
super(S),Object.setPrototypeOf(this,c.prototype)}};e.RecipientInfos=l,e.RecipientInfos=l=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Set,itemType:f.RecipientInfo})],
l)}),97114:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.RevocationInfoChoices=e.RevocationInfoChoice=e.OtherRevocationInfoFormat=e.
id_ri_scvp=e.id_ri_ocsp_response=e.id_ri=void 0;const o=u(19859),d=u(47261),f=u(33594);e.id_ri="".concat(f.id_pkix,".16"),e.id_ri_ocsp_response="".concat(e.id_ri,
".2"),e.id_ri_scvp="".concat(e.id_ri,".4");class l{otherRevInfoFormat="";otherRevInfo=new ArrayBuffer(0);constructor(j={}){Object.assign(this,j)}}e.OtherRevocationInfoFormat=
l,o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.ObjectIdentifier})],l.prototype,"otherRevInfoFormat",void 0),o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.
Any})],l.prototype,"otherRevInfo",void 0);let h=class{other=new l;constructor(j={}){Object.assign(this,j)}};e.RevocationInfoChoice=h,o.__decorate([(0,d.AsnProp)(
{type:l,context:1,implicit:!0})],h.prototype,"other",void 0),e.RevocationInfoChoice=h=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Choice})],h);let S=c=class extends d.
AsnArray{constructor(j){super(j),Object.setPrototypeOf(this,c.prototype)}};e.RevocationInfoChoices=S,e.RevocationInfoChoices=S=c=o.__decorate([(0,d.AsnType)({type:d.
AsnTypeTypes.Set,itemType:h})],S)}),4094:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.SignedData=e.DigestAlgorithmIdentifiers=void 0;
const o=u(19859),d=u(47261),f=u(30159),l=u(68442),h=u(83797),S=u(97114),w=u(248);let j=c=class extends d.AsnArray{constructor(R){super(R),Object.setPrototypeOf(
this,c.prototype)}};e.DigestAlgorithmIdentifiers=j,e.DigestAlgorithmIdentifiers=j=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Set,itemType:l.DigestAlgorithmIdentifier})],
j);class N{version=l.CMSVersion.v0;digestAlgorithms=new j;encapContentInfo=new h.EncapsulatedContentInfo;certificates;crls;signerInfos=new w.SignerInfos;constructor(R={}){
Object.assign(this,R)}}e.SignedData=N,o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.Integer})],N.prototype,"version",void 0),o.__decorate([(0,d.AsnProp)({type:j})],
N.prototype,"digestAlgorithms",void 0),o.__decorate([(0,d.AsnProp)({type:h.EncapsulatedContentInfo})],N.prototype,"encapContentInfo",void 0),o.__decorate([(0,d.
AsnProp)({type:f.CertificateSet,context:0,implicit:!0,optional:!0})],N.prototype,"certificates",void 0),o.__decorate([(0,d.AsnProp)({type:S.RevocationInfoChoices,
context:1,implicit:!0,optional:!0})],N.prototype,"crls",void 0),o.__decorate([(0,d.AsnProp)({type:w.SignerInfos})],N.prototype,"signerInfos",void 0)}),60891:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.SignerIdentifier=void 0;const c=u(19859),o=u(47261),d=u(33594),f=u(62025);let l=class{subjectKeyIdentifier;issuerAndSerialNumber;constructor(S={}){
Object.assign(this,S)}};e.SignerIdentifier=l,c.__decorate([(0,o.AsnProp)({type:d.SubjectKeyIdentifier,context:0,implicit:!0})],l.prototype,"subjectKeyIdentifier",
void 0),c.__decorate([(0,o.AsnProp)({type:f.IssuerAndSerialNumber})],l.prototype,"issuerAndSerialNumber",void 0),e.SignerIdentifier=l=c.__decorate([(0,o.AsnType)(
{type:o.AsnTypeTypes.Choice})],l)}),248:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.SignerInfos=e.SignerInfo=void 0;const o=u(19859),
d=u(47261),f=u(60891),l=u(68442),h=u(96631);class S{version=l.CMSVersion.v0;sid=new f.SignerIdentifier;digestAlgorithm=new l.DigestAlgorithmIdentifier;signedAttrs;signedAttrsRaw;signatureAlgorithm=new l.
SignatureAlgorithmIdentifier;signature=new d.OctetString;unsignedAttrs;constructor(N={}){Object.assign(this,N)}}e.SignerInfo=S,o.__decorate([(0,d.AsnProp)({type:d.
AsnPropTypes.Integer})],S.prototype,"version",void 0),o.__decorate([(0,d.AsnProp)({type:f.SignerIdentifier})],S.prototype,"sid",void 0),o.__decorate([(0,d.AsnProp)(
{type:l.DigestAlgorithmIdentifier})],S.prototype,"digestAlgorithm",void 0),o.__decorate([(0,d.AsnProp)({type:h.Attribute,repeated:"set",context:0,implicit:!0,optional:!0,
raw:!0})],S.prototype,"signedAttrs",void 0),o.__decorate([(0,d.AsnProp)({type:l.SignatureAlgorithmIdentifier})],S.prototype,"signatureAlgorithm",void 0),o.__decorate(
[(0,d.AsnProp)({type:d.OctetString})],S.prototype,"signature",void 0),o.__decorate([(0,d.AsnProp)({type:h.Attribute,repeated:"set",context:1,implicit:!0,optional:!0})],
S.prototype,"unsignedAttrs",void 0);let w=c=class extends d.AsnArray{constructor(N){super(N),Object.setPrototypeOf(this,c.prototype)}};e.SignerInfos=w,e.SignerInfos=
w=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Set,itemType:S})],w)}),68442:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.KeyDerivationAlgorithmIdentifier=
e.MessageAuthenticationCodeAlgorithm=e.ContentEncryptionAlgorithmIdentifier=e.KeyEncryptionAlgorithmIdentifier=e.SignatureAlgorithmIdentifier=e.DigestAlgorithmIdentifier=
e.CMSVersion=void 0;const c=u(19859),o=u(33594),d=u(47261);var f;(function(L){L[L.v0=0]="v0",L[L.v1=1]="v1",L[L.v2=2]="v2",L[L.v3=3]="v3",L[L.v4=4]="v4",L[L.v5=
5]="v5"})(f||(e.CMSVersion=f={}));let l=class extends o.AlgorithmIdentifier{};e.DigestAlgorithmIdentifier=l,e.DigestAlgorithmIdentifier=l=c.__decorate([(0,d.AsnType)(
{type:d.AsnTypeTypes.Sequence})],l);let h=class extends o.AlgorithmIdentifier{};e.SignatureAlgorithmIdentifier=h,e.SignatureAlgorithmIdentifier=h=c.__decorate([
(0,d.AsnType)({type:d.AsnTypeTypes.Sequence})],h);let S=class extends o.AlgorithmIdentifier{};e.KeyEncryptionAlgorithmIdentifier=S,e.KeyEncryptionAlgorithmIdentifier=
S=c.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence})],S);let w=class extends o.AlgorithmIdentifier{};e.ContentEncryptionAlgorithmIdentifier=w,e.ContentEncryptionAlgorithmIdentifier=
w=c.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence})],w);let j=class extends o.AlgorithmIdentifier{};e.MessageAuthenticationCodeAlgorithm=j,e.MessageAuthenticationCodeAlgorithm=
j=c.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence})],j);let N=class extends o.AlgorithmIdentifier{};e.KeyDerivationAlgorithmIdentifier=N,e.KeyDerivationAlgorithmIdentifier=
N=c.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence})],N)}),19859:(function($){var e,u,c,o,d,f,l,h,S,w,j,N,L,R,g,P,E,D,V,ae,G,Y,U,H,oe,K,J,Z,Q,se,re,de;
(function(m){var he=typeof global=="object"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define("tslib",
["exports"],function(ne){m(ce(he,ce(ne)))}):typeof $.exports=="object"?m(ce(he,ce($.exports))):m(ce(he));function ce(ne,ge){return ne!==he&&(typeof Object.create==
"function"?Object.defineProperty(ne,"__esModule",{value:!0}):ne.__esModule=!0),function(t,r){return ne[t]=ge?ge(t,r):r}}})(function(m){var he=Object.setPrototypeOf||
{__proto__:[]}instanceof Array&&function(t,r){t.__proto__=r}||function(t,r){for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(t[n]=r[n])};e=function(t,r){
if(typeof r!="function"&&r!==null)throw new TypeError("Class extends value "+String(r)+" is not a constructor or null");he(t,r);function n(){this.constructor=t}
t.prototype=r===null?Object.create(r):(n.prototype=r.prototype,new n)},u=Object.assign||function(t){for(var r,n=1,i=arguments.length;n<i;n++){r=arguments[n];for(var s in r)
Object.prototype.hasOwnProperty.call(r,s)&&(t[s]=r[s])}return t},c=function(t,r){var n={};for(var i in t)Object.prototype.hasOwnProperty.call(t,i)&&r.indexOf(i)<
0&&(n[i]=t[i]);if(t!=null&&typeof Object.getOwnPropertySymbols=="function")for(var s=0,i=Object.getOwnPropertySymbols(t);s<i.length;s++)r.indexOf(i[s])<0&&Object.
prototype.propertyIsEnumerable.call(t,i[s])&&(n[i[s]]=t[i[s]]);return n},o=function(t,r,n,i){var s=arguments.length,a=s<3?r:i===null?i=Object.getOwnPropertyDescriptor(
r,n):i,_;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")a=Reflect.decorate(t,r,n,i);else for(var C=t.length-1;C>=0;C--)(_=t[C])&&(a=(s<3?_(a):
s>3?_(r,n,a):_(r,n))||a);return s>3&&a&&Object.defineProperty(r,n,a),a},d=function(t,r){return function(n,i){r(n,i,t)}},f=function(t,r,n,i,s,a){function _(ve){if(ve!==
void 0&&typeof ve!="function")throw new TypeError("Function expected");return ve}for(var C=i.kind,W=C==="getter"?"get":C==="setter"?"set":"value",p=!r&&t?i.static?
t:t.prototype:null,k=r||(p?Object.getOwnPropertyDescriptor(p,i.name):{}),F,Ae=!1,T=n.length-1;T>=0;T--){var x={};for(var ee in i)x[ee]=ee==="access"?{}:i[ee];for(var ee in i.
access)x.access[ee]=i.access[ee];x.addInitializer=function(ve){if(Ae)throw new TypeError("Cannot add initializers after decoration has completed");a.push(_(ve||
null))};var fe=(0,n[T])(C==="accessor"?{get:k.get,set:k.set}:k[W],x);if(C==="accessor"){if(fe===void 0)continue;if(fe===null||typeof fe!="object")throw new TypeError(
"Object expected");(F=_(fe.get))&&(k.get=F),(F=_(fe.set))&&(k.set=F),(F=_(fe.init))&&s.unshift(F)}else(F=_(fe))&&(C==="field"?s.unshift(F):k[W]=F)}p&&Object.defineProperty(
p,i.name,k),Ae=!0},l=function(t,r,n){for(var i=arguments.length>2,s=0;s<r.length;s++)n=i?r[s].call(t,n):r[s].call(t);return i?n:void 0},h=function(t){return typeof t==
"symbol"?t:"".concat(t)},S=function(t,r,n){return typeof r=="symbol"&&(r=r.description?"[".concat(r.description,"]"):""),Object.defineProperty(t,"name",{configurable:!0,
value:n?"".concat(n," ",r):r})},w=function(t,r){if(typeof Reflect=="object"&&typeof Reflect.metadata=="function")return Reflect.metadata(t,r)},j=function(t,r,n,i){
function s(a){return a instanceof n?a:new n(function(_){_(a)})}return new(n||(n=Promise))(function(a,_){function C(k){try{p(i.next(k))}catch(F){_(F)}}function W(k){
try{p(i.throw(k))}catch(F){_(F)}}function p(k){k.done?a(k.value):s(k.value).then(C,W)}p((i=i.apply(t,r||[])).next())})},N=function(t,r){var n={label:0,sent:function(){
if(a[0]&1)throw a[1];return a[1]},trys:[],ops:[]},i,s,a,_=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);return _.next=C(0),_.throw=C(1),
_.return=C(2),typeof Symbol=="function"&&(_[Symbol.iterator]=function(){return this}),_;function C(p){return function(k){return W([p,k])}}function W(p){if(i)throw new TypeError(
"Generator is already executing.");for(;_&&(_=0,p[0]&&(n=0)),n;)try{if(i=1,s&&(a=p[0]&2?s.return:p[0]?s.throw||((a=s.return)&&a.call(s),0):s.next)&&!(a=a.call(s,
p[1])).done)return a;switch(s=0,a&&(p=[p[0]&2,a.value]),p[0]){case 0:case 1:a=p;break;case 4:return n.label++,{value:p[1],done:!1};case 5:n.label++,s=p[1],p=[0];
continue;case 7:p=n.ops.pop(),n.trys.pop();continue;default:if(a=n.trys,!(a=a.length>0&&a[a.length-1])&&(p[0]===6||p[0]===2)){n=0;continue}if(p[0]===3&&(!a||p[1]>
a[0]&&p[1]<a[3])){n.label=p[1];break}if(p[0]===6&&n.label<a[1]){n.label=a[1],a=p;break}if(a&&n.label<a[2]){n.label=a[2],n.ops.push(p);break}a[2]&&n.ops.pop(),n.
trys.pop();continue}p=r.call(t,n)}catch(k){p=[6,k],s=0}finally{i=a=0}if(p[0]&5)throw p[1];return{value:p[0]?p[1]:void 0,done:!0}}},L=function(t,r){for(var n in t)
n!=="default"&&!Object.prototype.hasOwnProperty.call(r,n)&&Q(r,t,n)},Q=Object.create?(function(t,r,n,i){i===void 0&&(i=n);var s=Object.getOwnPropertyDescriptor(
r,n);(!s||("get"in s?!r.__esModule:s.writable||s.configurable))&&(s={enumerable:!0,get:function(){return r[n]}}),Object.defineProperty(t,i,s)}):(function(t,r,n,i){
i===void 0&&(i=n),t[i]=r[n]}),R=function(t){var r=typeof Symbol=="function"&&Symbol.iterator,n=r&&t[r],i=0;if(n)return n.call(t);if(t&&typeof t.length=="number")
return{next:function(){return t&&i>=t.length&&(t=void 0),{value:t&&t[i++],done:!t}}};throw new TypeError(r?"Object is not iterable.":"Symbol.iterator is not def\
ined.")},g=function(t,r){var n=typeof Symbol=="function"&&t[Symbol.iterator];if(!n)return t;var i=n.call(t),s,a=[],_;try{for(;(r===void 0||r-- >0)&&!(s=i.next()).
done;)a.push(s.value)}catch(C){_={error:C}}finally{try{s&&!s.done&&(n=i.return)&&n.call(i)}finally{if(_)throw _.error}}return a},P=function(){for(var t=[],r=0;r<
arguments.length;r++)t=t.concat(g(arguments[r]));return t},E=function(){for(var t=0,r=0,n=arguments.length;r<n;r++)t+=arguments[r].length;for(var i=Array(t),s=0,
r=0;r<n;r++)for(var a=arguments[r],_=0,C=a.length;_<C;_++,s++)i[s]=a[_];return i},D=function(t,r,n){if(n||arguments.length===2)for(var i=0,s=r.length,a;i<s;i++)
(a||!(i in r))&&(a||(a=Array.prototype.slice.call(r,0,i)),a[i]=r[i]);return t.concat(a||Array.prototype.slice.call(r))},V=function(t){return this instanceof V?(this.
v=t,this):new V(t)},ae=function(t,r,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var i=n.apply(t,r||[]),s,a=[];return s=
Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),C("next"),C("throw"),C("return",_),s[Symbol.asyncIterator]=function(){return this},
s;function _(T){return function(x){return Promise.resolve(x).then(T,F)}}function C(T,x){i[T]&&(s[T]=function(ee){return new Promise(function(fe,ve){a.push([T,ee,
fe,ve])>1||W(T,ee)})},x&&(s[T]=x(s[T])))}function W(T,x){try{p(i[T](x))}catch(ee){Ae(a[0][3],ee)}}function p(T){T.value instanceof V?Promise.resolve(T.value.v).
then(k,F):Ae(a[0][2],T)}function k(T){W("next",T)}function F(T){W("throw",T)}function Ae(T,x){T(x),a.shift(),a.length&&W(a[0][0],a[0][1])}},G=function(t){var r,
n;return r={},i("next"),i("throw",function(s){throw s}),i("return"),r[Symbol.iterator]=function(){return this},r;function i(s,a){r[s]=t[s]?function(_){return(n=
!n)?{value:V(t[s](_)),done:!1}:a?a(_):_}:a}},Y=function(t){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=t[Symbol.asyncIterator],
n;return r?r.call(t):(t=typeof R=="function"?R(t):t[Symbol.iterator](),n={},i("next"),i("throw"),i("return"),n[Symbol.asyncIterator]=function(){return this},n);
function i(a){n[a]=t[a]&&function(_){return new Promise(function(C,W){_=t[a](_),s(C,W,_.done,_.value)})}}function s(a,_,C,W){Promise.resolve(W).then(function(p){
a({value:p,done:C})},_)}},U=function(t,r){return Object.defineProperty?Object.defineProperty(t,"raw",{value:r}):t.raw=r,t};var ce=Object.create?(function(t,r){Object.
defineProperty(t,"default",{enumerable:!0,value:r})}):function(t,r){t.default=r},ne=function(t){return ne=Object.getOwnPropertyNames||function(r){var n=[];for(var i in r)
Object.prototype.hasOwnProperty.call(r,i)&&(n[n.length]=i);return n},ne(t)};H=function(t){if(t&&t.__esModule)return t;var r={};if(t!=null)for(var n=ne(t),i=0;i<
n.length;i++)n[i]!=="default"&&Q(r,t,n[i]);return ce(r,t),r},oe=function(t){return t&&t.__esModule?t:{default:t}},K=function(t,r,n,i){if(n==="a"&&!i)throw new TypeError(
"Private accessor was defined without a getter");if(typeof r=="function"?t!==r||!i:!r.has(t))throw new TypeError("Cannot read private member from an object whos\
e class did not declare it");return n==="m"?i:n==="a"?i.call(t):i?i.value:r.get(t)},J=function(t,r,n,i,s){if(i==="m")throw new TypeError("Private method is not \
writable");if(i==="a"&&!s)throw new TypeError("Private accessor was defined without a setter");if(typeof r=="function"?t!==r||!s:!r.has(t))throw new TypeError("\
Cannot write private member to an object whose class did not declare it");return i==="a"?s.call(t,n):s?s.value=n:r.set(t,n),n},Z=function(t,r){if(r===null||typeof r!=
"object"&&typeof r!="function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof t=="function"?r===t:t.has(r)},se=function(t,r,n){if(r!=
null){if(typeof r!="object"&&typeof r!="function")throw new TypeError("Object expected.");var i,s;if(n){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyn\
cDispose is not defined.");i=r[Symbol.asyncDispose]}if(i===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");i=r[Symbol.dispose],
n&&(s=i)}if(typeof i!="function")throw new TypeError("Object not disposable.");s&&(i=function(){try{s.call(this)}catch(a){return Promise.reject(a)}}),t.stack.push(
{value:r,dispose:i,async:n})}else n&&t.stack.push({async:!0});return r};var ge=typeof SuppressedError=="function"?SuppressedError:function(t,r,n){var i=new Error(
n);return i.name="SuppressedError",i.error=t,i.suppressed=r,i};re=function(t){function r(a){t.error=t.hasError?new ge(a,t.error,"An error was suppressed during \
disposal."):a,t.hasError=!0}var n,i=0;function s(){for(;n=t.stack.pop();)try{if(!n.async&&i===1)return i=0,t.stack.push(n),Promise.resolve().then(s);if(n.dispose){
var a=n.dispose.call(n.value);if(n.async)return i|=2,Promise.resolve(a).then(s,function(_){return r(_),s()})}else i|=1}catch(_){r(_)}if(i===1)return t.hasError?
Promise.reject(t.error):Promise.resolve();if(t.hasError)throw t.error}return s()},de=function(t,r,n,i){if(typeof t=="string"&&/^\.\.?\//.test(t)){if(n)for(var s in n){
var a=t.slice(-s.length);if(a===s||i&&a.toLowerCase()===s.toLowerCase()){var _=n[s];return _===s?t:t.slice(0,-s.length)+_}}return t.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,
function(C,W,p,k,F){return W?r?".jsx":".js":p&&(!k||!F)?C:p+k+"."+F.toLowerCase()+"js"})}return t},m("__extends",e),m("__assign",u),m("__rest",c),m("__decorate",
o),m("__param",d),m("__esDecorate",f),m("__runInitializers",l),m("__propKey",h),m("__setFunctionName",S),m("__metadata",w),m("__awaiter",j),m("__generator",N),m(
"__exportStar",L),m("__createBinding",Q),m("__values",R),m("__read",g),m("__spread",P),m("__spreadArrays",E),m("__spreadArray",D),m("__await",V),m("__asyncGener\
ator",ae),m("__asyncDelegator",G),m("__asyncValues",Y),m("__makeTemplateObject",U),m("__importStar",H),m("__importDefault",oe),m("__classPrivateFieldGet",K),m("\
__classPrivateFieldSet",J),m("__classPrivateFieldIn",Z),m("__addDisposableResource",se),m("__disposeResources",re),m("__rewriteRelativeImportExtension",de)})}),
65705:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.Attributes=void 0;const o=u(87944),d=u(47261),f=u(33594);let l=c=class extends d.
AsnArray{constructor(S){super(S),Object.setPrototypeOf(this,c.prototype)}};e.Attributes=l,e.Attributes=l=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,
itemType:f.Attribute})],l)}),67402:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.CertificationRequest=void 0;const c=u(87944),o=u(47261),d=u(
33594),f=u(67949);class l{certificationRequestInfo=new f.CertificationRequestInfo;certificationRequestInfoRaw;signatureAlgorithm=new d.AlgorithmIdentifier;signature=new ArrayBuffer(
0);constructor(S={}){Object.assign(this,S)}}e.CertificationRequest=l,c.__decorate([(0,o.AsnProp)({type:f.CertificationRequestInfo,raw:!0})],l.prototype,"certifi\
cationRequestInfo",void 0),c.__decorate([(0,o.AsnProp)({type:d.AlgorithmIdentifier})],l.prototype,"signatureAlgorithm",void 0),c.__decorate([(0,o.AsnProp)({type:o.
AsnPropTypes.BitString})],l.prototype,"signature",void 0)}),67949:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.CertificationRequestInfo=void 0;
const c=u(87944),o=u(47261),d=u(33594),f=u(65705);class l{version=0;subject=new d.Name;subjectPKInfo=new d.SubjectPublicKeyInfo;attributes=new f.Attributes;constructor(S={}){
Object.assign(this,S)}}e.CertificationRequestInfo=l,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer})],l.prototype,"version",void 0),c.__decorate([(0,o.
AsnProp)({type:d.Name})],l.prototype,"subject",void 0),c.__decorate([(0,o.AsnProp)({type:d.SubjectPublicKeyInfo})],l.prototype,"subjectPKInfo",void 0),c.__decorate(
[(0,o.AsnProp)({type:f.Attributes,implicit:!0,context:0,optional:!0})],l.prototype,"attributes",void 0)}),66474:(function($,e,u){Object.defineProperty(e,"__esMo\
dule",{value:!0});const c=u(87944);c.__exportStar(u(65705),e),c.__exportStar(u(67402),e),c.__exportStar(u(67949),e)}),87944:(function($){var e,u,c,o,d,f,l,h,S,w,
j,N,L,R,g,P,E,D,V,ae,G,Y,U,H,oe,K,J,Z,Q,se,re,de;(function(m){var he=typeof global=="object"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define==
"function"&&define.amd?define("tslib",["exports"],function(ne){m(ce(he,ce(ne)))}):typeof $.exports=="object"?m(ce(he,ce($.exports))):m(ce(he));function ce(ne,ge){
return ne!==he&&(typeof Object.create=="function"?Object.defineProperty(ne,"__esModule",{value:!0}):ne.__esModule=!0),function(t,r){return ne[t]=ge?ge(t,r):r}}})(
function(m){var he=Object.setPrototypeOf||{__proto__:[]}instanceof Array&&function(t,r){t.__proto__=r}||function(t,r){for(var n in r)Object.prototype.hasOwnProperty.
call(r,n)&&(t[n]=r[n])};e=function(t,r){if(typeof r!="function"&&r!==null)throw new TypeError("Class extends value "+String(r)+" is not a constructor or null");
he(t,r);function n(){this.constructor=t}t.prototype=r===null?Object.create(r):(n.prototype=r.prototype,new n)},u=Object.assign||function(t){for(var r,n=1,i=arguments.
length;n<i;n++){r=arguments[n];for(var s in r)Object.prototype.hasOwnProperty.call(r,s)&&(t[s]=r[s])}return t},c=function(t,r){var n={};for(var i in t)Object.prototype.
hasOwnProperty.call(t,i)&&r.indexOf(i)<0&&(n[i]=t[i]);if(t!=null&&typeof Object.getOwnPropertySymbols=="function")for(var s=0,i=Object.getOwnPropertySymbols(t);s<
i.length;s++)r.indexOf(i[s])<0&&Object.prototype.propertyIsEnumerable.call(t,i[s])&&(n[i[s]]=t[i[s]]);return n},o=function(t,r,n,i){var s=arguments.length,a=s<3?
r:i===null?i=Object.getOwnPropertyDescriptor(r,n):i,_;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")a=Reflect.decorate(t,r,n,i);else for(var C=t.
length-1;C>=0;C--)(_=t[C])&&(a=(s<3?_(a):s>3?_(r,n,a):_(r,n))||a);return s>3&&a&&Object.defineProperty(r,n,a),a},d=function(t,r){return function(n,i){r(n,i,t)}},
f=function(t,r,n,i,s,a){function _(ve){if(ve!==void 0&&typeof ve!="function")throw new TypeError("Function expected");return ve}for(var C=i.kind,W=C==="getter"?
"get":C==="setter"?"set":"value",p=!r&&t?i.static?t:t.prototype:null,k=r||(p?Object.getOwnPropertyDescriptor(p,i.name):{}),F,Ae=!1,T=n.length-1;T>=0;T--){var x={};
for(var ee in i)x[ee]=ee==="access"?{}:i[ee];for(var ee in i.access)x.access[ee]=i.access[ee];x.addInitializer=function(ve){if(Ae)throw new TypeError("Cannot ad\
d initializers after decoration has completed");a.push(_(ve||null))};var fe=(0,n[T])(C==="accessor"?{get:k.get,set:k.set}:k[W],x);if(C==="accessor"){if(fe===void 0)
continue;if(fe===null||typeof fe!="object")throw new TypeError("Object expected");(F=_(fe.get))&&(k.get=F),(F=_(fe.set))&&(k.set=F),(F=_(fe.init))&&s.unshift(F)}else
(F=_(fe))&&(C==="field"?s.unshift(F):k[W]=F)}p&&Object.defineProperty(p,i.name,k),Ae=!0},l=function(t,r,n){for(var i=arguments.length>2,s=0;s<r.length;s++)n=i?r[s].
call(t,n):r[s].call(t);return i?n:void 0},h=function(t){return typeof t=="symbol"?t:"".concat(t)},S=function(t,r,n){return typeof r=="symbol"&&(r=r.description?
"[".concat(r.description,"]"):""),Object.defineProperty(t,"name",{configurable:!0,value:n?"".concat(n," ",r):r})},w=function(t,r){if(typeof Reflect=="object"&&typeof Reflect.
metadata=="function")return Reflect.metadata(t,r)},j=function(t,r,n,i){function s(a){return a instanceof n?a:new n(function(_){_(a)})}return new(n||(n=Promise))(
function(a,_){function C(k){try{p(i.next(k))}catch(F){_(F)}}function W(k){try{p(i.throw(k))}catch(F){_(F)}}function p(k){k.done?a(k.value):s(k.value).then(C,W)}
p((i=i.apply(t,r||[])).next())})},N=function(t,r){var n={label:0,sent:function(){if(a[0]&1)throw a[1];return a[1]},trys:[],ops:[]},i,s,a,_=Object.create((typeof Iterator==
"function"?Iterator:Object).prototype);return _.next=C(0),_.throw=C(1),_.return=C(2),typeof Symbol=="function"&&(_[Symbol.iterator]=function(){return this}),_;function C(p){
return function(k){return W([p,k])}}function W(p){if(i)throw new TypeError("Generator is already executing.");for(;_&&(_=0,p[0]&&(n=0)),n;)try{if(i=1,s&&(a=p[0]&
2?s.return:p[0]?s.throw||((a=s.return)&&a.call(s),0):s.next)&&!(a=a.call(s,p[1])).done)return a;switch(s=0,a&&(p=[p[0]&2,a.value]),p[0]){case 0:case 1:a=p;break;case 4:
return n.label++,{value:p[1],done:!1};case 5:n.label++,s=p[1],p=[0];continue;case 7:p=n.ops.pop(),n.trys.pop();continue;default:if(a=n.trys,!(a=a.length>0&&a[a.
length-1])&&(p[0]===6||p[0]===2)){n=0;continue}if(p[0]===3&&(!a||p[1]>a[0]&&p[1]<a[3])){n.label=p[1];break}if(p[0]===6&&n.label<a[1]){n.label=a[1],a=p;break}if(a&&
n.label<a[2]){n.label=a[2],n.ops.push(p);break}a[2]&&n.ops.pop(),n.trys.pop();continue}p=r.call(t,n)}catch(k){p=[6,k],s=0}finally{i=a=0}if(p[0]&5)throw p[1];return{
value:p[0]?p[1]:void 0,done:!0}}},L=function(t,r){for(var n in t)n!=="default"&&!Object.prototype.hasOwnProperty.call(r,n)&&Q(r,t,n)},Q=Object.create?(function(t,r,n,i){
i===void 0&&(i=n);var s=Object.getOwnPropertyDescriptor(r,n);(!s||("get"in s?!r.__esModule:s.writable||s.configurable))&&(s={enumerable:!0,get:function(){return r[n]}}),
Object.defineProperty(t,i,s)}):(function(t,r,n,i){i===void 0&&(i=n),t[i]=r[n]}),R=function(t){var r=typeof Symbol=="function"&&Symbol.iterator,n=r&&t[r],i=0;if(n)
return n.call(t);if(t&&typeof t.length=="number")return{next:function(){return t&&i>=t.length&&(t=void 0),{value:t&&t[i++],done:!t}}};throw new TypeError(r?"Obj\
ect is not iterable.":"Symbol.iterator is not defined.")},g=function(t,r){var n=typeof Symbol=="function"&&t[Symbol.iterator];if(!n)return t;var i=n.call(t),s,a=[],
_;try{for(;(r===void 0||r-- >0)&&!(s=i.next()).done;)a.push(s.value)}catch(C){_={error:C}}finally{try{s&&!s.done&&(n=i.return)&&n.call(i)}finally{if(_)throw _.error}}
return a},P=function(){for(var t=[],r=0;r<arguments.length;r++)t=t.concat(g(arguments[r]));return t},E=function(){for(var t=0,r=0,n=arguments.length;r<n;r++)t+=
arguments[r].length;for(var i=Array(t),s=0,r=0;r<n;r++)for(var a=arguments[r],_=0,C=a.length;_<C;_++,s++)i[s]=a[_];return i},D=function(t,r,n){if(n||arguments.length===
2)for(var i=0,s=r.length,a;i<s;i++)(a||!(i in r))&&(a||(a=Array.prototype.slice.call(r,0,i)),a[i]=r[i]);return t.concat(a||Array.prototype.slice.call(r))},V=function(t){
return this instanceof V?(this.v=t,this):new V(t)},ae=function(t,r,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var i=n.
apply(t,r||[]),s,a=[];return s=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),C("next"),C("throw"),C("return",_),s[Symbol.asyncIterator]=
function(){return this},s;function _(T){return function(x){return Promise.resolve(x).then(T,F)}}function C(T,x){i[T]&&(s[T]=function(ee){return new Promise(function(fe,ve){
a.push([T,ee,fe,ve])>1||W(T,ee)})},x&&(s[T]=x(s[T])))}function W(T,x){try{p(i[T](x))}catch(ee){Ae(a[0][3],ee)}}function p(T){T.value instanceof V?Promise.resolve(
T.value.v).then(k,F):Ae(a[0][2],T)}function k(T){W("next",T)}function F(T){W("throw",T)}function Ae(T,x){T(x),a.shift(),a.length&&W(a[0][0],a[0][1])}},G=function(t){
var r,n;return r={},i("next"),i("throw",function(s){throw s}),i("return"),r[Symbol.iterator]=function(){return this},r;function i(s,a){r[s]=t[s]?function(_){return(n=
!n)?{value:V(t[s](_)),done:!1}:a?a(_):_}:a}},Y=function(t){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=t[Symbol.asyncIterator],
n;return r?r.call(t):(t=typeof R=="function"?R(t):t[Symbol.iterator](),n={},i("next"),i("throw"),i("return"),n[Symbol.asyncIterator]=function(){return this},n);
function i(a){n[a]=t[a]&&function(_){return new Promise(function(C,W){_=t[a](_),s(C,W,_.done,_.value)})}}function s(a,_,C,W){Promise.resolve(W).then(function(p){
a({value:p,done:C})},_)}},U=function(t,r){return Object.defineProperty?Object.defineProperty(t,"raw",{value:r}):t.raw=r,t};var ce=Object.create?(function(t,r){Object.
defineProperty(t,"default",{enumerable:!0,value:r})}):function(t,r){t.default=r},ne=function(t){return ne=Object.getOwnPropertyNames||function(r){var n=[];for(var i in r)
Object.prototype.hasOwnProperty.call(r,i)&&(n[n.length]=i);return n},ne(t)};H=function(t){if(t&&t.__esModule)return t;var r={};if(t!=null)for(var n=ne(t),i=0;i<
n.length;i++)n[i]!=="default"&&Q(r,t,n[i]);return ce(r,t),r},oe=function(t){return t&&t.__esModule?t:{default:t}},K=function(t,r,n,i){if(n==="a"&&!i)throw new TypeError(
"Private accessor was defined without a getter");if(typeof r=="function"?t!==r||!i:!r.has(t))throw new TypeError("Cannot read private member from an object whos\
e class did not declare it");return n==="m"?i:n==="a"?i.call(t):i?i.value:r.get(t)},J=function(t,r,n,i,s){if(i==="m")throw new TypeError("Private method is not \
writable");if(i==="a"&&!s)throw new TypeError("Private accessor was defined without a setter");if(typeof r=="function"?t!==r||!s:!r.has(t))throw new TypeError("\
Cannot write private member to an object whose class did not declare it");return i==="a"?s.call(t,n):s?s.value=n:r.set(t,n),n},Z=function(t,r){if(r===null||typeof r!=
"object"&&typeof r!="function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof t=="function"?r===t:t.has(r)},se=function(t,r,n){if(r!=
null){if(typeof r!="object"&&typeof r!="function")throw new TypeError("Object expected.");var i,s;if(n){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyn\
cDispose is not defined.");i=r[Symbol.asyncDispose]}if(i===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");i=r[Symbol.dispose],
n&&(s=i)}if(typeof i!="function")throw new TypeError("Object not disposable.");s&&(i=function(){try{s.call(this)}catch(a){return Promise.reject(a)}}),t.stack.push(
{value:r,dispose:i,async:n})}else n&&t.stack.push({async:!0});return r};var ge=typeof SuppressedError=="function"?SuppressedError:function(t,r,n){var i=new Error(
n);return i.name="SuppressedError",i.error=t,i.suppressed=r,i};re=function(t){function r(a){t.error=t.hasError?new ge(a,t.error,"An error was suppressed during \
disposal."):a,t.hasError=!0}var n,i=0;function s(){for(;n=t.stack.pop();)try{if(!n.async&&i===1)return i=0,t.stack.push(n),Promise.resolve().then(s);if(n.dispose){
var a=n.dispose.call(n.value);if(n.async)return i|=2,Promise.resolve(a).then(s,function(_){return r(_),s()})}else i|=1}catch(_){r(_)}if(i===1)return t.hasError?
Promise.reject(t.error):Promise.resolve();if(t.hasError)throw t.error}return s()},de=function(t,r,n,i){if(typeof t=="string"&&/^\.\.?\//.test(t)){if(n)for(var s in n){
var a=t.slice(-s.length);if(a===s||i&&a.toLowerCase()===s.toLowerCase()){var _=n[s];return _===s?t:t.slice(0,-s.length)+_}}return t.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,
function(C,W,p,k,F){return W?r?".jsx":".js":p&&(!k||!F)?C:p+k+"."+F.toLowerCase()+"js"})}return t},m("__extends",e),m("__assign",u),m("__rest",c),m("__decorate",
o),m("__param",d),m("__esDecorate",f),m("__runInitializers",l),m("__propKey",h),m("__setFunctionName",S),m("__metadata",w),m("__awaiter",j),m("__generator",N),m(
"__exportStar",L),m("__createBinding",Q),m("__values",R),m("__read",g),m("__spread",P),m("__spreadArrays",E),m("__spreadArray",D),m("__await",V),m("__asyncGener\
ator",ae),m("__asyncDelegator",G),m("__asyncValues",Y),m("__makeTemplateObject",U),m("__importStar",H),m("__importDefault",oe),m("__classPrivateFieldGet",K),m("\
__classPrivateFieldSet",J),m("__classPrivateFieldIn",Z),m("__addDisposableResource",se),m("__disposeResources",re),m("__rewriteRelativeImportExtension",de)})}),
245:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.ecdsaWithSHA512=e.ecdsaWithSHA384=e.ecdsaWithSHA256=e.ecdsaWithSHA224=e.ecdsaWithSHA1=void 0;
const c=u(57387),o=u(33594),d=c.__importStar(u(12599));function f(l){return new o.AlgorithmIdentifier({algorithm:l})}e.ecdsaWithSHA1=f(d.id_ecdsaWithSHA1),e.ecdsaWithSHA224=
f(d.id_ecdsaWithSHA224),e.ecdsaWithSHA256=f(d.id_ecdsaWithSHA256),e.ecdsaWithSHA384=f(d.id_ecdsaWithSHA384),e.ecdsaWithSHA512=f(d.id_ecdsaWithSHA512)}),83070:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.ECParameters=void 0;const c=u(57387),o=u(47261),d=u(87575);let f=class{namedCurve;implicitCurve;specifiedCurve;constructor(h={}){
Object.assign(this,h)}};e.ECParameters=f,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.ObjectIdentifier})],f.prototype,"namedCurve",void 0),c.__decorate([(0,o.
AsnProp)({type:o.AsnPropTypes.Null})],f.prototype,"implicitCurve",void 0),c.__decorate([(0,o.AsnProp)({type:d.SpecifiedECDomain})],f.prototype,"specifiedCurve",
void 0),e.ECParameters=f=c.__decorate([(0,o.AsnType)({type:o.AsnTypeTypes.Choice})],f)}),12795:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),
e.ECPrivateKey=void 0;const c=u(57387),o=u(47261),d=u(83070);class f{version=1;privateKey=new o.OctetString;parameters;publicKey;constructor(h={}){Object.assign(
this,h)}}e.ECPrivateKey=f,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer})],f.prototype,"version",void 0),c.__decorate([(0,o.AsnProp)({type:o.OctetString})],
f.prototype,"privateKey",void 0),c.__decorate([(0,o.AsnProp)({type:d.ECParameters,context:0,optional:!0})],f.prototype,"parameters",void 0),c.__decorate([(0,o.AsnProp)(
{type:o.AsnPropTypes.BitString,context:1,optional:!0})],f.prototype,"publicKey",void 0)}),81696:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),
e.ECDSASigValue=void 0;const c=u(57387),o=u(47261);class d{r=new ArrayBuffer(0);s=new ArrayBuffer(0);constructor(l={}){Object.assign(this,l)}}e.ECDSASigValue=d,
c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,converter:o.AsnIntegerArrayBufferConverter})],d.prototype,"r",void 0),c.__decorate([(0,o.AsnProp)({type:o.
AsnPropTypes.Integer,converter:o.AsnIntegerArrayBufferConverter})],d.prototype,"s",void 0)}),63683:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});
const c=u(57387);c.__exportStar(u(245),e),c.__exportStar(u(83070),e),c.__exportStar(u(12795),e),c.__exportStar(u(81696),e),c.__exportStar(u(12599),e),c.__exportStar(
u(87575),e)}),12599:(function($,e){Object.defineProperty(e,"__esModule",{value:!0}),e.id_sect571r1=e.id_sect571k1=e.id_secp521r1=e.id_sect409r1=e.id_sect409k1=e.
id_secp384r1=e.id_sect283r1=e.id_sect283k1=e.id_secp256r1=e.id_sect233r1=e.id_sect233k1=e.id_secp224r1=e.id_sect163r2=e.id_sect163k1=e.id_secp192r1=e.id_ecdsaWithSHA512=
e.id_ecdsaWithSHA384=e.id_ecdsaWithSHA256=e.id_ecdsaWithSHA224=e.id_ecdsaWithSHA1=e.id_ecMQV=e.id_ecDH=e.id_ecPublicKey=void 0,e.id_ecPublicKey="1.2.840.10045.2\
.1",e.id_ecDH="1.3.132.1.12",e.id_ecMQV="1.3.132.1.13",e.id_ecdsaWithSHA1="1.2.840.10045.4.1",e.id_ecdsaWithSHA224="1.2.840.10045.4.3.1",e.id_ecdsaWithSHA256="1\
.2.840.10045.4.3.2",e.id_ecdsaWithSHA384="1.2.840.10045.4.3.3",e.id_ecdsaWithSHA512="1.2.840.10045.4.3.4",e.id_secp192r1="1.2.840.10045.3.1.1",e.id_sect163k1="1\
.3.132.0.1",e.id_sect163r2="1.3.132.0.15",e.id_secp224r1="1.3.132.0.33",e.id_sect233k1="1.3.132.0.26",e.id_sect233r1="1.3.132.0.27",e.id_secp256r1="1.2.840.1004\
5.3.1.7",e.id_sect283k1="1.3.132.0.16",e.id_sect283r1="1.3.132.0.17",e.id_secp384r1="1.3.132.0.34",e.id_sect409k1="1.3.132.0.36",e.id_sect409r1="1.3.132.0.37",e.
id_secp521r1="1.3.132.0.35",e.id_sect571k1="1.3.132.0.38",e.id_sect571r1="1.3.132.0.39"}),87575:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),
e.SpecifiedECDomain=e.ECPVer=e.Curve=e.FieldElement=e.ECPoint=e.FieldID=void 0;const c=u(57387),o=u(47261);let d=class{fieldType;parameters;constructor(N={}){Object.
assign(this,N)}};e.FieldID=d,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.ObjectIdentifier})],d.prototype,"fieldType",void 0),c.__decorate([(0,o.AsnProp)({type:o.
AsnPropTypes.Any})],d.prototype,"parameters",void 0),e.FieldID=d=c.__decorate([(0,o.AsnType)({type:o.AsnTypeTypes.Sequence})],d);class f extends o.OctetString{}
e.ECPoint=f;class l extends o.OctetString{}e.FieldElement=l;let h=class{a;b;seed;constructor(N={}){Object.assign(this,N)}};e.Curve=h,c.__decorate([(0,o.AsnProp)(
{type:o.AsnPropTypes.OctetString})],h.prototype,"a",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.OctetString})],h.prototype,"b",void 0),c.__decorate(
[(0,o.AsnProp)({type:o.AsnPropTypes.BitString,optional:!0})],h.prototype,"seed",void 0),e.Curve=h=c.__decorate([(0,o.AsnType)({type:o.AsnTypeTypes.Sequence})],h);
var S;(function(j){j[j.ecpVer1=1]="ecpVer1"})(S||(e.ECPVer=S={}));let w=class{version=S.ecpVer1;fieldID;curve;base;order;cofactor;constructor(N={}){Object.assign(
this,N)}};e.SpecifiedECDomain=w,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer})],w.prototype,"version",void 0),c.__decorate([(0,o.AsnProp)({type:d})],
w.prototype,"fieldID",void 0),c.__decorate([(0,o.AsnProp)({type:h})],w.prototype,"curve",void 0),c.__decorate([(0,o.AsnProp)({type:f})],w.prototype,"base",void 0),
c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,converter:o.AsnIntegerArrayBufferConverter})],w.prototype,"order",void 0),c.__decorate([(0,o.AsnProp)({
type:o.AsnPropTypes.Integer,optional:!0})],w.prototype,"cofactor",void 0),e.SpecifiedECDomain=w=c.__decorate([(0,o.AsnType)({type:o.AsnTypeTypes.Sequence})],w)}),
57387:(function($){var e,u,c,o,d,f,l,h,S,w,j,N,L,R,g,P,E,D,V,ae,G,Y,U,H,oe,K,J,Z,Q,se,re,de;(function(m){var he=typeof global=="object"?global:typeof self=="obj\
ect"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define("tslib",["exports"],function(ne){m(ce(he,ce(ne)))}):typeof $.exports=="obje\
ct"?m(ce(he,ce($.exports))):m(ce(he));function ce(ne,ge){return ne!==he&&(typeof Object.create=="function"?Object.defineProperty(ne,"__esModule",{value:!0}):ne.
__esModule=!0),function(t,r){return ne[t]=ge?ge(t,r):r}}})(function(m){var he=Object.setPrototypeOf||{__proto__:[]}instanceof Array&&function(t,r){t.__proto__=r}||
function(t,r){for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(t[n]=r[n])};e=function(t,r){if(typeof r!="function"&&r!==null)throw new TypeError("Clas\
s extends value "+String(r)+" is not a constructor or null");he(t,r);function n(){this.constructor=t}t.prototype=r===null?Object.create(r):(n.prototype=r.prototype,
new n)},u=Object.assign||function(t){for(var r,n=1,i=arguments.length;n<i;n++){r=arguments[n];for(var s in r)Object.prototype.hasOwnProperty.call(r,s)&&(t[s]=r[s])}
return t},c=function(t,r){var n={};for(var i in t)Object.prototype.hasOwnProperty.call(t,i)&&r.indexOf(i)<0&&(n[i]=t[i]);if(t!=null&&typeof Object.getOwnPropertySymbols==
"function")for(var s=0,i=Object.getOwnPropertySymbols(t);s<i.length;s++)r.indexOf(i[s])<0&&Object.prototype.propertyIsEnumerable.call(t,i[s])&&(n[i[s]]=t[i[s]]);
return n},o=function(t,r,n,i){var s=arguments.length,a=s<3?r:i===null?i=Object.getOwnPropertyDescriptor(r,n):i,_;if(typeof Reflect=="object"&&typeof Reflect.decorate==
"function")a=Reflect.decorate(t,r,n,i);else for(var C=t.length-1;C>=0;C--)(_=t[C])&&(a=(s<3?_(a):s>3?_(r,n,a):_(r,n))||a);return s>3&&a&&Object.defineProperty(r,
n,a),a},d=function(t,r){return function(n,i){r(n,i,t)}},f=function(t,r,n,i,s,a){function _(ve){if(ve!==void 0&&typeof ve!="function")throw new TypeError("Functi\
on expected");return ve}for(var C=i.kind,W=C==="getter"?"get":C==="setter"?"set":"value",p=!r&&t?i.static?t:t.prototype:null,k=r||(p?Object.getOwnPropertyDescriptor(
p,i.name):{}),F,Ae=!1,T=n.length-1;T>=0;T--){var x={};for(var ee in i)x[ee]=ee==="access"?{}:i[ee];for(var ee in i.access)x.access[ee]=i.access[ee];x.addInitializer=
function(ve){if(Ae)throw new TypeError("Cannot add initializers after decoration has completed");a.push(_(ve||null))};var fe=(0,n[T])(C==="accessor"?{get:k.get,
set:k.set}:k[W],x);if(C==="accessor"){if(fe===void 0)continue;if(fe===null||typeof fe!="object")throw new TypeError("Object expected");(F=_(fe.get))&&(k.get=F),
(F=_(fe.set))&&(k.set=F),(F=_(fe.init))&&s.unshift(F)}else(F=_(fe))&&(C==="field"?s.unshift(F):k[W]=F)}p&&Object.defineProperty(p,i.name,k),Ae=!0},l=function(t,r,n){
for(var i=arguments.length>2,s=0;s<r.length;s++)n=i?r[s].call(t,n):r[s].call(t);return i?n:void 0},h=function(t){return typeof t=="symbol"?t:"".concat(t)},S=function(t,r,n){
return typeof r=="symbol"&&(r=r.description?"[".concat(r.description,"]"):""),Object.defineProperty(t,"name",{configurable:!0,value:n?"".concat(n," ",r):r})},w=
function(t,r){if(typeof Reflect=="object"&&typeof Reflect.metadata=="function")return Reflect.metadata(t,r)},j=function(t,r,n,i){function s(a){return a instanceof
n?a:new n(function(_){_(a)})}return new(n||(n=Promise))(function(a,_){function C(k){try{p(i.next(k))}catch(F){_(F)}}function W(k){try{p(i.throw(k))}catch(F){_(F)}}
function p(k){k.done?a(k.value):s(k.value).then(C,W)}p((i=i.apply(t,r||[])).next())})},N=function(t,r){var n={label:0,sent:function(){if(a[0]&1)throw a[1];return a[1]},
trys:[],ops:[]},i,s,a,_=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);return _.next=C(0),_.throw=C(1),_.return=C(2),typeof Symbol=="fun\
ction"&&(_[Symbol.iterator]=function(){return this}),_;function C(p){return function(k){return W([p,k])}}function W(p){if(i)throw new TypeError("Generator is al\
ready executing.");for(;_&&(_=0,p[0]&&(n=0)),n;)try{if(i=1,s&&(a=p[0]&2?s.return:p[0]?s.throw||((a=s.return)&&a.call(s),0):s.next)&&!(a=a.call(s,p[1])).done)return a;
switch(s=0,a&&(p=[p[0]&2,a.value]),p[0]){case 0:case 1:a=p;break;case 4:return n.label++,{value:p[1],done:!1};case 5:n.label++,s=p[1],p=[0];continue;case 7:p=n.
ops.pop(),n.trys.pop();continue;default:if(a=n.trys,!(a=a.length>0&&a[a.length-1])&&(p[0]===6||p[0]===2)){n=0;continue}if(p[0]===3&&(!a||p[1]>a[0]&&p[1]<a[3])){
n.label=p[1];break}if(p[0]===6&&n.label<a[1]){n.label=a[1],a=p;break}if(a&&n.label<a[2]){n.label=a[2],n.ops.push(p);break}a[2]&&n.ops.pop(),n.trys.pop();continue}
p=r.call(t,n)}catch(k){p=[6,k],s=0}finally{i=a=0}if(p[0]&5)throw p[1];return{value:p[0]?p[1]:void 0,done:!0}}},L=function(t,r){for(var n in t)n!=="default"&&!Object.
prototype.hasOwnProperty.call(r,n)&&Q(r,t,n)},Q=Object.create?(function(t,r,n,i){i===void 0&&(i=n);var s=Object.getOwnPropertyDescriptor(r,n);(!s||("get"in s?!r.
__esModule:s.writable||s.configurable))&&(s={enumerable:!0,get:function(){return r[n]}}),Object.defineProperty(t,i,s)}):(function(t,r,n,i){i===void 0&&(i=n),t[i]=
r[n]}),R=function(t){var r=typeof Symbol=="function"&&Symbol.iterator,n=r&&t[r],i=0;if(n)return n.call(t);if(t&&typeof t.length=="number")return{next:function(){
return t&&i>=t.length&&(t=void 0),{value:t&&t[i++],done:!t}}};throw new TypeError(r?"Object is not iterable.":"Symbol.iterator is not defined.")},g=function(t,r){
var n=typeof Symbol=="function"&&t[Symbol.iterator];if(!n)return t;var i=n.call(t),s,a=[],_;try{for(;(r===void 0||r-- >0)&&!(s=i.next()).done;)a.push(s.value)}catch(C){
_={error:C}}finally{try{s&&!s.done&&(n=i.return)&&n.call(i)}finally{if(_)throw _.error}}return a},P=function(){for(var t=[],r=0;r<arguments.length;r++)t=t.concat(
g(arguments[r]));return t},E=function(){for(var t=0,r=0,n=arguments.length;r<n;r++)t+=arguments[r].length;for(var i=Array(t),s=0,r=0;r<n;r++)for(var a=arguments[r],
_=0,C=a.length;_<C;_++,s++)i[s]=a[_];return i},D=function(t,r,n){if(n||arguments.length===2)for(var i=0,s=r.length,a;i<s;i++)(a||!(i in r))&&(a||(a=Array.prototype.
slice.call(r,0,i)),a[i]=r[i]);return t.concat(a||Array.prototype.slice.call(r))},V=function(t){return this instanceof V?(this.v=t,this):new V(t)},ae=function(t,r,n){
if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var i=n.apply(t,r||[]),s,a=[];return s=Object.create((typeof AsyncIterator==
"function"?AsyncIterator:Object).prototype),C("next"),C("throw"),C("return",_),s[Symbol.asyncIterator]=function(){return this},s;function _(T){return function(x){
return Promise.resolve(x).then(T,F)}}function C(T,x){i[T]&&(s[T]=function(ee){return new Promise(function(fe,ve){a.push([T,ee,fe,ve])>1||W(T,ee)})},x&&(s[T]=x(s[T])))}
function W(T,x){try{p(i[T](x))}catch(ee){Ae(a[0][3],ee)}}function p(T){T.value instanceof V?Promise.resolve(T.value.v).then(k,F):Ae(a[0][2],T)}function k(T){W("\
next",T)}function F(T){W("throw",T)}function Ae(T,x){T(x),a.shift(),a.length&&W(a[0][0],a[0][1])}},G=function(t){var r,n;return r={},i("next"),i("throw",function(s){
throw s}),i("return"),r[Symbol.iterator]=function(){return this},r;function i(s,a){r[s]=t[s]?function(_){return(n=!n)?{value:V(t[s](_)),done:!1}:a?a(_):_}:a}},Y=
function(t){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=t[Symbol.asyncIterator],n;return r?r.call(t):(t=typeof R==
"function"?R(t):t[Symbol.iterator](),n={},i("next"),i("throw"),i("return"),n[Symbol.asyncIterator]=function(){return this},n);function i(a){n[a]=t[a]&&function(_){
return new Promise(function(C,W){_=t[a](_),s(C,W,_.done,_.value)})}}function s(a,_,C,W){Promise.resolve(W).then(function(p){a({value:p,done:C})},_)}},U=function(t,r){
return Object.defineProperty?Object.defineProperty(t,"raw",{value:r}):t.raw=r,t};var ce=Object.create?(function(t,r){Object.defineProperty(t,"default",{enumerable:!0,
value:r})}):function(t,r){t.default=r},ne=function(t){return ne=Object.getOwnPropertyNames||function(r){var n=[];for(var i in r)Object.prototype.hasOwnProperty.
call(r,i)&&(n[n.length]=i);return n},ne(t)};H=function(t){if(t&&t.__esModule)return t;var r={};if(t!=null)for(var n=ne(t),i=0;i<n.length;i++)n[i]!=="default"&&Q(
r,t,n[i]);return ce(r,t),r},oe=function(t){return t&&t.__esModule?t:{default:t}},K=function(t,r,n,i){if(n==="a"&&!i)throw new TypeError("Private accessor was de\
fined without a getter");if(typeof r=="function"?t!==r||!i:!r.has(t))throw new TypeError("Cannot read private member from an object whose class did not declare \
it");return n==="m"?i:n==="a"?i.call(t):i?i.value:r.get(t)},J=function(t,r,n,i,s){if(i==="m")throw new TypeError("Private method is not writable");if(i==="a"&&!s)
throw new TypeError("Private accessor was defined without a setter");if(typeof r=="function"?t!==r||!s:!r.has(t))throw new TypeError("Cannot write private membe\
r to an object whose class did not declare it");return i==="a"?s.call(t,n):s?s.value=n:r.set(t,n),n},Z=function(t,r){if(r===null||typeof r!="object"&&typeof r!=
"function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof t=="function"?r===t:t.has(r)},se=function(t,r,n){if(r!=null){if(typeof r!=
"object"&&typeof r!="function")throw new TypeError("Object expected.");var i,s;if(n){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not def\
ined.");i=r[Symbol.asyncDispose]}if(i===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");i=r[Symbol.dispose],n&&(s=i)}if(typeof i!=
"function")throw new TypeError("Object not disposable.");s&&(i=function(){try{s.call(this)}catch(a){return Promise.reject(a)}}),t.stack.push({value:r,dispose:i,
async:n})}else n&&t.stack.push({async:!0});return r};var ge=typeof SuppressedError=="function"?SuppressedError:function(t,r,n){var i=new Error(n);return i.name=
"SuppressedError",i.error=t,i.suppressed=r,i};re=function(t){function r(a){t.error=t.hasError?new ge(a,t.error,"An error was suppressed during disposal."):a,t.hasError=
!0}var n,i=0;function s(){for(;n=t.stack.pop();)try{if(!n.async&&i===1)return i=0,t.stack.push(n),Promise.resolve().then(s);if(n.dispose){var a=n.dispose.call(n.
value);if(n.async)return i|=2,Promise.resolve(a).then(s,function(_){return r(_),s()})}else i|=1}catch(_){r(_)}if(i===1)return t.hasError?Promise.reject(t.error):
Promise.resolve();if(t.hasError)throw t.error}return s()},de=function(t,r,n,i){if(typeof t=="string"&&/^\.\.?\//.test(t)){if(n)for(var s in n){var a=t.slice(-s.
length);if(a===s||i&&a.toLowerCase()===s.toLowerCase()){var _=n[s];return _===s?t:t.slice(0,-s.length)+_}}return t.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,
function(C,W,p,k,F){return W?r?".jsx":".js":p&&(!k||!F)?C:p+k+"."+F.toLowerCase()+"js"})}return t},m("__extends",e),m("__assign",u),m("__rest",c),m("__decorate",
o),m("__param",d),m("__esDecorate",f),m("__runInitializers",l),m("__propKey",h),m("__setFunctionName",S),m("__metadata",w),m("__awaiter",j),m("__generator",N),m(
"__exportStar",L),m("__createBinding",Q),m("__values",R),m("__read",g),m("__spread",P),m("__spreadArrays",E),m("__spreadArray",D),m("__await",V),m("__asyncGener\
ator",ae),m("__asyncDelegator",G),m("__asyncValues",Y),m("__makeTemplateObject",U),m("__importStar",H),m("__importDefault",oe),m("__classPrivateFieldGet",K),m("\
__classPrivateFieldSet",J),m("__classPrivateFieldIn",Z),m("__addDisposableResource",se),m("__disposeResources",re),m("__rewriteRelativeImportExtension",de)})}),
81388:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.PKCS12AttrSet=e.PKCS12Attribute=void 0;const o=u(51922),d=u(47261);class f{attrId="";attrValues=[];constructor(S={}){
Object.assign(S)}}e.PKCS12Attribute=f,o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.ObjectIdentifier})],f.prototype,"attrId",void 0),o.__decorate([(0,d.AsnProp)(
{type:d.AsnPropTypes.Any,repeated:"set"})],f.prototype,"attrValues",void 0);let l=c=class extends d.AsnArray{constructor(S){super(S),Object.setPrototypeOf(this,
c.prototype)}};e.PKCS12AttrSet=l,e.PKCS12AttrSet=l=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,itemType:f})],l)}),13727:(function($,e,u){var c;Object.
defineProperty(e,"__esModule",{value:!0}),e.AuthenticatedSafe=void 0;const o=u(51922),d=u(47261),f=u(21467);let l=c=class extends d.AsnArray{constructor(S){super(
S),Object.setPrototypeOf(this,c.prototype)}};e.AuthenticatedSafe=l,e.AuthenticatedSafe=l=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,itemType:f.
ContentInfo})],l)}),82851:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.id_sdsiCertificate=e.id_x509Certificate=e.id_certTypes=e.CertBag=void 0;
const c=u(51922),o=u(47261),d=u(36351);class f{certId="";certValue=new ArrayBuffer(0);constructor(h={}){Object.assign(this,h)}}e.CertBag=f,c.__decorate([(0,o.AsnProp)(
{type:o.AsnPropTypes.ObjectIdentifier})],f.prototype,"certId",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Any,context:0})],f.prototype,"certValue",
void 0),e.id_certTypes="".concat(d.id_pkcs_9,".22"),e.id_x509Certificate="".concat(e.id_certTypes,".1"),e.id_sdsiCertificate="".concat(e.id_certTypes,".2")}),65640:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.id_x509CRL=e.id_crlTypes=e.CRLBag=void 0;const c=u(51922),o=u(47261),d=u(36351);class f{crlId="";crltValue=new ArrayBuffer(
0);constructor(h={}){Object.assign(this,h)}}e.CRLBag=f,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.ObjectIdentifier})],f.prototype,"crlId",void 0),c.__decorate(
[(0,o.AsnProp)({type:o.AsnPropTypes.Any,context:0})],f.prototype,"crltValue",void 0),e.id_crlTypes="".concat(d.id_pkcs_9,".23"),e.id_x509CRL="".concat(e.id_crlTypes,
".1")}),5954:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});const c=u(51922);c.__exportStar(u(82851),e),c.__exportStar(u(65640),e),c.__exportStar(
u(30364),e),c.__exportStar(u(49919),e),c.__exportStar(u(11477),e),c.__exportStar(u(36351),e)}),30364:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),
e.KeyBag=void 0;const c=u(51922),o=u(45003),d=u(47261);let f=class extends o.PrivateKeyInfo{};e.KeyBag=f,e.KeyBag=f=c.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.
Sequence})],f)}),49919:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.PKCS8ShroudedKeyBag=void 0;const c=u(51922),o=u(45003),d=u(47261);let f=class extends o.
EncryptedPrivateKeyInfo{};e.PKCS8ShroudedKeyBag=f,e.PKCS8ShroudedKeyBag=f=c.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence})],f)}),11477:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.SecretBag=void 0;const c=u(51922),o=u(47261);class d{secretTypeId="";secretValue=new ArrayBuffer(0);constructor(l={}){
Object.assign(this,l)}}e.SecretBag=d,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.ObjectIdentifier})],d.prototype,"secretTypeId",void 0),c.__decorate([(0,o.
AsnProp)({type:o.AsnPropTypes.Any,context:0})],d.prototype,"secretValue",void 0)}),36351:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.id_pkcs_9=
e.id_SafeContents=e.id_SecretBag=e.id_CRLBag=e.id_certBag=e.id_pkcs8ShroudedKeyBag=e.id_keyBag=void 0;const c=u(69654);e.id_keyBag="".concat(c.id_bagtypes,".1"),
e.id_pkcs8ShroudedKeyBag="".concat(c.id_bagtypes,".2"),e.id_certBag="".concat(c.id_bagtypes,".3"),e.id_CRLBag="".concat(c.id_bagtypes,".4"),e.id_SecretBag="".concat(
c.id_bagtypes,".5"),e.id_SafeContents="".concat(c.id_bagtypes,".6"),e.id_pkcs_9="1.2.840.113549.1.9"}),48624:(function($,e,u){Object.defineProperty(e,"__esModul\
e",{value:!0});const c=u(51922);c.__exportStar(u(81388),e),c.__exportStar(u(13727),e),c.__exportStar(u(5954),e),c.__exportStar(u(6358),e),c.__exportStar(u(69654),
e),c.__exportStar(u(70626),e),c.__exportStar(u(36570),e)}),6358:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.MacData=void 0;const c=u(51922),
o=u(7300),d=u(47261);class f{mac=new o.DigestInfo;macSalt=new d.OctetString;iterations=1;constructor(h={}){Object.assign(this,h)}}e.MacData=f,c.__decorate([(0,d.
AsnProp)({type:o.DigestInfo})],f.prototype,"mac",void 0),c.__decorate([(0,d.AsnProp)({type:d.OctetString})],f.prototype,"macSalt",void 0),c.__decorate([(0,d.AsnProp)(
{type:d.AsnPropTypes.Integer,defaultValue:1})],f.prototype,"iterations",void 0)}),69654:(function($,e){Object.defineProperty(e,"__esModule",{value:!0}),e.id_bagtypes=
e.id_pbewithSHAAnd40BitRC2_CBC=e.id_pbeWithSHAAnd128BitRC2_CBC=e.id_pbeWithSHAAnd2_KeyTripleDES_CBC=e.id_pbeWithSHAAnd3_KeyTripleDES_CBC=e.id_pbeWithSHAAnd40BitRC4=
e.id_pbeWithSHAAnd128BitRC4=e.id_pkcs_12PbeIds=e.id_pkcs_12=e.id_pkcs=e.id_rsadsi=void 0,e.id_rsadsi="1.2.840.113549",e.id_pkcs="".concat(e.id_rsadsi,".1"),e.id_pkcs_12=
"".concat(e.id_pkcs,".12"),e.id_pkcs_12PbeIds="".concat(e.id_pkcs_12,".1"),e.id_pbeWithSHAAnd128BitRC4="".concat(e.id_pkcs_12PbeIds,".1"),e.id_pbeWithSHAAnd40BitRC4=
"".concat(e.id_pkcs_12PbeIds,".2"),e.id_pbeWithSHAAnd3_KeyTripleDES_CBC="".concat(e.id_pkcs_12PbeIds,".3"),e.id_pbeWithSHAAnd2_KeyTripleDES_CBC="".concat(e.id_pkcs_12PbeIds,
".4"),e.id_pbeWithSHAAnd128BitRC2_CBC="".concat(e.id_pkcs_12PbeIds,".5"),e.id_pbewithSHAAnd40BitRC2_CBC="".concat(e.id_pkcs_12PbeIds,".6"),e.id_bagtypes="".concat(
e.id_pkcs_12,".10.1")}),70626:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.PFX=void 0;const c=u(51922),o=u(47261),d=u(21467),f=u(6358);class l{version=3;authSafe=new d.
ContentInfo;macData=new f.MacData;constructor(S={}){Object.assign(this,S)}}e.PFX=l,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer})],l.prototype,"vers\
ion",void 0),c.__decorate([(0,o.AsnProp)({type:d.ContentInfo})],l.prototype,"authSafe",void 0),c.__decorate([(0,o.AsnProp)({type:f.MacData,optional:!0})],l.prototype,
"macData",void 0)}),36570:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.SafeContents=e.SafeBag=void 0;const o=u(51922),d=u(47261),f=u(
81388);class l{bagId="";bagValue=new ArrayBuffer(0);bagAttributes;constructor(w={}){Object.assign(this,w)}}e.SafeBag=l,o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.
ObjectIdentifier})],l.prototype,"bagId",void 0),o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.Any,context:0})],l.prototype,"bagValue",void 0),o.__decorate([(0,d.
AsnProp)({type:f.PKCS12Attribute,repeated:"set",optional:!0})],l.prototype,"bagAttributes",void 0);let h=c=class extends d.AsnArray{constructor(w){super(w),Object.
setPrototypeOf(this,c.prototype)}};e.SafeContents=h,e.SafeContents=h=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,itemType:l})],h)}),51922:(function($){
var e,u,c,o,d,f,l,h,S,w,j,N,L,R,g,P,E,D,V,ae,G,Y,U,H,oe,K,J,Z,Q,se,re,de;(function(m){var he=typeof global=="object"?global:typeof self=="object"?self:typeof this==
"object"?this:{};typeof define=="function"&&define.amd?define("tslib",["exports"],function(ne){m(ce(he,ce(ne)))}):typeof $.exports=="object"?m(ce(he,ce($.exports))):
m(ce(he));function ce(ne,ge){return ne!==he&&(typeof Object.create=="function"?Object.defineProperty(ne,"__esModule",{value:!0}):ne.__esModule=!0),function(t,r){
return ne[t]=ge?ge(t,r):r}}})(function(m){var he=Object.setPrototypeOf||{__proto__:[]}instanceof Array&&function(t,r){t.__proto__=r}||function(t,r){for(var n in r)
Object.prototype.hasOwnProperty.call(r,n)&&(t[n]=r[n])};e=function(t,r){if(typeof r!="function"&&r!==null)throw new TypeError("Class extends value "+String(r)+"\
 is not a constructor or null");he(t,r);function n(){this.constructor=t}t.prototype=r===null?Object.create(r):(n.prototype=r.prototype,new n)},u=Object.assign||
function(t){for(var r,n=1,i=arguments.length;n<i;n++){r=arguments[n];for(var s in r)Object.prototype.hasOwnProperty.call(r,s)&&(t[s]=r[s])}return t},c=function(t,r){
var n={};for(var i in t)Object.prototype.hasOwnProperty.call(t,i)&&r.indexOf(i)<0&&(n[i]=t[i]);if(t!=null&&typeof Object.getOwnPropertySymbols=="function")for(var s=0,
i=Object.getOwnPropertySymbols(t);s<i.length;s++)r.indexOf(i[s])<0&&Object.prototype.propertyIsEnumerable.call(t,i[s])&&(n[i[s]]=t[i[s]]);return n},o=function(t,r,n,i){
var s=arguments.length,a=s<3?r:i===null?i=Object.getOwnPropertyDescriptor(r,n):i,_;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")a=Reflect.decorate(
t,r,n,i);else for(var C=t.length-1;C>=0;C--)(_=t[C])&&(a=(s<3?_(a):s>3?_(r,n,a):_(r,n))||a);return s>3&&a&&Object.defineProperty(r,n,a),a},d=function(t,r){return function(n,i){
r(n,i,t)}},f=function(t,r,n,i,s,a){function _(ve){if(ve!==void 0&&typeof ve!="function")throw new TypeError("Function expected");return ve}for(var C=i.kind,W=C===
"getter"?"get":C==="setter"?"set":"value",p=!r&&t?i.static?t:t.prototype:null,k=r||(p?Object.getOwnPropertyDescriptor(p,i.name):{}),F,Ae=!1,T=n.length-1;T>=0;T--){
var x={};for(var ee in i)x[ee]=ee==="access"?{}:i[ee];for(var ee in i.access)x.access[ee]=i.access[ee];x.addInitializer=function(ve){if(Ae)throw new TypeError("\
Cannot add initializers after decoration has completed");a.push(_(ve||null))};var fe=(0,n[T])(C==="accessor"?{get:k.get,set:k.set}:k[W],x);if(C==="accessor"){if(fe===
void 0)continue;if(fe===null||typeof fe!="object")throw new TypeError("Object expected");(F=_(fe.get))&&(k.get=F),(F=_(fe.set))&&(k.set=F),(F=_(fe.init))&&s.unshift(
F)}else(F=_(fe))&&(C==="field"?s.unshift(F):k[W]=F)}p&&Object.defineProperty(p,i.name,k),Ae=!0},l=function(t,r,n){for(var i=arguments.length>2,s=0;s<r.length;s++)
n=i?r[s].call(t,n):r[s].call(t);return i?n:void 0},h=function(t){return typeof t=="symbol"?t:"".concat(t)},S=function(t,r,n){return typeof r=="symbol"&&(r=r.description?
"[".concat(r.description,"]"):""),Object.defineProperty(t,"name",{configurable:!0,value:n?"".concat(n," ",r):r})},w=function(t,r){if(typeof Reflect=="object"&&typeof Reflect.
metadata=="function")return Reflect.metadata(t,r)},j=function(t,r,n,i){function s(a){return a instanceof n?a:new n(function(_){_(a)})}return new(n||(n=Promise))(
function(a,_){function C(k){try{p(i.next(k))}catch(F){_(F)}}function W(k){try{p(i.throw(k))}catch(F){_(F)}}function p(k){k.done?a(k.value):s(k.value).then(C,W)}
p((i=i.apply(t,r||[])).next())})},N=function(t,r){var n={label:0,sent:function(){if(a[0]&1)throw a[1];return a[1]},trys:[],ops:[]},i,s,a,_=Object.create((typeof Iterator==
"function"?Iterator:Object).prototype);return _.next=C(0),_.throw=C(1),_.return=C(2),typeof Symbol=="function"&&(_[Symbol.iterator]=function(){return this}),_;function C(p){
return function(k){return W([p,k])}}function W(p){if(i)throw new TypeError("Generator is already executing.");for(;_&&(_=0,p[0]&&(n=0)),n;)try{if(i=1,s&&(a=p[0]&
2?s.return:p[0]?s.throw||((a=s.return)&&a.call(s),0):s.next)&&!(a=a.call(s,p[1])).done)return a;switch(s=0,a&&(p=[p[0]&2,a.value]),p[0]){case 0:case 1:a=p;break;case 4:
return n.label++,{value:p[1],done:!1};case 5:n.label++,s=p[1],p=[0];continue;case 7:p=n.ops.pop(),n.trys.pop();continue;default:if(a=n.trys,!(a=a.length>0&&a[a.
length-1])&&(p[0]===6||p[0]===2)){n=0;continue}if(p[0]===3&&(!a||p[1]>a[0]&&p[1]<a[3])){n.label=p[1];break}if(p[0]===6&&n.label<a[1]){n.label=a[1],a=p;break}if(a&&
n.label<a[2]){n.label=a[2],n.ops.push(p);break}a[2]&&n.ops.pop(),n.trys.pop();continue}p=r.call(t,n)}catch(k){p=[6,k],s=0}finally{i=a=0}if(p[0]&5)throw p[1];return{
value:p[0]?p[1]:void 0,done:!0}}},L=function(t,r){for(var n in t)n!=="default"&&!Object.prototype.hasOwnProperty.call(r,n)&&Q(r,t,n)},Q=Object.create?(function(t,r,n,i){
i===void 0&&(i=n);var s=Object.getOwnPropertyDescriptor(r,n);(!s||("get"in s?!r.__esModule:s.writable||s.configurable))&&(s={enumerable:!0,get:function(){return r[n]}}),
Object.defineProperty(t,i,s)}):(function(t,r,n,i){i===void 0&&(i=n),t[i]=r[n]}),R=function(t){var r=typeof Symbol=="function"&&Symbol.iterator,n=r&&t[r],i=0;if(n)
return n.call(t);if(t&&typeof t.length=="number")return{next:function(){return t&&i>=t.length&&(t=void 0),{value:t&&t[i++],done:!t}}};throw new TypeError(r?"Obj\
ect is not iterable.":"Symbol.iterator is not defined.")},g=function(t,r){var n=typeof Symbol=="function"&&t[Symbol.iterator];if(!n)return t;var i=n.call(t),s,a=[],
_;try{for(;(r===void 0||r-- >0)&&!(s=i.next()).done;)a.push(s.value)}catch(C){_={error:C}}finally{try{s&&!s.done&&(n=i.return)&&n.call(i)}finally{if(_)throw _.error}}
return a},P=function(){for(var t=[],r=0;r<arguments.length;r++)t=t.concat(g(arguments[r]));return t},E=function(){for(var t=0,r=0,n=arguments.length;r<n;r++)t+=
arguments[r].length;for(var i=Array(t),s=0,r=0;r<n;r++)for(var a=arguments[r],_=0,C=a.length;_<C;_++,s++)i[s]=a[_];return i},D=function(t,r,n){if(n||arguments.length===
2)for(var i=0,s=r.length,a;i<s;i++)(a||!(i in r))&&(a||(a=Array.prototype.slice.call(r,0,i)),a[i]=r[i]);return t.concat(a||Array.prototype.slice.call(r))},V=function(t){
return this instanceof V?(this.v=t,this):new V(t)},ae=function(t,r,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var i=n.
apply(t,r||[]),s,a=[];return s=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),C("next"),C("throw"),C("return",_),s[Symbol.asyncIterator]=
function(){return this},s;function _(T){return function(x){return Promise.resolve(x).then(T,F)}}function C(T,x){i[T]&&(s[T]=function(ee){return new Promise(function(fe,ve){
a.push([T,ee,fe,ve])>1||W(T,ee)})},x&&(s[T]=x(s[T])))}function W(T,x){try{p(i[T](x))}catch(ee){Ae(a[0][3],ee)}}function p(T){T.value instanceof V?Promise.resolve(
T.value.v).then(k,F):Ae(a[0][2],T)}function k(T){W("next",T)}function F(T){W("throw",T)}function Ae(T,x){T(x),a.shift(),a.length&&W(a[0][0],a[0][1])}},G=function(t){
var r,n;return r={},i("next"),i("throw",function(s){throw s}),i("return"),r[Symbol.iterator]=function(){return this},r;function i(s,a){r[s]=t[s]?function(_){return(n=
!n)?{value:V(t[s](_)),done:!1}:a?a(_):_}:a}},Y=function(t){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=t[Symbol.asyncIterator],
n;return r?r.call(t):(t=typeof R=="function"?R(t):t[Symbol.iterator](),n={},i("next"),i("throw"),i("return"),n[Symbol.asyncIterator]=function(){return this},n);
function i(a){n[a]=t[a]&&function(_){return new Promise(function(C,W){_=t[a](_),s(C,W,_.done,_.value)})}}function s(a,_,C,W){Promise.resolve(W).then(function(p){
a({value:p,done:C})},_)}},U=function(t,r){return Object.defineProperty?Object.defineProperty(t,"raw",{value:r}):t.raw=r,t};var ce=Object.create?(function(t,r){Object.
defineProperty(t,"default",{enumerable:!0,value:r})}):function(t,r){t.default=r},ne=function(t){return ne=Object.getOwnPropertyNames||function(r){var n=[];for(var i in r)
Object.prototype.hasOwnProperty.call(r,i)&&(n[n.length]=i);return n},ne(t)};H=function(t){if(t&&t.__esModule)return t;var r={};if(t!=null)for(var n=ne(t),i=0;i<
n.length;i++)n[i]!=="default"&&Q(r,t,n[i]);return ce(r,t),r},oe=function(t){return t&&t.__esModule?t:{default:t}},K=function(t,r,n,i){if(n==="a"&&!i)throw new TypeError(
"Private accessor was defined without a getter");if(typeof r=="function"?t!==r||!i:!r.has(t))throw new TypeError("Cannot read private member from an object whos\
e class did not declare it");return n==="m"?i:n==="a"?i.call(t):i?i.value:r.get(t)},J=function(t,r,n,i,s){if(i==="m")throw new TypeError("Private method is not \
writable");if(i==="a"&&!s)throw new TypeError("Private accessor was defined without a setter");if(typeof r=="function"?t!==r||!s:!r.has(t))throw new TypeError("\
Cannot write private member to an object whose class did not declare it");return i==="a"?s.call(t,n):s?s.value=n:r.set(t,n),n},Z=function(t,r){if(r===null||typeof r!=
"object"&&typeof r!="function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof t=="function"?r===t:t.has(r)},se=function(t,r,n){if(r!=
null){if(typeof r!="object"&&typeof r!="function")throw new TypeError("Object expected.");var i,s;if(n){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyn\
cDispose is not defined.");i=r[Symbol.asyncDispose]}if(i===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");i=r[Symbol.dispose],
n&&(s=i)}if(typeof i!="function")throw new TypeError("Object not disposable.");s&&(i=function(){try{s.call(this)}catch(a){return Promise.reject(a)}}),t.stack.push(
{value:r,dispose:i,async:n})}else n&&t.stack.push({async:!0});return r};var ge=typeof SuppressedError=="function"?SuppressedError:function(t,r,n){var i=new Error(
n);return i.name="SuppressedError",i.error=t,i.suppressed=r,i};re=function(t){function r(a){t.error=t.hasError?new ge(a,t.error,"An error was suppressed during \
disposal."):a,t.hasError=!0}var n,i=0;function s(){for(;n=t.stack.pop();)try{if(!n.async&&i===1)return i=0,t.stack.push(n),Promise.resolve().then(s);if(n.dispose){
var a=n.dispose.call(n.value);if(n.async)return i|=2,Promise.resolve(a).then(s,function(_){return r(_),s()})}else i|=1}catch(_){r(_)}if(i===1)return t.hasError?
Promise.reject(t.error):Promise.resolve();if(t.hasError)throw t.error}return s()},de=function(t,r,n,i){if(typeof t=="string"&&/^\.\.?\//.test(t)){if(n)for(var s in n){
var a=t.slice(-s.length);if(a===s||i&&a.toLowerCase()===s.toLowerCase()){var _=n[s];return _===s?t:t.slice(0,-s.length)+_}}return t.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,
function(C,W,p,k,F){return W?r?".jsx":".js":p&&(!k||!F)?C:p+k+"."+F.toLowerCase()+"js"})}return t},m("__extends",e),m("__assign",u),m("__rest",c),m("__decorate",
o),m("__param",d),m("__esDecorate",f),m("__runInitializers",l),m("__propKey",h),m("__setFunctionName",S),m("__metadata",w),m("__awaiter",j),m("__generator",N),m(
"__exportStar",L),m("__createBinding",Q),m("__values",R),m("__read",g),m("__spread",P),m("__spreadArrays",E),m("__spreadArray",D),m("__await",V),m("__asyncGener\
ator",ae),m("__asyncDelegator",G),m("__asyncValues",Y),m("__makeTemplateObject",U),m("__importStar",H),m("__importDefault",oe),m("__classPrivateFieldGet",K),m("\
__classPrivateFieldSet",J),m("__classPrivateFieldIn",Z),m("__addDisposableResource",se),m("__disposeResources",re),m("__rewriteRelativeImportExtension",de)})}),
27750:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.EncryptedPrivateKeyInfo=e.EncryptedData=void 0;const c=u(71107),o=u(47261),d=u(33594);
class f extends o.OctetString{}e.EncryptedData=f;class l{encryptionAlgorithm=new d.AlgorithmIdentifier;encryptedData=new f;constructor(S={}){Object.assign(this,
S)}}e.EncryptedPrivateKeyInfo=l,c.__decorate([(0,o.AsnProp)({type:d.AlgorithmIdentifier})],l.prototype,"encryptionAlgorithm",void 0),c.__decorate([(0,o.AsnProp)(
{type:f})],l.prototype,"encryptedData",void 0)}),45003:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});const c=u(71107);c.__exportStar(u(27750),
e),c.__exportStar(u(4927),e)}),4927:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.PrivateKeyInfo=e.Attributes=e.PrivateKey=e.Version=
void 0;const o=u(71107),d=u(47261),f=u(33594);var l;(function(j){j[j.v1=0]="v1"})(l||(e.Version=l={}));class h extends d.OctetString{}e.PrivateKey=h;let S=c=class extends d.
AsnArray{constructor(N){super(N),Object.setPrototypeOf(this,c.prototype)}};e.Attributes=S,e.Attributes=S=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,
itemType:f.Attribute})],S);class w{version=l.v1;privateKeyAlgorithm=new f.AlgorithmIdentifier;privateKey=new h;attributes;constructor(N={}){Object.assign(this,N)}}
e.PrivateKeyInfo=w,o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.Integer})],w.prototype,"version",void 0),o.__decorate([(0,d.AsnProp)({type:f.AlgorithmIdentifier})],
w.prototype,"privateKeyAlgorithm",void 0),o.__decorate([(0,d.AsnProp)({type:h})],w.prototype,"privateKey",void 0),o.__decorate([(0,d.AsnProp)({type:S,implicit:!0,
context:0,optional:!0})],w.prototype,"attributes",void 0)}),71107:(function($){var e,u,c,o,d,f,l,h,S,w,j,N,L,R,g,P,E,D,V,ae,G,Y,U,H,oe,K,J,Z,Q,se,re,de;(function(m){
var he=typeof global=="object"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define("tslib",["exports"],
function(ne){m(ce(he,ce(ne)))}):typeof $.exports=="object"?m(ce(he,ce($.exports))):m(ce(he));function ce(ne,ge){return ne!==he&&(typeof Object.create=="function"?
Object.defineProperty(ne,"__esModule",{value:!0}):ne.__esModule=!0),function(t,r){return ne[t]=ge?ge(t,r):r}}})(function(m){var he=Object.setPrototypeOf||{__proto__:[]}instanceof
Array&&function(t,r){t.__proto__=r}||function(t,r){for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(t[n]=r[n])};e=function(t,r){if(typeof r!="function"&&
r!==null)throw new TypeError("Class extends value "+String(r)+" is not a constructor or null");he(t,r);function n(){this.constructor=t}t.prototype=r===null?Object.
create(r):(n.prototype=r.prototype,new n)},u=Object.assign||function(t){for(var r,n=1,i=arguments.length;n<i;n++){r=arguments[n];for(var s in r)Object.prototype.
hasOwnProperty.call(r,s)&&(t[s]=r[s])}return t},c=function(t,r){var n={};for(var i in t)Object.prototype.hasOwnProperty.call(t,i)&&r.indexOf(i)<0&&(n[i]=t[i]);if(t!=
null&&typeof Object.getOwnPropertySymbols=="function")for(var s=0,i=Object.getOwnPropertySymbols(t);s<i.length;s++)r.indexOf(i[s])<0&&Object.prototype.propertyIsEnumerable.
call(t,i[s])&&(n[i[s]]=t[i[s]]);return n},o=function(t,r,n,i){var s=arguments.length,a=s<3?r:i===null?i=Object.getOwnPropertyDescriptor(r,n):i,_;if(typeof Reflect==
"object"&&typeof Reflect.decorate=="function")a=Reflect.decorate(t,r,n,i);else for(var C=t.length-1;C>=0;C--)(_=t[C])&&(a=(s<3?_(a):s>3?_(r,n,a):_(r,n))||a);return s>
3&&a&&Object.defineProperty(r,n,a),a},d=function(t,r){return function(n,i){r(n,i,t)}},f=function(t,r,n,i,s,a){function _(ve){if(ve!==void 0&&typeof ve!="functio\
n")throw new TypeError("Function expected");return ve}for(var C=i.kind,W=C==="getter"?"get":C==="setter"?"set":"value",p=!r&&t?i.static?t:t.prototype:null,k=r||
(p?Object.getOwnPropertyDescriptor(p,i.name):{}),F,Ae=!1,T=n.length-1;T>=0;T--){var x={};for(var ee in i)x[ee]=ee==="access"?{}:i[ee];for(var ee in i.access)x.access[ee]=
i.access[ee];x.addInitializer=function(ve){if(Ae)throw new TypeError("Cannot add initializers after decoration has completed");a.push(_(ve||null))};var fe=(0,n[T])(
C==="accessor"?{get:k.get,set:k.set}:k[W],x);if(C==="accessor"){if(fe===void 0)continue;if(fe===null||typeof fe!="object")throw new TypeError("Object expected");
(F=_(fe.get))&&(k.get=F),(F=_(fe.set))&&(k.set=F),(F=_(fe.init))&&s.unshift(F)}else(F=_(fe))&&(C==="field"?s.unshift(F):k[W]=F)}p&&Object.defineProperty(p,i.name,
k),Ae=!0},l=function(t,r,n){for(var i=arguments.length>2,s=0;s<r.length;s++)n=i?r[s].call(t,n):r[s].call(t);return i?n:void 0},h=function(t){return typeof t=="s\
ymbol"?t:"".concat(t)},S=function(t,r,n){return typeof r=="symbol"&&(r=r.description?"[".concat(r.description,"]"):""),Object.defineProperty(t,"name",{configurable:!0,
value:n?"".concat(n," ",r):r})},w=function(t,r){if(typeof Reflect=="object"&&typeof Reflect.metadata=="function")return Reflect.metadata(t,r)},j=function(t,r,n,i){
function s(a){return a instanceof n?a:new n(function(_){_(a)})}return new(n||(n=Promise))(function(a,_){function C(k){try{p(i.next(k))}catch(F){_(F)}}function W(k){
try{p(i.throw(k))}catch(F){_(F)}}function p(k){k.done?a(k.value):s(k.value).then(C,W)}p((i=i.apply(t,r||[])).next())})},N=function(t,r){var n={label:0,sent:function(){
if(a[0]&1)throw a[1];return a[1]},trys:[],ops:[]},i,s,a,_=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);return _.next=C(0),_.throw=C(1),
_.return=C(2),typeof Symbol=="function"&&(_[Symbol.iterator]=function(){return this}),_;function C(p){return function(k){return W([p,k])}}function W(p){if(i)throw new TypeError(
"Generator is already executing.");for(;_&&(_=0,p[0]&&(n=0)),n;)try{if(i=1,s&&(a=p[0]&2?s.return:p[0]?s.throw||((a=s.return)&&a.call(s),0):s.next)&&!(a=a.call(s,
p[1])).done)return a;switch(s=0,a&&(p=[p[0]&2,a.value]),p[0]){case 0:case 1:a=p;break;case 4:return n.label++,{value:p[1],done:!1};case 5:n.label++,s=p[1],p=[0];
continue;case 7:p=n.ops.pop(),n.trys.pop();continue;default:if(a=n.trys,!(a=a.length>0&&a[a.length-1])&&(p[0]===6||p[0]===2)){n=0;continue}if(p[0]===3&&(!a||p[1]>
a[0]&&p[1]<a[3])){n.label=p[1];break}if(p[0]===6&&n.label<a[1]){n.label=a[1],a=p;break}if(a&&n.label<a[2]){n.label=a[2],n.ops.push(p);break}a[2]&&n.ops.pop(),n.
trys.pop();continue}p=r.call(t,n)}catch(k){p=[6,k],s=0}finally{i=a=0}if(p[0]&5)throw p[1];return{value:p[0]?p[1]:void 0,done:!0}}},L=function(t,r){for(var n in t)
n!=="default"&&!Object.prototype.hasOwnProperty.call(r,n)&&Q(r,t,n)},Q=Object.create?(function(t,r,n,i){i===void 0&&(i=n);var s=Object.getOwnPropertyDescriptor(
r,n);(!s||("get"in s?!r.__esModule:s.writable||s.configurable))&&(s={enumerable:!0,get:function(){return r[n]}}),Object.defineProperty(t,i,s)}):(function(t,r,n,i){
i===void 0&&(i=n),t[i]=r[n]}),R=function(t){var r=typeof Symbol=="function"&&Symbol.iterator,n=r&&t[r],i=0;if(n)return n.call(t);if(t&&typeof t.length=="number")
return{next:function(){return t&&i>=t.length&&(t=void 0),{value:t&&t[i++],done:!t}}};throw new TypeError(r?"Object is not iterable.":"Symbol.iterator is not def\
ined.")},g=function(t,r){var n=typeof Symbol=="function"&&t[Symbol.iterator];if(!n)return t;var i=n.call(t),s,a=[],_;try{for(;(r===void 0||r-- >0)&&!(s=i.next()).
done;)a.push(s.value)}catch(C){_={error:C}}finally{try{s&&!s.done&&(n=i.return)&&n.call(i)}finally{if(_)throw _.error}}return a},P=function(){for(var t=[],r=0;r<
arguments.length;r++)t=t.concat(g(arguments[r]));return t},E=function(){for(var t=0,r=0,n=arguments.length;r<n;r++)t+=arguments[r].length;for(var i=Array(t),s=0,
r=0;r<n;r++)for(var a=arguments[r],_=0,C=a.length;_<C;_++,s++)i[s]=a[_];return i},D=function(t,r,n){if(n||arguments.length===2)for(var i=0,s=r.length,a;i<s;i++)
(a||!(i in r))&&(a||(a=Array.prototype.slice.call(r,0,i)),a[i]=r[i]);return t.concat(a||Array.prototype.slice.call(r))},V=function(t){return this instanceof V?(this.
v=t,this):new V(t)},ae=function(t,r,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var i=n.apply(t,r||[]),s,a=[];return s=
Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),C("next"),C("throw"),C("return",_),s[Symbol.asyncIterator]=function(){return this},
s;function _(T){return function(x){return Promise.resolve(x).then(T,F)}}function C(T,x){i[T]&&(s[T]=function(ee){return new Promise(function(fe,ve){a.push([T,ee,
fe,ve])>1||W(T,ee)})},x&&(s[T]=x(s[T])))}function W(T,x){try{p(i[T](x))}catch(ee){Ae(a[0][3],ee)}}function p(T){T.value instanceof V?Promise.resolve(T.value.v).
then(k,F):Ae(a[0][2],T)}function k(T){W("next",T)}function F(T){W("throw",T)}function Ae(T,x){T(x),a.shift(),a.length&&W(a[0][0],a[0][1])}},G=function(t){var r,
n;return r={},i("next"),i("throw",function(s){throw s}),i("return"),r[Symbol.iterator]=function(){return this},r;function i(s,a){r[s]=t[s]?function(_){return(n=
!n)?{value:V(t[s](_)),done:!1}:a?a(_):_}:a}},Y=function(t){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=t[Symbol.asyncIterator],
n;return r?r.call(t):(t=typeof R=="function"?R(t):t[Symbol.iterator](),n={},i("next"),i("throw"),i("return"),n[Symbol.asyncIterator]=function(){return this},n);
function i(a){n[a]=t[a]&&function(_){return new Promise(function(C,W){_=t[a](_),s(C,W,_.done,_.value)})}}function s(a,_,C,W){Promise.resolve(W).then(function(p){
a({value:p,done:C})},_)}},U=function(t,r){return Object.defineProperty?Object.defineProperty(t,"raw",{value:r}):t.raw=r,t};var ce=Object.create?(function(t,r){Object.
defineProperty(t,"default",{enumerable:!0,value:r})}):function(t,r){t.default=r},ne=function(t){return ne=Object.getOwnPropertyNames||function(r){var n=[];for(var i in r)
Object.prototype.hasOwnProperty.call(r,i)&&(n[n.length]=i);return n},ne(t)};H=function(t){if(t&&t.__esModule)return t;var r={};if(t!=null)for(var n=ne(t),i=0;i<
n.length;i++)n[i]!=="default"&&Q(r,t,n[i]);return ce(r,t),r},oe=function(t){return t&&t.__esModule?t:{default:t}},K=function(t,r,n,i){if(n==="a"&&!i)throw new TypeError(
"Private accessor was defined without a getter");if(typeof r=="function"?t!==r||!i:!r.has(t))throw new TypeError("Cannot read private member from an object whos\
e class did not declare it");return n==="m"?i:n==="a"?i.call(t):i?i.value:r.get(t)},J=function(t,r,n,i,s){if(i==="m")throw new TypeError("Private method is not \
writable");if(i==="a"&&!s)throw new TypeError("Private accessor was defined without a setter");if(typeof r=="function"?t!==r||!s:!r.has(t))throw new TypeError("\
Cannot write private member to an object whose class did not declare it");return i==="a"?s.call(t,n):s?s.value=n:r.set(t,n),n},Z=function(t,r){if(r===null||typeof r!=
"object"&&typeof r!="function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof t=="function"?r===t:t.has(r)},se=function(t,r,n){if(r!=
null){if(typeof r!="object"&&typeof r!="function")throw new TypeError("Object expected.");var i,s;if(n){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyn\
cDispose is not defined.");i=r[Symbol.asyncDispose]}if(i===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");i=r[Symbol.dispose],
n&&(s=i)}if(typeof i!="function")throw new TypeError("Object not disposable.");s&&(i=function(){try{s.call(this)}catch(a){return Promise.reject(a)}}),t.stack.push(
{value:r,dispose:i,async:n})}else n&&t.stack.push({async:!0});return r};var ge=typeof SuppressedError=="function"?SuppressedError:function(t,r,n){var i=new Error(
n);return i.name="SuppressedError",i.error=t,i.suppressed=r,i};re=function(t){function r(a){t.error=t.hasError?new ge(a,t.error,"An error was suppressed during \
disposal."):a,t.hasError=!0}var n,i=0;function s(){for(;n=t.stack.pop();)try{if(!n.async&&i===1)return i=0,t.stack.push(n),Promise.resolve().then(s);if(n.dispose){
var a=n.dispose.call(n.value);if(n.async)return i|=2,Promise.resolve(a).then(s,function(_){return r(_),s()})}else i|=1}catch(_){r(_)}if(i===1)return t.hasError?
Promise.reject(t.error):Promise.resolve();if(t.hasError)throw t.error}return s()},de=function(t,r,n,i){if(typeof t=="string"&&/^\.\.?\//.test(t)){if(n)for(var s in n){
var a=t.slice(-s.length);if(a===s||i&&a.toLowerCase()===s.toLowerCase()){var _=n[s];return _===s?t:t.slice(0,-s.length)+_}}return t.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,
function(C,W,p,k,F){return W?r?".jsx":".js":p&&(!k||!F)?C:p+k+"."+F.toLowerCase()+"js"})}return t},m("__extends",e),m("__assign",u),m("__rest",c),m("__decorate",
o),m("__param",d),m("__esDecorate",f),m("__runInitializers",l),m("__propKey",h),m("__setFunctionName",S),m("__metadata",w),m("__awaiter",j),m("__generator",N),m(
"__exportStar",L),m("__createBinding",Q),m("__values",R),m("__read",g),m("__spread",P),m("__spreadArrays",E),m("__spreadArray",D),m("__await",V),m("__asyncGener\
ator",ae),m("__asyncDelegator",G),m("__asyncValues",Y),m("__makeTemplateObject",U),m("__importStar",H),m("__importDefault",oe),m("__classPrivateFieldGet",K),m("\
__classPrivateFieldSet",J),m("__classPrivateFieldIn",Z),m("__addDisposableResource",se),m("__disposeResources",re),m("__rewriteRelativeImportExtension",de)})}),
83772:(function($,e,u){var c,o,d;Object.defineProperty(e,"__esModule",{value:!0}),e.DateOfBirth=e.UnstructuredAddress=e.UnstructuredName=e.EmailAddress=e.EncryptedPrivateKeyInfo=
e.UserPKCS12=e.Pkcs7PDU=e.PKCS9String=e.id_at_pseudonym=e.crlTypes=e.id_certTypes=e.id_smime=e.id_pkcs9_mr_signingTimeMatch=e.id_pkcs9_mr_caseIgnoreMatch=e.id_pkcs9_sx_signingTime=
e.id_pkcs9_sx_pkcs9String=e.id_pkcs9_at_countryOfResidence=e.id_pkcs9_at_countryOfCitizenship=e.id_pkcs9_at_gender=e.id_pkcs9_at_placeOfBirth=e.id_pkcs9_at_dateOfBirth=
e.id_ietf_at=e.id_pkcs9_at_pkcs7PDU=e.id_pkcs9_at_sequenceNumber=e.id_pkcs9_at_randomNonce=e.id_pkcs9_at_encryptedPrivateKeyInfo=e.id_pkcs9_at_pkcs15Token=e.id_pkcs9_at_userPKCS12=
e.id_pkcs9_at_localKeyId=e.id_pkcs9_at_friendlyName=e.id_pkcs9_at_smimeCapabilities=e.id_pkcs9_at_extensionRequest=e.id_pkcs9_at_signingDescription=e.id_pkcs9_at_extendedCertificateAttributes=
e.id_pkcs9_at_unstructuredAddress=e.id_pkcs9_at_challengePassword=e.id_pkcs9_at_counterSignature=e.id_pkcs9_at_signingTime=e.id_pkcs9_at_messageDigest=e.id_pkcs9_at_contentType=
e.id_pkcs9_at_unstructuredName=e.id_pkcs9_at_emailAddress=e.id_pkcs9_oc_naturalPerson=e.id_pkcs9_oc_pkcsEntity=e.id_pkcs9_mr=e.id_pkcs9_sx=e.id_pkcs9_at=e.id_pkcs9_oc=
e.id_pkcs9_mo=e.id_pkcs9=void 0,e.SMIMECapabilities=e.SMIMECapability=e.SigningDescription=e.LocalKeyId=e.FriendlyName=e.ExtendedCertificateAttributes=e.ExtensionRequest=
e.ChallengePassword=e.CounterSignature=e.SequenceNumber=e.RandomNonce=e.SigningTime=e.MessageDigest=e.ContentType=e.Pseudonym=e.CountryOfResidence=e.CountryOfCitizenship=
e.Gender=e.PlaceOfBirth=void 0;const f=u(37662),l=u(47261),h=f.__importStar(u(21467)),S=f.__importStar(u(48624)),w=f.__importStar(u(45003)),j=f.__importStar(u(33594)),
N=f.__importStar(u(4938));e.id_pkcs9="1.2.840.113549.1.9",e.id_pkcs9_mo="".concat(e.id_pkcs9,".0"),e.id_pkcs9_oc="".concat(e.id_pkcs9,".24"),e.id_pkcs9_at="".concat(
e.id_pkcs9,".25"),e.id_pkcs9_sx="".concat(e.id_pkcs9,".26"),e.id_pkcs9_mr="".concat(e.id_pkcs9,".27"),e.id_pkcs9_oc_pkcsEntity="".concat(e.id_pkcs9_oc,".1"),e.id_pkcs9_oc_naturalPerson=
"".concat(e.id_pkcs9_oc,".2"),e.id_pkcs9_at_emailAddress="".concat(e.id_pkcs9,".1"),e.id_pkcs9_at_unstructuredName="".concat(e.id_pkcs9,".2"),e.id_pkcs9_at_contentType=
"".concat(e.id_pkcs9,".3"),e.id_pkcs9_at_messageDigest="".concat(e.id_pkcs9,".4"),e.id_pkcs9_at_signingTime="".concat(e.id_pkcs9,".5"),e.id_pkcs9_at_counterSignature=
"".concat(e.id_pkcs9,".6"),e.id_pkcs9_at_challengePassword="".concat(e.id_pkcs9,".7"),e.id_pkcs9_at_unstructuredAddress="".concat(e.id_pkcs9,".8"),e.id_pkcs9_at_extendedCertificateAttributes=
"".concat(e.id_pkcs9,".9"),e.id_pkcs9_at_signingDescription="".concat(e.id_pkcs9,".13"),e.id_pkcs9_at_extensionRequest="".concat(e.id_pkcs9,".14"),e.id_pkcs9_at_smimeCapabilities=
"".concat(e.id_pkcs9,".15"),e.id_pkcs9_at_friendlyName="".concat(e.id_pkcs9,".20"),e.id_pkcs9_at_localKeyId="".concat(e.id_pkcs9,".21"),e.id_pkcs9_at_userPKCS12=
"2.16.840.1.113730.3.1.216",e.id_pkcs9_at_pkcs15Token="".concat(e.id_pkcs9_at,".1"),e.id_pkcs9_at_encryptedPrivateKeyInfo="".concat(e.id_pkcs9_at,".2"),e.id_pkcs9_at_randomNonce=
"".concat(e.id_pkcs9_at,".3"),e.id_pkcs9_at_sequenceNumber="".concat(e.id_pkcs9_at,".4"),e.id_pkcs9_at_pkcs7PDU="".concat(e.id_pkcs9_at,".5"),e.id_ietf_at="1.3.\
6.1.5.5.7.9",e.id_pkcs9_at_dateOfBirth="".concat(e.id_ietf_at,".1"),e.id_pkcs9_at_placeOfBirth="".concat(e.id_ietf_at,".2"),e.id_pkcs9_at_gender="".concat(e.id_ietf_at,
".3"),e.id_pkcs9_at_countryOfCitizenship="".concat(e.id_ietf_at,".4"),e.id_pkcs9_at_countryOfResidence="".concat(e.id_ietf_at,".5"),e.id_pkcs9_sx_pkcs9String="".
concat(e.id_pkcs9_sx,".1"),e.id_pkcs9_sx_signingTime="".concat(e.id_pkcs9_sx,".2"),e.id_pkcs9_mr_caseIgnoreMatch="".concat(e.id_pkcs9_mr,".1"),e.id_pkcs9_mr_signingTimeMatch=
"".concat(e.id_pkcs9_mr,".2"),e.id_smime="".concat(e.id_pkcs9,".16"),e.id_certTypes="".concat(e.id_pkcs9,".22"),e.crlTypes="".concat(e.id_pkcs9,".23"),e.id_at_pseudonym=
"".concat(N.id_at,".65");let L=class extends j.DirectoryString{ia5String;constructor(i={}){super(i)}toString(){return{}.toString(),this.ia5String||super.toString()}};
e.PKCS9String=L,f.__decorate([(0,l.AsnProp)({type:l.AsnPropTypes.IA5String})],L.prototype,"ia5String",void 0),e.PKCS9String=L=f.__decorate([(0,l.AsnType)({type:l.
AsnTypeTypes.Choice})],L);let R=class extends h.ContentInfo{};e.Pkcs7PDU=R,e.Pkcs7PDU=R=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Sequence})],R);let g=class extends S.
PFX{};e.UserPKCS12=g,e.UserPKCS12=g=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Sequence})],g);let P=class extends w.EncryptedPrivateKeyInfo{};e.EncryptedPrivateKeyInfo=
P,e.EncryptedPrivateKeyInfo=P=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Sequence})],P);let E=class{value;constructor(i=""){this.value=i}toString(){return this.
value}};e.EmailAddress=E,f.__decorate([(0,l.AsnProp)({type:l.AsnPropTypes.IA5String})],E.prototype,"value",void 0),e.EmailAddress=E=f.__decorate([(0,l.AsnType)(
{type:l.AsnTypeTypes.Choice})],E);let D=class extends L{};e.UnstructuredName=D,e.UnstructuredName=D=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Choice})],D);
let V=class extends j.DirectoryString{};e.UnstructuredAddress=V,e.UnstructuredAddress=V=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Choice})],V);let ae=class{value;constructor(i=new Date){
this.value=i}};e.DateOfBirth=ae,f.__decorate([(0,l.AsnProp)({type:l.AsnPropTypes.GeneralizedTime})],ae.prototype,"value",void 0),e.DateOfBirth=ae=f.__decorate([
(0,l.AsnType)({type:l.AsnTypeTypes.Choice})],ae);let G=class extends j.DirectoryString{};e.PlaceOfBirth=G,e.PlaceOfBirth=G=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.
Choice})],G);let Y=class{value;constructor(i="M"){this.value=i}toString(){return this.value}};e.Gender=Y,f.__decorate([(0,l.AsnProp)({type:l.AsnPropTypes.PrintableString})],
Y.prototype,"value",void 0),e.Gender=Y=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Choice})],Y);let U=class{value;constructor(i=""){this.value=i}toString(){
return this.value}};e.CountryOfCitizenship=U,f.__decorate([(0,l.AsnProp)({type:l.AsnPropTypes.PrintableString})],U.prototype,"value",void 0),e.CountryOfCitizenship=
U=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Choice})],U);let H=class extends U{};e.CountryOfResidence=H,e.CountryOfResidence=H=f.__decorate([(0,l.AsnType)(
{type:l.AsnTypeTypes.Choice})],H);let oe=class extends j.DirectoryString{};e.Pseudonym=oe,e.Pseudonym=oe=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Choice})],
oe);let K=class{value;constructor(i=""){this.value=i}toString(){return this.value}};e.ContentType=K,f.__decorate([(0,l.AsnProp)({type:l.AsnPropTypes.ObjectIdentifier})],
K.prototype,"value",void 0),e.ContentType=K=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Choice})],K);class J extends l.OctetString{}e.MessageDigest=J;let Z=class extends j.
Time{};e.SigningTime=Z,e.SigningTime=Z=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Choice})],Z);class Q extends l.OctetString{}e.RandomNonce=Q;let se=class{value;constructor(i=0){
this.value=i}toString(){return this.value.toString()}};e.SequenceNumber=se,f.__decorate([(0,l.AsnProp)({type:l.AsnPropTypes.Integer})],se.prototype,"value",void 0),
e.SequenceNumber=se=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Choice})],se);let re=class extends h.SignerInfo{};e.CounterSignature=re,e.CounterSignature=
re=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Sequence})],re);let de=class extends j.DirectoryString{};e.ChallengePassword=de,e.ChallengePassword=de=f.__decorate(
[(0,l.AsnType)({type:l.AsnTypeTypes.Choice})],de);let m=c=class extends j.Extensions{constructor(i){super(i),Object.setPrototypeOf(this,c.prototype)}};e.ExtensionRequest=
m,e.ExtensionRequest=m=c=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Sequence})],m);let he=o=class extends l.AsnArray{constructor(i){super(i),Object.setPrototypeOf(
this,o.prototype)}};e.ExtendedCertificateAttributes=he,e.ExtendedCertificateAttributes=he=o=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Set,itemType:h.Attribute})],
he);let ce=class{value;constructor(i=""){this.value=i}toString(){return this.value}};e.FriendlyName=ce,f.__decorate([(0,l.AsnProp)({type:l.AsnPropTypes.BmpString})],
ce.prototype,"value",void 0),e.FriendlyName=ce=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Choice})],ce);class ne extends l.OctetString{}e.LocalKeyId=ne;class ge extends j.
DirectoryString{}e.SigningDescription=ge;let t=class extends j.AlgorithmIdentifier{};e.SMIMECapability=t,e.SMIMECapability=t=f.__decorate([(0,l.AsnType)({type:l.
AsnTypeTypes.Sequence})],t);let r=d=class extends l.AsnArray{constructor(i){super(i),Object.setPrototypeOf(this,d.prototype)}};e.SMIMECapabilities=r,e.SMIMECapabilities=
r=d=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Sequence,itemType:t})],r)}),37662:(function($){var e,u,c,o,d,f,l,h,S,w,j,N,L,R,g,P,E,D,V,ae,G,Y,U,H,oe,K,J,
Z,Q,se,re,de;(function(m){var he=typeof global=="object"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define(
"tslib",["exports"],function(ne){m(ce(he,ce(ne)))}):typeof $.exports=="object"?m(ce(he,ce($.exports))):m(ce(he));function ce(ne,ge){return ne!==he&&(typeof Object.
create=="function"?Object.defineProperty(ne,"__esModule",{value:!0}):ne.__esModule=!0),function(t,r){return ne[t]=ge?ge(t,r):r}}})(function(m){var he=Object.setPrototypeOf||
{__proto__:[]}instanceof Array&&function(t,r){t.__proto__=r}||function(t,r){for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(t[n]=r[n])};e=function(t,r){
if(typeof r!="function"&&r!==null)throw new TypeError("Class extends value "+String(r)+" is not a constructor or null");he(t,r);function n(){this.constructor=t}
t.prototype=r===null?Object.create(r):(n.prototype=r.prototype,new n)},u=Object.assign||function(t){for(var r,n=1,i=arguments.length;n<i;n++){r=arguments[n];for(var s in r)
Object.prototype.hasOwnProperty.call(r,s)&&(t[s]=r[s])}return t},c=function(t,r){var n={};for(var i in t)Object.prototype.hasOwnProperty.call(t,i)&&r.indexOf(i)<
0&&(n[i]=t[i]);if(t!=null&&typeof Object.getOwnPropertySymbols=="function")for(var s=0,i=Object.getOwnPropertySymbols(t);s<i.length;s++)r.indexOf(i[s])<0&&Object.
prototype.propertyIsEnumerable.call(t,i[s])&&(n[i[s]]=t[i[s]]);return n},o=function(t,r,n,i){var s=arguments.length,a=s<3?r:i===null?i=Object.getOwnPropertyDescriptor(
r,n):i,_;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")a=Reflect.decorate(t,r,n,i);else for(var C=t.length-1;C>=0;C--)(_=t[C])&&(a=(s<3?_(a):
s>3?_(r,n,a):_(r,n))||a);return s>3&&a&&Object.defineProperty(r,n,a),a},d=function(t,r){return function(n,i){r(n,i,t)}},f=function(t,r,n,i,s,a){function _(ve){if(ve!==
void 0&&typeof ve!="function")throw new TypeError("Function expected");return ve}for(var C=i.kind,W=C==="getter"?"get":C==="setter"?"set":"value",p=!r&&t?i.static?
t:t.prototype:null,k=r||(p?Object.getOwnPropertyDescriptor(p,i.name):{}),F,Ae=!1,T=n.length-1;T>=0;T--){var x={};for(var ee in i)x[ee]=ee==="access"?{}:i[ee];for(var ee in i.
access)x.access[ee]=i.access[ee];x.addInitializer=function(ve){if(Ae)throw new TypeError("Cannot add initializers after decoration has completed");a.push(_(ve||
null))};var fe=(0,n[T])(C==="accessor"?{get:k.get,set:k.set}:k[W],x);if(C==="accessor"){if(fe===void 0)continue;if(fe===null||typeof fe!="object")throw new TypeError(
"Object expected");(F=_(fe.get))&&(k.get=F),(F=_(fe.set))&&(k.set=F),(F=_(fe.init))&&s.unshift(F)}else(F=_(fe))&&(C==="field"?s.unshift(F):k[W]=F)}p&&Object.defineProperty(
p,i.name,k),Ae=!0},l=function(t,r,n){for(var i=arguments.length>2,s=0;s<r.length;s++)n=i?r[s].call(t,n):r[s].call(t);return i?n:void 0},h=function(t){return typeof t==
"symbol"?t:"".concat(t)},S=function(t,r,n){return typeof r=="symbol"&&(r=r.description?"[".concat(r.description,"]"):""),Object.defineProperty(t,"name",{configurable:!0,
value:n?"".concat(n," ",r):r})},w=function(t,r){if(typeof Reflect=="object"&&typeof Reflect.metadata=="function")return Reflect.metadata(t,r)},j=function(t,r,n,i){
function s(a){return a instanceof n?a:new n(function(_){_(a)})}return new(n||(n=Promise))(function(a,_){function C(k){try{p(i.next(k))}catch(F){_(F)}}function W(k){
try{p(i.throw(k))}catch(F){_(F)}}function p(k){k.done?a(k.value):s(k.value).then(C,W)}p((i=i.apply(t,r||[])).next())})},N=function(t,r){var n={label:0,sent:function(){
if(a[0]&1)throw a[1];return a[1]},trys:[],ops:[]},i,s,a,_=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);return _.next=C(0),_.throw=C(1),
_.return=C(2),typeof Symbol=="function"&&(_[Symbol.iterator]=function(){return this}),_;function C(p){return function(k){return W([p,k])}}function W(p){if(i)throw new TypeError(
"Generator is already executing.");for(;_&&(_=0,p[0]&&(n=0)),n;)try{if(i=1,s&&(a=p[0]&2?s.return:p[0]?s.throw||((a=s.return)&&a.call(s),0):s.next)&&!(a=a.call(s,
p[1])).done)return a;switch(s=0,a&&(p=[p[0]&2,a.value]),p[0]){case 0:case 1:a=p;break;case 4:return n.label++,{value:p[1],done:!1};case 5:n.label++,s=p[1],p=[0];
continue;case 7:p=n.ops.pop(),n.trys.pop();continue;default:if(a=n.trys,!(a=a.length>0&&a[a.length-1])&&(p[0]===6||p[0]===2)){n=0;continue}if(p[0]===3&&(!a||p[1]>
a[0]&&p[1]<a[3])){n.label=p[1];break}if(p[0]===6&&n.label<a[1]){n.label=a[1],a=p;break}if(a&&n.label<a[2]){n.label=a[2],n.ops.push(p);break}a[2]&&n.ops.pop(),n.
trys.pop();continue}p=r.call(t,n)}catch(k){p=[6,k],s=0}finally{i=a=0}if(p[0]&5)throw p[1];return{value:p[0]?p[1]:void 0,done:!0}}},L=function(t,r){for(var n in t)
n!=="default"&&!Object.prototype.hasOwnProperty.call(r,n)&&Q(r,t,n)},Q=Object.create?(function(t,r,n,i){i===void 0&&(i=n);var s=Object.getOwnPropertyDescriptor(
r,n);(!s||("get"in s?!r.__esModule:s.writable||s.configurable))&&(s={enumerable:!0,get:function(){return r[n]}}),Object.defineProperty(t,i,s)}):(function(t,r,n,i){
i===void 0&&(i=n),t[i]=r[n]}),R=function(t){var r=typeof Symbol=="function"&&Symbol.iterator,n=r&&t[r],i=0;if(n)return n.call(t);if(t&&typeof t.length=="number")
return{next:function(){return t&&i>=t.length&&(t=void 0),{value:t&&t[i++],done:!t}}};throw new TypeError(r?"Object is not iterable.":"Symbol.iterator is not def\
ined.")},g=function(t,r){var n=typeof Symbol=="function"&&t[Symbol.iterator];if(!n)return t;var i=n.call(t),s,a=[],_;try{for(;(r===void 0||r-- >0)&&!(s=i.next()).
done;)a.push(s.value)}catch(C){_={error:C}}finally{try{s&&!s.done&&(n=i.return)&&n.call(i)}finally{if(_)throw _.error}}return a},P=function(){for(var t=[],r=0;r<
arguments.length;r++)t=t.concat(g(arguments[r]));return t},E=function(){for(var t=0,r=0,n=arguments.length;r<n;r++)t+=arguments[r].length;for(var i=Array(t),s=0,
r=0;r<n;r++)for(var a=arguments[r],_=0,C=a.length;_<C;_++,s++)i[s]=a[_];return i},D=function(t,r,n){if(n||arguments.length===2)for(var i=0,s=r.length,a;i<s;i++)
(a||!(i in r))&&(a||(a=Array.prototype.slice.call(r,0,i)),a[i]=r[i]);return t.concat(a||Array.prototype.slice.call(r))},V=function(t){return this instanceof V?(this.
v=t,this):new V(t)},ae=function(t,r,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var i=n.apply(t,r||[]),s,a=[];return s=
Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),C("next"),C("throw"),C("return",_),s[Symbol.asyncIterator]=function(){return this},
s;function _(T){return function(x){return Promise.resolve(x).then(T,F)}}function C(T,x){i[T]&&(s[T]=function(ee){return new Promise(function(fe,ve){a.push([T,ee,
fe,ve])>1||W(T,ee)})},x&&(s[T]=x(s[T])))}function W(T,x){try{p(i[T](x))}catch(ee){Ae(a[0][3],ee)}}function p(T){T.value instanceof V?Promise.resolve(T.value.v).
then(k,F):Ae(a[0][2],T)}function k(T){W("next",T)}function F(T){W("throw",T)}function Ae(T,x){T(x),a.shift(),a.length&&W(a[0][0],a[0][1])}},G=function(t){var r,
n;return r={},i("next"),i("throw",function(s){throw s}),i("return"),r[Symbol.iterator]=function(){return this},r;function i(s,a){r[s]=t[s]?function(_){return(n=
!n)?{value:V(t[s](_)),done:!1}:a?a(_):_}:a}},Y=function(t){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=t[Symbol.asyncIterator],
n;return r?r.call(t):(t=typeof R=="function"?R(t):t[Symbol.iterator](),n={},i("next"),i("throw"),i("return"),n[Symbol.asyncIterator]=function(){return this},n);
function i(a){n[a]=t[a]&&function(_){return new Promise(function(C,W){_=t[a](_),s(C,W,_.done,_.value)})}}function s(a,_,C,W){Promise.resolve(W).then(function(p){
a({value:p,done:C})},_)}},U=function(t,r){return Object.defineProperty?Object.defineProperty(t,"raw",{value:r}):t.raw=r,t};var ce=Object.create?(function(t,r){Object.
defineProperty(t,"default",{enumerable:!0,value:r})}):function(t,r){t.default=r},ne=function(t){return ne=Object.getOwnPropertyNames||function(r){var n=[];for(var i in r)
Object.prototype.hasOwnProperty.call(r,i)&&(n[n.length]=i);return n},ne(t)};H=function(t){if(t&&t.__esModule)return t;var r={};if(t!=null)for(var n=ne(t),i=0;i<
n.length;i++)n[i]!=="default"&&Q(r,t,n[i]);return ce(r,t),r},oe=function(t){return t&&t.__esModule?t:{default:t}},K=function(t,r,n,i){if(n==="a"&&!i)throw new TypeError(
"Private accessor was defined without a getter");if(typeof r=="function"?t!==r||!i:!r.has(t))throw new TypeError("Cannot read private member from an object whos\
e class did not declare it");return n==="m"?i:n==="a"?i.call(t):i?i.value:r.get(t)},J=function(t,r,n,i,s){if(i==="m")throw new TypeError("Private method is not \
writable");if(i==="a"&&!s)throw new TypeError("Private accessor was defined without a setter");if(typeof r=="function"?t!==r||!s:!r.has(t))throw new TypeError("\
Cannot write private member to an object whose class did not declare it");return i==="a"?s.call(t,n):s?s.value=n:r.set(t,n),n},Z=function(t,r){if(r===null||typeof r!=
"object"&&typeof r!="function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof t=="function"?r===t:t.has(r)},se=function(t,r,n){if(r!=
null){if(typeof r!="object"&&typeof r!="function")throw new TypeError("Object expected.");var i,s;if(n){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyn\
cDispose is not defined.");i=r[Symbol.asyncDispose]}if(i===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");i=r[Symbol.dispose],
n&&(s=i)}if(typeof i!="function")throw new TypeError("Object not disposable.");s&&(i=function(){try{s.call(this)}catch(a){return Promise.reject(a)}}),t.stack.push(
{value:r,dispose:i,async:n})}else n&&t.stack.push({async:!0});return r};var ge=typeof SuppressedError=="function"?SuppressedError:function(t,r,n){var i=new Error(
n);return i.name="SuppressedError",i.error=t,i.suppressed=r,i};re=function(t){function r(a){t.error=t.hasError?new ge(a,t.error,"An error was suppressed during \
disposal."):a,t.hasError=!0}var n,i=0;function s(){for(;n=t.stack.pop();)try{if(!n.async&&i===1)return i=0,t.stack.push(n),Promise.resolve().then(s);if(n.dispose){
var a=n.dispose.call(n.value);if(n.async)return i|=2,Promise.resolve(a).then(s,function(_){return r(_),s()})}else i|=1}catch(_){r(_)}if(i===1)return t.hasError?
Promise.reject(t.error):Promise.resolve();if(t.hasError)throw t.error}return s()},de=function(t,r,n,i){if(typeof t=="string"&&/^\.\.?\//.test(t)){if(n)for(var s in n){
var a=t.slice(-s.length);if(a===s||i&&a.toLowerCase()===s.toLowerCase()){var _=n[s];return _===s?t:t.slice(0,-s.length)+_}}return t.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,
function(C,W,p,k,F){return W?r?".jsx":".js":p&&(!k||!F)?C:p+k+"."+F.toLowerCase()+"js"})}return t},m("__extends",e),m("__assign",u),m("__rest",c),m("__decorate",
o),m("__param",d),m("__esDecorate",f),m("__runInitializers",l),m("__propKey",h),m("__setFunctionName",S),m("__metadata",w),m("__awaiter",j),m("__generator",N),m(
"__exportStar",L),m("__createBinding",Q),m("__values",R),m("__read",g),m("__spread",P),m("__spreadArrays",E),m("__spreadArray",D),m("__await",V),m("__asyncGener\
ator",ae),m("__asyncDelegator",G),m("__asyncValues",Y),m("__makeTemplateObject",U),m("__importStar",H),m("__importDefault",oe),m("__classPrivateFieldGet",K),m("\
__classPrivateFieldSet",J),m("__classPrivateFieldIn",Z),m("__addDisposableResource",se),m("__disposeResources",re),m("__rewriteRelativeImportExtension",de)})}),
74276:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.sha512_256WithRSAEncryption=e.sha512_224WithRSAEncryption=e.sha512WithRSAEncryption=e.
sha384WithRSAEncryption=e.sha256WithRSAEncryption=e.sha224WithRSAEncryption=e.sha1WithRSAEncryption=e.md5WithRSAEncryption=e.md2WithRSAEncryption=e.rsaEncryption=
e.pSpecifiedEmpty=e.mgf1SHA1=e.sha512_256=e.sha512_224=e.sha512=e.sha384=e.sha256=e.sha224=e.sha1=e.md4=e.md2=void 0;const c=u(33654),o=u(47261),d=u(33594),f=c.
__importStar(u(28586));function l(h){return new d.AlgorithmIdentifier({algorithm:h,parameters:null})}e.md2=l(f.id_md2),e.md4=l(f.id_md5),e.sha1=l(f.id_sha1),e.sha224=
l(f.id_sha224),e.sha256=l(f.id_sha256),e.sha384=l(f.id_sha384),e.sha512=l(f.id_sha512),e.sha512_224=l(f.id_sha512_224),e.sha512_256=l(f.id_sha512_256),e.mgf1SHA1=
new d.AlgorithmIdentifier({algorithm:f.id_mgf1,parameters:o.AsnConvert.serialize(e.sha1)}),e.pSpecifiedEmpty=new d.AlgorithmIdentifier({algorithm:f.id_pSpecified,
parameters:o.AsnConvert.serialize(o.AsnOctetStringConverter.toASN(new Uint8Array([218,57,163,238,94,107,75,13,50,85,191,239,149,96,24,144,175,216,7,9]).buffer))}),
e.rsaEncryption=l(f.id_rsaEncryption),e.md2WithRSAEncryption=l(f.id_md2WithRSAEncryption),e.md5WithRSAEncryption=l(f.id_md5WithRSAEncryption),e.sha1WithRSAEncryption=
l(f.id_sha1WithRSAEncryption),e.sha224WithRSAEncryption=l(f.id_sha512_224WithRSAEncryption),e.sha256WithRSAEncryption=l(f.id_sha512_256WithRSAEncryption),e.sha384WithRSAEncryption=
l(f.id_sha384WithRSAEncryption),e.sha512WithRSAEncryption=l(f.id_sha512WithRSAEncryption),e.sha512_224WithRSAEncryption=l(f.id_sha512_224WithRSAEncryption),e.sha512_256WithRSAEncryption=
l(f.id_sha512_256WithRSAEncryption)}),7300:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});const c=u(33654);c.__exportStar(u(50421),e),c.__exportStar(
u(74276),e),c.__exportStar(u(28586),e),c.__exportStar(u(4197),e),c.__exportStar(u(35150),e),c.__exportStar(u(93044),e)}),28586:(function($,e){Object.defineProperty(
e,"__esModule",{value:!0}),e.id_mgf1=e.id_md5=e.id_md2=e.id_sha512_256=e.id_sha512_224=e.id_sha512=e.id_sha384=e.id_sha256=e.id_sha224=e.id_sha1=e.id_sha512_256WithRSAEncryption=
e.id_sha512_224WithRSAEncryption=e.id_sha512WithRSAEncryption=e.id_sha384WithRSAEncryption=e.id_sha256WithRSAEncryption=e.id_ssha224WithRSAEncryption=e.id_sha224WithRSAEncryption=
e.id_sha1WithRSAEncryption=e.id_md5WithRSAEncryption=e.id_md2WithRSAEncryption=e.id_RSASSA_PSS=e.id_pSpecified=e.id_RSAES_OAEP=e.id_rsaEncryption=e.id_pkcs_1=void 0,
e.id_pkcs_1="1.2.840.113549.1.1",e.id_rsaEncryption="".concat(e.id_pkcs_1,".1"),e.id_RSAES_OAEP="".concat(e.id_pkcs_1,".7"),e.id_pSpecified="".concat(e.id_pkcs_1,
".9"),e.id_RSASSA_PSS="".concat(e.id_pkcs_1,".10"),e.id_md2WithRSAEncryption="".concat(e.id_pkcs_1,".2"),e.id_md5WithRSAEncryption="".concat(e.id_pkcs_1,".4"),e.
id_sha1WithRSAEncryption="".concat(e.id_pkcs_1,".5"),e.id_sha224WithRSAEncryption="".concat(e.id_pkcs_1,".14"),e.id_ssha224WithRSAEncryption=e.id_sha224WithRSAEncryption,
e.id_sha256WithRSAEncryption="".concat(e.id_pkcs_1,".11"),e.id_sha384WithRSAEncryption="".concat(e.id_pkcs_1,".12"),e.id_sha512WithRSAEncryption="".concat(e.id_pkcs_1,
".13"),e.id_sha512_224WithRSAEncryption="".concat(e.id_pkcs_1,".15"),e.id_sha512_256WithRSAEncryption="".concat(e.id_pkcs_1,".16"),e.id_sha1="1.3.14.3.2.26",e.id_sha224=
"2.16.840.1.101.3.4.2.4",e.id_sha256="2.16.840.1.101.3.4.2.1",e.id_sha384="2.16.840.1.101.3.4.2.2",e.id_sha512="2.16.840.1.101.3.4.2.3",e.id_sha512_224="2.16.84\
0.1.101.3.4.2.5",e.id_sha512_256="2.16.840.1.101.3.4.2.6",e.id_md2="1.2.840.113549.2.2",e.id_md5="1.2.840.113549.2.5",e.id_mgf1="".concat(e.id_pkcs_1,".8")}),4197:(function($,e,u){
var c;Object.defineProperty(e,"__esModule",{value:!0}),e.OtherPrimeInfos=e.OtherPrimeInfo=void 0;const o=u(33654),d=u(47261);class f{prime=new ArrayBuffer(0);exponent=new ArrayBuffer(
0);coefficient=new ArrayBuffer(0);constructor(S={}){Object.assign(this,S)}}e.OtherPrimeInfo=f,o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.Integer,converter:d.
AsnIntegerArrayBufferConverter})],f.prototype,"prime",void 0),o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.Integer,converter:d.AsnIntegerArrayBufferConverter})],
f.prototype,"exponent",void 0),o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.Integer,converter:d.AsnIntegerArrayBufferConverter})],f.prototype,"coefficient",
void 0);let l=c=class extends d.AsnArray{constructor(S){super(S),Object.setPrototypeOf(this,c.prototype)}};e.OtherPrimeInfos=l,e.OtherPrimeInfos=l=c=o.__decorate(
[(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,itemType:f})],l)}),50421:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});const c=u(33654);c.__exportStar(
u(50135),e),c.__exportStar(u(97003),e),c.__exportStar(u(99987),e)}),50135:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.RSAES_OAEP=e.RsaEsOaepParams=
void 0;const c=u(33654),o=u(47261),d=u(33594),f=u(28586),l=u(74276);class h{hashAlgorithm=new d.AlgorithmIdentifier(l.sha1);maskGenAlgorithm=new d.AlgorithmIdentifier(
{algorithm:f.id_mgf1,parameters:o.AsnConvert.serialize(l.sha1)});pSourceAlgorithm=new d.AlgorithmIdentifier(l.pSpecifiedEmpty);constructor(w={}){Object.assign(this,
w)}}e.RsaEsOaepParams=h,c.__decorate([(0,o.AsnProp)({type:d.AlgorithmIdentifier,context:0,defaultValue:l.sha1})],h.prototype,"hashAlgorithm",void 0),c.__decorate(
[(0,o.AsnProp)({type:d.AlgorithmIdentifier,context:1,defaultValue:l.mgf1SHA1})],h.prototype,"maskGenAlgorithm",void 0),c.__decorate([(0,o.AsnProp)({type:d.AlgorithmIdentifier,
context:2,defaultValue:l.pSpecifiedEmpty})],h.prototype,"pSourceAlgorithm",void 0),e.RSAES_OAEP=new d.AlgorithmIdentifier({algorithm:f.id_RSAES_OAEP,parameters:o.
AsnConvert.serialize(new h)})}),99987:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.DigestInfo=void 0;const c=u(33654),o=u(33594),d=u(47261);
class f{digestAlgorithm=new o.AlgorithmIdentifier;digest=new d.OctetString;constructor(h={}){Object.assign(this,h)}}e.DigestInfo=f,c.__decorate([(0,d.AsnProp)({
type:o.AlgorithmIdentifier})],f.prototype,"digestAlgorithm",void 0),c.__decorate([(0,d.AsnProp)({type:d.OctetString})],f.prototype,"digest",void 0)}),97003:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.RSASSA_PSS=e.RsaSaPssParams=void 0;const c=u(33654),o=u(47261),d=u(33594),f=u(28586),l=u(74276);class h{hashAlgorithm=new d.
AlgorithmIdentifier(l.sha1);maskGenAlgorithm=new d.AlgorithmIdentifier({algorithm:f.id_mgf1,parameters:o.AsnConvert.serialize(l.sha1)});saltLength=20;trailerField=1;constructor(w={}){
Object.assign(this,w)}}e.RsaSaPssParams=h,c.__decorate([(0,o.AsnProp)({type:d.AlgorithmIdentifier,context:0,defaultValue:l.sha1})],h.prototype,"hashAlgorithm",void 0),
c.__decorate([(0,o.AsnProp)({type:d.AlgorithmIdentifier,context:1,defaultValue:l.mgf1SHA1})],h.prototype,"maskGenAlgorithm",void 0),c.__decorate([(0,o.AsnProp)(
{type:o.AsnPropTypes.Integer,context:2,defaultValue:20})],h.prototype,"saltLength",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,context:3,defaultValue:1})],
h.prototype,"trailerField",void 0),e.RSASSA_PSS=new d.AlgorithmIdentifier({algorithm:f.id_RSASSA_PSS,parameters:o.AsnConvert.serialize(new h)})}),35150:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.RSAPrivateKey=void 0;const c=u(33654),o=u(47261),d=u(4197);class f{version=0;modulus=new ArrayBuffer(0);publicExponent=new ArrayBuffer(
0);privateExponent=new ArrayBuffer(0);prime1=new ArrayBuffer(0);prime2=new ArrayBuffer(0);exponent1=new ArrayBuffer(0);exponent2=new ArrayBuffer(0);coefficient=new ArrayBuffer(
0);otherPrimeInfos;constructor(h={}){Object.assign(this,h)}}e.RSAPrivateKey=f,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer})],f.prototype,"version",
void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,converter:o.AsnIntegerArrayBufferConverter})],f.prototype,"modulus",void 0),c.__decorate([(0,o.
AsnProp)({type:o.AsnPropTypes.Integer,converter:o.AsnIntegerArrayBufferConverter})],f.prototype,"publicExponent",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.
Integer,converter:o.AsnIntegerArrayBufferConverter})],f.prototype,"privateExponent",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,converter:o.
AsnIntegerArrayBufferConverter})],f.prototype,"prime1",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,converter:o.AsnIntegerArrayBufferConverter})],
f.prototype,"prime2",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,converter:o.AsnIntegerArrayBufferConverter})],f.prototype,"exponent1",void 0),
c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,converter:o.AsnIntegerArrayBufferConverter})],f.prototype,"exponent2",void 0),c.__decorate([(0,o.AsnProp)(
{type:o.AsnPropTypes.Integer,converter:o.AsnIntegerArrayBufferConverter})],f.prototype,"coefficient",void 0),c.__decorate([(0,o.AsnProp)({type:d.OtherPrimeInfos,
optional:!0})],f.prototype,"otherPrimeInfos",void 0)}),93044:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.RSAPublicKey=void 0;const c=u(33654),
o=u(47261);class d{modulus=new ArrayBuffer(0);publicExponent=new ArrayBuffer(0);constructor(l={}){Object.assign(this,l)}}e.RSAPublicKey=d,c.__decorate([(0,o.AsnProp)(
{type:o.AsnPropTypes.Integer,converter:o.AsnIntegerArrayBufferConverter})],d.prototype,"modulus",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,
converter:o.AsnIntegerArrayBufferConverter})],d.prototype,"publicExponent",void 0)}),33654:(function($){var e,u,c,o,d,f,l,h,S,w,j,N,L,R,g,P,E,D,V,ae,G,Y,U,H,oe,
K,J,Z,Q,se,re,de;(function(m){var he=typeof global=="object"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?
define("tslib",["exports"],function(ne){m(ce(he,ce(ne)))}):typeof $.exports=="object"?m(ce(he,ce($.exports))):m(ce(he));function ce(ne,ge){return ne!==he&&(typeof Object.
create=="function"?Object.defineProperty(ne,"__esModule",{value:!0}):ne.__esModule=!0),function(t,r){return ne[t]=ge?ge(t,r):r}}})(function(m){var he=Object.setPrototypeOf||
{__proto__:[]}instanceof Array&&function(t,r){t.__proto__=r}||function(t,r){for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(t[n]=r[n])};e=function(t,r){
if(typeof r!="function"&&r!==null)throw new TypeError("Class extends value "+String(r)+" is not a constructor or null");he(t,r);function n(){this.constructor=t}
t.prototype=r===null?Object.create(r):(n.prototype=r.prototype,new n)},u=Object.assign||function(t){for(var r,n=1,i=arguments.length;n<i;n++){r=arguments[n];for(var s in r)
Object.prototype.hasOwnProperty.call(r,s)&&(t[s]=r[s])}return t},c=function(t,r){var n={};for(var i in t)Object.prototype.hasOwnProperty.call(t,i)&&r.indexOf(i)<
0&&(n[i]=t[i]);if(t!=null&&typeof Object.getOwnPropertySymbols=="function")for(var s=0,i=Object.getOwnPropertySymbols(t);s<i.length;s++)r.indexOf(i[s])<0&&Object.
prototype.propertyIsEnumerable.call(t,i[s])&&(n[i[s]]=t[i[s]]);return n},o=function(t,r,n,i){var s=arguments.length,a=s<3?r:i===null?i=Object.getOwnPropertyDescriptor(
r,n):i,_;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")a=Reflect.decorate(t,r,n,i);else for(var C=t.length-1;C>=0;C--)(_=t[C])&&(a=(s<3?_(a):
s>3?_(r,n,a):_(r,n))||a);return s>3&&a&&Object.defineProperty(r,n,a),a},d=function(t,r){return function(n,i){r(n,i,t)}},f=function(t,r,n,i,s,a){function _(ve){if(ve!==
void 0&&typeof ve!="function")throw new TypeError("Function expected");return ve}for(var C=i.kind,W=C==="getter"?"get":C==="setter"?"set":"value",p=!r&&t?i.static?
t:t.prototype:null,k=r||(p?Object.getOwnPropertyDescriptor(p,i.name):{}),F,Ae=!1,T=n.length-1;T>=0;T--){var x={};for(var ee in i)x[ee]=ee==="access"?{}:i[ee];for(var ee in i.
access)x.access[ee]=i.access[ee];x.addInitializer=function(ve){if(Ae)throw new TypeError("Cannot add initializers after decoration has completed");a.push(_(ve||
null))};var fe=(0,n[T])(C==="accessor"?{get:k.get,set:k.set}:k[W],x);if(C==="accessor"){if(fe===void 0)continue;if(fe===null||typeof fe!="object")throw new TypeError(
"Object expected");(F=_(fe.get))&&(k.get=F),(F=_(fe.set))&&(k.set=F),(F=_(fe.init))&&s.unshift(F)}else(F=_(fe))&&(C==="field"?s.unshift(F):k[W]=F)}p&&Object.defineProperty(
p,i.name,k),Ae=!0},l=function(t,r,n){for(var i=arguments.length>2,s=0;s<r.length;s++)n=i?r[s].call(t,n):r[s].call(t);return i?n:void 0},h=function(t){return typeof t==
"symbol"?t:"".concat(t)},S=function(t,r,n){return typeof r=="symbol"&&(r=r.description?"[".concat(r.description,"]"):""),Object.defineProperty(t,"name",{configurable:!0,
value:n?"".concat(n," ",r):r})},w=function(t,r){if(typeof Reflect=="object"&&typeof Reflect.metadata=="function")return Reflect.metadata(t,r)},j=function(t,r,n,i){
function s(a){return a instanceof n?a:new n(function(_){_(a)})}return new(n||(n=Promise))(function(a,_){function C(k){try{p(i.next(k))}catch(F){_(F)}}function W(k){
try{p(i.throw(k))}catch(F){_(F)}}function p(k){k.done?a(k.value):s(k.value).then(C,W)}p((i=i.apply(t,r||[])).next())})},N=function(t,r){var n={label:0,sent:function(){
if(a[0]&1)throw a[1];return a[1]},trys:[],ops:[]},i,s,a,_=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);return _.next=C(0),_.throw=C(1),
_.return=C(2),typeof Symbol=="function"&&(_[Symbol.iterator]=function(){return this}),_;function C(p){return function(k){return W([p,k])}}function W(p){if(i)throw new TypeError(
"Generator is already executing.");for(;_&&(_=0,p[0]&&(n=0)),n;)try{if(i=1,s&&(a=p[0]&2?s.return:p[0]?s.throw||((a=s.return)&&a.call(s),0):s.next)&&!(a=a.call(s,
p[1])).done)return a;switch(s=0,a&&(p=[p[0]&2,a.value]),p[0]){case 0:case 1:a=p;break;case 4:return n.label++,{value:p[1],done:!1};case 5:n.label++,s=p[1],p=[0];
continue;case 7:p=n.ops.pop(),n.trys.pop();continue;default:if(a=n.trys,!(a=a.length>0&&a[a.length-1])&&(p[0]===6||p[0]===2)){n=0;continue}if(p[0]===3&&(!a||p[1]>
a[0]&&p[1]<a[3])){n.label=p[1];break}if(p[0]===6&&n.label<a[1]){n.label=a[1],a=p;break}if(a&&n.label<a[2]){n.label=a[2],n.ops.push(p);break}a[2]&&n.ops.pop(),n.
trys.pop();continue}p=r.call(t,n)}catch(k){p=[6,k],s=0}finally{i=a=0}if(p[0]&5)throw p[1];return{value:p[0]?p[1]:void 0,done:!0}}},L=function(t,r){for(var n in t)
n!=="default"&&!Object.prototype.hasOwnProperty.call(r,n)&&Q(r,t,n)},Q=Object.create?(function(t,r,n,i){i===void 0&&(i=n);var s=Object.getOwnPropertyDescriptor(
r,n);(!s||("get"in s?!r.__esModule:s.writable||s.configurable))&&(s={enumerable:!0,get:function(){return r[n]}}),Object.defineProperty(t,i,s)}):(function(t,r,n,i){
i===void 0&&(i=n),t[i]=r[n]}),R=function(t){var r=typeof Symbol=="function"&&Symbol.iterator,n=r&&t[r],i=0;if(n)return n.call(t);if(t&&typeof t.length=="number")
return{next:function(){return t&&i>=t.length&&(t=void 0),{value:t&&t[i++],done:!t}}};throw new TypeError(r?"Object is not iterable.":"Symbol.iterator is not def\
ined.")},g=function(t,r){var n=typeof Symbol=="function"&&t[Symbol.iterator];if(!n)return t;var i=n.call(t),s,a=[],_;try{for(;(r===void 0||r-- >0)&&!(s=i.next()).
done;)a.push(s.value)}catch(C){_={error:C}}finally{try{s&&!s.done&&(n=i.return)&&n.call(i)}finally{if(_)throw _.error}}return a},P=function(){for(var t=[],r=0;r<
arguments.length;r++)t=t.concat(g(arguments[r]));return t},E=function(){for(var t=0,r=0,n=arguments.length;r<n;r++)t+=arguments[r].length;for(var i=Array(t),s=0,
r=0;r<n;r++)for(var a=arguments[r],_=0,C=a.length;_<C;_++,s++)i[s]=a[_];return i},D=function(t,r,n){if(n||arguments.length===2)for(var i=0,s=r.length,a;i<s;i++)
(a||!(i in r))&&(a||(a=Array.prototype.slice.call(r,0,i)),a[i]=r[i]);return t.concat(a||Array.prototype.slice.call(r))},V=function(t){return this instanceof V?(this.
v=t,this):new V(t)},ae=function(t,r,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var i=n.apply(t,r||[]),s,a=[];return s=
Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),C("next"),C("throw"),C("return",_),s[Symbol.asyncIterator]=function(){return this},
s;function _(T){return function(x){return Promise.resolve(x).then(T,F)}}function C(T,x){i[T]&&(s[T]=function(ee){return new Promise(function(fe,ve){a.push([T,ee,
fe,ve])>1||W(T,ee)})},x&&(s[T]=x(s[T])))}function W(T,x){try{p(i[T](x))}catch(ee){Ae(a[0][3],ee)}}function p(T){T.value instanceof V?Promise.resolve(T.value.v).
then(k,F):Ae(a[0][2],T)}function k(T){W("next",T)}function F(T){W("throw",T)}function Ae(T,x){T(x),a.shift(),a.length&&W(a[0][0],a[0][1])}},G=function(t){var r,
n;return r={},i("next"),i("throw",function(s){throw s}),i("return"),r[Symbol.iterator]=function(){return this},r;function i(s,a){r[s]=t[s]?function(_){return(n=
!n)?{value:V(t[s](_)),done:!1}:a?a(_):_}:a}},Y=function(t){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=t[Symbol.asyncIterator],
n;return r?r.call(t):(t=typeof R=="function"?R(t):t[Symbol.iterator](),n={},i("next"),i("throw"),i("return"),n[Symbol.asyncIterator]=function(){return this},n);
function i(a){n[a]=t[a]&&function(_){return new Promise(function(C,W){_=t[a](_),s(C,W,_.done,_.value)})}}function s(a,_,C,W){Promise.resolve(W).then(function(p){
a({value:p,done:C})},_)}},U=function(t,r){return Object.defineProperty?Object.defineProperty(t,"raw",{value:r}):t.raw=r,t};var ce=Object.create?(function(t,r){Object.
defineProperty(t,"default",{enumerable:!0,value:r})}):function(t,r){t.default=r},ne=function(t){return ne=Object.getOwnPropertyNames||function(r){var n=[];for(var i in r)
Object.prototype.hasOwnProperty.call(r,i)&&(n[n.length]=i);return n},ne(t)};H=function(t){if(t&&t.__esModule)return t;var r={};if(t!=null)for(var n=ne(t),i=0;i<
n.length;i++)n[i]!=="default"&&Q(r,t,n[i]);return ce(r,t),r},oe=function(t){return t&&t.__esModule?t:{default:t}},K=function(t,r,n,i){if(n==="a"&&!i)throw new TypeError(
"Private accessor was defined without a getter");if(typeof r=="function"?t!==r||!i:!r.has(t))throw new TypeError("Cannot read private member from an object whos\
e class did not declare it");return n==="m"?i:n==="a"?i.call(t):i?i.value:r.get(t)},J=function(t,r,n,i,s){if(i==="m")throw new TypeError("Private method is not \
writable");if(i==="a"&&!s)throw new TypeError("Private accessor was defined without a setter");if(typeof r=="function"?t!==r||!s:!r.has(t))throw new TypeError("\
Cannot write private member to an object whose class did not declare it");return i==="a"?s.call(t,n):s?s.value=n:r.set(t,n),n},Z=function(t,r){if(r===null||typeof r!=
"object"&&typeof r!="function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof t=="function"?r===t:t.has(r)},se=function(t,r,n){if(r!=
null){if(typeof r!="object"&&typeof r!="function")throw new TypeError("Object expected.");var i,s;if(n){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyn\
cDispose is not defined.");i=r[Symbol.asyncDispose]}if(i===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");i=r[Symbol.dispose],
n&&(s=i)}if(typeof i!="function")throw new TypeError("Object not disposable.");s&&(i=function(){try{s.call(this)}catch(a){return Promise.reject(a)}}),t.stack.push(
{value:r,dispose:i,async:n})}else n&&t.stack.push({async:!0});return r};var ge=typeof SuppressedError=="function"?SuppressedError:function(t,r,n){var i=new Error(
n);return i.name="SuppressedError",i.error=t,i.suppressed=r,i};re=function(t){function r(a){t.error=t.hasError?new ge(a,t.error,"An error was suppressed during \
disposal."):a,t.hasError=!0}var n,i=0;function s(){for(;n=t.stack.pop();)try{if(!n.async&&i===1)return i=0,t.stack.push(n),Promise.resolve().then(s);if(n.dispose){
var a=n.dispose.call(n.value);if(n.async)return i|=2,Promise.resolve(a).then(s,function(_){return r(_),s()})}else i|=1}catch(_){r(_)}if(i===1)return t.hasError?
Promise.reject(t.error):Promise.resolve();if(t.hasError)throw t.error}return s()},de=function(t,r,n,i){if(typeof t=="string"&&/^\.\.?\//.test(t)){if(n)for(var s in n){
var a=t.slice(-s.length);if(a===s||i&&a.toLowerCase()===s.toLowerCase()){var _=n[s];return _===s?t:t.slice(0,-s.length)+_}}return t.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,
function(C,W,p,k,F){return W?r?".jsx":".js":p&&(!k||!F)?C:p+k+"."+F.toLowerCase()+"js"})}return t},m("__extends",e),m("__assign",u),m("__rest",c),m("__decorate",
o),m("__param",d),m("__esDecorate",f),m("__runInitializers",l),m("__propKey",h),m("__setFunctionName",S),m("__metadata",w),m("__awaiter",j),m("__generator",N),m(
"__exportStar",L),m("__createBinding",Q),m("__values",R),m("__read",g),m("__spread",P),m("__spreadArrays",E),m("__spreadArray",D),m("__await",V),m("__asyncGener\
ator",ae),m("__asyncDelegator",G),m("__asyncValues",Y),m("__makeTemplateObject",U),m("__importStar",H),m("__importDefault",oe),m("__classPrivateFieldGet",K),m("\
__classPrivateFieldSet",J),m("__classPrivateFieldIn",Z),m("__addDisposableResource",se),m("__disposeResources",re),m("__rewriteRelativeImportExtension",de)})}),
59334:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.AsnConvert=void 0;const o=u(22281).__importStar(u(54549)),d=u(64724),f=u(97714),l=u(49453);
class h{static serialize(w){return l.AsnSerializer.serialize(w)}static parse(w,j,N){return f.AsnParser.parse(w,j,N)}static toString(w,j){const N=(0,d.isBufferSource)(
w)?(0,d.toArrayBuffer)(w):h.serialize(w),L=o.fromBER(N,j?.berOptions);if(L.offset===-1)throw new Error("Cannot decode ASN.1 data. ".concat(L.result.error));return L.
result.toString()}}e.AsnConvert=h}),9004:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.AsnNullConverter=e.AsnGeneralizedTimeConverter=e.AsnUTCTimeConverter=
e.AsnCharacterStringConverter=e.AsnGeneralStringConverter=e.AsnVisibleStringConverter=e.AsnGraphicStringConverter=e.AsnIA5StringConverter=e.AsnVideotexStringConverter=
e.AsnTeletexStringConverter=e.AsnPrintableStringConverter=e.AsnNumericStringConverter=e.AsnUniversalStringConverter=e.AsnBmpStringConverter=e.AsnUtf8StringConverter=
e.AsnConstructedOctetStringConverter=e.AsnOctetStringConverter=e.AsnBooleanConverter=e.AsnRelativeObjectIdentifierConverter=e.AsnObjectIdentifierConverter=e.AsnBitStringConverter=
e.AsnIntegerBigIntConverter=e.AsnIntegerArrayBufferConverter=e.AsnEnumeratedConverter=e.AsnIntegerConverter=e.AsnAnyConverter=void 0,e.defaultConverter=S;const o=u(
22281).__importStar(u(54549)),d=u(64724),f=u(54635),l=u(21243);e.AsnAnyConverter={fromASN:w=>w instanceof o.Null?null:(0,d.toArrayBuffer)(w.valueBeforeDecodeView),
toASN:w=>{if(w===null)return new o.Null;const j=o.fromBER(w,{maxDepth:1/0,maxNodes:1/0,maxContentLength:1/0});if(j.result.error)throw new Error(j.result.error);
return j.result}},e.AsnIntegerConverter={fromASN:w=>w.valueBlock.valueHexView.byteLength>=4?w.valueBlock.toString():w.valueBlock.valueDec,toASN:w=>new o.Integer(
{value:+w})},e.AsnEnumeratedConverter={fromASN:w=>w.valueBlock.valueDec,toASN:w=>new o.Enumerated({value:w})},e.AsnIntegerArrayBufferConverter={fromASN:w=>(0,d.
toArrayBuffer)(w.valueBlock.valueHexView),toASN:w=>new o.Integer({valueHex:w})},e.AsnIntegerBigIntConverter={fromASN:w=>w.toBigInt(),toASN:w=>o.Integer.fromBigInt(
w)},e.AsnBitStringConverter={fromASN:w=>(0,d.toArrayBuffer)(w.valueBlock.valueHexView),toASN:w=>new o.BitString({valueHex:w})},e.AsnObjectIdentifierConverter={fromASN:w=>w.
valueBlock.toString(),toASN:w=>new o.ObjectIdentifier({value:w})},e.AsnRelativeObjectIdentifierConverter={fromASN:w=>w.valueBlock.toString(),toASN:w=>new o.RelativeObjectIdentifier(
{value:w})},e.AsnBooleanConverter={fromASN:w=>w.valueBlock.value,toASN:w=>new o.Boolean({value:w})},e.AsnOctetStringConverter={fromASN:w=>(0,d.toArrayBuffer)(w.
valueBlock.valueHexView),toASN:w=>new o.OctetString({valueHex:w})},e.AsnConstructedOctetStringConverter={fromASN:w=>new l.OctetString(w.getValue()),toASN:w=>w.toASN()};
function h(w){return{fromASN:j=>j.valueBlock.value,toASN:j=>new w({value:j})}}e.AsnUtf8StringConverter=h(o.Utf8String),e.AsnBmpStringConverter=h(o.BmpString),e.
AsnUniversalStringConverter=h(o.UniversalString),e.AsnNumericStringConverter=h(o.NumericString),e.AsnPrintableStringConverter=h(o.PrintableString),e.AsnTeletexStringConverter=
h(o.TeletexString),e.AsnVideotexStringConverter=h(o.VideotexString),e.AsnIA5StringConverter=h(o.IA5String),e.AsnGraphicStringConverter=h(o.GraphicString),e.AsnVisibleStringConverter=
h(o.VisibleString),e.AsnGeneralStringConverter=h(o.GeneralString),e.AsnCharacterStringConverter=h(o.CharacterString),e.AsnUTCTimeConverter={fromASN:w=>w.toDate(),
toASN:w=>new o.UTCTime({valueDate:w})},e.AsnGeneralizedTimeConverter={fromASN:w=>w.toDate(),toASN:w=>new o.GeneralizedTime({valueDate:w})},e.AsnNullConverter={fromASN:()=>null,
toASN:()=>new o.Null};function S(w){switch(w){case f.AsnPropTypes.Any:return e.AsnAnyConverter;case f.AsnPropTypes.BitString:return e.AsnBitStringConverter;case f.
AsnPropTypes.BmpString:return e.AsnBmpStringConverter;case f.AsnPropTypes.Boolean:return e.AsnBooleanConverter;case f.AsnPropTypes.CharacterString:return e.AsnCharacterStringConverter;case f.
AsnPropTypes.Enumerated:return e.AsnEnumeratedConverter;case f.AsnPropTypes.GeneralString:return e.AsnGeneralStringConverter;case f.AsnPropTypes.GeneralizedTime:
return e.AsnGeneralizedTimeConverter;case f.AsnPropTypes.GraphicString:return e.AsnGraphicStringConverter;case f.AsnPropTypes.IA5String:return e.AsnIA5StringConverter;case f.
AsnPropTypes.Integer:return e.AsnIntegerConverter;case f.AsnPropTypes.Null:return e.AsnNullConverter;case f.AsnPropTypes.NumericString:return e.AsnNumericStringConverter;case f.
AsnPropTypes.ObjectIdentifier:return e.AsnObjectIdentifierConverter;case f.AsnPropTypes.RelativeObjectIdentifier:return e.AsnRelativeObjectIdentifierConverter;case f.
AsnPropTypes.OctetString:return e.AsnOctetStringConverter;case f.AsnPropTypes.PrintableString:return e.AsnPrintableStringConverter;case f.AsnPropTypes.TeletexString:
return e.AsnTeletexStringConverter;case f.AsnPropTypes.UTCTime:return e.AsnUTCTimeConverter;case f.AsnPropTypes.UniversalString:return e.AsnUniversalStringConverter;case f.
AsnPropTypes.Utf8String:return e.AsnUtf8StringConverter;case f.AsnPropTypes.VideotexString:return e.AsnVideotexStringConverter;case f.AsnPropTypes.VisibleString:
return e.AsnVisibleStringConverter;default:return null}}}),38831:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.AsnProp=e.AsnSequenceType=e.
AsnSetType=e.AsnChoiceType=e.AsnType=void 0;const o=u(22281).__importStar(u(9004)),d=u(54635),f=u(2816),l=N=>L=>{let R;f.schemaStorage.has(L)?R=f.schemaStorage.
get(L):(R=f.schemaStorage.createDefault(L),f.schemaStorage.set(L,R)),Object.assign(R,N)};e.AsnType=l;const h=()=>(0,e.AsnType)({type:d.AsnTypeTypes.Choice});e.AsnChoiceType=
h;const S=N=>(0,e.AsnType)({type:d.AsnTypeTypes.Set,...N});e.AsnSetType=S;const w=N=>(0,e.AsnType)({type:d.AsnTypeTypes.Sequence,...N});e.AsnSequenceType=w;const j=N=>(L,R)=>{
let g;f.schemaStorage.has(L.constructor)?g=f.schemaStorage.get(L.constructor):(g=f.schemaStorage.createDefault(L.constructor),f.schemaStorage.set(L.constructor,
g));const P=Object.assign({},N);if(typeof P.type=="number"&&!P.converter){const E=o.defaultConverter(N.type);if(!E)throw new Error("Cannot get default converter\
 for property '".concat(R,"' of ").concat(L.constructor.name));P.converter=E}P.raw=N.raw,g.items[R]=P};e.AsnProp=j}),54635:(function($,e){Object.defineProperty(
e,"__esModule",{value:!0}),e.AsnPropTypes=e.AsnTypeTypes=void 0;var u;(function(o){o[o.Sequence=0]="Sequence",o[o.Set=1]="Set",o[o.Choice=2]="Choice"})(u||(e.AsnTypeTypes=
u={}));var c;(function(o){o[o.Any=1]="Any",o[o.Boolean=2]="Boolean",o[o.OctetString=3]="OctetString",o[o.BitString=4]="BitString",o[o.Integer=5]="Integer",o[o.Enumerated=
6]="Enumerated",o[o.ObjectIdentifier=7]="ObjectIdentifier",o[o.Utf8String=8]="Utf8String",o[o.BmpString=9]="BmpString",o[o.UniversalString=10]="UniversalString",
o[o.NumericString=11]="NumericString",o[o.PrintableString=12]="PrintableString",o[o.TeletexString=13]="TeletexString",o[o.VideotexString=14]="VideotexString",o[o.
IA5String=15]="IA5String",o[o.GraphicString=16]="GraphicString",o[o.VisibleString=17]="VisibleString",o[o.GeneralString=18]="GeneralString",o[o.CharacterString=
19]="CharacterString",o[o.UTCTime=20]="UTCTime",o[o.GeneralizedTime=21]="GeneralizedTime",o[o.DATE=22]="DATE",o[o.TimeOfDay=23]="TimeOfDay",o[o.DateTime=24]="Da\
teTime",o[o.Duration=25]="Duration",o[o.TIME=26]="TIME",o[o.Null=27]="Null",o[o.RelativeObjectIdentifier=28]="RelativeObjectIdentifier"})(c||(e.AsnPropTypes=c={}))}),
18865:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),u(22281).__exportStar(u(88793),e)}),88793:(function($,e){Object.defineProperty(e,"__esMo\
dule",{value:!0}),e.AsnSchemaValidationError=void 0;class u extends Error{schemas=[]}e.AsnSchemaValidationError=u}),66109:(function($,e){Object.defineProperty(e,
"__esModule",{value:!0}),e.isConvertible=u,e.isTypeOfArray=c,e.isArrayEqual=o;function u(d){return typeof d=="function"&&d.prototype?d.prototype.toASN&&d.prototype.
fromASN?!0:u(d.prototype):!!(d&&typeof d=="object"&&"toASN"in d&&"fromASN"in d)}function c(d){if(d){const f=Object.getPrototypeOf(d);return f?.prototype?.constructor===
Array?!0:c(f)}return!1}function o(d,f){if(!(d&&f)||d.byteLength!==f.byteLength)return!1;const l=new Uint8Array(d),h=new Uint8Array(f);for(let S=0;S<d.byteLength;S++)
if(l[S]!==h[S])return!1;return!0}}),47261:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.AsnSerializer=e.AsnParser=e.AsnPropTypes=e.AsnTypeTypes=
e.AsnSetType=e.AsnSequenceType=e.AsnChoiceType=e.AsnType=e.AsnProp=void 0;const c=u(22281);c.__exportStar(u(9004),e),c.__exportStar(u(21243),e);var o=u(38831);Object.
defineProperty(e,"AsnProp",{enumerable:!0,get:function(){return o.AsnProp}}),Object.defineProperty(e,"AsnType",{enumerable:!0,get:function(){return o.AsnType}}),
Object.defineProperty(e,"AsnChoiceType",{enumerable:!0,get:function(){return o.AsnChoiceType}}),Object.defineProperty(e,"AsnSequenceType",{enumerable:!0,get:function(){
return o.AsnSequenceType}}),Object.defineProperty(e,"AsnSetType",{enumerable:!0,get:function(){return o.AsnSetType}});var d=u(54635);Object.defineProperty(e,"As\
nTypeTypes",{enumerable:!0,get:function(){return d.AsnTypeTypes}}),Object.defineProperty(e,"AsnPropTypes",{enumerable:!0,get:function(){return d.AsnPropTypes}});
var f=u(97714);Object.defineProperty(e,"AsnParser",{enumerable:!0,get:function(){return f.AsnParser}});var l=u(49453);Object.defineProperty(e,"AsnSerializer",{enumerable:!0,
get:function(){return l.AsnSerializer}}),c.__exportStar(u(18865),e),c.__exportStar(u(10341),e),c.__exportStar(u(59334),e)}),10341:(function($,e){Object.defineProperty(
e,"__esModule",{value:!0}),e.AsnArray=void 0;class u extends Array{constructor(o=[]){if(typeof o=="number")super(o);else{super();for(const d of o)this.push(d)}}}
e.AsnArray=u}),97714:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.AsnParser=void 0;const c=u(22281),o=c.__importStar(u(54549)),d=u(64724),
f=u(54635),l=c.__importStar(u(9004)),h=u(18865),S=u(66109),w=u(2816);class j{static parse(L,R,g){const P=o.fromBER((0,d.toArrayBuffer)(L),g?.berOptions);if(P.result.
error)throw new Error(P.result.error);return this.fromASN(P.result,R,g)}static fromASN(L,R,g){try{if((0,S.isConvertible)(R))return new R().fromASN(L);const P=w.
schemaStorage.get(R);w.schemaStorage.cache(R);let E=P.schema;const D=this.handleChoiceTypes(L,P,R,E,g);if(D?.result)return D.result;D?.targetSchema&&(E=D.targetSchema);
const V=this.handleSequenceTypes(L,P,R,E),ae=new R;return(0,S.isTypeOfArray)(R)?this.handleArrayTypes(L,P,R,g):(this.processSchemaItems(P,V,ae,g),ae)}catch(P){throw P instanceof
h.AsnSchemaValidationError&&P.schemas.push(R.name),P}}static handleChoiceTypes(L,R,g,P,E){if(L.constructor===o.Constructed&&R.type===f.AsnTypeTypes.Choice&&L.idBlock.
tagClass===3)for(const D in R.items){const V=R.items[D];if(V.context===L.idBlock.tagNumber&&V.implicit&&typeof V.type=="function"&&w.schemaStorage.has(V.type)){
const ae=w.schemaStorage.get(V.type);if(ae&&ae.type===f.AsnTypeTypes.Sequence){const G=new o.Sequence;if("value"in L.valueBlock&&Array.isArray(L.valueBlock.value)&&
"value"in G.valueBlock){G.valueBlock.value=L.valueBlock.value;const Y=this.fromASN(G,V.type,E),U=new g;return U[D]=Y,{result:U}}}}}else if(L.constructor===o.Constructed&&
R.type!==f.AsnTypeTypes.Choice){const D=new o.Constructed({idBlock:{tagClass:3,tagNumber:L.idBlock.tagNumber},value:R.schema.valueBlock.value});for(const V in R.
items)delete L[V];return{targetSchema:D}}return null}static handleSequenceTypes(L,R,g,P){if(R.type===f.AsnTypeTypes.Sequence){const E=o.compareSchema({},L,P);if(!E.
verified)throw new h.AsnSchemaValidationError("Data does not match to ".concat(g.name," ASN1 schema.").concat(E.result.error?" ".concat(E.result.error):""));return E}else{
const E=o.compareSchema({},L,P);if(!E.verified)throw new h.AsnSchemaValidationError("Data does not match to ".concat(g.name," ASN1 schema.").concat(E.result.error?
" ".concat(E.result.error):""));return E}}static processRepeatedField(L,R,g){let P=L.slice(R);if(P.length===1&&P[0].constructor.name==="Sequence"){const E=P[0];
E.valueBlock&&E.valueBlock.value&&Array.isArray(E.valueBlock.value)&&(P=E.valueBlock.value)}if(typeof g.type=="number"){const E=l.defaultConverter(g.type);if(!E)
throw new Error("No converter for ASN.1 type ".concat(g.type));return P.filter(D=>D&&D.valueBlock).map(D=>{try{return E.fromASN(D)}catch{return}}).filter(D=>D!==
void 0)}else return P.filter(E=>E&&E.valueBlock).map(E=>{try{return this.fromASN(E,g.type)}catch{return}}).filter(E=>E!==void 0)}static processPrimitiveField(L,R){
const g=l.defaultConverter(R.type);if(!g)throw new Error("No converter for ASN.1 type ".concat(R.type));return g.fromASN(L)}static isOptionalChoiceField(L){return L.
optional&&typeof L.type=="function"&&w.schemaStorage.has(L.type)&&w.schemaStorage.get(L.type).type===f.AsnTypeTypes.Choice}static processOptionalChoiceField(L,R){
try{return{processed:!0,value:this.fromASN(L,R.type)}}catch(g){if(g instanceof h.AsnSchemaValidationError&&/Wrong values for Choice type/.test(g.message))return{
processed:!1};throw g}}static handleArrayTypes(L,R,g,P){if(!("value"in L.valueBlock&&Array.isArray(L.valueBlock.value)))throw new Error("Cannot get items from t\
he ASN.1 parsed value. ASN.1 object is not constructed.");const E=R.itemType;if(typeof E=="number"){const D=l.defaultConverter(E);if(!D)throw new Error("Cannot \
get default converter for array item of ".concat(g.name," ASN1 schema"));return g.from(L.valueBlock.value,V=>D.fromASN(V))}else return g.from(L.valueBlock.value,
D=>this.fromASN(D,E,P))}static processSchemaItems(L,R,g,P){for(const E in L.items){const D=R.result[E];if(!D)continue;const V=L.items[E],ae=V.type;let G;typeof ae==
"number"||(0,S.isConvertible)(ae)?G=this.processPrimitiveSchemaItem(D,V,ae,P):G=this.processComplexSchemaItem(D,V,ae,P),G&&typeof G=="object"&&"value"in G&&"raw"in
G?(g[E]=G.value,g["".concat(E,"Raw")]=G.raw):g[E]=G}}static processPrimitiveSchemaItem(L,R,g,P){const E=R.converter??((0,S.isConvertible)(g)?new g:null);if(!E)throw new Error(
"Converter is empty");return R.repeated?this.processRepeatedPrimitiveItem(L,R,E,P):this.processSinglePrimitiveItem(L,R,g,E,P)}static processRepeatedPrimitiveItem(L,R,g,P){
if(R.implicit){const E=R.repeated==="sequence"?o.Sequence:o.Set,D=new E;D.valueBlock=L.valueBlock;const V=o.fromBER(D.toBER(!1),P?.berOptions);if(V.offset===-1)
throw new Error("Cannot parse the child item. ".concat(V.result.error));if(!("value"in V.result.valueBlock&&Array.isArray(V.result.valueBlock.value)))throw new Error(
"Cannot get items from the ASN.1 parsed value. ASN.1 object is not constructed.");const ae=V.result.valueBlock.value;return Array.from(ae,G=>g.fromASN(G))}else return Array.
from(L,E=>g.fromASN(E))}static processSinglePrimitiveItem(L,R,g,P,E){let D=L;if(R.implicit){let V;if((0,S.isConvertible)(g))V=new g().toSchema("");else{const ae=f.
AsnPropTypes[g],G=o[ae];if(!G)throw new Error("Cannot get '".concat(ae,"' class from asn1js module"));V=new G}V.valueBlock=D.valueBlock,D=o.fromBER(V.toBER(!1),
E?.berOptions).result}return P.fromASN(D)}static processComplexSchemaItem(L,R,g,P){if(R.repeated){if(!Array.isArray(L))throw new Error("Cannot get list of items\
 from the ASN.1 parsed value. ASN.1 value should be iterable.");return Array.from(L,E=>this.fromASN(E,g,P))}else{const E=this.handleImplicitTagging(L,R,g);if(this.
isOptionalChoiceField(R))try{return this.fromASN(E,g,P)}catch(D){if(D instanceof h.AsnSchemaValidationError&&/Wrong values for Choice type/.test(D.message))return;
throw D}else{const D=this.fromASN(E,g,P);return R.raw?{value:D,raw:L.valueBeforeDecodeView}:D}}}static handleImplicitTagging(L,R,g){if(R.implicit&&typeof R.context==
"number"){const P=w.schemaStorage.get(g);if(P.type===f.AsnTypeTypes.Sequence){const E=new o.Sequence;if("value"in L.valueBlock&&Array.isArray(L.valueBlock.value)&&
"value"in E.valueBlock)return E.valueBlock.value=L.valueBlock.value,E}else if(P.type===f.AsnTypeTypes.Set){const E=new o.Set;if("value"in L.valueBlock&&Array.isArray(
L.valueBlock.value)&&"value"in E.valueBlock)return E.valueBlock.value=L.valueBlock.value,E}}return L}}e.AsnParser=j}),45578:(function($,e,u){Object.defineProperty(
e,"__esModule",{value:!0}),e.AsnSchemaStorage=void 0;const o=u(22281).__importStar(u(54549)),d=u(54635),f=u(66109);class l{items=new WeakMap;has(S){return this.
items.has(S)}get(S,w=!1){const j=this.items.get(S);if(!j)throw new Error("Cannot get schema for '".concat(S.prototype.constructor.name,"' target"));if(w&&!j.schema)
throw new Error("Schema '".concat(S.prototype.constructor.name,"' doesn't contain ASN.1 schema. Call 'AsnSchemaStorage.cache'."));return j}cache(S){const w=this.
get(S);w.schema||(w.schema=this.create(S,!0))}createDefault(S){const w={type:d.AsnTypeTypes.Sequence,items:{}},j=this.findParentSchema(S);return j&&(Object.assign(
w,j),w.items=Object.assign({},w.items,j.items)),w}create(S,w){const j=this.items.get(S)||this.createDefault(S),N=[];for(const L in j.items){const R=j.items[L],g=w?
L:"";let P;if(typeof R.type=="number"){const D=d.AsnPropTypes[R.type],V=o[D];if(!V)throw new Error("Cannot get ASN1 class by name '".concat(D,"'"));P=new V({name:g})}else
(0,f.isConvertible)(R.type)?P=new R.type().toSchema(g):R.optional?this.get(R.type).type===d.AsnTypeTypes.Choice?P=new o.Any({name:g}):(P=this.create(R.type,!1),
P.name=g):P=new o.Any({name:g});const E=!!R.optional||R.defaultValue!==void 0;if(R.repeated){P.name="";const D=R.repeated==="set"?o.Set:o.Sequence;P=new D({name:"",
value:[new o.Repeated({name:g,value:P})]})}if(R.context!==null&&R.context!==void 0)if(R.implicit)if(typeof R.type=="number"||(0,f.isConvertible)(R.type)){const D=R.
repeated?o.Constructed:o.Primitive;N.push(new D({name:g,optional:E,idBlock:{tagClass:3,tagNumber:R.context}}))}else{this.cache(R.type);const D=!!R.repeated;let V=D?
P:this.get(R.type,!0).schema;V="valueBlock"in V?V.valueBlock.value:V.value,N.push(new o.Constructed({name:D?"":g,optional:E,idBlock:{tagClass:3,tagNumber:R.context},
value:V}))}else N.push(new o.Constructed({optional:E,idBlock:{tagClass:3,tagNumber:R.context},value:[P]}));else P.optional=E,N.push(P)}switch(j.type){case d.AsnTypeTypes.
Sequence:return new o.Sequence({value:N,name:""});case d.AsnTypeTypes.Set:return new o.Set({value:N,name:""});case d.AsnTypeTypes.Choice:return new o.Choice({value:N,
name:""});default:throw new Error("Unsupported ASN1 type in use")}}set(S,w){return this.items.set(S,w),this}findParentSchema(S){const w=Object.getPrototypeOf(S);
return w?this.items.get(w)||this.findParentSchema(w):null}}e.AsnSchemaStorage=l}),49453:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.AsnSerializer=
void 0;const c=u(22281),o=c.__importStar(u(54549)),d=u(64724),f=c.__importStar(u(9004)),l=u(54635),h=u(66109),S=u(2816);class w{static serialize(N){return N instanceof
o.BaseBlock?N.toBER(!1):this.toASN(N).toBER(!1)}static toASN(N){if(N&&typeof N=="object"&&(0,h.isConvertible)(N))return N.toASN();if(!(N&&typeof N=="object"))throw new TypeError(
"Parameter 1 should be type of Object.");const L=N.constructor,R=S.schemaStorage.get(L);S.schemaStorage.cache(L);let g=[];if(R.itemType){if(!Array.isArray(N))throw new TypeError(
"Parameter 1 should be type of Array.");if(typeof R.itemType=="number"){const E=f.defaultConverter(R.itemType);if(!E)throw new Error("Cannot get default convert\
er for array item of ".concat(L.name," ASN1 schema"));g=N.map(D=>E.toASN(D))}else g=N.map(E=>this.toAsnItem({type:R.itemType},"[]",L,E))}else for(const E in R.items){
const D=R.items[E],V=N[E];if(V===void 0||D.defaultValue===V||typeof D.defaultValue=="object"&&typeof V=="object"&&(0,h.isArrayEqual)(this.serialize(D.defaultValue),
this.serialize(V)))continue;const ae=w.toAsnItem(D,E,L,V);if(typeof D.context=="number")if(D.implicit)if(!D.repeated&&(typeof D.type=="number"||(0,h.isConvertible)(
D.type))){const G={};G.valueHex=ae instanceof o.Null?(0,d.toArrayBuffer)(ae.valueBeforeDecodeView):ae.valueBlock.toBER(),g.push(new o.Primitive({optional:D.optional,
idBlock:{tagClass:3,tagNumber:D.context},...G}))}else g.push(new o.Constructed({optional:D.optional,idBlock:{tagClass:3,tagNumber:D.context},value:ae.valueBlock.
value}));else g.push(new o.Constructed({optional:D.optional,idBlock:{tagClass:3,tagNumber:D.context},value:[ae]}));else D.repeated?g=g.concat(ae):g.push(ae)}let P;
switch(R.type){case l.AsnTypeTypes.Sequence:P=new o.Sequence({value:g});break;case l.AsnTypeTypes.Set:P=new o.Set({value:g});break;case l.AsnTypeTypes.Choice:if(!g[0])
throw new Error("Schema '".concat(L.name,"' has wrong data. Choice cannot be empty."));P=g[0];break}return P}static toAsnItem(N,L,R,g){let P;if(typeof N.type=="\
number"){const E=N.converter;if(!E)throw new Error("Property '".concat(L,"' doesn't have converter for type ").concat(l.AsnPropTypes[N.type]," in schema '").concat(
R.name,"'"));if(N.repeated){if(!Array.isArray(g))throw new TypeError("Parameter 'objProp' should be type of Array.");const D=Array.from(g,ae=>E.toASN(ae)),V=N.repeated===
"sequence"?o.Sequence:o.Set;P=new V({value:D})}else P=E.toASN(g)}else if(N.repeated){if(!Array.isArray(g))throw new TypeError("Parameter 'objProp' should be typ\
e of Array.");const E=Array.from(g,V=>this.toASN(V)),D=N.repeated==="sequence"?o.Sequence:o.Set;P=new D({value:E})}else P=this.toASN(g);return P}}e.AsnSerializer=
w}),2816:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.schemaStorage=void 0;const c=u(45578);e.schemaStorage=new c.AsnSchemaStorage}),36958:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.BitString=void 0;const o=u(22281).__importStar(u(54549)),d=u(64724);class f{unusedBits=0;value=new ArrayBuffer(
0);constructor(h,S=0){if(h)if(typeof h=="number")this.fromNumber(h);else if((0,d.isBufferSource)(h))this.unusedBits=S,this.value=(0,d.toArrayBuffer)(h);else throw TypeError(
"Unsupported type of 'params' argument for BitString")}fromASN(h){if(!(h instanceof o.BitString))throw new TypeError("Argument 'asn' is not instance of ASN.1 Bi\
tString");return this.unusedBits=h.valueBlock.unusedBits,this.value=(0,d.toArrayBuffer)(h.valueBlock.valueHex),this}toASN(){return new o.BitString({unusedBits:this.
unusedBits,valueHex:this.value})}toSchema(h){return new o.BitString({name:h})}toNumber(){let h="";const S=new Uint8Array(this.value);for(const w of S)h+=w.toString(
2).padStart(8,"0");return h=h.split("").reverse().join(""),this.unusedBits&&(h=h.slice(this.unusedBits).padStart(this.unusedBits,"0")),parseInt(h,2)}fromNumber(h){
let S=h.toString(2);const w=S.length+7>>3;this.unusedBits=(w<<3)-S.length;const j=new Uint8Array(w);S=S.padStart(w<<3,"0").split("").reverse().join("");let N=0;
for(;N<w;)j[N]=parseInt(S.slice(N<<3,(N<<3)+8),2),N++;this.value=j.buffer}}e.BitString=f}),21243:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});
const c=u(22281);c.__exportStar(u(36958),e),c.__exportStar(u(11174),e)}),11174:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.OctetString=void 0;
const o=u(22281).__importStar(u(54549)),d=u(64724);class f{buffer;get byteLength(){return this.buffer.byteLength}get byteOffset(){return 0}constructor(h){typeof h==
"number"?this.buffer=new ArrayBuffer(h):(0,d.isBufferSource)(h)?this.buffer=(0,d.toArrayBuffer)(h):Array.isArray(h)?this.buffer=new Uint8Array(h).buffer:this.buffer=
new ArrayBuffer(0)}fromASN(h){if(!(h instanceof o.OctetString))throw new TypeError("Argument 'asn' is not instance of ASN.1 OctetString");return this.buffer=(0,d.
toArrayBuffer)(h.valueBlock.valueHex),this}toASN(){return new o.OctetString({valueHex:this.buffer})}toSchema(h){return new o.OctetString({name:h})}}e.OctetString=
f}),22281:(function($){var e,u,c,o,d,f,l,h,S,w,j,N,L,R,g,P,E,D,V,ae,G,Y,U,H,oe,K,J,Z,Q,se,re,de;(function(m){var he=typeof global=="object"?global:typeof self==
"object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define("tslib",["exports"],function(ne){m(ce(he,ce(ne)))}):typeof $.exports=="\
object"?m(ce(he,ce($.exports))):m(ce(he));function ce(ne,ge){return ne!==he&&(typeof Object.create=="function"?Object.defineProperty(ne,"__esModule",{value:!0}):
ne.__esModule=!0),function(t,r){return ne[t]=ge?ge(t,r):r}}})(function(m){var he=Object.setPrototypeOf||{__proto__:[]}instanceof Array&&function(t,r){t.__proto__=
r}||function(t,r){for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(t[n]=r[n])};e=function(t,r){if(typeof r!="function"&&r!==null)throw new TypeError("\
Class extends value "+String(r)+" is not a constructor or null");he(t,r);function n(){this.constructor=t}t.prototype=r===null?Object.create(r):(n.prototype=r.prototype,
new n)},u=Object.assign||function(t){for(var r,n=1,i=arguments.length;n<i;n++){r=arguments[n];for(var s in r)Object.prototype.hasOwnProperty.call(r,s)&&(t[s]=r[s])}
return t},c=function(t,r){var n={};for(var i in t)Object.prototype.hasOwnProperty.call(t,i)&&r.indexOf(i)<0&&(n[i]=t[i]);if(t!=null&&typeof Object.getOwnPropertySymbols==
"function")for(var s=0,i=Object.getOwnPropertySymbols(t);s<i.length;s++)r.indexOf(i[s])<0&&Object.prototype.propertyIsEnumerable.call(t,i[s])&&(n[i[s]]=t[i[s]]);
return n},o=function(t,r,n,i){var s=arguments.length,a=s<3?r:i===null?i=Object.getOwnPropertyDescriptor(r,n):i,_;if(typeof Reflect=="object"&&typeof Reflect.decorate==
"function")a=Reflect.decorate(t,r,n,i);else for(var C=t.length-1;C>=0;C--)(_=t[C])&&(a=(s<3?_(a):s>3?_(r,n,a):_(r,n))||a);return s>3&&a&&Object.defineProperty(r,
n,a),a},d=function(t,r){return function(n,i){r(n,i,t)}},f=function(t,r,n,i,s,a){function _(ve){if(ve!==void 0&&typeof ve!="function")throw new TypeError("Functi\
on expected");return ve}for(var C=i.kind,W=C==="getter"?"get":C==="setter"?"set":"value",p=!r&&t?i.static?t:t.prototype:null,k=r||(p?Object.getOwnPropertyDescriptor(
p,i.name):{}),F,Ae=!1,T=n.length-1;T>=0;T--){var x={};for(var ee in i)x[ee]=ee==="access"?{}:i[ee];for(var ee in i.access)x.access[ee]=i.access[ee];x.addInitializer=
function(ve){if(Ae)throw new TypeError("Cannot add initializers after decoration has completed");a.push(_(ve||null))};var fe=(0,n[T])(C==="accessor"?{get:k.get,
set:k.set}:k[W],x);if(C==="accessor"){if(fe===void 0)continue;if(fe===null||typeof fe!="object")throw new TypeError("Object expected");(F=_(fe.get))&&(k.get=F),
(F=_(fe.set))&&(k.set=F),(F=_(fe.init))&&s.unshift(F)}else(F=_(fe))&&(C==="field"?s.unshift(F):k[W]=F)}p&&Object.defineProperty(p,i.name,k),Ae=!0},l=function(t,r,n){
for(var i=arguments.length>2,s=0;s<r.length;s++)n=i?r[s].call(t,n):r[s].call(t);return i?n:void 0},h=function(t){return typeof t=="symbol"?t:"".concat(t)},S=function(t,r,n){
return typeof r=="symbol"&&(r=r.description?"[".concat(r.description,"]"):""),Object.defineProperty(t,"name",{configurable:!0,value:n?"".concat(n," ",r):r})},w=
function(t,r){if(typeof Reflect=="object"&&typeof Reflect.metadata=="function")return Reflect.metadata(t,r)},j=function(t,r,n,i){function s(a){return a instanceof
n?a:new n(function(_){_(a)})}return new(n||(n=Promise))(function(a,_){function C(k){try{p(i.next(k))}catch(F){_(F)}}function W(k){try{p(i.throw(k))}catch(F){_(F)}}
function p(k){k.done?a(k.value):s(k.value).then(C,W)}p((i=i.apply(t,r||[])).next())})},N=function(t,r){var n={label:0,sent:function(){if(a[0]&1)throw a[1];return a[1]},
trys:[],ops:[]},i,s,a,_=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);return _.next=C(0),_.throw=C(1),_.return=C(2),typeof Symbol=="fun\
ction"&&(_[Symbol.iterator]=function(){return this}),_;function C(p){return function(k){return W([p,k])}}function W(p){if(i)throw new TypeError("Generator is al\
ready executing.");for(;_&&(_=0,p[0]&&(n=0)),n;)try{if(i=1,s&&(a=p[0]&2?s.return:p[0]?s.throw||((a=s.return)&&a.call(s),0):s.next)&&!(a=a.call(s,p[1])).done)return a;
switch(s=0,a&&(p=[p[0]&2,a.value]),p[0]){case 0:case 1:a=p;break;case 4:return n.label++,{value:p[1],done:!1};case 5:n.label++,s=p[1],p=[0];continue;case 7:p=n.
ops.pop(),n.trys.pop();continue;default:if(a=n.trys,!(a=a.length>0&&a[a.length-1])&&(p[0]===6||p[0]===2)){n=0;continue}if(p[0]===3&&(!a||p[1]>a[0]&&p[1]<a[3])){
n.label=p[1];break}if(p[0]===6&&n.label<a[1]){n.label=a[1],a=p;break}if(a&&n.label<a[2]){n.label=a[2],n.ops.push(p);break}a[2]&&n.ops.pop(),n.trys.pop();continue}
p=r.call(t,n)}catch(k){p=[6,k],s=0}finally{i=a=0}if(p[0]&5)throw p[1];return{value:p[0]?p[1]:void 0,done:!0}}},L=function(t,r){for(var n in t)n!=="default"&&!Object.
prototype.hasOwnProperty.call(r,n)&&Q(r,t,n)},Q=Object.create?(function(t,r,n,i){i===void 0&&(i=n);var s=Object.getOwnPropertyDescriptor(r,n);(!s||("get"in s?!r.
__esModule:s.writable||s.configurable))&&(s={enumerable:!0,get:function(){return r[n]}}),Object.defineProperty(t,i,s)}):(function(t,r,n,i){i===void 0&&(i=n),t[i]=
r[n]}),R=function(t){var r=typeof Symbol=="function"&&Symbol.iterator,n=r&&t[r],i=0;if(n)return n.call(t);if(t&&typeof t.length=="number")return{next:function(){
return t&&i>=t.length&&(t=void 0),{value:t&&t[i++],done:!t}}};throw new TypeError(r?"Object is not iterable.":"Symbol.iterator is not defined.")},g=function(t,r){
var n=typeof Symbol=="function"&&t[Symbol.iterator];if(!n)return t;var i=n.call(t),s,a=[],_;try{for(;(r===void 0||r-- >0)&&!(s=i.next()).done;)a.push(s.value)}catch(C){
_={error:C}}finally{try{s&&!s.done&&(n=i.return)&&n.call(i)}finally{if(_)throw _.error}}return a},P=function(){for(var t=[],r=0;r<arguments.length;r++)t=t.concat(
g(arguments[r]));return t},E=function(){for(var t=0,r=0,n=arguments.length;r<n;r++)t+=arguments[r].length;for(var i=Array(t),s=0,r=0;r<n;r++)for(var a=arguments[r],
_=0,C=a.length;_<C;_++,s++)i[s]=a[_];return i},D=function(t,r,n){if(n||arguments.length===2)for(var i=0,s=r.length,a;i<s;i++)(a||!(i in r))&&(a||(a=Array.prototype.
slice.call(r,0,i)),a[i]=r[i]);return t.concat(a||Array.prototype.slice.call(r))},V=function(t){return this instanceof V?(this.v=t,this):new V(t)},ae=function(t,r,n){
if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var i=n.apply(t,r||[]),s,a=[];return s=Object.create((typeof AsyncIterator==
"function"?AsyncIterator:Object).prototype),C("next"),C("throw"),C("return",_),s[Symbol.asyncIterator]=function(){return this},s;function _(T){return function(x){
return Promise.resolve(x).then(T,F)}}function C(T,x){i[T]&&(s[T]=function(ee){return new Promise(function(fe,ve){a.push([T,ee,fe,ve])>1||W(T,ee)})},x&&(s[T]=x(s[T])))}
function W(T,x){try{p(i[T](x))}catch(ee){Ae(a[0][3],ee)}}function p(T){T.value instanceof V?Promise.resolve(T.value.v).then(k,F):Ae(a[0][2],T)}function k(T){W("\
next",T)}function F(T){W("throw",T)}function Ae(T,x){T(x),a.shift(),a.length&&W(a[0][0],a[0][1])}},G=function(t){var r,n;return r={},i("next"),i("throw",function(s){
throw s}),i("return"),r[Symbol.iterator]=function(){return this},r;function i(s,a){r[s]=t[s]?function(_){return(n=!n)?{value:V(t[s](_)),done:!1}:a?a(_):_}:a}},Y=
function(t){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=t[Symbol.asyncIterator],n;return r?r.call(t):(t=typeof R==
"function"?R(t):t[Symbol.iterator](),n={},i("next"),i("throw"),i("return"),n[Symbol.asyncIterator]=function(){return this},n);function i(a){n[a]=t[a]&&function(_){
return new Promise(function(C,W){_=t[a](_),s(C,W,_.done,_.value)})}}function s(a,_,C,W){Promise.resolve(W).then(function(p){a({value:p,done:C})},_)}},U=function(t,r){
return Object.defineProperty?Object.defineProperty(t,"raw",{value:r}):t.raw=r,t};var ce=Object.create?(function(t,r){Object.defineProperty(t,"default",{enumerable:!0,
value:r})}):function(t,r){t.default=r},ne=function(t){return ne=Object.getOwnPropertyNames||function(r){var n=[];for(var i in r)Object.prototype.hasOwnProperty.
call(r,i)&&(n[n.length]=i);return n},ne(t)};H=function(t){if(t&&t.__esModule)return t;var r={};if(t!=null)for(var n=ne(t),i=0;i<n.length;i++)n[i]!=="default"&&Q(
r,t,n[i]);return ce(r,t),r},oe=function(t){return t&&t.__esModule?t:{default:t}},K=function(t,r,n,i){if(n==="a"&&!i)throw new TypeError("Private accessor was de\
fined without a getter");if(typeof r=="function"?t!==r||!i:!r.has(t))throw new TypeError("Cannot read private member from an object whose class did not declare \
it");return n==="m"?i:n==="a"?i.call(t):i?i.value:r.get(t)},J=function(t,r,n,i,s){if(i==="m")throw new TypeError("Private method is not writable");if(i==="a"&&!s)
throw new TypeError("Private accessor was defined without a setter");if(typeof r=="function"?t!==r||!s:!r.has(t))throw new TypeError("Cannot write private membe\
r to an object whose class did not declare it");return i==="a"?s.call(t,n):s?s.value=n:r.set(t,n),n},Z=function(t,r){if(r===null||typeof r!="object"&&typeof r!=
"function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof t=="function"?r===t:t.has(r)},se=function(t,r,n){if(r!=null){if(typeof r!=
"object"&&typeof r!="function")throw new TypeError("Object expected.");var i,s;if(n){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not def\
ined.");i=r[Symbol.asyncDispose]}if(i===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");i=r[Symbol.dispose],n&&(s=i)}if(typeof i!=
"function")throw new TypeError("Object not disposable.");s&&(i=function(){try{s.call(this)}catch(a){return Promise.reject(a)}}),t.stack.push({value:r,dispose:i,
async:n})}else n&&t.stack.push({async:!0});return r};var ge=typeof SuppressedError=="function"?SuppressedError:function(t,r,n){var i=new Error(n);return i.name=
"SuppressedError",i.error=t,i.suppressed=r,i};re=function(t){function r(a){t.error=t.hasError?new ge(a,t.error,"An error was suppressed during disposal."):a,t.hasError=
!0}var n,i=0;function s(){for(;n=t.stack.pop();)try{if(!n.async&&i===1)return i=0,t.stack.push(n),Promise.resolve().then(s);if(n.dispose){var a=n.dispose.call(n.
value);if(n.async)return i|=2,Promise.resolve(a).then(s,function(_){return r(_),s()})}else i|=1}catch(_){r(_)}if(i===1)return t.hasError?Promise.reject(t.error):
Promise.resolve();if(t.hasError)throw t.error}return s()},de=function(t,r,n,i){if(typeof t=="string"&&/^\.\.?\//.test(t)){if(n)for(var s in n){var a=t.slice(-s.
length);if(a===s||i&&a.toLowerCase()===s.toLowerCase()){var _=n[s];return _===s?t:t.slice(0,-s.length)+_}}return t.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,
function(C,W,p,k,F){return W?r?".jsx":".js":p&&(!k||!F)?C:p+k+"."+F.toLowerCase()+"js"})}return t},m("__extends",e),m("__assign",u),m("__rest",c),m("__decorate",
o),m("__param",d),m("__esDecorate",f),m("__runInitializers",l),m("__propKey",h),m("__setFunctionName",S),m("__metadata",w),m("__awaiter",j),m("__generator",N),m(
"__exportStar",L),m("__createBinding",Q),m("__values",R),m("__read",g),m("__spread",P),m("__spreadArrays",E),m("__spreadArray",D),m("__await",V),m("__asyncGener\
ator",ae),m("__asyncDelegator",G),m("__asyncValues",Y),m("__makeTemplateObject",U),m("__importStar",H),m("__importDefault",oe),m("__classPrivateFieldGet",K),m("\
__classPrivateFieldSet",J),m("__classPrivateFieldIn",Z),m("__addDisposableResource",se),m("__disposeResources",re),m("__rewriteRelativeImportExtension",de)})}),
84503:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.ACClearAttrs=void 0;const c=u(97544),o=u(47261),d=u(33594);class f{acIssuer=new d.GeneralName;acSerial=0;attrs=[];constructor(h={}){
Object.assign(this,h)}}e.ACClearAttrs=f,c.__decorate([(0,o.AsnProp)({type:d.GeneralName})],f.prototype,"acIssuer",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.
Integer})],f.prototype,"acSerial",void 0),c.__decorate([(0,o.AsnProp)({type:d.Attribute,repeated:"sequence"})],f.prototype,"attrs",void 0)}),36239:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.AAControls=void 0;const c=u(97544),o=u(47261),d=u(78221);class f{pathLenConstraint;permittedAttrs;excludedAttrs;permitUnSpecified=!0;constructor(h={}){
Object.assign(this,h)}}e.AAControls=f,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,optional:!0})],f.prototype,"pathLenConstraint",void 0),c.__decorate(
[(0,o.AsnProp)({type:d.AttrSpec,implicit:!0,context:0,optional:!0})],f.prototype,"permittedAttrs",void 0),c.__decorate([(0,o.AsnProp)({type:d.AttrSpec,implicit:!0,
context:1,optional:!0})],f.prototype,"excludedAttrs",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Boolean,defaultValue:!0})],f.prototype,"permitUnSp\
ecified",void 0)}),70848:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.AttCertIssuer=void 0;const c=u(97544),o=u(47261),d=u(33594),f=u(71473);
let l=class{v1Form;v2Form;constructor(S={}){Object.assign(this,S)}};e.AttCertIssuer=l,c.__decorate([(0,o.AsnProp)({type:d.GeneralName,repeated:"sequence"})],l.prototype,
"v1Form",void 0),c.__decorate([(0,o.AsnProp)({type:f.V2Form,context:0,implicit:!0})],l.prototype,"v2Form",void 0),e.AttCertIssuer=l=c.__decorate([(0,o.AsnType)(
{type:o.AsnTypeTypes.Choice})],l)}),169:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.AttCertValidityPeriod=void 0;const c=u(97544),o=u(47261);
class d{notBeforeTime=new Date;notAfterTime=new Date;constructor(l={}){Object.assign(this,l)}}e.AttCertValidityPeriod=d,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.
GeneralizedTime})],d.prototype,"notBeforeTime",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.GeneralizedTime})],d.prototype,"notAfterTime",void 0)}),
78221:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.AttrSpec=void 0;const o=u(97544),d=u(47261);let f=c=class extends d.AsnArray{constructor(h){
super(h),Object.setPrototypeOf(this,c.prototype)}};e.AttrSpec=f,e.AttrSpec=f=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,itemType:d.AsnPropTypes.
ObjectIdentifier})],f)}),24230:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.AttributeCertificate=void 0;const c=u(97544),o=u(47261),d=u(33594),
f=u(58929);class l{acinfo=new f.AttributeCertificateInfo;signatureAlgorithm=new d.AlgorithmIdentifier;signatureValue=new ArrayBuffer(0);constructor(S={}){Object.
assign(this,S)}}e.AttributeCertificate=l,c.__decorate([(0,o.AsnProp)({type:f.AttributeCertificateInfo})],l.prototype,"acinfo",void 0),c.__decorate([(0,o.AsnProp)(
{type:d.AlgorithmIdentifier})],l.prototype,"signatureAlgorithm",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.BitString})],l.prototype,"signatureValu\
e",void 0)}),58929:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.AttributeCertificateInfo=e.AttCertVersion=void 0;const c=u(97544),o=u(47261),
d=u(33594),f=u(54046),l=u(70848),h=u(169);var S;(function(j){j[j.v2=1]="v2"})(S||(e.AttCertVersion=S={}));class w{version=S.v2;holder=new f.Holder;issuer=new l.
AttCertIssuer;signature=new d.AlgorithmIdentifier;serialNumber=new ArrayBuffer(0);attrCertValidityPeriod=new h.AttCertValidityPeriod;attributes=[];issuerUniqueID;extensions;constructor(N={}){
Object.assign(this,N)}}e.AttributeCertificateInfo=w,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer})],w.prototype,"version",void 0),c.__decorate([(0,o.
AsnProp)({type:f.Holder})],w.prototype,"holder",void 0),c.__decorate([(0,o.AsnProp)({type:l.AttCertIssuer})],w.prototype,"issuer",void 0),c.__decorate([(0,o.AsnProp)(
{type:d.AlgorithmIdentifier})],w.prototype,"signature",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,converter:o.AsnIntegerArrayBufferConverter})],
w.prototype,"serialNumber",void 0),c.__decorate([(0,o.AsnProp)({type:h.AttCertValidityPeriod})],w.prototype,"attrCertValidityPeriod",void 0),c.__decorate([(0,o.
AsnProp)({type:d.Attribute,repeated:"sequence"})],w.prototype,"attributes",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.BitString,optional:!0})],w.prototype,
"issuerUniqueID",void 0),c.__decorate([(0,o.AsnProp)({type:d.Extensions,optional:!0})],w.prototype,"extensions",void 0)}),93765:(function($,e,u){Object.defineProperty(
e,"__esModule",{value:!0}),e.ClassList=e.ClassListFlags=void 0;const c=u(47261);var o;(function(f){f[f.unmarked=1]="unmarked",f[f.unclassified=2]="unclassified",
f[f.restricted=4]="restricted",f[f.confidential=8]="confidential",f[f.secret=16]="secret",f[f.topSecret=32]="topSecret"})(o||(e.ClassListFlags=o={}));class d extends c.
BitString{}e.ClassList=d}),92388:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.Clearance=void 0;const c=u(97544),o=u(47261),d=u(93765),f=u(
87361);class l{policyId="";classList=new d.ClassList(d.ClassListFlags.unclassified);securityCategories;constructor(S={}){Object.assign(this,S)}}e.Clearance=l,c.
__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.ObjectIdentifier})],l.prototype,"policyId",void 0),c.__decorate([(0,o.AsnProp)({type:d.ClassList,defaultValue:new d.
ClassList(d.ClassListFlags.unclassified)})],l.prototype,"classList",void 0),c.__decorate([(0,o.AsnProp)({type:f.SecurityCategory,repeated:"set"})],l.prototype,"\
securityCategories",void 0)}),54046:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.Holder=void 0;const c=u(97544),o=u(47261),d=u(33594),f=u(
11642),l=u(71705);class h{baseCertificateID;entityName;objectDigestInfo;constructor(w={}){Object.assign(this,w)}}e.Holder=h,c.__decorate([(0,o.AsnProp)({type:f.
IssuerSerial,implicit:!0,context:0,optional:!0})],h.prototype,"baseCertificateID",void 0),c.__decorate([(0,o.AsnProp)({type:d.GeneralNames,implicit:!0,context:1,
optional:!0})],h.prototype,"entityName",void 0),c.__decorate([(0,o.AsnProp)({type:l.ObjectDigestInfo,implicit:!0,context:2,optional:!0})],h.prototype,"objectDig\
estInfo",void 0)}),60384:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.IetfAttrSyntax=e.IetfAttrSyntaxValueChoices=void 0;const c=u(97544),
o=u(47261),d=u(33594);class f{cotets;oid;string;constructor(S={}){Object.assign(this,S)}}e.IetfAttrSyntaxValueChoices=f,c.__decorate([(0,o.AsnProp)({type:o.OctetString})],
f.prototype,"cotets",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.ObjectIdentifier})],f.prototype,"oid",void 0),c.__decorate([(0,o.AsnProp)({type:o.
AsnPropTypes.Utf8String})],f.prototype,"string",void 0);class l{policyAuthority;values=[];constructor(S={}){Object.assign(this,S)}}e.IetfAttrSyntax=l,c.__decorate(
[(0,o.AsnProp)({type:d.GeneralNames,implicit:!0,context:0,optional:!0})],l.prototype,"policyAuthority",void 0),c.__decorate([(0,o.AsnProp)({type:f,repeated:"seq\
uence"})],l.prototype,"values",void 0)}),4938:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});const c=u(97544);c.__exportStar(u(84503),e),c.__exportStar(
u(36239),e),c.__exportStar(u(70848),e),c.__exportStar(u(169),e),c.__exportStar(u(78221),e),c.__exportStar(u(24230),e),c.__exportStar(u(58929),e),c.__exportStar(
u(93765),e),c.__exportStar(u(92388),e),c.__exportStar(u(54046),e),c.__exportStar(u(60384),e),c.__exportStar(u(11642),e),c.__exportStar(u(71705),e),c.__exportStar(
u(58604),e),c.__exportStar(u(71313),e),c.__exportStar(u(85288),e),c.__exportStar(u(87361),e),c.__exportStar(u(18005),e),c.__exportStar(u(27849),e),c.__exportStar(
u(71473),e)}),11642:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.IssuerSerial=void 0;const c=u(97544),o=u(47261),d=u(33594);class f{issuer=new d.
GeneralNames;serial=new ArrayBuffer(0);issuerUID=new ArrayBuffer(0);constructor(h={}){Object.assign(this,h)}}e.IssuerSerial=f,c.__decorate([(0,o.AsnProp)({type:d.
GeneralNames})],f.prototype,"issuer",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,converter:o.AsnIntegerArrayBufferConverter})],f.prototype,
"serial",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.BitString,optional:!0})],f.prototype,"issuerUID",void 0)}),71705:(function($,e,u){Object.defineProperty(
e,"__esModule",{value:!0}),e.ObjectDigestInfo=e.DigestedObjectType=void 0;const c=u(97544),o=u(47261),d=u(33594);var f;(function(h){h[h.publicKey=0]="publicKey",
h[h.publicKeyCert=1]="publicKeyCert",h[h.otherObjectTypes=2]="otherObjectTypes"})(f||(e.DigestedObjectType=f={}));class l{digestedObjectType=f.publicKey;otherObjectTypeID;digestAlgorithm=new d.
AlgorithmIdentifier;objectDigest=new ArrayBuffer(0);constructor(S={}){Object.assign(this,S)}}e.ObjectDigestInfo=l,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.
Enumerated})],l.prototype,"digestedObjectType",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.ObjectIdentifier,optional:!0})],l.prototype,"otherObject\
TypeID",void 0),c.__decorate([(0,o.AsnProp)({type:d.AlgorithmIdentifier})],l.prototype,"digestAlgorithm",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.
BitString})],l.prototype,"objectDigest",void 0)}),58604:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.id_at_clearance=e.id_at_role=e.id_at=
e.id_aca_encAttrs=e.id_aca_group=e.id_aca_chargingIdentity=e.id_aca_accessIdentity=e.id_aca_authenticationInfo=e.id_aca=e.id_ce_targetInformation=e.id_pe_ac_proxying=
e.id_pe_aaControls=e.id_pe_ac_auditIdentity=void 0;const c=u(33594);e.id_pe_ac_auditIdentity="".concat(c.id_pe,".4"),e.id_pe_aaControls="".concat(c.id_pe,".6"),
e.id_pe_ac_proxying="".concat(c.id_pe,".10"),e.id_ce_targetInformation="".concat(c.id_ce,".55"),e.id_aca="".concat(c.id_pkix,".10"),e.id_aca_authenticationInfo=
"".concat(e.id_aca,".1"),e.id_aca_accessIdentity="".concat(e.id_aca,".2"),e.id_aca_chargingIdentity="".concat(e.id_aca,".3"),e.id_aca_group="".concat(e.id_aca,"\
.4"),e.id_aca_encAttrs="".concat(e.id_aca,".6"),e.id_at="2.5.4",e.id_at_role="".concat(e.id_at,".72"),e.id_at_clearance="2.5.1.5.55"}),71313:(function($,e,u){var c;
Object.defineProperty(e,"__esModule",{value:!0}),e.ProxyInfo=void 0;const o=u(97544),d=u(47261),f=u(27849);let l=c=class extends d.AsnArray{constructor(S){super(
S),Object.setPrototypeOf(this,c.prototype)}};e.ProxyInfo=l,e.ProxyInfo=l=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,itemType:f.Targets})],l)}),
85288:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.RoleSyntax=void 0;const c=u(97544),o=u(47261),d=u(33594);class f{roleAuthority;roleName;constructor(h={}){
Object.assign(this,h)}}e.RoleSyntax=f,c.__decorate([(0,o.AsnProp)({type:d.GeneralNames,implicit:!0,context:0,optional:!0})],f.prototype,"roleAuthority",void 0),
c.__decorate([(0,o.AsnProp)({type:d.GeneralName,implicit:!0,context:1})],f.prototype,"roleName",void 0)}),87361:(function($,e,u){Object.defineProperty(e,"__esMo\
dule",{value:!0}),e.SecurityCategory=void 0;const c=u(97544),o=u(47261);class d{type="";value=new ArrayBuffer(0);constructor(l={}){Object.assign(this,l)}}e.SecurityCategory=
d,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.ObjectIdentifier,implicit:!0,context:0})],d.prototype,"type",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.
Any,implicit:!0,context:1})],d.prototype,"value",void 0)}),18005:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.SvceAuthInfo=void 0;const c=u(
97544),o=u(47261),d=u(33594);class f{service=new d.GeneralName;ident=new d.GeneralName;authInfo;constructor(h={}){Object.assign(this,h)}}e.SvceAuthInfo=f,c.__decorate(
[(0,o.AsnProp)({type:d.GeneralName})],f.prototype,"service",void 0),c.__decorate([(0,o.AsnProp)({type:d.GeneralName})],f.prototype,"ident",void 0),c.__decorate(
[(0,o.AsnProp)({type:o.OctetString,optional:!0})],f.prototype,"authInfo",void 0)}),27849:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),
e.Targets=e.Target=e.TargetCert=void 0;const o=u(97544),d=u(47261),f=u(33594),l=u(11642),h=u(71705);class S{targetCertificate=new l.IssuerSerial;targetName;certDigestInfo;constructor(L={}){
Object.assign(this,L)}}e.TargetCert=S,o.__decorate([(0,d.AsnProp)({type:l.IssuerSerial})],S.prototype,"targetCertificate",void 0),o.__decorate([(0,d.AsnProp)({type:f.
GeneralName,optional:!0})],S.prototype,"targetName",void 0),o.__decorate([(0,d.AsnProp)({type:h.ObjectDigestInfo,optional:!0})],S.prototype,"certDigestInfo",void 0);
let w=class{targetName;targetGroup;targetCert;constructor(L={}){Object.assign(this,L)}};e.Target=w,o.__decorate([(0,d.AsnProp)({type:f.GeneralName,context:0,implicit:!0})],
w.prototype,"targetName",void 0),o.__decorate([(0,d.AsnProp)({type:f.GeneralName,context:1,implicit:!0})],w.prototype,"targetGroup",void 0),o.__decorate([(0,d.AsnProp)(
{type:S,context:2,implicit:!0})],w.prototype,"targetCert",void 0),e.Target=w=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Choice})],w);let j=c=class extends d.
AsnArray{constructor(L){super(L),Object.setPrototypeOf(this,c.prototype)}};e.Targets=j,e.Targets=j=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,itemType:w})],
j)}),71473:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.V2Form=void 0;const c=u(97544),o=u(47261),d=u(33594),f=u(11642),l=u(71705);class h{issuerName;baseCertificateID;objectDigestInfo;constructor(w={}){
Object.assign(this,w)}}e.V2Form=h,c.__decorate([(0,o.AsnProp)({type:d.GeneralNames,optional:!0})],h.prototype,"issuerName",void 0),c.__decorate([(0,o.AsnProp)({
type:f.IssuerSerial,context:0,implicit:!0,optional:!0})],h.prototype,"baseCertificateID",void 0),c.__decorate([(0,o.AsnProp)({type:l.ObjectDigestInfo,context:1,
implicit:!0,optional:!0})],h.prototype,"objectDigestInfo",void 0)}),97544:(function($){var e,u,c,o,d,f,l,h,S,w,j,N,L,R,g,P,E,D,V,ae,G,Y,U,H,oe,K,J,Z,Q,se,re,de;
(function(m){var he=typeof global=="object"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define("tslib",
["exports"],function(ne){m(ce(he,ce(ne)))}):typeof $.exports=="object"?m(ce(he,ce($.exports))):m(ce(he));function ce(ne,ge){return ne!==he&&(typeof Object.create==
"function"?Object.defineProperty(ne,"__esModule",{value:!0}):ne.__esModule=!0),function(t,r){return ne[t]=ge?ge(t,r):r}}})(function(m){var he=Object.setPrototypeOf||
{__proto__:[]}instanceof Array&&function(t,r){t.__proto__=r}||function(t,r){for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(t[n]=r[n])};e=function(t,r){
if(typeof r!="function"&&r!==null)throw new TypeError("Class extends value "+String(r)+" is not a constructor or null");he(t,r);function n(){this.constructor=t}
t.prototype=r===null?Object.create(r):(n.prototype=r.prototype,new n)},u=Object.assign||function(t){for(var r,n=1,i=arguments.length;n<i;n++){r=arguments[n];for(var s in r)
Object.prototype.hasOwnProperty.call(r,s)&&(t[s]=r[s])}return t},c=function(t,r){var n={};for(var i in t)Object.prototype.hasOwnProperty.call(t,i)&&r.indexOf(i)<
0&&(n[i]=t[i]);if(t!=null&&typeof Object.getOwnPropertySymbols=="function")for(var s=0,i=Object.getOwnPropertySymbols(t);s<i.length;s++)r.indexOf(i[s])<0&&Object.
prototype.propertyIsEnumerable.call(t,i[s])&&(n[i[s]]=t[i[s]]);return n},o=function(t,r,n,i){var s=arguments.length,a=s<3?r:i===null?i=Object.getOwnPropertyDescriptor(
r,n):i,_;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")a=Reflect.decorate(t,r,n,i);else for(var C=t.length-1;C>=0;C--)(_=t[C])&&(a=(s<3?_(a):
s>3?_(r,n,a):_(r,n))||a);return s>3&&a&&Object.defineProperty(r,n,a),a},d=function(t,r){return function(n,i){r(n,i,t)}},f=function(t,r,n,i,s,a){function _(ve){if(ve!==
void 0&&typeof ve!="function")throw new TypeError("Function expected");return ve}for(var C=i.kind,W=C==="getter"?"get":C==="setter"?"set":"value",p=!r&&t?i.static?
t:t.prototype:null,k=r||(p?Object.getOwnPropertyDescriptor(p,i.name):{}),F,Ae=!1,T=n.length-1;T>=0;T--){var x={};for(var ee in i)x[ee]=ee==="access"?{}:i[ee];for(var ee in i.
access)x.access[ee]=i.access[ee];x.addInitializer=function(ve){if(Ae)throw new TypeError("Cannot add initializers after decoration has completed");a.push(_(ve||
null))};var fe=(0,n[T])(C==="accessor"?{get:k.get,set:k.set}:k[W],x);if(C==="accessor"){if(fe===void 0)continue;if(fe===null||typeof fe!="object")throw new TypeError(
"Object expected");(F=_(fe.get))&&(k.get=F),(F=_(fe.set))&&(k.set=F),(F=_(fe.init))&&s.unshift(F)}else(F=_(fe))&&(C==="field"?s.unshift(F):k[W]=F)}p&&Object.defineProperty(
p,i.name,k),Ae=!0},l=function(t,r,n){for(var i=arguments.length>2,s=0;s<r.length;s++)n=i?r[s].call(t,n):r[s].call(t);return i?n:void 0},h=function(t){return typeof t==
"symbol"?t:"".concat(t)},S=function(t,r,n){return typeof r=="symbol"&&(r=r.description?"[".concat(r.description,"]"):""),Object.defineProperty(t,"name",{configurable:!0,
value:n?"".concat(n," ",r):r})},w=function(t,r){if(typeof Reflect=="object"&&typeof Reflect.metadata=="function")return Reflect.metadata(t,r)},j=function(t,r,n,i){
function s(a){return a instanceof n?a:new n(function(_){_(a)})}return new(n||(n=Promise))(function(a,_){function C(k){try{p(i.next(k))}catch(F){_(F)}}function W(k){
try{p(i.throw(k))}catch(F){_(F)}}function p(k){k.done?a(k.value):s(k.value).then(C,W)}p((i=i.apply(t,r||[])).next())})},N=function(t,r){var n={label:0,sent:function(){
if(a[0]&1)throw a[1];return a[1]},trys:[],ops:[]},i,s,a,_=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);return _.next=C(0),_.throw=C(1),
_.return=C(2),typeof Symbol=="function"&&(_[Symbol.iterator]=function(){return this}),_;function C(p){return function(k){return W([p,k])}}function W(p){if(i)throw new TypeError(
"Generator is already executing.");for(;_&&(_=0,p[0]&&(n=0)),n;)try{if(i=1,s&&(a=p[0]&2?s.return:p[0]?s.throw||((a=s.return)&&a.call(s),0):s.next)&&!(a=a.call(s,
p[1])).done)return a;switch(s=0,a&&(p=[p[0]&2,a.value]),p[0]){case 0:case 1:a=p;break;case 4:return n.label++,{value:p[1],done:!1};case 5:n.label++,s=p[1],p=[0];
continue;case 7:p=n.ops.pop(),n.trys.pop();continue;default:if(a=n.trys,!(a=a.length>0&&a[a.length-1])&&(p[0]===6||p[0]===2)){n=0;continue}if(p[0]===3&&(!a||p[1]>
a[0]&&p[1]<a[3])){n.label=p[1];break}if(p[0]===6&&n.label<a[1]){n.label=a[1],a=p;break}if(a&&n.label<a[2]){n.label=a[2],n.ops.push(p);break}a[2]&&n.ops.pop(),n.
trys.pop();continue}p=r.call(t,n)}catch(k){p=[6,k],s=0}finally{i=a=0}if(p[0]&5)throw p[1];return{value:p[0]?p[1]:void 0,done:!0}}},L=function(t,r){for(var n in t)
n!=="default"&&!Object.prototype.hasOwnProperty.call(r,n)&&Q(r,t,n)},Q=Object.create?(function(t,r,n,i){i===void 0&&(i=n);var s=Object.getOwnPropertyDescriptor(
r,n);(!s||("get"in s?!r.__esModule:s.writable||s.configurable))&&(s={enumerable:!0,get:function(){return r[n]}}),Object.defineProperty(t,i,s)}):(function(t,r,n,i){
i===void 0&&(i=n),t[i]=r[n]}),R=function(t){var r=typeof Symbol=="function"&&Symbol.iterator,n=r&&t[r],i=0;if(n)return n.call(t);if(t&&typeof t.length=="number")
return{next:function(){return t&&i>=t.length&&(t=void 0),{value:t&&t[i++],done:!t}}};throw new TypeError(r?"Object is not iterable.":"Symbol.iterator is not def\
ined.")},g=function(t,r){var n=typeof Symbol=="function"&&t[Symbol.iterator];if(!n)return t;var i=n.call(t),s,a=[],_;try{for(;(r===void 0||r-- >0)&&!(s=i.next()).
done;)a.push(s.value)}catch(C){_={error:C}}finally{try{s&&!s.done&&(n=i.return)&&n.call(i)}finally{if(_)throw _.error}}return a},P=function(){for(var t=[],r=0;r<
arguments.length;r++)t=t.concat(g(arguments[r]));return t},E=function(){for(var t=0,r=0,n=arguments.length;r<n;r++)t+=arguments[r].length;for(var i=Array(t),s=0,
r=0;r<n;r++)for(var a=arguments[r],_=0,C=a.length;_<C;_++,s++)i[s]=a[_];return i},D=function(t,r,n){if(n||arguments.length===2)for(var i=0,s=r.length,a;i<s;i++)
(a||!(i in r))&&(a||(a=Array.prototype.slice.call(r,0,i)),a[i]=r[i]);return t.concat(a||Array.prototype.slice.call(r))},V=function(t){return this instanceof V?(this.
v=t,this):new V(t)},ae=function(t,r,n){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var i=n.apply(t,r||[]),s,a=[];return s=
Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),C("next"),C("throw"),C("return",_),s[Symbol.asyncIterator]=function(){return this},
s;function _(T){return function(x){return Promise.resolve(x).then(T,F)}}function C(T,x){i[T]&&(s[T]=function(ee){return new Promise(function(fe,ve){a.push([T,ee,
fe,ve])>1||W(T,ee)})},x&&(s[T]=x(s[T])))}function W(T,x){try{p(i[T](x))}catch(ee){Ae(a[0][3],ee)}}function p(T){T.value instanceof V?Promise.resolve(T.value.v).
then(k,F):Ae(a[0][2],T)}function k(T){W("next",T)}function F(T){W("throw",T)}function Ae(T,x){T(x),a.shift(),a.length&&W(a[0][0],a[0][1])}},G=function(t){var r,
n;return r={},i("next"),i("throw",function(s){throw s}),i("return"),r[Symbol.iterator]=function(){return this},r;function i(s,a){r[s]=t[s]?function(_){return(n=
!n)?{value:V(t[s](_)),done:!1}:a?a(_):_}:a}},Y=function(t){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=t[Symbol.asyncIterator],
n;return r?r.call(t):(t=typeof R=="function"?R(t):t[Symbol.iterator](),n={},i("next"),i("throw"),i("return"),n[Symbol.asyncIterator]=function(){return this},n);
function i(a){n[a]=t[a]&&function(_){return new Promise(function(C,W){_=t[a](_),s(C,W,_.done,_.value)})}}function s(a,_,C,W){Promise.resolve(W).then(function(p){
a({value:p,done:C})},_)}},U=function(t,r){return Object.defineProperty?Object.defineProperty(t,"raw",{value:r}):t.raw=r,t};var ce=Object.create?(function(t,r){Object.
defineProperty(t,"default",{enumerable:!0,value:r})}):function(t,r){t.default=r},ne=function(t){return ne=Object.getOwnPropertyNames||function(r){var n=[];for(var i in r)
Object.prototype.hasOwnProperty.call(r,i)&&(n[n.length]=i);return n},ne(t)};H=function(t){if(t&&t.__esModule)return t;var r={};if(t!=null)for(var n=ne(t),i=0;i<
n.length;i++)n[i]!=="default"&&Q(r,t,n[i]);return ce(r,t),r},oe=function(t){return t&&t.__esModule?t:{default:t}},K=function(t,r,n,i){if(n==="a"&&!i)throw new TypeError(
"Private accessor was defined without a getter");if(typeof r=="function"?t!==r||!i:!r.has(t))throw new TypeError("Cannot read private member from an object whos\
e class did not declare it");return n==="m"?i:n==="a"?i.call(t):i?i.value:r.get(t)},J=function(t,r,n,i,s){if(i==="m")throw new TypeError("Private method is not \
writable");if(i==="a"&&!s)throw new TypeError("Private accessor was defined without a setter");if(typeof r=="function"?t!==r||!s:!r.has(t))throw new TypeError("\
Cannot write private member to an object whose class did not declare it");return i==="a"?s.call(t,n):s?s.value=n:r.set(t,n),n},Z=function(t,r){if(r===null||typeof r!=
"object"&&typeof r!="function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof t=="function"?r===t:t.has(r)},se=function(t,r,n){if(r!=
null){if(typeof r!="object"&&typeof r!="function")throw new TypeError("Object expected.");var i,s;if(n){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyn\
cDispose is not defined.");i=r[Symbol.asyncDispose]}if(i===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");i=r[Symbol.dispose],
n&&(s=i)}if(typeof i!="function")throw new TypeError("Object not disposable.");s&&(i=function(){try{s.call(this)}catch(a){return Promise.reject(a)}}),t.stack.push(
{value:r,dispose:i,async:n})}else n&&t.stack.push({async:!0});return r};var ge=typeof SuppressedError=="function"?SuppressedError:function(t,r,n){var i=new Error(
n);return i.name="SuppressedError",i.error=t,i.suppressed=r,i};re=function(t){function r(a){t.error=t.hasError?new ge(a,t.error,"An error was suppressed during \
disposal."):a,t.hasError=!0}var n,i=0;function s(){for(;n=t.stack.pop();)try{if(!n.async&&i===1)return i=0,t.stack.push(n),Promise.resolve().then(s);if(n.dispose){
var a=n.dispose.call(n.value);if(n.async)return i|=2,Promise.resolve(a).then(s,function(_){return r(_),s()})}else i|=1}catch(_){r(_)}if(i===1)return t.hasError?
Promise.reject(t.error):Promise.resolve();if(t.hasError)throw t.error}return s()},de=function(t,r,n,i){if(typeof t=="string"&&/^\.\.?\//.test(t)){if(n)for(var s in n){
var a=t.slice(-s.length);if(a===s||i&&a.toLowerCase()===s.toLowerCase()){var _=n[s];return _===s?t:t.slice(0,-s.length)+_}}return t.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,
function(C,W,p,k,F){return W?r?".jsx":".js":p&&(!k||!F)?C:p+k+"."+F.toLowerCase()+"js"})}return t},m("__extends",e),m("__assign",u),m("__rest",c),m("__decorate",
o),m("__param",d),m("__esDecorate",f),m("__runInitializers",l),m("__propKey",h),m("__setFunctionName",S),m("__metadata",w),m("__awaiter",j),m("__generator",N),m(
"__exportStar",L),m("__createBinding",Q),m("__values",R),m("__read",g),m("__spread",P),m("__spreadArrays",E),m("__spreadArray",D),m("__await",V),m("__asyncGener\
ator",ae),m("__asyncDelegator",G),m("__asyncValues",Y),m("__makeTemplateObject",U),m("__importStar",H),m("__importDefault",oe),m("__classPrivateFieldGet",K),m("\
__classPrivateFieldSet",J),m("__classPrivateFieldIn",Z),m("__addDisposableResource",se),m("__disposeResources",re),m("__rewriteRelativeImportExtension",de)})}),
74201:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.AlgorithmIdentifier=void 0;const c=u(1912),o=u(47261),d=u(47864);class f{algorithm="";parameters;constructor(h={}){
Object.assign(this,h)}isEqual(h){return h instanceof f&&h.algorithm==this.algorithm&&(h.parameters&&this.parameters&&(0,d.equal)(h.parameters,this.parameters)||
h.parameters===this.parameters)}}e.AlgorithmIdentifier=f,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.ObjectIdentifier})],f.prototype,"algorithm",void 0),c.
__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Any,optional:!0})],f.prototype,"parameters",void 0)}),74122:(function($,e,u){Object.defineProperty(e,"__esModule",
{value:!0}),e.Attribute=void 0;const c=u(1912),o=u(47261);class d{type="";values=[];constructor(l={}){Object.assign(this,l)}}e.Attribute=d,c.__decorate([(0,o.AsnProp)(
{type:o.AsnPropTypes.ObjectIdentifier})],d.prototype,"type",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Any,repeated:"set"})],d.prototype,"values",
void 0)}),86109:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.Certificate=void 0;const c=u(1912),o=u(47261),d=u(74201),f=u(36633);class l{tbsCertificate=new f.
TBSCertificate;tbsCertificateRaw;signatureAlgorithm=new d.AlgorithmIdentifier;signatureValue=new ArrayBuffer(0);constructor(S={}){Object.assign(this,S)}}e.Certificate=
l,c.__decorate([(0,o.AsnProp)({type:f.TBSCertificate,raw:!0})],l.prototype,"tbsCertificate",void 0),c.__decorate([(0,o.AsnProp)({type:d.AlgorithmIdentifier})],l.
prototype,"signatureAlgorithm",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.BitString})],l.prototype,"signatureValue",void 0)}),12740:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.CertificateList=void 0;const c=u(1912),o=u(47261),d=u(74201),f=u(69642);class l{tbsCertList=new f.TBSCertList;tbsCertListRaw;signatureAlgorithm=new d.
AlgorithmIdentifier;signature=new ArrayBuffer(0);constructor(S={}){Object.assign(this,S)}}e.CertificateList=l,c.__decorate([(0,o.AsnProp)({type:f.TBSCertList,raw:!0})],
l.prototype,"tbsCertList",void 0),c.__decorate([(0,o.AsnProp)({type:d.AlgorithmIdentifier})],l.prototype,"signatureAlgorithm",void 0),c.__decorate([(0,o.AsnProp)(
{type:o.AsnPropTypes.BitString})],l.prototype,"signature",void 0)}),17003:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.Extensions=e.
Extension=void 0;const o=u(1912),d=u(47261);class f{static CRITICAL=!1;extnID="";critical=f.CRITICAL;extnValue=new d.OctetString;constructor(S={}){Object.assign(
this,S)}}e.Extension=f,o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.ObjectIdentifier})],f.prototype,"extnID",void 0),o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.
Boolean,defaultValue:f.CRITICAL})],f.prototype,"critical",void 0),o.__decorate([(0,d.AsnProp)({type:d.OctetString})],f.prototype,"extnValue",void 0);let l=c=class extends d.
AsnArray{constructor(S){super(S),Object.setPrototypeOf(this,c.prototype)}};e.Extensions=l,e.Extensions=l=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,
itemType:f})],l)}),84378:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.AuthorityInfoAccessSyntax=e.AccessDescription=e.id_pe_authorityInfoAccess=
void 0;const o=u(1912),d=u(47261),f=u(56322),l=u(60444);e.id_pe_authorityInfoAccess="".concat(l.id_pe,".1");class h{accessMethod="";accessLocation=new f.GeneralName;constructor(j={}){
Object.assign(this,j)}}e.AccessDescription=h,o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.ObjectIdentifier})],h.prototype,"accessMethod",void 0),o.__decorate(
[(0,d.AsnProp)({type:f.GeneralName})],h.prototype,"accessLocation",void 0);let S=c=class extends d.AsnArray{constructor(j){super(j),Object.setPrototypeOf(this,c.
prototype)}};e.AuthorityInfoAccessSyntax=S,e.AuthorityInfoAccessSyntax=S=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,itemType:h})],S)}),59528:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.AuthorityKeyIdentifier=e.KeyIdentifier=e.id_ce_authorityKeyIdentifier=void 0;const c=u(1912),o=u(47261),d=u(56322),
f=u(60444);e.id_ce_authorityKeyIdentifier="".concat(f.id_ce,".35");class l extends o.OctetString{}e.KeyIdentifier=l;class h{keyIdentifier;authorityCertIssuer;authorityCertSerialNumber;constructor(w={}){
w&&Object.assign(this,w)}}e.AuthorityKeyIdentifier=h,c.__decorate([(0,o.AsnProp)({type:l,context:0,optional:!0,implicit:!0})],h.prototype,"keyIdentifier",void 0),
c.__decorate([(0,o.AsnProp)({type:d.GeneralName,context:1,optional:!0,implicit:!0,repeated:"sequence"})],h.prototype,"authorityCertIssuer",void 0),c.__decorate(
[(0,o.AsnProp)({type:o.AsnPropTypes.Integer,context:2,optional:!0,implicit:!0,converter:o.AsnIntegerArrayBufferConverter})],h.prototype,"authorityCertSerialNumb\
er",void 0)}),45196:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.BasicConstraints=e.id_ce_basicConstraints=void 0;const c=u(1912),o=u(47261),
d=u(60444);e.id_ce_basicConstraints="".concat(d.id_ce,".19");class f{cA=!1;pathLenConstraint;constructor(h={}){Object.assign(this,h)}}e.BasicConstraints=f,c.__decorate(
[(0,o.AsnProp)({type:o.AsnPropTypes.Boolean,defaultValue:!1})],f.prototype,"cA",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,optional:!0})],
f.prototype,"pathLenConstraint",void 0)}),82330:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.CertificateIssuer=e.id_ce_certificateIssuer=
void 0;const o=u(1912),d=u(47261),f=u(83361),l=u(60444);e.id_ce_certificateIssuer="".concat(l.id_ce,".29");let h=c=class extends f.GeneralNames{constructor(w){super(
w),Object.setPrototypeOf(this,c.prototype)}};e.CertificateIssuer=h,e.CertificateIssuer=h=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence})],h)}),90239:(function($,e,u){
var c;Object.defineProperty(e,"__esModule",{value:!0}),e.CertificatePolicies=e.PolicyInformation=e.PolicyQualifierInfo=e.Qualifier=e.UserNotice=e.NoticeReference=
e.DisplayText=e.id_ce_certificatePolicies_anyPolicy=e.id_ce_certificatePolicies=void 0;const o=u(1912),d=u(47261),f=u(60444);e.id_ce_certificatePolicies="".concat(
f.id_ce,".32"),e.id_ce_certificatePolicies_anyPolicy="".concat(e.id_ce_certificatePolicies,".0");let l=class{ia5String;visibleString;bmpString;utf8String;constructor(g={}){
Object.assign(this,g)}toString(){return this.ia5String||this.visibleString||this.bmpString||this.utf8String||""}};e.DisplayText=l,o.__decorate([(0,d.AsnProp)({type:d.
AsnPropTypes.IA5String})],l.prototype,"ia5String",void 0),o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.VisibleString})],l.prototype,"visibleString",void 0),
o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.BmpString})],l.prototype,"bmpString",void 0),o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.Utf8String})],l.prototype,
"utf8String",void 0),e.DisplayText=l=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Choice})],l);class h{organization=new l;noticeNumbers=[];constructor(g={}){
Object.assign(this,g)}}e.NoticeReference=h,o.__decorate([(0,d.AsnProp)({type:l})],h.prototype,"organization",void 0),o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.
Integer,repeated:"sequence"})],h.prototype,"noticeNumbers",void 0);class S{noticeRef;explicitText;constructor(g={}){Object.assign(this,g)}}e.UserNotice=S,o.__decorate(
[(0,d.AsnProp)({type:h,optional:!0})],S.prototype,"noticeRef",void 0),o.__decorate([(0,d.AsnProp)({type:l,optional:!0})],S.prototype,"explicitText",void 0);let w=class{cPSuri;userNotice;constructor(g={}){
Object.assign(this,g)}};e.Qualifier=w,o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.IA5String})],w.prototype,"cPSuri",void 0),o.__decorate([(0,d.AsnProp)({type:S})],
w.prototype,"userNotice",void 0),e.Qualifier=w=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Choice})],w);class j{policyQualifierId="";qualifier=new ArrayBuffer(
0);constructor(g={}){Object.assign(this,g)}}e.PolicyQualifierInfo=j,o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.ObjectIdentifier})],j.prototype,"policyQual\
ifierId",void 0),o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.Any})],j.prototype,"qualifier",void 0);class N{policyIdentifier="";policyQualifiers;constructor(g={}){
Object.assign(this,g)}}e.PolicyInformation=N,o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.ObjectIdentifier})],N.prototype,"policyIdentifier",void 0),o.__decorate(
[(0,d.AsnProp)({type:j,repeated:"sequence",optional:!0})],N.prototype,"policyQualifiers",void 0);let L=c=class extends d.AsnArray{constructor(g){super(g),Object.
setPrototypeOf(this,c.prototype)}};e.CertificatePolicies=L,e.CertificatePolicies=L=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,itemType:N})],L)}),
11229:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.BaseCRLNumber=e.id_ce_deltaCRLIndicator=void 0;const c=u(1912),o=u(47261),d=u(60444),f=u(
40740);e.id_ce_deltaCRLIndicator="".concat(d.id_ce,".27");let l=class extends f.CRLNumber{};e.BaseCRLNumber=l,e.BaseCRLNumber=l=c.__decorate([(0,o.AsnType)({type:o.
AsnTypeTypes.Choice})],l)}),64481:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.CRLDistributionPoints=e.DistributionPoint=e.DistributionPointName=
e.Reason=e.ReasonFlags=e.id_ce_cRLDistributionPoints=void 0;const o=u(1912),d=u(47261),f=u(73111),l=u(56322),h=u(60444);e.id_ce_cRLDistributionPoints="".concat(
h.id_ce,".31");var S;(function(R){R[R.unused=1]="unused",R[R.keyCompromise=2]="keyCompromise",R[R.cACompromise=4]="cACompromise",R[R.affiliationChanged=8]="affi\
liationChanged",R[R.superseded=16]="superseded",R[R.cessationOfOperation=32]="cessationOfOperation",R[R.certificateHold=64]="certificateHold",R[R.privilegeWithdrawn=
128]="privilegeWithdrawn",R[R.aACompromise=256]="aACompromise"})(S||(e.ReasonFlags=S={}));class w extends d.BitString{toJSON(){const g=[],P=this.toNumber();return P&
S.aACompromise&&g.push("aACompromise"),P&S.affiliationChanged&&g.push("affiliationChanged"),P&S.cACompromise&&g.push("cACompromise"),P&S.certificateHold&&g.push(
"certificateHold"),P&S.cessationOfOperation&&g.push("cessationOfOperation"),P&S.keyCompromise&&g.push("keyCompromise"),P&S.privilegeWithdrawn&&g.push("privilege\
Withdrawn"),P&S.superseded&&g.push("superseded"),P&S.unused&&g.push("unused"),g}toString(){return"[".concat(this.toJSON().join(", "),"]")}}e.Reason=w;let j=class{fullName;nameRelativeToCRLIssuer;constructor(g={}){
Object.assign(this,g)}};e.DistributionPointName=j,o.__decorate([(0,d.AsnProp)({type:l.GeneralName,context:0,repeated:"sequence",implicit:!0})],j.prototype,"full\
Name",void 0),o.__decorate([(0,d.AsnProp)({type:f.RelativeDistinguishedName,context:1,implicit:!0})],j.prototype,"nameRelativeToCRLIssuer",void 0),e.DistributionPointName=
j=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Choice})],j);class N{distributionPoint;reasons;cRLIssuer;constructor(g={}){Object.assign(this,g)}}e.DistributionPoint=
N,o.__decorate([(0,d.AsnProp)({type:j,context:0,optional:!0})],N.prototype,"distributionPoint",void 0),o.__decorate([(0,d.AsnProp)({type:w,context:1,optional:!0,
implicit:!0})],N.prototype,"reasons",void 0),o.__decorate([(0,d.AsnProp)({type:l.GeneralName,context:2,optional:!0,repeated:"sequence",implicit:!0})],N.prototype,
"cRLIssuer",void 0);let L=c=class extends d.AsnArray{constructor(g){super(g),Object.setPrototypeOf(this,c.prototype)}};e.CRLDistributionPoints=L,e.CRLDistributionPoints=
L=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,itemType:N})],L)}),73489:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.
FreshestCRL=e.id_ce_freshestCRL=void 0;const o=u(1912),d=u(47261),f=u(60444),l=u(64481);e.id_ce_freshestCRL="".concat(f.id_ce,".46");let h=c=class extends l.CRLDistributionPoints{constructor(w){
super(w),Object.setPrototypeOf(this,c.prototype)}};e.FreshestCRL=h,e.FreshestCRL=h=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,itemType:l.DistributionPoint})],
h)}),94203:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.IssuingDistributionPoint=e.id_ce_issuingDistributionPoint=void 0;const c=u(1912),
o=u(47261),d=u(60444),f=u(64481);e.id_ce_issuingDistributionPoint="".concat(d.id_ce,".28");class l{static ONLY=!1;distributionPoint;onlyContainsUserCerts=l.ONLY;onlyContainsCACerts=l.
ONLY;onlySomeReasons;indirectCRL=l.ONLY;onlyContainsAttributeCerts=l.ONLY;constructor(S={}){Object.assign(this,S)}}e.IssuingDistributionPoint=l,c.__decorate([(0,o.
AsnProp)({type:f.DistributionPointName,context:0,optional:!0})],l.prototype,"distributionPoint",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Boolean,
context:1,defaultValue:l.ONLY,implicit:!0})],l.prototype,"onlyContainsUserCerts",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Boolean,context:2,defaultValue:l.
ONLY,implicit:!0})],l.prototype,"onlyContainsCACerts",void 0),c.__decorate([(0,o.AsnProp)({type:f.Reason,context:3,optional:!0,implicit:!0})],l.prototype,"onlyS\
omeReasons",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Boolean,context:4,defaultValue:l.ONLY,implicit:!0})],l.prototype,"indirectCRL",void 0),c.__decorate(
[(0,o.AsnProp)({type:o.AsnPropTypes.Boolean,context:5,defaultValue:l.ONLY,implicit:!0})],l.prototype,"onlyContainsAttributeCerts",void 0)}),40740:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.CRLNumber=e.id_ce_cRLNumber=void 0;const c=u(1912),o=u(47261),d=u(60444);e.id_ce_cRLNumber="".concat(d.id_ce,
".20");let f=class{value;constructor(h=0){this.value=h}};e.CRLNumber=f,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer})],f.prototype,"value",void 0),e.
CRLNumber=f=c.__decorate([(0,o.AsnType)({type:o.AsnTypeTypes.Choice})],f)}),33825:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.CRLReason=
e.CRLReasons=e.id_ce_cRLReasons=void 0;const c=u(1912),o=u(47261),d=u(60444);e.id_ce_cRLReasons="".concat(d.id_ce,".21");var f;(function(h){h[h.unspecified=0]="\
unspecified",h[h.keyCompromise=1]="keyCompromise",h[h.cACompromise=2]="cACompromise",h[h.affiliationChanged=3]="affiliationChanged",h[h.superseded=4]="supersede\
d",h[h.cessationOfOperation=5]="cessationOfOperation",h[h.certificateHold=6]="certificateHold",h[h.removeFromCRL=8]="removeFromCRL",h[h.privilegeWithdrawn=9]="p\
rivilegeWithdrawn",h[h.aACompromise=10]="aACompromise"})(f||(e.CRLReasons=f={}));let l=class{reason=f.unspecified;constructor(S=f.unspecified){this.reason=S}toJSON(){
return f[this.reason]}toString(){return this.toJSON()}};e.CRLReason=l,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Enumerated})],l.prototype,"reason",void 0),
e.CRLReason=l=c.__decorate([(0,o.AsnType)({type:o.AsnTypeTypes.Choice})],l)}),40040:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.EntrustVersionInfo=
e.EntrustInfo=e.EntrustInfoFlags=e.id_entrust_entrustVersInfo=void 0;const c=u(1912),o=u(47261);e.id_entrust_entrustVersInfo="1.2.840.113533.7.65.0";var d;(function(h){
h[h.keyUpdateAllowed=1]="keyUpdateAllowed",h[h.newExtensions=2]="newExtensions",h[h.pKIXCertificate=4]="pKIXCertificate"})(d||(e.EntrustInfoFlags=d={}));class f extends o.
BitString{toJSON(){const S=[],w=this.toNumber();return w&d.pKIXCertificate&&S.push("pKIXCertificate"),w&d.newExtensions&&S.push("newExtensions"),w&d.keyUpdateAllowed&&
S.push("keyUpdateAllowed"),S}toString(){return"[".concat(this.toJSON().join(", "),"]")}}e.EntrustInfo=f;class l{entrustVers="";entrustInfoFlags=new f;constructor(S={}){
Object.assign(this,S)}}e.EntrustVersionInfo=l,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.GeneralString})],l.prototype,"entrustVers",void 0),c.__decorate([
(0,o.AsnProp)({type:f})],l.prototype,"entrustInfoFlags",void 0)}),23904:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.id_kp_OCSPSigning=
e.id_kp_timeStamping=e.id_kp_emailProtection=e.id_kp_codeSigning=e.id_kp_clientAuth=e.id_kp_serverAuth=e.anyExtendedKeyUsage=e.ExtendedKeyUsage=e.id_ce_extKeyUsage=
void 0;const o=u(1912),d=u(47261),f=u(60444);e.id_ce_extKeyUsage="".concat(f.id_ce,".37");let l=c=class extends d.AsnArray{constructor(S){super(S),Object.setPrototypeOf(
this,c.prototype)}};e.ExtendedKeyUsage=l,e.ExtendedKeyUsage=l=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,itemType:d.AsnPropTypes.ObjectIdentifier})],
l),e.anyExtendedKeyUsage="".concat(e.id_ce_extKeyUsage,".0"),e.id_kp_serverAuth="".concat(f.id_kp,".1"),e.id_kp_clientAuth="".concat(f.id_kp,".2"),e.id_kp_codeSigning=
"".concat(f.id_kp,".3"),e.id_kp_emailProtection="".concat(f.id_kp,".4"),e.id_kp_timeStamping="".concat(f.id_kp,".8"),e.id_kp_OCSPSigning="".concat(f.id_kp,".9")}),
4461:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});const c=u(1912);c.__exportStar(u(84378),e),c.__exportStar(u(59528),e),c.__exportStar(u(45196),
e),c.__exportStar(u(82330),e),c.__exportStar(u(90239),e),c.__exportStar(u(11229),e),c.__exportStar(u(64481),e),c.__exportStar(u(73489),e),c.__exportStar(u(94203),
e),c.__exportStar(u(40740),e),c.__exportStar(u(33825),e),c.__exportStar(u(23904),e),c.__exportStar(u(3480),e),c.__exportStar(u(27335),e),c.__exportStar(u(75306),
e),c.__exportStar(u(25226),e),c.__exportStar(u(15293),e),c.__exportStar(u(68640),e),c.__exportStar(u(13741),e),c.__exportStar(u(33259),e),c.__exportStar(u(33297),
e),c.__exportStar(u(35503),e),c.__exportStar(u(59872),e),c.__exportStar(u(40040),e),c.__exportStar(u(7313),e)}),3480:(function($,e,u){Object.defineProperty(e,"_\
_esModule",{value:!0}),e.InhibitAnyPolicy=e.id_ce_inhibitAnyPolicy=void 0;const c=u(1912),o=u(47261),d=u(60444);e.id_ce_inhibitAnyPolicy="".concat(d.id_ce,".54");
let f=class{value;constructor(h=new ArrayBuffer(0)){this.value=h}};e.InhibitAnyPolicy=f,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,converter:o.AsnIntegerArrayBufferConverter})],
f.prototype,"value",void 0),e.InhibitAnyPolicy=f=c.__decorate([(0,o.AsnType)({type:o.AsnTypeTypes.Choice})],f)}),27335:(function($,e,u){Object.defineProperty(e,
"__esModule",{value:!0}),e.InvalidityDate=e.id_ce_invalidityDate=void 0;const c=u(1912),o=u(47261),d=u(60444);e.id_ce_invalidityDate="".concat(d.id_ce,".24");let f=class{value=new Date;constructor(h){
h&&(this.value=h)}};e.InvalidityDate=f,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.GeneralizedTime})],f.prototype,"value",void 0),e.InvalidityDate=f=c.__decorate(
[(0,o.AsnType)({type:o.AsnTypeTypes.Choice})],f)}),75306:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.IssueAlternativeName=e.id_ce_issuerAltName=
void 0;const o=u(1912),d=u(47261),f=u(83361),l=u(60444);e.id_ce_issuerAltName="".concat(l.id_ce,".18");let h=c=class extends f.GeneralNames{constructor(w){super(
w),Object.setPrototypeOf(this,c.prototype)}};e.IssueAlternativeName=h,e.IssueAlternativeName=h=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence})],h)}),
25226:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.KeyUsage=e.KeyUsageFlags=e.id_ce_keyUsage=void 0;const c=u(47261),o=u(60444);e.id_ce_keyUsage=
"".concat(o.id_ce,".15");var d;(function(l){l[l.digitalSignature=1]="digitalSignature",l[l.nonRepudiation=2]="nonRepudiation",l[l.keyEncipherment=4]="keyEnciphe\
rment",l[l.dataEncipherment=8]="dataEncipherment",l[l.keyAgreement=16]="keyAgreement",l[l.keyCertSign=32]="keyCertSign",l[l.cRLSign=64]="cRLSign",l[l.encipherOnly=
128]="encipherOnly",l[l.decipherOnly=256]="decipherOnly"})(d||(e.KeyUsageFlags=d={}));class f extends c.BitString{toJSON(){const h=this.toNumber(),S=[];return h&
d.cRLSign&&S.push("crlSign"),h&d.dataEncipherment&&S.push("dataEncipherment"),h&d.decipherOnly&&S.push("decipherOnly"),h&d.digitalSignature&&S.push("digitalSign\
ature"),h&d.encipherOnly&&S.push("encipherOnly"),h&d.keyAgreement&&S.push("keyAgreement"),h&d.keyCertSign&&S.push("keyCertSign"),h&d.keyEncipherment&&S.push("ke\
yEncipherment"),h&d.nonRepudiation&&S.push("nonRepudiation"),S}toString(){return"[".concat(this.toJSON().join(", "),"]")}}e.KeyUsage=f}),15293:(function($,e,u){
var c;Object.defineProperty(e,"__esModule",{value:!0}),e.NameConstraints=e.GeneralSubtrees=e.GeneralSubtree=e.id_ce_nameConstraints=void 0;const o=u(1912),d=u(47261),
f=u(56322),l=u(60444);e.id_ce_nameConstraints="".concat(l.id_ce,".30");class h{base=new f.GeneralName;minimum=0;maximum;constructor(N={}){Object.assign(this,N)}}
e.GeneralSubtree=h,o.__decorate([(0,d.AsnProp)({type:f.GeneralName})],h.prototype,"base",void 0),o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.Integer,context:0,
defaultValue:0,implicit:!0})],h.prototype,"minimum",void 0),o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.Integer,context:1,optional:!0,implicit:!0})],h.prototype,
"maximum",void 0);let S=c=class extends d.AsnArray{constructor(N){super(N),Object.setPrototypeOf(this,c.prototype)}};e.GeneralSubtrees=S,e.GeneralSubtrees=S=c=o.
__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,itemType:h})],S);class w{permittedSubtrees;excludedSubtrees;constructor(N={}){Object.assign(this,N)}}e.NameConstraints=
w,o.__decorate([(0,d.AsnProp)({type:S,context:0,optional:!0,implicit:!0})],w.prototype,"permittedSubtrees",void 0),o.__decorate([(0,d.AsnProp)({type:S,context:1,
optional:!0,implicit:!0})],w.prototype,"excludedSubtrees",void 0)}),68640:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.PolicyConstraints=
e.id_ce_policyConstraints=void 0;const c=u(1912),o=u(47261),d=u(60444);e.id_ce_policyConstraints="".concat(d.id_ce,".36");class f{requireExplicitPolicy;inhibitPolicyMapping;constructor(h={}){
Object.assign(this,h)}}e.PolicyConstraints=f,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,context:0,implicit:!0,optional:!0,converter:o.AsnIntegerArrayBufferConverter})],
f.prototype,"requireExplicitPolicy",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,context:1,implicit:!0,optional:!0,converter:o.AsnIntegerArrayBufferConverter})],
f.prototype,"inhibitPolicyMapping",void 0)}),13741:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.PolicyMappings=e.PolicyMapping=e.id_ce_policyMappings=
void 0;const o=u(1912),d=u(47261),f=u(60444);e.id_ce_policyMappings="".concat(f.id_ce,".33");class l{issuerDomainPolicy="";subjectDomainPolicy="";constructor(w={}){
Object.assign(this,w)}}e.PolicyMapping=l,o.__decorate([(0,d.AsnProp)({type:d.AsnPropTypes.ObjectIdentifier})],l.prototype,"issuerDomainPolicy",void 0),o.__decorate(
[(0,d.AsnProp)({type:d.AsnPropTypes.ObjectIdentifier})],l.prototype,"subjectDomainPolicy",void 0);let h=c=class extends d.AsnArray{constructor(w){super(w),Object.
setPrototypeOf(this,c.prototype)}};e.PolicyMappings=h,e.PolicyMappings=h=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,itemType:l})],h)}),59872:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.PrivateKeyUsagePeriod=e.id_ce_privateKeyUsagePeriod=void 0;const c=u(1912),o=u(47261),d=u(60444);e.id_ce_privateKeyUsagePeriod=
"".concat(d.id_ce,".16");class f{notBefore;notAfter;constructor(h={}){Object.assign(this,h)}}e.PrivateKeyUsagePeriod=f,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.
GeneralizedTime,context:0,implicit:!0,optional:!0})],f.prototype,"notBefore",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.GeneralizedTime,context:1,
implicit:!0,optional:!0})],f.prototype,"notAfter",void 0)}),33259:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.SubjectAlternativeName=
e.id_ce_subjectAltName=void 0;const o=u(1912),d=u(47261),f=u(83361),l=u(60444);e.id_ce_subjectAltName="".concat(l.id_ce,".17");let h=c=class extends f.GeneralNames{constructor(w){
super(w),Object.setPrototypeOf(this,c.prototype)}};e.SubjectAlternativeName=h,e.SubjectAlternativeName=h=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence})],
h)}),33297:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.SubjectDirectoryAttributes=e.id_ce_subjectDirectoryAttributes=void 0;const o=u(
1912),d=u(47261),f=u(74122),l=u(60444);e.id_ce_subjectDirectoryAttributes="".concat(l.id_ce,".9");let h=c=class extends d.AsnArray{constructor(w){super(w),Object.
setPrototypeOf(this,c.prototype)}};e.SubjectDirectoryAttributes=h,e.SubjectDirectoryAttributes=h=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,itemType:f.
Attribute})],h)}),7313:(function($,e,u){var c;Object.defineProperty(e,"__esModule",{value:!0}),e.SubjectInfoAccessSyntax=e.id_pe_subjectInfoAccess=void 0;const o=u(
1912),d=u(47261),f=u(60444),l=u(84378);e.id_pe_subjectInfoAccess="".concat(f.id_pe,".11");let h=c=class extends d.AsnArray{constructor(w){super(w),Object.setPrototypeOf(
this,c.prototype)}};e.SubjectInfoAccessSyntax=h,e.SubjectInfoAccessSyntax=h=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,itemType:l.AccessDescription})],
h)}),35503:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.SubjectKeyIdentifier=e.id_ce_subjectKeyIdentifier=void 0;const c=u(60444),o=u(59528);
e.id_ce_subjectKeyIdentifier="".concat(c.id_ce,".14");class d extends o.KeyIdentifier{}e.SubjectKeyIdentifier=d}),56322:(function($,e,u){Object.defineProperty(e,
"__esModule",{value:!0}),e.GeneralName=e.EDIPartyName=e.OtherName=e.AsnIpConverter=void 0;const c=u(1912),o=u(47261),d=u(68750),f=u(73111);e.AsnIpConverter={fromASN:w=>d.
IpConverter.toString(o.AsnOctetStringConverter.fromASN(w)),toASN:w=>o.AsnOctetStringConverter.toASN(d.IpConverter.fromString(w))};class l{typeId="";value=new ArrayBuffer(
0);constructor(j={}){Object.assign(this,j)}}e.OtherName=l,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.ObjectIdentifier})],l.prototype,"typeId",void 0),c.__decorate(
[(0,o.AsnProp)({type:o.AsnPropTypes.Any,context:0})],l.prototype,"value",void 0);class h{nameAssigner;partyName=new f.DirectoryString;constructor(j={}){Object.assign(
this,j)}}e.EDIPartyName=h,c.__decorate([(0,o.AsnProp)({type:f.DirectoryString,optional:!0,context:0,implicit:!0})],h.prototype,"nameAssigner",void 0),c.__decorate(
[(0,o.AsnProp)({type:f.DirectoryString,context:1,implicit:!0})],h.prototype,"partyName",void 0);let S=class{otherName;rfc822Name;dNSName;x400Address;directoryName;ediPartyName;uniformResourceIdentifier;iPAddress;registeredID;constructor(j={}){
Object.assign(this,j)}};e.GeneralName=S,c.__decorate([(0,o.AsnProp)({type:l,context:0,implicit:!0})],S.prototype,"otherName",void 0),c.__decorate([(0,o.AsnProp)(
{type:o.AsnPropTypes.IA5String,context:1,implicit:!0})],S.prototype,"rfc822Name",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.IA5String,context:2,implicit:!0})],
S.prototype,"dNSName",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Any,context:3,implicit:!0})],S.prototype,"x400Address",void 0),c.__decorate([(0,o.
AsnProp)({type:f.Name,context:4,implicit:!1})],S.prototype,"directoryName",void 0),c.__decorate([(0,o.AsnProp)({type:h,context:5})],S.prototype,"ediPartyName",void 0),
c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.IA5String,context:6,implicit:!0})],S.prototype,"uniformResourceIdentifier",void 0),c.__decorate([(0,o.AsnProp)(
{type:o.AsnPropTypes.OctetString,context:7,implicit:!0,converter:e.AsnIpConverter})],S.prototype,"iPAddress",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.
ObjectIdentifier,context:8,implicit:!0})],S.prototype,"registeredID",void 0),e.GeneralName=S=c.__decorate([(0,o.AsnType)({type:o.AsnTypeTypes.Choice})],S)}),83361:(function($,e,u){
var c;Object.defineProperty(e,"__esModule",{value:!0}),e.GeneralNames=void 0;const o=u(1912),d=u(47261),f=u(56322);let l=c=class extends d.AsnArray{constructor(S){
super(S),Object.setPrototypeOf(this,c.prototype)}};e.GeneralNames=l,e.GeneralNames=l=c=o.__decorate([(0,d.AsnType)({type:d.AsnTypeTypes.Sequence,itemType:f.GeneralName})],
l)}),33594:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});const c=u(1912);c.__exportStar(u(4461),e),c.__exportStar(u(74201),e),c.__exportStar(
u(74122),e),c.__exportStar(u(86109),e),c.__exportStar(u(12740),e),c.__exportStar(u(17003),e),c.__exportStar(u(56322),e),c.__exportStar(u(83361),e),c.__exportStar(
u(73111),e),c.__exportStar(u(60444),e),c.__exportStar(u(56359),e),c.__exportStar(u(69642),e),c.__exportStar(u(36633),e),c.__exportStar(u(75277),e),c.__exportStar(
u(52663),e),c.__exportStar(u(5714),e)}),68750:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.IpConverter=void 0;const c=u(53628);class o{static isIPv4(f){
return/^(\d{1,3}\.){3}\d{1,3}$/.test(f)}static parseIPv4(f){const l=f.split(".");if(l.length!==4)throw new Error("Invalid IPv4 address");return l.map(h=>{const S=parseInt(
h,10);if(isNaN(S)||S<0||S>255)throw new Error("Invalid IPv4 address part");return S})}static parseIPv6(f){const h=this.expandIPv6(f).split(":");if(h.length!==8)
throw new Error("Invalid IPv6 address");return h.reduce((S,w)=>{const j=parseInt(w,16);if(isNaN(j)||j<0||j>65535)throw new Error("Invalid IPv6 address part");return S.
push(j>>8&255),S.push(j&255),S},[])}static expandIPv6(f){if(!f.includes("::"))return f;const l=f.split("::");if(l.length>2)throw new Error("Invalid IPv6 address");
const h=l[0]?l[0].split(":"):[],S=l[1]?l[1].split(":"):[],w=8-(h.length+S.length);if(w<0)throw new Error("Invalid IPv6 address");return[...h,...Array(w).fill("0"),
...S].join(":")}static formatIPv6(f){const l=[];for(let h=0;h<16;h+=2)l.push((f[h]<<8|f[h+1]).toString(16));return this.compressIPv6(l.join(":"))}static compressIPv6(f){
const l=f.split(":");let h=-1,S=0,w=-1,j=0;for(let N=0;N<l.length;N++)l[N]==="0"?(w===-1&&(w=N),j++):(j>S&&(h=w,S=j),w=-1,j=0);if(j>S&&(h=w,S=j),S>1){const N=l.
slice(0,h).join(":"),L=l.slice(h+S).join(":");return"".concat(N,"::").concat(L)}return f}static parseCIDR(f){const[l,h]=f.split("/"),S=parseInt(h,10);if(this.isIPv4(
l)){if(S<0||S>32)throw new Error("Invalid IPv4 prefix length");return[this.parseIPv4(l),S]}else{if(S<0||S>128)throw new Error("Invalid IPv6 prefix length");return[
this.parseIPv6(l),S]}}static decodeIP(f){if(f.length===64&&parseInt(f,16)===0)return"::/0";if(f.length!==16)return f;const l=parseInt(f.slice(8),16).toString(2).
split("").reduce((S,w)=>S+ +w,0);let h=f.slice(0,8).replace(/(.{2})/g,S=>"".concat(parseInt(S,16),"."));return h=h.slice(0,-1),"".concat(h,"/").concat(l)}static toString(f){
const l=new Uint8Array(f);if(l.length===4)return Array.from(l).join(".");if(l.length===16)return this.formatIPv6(l);if(l.length===8||l.length===32){const h=l.length/
2,S=l.slice(0,h),w=l.slice(h);if(l.every(L=>L===0))return l.length===8?"0.0.0.0/0":"::/0";const N=w.reduce((L,R)=>L+(R.toString(2).match(/1/g)||[]).length,0);if(l.
length===8){const L=Array.from(S).join(".");return"".concat(L,"/").concat(N)}else{const L=this.formatIPv6(S);return"".concat(L,"/").concat(N)}}return this.decodeIP(
c.hex.encode(f))}static fromString(f){if(f.includes("/")){const[h,S]=this.parseCIDR(f),w=new Uint8Array(h.length);let j=S;for(let L=0;L<w.length;L++)j>=8?(w[L]=
255,j-=8):j>0&&(w[L]=255<<8-j,j=0);const N=new Uint8Array(h.length*2);return N.set(h,0),N.set(w,h.length),N.buffer}const l=this.isIPv4(f)?this.parseIPv4(f):this.
parseIPv6(f);return new Uint8Array(l).buffer}}e.IpConverter=o}),73111:(function($,e,u){var c,o,d;Object.defineProperty(e,"__esModule",{value:!0}),e.Name=e.RDNSequence=
e.RelativeDistinguishedName=e.AttributeTypeAndValue=e.AttributeValue=e.DirectoryString=void 0;const f=u(1912),l=u(47261),h=u(53628);let S=class{teletexString;printableString;universalString;utf8String;bmpString;constructor(P={}){
Object.assign(this,P)}toString(){return this.bmpString||this.printableString||this.teletexString||this.universalString||this.utf8String||""}};e.DirectoryString=
S,f.__decorate([(0,l.AsnProp)({type:l.AsnPropTypes.TeletexString})],S.prototype,"teletexString",void 0),f.__decorate([(0,l.AsnProp)({type:l.AsnPropTypes.PrintableString})],
S.prototype,"printableString",void 0),f.__decorate([(0,l.AsnProp)({type:l.AsnPropTypes.UniversalString})],S.prototype,"universalString",void 0),f.__decorate([(0,l.
AsnProp)({type:l.AsnPropTypes.Utf8String})],S.prototype,"utf8String",void 0),f.__decorate([(0,l.AsnProp)({type:l.AsnPropTypes.BmpString})],S.prototype,"bmpStrin\
g",void 0),e.DirectoryString=S=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Choice})],S);let w=class extends S{ia5String;anyValue;constructor(P={}){super(P),
Object.assign(this,P)}toString(){return this.ia5String||(this.anyValue?h.hex.encode(this.anyValue):super.toString())}};e.AttributeValue=w,f.__decorate([(0,l.AsnProp)(
{type:l.AsnPropTypes.IA5String})],w.prototype,"ia5String",void 0),f.__decorate([(0,l.AsnProp)({type:l.AsnPropTypes.Any})],w.prototype,"anyValue",void 0),e.AttributeValue=
w=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Choice})],w);class j{type="";value=new w;constructor(P={}){Object.assign(this,P)}}e.AttributeTypeAndValue=j,f.
__decorate([(0,l.AsnProp)({type:l.AsnPropTypes.ObjectIdentifier})],j.prototype,"type",void 0),f.__decorate([(0,l.AsnProp)({type:w})],j.prototype,"value",void 0);
let N=c=class extends l.AsnArray{constructor(P){super(P),Object.setPrototypeOf(this,c.prototype)}};e.RelativeDistinguishedName=N,e.RelativeDistinguishedName=N=c=
f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Set,itemType:j})],N);let L=o=class extends l.AsnArray{constructor(P){super(P),Object.setPrototypeOf(this,o.prototype)}};
e.RDNSequence=L,e.RDNSequence=L=o=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Sequence,itemType:N})],L);let R=d=class extends L{constructor(P){super(P),Object.
setPrototypeOf(this,d.prototype)}};e.Name=R,e.Name=R=d=f.__decorate([(0,l.AsnType)({type:l.AsnTypeTypes.Sequence})],R)}),60444:(function($,e){Object.defineProperty(
e,"__esModule",{value:!0}),e.id_alg_unsigned=e.id_ce=e.id_ad_caRepository=e.id_ad_timeStamping=e.id_ad_caIssuers=e.id_ad_ocsp=e.id_qt_unotice=e.id_qt_csp=e.id_ad=
e.id_kp=e.id_qt=e.id_pe=e.id_pkix=void 0,e.id_pkix="1.3.6.1.5.5.7",e.id_pe="".concat(e.id_pkix,".1"),e.id_qt="".concat(e.id_pkix,".2"),e.id_kp="".concat(e.id_pkix,
".3"),e.id_ad="".concat(e.id_pkix,".48"),e.id_qt_csp="".concat(e.id_qt,".1"),e.id_qt_unotice="".concat(e.id_qt,".2"),e.id_ad_ocsp="".concat(e.id_ad,".1"),e.id_ad_caIssuers=
"".concat(e.id_ad,".2"),e.id_ad_timeStamping="".concat(e.id_ad,".3"),e.id_ad_caRepository="".concat(e.id_ad,".5"),e.id_ce="2.5.29",e.id_alg_unsigned="1.3.6.1.5.\
5.7.6.36"}),56359:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.SubjectPublicKeyInfo=void 0;const c=u(1912),o=u(47261),d=u(74201);class f{algorithm=new d.
AlgorithmIdentifier;subjectPublicKey=new ArrayBuffer(0);constructor(h={}){Object.assign(this,h)}}e.SubjectPublicKeyInfo=f,c.__decorate([(0,o.AsnProp)({type:d.AlgorithmIdentifier})],
f.prototype,"algorithm",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.BitString})],f.prototype,"subjectPublicKey",void 0)}),69642:(function($,e,u){Object.
defineProperty(e,"__esModule",{value:!0}),e.TBSCertList=e.RevokedCertificate=void 0;const c=u(1912),o=u(47261),d=u(74201),f=u(73111),l=u(75277),h=u(17003);class S{userCertificate=new ArrayBuffer(
0);revocationDate=new l.Time;crlEntryExtensions;constructor(N={}){Object.assign(this,N)}}e.RevokedCertificate=S,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.
Integer,converter:o.AsnIntegerArrayBufferConverter})],S.prototype,"userCertificate",void 0),c.__decorate([(0,o.AsnProp)({type:l.Time})],S.prototype,"revocationD\
ate",void 0),c.__decorate([(0,o.AsnProp)({type:h.Extension,optional:!0,repeated:"sequence"})],S.prototype,"crlEntryExtensions",void 0);class w{version;signature=new d.
AlgorithmIdentifier;issuer=new f.Name;thisUpdate=new l.Time;nextUpdate;revokedCertificates;crlExtensions;constructor(N={}){Object.assign(this,N)}}e.TBSCertList=
w,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,optional:!0})],w.prototype,"version",void 0),c.__decorate([(0,o.AsnProp)({type:d.AlgorithmIdentifier})],
w.prototype,"signature",void 0),c.__decorate([(0,o.AsnProp)({type:f.Name})],w.prototype,"issuer",void 0),c.__decorate([(0,o.AsnProp)({type:l.Time})],w.prototype,
"thisUpdate",void 0),c.__decorate([(0,o.AsnProp)({type:l.Time,optional:!0})],w.prototype,"nextUpdate",void 0),c.__decorate([(0,o.AsnProp)({type:S,repeated:"sequ\
ence",optional:!0})],w.prototype,"revokedCertificates",void 0),c.__decorate([(0,o.AsnProp)({type:h.Extension,optional:!0,context:0,repeated:"sequence"})],w.prototype,
"crlExtensions",void 0)}),36633:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.TBSCertificate=void 0;const c=u(1912),o=u(47261),d=u(74201),
f=u(73111),l=u(56359),h=u(5714),S=u(17003),w=u(52663);class j{version=w.Version.v1;serialNumber=new ArrayBuffer(0);signature=new d.AlgorithmIdentifier;issuer=new f.
Name;validity=new h.Validity;subject=new f.Name;subjectPublicKeyInfo=new l.SubjectPublicKeyInfo;issuerUniqueID;subjectUniqueID;extensions;constructor(L={}){Object.
assign(this,L)}}e.TBSCertificate=j,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,context:0,defaultValue:w.Version.v1})],j.prototype,"version",void 0),
c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.Integer,converter:o.AsnIntegerArrayBufferConverter})],j.prototype,"serialNumber",void 0),c.__decorate([(0,o.AsnProp)(
{type:d.AlgorithmIdentifier})],j.prototype,"signature",void 0),c.__decorate([(0,o.AsnProp)({type:f.Name})],j.prototype,"issuer",void 0),c.__decorate([(0,o.AsnProp)(
{type:h.Validity})],j.prototype,"validity",void 0),c.__decorate([(0,o.AsnProp)({type:f.Name})],j.prototype,"subject",void 0),c.__decorate([(0,o.AsnProp)({type:l.
SubjectPublicKeyInfo})],j.prototype,"subjectPublicKeyInfo",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.BitString,context:1,implicit:!0,optional:!0})],
j.prototype,"issuerUniqueID",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.BitString,context:2,implicit:!0,optional:!0})],j.prototype,"subjectUniqueI\
D",void 0),c.__decorate([(0,o.AsnProp)({type:S.Extensions,context:3,optional:!0})],j.prototype,"extensions",void 0)}),75277:(function($,e,u){Object.defineProperty(
e,"__esModule",{value:!0}),e.Time=void 0;const c=u(1912),o=u(47261);let d=class{utcTime;generalTime;constructor(l){if(l)if(typeof l=="string"||typeof l=="number"||
l instanceof Date){const h=new Date(l);h.setUTCMilliseconds(0),h.getUTCFullYear()>2049?this.generalTime=h:this.utcTime=h}else Object.assign(this,l)}getTime(){const l=this.
utcTime||this.generalTime;if(!l)throw new Error("Cannot get time from CHOICE object");return l}};e.Time=d,c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.UTCTime})],
d.prototype,"utcTime",void 0),c.__decorate([(0,o.AsnProp)({type:o.AsnPropTypes.GeneralizedTime})],d.prototype,"generalTime",void 0),e.Time=d=c.__decorate([(0,o.
AsnType)({type:o.AsnTypeTypes.Choice})],d)}),52663:(function($,e){Object.defineProperty(e,"__esModule",{value:!0}),e.Version=void 0;var u;(function(c){c[c.v1=0]=
"v1",c[c.v2=1]="v2",c[c.v3=2]="v3"})(u||(e.Version=u={}))}),5714:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.Validity=void 0;const c=u(1912),
o=u(47261),d=u(75277);class f{notBefore=new d.Time(new Date);notAfter=new d.Time(new Date);constructor(h){h&&(this.notBefore=new d.Time(h.notBefore),this.notAfter=
new d.Time(h.notAfter))}}e.Validity=f,c.__decorate([(0,o.AsnProp)({type:d.Time})],f.prototype,"notBefore",void 0),c.__decorate([(0,o.AsnProp)({type:d.Time})],f.
prototype,"notAfter",void 0)}),1912:(function($){var e,u,c,o,d,f,l,h,S,w,j,N,L,R,g,P,E,D,V,ae,G,Y,U,H,oe,K,J,Z,Q,se,re,de;(function(m){var he=typeof global=="ob\
ject"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define("tslib",["exports"],function(ne){m(ce(he,ce(ne)))}):
typeof $.exports=="object"?m(ce(he,ce($.exports))):m(ce(he));function ce(ne,ge){return ne!==he&&(typeof Object.create=="function"?Object.defineProperty(ne,"__es\
Module",{value:!0}):ne.__esModule=!0),function(t,r){return ne[t]=ge?ge(t,r):r}}})(function(m){var he=Object.setPrototypeOf||{__proto__:[]}instanceof Array&&function(t,r){
t.__proto__=r}||function(t,r){for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(t[n]=r[n])};e=function(t,r){if(typeof r!="function"&&r!==null)throw new TypeError(
"Class extends value "+String(r)+" is not a constructor or null");he(t,r);function n(){this.constructor=t}t.prototype=r===null?Object.create(r):(n.prototype=r.prototype,
new n)},u=Object.assign||function(t){for(var r,n=1,i=arguments.length;n<i;n++){r=arguments[n];for(var s in r)Object.prototype.hasOwnProperty.call(r,s)&&(t[s]=r[s])}
return t},c=function(t,r){var n={};for(var i in t)Object.prototype.hasOwnProperty.call(t,i)&&r.indexOf(i)<0&&(n[i]=t[i]);if(t!=null&&typeof Object.getOwnPropertySymbols==
"function")for(var s=0,i=Object.getOwnPropertySymbols(t);s<i.length;s++)r.indexOf(i[s])<0&&Object.prototype.propertyIsEnumerable.call(t,i[s])&&(n[i[s]]=t[i[s]]);
return n},o=function(t,r,n,i){var s=arguments.length,a=s<3?r:i===null?i=Object.getOwnPropertyDescriptor(r,n):i,_;if(typeof Reflect=="object"&&typeof Reflect.decorate==
"function")a=Reflect.decorate(t,r,n,i);else for(var C=t.length-1;C>=0;C--)(_=t[C])&&(a=(s<3?_(a):s>3?_(r,n,a):_(r,n))||a);return s>3&&a&&Object.defineProperty(r,
n,a),a},d=function(t,r){return function(n,i){r(n,i,t)}},f=function(t,r,n,i,s,a){function _(ve){if(ve!==void 0&&typeof ve!="function")throw new TypeError("Functi\
on expected");return ve}for(var C=i.kind,W=C==="getter"?"get":C==="setter"?"set":"value",p=!r&&t?i.static?t:t.prototype:null,k=r||(p?Object.getOwnPropertyDescriptor(
p,i.name):{}),F,Ae=!1,T=n.length-1;T>=0;T--){var x={};for(var ee in i)x[ee]=ee==="access"?{}:i[ee];for(var ee in i.access)x.access[ee]=i.access[ee];x.addInitializer=
function(ve){if(Ae)throw new TypeError("Cannot add initializers after decoration has completed");a.push(_(ve||null))};var fe=(0,n[T])(C==="accessor"?{get:k.get,
set:k.set}:k[W],x);if(C==="accessor"){if(fe===void 0)continue;if(fe===null||typeof fe!="object")throw new TypeError("Object expected");(F=_(fe.get))&&(k.get=F),
(F=_(fe.set))&&(k.set=F),(F=_(fe.init))&&s.unshift(F)}else(F=_(fe))&&(C==="field"?s.unshift(F):k[W]=F)}p&&Object.defineProperty(p,i.name,k),Ae=!0},l=function(t,r,n){
for(var i=arguments.length>2,s=0;s<r.length;s++)n=i?r[s].call(t,n):r[s].call(t);return i?n:void 0},h=function(t){return typeof t=="symbol"?t:"".concat(t)},S=function(t,r,n){
return typeof r=="symbol"&&(r=r.description?"[".concat(r.description,"]"):""),Object.defineProperty(t,"name",{configurable:!0,value:n?"".concat(n," ",r):r})},w=
function(t,r){if(typeof Reflect=="object"&&typeof Reflect.metadata=="function")return Reflect.metadata(t,r)},j=function(t,r,n,i){function s(a){return a instanceof
n?a:new n(function(_){_(a)})}return new(n||(n=Promise))(function(a,_){function C(k){try{p(i.next(k))}catch(F){_(F)}}function W(k){try{p(i.throw(k))}catch(F){_(F)}}
function p(k){k.done?a(k.value):s(k.value).then(C,W)}p((i=i.apply(t,r||[])).next())})},N=function(t,r){var n={label:0,sent:function(){if(a[0]&1)throw a[1];return a[1]},
trys:[],ops:[]},i,s,a,_=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);return _.next=C(0),_.throw=C(1),_.return=C(2),typeof Symbol=="fun\
ction"&&(_[Symbol.iterator]=function(){return this}),_;function C(p){return function(k){return W([p,k])}}function W(p){if(i)throw new TypeError("Generator is al\
ready executing.");for(;_&&(_=0,p[0]&&(n=0)),n;)try{if(i=1,s&&(a=p[0]&2?s.return:p[0]?s.throw||((a=s.return)&&a.call(s),0):s.next)&&!(a=a.call(s,p[1])).done)return a;
switch(s=0,a&&(p=[p[0]&2,a.value]),p[0]){case 0:case 1:a=p;break;case 4:return n.label++,{value:p[1],done:!1};case 5:n.label++,s=p[1],p=[0];continue;case 7:p=n.
ops.pop(),n.trys.pop();continue;default:if(a=n.trys,!(a=a.length>0&&a[a.length-1])&&(p[0]===6||p[0]===2)){n=0;continue}if(p[0]===3&&(!a||p[1]>a[0]&&p[1]<a[3])){
n.label=p[1];break}if(p[0]===6&&n.label<a[1]){n.label=a[1],a=p;break}if(a&&n.label<a[2]){n.label=a[2],n.ops.push(p);break}a[2]&&n.ops.pop(),n.trys.pop();continue}
p=r.call(t,n)}catch(k){p=[6,k],s=0}finally{i=a=0}if(p[0]&5)throw p[1];return{value:p[0]?p[1]:void 0,done:!0}}},L=function(t,r){for(var n in t)n!=="default"&&!Object.
prototype.hasOwnProperty.call(r,n)&&Q(r,t,n)},Q=Object.create?(function(t,r,n,i){i===void 0&&(i=n);var s=Object.getOwnPropertyDescriptor(r,n);(!s||("get"in s?!r.
__esModule:s.writable||s.configurable))&&(s={enumerable:!0,get:function(){return r[n]}}),Object.defineProperty(t,i,s)}):(function(t,r,n,i){i===void 0&&(i=n),t[i]=
r[n]}),R=function(t){var r=typeof Symbol=="function"&&Symbol.iterator,n=r&&t[r],i=0;if(n)return n.call(t);if(t&&typeof t.length=="number")return{next:function(){
return t&&i>=t.length&&(t=void 0),{value:t&&t[i++],done:!t}}};throw new TypeError(r?"Object is not iterable.":"Symbol.iterator is not defined.")},g=function(t,r){
var n=typeof Symbol=="function"&&t[Symbol.iterator];if(!n)return t;var i=n.call(t),s,a=[],_;try{for(;(r===void 0||r-- >0)&&!(s=i.next()).done;)a.push(s.value)}catch(C){
_={error:C}}finally{try{s&&!s.done&&(n=i.return)&&n.call(i)}finally{if(_)throw _.error}}return a},P=function(){for(var t=[],r=0;r<arguments.length;r++)t=t.concat(
g(arguments[r]));return t},E=function(){for(var t=0,r=0,n=arguments.length;r<n;r++)t+=arguments[r].length;for(var i=Array(t),s=0,r=0;r<n;r++)for(var a=arguments[r],
_=0,C=a.length;_<C;_++,s++)i[s]=a[_];return i},D=function(t,r,n){if(n||arguments.length===2)for(var i=0,s=r.length,a;i<s;i++)(a||!(i in r))&&(a||(a=Array.prototype.
slice.call(r,0,i)),a[i]=r[i]);return t.concat(a||Array.prototype.slice.call(r))},V=function(t){return this instanceof V?(this.v=t,this):new V(t)},ae=function(t,r,n){
if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var i=n.apply(t,r||[]),s,a=[];return s=Object.create((typeof AsyncIterator==
"function"?AsyncIterator:Object).prototype),C("next"),C("throw"),C("return",_),s[Symbol.asyncIterator]=function(){return this},s;function _(T){return function(x){
return Promise.resolve(x).then(T,F)}}function C(T,x){i[T]&&(s[T]=function(ee){return new Promise(function(fe,ve){a.push([T,ee,fe,ve])>1||W(T,ee)})},x&&(s[T]=x(s[T])))}
function W(T,x){try{p(i[T](x))}catch(ee){Ae(a[0][3],ee)}}function p(T){T.value instanceof V?Promise.resolve(T.value.v).then(k,F):Ae(a[0][2],T)}function k(T){W("\
next",T)}function F(T){W("throw",T)}function Ae(T,x){T(x),a.shift(),a.length&&W(a[0][0],a[0][1])}},G=function(t){var r,n;return r={},i("next"),i("throw",function(s){
throw s}),i("return"),r[Symbol.iterator]=function(){return this},r;function i(s,a){r[s]=t[s]?function(_){return(n=!n)?{value:V(t[s](_)),done:!1}:a?a(_):_}:a}},Y=
function(t){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=t[Symbol.asyncIterator],n;return r?r.call(t):(t=typeof R==
"function"?R(t):t[Symbol.iterator](),n={},i("next"),i("throw"),i("return"),n[Symbol.asyncIterator]=function(){return this},n);function i(a){n[a]=t[a]&&function(_){
return new Promise(function(C,W){_=t[a](_),s(C,W,_.done,_.value)})}}function s(a,_,C,W){Promise.resolve(W).then(function(p){a({value:p,done:C})},_)}},U=function(t,r){
return Object.defineProperty?Object.defineProperty(t,"raw",{value:r}):t.raw=r,t};var ce=Object.create?(function(t,r){Object.defineProperty(t,"default",{enumerable:!0,
value:r})}):function(t,r){t.default=r},ne=function(t){return ne=Object.getOwnPropertyNames||function(r){var n=[];for(var i in r)Object.prototype.hasOwnProperty.
call(r,i)&&(n[n.length]=i);return n},ne(t)};H=function(t){if(t&&t.__esModule)return t;var r={};if(t!=null)for(var n=ne(t),i=0;i<n.length;i++)n[i]!=="default"&&Q(
r,t,n[i]);return ce(r,t),r},oe=function(t){return t&&t.__esModule?t:{default:t}},K=function(t,r,n,i){if(n==="a"&&!i)throw new TypeError("Private accessor was de\
fined without a getter");if(typeof r=="function"?t!==r||!i:!r.has(t))throw new TypeError("Cannot read private member from an object whose class did not declare \
it");return n==="m"?i:n==="a"?i.call(t):i?i.value:r.get(t)},J=function(t,r,n,i,s){if(i==="m")throw new TypeError("Private method is not writable");if(i==="a"&&!s)
throw new TypeError("Private accessor was defined without a setter");if(typeof r=="function"?t!==r||!s:!r.has(t))throw new TypeError("Cannot write private membe\
r to an object whose class did not declare it");return i==="a"?s.call(t,n):s?s.value=n:r.set(t,n),n},Z=function(t,r){if(r===null||typeof r!="object"&&typeof r!=
"function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof t=="function"?r===t:t.has(r)},se=function(t,r,n){if(r!=null){if(typeof r!=
"object"&&typeof r!="function")throw new TypeError("Object expected.");var i,s;if(n){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not def\
ined.");i=r[Symbol.asyncDispose]}if(i===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");i=r[Symbol.dispose],n&&(s=i)}if(typeof i!=
"function")throw new TypeError("Object not disposable.");s&&(i=function(){try{s.call(this)}catch(a){return Promise.reject(a)}}),t.stack.push({value:r,dispose:i,
async:n})}else n&&t.stack.push({async:!0});return r};var ge=typeof SuppressedError=="function"?SuppressedError:function(t,r,n){var i=new Error(n);return i.name=
"SuppressedError",i.error=t,i.suppressed=r,i};re=function(t){function r(a){t.error=t.hasError?new ge(a,t.error,"An error was suppressed during disposal."):a,t.hasError=
!0}var n,i=0;function s(){for(;n=t.stack.pop();)try{if(!n.async&&i===1)return i=0,t.stack.push(n),Promise.resolve().then(s);if(n.dispose){var a=n.dispose.call(n.
value);if(n.async)return i|=2,Promise.resolve(a).then(s,function(_){return r(_),s()})}else i|=1}catch(_){r(_)}if(i===1)return t.hasError?Promise.reject(t.error):
Promise.resolve();if(t.hasError)throw t.error}return s()},de=function(t,r,n,i){if(typeof t=="string"&&/^\.\.?\//.test(t)){if(n)for(var s in n){var a=t.slice(-s.
length);if(a===s||i&&a.toLowerCase()===s.toLowerCase()){var _=n[s];return _===s?t:t.slice(0,-s.length)+_}}return t.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,
function(C,W,p,k,F){return W?r?".jsx":".js":p&&(!k||!F)?C:p+k+"."+F.toLowerCase()+"js"})}return t},m("__extends",e),m("__assign",u),m("__rest",c),m("__decorate",
o),m("__param",d),m("__esDecorate",f),m("__runInitializers",l),m("__propKey",h),m("__setFunctionName",S),m("__metadata",w),m("__awaiter",j),m("__generator",N),m(
"__exportStar",L),m("__createBinding",Q),m("__values",R),m("__read",g),m("__spread",P),m("__spreadArrays",E),m("__spreadArray",D),m("__await",V),m("__asyncGener\
ator",ae),m("__asyncDelegator",G),m("__asyncValues",Y),m("__makeTemplateObject",U),m("__importStar",H),m("__importDefault",oe),m("__classPrivateFieldGet",K),m("\
__classPrivateFieldSet",J),m("__classPrivateFieldIn",Z),m("__addDisposableResource",se),m("__disposeResources",re),m("__rewriteRelativeImportExtension",de)})}),
60095:(function($){var e,u,c,o,d,f,l,h,S,w,j,N,L,R,g,P,E,D,V,ae,G,Y,U,H,oe,K,J,Z,Q,se,re,de;(function(m){var he=typeof global=="object"?global:typeof self=="obj\
ect"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define("tslib",["exports"],function(ne){m(ce(he,ce(ne)))}):typeof $.exports=="obje\
ct"?m(ce(he,ce($.exports))):m(ce(he));function ce(ne,ge){return ne!==he&&(typeof Object.create=="function"?Object.defineProperty(ne,"__esModule",{value:!0}):ne.
__esModule=!0),function(t,r){return ne[t]=ge?ge(t,r):r}}})(function(m){var he=Object.setPrototypeOf||{__proto__:[]}instanceof Array&&function(t,r){t.__proto__=r}||
function(t,r){for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(t[n]=r[n])};e=function(t,r){if(typeof r!="function"&&r!==null)throw new TypeError("Clas\
s extends value "+String(r)+" is not a constructor or null");he(t,r);function n(){this.constructor=t}t.prototype=r===null?Object.create(r):(n.prototype=r.prototype,
new n)},u=Object.assign||function(t){for(var r,n=1,i=arguments.length;n<i;n++){r=arguments[n];for(var s in r)Object.prototype.hasOwnProperty.call(r,s)&&(t[s]=r[s])}
return t},c=function(t,r){var n={};for(var i in t)Object.prototype.hasOwnProperty.call(t,i)&&r.indexOf(i)<0&&(n[i]=t[i]);if(t!=null&&typeof Object.getOwnPropertySymbols==
"function")for(var s=0,i=Object.getOwnPropertySymbols(t);s<i.length;s++)r.indexOf(i[s])<0&&Object.prototype.propertyIsEnumerable.call(t,i[s])&&(n[i[s]]=t[i[s]]);
return n},o=function(t,r,n,i){var s=arguments.length,a=s<3?r:i===null?i=Object.getOwnPropertyDescriptor(r,n):i,_;if(typeof Reflect=="object"&&typeof Reflect.decorate==
"function")a=Reflect.decorate(t,r,n,i);else for(var C=t.length-1;C>=0;C--)(_=t[C])&&(a=(s<3?_(a):s>3?_(r,n,a):_(r,n))||a);return s>3&&a&&Object.defineProperty(r,
n,a),a},d=function(t,r){return function(n,i){r(n,i,t)}},f=function(t,r,n,i,s,a){function _(ve){if(ve!==void 0&&typeof ve!="function")throw new TypeError("Functi\
on expected");return ve}for(var C=i.kind,W=C==="getter"?"get":C==="setter"?"set":"value",p=!r&&t?i.static?t:t.prototype:null,k=r||(p?Object.getOwnPropertyDescriptor(
p,i.name):{}),F,Ae=!1,T=n.length-1;T>=0;T--){var x={};for(var ee in i)x[ee]=ee==="access"?{}:i[ee];for(var ee in i.access)x.access[ee]=i.access[ee];x.addInitializer=
function(ve){if(Ae)throw new TypeError("Cannot add initializers after decoration has completed");a.push(_(ve||null))};var fe=(0,n[T])(C==="accessor"?{get:k.get,
set:k.set}:k[W],x);if(C==="accessor"){if(fe===void 0)continue;if(fe===null||typeof fe!="object")throw new TypeError("Object expected");(F=_(fe.get))&&(k.get=F),
(F=_(fe.set))&&(k.set=F),(F=_(fe.init))&&s.unshift(F)}else(F=_(fe))&&(C==="field"?s.unshift(F):k[W]=F)}p&&Object.defineProperty(p,i.name,k),Ae=!0},l=function(t,r,n){
for(var i=arguments.length>2,s=0;s<r.length;s++)n=i?r[s].call(t,n):r[s].call(t);return i?n:void 0},h=function(t){return typeof t=="symbol"?t:"".concat(t)},S=function(t,r,n){
return typeof r=="symbol"&&(r=r.description?"[".concat(r.description,"]"):""),Object.defineProperty(t,"name",{configurable:!0,value:n?"".concat(n," ",r):r})},w=
function(t,r){if(typeof Reflect=="object"&&typeof Reflect.metadata=="function")return Reflect.metadata(t,r)},j=function(t,r,n,i){function s(a){return a instanceof
n?a:new n(function(_){_(a)})}return new(n||(n=Promise))(function(a,_){function C(k){try{p(i.next(k))}catch(F){_(F)}}function W(k){try{p(i.throw(k))}catch(F){_(F)}}
function p(k){k.done?a(k.value):s(k.value).then(C,W)}p((i=i.apply(t,r||[])).next())})},N=function(t,r){var n={label:0,sent:function(){if(a[0]&1)throw a[1];return a[1]},
trys:[],ops:[]},i,s,a,_=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);return _.next=C(0),_.throw=C(1),_.return=C(2),typeof Symbol=="fun\
ction"&&(_[Symbol.iterator]=function(){return this}),_;function C(p){return function(k){return W([p,k])}}function W(p){if(i)throw new TypeError("Generator is al\
ready executing.");for(;_&&(_=0,p[0]&&(n=0)),n;)try{if(i=1,s&&(a=p[0]&2?s.return:p[0]?s.throw||((a=s.return)&&a.call(s),0):s.next)&&!(a=a.call(s,p[1])).done)return a;
switch(s=0,a&&(p=[p[0]&2,a.value]),p[0]){case 0:case 1:a=p;break;case 4:return n.label++,{value:p[1],done:!1};case 5:n.label++,s=p[1],p=[0];continue;case 7:p=n.
ops.pop(),n.trys.pop();continue;default:if(a=n.trys,!(a=a.length>0&&a[a.length-1])&&(p[0]===6||p[0]===2)){n=0;continue}if(p[0]===3&&(!a||p[1]>a[0]&&p[1]<a[3])){
n.label=p[1];break}if(p[0]===6&&n.label<a[1]){n.label=a[1],a=p;break}if(a&&n.label<a[2]){n.label=a[2],n.ops.push(p);break}a[2]&&n.ops.pop(),n.trys.pop();continue}
p=r.call(t,n)}catch(k){p=[6,k],s=0}finally{i=a=0}if(p[0]&5)throw p[1];return{value:p[0]?p[1]:void 0,done:!0}}},L=function(t,r){for(var n in t)n!=="default"&&!Object.
prototype.hasOwnProperty.call(r,n)&&Q(r,t,n)},Q=Object.create?(function(t,r,n,i){i===void 0&&(i=n);var s=Object.getOwnPropertyDescriptor(r,n);(!s||("get"in s?!r.
__esModule:s.writable||s.configurable))&&(s={enumerable:!0,get:function(){return r[n]}}),Object.defineProperty(t,i,s)}):(function(t,r,n,i){i===void 0&&(i=n),t[i]=
r[n]}),R=function(t){var r=typeof Symbol=="function"&&Symbol.iterator,n=r&&t[r],i=0;if(n)return n.call(t);if(t&&typeof t.length=="number")return{next:function(){
return t&&i>=t.length&&(t=void 0),{value:t&&t[i++],done:!t}}};throw new TypeError(r?"Object is not iterable.":"Symbol.iterator is not defined.")},g=function(t,r){
var n=typeof Symbol=="function"&&t[Symbol.iterator];if(!n)return t;var i=n.call(t),s,a=[],_;try{for(;(r===void 0||r-- >0)&&!(s=i.next()).done;)a.push(s.value)}catch(C){
_={error:C}}finally{try{s&&!s.done&&(n=i.return)&&n.call(i)}finally{if(_)throw _.error}}return a},P=function(){for(var t=[],r=0;r<arguments.length;r++)t=t.concat(
g(arguments[r]));return t},E=function(){for(var t=0,r=0,n=arguments.length;r<n;r++)t+=arguments[r].length;for(var i=Array(t),s=0,r=0;r<n;r++)for(var a=arguments[r],
_=0,C=a.length;_<C;_++,s++)i[s]=a[_];return i},D=function(t,r,n){if(n||arguments.length===2)for(var i=0,s=r.length,a;i<s;i++)(a||!(i in r))&&(a||(a=Array.prototype.
slice.call(r,0,i)),a[i]=r[i]);return t.concat(a||Array.prototype.slice.call(r))},V=function(t){return this instanceof V?(this.v=t,this):new V(t)},ae=function(t,r,n){
if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var i=n.apply(t,r||[]),s,a=[];return s=Object.create((typeof AsyncIterator==
"function"?AsyncIterator:Object).prototype),C("next"),C("throw"),C("return",_),s[Symbol.asyncIterator]=function(){return this},s;function _(T){return function(x){
return Promise.resolve(x).then(T,F)}}function C(T,x){i[T]&&(s[T]=function(ee){return new Promise(function(fe,ve){a.push([T,ee,fe,ve])>1||W(T,ee)})},x&&(s[T]=x(s[T])))}
function W(T,x){try{p(i[T](x))}catch(ee){Ae(a[0][3],ee)}}function p(T){T.value instanceof V?Promise.resolve(T.value.v).then(k,F):Ae(a[0][2],T)}function k(T){W("\
next",T)}function F(T){W("throw",T)}function Ae(T,x){T(x),a.shift(),a.length&&W(a[0][0],a[0][1])}},G=function(t){var r,n;return r={},i("next"),i("throw",function(s){
throw s}),i("return"),r[Symbol.iterator]=function(){return this},r;function i(s,a){r[s]=t[s]?function(_){return(n=!n)?{value:V(t[s](_)),done:!1}:a?a(_):_}:a}},Y=
function(t){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=t[Symbol.asyncIterator],n;return r?r.call(t):(t=typeof R==
"function"?R(t):t[Symbol.iterator](),n={},i("next"),i("throw"),i("return"),n[Symbol.asyncIterator]=function(){return this},n);function i(a){n[a]=t[a]&&function(_){
return new Promise(function(C,W){_=t[a](_),s(C,W,_.done,_.value)})}}function s(a,_,C,W){Promise.resolve(W).then(function(p){a({value:p,done:C})},_)}},U=function(t,r){
return Object.defineProperty?Object.defineProperty(t,"raw",{value:r}):t.raw=r,t};var ce=Object.create?(function(t,r){Object.defineProperty(t,"default",{enumerable:!0,
value:r})}):function(t,r){t.default=r},ne=function(t){return ne=Object.getOwnPropertyNames||function(r){var n=[];for(var i in r)Object.prototype.hasOwnProperty.
call(r,i)&&(n[n.length]=i);return n},ne(t)};H=function(t){if(t&&t.__esModule)return t;var r={};if(t!=null)for(var n=ne(t),i=0;i<n.length;i++)n[i]!=="default"&&Q(
r,t,n[i]);return ce(r,t),r},oe=function(t){return t&&t.__esModule?t:{default:t}},K=function(t,r,n,i){if(n==="a"&&!i)throw new TypeError("Private accessor was de\
fined without a getter");if(typeof r=="function"?t!==r||!i:!r.has(t))throw new TypeError("Cannot read private member from an object whose class did not declare \
it");return n==="m"?i:n==="a"?i.call(t):i?i.value:r.get(t)},J=function(t,r,n,i,s){if(i==="m")throw new TypeError("Private method is not writable");if(i==="a"&&!s)
throw new TypeError("Private accessor was defined without a setter");if(typeof r=="function"?t!==r||!s:!r.has(t))throw new TypeError("Cannot write private membe\
r to an object whose class did not declare it");return i==="a"?s.call(t,n):s?s.value=n:r.set(t,n),n},Z=function(t,r){if(r===null||typeof r!="object"&&typeof r!=
"function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof t=="function"?r===t:t.has(r)},se=function(t,r,n){if(r!=null){if(typeof r!=
"object"&&typeof r!="function")throw new TypeError("Object expected.");var i,s;if(n){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not def\
ined.");i=r[Symbol.asyncDispose]}if(i===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");i=r[Symbol.dispose],n&&(s=i)}if(typeof i!=
"function")throw new TypeError("Object not disposable.");s&&(i=function(){try{s.call(this)}catch(a){return Promise.reject(a)}}),t.stack.push({value:r,dispose:i,
async:n})}else n&&t.stack.push({async:!0});return r};var ge=typeof SuppressedError=="function"?SuppressedError:function(t,r,n){var i=new Error(n);return i.name=
"SuppressedError",i.error=t,i.suppressed=r,i};re=function(t){function r(a){t.error=t.hasError?new ge(a,t.error,"An error was suppressed during disposal."):a,t.hasError=
!0}var n,i=0;function s(){for(;n=t.stack.pop();)try{if(!n.async&&i===1)return i=0,t.stack.push(n),Promise.resolve().then(s);if(n.dispose){var a=n.dispose.call(n.
value);if(n.async)return i|=2,Promise.resolve(a).then(s,function(_){return r(_),s()})}else i|=1}catch(_){r(_)}if(i===1)return t.hasError?Promise.reject(t.error):
Promise.resolve();if(t.hasError)throw t.error}return s()},de=function(t,r,n,i){if(typeof t=="string"&&/^\.\.?\//.test(t)){if(n)for(var s in n){var a=t.slice(-s.
length);if(a===s||i&&a.toLowerCase()===s.toLowerCase()){var _=n[s];return _===s?t:t.slice(0,-s.length)+_}}return t.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,
function(C,W,p,k,F){return W?r?".jsx":".js":p&&(!k||!F)?C:p+k+"."+F.toLowerCase()+"js"})}return t},m("__extends",e),m("__assign",u),m("__rest",c),m("__decorate",
o),m("__param",d),m("__esDecorate",f),m("__runInitializers",l),m("__propKey",h),m("__setFunctionName",S),m("__metadata",w),m("__awaiter",j),m("__generator",N),m(
"__exportStar",L),m("__createBinding",Q),m("__values",R),m("__read",g),m("__spread",P),m("__spreadArrays",E),m("__spreadArray",D),m("__await",V),m("__asyncGener\
ator",ae),m("__asyncDelegator",G),m("__asyncValues",Y),m("__makeTemplateObject",U),m("__importStar",H),m("__importDefault",oe),m("__classPrivateFieldGet",K),m("\
__classPrivateFieldSet",J),m("__classPrivateFieldIn",Z),m("__addDisposableResource",se),m("__disposeResources",re),m("__rewriteRelativeImportExtension",de)})}),
8927:(function($,e,u){var c;u(80477);var o=u(47261),d=u(33594),f=u(44583),l=u(31804),h=u(21467),S=u(63683),w=u(7300),j=u(25279),N=u(83772),L=u(66474);function R(pe){
var y=Object.create(null);return pe&&Object.keys(pe).forEach(function(A){if(A!=="default"){var M=Object.getOwnPropertyDescriptor(pe,A);Object.defineProperty(y,A,
M.get?M:{enumerable:!0,get:function(){return pe[A]}})}}),y.default=pe,Object.freeze(y)}var g=R(d),P=R(h),E=R(S),D=R(w),V=R(N);const ae="crypto.algorithm";class G{getAlgorithms(){
return j.container.resolveAll(ae)}toAsnAlgorithm(y){({...y});for(const A of this.getAlgorithms()){const M=A.toAsnAlgorithm(y);if(M)return M}if(/^[0-9.]+$/.test(
y.name)){const A=new d.AlgorithmIdentifier({algorithm:y.name});if("parameters"in y){const M=y;A.parameters=M.parameters}return A}throw new Error("Cannot convert\
 WebCrypto algorithm to ASN.1 algorithm")}toWebAlgorithm(y){for(const M of this.getAlgorithms()){const q=M.toWebAlgorithm(y);if(q)return q}return{name:y.algorithm,
parameters:y.parameters}}}const Y="crypto.algorithmProvider";j.container.registerSingleton(Y,G);var U;const H="1.3.36.3.3.2.8.1.1",oe="".concat(H,".1"),K="".concat(
H,".2"),J="".concat(H,".3"),Z="".concat(H,".4"),Q="".concat(H,".5"),se="".concat(H,".6"),re="".concat(H,".7"),de="".concat(H,".8"),m="".concat(H,".9"),he="".concat(
H,".10"),ce="".concat(H,".11"),ne="".concat(H,".12"),ge="".concat(H,".13"),t="".concat(H,".14"),r="brainpoolP160r1",n="brainpoolP160t1",i="brainpoolP192r1",s="b\
rainpoolP192t1",a="brainpoolP224r1",_="brainpoolP224t1",C="brainpoolP256r1",W="brainpoolP256t1",p="brainpoolP320r1",k="brainpoolP320t1",F="brainpoolP384r1",Ae="\
brainpoolP384t1",T="brainpoolP512r1",x="brainpoolP512t1",ee="ECDSA";e.qx=U=class{toAsnAlgorithm(y){switch(y.name.toLowerCase()){case ee.toLowerCase():if("hash"in
y)switch((typeof y.hash=="string"?y.hash:y.hash.name).toLowerCase()){case"sha-1":return E.ecdsaWithSHA1;case"sha-256":return E.ecdsaWithSHA256;case"sha-384":return E.
ecdsaWithSHA384;case"sha-512":return E.ecdsaWithSHA512}else if("namedCurve"in y){let A="";switch(y.namedCurve){case"P-256":A=E.id_secp256r1;break;case"K-256":A=
U.SECP256K1;break;case"P-384":A=E.id_secp384r1;break;case"P-521":A=E.id_secp521r1;break;case r:A=oe;break;case n:A=K;break;case i:A=J;break;case s:A=Z;break;case a:
A=Q;break;case _:A=se;break;case C:A=re;break;case W:A=de;break;case p:A=m;break;case k:A=he;break;case F:A=ce;break;case Ae:A=ne;break;case T:A=ge;break;case x:
A=t;break}if(A)return new d.AlgorithmIdentifier({algorithm:E.id_ecPublicKey,parameters:o.AsnConvert.serialize(new E.ECParameters({namedCurve:A}))})}}return null}toWebAlgorithm(y){
switch(y.algorithm){case E.id_ecdsaWithSHA1:return{name:ee,hash:{name:"SHA-1"}};case E.id_ecdsaWithSHA256:return{name:ee,hash:{name:"SHA-256"}};case E.id_ecdsaWithSHA384:
return{name:ee,hash:{name:"SHA-384"}};case E.id_ecdsaWithSHA512:return{name:ee,hash:{name:"SHA-512"}};case E.id_ecPublicKey:{if(!y.parameters)throw new TypeError(
"Cannot get required parameters from EC algorithm");switch(o.AsnConvert.parse(y.parameters,E.ECParameters).namedCurve){case E.id_secp256r1:return{name:ee,namedCurve:"\
P-256"};case U.SECP256K1:return{name:ee,namedCurve:"K-256"};case E.id_secp384r1:return{name:ee,namedCurve:"P-384"};case E.id_secp521r1:return{name:ee,namedCurve:"\
P-521"};case oe:return{name:ee,namedCurve:r};case K:return{name:ee,namedCurve:n};case J:return{name:ee,namedCurve:i};case Z:return{name:ee,namedCurve:s};case Q:
return{name:ee,namedCurve:a};case se:return{name:ee,namedCurve:_};case re:return{name:ee,namedCurve:C};case de:return{name:ee,namedCurve:W};case m:return{name:ee,
namedCurve:p};case he:return{name:ee,namedCurve:k};case ce:return{name:ee,namedCurve:F};case ne:return{name:ee,namedCurve:Ae};case ge:return{name:ee,namedCurve:T};case t:
return{name:ee,namedCurve:x}}}}return null}},e.qx.SECP256K1="1.3.132.0.10",e.qx=U=l.__decorate([j.injectable()],e.qx),j.container.registerSingleton(ae,e.qx);const fe=Symbol(
"name"),ve=Symbol("value");class De{constructor(y,A={},M=""){this[fe]=y,this[ve]=M;for(const q in A)this[q]=A[q]}}De.NAME=fe,De.VALUE=ve;class ar{static toTextObject(y){
const A=new De("Algorithm Identifier",{},tt.toString(y.algorithm));if(y.parameters)if(y.algorithm===E.id_ecPublicKey){const M=new e.qx().toWebAlgorithm(y);M&&"n\
amedCurve"in M?A["Named Curve"]=M.namedCurve:A.Parameters=y.parameters}else A.Parameters=y.parameters;return A}}class tt{static toString(y){const A=this.items[y];
return A||y}}tt.items={[D.id_sha1]:"sha1",[D.id_sha224]:"sha224",[D.id_sha256]:"sha256",[D.id_sha384]:"sha384",[D.id_sha512]:"sha512",[D.id_rsaEncryption]:"rsaE\
ncryption",[D.id_sha1WithRSAEncryption]:"sha1WithRSAEncryption",[D.id_sha224WithRSAEncryption]:"sha224WithRSAEncryption",[D.id_sha256WithRSAEncryption]:"sha256W\
ithRSAEncryption",[D.id_sha384WithRSAEncryption]:"sha384WithRSAEncryption",[D.id_sha512WithRSAEncryption]:"sha512WithRSAEncryption",[E.id_ecPublicKey]:"ecPublic\
Key",[E.id_ecdsaWithSHA1]:"ecdsaWithSHA1",[E.id_ecdsaWithSHA224]:"ecdsaWithSHA224",[E.id_ecdsaWithSHA256]:"ecdsaWithSHA256",[E.id_ecdsaWithSHA384]:"ecdsaWithSHA\
384",[E.id_ecdsaWithSHA512]:"ecdsaWithSHA512",[g.id_kp_serverAuth]:"TLS WWW server authentication",[g.id_kp_clientAuth]:"TLS WWW client authentication",[g.id_kp_codeSigning]:"\
Code Signing",[g.id_kp_emailProtection]:"E-mail Protection",[g.id_kp_timeStamping]:"Time Stamping",[g.id_kp_OCSPSigning]:"OCSP Signing",[P.id_signedData]:"Signe\
d Data"};class Ze{static serialize(y){return this.serializeObj(y).join("\n")}static pad(y=0){return"".padStart(2*y," ")}static serializeObj(y,A=0){const M=[];let q=this.
pad(A++),ue="";const me=y[De.VALUE];me&&(ue=" ".concat(me)),M.push("".concat(q).concat(y[De.NAME],":").concat(ue)),q=this.pad(A);for(const Oe in y){if(typeof Oe==
"symbol")continue;const Be=y[Oe],Me=Oe?"".concat(Oe,": "):"";if(typeof Be=="string"||typeof Be=="number"||typeof Be=="boolean")M.push("".concat(q).concat(Me).concat(
Be));else if(Be instanceof Date)M.push("".concat(q).concat(Me).concat(Be.toUTCString()));else if(Array.isArray(Be))for(const Fe of Be)Fe[De.NAME]=Oe,M.push(...this.
serializeObj(Fe,A));else if(Be instanceof De)Be[De.NAME]=Oe,M.push(...this.serializeObj(Be,A));else if(f.BufferSourceConverter.isBufferSource(Be))Oe?(M.push("".
concat(q).concat(Me)),M.push(...this.serializeBufferSource(Be,A+1))):M.push(...this.serializeBufferSource(Be,A));else if("toTextObject"in Be){const Fe=Be.toTextObject();
Fe[De.NAME]=Oe,M.push(...this.serializeObj(Fe,A))}else throw new TypeError("Cannot serialize data in text format. Unsupported type.")}return M}static serializeBufferSource(y,A=0){
const M=this.pad(A),q=f.BufferSourceConverter.toUint8Array(y),ue=[];for(let me=0;me<q.length;){const Oe=[];for(let Be=0;Be<16&&me<q.length;Be++){Be===8&&Oe.push(
"");const Me=q[me++].toString(16).padStart(2,"0");Oe.push(Me)}ue.push("".concat(M).concat(Oe.join(" ")))}return ue}static serializeAlgorithm(y){return this.algorithmSerializer.
toTextObject(y)}}Ze.oidSerializer=tt,Ze.algorithmSerializer=ar;var ht;class rt{get rawData(){return l.__classPrivateFieldGet(this,ht,"f")||l.__classPrivateFieldSet(
this,ht,o.AsnConvert.serialize(this.asn),"f"),l.__classPrivateFieldGet(this,ht,"f")}constructor(...y){ht.set(this,void 0),f.BufferSourceConverter.isBufferSource(
y[0])?(this.asn=o.AsnConvert.parse(y[0],y[1]),l.__classPrivateFieldSet(this,ht,f.BufferSourceConverter.toArrayBuffer(y[0]),"f"),this.onInit(this.asn)):(this.asn=
y[0],this.onInit(this.asn))}equal(y){return y instanceof rt?f.isEqual(y.rawData,this.rawData):!1}toString(y="text"){switch(y){case"asn":return o.AsnConvert.toString(
this.rawData);case"text":return Ze.serialize(this.toTextObject());case"hex":return f.Convert.ToHex(this.rawData);case"base64":return f.Convert.ToBase64(this.rawData);case"\
base64url":return f.Convert.ToBase64Url(this.rawData);default:throw TypeError("Argument 'format' is unsupported value")}}getTextName(){return this.constructor.NAME}toTextObject(){
const y=this.toTextObjectEmpty();return y[""]=this.rawData,y}toTextObjectEmpty(y){return new De(this.getTextName(),{},y)}}ht=new WeakMap,rt.NAME="ASN";class Ye extends rt{constructor(...y){
let A;f.BufferSourceConverter.isBufferSource(y[0])?A=f.BufferSourceConverter.toArrayBuffer(y[0]):A=o.AsnConvert.serialize(new d.Extension({extnID:y[0],critical:y[1],
extnValue:new o.OctetString(f.BufferSourceConverter.toArrayBuffer(y[2]))})),super(A,d.Extension)}onInit(y){this.type=y.extnID,this.critical=y.critical,this.value=
y.extnValue.buffer}toTextObject(){const y=this.toTextObjectWithoutValue();return y[""]=this.value,y}toTextObjectWithoutValue(){const y=this.toTextObjectEmpty(this.
critical?"critical":void 0);return y[De.NAME]===Ye.NAME&&(y[De.NAME]=tt.toString(this.type)),y}}var pt;class at{static isCryptoKeyPair(y){return y&&y.privateKey&&
y.publicKey}static isCryptoKey(y){return y&&y.usages&&y.type&&y.algorithm&&y.extractable!==void 0}constructor(){this.items=new Map,this[pt]="CryptoProvider",typeof self<
"u"&&typeof crypto<"u"?this.set(at.DEFAULT,crypto):typeof global<"u"&&global.crypto&&global.crypto.subtle&&this.set(at.DEFAULT,global.crypto)}clear(){this.items.
clear()}delete(y){return this.items.delete(y)}forEach(y,A){return this.items.forEach(y,A)}has(y){return this.items.has(y)}get size(){return this.items.size}entries(){
return this.items.entries()}keys(){return this.items.keys()}values(){return this.items.values()}[Symbol.iterator](){return this.items[Symbol.iterator]()}get(y=at.
DEFAULT){const A=this.items.get(y.toLowerCase());if(!A)throw new Error("Cannot get Crypto by name '".concat(y,"'"));return A}set(y,A){if(typeof y=="string"){if(!A)
throw new TypeError("Argument 'value' is required");this.items.set(y.toLowerCase(),A)}else this.items.set(at.DEFAULT,y);return this}}pt=Symbol.toStringTag,at.DEFAULT=
"default";const Ve=new at,Or=/^[0-2](?:\.[1-9][0-9]*)+$/;function cr(pe){return new RegExp(Or).test(pe)}class te{constructor(y={}){this.items={};for(const A in y)
this.register(A,y[A])}get(y){return this.items[y]||null}findId(y){return cr(y)?y:this.get(y)}register(y,A){this.items[y]=A,this.items[A]=y}}const ie=new te;ie.register(
"CN","2.5.4.3"),ie.register("L","2.5.4.7"),ie.register("ST","2.5.4.8"),ie.register("O","2.5.4.10"),ie.register("OU","2.5.4.11"),ie.register("C","2.5.4.6"),ie.register(
"DC","0.9.2342.19200300.100.1.25"),ie.register("E","1.2.840.113549.1.9.1"),ie.register("G","2.5.4.42"),ie.register("I","2.5.4.43"),ie.register("SN","2.5.4.4"),ie.
register("T","2.5.4.12");function ye(pe,y){return"\\".concat(f.Convert.ToHex(f.Convert.FromUtf8String(y)).toUpperCase())}function be(pe){return pe.replace(/([,+"\\<>;])/g,
"\\$1").replace(/^([ #])/,"\\$1").replace(/([ ]$)/,"\\$1").replace(/([\r\n\t])/,ye)}class Se{static isASCII(y){for(let A=0;A<y.length;A++)if(y.charCodeAt(A)>255)
return!1;return!0}static isPrintableString(y){return/^[A-Za-z0-9 '()+,-./:=?]*$/g.test(y)}constructor(y,A={}){this.extraNames=new te,this.asn=new d.Name;for(const M in A)
if(Object.prototype.hasOwnProperty.call(A,M)){const q=A[M];this.extraNames.register(M,q)}typeof y=="string"?this.asn=this.fromString(y):y instanceof d.Name?this.
asn=y:f.BufferSourceConverter.isBufferSource(y)?this.asn=o.AsnConvert.parse(y,d.Name):this.asn=this.fromJSON(y)}getField(y){const A=this.extraNames.findId(y)||ie.
findId(y),M=[];for(const q of this.asn)for(const ue of q)ue.type===A&&M.push(ue.value.toString());return M}getName(y){return this.extraNames.get(y)||ie.get(y)}toString(){
return this.asn.map(y=>y.map(A=>{const M=this.getName(A.type)||A.type,q=A.value.anyValue?"#".concat(f.Convert.ToHex(A.value.anyValue)):be(A.value.toString());return"".
concat(M,"=").concat(q)}).join("+")).join(", ")}toJSON(){var y;const A=[];for(const M of this.asn){const q={};for(const ue of M){const me=this.getName(ue.type)||
ue.type;(y=q[me])!==null&&y!==void 0||(q[me]=[]),q[me].push(ue.value.anyValue?"#".concat(f.Convert.ToHex(ue.value.anyValue)):ue.value.toString())}A.push(q)}return A}fromString(y){
const A=new d.Name,M=/(\d\.[\d.]*\d|[A-Za-z]+)=((?:"")|(?:".*?[^\\]")|(?:[^,+"\\](?=[,+]|$))|(?:[^,+].*?(?:[^\\][,+]))|(?:))([,+])?/g;let q=null,ue=",";for(;q=M.
exec("".concat(y,","));){let[,me,Oe]=q;const Be=Oe[Oe.length-1];(Be===","||Be==="+")&&(Oe=Oe.slice(0,Oe.length-1),q[3]=Be);const Me=q[3];me=this.getTypeOid(me);
const Fe=this.createAttribute(me,Oe);ue==="+"?A[A.length-1].push(Fe):A.push(new d.RelativeDistinguishedName([Fe])),ue=Me}return A}fromJSON(y){const A=new d.Name;
for(const M of y){const q=new d.RelativeDistinguishedName;for(const ue in M){const me=this.getTypeOid(ue),Oe=M[ue];for(const Be of Oe){const Me=this.createAttribute(
me,Be);q.push(Me)}}A.push(q)}return A}getTypeOid(y){if(/[\d.]+/.test(y)||(y=this.getName(y)||""),!y)throw new Error("Cannot get OID for name type '".concat(y,"'"));
return y}createAttribute(y,A){const M=new d.AttributeTypeAndValue({type:y});if(typeof A=="object")for(const q in A)switch(q){case"ia5String":M.value.ia5String=A[q];
break;case"utf8String":M.value.utf8String=A[q];break;case"universalString":M.value.universalString=A[q];break;case"bmpString":M.value.bmpString=A[q];break;case"\
printableString":M.value.printableString=A[q];break}else if(A[0]==="#")M.value.anyValue=f.Convert.FromHex(A.slice(1));else{const q=this.processStringValue(A);y===
this.getName("E")||y===this.getName("DC")?M.value.ia5String=q:Se.isPrintableString(q)?M.value.printableString=q:M.value.utf8String=q}return M}processStringValue(y){
const A=/"(.*?[^\\])?"/.exec(y);return A&&(y=A[1]),y.replace(/\\0a/ig,"\n").replace(/\\0d/ig,"\r").replace(/\\0g/ig,"	").replace(/\\(.)/g,"$1")}toArrayBuffer(){
return o.AsnConvert.serialize(this.asn)}async getThumbprint(...y){var A;let M,q="SHA-1";return y.length>=1&&!(!((A=y[0])===null||A===void 0)&&A.subtle)?(q=y[0]||
q,M=y[1]||Ve.get()):M=y[0]||Ve.get(),await M.subtle.digest(q,this.toArrayBuffer())}}const Ke="Cannot initialize GeneralName from ASN.1 data.",He="".concat(Ke," \
Unsupported string format in use."),Ie="".concat(Ke," Value doesn't match to GUID regular expression."),we=/^([0-9a-f]{8})-?([0-9a-f]{4})-?([0-9a-f]{4})-?([0-9a-f]{4})-?([0-9a-f]{12})$/i,
Pe="1.3.6.1.4.1.311.25.1",Ce="1.3.6.1.4.1.311.20.2.3",je="dns",ke="dn",Le="email",Ue="ip",Ge="url",vt="guid",Ut="upn",St="id";class lt extends rt{constructor(...y){
let A;if(y.length===2)switch(y[0]){case ke:{const M=new Se(y[1]).toArrayBuffer(),q=o.AsnConvert.parse(M,g.Name);A=new g.GeneralName({directoryName:q});break}case je:
A=new g.GeneralName({dNSName:y[1]});break;case Le:A=new g.GeneralName({rfc822Name:y[1]});break;case vt:{const M=new RegExp(we,"i").exec(y[1]);if(!M)throw new Error(
"Cannot parse GUID value. Value doesn't match to regular expression");const q=M.slice(1).map((ue,me)=>me<3?f.Convert.ToHex(new Uint8Array(f.Convert.FromHex(ue)).
reverse()):ue).join("");A=new g.GeneralName({otherName:new g.OtherName({typeId:Pe,value:o.AsnConvert.serialize(new o.OctetString(f.Convert.FromHex(q)))})});break}case Ue:
A=new g.GeneralName({iPAddress:y[1]});break;case St:A=new g.GeneralName({registeredID:y[1]});break;case Ut:{A=new g.GeneralName({otherName:new g.OtherName({typeId:Ce,
value:o.AsnConvert.serialize(o.AsnUtf8StringConverter.toASN(y[1]))})});break}case Ge:A=new g.GeneralName({uniformResourceIdentifier:y[1]});break;default:throw new Error(
"Cannot create GeneralName. Unsupported type of the name")}else f.BufferSourceConverter.isBufferSource(y[0])?A=o.AsnConvert.parse(y[0],g.GeneralName):A=y[0];super(
A)}onInit(y){if(y.dNSName!=null)this.type=je,this.value=y.dNSName;else if(y.rfc822Name!=null)this.type=Le,this.value=y.rfc822Name;else if(y.iPAddress!=null)this.
type=Ue,this.value=y.iPAddress;else if(y.uniformResourceIdentifier!=null)this.type=Ge,this.value=y.uniformResourceIdentifier;else if(y.registeredID!=null)this.type=
St,this.value=y.registeredID;else if(y.directoryName!=null)this.type=ke,this.value=new Se(y.directoryName).toString();else if(y.otherName!=null)if(y.otherName.typeId===
Pe){this.type=vt;const A=o.AsnConvert.parse(y.otherName.value,o.OctetString),M=new RegExp(we,"i").exec(f.Convert.ToHex(A));if(!M)throw new Error(Ie);this.value=
M.slice(1).map((q,ue)=>ue<3?f.Convert.ToHex(new Uint8Array(f.Convert.FromHex(q)).reverse()):q).join("-")}else if(y.otherName.typeId===Ce)this.type=Ut,this.value=
o.AsnConvert.parse(y.otherName.value,g.DirectoryString).toString();else throw new Error(He);else throw new Error(He)}toJSON(){return{type:this.type,value:this.value}}toTextObject(){
let y;switch(this.type){case ke:case je:case vt:case Ue:case St:case Ut:case Ge:y=this.type.toUpperCase();break;case Le:y="Email";break;default:throw new Error(
"Unsupported GeneralName type")}let A=this.value;return this.type===St&&(A=tt.toString(A)),new De(y,void 0,A)}}class bt extends rt{constructor(y){let A;if(y instanceof
g.GeneralNames)A=y;else if(Array.isArray(y)){const M=[];for(const q of y)if(q instanceof g.GeneralName)M.push(q);else{const ue=o.AsnConvert.parse(new lt(q.type,
q.value).rawData,g.GeneralName);M.push(ue)}A=new g.GeneralNames(M)}else if(f.BufferSourceConverter.isBufferSource(y))A=o.AsnConvert.parse(y,g.GeneralNames);else
throw new Error("Cannot initialize GeneralNames. Incorrect incoming arguments");super(A)}onInit(y){const A=[];for(const M of y){let q=null;try{q=new lt(M)}catch{
continue}A.push(q)}this.items=A}toJSON(){return this.items.map(y=>y.toJSON())}toTextObject(){const y=super.toTextObjectEmpty();for(const A of this.items){const M=A.
toTextObject();let q=y[M[De.NAME]];Array.isArray(q)||(q=[],y[M[De.NAME]]=q),q.push(M)}return y}}bt.NAME="GeneralNames";const Ft="-{5}",$t="\\n",Nr="[^".concat($t,
"]+"),Lr="".concat(Ft,"BEGIN (").concat(Nr,"(?=").concat(Ft,"))").concat(Ft),Vr="".concat(Ft,"END \\1").concat(Ft),Kt="\\n",ur="[^:".concat($t,"]+"),Ur="(?:[^".
concat($t,"]+").concat(Kt,"(?: +[^").concat($t,"]+").concat(Kt,")*)"),Fr="(?:".concat("[a-zA-Z0-9=+/]+").concat(Kt,")+"),hr="".concat(Lr).concat(Kt,"(?:((?:").concat(
ur,": ").concat(Ur,")+))?").concat(Kt,"?(").concat(Fr,")").concat(Vr);class Qe{static isPem(y){return typeof y=="string"&&new RegExp(hr,"g").test(y.replace(/\r/g,
""))}static decodeWithHeaders(y){y=y.replace(/\r/g,"");const A=new RegExp(hr,"g"),M=[];let q=null;for(;q=A.exec(y);){const ue=q[3].replace(new RegExp("[".concat(
$t,"]+"),"g"),""),me={type:q[1],headers:[],rawData:f.Convert.FromBase64(ue)},Oe=q[2];if(Oe){const Be=Oe.split(new RegExp(Kt,"g"));let Me=null;for(const Fe of Be){
const[We,$e]=Fe.split(/:(.*)/);if($e===void 0){if(!Me)throw new Error("Cannot parse PEM string. Incorrect header value");Me.value+=We.trim()}else Me&&me.headers.
push(Me),Me={key:We,value:$e.trim()}}Me&&me.headers.push(Me)}M.push(me)}return M}static decode(y){return this.decodeWithHeaders(y).map(M=>M.rawData)}static decodeFirst(y){
const A=this.decode(y);if(!A.length)throw new RangeError("PEM string doesn't contain any objects");return A[0]}static encode(y,A){if(Array.isArray(y)){const M=new Array;
return A?y.forEach(q=>{if(!f.BufferSourceConverter.isBufferSource(q))throw new TypeError("Cannot encode array of BufferSource in PEM format. Not all items of th\
e array are BufferSource");M.push(this.encodeStruct({type:A,rawData:f.BufferSourceConverter.toArrayBuffer(q)}))}):y.forEach(q=>{if(!("type"in q))throw new TypeError(
"Cannot encode array of PemStruct in PEM format. Not all items of the array are PemStrut");M.push(this.encodeStruct(q))}),M.join("\n")}else{if(!A)throw new Error(
"Required argument 'tag' is missed");return this.encodeStruct({type:A,rawData:f.BufferSourceConverter.toArrayBuffer(y)})}}static encodeStruct(y){var A;const M=y.
type.toLocaleUpperCase(),q=[];if(q.push("-----BEGIN ".concat(M,"-----")),!((A=y.headers)===null||A===void 0)&&A.length){for(const Me of y.headers)q.push("".concat(
Me.key,": ").concat(Me.value));q.push("")}const ue=f.Convert.ToBase64(y.rawData);let me,Oe=0;const Be=Array();for(;Oe<ue.length&&(ue.length-Oe<64?me=ue.substring(
Oe):(me=ue.substring(Oe,Oe+64),Oe+=64),me.length!==0);)if(Be.push(me),me.length<64)break;return q.push(...Be),q.push("-----END ".concat(M,"-----")),q.join("\n")}}
Qe.CertificateTag="CERTIFICATE",Qe.CrlTag="CRL",Qe.CertificateRequestTag="CERTIFICATE REQUEST",Qe.PublicKeyTag="PUBLIC KEY",Qe.PrivateKeyTag="PRIVATE KEY";class qe extends rt{static isAsnEncoded(y){
return f.BufferSourceConverter.isBufferSource(y)||typeof y=="string"}static toArrayBuffer(y){if(typeof y=="string"){if(Qe.isPem(y))return Qe.decode(y)[0];if(f.Convert.
isHex(y))return f.Convert.FromHex(y);if(f.Convert.isBase64(y))return f.Convert.FromBase64(y);if(f.Convert.isBase64Url(y))return f.Convert.FromBase64Url(y);throw new TypeError(
"Unsupported format of 'raw' argument. Must be one of DER, PEM, HEX, Base64, or Base4Url")}else{const A=f.BufferSourceConverter.toUint8Array(y);if(A.length>0&&A[0]===
48)return f.BufferSourceConverter.toArrayBuffer(y);const M=f.Convert.ToBinary(y);if(Qe.isPem(M))return Qe.decode(M)[0];if(f.Convert.isHex(M))return f.Convert.FromHex(
M);if(f.Convert.isBase64(M))return f.Convert.FromBase64(M);if(f.Convert.isBase64Url(M))return f.Convert.FromBase64Url(M);throw new TypeError("Unsupported format\
 of 'raw' argument. Must be one of DER, PEM, HEX, Base64, or Base4Url")}}constructor(...y){qe.isAsnEncoded(y[0])?super(qe.toArrayBuffer(y[0]),y[1]):super(y[0])}toString(y="\
pem"){return y==="pem"?Qe.encode(this.rawData,this.tag):super.toString(y)}}class it extends qe{static async create(y,A=Ve.get()){if(y instanceof it)return y;if(at.
isCryptoKey(y)){if(y.type!=="public")throw new TypeError("Public key is required");const M=await A.subtle.exportKey("spki",y);return new it(M)}else{if(y.publicKey)
return y.publicKey;if(f.BufferSourceConverter.isBufferSource(y))return new it(y);throw new TypeError("Unsupported PublicKeyType")}}constructor(y){qe.isAsnEncoded(
y)?super(y,d.SubjectPublicKeyInfo):super(y),this.tag=Qe.PublicKeyTag}async export(...y){let A,M=["verify"],q={hash:"SHA-256",...this.algorithm};y.length>1?(q=y[0]||
q,M=y[1]||M,A=y[2]||Ve.get()):A=y[0]||Ve.get();let ue=this.rawData;const me=o.AsnConvert.parse(this.rawData,d.SubjectPublicKeyInfo);return me.algorithm.algorithm===
w.id_RSASSA_PSS&&(ue=$r(me,ue)),A.subtle.importKey("spki",ue,q,!0,M)}onInit(y){const A=j.container.resolve(Y),M=this.algorithm=A.toWebAlgorithm(y.algorithm);if(y.
algorithm.algorithm===w.id_rsaEncryption){const q=o.AsnConvert.parse(y.subjectPublicKey,w.RSAPublicKey),ue=f.BufferSourceConverter.toUint8Array(q.modulus);M.publicExponent=
f.BufferSourceConverter.toUint8Array(q.publicExponent),M.modulusLength=(ue[0]?ue:ue.slice(1)).byteLength<<3}}async getThumbprint(...y){var A;let M,q="SHA-1";return y.
length>=1&&!(!((A=y[0])===null||A===void 0)&&A.subtle)?(q=y[0]||q,M=y[1]||Ve.get()):M=y[0]||Ve.get(),await M.subtle.digest(q,this.rawData)}async getKeyIdentifier(...y){
let A,M="SHA-1";y.length===1?typeof y[0]=="string"?(M=y[0],A=Ve.get()):A=y[0]:y.length===2?(M=y[0],A=y[1]):A=Ve.get();const q=o.AsnConvert.parse(this.rawData,d.
SubjectPublicKeyInfo);return await A.subtle.digest(M,q.subjectPublicKey)}toTextObject(){const y=this.toTextObjectEmpty(),A=o.AsnConvert.parse(this.rawData,d.SubjectPublicKeyInfo);
switch(y.Algorithm=Ze.serializeAlgorithm(A.algorithm),A.algorithm.algorithm){case S.id_ecPublicKey:y["EC Point"]=A.subjectPublicKey;break;case w.id_rsaEncryption:default:
y["Raw Data"]=A.subjectPublicKey}return y}}function $r(pe,y){return pe.algorithm=new d.AlgorithmIdentifier({algorithm:w.id_rsaEncryption,parameters:null}),y=o.AsnConvert.
serialize(pe),y}class xe extends Ye{static async create(y,A=!1,M=Ve.get()){if("name"in y&&"serialNumber"in y)return new xe(y,A);const ue=await(await it.create(y,
M)).getKeyIdentifier(M);return new xe(f.Convert.ToHex(ue),A)}constructor(...y){if(f.BufferSourceConverter.isBufferSource(y[0]))super(y[0]);else if(typeof y[0]==
"string"){const A=new g.AuthorityKeyIdentifier({keyIdentifier:new g.KeyIdentifier(f.Convert.FromHex(y[0]))});super(g.id_ce_authorityKeyIdentifier,y[1],o.AsnConvert.
serialize(A))}else{const A=y[0],M=A.name instanceof bt?o.AsnConvert.parse(A.name.rawData,g.GeneralNames):A.name,q=new g.AuthorityKeyIdentifier({authorityCertIssuer:M,
authorityCertSerialNumber:f.Convert.FromHex(A.serialNumber)});super(g.id_ce_authorityKeyIdentifier,y[1],o.AsnConvert.serialize(q))}}onInit(y){super.onInit(y);const A=o.
AsnConvert.parse(y.extnValue,g.AuthorityKeyIdentifier);A.keyIdentifier&&(this.keyId=f.Convert.ToHex(A.keyIdentifier)),(A.authorityCertIssuer||A.authorityCertSerialNumber)&&
(this.certId={name:A.authorityCertIssuer||[],serialNumber:A.authorityCertSerialNumber?f.Convert.ToHex(A.authorityCertSerialNumber):""})}toTextObject(){const y=this.
toTextObjectWithoutValue(),A=o.AsnConvert.parse(this.value,g.AuthorityKeyIdentifier);return A.authorityCertIssuer&&(y["Authority Issuer"]=new bt(A.authorityCertIssuer).
toTextObject()),A.authorityCertSerialNumber&&(y["Authority Serial Number"]=A.authorityCertSerialNumber),A.keyIdentifier&&(y[""]=A.keyIdentifier),y}}xe.NAME="Aut\
hority Key Identifier";class Cr extends Ye{constructor(...y){if(f.BufferSourceConverter.isBufferSource(y[0])){super(y[0]);const A=o.AsnConvert.parse(this.value,
d.BasicConstraints);this.ca=A.cA,this.pathLength=A.pathLenConstraint}else{const A=new d.BasicConstraints({cA:y[0],pathLenConstraint:y[1]});super(d.id_ce_basicConstraints,
y[2],o.AsnConvert.serialize(A)),this.ca=y[0],this.pathLength=y[1]}}toTextObject(){const y=this.toTextObjectWithoutValue();return this.ca&&(y.CA=this.ca),this.pathLength!==
void 0&&(y["Path Length"]=this.pathLength),y}}Cr.NAME="Basic Constraints",e.CD=void 0,(function(pe){pe.serverAuth="1.3.6.1.5.5.7.3.1",pe.clientAuth="1.3.6.1.5.5\
.7.3.2",pe.codeSigning="1.3.6.1.5.5.7.3.3",pe.emailProtection="1.3.6.1.5.5.7.3.4",pe.timeStamping="1.3.6.1.5.5.7.3.8",pe.ocspSigning="1.3.6.1.5.5.7.3.9"})(e.CD||
(e.CD={}));class pr extends Ye{constructor(...y){if(f.BufferSourceConverter.isBufferSource(y[0])){super(y[0]);const A=o.AsnConvert.parse(this.value,g.ExtendedKeyUsage);
this.usages=A.map(M=>M)}else{const A=new g.ExtendedKeyUsage(y[0]);super(g.id_ce_extKeyUsage,y[1],o.AsnConvert.serialize(A)),this.usages=y[0]}}toTextObject(){const y=this.
toTextObjectWithoutValue();return y[""]=this.usages.map(A=>tt.toString(A)).join(", "),y}}pr.NAME="Extended Key Usages",e.Ob=void 0,(function(pe){pe[pe.digitalSignature=
1]="digitalSignature",pe[pe.nonRepudiation=2]="nonRepudiation",pe[pe.keyEncipherment=4]="keyEncipherment",pe[pe.dataEncipherment=8]="dataEncipherment",pe[pe.keyAgreement=
16]="keyAgreement",pe[pe.keyCertSign=32]="keyCertSign",pe[pe.cRLSign=64]="cRLSign",pe[pe.encipherOnly=128]="encipherOnly",pe[pe.decipherOnly=256]="decipherOnly"})(
e.Ob||(e.Ob={}));class ct extends Ye{constructor(...y){if(f.BufferSourceConverter.isBufferSource(y[0])){super(y[0]);const A=o.AsnConvert.parse(this.value,d.KeyUsage);
this.usages=A.toNumber()}else{const A=new d.KeyUsage(y[0]);super(d.id_ce_keyUsage,y[1],o.AsnConvert.serialize(A)),this.usages=y[0]}}toTextObject(){const y=this.
toTextObjectWithoutValue(),A=o.AsnConvert.parse(this.value,d.KeyUsage);return y[""]=A.toJSON().join(", "),y}}ct.NAME="Key Usages";class Ht extends Ye{static async create(y,A=!1,M=Ve.
get()){const ue=await(await it.create(y,M)).getKeyIdentifier(M);return new Ht(f.Convert.ToHex(ue),A)}constructor(...y){if(f.BufferSourceConverter.isBufferSource(
y[0])){super(y[0]);const A=o.AsnConvert.parse(this.value,g.SubjectKeyIdentifier);this.keyId=f.Convert.ToHex(A)}else{const A=typeof y[0]=="string"?f.Convert.FromHex(
y[0]):y[0],M=new g.SubjectKeyIdentifier(A);super(g.id_ce_subjectKeyIdentifier,y[1],o.AsnConvert.serialize(M)),this.keyId=f.Convert.ToHex(A)}}toTextObject(){const y=this.
toTextObjectWithoutValue(),A=o.AsnConvert.parse(this.value,g.SubjectKeyIdentifier);return y[""]=A,y}}Ht.NAME="Subject Key Identifier";class vr extends Ye{constructor(...y){
f.BufferSourceConverter.isBufferSource(y[0])?super(y[0]):super(g.id_ce_subjectAltName,y[1],new bt(y[0]||[]).rawData)}onInit(y){super.onInit(y);const A=o.AsnConvert.
parse(y.extnValue,g.SubjectAlternativeName);this.names=new bt(A)}toTextObject(){const y=this.toTextObjectWithoutValue(),A=this.names.toTextObject();for(const M in A)
y[M]=A[M];return y}}vr.NAME="Subject Alternative Name";class ze{static register(y,A){this.items.set(y,A)}static create(y){const A=new Ye(y),M=this.items.get(A.type);
return M?new M(y):A}}ze.items=new Map;class br extends Ye{constructor(...y){var A;if(f.BufferSourceConverter.isBufferSource(y[0])){super(y[0]);const M=o.AsnConvert.
parse(this.value,g.CertificatePolicies);this.policies=M.map(q=>q.policyIdentifier)}else{const M=y[0],q=(A=y[1])!==null&&A!==void 0?A:!1,ue=new g.CertificatePolicies(
M.map(me=>new g.PolicyInformation({policyIdentifier:me})));super(g.id_ce_certificatePolicies,q,o.AsnConvert.serialize(ue)),this.policies=M}}toTextObject(){const y=this.
toTextObjectWithoutValue();return y.Policy=this.policies.map(A=>new De("",{},tt.toString(A))),y}}br.NAME="Certificate Policies",ze.register(g.id_ce_certificatePolicies,
br);class Gt extends Ye{constructor(...y){var A;if(f.BufferSourceConverter.isBufferSource(y[0]))super(y[0]);else if(Array.isArray(y[0])&&typeof y[0][0]=="string"){
const q=y[0].map(me=>new g.DistributionPoint({distributionPoint:new g.DistributionPointName({fullName:[new g.GeneralName({uniformResourceIdentifier:me})]})})),ue=new g.
CRLDistributionPoints(q);super(g.id_ce_cRLDistributionPoints,y[1],o.AsnConvert.serialize(ue))}else{const M=new g.CRLDistributionPoints(y[0]);super(g.id_ce_cRLDistributionPoints,
y[1],o.AsnConvert.serialize(M))}(A=this.distributionPoints)!==null&&A!==void 0||(this.distributionPoints=[])}onInit(y){super.onInit(y);const A=o.AsnConvert.parse(
y.extnValue,g.CRLDistributionPoints);this.distributionPoints=A}toTextObject(){const y=this.toTextObjectWithoutValue();return y["Distribution Point"]=this.distributionPoints.
map(A=>{var M;const q={};return A.distributionPoint&&(q[""]=(M=A.distributionPoint.fullName)===null||M===void 0?void 0:M.map(ue=>new lt(ue).toString()).join(", ")),
A.reasons&&(q.Reasons=A.reasons.toString()),A.cRLIssuer&&(q["CRL Issuer"]=A.cRLIssuer.map(ue=>ue.toString()).join(", ")),q}),y}}Gt.NAME="CRL Distribution Points";
class gr extends Ye{constructor(...y){var A,M,q,ue;if(f.BufferSourceConverter.isBufferSource(y[0]))super(y[0]);else if(y[0]instanceof g.AuthorityInfoAccessSyntax){
const me=new g.AuthorityInfoAccessSyntax(y[0]);super(g.id_pe_authorityInfoAccess,y[1],o.AsnConvert.serialize(me))}else{const me=y[0],Oe=new g.AuthorityInfoAccessSyntax;
Wt(Oe,me,g.id_ad_ocsp,"ocsp"),Wt(Oe,me,g.id_ad_caIssuers,"caIssuers"),Wt(Oe,me,g.id_ad_timeStamping,"timeStamping"),Wt(Oe,me,g.id_ad_caRepository,"caRepository"),
super(g.id_pe_authorityInfoAccess,y[1],o.AsnConvert.serialize(Oe))}(A=this.ocsp)!==null&&A!==void 0||(this.ocsp=[]),(M=this.caIssuers)!==null&&M!==void 0||(this.
caIssuers=[]),(q=this.timeStamping)!==null&&q!==void 0||(this.timeStamping=[]),(ue=this.caRepository)!==null&&ue!==void 0||(this.caRepository=[])}onInit(y){super.
onInit(y),this.ocsp=[],this.caIssuers=[],this.timeStamping=[],this.caRepository=[],o.AsnConvert.parse(y.extnValue,g.AuthorityInfoAccessSyntax).forEach(M=>{switch(M.
accessMethod){case g.id_ad_ocsp:this.ocsp.push(new lt(M.accessLocation));break;case g.id_ad_caIssuers:this.caIssuers.push(new lt(M.accessLocation));break;case g.
id_ad_timeStamping:this.timeStamping.push(new lt(M.accessLocation));break;case g.id_ad_caRepository:this.caRepository.push(new lt(M.accessLocation));break}})}toTextObject(){
const y=this.toTextObjectWithoutValue();return this.ocsp.length&&lr(y,"OCSP",this.ocsp),this.caIssuers.length&&lr(y,"CA Issuers",this.caIssuers),this.timeStamping.
length&&lr(y,"Time Stamping",this.timeStamping),this.caRepository.length&&lr(y,"CA Repository",this.caRepository),y}}gr.NAME="Authority Info Access";function lr(pe,y,A){
if(A.length===1)pe[y]=A[0].toTextObject();else{const M=new De("");A.forEach((q,ue)=>{const me=q.toTextObject(),Oe="".concat(me[De.NAME]," ").concat(ue+1);let Be=M[Oe];
Array.isArray(Be)||(Be=[],M[Oe]=Be),Be.push(me)}),pe[y]=M}}function Wt(pe,y,A,M){const q=y[M];q&&(Array.isArray(q)?q:[q]).forEach(me=>{typeof me=="string"&&(me=
new lt("url",me)),pe.push(new g.AccessDescription({accessMethod:A,accessLocation:o.AsnConvert.parse(me.rawData,g.GeneralName)}))})}class qt extends Ye{constructor(...y){
f.BufferSourceConverter.isBufferSource(y[0])?super(y[0]):super(g.id_ce_issuerAltName,y[1],new bt(y[0]||[]).rawData)}onInit(y){super.onInit(y);const A=o.AsnConvert.
parse(y.extnValue,g.GeneralNames);this.names=new bt(A)}toTextObject(){const y=this.toTextObjectWithoutValue(),A=this.names.toTextObject();for(const M in A)y[M]=
A[M];return y}}qt.NAME="Issuer Alternative Name";class wt extends rt{constructor(...y){let A;if(f.BufferSourceConverter.isBufferSource(y[0]))A=f.BufferSourceConverter.
toArrayBuffer(y[0]);else{const M=y[0],q=Array.isArray(y[1])?y[1].map(ue=>f.BufferSourceConverter.toArrayBuffer(ue)):[];A=o.AsnConvert.serialize(new d.Attribute(
{type:M,values:q}))}super(A,d.Attribute)}onInit(y){this.type=y.type,this.values=y.values}toTextObject(){const y=this.toTextObjectWithoutValue();return y.Value=this.
values.map(A=>new De("",{"":A})),y}toTextObjectWithoutValue(){const y=this.toTextObjectEmpty();return y[De.NAME]===wt.NAME&&(y[De.NAME]=tt.toString(this.type)),
y}}wt.NAME="Attribute";class fr extends wt{constructor(...y){var A;if(f.BufferSourceConverter.isBufferSource(y[0]))super(y[0]);else{const M=new V.ChallengePassword(
{printableString:y[0]});super(V.id_pkcs9_at_challengePassword,[o.AsnConvert.serialize(M)])}(A=this.password)!==null&&A!==void 0||(this.password="")}onInit(y){if(super.
onInit(y),this.values[0]){const A=o.AsnConvert.parse(this.values[0],V.ChallengePassword);this.password=A.toString()}}toTextObject(){const y=this.toTextObjectWithoutValue();
return y[De.VALUE]=this.password,y}}fr.NAME="Challenge Password";class Pt extends wt{constructor(...y){var A;if(f.BufferSourceConverter.isBufferSource(y[0]))super(
y[0]);else{const M=y[0],q=new g.Extensions;for(const ue of M)q.push(o.AsnConvert.parse(ue.rawData,g.Extension));super(V.id_pkcs9_at_extensionRequest,[o.AsnConvert.
serialize(q)])}(A=this.items)!==null&&A!==void 0||(this.items=[])}onInit(y){if(super.onInit(y),this.values[0]){const A=o.AsnConvert.parse(this.values[0],g.Extensions);
this.items=A.map(M=>ze.create(o.AsnConvert.serialize(M)))}}toTextObject(){const y=this.toTextObjectWithoutValue(),A=this.items.map(M=>M.toTextObject());for(const M of A)
y[M[De.NAME]]=M;return y}}Pt.NAME="Extensions";class gt{static register(y,A){this.items.set(y,A)}static create(y){const A=new wt(y),M=this.items.get(A.type);return M?
new M(y):A}}gt.items=new Map;const ft="crypto.signatureFormatter";class jr{toAsnSignature(y,A){return f.BufferSourceConverter.toArrayBuffer(A)}toWebSignature(y,A){
return f.BufferSourceConverter.toArrayBuffer(A)}}var Ot;e.sm=Ot=class{static createPssParams(y,A){const M=Ot.getHashAlgorithm(y);return M?new D.RsaSaPssParams({
hashAlgorithm:M,maskGenAlgorithm:new d.AlgorithmIdentifier({algorithm:D.id_mgf1,parameters:o.AsnConvert.serialize(M)}),saltLength:A}):null}static getHashAlgorithm(y){
const A=j.container.resolve(Y);return typeof y=="string"?A.toAsnAlgorithm({name:y}):typeof y=="object"&&y&&"name"in y?A.toAsnAlgorithm(y):null}toAsnAlgorithm(y){
switch(y.name.toLowerCase()){case"rsassa-pkcs1-v1_5":if("hash"in y){let A;if(typeof y.hash=="string")A=y.hash;else if(y.hash&&typeof y.hash=="object"&&"name"in y.
hash&&typeof y.hash.name=="string")A=y.hash.name.toUpperCase();else throw new Error("Cannot get hash algorithm name");switch(A.toLowerCase()){case"sha-1":return new d.
AlgorithmIdentifier({algorithm:D.id_sha1WithRSAEncryption,parameters:null});case"sha-256":return new d.AlgorithmIdentifier({algorithm:D.id_sha256WithRSAEncryption,
parameters:null});case"sha-384":return new d.AlgorithmIdentifier({algorithm:D.id_sha384WithRSAEncryption,parameters:null});case"sha-512":return new d.AlgorithmIdentifier(
{algorithm:D.id_sha512WithRSAEncryption,parameters:null})}}else return new d.AlgorithmIdentifier({algorithm:D.id_rsaEncryption,parameters:null});break;case"rsa-\
pss":if("hash"in y){if(!("saltLength"in y&&typeof y.saltLength=="number"))throw new Error("Cannot get 'saltLength' from 'alg' argument");const A=Ot.createPssParams(
y.hash,y.saltLength);if(!A)throw new Error("Cannot create PSS parameters");return new d.AlgorithmIdentifier({algorithm:D.id_RSASSA_PSS,parameters:o.AsnConvert.serialize(
A)})}else return new d.AlgorithmIdentifier({algorithm:D.id_RSASSA_PSS,parameters:null})}return null}toWebAlgorithm(y){switch(y.algorithm){case D.id_rsaEncryption:
return{name:"RSASSA-PKCS1-v1_5"};case D.id_sha1WithRSAEncryption:return{name:"RSASSA-PKCS1-v1_5",hash:{name:"SHA-1"}};case D.id_sha256WithRSAEncryption:return{name:"\
RSASSA-PKCS1-v1_5",hash:{name:"SHA-256"}};case D.id_sha384WithRSAEncryption:return{name:"RSASSA-PKCS1-v1_5",hash:{name:"SHA-384"}};case D.id_sha512WithRSAEncryption:
return{name:"RSASSA-PKCS1-v1_5",hash:{name:"SHA-512"}};case D.id_RSASSA_PSS:if(y.parameters){const A=o.AsnConvert.parse(y.parameters,D.RsaSaPssParams);return{name:"\
RSA-PSS",hash:j.container.resolve(Y).toWebAlgorithm(A.hashAlgorithm),saltLength:A.saltLength}}else return{name:"RSA-PSS"}}return null}},e.sm=Ot=l.__decorate([j.
injectable()],e.sm),j.container.registerSingleton(ae,e.sm),e.s_=class{toAsnAlgorithm(y){switch(y.name.toLowerCase()){case"sha-1":return new d.AlgorithmIdentifier(
{algorithm:w.id_sha1});case"sha-256":return new d.AlgorithmIdentifier({algorithm:w.id_sha256});case"sha-384":return new d.AlgorithmIdentifier({algorithm:w.id_sha384});case"\
sha-512":return new d.AlgorithmIdentifier({algorithm:w.id_sha512})}return null}toWebAlgorithm(y){switch(y.algorithm){case w.id_sha1:return{name:"SHA-1"};case w.
id_sha256:return{name:"SHA-256"};case w.id_sha384:return{name:"SHA-384"};case w.id_sha512:return{name:"SHA-512"}}return null}},e.s_=l.__decorate([j.injectable()],
e.s_),j.container.registerSingleton(ae,e.s_);class nt{addPadding(y,A){const M=f.BufferSourceConverter.toUint8Array(A),q=new Uint8Array(y);return q.set(M,y-M.length),
q.buffer}removePadding(y,A=!1){let M=f.BufferSourceConverter.toUint8Array(y);for(let q=0;q<M.length;q++)if(M[q]){M=M.slice(q);break}if(A&&M[0]>127){const q=new Uint8Array(
M.length+1);return q.set(M,1),q.buffer}return M.buffer}toAsnSignature(y,A){if(y.name==="ECDSA"){const M=y.namedCurve,q=nt.namedCurveSize.get(M)||nt.defaultNamedCurveSize,
ue=new S.ECDSASigValue,me=f.BufferSourceConverter.toUint8Array(A);return ue.r=this.removePadding(me.slice(0,q),!0),ue.s=this.removePadding(me.slice(q,q+q),!0),o.
AsnConvert.serialize(ue)}return null}toWebSignature(y,A){if(y.name==="ECDSA"){const M=o.AsnConvert.parse(A,S.ECDSASigValue),q=y.namedCurve,ue=nt.namedCurveSize.
get(q)||nt.defaultNamedCurveSize,me=this.addPadding(ue,this.removePadding(M.r)),Oe=this.addPadding(ue,this.removePadding(M.s));return f.combine(me,Oe)}return null}}
nt.namedCurveSize=new Map,nt.defaultNamedCurveSize=32;const mr="1.3.101.110",Ar="1.3.101.111",dt="1.3.101.112",Tr="1.3.101.113";e.t0=class{toAsnAlgorithm(y){let A=null;
switch(y.name.toLowerCase()){case"ed25519":A=dt;break;case"x25519":A=mr;break;case"eddsa":switch(y.namedCurve.toLowerCase()){case"ed25519":A=dt;break;case"ed448":
A=Tr;break}break;case"ecdh-es":switch(y.namedCurve.toLowerCase()){case"x25519":A=mr;break;case"x448":A=Ar;break}}return A?new d.AlgorithmIdentifier({algorithm:A}):
null}toWebAlgorithm(y){switch(y.algorithm){case dt:return{name:"Ed25519"};case Tr:return{name:"EdDSA",namedCurve:"Ed448"};case mr:return{name:"X25519"};case Ar:
return{name:"ECDH-ES",namedCurve:"X448"}}return null}},e.t0=l.__decorate([j.injectable()],e.t0),j.container.registerSingleton(ae,e.t0);var dr,yt,ut,zt,Ct,jt,Jt,
Tt;class yr extends qe{get subjectName(){return l.__classPrivateFieldGet(this,yt,"f")||l.__classPrivateFieldSet(this,yt,new Se(this.asn.certificationRequestInfo.
subject),"f"),l.__classPrivateFieldGet(this,yt,"f")}get subject(){return l.__classPrivateFieldGet(this,ut,"f")||l.__classPrivateFieldSet(this,ut,this.subjectName.
toString(),"f"),l.__classPrivateFieldGet(this,ut,"f")}get signatureAlgorithm(){if(!l.__classPrivateFieldGet(this,zt,"f")){const y=j.container.resolve(Y);l.__classPrivateFieldSet(
this,zt,y.toWebAlgorithm(this.asn.signatureAlgorithm),"f")}return l.__classPrivateFieldGet(this,zt,"f")}get signature(){return l.__classPrivateFieldGet(this,Ct,
"f")||l.__classPrivateFieldSet(this,Ct,this.asn.signature,"f"),l.__classPrivateFieldGet(this,Ct,"f")}get publicKey(){return l.__classPrivateFieldGet(this,jt,"f")||
l.__classPrivateFieldSet(this,jt,new it(this.asn.certificationRequestInfo.subjectPKInfo),"f"),l.__classPrivateFieldGet(this,jt,"f")}get attributes(){return l.__classPrivateFieldGet(
this,Jt,"f")||l.__classPrivateFieldSet(this,Jt,this.asn.certificationRequestInfo.attributes.map(y=>gt.create(o.AsnConvert.serialize(y))),"f"),l.__classPrivateFieldGet(
this,Jt,"f")}get extensions(){if(!l.__classPrivateFieldGet(this,Tt,"f")){l.__classPrivateFieldSet(this,Tt,[],"f");const y=this.getAttribute(N.id_pkcs9_at_extensionRequest);
y instanceof Pt&&l.__classPrivateFieldSet(this,Tt,y.items,"f")}return l.__classPrivateFieldGet(this,Tt,"f")}get tbs(){return l.__classPrivateFieldGet(this,dr,"f")||
l.__classPrivateFieldSet(this,dr,this.asn.certificationRequestInfoRaw||o.AsnConvert.serialize(this.asn.certificationRequestInfo),"f"),l.__classPrivateFieldGet(this,
dr,"f")}constructor(y){const A=qe.isAsnEncoded(y)?[y,L.CertificationRequest]:[y];super(A[0],A[1]),dr.set(this,void 0),yt.set(this,void 0),ut.set(this,void 0),zt.
set(this,void 0),Ct.set(this,void 0),jt.set(this,void 0),Jt.set(this,void 0),Tt.set(this,void 0),this.tag=Qe.CertificateRequestTag}onInit(y){}getAttribute(y){for(const A of this.
attributes)if(A.type===y)return A;return null}getAttributes(y){return this.attributes.filter(A=>A.type===y)}getExtension(y){for(const A of this.extensions)if(A.
type===y)return A;return null}getExtensions(y){return this.extensions.filter(A=>A.type===y)}async verify(y=Ve.get()){const A={...null,...this.publicKey.algorithm,...this.
signatureAlgorithm},M=await this.publicKey.export(A,["verify"],y),q=j.container.resolveAll(ft).reverse();let ue=null;for(const Oe of q)if(ue=Oe.toWebSignature(A,
this.signature),ue)break;if(!ue)throw Error("Cannot convert WebCrypto signature value to ASN.1 format");return await y.subtle.verify(this.signatureAlgorithm,M,ue,
this.tbs)}toTextObject(){const y=this.toTextObjectEmpty(),A=o.AsnConvert.parse(this.rawData,L.CertificationRequest),M=A.certificationRequestInfo,q=new De("",{Version:"".
concat(d.Version[M.version]," (").concat(M.version,")"),Subject:this.subject,"Subject Public Key Info":this.publicKey});if(this.attributes.length){const ue=new De(
"");for(const me of this.attributes){const Oe=me.toTextObject();ue[Oe[De.NAME]]=Oe}q.Attributes=ue}return y.Data=q,y.Signature=new De("",{Algorithm:Ze.serializeAlgorithm(
A.signatureAlgorithm),"":A.signature}),y}}dr=new WeakMap,yt=new WeakMap,ut=new WeakMap,zt=new WeakMap,Ct=new WeakMap,jt=new WeakMap,Jt=new WeakMap,Tt=new WeakMap,
yr.NAME="PKCS#10 Certificate Request";class Er{static async create(y,A=Ve.get()){if(!y.keys.privateKey)throw new Error("Bad field 'keys' in 'params' argument. '\
privateKey' is empty");if(!y.keys.publicKey)throw new Error("Bad field 'keys' in 'params' argument. 'publicKey' is empty");const M=await A.subtle.exportKey("spk\
i",y.keys.publicKey),q=new L.CertificationRequest({certificationRequestInfo:new L.CertificationRequestInfo({subjectPKInfo:o.AsnConvert.parse(M,d.SubjectPublicKeyInfo)})});
if(y.name){const We=y.name instanceof Se?y.name:new Se(y.name);q.certificationRequestInfo.subject=o.AsnConvert.parse(We.toArrayBuffer(),d.Name)}if(y.attributes)
for(const We of y.attributes)q.certificationRequestInfo.attributes.push(o.AsnConvert.parse(We.rawData,d.Attribute));if(y.extensions&&y.extensions.length){const We=new d.
Attribute({type:N.id_pkcs9_at_extensionRequest}),$e=new d.Extensions;for(const Vt of y.extensions)$e.push(o.AsnConvert.parse(Vt.rawData,d.Extension));We.values.
push(o.AsnConvert.serialize($e)),q.certificationRequestInfo.attributes.push(We)}const ue={...null,...y.signingAlgorithm,...y.keys.privateKey.algorithm},me=j.container.resolve(
Y);q.signatureAlgorithm=me.toAsnAlgorithm(ue);const Oe=o.AsnConvert.serialize(q.certificationRequestInfo),Be=await A.subtle.sign(ue,y.keys.privateKey,Oe),Me=j.container.
resolveAll(ft).reverse();let Fe=null;for(const We of Me)if(Fe=We.toAsnSignature(ue,Be),Fe)break;if(!Fe)throw Error("Cannot convert WebCrypto signature value to \
ASN.1 format");return q.signature=Fe,new yr(o.AsnConvert.serialize(q))}}var Xt,Zt,Et,Yt,_t,Qt,mt,xt,er,Je,It,tr;class ot extends qe{get publicKey(){return l.__classPrivateFieldGet(
this,tr,"f")||l.__classPrivateFieldSet(this,tr,new it(this.asn.tbsCertificate.subjectPublicKeyInfo),"f"),l.__classPrivateFieldGet(this,tr,"f")}get serialNumber(){
if(!l.__classPrivateFieldGet(this,Zt,"f")){const y=this.asn.tbsCertificate;let A=new Uint8Array(y.serialNumber);A.length>1&&A[0]===0&&A[1]>127&&(A=A.slice(1)),l.
__classPrivateFieldSet(this,Zt,f.Convert.ToHex(A),"f")}return l.__classPrivateFieldGet(this,Zt,"f")}get subjectName(){return l.__classPrivateFieldGet(this,Et,"f")||
l.__classPrivateFieldSet(this,Et,new Se(this.asn.tbsCertificate.subject),"f"),l.__classPrivateFieldGet(this,Et,"f")}get subject(){return l.__classPrivateFieldGet(
this,Yt,"f")||l.__classPrivateFieldSet(this,Yt,this.subjectName.toString(),"f"),l.__classPrivateFieldGet(this,Yt,"f")}get issuerName(){return l.__classPrivateFieldGet(
this,_t,"f")||l.__classPrivateFieldSet(this,_t,new Se(this.asn.tbsCertificate.issuer),"f"),l.__classPrivateFieldGet(this,_t,"f")}get issuer(){return l.__classPrivateFieldGet(
this,Qt,"f")||l.__classPrivateFieldSet(this,Qt,this.issuerName.toString(),"f"),l.__classPrivateFieldGet(this,Qt,"f")}get notBefore(){if(!l.__classPrivateFieldGet(
this,mt,"f")){const y=this.asn.tbsCertificate.validity.notBefore.utcTime||this.asn.tbsCertificate.validity.notBefore.generalTime;if(!y)throw new Error("Cannot g\
et 'notBefore' value");l.__classPrivateFieldSet(this,mt,y,"f")}return l.__classPrivateFieldGet(this,mt,"f")}get notAfter(){if(!l.__classPrivateFieldGet(this,xt,
"f")){const y=this.asn.tbsCertificate.validity.notAfter.utcTime||this.asn.tbsCertificate.validity.notAfter.generalTime;if(!y)throw new Error("Cannot get 'notAft\
er' value");l.__classPrivateFieldSet(this,xt,y,"f")}return l.__classPrivateFieldGet(this,xt,"f")}get signatureAlgorithm(){if(!l.__classPrivateFieldGet(this,er,"\
f")){const y=j.container.resolve(Y);l.__classPrivateFieldSet(this,er,y.toWebAlgorithm(this.asn.signatureAlgorithm),"f")}return l.__classPrivateFieldGet(this,er,
"f")}get signature(){return l.__classPrivateFieldGet(this,Je,"f")||l.__classPrivateFieldSet(this,Je,this.asn.signatureValue,"f"),l.__classPrivateFieldGet(this,Je,
"f")}get extensions(){return l.__classPrivateFieldGet(this,It,"f")||(l.__classPrivateFieldSet(this,It,[],"f"),this.asn.tbsCertificate.extensions&&l.__classPrivateFieldSet(
this,It,this.asn.tbsCertificate.extensions.map(y=>ze.create(o.AsnConvert.serialize(y))),"f")),l.__classPrivateFieldGet(this,It,"f")}get tbs(){return l.__classPrivateFieldGet(
this,Xt,"f")||l.__classPrivateFieldSet(this,Xt,this.asn.tbsCertificateRaw||o.AsnConvert.serialize(this.asn.tbsCertificate),"f"),l.__classPrivateFieldGet(this,Xt,
"f")}constructor(y){const A=qe.isAsnEncoded(y)?[y,d.Certificate]:[y];super(A[0],A[1]),Xt.set(this,void 0),Zt.set(this,void 0),Et.set(this,void 0),Yt.set(this,void 0),
_t.set(this,void 0),Qt.set(this,void 0),mt.set(this,void 0),xt.set(this,void 0),er.set(this,void 0),Je.set(this,void 0),It.set(this,void 0),tr.set(this,void 0),
this.tag=Qe.CertificateTag}onInit(y){}getExtension(y){for(const A of this.extensions)if(typeof y=="string"){if(A.type===y)return A}else if(A instanceof y)return A;
return null}getExtensions(y){return this.extensions.filter(A=>typeof y=="string"?A.type===y:A instanceof y)}async verify(y={},A=Ve.get()){let M,q;const ue=y.publicKey;
try{if(!ue)M={...null,...this.publicKey.algorithm,...this.signatureAlgorithm},q=await this.publicKey.export(M,["verify"],A);else if("publicKey"in ue)M={...null,...ue.publicKey.
algorithm,...this.signatureAlgorithm},q=await ue.publicKey.export(M,["verify"],A);else if(ue instanceof it)M={...null,...ue.algorithm,...this.signatureAlgorithm},q=await ue.
export(M,["verify"],A);else if(f.BufferSourceConverter.isBufferSource(ue)){const Me=new it(ue);M={...null,...Me.algorithm,...this.signatureAlgorithm},q=await Me.export(
M,["verify"],A)}else M={...null,...ue.algorithm,...this.signatureAlgorithm},q=ue}catch{return!1}const me=j.container.resolveAll(ft).reverse();let Oe=null;for(const Me of me)
if(Oe=Me.toWebSignature(M,this.signature),Oe)break;if(!Oe)throw Error("Cannot convert ASN.1 signature value to WebCrypto format");const Be=await A.subtle.verify(
this.signatureAlgorithm,q,Oe,this.tbs);if(y.signatureOnly)return Be;{const Fe=(y.date||new Date).getTime();return Be&&this.notBefore.getTime()<Fe&&Fe<this.notAfter.
getTime()}}async getThumbprint(...y){let A,M="SHA-1";return y[0]&&(y[0].subtle?A=y[0]:(M=y[0]||M,A=y[1])),A??(A=Ve.get()),await A.subtle.digest(M,this.rawData)}async isSelfSigned(y=Ve.
get()){return this.subject===this.issuer&&await this.verify({signatureOnly:!0},y)}toTextObject(){const y=this.toTextObjectEmpty(),A=o.AsnConvert.parse(this.rawData,
d.Certificate),M=A.tbsCertificate,q=new De("",{Version:"".concat(d.Version[M.version]," (").concat(M.version,")"),"Serial Number":M.serialNumber,"Signature Algo\
rithm":Ze.serializeAlgorithm(M.signature),Issuer:this.issuer,Validity:new De("",{"Not Before":M.validity.notBefore.getTime(),"Not After":M.validity.notAfter.getTime()}),
Subject:this.subject,"Subject Public Key Info":this.publicKey});if(M.issuerUniqueID&&(q["Issuer Unique ID"]=M.issuerUniqueID),M.subjectUniqueID&&(q["Subject Uni\
que ID"]=M.subjectUniqueID),this.extensions.length){const ue=new De("");for(const me of this.extensions){const Oe=me.toTextObject();ue[Oe[De.NAME]]=Oe}q.Extensions=
ue}return y.Data=q,y.Signature=new De("",{Algorithm:Ze.serializeAlgorithm(A.signatureAlgorithm),"":A.signatureValue}),y}}Xt=new WeakMap,Zt=new WeakMap,Et=new WeakMap,
Yt=new WeakMap,_t=new WeakMap,Qt=new WeakMap,mt=new WeakMap,xt=new WeakMap,er=new WeakMap,Je=new WeakMap,It=new WeakMap,tr=new WeakMap,ot.NAME="Certificate";class Ir extends Array{constructor(y){
if(super(),qe.isAsnEncoded(y))this.import(y);else if(y instanceof ot)this.push(y);else if(Array.isArray(y))for(const A of y)this.push(A)}export(y){const A=new P.
SignedData;A.version=1,A.encapContentInfo.eContentType=P.id_data,A.encapContentInfo.eContent=new P.EncapsulatedContent({single:new o.OctetString}),A.certificates=
new P.CertificateSet(this.map(ue=>new P.CertificateChoices({certificate:o.AsnConvert.parse(ue.rawData,d.Certificate)})));const M=new P.ContentInfo({contentType:P.
id_signedData,content:o.AsnConvert.serialize(A)}),q=o.AsnConvert.serialize(M);return y==="raw"?q:this.toString(y)}import(y){const A=qe.toArrayBuffer(y),M=o.AsnConvert.
parse(A,P.ContentInfo);if(M.contentType!==P.id_signedData)throw new TypeError("Cannot parse CMS package. Incoming data is not a SignedData object.");const q=o.AsnConvert.
parse(M.content,P.SignedData);this.clear();for(const ue of q.certificates||[])ue.certificate&&this.push(new ot(ue.certificate))}clear(){for(;this.pop(););}toString(y="\
pem"){const A=this.export("raw");switch(y){case"pem":return Qe.encode(A,"CMS");case"pem-chain":return this.map(M=>M.toString("pem")).join("\n");case"asn":return o.
AsnConvert.toString(A);case"hex":return f.Convert.ToHex(A);case"base64":return f.Convert.ToBase64(A);case"base64url":return f.Convert.ToBase64Url(A);case"text":
return Ze.serialize(this.toTextObject());default:throw TypeError("Argument 'format' is unsupported value")}}toTextObject(){const y=o.AsnConvert.parse(this.export(
"raw"),P.ContentInfo),A=o.AsnConvert.parse(y.content,P.SignedData);return new De("X509Certificates",{"Content Type":tt.toString(y.contentType),Content:new De("",
{Version:"".concat(P.CMSVersion[A.version]," (").concat(A.version,")"),Certificates:new De("",{Certificate:this.map(q=>q.toTextObject())})})})}}class Rr{constructor(y={}){
this.certificates=[],y.certificates&&(this.certificates=y.certificates)}async build(y,A=Ve.get()){const M=new Ir(y);let q=y;for(;q=await this.findIssuer(q,A);){
const ue=await q.getThumbprint(A);for(const me of M){const Oe=await me.getThumbprint(A);if(f.isEqual(ue,Oe))throw new Error("Cannot build a certificate chain. C\
ircular dependency.")}M.push(q)}return M}async findIssuer(y,A=Ve.get()){if(!await y.isSelfSigned(A)){const M=y.getExtension(g.id_ce_authorityKeyIdentifier);for(const q of this.
certificates)if(q.subject===y.issuer){if(M){if(M.keyId){const ue=q.getExtension(g.id_ce_subjectKeyIdentifier);if(ue&&ue.keyId!==M.keyId)continue}else if(M.certId){
const ue=q.getExtension(g.id_ce_subjectAltName);if(ue&&!(M.certId.serialNumber===q.serialNumber&&f.isEqual(o.AsnConvert.serialize(M.certId.name),o.AsnConvert.serialize(
ue))))continue}}try{const ue={...null,...q.publicKey.algorithm,...y.signatureAlgorithm},me=await q.publicKey.export(ue,["verify"],A);if(!await y.verify({publicKey:me,signatureOnly:!0},
A))continue}catch{continue}return q}}return null}}function _r(pe,y=Ve.get()){const A=f.BufferSourceConverter.toUint8Array(f.Convert.FromHex(pe||""));let M=A&&A.
length&&A.some(ue=>ue>0)?new Uint8Array(A):void 0;M||(M=y.getRandomValues(new Uint8Array(16)));let q=0;for(;q<M.length-1&&M[q]===0;)q++;if(M=M.slice(q),M[0]>127){
const ue=new Uint8Array(M.length+1);ue[0]=0,ue.set(M,1),M=ue}return M.buffer}class Dr{static async createSelfSigned(y,A=Ve.get()){if(!y.keys.privateKey)throw new Error(
"Bad field 'keys' in 'params' argument. 'privateKey' is empty");if(!y.keys.publicKey)throw new Error("Bad field 'keys' in 'params' argument. 'publicKey' is empt\
y");return this.create({serialNumber:y.serialNumber,subject:y.name,issuer:y.name,notBefore:y.notBefore,notAfter:y.notAfter,publicKey:y.keys.publicKey,signingKey:y.
keys.privateKey,signingAlgorithm:y.signingAlgorithm,extensions:y.extensions},A)}static async create(y,A=Ve.get()){var M;let q;y.publicKey instanceof it?q=y.publicKey.
rawData:"publicKey"in y.publicKey?q=y.publicKey.publicKey.rawData:f.BufferSourceConverter.isBufferSource(y.publicKey)?q=y.publicKey:q=await A.subtle.exportKey("\
spki",y.publicKey);const ue=_r(y.serialNumber,A),me=y.notBefore||new Date,Oe=y.notAfter||new Date(me.getTime()+31536e6),Be=new g.Certificate({tbsCertificate:new g.
TBSCertificate({version:g.Version.v3,serialNumber:ue,validity:new g.Validity({notBefore:me,notAfter:Oe}),extensions:new g.Extensions(((M=y.extensions)===null||M===
void 0?void 0:M.map(et=>o.AsnConvert.parse(et.rawData,g.Extension)))||[]),subjectPublicKeyInfo:o.AsnConvert.parse(q,g.SubjectPublicKeyInfo)})});if(y.subject){const et=y.
subject instanceof Se?y.subject:new Se(y.subject);Be.tbsCertificate.subject=o.AsnConvert.parse(et.toArrayBuffer(),g.Name)}if(y.issuer){const et=y.issuer instanceof
Se?y.issuer:new Se(y.issuer);Be.tbsCertificate.issuer=o.AsnConvert.parse(et.toArrayBuffer(),g.Name)}const Me={hash:"SHA-256"},Fe="signingKey"in y?{...null,...Me,...y.signingAlgorithm,
...y.signingKey.algorithm}:{...null,...Me,...y.signingAlgorithm},We=j.container.resolve(Y);Be.tbsCertificate.signature=Be.signatureAlgorithm=We.toAsnAlgorithm(Fe);const $e=o.
AsnConvert.serialize(Be.tbsCertificate),Vt="signingKey"in y?await A.subtle.sign(Fe,y.signingKey,$e):y.signature,wr=j.container.resolveAll(ft).reverse();let st=null;
for(const et of wr)if(st=et.toAsnSignature(Fe,Vt),st)break;if(!st)throw Error("Cannot convert ASN.1 signature value to WebCrypto format");return Be.signatureValue=
st,new ot(o.AsnConvert.serialize(Be))}}var rr,Bt,kt,At,Nt;e.K=void 0,(function(pe){pe[pe.unspecified=0]="unspecified",pe[pe.keyCompromise=1]="keyCompromise",pe[pe.
cACompromise=2]="cACompromise",pe[pe.affiliationChanged=3]="affiliationChanged",pe[pe.superseded=4]="superseded",pe[pe.cessationOfOperation=5]="cessationOfOpera\
tion",pe[pe.certificateHold=6]="certificateHold",pe[pe.removeFromCRL=8]="removeFromCRL",pe[pe.privilegeWithdrawn=9]="privilegeWithdrawn",pe[pe.aACompromise=10]=
"aACompromise"})(e.K||(e.K={}));class nr extends rt{get serialNumber(){return l.__classPrivateFieldGet(this,rr,"f")||l.__classPrivateFieldSet(this,rr,f.Convert.
ToHex(this.asn.userCertificate),"f"),l.__classPrivateFieldGet(this,rr,"f")}get revocationDate(){return l.__classPrivateFieldGet(this,Bt,"f")||l.__classPrivateFieldSet(
this,Bt,this.asn.revocationDate.getTime(),"f"),l.__classPrivateFieldGet(this,Bt,"f")}get reason(){return l.__classPrivateFieldGet(this,kt,"f")===void 0&&this.extensions,
l.__classPrivateFieldGet(this,kt,"f")}get invalidity(){return l.__classPrivateFieldGet(this,At,"f")===void 0&&this.extensions,l.__classPrivateFieldGet(this,At,"\
f")}get extensions(){return l.__classPrivateFieldGet(this,Nt,"f")||(l.__classPrivateFieldSet(this,Nt,[],"f"),this.asn.crlEntryExtensions&&l.__classPrivateFieldSet(
this,Nt,this.asn.crlEntryExtensions.map(y=>{const A=ze.create(o.AsnConvert.serialize(y));switch(A.type){case d.id_ce_cRLReasons:l.__classPrivateFieldGet(this,kt,
"f")===void 0&&l.__classPrivateFieldSet(this,kt,o.AsnConvert.parse(A.value,d.CRLReason).reason,"f");break;case d.id_ce_invalidityDate:l.__classPrivateFieldGet(this,
At,"f")===void 0&&l.__classPrivateFieldSet(this,At,o.AsnConvert.parse(A.value,d.InvalidityDate).value,"f");break}return A}),"f")),l.__classPrivateFieldGet(this,
Nt,"f")}constructor(...y){let A;if(f.BufferSourceConverter.isBufferSource(y[0])?A=f.BufferSourceConverter.toArrayBuffer(y[0]):typeof y[0]=="string"?A=o.AsnConvert.
serialize(new d.RevokedCertificate({userCertificate:_r(y[0]),revocationDate:new d.Time(y[1]),crlEntryExtensions:y[2]})):y[0]instanceof d.RevokedCertificate&&(A=
y[0]),!A)throw new TypeError("Cannot create X509CrlEntry instance. Wrong constructor arguments.");super(A,d.RevokedCertificate),rr.set(this,void 0),Bt.set(this,
void 0),kt.set(this,void 0),At.set(this,void 0),Nt.set(this,void 0)}onInit(y){}}rr=new WeakMap,Bt=new WeakMap,kt=new WeakMap,At=new WeakMap,Nt=new WeakMap;var ir,
Rt,or,Dt,sr,Mt,Lt;class Sr extends qe{get version(){return this.asn.tbsCertList.version}get signatureAlgorithm(){if(!l.__classPrivateFieldGet(this,Rt,"f")){const y=j.
container.resolve(Y);l.__classPrivateFieldSet(this,Rt,y.toWebAlgorithm(this.asn.signatureAlgorithm),"f")}return l.__classPrivateFieldGet(this,Rt,"f")}get signature(){
return this.asn.signature}get issuer(){return this.issuerName.toString()}get issuerName(){return l.__classPrivateFieldGet(this,or,"f")||l.__classPrivateFieldSet(
this,or,new Se(this.asn.tbsCertList.issuer),"f"),l.__classPrivateFieldGet(this,or,"f")}get thisUpdate(){if(!l.__classPrivateFieldGet(this,Dt,"f")){const y=this.
asn.tbsCertList.thisUpdate.getTime();if(!y)throw new Error("Cannot get 'thisUpdate' value");l.__classPrivateFieldSet(this,Dt,y,"f")}return l.__classPrivateFieldGet(
this,Dt,"f")}get nextUpdate(){var y;return l.__classPrivateFieldGet(this,sr,"f")===void 0&&l.__classPrivateFieldSet(this,sr,((y=this.asn.tbsCertList.nextUpdate)===
null||y===void 0?void 0:y.getTime())||void 0,"f"),l.__classPrivateFieldGet(this,sr,"f")}get entries(){var y;return l.__classPrivateFieldGet(this,Mt,"f")||l.__classPrivateFieldSet(
this,Mt,((y=this.asn.tbsCertList.revokedCertificates)===null||y===void 0?void 0:y.map(A=>new nr(A)))||[],"f"),l.__classPrivateFieldGet(this,Mt,"f")}get extensions(){
return l.__classPrivateFieldGet(this,Lt,"f")||(l.__classPrivateFieldSet(this,Lt,[],"f"),this.asn.tbsCertList.crlExtensions&&l.__classPrivateFieldSet(this,Lt,this.
asn.tbsCertList.crlExtensions.map(y=>ze.create(o.AsnConvert.serialize(y))),"f")),l.__classPrivateFieldGet(this,Lt,"f")}get tbs(){return l.__classPrivateFieldGet(
this,ir,"f")||l.__classPrivateFieldSet(this,ir,this.asn.tbsCertListRaw||o.AsnConvert.serialize(this.asn.tbsCertList),"f"),l.__classPrivateFieldGet(this,ir,"f")}get tbsCertListSignatureAlgorithm(){
return this.asn.tbsCertList.signature}get certListSignatureAlgorithm(){return this.asn.signatureAlgorithm}constructor(y){super(y,qe.isAsnEncoded(y)?d.CertificateList:
void 0),this.tag=Qe.CrlTag,ir.set(this,void 0),Rt.set(this,void 0),or.set(this,void 0),Dt.set(this,void 0),sr.set(this,void 0),Mt.set(this,void 0),Lt.set(this,void 0)}onInit(y){}getExtension(y){
for(const A of this.extensions)if(typeof y=="string"){if(A.type===y)return A}else if(A instanceof y)return A;return null}getExtensions(y){return this.extensions.
filter(A=>typeof y=="string"?A.type===y:A instanceof y)}async verify(y,A=Ve.get()){if(!this.certListSignatureAlgorithm.isEqual(this.tbsCertListSignatureAlgorithm))
throw new Error("algorithm identifier in the sequence tbsCertList and CertificateList mismatch");let M,q;const ue=y.publicKey;try{ue instanceof ot?(M={...null,...ue.publicKey.
algorithm,...ue.signatureAlgorithm},q=await ue.publicKey.export(M,["verify"])):ue instanceof it?(M={...null,...ue.algorithm,...this.signatureAlgorithm},q=await ue.export(
M,["verify"])):(M={...null,...ue.algorithm,...this.signatureAlgorithm},q=ue)}catch{return!1}const me=j.container.resolveAll(ft).reverse();let Oe=null;for(const Be of me)
if(Oe=Be.toWebSignature(M,this.signature),Oe)break;if(!Oe)throw Error("Cannot convert ASN.1 signature value to WebCrypto format");return await A.subtle.verify(this.
signatureAlgorithm,q,Oe,this.tbs)}async getThumbprint(...y){let A,M="SHA-1";return y[0]&&(y[0].subtle?A=y[0]:(M=y[0]||M,A=y[1])),A??(A=Ve.get()),await A.subtle.
digest(M,this.rawData)}findRevoked(y){const A=typeof y=="string"?y:y.serialNumber,M=_r(A);for(const q of this.asn.tbsCertList.revokedCertificates||[])if(f.BufferSourceConverter.
isEqual(q.userCertificate,M))return new nr(o.AsnConvert.serialize(q));return null}}ir=new WeakMap,Rt=new WeakMap,or=new WeakMap,Dt=new WeakMap,sr=new WeakMap,Mt=
new WeakMap,Lt=new WeakMap;class Mr{static async create(y,A=Ve.get()){var M;const q=y.issuer instanceof Se?y.issuer:new Se(y.issuer),ue=new g.CertificateList({tbsCertList:new g.
TBSCertList({version:g.Version.v2,issuer:o.AsnConvert.parse(q.toArrayBuffer(),g.Name),thisUpdate:new d.Time(y.thisUpdate||new Date)})});if(y.nextUpdate&&(ue.tbsCertList.
nextUpdate=new d.Time(y.nextUpdate)),y.extensions&&y.extensions.length&&(ue.tbsCertList.crlExtensions=new g.Extensions(y.extensions.map($e=>o.AsnConvert.parse($e.
rawData,g.Extension))||[])),y.entries&&y.entries.length){ue.tbsCertList.revokedCertificates=[];for(const $e of y.entries){const Vt=qe.toArrayBuffer($e.serialNumber);
if(ue.tbsCertList.revokedCertificates.findIndex(et=>f.isEqual(et.userCertificate,Vt))>-1)throw new Error("Certificate serial number ".concat($e.serialNumber," a\
lready exists in tbsCertList"));const st=new d.RevokedCertificate({userCertificate:Vt,revocationDate:new d.Time($e.revocationDate||new Date)});if("extensions"in
$e&&(!((M=$e.extensions)===null||M===void 0)&&M.length)?st.crlEntryExtensions=$e.extensions.map(et=>o.AsnConvert.parse(et.rawData,g.Extension)):st.crlEntryExtensions=
[],!($e instanceof nr)&&($e.reason&&st.crlEntryExtensions.push(new g.Extension({extnID:g.id_ce_cRLReasons,critical:!1,extnValue:new o.OctetString(o.AsnConvert.serialize(
new g.CRLReason($e.reason)))})),$e.invalidity&&st.crlEntryExtensions.push(new g.Extension({extnID:g.id_ce_invalidityDate,critical:!1,extnValue:new o.OctetString(
o.AsnConvert.serialize(new g.InvalidityDate($e.invalidity)))})),$e.issuer)){const et=y.issuer instanceof Se?y.issuer:new Se(y.issuer);st.crlEntryExtensions.push(
new g.Extension({extnID:g.id_ce_certificateIssuer,critical:!1,extnValue:new o.OctetString(o.AsnConvert.serialize(o.AsnConvert.parse(et.toArrayBuffer(),g.Name)))}))}
ue.tbsCertList.revokedCertificates.push(st)}}const me={...null,...y.signingAlgorithm,...y.signingKey.algorithm},Oe=j.container.resolve(Y);ue.tbsCertList.signature=ue.signatureAlgorithm=
Oe.toAsnAlgorithm(me);const Be=o.AsnConvert.serialize(ue.tbsCertList),Me=await A.subtle.sign(me,y.signingKey,Be),Fe=j.container.resolveAll(ft).reverse();let We=null;
for(const $e of Fe)if(We=$e.toAsnSignature(me,Me),We)break;if(!We)throw Error("Cannot convert ASN.1 signature value to WebCrypto format");return ue.signature=We,
new Sr(o.AsnConvert.serialize(ue))}}ze.register(g.id_ce_basicConstraints,Cr),ze.register(g.id_ce_extKeyUsage,pr),ze.register(g.id_ce_keyUsage,ct),ze.register(g.
id_ce_subjectKeyIdentifier,Ht),ze.register(g.id_ce_authorityKeyIdentifier,xe),ze.register(g.id_ce_subjectAltName,vr),ze.register(g.id_ce_cRLDistributionPoints,Gt),
ze.register(g.id_pe_authorityInfoAccess,gr),ze.register(g.id_ce_issuerAltName,qt),gt.register(V.id_pkcs9_at_challengePassword,fr),gt.register(V.id_pkcs9_at_extensionRequest,
Pt),j.container.registerSingleton(ft,jr),j.container.registerSingleton(ft,nt),nt.namedCurveSize.set("P-256",32),nt.namedCurveSize.set("K-256",32),nt.namedCurveSize.
set("P-384",48),nt.namedCurveSize.set("P-521",66),c=G,c=rt,c=jr,c=nt,c=wt,c=gt,c=gr,e.Z$=xe,e.WA=Cr,c=Gt,c=br,c=fr,c=at,c=ke,c=je,c=ar,c=Le,e.j6=pr,c=Ye,c=ze,c=
Pt,c=vt,c=lt,c=bt,c=Ue,c=qt,e.hy=ct,c=Se,c=te,c=tt,c=Qe,c=qe,c=yr,c=Er,c=it,c=St,e.Wx=vr,e.QE=Ht,c=Ze,c=De,c=Ut,c=Ge,c=ot,e.Jy=Dr,c=Ir,c=Rr,c=Sr,c=nr,c=Mr,c=Ve,
c=ae,c=Y,c=ft,c=dt,c=Tr,c=mr,c=Ar}),31804:(function($){var e,u,c,o,d,f,l,h,S,w,j,N,L,R,g,P,E,D,V,ae,G,Y,U,H,oe,K,J,Z,Q,se,re,de;(function(m){var he=typeof global==
"object"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define("tslib",["exports"],function(ne){m(ce(he,ce(
ne)))}):typeof $.exports=="object"?m(ce(he,ce($.exports))):m(ce(he));function ce(ne,ge){return ne!==he&&(typeof Object.create=="function"?Object.defineProperty(
ne,"__esModule",{value:!0}):ne.__esModule=!0),function(t,r){return ne[t]=ge?ge(t,r):r}}})(function(m){var he=Object.setPrototypeOf||{__proto__:[]}instanceof Array&&
function(t,r){t.__proto__=r}||function(t,r){for(var n in r)Object.prototype.hasOwnProperty.call(r,n)&&(t[n]=r[n])};e=function(t,r){if(typeof r!="function"&&r!==
null)throw new TypeError("Class extends value "+String(r)+" is not a constructor or null");he(t,r);function n(){this.constructor=t}t.prototype=r===null?Object.create(
r):(n.prototype=r.prototype,new n)},u=Object.assign||function(t){for(var r,n=1,i=arguments.length;n<i;n++){r=arguments[n];for(var s in r)Object.prototype.hasOwnProperty.
call(r,s)&&(t[s]=r[s])}return t},c=function(t,r){var n={};for(var i in t)Object.prototype.hasOwnProperty.call(t,i)&&r.indexOf(i)<0&&(n[i]=t[i]);if(t!=null&&typeof Object.
getOwnPropertySymbols=="function")for(var s=0,i=Object.getOwnPropertySymbols(t);s<i.length;s++)r.indexOf(i[s])<0&&Object.prototype.propertyIsEnumerable.call(t,i[s])&&
(n[i[s]]=t[i[s]]);return n},o=function(t,r,n,i){var s=arguments.length,a=s<3?r:i===null?i=Object.getOwnPropertyDescriptor(r,n):i,_;if(typeof Reflect=="object"&&
typeof Reflect.decorate=="function")a=Reflect.decorate(t,r,n,i);else for(var C=t.length-1;C>=0;C--)(_=t[C])&&(a=(s<3?_(a):s>3?_(r,n,a):_(r,n))||a);return s>3&&a&&
Object.defineProperty(r,n,a),a},d=function(t,r){return function(n,i){r(n,i,t)}},f=function(t,r,n,i,s,a){function _(ve){if(ve!==void 0&&typeof ve!="function")throw new TypeError(
"Function expected");return ve}for(var C=i.kind,W=C==="getter"?"get":C==="setter"?"set":"value",p=!r&&t?i.static?t:t.prototype:null,k=r||(p?Object.getOwnPropertyDescriptor(
p,i.name):{}),F,Ae=!1,T=n.length-1;T>=0;T--){var x={};for(var ee in i)x[ee]=ee==="access"?{}:i[ee];for(var ee in i.access)x.access[ee]=i.access[ee];x.addInitializer=
function(ve){if(Ae)throw new TypeError("Cannot add initializers after decoration has completed");a.push(_(ve||null))};var fe=(0,n[T])(C==="accessor"?{get:k.get,
set:k.set}:k[W],x);if(C==="accessor"){if(fe===void 0)continue;if(fe===null||typeof fe!="object")throw new TypeError("Object expected");(F=_(fe.get))&&(k.get=F),
(F=_(fe.set))&&(k.set=F),(F=_(fe.init))&&s.unshift(F)}else(F=_(fe))&&(C==="field"?s.unshift(F):k[W]=F)}p&&Object.defineProperty(p,i.name,k),Ae=!0},l=function(t,r,n){
for(var i=arguments.length>2,s=0;s<r.length;s++)n=i?r[s].call(t,n):r[s].call(t);return i?n:void 0},h=function(t){return typeof t=="symbol"?t:"".concat(t)},S=function(t,r,n){
return typeof r=="symbol"&&(r=r.description?"[".concat(r.description,"]"):""),Object.defineProperty(t,"name",{configurable:!0,value:n?"".concat(n," ",r):r})},w=
function(t,r){if(typeof Reflect=="object"&&typeof Reflect.metadata=="function")return Reflect.metadata(t,r)},j=function(t,r,n,i){function s(a){return a instanceof
n?a:new n(function(_){_(a)})}return new(n||(n=Promise))(function(a,_){function C(k){try{p(i.next(k))}catch(F){_(F)}}function W(k){try{p(i.throw(k))}catch(F){_(F)}}
function p(k){k.done?a(k.value):s(k.value).then(C,W)}p((i=i.apply(t,r||[])).next())})},N=function(t,r){var n={label:0,sent:function(){if(a[0]&1)throw a[1];return a[1]},
trys:[],ops:[]},i,s,a,_=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);return _.next=C(0),_.throw=C(1),_.return=C(2),typeof Symbol=="fun\
ction"&&(_[Symbol.iterator]=function(){return this}),_;function C(p){return function(k){return W([p,k])}}function W(p){if(i)throw new TypeError("Generator is al\
ready executing.");for(;_&&(_=0,p[0]&&(n=0)),n;)try{if(i=1,s&&(a=p[0]&2?s.return:p[0]?s.throw||((a=s.return)&&a.call(s),0):s.next)&&!(a=a.call(s,p[1])).done)return a;
switch(s=0,a&&(p=[p[0]&2,a.value]),p[0]){case 0:case 1:a=p;break;case 4:return n.label++,{value:p[1],done:!1};case 5:n.label++,s=p[1],p=[0];continue;case 7:p=n.
ops.pop(),n.trys.pop();continue;default:if(a=n.trys,!(a=a.length>0&&a[a.length-1])&&(p[0]===6||p[0]===2)){n=0;continue}if(p[0]===3&&(!a||p[1]>a[0]&&p[1]<a[3])){
n.label=p[1];break}if(p[0]===6&&n.label<a[1]){n.label=a[1],a=p;break}if(a&&n.label<a[2]){n.label=a[2],n.ops.push(p);break}a[2]&&n.ops.pop(),n.trys.pop();continue}
p=r.call(t,n)}catch(k){p=[6,k],s=0}finally{i=a=0}if(p[0]&5)throw p[1];return{value:p[0]?p[1]:void 0,done:!0}}},L=function(t,r){for(var n in t)n!=="default"&&!Object.
prototype.hasOwnProperty.call(r,n)&&Q(r,t,n)},Q=Object.create?(function(t,r,n,i){i===void 0&&(i=n);var s=Object.getOwnPropertyDescriptor(r,n);(!s||("get"in s?!r.
__esModule:s.writable||s.configurable))&&(s={enumerable:!0,get:function(){return r[n]}}),Object.defineProperty(t,i,s)}):(function(t,r,n,i){i===void 0&&(i=n),t[i]=
r[n]}),R=function(t){var r=typeof Symbol=="function"&&Symbol.iterator,n=r&&t[r],i=0;if(n)return n.call(t);if(t&&typeof t.length=="number")return{next:function(){
return t&&i>=t.length&&(t=void 0),{value:t&&t[i++],done:!t}}};throw new TypeError(r?"Object is not iterable.":"Symbol.iterator is not defined.")},g=function(t,r){
var n=typeof Symbol=="function"&&t[Symbol.iterator];if(!n)return t;var i=n.call(t),s,a=[],_;try{for(;(r===void 0||r-- >0)&&!(s=i.next()).done;)a.push(s.value)}catch(C){
_={error:C}}finally{try{s&&!s.done&&(n=i.return)&&n.call(i)}finally{if(_)throw _.error}}return a},P=function(){for(var t=[],r=0;r<arguments.length;r++)t=t.concat(
g(arguments[r]));return t},E=function(){for(var t=0,r=0,n=arguments.length;r<n;r++)t+=arguments[r].length;for(var i=Array(t),s=0,r=0;r<n;r++)for(var a=arguments[r],
_=0,C=a.length;_<C;_++,s++)i[s]=a[_];return i},D=function(t,r,n){if(n||arguments.length===2)for(var i=0,s=r.length,a;i<s;i++)(a||!(i in r))&&(a||(a=Array.prototype.
slice.call(r,0,i)),a[i]=r[i]);return t.concat(a||Array.prototype.slice.call(r))},V=function(t){return this instanceof V?(this.v=t,this):new V(t)},ae=function(t,r,n){
if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var i=n.apply(t,r||[]),s,a=[];return s=Object.create((typeof AsyncIterator==
"function"?AsyncIterator:Object).prototype),C("next"),C("throw"),C("return",_),s[Symbol.asyncIterator]=function(){return this},s;function _(T){return function(x){
return Promise.resolve(x).then(T,F)}}function C(T,x){i[T]&&(s[T]=function(ee){return new Promise(function(fe,ve){a.push([T,ee,fe,ve])>1||W(T,ee)})},x&&(s[T]=x(s[T])))}
function W(T,x){try{p(i[T](x))}catch(ee){Ae(a[0][3],ee)}}function p(T){T.value instanceof V?Promise.resolve(T.value.v).then(k,F):Ae(a[0][2],T)}function k(T){W("\
next",T)}function F(T){W("throw",T)}function Ae(T,x){T(x),a.shift(),a.length&&W(a[0][0],a[0][1])}},G=function(t){var r,n;return r={},i("next"),i("throw",function(s){
throw s}),i("return"),r[Symbol.iterator]=function(){return this},r;function i(s,a){r[s]=t[s]?function(_){return(n=!n)?{value:V(t[s](_)),done:!1}:a?a(_):_}:a}},Y=
function(t){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var r=t[Symbol.asyncIterator],n;return r?r.call(t):(t=typeof R==
"function"?R(t):t[Symbol.iterator](),n={},i("next"),i("throw"),i("return"),n[Symbol.asyncIterator]=function(){return this},n);function i(a){n[a]=t[a]&&function(_){
return new Promise(function(C,W){_=t[a](_),s(C,W,_.done,_.value)})}}function s(a,_,C,W){Promise.resolve(W).then(function(p){a({value:p,done:C})},_)}},U=function(t,r){
return Object.defineProperty?Object.defineProperty(t,"raw",{value:r}):t.raw=r,t};var ce=Object.create?(function(t,r){Object.defineProperty(t,"default",{enumerable:!0,
value:r})}):function(t,r){t.default=r},ne=function(t){return ne=Object.getOwnPropertyNames||function(r){var n=[];for(var i in r)Object.prototype.hasOwnProperty.
call(r,i)&&(n[n.length]=i);return n},ne(t)};H=function(t){if(t&&t.__esModule)return t;var r={};if(t!=null)for(var n=ne(t),i=0;i<n.length;i++)n[i]!=="default"&&Q(
r,t,n[i]);return ce(r,t),r},oe=function(t){return t&&t.__esModule?t:{default:t}},K=function(t,r,n,i){if(n==="a"&&!i)throw new TypeError("Private accessor was de\
fined without a getter");if(typeof r=="function"?t!==r||!i:!r.has(t))throw new TypeError("Cannot read private member from an object whose class did not declare \
it");return n==="m"?i:n==="a"?i.call(t):i?i.value:r.get(t)},J=function(t,r,n,i,s){if(i==="m")throw new TypeError("Private method is not writable");if(i==="a"&&!s)
throw new TypeError("Private accessor was defined without a setter");if(typeof r=="function"?t!==r||!s:!r.has(t))throw new TypeError("Cannot write private membe\
r to an object whose class did not declare it");return i==="a"?s.call(t,n):s?s.value=n:r.set(t,n),n},Z=function(t,r){if(r===null||typeof r!="object"&&typeof r!=
"function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof t=="function"?r===t:t.has(r)},se=function(t,r,n){if(r!=null){if(typeof r!=
"object"&&typeof r!="function")throw new TypeError("Object expected.");var i,s;if(n){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not def\
ined.");i=r[Symbol.asyncDispose]}if(i===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");i=r[Symbol.dispose],n&&(s=i)}if(typeof i!=
"function")throw new TypeError("Object not disposable.");s&&(i=function(){try{s.call(this)}catch(a){return Promise.reject(a)}}),t.stack.push({value:r,dispose:i,
async:n})}else n&&t.stack.push({async:!0});return r};var ge=typeof SuppressedError=="function"?SuppressedError:function(t,r,n){var i=new Error(n);return i.name=
"SuppressedError",i.error=t,i.suppressed=r,i};re=function(t){function r(a){t.error=t.hasError?new ge(a,t.error,"An error was suppressed during disposal."):a,t.hasError=
!0}var n,i=0;function s(){for(;n=t.stack.pop();)try{if(!n.async&&i===1)return i=0,t.stack.push(n),Promise.resolve().then(s);if(n.dispose){var a=n.dispose.call(n.
value);if(n.async)return i|=2,Promise.resolve(a).then(s,function(_){return r(_),s()})}else i|=1}catch(_){r(_)}if(i===1)return t.hasError?Promise.reject(t.error):
Promise.resolve();if(t.hasError)throw t.error}return s()},de=function(t,r,n,i){if(typeof t=="string"&&/^\.\.?\//.test(t)){if(n)for(var s in n){var a=t.slice(-s.
length);if(a===s||i&&a.toLowerCase()===s.toLowerCase()){var _=n[s];return _===s?t:t.slice(0,-s.length)+_}}return t.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,
function(C,W,p,k,F){return W?r?".jsx":".js":p&&(!k||!F)?C:p+k+"."+F.toLowerCase()+"js"})}return t},m("__extends",e),m("__assign",u),m("__rest",c),m("__decorate",
o),m("__param",d),m("__esDecorate",f),m("__runInitializers",l),m("__propKey",h),m("__setFunctionName",S),m("__metadata",w),m("__awaiter",j),m("__generator",N),m(
"__exportStar",L),m("__createBinding",Q),m("__values",R),m("__read",g),m("__spread",P),m("__spreadArrays",E),m("__spreadArray",D),m("__await",V),m("__asyncGener\
ator",ae),m("__asyncDelegator",G),m("__asyncValues",Y),m("__makeTemplateObject",U),m("__importStar",H),m("__importDefault",oe),m("__classPrivateFieldGet",K),m("\
__classPrivateFieldSet",J),m("__classPrivateFieldIn",Z),m("__addDisposableResource",se),m("__disposeResources",re),m("__rewriteRelativeImportExtension",de)})}),
54549:(function($,e,u){var c=u(44583),o=u(66237);function d(I){var v=Object.create(null);return I&&Object.keys(I).forEach(function(b){if(b!=="default"){var O=Object.
getOwnPropertyDescriptor(I,b);Object.defineProperty(v,b,O.get?O:{enumerable:!0,get:function(){return I[b]}})}}),v.default=I,Object.freeze(v)}var f=d(c),l=d(o);function h(){
if(typeof BigInt>"u")throw new Error("BigInt is not defined. Your environment doesn't implement BigInt.")}function S(I){let v=0,b=0;for(let B=0;B<I.length;B++){
const z=I[B];v+=z.byteLength}const O=new Uint8Array(v);for(let B=0;B<I.length;B++){const z=I[B];O.set(z instanceof Uint8Array?z:new Uint8Array(z),b),b+=z.byteLength}
return O.buffer}function w(I,v,b,O){return v instanceof Uint8Array?v.byteLength?b<0?(I.error="Wrong parameter: inputOffset less than zero",!1):O<0?(I.error="Wro\
ng parameter: inputLength less than zero",!1):v.byteLength-b-O<0?(I.error="End of input reached before message was fully decoded (inconsistent offset and length\
 values)",!1):!0:(I.error="Wrong parameter: inputBuffer has zero length",!1):(I.error="Wrong parameter: inputBuffer must be 'Uint8Array'",!1)}class j{constructor(){
this.items=[]}write(v){this.items.push(v instanceof ArrayBuffer?v:S([v]))}final(){return S(this.items)}}const N=j.prototype.write,L=j.prototype.final,R="name",g="\
valueHexView",P="isHexOnly",E="idBlock",D="tagClass",V="tagNumber",ae="isConstructed",G="fromBER",Y="toBER",U="local",H="",oe=new ArrayBuffer(0),K=new Uint8Array(
0),J="EndOfContent",Z="OCTET STRING",Q="BIT STRING";function se(I){var v;return v=class extends I{get valueHex(){return this.valueHexView.slice().buffer}set valueHex(O){
this.valueHexView=new Uint8Array(O)}constructor(...O){var B;super(...O);const z=O[0]||{};this.isHexOnly=(B=z.isHexOnly)!==null&&B!==void 0?B:!1,this.valueHexView=
z.valueHex?f.BufferSourceConverter.toUint8Array(z.valueHex):K}fromBER(O,B,z,X){const _e=O instanceof ArrayBuffer?new Uint8Array(O):O;if(!w(this,_e,B,z))return-1;
const le=B+z;return this.valueHexView=_e.subarray(B,le),this.valueHexView.length?(this.blockLength=z,le):(this.warnings.push("Zero buffer length"),B)}toBER(O=!1){
return this.isHexOnly?O?new ArrayBuffer(this.valueHexView.byteLength):this.valueHexView.buffer instanceof ArrayBuffer&&this.valueHexView.byteLength===this.valueHexView.
buffer.byteLength?this.valueHexView.buffer:f.BufferSourceConverter.toArrayBuffer(this.valueHexView):(this.error="Flag 'isHexOnly' is not set, abort",oe)}toJSON(){
return{...null,...super.toJSON(),isHexOnly:this.isHexOnly,valueHex:f.Convert.ToHex(this.valueHexView)}}},v.NAME="hexBlock",v}class re{static blockName(){return this.NAME}get valueBeforeDecode(){
return this.valueBeforeDecodeView.slice().buffer}set valueBeforeDecode(v){this.valueBeforeDecodeView=new Uint8Array(v)}constructor({blockLength:v=0,error:b=H,warnings:O=[],
valueBeforeDecode:B=K}={}){this.blockLength=v,this.error=b,this.warnings=O,this.valueBeforeDecodeView=f.BufferSourceConverter.toUint8Array(B)}toJSON(){return{blockName:this.
constructor.NAME,blockLength:this.blockLength,error:this.error,warnings:this.warnings,valueBeforeDecode:f.Convert.ToHex(this.valueBeforeDecodeView)}}}re.NAME="b\
aseBlock";class de extends re{fromBER(v,b,O,B){throw TypeError("User need to make a specific function in a class which extends 'ValueBlock'")}toBER(v,b){throw TypeError(
"User need to make a specific function in a class which extends 'ValueBlock'")}}de.NAME="valueBlock";class m extends se(re){constructor({idBlock:v={}}={}){var b,
O,B,z;super(),v?(this.isHexOnly=(b=v.isHexOnly)!==null&&b!==void 0?b:!1,this.valueHexView=v.valueHex?f.BufferSourceConverter.toUint8Array(v.valueHex):K,this.tagClass=
(O=v.tagClass)!==null&&O!==void 0?O:-1,this.tagNumber=(B=v.tagNumber)!==null&&B!==void 0?B:-1,this.isConstructed=(z=v.isConstructed)!==null&&z!==void 0?z:!1):(this.
tagClass=-1,this.tagNumber=-1,this.isConstructed=!1)}toBER(v=!1){let b=0;switch(this.tagClass){case 1:b|=0;break;case 2:b|=64;break;case 3:b|=128;break;case 4:b|=
192;break;default:return this.error="Unknown tag class",oe}if(this.isConstructed&&(b|=32),this.tagNumber<31&&!this.isHexOnly){const B=new Uint8Array(1);if(!v){let z=this.
tagNumber;z&=31,b|=z,B[0]=b}return B.buffer}if(!this.isHexOnly){const B=l.utilToBase(this.tagNumber,7),z=new Uint8Array(B),X=B.byteLength,_e=new Uint8Array(X+1);
if(_e[0]=b|31,!v){for(let le=0;le<X-1;le++)_e[le+1]=z[le]|128;_e[X]=z[X-1]}return _e.buffer}const O=new Uint8Array(this.valueHexView.byteLength+1);if(O[0]=b|31,
!v){const B=this.valueHexView;for(let z=0;z<B.length-1;z++)O[z+1]=B[z]|128;O[this.valueHexView.byteLength]=B[B.length-1]}return O.buffer}fromBER(v,b,O){const B=f.
BufferSourceConverter.toUint8Array(v);if(!w(this,B,b,O))return-1;const z=Number.isInteger(b)&&Number.isInteger(O),X=z?B:B.subarray(b,b+O),_e=z?b:0,le=z?O:X.length;
if(le===0)return this.error="Zero buffer length",-1;switch(X[_e]&192){case 0:this.tagClass=1;break;case 64:this.tagClass=2;break;case 128:this.tagClass=3;break;case 192:
this.tagClass=4;break;default:return this.error="Unknown tag class",-1}this.isConstructed=(X[_e]&32)===32,this.isHexOnly=!1;const Ne=X[_e]&31;if(Ne!==31)this.tagNumber=
Ne,this.blockLength=1;else{let Ee=0;for(;;){const Xe=Ee+1;if(Xe>=le)return this.error="End of input reached before message was fully decoded",-1;if(Ee++,(X[_e+Xe]&
128)===0)break}this.blockLength=Ee+1;const Re=this.valueHexView=new Uint8Array(Ee);for(let Xe=0;Xe<Ee;Xe++)Re[Xe]=X[_e+Xe+1]&127;this.blockLength<=9?this.tagNumber=
l.utilFromBase(Re,7):(this.isHexOnly=!0,this.warnings.push("Tag too long, represented as hex-coded"))}if(this.tagClass===1&&this.isConstructed)switch(this.tagNumber){case 1:case 2:case 5:case 6:case 9:case 13:case 14:case 23:case 24:case 31:case 32:case 33:case 34:
return this.error="Constructed encoding used for primitive type",-1}return b+this.blockLength}toJSON(){return{...null,...super.toJSON(),tagClass:this.tagClass,tagNumber:this.
tagNumber,isConstructed:this.isConstructed}}}m.NAME="identificationBlock";const he=m.prototype.toBER,ce=m.prototype.fromBER;class ne extends re{constructor({lenBlock:v={}}={}){
var b,O,B;super(),this.isIndefiniteForm=(b=v.isIndefiniteForm)!==null&&b!==void 0?b:!1,this.longFormUsed=(O=v.longFormUsed)!==null&&O!==void 0?O:!1,this.length=
(B=v.length)!==null&&B!==void 0?B:0}fromBER(v,b,O){const B=f.BufferSourceConverter.toUint8Array(v);if(!w(this,B,b,O))return-1;const z=Number.isInteger(b)&&Number.
isInteger(O),X=z?B:B.subarray(b,b+O),_e=z?b:0,le=z?O:X.length;if(le===0)return this.error="Zero buffer length",-1;if(X[_e]===255)return this.error="Length block\
 0xFF is reserved by standard",-1;if(this.isIndefiniteForm=X[_e]===128,this.isIndefiniteForm)return this.blockLength=1,b+this.blockLength;if(this.longFormUsed=!!(X[_e]&
128),this.longFormUsed===!1)return this.length=X[_e],this.blockLength=1,b+this.blockLength;const Te=X[_e]&127;if(Te>8)return this.error="Too big integer",-1;if(Te+
1>le)return this.error="End of input reached before message was fully decoded",-1;const Ne=b+1,Ee=B.subarray(Ne,Ne+Te);return Ee[Te-1]===0&&this.warnings.push("\
Needlessly long encoded length"),this.length=l.utilFromBase(Ee,8),this.longFormUsed&&this.length<=127&&this.warnings.push("Unnecessary usage of long length form"),
this.blockLength=Te+1,b+this.blockLength}toBER(v=!1){let b,O;if(this.length>127&&(this.longFormUsed=!0),this.isIndefiniteForm)return b=new ArrayBuffer(1),v===!1&&
(O=new Uint8Array(b),O[0]=128),b;if(this.longFormUsed){const B=l.utilToBase(this.length,8);if(B.byteLength>127)return this.error="Too big length",oe;if(b=new ArrayBuffer(
B.byteLength+1),v)return b;const z=new Uint8Array(B);O=new Uint8Array(b),O[0]=B.byteLength|128;for(let X=0;X<B.byteLength;X++)O[X+1]=z[X];return b}return b=new ArrayBuffer(
1),v===!1&&(O=new Uint8Array(b),O[0]=this.length),b}toJSON(){return{...null,...super.toJSON(),isIndefiniteForm:this.isIndefiniteForm,longFormUsed:this.longFormUsed,length:this.
length}}}ne.NAME="lengthBlock";const ge=ne.prototype.toBER,t=ne.prototype.fromBER,r={};var n,i,s;const a=ar(Uint8Array.prototype,"slice"),_=(n=Object.getOwnPropertyDescriptor(
Uint8Array.prototype,"constructor"))===null||n===void 0?void 0:n.value,C=(i=Object.getOwnPropertyDescriptor(Array.prototype,Symbol.iterator))===null||i===void 0?
void 0:i.value,W=(s=Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Uint8Array.prototype),"byteLength"))===null||s===void 0?void 0:s.get,p=16384,k=64;let F;
function Ae(I,v){const O=v||F;if(!O){F=void 0;return}F={...null,...O,...I}}function T(I,v){const b=Object.getOwnPropertyDescriptor(I,v);if(!(!b||!("value"in b)))return b.
value}function x(I){if(!(!W||!I||typeof I!="object"))try{const v=W.call(I);return typeof v=="number"?v:void 0}catch{return}}function ee(I,v){if(v>k||!I||typeof I!=
"object")return!1;const b=Object.getOwnPropertyDescriptor(I,"valueBlock");if(!b||!("value"in b))return!1;const O=b.value;if(!O||typeof O!="object")return!1;const B=Object.
getOwnPropertyDescriptor(O,"valueHexView");if(B){if(!("value"in B))return!1;const Te=x(B.value);return Te!==void 0&&Te>=p}const z=Object.getOwnPropertyDescriptor(
O,"value");if(!z||!("value"in z)||!Array.isArray(z.value))return!1;const X=z.value,_e=Object.getOwnPropertyDescriptor(X,"length");if(!_e||!("value"in _e)||_e.value!==
1)return!1;const le=Object.getOwnPropertyDescriptor(X,"0");return!le||!("value"in le)?!1:ee(le.value,v+1)}function fe(I){try{return ee(I,0)}catch{return!1}}function ve(I,v){
return!!I&&"value"in I&&I.value===v&&I.writable===!0&&I.enumerable===!1&&I.configurable===!0}function De(I){return ve(Object.getOwnPropertyDescriptor(I.ViewWriter.
prototype,"write"),I.originalWriterWrite)&&ve(Object.getOwnPropertyDescriptor(I.ViewWriter.prototype,"final"),I.originalWriterFinal)}function ar(I,v){let b=I;for(;b;){
const O=Object.getOwnPropertyDescriptor(b,v);if(O)return"value"in O&&typeof O.value=="function"?{declaringPrototype:b,method:O.value}:void 0;b=Object.getPrototypeOf(
b)}}function tt(I,v,b){if(!b)return!1;let O=I;for(;O;){const B=Object.getOwnPropertyDescriptor(O,v);if(O===b.declaringPrototype)return!!B&&"value"in B&&B.value===
b.method;if(B)return!1;O=Object.getPrototypeOf(O)}return!1}function Ze(I,v,b,O){if(Object.prototype.hasOwnProperty.call(I,b)||Object.getPrototypeOf(I)!==v)return!1;
const B=Object.getOwnPropertyDescriptor(v,b);return!!B&&"value"in B&&B.value===O}function ht(I,v,b,O){if(Object.prototype.hasOwnProperty.call(I,v))return!1;const B=Object.
getPrototypeOf(I),z=Object.getPrototypeOf(O.prototype);if(B!==O.prototype||Object.getPrototypeOf(B)!==z||B&&Object.getOwnPropertyDescriptor(B,v))return!1;const _e=Object.
getOwnPropertyDescriptor(z,v);return!!_e&&"value"in _e&&_e.value===b}function rt(I,v=!1){if(!(I instanceof Uint8Array)||Object.getPrototypeOf(I)!==Uint8Array.prototype)
return;for(const O of["buffer","byteOffset","byteLength","length","slice","constructor"])if(Object.prototype.hasOwnProperty.call(I,O))return;const b=Object.getOwnPropertyDescriptor(
Uint8Array.prototype,"constructor");if(!(!b||!("value"in b)||b.value!==_)&&tt(Uint8Array.prototype,"slice",a)){try{const O=I.buffer;if(!(O instanceof ArrayBuffer)||
Object.getPrototypeOf(O)!==ArrayBuffer.prototype||Object.prototype.hasOwnProperty.call(O,"byteLength")||I.byteLength!==I.length||!v&&I.byteLength===0||I.byteOffset<
0||I.byteOffset+I.byteLength>O.byteLength)return}catch{return}return I}}function Ye(I,v,b){if(Object.getPrototypeOf(I)!==b.LocalIdentificationBlock.prototype||!Ze(
I,b.LocalIdentificationBlock.prototype,"toBER",b.originalIdentificationToBER))return!1;const O=T(I,"tagClass"),B=T(I,"tagNumber"),z=T(I,"isConstructed"),X=T(I,"\
isHexOnly"),_e=T(I,"valueHexView");return typeof O!="number"||!Number.isInteger(O)||O<1||O>4||typeof B!="number"||!Number.isInteger(B)||B<0||z!==v||typeof X!="b\
oolean"?!1:X?!!rt(_e):Number.isSafeInteger(B)}function pt(I,v,b){if(Object.getPrototypeOf(I)!==b.LocalLengthBlock.prototype||!Ze(I,b.LocalLengthBlock.prototype,
"toBER",b.originalLengthToBER))return!1;const O=T(I,"isIndefiniteForm"),B=T(I,"longFormUsed"),z=Object.getOwnPropertyDescriptor(I,"length"),X=z&&"value"in z?z.value:
void 0,_e=Object.getOwnPropertyDescriptor(I,"longFormUsed");return typeof O=="boolean"&&(O===!1||v)&&typeof B=="boolean"&&!!_e&&"value"in _e&&_e.writable===!0&&
!!z&&"value"in z&&z.writable===!0&&typeof X=="number"&&Number.isSafeInteger(X)&&X>=0}function at(I,v,b){const O=T(I,"idBlock"),B=T(I,"lenBlock");return!!O&&!!B&&
Ye(O,v,b)&&pt(B,v,b)}function Ve(I,v){const b=T(I,"valueBlock");if(!b||Object.getPrototypeOf(b)!==v.LocalConstructedValueBlock.prototype||!Ze(b,v.LocalConstructedValueBlock.
prototype,"toBER",v.originalConstructedToBER))return;const O=T(b,"value");if(!Array.isArray(O)||Object.getPrototypeOf(O)!==Array.prototype)return;const B=Object.
getOwnPropertyDescriptor(O,"length");if(!B||!("value"in B)||B.value!==1||Object.prototype.hasOwnProperty.call(O,Symbol.iterator))return;const z=Object.getOwnPropertyDescriptor(
Array.prototype,Symbol.iterator);if(!z||!("value"in z)||z.value!==C)return;const X=Object.getOwnPropertyDescriptor(O,"0");if(!(!X||!("value"in X))&&Object.getOwnPropertyNames(
O).length===2)return X.value}function Or(I,v){const b=T(I,"valueBlock");if(!b||Object.getPrototypeOf(b)!==v.LocalBitStringValueBlock.prototype||!Ze(b,v.LocalBitStringValueBlock.
prototype,"toBER",v.originalBitStringToBER)||T(b,"isConstructed")!==!1)return;const O=T(b,"unusedBits");if(typeof O!="number"||!Number.isInteger(O)||O<0||O>7)return;
const B=rt(T(b,"valueHexView"),!0);if(B)return{payload:B,prefix:Uint8Array.of(B.byteLength?O:0)}}function cr(I,v,b){const O=T(I,"valueBlock");if(O){if(v==="inte\
ger"){if(Object.getPrototypeOf(O)!==b.LocalIntegerValueBlock.prototype||!Ze(O,b.LocalIntegerValueBlock.prototype,"toBER",b.originalIntegerToBER))return}else if(v===
"octet"){if(Object.getPrototypeOf(O)!==b.LocalOctetStringValueBlock.prototype||!Ze(O,b.LocalOctetStringValueBlock.prototype,"toBER",b.originalOctetStringToBER)||
T(O,"isConstructed")!==!1)return}else if(Object.getPrototypeOf(O)!==b.LocalPrimitiveValueBlock.prototype||!ht(O,"toBER",b.originalPrimitiveToBER,b.LocalPrimitiveValueBlock))
return;if(!(v==="primitive"&&T(O,"isHexOnly")!==!0)&&typeof T(O,"isHexOnly")=="boolean")return rt(T(O,"valueHexView"))}}function te(I,v){if(Object.prototype.hasOwnProperty.
call(I,"toBER"))return!1;let b=I;for(;b;){const O=Object.getOwnPropertyDescriptor(b,"toBER");if(O)return"value"in O&&O.value===v.originalBaseBlockToBER;b=Object.
getPrototypeOf(b)}return!1}function ie(I,v,b){const O=b[v];return!!O&&Object.getPrototypeOf(I)===O.prototype}function ye(I,v){return Object.getPrototypeOf(I)===
v.Sequence.prototype||Object.getPrototypeOf(I)===v.Set.prototype||Object.getPrototypeOf(I)===v.Constructed.prototype}function be(I,v,b){if(!(v>k||!I||typeof I!=
"object"))try{if(!te(I,b))return;const O=ie(I,"BitString",b)?"bit":ie(I,"Integer",b)?"integer":ie(I,"OctetString",b)?"octet":ie(I,"Primitive",b)?"primitive":void 0,
B=O===void 0&&ye(I,b);if(!O&&!B||!at(I,B,b))return;const z=T(I,"idBlock"),X=T(I,"lenBlock");if(!z||!X)return;if(O){const Ne=O==="bit"?Or(I,b):void 0,Ee=O==="bit"?
Ne?.payload:cr(I,O,b);return Ee?{block:I,kind:O,idBlock:z,lenBlock:X,indefinite:!1,payload:Ee,prefix:Ne?.prefix}:void 0}const _e=Ve(I,b),le=_e&&be(_e,v+1,b),Te=T(
X,"isIndefiniteForm");return le?{block:I,kind:"constructed",idBlock:z,lenBlock:X,indefinite:Te===!0,child:le}:void 0}catch{return}}function Se(I,v,b){var O,B;const z=Reflect.
apply(b.originalIdentificationToBER,I.idBlock,[v]);if(!(z instanceof ArrayBuffer)||z.byteLength===0)throw TypeError("Built-in identifier encoding failed");let X;
I.kind==="constructed"?X=Se(I.child,v,b):X=I.payload;const _e=(X instanceof Uint8Array?X.byteLength:X.total)+((B=(O=I.prefix)===null||O===void 0?void 0:O.byteLength)!==
null&&B!==void 0?B:0);let le;if(I.indefinite)le=Uint8Array.of(128).buffer;else if(I.lenBlock.length=_e,le=Reflect.apply(b.originalLengthToBER,I.lenBlock,[v]),!(le instanceof
ArrayBuffer)||le.byteLength===0)throw TypeError("Built-in length encoding failed");const Te=z.byteLength+le.byteLength+_e+(I.indefinite?2:0);if(!Number.isSafeInteger(
Te))throw RangeError("Built-in encoding is too large");return{id:z,len:le,payload:X,length:_e,total:Te,indefinite:I.indefinite,prefix:I.prefix}}function Ke(I,v,b,O){
return v.set(new Uint8Array(I.id),b),b+=I.id.byteLength,v.set(new Uint8Array(I.len),b),b+=I.len.byteLength,I.prefix&&(O||v.set(I.prefix,b),b+=I.prefix.byteLength),
I.payload instanceof Uint8Array?(O||v.set(I.payload,b),b+=I.payload.byteLength):b=Ke(I.payload,v,b,O),I.indefinite&&(b+=2),b}function He(I,v=!1){const b=F;if(!b||
!De(b))return;const O=be(I,0,b);if(!O)return;const B=Se(O,v,b),z=new Uint8Array(B.total);return Ke(B,z,0,v),z.buffer}class Ie extends re{constructor({name:v=H,optional:b=!1,
primitiveSchema:O,...B}={},z){super(B),this.name=v,this.optional=b,O&&(this.primitiveSchema=O),this.idBlock=new m(B),this.lenBlock=new ne(B),this.valueBlock=z?new z(
B):new de(B)}fromBER(v,b,O,B){const z=this.valueBlock.fromBER(v,b,this.lenBlock.isIndefiniteForm?O:this.lenBlock.length,B);return z===-1?(this.error=this.valueBlock.
error,z):(this.idBlock.error.length||(this.blockLength+=this.idBlock.blockLength),this.lenBlock.error.length||(this.blockLength+=this.lenBlock.blockLength),this.
valueBlock.error.length||(this.blockLength+=this.valueBlock.blockLength),z)}toBER(v,b){const O=b||new j;if(!b&&(Pe(this),(v===!0||v===!1||v===void 0)&&fe(this))){
const z=He(this,v===!0);if(z)return z}const B=this.idBlock.toBER(v);if(O.write(B),this.lenBlock.isIndefiniteForm)O.write(new Uint8Array([128]).buffer),this.valueBlock.
toBER(v,O),O.write(new ArrayBuffer(2));else{const z=this.valueBlock.toBER(v);this.lenBlock.length=z.byteLength;const X=this.lenBlock.toBER(v);O.write(X),O.write(
z)}return b?oe:O.final()}toJSON(){const v={...null,...super.toJSON(),idBlock:this.idBlock.toJSON(),lenBlock:this.lenBlock.toJSON(),valueBlock:this.valueBlock.toJSON(),name:this.
name,optional:this.optional};return this.primitiveSchema&&(v.primitiveSchema=this.primitiveSchema.toJSON()),v}toString(v="ascii"){return v==="ascii"?this.onAsciiEncoding():
f.Convert.ToHex(this.toBER())}onAsciiEncoding(){const v=this.constructor.NAME,b=f.Convert.ToHex(this.valueBlock.valueBeforeDecodeView);return"".concat(v," : ").
concat(b)}isEqual(v){if(this===v)return!0;if(!(v instanceof this.constructor))return!1;const b=this.toBER(),O=v.toBER();return l.isEqualBuffer(b,O)}}Ie.NAME="Ba\
seBlock";const we=Ie.prototype.toBER;function Pe(I){var v;if(I instanceof r.Constructed)for(const b of I.valueBlock.value)Pe(b)&&(I.lenBlock.isIndefiniteForm=!0);
return!!(!((v=I.lenBlock)===null||v===void 0)&&v.isIndefiniteForm)}class Ce extends Ie{getValue(){return this.valueBlock.value}setValue(v){this.valueBlock.value=
v}constructor({value:v=H,...b}={},O){super(b,O),v&&this.fromString(v)}fromBER(v,b,O){const B=this.valueBlock.fromBER(v,b,this.lenBlock.isIndefiniteForm?O:this.lenBlock.
length);return B===-1?(this.error=this.valueBlock.error,B):(this.fromBuffer(this.valueBlock.valueHexView),this.idBlock.error.length||(this.blockLength+=this.idBlock.
blockLength),this.lenBlock.error.length||(this.blockLength+=this.lenBlock.blockLength),this.valueBlock.error.length||(this.blockLength+=this.valueBlock.blockLength),
B)}onAsciiEncoding(){return"".concat(this.constructor.NAME," : '").concat(this.valueBlock.value,"'")}}Ce.NAME="BaseStringBlock";var je;class ke extends se(de){constructor({
isHexOnly:v=!0,...b}={}){super(b),this.isHexOnly=v}}ke.NAME="PrimitiveValueBlock";const Le=(je=Object.getOwnPropertyDescriptor(Object.getPrototypeOf(ke.prototype),
"toBER"))===null||je===void 0?void 0:je.value;var Ue;class Ge extends Ie{constructor(v={}){super(v,ke),this.idBlock.isConstructed=!1}}Ue=Ge,r.Primitive=Ue,Ge.NAME=
"PRIMITIVE";let vt;function Ut(I){vt={Integer:I.Integer,Null:I.Null,Sequence:I.Sequence}}function St(I){const v=Object.getOwnPropertyDescriptor(I,"nodesCount"),
b=Object.getOwnPropertyDescriptor(I,"maxNodes"),O=Object.getOwnPropertyDescriptor(I,"maxContentLength");return!v||!("value"in v)||v.writable!==!0||!b||!("value"in
b)||!O||!("value"in O)?!1:typeof v.value=="number"&&Number.isSafeInteger(v.value)&&v.value>=0&&typeof b.value=="number"&&Number.isSafeInteger(b.value)&&b.value>=
0&&typeof O.value=="number"&&Number.isSafeInteger(O.value)&&O.value>=0&&v.value<b.value}function lt(I,v,b){const O=Object.getOwnPropertyDescriptor(I,v);return!!O&&
"value"in O&&O.value===b}function bt(I,v,b,O){const B=vt;if(!B)return;let z,X=0;try{if(Object.getPrototypeOf(I)!==Uint8Array.prototype||!Number.isSafeInteger(v)||
v<0||!Number.isSafeInteger(b)||b<2||v>I.byteLength||b>I.byteLength-v)return;const Te=I[v];if(Te!==2&&Te!==5&&Te!==48||(X=I[v+1],X>=128||X>b-2)||Te===5&&X!==0||!St(
O)||X>Object.getOwnPropertyDescriptor(O,"maxContentLength").value)return;const Ne=Te===2?"Integer":Te===5?"Null":"Sequence";if(z=B[Ne],!lt(r,Ne,z))return;const Ee=Object.
getOwnPropertyDescriptor(m.prototype,"fromBER"),Re=Object.getOwnPropertyDescriptor(ne.prototype,"fromBER");if(!Ee||!("value"in Ee)||Ee.value!==ce||!Re||!("value"in
Re)||Re.value!==t)return}catch{return}if(!z)return;const _e=new z;_e.idBlock.tagClass=1,_e.idBlock.tagNumber=I[v]&31,_e.idBlock.isConstructed=I[v]===48,_e.idBlock.
isHexOnly=!1,_e.idBlock.blockLength=1,_e.lenBlock.isIndefiniteForm=!1,_e.lenBlock.longFormUsed=!1,_e.lenBlock.length=X,_e.lenBlock.blockLength=1,O.nodesCount+=1;
const le=_e.fromBER(I,v+2,X,O);return _e.valueBeforeDecodeView=I.subarray(v,v+_e.blockLength),{offset:le,result:_e}}const Ft=100,$t=1e4,Nr=16*1024*1024,Lr="Maxi\
mum ASN.1 nesting depth exceeded",Vr="Maximum ASN.1 node count exceeded",Kt="Maximum ASN.1 content length exceeded";function ur(I={}){var v,b,O,B;return{depth:0,
maxDepth:(v=I.maxDepth)!==null&&v!==void 0?v:Ft,nodesCount:0,maxNodes:(b=I.maxNodes)!==null&&b!==void 0?b:$t,maxContentLength:(O=I.maxContentLength)!==null&&O!==
void 0?O:Nr,parseEmbedded:(B=I.parseEmbedded)!==null&&B!==void 0?B:!0}}function Ur(I){const v=new Ie({},de);return v.error=I,{offset:-1,result:v}}function Gr(I){
if(I.nodesCount+=1,I.nodesCount>I.maxNodes)return Vr}function Fr(I,v){if(I>v.maxContentLength)return Kt}function hr(I,v,b,O){const B=O.depth+1;if(B>O.maxDepth)return Ur(
Lr);O.depth=B;try{return qe(I,v,b,O)}finally{O.depth-=1}}function Qe(I,v){if(I instanceof v)return I;const b=new v;return b.idBlock=I.idBlock,b.lenBlock=I.lenBlock,
b.warnings=I.warnings,b.valueBeforeDecodeView=I.valueBeforeDecodeView,b}function qe(I,v=0,b=I.length,O=ur()){const B=bt(I,v,b,O);if(B)return B;const z=v;let X=new Ie(
{},de);if(!w(X,I,v,b))return{offset:-1,result:X};if(Number.isInteger(v)&&Number.isInteger(b)?b===0:I.subarray(v,v+b).length===0)return X.error="Zero buffer leng\
th",{offset:-1,result:X};const le=Gr(O);if(le)return X.error=le,{offset:-1,result:X};let Te=X.idBlock.fromBER(I,v,b);if(X.idBlock.warnings.length&&X.warnings.concat(
X.idBlock.warnings),Te===-1)return X.error=X.idBlock.error,{offset:-1,result:X};if(v=Te,b-=X.idBlock.blockLength,Te=X.lenBlock.fromBER(I,v,b),X.lenBlock.warnings.
length&&X.warnings.concat(X.lenBlock.warnings),Te===-1)return X.error=X.lenBlock.error,{offset:-1,result:X};v=Te,b-=X.lenBlock.blockLength;const Ne=X.lenBlock.isIndefiniteForm?
b:X.lenBlock.length,Ee=Fr(Ne,O);if(Ee)return X.error=Ee,{offset:-1,result:X};if(!X.idBlock.isConstructed&&X.lenBlock.isIndefiniteForm)return X.error="Indefinite\
 length form used for primitive encoding form",{offset:-1,result:X};let Re=Ie;switch(X.idBlock.tagClass){case 1:if(X.idBlock.tagNumber>=37&&X.idBlock.isHexOnly===
!1)return X.error="UNIVERSAL 37 and upper tags are reserved by ASN.1 standard",{offset:-1,result:X};switch(X.idBlock.tagNumber){case 0:if(X.idBlock.isConstructed&&
X.lenBlock.length>0)return X.error="Type [UNIVERSAL 0] is reserved",{offset:-1,result:X};Re=r.EndOfContent;break;case 1:Re=r.Boolean;break;case 2:Re=r.Integer;break;case 3:
Re=r.BitString;break;case 4:Re=r.OctetString;break;case 5:Re=r.Null;break;case 6:Re=r.ObjectIdentifier;break;case 10:Re=r.Enumerated;break;case 12:Re=r.Utf8String;
break;case 13:Re=r.RelativeObjectIdentifier;break;case 14:Re=r.TIME;break;case 15:return X.error="[UNIVERSAL 15] is reserved by ASN.1 standard",{offset:-1,result:X};case 16:
Re=r.Sequence;break;case 17:Re=r.Set;break;case 18:Re=r.NumericString;break;case 19:Re=r.PrintableString;break;case 20:Re=r.TeletexString;break;case 21:Re=r.VideotexString;
break;case 22:Re=r.IA5String;break;case 23:Re=r.UTCTime;break;case 24:Re=r.GeneralizedTime;break;case 25:Re=r.GraphicString;break;case 26:Re=r.VisibleString;break;case 27:
Re=r.GeneralString;break;case 28:Re=r.UniversalString;break;case 29:Re=r.CharacterString;break;case 30:Re=r.BmpString;break;case 31:Re=r.DATE;break;case 32:Re=r.
TimeOfDay;break;case 33:Re=r.DateTime;break;case 34:Re=r.Duration;break;default:{const Xe=X.idBlock.isConstructed?new r.Constructed:new r.Primitive;Xe.idBlock=X.
idBlock,Xe.lenBlock=X.lenBlock,Xe.warnings=X.warnings,X=Xe}}break;default:Re=X.idBlock.isConstructed?r.Constructed:r.Primitive}return X=Qe(X,Re),Te=X.fromBER(I,
v,Ne,O),X.valueBeforeDecodeView=I.subarray(z,z+X.blockLength),{offset:Te,result:X}}function it(I,v={}){if(!I.byteLength){const B=new Ie({},de);return B.error="I\
nput buffer has zero length",{offset:-1,result:B}}const b=f.BufferSourceConverter.toUint8Array(I),O=v.copyInput===!1?b:b.slice();return qe(O,0,I.byteLength,ur(v))}
function $r(I,v){return I?1:v}class xe extends de{constructor({value:v=[],isIndefiniteForm:b=!1,...O}={}){super(O),this.value=v,this.isIndefiniteForm=b}fromBER(v,b,O,B){
const z=f.BufferSourceConverter.toUint8Array(v),X=B??ur();if(!w(this,z,b,O))return-1;if(this.valueBeforeDecodeView=z.subarray(b,b+O),this.valueBeforeDecodeView.
length===0)return this.warnings.push("Zero buffer length"),b;let _e=b;for(;$r(this.isIndefiniteForm,O)>0;){const le=hr(z,_e,O,X);if(le.offset===-1)return this.error=
le.result.error,this.warnings.concat(le.result.warnings),-1;if(_e=le.offset,this.blockLength+=le.result.blockLength,O-=le.result.blockLength,this.value.push(le.
result),this.isIndefiniteForm&&le.result.constructor.NAME===J)break}return this.isIndefiniteForm&&(this.value[this.value.length-1].constructor.NAME===J?this.value.
pop():this.warnings.push("No EndOfContent block encoded")),_e}toBER(v,b){const O=b||new j;for(let B=0;B<this.value.length;B++)this.value[B].toBER(v,O);return b?
oe:O.final()}toJSON(){const v={...null,...super.toJSON(),isIndefiniteForm:this.isIndefiniteForm,value:[]};for(const b of this.value)v.value.push(b.toJSON());return v}}xe.
NAME="ConstructedValueBlock";const Cr=xe.prototype.toBER;var pr;class ct extends Ie{constructor(v={}){super(v,xe),this.idBlock.isConstructed=!0}fromBER(v,b,O,B){
this.valueBlock.isIndefiniteForm=this.lenBlock.isIndefiniteForm;const z=this.valueBlock.fromBER(v,b,this.lenBlock.isIndefiniteForm?O:this.lenBlock.length,B);return z===
-1?(this.error=this.valueBlock.error,z):(this.idBlock.error.length||(this.blockLength+=this.idBlock.blockLength),this.lenBlock.error.length||(this.blockLength+=
this.lenBlock.blockLength),this.valueBlock.error.length||(this.blockLength+=this.valueBlock.blockLength),z)}onAsciiEncoding(){const v=[];for(const O of this.valueBlock.
value)v.push(O.toString("ascii").split("\n").map(B=>"  ".concat(B)).join("\n"));const b=this.idBlock.tagClass===3?"[".concat(this.idBlock.tagNumber,"]"):this.constructor.
NAME;return v.length?"".concat(b," :\n").concat(v.join("\n")):"".concat(b," :")}}pr=ct,r.Constructed=pr,ct.NAME="CONSTRUCTED";class Ht extends de{fromBER(v,b,O){
return b}toBER(v){return oe}}Ht.override="EndOfContentValueBlock";var vr;class ze extends Ie{constructor(v={}){super(v,Ht),this.idBlock.tagClass=1,this.idBlock.
tagNumber=0}}vr=ze,r.EndOfContent=vr,ze.NAME=J;var br;class Gt extends Ie{constructor(v={}){super(v,de),this.idBlock.tagClass=1,this.idBlock.tagNumber=5}fromBER(v,b,O){
return this.lenBlock.length>0&&this.warnings.push("Non-zero length of value block for Null type"),this.idBlock.error.length||(this.blockLength+=this.idBlock.blockLength),
this.lenBlock.error.length||(this.blockLength+=this.lenBlock.blockLength),this.blockLength+=O,b+O>v.byteLength?(this.error="End of input reached before message \
was fully decoded (inconsistent offset and length values)",-1):b+O}toBER(v,b){const O=new ArrayBuffer(2);if(!v){const B=new Uint8Array(O);B[0]=5,B[1]=0}return b&&
b.write(O),O}onAsciiEncoding(){return"".concat(this.constructor.NAME)}}br=Gt,r.Null=br,Gt.NAME="NULL";class gr extends se(de){get value(){for(const v of this.valueHexView)
if(v>0)return!0;return!1}set value(v){this.valueHexView[0]=v?255:0}constructor({value:v,...b}={}){super(b),b.valueHex?this.valueHexView=f.BufferSourceConverter.
toUint8Array(b.valueHex):this.valueHexView=new Uint8Array(1),v&&(this.value=v)}fromBER(v,b,O){const B=f.BufferSourceConverter.toUint8Array(v);return w(this,B,b,
O)?(this.valueHexView=B.subarray(b,b+O),O>1&&this.warnings.push("Boolean value encoded in more then 1 octet"),this.isHexOnly=!0,l.utilDecodeTC.call(this),this.blockLength=
O,b+O):-1}toBER(){return this.valueHexView.slice().buffer}toJSON(){return{...null,...super.toJSON(),value:this.value}}}gr.NAME="BooleanValueBlock";var lr;class Wt extends Ie{getValue(){
return this.valueBlock.value}setValue(v){this.valueBlock.value=v}constructor(v={}){super(v,gr),this.idBlock.tagClass=1,this.idBlock.tagNumber=1}onAsciiEncoding(){
return"".concat(this.constructor.NAME," : ").concat(this.getValue)}}lr=Wt,r.Boolean=lr,Wt.NAME="BOOLEAN";class qt extends se(xe){constructor({isConstructed:v=!1,
...b}={}){super(b),this.isConstructed=v}fromBER(v,b,O,B){let z=0;if(this.isConstructed){if(this.isHexOnly=!1,z=xe.prototype.fromBER.call(this,v,b,O,B),z===-1)return z;
for(let X=0;X<this.value.length;X++){const _e=this.value[X].constructor.NAME;if(_e===J){if(this.isIndefiniteForm)break;return this.error="EndOfContent is unexpe\
cted, OCTET STRING may consists of OCTET STRINGs only",-1}if(_e!==Z)return this.error="OCTET STRING may consists of OCTET STRINGs only",-1}}else this.isHexOnly=
!0,z=super.fromBER(v,b,O),this.blockLength=O;return z}toBER(v,b){return this.isConstructed?xe.prototype.toBER.call(this,v,b):v?new ArrayBuffer(this.valueHexView.
byteLength):this.valueHexView.slice().buffer}toJSON(){return{...null,...super.toJSON(),isConstructed:this.isConstructed}}}qt.NAME="OctetStringValueBlock";const wt=qt.prototype.
toBER;var fr;class Pt extends Ie{constructor({idBlock:v={},lenBlock:b={},...O}={}){var B,z;(B=O.isConstructed)!==null&&B!==void 0||(O.isConstructed=!!(!((z=O.value)===
null||z===void 0)&&z.length)),super({idBlock:{isConstructed:O.isConstructed,...v},lenBlock:{...null,...b,isIndefiniteForm:!!O.isIndefiniteForm},...O},qt),this.idBlock.tagClass=
1,this.idBlock.tagNumber=4}fromBER(v,b,O,B){if(this.valueBlock.isConstructed=this.idBlock.isConstructed,this.valueBlock.isIndefiniteForm=this.lenBlock.isIndefiniteForm,
O===0)return this.idBlock.error.length===0&&(this.blockLength+=this.idBlock.blockLength),this.lenBlock.error.length===0&&(this.blockLength+=this.lenBlock.blockLength),
b;if(!this.valueBlock.isConstructed&&B?.parseEmbedded!==!1){const X=(v instanceof ArrayBuffer?new Uint8Array(v):v).subarray(b,b+O);try{if(X.byteLength){const _e=B??
ur(),le=hr(X,0,X.byteLength,_e);le.offset!==-1&&le.offset===O&&(this.valueBlock.value=[le.result])}}catch{}}return super.fromBER(v,b,O,B)}onAsciiEncoding(){if(this.
valueBlock.isConstructed||this.valueBlock.value&&this.valueBlock.value.length)return ct.prototype.onAsciiEncoding.call(this);const v=this.constructor.NAME,b=f.Convert.
ToHex(this.valueBlock.valueHexView);return"".concat(v," : ").concat(b)}getValue(){if(!this.idBlock.isConstructed)return this.valueBlock.valueHexView.slice().buffer;
const v=[];for(const b of this.valueBlock.value)b instanceof fr&&v.push(b.valueBlock.valueHexView);return f.BufferSourceConverter.concat(v)}}fr=Pt,r.OctetString=
fr,Pt.NAME=Z;class gt extends se(xe){constructor({unusedBits:v=0,isConstructed:b=!1,...O}={}){super(O),this.unusedBits=v,this.isConstructed=b,this.blockLength=this.
valueHexView.byteLength}fromBER(v,b,O,B){if(!O)return b;let z=-1;if(this.isConstructed){if(z=xe.prototype.fromBER.call(this,v,b,O,B),z===-1)return z;for(const le of this.
value){const Te=le.constructor.NAME;if(Te===J){if(this.isIndefiniteForm)break;return this.error="EndOfContent is unexpected, BIT STRING may consists of BIT STRI\
NGs only",-1}if(Te!==Q)return this.error="BIT STRING may consists of BIT STRINGs only",-1;const Ne=le.valueBlock;if(this.unusedBits>0&&Ne.unusedBits>0)return this.
error='Using of "unused bits" inside constructive BIT STRING allowed for least one only',-1;this.unusedBits=Ne.unusedBits}return z}const X=f.BufferSourceConverter.
toUint8Array(v);if(!w(this,X,b,O))return-1;const _e=X.subarray(b,b+O);if(this.unusedBits=_e[0],this.unusedBits>7)return this.error="Unused bits for BitString mu\
st be in range 0-7",-1;if(!this.unusedBits&&B?.parseEmbedded!==!1){const le=_e.subarray(1);try{if(le.byteLength){const Te=B??ur(),Ne=hr(le,0,le.byteLength,Te);Ne.
offset!==-1&&Ne.offset===O-1&&(this.value=[Ne.result])}}catch{}}return this.valueHexView=_e.subarray(1),this.blockLength=_e.length,b+O}toBER(v,b){if(this.isConstructed)
return xe.prototype.toBER.call(this,v,b);if(v)return new ArrayBuffer(this.valueHexView.byteLength+1);if(!this.valueHexView.byteLength){const B=new Uint8Array(1);
return B[0]=0,B.buffer}const O=new Uint8Array(this.valueHexView.length+1);return O[0]=this.unusedBits,O.set(this.valueHexView,1),O.buffer}toJSON(){return{...null,...super.
toJSON(),unusedBits:this.unusedBits,isConstructed:this.isConstructed}}}gt.NAME="BitStringValueBlock";const ft=gt.prototype.toBER;var jr;class Ot extends Ie{constructor({
idBlock:v={},lenBlock:b={},...O}={}){var B,z;(B=O.isConstructed)!==null&&B!==void 0||(O.isConstructed=!!(!((z=O.value)===null||z===void 0)&&z.length)),super({idBlock:{
isConstructed:O.isConstructed,...v},lenBlock:{...null,...b,isIndefiniteForm:!!O.isIndefiniteForm},...O},gt),this.idBlock.tagClass=1,this.idBlock.tagNumber=3}fromBER(v,b,O,B){
return this.valueBlock.isConstructed=this.idBlock.isConstructed,this.valueBlock.isIndefiniteForm=this.lenBlock.isIndefiniteForm,super.fromBER(v,b,O,B)}onAsciiEncoding(){
if(this.valueBlock.isConstructed||this.valueBlock.value&&this.valueBlock.value.length)return ct.prototype.onAsciiEncoding.call(this);{const v=[],b=this.valueBlock.
valueHexView;for(const X of b)v.push(X.toString(2).padStart(8,"0"));const O=v.join(""),B=this.constructor.NAME,z=O.substring(0,O.length-this.valueBlock.unusedBits);
return"".concat(B," : ").concat(z)}}}jr=Ot,r.BitString=jr,Ot.NAME=Q;function nt(I){if(!I.byteLength)return BigInt(0);const v=BigInt("0x".concat(f.Convert.ToHex(
I)));return I[0]&128?v-(BigInt(1)<<BigInt(I.byteLength*8)):v}function mr(I){if(typeof BigInt<"u")return nt(I).toString(10);const v=1e7,b=7;if(!I.byteLength)return"\
0";const O=!!(I[0]&128);let B=I;if(O){B=new Uint8Array(I.length);let le=1;for(let Te=I.length-1;Te>=0;Te--){const Ne=(I[Te]^255)+le;B[Te]=Ne&255,le=Ne>>8}}const z=[
0];for(let le=0;le<B.length;le++){let Te=B[le];for(let Ne=0;Ne<z.length;Ne++){const Ee=z[Ne]*256+Te;z[Ne]=Ee%v,Te=Math.floor(Ee/v)}Te&&z.push(Te)}let X=z.length-
1;for(;X>0&&z[X]===0;)X--;let _e=String(z[X]);for(let le=X-1;le>=0;le--)_e+=String(z[le]).padStart(b,"0");return O&&_e!=="0"?"-".concat(_e):_e}var Ar;class dt extends se(
de){setValueHex(){this.valueHexView.length>=4?(this.warnings.push("Too big Integer for decoding, hex only"),this.isHexOnly=!0,this._valueDec=0):(this.isHexOnly=
!1,this.valueHexView.length>0&&(this._valueDec=l.utilDecodeTC.call(this)))}constructor({value:v,...b}={}){super(b),this._valueDec=0,b.valueHex&&this.setValueHex(),
v!==void 0&&(this.valueDec=v)}set valueDec(v){this._valueDec=v,this.isHexOnly=!1,this.valueHexView=new Uint8Array(l.utilEncodeTC(v))}get valueDec(){return this.
_valueDec}fromDER(v,b,O,B=0){const z=this.fromBER(v,b,O);if(z===-1)return z;const X=this.valueHexView;return X[0]===0&&(X[1]&128)!==0?this.valueHexView=X.subarray(
1):B!==0&&X.length<B&&(B-X.length>1&&(B=X.length+1),this.valueHexView=X.subarray(B-X.length)),z}toDER(v=!1){const b=this.valueHexView;switch(!0){case(b[0]&128)!==
0:{const O=new Uint8Array(this.valueHexView.length+1);O[0]=0,O.set(b,1),this.valueHexView=O}break;case(b[0]===0&&(b[1]&128)===0):this.valueHexView=this.valueHexView.
subarray(1);break}return this.toBER(v)}fromBER(v,b,O){const B=super.fromBER(v,b,O);return B===-1||this.setValueHex(),B}toBER(v){return v?new ArrayBuffer(this.valueHexView.
length):this.valueHexView.slice().buffer}toJSON(){return{...null,...super.toJSON(),valueDec:this.valueDec}}toString(){return mr(this.valueHexView)}}Ar=dt,dt.NAME="Integ\
erValueBlock",Object.defineProperty(Ar.prototype,"valueHex",{set:function(I){this.valueHexView=new Uint8Array(I),this.setValueHex()},get:function(){return this.
valueHexView.slice().buffer}});const Tr=dt.prototype.toBER,dr=dt.prototype.toString;var yt;class ut extends Ie{constructor(v={}){super(v,dt),this.idBlock.tagClass=
1,this.idBlock.tagNumber=2}toBigInt(){h();const v=this.valueBlock,b=v.toString;return b===dr?nt(v.valueHexView):BigInt(Reflect.apply(b,v,[]))}static fromBigInt(v){
h();const b=BigInt(v),O=new j,B=b.toString(16).replace(/^-/,""),z=new Uint8Array(f.Convert.FromHex(B));if(b<0){const _e=new Uint8Array(z.length+(z[0]&128?1:0));
_e[0]|=128;const Te=BigInt("0x".concat(f.Convert.ToHex(_e)))+b,Ne=f.BufferSourceConverter.toUint8Array(f.Convert.FromHex(Te.toString(16)));Ne[0]|=128,O.write(Ne)}else
z[0]&128&&O.write(new Uint8Array([0])),O.write(z);return new yt({valueHex:O.final()})}convertToDER(){const v=new yt({valueHex:this.valueBlock.valueHexView});return v.
valueBlock.toDER(),v}convertFromDER(){return new yt({valueHex:this.valueBlock.valueHexView[0]===0?this.valueBlock.valueHexView.subarray(1):this.valueBlock.valueHexView})}onAsciiEncoding(){
return"".concat(this.constructor.NAME," : ").concat(this.valueBlock.toString())}}yt=ut,r.Integer=yt,ut.NAME="INTEGER";var zt;class Ct extends ut{constructor(v={}){
super(v),this.idBlock.tagClass=1,this.idBlock.tagNumber=10}}zt=Ct,r.Enumerated=zt,Ct.NAME="ENUMERATED";class jt extends se(de){constructor({valueDec:v=-1,isFirstSid:b=!1,
...O}={}){super(O),this.valueDec=v,this.isFirstSid=b}fromBER(v,b,O){if(!O)return b;const B=f.BufferSourceConverter.toUint8Array(v);if(!w(this,B,b,O))return-1;const z=B.
subarray(b,b+O);if(this.blockLength===0&&Number.isInteger(b)&&Number.isInteger(O)){let _e=0;for(;_e<O;){const le=z[_e];if(_e++,(le&128)===0)break}this.blockLength=
_e,this.valueHexView=new Uint8Array(_e);for(let le=0;le<_e;le++)this.valueHexView[le]=z[le]&127}else{this.valueHexView=new Uint8Array(O);for(let le=0;le<O&&(this.
valueHexView[le]=z[le]&127,this.blockLength++,(z[le]&128)!==0);le++);const _e=new Uint8Array(this.blockLength);for(let le=0;le<this.blockLength;le++)_e[le]=this.
valueHexView[le];this.valueHexView=_e}return(z[this.blockLength-1]&128)!==0?(this.error="End of input reached before message was fully decoded",-1):(this.valueHexView[0]===
0&&this.warnings.push("Needlessly long format of SID encoding"),this.blockLength<=8?this.valueDec=l.utilFromBase(this.valueHexView,7):(this.isHexOnly=!0,this.warnings.
push("Too big SID for decoding, hex only")),b+this.blockLength)}set valueBigInt(v){h();let b=BigInt(v).toString(2);for(;b.length%7;)b="0"+b;const O=new Uint8Array(
b.length/7);for(let B=0;B<O.length;B++)O[B]=parseInt(b.slice(B*7,B*7+7),2)+(B+1<O.length?128:0);this.fromBER(O.buffer,0,O.length)}toBER(v){if(this.isHexOnly){if(v)
return new ArrayBuffer(this.valueHexView.byteLength);const B=this.valueHexView,z=new Uint8Array(this.blockLength);for(let X=0;X<this.blockLength-1;X++)z[X]=B[X]|
128;return z[this.blockLength-1]=B[this.blockLength-1],f.BufferSourceConverter.toArrayBuffer(z)}const b=l.utilToBase(this.valueDec,7);if(b.byteLength===0)return this.
error="Error during encoding SID value",oe;const O=new Uint8Array(b.byteLength);if(!v){const B=new Uint8Array(b),z=b.byteLength-1;for(let X=0;X<z;X++)O[X]=B[X]|
128;O[z]=B[z]}return f.BufferSourceConverter.toArrayBuffer(O)}toString(){let v="";if(this.isHexOnly)v=f.Convert.ToHex(this.valueHexView);else if(this.isFirstSid){
let b=this.valueDec;this.valueDec<=39?v="0.":this.valueDec<=79?(v="1.",b-=40):(v="2.",b-=80),v+=b.toString()}else v=this.valueDec.toString();return v}toJSON(){return{
...null,...super.toJSON(),valueDec:this.valueDec,isFirstSid:this.isFirstSid}}}jt.NAME="sidBlock";class Jt extends de{constructor({value:v=H,...b}={}){super(b),this.value=
[],v&&this.fromString(v)}fromBER(v,b,O){let B=b;for(;O>0;){const z=new jt;if(B=z.fromBER(v,B,O),B===-1)return this.blockLength=0,this.error=z.error,B;this.value.
length===0&&(z.isFirstSid=!0),this.blockLength+=z.blockLength,O-=z.blockLength,this.value.push(z)}return B}toBER(v){const b=[];for(let O=0;O<this.value.length;O++){
const B=this.value[O].toBER(v);if(B.byteLength===0)return this.error=this.value[O].error,oe;b.push(B)}return S(b)}fromString(v){this.value=[];let b=0,O=0,B="",z=!1;
do if(O=v.indexOf(".",b),O===-1?B=v.substring(b):B=v.substring(b,O),b=O+1,z){const X=this.value[0];let _e=0;switch(X.valueDec){case 0:break;case 1:_e=40;break;case 2:
_e=80;break;default:this.value=[];return}const le=parseInt(B,10);if(isNaN(le))return;X.valueDec=le+_e,z=!1}else{const X=new jt;if(B>Number.MAX_SAFE_INTEGER){h();
const _e=BigInt(B);X.valueBigInt=_e}else if(X.valueDec=parseInt(B,10),isNaN(X.valueDec))return;this.value.length||(X.isFirstSid=!0,z=!0),this.value.push(X)}while(O!==
-1)}toString(){let v="",b=!1;for(let O=0;O<this.value.length;O++){b=this.value[O].isHexOnly;let B=this.value[O].toString();O!==0&&(v="".concat(v,".")),b?(B="{".
concat(B,"}"),this.value[O].isFirstSid?v="2.{".concat(B," - 80}"):v+=B):v+=B}return v}toJSON(){const v={...null,...super.toJSON(),value:this.toString(),sidArray:[]};for(let b=0;b<
this.value.length;b++)v.sidArray.push(this.value[b].toJSON());return v}}Jt.NAME="ObjectIdentifierValueBlock";var Tt;class yr extends Ie{getValue(){return this.valueBlock.
toString()}setValue(v){this.valueBlock.fromString(v)}constructor(v={}){super(v,Jt),this.idBlock.tagClass=1,this.idBlock.tagNumber=6}onAsciiEncoding(){return"".concat(
this.constructor.NAME," : ").concat(this.valueBlock.toString()||"empty")}toJSON(){return{...null,...super.toJSON(),value:this.getValue()}}}Tt=yr,r.ObjectIdentifier=Tt,yr.
NAME="OBJECT IDENTIFIER";class Er extends se(re){constructor({valueDec:v=0,...b}={}){super(b),this.valueDec=v}fromBER(v,b,O){if(O===0)return b;const B=f.BufferSourceConverter.
toUint8Array(v);if(!w(this,B,b,O))return-1;const z=B.subarray(b,b+O);if(this.blockLength===0&&Number.isInteger(b)&&Number.isInteger(O)){let _e=0;for(;_e<O;){const le=z[_e];
if(_e++,(le&128)===0)break}this.blockLength=_e,this.valueHexView=new Uint8Array(_e);for(let le=0;le<_e;le++)this.valueHexView[le]=z[le]&127}else{this.valueHexView=
new Uint8Array(O);for(let le=0;le<O&&(this.valueHexView[le]=z[le]&127,this.blockLength++,(z[le]&128)!==0);le++);const _e=new Uint8Array(this.blockLength);for(let le=0;le<
this.blockLength;le++)_e[le]=this.valueHexView[le];this.valueHexView=_e}return(z[this.blockLength-1]&128)!==0?(this.error="End of input reached before message w\
as fully decoded",-1):(this.valueHexView[0]===0&&this.warnings.push("Needlessly long format of SID encoding"),this.blockLength<=8?this.valueDec=l.utilFromBase(this.
valueHexView,7):(this.isHexOnly=!0,this.warnings.push("Too big SID for decoding, hex only")),b+this.blockLength)}toBER(v){if(this.isHexOnly){if(v)return new ArrayBuffer(
this.valueHexView.byteLength);const B=this.valueHexView,z=new Uint8Array(this.blockLength);for(let X=0;X<this.blockLength-1;X++)z[X]=B[X]|128;return z[this.blockLength-
1]=B[this.blockLength-1],z.buffer}const b=l.utilToBase(this.valueDec,7);if(b.byteLength===0)return this.error="Error during encoding SID value",oe;const O=new Uint8Array(
b.byteLength);if(!v){const B=new Uint8Array(b),z=b.byteLength-1;for(let X=0;X<z;X++)O[X]=B[X]|128;O[z]=B[z]}return O.buffer}toString(){let v="";return this.isHexOnly?
v=f.Convert.ToHex(this.valueHexView):v=this.valueDec.toString(),v}toJSON(){return{...null,...super.toJSON(),valueDec:this.valueDec}}}Er.NAME="relativeSidBlock";class Xt extends de{constructor({
value:v=H,...b}={}){super(b),this.value=[],v&&this.fromString(v)}fromBER(v,b,O){let B=b;for(;O>0;){const z=new Er;if(B=z.fromBER(v,B,O),B===-1)return this.blockLength=
0,this.error=z.error,B;this.blockLength+=z.blockLength,O-=z.blockLength,this.value.push(z)}return B}toBER(v,b){const O=[];for(let B=0;B<this.value.length;B++){const z=this.
value[B].toBER(v);if(z.byteLength===0)return this.error=this.value[B].error,oe;O.push(z)}return S(O)}fromString(v){this.value=[];let b=0,O=0,B="";do{O=v.indexOf(
".",b),O===-1?B=v.substring(b):B=v.substring(b,O),b=O+1;const z=new Er;if(z.valueDec=parseInt(B,10),isNaN(z.valueDec))return!0;this.value.push(z)}while(O!==-1);
return!0}toString(){let v="",b=!1;for(let O=0;O<this.value.length;O++){b=this.value[O].isHexOnly;let B=this.value[O].toString();O!==0&&(v="".concat(v,".")),b&&(B=
"{".concat(B,"}")),v+=B}return v}toJSON(){const v={...null,...super.toJSON(),value:this.toString(),sidArray:[]};for(let b=0;b<this.value.length;b++)v.sidArray.push(this.
value[b].toJSON());return v}}Xt.NAME="RelativeObjectIdentifierValueBlock";var Zt;class Et extends Ie{getValue(){return this.valueBlock.toString()}setValue(v){this.
valueBlock.fromString(v)}constructor(v={}){super(v,Xt),this.idBlock.tagClass=1,this.idBlock.tagNumber=13}onAsciiEncoding(){return"".concat(this.constructor.NAME,
" : ").concat(this.valueBlock.toString()||"empty")}toJSON(){return{...null,...super.toJSON(),value:this.getValue()}}}Zt=Et,r.RelativeObjectIdentifier=Zt,Et.NAME="Relati\
veObjectIdentifier";var Yt;class _t extends ct{constructor(v={}){super(v),this.idBlock.tagClass=1,this.idBlock.tagNumber=16}}Yt=_t,r.Sequence=Yt,_t.NAME="SEQUEN\
CE";var Qt;class mt extends ct{constructor(v={}){super(v),this.idBlock.tagClass=1,this.idBlock.tagNumber=17}}Qt=mt,r.Set=Qt,mt.NAME="SET";class xt extends se(de){constructor({
...v}={}){super(v),this.isHexOnly=!0,this.value=H}toJSON(){return{...null,...super.toJSON(),value:this.value}}}xt.NAME="StringValueBlock";class er extends xt{}er.NAME="\
SimpleStringValueBlock";class Je extends Ce{constructor({...v}={}){super(v,er)}fromBuffer(v){this.valueBlock.value=String.fromCharCode.apply(null,f.BufferSourceConverter.
toUint8Array(v))}fromString(v){const b=v.length,O=this.valueBlock.valueHexView=new Uint8Array(b);for(let B=0;B<b;B++)O[B]=v.charCodeAt(B);this.valueBlock.value=
v}}Je.NAME="SIMPLE STRING";class It extends Je{fromBuffer(v){this.valueBlock.valueHexView=f.BufferSourceConverter.toUint8Array(v);try{this.valueBlock.value=f.Convert.
ToUtf8String(v)}catch(b){this.warnings.push('Error during "decodeURIComponent": '.concat(b,", using raw string")),this.valueBlock.value=f.Convert.ToBinary(v)}}fromString(v){
this.valueBlock.valueHexView=new Uint8Array(f.Convert.FromUtf8String(v)),this.valueBlock.value=v}}It.NAME="Utf8StringValueBlock";var tr;class ot extends It{constructor(v={}){
super(v),this.idBlock.tagClass=1,this.idBlock.tagNumber=12}}tr=ot,r.Utf8String=tr,ot.NAME="UTF8String";class Ir extends Je{fromBuffer(v){this.valueBlock.value=f.
Convert.ToUtf16String(v),this.valueBlock.valueHexView=f.BufferSourceConverter.toUint8Array(v)}fromString(v){this.valueBlock.value=v,this.valueBlock.valueHexView=
new Uint8Array(f.Convert.FromUtf16String(v))}}Ir.NAME="BmpStringValueBlock";var Rr;class _r extends Ir{constructor({...v}={}){super(v),this.idBlock.tagClass=1,this.
idBlock.tagNumber=30}}Rr=_r,r.BmpString=Rr,_r.NAME="BMPString";class Dr extends Je{fromBuffer(v){const b=ArrayBuffer.isView(v)?v.slice().buffer:v.slice(0),O=new Uint8Array(
b);for(let B=0;B<O.length;B+=4)O[B]=O[B+3],O[B+1]=O[B+2],O[B+2]=0,O[B+3]=0;this.valueBlock.value=String.fromCharCode.apply(null,new Uint32Array(b))}fromString(v){
const b=v.length,O=this.valueBlock.valueHexView=new Uint8Array(b*4);for(let B=0;B<b;B++){const z=l.utilToBase(v.charCodeAt(B),8),X=new Uint8Array(z);if(X.length>
4)continue;const _e=4-X.length;for(let le=X.length-1;le>=0;le--)O[B*4+le+_e]=X[le]}this.valueBlock.value=v}}Dr.NAME="UniversalStringValueBlock";var rr;class Bt extends Dr{constructor({
...v}={}){super(v),this.idBlock.tagClass=1,this.idBlock.tagNumber=28}}rr=Bt,r.UniversalString=rr,Bt.NAME="UniversalString";var kt;class At extends Je{constructor(v={}){
super(v),this.idBlock.tagClass=1,this.idBlock.tagNumber=18}}kt=At,r.NumericString=kt,At.NAME="NumericString";var Nt;class nr extends Je{constructor(v={}){super(
v),this.idBlock.tagClass=1,this.idBlock.tagNumber=19}}Nt=nr,r.PrintableString=Nt,nr.NAME="PrintableString";var ir;class Rt extends Je{constructor(v={}){super(v),
this.idBlock.tagClass=1,this.idBlock.tagNumber=20}}ir=Rt,r.TeletexString=ir,Rt.NAME="TeletexString";var or;class Dt extends Je{constructor(v={}){super(v),this.idBlock.
tagClass=1,this.idBlock.tagNumber=21}}or=Dt,r.VideotexString=or,Dt.NAME="VideotexString";var sr;class Mt extends Je{constructor(v={}){super(v),this.idBlock.tagClass=
1,this.idBlock.tagNumber=22}}sr=Mt,r.IA5String=sr,Mt.NAME="IA5String";var Lt;class Sr extends Je{constructor(v={}){super(v),this.idBlock.tagClass=1,this.idBlock.
tagNumber=25}}Lt=Sr,r.GraphicString=Lt,Sr.NAME="GraphicString";var Mr;class pe extends Je{constructor(v={}){super(v),this.idBlock.tagClass=1,this.idBlock.tagNumber=
26}}Mr=pe,r.VisibleString=Mr,pe.NAME="VisibleString";var y;class A extends Je{constructor(v={}){super(v),this.idBlock.tagClass=1,this.idBlock.tagNumber=27}}y=A,
r.GeneralString=y,A.NAME="GeneralString";var M;class q extends Je{constructor(v={}){super(v),this.idBlock.tagClass=1,this.idBlock.tagNumber=29}}M=q,r.CharacterString=
M,q.NAME="CharacterString";var ue;class me extends pe{constructor({value:v,valueDate:b,...O}={}){if(super(O),this.year=0,this.month=0,this.day=0,this.hour=0,this.
minute=0,this.second=0,v){this.fromString(v),this.valueBlock.valueHexView=new Uint8Array(v.length);for(let B=0;B<v.length;B++)this.valueBlock.valueHexView[B]=v.
charCodeAt(B)}b&&(this.fromDate(b),this.valueBlock.valueHexView=new Uint8Array(this.toBuffer())),this.idBlock.tagClass=1,this.idBlock.tagNumber=23}fromBuffer(v){
this.fromString(String.fromCharCode.apply(null,f.BufferSourceConverter.toUint8Array(v)))}toBuffer(){const v=this.toString(),b=new ArrayBuffer(v.length),O=new Uint8Array(
b);for(let B=0;B<v.length;B++)O[B]=v.charCodeAt(B);return b}fromDate(v){this.year=v.getUTCFullYear(),this.month=v.getUTCMonth()+1,this.day=v.getUTCDate(),this.hour=
v.getUTCHours(),this.minute=v.getUTCMinutes(),this.second=v.getUTCSeconds()}toDate(){return new Date(Date.UTC(this.year,this.month-1,this.day,this.hour,this.minute,
this.second))}fromString(v){const O=/(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})Z/gi.exec(v);if(O===null){this.error="Wrong input string for conversion";return}const B=parseInt(
O[1],10);B>=50?this.year=1900+B:this.year=2e3+B,this.month=parseInt(O[2],10),this.day=parseInt(O[3],10),this.hour=parseInt(O[4],10),this.minute=parseInt(O[5],10),
this.second=parseInt(O[6],10)}toString(v="iso"){if(v==="iso"){const b=Array.from({length:7});return b[0]=l.padNumber(this.year<2e3?this.year-1900:this.year-2e3,
2),b[1]=l.padNumber(this.month,2),b[2]=l.padNumber(this.day,2),b[3]=l.padNumber(this.hour,2),b[4]=l.padNumber(this.minute,2),b[5]=l.padNumber(this.second,2),b[6]=
"Z",b.join("")}return super.toString(v)}onAsciiEncoding(){return"".concat(this.constructor.NAME," : ").concat(this.toDate().toISOString())}toJSON(){return{...null,...super.
toJSON(),year:this.year,month:this.month,day:this.day,hour:this.hour,minute:this.minute,second:this.second}}}ue=me,r.UTCTime=ue,me.NAME="UTCTime";var Oe;class Be extends me{constructor(v={}){
var b;super(v),(b=this.millisecond)!==null&&b!==void 0||(this.millisecond=0),this.idBlock.tagClass=1,this.idBlock.tagNumber=24}fromDate(v){super.fromDate(v),this.
millisecond=v.getUTCMilliseconds()}toDate(){const v=Date.UTC(this.year,this.month-1,this.day,this.hour,this.minute,this.second,this.millisecond);return new Date(
v)}fromString(v){let b=!1,O="",B="",z=0,X,_e=0,le=0;if(v[v.length-1]==="Z")O=v.substring(0,v.length-1),b=!0;else{const Ee=new Number(v[v.length-1]);if(isNaN(Ee.
valueOf()))throw new Error("Wrong input string for conversion");O=v}if(b){if(O.indexOf("+")!==-1)throw new Error("Wrong input string for conversion");if(O.indexOf(
"-")!==-1)throw new Error("Wrong input string for conversion")}else{let Ee=1,Re=O.indexOf("+"),Xe="";if(Re===-1&&(Re=O.indexOf("-"),Ee=-1),Re!==-1){if(Xe=O.substring(
Re+1),O=O.substring(0,Re),Xe.length!==2&&Xe.length!==4)throw new Error("Wrong input string for conversion");let kr=parseInt(Xe.substring(0,2),10);if(isNaN(kr.valueOf()))
throw new Error("Wrong input string for conversion");if(_e=Ee*kr,Xe.length===4){if(kr=parseInt(Xe.substring(2,4),10),isNaN(kr.valueOf()))throw new Error("Wrong \
input string for conversion");le=Ee*kr}}}let Te=O.indexOf(".");if(Te===-1&&(Te=O.indexOf(",")),Te!==-1){const Ee=new Number("0".concat(O.substring(Te)));if(isNaN(
Ee.valueOf()))throw new Error("Wrong input string for conversion");z=Ee.valueOf(),B=O.substring(0,Te)}else B=O;switch(!0){case B.length===8:if(X=/(\d{4})(\d{2})(\d{2})/gi,
Te!==-1)throw new Error("Wrong input string for conversion");break;case B.length===10:if(X=/(\d{4})(\d{2})(\d{2})(\d{2})/gi,Te!==-1){let Ee=60*z;this.minute=Math.
floor(Ee),Ee=60*(Ee-this.minute),this.second=Math.floor(Ee),Ee=1e3*(Ee-this.second),this.millisecond=Math.floor(Ee)}break;case B.length===12:if(X=/(\d{4})(\d{2})(\d{2})(\d{2})(\d{2})/gi,
Te!==-1){let Ee=60*z;this.second=Math.floor(Ee),Ee=1e3*(Ee-this.second),this.millisecond=Math.floor(Ee)}break;case B.length===14:if(X=/(\d{4})(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})/gi,
Te!==-1){const Ee=1e3*z;this.millisecond=Math.floor(Ee)}break;default:throw new Error("Wrong input string for conversion")}const Ne=X.exec(B);if(Ne===null)throw new Error(
"Wrong input string for conversion");for(let Ee=1;Ee<Ne.length;Ee++)switch(Ee){case 1:this.year=parseInt(Ne[Ee],10);break;case 2:this.month=parseInt(Ne[Ee],10);
break;case 3:this.day=parseInt(Ne[Ee],10);break;case 4:this.hour=parseInt(Ne[Ee],10)+_e;break;case 5:this.minute=parseInt(Ne[Ee],10)+le;break;case 6:this.second=
parseInt(Ne[Ee],10);break;default:throw new Error("Wrong input string for conversion")}if(b===!1){const Ee=new Date(this.year,this.month,this.day,this.hour,this.
minute,this.second,this.millisecond);this.year=Ee.getUTCFullYear(),this.month=Ee.getUTCMonth(),this.day=Ee.getUTCDay(),this.hour=Ee.getUTCHours(),this.minute=Ee.
getUTCMinutes(),this.second=Ee.getUTCSeconds(),this.millisecond=Ee.getUTCMilliseconds()}}toString(v="iso"){if(v==="iso"){const b=[];return b.push(l.padNumber(this.
year,4)),b.push(l.padNumber(this.month,2)),b.push(l.padNumber(this.day,2)),b.push(l.padNumber(this.hour,2)),b.push(l.padNumber(this.minute,2)),b.push(l.padNumber(
this.second,2)),this.millisecond!==0&&(b.push("."),b.push(l.padNumber(this.millisecond,3).replace(/0+$/,""))),b.push("Z"),b.join("")}return super.toString(v)}toJSON(){
return{...null,...super.toJSON(),millisecond:this.millisecond}}}Oe=Be,r.GeneralizedTime=Oe,Be.NAME="GeneralizedTime";var Me;class Fe extends ot{constructor(v={}){super(
v),this.idBlock.tagClass=1,this.idBlock.tagNumber=31}}Me=Fe,r.DATE=Me,Fe.NAME="DATE";var We;class $e extends ot{constructor(v={}){super(v),this.idBlock.tagClass=
1,this.idBlock.tagNumber=32}}We=$e,r.TimeOfDay=We,$e.NAME="TimeOfDay";var Vt;class wr extends ot{constructor(v={}){super(v),this.idBlock.tagClass=1,this.idBlock.
tagNumber=33}}Vt=wr,r.DateTime=Vt,wr.NAME="DateTime";var st;class et extends ot{constructor(v={}){super(v),this.idBlock.tagClass=1,this.idBlock.tagNumber=34}}st=
et,r.Duration=st,et.NAME="Duration";var Wr;class Kr extends ot{constructor(v={}){super(v),this.idBlock.tagClass=1,this.idBlock.tagNumber=14}}Wr=Kr,r.TIME=Wr,Kr.
NAME="TIME";class Br{constructor({name:v=H,optional:b=!1}={}){this.name=v,this.optional=b}}class qr extends Br{constructor({value:v=[],...b}={}){super(b),this.value=
v}}class Hr extends Br{constructor({value:v=new Br,local:b=!1,...O}={}){super(O),this.value=v,this.local=b}}class zr{get data(){return this.dataView.slice().buffer}set data(v){
this.dataView=f.BufferSourceConverter.toUint8Array(v)}constructor({data:v=K}={}){this.dataView=f.BufferSourceConverter.toUint8Array(v)}fromBER(v,b,O){const B=b+
O;return this.dataView=f.BufferSourceConverter.toUint8Array(v).subarray(b,B),B}toBER(v){return this.dataView.slice().buffer}}function Pr(I,v,b){if(b instanceof qr){
for(const z of b.value)if(Pr(I,v,z).verified)return{verified:!0,result:I};{const z={verified:!1,result:{error:"Wrong values for Choice type"}};return b.hasOwnProperty(
R)&&(z.name=b.name),z}}if(b instanceof Br)return b.hasOwnProperty(R)&&(I[b.name]=v),{verified:!0,result:I};if(!(I instanceof Object))return{verified:!1,result:{
error:"Wrong root object"}};if(!(v instanceof Object))return{verified:!1,result:{error:"Wrong ASN.1 data"}};if(!(b instanceof Object))return{verified:!1,result:{
error:"Wrong ASN.1 schema"}};if(!(E in b))return{verified:!1,result:{error:"Wrong ASN.1 schema"}};if(!(G in b.idBlock))return{verified:!1,result:{error:"Wrong A\
SN.1 schema"}};if(!(Y in b.idBlock))return{verified:!1,result:{error:"Wrong ASN.1 schema"}};const O=b.idBlock.toBER(!1);if(O.byteLength===0)return{verified:!1,result:{
error:"Error encoding idBlock for ASN.1 schema"}};if(b.idBlock.fromBER(O,0,O.byteLength)===-1)return{verified:!1,result:{error:"Error decoding idBlock for ASN.1\
 schema"}};if(b.idBlock.hasOwnProperty(D)===!1)return{verified:!1,result:{error:"Wrong ASN.1 schema"}};if(b.idBlock.tagClass!==v.idBlock.tagClass)return{verified:!1,
result:I};if(b.idBlock.hasOwnProperty(V)===!1)return{verified:!1,result:{error:"Wrong ASN.1 schema"}};if(b.idBlock.tagNumber!==v.idBlock.tagNumber)return{verified:!1,
result:I};if(b.idBlock.hasOwnProperty(ae)===!1)return{verified:!1,result:{error:"Wrong ASN.1 schema"}};if(b.idBlock.isConstructed!==v.idBlock.isConstructed)return{
verified:!1,result:I};if(!(P in b.idBlock))return{verified:!1,result:{error:"Wrong ASN.1 schema"}};if(b.idBlock.isHexOnly!==v.idBlock.isHexOnly)return{verified:!1,
result:I};if(b.idBlock.isHexOnly){if(!(g in b.idBlock))return{verified:!1,result:{error:"Wrong ASN.1 schema"}};const z=b.idBlock.valueHexView,X=v.idBlock.valueHexView;
if(z.length!==X.length)return{verified:!1,result:I};for(let _e=0;_e<z.length;_e++)if(z[_e]!==X[1])return{verified:!1,result:I}}if(b.name&&(b.name=b.name.replace(
/^\s+|\s+$/g,H),b.name&&(I[b.name]=v)),b instanceof r.Constructed){let z=0,X={verified:!1,result:{error:"Unknown error"}},_e=b.valueBlock.value.length;if(_e>0&&
b.valueBlock.value[0]instanceof Hr&&(_e=v.valueBlock.value.length),_e===0)return{verified:!0,result:I};if(v.valueBlock.value.length===0&&b.valueBlock.value.length!==
0){let le=!0;for(let Te=0;Te<b.valueBlock.value.length;Te++)le=le&&(b.valueBlock.value[Te].optional||!1);return le?{verified:!0,result:I}:(b.name&&(b.name=b.name.
replace(/^\s+|\s+$/g,H),b.name&&delete I[b.name]),I.error="Inconsistent object length",{verified:!1,result:I})}for(let le=0;le<_e;le++)if(le-z>=v.valueBlock.value.
length){if(b.valueBlock.value[le].optional===!1){const Te={verified:!1,result:I};return I.error="Inconsistent length between ASN.1 data and schema",b.name&&(b.name=
b.name.replace(/^\s+|\s+$/g,H),b.name&&(delete I[b.name],Te.name=b.name)),Te}}else if(b.valueBlock.value[0]instanceof Hr){if(X=Pr(I,v.valueBlock.value[le],b.valueBlock.
value[0].value),X.verified===!1)if(b.valueBlock.value[0].optional)z++;else return b.name&&(b.name=b.name.replace(/^\s+|\s+$/g,H),b.name&&delete I[b.name]),X;if(R in
b.valueBlock.value[0]&&b.valueBlock.value[0].name.length>0){let Te={};U in b.valueBlock.value[0]&&b.valueBlock.value[0].local?Te=v:Te=I,typeof Te[b.valueBlock.value[0].
name]>"u"&&(Te[b.valueBlock.value[0].name]=[]),Te[b.valueBlock.value[0].name].push(v.valueBlock.value[le])}}else if(X=Pr(I,v.valueBlock.value[le-z],b.valueBlock.
value[le]),X.verified===!1)if(b.valueBlock.value[le].optional)z++;else return b.name&&(b.name=b.name.replace(/^\s+|\s+$/g,H),b.name&&delete I[b.name]),X;if(X.verified===
!1){const le={verified:!1,result:I};return b.name&&(b.name=b.name.replace(/^\s+|\s+$/g,H),b.name&&(delete I[b.name],le.name=b.name)),le}return{verified:!0,result:I}}
if(b.primitiveSchema&&g in v.valueBlock){const z=qe(v.valueBlock.valueHexView);if(z.offset===-1){const X={verified:!1,result:z.result};return b.name&&(b.name=b.
name.replace(/^\s+|\s+$/g,H),b.name&&(delete I[b.name],X.name=b.name)),X}return Pr(I,z.result,b.primitiveSchema)}return{verified:!0,result:I}}function Jr(I,v){if(!(v instanceof
Object))return{verified:!1,result:{error:"Wrong ASN.1 schema type"}};const b=qe(f.BufferSourceConverter.toUint8Array(I));return b.offset===-1?{verified:!1,result:b.
result}:Pr(b.result,b.result,v)}Ae({BitString:Ot,Integer:ut,OctetString:Pt,Primitive:Ge,Constructed:ct,Sequence:_t,Set:mt},{BaseBlock:Ie,ViewWriter:j,LocalIdentificationBlock:m,
LocalLengthBlock:ne,LocalIntegerValueBlock:dt,LocalOctetStringValueBlock:qt,LocalConstructedValueBlock:xe,LocalBitStringValueBlock:gt,LocalPrimitiveValueBlock:ke,
originalBaseBlockToBER:we,originalWriterWrite:N,originalWriterFinal:L,originalIdentificationToBER:he,originalLengthToBER:ge,originalIntegerToBER:Tr,originalOctetStringToBER:wt,
originalBitStringToBER:ft,originalConstructedToBER:Cr,originalPrimitiveToBER:Le}),Ut({Integer:ut,Null:Gt,Sequence:_t}),e.Any=Br,e.BaseBlock=Ie,e.BaseStringBlock=
Ce,e.BitString=Ot,e.BmpString=_r,e.Boolean=Wt,e.CharacterString=q,e.Choice=qr,e.Constructed=ct,e.DATE=Fe,e.DEFAULT_MAX_CONTENT_LENGTH=Nr,e.DEFAULT_MAX_DEPTH=Ft,
e.DEFAULT_MAX_NODES=$t,e.DateTime=wr,e.Duration=et,e.EndOfContent=ze,e.Enumerated=Ct,e.GeneralString=A,e.GeneralizedTime=Be,e.GraphicString=Sr,e.HexBlock=se,e.IA5String=
Mt,e.Integer=ut,e.Null=Gt,e.NumericString=At,e.ObjectIdentifier=yr,e.OctetString=Pt,e.Primitive=Ge,e.PrintableString=nr,e.RawData=zr,e.RelativeObjectIdentifier=
Et,e.Repeated=Hr,e.Sequence=_t,e.Set=mt,e.TIME=Kr,e.TeletexString=Rt,e.TimeOfDay=$e,e.UTCTime=me,e.UniversalString=Bt,e.Utf8String=ot,e.ValueBlock=de,e.VideotexString=
Dt,e.ViewWriter=j,e.VisibleString=pe,e.compareSchema=Pr,e.fromBER=it,e.verifySchema=Jr}),44583:(function($,e){const u="[object ArrayBuffer]";class c{static isArrayBuffer(g){
return Object.prototype.toString.call(g)===u}static toArrayBuffer(g){return this.isArrayBuffer(g)?g:g.byteLength===g.buffer.byteLength||g.byteOffset===0&&g.byteLength===
g.buffer.byteLength?g.buffer:this.toUint8Array(g.buffer).slice(g.byteOffset,g.byteOffset+g.byteLength).buffer}static toUint8Array(g){return this.toView(g,Uint8Array)}static toView(g,P){
if(g.constructor===P)return g;if(this.isArrayBuffer(g))return new P(g);if(this.isArrayBufferView(g))return new P(g.buffer,g.byteOffset,g.byteLength);throw new TypeError(
"The provided value is not of type '(ArrayBuffer or ArrayBufferView)'")}static isBufferSource(g){return this.isArrayBufferView(g)||this.isArrayBuffer(g)}static isArrayBufferView(g){
return ArrayBuffer.isView(g)||g&&this.isArrayBuffer(g.buffer)}static isEqual(g,P){const E=c.toUint8Array(g),D=c.toUint8Array(P);if(E.length!==D.byteLength)return!1;
for(let V=0;V<E.length;V++)if(E[V]!==D[V])return!1;return!0}static concat(...g){let P;Array.isArray(g[0])&&!(g[1]instanceof Function)||Array.isArray(g[0])&&g[1]instanceof
Function?P=g[0]:g[g.length-1]instanceof Function?P=g.slice(0,g.length-1):P=g;let E=0;for(const ae of P)E+=ae.byteLength;const D=new Uint8Array(E);let V=0;for(const ae of P){
const G=this.toUint8Array(ae);D.set(G,V),V+=G.length}return g[g.length-1]instanceof Function?this.toView(D,g[g.length-1]):D.buffer}}const o="string",d=/^[0-9a-f\s]+$/i,
f=/^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/,l=/^[a-zA-Z0-9-_]+$/;class h{static fromString(g){const P=unescape(encodeURIComponent(g)),E=new Uint8Array(
P.length);for(let D=0;D<P.length;D++)E[D]=P.charCodeAt(D);return E.buffer}static toString(g){const P=c.toUint8Array(g);let E="";for(let V=0;V<P.length;V++)E+=String.
fromCharCode(P[V]);return decodeURIComponent(escape(E))}}class S{static toString(g,P=!1){const E=c.toArrayBuffer(g),D=new DataView(E);let V="";for(let ae=0;ae<E.
byteLength;ae+=2){const G=D.getUint16(ae,P);V+=String.fromCharCode(G)}return V}static fromString(g,P=!1){const E=new ArrayBuffer(g.length*2),D=new DataView(E);for(let V=0;V<
g.length;V++)D.setUint16(V*2,g.charCodeAt(V),P);return E}}class w{static isHex(g){return typeof g===o&&d.test(g)}static isBase64(g){return typeof g===o&&f.test(
g)}static isBase64Url(g){return typeof g===o&&l.test(g)}static ToString(g,P="utf8"){const E=c.toUint8Array(g);switch(P.toLowerCase()){case"utf8":return this.ToUtf8String(
E);case"binary":return this.ToBinary(E);case"hex":return this.ToHex(E);case"base64":return this.ToBase64(E);case"base64url":return this.ToBase64Url(E);case"utf1\
6le":return S.toString(E,!0);case"utf16":case"utf16be":return S.toString(E);default:throw new Error("Unknown type of encoding '".concat(P,"'"))}}static FromString(g,P="\
utf8"){if(!g)return new ArrayBuffer(0);switch(P.toLowerCase()){case"utf8":return this.FromUtf8String(g);case"binary":return this.FromBinary(g);case"hex":return this.
FromHex(g);case"base64":return this.FromBase64(g);case"base64url":return this.FromBase64Url(g);case"utf16le":return S.fromString(g,!0);case"utf16":case"utf16be":
return S.fromString(g);default:throw new Error("Unknown type of encoding '".concat(P,"'"))}}static ToBase64(g){const P=c.toUint8Array(g);if(typeof btoa<"u"){const E=this.
ToString(P,"binary");return btoa(E)}else return Buffer.from(P).toString("base64")}static FromBase64(g){const P=this.formatString(g);if(!P)return new ArrayBuffer(
0);if(!w.isBase64(P))throw new TypeError("Argument 'base64Text' is not Base64 encoded");return typeof atob<"u"?this.FromBinary(atob(P)):new Uint8Array(Buffer.from(
P,"base64")).buffer}static FromBase64Url(g){const P=this.formatString(g);if(!P)return new ArrayBuffer(0);if(!w.isBase64Url(P))throw new TypeError("Argument 'bas\
e64url' is not Base64Url encoded");return this.FromBase64(this.Base64Padding(P.replace(/\-/g,"+").replace(/\_/g,"/")))}static ToBase64Url(g){return this.ToBase64(
g).replace(/\+/g,"-").replace(/\//g,"_").replace(/\=/g,"")}static FromUtf8String(g,P=w.DEFAULT_UTF8_ENCODING){switch(P){case"ascii":return this.FromBinary(g);case"\
utf8":return h.fromString(g);case"utf16":case"utf16be":return S.fromString(g);case"utf16le":case"usc2":return S.fromString(g,!0);default:throw new Error("Unknow\
n type of encoding '".concat(P,"'"))}}static ToUtf8String(g,P=w.DEFAULT_UTF8_ENCODING){switch(P){case"ascii":return this.ToBinary(g);case"utf8":return h.toString(
g);case"utf16":case"utf16be":return S.toString(g);case"utf16le":case"usc2":return S.toString(g,!0);default:throw new Error("Unknown type of encoding '".concat(P,
"'"))}}static FromBinary(g){const P=g.length,E=new Uint8Array(P);for(let D=0;D<P;D++)E[D]=g.charCodeAt(D);return E.buffer}static ToBinary(g){const P=c.toUint8Array(
g);let E="";for(let D=0;D<P.length;D++)E+=String.fromCharCode(P[D]);return E}static ToHex(g){const P=c.toUint8Array(g);let E="";const D=P.length;for(let V=0;V<D;V++){
const ae=P[V];ae<16&&(E+="0"),E+=ae.toString(16)}return E}static FromHex(g){let P=this.formatString(g);if(!P)return new ArrayBuffer(0);if(!w.isHex(P))throw new TypeError(
"Argument 'hexString' is not HEX encoded");P.length%2&&(P="0".concat(P));const E=new Uint8Array(P.length/2);for(let D=0;D<P.length;D=D+2){const V=P.slice(D,D+2);
E[D/2]=parseInt(V,16)}return E.buffer}static ToUtf16String(g,P=!1){return S.toString(g,P)}static FromUtf16String(g,P=!1){return S.fromString(g,P)}static Base64Padding(g){
const P=4-g.length%4;if(P<4)for(let E=0;E<P;E++)g+="=";return g}static formatString(g){return g?.replace(/[\n\r\t ]/g,"")||""}}w.DEFAULT_UTF8_ENCODING="utf8";function j(R,...g){
const P=arguments[0];for(let E=1;E<arguments.length;E++){const D=arguments[E];for(const V in D)P[V]=D[V]}return P}function N(...R){const g=R.map(D=>D.byteLength).
reduce((D,V)=>D+V),P=new Uint8Array(g);let E=0;return R.map(D=>new Uint8Array(D)).forEach(D=>{for(const V of D)P[E++]=V}),P.buffer}function L(R,g){if(!(R&&g)||R.
byteLength!==g.byteLength)return!1;const P=new Uint8Array(R),E=new Uint8Array(g);for(let D=0;D<R.byteLength;D++)if(P[D]!==E[D])return!1;return!0}e.BufferSourceConverter=
c,e.Convert=w,e.assign=j,e.combine=N,e.isEqual=L}),66237:(function($,e){Object.defineProperty(e,"__esModule",{value:!0});function u(U){return new Date(U.getTime()+
U.getTimezoneOffset()*6e4)}function c(U,H,oe){var K;return U instanceof Object&&(K=U[H])!==null&&K!==void 0?K:oe}function o(U,H=0,oe=U.byteLength-H,K=!1){let J="";
for(const Z of new Uint8Array(U,H,oe)){const Q=Z.toString(16).toUpperCase();Q.length===1&&(J+="0"),J+=Q,K&&(J+=" ")}return J.trim()}function d(U,H,oe,K){return H instanceof
ArrayBuffer?H.byteLength?oe<0?(U.error="Wrong parameter: inputOffset less than zero",!1):K<0?(U.error="Wrong parameter: inputLength less than zero",!1):H.byteLength-
oe-K<0?(U.error="End of input reached before message was fully decoded (inconsistent offset and length values)",!1):!0:(U.error="Wrong parameter: inputBuffer ha\
s zero length",!1):(U.error='Wrong parameter: inputBuffer must be "ArrayBuffer"',!1)}function f(U,H){let oe=0;if(U.length===1)return U[0];for(let K=U.length-1;K>=
0;K--)oe+=U[U.length-1-K]*Math.pow(2,H*K);return oe}function l(U,H,oe=-1){const K=oe;let J=U,Z=0,Q=Math.pow(2,H);for(let se=1;se<8;se++){if(U<Q){let re;if(K<0)re=
new ArrayBuffer(se),Z=se;else{if(K<se)return new ArrayBuffer(0);re=new ArrayBuffer(K),Z=K}const de=new Uint8Array(re);for(let m=se-1;m>=0;m--){const he=Math.pow(
2,m*H);de[Z-m-1]=Math.floor(J/he),J-=de[Z-m-1]*he}return re}Q*=Math.pow(2,H)}return new ArrayBuffer(0)}function h(...U){let H=0,oe=0;for(const Z of U)H+=Z.byteLength;
const K=new ArrayBuffer(H),J=new Uint8Array(K);for(const Z of U)J.set(new Uint8Array(Z),oe),oe+=Z.byteLength;return K}function S(...U){let H=0,oe=0;for(const Z of U)
H+=Z.length;const K=new ArrayBuffer(H),J=new Uint8Array(K);for(const Z of U)J.set(Z,oe),oe+=Z.length;return J}function w(){const U=new Uint8Array(this.valueHex);
if(this.valueHex.byteLength>=2){const se=U[0]===255&&U[1]&128,re=U[0]===0&&(U[1]&128)===0;(se||re)&&this.warnings.push("Needlessly long format")}const H=new ArrayBuffer(
this.valueHex.byteLength),oe=new Uint8Array(H);for(let se=0;se<this.valueHex.byteLength;se++)oe[se]=0;oe[0]=U[0]&128;const K=f(oe,8),J=new ArrayBuffer(this.valueHex.
byteLength),Z=new Uint8Array(J);for(let se=0;se<this.valueHex.byteLength;se++)Z[se]=U[se];return Z[0]&=127,f(Z,8)-K}function j(U){const H=U<0?U*-1:U;let oe=128;
for(let K=1;K<8;K++){if(H<=oe){if(U<0){const Q=oe-H,se=l(Q,8,K),re=new Uint8Array(se);return re[0]|=128,se}let J=l(H,8,K),Z=new Uint8Array(J);if(Z[0]&128){const Q=J.
slice(0),se=new Uint8Array(Q);J=new ArrayBuffer(J.byteLength+1),Z=new Uint8Array(J);for(let re=0;re<Q.byteLength;re++)Z[re+1]=se[re];Z[0]=0}return J}oe*=Math.pow(
2,8)}return new ArrayBuffer(0)}function N(U,H){if(U.byteLength!==H.byteLength)return!1;const oe=new Uint8Array(U),K=new Uint8Array(H);for(let J=0;J<oe.length;J++)
if(oe[J]!==K[J])return!1;return!0}function L(U,H){const oe=U.toString(10);if(H<oe.length)return"";const K=H-oe.length,J=Array.from({length:K});for(let Q=0;Q<K;Q++)
J[Q]="0";return J.join("").concat(oe)}const R="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=",g="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopq\
rstuvwxyz0123456789-_=";function P(U,H=!1,oe=!1,K=!1){let J=0,Z=0,Q=0,se="";const re=H?g:R;if(K){let de=0;for(let m=0;m<U.length;m++)if(U.charCodeAt(m)!==0){de=
m;break}U=U.slice(de)}for(;J<U.length;){const de=U.charCodeAt(J++);J>=U.length&&(Z=1);const m=U.charCodeAt(J++);J>=U.length&&(Q=1);const he=U.charCodeAt(J++),ce=de>>
2,ne=(de&3)<<4|m>>4;let ge=(m&15)<<2|he>>6,t=he&63;Z===1?ge=t=64:Q===1&&(t=64),oe?ge===64?se+="".concat(re.charAt(ce)).concat(re.charAt(ne)):t===64?se+="".concat(
re.charAt(ce)).concat(re.charAt(ne)).concat(re.charAt(ge)):se+="".concat(re.charAt(ce)).concat(re.charAt(ne)).concat(re.charAt(ge)).concat(re.charAt(t)):se+="".
concat(re.charAt(ce)).concat(re.charAt(ne)).concat(re.charAt(ge)).concat(re.charAt(t))}return se}function E(U,H=!1,oe=!1){const K=H?g:R;function J(re){for(let de=0;de<
64;de++)if(K.charAt(de)===re)return de;return 64}function Z(re){return re===64?0:re}let Q=0,se="";for(;Q<U.length;){const re=J(U.charAt(Q++)),de=Q>=U.length?0:J(
U.charAt(Q++)),m=Q>=U.length?0:J(U.charAt(Q++)),he=Q>=U.length?0:J(U.charAt(Q++)),ce=Z(re)<<2|Z(de)>>4,ne=(Z(de)&15)<<4|Z(m)>>2,ge=(Z(m)&3)<<6|Z(he);se+=String.
fromCharCode(ce),m!==64&&(se+=String.fromCharCode(ne)),he!==64&&(se+=String.fromCharCode(ge))}if(oe){const re=se.length;let de=-1;for(let m=re-1;m>=0;m--)if(se.
charCodeAt(m)!==0){de=m;break}de!==-1?se=se.slice(0,de+1):se=""}return se}function D(U){let H="";const oe=new Uint8Array(U);for(const K of oe)H+=String.fromCharCode(
K);return H}function V(U){const H=U.length,oe=new ArrayBuffer(H),K=new Uint8Array(oe);for(let J=0;J<H;J++)K[J]=U.charCodeAt(J);return oe}const ae=Math.log(2);function G(U){
const H=Math.log(U)/ae,oe=Math.floor(H),K=Math.round(H);return oe===K?oe:K}function Y(U,H){for(const oe of H)delete U[oe]}e.arrayBufferToString=D,e.bufferToHexCodes=
o,e.checkBufferParams=d,e.clearProps=Y,e.fromBase64=E,e.getParametersValue=c,e.getUTCDate=u,e.isEqualBuffer=N,e.nearestPowerOf2=G,e.padNumber=L,e.stringToArrayBuffer=
V,e.toBase64=P,e.utilConcatBuf=h,e.utilConcatView=S,e.utilDecodeTC=w,e.utilEncodeTC=j,e.utilFromBase=f,e.utilToBase=l}),61860:(function($){var e,u,c,o,d,f,l,h,S,
w,j,N,L,R,g,P,E,D,V,ae,G,Y,U;(function(H){var oe=typeof global=="object"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define=="functio\
n"&&define.amd?define("tslib",["exports"],function(J){H(K(oe,K(J)))}):typeof $.exports=="object"?H(K(oe,K($.exports))):H(K(oe));function K(J,Z){return J!==oe&&(typeof Object.
create=="function"?Object.defineProperty(J,"__esModule",{value:!0}):J.__esModule=!0),function(Q,se){return J[Q]=Z?Z(Q,se):se}}})(function(H){var oe=Object.setPrototypeOf||
{__proto__:[]}instanceof Array&&function(K,J){K.__proto__=J}||function(K,J){for(var Z in J)J.hasOwnProperty(Z)&&(K[Z]=J[Z])};e=function(K,J){oe(K,J);function Z(){
this.constructor=K}K.prototype=J===null?Object.create(J):(Z.prototype=J.prototype,new Z)},u=Object.assign||function(K){for(var J,Z=1,Q=arguments.length;Z<Q;Z++){
J=arguments[Z];for(var se in J)Object.prototype.hasOwnProperty.call(J,se)&&(K[se]=J[se])}return K},c=function(K,J){var Z={};for(var Q in K)Object.prototype.hasOwnProperty.
call(K,Q)&&J.indexOf(Q)<0&&(Z[Q]=K[Q]);if(K!=null&&typeof Object.getOwnPropertySymbols=="function")for(var se=0,Q=Object.getOwnPropertySymbols(K);se<Q.length;se++)
J.indexOf(Q[se])<0&&Object.prototype.propertyIsEnumerable.call(K,Q[se])&&(Z[Q[se]]=K[Q[se]]);return Z},o=function(K,J,Z,Q){var se=arguments.length,re=se<3?J:Q===
null?Q=Object.getOwnPropertyDescriptor(J,Z):Q,de;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")re=Reflect.decorate(K,J,Z,Q);else for(var m=K.
length-1;m>=0;m--)(de=K[m])&&(re=(se<3?de(re):se>3?de(J,Z,re):de(J,Z))||re);return se>3&&re&&Object.defineProperty(J,Z,re),re},d=function(K,J){return function(Z,Q){
J(Z,Q,K)}},f=function(K,J){if(typeof Reflect=="object"&&typeof Reflect.metadata=="function")return Reflect.metadata(K,J)},l=function(K,J,Z,Q){function se(re){return re instanceof
Z?re:new Z(function(de){de(re)})}return new(Z||(Z=Promise))(function(re,de){function m(ne){try{ce(Q.next(ne))}catch(ge){de(ge)}}function he(ne){try{ce(Q.throw(ne))}catch(ge){
de(ge)}}function ce(ne){ne.done?re(ne.value):se(ne.value).then(m,he)}ce((Q=Q.apply(K,J||[])).next())})},h=function(K,J){var Z={label:0,sent:function(){if(re[0]&
1)throw re[1];return re[1]},trys:[],ops:[]},Q,se,re,de;return de={next:m(0),throw:m(1),return:m(2)},typeof Symbol=="function"&&(de[Symbol.iterator]=function(){return this}),
de;function m(ce){return function(ne){return he([ce,ne])}}function he(ce){if(Q)throw new TypeError("Generator is already executing.");for(;Z;)try{if(Q=1,se&&(re=
ce[0]&2?se.return:ce[0]?se.throw||((re=se.return)&&re.call(se),0):se.next)&&!(re=re.call(se,ce[1])).done)return re;switch(se=0,re&&(ce=[ce[0]&2,re.value]),ce[0]){case 0:case 1:
re=ce;break;case 4:return Z.label++,{value:ce[1],done:!1};case 5:Z.label++,se=ce[1],ce=[0];continue;case 7:ce=Z.ops.pop(),Z.trys.pop();continue;default:if(re=Z.
trys,!(re=re.length>0&&re[re.length-1])&&(ce[0]===6||ce[0]===2)){Z=0;continue}if(ce[0]===3&&(!re||ce[1]>re[0]&&ce[1]<re[3])){Z.label=ce[1];break}if(ce[0]===6&&Z.
label<re[1]){Z.label=re[1],re=ce;break}if(re&&Z.label<re[2]){Z.label=re[2],Z.ops.push(ce);break}re[2]&&Z.ops.pop(),Z.trys.pop();continue}ce=J.call(K,Z)}catch(ne){
ce=[6,ne],se=0}finally{Q=re=0}if(ce[0]&5)throw ce[1];return{value:ce[0]?ce[1]:void 0,done:!0}}},U=function(K,J,Z,Q){Q===void 0&&(Q=Z),K[Q]=J[Z]},S=function(K,J){
for(var Z in K)Z!=="default"&&!J.hasOwnProperty(Z)&&(J[Z]=K[Z])},w=function(K){var J=typeof Symbol=="function"&&Symbol.iterator,Z=J&&K[J],Q=0;if(Z)return Z.call(
K);if(K&&typeof K.length=="number")return{next:function(){return K&&Q>=K.length&&(K=void 0),{value:K&&K[Q++],done:!K}}};throw new TypeError(J?"Object is not ite\
rable.":"Symbol.iterator is not defined.")},j=function(K,J){var Z=typeof Symbol=="function"&&K[Symbol.iterator];if(!Z)return K;var Q=Z.call(K),se,re=[],de;try{for(;(J===
void 0||J-- >0)&&!(se=Q.next()).done;)re.push(se.value)}catch(m){de={error:m}}finally{try{se&&!se.done&&(Z=Q.return)&&Z.call(Q)}finally{if(de)throw de.error}}return re},
N=function(){for(var K=[],J=0;J<arguments.length;J++)K=K.concat(j(arguments[J]));return K},L=function(){for(var K=0,J=0,Z=arguments.length;J<Z;J++)K+=arguments[J].
length;for(var Q=Array(K),se=0,J=0;J<Z;J++)for(var re=arguments[J],de=0,m=re.length;de<m;de++,se++)Q[se]=re[de];return Q},R=function(K){return this instanceof R?
(this.v=K,this):new R(K)},g=function(K,J,Z){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var Q=Z.apply(K,J||[]),se,re=[];
return se={},de("next"),de("throw"),de("return"),se[Symbol.asyncIterator]=function(){return this},se;function de(t){Q[t]&&(se[t]=function(r){return new Promise(
function(n,i){re.push([t,r,n,i])>1||m(t,r)})})}function m(t,r){try{he(Q[t](r))}catch(n){ge(re[0][3],n)}}function he(t){t.value instanceof R?Promise.resolve(t.value.
v).then(ce,ne):ge(re[0][2],t)}function ce(t){m("next",t)}function ne(t){m("throw",t)}function ge(t,r){t(r),re.shift(),re.length&&m(re[0][0],re[0][1])}},P=function(K){
var J,Z;return J={},Q("next"),Q("throw",function(se){throw se}),Q("return"),J[Symbol.iterator]=function(){return this},J;function Q(se,re){J[se]=K[se]?function(de){
return(Z=!Z)?{value:R(K[se](de)),done:se==="return"}:re?re(de):de}:re}},E=function(K){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not \
defined.");var J=K[Symbol.asyncIterator],Z;return J?J.call(K):(K=typeof w=="function"?w(K):K[Symbol.iterator](),Z={},Q("next"),Q("throw"),Q("return"),Z[Symbol.asyncIterator]=
function(){return this},Z);function Q(re){Z[re]=K[re]&&function(de){return new Promise(function(m,he){de=K[re](de),se(m,he,de.done,de.value)})}}function se(re,de,m,he){
Promise.resolve(he).then(function(ce){re({value:ce,done:m})},de)}},D=function(K,J){return Object.defineProperty?Object.defineProperty(K,"raw",{value:J}):K.raw=J,
K},V=function(K){if(K&&K.__esModule)return K;var J={};if(K!=null)for(var Z in K)Object.hasOwnProperty.call(K,Z)&&(J[Z]=K[Z]);return J.default=K,J},ae=function(K){
return K&&K.__esModule?K:{default:K}},G=function(K,J){if(!J.has(K))throw new TypeError("attempted to get private field on non-instance");return J.get(K)},Y=function(K,J,Z){
if(!J.has(K))throw new TypeError("attempted to set private field on non-instance");return J.set(K,Z),Z},H("__extends",e),H("__assign",u),H("__rest",c),H("__deco\
rate",o),H("__param",d),H("__metadata",f),H("__awaiter",l),H("__generator",h),H("__exportStar",S),H("__createBinding",U),H("__values",w),H("__read",j),H("__spre\
ad",N),H("__spreadArrays",L),H("__await",R),H("__asyncGenerator",g),H("__asyncDelegator",P),H("__asyncValues",E),H("__makeTemplateObject",D),H("__importStar",V),
H("__importDefault",ae),H("__classPrivateFieldGet",G),H("__classPrivateFieldSet",Y)})}),88017:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});
const c=u(59774),o=u(72316),d=u(62131),f=u(97341);function l(){return function(h){const S=c.getParamInfo(h);return class extends h{constructor(...w){super(...w.
concat(S.slice(w.length).map((j,N)=>{try{return d.isTokenDescriptor(j)?d.isTransformDescriptor(j)?j.multiple?o.instance.resolve(j.transform).transform(o.instance.
resolveAll(j.token),...j.transformArgs):o.instance.resolve(j.transform).transform(o.instance.resolve(j.token),...j.transformArgs):j.multiple?o.instance.resolveAll(
j.token):o.instance.resolve(j.token):d.isTransformDescriptor(j)?o.instance.resolve(j.transform).transform(o.instance.resolve(j.token),...j.transformArgs):o.instance.
resolve(j)}catch(L){const R=N+w.length;throw new Error(f.formatErrorCtor(h,R,L))}})))}}}}e.default=l}),36266:(function($,e,u){Object.defineProperty(e,"__esModul\
e",{value:!0});var c=u(88017);Object.defineProperty(e,"autoInjectable",{enumerable:!0,get:function(){return c.default}});var o=u(89953);Object.defineProperty(e,
"inject",{enumerable:!0,get:function(){return o.default}});var d=u(36477);Object.defineProperty(e,"injectable",{enumerable:!0,get:function(){return d.default}});
var f=u(29931);Object.defineProperty(e,"registry",{enumerable:!0,get:function(){return f.default}});var l=u(46287);Object.defineProperty(e,"singleton",{enumerable:!0,
get:function(){return l.default}});var h=u(73967);Object.defineProperty(e,"injectAll",{enumerable:!0,get:function(){return h.default}});var S=u(5417);Object.defineProperty(
e,"injectAllWithTransform",{enumerable:!0,get:function(){return S.default}});var w=u(23963);Object.defineProperty(e,"injectWithTransform",{enumerable:!0,get:function(){
return w.default}});var j=u(67460);Object.defineProperty(e,"scoped",{enumerable:!0,get:function(){return j.default}})}),5417:(function($,e,u){Object.defineProperty(
e,"__esModule",{value:!0});const c=u(59774);function o(d,f,...l){const h={token:d,multiple:!0,transform:f,transformArgs:l};return c.defineInjectionTokenMetadata(
h)}e.default=o}),73967:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});const c=u(59774);function o(d,f){const l={token:d,multiple:!0,isOptional:f&&
f.isOptional};return c.defineInjectionTokenMetadata(l)}e.default=o}),23963:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});const c=u(59774);function o(d,f,...l){
return c.defineInjectionTokenMetadata(d,{transformToken:f,args:l})}e.default=o}),89953:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});const c=u(
59774);function o(d,f){const l={token:d,multiple:!1,isOptional:f&&f.isOptional};return c.defineInjectionTokenMetadata(l)}e.default=o}),36477:(function($,e,u){Object.
defineProperty(e,"__esModule",{value:!0});const c=u(59774),o=u(72316),d=u(72316);function f(l){return function(h){o.typeInfo.set(h,c.getParamInfo(h)),l&&l.token&&
(Array.isArray(l.token)?l.token.forEach(S=>{d.instance.register(S,h)}):d.instance.register(l.token,h))}}e.default=f}),29931:(function($,e,u){Object.defineProperty(
e,"__esModule",{value:!0});const c=u(61860),o=u(72316);function d(f=[]){return function(l){return f.forEach(h=>{var{token:S,options:w}=h,j=c.__rest(h,["token","\
options"]);return o.instance.register(S,j,w)}),l}}e.default=d}),67460:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});const c=u(36477),o=u(72316);
function d(f,l){return function(h){c.default()(h),o.instance.register(l||h,h,{lifecycle:f})}}e.default=d}),46287:(function($,e,u){Object.defineProperty(e,"__esM\
odule",{value:!0});const c=u(36477),o=u(72316);function d(){return function(f){c.default()(f),o.instance.registerSingleton(f)}}e.default=d}),72316:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.instance=e.typeInfo=void 0;const c=u(61860),o=u(98754),d=u(90197),f=u(62131),l=u(69920),h=u(68357),S=u(87063),
w=u(97341),j=u(60305),N=u(58079),L=u(74027);e.typeInfo=new Map;class R{constructor(P){this.parent=P,this._registry=new l.default,this.interceptors=new L.default,
this.disposed=!1,this.disposables=new Set}register(P,E,D={lifecycle:h.default.Transient}){this.ensureNotDisposed();let V;if(d.isProvider(E)?V=E:V={useClass:E},o.
isTokenProvider(V)){const ae=[P];let G=V;for(;G!=null;){const Y=G.useToken;if(ae.includes(Y))throw new Error("Token registration cycle detected! ".concat([...ae,
Y].join(" -> ")));ae.push(Y);const U=this._registry.get(Y);U&&o.isTokenProvider(U.provider)?G=U.provider:G=null}}if((D.lifecycle===h.default.Singleton||D.lifecycle==
h.default.ContainerScoped||D.lifecycle==h.default.ResolutionScoped)&&(o.isValueProvider(V)||o.isFactoryProvider(V)))throw new Error('Cannot use lifecycle "'.concat(
h.default[D.lifecycle],'" with ValueProviders or FactoryProviders'));return this._registry.set(P,{provider:V,options:D}),this}registerType(P,E){return this.ensureNotDisposed(),
o.isNormalToken(E)?this.register(P,{useToken:E}):this.register(P,{useClass:E})}registerInstance(P,E){return this.ensureNotDisposed(),this.register(P,{useValue:E})}registerSingleton(P,E){
if(this.ensureNotDisposed(),o.isNormalToken(P)){if(o.isNormalToken(E))return this.register(P,{useToken:E},{lifecycle:h.default.Singleton});if(E)return this.register(
P,{useClass:E},{lifecycle:h.default.Singleton});throw new Error('Cannot register a type name as a singleton without a "to" token')}let D=P;return E&&!o.isNormalToken(
E)&&(D=E),this.register(P,{useClass:D},{lifecycle:h.default.Singleton})}resolve(P,E=new S.default,D=!1){this.ensureNotDisposed();const V=this.getRegistration(P);
if(!V&&o.isNormalToken(P)){if(D)return;throw new Error('Attempted to resolve unregistered dependency token: "'.concat(P.toString(),'"'))}if(this.executePreResolutionInterceptor(
P,"Single"),V){const ae=this.resolveRegistration(V,E);return this.executePostResolutionInterceptor(P,ae,"Single"),ae}if(f.isConstructorToken(P)){const ae=this.construct(
P,E);return this.executePostResolutionInterceptor(P,ae,"Single"),ae}throw new Error("Attempted to construct an undefined constructor. Could mean a circular depe\
ndency problem. Try using `delay` function.")}executePreResolutionInterceptor(P,E){if(this.interceptors.preResolution.has(P)){const D=[];for(const V of this.interceptors.
preResolution.getAll(P))V.options.frequency!="Once"&&D.push(V),V.callback(P,E);this.interceptors.preResolution.setAll(P,D)}}executePostResolutionInterceptor(P,E,D){
if(this.interceptors.postResolution.has(P)){const V=[];for(const ae of this.interceptors.postResolution.getAll(P))ae.options.frequency!="Once"&&V.push(ae),ae.callback(
P,E,D);this.interceptors.postResolution.setAll(P,V)}}resolveRegistration(P,E){if(this.ensureNotDisposed(),P.options.lifecycle===h.default.ResolutionScoped&&E.scopedResolutions.
has(P))return E.scopedResolutions.get(P);const D=P.options.lifecycle===h.default.Singleton,V=P.options.lifecycle===h.default.ContainerScoped,ae=D||V;let G;return o.
isValueProvider(P.provider)?G=P.provider.useValue:o.isTokenProvider(P.provider)?G=ae?P.instance||(P.instance=this.resolve(P.provider.useToken,E)):this.resolve(P.
provider.useToken,E):o.isClassProvider(P.provider)?G=ae?P.instance||(P.instance=this.construct(P.provider.useClass,E)):this.construct(P.provider.useClass,E):o.isFactoryProvider(
P.provider)?G=P.provider.useFactory(this):G=this.construct(P.provider,E),P.options.lifecycle===h.default.ResolutionScoped&&E.scopedResolutions.set(P,G),G}resolveAll(P,E=new S.
default,D=!1){this.ensureNotDisposed();const V=this.getAllRegistrations(P);if(!V&&o.isNormalToken(P)){if(D)return[];throw new Error('Attempted to resolve unregi\
stered dependency token: "'.concat(P.toString(),'"'))}if(this.executePreResolutionInterceptor(P,"All"),V){const G=V.map(Y=>this.resolveRegistration(Y,E));return this.
executePostResolutionInterceptor(P,G,"All"),G}const ae=[this.construct(P,E)];return this.executePostResolutionInterceptor(P,ae,"All"),ae}isRegistered(P,E=!1){return this.
ensureNotDisposed(),this._registry.has(P)||E&&(this.parent||!1)&&this.parent.isRegistered(P,!0)}reset(){this.ensureNotDisposed(),this._registry.clear(),this.interceptors.
preResolution.clear(),this.interceptors.postResolution.clear()}clearInstances(){this.ensureNotDisposed();for(const[P,E]of this._registry.entries())this._registry.
setAll(P,E.filter(D=>!o.isValueProvider(D.provider)).map(D=>(D.instance=void 0,D)))}createChildContainer(){this.ensureNotDisposed();const P=new R(this);for(const[
E,D]of this._registry.entries())D.some(({options:V})=>V.lifecycle===h.default.ContainerScoped)&&P._registry.setAll(E,D.map(V=>V.options.lifecycle===h.default.ContainerScoped?
{provider:V.provider,options:V.options}:V));return P}beforeResolution(P,E,D={frequency:"Always"}){this.interceptors.preResolution.set(P,{callback:E,options:D})}afterResolution(P,E,D={
frequency:"Always"}){this.interceptors.postResolution.set(P,{callback:E,options:D})}dispose(){return c.__awaiter(this,void 0,void 0,function*(){this.disposed=!0;
const P=[];this.disposables.forEach(E=>{const D=E.dispose();D&&P.push(D)}),yield Promise.all(P)})}getRegistration(P){return this.isRegistered(P)?this._registry.
get(P):this.parent?this.parent.getRegistration(P):null}getAllRegistrations(P){return this.isRegistered(P)?this._registry.getAll(P):this.parent?this.parent.getAllRegistrations(
P):null}construct(P,E){if(P instanceof j.DelayedConstructor)return P.createProxy(V=>this.resolve(V,E));const D=(()=>{const V=e.typeInfo.get(P);if(!V||V.length===
0){if(P.length===0)return new P;throw new Error('TypeInfo not known for "'.concat(P.name,'"'))}const ae=V.map(this.resolveParams(E,P));return new P(...ae)})();return N.
isDisposable(D)&&this.disposables.add(D),D}resolveParams(P,E){return(D,V)=>{try{return f.isTokenDescriptor(D)?f.isTransformDescriptor(D)?D.multiple?this.resolve(
D.transform).transform(this.resolveAll(D.token,new S.default,D.isOptional),...D.transformArgs):this.resolve(D.transform).transform(this.resolve(D.token,P,D.isOptional),
...D.transformArgs):D.multiple?this.resolveAll(D.token,new S.default,D.isOptional):this.resolve(D.token,P,D.isOptional):f.isTransformDescriptor(D)?this.resolve(
D.transform,P).transform(this.resolve(D.token,P),...D.transformArgs):this.resolve(D,P)}catch(ae){throw new Error(w.formatErrorCtor(E,V,ae))}}}ensureNotDisposed(){
if(this.disposed)throw new Error("This container has been disposed, you cannot interact with a disposed container")}}e.instance=new R,e.default=e.instance}),97341:(function($,e){
Object.defineProperty(e,"__esModule",{value:!0}),e.formatErrorCtor=void 0;function u(d,f){if(d===null)return"at position #".concat(f);const l=d.split(",")[f].trim();
return'"'.concat(l,'" at position #').concat(f)}function c(d,f,l="    "){return[d,...f.message.split("\n").map(h=>l+h)].join("\n")}function o(d,f,l){const[,h=null]=d.
toString().match(/constructor\(([\w, ]+)\)/)||[],S=u(h,f);return c("Cannot inject the dependency ".concat(S,' of "').concat(d.name,'" constructor. Reason:'),l)}
e.formatErrorCtor=o}),85702:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});var c=u(85712);Object.defineProperty(e,"instanceCachingFactory",{enumerable:!0,
get:function(){return c.default}});var o=u(80564);Object.defineProperty(e,"instancePerContainerCachingFactory",{enumerable:!0,get:function(){return o.default}});
var d=u(55022);Object.defineProperty(e,"predicateAwareClassFactory",{enumerable:!0,get:function(){return d.default}})}),85712:(function($,e){Object.defineProperty(
e,"__esModule",{value:!0});function u(c){let o;return d=>(o==null&&(o=c(d)),o)}e.default=u}),80564:(function($,e){Object.defineProperty(e,"__esModule",{value:!0});
function u(c){const o=new WeakMap;return d=>{let f=o.get(d);return f==null&&(f=c(d),o.set(d,f)),f}}e.default=u}),55022:(function($,e){Object.defineProperty(e,"_\
_esModule",{value:!0});function u(c,o,d,f=!0){let l,h;return S=>{const w=c(S);return(!f||h!==w)&&((h=w)?l=S.resolve(o):l=S.resolve(d)),l}}e.default=u}),25279:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0});const c=u(61860);if(typeof Reflect>"u"||!Reflect.getMetadata)throw new Error("tsyringe requires a reflect polyf\
ill. Please add 'import \"reflect-metadata\"' to the top of your entry point.");var o=u(14661);Object.defineProperty(e,"Lifecycle",{enumerable:!0,get:function(){
return o.Lifecycle}}),c.__exportStar(u(36266),e),c.__exportStar(u(85702),e),c.__exportStar(u(98754),e);var d=u(60305);Object.defineProperty(e,"delay",{enumerable:!0,
get:function(){return d.delay}});var f=u(72316);Object.defineProperty(e,"container",{enumerable:!0,get:function(){return f.instance}})}),74027:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.PostResolutionInterceptors=e.PreResolutionInterceptors=void 0;const c=u(21460);class o extends c.default{}e.PreResolutionInterceptors=
o;class d extends c.default{}e.PostResolutionInterceptors=d;class f{constructor(){this.preResolution=new o,this.postResolution=new d}}e.default=f}),60305:(function($,e){
Object.defineProperty(e,"__esModule",{value:!0}),e.delay=e.DelayedConstructor=void 0;class u{constructor(d){this.wrap=d,this.reflectMethods=["get","getPrototype\
Of","setPrototypeOf","getOwnPropertyDescriptor","defineProperty","has","set","deleteProperty","apply","construct","ownKeys"]}createProxy(d){const f={};let l=!1,
h;const S=()=>(l||(h=d(this.wrap()),l=!0),h);return new Proxy(f,this.createHandler(S))}createHandler(d){const f={},l=h=>{f[h]=(...S)=>{S[0]=d();const w=Reflect[h];
return w(...S)}};return this.reflectMethods.forEach(l),f}}e.DelayedConstructor=u;function c(o){if(typeof o>"u")throw new Error("Attempt to `delay` undefined. Co\
nstructor must be wrapped in a callback");return new u(o)}e.delay=c}),8294:(function($,e){Object.defineProperty(e,"__esModule",{value:!0}),e.isClassProvider=void 0;
function u(c){return!!c.useClass}e.isClassProvider=u}),55336:(function($,e){Object.defineProperty(e,"__esModule",{value:!0}),e.isFactoryProvider=void 0;function u(c){
return!!c.useFactory}e.isFactoryProvider=u}),98754:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});var c=u(8294);Object.defineProperty(e,"isCl\
assProvider",{enumerable:!0,get:function(){return c.isClassProvider}});var o=u(55336);Object.defineProperty(e,"isFactoryProvider",{enumerable:!0,get:function(){
return o.isFactoryProvider}});var d=u(62131);Object.defineProperty(e,"isNormalToken",{enumerable:!0,get:function(){return d.isNormalToken}});var f=u(21033);Object.
defineProperty(e,"isTokenProvider",{enumerable:!0,get:function(){return f.isTokenProvider}});var l=u(82825);Object.defineProperty(e,"isValueProvider",{enumerable:!0,
get:function(){return l.isValueProvider}})}),62131:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.isConstructorToken=e.isTransformDescriptor=
e.isTokenDescriptor=e.isNormalToken=void 0;const c=u(60305);function o(h){return typeof h=="string"||typeof h=="symbol"}e.isNormalToken=o;function d(h){return typeof h==
"object"&&"token"in h&&"multiple"in h}e.isTokenDescriptor=d;function f(h){return typeof h=="object"&&"token"in h&&"transform"in h}e.isTransformDescriptor=f;function l(h){
return typeof h=="function"||h instanceof c.DelayedConstructor}e.isConstructorToken=l}),90197:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),
e.isProvider=void 0;const c=u(8294),o=u(82825),d=u(21033),f=u(55336);function l(h){return c.isClassProvider(h)||o.isValueProvider(h)||d.isTokenProvider(h)||f.isFactoryProvider(
h)}e.isProvider=l}),21033:(function($,e){Object.defineProperty(e,"__esModule",{value:!0}),e.isTokenProvider=void 0;function u(c){return!!c.useToken}e.isTokenProvider=
u}),82825:(function($,e){Object.defineProperty(e,"__esModule",{value:!0}),e.isValueProvider=void 0;function u(c){return c.useValue!=null}e.isValueProvider=u}),59774:(function($,e){
Object.defineProperty(e,"__esModule",{value:!0}),e.defineInjectionTokenMetadata=e.getParamInfo=e.INJECTION_TOKEN_METADATA_KEY=void 0,e.INJECTION_TOKEN_METADATA_KEY=
"injectionTokens";function u(o){const d=Reflect.getMetadata("design:paramtypes",o)||[],f=Reflect.getOwnMetadata(e.INJECTION_TOKEN_METADATA_KEY,o)||{};return Object.
keys(f).forEach(l=>{d[+l]=f[l]}),d}e.getParamInfo=u;function c(o,d){return function(f,l,h){const S=Reflect.getOwnMetadata(e.INJECTION_TOKEN_METADATA_KEY,f)||{};
S[h]=d?{token:o,transform:d.transformToken,transformArgs:d.args||[]}:o,Reflect.defineMetadata(e.INJECTION_TOKEN_METADATA_KEY,S,f)}}e.defineInjectionTokenMetadata=
c}),21460:(function($,e){Object.defineProperty(e,"__esModule",{value:!0});class u{constructor(){this._registryMap=new Map}entries(){return this._registryMap.entries()}getAll(o){
return this.ensure(o),this._registryMap.get(o)}get(o){this.ensure(o);const d=this._registryMap.get(o);return d[d.length-1]||null}set(o,d){this.ensure(o),this._registryMap.
get(o).push(d)}setAll(o,d){this._registryMap.set(o,d)}has(o){return this.ensure(o),this._registryMap.get(o).length>0}clear(){this._registryMap.clear()}ensure(o){
this._registryMap.has(o)||this._registryMap.set(o,[])}}e.default=u}),69920:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});const c=u(21460);class o extends c.
default{}e.default=o}),87063:(function($,e){Object.defineProperty(e,"__esModule",{value:!0});class u{constructor(){this.scopedResolutions=new Map}}e.default=u}),
58079:(function($,e){Object.defineProperty(e,"__esModule",{value:!0}),e.isDisposable=void 0;function u(c){return!(typeof c.dispose!="function"||c.dispose.length>
0)}e.isDisposable=u}),14661:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0});var c=u(68357);Object.defineProperty(e,"Lifecycle",{enumerable:!0,
get:function(){return c.default}})}),68357:(function($,e){Object.defineProperty(e,"__esModule",{value:!0});var u;(function(c){c[c.Transient=0]="Transient",c[c.Singleton=
1]="Singleton",c[c.ResolutionScoped=2]="ResolutionScoped",c[c.ContainerScoped=3]="ContainerScoped"})(u||(u={})),e.default=u}),7340:(function($,e){Object.defineProperty(
e,"__esModule",{value:!0}),e.isArrayBuffer=S,e.isSharedArrayBuffer=w,e.isArrayBufferLike=j,e.isArrayBufferView=N,e.isBufferSource=L,e.assertBufferSource=R,e.toUint8Array=
g,e.toUint8ArrayCopy=P,e.toArrayBuffer=E,e.toArrayBufferLike=D,e.toView=V,e.toViewCopy=ae;const u="[object ArrayBuffer]",c="[object SharedArrayBuffer]";function o(G){
return Object.prototype.toString.call(G)}function d(G){return G===DataView||G.prototype instanceof DataView}function f(G){return d(G)?1:G.BYTES_PER_ELEMENT??1}function l(G){
if(ArrayBuffer.isView(G))return!0;if(!G||typeof G!="object")return!1;const Y=G;return typeof Y.byteOffset=="number"&&typeof Y.byteLength=="number"&&j(Y.buffer)}
function h(G){const Y=g(G),U=new Uint8Array(Y.byteLength);return U.set(Y),U}function S(G){return o(G)===u}function w(G){return typeof SharedArrayBuffer<"u"&&o(G)===
c}function j(G){return S(G)||w(G)}function N(G){return l(G)}function L(G){return j(G)||N(G)}function R(G){if(!L(G))throw new TypeError("Expected ArrayBuffer, Sh\
aredArrayBuffer, or ArrayBufferView")}function g(G){return R(G),j(G)?new Uint8Array(G):new Uint8Array(G.buffer,G.byteOffset,G.byteLength)}function P(G){return h(
G)}function E(G){if(R(G),S(G))return G;const Y=new ArrayBuffer(G.byteLength);return new Uint8Array(Y).set(g(G)),Y}function D(G){return R(G),j(G)?G:G.byteOffset===
0&&G.byteLength===G.buffer.byteLength?G.buffer:h(G).buffer}function V(G,Y){if(R(G),ArrayBuffer.isView(G)&&G.constructor===Y)return G;const U=g(G),H=f(Y);if(U.byteOffset%
H!==0||U.byteLength%H!==0)throw new RangeError("Cannot create ".concat(Y.name," over unaligned byte range"));return d(Y)?new Y(U.buffer,U.byteOffset,U.byteLength):
new Y(U.buffer,U.byteOffset,U.byteLength/H)}function ae(G,Y){const U=P(G);return V(U,Y)}}),15006:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),
e.concatToUint8Array=o,e.concat=d;const c=u(7340);function o(f){const l=[];let h=0;for(const j of f){const N=(0,c.toUint8Array)(j);l.push(N),h+=N.byteLength}const S=new Uint8Array(
h);let w=0;for(const j of l)S.set(j,w),w+=j.byteLength;return S}function d(f,l,...h){let S,w;typeof l=="function"?(S=Array.from(f),w=l):(0,c.isBufferSource)(f)?
S=[f,l,...h].filter(c.isBufferSource):(S=Array.from(f),l&&S.push(l),S.push(...h));const j=o(S);return w?(0,c.toView)(j,w):j.buffer}}),94772:(function($,e,u){Object.
defineProperty(e,"__esModule",{value:!0}),e.equal=o;const c=u(7340);function o(d,f,l={}){const h=(0,c.toUint8Array)(d),S=(0,c.toUint8Array)(f);if(!l.constantTime&&
h.byteLength!==S.byteLength)return!1;const w=Math.max(h.byteLength,S.byteLength);let j=h.byteLength^S.byteLength;for(let N=0;N<w;N++)j|=(h[N]??0)^(S[N]??0);return j===
0}}),47864:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.tail=e.startsWith=e.slice=e.lastIndexOf=e.indexOf=e.includes=e.endsWith=e.copy=e.
compare=e.equal=e.concatToUint8Array=e.concat=e.toViewCopy=e.toView=e.toUint8ArrayCopy=e.toUint8Array=e.toArrayBufferLike=e.toArrayBuffer=e.isSharedArrayBuffer=
e.isBufferSource=e.isArrayBufferView=e.isArrayBufferLike=e.isArrayBuffer=e.assertBufferSource=void 0;var c=u(7340);Object.defineProperty(e,"assertBufferSource",
{enumerable:!0,get:function(){return c.assertBufferSource}}),Object.defineProperty(e,"isArrayBuffer",{enumerable:!0,get:function(){return c.isArrayBuffer}}),Object.
defineProperty(e,"isArrayBufferLike",{enumerable:!0,get:function(){return c.isArrayBufferLike}}),Object.defineProperty(e,"isArrayBufferView",{enumerable:!0,get:function(){
return c.isArrayBufferView}}),Object.defineProperty(e,"isBufferSource",{enumerable:!0,get:function(){return c.isBufferSource}}),Object.defineProperty(e,"isShare\
dArrayBuffer",{enumerable:!0,get:function(){return c.isSharedArrayBuffer}}),Object.defineProperty(e,"toArrayBuffer",{enumerable:!0,get:function(){return c.toArrayBuffer}}),
Object.defineProperty(e,"toArrayBufferLike",{enumerable:!0,get:function(){return c.toArrayBufferLike}}),Object.defineProperty(e,"toUint8Array",{enumerable:!0,get:function(){
return c.toUint8Array}}),Object.defineProperty(e,"toUint8ArrayCopy",{enumerable:!0,get:function(){return c.toUint8ArrayCopy}}),Object.defineProperty(e,"toView",
{enumerable:!0,get:function(){return c.toView}}),Object.defineProperty(e,"toViewCopy",{enumerable:!0,get:function(){return c.toViewCopy}});var o=u(15006);Object.
defineProperty(e,"concat",{enumerable:!0,get:function(){return o.concat}}),Object.defineProperty(e,"concatToUint8Array",{enumerable:!0,get:function(){return o.concatToUint8Array}});
var d=u(94772);Object.defineProperty(e,"equal",{enumerable:!0,get:function(){return d.equal}});var f=u(76039);Object.defineProperty(e,"compare",{enumerable:!0,get:function(){
return f.compare}}),Object.defineProperty(e,"copy",{enumerable:!0,get:function(){return f.copy}}),Object.defineProperty(e,"endsWith",{enumerable:!0,get:function(){
return f.endsWith}}),Object.defineProperty(e,"includes",{enumerable:!0,get:function(){return f.includes}}),Object.defineProperty(e,"indexOf",{enumerable:!0,get:function(){
return f.indexOf}}),Object.defineProperty(e,"lastIndexOf",{enumerable:!0,get:function(){return f.lastIndexOf}}),Object.defineProperty(e,"slice",{enumerable:!0,get:function(){
return f.slice}}),Object.defineProperty(e,"startsWith",{enumerable:!0,get:function(){return f.startsWith}}),Object.defineProperty(e,"tail",{enumerable:!0,get:function(){
return f.tail}})}),76039:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.indexOf=N,e.lastIndexOf=L,e.includes=R,e.startsWith=g,e.endsWith=P,
e.slice=E,e.tail=D,e.copy=V,e.compare=ae;const c=u(7340);function o(G,Y,U){const H=Number.isFinite(G)?Math.trunc(G):Y;return H<=0?0:H>=U?U:H}function d(G,Y){const U=o(
Y?.start,0,G),H=o(Y?.end,G,G);return H>=U?[U,H]:[U,U]}function f(G,Y){const U=o(Y?.start,G,G),H=o(Y?.end,0,G);return U>=H?[H,U]:[U,U]}function l(G,Y,U){const H=Number.
isFinite(G)?Math.trunc(G):Y;return H<0?Math.max(U+H,0):H>U?U:H}function h(G){const Y=new Uint8Array(G.length);for(let U=0;U<G.length;U++)Y[U]=G.charCodeAt(U)&255;
return Y}function S(G){return new TextEncoder().encode(G)}function w(G,Y){return typeof G=="string"?Y?.encoding==="utf8"?S(G):h(G):(0,c.toUint8Array)(G)}function j(G,Y,U){
for(let H=0;H<Y.byteLength;H++)if(G[U+H]!==Y[H])return!1;return!0}function N(G,Y,U){const H=(0,c.toUint8Array)(G),oe=w(Y,U),[K,J]=d(H.byteLength,U);if(oe.byteLength===
0)return K;const Z=J-oe.byteLength;if(Z<K)return-1;for(let Q=K;Q<=Z;Q++)if(j(H,oe,Q))return Q;return-1}function L(G,Y,U){const H=(0,c.toUint8Array)(G),oe=w(Y,U),
[K,J]=f(H.byteLength,U);if(oe.byteLength===0)return J;const Z=J-oe.byteLength;if(Z<K)return-1;for(let Q=Z;Q>=K;Q--)if(j(H,oe,Q))return Q;return-1}function R(G,Y,U){
return N(G,Y,U)!==-1}function g(G,Y,U){const H=(0,c.toUint8Array)(G),oe=w(Y,U);return oe.byteLength>H.byteLength?!1:j(H,oe,0)}function P(G,Y,U){const H=(0,c.toUint8Array)(
G),oe=w(Y,U);return oe.byteLength>H.byteLength?!1:j(H,oe,H.byteLength-oe.byteLength)}function E(G,Y,U){const H=(0,c.toUint8Array)(G),oe=l(Y,0,H.byteLength),K=l(
U,H.byteLength,H.byteLength);return K<=oe?H.subarray(oe,oe):H.subarray(oe,K)}function D(G,Y){const U=(0,c.toUint8Array)(G),H=Number.isFinite(Y)?Math.max(0,Math.
trunc(Y)):0;return H>=U.byteLength?U:U.subarray(U.byteLength-H)}function V(G){return(0,c.toUint8ArrayCopy)(G)}function ae(G,Y){const U=(0,c.toUint8Array)(G),H=(0,c.
toUint8Array)(Y),oe=Math.min(U.byteLength,H.byteLength);for(let K=0;K<oe;K++){if(U[K]<H[K])return-1;if(U[K]>H[K])return 1}return U.byteLength<H.byteLength?-1:U.
byteLength>H.byteLength?1:0}}),74239:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.convert=void 0;const c=u(47864),o=u(53628),d=u(13260);function f(g,P,...E){
return d.defaultConverterRegistry.encode(g,P,...E)}function l(g,P,...E){return d.defaultConverterRegistry.decode(g,P,...E)}function h(g,P,...E){return d.defaultConverterRegistry.
tryDecode(g,P,...E)}function S(g,P,...E){return d.defaultConverterRegistry.normalize(g,P,...E)}function w(g,P,...E){return d.defaultConverterRegistry.parse(g,P,
...E)}function j(g,P,E){return d.defaultConverterRegistry.format(g,P,E)}function N(g,P){return d.defaultConverterRegistry.transcode(g,P)}function L(g,P){return d.
defaultConverterRegistry.detect(g,P)}function R(g){return g.toLowerCase()}e.convert={encode:f,decode:l,tryDecode:h,normalize:S,parse:w,format:j,transcode:N,detect:L,
to(g,P,...E){return f(g,P,...E)},from(g,P,...E){return l(g,P,...E)},toString(g,P="utf8"){return f(P,g)},fromString(g,P="utf8"){return R(P)==="hex"?(0,c.toArrayBuffer)(
o.hex.decode(g,{allowOddLength:!0})):(0,c.toArrayBuffer)(l(P,g))},toBase64:o.base64.encode,fromBase64:g=>(0,c.toArrayBuffer)(o.base64.decode(g)),toBase64Url:o.base64url.
encode,fromBase64Url:g=>(0,c.toArrayBuffer)(o.base64url.decode(g)),toHex:o.hex.encode,fromHex:g=>(0,c.toArrayBuffer)(o.hex.decode(g,{allowOddLength:!0})),toBinary:o.
binary.encode,fromBinary:g=>(0,c.toArrayBuffer)(o.binary.decode(g)),toUtf8String:o.utf8.decode,fromUtf8String:g=>(0,c.toArrayBuffer)(o.utf8.encode(g)),toUtf16String:(g,P=!1)=>o.
utf16.decode(g,{littleEndian:P}),fromUtf16String:(g,P=!1)=>(0,c.toArrayBuffer)(o.utf16.encode(g,{littleEndian:P})),isHex:o.hex.is,isBase64:o.base64.is,isBase64Url:o.
base64url.is,formatString:o.base64.normalize}}),13260:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.defaultConverterRegistry=e.defaultConverters=
e.utf16leConverter=e.utf16beConverter=e.utf8Converter=e.base64urlConverter=e.base64Converter=e.hexConverter=e.binaryConverter=e.pemConverter=void 0;const c=u(53628),
o=u(13541);var d=u(13541);Object.defineProperty(e,"pemConverter",{enumerable:!0,get:function(){return d.pemConverter}});const f=u(12489);e.binaryConverter={name:"\
binary",aliases:["latin1"],encode:c.binary.encode,decode:c.binary.decode,is:c.binary.is},e.hexConverter={name:"hex",encode:c.hex.encode,decode:c.hex.decode,format:c.
hex.format,is:c.hex.is,normalize:c.hex.normalize,parse:c.hex.parse},e.base64Converter={name:"base64",aliases:["b64"],encode:c.base64.encode,decode:c.base64.decode,
is:c.base64.is,normalize:c.base64.normalize},e.base64urlConverter={name:"base64url",aliases:["base64-url","b64url"],encode:c.base64url.encode,decode:c.base64url.
decode,is:c.base64url.is,normalize:c.base64url.normalize},e.utf8Converter={name:"utf8",aliases:["utf-8"],encode:l=>c.utf8.decode(l),decode:l=>c.utf8.encode(l),is:l=>typeof l==
"string"},e.utf16beConverter={name:"utf16be",aliases:["utf16","utf-16","utf-16be"],encode:l=>c.utf16.decode(l),decode:l=>c.utf16.encode(l),is:l=>typeof l=="stri\
ng"},e.utf16leConverter={name:"utf16le",aliases:["utf-16le","ucs2","usc2"],encode:l=>c.utf16.decode(l,{littleEndian:!0}),decode:l=>c.utf16.encode(l,{littleEndian:!0}),
is:l=>typeof l=="string"},e.defaultConverters=[e.binaryConverter,e.hexConverter,e.base64Converter,e.base64urlConverter,e.utf8Converter,e.utf16beConverter,e.utf16leConverter,
o.pemConverter],e.defaultConverterRegistry=(0,f.createConverterRegistry)(e.defaultConverters)}),84040:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),
e.convert=e.utf8Converter=e.utf16leConverter=e.utf16beConverter=e.pemConverter=e.hexConverter=e.defaultConverters=e.defaultConverterRegistry=e.binaryConverter=e.
base64urlConverter=e.base64Converter=e.createConverterRegistry=void 0;var c=u(12489);Object.defineProperty(e,"createConverterRegistry",{enumerable:!0,get:function(){
return c.createConverterRegistry}});var o=u(13260);Object.defineProperty(e,"base64Converter",{enumerable:!0,get:function(){return o.base64Converter}}),Object.defineProperty(
e,"base64urlConverter",{enumerable:!0,get:function(){return o.base64urlConverter}}),Object.defineProperty(e,"binaryConverter",{enumerable:!0,get:function(){return o.
binaryConverter}}),Object.defineProperty(e,"defaultConverterRegistry",{enumerable:!0,get:function(){return o.defaultConverterRegistry}}),Object.defineProperty(e,
"defaultConverters",{enumerable:!0,get:function(){return o.defaultConverters}}),Object.defineProperty(e,"hexConverter",{enumerable:!0,get:function(){return o.hexConverter}}),
Object.defineProperty(e,"pemConverter",{enumerable:!0,get:function(){return o.pemConverter}}),Object.defineProperty(e,"utf16beConverter",{enumerable:!0,get:function(){
return o.utf16beConverter}}),Object.defineProperty(e,"utf16leConverter",{enumerable:!0,get:function(){return o.utf16leConverter}}),Object.defineProperty(e,"utf8\
Converter",{enumerable:!0,get:function(){return o.utf8Converter}});var d=u(74239);Object.defineProperty(e,"convert",{enumerable:!0,get:function(){return d.convert}})}),
12489:(function($,e){Object.defineProperty(e,"__esModule",{value:!0}),e.createConverterRegistry=l;function u(h){return h.trim().toLowerCase()}function c(h){return h instanceof
Error?h:new Error(String(h))}function o(h,S,w){for(const j of[w.name,...w.aliases??[]])h.delete(u(j));S.delete(u(w.name))}function d(h,S,w){const j=h[w];if(typeof j!=
"function")throw new Error("Converter '".concat(S,"' does not support ").concat(w,"()"));return j}function f(h,S,w){const j=u(w.name||h),N=S.trim();if(!N)return 0;
let L=!1;w.is&&(L=w.is(S));let R=!1;try{w.decode(S),R=!0}catch{R=!1}if(!L&&!R)return 0;switch(j){case"pem":return/-----BEGIN [^-]+-----/.test(S)?1:0;case"hex":{
const g=N.replace(/^0x/i,"").replace(/[\s:.-]/g,"");return!g||/[^0-9a-f]/i.test(g)||g.length%2!==0?0:/^0x/i.test(N)||/[:\s.-]/.test(N)?.95:/[a-f]/.test(N)||/[A-F]/.
test(N)?.8:.45}case"base64url":return/[-_]/.test(N)?.95:/=/.test(N)?.1:.6;case"base64":return/[+/=]/.test(N)?.9:.55;case"binary":case"utf8":case"utf16be":case"u\
tf16le":return 0;default:return L&&R?.75:.5}}function l(h=[]){const S=new Map,w=new Set,j={register(N,L={}){if(!N.name||!u(N.name))throw new TypeError("Converte\
r name is required");const R=[...new Set([N.name,...N.aliases??[]].map(u))],g=new Set;for(const P of R){const E=S.get(P);if(E){if(!L.override)throw new Error("C\
onverter '".concat(P,"' is already registered"));g.add(E)}}for(const P of g)o(S,w,P);for(const P of R)S.set(P,N);return w.add(u(N.name)),this},unregister(N){const L=S.
get(u(N));return L?(o(S,w,L),!0):!1},has(N){return S.has(u(N))},get(N){const L=S.get(u(N));if(!L)throw new Error("Converter '".concat(N,"' is not registered"));
return L},list(){return[...w].map(N=>this.get(N))},encode(N,L,R){return this.get(N).encode(L,R)},decode(N,L,R){return this.get(N).decode(L,R)},tryDecode(N,L,R){
try{return{ok:!0,bytes:this.decode(N,L,R)}}catch(g){return{ok:!1,error:c(g)}}},normalize(N,L,R){const g=this.get(N);return d(g,N,"normalize").call(g,L,R)},parse(N,L,R){
const g=this.get(N);return d(g,N,"parse").call(g,L,R)},format(N,L,R){const g=this.get(N);return d(g,N,"format").call(g,L,R)},transcode(N,L){const R=this.decode(
L.from,N,L.fromOptions);return this.encode(L.to,R,L.toOptions)},detect(N,L={}){const R=L.formats?.length?L.formats.map(P=>String(P)):this.list().map(P=>P.name).
filter(P=>!["binary","utf8","utf16be","utf16le"].includes(u(P))),g=new Map;for(const P of R){const E=this.get(P),D=f(P,N,E);if(D<=0)continue;const V=E.name,ae=g.
get(V);(!ae||D>ae.confidence)&&g.set(V,{format:V,confidence:D})}return[...g.values()].sort((P,E)=>E.confidence-P.confidence)}};for(const N of h)j.register(N);return j}}),
48153:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.base64=void 0,e.normalize=l,e.pad=h,e.is=S,e.encode=w,e.decode=j;const c=u(47864),o=u(
69023),d=/^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/;function f(){return globalThis.Buffer}function l(N){return N.replace(/[\n\r\t ]/g,"")}
function h(N){const L=N.length%4;return L?N+"=".repeat(4-L):N}function S(N){if(typeof N!="string")return!1;const L=l(N);return L===""||d.test(L)}function w(N,L){
const R=(0,c.toUint8Array)(N),g=f();return g?g.from(R).toString("base64"):btoa((0,o.encode)(R))}function j(N,L){const R=l(N);if(!S(R))throw new TypeError("Input\
 is not valid Base64 text");const g=f();return g?new Uint8Array(g.from(R,"base64")):(0,o.decode)(atob(R))}e.base64={encode:w,decode:j,is:S,normalize:l,pad:h}}),
17748:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.base64url=void 0,e.normalize=d,e.is=f,e.encode=l,e.decode=h;const c=u(48153),o=/^[A-Za-z0-9_-]*$/;
function d(S){return S.replace(/[\n\r\t ]/g,"")}function f(S){return typeof S=="string"&&o.test(d(S))}function l(S,w){return c.base64.encode(S).replace(/\+/g,"-").
replace(/\//g,"_").replace(/=+$/g,"")}function h(S,w){const j=d(S);if(!f(j))throw new TypeError("Input is not valid Base64Url text");return c.base64.decode(c.base64.
pad(j.replace(/-/g,"+").replace(/_/g,"/")))}e.base64url={encode:l,decode:h,is:f,normalize:d}}),69023:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),
e.binary=void 0,e.encode=o,e.decode=d,e.is=f;const c=u(47864);function o(l){const h=(0,c.toUint8Array)(l);let S="";for(const w of h)S+=String.fromCharCode(w);return S}
function d(l){const h=new Uint8Array(l.length);for(let S=0;S<l.length;S++)h[S]=l.charCodeAt(S)&255;return h}function f(l){return typeof l=="string"}e.binary={encode:o,
decode:d,is:f}}),9609:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.hex=e.formats=void 0,e.normalize=P,e.is=E,e.encode=D,e.decode=V,e.parse=
ae,e.format=G;const c=u(47864),o=/^[0-9a-f]$/i,d=[" ","	","\n","\r",":","-","."];function f(Y){return Y.separators==="none"?[]:!Y.separators||Y.separators==="co\
mmon"?d:Y.separators}function l(Y){if(!Y)throw new TypeError("Hex separators must be non-empty strings")}function h(Y,U,H){for(const oe of H)if(Y.startsWith(oe,
U))return oe}function S(Y){const U=/[A-F]/.test(Y),H=/[a-f]/.test(Y);return U&&!H?"upper":"lower"}function w(Y){const U=/\r\n|\n/.exec(Y);if(U)return U[0]==="\r\n"?
"\r\n":"\n"}function j(Y){return Y.replace(/[^0-9a-f]/gi,"")}function N(Y){const U=Y.match(/[0-9A-Fa-f]+|[^0-9A-Fa-f]+/g)??[];if(U.length<3)return;const H=U.filter(
(Z,Q)=>Q%2===0),oe=U.filter((Z,Q)=>Q%2===1),K=oe[0];if(!K||oe.some(Z=>Z!==K)||H.some(Z=>Z.length===0||Z.length%2!==0))return;const J=H[0]?.length??0;if(J&&!H.slice(
0,-1).some(Z=>Z.length!==J)&&!((H[H.length-1]?.length??0)>J))return{size:J/2,separator:K}}function L(Y){const U=Y.trim(),H=/^0x/i.test(U)?"0x":"",oe=H?U.slice(2):
U,K=w(oe),J=oe.split(/\r\n|\n/).filter(re=>re.length>0),Z=J[0]?.trim()??"",Q=N(Z),se={case:S(U),prefix:H};if(Q&&(se.group=Q),K&&J.length>1){const re=j(J[0]??"").
length/2;re>0&&J.slice(0,-1).every(de=>j(de).length/2===re)&&(se.line={bytesPerLine:re,separator:K})}return se}function R(Y,U){const H=U.allowPrefix??!0,oe=[...f(
U)].sort((Q,se)=>se.length-Q.length);for(const Q of oe)l(Q);let K=Y.trim();if(/^0x/i.test(K)){if(!H)throw new TypeError("Hexadecimal text must not include a 0x \
prefix");K=K.slice(2)}let J="",Z=!1;for(let Q=0;Q<K.length;){const se=K[Q]??"";if(o.test(se)){J+=se,Z=!1,Q+=1;continue}const re=h(K,Q,oe);if(!re)throw new TypeError(
"Input is not valid hexadecimal text");if(U.strict&&(Z||J.length===0))throw new TypeError("Hexadecimal text contains misplaced separators");Z=!0,Q+=re.length}if(U.
strict&&Z&&J.length>0)throw new TypeError("Hexadecimal text must not end with a separator");if(J.length%2!==0){if(!U.allowOddLength)throw new TypeError("Hexadec\
imal text must contain an even number of characters");J="0".concat(J)}return J.toLowerCase()}function g(Y,U){if(!U)return Y.join("");if(!Number.isInteger(U.size)||
U.size<1)throw new RangeError("Hex group size must be a positive integer");const H=[];for(let oe=0;oe<Y.length;oe+=U.size)H.push(Y.slice(oe,oe+U.size).join(""));
return H.join(U.separator)}function P(Y,U={}){return R(Y,U)}function E(Y,U={}){if(typeof Y!="string")return!1;try{return P(Y,U),!0}catch{return!1}}function D(Y,U={}){
const H=(0,c.toUint8Array)(Y),oe=U.case??"lower",K=Array.from(H,Z=>{const Q=Z.toString(16).padStart(2,"0");return oe==="upper"?Q.toUpperCase():Q});let J="";if(U.
line){const Z=U.line.bytesPerLine;if(!Number.isInteger(Z)||Z<1)throw new RangeError("Hex bytesPerLine must be a positive integer");const Q=U.line.separator??"\n",
se=[];for(let re=0;re<K.length;re+=Z)se.push(g(K.slice(re,re+Z),U.group));J=se.join(Q)}else J=g(K,U.group);return"".concat(U.prefix??"").concat(J)}function V(Y,U={}){
const H=P(Y,U),oe=new Uint8Array(H.length/2);for(let K=0;K<H.length;K+=2)oe[K/2]=Number.parseInt(H.slice(K,K+2),16);return oe}function ae(Y,U={}){const H=P(Y,U);
return{bytes:V(H),format:L(Y),normalized:H}}function G(Y,U){return D(Y,U)}e.formats={compact:Object.freeze({}),upper:Object.freeze({case:"upper"}),colon:Object.
freeze({group:{size:1,separator:":"}}),colonUpper:Object.freeze({case:"upper",group:{size:1,separator:":"}}),groupsOf4:Object.freeze({group:{size:4,separator:" "}}),
prefixed:Object.freeze({prefix:"0x"})},e.hex={encode:D,decode:V,format:G,formats:e.formats,is:E,normalize:P,parse:ae}}),53628:(function($,e,u){Object.defineProperty(
e,"__esModule",{value:!0}),e.base64url=e.base64=e.utf16=e.utf8=e.hex=e.binary=void 0;const c=u(60095);e.binary=c.__importStar(u(69023)),e.hex=c.__importStar(u(9609)),
e.utf8=c.__importStar(u(1713)),e.utf16=c.__importStar(u(90854)),e.base64=c.__importStar(u(48153)),e.base64url=c.__importStar(u(17748))}),90854:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.utf16=void 0,e.encode=o,e.decode=d;const c=u(47864);function o(f,l={}){const h=new ArrayBuffer(f.length*2),S=new DataView(
h);for(let w=0;w<f.length;w++)S.setUint16(w*2,f.charCodeAt(w),l.littleEndian??!1);return new Uint8Array(h)}function d(f,l={}){const h=(0,c.toArrayBuffer)(f),S=new DataView(
h);let w="";for(let j=0;j<h.byteLength;j+=2)w+=String.fromCharCode(S.getUint16(j,l.littleEndian??!1));return w}e.utf16={encode:o,decode:d}}),1713:(function($,e,u){
Object.defineProperty(e,"__esModule",{value:!0}),e.utf8=void 0,e.encode=o,e.decode=d;const c=u(47864);function o(f){return new TextEncoder().encode(f)}function d(f){
return new TextDecoder("utf-8",{fatal:!1}).decode((0,c.toUint8Array)(f))}e.utf8={encode:o,decode:d}}),64724:(function($,e,u){Object.defineProperty(e,"__esModule",
{value:!0}),e.bytes=void 0;const c=u(60095);c.__exportStar(u(47864),e),e.bytes=c.__importStar(u(47864)),c.__exportStar(u(53628),e),c.__exportStar(u(13541),e),c.
__exportStar(u(84040),e),c.__exportStar(u(11494),e)}),31931:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.BufferSourceConverter=void 0;const c=u(
47864);class o{static isArrayBuffer(f){return(0,c.isArrayBuffer)(f)}static toArrayBuffer(f){return(0,c.toArrayBuffer)(f)}static toUint8Array(f){return(0,c.toUint8Array)(
f)}static toView(f,l){return(0,c.toView)(f,l)}static isBufferSource(f){return(0,c.isBufferSource)(f)}static isArrayBufferView(f){return(0,c.isArrayBufferView)(f)}static isEqual(f,l){
return(0,c.equal)(f,l)}static concat(f,l,...h){if(Array.isArray(f))return typeof l=="function"?(0,c.concat)(f,l):(0,c.concat)(f);const S=[f,l,...h].filter(Boolean);
return(0,c.concat)(S)}}e.BufferSourceConverter=o}),39437:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.Convert=void 0;const c=u(84040);function o(f){
return f==="ascii"?"binary":f}class d{static DEFAULT_UTF8_ENCODING="utf8";static isHex(l){return c.convert.isHex(l)}static isBase64(l){return c.convert.isBase64(
l)}static isBase64Url(l){return c.convert.isBase64Url(l)}static ToString(l,h="utf8"){return c.convert.toString(l,h)}static FromString(l,h="utf8"){return l?c.convert.
fromString(l,h):new ArrayBuffer(0)}static ToBase64(l){return c.convert.toBase64(l)}static FromBase64(l){return c.convert.fromBase64(l)}static FromBase64Url(l){return c.
convert.fromBase64Url(l)}static ToBase64Url(l){return c.convert.toBase64Url(l)}static FromUtf8String(l,h=d.DEFAULT_UTF8_ENCODING){return c.convert.fromString(l,
o(h))}static ToUtf8String(l,h=d.DEFAULT_UTF8_ENCODING){return c.convert.toString(l,o(h))}static FromBinary(l){return c.convert.fromBinary(l)}static ToBinary(l){
return c.convert.toBinary(l)}static ToHex(l){return c.convert.toHex(l)}static FromHex(l){return c.convert.fromHex(l)}static ToUtf16String(l,h=!1){return c.convert.
toUtf16String(l,h)}static FromUtf16String(l,h=!1){return c.convert.fromUtf16String(l,h)}static Base64Padding(l){const h=4-l.length%4;return h<4?l+"=".repeat(h):
l}static formatString(l){return c.convert.formatString(l)}}e.Convert=d}),93795:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.assign=o,e.combine=
d,e.isEqual=f;const c=u(47864);function o(l,...h){for(const S of h)if(S)for(const w in S)l[w]=S[w];return l}function d(...l){return(0,c.concat)(l)}function f(l,h){
return(0,c.equal)(l,h)}}),11494:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.isEqual=e.combine=e.assign=e.Convert=e.BufferSourceConverter=
void 0;var c=u(31931);Object.defineProperty(e,"BufferSourceConverter",{enumerable:!0,get:function(){return c.BufferSourceConverter}});var o=u(39437);Object.defineProperty(
e,"Convert",{enumerable:!0,get:function(){return o.Convert}});var d=u(93795);Object.defineProperty(e,"assign",{enumerable:!0,get:function(){return d.assign}}),Object.
defineProperty(e,"combine",{enumerable:!0,get:function(){return d.combine}}),Object.defineProperty(e,"isEqual",{enumerable:!0,get:function(){return d.isEqual}})}),
13541:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.pemConverter=e.pem=e.parse=e.format=e.findAll=e.find=e.encodeMany=e.encode=e.decodeFirst=
e.decode=void 0;var c=u(82935);Object.defineProperty(e,"decode",{enumerable:!0,get:function(){return c.decode}}),Object.defineProperty(e,"decodeFirst",{enumerable:!0,
get:function(){return c.decodeFirst}}),Object.defineProperty(e,"encode",{enumerable:!0,get:function(){return c.encode}}),Object.defineProperty(e,"encodeMany",{enumerable:!0,
get:function(){return c.encodeMany}}),Object.defineProperty(e,"find",{enumerable:!0,get:function(){return c.find}}),Object.defineProperty(e,"findAll",{enumerable:!0,
get:function(){return c.findAll}}),Object.defineProperty(e,"format",{enumerable:!0,get:function(){return c.format}}),Object.defineProperty(e,"parse",{enumerable:!0,
get:function(){return c.parse}}),Object.defineProperty(e,"pem",{enumerable:!0,get:function(){return c.pem}}),Object.defineProperty(e,"pemConverter",{enumerable:!0,
get:function(){return c.pemConverter}})}),82935:(function($,e,u){Object.defineProperty(e,"__esModule",{value:!0}),e.pemConverter=e.pem=void 0,e.encode=j,e.encodeMany=
N,e.decode=L,e.find=R,e.findAll=g,e.decodeFirst=P,e.parse=E,e.format=D;const c=u(48153),o=/^[A-Z0-9][A-Z0-9 ._-]*[A-Z0-9]$/i,d=/-----BEGIN ([^-]+)-----([\s\S]*?)-----END \1-----/g;
function f(V){if(!o.test(V))throw new TypeError("Invalid PEM label '".concat(V,"'"))}function l(V,ae){const G=[];for(let Y=0;Y<V.length;Y+=ae)G.push(V.slice(Y,Y+
ae));return G}function h(V){const G=V.trim().replace(/\r\n/g,"\n").split("\n").map(H=>H.trim()).filter(Boolean),Y={};let U=0;for(;U<G.length;U++){const H=G[U],oe=H.
indexOf(":");if(oe<=0)break;Y[H.slice(0,oe).trim()]=H.slice(oe+1).trim()}return{headers:Object.keys(Y).length?Y:void 0,base64Lines:G.slice(U),base64Text:G.slice(
U).join("")}}function S(V){return/\r\n/.test(V)?"\r\n":"\n"}function w(V,ae={}){const G=[],Y=ae.label;let U;for(d.lastIndex=0;U=d.exec(V);){const H=U[1].trim();
if(Y&&H!==Y)continue;f(H);const oe=h(U[2]);G.push({label:H,data:c.base64.decode(oe.base64Text),headers:oe.headers,lineLength:oe.base64Lines[0]?.length??64,newline:S(
U[0])})}if(ae.strict&&G.length===0)throw new TypeError(Y?"No PEM block with label '".concat(Y,"' was found"):"No PEM blocks were found");return G}function j(V,ae,G={}){
f(V);const Y=G.lineLength??64;if(!Number.isInteger(Y)||Y<1)throw new RangeError("PEM lineLength must be a positive integer");const U=G.newline??"\n",H=["-----BE\
GIN ".concat(V,"-----")];if(G.headers){for(const[oe,K]of Object.entries(G.headers))H.push("".concat(oe,": ").concat(K));H.push("")}return H.push(...l(c.base64.encode(
ae),Y)),H.push("-----END ".concat(V,"-----")),"".concat(H.join(U)).concat(U)}function N(V,ae={}){return V.map(G=>j(G.label,G.data,{...null,...ae,headers:G.headers??ae.headers})).
join("")}function L(V,ae={}){return w(V,ae).map(({lineLength:G,newline:Y,...U})=>U)}function R(V,ae){return L(V,{label:ae})[0]}function g(V,ae){return L(V,{label:ae})}
function P(V,ae){const[G]=L(V,{label:ae,strict:!0});return G.data}function E(V,ae={}){const[G]=w(V,{...null,...ae,strict:!0}),Y={label:G.label,headers:G.headers,lineLength:G.
lineLength,newline:G.newline};return{bytes:G.data,format:Y,normalized:j(G.label,G.data,Y)}}function D(V,ae){return j(ae.label,V,ae)}e.pem={decode:L,decodeFirst:P,
encode:j,encodeMany:N,find:R,findAll:g,format:D,parse:E},e.pemConverter={name:"pem",encode:(V,ae)=>{if(!ae?.label)throw new TypeError("PEM label is required");return j(
ae.label,V,ae)},decode:(V,ae)=>P(V,ae?.label),format:D,is:V=>typeof V=="string"&&/-----BEGIN [^-]+-----/.test(V),parse:E}}),80477:(function(){var $;(function(e){
(function(u){var c=typeof globalThis=="object"?globalThis:typeof global=="object"?global:typeof self=="object"?self:typeof this=="object"?this:h(),o=d(e);typeof c.
Reflect<"u"&&(o=d(c.Reflect,o)),u(o,c),typeof c.Reflect>"u"&&(c.Reflect=e);function d(S,w){return function(j,N){Object.defineProperty(S,j,{configurable:!0,writable:!0,
value:N}),w&&w(j,N)}}function f(){try{return Function("return this;")()}catch{}}function l(){try{return(0,eval)("(function() { return this; })()")}catch{}}function h(){
return f()||l()}})(function(u,c){var o=Object.prototype.hasOwnProperty,d=typeof Symbol=="function",f=d&&typeof Symbol.toPrimitive<"u"?Symbol.toPrimitive:"@@toPr\
imitive",l=d&&typeof Symbol.iterator<"u"?Symbol.iterator:"@@iterator",h=typeof Object.create=="function",S={__proto__:[]}instanceof Array,w=!h&&!S,j={create:h?function(){
return cr(Object.create(null))}:S?function(){return cr({__proto__:null})}:function(){return cr({})},has:w?function(te,ie){return o.call(te,ie)}:function(te,ie){
return ie in te},get:w?function(te,ie){return o.call(te,ie)?te[ie]:void 0}:function(te,ie){return te[ie]}},N=Object.getPrototypeOf(Function),L=typeof Map=="func\
tion"&&typeof Map.prototype.entries=="function"?Map:at(),R=typeof Set=="function"&&typeof Set.prototype.entries=="function"?Set:Ve(),g=typeof WeakMap=="function"?
WeakMap:Or(),P=d?Symbol.for("@reflect-metadata:registry"):void 0,E=ht(),D=rt(E);function V(te,ie,ye,be){if(r(ye)){if(!k(te))throw new TypeError;if(!Ae(ie))throw new TypeError;
return Q(te,ie)}else{if(!k(te))throw new TypeError;if(!s(ie))throw new TypeError;if(!s(be)&&!r(be)&&!n(be))throw new TypeError;return n(be)&&(be=void 0),ye=p(ye),
se(te,ie,ye,be)}}u("decorate",V);function ae(te,ie){function ye(be,Se){if(!s(be))throw new TypeError;if(!r(Se)&&!T(Se))throw new TypeError;ce(te,ie,be,Se)}return ye}
u("metadata",ae);function G(te,ie,ye,be){if(!s(ye))throw new TypeError;return r(be)||(be=p(be)),ce(te,ie,ye,be)}u("defineMetadata",G);function Y(te,ie,ye){if(!s(
ie))throw new TypeError;return r(ye)||(ye=p(ye)),re(te,ie,ye)}u("hasMetadata",Y);function U(te,ie,ye){if(!s(ie))throw new TypeError;return r(ye)||(ye=p(ye)),de(
te,ie,ye)}u("hasOwnMetadata",U);function H(te,ie,ye){if(!s(ie))throw new TypeError;return r(ye)||(ye=p(ye)),m(te,ie,ye)}u("getMetadata",H);function oe(te,ie,ye){
if(!s(ie))throw new TypeError;return r(ye)||(ye=p(ye)),he(te,ie,ye)}u("getOwnMetadata",oe);function K(te,ie){if(!s(te))throw new TypeError;return r(ie)||(ie=p(ie)),
ne(te,ie)}u("getMetadataKeys",K);function J(te,ie){if(!s(te))throw new TypeError;return r(ie)||(ie=p(ie)),ge(te,ie)}u("getOwnMetadataKeys",J);function Z(te,ie,ye){
if(!s(ie))throw new TypeError;if(r(ye)||(ye=p(ye)),!s(ie))throw new TypeError;r(ye)||(ye=p(ye));var be=pt(ie,ye,!1);return r(be)?!1:be.OrdinaryDeleteMetadata(te,
ie,ye)}u("deleteMetadata",Z);function Q(te,ie){for(var ye=te.length-1;ye>=0;--ye){var be=te[ye],Se=be(ie);if(!r(Se)&&!n(Se)){if(!Ae(Se))throw new TypeError;ie=Se}}
return ie}function se(te,ie,ye,be){for(var Se=te.length-1;Se>=0;--Se){var Ke=te[Se],He=Ke(ie,ye,be);if(!r(He)&&!n(He)){if(!s(He))throw new TypeError;be=He}}return be}
function re(te,ie,ye){var be=de(te,ie,ye);if(be)return!0;var Se=tt(ie);return n(Se)?!1:re(te,Se,ye)}function de(te,ie,ye){var be=pt(ie,ye,!1);return r(be)?!1:C(
be.OrdinaryHasOwnMetadata(te,ie,ye))}function m(te,ie,ye){var be=de(te,ie,ye);if(be)return he(te,ie,ye);var Se=tt(ie);if(!n(Se))return m(te,Se,ye)}function he(te,ie,ye){
var be=pt(ie,ye,!1);if(!r(be))return be.OrdinaryGetOwnMetadata(te,ie,ye)}function ce(te,ie,ye,be){var Se=pt(ye,be,!0);Se.OrdinaryDefineOwnMetadata(te,ie,ye,be)}
function ne(te,ie){var ye=ge(te,ie),be=tt(te);if(be===null)return ye;var Se=ne(be,ie);if(Se.length<=0)return ye;if(ye.length<=0)return Se;for(var Ke=new R,He=[],
Ie=0,we=ye;Ie<we.length;Ie++){var Pe=we[Ie],Ce=Ke.has(Pe);Ce||(Ke.add(Pe),He.push(Pe))}for(var je=0,ke=Se;je<ke.length;je++){var Pe=ke[je],Ce=Ke.has(Pe);Ce||(Ke.
add(Pe),He.push(Pe))}return He}function ge(te,ie){var ye=pt(te,ie,!1);return ye?ye.OrdinaryOwnMetadataKeys(te,ie):[]}function t(te){if(te===null)return 1;switch(typeof te){case"\
undefined":return 0;case"boolean":return 2;case"string":return 3;case"symbol":return 4;case"number":return 5;case"object":return te===null?1:6;default:return 6}}
function r(te){return te===void 0}function n(te){return te===null}function i(te){return typeof te=="symbol"}function s(te){return typeof te=="object"?te!==null:
typeof te=="function"}function a(te,ie){switch(t(te)){case 0:return te;case 1:return te;case 2:return te;case 3:return te;case 4:return te;case 5:return te}var ye=ie===
3?"string":ie===5?"number":"default",be=ee(te,f);if(be!==void 0){var Se=be.call(te,ye);if(s(Se))throw new TypeError;return Se}return _(te,ye==="default"?"number":
ye)}function _(te,ie){if(ie==="string"){var ye=te.toString;if(F(ye)){var be=ye.call(te);if(!s(be))return be}var Se=te.valueOf;if(F(Se)){var be=Se.call(te);if(!s(
be))return be}}else{var Se=te.valueOf;if(F(Se)){var be=Se.call(te);if(!s(be))return be}var Ke=te.toString;if(F(Ke)){var be=Ke.call(te);if(!s(be))return be}}throw new TypeError}
function C(te){return!!te}function W(te){return""+te}function p(te){var ie=a(te,3);return i(ie)?ie:W(ie)}function k(te){return Array.isArray?Array.isArray(te):te instanceof
Object?te instanceof Array:Object.prototype.toString.call(te)==="[object Array]"}function F(te){return typeof te=="function"}function Ae(te){return typeof te=="\
function"}function T(te){switch(t(te)){case 3:return!0;case 4:return!0;default:return!1}}function x(te,ie){return te===ie||te!==te&&ie!==ie}function ee(te,ie){var ye=te[ie];
if(ye!=null){if(!F(ye))throw new TypeError;return ye}}function fe(te){var ie=ee(te,l);if(!F(ie))throw new TypeError;var ye=ie.call(te);if(!s(ye))throw new TypeError;
return ye}function ve(te){return te.value}function De(te){var ie=te.next();return ie.done?!1:ie}function ar(te){var ie=te.return;ie&&ie.call(te)}function tt(te){
var ie=Object.getPrototypeOf(te);if(typeof te!="function"||te===N||ie!==N)return ie;var ye=te.prototype,be=ye&&Object.getPrototypeOf(ye);if(be==null||be===Object.
prototype)return ie;var Se=be.constructor;return typeof Se!="function"||Se===te?ie:Se}function Ze(){var te;!r(P)&&typeof c.Reflect<"u"&&!(P in c.Reflect)&&typeof c.
Reflect.defineMetadata=="function"&&(te=Ye(c.Reflect));var ie,ye,be,Se=new g,Ke={registerProvider:He,getProvider:we,setProvider:Ce};return Ke;function He(je){if(!Object.
isExtensible(Ke))throw new Error("Cannot add provider to a frozen registry.");switch(!0){case te===je:break;case r(ie):ie=je;break;case ie===je:break;case r(ye):
ye=je;break;case ye===je:break;default:be===void 0&&(be=new R),be.add(je);break}}function Ie(je,ke){if(!r(ie)){if(ie.isProviderFor(je,ke))return ie;if(!r(ye)){if(ye.
isProviderFor(je,ke))return ie;if(!r(be))for(var Le=fe(be);;){var Ue=De(Le);if(!Ue)return;var Ge=ve(Ue);if(Ge.isProviderFor(je,ke))return ar(Le),Ge}}}if(!r(te)&&
te.isProviderFor(je,ke))return te}function we(je,ke){var Le=Se.get(je),Ue;return r(Le)||(Ue=Le.get(ke)),r(Ue)&&(Ue=Ie(je,ke),r(Ue)||(r(Le)&&(Le=new L,Se.set(je,
Le)),Le.set(ke,Ue))),Ue}function Pe(je){if(r(je))throw new TypeError;return ie===je||ye===je||!r(be)&&be.has(je)}function Ce(je,ke,Le){if(!Pe(Le))throw new Error(
"Metadata provider not registered.");var Ue=we(je,ke);if(Ue!==Le){if(!r(Ue))return!1;var Ge=Se.get(je);r(Ge)&&(Ge=new L,Se.set(je,Ge)),Ge.set(ke,Le)}return!0}}function ht(){
var te;return!r(P)&&s(c.Reflect)&&Object.isExtensible(c.Reflect)&&(te=c.Reflect[P]),r(te)&&(te=Ze()),!r(P)&&s(c.Reflect)&&Object.isExtensible(c.Reflect)&&Object.
defineProperty(c.Reflect,P,{enumerable:!1,configurable:!1,writable:!1,value:te}),te}function rt(te){var ie=new g,ye={isProviderFor:function(Pe,Ce){var je=ie.get(
Pe);return r(je)?!1:je.has(Ce)},OrdinaryDefineOwnMetadata:He,OrdinaryHasOwnMetadata:Se,OrdinaryGetOwnMetadata:Ke,OrdinaryOwnMetadataKeys:Ie,OrdinaryDeleteMetadata:we};
return E.registerProvider(ye),ye;function be(Pe,Ce,je){var ke=ie.get(Pe),Le=!1;if(r(ke)){if(!je)return;ke=new L,ie.set(Pe,ke),Le=!0}var Ue=ke.get(Ce);if(r(Ue)){
if(!je)return;if(Ue=new L,ke.set(Ce,Ue),!te.setProvider(Pe,Ce,ye))throw ke.delete(Ce),Le&&ie.delete(Pe),new Error("Wrong provider for target.")}return Ue}function Se(Pe,Ce,je){
var ke=be(Ce,je,!1);return r(ke)?!1:C(ke.has(Pe))}function Ke(Pe,Ce,je){var ke=be(Ce,je,!1);if(!r(ke))return ke.get(Pe)}function He(Pe,Ce,je,ke){var Le=be(je,ke,
!0);Le.set(Pe,Ce)}function Ie(Pe,Ce){var je=[],ke=be(Pe,Ce,!1);if(r(ke))return je;for(var Le=ke.keys(),Ue=fe(Le),Ge=0;;){var vt=De(Ue);if(!vt)return je.length=Ge,
je;var Ut=ve(vt);try{je[Ge]=Ut}catch(St){try{ar(Ue)}finally{throw St}}Ge++}}function we(Pe,Ce,je){var ke=be(Ce,je,!1);if(r(ke)||!ke.delete(Pe))return!1;if(ke.size===
0){var Le=ie.get(Ce);r(Le)||(Le.delete(je),Le.size===0&&ie.delete(Le))}return!0}}function Ye(te){var ie=te.defineMetadata,ye=te.hasOwnMetadata,be=te.getOwnMetadata,
Se=te.getOwnMetadataKeys,Ke=te.deleteMetadata,He=new g,Ie={isProviderFor:function(we,Pe){var Ce=He.get(we);return!r(Ce)&&Ce.has(Pe)?!0:Se(we,Pe).length?(r(Ce)&&
(Ce=new R,He.set(we,Ce)),Ce.add(Pe),!0):!1},OrdinaryDefineOwnMetadata:ie,OrdinaryHasOwnMetadata:ye,OrdinaryGetOwnMetadata:be,OrdinaryOwnMetadataKeys:Se,OrdinaryDeleteMetadata:Ke};
return Ie}function pt(te,ie,ye){var be=E.getProvider(te,ie);if(!r(be))return be;if(ye){if(E.setProvider(te,ie,D))return D;throw new Error("Illegal state.")}}function at(){
var te={},ie=[],ye=(function(){function Ie(we,Pe,Ce){this._index=0,this._keys=we,this._values=Pe,this._selector=Ce}return Ie.prototype["@@iterator"]=function(){
return this},Ie.prototype[l]=function(){return this},Ie.prototype.next=function(){var we=this._index;if(we>=0&&we<this._keys.length){var Pe=this._selector(this.
_keys[we],this._values[we]);return we+1>=this._keys.length?(this._index=-1,this._keys=ie,this._values=ie):this._index++,{value:Pe,done:!1}}return{value:void 0,done:!0}},
Ie.prototype.throw=function(we){throw this._index>=0&&(this._index=-1,this._keys=ie,this._values=ie),we},Ie.prototype.return=function(we){return this._index>=0&&
(this._index=-1,this._keys=ie,this._values=ie),{value:we,done:!0}},Ie})(),be=(function(){function Ie(){this._keys=[],this._values=[],this._cacheKey=te,this._cacheIndex=
-2}return Object.defineProperty(Ie.prototype,"size",{get:function(){return this._keys.length},enumerable:!0,configurable:!0}),Ie.prototype.has=function(we){return this.
_find(we,!1)>=0},Ie.prototype.get=function(we){var Pe=this._find(we,!1);return Pe>=0?this._values[Pe]:void 0},Ie.prototype.set=function(we,Pe){var Ce=this._find(
we,!0);return this._values[Ce]=Pe,this},Ie.prototype.delete=function(we){var Pe=this._find(we,!1);if(Pe>=0){for(var Ce=this._keys.length,je=Pe+1;je<Ce;je++)this.
_keys[je-1]=this._keys[je],this._values[je-1]=this._values[je];return this._keys.length--,this._values.length--,x(we,this._cacheKey)&&(this._cacheKey=te,this._cacheIndex=
-2),!0}return!1},Ie.prototype.clear=function(){this._keys.length=0,this._values.length=0,this._cacheKey=te,this._cacheIndex=-2},Ie.prototype.keys=function(){return new ye(
this._keys,this._values,Se)},Ie.prototype.values=function(){return new ye(this._keys,this._values,Ke)},Ie.prototype.entries=function(){return new ye(this._keys,
this._values,He)},Ie.prototype["@@iterator"]=function(){return this.entries()},Ie.prototype[l]=function(){return this.entries()},Ie.prototype._find=function(we,Pe){
if(!x(this._cacheKey,we)){this._cacheIndex=-1;for(var Ce=0;Ce<this._keys.length;Ce++)if(x(this._keys[Ce],we)){this._cacheIndex=Ce;break}}return this._cacheIndex<
0&&Pe&&(this._cacheIndex=this._keys.length,this._keys.push(we),this._values.push(void 0)),this._cacheIndex},Ie})();return be;function Se(Ie,we){return Ie}function Ke(Ie,we){
return we}function He(Ie,we){return[Ie,we]}}function Ve(){var te=(function(){function ie(){this._map=new L}return Object.defineProperty(ie.prototype,"size",{get:function(){
return this._map.size},enumerable:!0,configurable:!0}),ie.prototype.has=function(ye){return this._map.has(ye)},ie.prototype.add=function(ye){return this._map.set(
ye,ye),this},ie.prototype.delete=function(ye){return this._map.delete(ye)},ie.prototype.clear=function(){this._map.clear()},ie.prototype.keys=function(){return this.
_map.keys()},ie.prototype.values=function(){return this._map.keys()},ie.prototype.entries=function(){return this._map.entries()},ie.prototype["@@iterator"]=function(){
return this.keys()},ie.prototype[l]=function(){return this.keys()},ie})();return te}function Or(){var te=16,ie=j.create(),ye=be();return(function(){function we(){
this._key=be()}return we.prototype.has=function(Pe){var Ce=Se(Pe,!1);return Ce!==void 0?j.has(Ce,this._key):!1},we.prototype.get=function(Pe){var Ce=Se(Pe,!1);return Ce!==
void 0?j.get(Ce,this._key):void 0},we.prototype.set=function(Pe,Ce){var je=Se(Pe,!0);return je[this._key]=Ce,this},we.prototype.delete=function(Pe){var Ce=Se(Pe,
!1);return Ce!==void 0?delete Ce[this._key]:!1},we.prototype.clear=function(){this._key=be()},we})();function be(){var we;do we="@@WeakMap@@"+Ie();while(j.has(ie,
we));return ie[we]=!0,we}function Se(we,Pe){if(!o.call(we,ye)){if(!Pe)return;Object.defineProperty(we,ye,{value:j.create()})}return we[ye]}function Ke(we,Pe){for(var Ce=0;Ce<
Pe;++Ce)we[Ce]=Math.random()*255|0;return we}function He(we){if(typeof Uint8Array=="function"){var Pe=new Uint8Array(we);return typeof crypto<"u"?crypto.getRandomValues(
Pe):typeof msCrypto<"u"?msCrypto.getRandomValues(Pe):Ke(Pe,we),Pe}return Ke(new Array(we),we)}function Ie(){var we=He(te);we[6]=we[6]&79|64,we[8]=we[8]&191|128;
for(var Pe="",Ce=0;Ce<te;++Ce){var je=we[Ce];(Ce===4||Ce===6||Ce===8)&&(Pe+="-"),je<16&&(Pe+="0"),Pe+=je.toString(16).toLowerCase()}return Pe}}function cr(te){return te.
__=void 0,delete te.__,te}})})($||($={}))}),98182:(function($,e,u){u.d(e,{T:()=>d});var c={ftp:21,gopher:70,http:80,https:443,ws:80,wss:443};function o(h){try{return new URL(
h)}catch{return null}}function d(h){var S=(typeof h=="string"?o(h):h)||{},w=S.protocol,j=S.host,N=S.port;if(typeof j!="string"||!j||typeof w!="string"||(w=w.split(
":",1)[0],j=j.replace(/:\d*$/,""),N=parseInt(N)||c[w]||0,!f(j,N)))return"";var L=l(w+"_proxy")||l("all_proxy");return L&&L.indexOf("://")===-1&&(L=w+"://"+L),L}
function f(h,S){var w=l("no_proxy").toLowerCase();return w?w==="*"?!1:w.split(/[,\s]/).every(function(j){if(!j)return!0;var N=j.match(/^(.+):(\d+)$/),L=N?N[1]:j,
R=N?parseInt(N[2]):0;return R&&R!==S?!0:/^[.*]/.test(L)?(L.charAt(0)==="*"&&(L=L.slice(1)),!h.endsWith(L)):h!==L}):!0}function l(h){return process.env[h.toLowerCase()]||
process.env[h.toUpperCase()]||""}})};
