export const id=6324,ids=[6324],modules={96631:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.Attribute=
void 0;const tslib_1=_wpr_(19859),asn1_schema_1=_wpr_(47261);class Attribute{attrType="";attrValues=[];constructor(params={}){Object.assign(this,params)}}exports.
Attribute=Attribute,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],Attribute.prototype,"attrType",void 0),tslib_1.
__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Any,repeated:"set"})],Attribute.prototype,"attrValues",void 0)}),54976:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.CounterSignature=exports.id_counterSignature=void 0;const tslib_1=_wpr_(19859),asn1_schema_1=_wpr_(
47261),signer_info_1=_wpr_(248);exports.id_counterSignature="1.2.840.113549.1.9.6";let CounterSignature=class extends signer_info_1.SignerInfo{};exports.CounterSignature=
CounterSignature,exports.CounterSignature=CounterSignature=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],CounterSignature)}),
38657:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.id_contentType=void 0;const tslib_1=_wpr_(
19859);tslib_1.__exportStar(_wpr_(54976),exports),tslib_1.__exportStar(_wpr_(87485),exports),tslib_1.__exportStar(_wpr_(78632),exports),exports.id_contentType="\
1.2.840.113549.1.9.3"}),87485:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.MessageDigest=exports.
id_messageDigest=void 0;const asn1_schema_1=_wpr_(47261);exports.id_messageDigest="1.2.840.113549.1.9.4";class MessageDigest extends asn1_schema_1.OctetString{}
exports.MessageDigest=MessageDigest}),78632:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.SigningTime=
exports.id_signingTime=void 0;const tslib_1=_wpr_(19859),asn1_x509_1=_wpr_(33594),asn1_schema_1=_wpr_(47261);exports.id_signingTime="1.2.840.113549.1.9.5";let SigningTime=class extends asn1_x509_1.
Time{};exports.SigningTime=SigningTime,exports.SigningTime=SigningTime=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],
SigningTime)}),30159:(function(__unused_webpack_module,exports,_wpr_){var CertificateSet_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.CertificateSet=
exports.CertificateChoices=exports.OtherCertificateFormat=void 0;const tslib_1=_wpr_(19859),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(33594),asn1_x509_attr_1=_wpr_(
4938);class OtherCertificateFormat{otherCertFormat="";otherCert=new ArrayBuffer(0);constructor(params={}){Object.assign(this,params)}}exports.OtherCertificateFormat=
OtherCertificateFormat,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],OtherCertificateFormat.prototype,"othe\
rCertFormat",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Any})],OtherCertificateFormat.prototype,"otherCert",void 0);
let CertificateChoices=class{certificate;v2AttrCert;other;constructor(params={}){Object.assign(this,params)}};exports.CertificateChoices=CertificateChoices,tslib_1.
__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.Certificate})],CertificateChoices.prototype,"certificate",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)(
{type:asn1_x509_attr_1.AttributeCertificate,context:2,implicit:!0})],CertificateChoices.prototype,"v2AttrCert",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)(
{type:OtherCertificateFormat,context:3,implicit:!0})],CertificateChoices.prototype,"other",void 0),exports.CertificateChoices=CertificateChoices=tslib_1.__decorate(
[(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],CertificateChoices);let CertificateSet=CertificateSet_1=class extends asn1_schema_1.AsnArray{constructor(items){
super(items),Object.setPrototypeOf(this,CertificateSet_1.prototype)}};exports.CertificateSet=CertificateSet,exports.CertificateSet=CertificateSet=CertificateSet_1=
tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Set,itemType:CertificateChoices})],CertificateSet)}),2657:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.ContentInfo=void 0;const tslib_1=_wpr_(19859),asn1_schema_1=_wpr_(47261);class ContentInfo{contentType="";content=new ArrayBuffer(
0);constructor(params={}){Object.assign(this,params)}}exports.ContentInfo=ContentInfo,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.
ObjectIdentifier})],ContentInfo.prototype,"contentType",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Any,context:0})],
ContentInfo.prototype,"content",void 0)}),83797:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.
EncapsulatedContentInfo=exports.EncapsulatedContent=void 0;const tslib_1=_wpr_(19859),asn1_schema_1=_wpr_(47261);let EncapsulatedContent=class{single;any;constructor(params={}){
Object.assign(this,params)}};exports.EncapsulatedContent=EncapsulatedContent,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.OctetString})],EncapsulatedContent.
prototype,"single",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Any})],EncapsulatedContent.prototype,"any",void 0),exports.
EncapsulatedContent=EncapsulatedContent=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],EncapsulatedContent);class EncapsulatedContentInfo{eContentType="";eContent;constructor(params={}){
Object.assign(this,params)}}exports.EncapsulatedContentInfo=EncapsulatedContentInfo,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.
ObjectIdentifier})],EncapsulatedContentInfo.prototype,"eContentType",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:EncapsulatedContent,context:0,optional:!0})],
EncapsulatedContentInfo.prototype,"eContent",void 0)}),54264:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),
exports.EncryptedContentInfo=exports.EncryptedContent=void 0;const tslib_1=_wpr_(19859),asn1_schema_1=_wpr_(47261),types_1=_wpr_(68442);let EncryptedContent=class{value;constructedValue;constructor(params={}){
Object.assign(this,params)}};exports.EncryptedContent=EncryptedContent,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.OctetString,context:0,implicit:!0,
optional:!0})],EncryptedContent.prototype,"value",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.OctetString,converter:asn1_schema_1.
AsnConstructedOctetStringConverter,context:0,implicit:!0,optional:!0,repeated:"sequence"})],EncryptedContent.prototype,"constructedValue",void 0),exports.EncryptedContent=
EncryptedContent=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],EncryptedContent);class EncryptedContentInfo{contentType="";contentEncryptionAlgorithm=new types_1.
ContentEncryptionAlgorithmIdentifier;encryptedContent;constructor(params={}){Object.assign(this,params)}}exports.EncryptedContentInfo=EncryptedContentInfo,tslib_1.
__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],EncryptedContentInfo.prototype,"contentType",void 0),tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:types_1.ContentEncryptionAlgorithmIdentifier})],EncryptedContentInfo.prototype,"contentEncryptionAlgorithm",void 0),tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:EncryptedContent,optional:!0})],EncryptedContentInfo.prototype,"encryptedContent",void 0)}),77318:(function(__unused_webpack_module,exports,_wpr_){
var UnprotectedAttributes_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.EnvelopedData=exports.UnprotectedAttributes=void 0;const tslib_1=_wpr_(
19859),asn1_schema_1=_wpr_(47261),types_1=_wpr_(68442),attribute_1=_wpr_(96631),recipient_infos_1=_wpr_(88014),originator_info_1=_wpr_(15692),encrypted_content_info_1=_wpr_(
54264);let UnprotectedAttributes=UnprotectedAttributes_1=class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(this,UnprotectedAttributes_1.
prototype)}};exports.UnprotectedAttributes=UnprotectedAttributes,exports.UnprotectedAttributes=UnprotectedAttributes=UnprotectedAttributes_1=tslib_1.__decorate(
[(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Set,itemType:attribute_1.Attribute})],UnprotectedAttributes);class EnvelopedData{version=types_1.CMSVersion.
v0;originatorInfo;recipientInfos=new recipient_infos_1.RecipientInfos;encryptedContentInfo=new encrypted_content_info_1.EncryptedContentInfo;unprotectedAttrs;constructor(params={}){
Object.assign(this,params)}}exports.EnvelopedData=EnvelopedData,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer})],EnvelopedData.
prototype,"version",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:originator_info_1.OriginatorInfo,context:0,implicit:!0,optional:!0})],EnvelopedData.
prototype,"originatorInfo",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:recipient_infos_1.RecipientInfos})],EnvelopedData.prototype,"recipientInf\
os",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:encrypted_content_info_1.EncryptedContentInfo})],EnvelopedData.prototype,"encryptedContentInfo",
void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:UnprotectedAttributes,context:1,implicit:!0,optional:!0})],EnvelopedData.prototype,"unprotectedAttrs",
void 0)}),21467:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0});const tslib_1=_wpr_(19859);tslib_1.__exportStar(
_wpr_(38657),exports),tslib_1.__exportStar(_wpr_(96631),exports),tslib_1.__exportStar(_wpr_(30159),exports),tslib_1.__exportStar(_wpr_(2657),exports),tslib_1.__exportStar(
_wpr_(83797),exports),tslib_1.__exportStar(_wpr_(54264),exports),tslib_1.__exportStar(_wpr_(77318),exports),tslib_1.__exportStar(_wpr_(62025),exports),tslib_1.__exportStar(
_wpr_(57497),exports),tslib_1.__exportStar(_wpr_(61390),exports),tslib_1.__exportStar(_wpr_(56216),exports),tslib_1.__exportStar(_wpr_(22527),exports),tslib_1.__exportStar(
_wpr_(15692),exports),tslib_1.__exportStar(_wpr_(33469),exports),tslib_1.__exportStar(_wpr_(86715),exports),tslib_1.__exportStar(_wpr_(88014),exports),tslib_1.__exportStar(
_wpr_(97114),exports),tslib_1.__exportStar(_wpr_(4094),exports),tslib_1.__exportStar(_wpr_(60891),exports),tslib_1.__exportStar(_wpr_(248),exports),tslib_1.__exportStar(
_wpr_(68442),exports)}),62025:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.IssuerAndSerialNumber=
void 0;const tslib_1=_wpr_(19859),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(33594);class IssuerAndSerialNumber{issuer=new asn1_x509_1.Name;serialNumber=new ArrayBuffer(
0);constructor(params={}){Object.assign(this,params)}}exports.IssuerAndSerialNumber=IssuerAndSerialNumber,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.
Name})],IssuerAndSerialNumber.prototype,"issuer",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,converter:asn1_schema_1.
AsnIntegerArrayBufferConverter})],IssuerAndSerialNumber.prototype,"serialNumber",void 0)}),57497:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(
exports,"__esModule",{value:!0}),exports.KEKRecipientInfo=exports.KEKIdentifier=void 0;const tslib_1=_wpr_(19859),asn1_schema_1=_wpr_(47261),other_key_attribute_1=_wpr_(
59274),types_1=_wpr_(68442);class KEKIdentifier{keyIdentifier=new asn1_schema_1.OctetString;date;other;constructor(params={}){Object.assign(this,params)}}exports.
KEKIdentifier=KEKIdentifier,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.OctetString})],KEKIdentifier.prototype,"keyIdentifier",void 0),tslib_1.
__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.GeneralizedTime,optional:!0})],KEKIdentifier.prototype,"date",void 0),tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:other_key_attribute_1.OtherKeyAttribute,optional:!0})],KEKIdentifier.prototype,"other",void 0);class KEKRecipientInfo{version=types_1.
CMSVersion.v4;kekid=new KEKIdentifier;keyEncryptionAlgorithm=new types_1.KeyEncryptionAlgorithmIdentifier;encryptedKey=new asn1_schema_1.OctetString;constructor(params={}){
Object.assign(this,params)}}exports.KEKRecipientInfo=KEKRecipientInfo,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer})],
KEKRecipientInfo.prototype,"version",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:KEKIdentifier})],KEKRecipientInfo.prototype,"kekid",void 0),tslib_1.
__decorate([(0,asn1_schema_1.AsnProp)({type:types_1.KeyEncryptionAlgorithmIdentifier})],KEKRecipientInfo.prototype,"keyEncryptionAlgorithm",void 0),tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.OctetString})],KEKRecipientInfo.prototype,"encryptedKey",void 0)}),61390:(function(__unused_webpack_module,exports,_wpr_){
var RecipientEncryptedKeys_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.KeyAgreeRecipientInfo=exports.OriginatorIdentifierOrKey=exports.OriginatorPublicKey=
exports.RecipientEncryptedKeys=exports.RecipientEncryptedKey=exports.KeyAgreeRecipientIdentifier=exports.RecipientKeyIdentifier=void 0;const tslib_1=_wpr_(19859),
asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(33594),types_1=_wpr_(68442),issuer_and_serial_number_1=_wpr_(62025),other_key_attribute_1=_wpr_(59274);class RecipientKeyIdentifier{subjectKeyIdentifier=new asn1_x509_1.
SubjectKeyIdentifier;date;other;constructor(params={}){Object.assign(this,params)}}exports.RecipientKeyIdentifier=RecipientKeyIdentifier,tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:asn1_x509_1.SubjectKeyIdentifier})],RecipientKeyIdentifier.prototype,"subjectKeyIdentifier",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)(
{type:asn1_schema_1.AsnPropTypes.GeneralizedTime,optional:!0})],RecipientKeyIdentifier.prototype,"date",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:other_key_attribute_1.
OtherKeyAttribute,optional:!0})],RecipientKeyIdentifier.prototype,"other",void 0);let KeyAgreeRecipientIdentifier=class{rKeyId;issuerAndSerialNumber;constructor(params={}){
Object.assign(this,params)}};exports.KeyAgreeRecipientIdentifier=KeyAgreeRecipientIdentifier,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:RecipientKeyIdentifier,
context:0,implicit:!0,optional:!0})],KeyAgreeRecipientIdentifier.prototype,"rKeyId",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:issuer_and_serial_number_1.
IssuerAndSerialNumber,optional:!0})],KeyAgreeRecipientIdentifier.prototype,"issuerAndSerialNumber",void 0),exports.KeyAgreeRecipientIdentifier=KeyAgreeRecipientIdentifier=
tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],KeyAgreeRecipientIdentifier);class RecipientEncryptedKey{rid=new KeyAgreeRecipientIdentifier;encryptedKey=new asn1_schema_1.
OctetString;constructor(params={}){Object.assign(this,params)}}exports.RecipientEncryptedKey=RecipientEncryptedKey,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)(
{type:KeyAgreeRecipientIdentifier})],RecipientEncryptedKey.prototype,"rid",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.OctetString})],
RecipientEncryptedKey.prototype,"encryptedKey",void 0);let RecipientEncryptedKeys=RecipientEncryptedKeys_1=class extends asn1_schema_1.AsnArray{constructor(items){
super(items),Object.setPrototypeOf(this,RecipientEncryptedKeys_1.prototype)}};exports.RecipientEncryptedKeys=RecipientEncryptedKeys,exports.RecipientEncryptedKeys=
RecipientEncryptedKeys=RecipientEncryptedKeys_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:RecipientEncryptedKey})],
RecipientEncryptedKeys);class OriginatorPublicKey{algorithm=new asn1_x509_1.AlgorithmIdentifier;publicKey=new ArrayBuffer(0);constructor(params={}){Object.assign(
this,params)}}exports.OriginatorPublicKey=OriginatorPublicKey,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.AlgorithmIdentifier})],OriginatorPublicKey.
prototype,"algorithm",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.BitString})],OriginatorPublicKey.prototype,"publicK\
ey",void 0);let OriginatorIdentifierOrKey=class{subjectKeyIdentifier;originatorKey;issuerAndSerialNumber;constructor(params={}){Object.assign(this,params)}};exports.
OriginatorIdentifierOrKey=OriginatorIdentifierOrKey,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.SubjectKeyIdentifier,context:0,implicit:!0,optional:!0})],
OriginatorIdentifierOrKey.prototype,"subjectKeyIdentifier",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:OriginatorPublicKey,context:1,implicit:!0,
optional:!0})],OriginatorIdentifierOrKey.prototype,"originatorKey",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:issuer_and_serial_number_1.IssuerAndSerialNumber,
optional:!0})],OriginatorIdentifierOrKey.prototype,"issuerAndSerialNumber",void 0),exports.OriginatorIdentifierOrKey=OriginatorIdentifierOrKey=tslib_1.__decorate(
[(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],OriginatorIdentifierOrKey);class KeyAgreeRecipientInfo{version=types_1.CMSVersion.v3;originator=new OriginatorIdentifierOrKey;ukm;keyEncryptionAlgorithm=new types_1.
KeyEncryptionAlgorithmIdentifier;recipientEncryptedKeys=new RecipientEncryptedKeys;constructor(params={}){Object.assign(this,params)}}exports.KeyAgreeRecipientInfo=
KeyAgreeRecipientInfo,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer})],KeyAgreeRecipientInfo.prototype,"version",void 0),
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:OriginatorIdentifierOrKey,context:0})],KeyAgreeRecipientInfo.prototype,"originator",void 0),tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.OctetString,context:1,optional:!0})],KeyAgreeRecipientInfo.prototype,"ukm",void 0),tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:types_1.KeyEncryptionAlgorithmIdentifier})],KeyAgreeRecipientInfo.prototype,"keyEncryptionAlgorithm",void 0),tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:RecipientEncryptedKeys})],KeyAgreeRecipientInfo.prototype,"recipientEncryptedKeys",void 0)}),56216:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.KeyTransRecipientInfo=exports.RecipientIdentifier=void 0;const tslib_1=_wpr_(19859),asn1_schema_1=_wpr_(
47261),asn1_x509_1=_wpr_(33594),types_1=_wpr_(68442),issuer_and_serial_number_1=_wpr_(62025);let RecipientIdentifier=class{subjectKeyIdentifier;issuerAndSerialNumber;constructor(params={}){
Object.assign(this,params)}};exports.RecipientIdentifier=RecipientIdentifier,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.SubjectKeyIdentifier,
context:0,implicit:!0})],RecipientIdentifier.prototype,"subjectKeyIdentifier",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:issuer_and_serial_number_1.
IssuerAndSerialNumber})],RecipientIdentifier.prototype,"issuerAndSerialNumber",void 0),exports.RecipientIdentifier=RecipientIdentifier=tslib_1.__decorate([(0,asn1_schema_1.
AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],RecipientIdentifier);class KeyTransRecipientInfo{version=types_1.CMSVersion.v0;rid=new RecipientIdentifier;keyEncryptionAlgorithm=new types_1.
KeyEncryptionAlgorithmIdentifier;encryptedKey=new asn1_schema_1.OctetString;constructor(params={}){Object.assign(this,params)}}exports.KeyTransRecipientInfo=KeyTransRecipientInfo,
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer})],KeyTransRecipientInfo.prototype,"version",void 0),tslib_1.__decorate([
(0,asn1_schema_1.AsnProp)({type:RecipientIdentifier})],KeyTransRecipientInfo.prototype,"rid",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:types_1.
KeyEncryptionAlgorithmIdentifier})],KeyTransRecipientInfo.prototype,"keyEncryptionAlgorithm",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.
OctetString})],KeyTransRecipientInfo.prototype,"encryptedKey",void 0)}),22527:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModu\
le",{value:!0}),exports.id_authData=exports.id_encryptedData=exports.id_digestedData=exports.id_envelopedData=exports.id_signedData=exports.id_data=exports.id_ct_contentInfo=
void 0,exports.id_ct_contentInfo="1.2.840.113549.1.9.16.1.6",exports.id_data="1.2.840.113549.1.7.1",exports.id_signedData="1.2.840.113549.1.7.2",exports.id_envelopedData=
"1.2.840.113549.1.7.3",exports.id_digestedData="1.2.840.113549.1.7.5",exports.id_encryptedData="1.2.840.113549.1.7.6",exports.id_authData="1.2.840.113549.1.9.16\
.1.2"}),15692:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.OriginatorInfo=void 0;const tslib_1=_wpr_(
19859),asn1_schema_1=_wpr_(47261),certificate_choices_1=_wpr_(30159),revocation_info_choice_1=_wpr_(97114);class OriginatorInfo{certs;crls;constructor(params={}){
Object.assign(this,params)}}exports.OriginatorInfo=OriginatorInfo,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:certificate_choices_1.CertificateSet,context:0,
implicit:!0,optional:!0})],OriginatorInfo.prototype,"certs",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:revocation_info_choice_1.RevocationInfoChoices,
context:1,implicit:!0,optional:!0})],OriginatorInfo.prototype,"crls",void 0)}),59274:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,
"__esModule",{value:!0}),exports.OtherKeyAttribute=void 0;const tslib_1=_wpr_(19859),asn1_schema_1=_wpr_(47261);class OtherKeyAttribute{keyAttrId="";keyAttr;constructor(params={}){
Object.assign(this,params)}}exports.OtherKeyAttribute=OtherKeyAttribute,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],
OtherKeyAttribute.prototype,"keyAttrId",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Any,optional:!0})],OtherKeyAttribute.
prototype,"keyAttr",void 0)}),33469:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.PasswordRecipientInfo=
void 0;const tslib_1=_wpr_(19859),asn1_schema_1=_wpr_(47261),types_1=_wpr_(68442);class PasswordRecipientInfo{version=types_1.CMSVersion.v0;keyDerivationAlgorithm;keyEncryptionAlgorithm=new types_1.
KeyEncryptionAlgorithmIdentifier;encryptedKey=new asn1_schema_1.OctetString;constructor(params={}){Object.assign(this,params)}}exports.PasswordRecipientInfo=PasswordRecipientInfo,
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer})],PasswordRecipientInfo.prototype,"version",void 0),tslib_1.__decorate([
(0,asn1_schema_1.AsnProp)({type:types_1.KeyDerivationAlgorithmIdentifier,context:0,optional:!0})],PasswordRecipientInfo.prototype,"keyDerivationAlgorithm",void 0),
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:types_1.KeyEncryptionAlgorithmIdentifier})],PasswordRecipientInfo.prototype,"keyEncryptionAlgorithm",void 0),
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.OctetString})],PasswordRecipientInfo.prototype,"encryptedKey",void 0)}),86715:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.RecipientInfo=exports.OtherRecipientInfo=void 0;const tslib_1=_wpr_(19859),asn1_schema_1=_wpr_(47261),
key_agree_recipient_info_1=_wpr_(61390),key_trans_recipient_info_1=_wpr_(56216),kek_recipient_info_1=_wpr_(57497),password_recipient_info_1=_wpr_(33469);class OtherRecipientInfo{oriType="";oriValue=new ArrayBuffer(
0);constructor(params={}){Object.assign(this,params)}}exports.OtherRecipientInfo=OtherRecipientInfo,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.
AsnPropTypes.ObjectIdentifier})],OtherRecipientInfo.prototype,"oriType",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Any})],
OtherRecipientInfo.prototype,"oriValue",void 0);let RecipientInfo=class{ktri;kari;kekri;pwri;ori;constructor(params={}){Object.assign(this,params)}};exports.RecipientInfo=
RecipientInfo,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:key_trans_recipient_info_1.KeyTransRecipientInfo,optional:!0})],RecipientInfo.prototype,"ktri",
void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:key_agree_recipient_info_1.KeyAgreeRecipientInfo,context:1,implicit:!0,optional:!0})],RecipientInfo.
prototype,"kari",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:kek_recipient_info_1.KEKRecipientInfo,context:2,implicit:!0,optional:!0})],RecipientInfo.
prototype,"kekri",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:password_recipient_info_1.PasswordRecipientInfo,context:3,implicit:!0,optional:!0})],
RecipientInfo.prototype,"pwri",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:OtherRecipientInfo,context:4,implicit:!0,optional:!0})],RecipientInfo.
prototype,"ori",void 0),exports.RecipientInfo=RecipientInfo=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],RecipientInfo)}),
88014:(function(__unused_webpack_module,exports,_wpr_){var RecipientInfos_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.RecipientInfos=void 0;
const tslib_1=_wpr_(19859),asn1_schema_1=_wpr_(47261),recipient_info_1=_wpr_(86715);let RecipientInfos=RecipientInfos_1=class extends asn1_schema_1.AsnArray{constructor(items){
super(items),Object.setPrototypeOf(this,RecipientInfos_1.prototype)}};exports.RecipientInfos=RecipientInfos,exports.RecipientInfos=RecipientInfos=RecipientInfos_1=
tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Set,itemType:recipient_info_1.RecipientInfo})],RecipientInfos)}),97114:(function(__unused_webpack_module,exports,_wpr_){
var RevocationInfoChoices_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.RevocationInfoChoices=exports.RevocationInfoChoice=exports.OtherRevocationInfoFormat=
exports.id_ri_scvp=exports.id_ri_ocsp_response=exports.id_ri=void 0;const tslib_1=_wpr_(19859),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(33594);exports.id_ri=
"".concat(asn1_x509_1.id_pkix,".16"),exports.id_ri_ocsp_response="".concat(exports.id_ri,".2"),exports.id_ri_scvp="".concat(exports.id_ri,".4");class OtherRevocationInfoFormat{otherRevInfoFormat="";otherRevInfo=new ArrayBuffer(
0);constructor(params={}){Object.assign(this,params)}}exports.OtherRevocationInfoFormat=OtherRevocationInfoFormat,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)(
{type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],OtherRevocationInfoFormat.prototype,"otherRevInfoFormat",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)(
{type:asn1_schema_1.AsnPropTypes.Any})],OtherRevocationInfoFormat.prototype,"otherRevInfo",void 0);let RevocationInfoChoice=class{other=new OtherRevocationInfoFormat;constructor(params={}){
Object.assign(this,params)}};exports.RevocationInfoChoice=RevocationInfoChoice,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:OtherRevocationInfoFormat,context:1,
implicit:!0})],RevocationInfoChoice.prototype,"other",void 0),exports.RevocationInfoChoice=RevocationInfoChoice=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.
AsnTypeTypes.Choice})],RevocationInfoChoice);let RevocationInfoChoices=RevocationInfoChoices_1=class extends asn1_schema_1.AsnArray{constructor(items){super(items),
Object.setPrototypeOf(this,RevocationInfoChoices_1.prototype)}};exports.RevocationInfoChoices=RevocationInfoChoices,exports.RevocationInfoChoices=RevocationInfoChoices=
RevocationInfoChoices_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Set,itemType:RevocationInfoChoice})],RevocationInfoChoices)}),
4094:(function(__unused_webpack_module,exports,_wpr_){var DigestAlgorithmIdentifiers_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.SignedData=
exports.DigestAlgorithmIdentifiers=void 0;const tslib_1=_wpr_(19859),asn1_schema_1=_wpr_(47261),certificate_choices_1=_wpr_(30159),types_1=_wpr_(68442),encapsulated_content_info_1=_wpr_(
83797),revocation_info_choice_1=_wpr_(97114),signer_info_1=_wpr_(248);let DigestAlgorithmIdentifiers=DigestAlgorithmIdentifiers_1=class extends asn1_schema_1.AsnArray{constructor(items){
super(items),Object.setPrototypeOf(this,DigestAlgorithmIdentifiers_1.prototype)}};exports.DigestAlgorithmIdentifiers=DigestAlgorithmIdentifiers,exports.DigestAlgorithmIdentifiers=
DigestAlgorithmIdentifiers=DigestAlgorithmIdentifiers_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Set,itemType:types_1.DigestAlgorithmIdentifier})],
DigestAlgorithmIdentifiers);class SignedData{version=types_1.CMSVersion.v0;digestAlgorithms=new DigestAlgorithmIdentifiers;encapContentInfo=new encapsulated_content_info_1.
EncapsulatedContentInfo;certificates;crls;signerInfos=new signer_info_1.SignerInfos;constructor(params={}){Object.assign(this,params)}}exports.SignedData=SignedData,
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer})],SignedData.prototype,"version",void 0),tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:DigestAlgorithmIdentifiers})],SignedData.prototype,"digestAlgorithms",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:encapsulated_content_info_1.
EncapsulatedContentInfo})],SignedData.prototype,"encapContentInfo",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:certificate_choices_1.CertificateSet,
context:0,implicit:!0,optional:!0})],SignedData.prototype,"certificates",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:revocation_info_choice_1.RevocationInfoChoices,
context:1,implicit:!0,optional:!0})],SignedData.prototype,"crls",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:signer_info_1.SignerInfos})],SignedData.
prototype,"signerInfos",void 0)}),60891:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.SignerIdentifier=
void 0;const tslib_1=_wpr_(19859),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(33594),issuer_and_serial_number_1=_wpr_(62025);let SignerIdentifier=class{subjectKeyIdentifier;issuerAndSerialNumber;constructor(params={}){
Object.assign(this,params)}};exports.SignerIdentifier=SignerIdentifier,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.SubjectKeyIdentifier,context:0,
implicit:!0})],SignerIdentifier.prototype,"subjectKeyIdentifier",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:issuer_and_serial_number_1.IssuerAndSerialNumber})],
SignerIdentifier.prototype,"issuerAndSerialNumber",void 0),exports.SignerIdentifier=SignerIdentifier=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.
AsnTypeTypes.Choice})],SignerIdentifier)}),248:(function(__unused_webpack_module,exports,_wpr_){var SignerInfos_1;Object.defineProperty(exports,"__esModule",{value:!0}),
exports.SignerInfos=exports.SignerInfo=void 0;const tslib_1=_wpr_(19859),asn1_schema_1=_wpr_(47261),signer_identifier_1=_wpr_(60891),types_1=_wpr_(68442),attribute_1=_wpr_(
96631);class SignerInfo{version=types_1.CMSVersion.v0;sid=new signer_identifier_1.SignerIdentifier;digestAlgorithm=new types_1.DigestAlgorithmIdentifier;signedAttrs;signedAttrsRaw;signatureAlgorithm=new types_1.
SignatureAlgorithmIdentifier;signature=new asn1_schema_1.OctetString;unsignedAttrs;constructor(params={}){Object.assign(this,params)}}exports.SignerInfo=SignerInfo,
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer})],SignerInfo.prototype,"version",void 0),tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:signer_identifier_1.SignerIdentifier})],SignerInfo.prototype,"sid",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:types_1.DigestAlgorithmIdentifier})],
SignerInfo.prototype,"digestAlgorithm",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:attribute_1.Attribute,repeated:"set",context:0,implicit:!0,optional:!0,
raw:!0})],SignerInfo.prototype,"signedAttrs",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:types_1.SignatureAlgorithmIdentifier})],SignerInfo.prototype,
"signatureAlgorithm",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.OctetString})],SignerInfo.prototype,"signature",void 0),tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:attribute_1.Attribute,repeated:"set",context:1,implicit:!0,optional:!0})],SignerInfo.prototype,"unsignedAttrs",void 0);let SignerInfos=SignerInfos_1=
class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(this,SignerInfos_1.prototype)}};exports.SignerInfos=SignerInfos,exports.
SignerInfos=SignerInfos=SignerInfos_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Set,itemType:SignerInfo})],SignerInfos)}),68442:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.KeyDerivationAlgorithmIdentifier=exports.MessageAuthenticationCodeAlgorithm=exports.ContentEncryptionAlgorithmIdentifier=
exports.KeyEncryptionAlgorithmIdentifier=exports.SignatureAlgorithmIdentifier=exports.DigestAlgorithmIdentifier=exports.CMSVersion=void 0;const tslib_1=_wpr_(19859),
asn1_x509_1=_wpr_(33594),asn1_schema_1=_wpr_(47261);var CMSVersion;(function(CMSVersion2){CMSVersion2[CMSVersion2.v0=0]="v0",CMSVersion2[CMSVersion2.v1=1]="v1",
CMSVersion2[CMSVersion2.v2=2]="v2",CMSVersion2[CMSVersion2.v3=3]="v3",CMSVersion2[CMSVersion2.v4=4]="v4",CMSVersion2[CMSVersion2.v5=5]="v5"})(CMSVersion||(exports.
CMSVersion=CMSVersion={}));let DigestAlgorithmIdentifier=class extends asn1_x509_1.AlgorithmIdentifier{};exports.DigestAlgorithmIdentifier=DigestAlgorithmIdentifier,
exports.DigestAlgorithmIdentifier=DigestAlgorithmIdentifier=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],DigestAlgorithmIdentifier);
let SignatureAlgorithmIdentifier=class extends asn1_x509_1.AlgorithmIdentifier{};exports.SignatureAlgorithmIdentifier=SignatureAlgorithmIdentifier,exports.SignatureAlgorithmIdentifier=
SignatureAlgorithmIdentifier=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],SignatureAlgorithmIdentifier);let KeyEncryptionAlgorithmIdentifier=class extends asn1_x509_1.
AlgorithmIdentifier{};exports.KeyEncryptionAlgorithmIdentifier=KeyEncryptionAlgorithmIdentifier,exports.KeyEncryptionAlgorithmIdentifier=KeyEncryptionAlgorithmIdentifier=
tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],KeyEncryptionAlgorithmIdentifier);let ContentEncryptionAlgorithmIdentifier=class extends asn1_x509_1.
AlgorithmIdentifier{};exports.ContentEncryptionAlgorithmIdentifier=ContentEncryptionAlgorithmIdentifier,exports.ContentEncryptionAlgorithmIdentifier=ContentEncryptionAlgorithmIdentifier=
tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],ContentEncryptionAlgorithmIdentifier);let MessageAuthenticationCodeAlgorithm=class extends asn1_x509_1.
AlgorithmIdentifier{};exports.MessageAuthenticationCodeAlgorithm=MessageAuthenticationCodeAlgorithm,exports.MessageAuthenticationCodeAlgorithm=MessageAuthenticationCodeAlgorithm=
tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],MessageAuthenticationCodeAlgorithm);let KeyDerivationAlgorithmIdentifier=class extends asn1_x509_1.
AlgorithmIdentifier{};exports.KeyDerivationAlgorithmIdentifier=KeyDerivationAlgorithmIdentifier,exports.KeyDerivationAlgorithmIdentifier=KeyDerivationAlgorithmIdentifier=
tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],KeyDerivationAlgorithmIdentifier)}),19859:(function(module){var __extends,
__assign,__rest,__decorate,__param,__esDecorate,__runInitializers,__propKey,__setFunctionName,__metadata,__awaiter,__generator,__exportStar,__values,__read,__spread,
__spreadArrays,__spreadArray,__await,__asyncGenerator,__asyncDelegator,__asyncValues,__makeTemplateObject,__importStar,__importDefault,__classPrivateFieldGet,__classPrivateFieldSet,
__classPrivateFieldIn,__createBinding,__addDisposableResource,__disposeResources,__rewriteRelativeImportExtension;(function(factory){var root=typeof global=="ob\
ject"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define("tslib",["exports"],function(exports){factory(
createExporter(root,createExporter(exports)))}):typeof module.exports=="object"?factory(createExporter(root,createExporter(module.exports))):factory(createExporter(
root));function createExporter(exports,previous){return exports!==root&&(typeof Object.create=="function"?Object.defineProperty(exports,"__esModule",{value:!0}):
exports.__esModule=!0),function(id2,v){return exports[id2]=previous?previous(id2,v):v}}})(function(exporter){var extendStatics=Object.setPrototypeOf||{__proto__:[]}instanceof
Array&&function(d,b){d.__proto__=b}||function(d,b){for(var p in b)Object.prototype.hasOwnProperty.call(b,p)&&(d[p]=b[p])};__extends=function(d,b){if(typeof b!="\
function"&&b!==null)throw new TypeError("Class extends value "+String(b)+" is not a constructor or null");extendStatics(d,b);function __(){this.constructor=d}d.
prototype=b===null?Object.create(b):(__.prototype=b.prototype,new __)},__assign=Object.assign||function(t){for(var s,i=1,n=arguments.length;i<n;i++){s=arguments[i];
for(var p in s)Object.prototype.hasOwnProperty.call(s,p)&&(t[p]=s[p])}return t},__rest=function(s,e){var t={};for(var p in s)Object.prototype.hasOwnProperty.call(
s,p)&&e.indexOf(p)<0&&(t[p]=s[p]);if(s!=null&&typeof Object.getOwnPropertySymbols=="function")for(var i=0,p=Object.getOwnPropertySymbols(s);i<p.length;i++)e.indexOf(
p[i])<0&&Object.prototype.propertyIsEnumerable.call(s,p[i])&&(t[p[i]]=s[p[i]]);return t},__decorate=function(decorators,target,key,desc){var c=arguments.length,
r=c<3?target:desc===null?desc=Object.getOwnPropertyDescriptor(target,key):desc,d;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")r=Reflect.decorate(
decorators,target,key,desc);else for(var i=decorators.length-1;i>=0;i--)(d=decorators[i])&&(r=(c<3?d(r):c>3?d(target,key,r):d(target,key))||r);return c>3&&r&&Object.
defineProperty(target,key,r),r},__param=function(paramIndex,decorator){return function(target,key){decorator(target,key,paramIndex)}},__esDecorate=function(ctor,descriptorIn,decorators,contextIn,initializers,extraInitializers){
function accept(f){if(f!==void 0&&typeof f!="function")throw new TypeError("Function expected");return f}for(var kind=contextIn.kind,key=kind==="getter"?"get":kind===
"setter"?"set":"value",target=!descriptorIn&&ctor?contextIn.static?ctor:ctor.prototype:null,descriptor=descriptorIn||(target?Object.getOwnPropertyDescriptor(target,
contextIn.name):{}),_,done=!1,i=decorators.length-1;i>=0;i--){var context={};for(var p in contextIn)context[p]=p==="access"?{}:contextIn[p];for(var p in contextIn.
access)context.access[p]=contextIn.access[p];context.addInitializer=function(f){if(done)throw new TypeError("Cannot add initializers after decoration has comple\
ted");extraInitializers.push(accept(f||null))};var result=(0,decorators[i])(kind==="accessor"?{get:descriptor.get,set:descriptor.set}:descriptor[key],context);if(kind===
"accessor"){if(result===void 0)continue;if(result===null||typeof result!="object")throw new TypeError("Object expected");(_=accept(result.get))&&(descriptor.get=
_),(_=accept(result.set))&&(descriptor.set=_),(_=accept(result.init))&&initializers.unshift(_)}else(_=accept(result))&&(kind==="field"?initializers.unshift(_):descriptor[key]=
_)}target&&Object.defineProperty(target,contextIn.name,descriptor),done=!0},__runInitializers=function(thisArg,initializers,value){for(var useValue=arguments.length>
2,i=0;i<initializers.length;i++)value=useValue?initializers[i].call(thisArg,value):initializers[i].call(thisArg);return useValue?value:void 0},__propKey=function(x){
return typeof x=="symbol"?x:"".concat(x)},__setFunctionName=function(f,name,prefix){return typeof name=="symbol"&&(name=name.description?"[".concat(name.description,
"]"):""),Object.defineProperty(f,"name",{configurable:!0,value:prefix?"".concat(prefix," ",name):name})},__metadata=function(metadataKey,metadataValue){if(typeof Reflect==
"object"&&typeof Reflect.metadata=="function")return Reflect.metadata(metadataKey,metadataValue)},__awaiter=function(thisArg,_arguments,P,generator){function adopt(value){
return value instanceof P?value:new P(function(resolve){resolve(value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(
generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve(
result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})},__generator=function(thisArg,body){
var _={label:0,sent:function(){if(t[0]&1)throw t[1];return t[1]},trys:[],ops:[]},f,y,t,g=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);
return g.next=verb(0),g.throw=verb(1),g.return=verb(2),typeof Symbol=="function"&&(g[Symbol.iterator]=function(){return this}),g;function verb(n){return function(v){
return step([n,v])}}function step(op){if(f)throw new TypeError("Generator is already executing.");for(;g&&(g=0,op[0]&&(_=0)),_;)try{if(f=1,y&&(t=op[0]&2?y.return:
op[0]?y.throw||((t=y.return)&&t.call(y),0):y.next)&&!(t=t.call(y,op[1])).done)return t;switch(y=0,t&&(op=[op[0]&2,t.value]),op[0]){case 0:case 1:t=op;break;case 4:
return _.label++,{value:op[1],done:!1};case 5:_.label++,y=op[1],op=[0];continue;case 7:op=_.ops.pop(),_.trys.pop();continue;default:if(t=_.trys,!(t=t.length>0&&
t[t.length-1])&&(op[0]===6||op[0]===2)){_=0;continue}if(op[0]===3&&(!t||op[1]>t[0]&&op[1]<t[3])){_.label=op[1];break}if(op[0]===6&&_.label<t[1]){_.label=t[1],t=
op;break}if(t&&_.label<t[2]){_.label=t[2],_.ops.push(op);break}t[2]&&_.ops.pop(),_.trys.pop();continue}op=body.call(thisArg,_)}catch(e){op=[6,e],y=0}finally{f=t=
0}if(op[0]&5)throw op[1];return{value:op[0]?op[1]:void 0,done:!0}}},__exportStar=function(m,o){for(var p in m)p!=="default"&&!Object.prototype.hasOwnProperty.call(
o,p)&&__createBinding(o,m,p)},__createBinding=Object.create?(function(o,m,k,k2){k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in
desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:!0,get:function(){return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){
k2===void 0&&(k2=k),o[k2]=m[k]}),__values=function(o){var s=typeof Symbol=="function"&&Symbol.iterator,m=s&&o[s],i=0;if(m)return m.call(o);if(o&&typeof o.length==
"number")return{next:function(){return o&&i>=o.length&&(o=void 0),{value:o&&o[i++],done:!o}}};throw new TypeError(s?"Object is not iterable.":"Symbol.iterator i\
s not defined.")},__read=function(o,n){var m=typeof Symbol=="function"&&o[Symbol.iterator];if(!m)return o;var i=m.call(o),r,ar=[],e;try{for(;(n===void 0||n-- >0)&&
!(r=i.next()).done;)ar.push(r.value)}catch(error){e={error}}finally{try{r&&!r.done&&(m=i.return)&&m.call(i)}finally{if(e)throw e.error}}return ar},__spread=function(){
for(var ar=[],i=0;i<arguments.length;i++)ar=ar.concat(__read(arguments[i]));return ar},__spreadArrays=function(){for(var s=0,i=0,il=arguments.length;i<il;i++)s+=
arguments[i].length;for(var r=Array(s),k=0,i=0;i<il;i++)for(var a=arguments[i],j=0,jl=a.length;j<jl;j++,k++)r[k]=a[j];return r},__spreadArray=function(to,from,pack){
if(pack||arguments.length===2)for(var i=0,l=from.length,ar;i<l;i++)(ar||!(i in from))&&(ar||(ar=Array.prototype.slice.call(from,0,i)),ar[i]=from[i]);return to.concat(
ar||Array.prototype.slice.call(from))},__await=function(v){return this instanceof __await?(this.v=v,this):new __await(v)},__asyncGenerator=function(thisArg,_arguments,generator){
if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var g=generator.apply(thisArg,_arguments||[]),i,q=[];return i=Object.create(
(typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),verb("next"),verb("throw"),verb("return",awaitReturn),i[Symbol.asyncIterator]=function(){return this},
i;function awaitReturn(f){return function(v){return Promise.resolve(v).then(f,reject)}}function verb(n,f){g[n]&&(i[n]=function(v){return new Promise(function(a,b){
q.push([n,v,a,b])>1||resume(n,v)})},f&&(i[n]=f(i[n])))}function resume(n,v){try{step(g[n](v))}catch(e){settle(q[0][3],e)}}function step(r){r.value instanceof __await?
Promise.resolve(r.value.v).then(fulfill,reject):settle(q[0][2],r)}function fulfill(value){resume("next",value)}function reject(value){resume("throw",value)}function settle(f,v){
f(v),q.shift(),q.length&&resume(q[0][0],q[0][1])}},__asyncDelegator=function(o){var i,p;return i={},verb("next"),verb("throw",function(e){throw e}),verb("return"),
i[Symbol.iterator]=function(){return this},i;function verb(n,f){i[n]=o[n]?function(v){return(p=!p)?{value:__await(o[n](v)),done:!1}:f?f(v):v}:f}},__asyncValues=
function(o){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var m=o[Symbol.asyncIterator],i;return m?m.call(o):(o=typeof __values==
"function"?__values(o):o[Symbol.iterator](),i={},verb("next"),verb("throw"),verb("return"),i[Symbol.asyncIterator]=function(){return this},i);function verb(n){i[n]=
o[n]&&function(v){return new Promise(function(resolve,reject){v=o[n](v),settle(resolve,reject,v.done,v.value)})}}function settle(resolve,reject,d,v){Promise.resolve(
v).then(function(v2){resolve({value:v2,done:d})},reject)}},__makeTemplateObject=function(cooked,raw){return Object.defineProperty?Object.defineProperty(cooked,"\
raw",{value:raw}):cooked.raw=raw,cooked};var __setModuleDefault=Object.create?(function(o,v){Object.defineProperty(o,"default",{enumerable:!0,value:v})}):function(o,v){
o.default=v},ownKeys=function(o){return ownKeys=Object.getOwnPropertyNames||function(o2){var ar=[];for(var k in o2)Object.prototype.hasOwnProperty.call(o2,k)&&(ar[ar.
length]=k);return ar},ownKeys(o)};__importStar=function(mod){if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k=ownKeys(mod),i=0;i<k.length;i++)
k[i]!=="default"&&__createBinding(result,mod,k[i]);return __setModuleDefault(result,mod),result},__importDefault=function(mod){return mod&&mod.__esModule?mod:{default:mod}},
__classPrivateFieldGet=function(receiver,state,kind,f){if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a getter");if(typeof state=="\
function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot read private member from an object whose class did not declare it");return kind===
"m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)},__classPrivateFieldSet=function(receiver,state,value,kind,f){if(kind==="m")throw new TypeError(
"Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a setter");if(typeof state=="function"?receiver!==
state||!f:!state.has(receiver))throw new TypeError("Cannot write private member to an object whose class did not declare it");return kind==="a"?f.call(receiver,
value):f?f.value=value:state.set(receiver,value),value},__classPrivateFieldIn=function(state,receiver){if(receiver===null||typeof receiver!="object"&&typeof receiver!=
"function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof state=="function"?receiver===state:state.has(receiver)},__addDisposableResource=
function(env,value,async){if(value!=null){if(typeof value!="object"&&typeof value!="function")throw new TypeError("Object expected.");var dispose,inner;if(async){
if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not defined.");dispose=value[Symbol.asyncDispose]}if(dispose===void 0){if(!Symbol.dispose)throw new TypeError(
"Symbol.dispose is not defined.");dispose=value[Symbol.dispose],async&&(inner=dispose)}if(typeof dispose!="function")throw new TypeError("Object not disposable.");
inner&&(dispose=function(){try{inner.call(this)}catch(e){return Promise.reject(e)}}),env.stack.push({value,dispose,async})}else async&&env.stack.push({async:!0});
return value};var _SuppressedError=typeof SuppressedError=="function"?SuppressedError:function(error,suppressed,message){var e=new Error(message);return e.name=
"SuppressedError",e.error=error,e.suppressed=suppressed,e};__disposeResources=function(env){function fail(e){env.error=env.hasError?new _SuppressedError(e,env.error,
"An error was suppressed during disposal."):e,env.hasError=!0}var r,s=0;function next(){for(;r=env.stack.pop();)try{if(!r.async&&s===1)return s=0,env.stack.push(
r),Promise.resolve().then(next);if(r.dispose){var result=r.dispose.call(r.value);if(r.async)return s|=2,Promise.resolve(result).then(next,function(e){return fail(
e),next()})}else s|=1}catch(e){fail(e)}if(s===1)return env.hasError?Promise.reject(env.error):Promise.resolve();if(env.hasError)throw env.error}return next()},__rewriteRelativeImportExtension=
function(path,preserveJsx,extraExtensions,ignoreCase){if(typeof path=="string"&&/^\.\.?\//.test(path)){if(extraExtensions)for(var extension in extraExtensions){
var suffix=path.slice(-extension.length);if(suffix===extension||ignoreCase&&suffix.toLowerCase()===extension.toLowerCase()){var output=extraExtensions[extension];
return output===extension?path:path.slice(0,-extension.length)+output}}return path.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,function(m,tsx,d,ext,cm){
return tsx?preserveJsx?".jsx":".js":d&&(!ext||!cm)?m:d+ext+"."+cm.toLowerCase()+"js"})}return path},exporter("__extends",__extends),exporter("__assign",__assign),
exporter("__rest",__rest),exporter("__decorate",__decorate),exporter("__param",__param),exporter("__esDecorate",__esDecorate),exporter("__runInitializers",__runInitializers),
exporter("__propKey",__propKey),exporter("__setFunctionName",__setFunctionName),exporter("__metadata",__metadata),exporter("__awaiter",__awaiter),exporter("__ge\
nerator",__generator),exporter("__exportStar",__exportStar),exporter("__createBinding",__createBinding),exporter("__values",__values),exporter("__read",__read),
exporter("__spread",__spread),exporter("__spreadArrays",__spreadArrays),exporter("__spreadArray",__spreadArray),exporter("__await",__await),exporter("__asyncGen\
erator",__asyncGenerator),exporter("__asyncDelegator",__asyncDelegator),exporter("__asyncValues",__asyncValues),exporter("__makeTemplateObject",__makeTemplateObject),
exporter("__importStar",__importStar),exporter("__importDefault",__importDefault),exporter("__classPrivateFieldGet",__classPrivateFieldGet),exporter("__classPri\
vateFieldSet",__classPrivateFieldSet),exporter("__classPrivateFieldIn",__classPrivateFieldIn),exporter("__addDisposableResource",__addDisposableResource),exporter(
"__disposeResources",__disposeResources),exporter("__rewriteRelativeImportExtension",__rewriteRelativeImportExtension)})}),65705:(function(__unused_webpack_module,exports,_wpr_){
var Attributes_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.Attributes=void 0;const tslib_1=_wpr_(87944),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(
33594);let Attributes=Attributes_1=class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(this,Attributes_1.prototype)}};exports.
Attributes=Attributes,exports.Attributes=Attributes=Attributes_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:asn1_x509_1.
Attribute})],Attributes)}),67402:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.CertificationRequest=
void 0;const tslib_1=_wpr_(87944),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(33594),certification_request_info_1=_wpr_(67949);class CertificationRequest{certificationRequestInfo=new certification_request_info_1.
CertificationRequestInfo;certificationRequestInfoRaw;signatureAlgorithm=new asn1_x509_1.AlgorithmIdentifier;signature=new ArrayBuffer(0);constructor(params={}){
Object.assign(this,params)}}exports.CertificationRequest=CertificationRequest,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:certification_request_info_1.CertificationRequestInfo,
raw:!0})],CertificationRequest.prototype,"certificationRequestInfo",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.AlgorithmIdentifier})],
CertificationRequest.prototype,"signatureAlgorithm",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.BitString})],CertificationRequest.
prototype,"signature",void 0)}),67949:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.CertificationRequestInfo=
void 0;const tslib_1=_wpr_(87944),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(33594),attributes_1=_wpr_(65705);class CertificationRequestInfo{version=0;subject=new asn1_x509_1.
Name;subjectPKInfo=new asn1_x509_1.SubjectPublicKeyInfo;attributes=new attributes_1.Attributes;constructor(params={}){Object.assign(this,params)}}exports.CertificationRequestInfo=
CertificationRequestInfo,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer})],CertificationRequestInfo.prototype,"version",
void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.Name})],CertificationRequestInfo.prototype,"subject",void 0),tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:asn1_x509_1.SubjectPublicKeyInfo})],CertificationRequestInfo.prototype,"subjectPKInfo",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:attributes_1.
Attributes,implicit:!0,context:0,optional:!0})],CertificationRequestInfo.prototype,"attributes",void 0)}),66474:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0});const tslib_1=_wpr_(87944);tslib_1.__exportStar(_wpr_(65705),exports),tslib_1.__exportStar(_wpr_(67402),exports),
tslib_1.__exportStar(_wpr_(67949),exports)}),87944:(function(module){var __extends,__assign,__rest,__decorate,__param,__esDecorate,__runInitializers,__propKey,__setFunctionName,
__metadata,__awaiter,__generator,__exportStar,__values,__read,__spread,__spreadArrays,__spreadArray,__await,__asyncGenerator,__asyncDelegator,__asyncValues,__makeTemplateObject,
__importStar,__importDefault,__classPrivateFieldGet,__classPrivateFieldSet,__classPrivateFieldIn,__createBinding,__addDisposableResource,__disposeResources,__rewriteRelativeImportExtension;
(function(factory){var root=typeof global=="object"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define(
"tslib",["exports"],function(exports){factory(createExporter(root,createExporter(exports)))}):typeof module.exports=="object"?factory(createExporter(root,createExporter(
module.exports))):factory(createExporter(root));function createExporter(exports,previous){return exports!==root&&(typeof Object.create=="function"?Object.defineProperty(
exports,"__esModule",{value:!0}):exports.__esModule=!0),function(id2,v){return exports[id2]=previous?previous(id2,v):v}}})(function(exporter){var extendStatics=Object.
setPrototypeOf||{__proto__:[]}instanceof Array&&function(d,b){d.__proto__=b}||function(d,b){for(var p in b)Object.prototype.hasOwnProperty.call(b,p)&&(d[p]=b[p])};
__extends=function(d,b){if(typeof b!="function"&&b!==null)throw new TypeError("Class extends value "+String(b)+" is not a constructor or null");extendStatics(d,
b);function __(){this.constructor=d}d.prototype=b===null?Object.create(b):(__.prototype=b.prototype,new __)},__assign=Object.assign||function(t){for(var s,i=1,n=arguments.
length;i<n;i++){s=arguments[i];for(var p in s)Object.prototype.hasOwnProperty.call(s,p)&&(t[p]=s[p])}return t},__rest=function(s,e){var t={};for(var p in s)Object.
prototype.hasOwnProperty.call(s,p)&&e.indexOf(p)<0&&(t[p]=s[p]);if(s!=null&&typeof Object.getOwnPropertySymbols=="function")for(var i=0,p=Object.getOwnPropertySymbols(
s);i<p.length;i++)e.indexOf(p[i])<0&&Object.prototype.propertyIsEnumerable.call(s,p[i])&&(t[p[i]]=s[p[i]]);return t},__decorate=function(decorators,target,key,desc){
var c=arguments.length,r=c<3?target:desc===null?desc=Object.getOwnPropertyDescriptor(target,key):desc,d;if(typeof Reflect=="object"&&typeof Reflect.decorate=="f\
unction")r=Reflect.decorate(decorators,target,key,desc);else for(var i=decorators.length-1;i>=0;i--)(d=decorators[i])&&(r=(c<3?d(r):c>3?d(target,key,r):d(target,
key))||r);return c>3&&r&&Object.defineProperty(target,key,r),r},__param=function(paramIndex,decorator){return function(target,key){decorator(target,key,paramIndex)}},
__esDecorate=function(ctor,descriptorIn,decorators,contextIn,initializers,extraInitializers){function accept(f){if(f!==void 0&&typeof f!="function")throw new TypeError(
"Function expected");return f}for(var kind=contextIn.kind,key=kind==="getter"?"get":kind==="setter"?"set":"value",target=!descriptorIn&&ctor?contextIn.static?ctor:
ctor.prototype:null,descriptor=descriptorIn||(target?Object.getOwnPropertyDescriptor(target,contextIn.name):{}),_,done=!1,i=decorators.length-1;i>=0;i--){var context={};
for(var p in contextIn)context[p]=p==="access"?{}:contextIn[p];for(var p in contextIn.access)context.access[p]=contextIn.access[p];context.addInitializer=function(f){
if(done)throw new TypeError("Cannot add initializers after decoration has completed");extraInitializers.push(accept(f||null))};var result=(0,decorators[i])(kind===
"accessor"?{get:descriptor.get,set:descriptor.set}:descriptor[key],context);if(kind==="accessor"){if(result===void 0)continue;if(result===null||typeof result!="\
object")throw new TypeError("Object expected");(_=accept(result.get))&&(descriptor.get=_),(_=accept(result.set))&&(descriptor.set=_),(_=accept(result.init))&&initializers.
unshift(_)}else(_=accept(result))&&(kind==="field"?initializers.unshift(_):descriptor[key]=_)}target&&Object.defineProperty(target,contextIn.name,descriptor),done=
!0},__runInitializers=function(thisArg,initializers,value){for(var useValue=arguments.length>2,i=0;i<initializers.length;i++)value=useValue?initializers[i].call(
thisArg,value):initializers[i].call(thisArg);return useValue?value:void 0},__propKey=function(x){return typeof x=="symbol"?x:"".concat(x)},__setFunctionName=function(f,name,prefix){
return typeof name=="symbol"&&(name=name.description?"[".concat(name.description,"]"):""),Object.defineProperty(f,"name",{configurable:!0,value:prefix?"".concat(
prefix," ",name):name})},__metadata=function(metadataKey,metadataValue){if(typeof Reflect=="object"&&typeof Reflect.metadata=="function")return Reflect.metadata(
metadataKey,metadataValue)},__awaiter=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve){resolve(
value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){
try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=
generator.apply(thisArg,_arguments||[])).next())})},__generator=function(thisArg,body){var _={label:0,sent:function(){if(t[0]&1)throw t[1];return t[1]},trys:[],
ops:[]},f,y,t,g=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);return g.next=verb(0),g.throw=verb(1),g.return=verb(2),typeof Symbol=="fu\
nction"&&(g[Symbol.iterator]=function(){return this}),g;function verb(n){return function(v){return step([n,v])}}function step(op){if(f)throw new TypeError("Gene\
rator is already executing.");for(;g&&(g=0,op[0]&&(_=0)),_;)try{if(f=1,y&&(t=op[0]&2?y.return:op[0]?y.throw||((t=y.return)&&t.call(y),0):y.next)&&!(t=t.call(y,op[1])).
done)return t;switch(y=0,t&&(op=[op[0]&2,t.value]),op[0]){case 0:case 1:t=op;break;case 4:return _.label++,{value:op[1],done:!1};case 5:_.label++,y=op[1],op=[0];
continue;case 7:op=_.ops.pop(),_.trys.pop();continue;default:if(t=_.trys,!(t=t.length>0&&t[t.length-1])&&(op[0]===6||op[0]===2)){_=0;continue}if(op[0]===3&&(!t||
op[1]>t[0]&&op[1]<t[3])){_.label=op[1];break}if(op[0]===6&&_.label<t[1]){_.label=t[1],t=op;break}if(t&&_.label<t[2]){_.label=t[2],_.ops.push(op);break}t[2]&&_.ops.
pop(),_.trys.pop();continue}op=body.call(thisArg,_)}catch(e){op=[6,e],y=0}finally{f=t=0}if(op[0]&5)throw op[1];return{value:op[0]?op[1]:void 0,done:!0}}},__exportStar=
function(m,o){for(var p in m)p!=="default"&&!Object.prototype.hasOwnProperty.call(o,p)&&__createBinding(o,m,p)},__createBinding=Object.create?(function(o,m,k,k2){
k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:!0,get:function(){
return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){k2===void 0&&(k2=k),o[k2]=m[k]}),__values=function(o){var s=typeof Symbol=="function"&&Symbol.
iterator,m=s&&o[s],i=0;if(m)return m.call(o);if(o&&typeof o.length=="number")return{next:function(){return o&&i>=o.length&&(o=void 0),{value:o&&o[i++],done:!o}}};
throw new TypeError(s?"Object is not iterable.":"Symbol.iterator is not defined.")},__read=function(o,n){var m=typeof Symbol=="function"&&o[Symbol.iterator];if(!m)
return o;var i=m.call(o),r,ar=[],e;try{for(;(n===void 0||n-- >0)&&!(r=i.next()).done;)ar.push(r.value)}catch(error){e={error}}finally{try{r&&!r.done&&(m=i.return)&&
m.call(i)}finally{if(e)throw e.error}}return ar},__spread=function(){for(var ar=[],i=0;i<arguments.length;i++)ar=ar.concat(__read(arguments[i]));return ar},__spreadArrays=
function(){for(var s=0,i=0,il=arguments.length;i<il;i++)s+=arguments[i].length;for(var r=Array(s),k=0,i=0;i<il;i++)for(var a=arguments[i],j=0,jl=a.length;j<jl;j++,
k++)r[k]=a[j];return r},__spreadArray=function(to,from,pack){if(pack||arguments.length===2)for(var i=0,l=from.length,ar;i<l;i++)(ar||!(i in from))&&(ar||(ar=Array.
prototype.slice.call(from,0,i)),ar[i]=from[i]);return to.concat(ar||Array.prototype.slice.call(from))},__await=function(v){return this instanceof __await?(this.
v=v,this):new __await(v)},__asyncGenerator=function(thisArg,_arguments,generator){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defi\
ned.");var g=generator.apply(thisArg,_arguments||[]),i,q=[];return i=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),verb("next"),
verb("throw"),verb("return",awaitReturn),i[Symbol.asyncIterator]=function(){return this},i;function awaitReturn(f){return function(v){return Promise.resolve(v).
then(f,reject)}}function verb(n,f){g[n]&&(i[n]=function(v){return new Promise(function(a,b){q.push([n,v,a,b])>1||resume(n,v)})},f&&(i[n]=f(i[n])))}function resume(n,v){
try{step(g[n](v))}catch(e){settle(q[0][3],e)}}function step(r){r.value instanceof __await?Promise.resolve(r.value.v).then(fulfill,reject):settle(q[0][2],r)}function fulfill(value){
resume("next",value)}function reject(value){resume("throw",value)}function settle(f,v){f(v),q.shift(),q.length&&resume(q[0][0],q[0][1])}},__asyncDelegator=function(o){
var i,p;return i={},verb("next"),verb("throw",function(e){throw e}),verb("return"),i[Symbol.iterator]=function(){return this},i;function verb(n,f){i[n]=o[n]?function(v){
return(p=!p)?{value:__await(o[n](v)),done:!1}:f?f(v):v}:f}},__asyncValues=function(o){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not \
defined.");var m=o[Symbol.asyncIterator],i;return m?m.call(o):(o=typeof __values=="function"?__values(o):o[Symbol.iterator](),i={},verb("next"),verb("throw"),verb(
"return"),i[Symbol.asyncIterator]=function(){return this},i);function verb(n){i[n]=o[n]&&function(v){return new Promise(function(resolve,reject){v=o[n](v),settle(
resolve,reject,v.done,v.value)})}}function settle(resolve,reject,d,v){Promise.resolve(v).then(function(v2){resolve({value:v2,done:d})},reject)}},__makeTemplateObject=
function(cooked,raw){return Object.defineProperty?Object.defineProperty(cooked,"raw",{value:raw}):cooked.raw=raw,cooked};var __setModuleDefault=Object.create?(function(o,v){
Object.defineProperty(o,"default",{enumerable:!0,value:v})}):function(o,v){o.default=v},ownKeys=function(o){return ownKeys=Object.getOwnPropertyNames||function(o2){
var ar=[];for(var k in o2)Object.prototype.hasOwnProperty.call(o2,k)&&(ar[ar.length]=k);return ar},ownKeys(o)};__importStar=function(mod){if(mod&&mod.__esModule)
return mod;var result={};if(mod!=null)for(var k=ownKeys(mod),i=0;i<k.length;i++)k[i]!=="default"&&__createBinding(result,mod,k[i]);return __setModuleDefault(result,
mod),result},__importDefault=function(mod){return mod&&mod.__esModule?mod:{default:mod}},__classPrivateFieldGet=function(receiver,state,kind,f){if(kind==="a"&&!f)
throw new TypeError("Private accessor was defined without a getter");if(typeof state=="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("\
Cannot read private member from an object whose class did not declare it");return kind==="m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)},__classPrivateFieldSet=
function(receiver,state,value,kind,f){if(kind==="m")throw new TypeError("Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accesso\
r was defined without a setter");if(typeof state=="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot write private member to an ob\
ject whose class did not declare it");return kind==="a"?f.call(receiver,value):f?f.value=value:state.set(receiver,value),value},__classPrivateFieldIn=function(state,receiver){
if(receiver===null||typeof receiver!="object"&&typeof receiver!="function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof state=="f\
unction"?receiver===state:state.has(receiver)},__addDisposableResource=function(env,value,async){if(value!=null){if(typeof value!="object"&&typeof value!="funct\
ion")throw new TypeError("Object expected.");var dispose,inner;if(async){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not defined.");dispose=
value[Symbol.asyncDispose]}if(dispose===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");dispose=value[Symbol.dispose],async&&(inner=
dispose)}if(typeof dispose!="function")throw new TypeError("Object not disposable.");inner&&(dispose=function(){try{inner.call(this)}catch(e){return Promise.reject(
e)}}),env.stack.push({value,dispose,async})}else async&&env.stack.push({async:!0});return value};var _SuppressedError=typeof SuppressedError=="function"?SuppressedError:
function(error,suppressed,message){var e=new Error(message);return e.name="SuppressedError",e.error=error,e.suppressed=suppressed,e};__disposeResources=function(env){
function fail(e){env.error=env.hasError?new _SuppressedError(e,env.error,"An error was suppressed during disposal."):e,env.hasError=!0}var r,s=0;function next(){
for(;r=env.stack.pop();)try{if(!r.async&&s===1)return s=0,env.stack.push(r),Promise.resolve().then(next);if(r.dispose){var result=r.dispose.call(r.value);if(r.async)
return s|=2,Promise.resolve(result).then(next,function(e){return fail(e),next()})}else s|=1}catch(e){fail(e)}if(s===1)return env.hasError?Promise.reject(env.error):
Promise.resolve();if(env.hasError)throw env.error}return next()},__rewriteRelativeImportExtension=function(path,preserveJsx,extraExtensions,ignoreCase){if(typeof path==
"string"&&/^\.\.?\//.test(path)){if(extraExtensions)for(var extension in extraExtensions){var suffix=path.slice(-extension.length);if(suffix===extension||ignoreCase&&
suffix.toLowerCase()===extension.toLowerCase()){var output=extraExtensions[extension];return output===extension?path:path.slice(0,-extension.length)+output}}return path.
replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,function(m,tsx,d,ext,cm){return tsx?preserveJsx?".jsx":".js":d&&(!ext||!cm)?m:d+ext+"."+cm.toLowerCase()+
"js"})}return path},exporter("__extends",__extends),exporter("__assign",__assign),exporter("__rest",__rest),exporter("__decorate",__decorate),exporter("__param",
__param),exporter("__esDecorate",__esDecorate),exporter("__runInitializers",__runInitializers),exporter("__propKey",__propKey),exporter("__setFunctionName",__setFunctionName),
exporter("__metadata",__metadata),exporter("__awaiter",__awaiter),exporter("__generator",__generator),exporter("__exportStar",__exportStar),exporter("__createBi\
nding",__createBinding),exporter("__values",__values),exporter("__read",__read),exporter("__spread",__spread),exporter("__spreadArrays",__spreadArrays),exporter(
"__spreadArray",__spreadArray),exporter("__await",__await),exporter("__asyncGenerator",__asyncGenerator),exporter("__asyncDelegator",__asyncDelegator),exporter(
"__asyncValues",__asyncValues),exporter("__makeTemplateObject",__makeTemplateObject),exporter("__importStar",__importStar),exporter("__importDefault",__importDefault),
exporter("__classPrivateFieldGet",__classPrivateFieldGet),exporter("__classPrivateFieldSet",__classPrivateFieldSet),exporter("__classPrivateFieldIn",__classPrivateFieldIn),
exporter("__addDisposableResource",__addDisposableResource),exporter("__disposeResources",__disposeResources),exporter("__rewriteRelativeImportExtension",__rewriteRelativeImportExtension)})}),
245:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.ecdsaWithSHA512=exports.ecdsaWithSHA384=exports.
ecdsaWithSHA256=exports.ecdsaWithSHA224=exports.ecdsaWithSHA1=void 0;const tslib_1=_wpr_(57387),asn1_x509_1=_wpr_(33594),oid=tslib_1.__importStar(_wpr_(12599));
function create(algorithm){return new asn1_x509_1.AlgorithmIdentifier({algorithm})}exports.ecdsaWithSHA1=create(oid.id_ecdsaWithSHA1),exports.ecdsaWithSHA224=create(
oid.id_ecdsaWithSHA224),exports.ecdsaWithSHA256=create(oid.id_ecdsaWithSHA256),exports.ecdsaWithSHA384=create(oid.id_ecdsaWithSHA384),exports.ecdsaWithSHA512=create(
oid.id_ecdsaWithSHA512)}),83070:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.ECParameters=void 0;
const tslib_1=_wpr_(57387),asn1_schema_1=_wpr_(47261),rfc3279_1=_wpr_(87575);let ECParameters=class{namedCurve;implicitCurve;specifiedCurve;constructor(params={}){
Object.assign(this,params)}};exports.ECParameters=ECParameters,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],
ECParameters.prototype,"namedCurve",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Null})],ECParameters.prototype,"impli\
citCurve",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:rfc3279_1.SpecifiedECDomain})],ECParameters.prototype,"specifiedCurve",void 0),exports.ECParameters=
ECParameters=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],ECParameters)}),12795:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.ECPrivateKey=void 0;const tslib_1=_wpr_(57387),asn1_schema_1=_wpr_(47261),ec_parameters_1=_wpr_(83070);
class ECPrivateKey{version=1;privateKey=new asn1_schema_1.OctetString;parameters;publicKey;constructor(params={}){Object.assign(this,params)}}exports.ECPrivateKey=
ECPrivateKey,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer})],ECPrivateKey.prototype,"version",void 0),tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.OctetString})],ECPrivateKey.prototype,"privateKey",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:ec_parameters_1.
ECParameters,context:0,optional:!0})],ECPrivateKey.prototype,"parameters",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.
BitString,context:1,optional:!0})],ECPrivateKey.prototype,"publicKey",void 0)}),81696:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,
"__esModule",{value:!0}),exports.ECDSASigValue=void 0;const tslib_1=_wpr_(57387),asn1_schema_1=_wpr_(47261);class ECDSASigValue{r=new ArrayBuffer(0);s=new ArrayBuffer(
0);constructor(params={}){Object.assign(this,params)}}exports.ECDSASigValue=ECDSASigValue,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.
Integer,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],ECDSASigValue.prototype,"r",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.
AsnPropTypes.Integer,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],ECDSASigValue.prototype,"s",void 0)}),63683:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0});const tslib_1=_wpr_(57387);tslib_1.__exportStar(_wpr_(245),exports),tslib_1.__exportStar(_wpr_(83070),exports),
tslib_1.__exportStar(_wpr_(12795),exports),tslib_1.__exportStar(_wpr_(81696),exports),tslib_1.__exportStar(_wpr_(12599),exports),tslib_1.__exportStar(_wpr_(87575),
exports)}),12599:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0}),exports.id_sect571r1=exports.id_sect571k1=exports.
id_secp521r1=exports.id_sect409r1=exports.id_sect409k1=exports.id_secp384r1=exports.id_sect283r1=exports.id_sect283k1=exports.id_secp256r1=exports.id_sect233r1=
exports.id_sect233k1=exports.id_secp224r1=exports.id_sect163r2=exports.id_sect163k1=exports.id_secp192r1=exports.id_ecdsaWithSHA512=exports.id_ecdsaWithSHA384=exports.
id_ecdsaWithSHA256=exports.id_ecdsaWithSHA224=exports.id_ecdsaWithSHA1=exports.id_ecMQV=exports.id_ecDH=exports.id_ecPublicKey=void 0,exports.id_ecPublicKey="1.\
2.840.10045.2.1",exports.id_ecDH="1.3.132.1.12",exports.id_ecMQV="1.3.132.1.13",exports.id_ecdsaWithSHA1="1.2.840.10045.4.1",exports.id_ecdsaWithSHA224="1.2.840\
.10045.4.3.1",exports.id_ecdsaWithSHA256="1.2.840.10045.4.3.2",exports.id_ecdsaWithSHA384="1.2.840.10045.4.3.3",exports.id_ecdsaWithSHA512="1.2.840.10045.4.3.4",
exports.id_secp192r1="1.2.840.10045.3.1.1",exports.id_sect163k1="1.3.132.0.1",exports.id_sect163r2="1.3.132.0.15",exports.id_secp224r1="1.3.132.0.33",exports.id_sect233k1=
"1.3.132.0.26",exports.id_sect233r1="1.3.132.0.27",exports.id_secp256r1="1.2.840.10045.3.1.7",exports.id_sect283k1="1.3.132.0.16",exports.id_sect283r1="1.3.132.\
0.17",exports.id_secp384r1="1.3.132.0.34",exports.id_sect409k1="1.3.132.0.36",exports.id_sect409r1="1.3.132.0.37",exports.id_secp521r1="1.3.132.0.35",exports.id_sect571k1=
"1.3.132.0.38",exports.id_sect571r1="1.3.132.0.39"}),87575:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),
exports.SpecifiedECDomain=exports.ECPVer=exports.Curve=exports.FieldElement=exports.ECPoint=exports.FieldID=void 0;const tslib_1=_wpr_(57387),asn1_schema_1=_wpr_(
47261);let FieldID=class{fieldType;parameters;constructor(params={}){Object.assign(this,params)}};exports.FieldID=FieldID,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)(
{type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],FieldID.prototype,"fieldType",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.
Any})],FieldID.prototype,"parameters",void 0),exports.FieldID=FieldID=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],
FieldID);class ECPoint extends asn1_schema_1.OctetString{}exports.ECPoint=ECPoint;class FieldElement extends asn1_schema_1.OctetString{}exports.FieldElement=FieldElement;
let Curve=class{a;b;seed;constructor(params={}){Object.assign(this,params)}};exports.Curve=Curve,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.
AsnPropTypes.OctetString})],Curve.prototype,"a",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.OctetString})],Curve.prototype,
"b",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.BitString,optional:!0})],Curve.prototype,"seed",void 0),exports.Curve=
Curve=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],Curve);var ECPVer;(function(ECPVer2){ECPVer2[ECPVer2.ecpVer1=1]=
"ecpVer1"})(ECPVer||(exports.ECPVer=ECPVer={}));let SpecifiedECDomain=class{version=ECPVer.ecpVer1;fieldID;curve;base;order;cofactor;constructor(params={}){Object.
assign(this,params)}};exports.SpecifiedECDomain=SpecifiedECDomain,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer})],SpecifiedECDomain.
prototype,"version",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:FieldID})],SpecifiedECDomain.prototype,"fieldID",void 0),tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:Curve})],SpecifiedECDomain.prototype,"curve",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:ECPoint})],SpecifiedECDomain.prototype,"\
base",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],SpecifiedECDomain.
prototype,"order",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,optional:!0})],SpecifiedECDomain.prototype,"cof\
actor",void 0),exports.SpecifiedECDomain=SpecifiedECDomain=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],SpecifiedECDomain)}),
57387:(function(module){var __extends,__assign,__rest,__decorate,__param,__esDecorate,__runInitializers,__propKey,__setFunctionName,__metadata,__awaiter,__generator,
__exportStar,__values,__read,__spread,__spreadArrays,__spreadArray,__await,__asyncGenerator,__asyncDelegator,__asyncValues,__makeTemplateObject,__importStar,__importDefault,
__classPrivateFieldGet,__classPrivateFieldSet,__classPrivateFieldIn,__createBinding,__addDisposableResource,__disposeResources,__rewriteRelativeImportExtension;
(function(factory){var root=typeof global=="object"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define(
"tslib",["exports"],function(exports){factory(createExporter(root,createExporter(exports)))}):typeof module.exports=="object"?factory(createExporter(root,createExporter(
module.exports))):factory(createExporter(root));function createExporter(exports,previous){return exports!==root&&(typeof Object.create=="function"?Object.defineProperty(
exports,"__esModule",{value:!0}):exports.__esModule=!0),function(id2,v){return exports[id2]=previous?previous(id2,v):v}}})(function(exporter){var extendStatics=Object.
setPrototypeOf||{__proto__:[]}instanceof Array&&function(d,b){d.__proto__=b}||function(d,b){for(var p in b)Object.prototype.hasOwnProperty.call(b,p)&&(d[p]=b[p])};
__extends=function(d,b){if(typeof b!="function"&&b!==null)throw new TypeError("Class extends value "+String(b)+" is not a constructor or null");extendStatics(d,
b);function __(){this.constructor=d}d.prototype=b===null?Object.create(b):(__.prototype=b.prototype,new __)},__assign=Object.assign||function(t){for(var s,i=1,n=arguments.
length;i<n;i++){s=arguments[i];for(var p in s)Object.prototype.hasOwnProperty.call(s,p)&&(t[p]=s[p])}return t},__rest=function(s,e){var t={};for(var p in s)Object.
prototype.hasOwnProperty.call(s,p)&&e.indexOf(p)<0&&(t[p]=s[p]);if(s!=null&&typeof Object.getOwnPropertySymbols=="function")for(var i=0,p=Object.getOwnPropertySymbols(
s);i<p.length;i++)e.indexOf(p[i])<0&&Object.prototype.propertyIsEnumerable.call(s,p[i])&&(t[p[i]]=s[p[i]]);return t},__decorate=function(decorators,target,key,desc){
var c=arguments.length,r=c<3?target:desc===null?desc=Object.getOwnPropertyDescriptor(target,key):desc,d;if(typeof Reflect=="object"&&typeof Reflect.decorate=="f\
unction")r=Reflect.decorate(decorators,target,key,desc);else for(var i=decorators.length-1;i>=0;i--)(d=decorators[i])&&(r=(c<3?d(r):c>3?d(target,key,r):d(target,
key))||r);return c>3&&r&&Object.defineProperty(target,key,r),r},__param=function(paramIndex,decorator){return function(target,key){decorator(target,key,paramIndex)}},
__esDecorate=function(ctor,descriptorIn,decorators,contextIn,initializers,extraInitializers){function accept(f){if(f!==void 0&&typeof f!="function")throw new TypeError(
"Function expected");return f}for(var kind=contextIn.kind,key=kind==="getter"?"get":kind==="setter"?"set":"value",target=!descriptorIn&&ctor?contextIn.static?ctor:
ctor.prototype:null,descriptor=descriptorIn||(target?Object.getOwnPropertyDescriptor(target,contextIn.name):{}),_,done=!1,i=decorators.length-1;i>=0;i--){var context={};
for(var p in contextIn)context[p]=p==="access"?{}:contextIn[p];for(var p in contextIn.access)context.access[p]=contextIn.access[p];context.addInitializer=function(f){
if(done)throw new TypeError("Cannot add initializers after decoration has completed");extraInitializers.push(accept(f||null))};var result=(0,decorators[i])(kind===
"accessor"?{get:descriptor.get,set:descriptor.set}:descriptor[key],context);if(kind==="accessor"){if(result===void 0)continue;if(result===null||typeof result!="\
object")throw new TypeError("Object expected");(_=accept(result.get))&&(descriptor.get=_),(_=accept(result.set))&&(descriptor.set=_),(_=accept(result.init))&&initializers.
unshift(_)}else(_=accept(result))&&(kind==="field"?initializers.unshift(_):descriptor[key]=_)}target&&Object.defineProperty(target,contextIn.name,descriptor),done=
!0},__runInitializers=function(thisArg,initializers,value){for(var useValue=arguments.length>2,i=0;i<initializers.length;i++)value=useValue?initializers[i].call(
thisArg,value):initializers[i].call(thisArg);return useValue?value:void 0},__propKey=function(x){return typeof x=="symbol"?x:"".concat(x)},__setFunctionName=function(f,name,prefix){
return typeof name=="symbol"&&(name=name.description?"[".concat(name.description,"]"):""),Object.defineProperty(f,"name",{configurable:!0,value:prefix?"".concat(
prefix," ",name):name})},__metadata=function(metadataKey,metadataValue){if(typeof Reflect=="object"&&typeof Reflect.metadata=="function")return Reflect.metadata(
metadataKey,metadataValue)},__awaiter=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve){resolve(
value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){
try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=
generator.apply(thisArg,_arguments||[])).next())})},__generator=function(thisArg,body){var _={label:0,sent:function(){if(t[0]&1)throw t[1];return t[1]},trys:[],
ops:[]},f,y,t,g=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);return g.next=verb(0),g.throw=verb(1),g.return=verb(2),typeof Symbol=="fu\
nction"&&(g[Symbol.iterator]=function(){return this}),g;function verb(n){return function(v){return step([n,v])}}function step(op){if(f)throw new TypeError("Gene\
rator is already executing.");for(;g&&(g=0,op[0]&&(_=0)),_;)try{if(f=1,y&&(t=op[0]&2?y.return:op[0]?y.throw||((t=y.return)&&t.call(y),0):y.next)&&!(t=t.call(y,op[1])).
done)return t;switch(y=0,t&&(op=[op[0]&2,t.value]),op[0]){case 0:case 1:t=op;break;case 4:return _.label++,{value:op[1],done:!1};case 5:_.label++,y=op[1],op=[0];
continue;case 7:op=_.ops.pop(),_.trys.pop();continue;default:if(t=_.trys,!(t=t.length>0&&t[t.length-1])&&(op[0]===6||op[0]===2)){_=0;continue}if(op[0]===3&&(!t||
op[1]>t[0]&&op[1]<t[3])){_.label=op[1];break}if(op[0]===6&&_.label<t[1]){_.label=t[1],t=op;break}if(t&&_.label<t[2]){_.label=t[2],_.ops.push(op);break}t[2]&&_.ops.
pop(),_.trys.pop();continue}op=body.call(thisArg,_)}catch(e){op=[6,e],y=0}finally{f=t=0}if(op[0]&5)throw op[1];return{value:op[0]?op[1]:void 0,done:!0}}},__exportStar=
function(m,o){for(var p in m)p!=="default"&&!Object.prototype.hasOwnProperty.call(o,p)&&__createBinding(o,m,p)},__createBinding=Object.create?(function(o,m,k,k2){
k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:!0,get:function(){
return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){k2===void 0&&(k2=k),o[k2]=m[k]}),__values=function(o){var s=typeof Symbol=="function"&&Symbol.
iterator,m=s&&o[s],i=0;if(m)return m.call(o);if(o&&typeof o.length=="number")return{next:function(){return o&&i>=o.length&&(o=void 0),{value:o&&o[i++],done:!o}}};
throw new TypeError(s?"Object is not iterable.":"Symbol.iterator is not defined.")},__read=function(o,n){var m=typeof Symbol=="function"&&o[Symbol.iterator];if(!m)
return o;var i=m.call(o),r,ar=[],e;try{for(;(n===void 0||n-- >0)&&!(r=i.next()).done;)ar.push(r.value)}catch(error){e={error}}finally{try{r&&!r.done&&(m=i.return)&&
m.call(i)}finally{if(e)throw e.error}}return ar},__spread=function(){for(var ar=[],i=0;i<arguments.length;i++)ar=ar.concat(__read(arguments[i]));return ar},__spreadArrays=
function(){for(var s=0,i=0,il=arguments.length;i<il;i++)s+=arguments[i].length;for(var r=Array(s),k=0,i=0;i<il;i++)for(var a=arguments[i],j=0,jl=a.length;j<jl;j++,
k++)r[k]=a[j];return r},__spreadArray=function(to,from,pack){if(pack||arguments.length===2)for(var i=0,l=from.length,ar;i<l;i++)(ar||!(i in from))&&(ar||(ar=Array.
prototype.slice.call(from,0,i)),ar[i]=from[i]);return to.concat(ar||Array.prototype.slice.call(from))},__await=function(v){return this instanceof __await?(this.
v=v,this):new __await(v)},__asyncGenerator=function(thisArg,_arguments,generator){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defi\
ned.");var g=generator.apply(thisArg,_arguments||[]),i,q=[];return i=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),verb("next"),
verb("throw"),verb("return",awaitReturn),i[Symbol.asyncIterator]=function(){return this},i;function awaitReturn(f){return function(v){return Promise.resolve(v).
then(f,reject)}}function verb(n,f){g[n]&&(i[n]=function(v){return new Promise(function(a,b){q.push([n,v,a,b])>1||resume(n,v)})},f&&(i[n]=f(i[n])))}function resume(n,v){
try{step(g[n](v))}catch(e){settle(q[0][3],e)}}function step(r){r.value instanceof __await?Promise.resolve(r.value.v).then(fulfill,reject):settle(q[0][2],r)}function fulfill(value){
resume("next",value)}function reject(value){resume("throw",value)}function settle(f,v){f(v),q.shift(),q.length&&resume(q[0][0],q[0][1])}},__asyncDelegator=function(o){
var i,p;return i={},verb("next"),verb("throw",function(e){throw e}),verb("return"),i[Symbol.iterator]=function(){return this},i;function verb(n,f){i[n]=o[n]?function(v){
return(p=!p)?{value:__await(o[n](v)),done:!1}:f?f(v):v}:f}},__asyncValues=function(o){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not \
defined.");var m=o[Symbol.asyncIterator],i;return m?m.call(o):(o=typeof __values=="function"?__values(o):o[Symbol.iterator](),i={},verb("next"),verb("throw"),verb(
"return"),i[Symbol.asyncIterator]=function(){return this},i);function verb(n){i[n]=o[n]&&function(v){return new Promise(function(resolve,reject){v=o[n](v),settle(
resolve,reject,v.done,v.value)})}}function settle(resolve,reject,d,v){Promise.resolve(v).then(function(v2){resolve({value:v2,done:d})},reject)}},__makeTemplateObject=
function(cooked,raw){return Object.defineProperty?Object.defineProperty(cooked,"raw",{value:raw}):cooked.raw=raw,cooked};var __setModuleDefault=Object.create?(function(o,v){
Object.defineProperty(o,"default",{enumerable:!0,value:v})}):function(o,v){o.default=v},ownKeys=function(o){return ownKeys=Object.getOwnPropertyNames||function(o2){
var ar=[];for(var k in o2)Object.prototype.hasOwnProperty.call(o2,k)&&(ar[ar.length]=k);return ar},ownKeys(o)};__importStar=function(mod){if(mod&&mod.__esModule)
return mod;var result={};if(mod!=null)for(var k=ownKeys(mod),i=0;i<k.length;i++)k[i]!=="default"&&__createBinding(result,mod,k[i]);return __setModuleDefault(result,
mod),result},__importDefault=function(mod){return mod&&mod.__esModule?mod:{default:mod}},__classPrivateFieldGet=function(receiver,state,kind,f){if(kind==="a"&&!f)
throw new TypeError("Private accessor was defined without a getter");if(typeof state=="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("\
Cannot read private member from an object whose class did not declare it");return kind==="m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)},__classPrivateFieldSet=
function(receiver,state,value,kind,f){if(kind==="m")throw new TypeError("Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accesso\
r was defined without a setter");if(typeof state=="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot write private member to an ob\
ject whose class did not declare it");return kind==="a"?f.call(receiver,value):f?f.value=value:state.set(receiver,value),value},__classPrivateFieldIn=function(state,receiver){
if(receiver===null||typeof receiver!="object"&&typeof receiver!="function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof state=="f\
unction"?receiver===state:state.has(receiver)},__addDisposableResource=function(env,value,async){if(value!=null){if(typeof value!="object"&&typeof value!="funct\
ion")throw new TypeError("Object expected.");var dispose,inner;if(async){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not defined.");dispose=
value[Symbol.asyncDispose]}if(dispose===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");dispose=value[Symbol.dispose],async&&(inner=
dispose)}if(typeof dispose!="function")throw new TypeError("Object not disposable.");inner&&(dispose=function(){try{inner.call(this)}catch(e){return Promise.reject(
e)}}),env.stack.push({value,dispose,async})}else async&&env.stack.push({async:!0});return value};var _SuppressedError=typeof SuppressedError=="function"?SuppressedError:
function(error,suppressed,message){var e=new Error(message);return e.name="SuppressedError",e.error=error,e.suppressed=suppressed,e};__disposeResources=function(env){
function fail(e){env.error=env.hasError?new _SuppressedError(e,env.error,"An error was suppressed during disposal."):e,env.hasError=!0}var r,s=0;function next(){
for(;r=env.stack.pop();)try{if(!r.async&&s===1)return s=0,env.stack.push(r),Promise.resolve().then(next);if(r.dispose){var result=r.dispose.call(r.value);if(r.async)
return s|=2,Promise.resolve(result).then(next,function(e){return fail(e),next()})}else s|=1}catch(e){fail(e)}if(s===1)return env.hasError?Promise.reject(env.error):
Promise.resolve();if(env.hasError)throw env.error}return next()},__rewriteRelativeImportExtension=function(path,preserveJsx,extraExtensions,ignoreCase){if(typeof path==
"string"&&/^\.\.?\//.test(path)){if(extraExtensions)for(var extension in extraExtensions){var suffix=path.slice(-extension.length);if(suffix===extension||ignoreCase&&
suffix.toLowerCase()===extension.toLowerCase()){var output=extraExtensions[extension];return output===extension?path:path.slice(0,-extension.length)+output}}return path.
replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,function(m,tsx,d,ext,cm){return tsx?preserveJsx?".jsx":".js":d&&(!ext||!cm)?m:d+ext+"."+cm.toLowerCase()+
"js"})}return path},exporter("__extends",__extends),exporter("__assign",__assign),exporter("__rest",__rest),exporter("__decorate",__decorate),exporter("__param",
__param),exporter("__esDecorate",__esDecorate),exporter("__runInitializers",__runInitializers),exporter("__propKey",__propKey),exporter("__setFunctionName",__setFunctionName),
exporter("__metadata",__metadata),exporter("__awaiter",__awaiter),exporter("__generator",__generator),exporter("__exportStar",__exportStar),exporter("__createBi\
nding",__createBinding),exporter("__values",__values),exporter("__read",__read),exporter("__spread",__spread),exporter("__spreadArrays",__spreadArrays),exporter(
"__spreadArray",__spreadArray),exporter("__await",__await),exporter("__asyncGenerator",__asyncGenerator),exporter("__asyncDelegator",__asyncDelegator),exporter(
"__asyncValues",__asyncValues),exporter("__makeTemplateObject",__makeTemplateObject),exporter("__importStar",__importStar),exporter("__importDefault",__importDefault),
exporter("__classPrivateFieldGet",__classPrivateFieldGet),exporter("__classPrivateFieldSet",__classPrivateFieldSet),exporter("__classPrivateFieldIn",__classPrivateFieldIn),
exporter("__addDisposableResource",__addDisposableResource),exporter("__disposeResources",__disposeResources),exporter("__rewriteRelativeImportExtension",__rewriteRelativeImportExtension)})}),
81388:(function(__unused_webpack_module,exports,_wpr_){var PKCS12AttrSet_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.PKCS12AttrSet=exports.
PKCS12Attribute=void 0;const tslib_1=_wpr_(51922),asn1_schema_1=_wpr_(47261);class PKCS12Attribute{attrId="";attrValues=[];constructor(params={}){Object.assign(
params)}}exports.PKCS12Attribute=PKCS12Attribute,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],PKCS12Attribute.
prototype,"attrId",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Any,repeated:"set"})],PKCS12Attribute.prototype,"attrV\
alues",void 0);let PKCS12AttrSet=PKCS12AttrSet_1=class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(this,PKCS12AttrSet_1.
prototype)}};exports.PKCS12AttrSet=PKCS12AttrSet,exports.PKCS12AttrSet=PKCS12AttrSet=PKCS12AttrSet_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.
AsnTypeTypes.Sequence,itemType:PKCS12Attribute})],PKCS12AttrSet)}),13727:(function(__unused_webpack_module,exports,_wpr_){var AuthenticatedSafe_1;Object.defineProperty(
exports,"__esModule",{value:!0}),exports.AuthenticatedSafe=void 0;const tslib_1=_wpr_(51922),asn1_schema_1=_wpr_(47261),asn1_cms_1=_wpr_(21467);let AuthenticatedSafe=AuthenticatedSafe_1=
class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(this,AuthenticatedSafe_1.prototype)}};exports.AuthenticatedSafe=AuthenticatedSafe,
exports.AuthenticatedSafe=AuthenticatedSafe=AuthenticatedSafe_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:asn1_cms_1.
ContentInfo})],AuthenticatedSafe)}),82851:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.id_sdsiCertificate=
exports.id_x509Certificate=exports.id_certTypes=exports.CertBag=void 0;const tslib_1=_wpr_(51922),asn1_schema_1=_wpr_(47261),types_1=_wpr_(36351);class CertBag{certId="";certValue=new ArrayBuffer(
0);constructor(params={}){Object.assign(this,params)}}exports.CertBag=CertBag,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],
CertBag.prototype,"certId",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Any,context:0})],CertBag.prototype,"certValue",
void 0),exports.id_certTypes="".concat(types_1.id_pkcs_9,".22"),exports.id_x509Certificate="".concat(exports.id_certTypes,".1"),exports.id_sdsiCertificate="".concat(
exports.id_certTypes,".2")}),65640:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.id_x509CRL=exports.
id_crlTypes=exports.CRLBag=void 0;const tslib_1=_wpr_(51922),asn1_schema_1=_wpr_(47261),types_1=_wpr_(36351);class CRLBag{crlId="";crltValue=new ArrayBuffer(0);constructor(params={}){
Object.assign(this,params)}}exports.CRLBag=CRLBag,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],CRLBag.prototype,
"crlId",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Any,context:0})],CRLBag.prototype,"crltValue",void 0),exports.id_crlTypes=
"".concat(types_1.id_pkcs_9,".23"),exports.id_x509CRL="".concat(exports.id_crlTypes,".1")}),5954:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(
exports,"__esModule",{value:!0});const tslib_1=_wpr_(51922);tslib_1.__exportStar(_wpr_(82851),exports),tslib_1.__exportStar(_wpr_(65640),exports),tslib_1.__exportStar(
_wpr_(30364),exports),tslib_1.__exportStar(_wpr_(49919),exports),tslib_1.__exportStar(_wpr_(11477),exports),tslib_1.__exportStar(_wpr_(36351),exports)}),30364:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.KeyBag=void 0;const tslib_1=_wpr_(51922),asn1_pkcs8_1=_wpr_(45003),asn1_schema_1=_wpr_(47261);let KeyBag=class extends asn1_pkcs8_1.
PrivateKeyInfo{};exports.KeyBag=KeyBag,exports.KeyBag=KeyBag=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],KeyBag)}),
49919:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.PKCS8ShroudedKeyBag=void 0;const tslib_1=_wpr_(
51922),asn1_pkcs8_1=_wpr_(45003),asn1_schema_1=_wpr_(47261);let PKCS8ShroudedKeyBag=class extends asn1_pkcs8_1.EncryptedPrivateKeyInfo{};exports.PKCS8ShroudedKeyBag=
PKCS8ShroudedKeyBag,exports.PKCS8ShroudedKeyBag=PKCS8ShroudedKeyBag=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],PKCS8ShroudedKeyBag)}),
11477:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.SecretBag=void 0;const tslib_1=_wpr_(51922),
asn1_schema_1=_wpr_(47261);class SecretBag{secretTypeId="";secretValue=new ArrayBuffer(0);constructor(params={}){Object.assign(this,params)}}exports.SecretBag=SecretBag,
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],SecretBag.prototype,"secretTypeId",void 0),tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Any,context:0})],SecretBag.prototype,"secretValue",void 0)}),36351:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.id_pkcs_9=exports.id_SafeContents=exports.id_SecretBag=exports.id_CRLBag=exports.id_certBag=exports.
id_pkcs8ShroudedKeyBag=exports.id_keyBag=void 0;const object_identifiers_1=_wpr_(69654);exports.id_keyBag="".concat(object_identifiers_1.id_bagtypes,".1"),exports.
id_pkcs8ShroudedKeyBag="".concat(object_identifiers_1.id_bagtypes,".2"),exports.id_certBag="".concat(object_identifiers_1.id_bagtypes,".3"),exports.id_CRLBag="".
concat(object_identifiers_1.id_bagtypes,".4"),exports.id_SecretBag="".concat(object_identifiers_1.id_bagtypes,".5"),exports.id_SafeContents="".concat(object_identifiers_1.
id_bagtypes,".6"),exports.id_pkcs_9="1.2.840.113549.1.9"}),48624:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0});
const tslib_1=_wpr_(51922);tslib_1.__exportStar(_wpr_(81388),exports),tslib_1.__exportStar(_wpr_(13727),exports),tslib_1.__exportStar(_wpr_(5954),exports),tslib_1.
__exportStar(_wpr_(6358),exports),tslib_1.__exportStar(_wpr_(69654),exports),tslib_1.__exportStar(_wpr_(70626),exports),tslib_1.__exportStar(_wpr_(36570),exports)}),
6358:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.MacData=void 0;const tslib_1=_wpr_(51922),asn1_rsa_1=_wpr_(
7300),asn1_schema_1=_wpr_(47261);class MacData{mac=new asn1_rsa_1.DigestInfo;macSalt=new asn1_schema_1.OctetString;iterations=1;constructor(params={}){Object.assign(
this,params)}}exports.MacData=MacData,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_rsa_1.DigestInfo})],MacData.prototype,"mac",void 0),tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.OctetString})],MacData.prototype,"macSalt",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.
AsnPropTypes.Integer,defaultValue:1})],MacData.prototype,"iterations",void 0)}),69654:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"\
__esModule",{value:!0}),exports.id_bagtypes=exports.id_pbewithSHAAnd40BitRC2_CBC=exports.id_pbeWithSHAAnd128BitRC2_CBC=exports.id_pbeWithSHAAnd2_KeyTripleDES_CBC=
exports.id_pbeWithSHAAnd3_KeyTripleDES_CBC=exports.id_pbeWithSHAAnd40BitRC4=exports.id_pbeWithSHAAnd128BitRC4=exports.id_pkcs_12PbeIds=exports.id_pkcs_12=exports.
id_pkcs=exports.id_rsadsi=void 0,exports.id_rsadsi="1.2.840.113549",exports.id_pkcs="".concat(exports.id_rsadsi,".1"),exports.id_pkcs_12="".concat(exports.id_pkcs,
".12"),exports.id_pkcs_12PbeIds="".concat(exports.id_pkcs_12,".1"),exports.id_pbeWithSHAAnd128BitRC4="".concat(exports.id_pkcs_12PbeIds,".1"),exports.id_pbeWithSHAAnd40BitRC4=
"".concat(exports.id_pkcs_12PbeIds,".2"),exports.id_pbeWithSHAAnd3_KeyTripleDES_CBC="".concat(exports.id_pkcs_12PbeIds,".3"),exports.id_pbeWithSHAAnd2_KeyTripleDES_CBC=
"".concat(exports.id_pkcs_12PbeIds,".4"),exports.id_pbeWithSHAAnd128BitRC2_CBC="".concat(exports.id_pkcs_12PbeIds,".5"),exports.id_pbewithSHAAnd40BitRC2_CBC="".
concat(exports.id_pkcs_12PbeIds,".6"),exports.id_bagtypes="".concat(exports.id_pkcs_12,".10.1")}),70626:(function(__unused_webpack_module,exports,_wpr_){Object.
defineProperty(exports,"__esModule",{value:!0}),exports.PFX=void 0;const tslib_1=_wpr_(51922),asn1_schema_1=_wpr_(47261),asn1_cms_1=_wpr_(21467),mac_data_1=_wpr_(
6358);class PFX{version=3;authSafe=new asn1_cms_1.ContentInfo;macData=new mac_data_1.MacData;constructor(params={}){Object.assign(this,params)}}exports.PFX=PFX,
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer})],PFX.prototype,"version",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)(
{type:asn1_cms_1.ContentInfo})],PFX.prototype,"authSafe",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:mac_data_1.MacData,optional:!0})],PFX.prototype,
"macData",void 0)}),36570:(function(__unused_webpack_module,exports,_wpr_){var SafeContents_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.SafeContents=
exports.SafeBag=void 0;const tslib_1=_wpr_(51922),asn1_schema_1=_wpr_(47261),attribute_1=_wpr_(81388);class SafeBag{bagId="";bagValue=new ArrayBuffer(0);bagAttributes;constructor(params={}){
Object.assign(this,params)}}exports.SafeBag=SafeBag,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],SafeBag.prototype,
"bagId",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Any,context:0})],SafeBag.prototype,"bagValue",void 0),tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:attribute_1.PKCS12Attribute,repeated:"set",optional:!0})],SafeBag.prototype,"bagAttributes",void 0);let SafeContents=SafeContents_1=
class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(this,SafeContents_1.prototype)}};exports.SafeContents=SafeContents,exports.
SafeContents=SafeContents=SafeContents_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:SafeBag})],SafeContents)}),
51922:(function(module){var __extends,__assign,__rest,__decorate,__param,__esDecorate,__runInitializers,__propKey,__setFunctionName,__metadata,__awaiter,__generator,
__exportStar,__values,__read,__spread,__spreadArrays,__spreadArray,__await,__asyncGenerator,__asyncDelegator,__asyncValues,__makeTemplateObject,__importStar,__importDefault,
__classPrivateFieldGet,__classPrivateFieldSet,__classPrivateFieldIn,__createBinding,__addDisposableResource,__disposeResources,__rewriteRelativeImportExtension;
(function(factory){var root=typeof global=="object"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define(
"tslib",["exports"],function(exports){factory(createExporter(root,createExporter(exports)))}):typeof module.exports=="object"?factory(createExporter(root,createExporter(
module.exports))):factory(createExporter(root));function createExporter(exports,previous){return exports!==root&&(typeof Object.create=="function"?Object.defineProperty(
exports,"__esModule",{value:!0}):exports.__esModule=!0),function(id2,v){return exports[id2]=previous?previous(id2,v):v}}})(function(exporter){var extendStatics=Object.
setPrototypeOf||{__proto__:[]}instanceof Array&&function(d,b){d.__proto__=b}||function(d,b){for(var p in b)Object.prototype.hasOwnProperty.call(b,p)&&(d[p]=b[p])};
__extends=function(d,b){if(typeof b!="function"&&b!==null)throw new TypeError("Class extends value "+String(b)+" is not a constructor or null");extendStatics(d,
b);function __(){this.constructor=d}d.prototype=b===null?Object.create(b):(__.prototype=b.prototype,new __)},__assign=Object.assign||function(t){for(var s,i=1,n=arguments.
length;i<n;i++){s=arguments[i];for(var p in s)Object.prototype.hasOwnProperty.call(s,p)&&(t[p]=s[p])}return t},__rest=function(s,e){var t={};for(var p in s)Object.
prototype.hasOwnProperty.call(s,p)&&e.indexOf(p)<0&&(t[p]=s[p]);if(s!=null&&typeof Object.getOwnPropertySymbols=="function")for(var i=0,p=Object.getOwnPropertySymbols(
s);i<p.length;i++)e.indexOf(p[i])<0&&Object.prototype.propertyIsEnumerable.call(s,p[i])&&(t[p[i]]=s[p[i]]);return t},__decorate=function(decorators,target,key,desc){
var c=arguments.length,r=c<3?target:desc===null?desc=Object.getOwnPropertyDescriptor(target,key):desc,d;if(typeof Reflect=="object"&&typeof Reflect.decorate=="f\
unction")r=Reflect.decorate(decorators,target,key,desc);else for(var i=decorators.length-1;i>=0;i--)(d=decorators[i])&&(r=(c<3?d(r):c>3?d(target,key,r):d(target,
key))||r);return c>3&&r&&Object.defineProperty(target,key,r),r},__param=function(paramIndex,decorator){return function(target,key){decorator(target,key,paramIndex)}},
__esDecorate=function(ctor,descriptorIn,decorators,contextIn,initializers,extraInitializers){function accept(f){if(f!==void 0&&typeof f!="function")throw new TypeError(
"Function expected");return f}for(var kind=contextIn.kind,key=kind==="getter"?"get":kind==="setter"?"set":"value",target=!descriptorIn&&ctor?contextIn.static?ctor:
ctor.prototype:null,descriptor=descriptorIn||(target?Object.getOwnPropertyDescriptor(target,contextIn.name):{}),_,done=!1,i=decorators.length-1;i>=0;i--){var context={};
for(var p in contextIn)context[p]=p==="access"?{}:contextIn[p];for(var p in contextIn.access)context.access[p]=contextIn.access[p];context.addInitializer=function(f){
if(done)throw new TypeError("Cannot add initializers after decoration has completed");extraInitializers.push(accept(f||null))};var result=(0,decorators[i])(kind===
"accessor"?{get:descriptor.get,set:descriptor.set}:descriptor[key],context);if(kind==="accessor"){if(result===void 0)continue;if(result===null||typeof result!="\
object")throw new TypeError("Object expected");(_=accept(result.get))&&(descriptor.get=_),(_=accept(result.set))&&(descriptor.set=_),(_=accept(result.init))&&initializers.
unshift(_)}else(_=accept(result))&&(kind==="field"?initializers.unshift(_):descriptor[key]=_)}target&&Object.defineProperty(target,contextIn.name,descriptor),done=
!0},__runInitializers=function(thisArg,initializers,value){for(var useValue=arguments.length>2,i=0;i<initializers.length;i++)value=useValue?initializers[i].call(
thisArg,value):initializers[i].call(thisArg);return useValue?value:void 0},__propKey=function(x){return typeof x=="symbol"?x:"".concat(x)},__setFunctionName=function(f,name,prefix){
return typeof name=="symbol"&&(name=name.description?"[".concat(name.description,"]"):""),Object.defineProperty(f,"name",{configurable:!0,value:prefix?"".concat(
prefix," ",name):name})},__metadata=function(metadataKey,metadataValue){if(typeof Reflect=="object"&&typeof Reflect.metadata=="function")return Reflect.metadata(
metadataKey,metadataValue)},__awaiter=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve){resolve(
value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){
try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=
generator.apply(thisArg,_arguments||[])).next())})},__generator=function(thisArg,body){var _={label:0,sent:function(){if(t[0]&1)throw t[1];return t[1]},trys:[],
ops:[]},f,y,t,g=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);return g.next=verb(0),g.throw=verb(1),g.return=verb(2),typeof Symbol=="fu\
nction"&&(g[Symbol.iterator]=function(){return this}),g;function verb(n){return function(v){return step([n,v])}}function step(op){if(f)throw new TypeError("Gene\
rator is already executing.");for(;g&&(g=0,op[0]&&(_=0)),_;)try{if(f=1,y&&(t=op[0]&2?y.return:op[0]?y.throw||((t=y.return)&&t.call(y),0):y.next)&&!(t=t.call(y,op[1])).
done)return t;switch(y=0,t&&(op=[op[0]&2,t.value]),op[0]){case 0:case 1:t=op;break;case 4:return _.label++,{value:op[1],done:!1};case 5:_.label++,y=op[1],op=[0];
continue;case 7:op=_.ops.pop(),_.trys.pop();continue;default:if(t=_.trys,!(t=t.length>0&&t[t.length-1])&&(op[0]===6||op[0]===2)){_=0;continue}if(op[0]===3&&(!t||
op[1]>t[0]&&op[1]<t[3])){_.label=op[1];break}if(op[0]===6&&_.label<t[1]){_.label=t[1],t=op;break}if(t&&_.label<t[2]){_.label=t[2],_.ops.push(op);break}t[2]&&_.ops.
pop(),_.trys.pop();continue}op=body.call(thisArg,_)}catch(e){op=[6,e],y=0}finally{f=t=0}if(op[0]&5)throw op[1];return{value:op[0]?op[1]:void 0,done:!0}}},__exportStar=
function(m,o){for(var p in m)p!=="default"&&!Object.prototype.hasOwnProperty.call(o,p)&&__createBinding(o,m,p)},__createBinding=Object.create?(function(o,m,k,k2){
k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:!0,get:function(){
return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){k2===void 0&&(k2=k),o[k2]=m[k]}),__values=function(o){var s=typeof Symbol=="function"&&Symbol.
iterator,m=s&&o[s],i=0;if(m)return m.call(o);if(o&&typeof o.length=="number")return{next:function(){return o&&i>=o.length&&(o=void 0),{value:o&&o[i++],done:!o}}};
throw new TypeError(s?"Object is not iterable.":"Symbol.iterator is not defined.")},__read=function(o,n){var m=typeof Symbol=="function"&&o[Symbol.iterator];if(!m)
return o;var i=m.call(o),r,ar=[],e;try{for(;(n===void 0||n-- >0)&&!(r=i.next()).done;)ar.push(r.value)}catch(error){e={error}}finally{try{r&&!r.done&&(m=i.return)&&
m.call(i)}finally{if(e)throw e.error}}return ar},__spread=function(){for(var ar=[],i=0;i<arguments.length;i++)ar=ar.concat(__read(arguments[i]));return ar},__spreadArrays=
function(){for(var s=0,i=0,il=arguments.length;i<il;i++)s+=arguments[i].length;for(var r=Array(s),k=0,i=0;i<il;i++)for(var a=arguments[i],j=0,jl=a.length;j<jl;j++,
k++)r[k]=a[j];return r},__spreadArray=function(to,from,pack){if(pack||arguments.length===2)for(var i=0,l=from.length,ar;i<l;i++)(ar||!(i in from))&&(ar||(ar=Array.
prototype.slice.call(from,0,i)),ar[i]=from[i]);return to.concat(ar||Array.prototype.slice.call(from))},__await=function(v){return this instanceof __await?(this.
v=v,this):new __await(v)},__asyncGenerator=function(thisArg,_arguments,generator){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defi\
ned.");var g=generator.apply(thisArg,_arguments||[]),i,q=[];return i=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),verb("next"),
verb("throw"),verb("return",awaitReturn),i[Symbol.asyncIterator]=function(){return this},i;function awaitReturn(f){return function(v){return Promise.resolve(v).
then(f,reject)}}function verb(n,f){g[n]&&(i[n]=function(v){return new Promise(function(a,b){q.push([n,v,a,b])>1||resume(n,v)})},f&&(i[n]=f(i[n])))}function resume(n,v){
try{step(g[n](v))}catch(e){settle(q[0][3],e)}}function step(r){r.value instanceof __await?Promise.resolve(r.value.v).then(fulfill,reject):settle(q[0][2],r)}function fulfill(value){
resume("next",value)}function reject(value){resume("throw",value)}function settle(f,v){f(v),q.shift(),q.length&&resume(q[0][0],q[0][1])}},__asyncDelegator=function(o){
var i,p;return i={},verb("next"),verb("throw",function(e){throw e}),verb("return"),i[Symbol.iterator]=function(){return this},i;function verb(n,f){i[n]=o[n]?function(v){
return(p=!p)?{value:__await(o[n](v)),done:!1}:f?f(v):v}:f}},__asyncValues=function(o){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not \
defined.");var m=o[Symbol.asyncIterator],i;return m?m.call(o):(o=typeof __values=="function"?__values(o):o[Symbol.iterator](),i={},verb("next"),verb("throw"),verb(
"return"),i[Symbol.asyncIterator]=function(){return this},i);function verb(n){i[n]=o[n]&&function(v){return new Promise(function(resolve,reject){v=o[n](v),settle(
resolve,reject,v.done,v.value)})}}function settle(resolve,reject,d,v){Promise.resolve(v).then(function(v2){resolve({value:v2,done:d})},reject)}},__makeTemplateObject=
function(cooked,raw){return Object.defineProperty?Object.defineProperty(cooked,"raw",{value:raw}):cooked.raw=raw,cooked};var __setModuleDefault=Object.create?(function(o,v){
Object.defineProperty(o,"default",{enumerable:!0,value:v})}):function(o,v){o.default=v},ownKeys=function(o){return ownKeys=Object.getOwnPropertyNames||function(o2){
var ar=[];for(var k in o2)Object.prototype.hasOwnProperty.call(o2,k)&&(ar[ar.length]=k);return ar},ownKeys(o)};__importStar=function(mod){if(mod&&mod.__esModule)
return mod;var result={};if(mod!=null)for(var k=ownKeys(mod),i=0;i<k.length;i++)k[i]!=="default"&&__createBinding(result,mod,k[i]);return __setModuleDefault(result,
mod),result},__importDefault=function(mod){return mod&&mod.__esModule?mod:{default:mod}},__classPrivateFieldGet=function(receiver,state,kind,f){if(kind==="a"&&!f)
throw new TypeError("Private accessor was defined without a getter");if(typeof state=="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("\
Cannot read private member from an object whose class did not declare it");return kind==="m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)},__classPrivateFieldSet=
function(receiver,state,value,kind,f){if(kind==="m")throw new TypeError("Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accesso\
r was defined without a setter");if(typeof state=="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot write private member to an ob\
ject whose class did not declare it");return kind==="a"?f.call(receiver,value):f?f.value=value:state.set(receiver,value),value},__classPrivateFieldIn=function(state,receiver){
if(receiver===null||typeof receiver!="object"&&typeof receiver!="function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof state=="f\
unction"?receiver===state:state.has(receiver)},__addDisposableResource=function(env,value,async){if(value!=null){if(typeof value!="object"&&typeof value!="funct\
ion")throw new TypeError("Object expected.");var dispose,inner;if(async){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not defined.");dispose=
value[Symbol.asyncDispose]}if(dispose===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");dispose=value[Symbol.dispose],async&&(inner=
dispose)}if(typeof dispose!="function")throw new TypeError("Object not disposable.");inner&&(dispose=function(){try{inner.call(this)}catch(e){return Promise.reject(
e)}}),env.stack.push({value,dispose,async})}else async&&env.stack.push({async:!0});return value};var _SuppressedError=typeof SuppressedError=="function"?SuppressedError:
function(error,suppressed,message){var e=new Error(message);return e.name="SuppressedError",e.error=error,e.suppressed=suppressed,e};__disposeResources=function(env){
function fail(e){env.error=env.hasError?new _SuppressedError(e,env.error,"An error was suppressed during disposal."):e,env.hasError=!0}var r,s=0;function next(){
for(;r=env.stack.pop();)try{if(!r.async&&s===1)return s=0,env.stack.push(r),Promise.resolve().then(next);if(r.dispose){var result=r.dispose.call(r.value);if(r.async)
return s|=2,Promise.resolve(result).then(next,function(e){return fail(e),next()})}else s|=1}catch(e){fail(e)}if(s===1)return env.hasError?Promise.reject(env.error):
Promise.resolve();if(env.hasError)throw env.error}return next()},__rewriteRelativeImportExtension=function(path,preserveJsx,extraExtensions,ignoreCase){if(typeof path==
"string"&&/^\.\.?\//.test(path)){if(extraExtensions)for(var extension in extraExtensions){var suffix=path.slice(-extension.length);if(suffix===extension||ignoreCase&&
suffix.toLowerCase()===extension.toLowerCase()){var output=extraExtensions[extension];return output===extension?path:path.slice(0,-extension.length)+output}}return path.
replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,function(m,tsx,d,ext,cm){return tsx?preserveJsx?".jsx":".js":d&&(!ext||!cm)?m:d+ext+"."+cm.toLowerCase()+
"js"})}return path},exporter("__extends",__extends),exporter("__assign",__assign),exporter("__rest",__rest),exporter("__decorate",__decorate),exporter("__param",
__param),exporter("__esDecorate",__esDecorate),exporter("__runInitializers",__runInitializers),exporter("__propKey",__propKey),exporter("__setFunctionName",__setFunctionName),
exporter("__metadata",__metadata),exporter("__awaiter",__awaiter),exporter("__generator",__generator),exporter("__exportStar",__exportStar),exporter("__createBi\
nding",__createBinding),exporter("__values",__values),exporter("__read",__read),exporter("__spread",__spread),exporter("__spreadArrays",__spreadArrays),exporter(
"__spreadArray",__spreadArray),exporter("__await",__await),exporter("__asyncGenerator",__asyncGenerator),exporter("__asyncDelegator",__asyncDelegator),exporter(
"__asyncValues",__asyncValues),exporter("__makeTemplateObject",__makeTemplateObject),exporter("__importStar",__importStar),exporter("__importDefault",__importDefault),
exporter("__classPrivateFieldGet",__classPrivateFieldGet),exporter("__classPrivateFieldSet",__classPrivateFieldSet),exporter("__classPrivateFieldIn",__classPrivateFieldIn),
exporter("__addDisposableResource",__addDisposableResource),exporter("__disposeResources",__disposeResources),exporter("__rewriteRelativeImportExtension",__rewriteRelativeImportExtension)})}),
27750:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.EncryptedPrivateKeyInfo=exports.EncryptedData=
void 0;const tslib_1=_wpr_(71107),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(33594);class EncryptedData extends asn1_schema_1.OctetString{}exports.EncryptedData=
EncryptedData;class EncryptedPrivateKeyInfo{encryptionAlgorithm=new asn1_x509_1.AlgorithmIdentifier;encryptedData=new EncryptedData;constructor(params={}){Object.
assign(this,params)}}exports.EncryptedPrivateKeyInfo=EncryptedPrivateKeyInfo,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.AlgorithmIdentifier})],
EncryptedPrivateKeyInfo.prototype,"encryptionAlgorithm",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:EncryptedData})],EncryptedPrivateKeyInfo.prototype,
"encryptedData",void 0)}),45003:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0});const tslib_1=_wpr_(71107);
tslib_1.__exportStar(_wpr_(27750),exports),tslib_1.__exportStar(_wpr_(4927),exports)}),4927:(function(__unused_webpack_module,exports,_wpr_){var Attributes_1;Object.
defineProperty(exports,"__esModule",{value:!0}),exports.PrivateKeyInfo=exports.Attributes=exports.PrivateKey=exports.Version=void 0;const tslib_1=_wpr_(71107),asn1_schema_1=_wpr_(
47261),asn1_x509_1=_wpr_(33594);var Version;(function(Version2){Version2[Version2.v1=0]="v1"})(Version||(exports.Version=Version={}));class PrivateKey extends asn1_schema_1.
OctetString{}exports.PrivateKey=PrivateKey;let Attributes=Attributes_1=class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(
this,Attributes_1.prototype)}};exports.Attributes=Attributes,exports.Attributes=Attributes=Attributes_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.
AsnTypeTypes.Sequence,itemType:asn1_x509_1.Attribute})],Attributes);class PrivateKeyInfo{version=Version.v1;privateKeyAlgorithm=new asn1_x509_1.AlgorithmIdentifier;privateKey=new PrivateKey;attributes;constructor(params={}){
Object.assign(this,params)}}exports.PrivateKeyInfo=PrivateKeyInfo,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer})],PrivateKeyInfo.
prototype,"version",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.AlgorithmIdentifier})],PrivateKeyInfo.prototype,"privateKeyAlgorithm",
void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:PrivateKey})],PrivateKeyInfo.prototype,"privateKey",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)(
{type:Attributes,implicit:!0,context:0,optional:!0})],PrivateKeyInfo.prototype,"attributes",void 0)}),71107:(function(module){var __extends,__assign,__rest,__decorate,
__param,__esDecorate,__runInitializers,__propKey,__setFunctionName,__metadata,__awaiter,__generator,__exportStar,__values,__read,__spread,__spreadArrays,__spreadArray,
__await,__asyncGenerator,__asyncDelegator,__asyncValues,__makeTemplateObject,__importStar,__importDefault,__classPrivateFieldGet,__classPrivateFieldSet,__classPrivateFieldIn,
__createBinding,__addDisposableResource,__disposeResources,__rewriteRelativeImportExtension;(function(factory){var root=typeof global=="object"?global:typeof self==
"object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define("tslib",["exports"],function(exports){factory(createExporter(root,createExporter(
exports)))}):typeof module.exports=="object"?factory(createExporter(root,createExporter(module.exports))):factory(createExporter(root));function createExporter(exports,previous){
return exports!==root&&(typeof Object.create=="function"?Object.defineProperty(exports,"__esModule",{value:!0}):exports.__esModule=!0),function(id2,v){return exports[id2]=
previous?previous(id2,v):v}}})(function(exporter){var extendStatics=Object.setPrototypeOf||{__proto__:[]}instanceof Array&&function(d,b){d.__proto__=b}||function(d,b){
for(var p in b)Object.prototype.hasOwnProperty.call(b,p)&&(d[p]=b[p])};__extends=function(d,b){if(typeof b!="function"&&b!==null)throw new TypeError("Class exte\
nds value "+String(b)+" is not a constructor or null");extendStatics(d,b);function __(){this.constructor=d}d.prototype=b===null?Object.create(b):(__.prototype=b.
prototype,new __)},__assign=Object.assign||function(t){for(var s,i=1,n=arguments.length;i<n;i++){s=arguments[i];for(var p in s)Object.prototype.hasOwnProperty.call(
s,p)&&(t[p]=s[p])}return t},__rest=function(s,e){var t={};for(var p in s)Object.prototype.hasOwnProperty.call(s,p)&&e.indexOf(p)<0&&(t[p]=s[p]);if(s!=null&&typeof Object.
getOwnPropertySymbols=="function")for(var i=0,p=Object.getOwnPropertySymbols(s);i<p.length;i++)e.indexOf(p[i])<0&&Object.prototype.propertyIsEnumerable.call(s,p[i])&&
(t[p[i]]=s[p[i]]);return t},__decorate=function(decorators,target,key,desc){var c=arguments.length,r=c<3?target:desc===null?desc=Object.getOwnPropertyDescriptor(
target,key):desc,d;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")r=Reflect.decorate(decorators,target,key,desc);else for(var i=decorators.length-
1;i>=0;i--)(d=decorators[i])&&(r=(c<3?d(r):c>3?d(target,key,r):d(target,key))||r);return c>3&&r&&Object.defineProperty(target,key,r),r},__param=function(paramIndex,decorator){
return function(target,key){decorator(target,key,paramIndex)}},__esDecorate=function(ctor,descriptorIn,decorators,contextIn,initializers,extraInitializers){function accept(f){
if(f!==void 0&&typeof f!="function")throw new TypeError("Function expected");return f}for(var kind=contextIn.kind,key=kind==="getter"?"get":kind==="setter"?"set":
"value",target=!descriptorIn&&ctor?contextIn.static?ctor:ctor.prototype:null,descriptor=descriptorIn||(target?Object.getOwnPropertyDescriptor(target,contextIn.name):
{}),_,done=!1,i=decorators.length-1;i>=0;i--){var context={};for(var p in contextIn)context[p]=p==="access"?{}:contextIn[p];for(var p in contextIn.access)context.
access[p]=contextIn.access[p];context.addInitializer=function(f){if(done)throw new TypeError("Cannot add initializers after decoration has completed");extraInitializers.
push(accept(f||null))};var result=(0,decorators[i])(kind==="accessor"?{get:descriptor.get,set:descriptor.set}:descriptor[key],context);if(kind==="accessor"){if(result===
void 0)continue;if(result===null||typeof result!="object")throw new TypeError("Object expected");(_=accept(result.get))&&(descriptor.get=_),(_=accept(result.set))&&
(descriptor.set=_),(_=accept(result.init))&&initializers.unshift(_)}else(_=accept(result))&&(kind==="field"?initializers.unshift(_):descriptor[key]=_)}target&&Object.
defineProperty(target,contextIn.name,descriptor),done=!0},__runInitializers=function(thisArg,initializers,value){for(var useValue=arguments.length>2,i=0;i<initializers.
length;i++)value=useValue?initializers[i].call(thisArg,value):initializers[i].call(thisArg);return useValue?value:void 0},__propKey=function(x){return typeof x==
"symbol"?x:"".concat(x)},__setFunctionName=function(f,name,prefix){return typeof name=="symbol"&&(name=name.description?"[".concat(name.description,"]"):""),Object.
defineProperty(f,"name",{configurable:!0,value:prefix?"".concat(prefix," ",name):name})},__metadata=function(metadataKey,metadataValue){if(typeof Reflect=="obje\
ct"&&typeof Reflect.metadata=="function")return Reflect.metadata(metadataKey,metadataValue)},__awaiter=function(thisArg,_arguments,P,generator){function adopt(value){
return value instanceof P?value:new P(function(resolve){resolve(value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(
generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve(
result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})},__generator=function(thisArg,body){
var _={label:0,sent:function(){if(t[0]&1)throw t[1];return t[1]},trys:[],ops:[]},f,y,t,g=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);
return g.next=verb(0),g.throw=verb(1),g.return=verb(2),typeof Symbol=="function"&&(g[Symbol.iterator]=function(){return this}),g;function verb(n){return function(v){
return step([n,v])}}function step(op){if(f)throw new TypeError("Generator is already executing.");for(;g&&(g=0,op[0]&&(_=0)),_;)try{if(f=1,y&&(t=op[0]&2?y.return:
op[0]?y.throw||((t=y.return)&&t.call(y),0):y.next)&&!(t=t.call(y,op[1])).done)return t;switch(y=0,t&&(op=[op[0]&2,t.value]),op[0]){case 0:case 1:t=op;break;case 4:
return _.label++,{value:op[1],done:!1};case 5:_.label++,y=op[1],op=[0];continue;case 7:op=_.ops.pop(),_.trys.pop();continue;default:if(t=_.trys,!(t=t.length>0&&
t[t.length-1])&&(op[0]===6||op[0]===2)){_=0;continue}if(op[0]===3&&(!t||op[1]>t[0]&&op[1]<t[3])){_.label=op[1];break}if(op[0]===6&&_.label<t[1]){_.label=t[1],t=
op;break}if(t&&_.label<t[2]){_.label=t[2],_.ops.push(op);break}t[2]&&_.ops.pop(),_.trys.pop();continue}op=body.call(thisArg,_)}catch(e){op=[6,e],y=0}finally{f=t=
0}if(op[0]&5)throw op[1];return{value:op[0]?op[1]:void 0,done:!0}}},__exportStar=function(m,o){for(var p in m)p!=="default"&&!Object.prototype.hasOwnProperty.call(
o,p)&&__createBinding(o,m,p)},__createBinding=Object.create?(function(o,m,k,k2){k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in
desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:!0,get:function(){return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){
k2===void 0&&(k2=k),o[k2]=m[k]}),__values=function(o){var s=typeof Symbol=="function"&&Symbol.iterator,m=s&&o[s],i=0;if(m)return m.call(o);if(o&&typeof o.length==
"number")return{next:function(){return o&&i>=o.length&&(o=void 0),{value:o&&o[i++],done:!o}}};throw new TypeError(s?"Object is not iterable.":"Symbol.iterator i\
s not defined.")},__read=function(o,n){var m=typeof Symbol=="function"&&o[Symbol.iterator];if(!m)return o;var i=m.call(o),r,ar=[],e;try{for(;(n===void 0||n-- >0)&&
!(r=i.next()).done;)ar.push(r.value)}catch(error){e={error}}finally{try{r&&!r.done&&(m=i.return)&&m.call(i)}finally{if(e)throw e.error}}return ar},__spread=function(){
for(var ar=[],i=0;i<arguments.length;i++)ar=ar.concat(__read(arguments[i]));return ar},__spreadArrays=function(){for(var s=0,i=0,il=arguments.length;i<il;i++)s+=
arguments[i].length;for(var r=Array(s),k=0,i=0;i<il;i++)for(var a=arguments[i],j=0,jl=a.length;j<jl;j++,k++)r[k]=a[j];return r},__spreadArray=function(to,from,pack){
if(pack||arguments.length===2)for(var i=0,l=from.length,ar;i<l;i++)(ar||!(i in from))&&(ar||(ar=Array.prototype.slice.call(from,0,i)),ar[i]=from[i]);return to.concat(
ar||Array.prototype.slice.call(from))},__await=function(v){return this instanceof __await?(this.v=v,this):new __await(v)},__asyncGenerator=function(thisArg,_arguments,generator){
if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var g=generator.apply(thisArg,_arguments||[]),i,q=[];return i=Object.create(
(typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),verb("next"),verb("throw"),verb("return",awaitReturn),i[Symbol.asyncIterator]=function(){return this},
i;function awaitReturn(f){return function(v){return Promise.resolve(v).then(f,reject)}}function verb(n,f){g[n]&&(i[n]=function(v){return new Promise(function(a,b){
q.push([n,v,a,b])>1||resume(n,v)})},f&&(i[n]=f(i[n])))}function resume(n,v){try{step(g[n](v))}catch(e){settle(q[0][3],e)}}function step(r){r.value instanceof __await?
Promise.resolve(r.value.v).then(fulfill,reject):settle(q[0][2],r)}function fulfill(value){resume("next",value)}function reject(value){resume("throw",value)}function settle(f,v){
f(v),q.shift(),q.length&&resume(q[0][0],q[0][1])}},__asyncDelegator=function(o){var i,p;return i={},verb("next"),verb("throw",function(e){throw e}),verb("return"),
i[Symbol.iterator]=function(){return this},i;function verb(n,f){i[n]=o[n]?function(v){return(p=!p)?{value:__await(o[n](v)),done:!1}:f?f(v):v}:f}},__asyncValues=
function(o){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var m=o[Symbol.asyncIterator],i;return m?m.call(o):(o=typeof __values==
"function"?__values(o):o[Symbol.iterator](),i={},verb("next"),verb("throw"),verb("return"),i[Symbol.asyncIterator]=function(){return this},i);function verb(n){i[n]=
o[n]&&function(v){return new Promise(function(resolve,reject){v=o[n](v),settle(resolve,reject,v.done,v.value)})}}function settle(resolve,reject,d,v){Promise.resolve(
v).then(function(v2){resolve({value:v2,done:d})},reject)}},__makeTemplateObject=function(cooked,raw){return Object.defineProperty?Object.defineProperty(cooked,"\
raw",{value:raw}):cooked.raw=raw,cooked};var __setModuleDefault=Object.create?(function(o,v){Object.defineProperty(o,"default",{enumerable:!0,value:v})}):function(o,v){
o.default=v},ownKeys=function(o){return ownKeys=Object.getOwnPropertyNames||function(o2){var ar=[];for(var k in o2)Object.prototype.hasOwnProperty.call(o2,k)&&(ar[ar.
length]=k);return ar},ownKeys(o)};__importStar=function(mod){if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k=ownKeys(mod),i=0;i<k.length;i++)
k[i]!=="default"&&__createBinding(result,mod,k[i]);return __setModuleDefault(result,mod),result},__importDefault=function(mod){return mod&&mod.__esModule?mod:{default:mod}},
__classPrivateFieldGet=function(receiver,state,kind,f){if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a getter");if(typeof state=="\
function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot read private member from an object whose class did not declare it");return kind===
"m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)},__classPrivateFieldSet=function(receiver,state,value,kind,f){if(kind==="m")throw new TypeError(
"Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a setter");if(typeof state=="function"?receiver!==
state||!f:!state.has(receiver))throw new TypeError("Cannot write private member to an object whose class did not declare it");return kind==="a"?f.call(receiver,
value):f?f.value=value:state.set(receiver,value),value},__classPrivateFieldIn=function(state,receiver){if(receiver===null||typeof receiver!="object"&&typeof receiver!=
"function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof state=="function"?receiver===state:state.has(receiver)},__addDisposableResource=
function(env,value,async){if(value!=null){if(typeof value!="object"&&typeof value!="function")throw new TypeError("Object expected.");var dispose,inner;if(async){
if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not defined.");dispose=value[Symbol.asyncDispose]}if(dispose===void 0){if(!Symbol.dispose)throw new TypeError(
"Symbol.dispose is not defined.");dispose=value[Symbol.dispose],async&&(inner=dispose)}if(typeof dispose!="function")throw new TypeError("Object not disposable.");
inner&&(dispose=function(){try{inner.call(this)}catch(e){return Promise.reject(e)}}),env.stack.push({value,dispose,async})}else async&&env.stack.push({async:!0});
return value};var _SuppressedError=typeof SuppressedError=="function"?SuppressedError:function(error,suppressed,message){var e=new Error(message);return e.name=
"SuppressedError",e.error=error,e.suppressed=suppressed,e};__disposeResources=function(env){function fail(e){env.error=env.hasError?new _SuppressedError(e,env.error,
"An error was suppressed during disposal."):e,env.hasError=!0}var r,s=0;function next(){for(;r=env.stack.pop();)try{if(!r.async&&s===1)return s=0,env.stack.push(
r),Promise.resolve().then(next);if(r.dispose){var result=r.dispose.call(r.value);if(r.async)return s|=2,Promise.resolve(result).then(next,function(e){return fail(
e),next()})}else s|=1}catch(e){fail(e)}if(s===1)return env.hasError?Promise.reject(env.error):Promise.resolve();if(env.hasError)throw env.error}return next()},__rewriteRelativeImportExtension=
function(path,preserveJsx,extraExtensions,ignoreCase){if(typeof path=="string"&&/^\.\.?\//.test(path)){if(extraExtensions)for(var extension in extraExtensions){
var suffix=path.slice(-extension.length);if(suffix===extension||ignoreCase&&suffix.toLowerCase()===extension.toLowerCase()){var output=extraExtensions[extension];
return output===extension?path:path.slice(0,-extension.length)+output}}return path.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,function(m,tsx,d,ext,cm){
return tsx?preserveJsx?".jsx":".js":d&&(!ext||!cm)?m:d+ext+"."+cm.toLowerCase()+"js"})}return path},exporter("__extends",__extends),exporter("__assign",__assign),
exporter("__rest",__rest),exporter("__decorate",__decorate),exporter("__param",__param),exporter("__esDecorate",__esDecorate),exporter("__runInitializers",__runInitializers),
exporter("__propKey",__propKey),exporter("__setFunctionName",__setFunctionName),exporter("__metadata",__metadata),exporter("__awaiter",__awaiter),exporter("__ge\
nerator",__generator),exporter("__exportStar",__exportStar),exporter("__createBinding",__createBinding),exporter("__values",__values),exporter("__read",__read),
exporter("__spread",__spread),exporter("__spreadArrays",__spreadArrays),exporter("__spreadArray",__spreadArray),exporter("__await",__await),exporter("__asyncGen\
erator",__asyncGenerator),exporter("__asyncDelegator",__asyncDelegator),exporter("__asyncValues",__asyncValues),exporter("__makeTemplateObject",__makeTemplateObject),
exporter("__importStar",__importStar),exporter("__importDefault",__importDefault),exporter("__classPrivateFieldGet",__classPrivateFieldGet),exporter("__classPri\
vateFieldSet",__classPrivateFieldSet),exporter("__classPrivateFieldIn",__classPrivateFieldIn),exporter("__addDisposableResource",__addDisposableResource),exporter(
"__disposeResources",__disposeResources),exporter("__rewriteRelativeImportExtension",__rewriteRelativeImportExtension)})}),83772:(function(__unused_webpack_module,exports,_wpr_){
var ExtensionRequest_1,ExtendedCertificateAttributes_1,SMIMECapabilities_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.DateOfBirth=exports.UnstructuredAddress=
exports.UnstructuredName=exports.EmailAddress=exports.EncryptedPrivateKeyInfo=exports.UserPKCS12=exports.Pkcs7PDU=exports.PKCS9String=exports.id_at_pseudonym=exports.
crlTypes=exports.id_certTypes=exports.id_smime=exports.id_pkcs9_mr_signingTimeMatch=exports.id_pkcs9_mr_caseIgnoreMatch=exports.id_pkcs9_sx_signingTime=exports.
id_pkcs9_sx_pkcs9String=exports.id_pkcs9_at_countryOfResidence=exports.id_pkcs9_at_countryOfCitizenship=exports.id_pkcs9_at_gender=exports.id_pkcs9_at_placeOfBirth=
exports.id_pkcs9_at_dateOfBirth=exports.id_ietf_at=exports.id_pkcs9_at_pkcs7PDU=exports.id_pkcs9_at_sequenceNumber=exports.id_pkcs9_at_randomNonce=exports.id_pkcs9_at_encryptedPrivateKeyInfo=
exports.id_pkcs9_at_pkcs15Token=exports.id_pkcs9_at_userPKCS12=exports.id_pkcs9_at_localKeyId=exports.id_pkcs9_at_friendlyName=exports.id_pkcs9_at_smimeCapabilities=
exports.id_pkcs9_at_extensionRequest=exports.id_pkcs9_at_signingDescription=exports.id_pkcs9_at_extendedCertificateAttributes=exports.id_pkcs9_at_unstructuredAddress=
exports.id_pkcs9_at_challengePassword=exports.id_pkcs9_at_counterSignature=exports.id_pkcs9_at_signingTime=exports.id_pkcs9_at_messageDigest=exports.id_pkcs9_at_contentType=
exports.id_pkcs9_at_unstructuredName=exports.id_pkcs9_at_emailAddress=exports.id_pkcs9_oc_naturalPerson=exports.id_pkcs9_oc_pkcsEntity=exports.id_pkcs9_mr=exports.
id_pkcs9_sx=exports.id_pkcs9_at=exports.id_pkcs9_oc=exports.id_pkcs9_mo=exports.id_pkcs9=void 0,exports.SMIMECapabilities=exports.SMIMECapability=exports.SigningDescription=
exports.LocalKeyId=exports.FriendlyName=exports.ExtendedCertificateAttributes=exports.ExtensionRequest=exports.ChallengePassword=exports.CounterSignature=exports.
SequenceNumber=exports.RandomNonce=exports.SigningTime=exports.MessageDigest=exports.ContentType=exports.Pseudonym=exports.CountryOfResidence=exports.CountryOfCitizenship=
exports.Gender=exports.PlaceOfBirth=void 0;const tslib_1=_wpr_(37662),asn1_schema_1=_wpr_(47261),cms=tslib_1.__importStar(_wpr_(21467)),pfx=tslib_1.__importStar(
_wpr_(48624)),pkcs8=tslib_1.__importStar(_wpr_(45003)),x509=tslib_1.__importStar(_wpr_(33594)),attr=tslib_1.__importStar(_wpr_(4938));exports.id_pkcs9="1.2.840.\
113549.1.9",exports.id_pkcs9_mo="".concat(exports.id_pkcs9,".0"),exports.id_pkcs9_oc="".concat(exports.id_pkcs9,".24"),exports.id_pkcs9_at="".concat(exports.id_pkcs9,
".25"),exports.id_pkcs9_sx="".concat(exports.id_pkcs9,".26"),exports.id_pkcs9_mr="".concat(exports.id_pkcs9,".27"),exports.id_pkcs9_oc_pkcsEntity="".concat(exports.
id_pkcs9_oc,".1"),exports.id_pkcs9_oc_naturalPerson="".concat(exports.id_pkcs9_oc,".2"),exports.id_pkcs9_at_emailAddress="".concat(exports.id_pkcs9,".1"),exports.
id_pkcs9_at_unstructuredName="".concat(exports.id_pkcs9,".2"),exports.id_pkcs9_at_contentType="".concat(exports.id_pkcs9,".3"),exports.id_pkcs9_at_messageDigest=
"".concat(exports.id_pkcs9,".4"),exports.id_pkcs9_at_signingTime="".concat(exports.id_pkcs9,".5"),exports.id_pkcs9_at_counterSignature="".concat(exports.id_pkcs9,
".6"),exports.id_pkcs9_at_challengePassword="".concat(exports.id_pkcs9,".7"),exports.id_pkcs9_at_unstructuredAddress="".concat(exports.id_pkcs9,".8"),exports.id_pkcs9_at_extendedCertificateAttributes=
"".concat(exports.id_pkcs9,".9"),exports.id_pkcs9_at_signingDescription="".concat(exports.id_pkcs9,".13"),exports.id_pkcs9_at_extensionRequest="".concat(exports.
id_pkcs9,".14"),exports.id_pkcs9_at_smimeCapabilities="".concat(exports.id_pkcs9,".15"),exports.id_pkcs9_at_friendlyName="".concat(exports.id_pkcs9,".20"),exports.
id_pkcs9_at_localKeyId="".concat(exports.id_pkcs9,".21"),exports.id_pkcs9_at_userPKCS12="2.16.840.1.113730.3.1.216",exports.id_pkcs9_at_pkcs15Token="".concat(exports.
id_pkcs9_at,".1"),exports.id_pkcs9_at_encryptedPrivateKeyInfo="".concat(exports.id_pkcs9_at,".2"),exports.id_pkcs9_at_randomNonce="".concat(exports.id_pkcs9_at,
".3"),exports.id_pkcs9_at_sequenceNumber="".concat(exports.id_pkcs9_at,".4"),exports.id_pkcs9_at_pkcs7PDU="".concat(exports.id_pkcs9_at,".5"),exports.id_ietf_at=
"1.3.6.1.5.5.7.9",exports.id_pkcs9_at_dateOfBirth="".concat(exports.id_ietf_at,".1"),exports.id_pkcs9_at_placeOfBirth="".concat(exports.id_ietf_at,".2"),exports.
id_pkcs9_at_gender="".concat(exports.id_ietf_at,".3"),exports.id_pkcs9_at_countryOfCitizenship="".concat(exports.id_ietf_at,".4"),exports.id_pkcs9_at_countryOfResidence=
"".concat(exports.id_ietf_at,".5"),exports.id_pkcs9_sx_pkcs9String="".concat(exports.id_pkcs9_sx,".1"),exports.id_pkcs9_sx_signingTime="".concat(exports.id_pkcs9_sx,
".2"),exports.id_pkcs9_mr_caseIgnoreMatch="".concat(exports.id_pkcs9_mr,".1"),exports.id_pkcs9_mr_signingTimeMatch="".concat(exports.id_pkcs9_mr,".2"),exports.id_smime=
"".concat(exports.id_pkcs9,".16"),exports.id_certTypes="".concat(exports.id_pkcs9,".22"),exports.crlTypes="".concat(exports.id_pkcs9,".23"),exports.id_at_pseudonym=
"".concat(attr.id_at,".65");let PKCS9String=class extends x509.DirectoryString{ia5String;constructor(params={}){super(params)}toString(){return{}.toString(),this.
ia5String||super.toString()}};exports.PKCS9String=PKCS9String,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.IA5String})],PKCS9String.
prototype,"ia5String",void 0),exports.PKCS9String=PKCS9String=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],PKCS9String);
let Pkcs7PDU=class extends cms.ContentInfo{};exports.Pkcs7PDU=Pkcs7PDU,exports.Pkcs7PDU=Pkcs7PDU=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.
AsnTypeTypes.Sequence})],Pkcs7PDU);let UserPKCS12=class extends pfx.PFX{};exports.UserPKCS12=UserPKCS12,exports.UserPKCS12=UserPKCS12=tslib_1.__decorate([(0,asn1_schema_1.
AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],UserPKCS12);let EncryptedPrivateKeyInfo=class extends pkcs8.EncryptedPrivateKeyInfo{};exports.EncryptedPrivateKeyInfo=
EncryptedPrivateKeyInfo,exports.EncryptedPrivateKeyInfo=EncryptedPrivateKeyInfo=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],
EncryptedPrivateKeyInfo);let EmailAddress=class{value;constructor(value=""){this.value=value}toString(){return this.value}};exports.EmailAddress=EmailAddress,tslib_1.
__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.IA5String})],EmailAddress.prototype,"value",void 0),exports.EmailAddress=EmailAddress=tslib_1.
__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],EmailAddress);let UnstructuredName=class extends PKCS9String{};exports.UnstructuredName=
UnstructuredName,exports.UnstructuredName=UnstructuredName=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],UnstructuredName);
let UnstructuredAddress=class extends x509.DirectoryString{};exports.UnstructuredAddress=UnstructuredAddress,exports.UnstructuredAddress=UnstructuredAddress=tslib_1.
__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],UnstructuredAddress);let DateOfBirth=class{value;constructor(value=new Date){this.
value=value}};exports.DateOfBirth=DateOfBirth,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.GeneralizedTime})],DateOfBirth.prototype,
"value",void 0),exports.DateOfBirth=DateOfBirth=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],DateOfBirth);let PlaceOfBirth=class extends x509.
DirectoryString{};exports.PlaceOfBirth=PlaceOfBirth,exports.PlaceOfBirth=PlaceOfBirth=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.
Choice})],PlaceOfBirth);let Gender=class{value;constructor(value="M"){this.value=value}toString(){return this.value}};exports.Gender=Gender,tslib_1.__decorate([
(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.PrintableString})],Gender.prototype,"value",void 0),exports.Gender=Gender=tslib_1.__decorate([(0,asn1_schema_1.
AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],Gender);let CountryOfCitizenship=class{value;constructor(value=""){this.value=value}toString(){return this.value}};
exports.CountryOfCitizenship=CountryOfCitizenship,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.PrintableString})],CountryOfCitizenship.
prototype,"value",void 0),exports.CountryOfCitizenship=CountryOfCitizenship=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],
CountryOfCitizenship);let CountryOfResidence=class extends CountryOfCitizenship{};exports.CountryOfResidence=CountryOfResidence,exports.CountryOfResidence=CountryOfResidence=
tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],CountryOfResidence);let Pseudonym=class extends x509.DirectoryString{};
exports.Pseudonym=Pseudonym,exports.Pseudonym=Pseudonym=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],Pseudonym);let ContentType=class{value;constructor(value=""){
this.value=value}toString(){return this.value}};exports.ContentType=ContentType,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],
ContentType.prototype,"value",void 0),exports.ContentType=ContentType=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],ContentType);
class MessageDigest extends asn1_schema_1.OctetString{}exports.MessageDigest=MessageDigest;let SigningTime=class extends x509.Time{};exports.SigningTime=SigningTime,
exports.SigningTime=SigningTime=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],SigningTime);class RandomNonce extends asn1_schema_1.
OctetString{}exports.RandomNonce=RandomNonce;let SequenceNumber=class{value;constructor(value=0){this.value=value}toString(){return this.value.toString()}};exports.
SequenceNumber=SequenceNumber,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer})],SequenceNumber.prototype,"value",void 0),
exports.SequenceNumber=SequenceNumber=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],SequenceNumber);let CounterSignature=class extends cms.
SignerInfo{};exports.CounterSignature=CounterSignature,exports.CounterSignature=CounterSignature=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.
AsnTypeTypes.Sequence})],CounterSignature);let ChallengePassword=class extends x509.DirectoryString{};exports.ChallengePassword=ChallengePassword,exports.ChallengePassword=
ChallengePassword=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],ChallengePassword);let ExtensionRequest=ExtensionRequest_1=
class extends x509.Extensions{constructor(items){super(items),Object.setPrototypeOf(this,ExtensionRequest_1.prototype)}};exports.ExtensionRequest=ExtensionRequest,
exports.ExtensionRequest=ExtensionRequest=ExtensionRequest_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],ExtensionRequest);
let ExtendedCertificateAttributes=ExtendedCertificateAttributes_1=class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(this,
ExtendedCertificateAttributes_1.prototype)}};exports.ExtendedCertificateAttributes=ExtendedCertificateAttributes,exports.ExtendedCertificateAttributes=ExtendedCertificateAttributes=
ExtendedCertificateAttributes_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Set,itemType:cms.Attribute})],ExtendedCertificateAttributes);
let FriendlyName=class{value;constructor(value=""){this.value=value}toString(){return this.value}};exports.FriendlyName=FriendlyName,tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:asn1_schema_1.AsnPropTypes.BmpString})],FriendlyName.prototype,"value",void 0),exports.FriendlyName=FriendlyName=tslib_1.__decorate([(0,asn1_schema_1.
AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],FriendlyName);class LocalKeyId extends asn1_schema_1.OctetString{}exports.LocalKeyId=LocalKeyId;class SigningDescription extends x509.
DirectoryString{}exports.SigningDescription=SigningDescription;let SMIMECapability=class extends x509.AlgorithmIdentifier{};exports.SMIMECapability=SMIMECapability,
exports.SMIMECapability=SMIMECapability=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],SMIMECapability);let SMIMECapabilities=SMIMECapabilities_1=
class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(this,SMIMECapabilities_1.prototype)}};exports.SMIMECapabilities=SMIMECapabilities,
exports.SMIMECapabilities=SMIMECapabilities=SMIMECapabilities_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:SMIMECapability})],
SMIMECapabilities)}),37662:(function(module){var __extends,__assign,__rest,__decorate,__param,__esDecorate,__runInitializers,__propKey,__setFunctionName,__metadata,
__awaiter,__generator,__exportStar,__values,__read,__spread,__spreadArrays,__spreadArray,__await,__asyncGenerator,__asyncDelegator,__asyncValues,__makeTemplateObject,
__importStar,__importDefault,__classPrivateFieldGet,__classPrivateFieldSet,__classPrivateFieldIn,__createBinding,__addDisposableResource,__disposeResources,__rewriteRelativeImportExtension;
(function(factory){var root=typeof global=="object"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define(
"tslib",["exports"],function(exports){factory(createExporter(root,createExporter(exports)))}):typeof module.exports=="object"?factory(createExporter(root,createExporter(
module.exports))):factory(createExporter(root));function createExporter(exports,previous){return exports!==root&&(typeof Object.create=="function"?Object.defineProperty(
exports,"__esModule",{value:!0}):exports.__esModule=!0),function(id2,v){return exports[id2]=previous?previous(id2,v):v}}})(function(exporter){var extendStatics=Object.
setPrototypeOf||{__proto__:[]}instanceof Array&&function(d,b){d.__proto__=b}||function(d,b){for(var p in b)Object.prototype.hasOwnProperty.call(b,p)&&(d[p]=b[p])};
__extends=function(d,b){if(typeof b!="function"&&b!==null)throw new TypeError("Class extends value "+String(b)+" is not a constructor or null");extendStatics(d,
b);function __(){this.constructor=d}d.prototype=b===null?Object.create(b):(__.prototype=b.prototype,new __)},__assign=Object.assign||function(t){for(var s,i=1,n=arguments.
length;i<n;i++){s=arguments[i];for(var p in s)Object.prototype.hasOwnProperty.call(s,p)&&(t[p]=s[p])}return t},__rest=function(s,e){var t={};for(var p in s)Object.
prototype.hasOwnProperty.call(s,p)&&e.indexOf(p)<0&&(t[p]=s[p]);if(s!=null&&typeof Object.getOwnPropertySymbols=="function")for(var i=0,p=Object.getOwnPropertySymbols(
s);i<p.length;i++)e.indexOf(p[i])<0&&Object.prototype.propertyIsEnumerable.call(s,p[i])&&(t[p[i]]=s[p[i]]);return t},__decorate=function(decorators,target,key,desc){
var c=arguments.length,r=c<3?target:desc===null?desc=Object.getOwnPropertyDescriptor(target,key):desc,d;if(typeof Reflect=="object"&&typeof Reflect.decorate=="f\
unction")r=Reflect.decorate(decorators,target,key,desc);else for(var i=decorators.length-1;i>=0;i--)(d=decorators[i])&&(r=(c<3?d(r):c>3?d(target,key,r):d(target,
key))||r);return c>3&&r&&Object.defineProperty(target,key,r),r},__param=function(paramIndex,decorator){return function(target,key){decorator(target,key,paramIndex)}},
__esDecorate=function(ctor,descriptorIn,decorators,contextIn,initializers,extraInitializers){function accept(f){if(f!==void 0&&typeof f!="function")throw new TypeError(
"Function expected");return f}for(var kind=contextIn.kind,key=kind==="getter"?"get":kind==="setter"?"set":"value",target=!descriptorIn&&ctor?contextIn.static?ctor:
ctor.prototype:null,descriptor=descriptorIn||(target?Object.getOwnPropertyDescriptor(target,contextIn.name):{}),_,done=!1,i=decorators.length-1;i>=0;i--){var context={};
for(var p in contextIn)context[p]=p==="access"?{}:contextIn[p];for(var p in contextIn.access)context.access[p]=contextIn.access[p];context.addInitializer=function(f){
if(done)throw new TypeError("Cannot add initializers after decoration has completed");extraInitializers.push(accept(f||null))};var result=(0,decorators[i])(kind===
"accessor"?{get:descriptor.get,set:descriptor.set}:descriptor[key],context);if(kind==="accessor"){if(result===void 0)continue;if(result===null||typeof result!="\
object")throw new TypeError("Object expected");(_=accept(result.get))&&(descriptor.get=_),(_=accept(result.set))&&(descriptor.set=_),(_=accept(result.init))&&initializers.
unshift(_)}else(_=accept(result))&&(kind==="field"?initializers.unshift(_):descriptor[key]=_)}target&&Object.defineProperty(target,contextIn.name,descriptor),done=
!0},__runInitializers=function(thisArg,initializers,value){for(var useValue=arguments.length>2,i=0;i<initializers.length;i++)value=useValue?initializers[i].call(
thisArg,value):initializers[i].call(thisArg);return useValue?value:void 0},__propKey=function(x){return typeof x=="symbol"?x:"".concat(x)},__setFunctionName=function(f,name,prefix){
return typeof name=="symbol"&&(name=name.description?"[".concat(name.description,"]"):""),Object.defineProperty(f,"name",{configurable:!0,value:prefix?"".concat(
prefix," ",name):name})},__metadata=function(metadataKey,metadataValue){if(typeof Reflect=="object"&&typeof Reflect.metadata=="function")return Reflect.metadata(
metadataKey,metadataValue)},__awaiter=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve){resolve(
value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){
try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=
generator.apply(thisArg,_arguments||[])).next())})},__generator=function(thisArg,body){var _={label:0,sent:function(){if(t[0]&1)throw t[1];return t[1]},trys:[],
ops:[]},f,y,t,g=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);return g.next=verb(0),g.throw=verb(1),g.return=verb(2),typeof Symbol=="fu\
nction"&&(g[Symbol.iterator]=function(){return this}),g;function verb(n){return function(v){return step([n,v])}}function step(op){if(f)throw new TypeError("Gene\
rator is already executing.");for(;g&&(g=0,op[0]&&(_=0)),_;)try{if(f=1,y&&(t=op[0]&2?y.return:op[0]?y.throw||((t=y.return)&&t.call(y),0):y.next)&&!(t=t.call(y,op[1])).
done)return t;switch(y=0,t&&(op=[op[0]&2,t.value]),op[0]){case 0:case 1:t=op;break;case 4:return _.label++,{value:op[1],done:!1};case 5:_.label++,y=op[1],op=[0];
continue;case 7:op=_.ops.pop(),_.trys.pop();continue;default:if(t=_.trys,!(t=t.length>0&&t[t.length-1])&&(op[0]===6||op[0]===2)){_=0;continue}if(op[0]===3&&(!t||
op[1]>t[0]&&op[1]<t[3])){_.label=op[1];break}if(op[0]===6&&_.label<t[1]){_.label=t[1],t=op;break}if(t&&_.label<t[2]){_.label=t[2],_.ops.push(op);break}t[2]&&_.ops.
pop(),_.trys.pop();continue}op=body.call(thisArg,_)}catch(e){op=[6,e],y=0}finally{f=t=0}if(op[0]&5)throw op[1];return{value:op[0]?op[1]:void 0,done:!0}}},__exportStar=
function(m,o){for(var p in m)p!=="default"&&!Object.prototype.hasOwnProperty.call(o,p)&&__createBinding(o,m,p)},__createBinding=Object.create?(function(o,m,k,k2){
k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:!0,get:function(){
return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){k2===void 0&&(k2=k),o[k2]=m[k]}),__values=function(o){var s=typeof Symbol=="function"&&Symbol.
iterator,m=s&&o[s],i=0;if(m)return m.call(o);if(o&&typeof o.length=="number")return{next:function(){return o&&i>=o.length&&(o=void 0),{value:o&&o[i++],done:!o}}};
throw new TypeError(s?"Object is not iterable.":"Symbol.iterator is not defined.")},__read=function(o,n){var m=typeof Symbol=="function"&&o[Symbol.iterator];if(!m)
return o;var i=m.call(o),r,ar=[],e;try{for(;(n===void 0||n-- >0)&&!(r=i.next()).done;)ar.push(r.value)}catch(error){e={error}}finally{try{r&&!r.done&&(m=i.return)&&
m.call(i)}finally{if(e)throw e.error}}return ar},__spread=function(){for(var ar=[],i=0;i<arguments.length;i++)ar=ar.concat(__read(arguments[i]));return ar},__spreadArrays=
function(){for(var s=0,i=0,il=arguments.length;i<il;i++)s+=arguments[i].length;for(var r=Array(s),k=0,i=0;i<il;i++)for(var a=arguments[i],j=0,jl=a.length;j<jl;j++,
k++)r[k]=a[j];return r},__spreadArray=function(to,from,pack){if(pack||arguments.length===2)for(var i=0,l=from.length,ar;i<l;i++)(ar||!(i in from))&&(ar||(ar=Array.
prototype.slice.call(from,0,i)),ar[i]=from[i]);return to.concat(ar||Array.prototype.slice.call(from))},__await=function(v){return this instanceof __await?(this.
v=v,this):new __await(v)},__asyncGenerator=function(thisArg,_arguments,generator){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defi\
ned.");var g=generator.apply(thisArg,_arguments||[]),i,q=[];return i=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),verb("next"),
verb("throw"),verb("return",awaitReturn),i[Symbol.asyncIterator]=function(){return this},i;function awaitReturn(f){return function(v){return Promise.resolve(v).
then(f,reject)}}function verb(n,f){g[n]&&(i[n]=function(v){return new Promise(function(a,b){q.push([n,v,a,b])>1||resume(n,v)})},f&&(i[n]=f(i[n])))}function resume(n,v){
try{step(g[n](v))}catch(e){settle(q[0][3],e)}}function step(r){r.value instanceof __await?Promise.resolve(r.value.v).then(fulfill,reject):settle(q[0][2],r)}function fulfill(value){
resume("next",value)}function reject(value){resume("throw",value)}function settle(f,v){f(v),q.shift(),q.length&&resume(q[0][0],q[0][1])}},__asyncDelegator=function(o){
var i,p;return i={},verb("next"),verb("throw",function(e){throw e}),verb("return"),i[Symbol.iterator]=function(){return this},i;function verb(n,f){i[n]=o[n]?function(v){
return(p=!p)?{value:__await(o[n](v)),done:!1}:f?f(v):v}:f}},__asyncValues=function(o){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not \
defined.");var m=o[Symbol.asyncIterator],i;return m?m.call(o):(o=typeof __values=="function"?__values(o):o[Symbol.iterator](),i={},verb("next"),verb("throw"),verb(
"return"),i[Symbol.asyncIterator]=function(){return this},i);function verb(n){i[n]=o[n]&&function(v){return new Promise(function(resolve,reject){v=o[n](v),settle(
resolve,reject,v.done,v.value)})}}function settle(resolve,reject,d,v){Promise.resolve(v).then(function(v2){resolve({value:v2,done:d})},reject)}},__makeTemplateObject=
function(cooked,raw){return Object.defineProperty?Object.defineProperty(cooked,"raw",{value:raw}):cooked.raw=raw,cooked};var __setModuleDefault=Object.create?(function(o,v){
Object.defineProperty(o,"default",{enumerable:!0,value:v})}):function(o,v){o.default=v},ownKeys=function(o){return ownKeys=Object.getOwnPropertyNames||function(o2){
var ar=[];for(var k in o2)Object.prototype.hasOwnProperty.call(o2,k)&&(ar[ar.length]=k);return ar},ownKeys(o)};__importStar=function(mod){if(mod&&mod.__esModule)
return mod;var result={};if(mod!=null)for(var k=ownKeys(mod),i=0;i<k.length;i++)k[i]!=="default"&&__createBinding(result,mod,k[i]);return __setModuleDefault(result,
mod),result},__importDefault=function(mod){return mod&&mod.__esModule?mod:{default:mod}},__classPrivateFieldGet=function(receiver,state,kind,f){if(kind==="a"&&!f)
throw new TypeError("Private accessor was defined without a getter");if(typeof state=="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("\
Cannot read private member from an object whose class did not declare it");return kind==="m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)},__classPrivateFieldSet=
function(receiver,state,value,kind,f){if(kind==="m")throw new TypeError("Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accesso\
r was defined without a setter");if(typeof state=="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot write private member to an ob\
ject whose class did not declare it");return kind==="a"?f.call(receiver,value):f?f.value=value:state.set(receiver,value),value},__classPrivateFieldIn=function(state,receiver){
if(receiver===null||typeof receiver!="object"&&typeof receiver!="function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof state=="f\
unction"?receiver===state:state.has(receiver)},__addDisposableResource=function(env,value,async){if(value!=null){if(typeof value!="object"&&typeof value!="funct\
ion")throw new TypeError("Object expected.");var dispose,inner;if(async){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not defined.");dispose=
value[Symbol.asyncDispose]}if(dispose===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");dispose=value[Symbol.dispose],async&&(inner=
dispose)}if(typeof dispose!="function")throw new TypeError("Object not disposable.");inner&&(dispose=function(){try{inner.call(this)}catch(e){return Promise.reject(
e)}}),env.stack.push({value,dispose,async})}else async&&env.stack.push({async:!0});return value};var _SuppressedError=typeof SuppressedError=="function"?SuppressedError:
function(error,suppressed,message){var e=new Error(message);return e.name="SuppressedError",e.error=error,e.suppressed=suppressed,e};__disposeResources=function(env){
function fail(e){env.error=env.hasError?new _SuppressedError(e,env.error,"An error was suppressed during disposal."):e,env.hasError=!0}var r,s=0;function next(){
for(;r=env.stack.pop();)try{if(!r.async&&s===1)return s=0,env.stack.push(r),Promise.resolve().then(next);if(r.dispose){var result=r.dispose.call(r.value);if(r.async)
return s|=2,Promise.resolve(result).then(next,function(e){return fail(e),next()})}else s|=1}catch(e){fail(e)}if(s===1)return env.hasError?Promise.reject(env.error):
Promise.resolve();if(env.hasError)throw env.error}return next()},__rewriteRelativeImportExtension=function(path,preserveJsx,extraExtensions,ignoreCase){if(typeof path==
"string"&&/^\.\.?\//.test(path)){if(extraExtensions)for(var extension in extraExtensions){var suffix=path.slice(-extension.length);if(suffix===extension||ignoreCase&&
suffix.toLowerCase()===extension.toLowerCase()){var output=extraExtensions[extension];return output===extension?path:path.slice(0,-extension.length)+output}}return path.
replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,function(m,tsx,d,ext,cm){return tsx?preserveJsx?".jsx":".js":d&&(!ext||!cm)?m:d+ext+"."+cm.toLowerCase()+
"js"})}return path},exporter("__extends",__extends),exporter("__assign",__assign),exporter("__rest",__rest),exporter("__decorate",__decorate),exporter("__param",
__param),exporter("__esDecorate",__esDecorate),exporter("__runInitializers",__runInitializers),exporter("__propKey",__propKey),exporter("__setFunctionName",__setFunctionName),
exporter("__metadata",__metadata),exporter("__awaiter",__awaiter),exporter("__generator",__generator),exporter("__exportStar",__exportStar),exporter("__createBi\
nding",__createBinding),exporter("__values",__values),exporter("__read",__read),exporter("__spread",__spread),exporter("__spreadArrays",__spreadArrays),exporter(
"__spreadArray",__spreadArray),exporter("__await",__await),exporter("__asyncGenerator",__asyncGenerator),exporter("__asyncDelegator",__asyncDelegator),exporter(
"__asyncValues",__asyncValues),exporter("__makeTemplateObject",__makeTemplateObject),exporter("__importStar",__importStar),exporter("__importDefault",__importDefault),
exporter("__classPrivateFieldGet",__classPrivateFieldGet),exporter("__classPrivateFieldSet",__classPrivateFieldSet),exporter("__classPrivateFieldIn",__classPrivateFieldIn),
exporter("__addDisposableResource",__addDisposableResource),exporter("__disposeResources",__disposeResources),exporter("__rewriteRelativeImportExtension",__rewriteRelativeImportExtension)})}),
74276:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.sha512_256WithRSAEncryption=exports.sha512_224WithRSAEncryption=
exports.sha512WithRSAEncryption=exports.sha384WithRSAEncryption=exports.sha256WithRSAEncryption=exports.sha224WithRSAEncryption=exports.sha1WithRSAEncryption=exports.
md5WithRSAEncryption=exports.md2WithRSAEncryption=exports.rsaEncryption=exports.pSpecifiedEmpty=exports.mgf1SHA1=exports.sha512_256=exports.sha512_224=exports.sha512=
exports.sha384=exports.sha256=exports.sha224=exports.sha1=exports.md4=exports.md2=void 0;const tslib_1=_wpr_(33654),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(
33594),oid=tslib_1.__importStar(_wpr_(28586));function create(algorithm){return new asn1_x509_1.AlgorithmIdentifier({algorithm,parameters:null})}exports.md2=create(
oid.id_md2),exports.md4=create(oid.id_md5),exports.sha1=create(oid.id_sha1),exports.sha224=create(oid.id_sha224),exports.sha256=create(oid.id_sha256),exports.sha384=
create(oid.id_sha384),exports.sha512=create(oid.id_sha512),exports.sha512_224=create(oid.id_sha512_224),exports.sha512_256=create(oid.id_sha512_256),exports.mgf1SHA1=
new asn1_x509_1.AlgorithmIdentifier({algorithm:oid.id_mgf1,parameters:asn1_schema_1.AsnConvert.serialize(exports.sha1)}),exports.pSpecifiedEmpty=new asn1_x509_1.
AlgorithmIdentifier({algorithm:oid.id_pSpecified,parameters:asn1_schema_1.AsnConvert.serialize(asn1_schema_1.AsnOctetStringConverter.toASN(new Uint8Array([218,57,
163,238,94,107,75,13,50,85,191,239,149,96,24,144,175,216,7,9]).buffer))}),exports.rsaEncryption=create(oid.id_rsaEncryption),exports.md2WithRSAEncryption=create(
oid.id_md2WithRSAEncryption),exports.md5WithRSAEncryption=create(oid.id_md5WithRSAEncryption),exports.sha1WithRSAEncryption=create(oid.id_sha1WithRSAEncryption),
exports.sha224WithRSAEncryption=create(oid.id_sha512_224WithRSAEncryption),exports.sha256WithRSAEncryption=create(oid.id_sha512_256WithRSAEncryption),exports.sha384WithRSAEncryption=
create(oid.id_sha384WithRSAEncryption),exports.sha512WithRSAEncryption=create(oid.id_sha512WithRSAEncryption),exports.sha512_224WithRSAEncryption=create(oid.id_sha512_224WithRSAEncryption),
exports.sha512_256WithRSAEncryption=create(oid.id_sha512_256WithRSAEncryption)}),7300:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,
"__esModule",{value:!0});const tslib_1=_wpr_(33654);tslib_1.__exportStar(_wpr_(50421),exports),tslib_1.__exportStar(_wpr_(74276),exports),tslib_1.__exportStar(_wpr_(
28586),exports),tslib_1.__exportStar(_wpr_(4197),exports),tslib_1.__exportStar(_wpr_(35150),exports),tslib_1.__exportStar(_wpr_(93044),exports)}),28586:(function(__unused_webpack_module,exports){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.id_mgf1=exports.id_md5=exports.id_md2=exports.id_sha512_256=exports.id_sha512_224=exports.id_sha512=
exports.id_sha384=exports.id_sha256=exports.id_sha224=exports.id_sha1=exports.id_sha512_256WithRSAEncryption=exports.id_sha512_224WithRSAEncryption=exports.id_sha512WithRSAEncryption=
exports.id_sha384WithRSAEncryption=exports.id_sha256WithRSAEncryption=exports.id_ssha224WithRSAEncryption=exports.id_sha224WithRSAEncryption=exports.id_sha1WithRSAEncryption=
exports.id_md5WithRSAEncryption=exports.id_md2WithRSAEncryption=exports.id_RSASSA_PSS=exports.id_pSpecified=exports.id_RSAES_OAEP=exports.id_rsaEncryption=exports.
id_pkcs_1=void 0,exports.id_pkcs_1="1.2.840.113549.1.1",exports.id_rsaEncryption="".concat(exports.id_pkcs_1,".1"),exports.id_RSAES_OAEP="".concat(exports.id_pkcs_1,
".7"),exports.id_pSpecified="".concat(exports.id_pkcs_1,".9"),exports.id_RSASSA_PSS="".concat(exports.id_pkcs_1,".10"),exports.id_md2WithRSAEncryption="".concat(
exports.id_pkcs_1,".2"),exports.id_md5WithRSAEncryption="".concat(exports.id_pkcs_1,".4"),exports.id_sha1WithRSAEncryption="".concat(exports.id_pkcs_1,".5"),exports.
id_sha224WithRSAEncryption="".concat(exports.id_pkcs_1,".14"),exports.id_ssha224WithRSAEncryption=exports.id_sha224WithRSAEncryption,exports.id_sha256WithRSAEncryption=
"".concat(exports.id_pkcs_1,".11"),exports.id_sha384WithRSAEncryption="".concat(exports.id_pkcs_1,".12"),exports.id_sha512WithRSAEncryption="".concat(exports.id_pkcs_1,
".13"),exports.id_sha512_224WithRSAEncryption="".concat(exports.id_pkcs_1,".15"),exports.id_sha512_256WithRSAEncryption="".concat(exports.id_pkcs_1,".16"),exports.
id_sha1="1.3.14.3.2.26",exports.id_sha224="2.16.840.1.101.3.4.2.4",exports.id_sha256="2.16.840.1.101.3.4.2.1",exports.id_sha384="2.16.840.1.101.3.4.2.2",exports.
id_sha512="2.16.840.1.101.3.4.2.3",exports.id_sha512_224="2.16.840.1.101.3.4.2.5",exports.id_sha512_256="2.16.840.1.101.3.4.2.6",exports.id_md2="1.2.840.113549.\
2.2",exports.id_md5="1.2.840.113549.2.5",exports.id_mgf1="".concat(exports.id_pkcs_1,".8")}),4197:(function(__unused_webpack_module,exports,_wpr_){var OtherPrimeInfos_1;
Object.defineProperty(exports,"__esModule",{value:!0}),exports.OtherPrimeInfos=exports.OtherPrimeInfo=void 0;const tslib_1=_wpr_(33654),asn1_schema_1=_wpr_(47261);
class OtherPrimeInfo{prime=new ArrayBuffer(0);exponent=new ArrayBuffer(0);coefficient=new ArrayBuffer(0);constructor(params={}){Object.assign(this,params)}}exports.
OtherPrimeInfo=OtherPrimeInfo,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],
OtherPrimeInfo.prototype,"prime",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],
OtherPrimeInfo.prototype,"exponent",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],
OtherPrimeInfo.prototype,"coefficient",void 0);let OtherPrimeInfos=OtherPrimeInfos_1=class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.
setPrototypeOf(this,OtherPrimeInfos_1.prototype)}};exports.OtherPrimeInfos=OtherPrimeInfos,exports.OtherPrimeInfos=OtherPrimeInfos=OtherPrimeInfos_1=tslib_1.__decorate(
[(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:OtherPrimeInfo})],OtherPrimeInfos)}),50421:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0});const tslib_1=_wpr_(33654);tslib_1.__exportStar(_wpr_(50135),exports),tslib_1.__exportStar(_wpr_(97003),exports),
tslib_1.__exportStar(_wpr_(99987),exports)}),50135:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.
RSAES_OAEP=exports.RsaEsOaepParams=void 0;const tslib_1=_wpr_(33654),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(33594),object_identifiers_1=_wpr_(28586),algorithms_1=_wpr_(
74276);class RsaEsOaepParams{hashAlgorithm=new asn1_x509_1.AlgorithmIdentifier(algorithms_1.sha1);maskGenAlgorithm=new asn1_x509_1.AlgorithmIdentifier({algorithm:object_identifiers_1.
id_mgf1,parameters:asn1_schema_1.AsnConvert.serialize(algorithms_1.sha1)});pSourceAlgorithm=new asn1_x509_1.AlgorithmIdentifier(algorithms_1.pSpecifiedEmpty);constructor(params={}){
Object.assign(this,params)}}exports.RsaEsOaepParams=RsaEsOaepParams,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.AlgorithmIdentifier,context:0,
defaultValue:algorithms_1.sha1})],RsaEsOaepParams.prototype,"hashAlgorithm",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.AlgorithmIdentifier,
context:1,defaultValue:algorithms_1.mgf1SHA1})],RsaEsOaepParams.prototype,"maskGenAlgorithm",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.
AlgorithmIdentifier,context:2,defaultValue:algorithms_1.pSpecifiedEmpty})],RsaEsOaepParams.prototype,"pSourceAlgorithm",void 0),exports.RSAES_OAEP=new asn1_x509_1.
AlgorithmIdentifier({algorithm:object_identifiers_1.id_RSAES_OAEP,parameters:asn1_schema_1.AsnConvert.serialize(new RsaEsOaepParams)})}),99987:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.DigestInfo=void 0;const tslib_1=_wpr_(33654),asn1_x509_1=_wpr_(33594),asn1_schema_1=_wpr_(47261);
class DigestInfo{digestAlgorithm=new asn1_x509_1.AlgorithmIdentifier;digest=new asn1_schema_1.OctetString;constructor(params={}){Object.assign(this,params)}}exports.
DigestInfo=DigestInfo,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.AlgorithmIdentifier})],DigestInfo.prototype,"digestAlgorithm",void 0),tslib_1.
__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.OctetString})],DigestInfo.prototype,"digest",void 0)}),97003:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.RSASSA_PSS=exports.RsaSaPssParams=void 0;const tslib_1=_wpr_(33654),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(
33594),object_identifiers_1=_wpr_(28586),algorithms_1=_wpr_(74276);class RsaSaPssParams{hashAlgorithm=new asn1_x509_1.AlgorithmIdentifier(algorithms_1.sha1);maskGenAlgorithm=new asn1_x509_1.
AlgorithmIdentifier({algorithm:object_identifiers_1.id_mgf1,parameters:asn1_schema_1.AsnConvert.serialize(algorithms_1.sha1)});saltLength=20;trailerField=1;constructor(params={}){
Object.assign(this,params)}}exports.RsaSaPssParams=RsaSaPssParams,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.AlgorithmIdentifier,context:0,
defaultValue:algorithms_1.sha1})],RsaSaPssParams.prototype,"hashAlgorithm",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.AlgorithmIdentifier,
context:1,defaultValue:algorithms_1.mgf1SHA1})],RsaSaPssParams.prototype,"maskGenAlgorithm",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.
AsnPropTypes.Integer,context:2,defaultValue:20})],RsaSaPssParams.prototype,"saltLength",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.
AsnPropTypes.Integer,context:3,defaultValue:1})],RsaSaPssParams.prototype,"trailerField",void 0),exports.RSASSA_PSS=new asn1_x509_1.AlgorithmIdentifier({algorithm:object_identifiers_1.
id_RSASSA_PSS,parameters:asn1_schema_1.AsnConvert.serialize(new RsaSaPssParams)})}),35150:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(
exports,"__esModule",{value:!0}),exports.RSAPrivateKey=void 0;const tslib_1=_wpr_(33654),asn1_schema_1=_wpr_(47261),other_prime_info_1=_wpr_(4197);class RSAPrivateKey{version=0;modulus=new ArrayBuffer(
0);publicExponent=new ArrayBuffer(0);privateExponent=new ArrayBuffer(0);prime1=new ArrayBuffer(0);prime2=new ArrayBuffer(0);exponent1=new ArrayBuffer(0);exponent2=new ArrayBuffer(
0);coefficient=new ArrayBuffer(0);otherPrimeInfos;constructor(params={}){Object.assign(this,params)}}exports.RSAPrivateKey=RSAPrivateKey,tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer})],RSAPrivateKey.prototype,"version",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.
AsnPropTypes.Integer,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],RSAPrivateKey.prototype,"modulus",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)(
{type:asn1_schema_1.AsnPropTypes.Integer,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],RSAPrivateKey.prototype,"publicExponent",void 0),tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],RSAPrivateKey.prototype,"privateEx\
ponent",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],
RSAPrivateKey.prototype,"prime1",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],
RSAPrivateKey.prototype,"prime2",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],
RSAPrivateKey.prototype,"exponent1",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],
RSAPrivateKey.prototype,"exponent2",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],
RSAPrivateKey.prototype,"coefficient",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:other_prime_info_1.OtherPrimeInfos,optional:!0})],RSAPrivateKey.
prototype,"otherPrimeInfos",void 0)}),93044:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.RSAPublicKey=
void 0;const tslib_1=_wpr_(33654),asn1_schema_1=_wpr_(47261);class RSAPublicKey{modulus=new ArrayBuffer(0);publicExponent=new ArrayBuffer(0);constructor(params={}){
Object.assign(this,params)}}exports.RSAPublicKey=RSAPublicKey,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,converter:asn1_schema_1.
AsnIntegerArrayBufferConverter})],RSAPublicKey.prototype,"modulus",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,
converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],RSAPublicKey.prototype,"publicExponent",void 0)}),33654:(function(module){var __extends,__assign,__rest,
__decorate,__param,__esDecorate,__runInitializers,__propKey,__setFunctionName,__metadata,__awaiter,__generator,__exportStar,__values,__read,__spread,__spreadArrays,
__spreadArray,__await,__asyncGenerator,__asyncDelegator,__asyncValues,__makeTemplateObject,__importStar,__importDefault,__classPrivateFieldGet,__classPrivateFieldSet,
__classPrivateFieldIn,__createBinding,__addDisposableResource,__disposeResources,__rewriteRelativeImportExtension;(function(factory){var root=typeof global=="ob\
ject"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define("tslib",["exports"],function(exports){factory(
createExporter(root,createExporter(exports)))}):typeof module.exports=="object"?factory(createExporter(root,createExporter(module.exports))):factory(createExporter(
root));function createExporter(exports,previous){return exports!==root&&(typeof Object.create=="function"?Object.defineProperty(exports,"__esModule",{value:!0}):
exports.__esModule=!0),function(id2,v){return exports[id2]=previous?previous(id2,v):v}}})(function(exporter){var extendStatics=Object.setPrototypeOf||{__proto__:[]}instanceof
Array&&function(d,b){d.__proto__=b}||function(d,b){for(var p in b)Object.prototype.hasOwnProperty.call(b,p)&&(d[p]=b[p])};__extends=function(d,b){if(typeof b!="\
function"&&b!==null)throw new TypeError("Class extends value "+String(b)+" is not a constructor or null");extendStatics(d,b);function __(){this.constructor=d}d.
prototype=b===null?Object.create(b):(__.prototype=b.prototype,new __)},__assign=Object.assign||function(t){for(var s,i=1,n=arguments.length;i<n;i++){s=arguments[i];
for(var p in s)Object.prototype.hasOwnProperty.call(s,p)&&(t[p]=s[p])}return t},__rest=function(s,e){var t={};for(var p in s)Object.prototype.hasOwnProperty.call(
s,p)&&e.indexOf(p)<0&&(t[p]=s[p]);if(s!=null&&typeof Object.getOwnPropertySymbols=="function")for(var i=0,p=Object.getOwnPropertySymbols(s);i<p.length;i++)e.indexOf(
p[i])<0&&Object.prototype.propertyIsEnumerable.call(s,p[i])&&(t[p[i]]=s[p[i]]);return t},__decorate=function(decorators,target,key,desc){var c=arguments.length,
r=c<3?target:desc===null?desc=Object.getOwnPropertyDescriptor(target,key):desc,d;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")r=Reflect.decorate(
decorators,target,key,desc);else for(var i=decorators.length-1;i>=0;i--)(d=decorators[i])&&(r=(c<3?d(r):c>3?d(target,key,r):d(target,key))||r);return c>3&&r&&Object.
defineProperty(target,key,r),r},__param=function(paramIndex,decorator){return function(target,key){decorator(target,key,paramIndex)}},__esDecorate=function(ctor,descriptorIn,decorators,contextIn,initializers,extraInitializers){
function accept(f){if(f!==void 0&&typeof f!="function")throw new TypeError("Function expected");return f}for(var kind=contextIn.kind,key=kind==="getter"?"get":kind===
"setter"?"set":"value",target=!descriptorIn&&ctor?contextIn.static?ctor:ctor.prototype:null,descriptor=descriptorIn||(target?Object.getOwnPropertyDescriptor(target,
contextIn.name):{}),_,done=!1,i=decorators.length-1;i>=0;i--){var context={};for(var p in contextIn)context[p]=p==="access"?{}:contextIn[p];for(var p in contextIn.
access)context.access[p]=contextIn.access[p];context.addInitializer=function(f){if(done)throw new TypeError("Cannot add initializers after decoration has comple\
ted");extraInitializers.push(accept(f||null))};var result=(0,decorators[i])(kind==="accessor"?{get:descriptor.get,set:descriptor.set}:descriptor[key],context);if(kind===
"accessor"){if(result===void 0)continue;if(result===null||typeof result!="object")throw new TypeError("Object expected");(_=accept(result.get))&&(descriptor.get=
_),(_=accept(result.set))&&(descriptor.set=_),(_=accept(result.init))&&initializers.unshift(_)}else(_=accept(result))&&(kind==="field"?initializers.unshift(_):descriptor[key]=
_)}target&&Object.defineProperty(target,contextIn.name,descriptor),done=!0},__runInitializers=function(thisArg,initializers,value){for(var useValue=arguments.length>
2,i=0;i<initializers.length;i++)value=useValue?initializers[i].call(thisArg,value):initializers[i].call(thisArg);return useValue?value:void 0},__propKey=function(x){
return typeof x=="symbol"?x:"".concat(x)},__setFunctionName=function(f,name,prefix){return typeof name=="symbol"&&(name=name.description?"[".concat(name.description,
"]"):""),Object.defineProperty(f,"name",{configurable:!0,value:prefix?"".concat(prefix," ",name):name})},__metadata=function(metadataKey,metadataValue){if(typeof Reflect==
"object"&&typeof Reflect.metadata=="function")return Reflect.metadata(metadataKey,metadataValue)},__awaiter=function(thisArg,_arguments,P,generator){function adopt(value){
return value instanceof P?value:new P(function(resolve){resolve(value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(
generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve(
result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})},__generator=function(thisArg,body){
var _={label:0,sent:function(){if(t[0]&1)throw t[1];return t[1]},trys:[],ops:[]},f,y,t,g=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);
return g.next=verb(0),g.throw=verb(1),g.return=verb(2),typeof Symbol=="function"&&(g[Symbol.iterator]=function(){return this}),g;function verb(n){return function(v){
return step([n,v])}}function step(op){if(f)throw new TypeError("Generator is already executing.");for(;g&&(g=0,op[0]&&(_=0)),_;)try{if(f=1,y&&(t=op[0]&2?y.return:
op[0]?y.throw||((t=y.return)&&t.call(y),0):y.next)&&!(t=t.call(y,op[1])).done)return t;switch(y=0,t&&(op=[op[0]&2,t.value]),op[0]){case 0:case 1:t=op;break;case 4:
return _.label++,{value:op[1],done:!1};case 5:_.label++,y=op[1],op=[0];continue;case 7:op=_.ops.pop(),_.trys.pop();continue;default:if(t=_.trys,!(t=t.length>0&&
t[t.length-1])&&(op[0]===6||op[0]===2)){_=0;continue}if(op[0]===3&&(!t||op[1]>t[0]&&op[1]<t[3])){_.label=op[1];break}if(op[0]===6&&_.label<t[1]){_.label=t[1],t=
op;break}if(t&&_.label<t[2]){_.label=t[2],_.ops.push(op);break}t[2]&&_.ops.pop(),_.trys.pop();continue}op=body.call(thisArg,_)}catch(e){op=[6,e],y=0}finally{f=t=
0}if(op[0]&5)throw op[1];return{value:op[0]?op[1]:void 0,done:!0}}},__exportStar=function(m,o){for(var p in m)p!=="default"&&!Object.prototype.hasOwnProperty.call(
o,p)&&__createBinding(o,m,p)},__createBinding=Object.create?(function(o,m,k,k2){k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in
desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:!0,get:function(){return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){
k2===void 0&&(k2=k),o[k2]=m[k]}),__values=function(o){var s=typeof Symbol=="function"&&Symbol.iterator,m=s&&o[s],i=0;if(m)return m.call(o);if(o&&typeof o.length==
"number")return{next:function(){return o&&i>=o.length&&(o=void 0),{value:o&&o[i++],done:!o}}};throw new TypeError(s?"Object is not iterable.":"Symbol.iterator i\
s not defined.")},__read=function(o,n){var m=typeof Symbol=="function"&&o[Symbol.iterator];if(!m)return o;var i=m.call(o),r,ar=[],e;try{for(;(n===void 0||n-- >0)&&
!(r=i.next()).done;)ar.push(r.value)}catch(error){e={error}}finally{try{r&&!r.done&&(m=i.return)&&m.call(i)}finally{if(e)throw e.error}}return ar},__spread=function(){
for(var ar=[],i=0;i<arguments.length;i++)ar=ar.concat(__read(arguments[i]));return ar},__spreadArrays=function(){for(var s=0,i=0,il=arguments.length;i<il;i++)s+=
arguments[i].length;for(var r=Array(s),k=0,i=0;i<il;i++)for(var a=arguments[i],j=0,jl=a.length;j<jl;j++,k++)r[k]=a[j];return r},__spreadArray=function(to,from,pack){
if(pack||arguments.length===2)for(var i=0,l=from.length,ar;i<l;i++)(ar||!(i in from))&&(ar||(ar=Array.prototype.slice.call(from,0,i)),ar[i]=from[i]);return to.concat(
ar||Array.prototype.slice.call(from))},__await=function(v){return this instanceof __await?(this.v=v,this):new __await(v)},__asyncGenerator=function(thisArg,_arguments,generator){
if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var g=generator.apply(thisArg,_arguments||[]),i,q=[];return i=Object.create(
(typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),verb("next"),verb("throw"),verb("return",awaitReturn),i[Symbol.asyncIterator]=function(){return this},
i;function awaitReturn(f){return function(v){return Promise.resolve(v).then(f,reject)}}function verb(n,f){g[n]&&(i[n]=function(v){return new Promise(function(a,b){
q.push([n,v,a,b])>1||resume(n,v)})},f&&(i[n]=f(i[n])))}function resume(n,v){try{step(g[n](v))}catch(e){settle(q[0][3],e)}}function step(r){r.value instanceof __await?
Promise.resolve(r.value.v).then(fulfill,reject):settle(q[0][2],r)}function fulfill(value){resume("next",value)}function reject(value){resume("throw",value)}function settle(f,v){
f(v),q.shift(),q.length&&resume(q[0][0],q[0][1])}},__asyncDelegator=function(o){var i,p;return i={},verb("next"),verb("throw",function(e){throw e}),verb("return"),
i[Symbol.iterator]=function(){return this},i;function verb(n,f){i[n]=o[n]?function(v){return(p=!p)?{value:__await(o[n](v)),done:!1}:f?f(v):v}:f}},__asyncValues=
function(o){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var m=o[Symbol.asyncIterator],i;return m?m.call(o):(o=typeof __values==
"function"?__values(o):o[Symbol.iterator](),i={},verb("next"),verb("throw"),verb("return"),i[Symbol.asyncIterator]=function(){return this},i);function verb(n){i[n]=
o[n]&&function(v){return new Promise(function(resolve,reject){v=o[n](v),settle(resolve,reject,v.done,v.value)})}}function settle(resolve,reject,d,v){Promise.resolve(
v).then(function(v2){resolve({value:v2,done:d})},reject)}},__makeTemplateObject=function(cooked,raw){return Object.defineProperty?Object.defineProperty(cooked,"\
raw",{value:raw}):cooked.raw=raw,cooked};var __setModuleDefault=Object.create?(function(o,v){Object.defineProperty(o,"default",{enumerable:!0,value:v})}):function(o,v){
o.default=v},ownKeys=function(o){return ownKeys=Object.getOwnPropertyNames||function(o2){var ar=[];for(var k in o2)Object.prototype.hasOwnProperty.call(o2,k)&&(ar[ar.
length]=k);return ar},ownKeys(o)};__importStar=function(mod){if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k=ownKeys(mod),i=0;i<k.length;i++)
k[i]!=="default"&&__createBinding(result,mod,k[i]);return __setModuleDefault(result,mod),result},__importDefault=function(mod){return mod&&mod.__esModule?mod:{default:mod}},
__classPrivateFieldGet=function(receiver,state,kind,f){if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a getter");if(typeof state=="\
function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot read private member from an object whose class did not declare it");return kind===
"m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)},__classPrivateFieldSet=function(receiver,state,value,kind,f){if(kind==="m")throw new TypeError(
"Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a setter");if(typeof state=="function"?receiver!==
state||!f:!state.has(receiver))throw new TypeError("Cannot write private member to an object whose class did not declare it");return kind==="a"?f.call(receiver,
value):f?f.value=value:state.set(receiver,value),value},__classPrivateFieldIn=function(state,receiver){if(receiver===null||typeof receiver!="object"&&typeof receiver!=
"function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof state=="function"?receiver===state:state.has(receiver)},__addDisposableResource=
function(env,value,async){if(value!=null){if(typeof value!="object"&&typeof value!="function")throw new TypeError("Object expected.");var dispose,inner;if(async){
if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not defined.");dispose=value[Symbol.asyncDispose]}if(dispose===void 0){if(!Symbol.dispose)throw new TypeError(
"Symbol.dispose is not defined.");dispose=value[Symbol.dispose],async&&(inner=dispose)}if(typeof dispose!="function")throw new TypeError("Object not disposable.");
inner&&(dispose=function(){try{inner.call(this)}catch(e){return Promise.reject(e)}}),env.stack.push({value,dispose,async})}else async&&env.stack.push({async:!0});
return value};var _SuppressedError=typeof SuppressedError=="function"?SuppressedError:function(error,suppressed,message){var e=new Error(message);return e.name=
"SuppressedError",e.error=error,e.suppressed=suppressed,e};__disposeResources=function(env){function fail(e){env.error=env.hasError?new _SuppressedError(e,env.error,
"An error was suppressed during disposal."):e,env.hasError=!0}var r,s=0;function next(){for(;r=env.stack.pop();)try{if(!r.async&&s===1)return s=0,env.stack.push(
r),Promise.resolve().then(next);if(r.dispose){var result=r.dispose.call(r.value);if(r.async)return s|=2,Promise.resolve(result).then(next,function(e){return fail(
e),next()})}else s|=1}catch(e){fail(e)}if(s===1)return env.hasError?Promise.reject(env.error):Promise.resolve();if(env.hasError)throw env.error}return next()},__rewriteRelativeImportExtension=
function(path,preserveJsx,extraExtensions,ignoreCase){if(typeof path=="string"&&/^\.\.?\//.test(path)){if(extraExtensions)for(var extension in extraExtensions){
var suffix=path.slice(-extension.length);if(suffix===extension||ignoreCase&&suffix.toLowerCase()===extension.toLowerCase()){var output=extraExtensions[extension];
return output===extension?path:path.slice(0,-extension.length)+output}}return path.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,function(m,tsx,d,ext,cm){
return tsx?preserveJsx?".jsx":".js":d&&(!ext||!cm)?m:d+ext+"."+cm.toLowerCase()+"js"})}return path},exporter("__extends",__extends),exporter("__assign",__assign),
exporter("__rest",__rest),exporter("__decorate",__decorate),exporter("__param",__param),exporter("__esDecorate",__esDecorate),exporter("__runInitializers",__runInitializers),
exporter("__propKey",__propKey),exporter("__setFunctionName",__setFunctionName),exporter("__metadata",__metadata),exporter("__awaiter",__awaiter),exporter("__ge\
nerator",__generator),exporter("__exportStar",__exportStar),exporter("__createBinding",__createBinding),exporter("__values",__values),exporter("__read",__read),
exporter("__spread",__spread),exporter("__spreadArrays",__spreadArrays),exporter("__spreadArray",__spreadArray),exporter("__await",__await),exporter("__asyncGen\
erator",__asyncGenerator),exporter("__asyncDelegator",__asyncDelegator),exporter("__asyncValues",__asyncValues),exporter("__makeTemplateObject",__makeTemplateObject),
exporter("__importStar",__importStar),exporter("__importDefault",__importDefault),exporter("__classPrivateFieldGet",__classPrivateFieldGet),exporter("__classPri\
vateFieldSet",__classPrivateFieldSet),exporter("__classPrivateFieldIn",__classPrivateFieldIn),exporter("__addDisposableResource",__addDisposableResource),exporter(
"__disposeResources",__disposeResources),exporter("__rewriteRelativeImportExtension",__rewriteRelativeImportExtension)})}),59334:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.AsnConvert=void 0;const asn1js=_wpr_(22281).__importStar(_wpr_(54549)),utils_1=_wpr_(64724),parser_1=_wpr_(
97714),serializer_1=_wpr_(49453);class AsnConvert{static serialize(obj){return serializer_1.AsnSerializer.serialize(obj)}static parse(data,target,options){return parser_1.
AsnParser.parse(data,target,options)}static toString(data,options){const buf=(0,utils_1.isBufferSource)(data)?(0,utils_1.toArrayBuffer)(data):AsnConvert.serialize(
data),asn=asn1js.fromBER(buf,options?.berOptions);if(asn.offset===-1)throw new Error("Cannot decode ASN.1 data. ".concat(asn.result.error));return asn.result.toString()}}
exports.AsnConvert=AsnConvert}),9004:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.AsnNullConverter=
exports.AsnGeneralizedTimeConverter=exports.AsnUTCTimeConverter=exports.AsnCharacterStringConverter=exports.AsnGeneralStringConverter=exports.AsnVisibleStringConverter=
exports.AsnGraphicStringConverter=exports.AsnIA5StringConverter=exports.AsnVideotexStringConverter=exports.AsnTeletexStringConverter=exports.AsnPrintableStringConverter=
exports.AsnNumericStringConverter=exports.AsnUniversalStringConverter=exports.AsnBmpStringConverter=exports.AsnUtf8StringConverter=exports.AsnConstructedOctetStringConverter=
exports.AsnOctetStringConverter=exports.AsnBooleanConverter=exports.AsnRelativeObjectIdentifierConverter=exports.AsnObjectIdentifierConverter=exports.AsnBitStringConverter=
exports.AsnIntegerBigIntConverter=exports.AsnIntegerArrayBufferConverter=exports.AsnEnumeratedConverter=exports.AsnIntegerConverter=exports.AsnAnyConverter=void 0,
exports.defaultConverter=defaultConverter;const asn1js=_wpr_(22281).__importStar(_wpr_(54549)),utils_1=_wpr_(64724),enums_1=_wpr_(54635),index_1=_wpr_(21243);exports.
AsnAnyConverter={fromASN:value=>value instanceof asn1js.Null?null:(0,utils_1.toArrayBuffer)(value.valueBeforeDecodeView),toASN:value=>{if(value===null)return new asn1js.
Null;const schema=asn1js.fromBER(value,{maxDepth:1/0,maxNodes:1/0,maxContentLength:1/0});if(schema.result.error)throw new Error(schema.result.error);return schema.
result}},exports.AsnIntegerConverter={fromASN:value=>value.valueBlock.valueHexView.byteLength>=4?value.valueBlock.toString():value.valueBlock.valueDec,toASN:value=>new asn1js.
Integer({value:+value})},exports.AsnEnumeratedConverter={fromASN:value=>value.valueBlock.valueDec,toASN:value=>new asn1js.Enumerated({value})},exports.AsnIntegerArrayBufferConverter=
{fromASN:value=>(0,utils_1.toArrayBuffer)(value.valueBlock.valueHexView),toASN:value=>new asn1js.Integer({valueHex:value})},exports.AsnIntegerBigIntConverter={fromASN:value=>value.
toBigInt(),toASN:value=>asn1js.Integer.fromBigInt(value)},exports.AsnBitStringConverter={fromASN:value=>(0,utils_1.toArrayBuffer)(value.valueBlock.valueHexView),
toASN:value=>new asn1js.BitString({valueHex:value})},exports.AsnObjectIdentifierConverter={fromASN:value=>value.valueBlock.toString(),toASN:value=>new asn1js.ObjectIdentifier(
{value})},exports.AsnRelativeObjectIdentifierConverter={fromASN:value=>value.valueBlock.toString(),toASN:value=>new asn1js.RelativeObjectIdentifier({value})},exports.
AsnBooleanConverter={fromASN:value=>value.valueBlock.value,toASN:value=>new asn1js.Boolean({value})},exports.AsnOctetStringConverter={fromASN:value=>(0,utils_1.
toArrayBuffer)(value.valueBlock.valueHexView),toASN:value=>new asn1js.OctetString({valueHex:value})},exports.AsnConstructedOctetStringConverter={fromASN:value=>new index_1.
OctetString(value.getValue()),toASN:value=>value.toASN()};function createStringConverter(Asn1Type){return{fromASN:value=>value.valueBlock.value,toASN:value=>new Asn1Type(
{value})}}exports.AsnUtf8StringConverter=createStringConverter(asn1js.Utf8String),exports.AsnBmpStringConverter=createStringConverter(asn1js.BmpString),exports.
AsnUniversalStringConverter=createStringConverter(asn1js.UniversalString),exports.AsnNumericStringConverter=createStringConverter(asn1js.NumericString),exports.
AsnPrintableStringConverter=createStringConverter(asn1js.PrintableString),exports.AsnTeletexStringConverter=createStringConverter(asn1js.TeletexString),exports.
AsnVideotexStringConverter=createStringConverter(asn1js.VideotexString),exports.AsnIA5StringConverter=createStringConverter(asn1js.IA5String),exports.AsnGraphicStringConverter=
createStringConverter(asn1js.GraphicString),exports.AsnVisibleStringConverter=createStringConverter(asn1js.VisibleString),exports.AsnGeneralStringConverter=createStringConverter(
asn1js.GeneralString),exports.AsnCharacterStringConverter=createStringConverter(asn1js.CharacterString),exports.AsnUTCTimeConverter={fromASN:value=>value.toDate(),
toASN:value=>new asn1js.UTCTime({valueDate:value})},exports.AsnGeneralizedTimeConverter={fromASN:value=>value.toDate(),toASN:value=>new asn1js.GeneralizedTime({
valueDate:value})},exports.AsnNullConverter={fromASN:()=>null,toASN:()=>new asn1js.Null};function defaultConverter(type){switch(type){case enums_1.AsnPropTypes.
Any:return exports.AsnAnyConverter;case enums_1.AsnPropTypes.BitString:return exports.AsnBitStringConverter;case enums_1.AsnPropTypes.BmpString:return exports.AsnBmpStringConverter;case enums_1.
AsnPropTypes.Boolean:return exports.AsnBooleanConverter;case enums_1.AsnPropTypes.CharacterString:return exports.AsnCharacterStringConverter;case enums_1.AsnPropTypes.
Enumerated:return exports.AsnEnumeratedConverter;case enums_1.AsnPropTypes.GeneralString:return exports.AsnGeneralStringConverter;case enums_1.AsnPropTypes.GeneralizedTime:
return exports.AsnGeneralizedTimeConverter;case enums_1.AsnPropTypes.GraphicString:return exports.AsnGraphicStringConverter;case enums_1.AsnPropTypes.IA5String:
return exports.AsnIA5StringConverter;case enums_1.AsnPropTypes.Integer:return exports.AsnIntegerConverter;case enums_1.AsnPropTypes.Null:return exports.AsnNullConverter;case enums_1.
AsnPropTypes.NumericString:return exports.AsnNumericStringConverter;case enums_1.AsnPropTypes.ObjectIdentifier:return exports.AsnObjectIdentifierConverter;case enums_1.
AsnPropTypes.RelativeObjectIdentifier:return exports.AsnRelativeObjectIdentifierConverter;case enums_1.AsnPropTypes.OctetString:return exports.AsnOctetStringConverter;case enums_1.
AsnPropTypes.PrintableString:return exports.AsnPrintableStringConverter;case enums_1.AsnPropTypes.TeletexString:return exports.AsnTeletexStringConverter;case enums_1.
AsnPropTypes.UTCTime:return exports.AsnUTCTimeConverter;case enums_1.AsnPropTypes.UniversalString:return exports.AsnUniversalStringConverter;case enums_1.AsnPropTypes.
Utf8String:return exports.AsnUtf8StringConverter;case enums_1.AsnPropTypes.VideotexString:return exports.AsnVideotexStringConverter;case enums_1.AsnPropTypes.VisibleString:
return exports.AsnVisibleStringConverter;default:return null}}}),38831:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModul\
e",{value:!0}),exports.AsnProp=exports.AsnSequenceType=exports.AsnSetType=exports.AsnChoiceType=exports.AsnType=void 0;const converters=_wpr_(22281).__importStar(
_wpr_(9004)),enums_1=_wpr_(54635),storage_1=_wpr_(2816),AsnType=options=>target=>{let schema;storage_1.schemaStorage.has(target)?schema=storage_1.schemaStorage.
get(target):(schema=storage_1.schemaStorage.createDefault(target),storage_1.schemaStorage.set(target,schema)),Object.assign(schema,options)};exports.AsnType=AsnType;
const AsnChoiceType=()=>(0,exports.AsnType)({type:enums_1.AsnTypeTypes.Choice});exports.AsnChoiceType=AsnChoiceType;const AsnSetType=options=>(0,exports.AsnType)(
{type:enums_1.AsnTypeTypes.Set,...options});exports.AsnSetType=AsnSetType;const AsnSequenceType=options=>(0,exports.AsnType)({type:enums_1.AsnTypeTypes.Sequence,
...options});exports.AsnSequenceType=AsnSequenceType;const AsnProp=options=>(target,propertyKey)=>{let schema;storage_1.schemaStorage.has(target.constructor)?schema=
storage_1.schemaStorage.get(target.constructor):(schema=storage_1.schemaStorage.createDefault(target.constructor),storage_1.schemaStorage.set(target.constructor,
schema));const copyOptions=Object.assign({},options);if(typeof copyOptions.type=="number"&&!copyOptions.converter){const defaultConverter=converters.defaultConverter(
options.type);if(!defaultConverter)throw new Error("Cannot get default converter for property '".concat(propertyKey,"' of ").concat(target.constructor.name));copyOptions.
converter=defaultConverter}copyOptions.raw=options.raw,schema.items[propertyKey]=copyOptions};exports.AsnProp=AsnProp}),54635:(function(__unused_webpack_module,exports){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.AsnPropTypes=exports.AsnTypeTypes=void 0;var AsnTypeTypes;(function(AsnTypeTypes2){AsnTypeTypes2[AsnTypeTypes2.
Sequence=0]="Sequence",AsnTypeTypes2[AsnTypeTypes2.Set=1]="Set",AsnTypeTypes2[AsnTypeTypes2.Choice=2]="Choice"})(AsnTypeTypes||(exports.AsnTypeTypes=AsnTypeTypes=
{}));var AsnPropTypes;(function(AsnPropTypes2){AsnPropTypes2[AsnPropTypes2.Any=1]="Any",AsnPropTypes2[AsnPropTypes2.Boolean=2]="Boolean",AsnPropTypes2[AsnPropTypes2.
OctetString=3]="OctetString",AsnPropTypes2[AsnPropTypes2.BitString=4]="BitString",AsnPropTypes2[AsnPropTypes2.Integer=5]="Integer",AsnPropTypes2[AsnPropTypes2.Enumerated=
6]="Enumerated",AsnPropTypes2[AsnPropTypes2.ObjectIdentifier=7]="ObjectIdentifier",AsnPropTypes2[AsnPropTypes2.Utf8String=8]="Utf8String",AsnPropTypes2[AsnPropTypes2.
BmpString=9]="BmpString",AsnPropTypes2[AsnPropTypes2.UniversalString=10]="UniversalString",AsnPropTypes2[AsnPropTypes2.NumericString=11]="NumericString",AsnPropTypes2[AsnPropTypes2.
PrintableString=12]="PrintableString",AsnPropTypes2[AsnPropTypes2.TeletexString=13]="TeletexString",AsnPropTypes2[AsnPropTypes2.VideotexString=14]="VideotexStri\
ng",AsnPropTypes2[AsnPropTypes2.IA5String=15]="IA5String",AsnPropTypes2[AsnPropTypes2.GraphicString=16]="GraphicString",AsnPropTypes2[AsnPropTypes2.VisibleString=
17]="VisibleString",AsnPropTypes2[AsnPropTypes2.GeneralString=18]="GeneralString",AsnPropTypes2[AsnPropTypes2.CharacterString=19]="CharacterString",AsnPropTypes2[AsnPropTypes2.
UTCTime=20]="UTCTime",AsnPropTypes2[AsnPropTypes2.GeneralizedTime=21]="GeneralizedTime",AsnPropTypes2[AsnPropTypes2.DATE=22]="DATE",AsnPropTypes2[AsnPropTypes2.
TimeOfDay=23]="TimeOfDay",AsnPropTypes2[AsnPropTypes2.DateTime=24]="DateTime",AsnPropTypes2[AsnPropTypes2.Duration=25]="Duration",AsnPropTypes2[AsnPropTypes2.TIME=
26]="TIME",AsnPropTypes2[AsnPropTypes2.Null=27]="Null",AsnPropTypes2[AsnPropTypes2.RelativeObjectIdentifier=28]="RelativeObjectIdentifier"})(AsnPropTypes||(exports.
AsnPropTypes=AsnPropTypes={}))}),18865:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),_wpr_(22281).__exportStar(
_wpr_(88793),exports)}),88793:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0}),exports.AsnSchemaValidationError=
void 0;class AsnSchemaValidationError extends Error{schemas=[]}exports.AsnSchemaValidationError=AsnSchemaValidationError}),66109:(function(__unused_webpack_module,exports){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.isConvertible=isConvertible,exports.isTypeOfArray=isTypeOfArray,exports.isArrayEqual=isArrayEqual;
function isConvertible(target){return typeof target=="function"&&target.prototype?target.prototype.toASN&&target.prototype.fromASN?!0:isConvertible(target.prototype):
!!(target&&typeof target=="object"&&"toASN"in target&&"fromASN"in target)}function isTypeOfArray(target){if(target){const proto=Object.getPrototypeOf(target);return proto?.
prototype?.constructor===Array?!0:isTypeOfArray(proto)}return!1}function isArrayEqual(bytes1,bytes2){if(!(bytes1&&bytes2)||bytes1.byteLength!==bytes2.byteLength)
return!1;const b1=new Uint8Array(bytes1),b2=new Uint8Array(bytes2);for(let i=0;i<bytes1.byteLength;i++)if(b1[i]!==b2[i])return!1;return!0}}),47261:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.AsnSerializer=exports.AsnParser=exports.AsnPropTypes=exports.AsnTypeTypes=exports.AsnSetType=exports.
AsnSequenceType=exports.AsnChoiceType=exports.AsnType=exports.AsnProp=void 0;const tslib_1=_wpr_(22281);tslib_1.__exportStar(_wpr_(9004),exports),tslib_1.__exportStar(
_wpr_(21243),exports);var decorators_1=_wpr_(38831);Object.defineProperty(exports,"AsnProp",{enumerable:!0,get:function(){return decorators_1.AsnProp}}),Object.
defineProperty(exports,"AsnType",{enumerable:!0,get:function(){return decorators_1.AsnType}}),Object.defineProperty(exports,"AsnChoiceType",{enumerable:!0,get:function(){
return decorators_1.AsnChoiceType}}),Object.defineProperty(exports,"AsnSequenceType",{enumerable:!0,get:function(){return decorators_1.AsnSequenceType}}),Object.
defineProperty(exports,"AsnSetType",{enumerable:!0,get:function(){return decorators_1.AsnSetType}});var enums_1=_wpr_(54635);Object.defineProperty(exports,"AsnT\
ypeTypes",{enumerable:!0,get:function(){return enums_1.AsnTypeTypes}}),Object.defineProperty(exports,"AsnPropTypes",{enumerable:!0,get:function(){return enums_1.
AsnPropTypes}});var parser_1=_wpr_(97714);Object.defineProperty(exports,"AsnParser",{enumerable:!0,get:function(){return parser_1.AsnParser}});var serializer_1=_wpr_(
49453);Object.defineProperty(exports,"AsnSerializer",{enumerable:!0,get:function(){return serializer_1.AsnSerializer}}),tslib_1.__exportStar(_wpr_(18865),exports),
tslib_1.__exportStar(_wpr_(10341),exports),tslib_1.__exportStar(_wpr_(59334),exports)}),10341:(function(__unused_webpack_module,exports){Object.defineProperty(exports,
"__esModule",{value:!0}),exports.AsnArray=void 0;class AsnArray extends Array{constructor(items=[]){if(typeof items=="number")super(items);else{super();for(const item of items)
this.push(item)}}}exports.AsnArray=AsnArray}),97714:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.
AsnParser=void 0;const tslib_1=_wpr_(22281),asn1js=tslib_1.__importStar(_wpr_(54549)),utils_1=_wpr_(64724),enums_1=_wpr_(54635),converters=tslib_1.__importStar(
_wpr_(9004)),errors_1=_wpr_(18865),helper_1=_wpr_(66109),storage_1=_wpr_(2816);class AsnParser{static parse(data,target,options){const asn1Parsed=asn1js.fromBER(
(0,utils_1.toArrayBuffer)(data),options?.berOptions);if(asn1Parsed.result.error)throw new Error(asn1Parsed.result.error);return this.fromASN(asn1Parsed.result,target,
options)}static fromASN(asn1Schema,target,options){try{if((0,helper_1.isConvertible)(target))return new target().fromASN(asn1Schema);const schema=storage_1.schemaStorage.
get(target);storage_1.schemaStorage.cache(target);let targetSchema=schema.schema;const choiceResult=this.handleChoiceTypes(asn1Schema,schema,target,targetSchema,
options);if(choiceResult?.result)return choiceResult.result;choiceResult?.targetSchema&&(targetSchema=choiceResult.targetSchema);const sequenceResult=this.handleSequenceTypes(
asn1Schema,schema,target,targetSchema),res=new target;return(0,helper_1.isTypeOfArray)(target)?this.handleArrayTypes(asn1Schema,schema,target,options):(this.processSchemaItems(
schema,sequenceResult,res,options),res)}catch(error){throw error instanceof errors_1.AsnSchemaValidationError&&error.schemas.push(target.name),error}}static handleChoiceTypes(asn1Schema,schema,target,targetSchema,options){
if(asn1Schema.constructor===asn1js.Constructed&&schema.type===enums_1.AsnTypeTypes.Choice&&asn1Schema.idBlock.tagClass===3)for(const key in schema.items){const schemaItem=schema.
items[key];if(schemaItem.context===asn1Schema.idBlock.tagNumber&&schemaItem.implicit&&typeof schemaItem.type=="function"&&storage_1.schemaStorage.has(schemaItem.
type)){const fieldSchema=storage_1.schemaStorage.get(schemaItem.type);if(fieldSchema&&fieldSchema.type===enums_1.AsnTypeTypes.Sequence){const newSeq=new asn1js.
Sequence;if("value"in asn1Schema.valueBlock&&Array.isArray(asn1Schema.valueBlock.value)&&"value"in newSeq.valueBlock){newSeq.valueBlock.value=asn1Schema.valueBlock.
value;const fieldValue=this.fromASN(newSeq,schemaItem.type,options),res=new target;return res[key]=fieldValue,{result:res}}}}}else if(asn1Schema.constructor===asn1js.
Constructed&&schema.type!==enums_1.AsnTypeTypes.Choice){const newTargetSchema=new asn1js.Constructed({idBlock:{tagClass:3,tagNumber:asn1Schema.idBlock.tagNumber},
value:schema.schema.valueBlock.value});for(const key in schema.items)delete asn1Schema[key];return{targetSchema:newTargetSchema}}return null}static handleSequenceTypes(asn1Schema,schema,target,targetSchema){
if(schema.type===enums_1.AsnTypeTypes.Sequence){const asn1ComparedSchema=asn1js.compareSchema({},asn1Schema,targetSchema);if(!asn1ComparedSchema.verified)throw new errors_1.
AsnSchemaValidationError("Data does not match to ".concat(target.name," ASN1 schema.").concat(asn1ComparedSchema.result.error?" ".concat(asn1ComparedSchema.result.
error):""));return asn1ComparedSchema}else{const asn1ComparedSchema=asn1js.compareSchema({},asn1Schema,targetSchema);if(!asn1ComparedSchema.verified)throw new errors_1.
AsnSchemaValidationError("Data does not match to ".concat(target.name," ASN1 schema.").concat(asn1ComparedSchema.result.error?" ".concat(asn1ComparedSchema.result.
error):""));return asn1ComparedSchema}}static processRepeatedField(asn1Elements,asn1Index,schemaItem){let elementsToProcess=asn1Elements.slice(asn1Index);if(elementsToProcess.
length===1&&elementsToProcess[0].constructor.name==="Sequence"){const seq=elementsToProcess[0];seq.valueBlock&&seq.valueBlock.value&&Array.isArray(seq.valueBlock.
value)&&(elementsToProcess=seq.valueBlock.value)}if(typeof schemaItem.type=="number"){const converter=converters.defaultConverter(schemaItem.type);if(!converter)
throw new Error("No converter for ASN.1 type ".concat(schemaItem.type));return elementsToProcess.filter(el=>el&&el.valueBlock).map(el=>{try{return converter.fromASN(
el)}catch{return}}).filter(v=>v!==void 0)}else return elementsToProcess.filter(el=>el&&el.valueBlock).map(el=>{try{return this.fromASN(el,schemaItem.type)}catch{
return}}).filter(v=>v!==void 0)}static processPrimitiveField(asn1Element,schemaItem){const converter=converters.defaultConverter(schemaItem.type);if(!converter)
throw new Error("No converter for ASN.1 type ".concat(schemaItem.type));return converter.fromASN(asn1Element)}static isOptionalChoiceField(schemaItem){return schemaItem.
optional&&typeof schemaItem.type=="function"&&storage_1.schemaStorage.has(schemaItem.type)&&storage_1.schemaStorage.get(schemaItem.type).type===enums_1.AsnTypeTypes.
Choice}static processOptionalChoiceField(asn1Element,schemaItem){try{return{processed:!0,value:this.fromASN(asn1Element,schemaItem.type)}}catch(err){if(err instanceof
errors_1.AsnSchemaValidationError&&/Wrong values for Choice type/.test(err.message))return{processed:!1};throw err}}static handleArrayTypes(asn1Schema,schema,target,options){
if(!("value"in asn1Schema.valueBlock&&Array.isArray(asn1Schema.valueBlock.value)))throw new Error("Cannot get items from the ASN.1 parsed value. ASN.1 object is\
 not constructed.");const itemType=schema.itemType;if(typeof itemType=="number"){const converter=converters.defaultConverter(itemType);if(!converter)throw new Error(
"Cannot get default converter for array item of ".concat(target.name," ASN1 schema"));return target.from(asn1Schema.valueBlock.value,element=>converter.fromASN(
element))}else return target.from(asn1Schema.valueBlock.value,element=>this.fromASN(element,itemType,options))}static processSchemaItems(schema,asn1ComparedSchema,res,options){
for(const key in schema.items){const asn1SchemaValue=asn1ComparedSchema.result[key];if(!asn1SchemaValue)continue;const schemaItem=schema.items[key],schemaItemType=schemaItem.
type;let parsedValue;typeof schemaItemType=="number"||(0,helper_1.isConvertible)(schemaItemType)?parsedValue=this.processPrimitiveSchemaItem(asn1SchemaValue,schemaItem,
schemaItemType,options):parsedValue=this.processComplexSchemaItem(asn1SchemaValue,schemaItem,schemaItemType,options),parsedValue&&typeof parsedValue=="object"&&
"value"in parsedValue&&"raw"in parsedValue?(res[key]=parsedValue.value,res["".concat(key,"Raw")]=parsedValue.raw):res[key]=parsedValue}}static processPrimitiveSchemaItem(asn1SchemaValue,schemaItem,schemaItemType,options){
const converter=schemaItem.converter??((0,helper_1.isConvertible)(schemaItemType)?new schemaItemType:null);if(!converter)throw new Error("Converter is empty");return schemaItem.
repeated?this.processRepeatedPrimitiveItem(asn1SchemaValue,schemaItem,converter,options):this.processSinglePrimitiveItem(asn1SchemaValue,schemaItem,schemaItemType,
converter,options)}static processRepeatedPrimitiveItem(asn1SchemaValue,schemaItem,converter,options){if(schemaItem.implicit){const Container=schemaItem.repeated===
"sequence"?asn1js.Sequence:asn1js.Set,newItem=new Container;newItem.valueBlock=asn1SchemaValue.valueBlock;const newItemAsn=asn1js.fromBER(newItem.toBER(!1),options?.
berOptions);if(newItemAsn.offset===-1)throw new Error("Cannot parse the child item. ".concat(newItemAsn.result.error));if(!("value"in newItemAsn.result.valueBlock&&
Array.isArray(newItemAsn.result.valueBlock.value)))throw new Error("Cannot get items from the ASN.1 parsed value. ASN.1 object is not constructed.");const value=newItemAsn.
result.valueBlock.value;return Array.from(value,element=>converter.fromASN(element))}else return Array.from(asn1SchemaValue,element=>converter.fromASN(element))}static processSinglePrimitiveItem(asn1SchemaValue,schemaItem,schemaItemType,converter,options){
let value=asn1SchemaValue;if(schemaItem.implicit){let newItem;if((0,helper_1.isConvertible)(schemaItemType))newItem=new schemaItemType().toSchema("");else{const Asn1TypeName=enums_1.
AsnPropTypes[schemaItemType],Asn1Type=asn1js[Asn1TypeName];if(!Asn1Type)throw new Error("Cannot get '".concat(Asn1TypeName,"' class from asn1js module"));newItem=
new Asn1Type}newItem.valueBlock=value.valueBlock,value=asn1js.fromBER(newItem.toBER(!1),options?.berOptions).result}return converter.fromASN(value)}static processComplexSchemaItem(asn1SchemaValue,schemaItem,schemaItemType,options){
if(schemaItem.repeated){if(!Array.isArray(asn1SchemaValue))throw new Error("Cannot get list of items from the ASN.1 parsed value. ASN.1 value should be iterable\
.");return Array.from(asn1SchemaValue,element=>this.fromASN(element,schemaItemType,options))}else{const valueToProcess=this.handleImplicitTagging(asn1SchemaValue,
schemaItem,schemaItemType);if(this.isOptionalChoiceField(schemaItem))try{return this.fromASN(valueToProcess,schemaItemType,options)}catch(err){if(err instanceof
errors_1.AsnSchemaValidationError&&/Wrong values for Choice type/.test(err.message))return;throw err}else{const parsedValue=this.fromASN(valueToProcess,schemaItemType,
options);return schemaItem.raw?{value:parsedValue,raw:asn1SchemaValue.valueBeforeDecodeView}:parsedValue}}}static handleImplicitTagging(asn1SchemaValue,schemaItem,schemaItemType){
if(schemaItem.implicit&&typeof schemaItem.context=="number"){const schema=storage_1.schemaStorage.get(schemaItemType);if(schema.type===enums_1.AsnTypeTypes.Sequence){
const newSeq=new asn1js.Sequence;if("value"in asn1SchemaValue.valueBlock&&Array.isArray(asn1SchemaValue.valueBlock.value)&&"value"in newSeq.valueBlock)return newSeq.
valueBlock.value=asn1SchemaValue.valueBlock.value,newSeq}else if(schema.type===enums_1.AsnTypeTypes.Set){const newSet=new asn1js.Set;if("value"in asn1SchemaValue.
valueBlock&&Array.isArray(asn1SchemaValue.valueBlock.value)&&"value"in newSet.valueBlock)return newSet.valueBlock.value=asn1SchemaValue.valueBlock.value,newSet}}
return asn1SchemaValue}}exports.AsnParser=AsnParser}),45578:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),
exports.AsnSchemaStorage=void 0;const asn1js=_wpr_(22281).__importStar(_wpr_(54549)),enums_1=_wpr_(54635),helper_1=_wpr_(66109);class AsnSchemaStorage{items=new WeakMap;has(target){
return this.items.has(target)}get(target,checkSchema=!1){const schema=this.items.get(target);if(!schema)throw new Error("Cannot get schema for '".concat(target.
prototype.constructor.name,"' target"));if(checkSchema&&!schema.schema)throw new Error("Schema '".concat(target.prototype.constructor.name,"' doesn't contain AS\
N.1 schema. Call 'AsnSchemaStorage.cache'."));return schema}cache(target){const schema=this.get(target);schema.schema||(schema.schema=this.create(target,!0))}createDefault(target){
const schema={type:enums_1.AsnTypeTypes.Sequence,items:{}},parentSchema=this.findParentSchema(target);return parentSchema&&(Object.assign(schema,parentSchema),schema.
items=Object.assign({},schema.items,parentSchema.items)),schema}create(target,useNames){const schema=this.items.get(target)||this.createDefault(target),asn1Value=[];
for(const key in schema.items){const item=schema.items[key],name=useNames?key:"";let asn1Item;if(typeof item.type=="number"){const Asn1TypeName=enums_1.AsnPropTypes[item.
type],Asn1Type=asn1js[Asn1TypeName];if(!Asn1Type)throw new Error("Cannot get ASN1 class by name '".concat(Asn1TypeName,"'"));asn1Item=new Asn1Type({name})}else(0,helper_1.
isConvertible)(item.type)?asn1Item=new item.type().toSchema(name):item.optional?this.get(item.type).type===enums_1.AsnTypeTypes.Choice?asn1Item=new asn1js.Any({
name}):(asn1Item=this.create(item.type,!1),asn1Item.name=name):asn1Item=new asn1js.Any({name});const optional=!!item.optional||item.defaultValue!==void 0;if(item.
repeated){asn1Item.name="";const Container=item.repeated==="set"?asn1js.Set:asn1js.Sequence;asn1Item=new Container({name:"",value:[new asn1js.Repeated({name,value:asn1Item})]})}
if(item.context!==null&&item.context!==void 0)if(item.implicit)if(typeof item.type=="number"||(0,helper_1.isConvertible)(item.type)){const Container=item.repeated?
asn1js.Constructed:asn1js.Primitive;asn1Value.push(new Container({name,optional,idBlock:{tagClass:3,tagNumber:item.context}}))}else{this.cache(item.type);const isRepeated=!!item.
repeated;let value=isRepeated?asn1Item:this.get(item.type,!0).schema;value="valueBlock"in value?value.valueBlock.value:value.value,asn1Value.push(new asn1js.Constructed(
{name:isRepeated?"":name,optional,idBlock:{tagClass:3,tagNumber:item.context},value}))}else asn1Value.push(new asn1js.Constructed({optional,idBlock:{tagClass:3,
tagNumber:item.context},value:[asn1Item]}));else asn1Item.optional=optional,asn1Value.push(asn1Item)}switch(schema.type){case enums_1.AsnTypeTypes.Sequence:return new asn1js.
Sequence({value:asn1Value,name:""});case enums_1.AsnTypeTypes.Set:return new asn1js.Set({value:asn1Value,name:""});case enums_1.AsnTypeTypes.Choice:return new asn1js.
Choice({value:asn1Value,name:""});default:throw new Error("Unsupported ASN1 type in use")}}set(target,schema){return this.items.set(target,schema),this}findParentSchema(target){
const parent=Object.getPrototypeOf(target);return parent?this.items.get(parent)||this.findParentSchema(parent):null}}exports.AsnSchemaStorage=AsnSchemaStorage}),
49453:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.AsnSerializer=void 0;const tslib_1=_wpr_(22281),
asn1js=tslib_1.__importStar(_wpr_(54549)),utils_1=_wpr_(64724),converters=tslib_1.__importStar(_wpr_(9004)),enums_1=_wpr_(54635),helper_1=_wpr_(66109),storage_1=_wpr_(
2816);class AsnSerializer{static serialize(obj){return obj instanceof asn1js.BaseBlock?obj.toBER(!1):this.toASN(obj).toBER(!1)}static toASN(obj){if(obj&&typeof obj==
"object"&&(0,helper_1.isConvertible)(obj))return obj.toASN();if(!(obj&&typeof obj=="object"))throw new TypeError("Parameter 1 should be type of Object.");const target=obj.
constructor,schema=storage_1.schemaStorage.get(target);storage_1.schemaStorage.cache(target);let asn1Value=[];if(schema.itemType){if(!Array.isArray(obj))throw new TypeError(
"Parameter 1 should be type of Array.");if(typeof schema.itemType=="number"){const converter=converters.defaultConverter(schema.itemType);if(!converter)throw new Error(
"Cannot get default converter for array item of ".concat(target.name," ASN1 schema"));asn1Value=obj.map(o=>converter.toASN(o))}else asn1Value=obj.map(o=>this.toAsnItem(
{type:schema.itemType},"[]",target,o))}else for(const key in schema.items){const schemaItem=schema.items[key],objProp=obj[key];if(objProp===void 0||schemaItem.defaultValue===
objProp||typeof schemaItem.defaultValue=="object"&&typeof objProp=="object"&&(0,helper_1.isArrayEqual)(this.serialize(schemaItem.defaultValue),this.serialize(objProp)))
continue;const asn1Item=AsnSerializer.toAsnItem(schemaItem,key,target,objProp);if(typeof schemaItem.context=="number")if(schemaItem.implicit)if(!schemaItem.repeated&&
(typeof schemaItem.type=="number"||(0,helper_1.isConvertible)(schemaItem.type))){const value={};value.valueHex=asn1Item instanceof asn1js.Null?(0,utils_1.toArrayBuffer)(
asn1Item.valueBeforeDecodeView):asn1Item.valueBlock.toBER(),asn1Value.push(new asn1js.Primitive({optional:schemaItem.optional,idBlock:{tagClass:3,tagNumber:schemaItem.
context},...value}))}else asn1Value.push(new asn1js.Constructed({optional:schemaItem.optional,idBlock:{tagClass:3,tagNumber:schemaItem.context},value:asn1Item.valueBlock.
value}));else asn1Value.push(new asn1js.Constructed({optional:schemaItem.optional,idBlock:{tagClass:3,tagNumber:schemaItem.context},value:[asn1Item]}));else schemaItem.
repeated?asn1Value=asn1Value.concat(asn1Item):asn1Value.push(asn1Item)}let asnSchema;switch(schema.type){case enums_1.AsnTypeTypes.Sequence:asnSchema=new asn1js.
Sequence({value:asn1Value});break;case enums_1.AsnTypeTypes.Set:asnSchema=new asn1js.Set({value:asn1Value});break;case enums_1.AsnTypeTypes.Choice:if(!asn1Value[0])
throw new Error("Schema '".concat(target.name,"' has wrong data. Choice cannot be empty."));asnSchema=asn1Value[0];break}return asnSchema}static toAsnItem(schemaItem,key,target,objProp){
let asn1Item;if(typeof schemaItem.type=="number"){const converter=schemaItem.converter;if(!converter)throw new Error("Property '".concat(key,"' doesn't have con\
verter for type ").concat(enums_1.AsnPropTypes[schemaItem.type]," in schema '").concat(target.name,"'"));if(schemaItem.repeated){if(!Array.isArray(objProp))throw new TypeError(
"Parameter 'objProp' should be type of Array.");const items=Array.from(objProp,element=>converter.toASN(element)),Container=schemaItem.repeated==="sequence"?asn1js.
Sequence:asn1js.Set;asn1Item=new Container({value:items})}else asn1Item=converter.toASN(objProp)}else if(schemaItem.repeated){if(!Array.isArray(objProp))throw new TypeError(
"Parameter 'objProp' should be type of Array.");const items=Array.from(objProp,element=>this.toASN(element)),Container=schemaItem.repeated==="sequence"?asn1js.Sequence:
asn1js.Set;asn1Item=new Container({value:items})}else asn1Item=this.toASN(objProp);return asn1Item}}exports.AsnSerializer=AsnSerializer}),2816:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.schemaStorage=void 0;const schema_1=_wpr_(45578);exports.schemaStorage=new schema_1.AsnSchemaStorage}),
36958:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.BitString=void 0;const asn1js=_wpr_(22281).
__importStar(_wpr_(54549)),utils_1=_wpr_(64724);class BitString{unusedBits=0;value=new ArrayBuffer(0);constructor(params,unusedBits=0){if(params)if(typeof params==
"number")this.fromNumber(params);else if((0,utils_1.isBufferSource)(params))this.unusedBits=unusedBits,this.value=(0,utils_1.toArrayBuffer)(params);else throw TypeError(
"Unsupported type of 'params' argument for BitString")}fromASN(asn){if(!(asn instanceof asn1js.BitString))throw new TypeError("Argument 'asn' is not instance of\
 ASN.1 BitString");return this.unusedBits=asn.valueBlock.unusedBits,this.value=(0,utils_1.toArrayBuffer)(asn.valueBlock.valueHex),this}toASN(){return new asn1js.
BitString({unusedBits:this.unusedBits,valueHex:this.value})}toSchema(name){return new asn1js.BitString({name})}toNumber(){let res="";const uintArray=new Uint8Array(
this.value);for(const octet of uintArray)res+=octet.toString(2).padStart(8,"0");return res=res.split("").reverse().join(""),this.unusedBits&&(res=res.slice(this.
unusedBits).padStart(this.unusedBits,"0")),parseInt(res,2)}fromNumber(value){let bits=value.toString(2);const octetSize=bits.length+7>>3;this.unusedBits=(octetSize<<
3)-bits.length;const octets=new Uint8Array(octetSize);bits=bits.padStart(octetSize<<3,"0").split("").reverse().join("");let index=0;for(;index<octetSize;)octets[index]=
parseInt(bits.slice(index<<3,(index<<3)+8),2),index++;this.value=octets.buffer}}exports.BitString=BitString}),21243:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0});const tslib_1=_wpr_(22281);tslib_1.__exportStar(_wpr_(36958),exports),tslib_1.__exportStar(_wpr_(11174),exports)}),
11174:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.OctetString=void 0;const asn1js=_wpr_(22281).
__importStar(_wpr_(54549)),utils_1=_wpr_(64724);class OctetString{buffer;get byteLength(){return this.buffer.byteLength}get byteOffset(){return 0}constructor(param){
typeof param=="number"?this.buffer=new ArrayBuffer(param):(0,utils_1.isBufferSource)(param)?this.buffer=(0,utils_1.toArrayBuffer)(param):Array.isArray(param)?this.
buffer=new Uint8Array(param).buffer:this.buffer=new ArrayBuffer(0)}fromASN(asn){if(!(asn instanceof asn1js.OctetString))throw new TypeError("Argument 'asn' is n\
ot instance of ASN.1 OctetString");return this.buffer=(0,utils_1.toArrayBuffer)(asn.valueBlock.valueHex),this}toASN(){return new asn1js.OctetString({valueHex:this.
buffer})}toSchema(name){return new asn1js.OctetString({name})}}exports.OctetString=OctetString}),22281:(function(module){var __extends,__assign,__rest,__decorate,
__param,__esDecorate,__runInitializers,__propKey,__setFunctionName,__metadata,__awaiter,__generator,__exportStar,__values,__read,__spread,__spreadArrays,__spreadArray,
__await,__asyncGenerator,__asyncDelegator,__asyncValues,__makeTemplateObject,__importStar,__importDefault,__classPrivateFieldGet,__classPrivateFieldSet,__classPrivateFieldIn,
__createBinding,__addDisposableResource,__disposeResources,__rewriteRelativeImportExtension;(function(factory){var root=typeof global=="object"?global:typeof self==
"object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define("tslib",["exports"],function(exports){factory(createExporter(root,createExporter(
exports)))}):typeof module.exports=="object"?factory(createExporter(root,createExporter(module.exports))):factory(createExporter(root));function createExporter(exports,previous){
return exports!==root&&(typeof Object.create=="function"?Object.defineProperty(exports,"__esModule",{value:!0}):exports.__esModule=!0),function(id2,v){return exports[id2]=
previous?previous(id2,v):v}}})(function(exporter){var extendStatics=Object.setPrototypeOf||{__proto__:[]}instanceof Array&&function(d,b){d.__proto__=b}||function(d,b){
for(var p in b)Object.prototype.hasOwnProperty.call(b,p)&&(d[p]=b[p])};__extends=function(d,b){if(typeof b!="function"&&b!==null)throw new TypeError("Class exte\
nds value "+String(b)+" is not a constructor or null");extendStatics(d,b);function __(){this.constructor=d}d.prototype=b===null?Object.create(b):(__.prototype=b.
prototype,new __)},__assign=Object.assign||function(t){for(var s,i=1,n=arguments.length;i<n;i++){s=arguments[i];for(var p in s)Object.prototype.hasOwnProperty.call(
s,p)&&(t[p]=s[p])}return t},__rest=function(s,e){var t={};for(var p in s)Object.prototype.hasOwnProperty.call(s,p)&&e.indexOf(p)<0&&(t[p]=s[p]);if(s!=null&&typeof Object.
getOwnPropertySymbols=="function")for(var i=0,p=Object.getOwnPropertySymbols(s);i<p.length;i++)e.indexOf(p[i])<0&&Object.prototype.propertyIsEnumerable.call(s,p[i])&&
(t[p[i]]=s[p[i]]);return t},__decorate=function(decorators,target,key,desc){var c=arguments.length,r=c<3?target:desc===null?desc=Object.getOwnPropertyDescriptor(
target,key):desc,d;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")r=Reflect.decorate(decorators,target,key,desc);else for(var i=decorators.length-
1;i>=0;i--)(d=decorators[i])&&(r=(c<3?d(r):c>3?d(target,key,r):d(target,key))||r);return c>3&&r&&Object.defineProperty(target,key,r),r},__param=function(paramIndex,decorator){
return function(target,key){decorator(target,key,paramIndex)}},__esDecorate=function(ctor,descriptorIn,decorators,contextIn,initializers,extraInitializers){function accept(f){
if(f!==void 0&&typeof f!="function")throw new TypeError("Function expected");return f}for(var kind=contextIn.kind,key=kind==="getter"?"get":kind==="setter"?"set":
"value",target=!descriptorIn&&ctor?contextIn.static?ctor:ctor.prototype:null,descriptor=descriptorIn||(target?Object.getOwnPropertyDescriptor(target,contextIn.name):
{}),_,done=!1,i=decorators.length-1;i>=0;i--){var context={};for(var p in contextIn)context[p]=p==="access"?{}:contextIn[p];for(var p in contextIn.access)context.
access[p]=contextIn.access[p];context.addInitializer=function(f){if(done)throw new TypeError("Cannot add initializers after decoration has completed");extraInitializers.
push(accept(f||null))};var result=(0,decorators[i])(kind==="accessor"?{get:descriptor.get,set:descriptor.set}:descriptor[key],context);if(kind==="accessor"){if(result===
void 0)continue;if(result===null||typeof result!="object")throw new TypeError("Object expected");(_=accept(result.get))&&(descriptor.get=_),(_=accept(result.set))&&
(descriptor.set=_),(_=accept(result.init))&&initializers.unshift(_)}else(_=accept(result))&&(kind==="field"?initializers.unshift(_):descriptor[key]=_)}target&&Object.
defineProperty(target,contextIn.name,descriptor),done=!0},__runInitializers=function(thisArg,initializers,value){for(var useValue=arguments.length>2,i=0;i<initializers.
length;i++)value=useValue?initializers[i].call(thisArg,value):initializers[i].call(thisArg);return useValue?value:void 0},__propKey=function(x){return typeof x==
"symbol"?x:"".concat(x)},__setFunctionName=function(f,name,prefix){return typeof name=="symbol"&&(name=name.description?"[".concat(name.description,"]"):""),Object.
defineProperty(f,"name",{configurable:!0,value:prefix?"".concat(prefix," ",name):name})},__metadata=function(metadataKey,metadataValue){if(typeof Reflect=="obje\
ct"&&typeof Reflect.metadata=="function")return Reflect.metadata(metadataKey,metadataValue)},__awaiter=function(thisArg,_arguments,P,generator){function adopt(value){
return value instanceof P?value:new P(function(resolve){resolve(value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(
generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve(
result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})},__generator=function(thisArg,body){
var _={label:0,sent:function(){if(t[0]&1)throw t[1];return t[1]},trys:[],ops:[]},f,y,t,g=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);
return g.next=verb(0),g.throw=verb(1),g.return=verb(2),typeof Symbol=="function"&&(g[Symbol.iterator]=function(){return this}),g;function verb(n){return function(v){
return step([n,v])}}function step(op){if(f)throw new TypeError("Generator is already executing.");for(;g&&(g=0,op[0]&&(_=0)),_;)try{if(f=1,y&&(t=op[0]&2?y.return:
op[0]?y.throw||((t=y.return)&&t.call(y),0):y.next)&&!(t=t.call(y,op[1])).done)return t;switch(y=0,t&&(op=[op[0]&2,t.value]),op[0]){case 0:case 1:t=op;break;case 4:
return _.label++,{value:op[1],done:!1};case 5:_.label++,y=op[1],op=[0];continue;case 7:op=_.ops.pop(),_.trys.pop();continue;default:if(t=_.trys,!(t=t.length>0&&
t[t.length-1])&&(op[0]===6||op[0]===2)){_=0;continue}if(op[0]===3&&(!t||op[1]>t[0]&&op[1]<t[3])){_.label=op[1];break}if(op[0]===6&&_.label<t[1]){_.label=t[1],t=
op;break}if(t&&_.label<t[2]){_.label=t[2],_.ops.push(op);break}t[2]&&_.ops.pop(),_.trys.pop();continue}op=body.call(thisArg,_)}catch(e){op=[6,e],y=0}finally{f=t=
0}if(op[0]&5)throw op[1];return{value:op[0]?op[1]:void 0,done:!0}}},__exportStar=function(m,o){for(var p in m)p!=="default"&&!Object.prototype.hasOwnProperty.call(
o,p)&&__createBinding(o,m,p)},__createBinding=Object.create?(function(o,m,k,k2){k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in
desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:!0,get:function(){return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){
k2===void 0&&(k2=k),o[k2]=m[k]}),__values=function(o){var s=typeof Symbol=="function"&&Symbol.iterator,m=s&&o[s],i=0;if(m)return m.call(o);if(o&&typeof o.length==
"number")return{next:function(){return o&&i>=o.length&&(o=void 0),{value:o&&o[i++],done:!o}}};throw new TypeError(s?"Object is not iterable.":"Symbol.iterator i\
s not defined.")},__read=function(o,n){var m=typeof Symbol=="function"&&o[Symbol.iterator];if(!m)return o;var i=m.call(o),r,ar=[],e;try{for(;(n===void 0||n-- >0)&&
!(r=i.next()).done;)ar.push(r.value)}catch(error){e={error}}finally{try{r&&!r.done&&(m=i.return)&&m.call(i)}finally{if(e)throw e.error}}return ar},__spread=function(){
for(var ar=[],i=0;i<arguments.length;i++)ar=ar.concat(__read(arguments[i]));return ar},__spreadArrays=function(){for(var s=0,i=0,il=arguments.length;i<il;i++)s+=
arguments[i].length;for(var r=Array(s),k=0,i=0;i<il;i++)for(var a=arguments[i],j=0,jl=a.length;j<jl;j++,k++)r[k]=a[j];return r},__spreadArray=function(to,from,pack){
if(pack||arguments.length===2)for(var i=0,l=from.length,ar;i<l;i++)(ar||!(i in from))&&(ar||(ar=Array.prototype.slice.call(from,0,i)),ar[i]=from[i]);return to.concat(
ar||Array.prototype.slice.call(from))},__await=function(v){return this instanceof __await?(this.v=v,this):new __await(v)},__asyncGenerator=function(thisArg,_arguments,generator){
if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var g=generator.apply(thisArg,_arguments||[]),i,q=[];return i=Object.create(
(typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),verb("next"),verb("throw"),verb("return",awaitReturn),i[Symbol.asyncIterator]=function(){return this},
i;function awaitReturn(f){return function(v){return Promise.resolve(v).then(f,reject)}}function verb(n,f){g[n]&&(i[n]=function(v){return new Promise(function(a,b){
q.push([n,v,a,b])>1||resume(n,v)})},f&&(i[n]=f(i[n])))}function resume(n,v){try{step(g[n](v))}catch(e){settle(q[0][3],e)}}function step(r){r.value instanceof __await?
Promise.resolve(r.value.v).then(fulfill,reject):settle(q[0][2],r)}function fulfill(value){resume("next",value)}function reject(value){resume("throw",value)}function settle(f,v){
f(v),q.shift(),q.length&&resume(q[0][0],q[0][1])}},__asyncDelegator=function(o){var i,p;return i={},verb("next"),verb("throw",function(e){throw e}),verb("return"),
i[Symbol.iterator]=function(){return this},i;function verb(n,f){i[n]=o[n]?function(v){return(p=!p)?{value:__await(o[n](v)),done:!1}:f?f(v):v}:f}},__asyncValues=
function(o){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var m=o[Symbol.asyncIterator],i;return m?m.call(o):(o=typeof __values==
"function"?__values(o):o[Symbol.iterator](),i={},verb("next"),verb("throw"),verb("return"),i[Symbol.asyncIterator]=function(){return this},i);function verb(n){i[n]=
o[n]&&function(v){return new Promise(function(resolve,reject){v=o[n](v),settle(resolve,reject,v.done,v.value)})}}function settle(resolve,reject,d,v){Promise.resolve(
v).then(function(v2){resolve({value:v2,done:d})},reject)}},__makeTemplateObject=function(cooked,raw){return Object.defineProperty?Object.defineProperty(cooked,"\
raw",{value:raw}):cooked.raw=raw,cooked};var __setModuleDefault=Object.create?(function(o,v){Object.defineProperty(o,"default",{enumerable:!0,value:v})}):function(o,v){
o.default=v},ownKeys=function(o){return ownKeys=Object.getOwnPropertyNames||function(o2){var ar=[];for(var k in o2)Object.prototype.hasOwnProperty.call(o2,k)&&(ar[ar.
length]=k);return ar},ownKeys(o)};__importStar=function(mod){if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k=ownKeys(mod),i=0;i<k.length;i++)
k[i]!=="default"&&__createBinding(result,mod,k[i]);return __setModuleDefault(result,mod),result},__importDefault=function(mod){return mod&&mod.__esModule?mod:{default:mod}},
__classPrivateFieldGet=function(receiver,state,kind,f){if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a getter");if(typeof state=="\
function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot read private member from an object whose class did not declare it");return kind===
"m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)},__classPrivateFieldSet=function(receiver,state,value,kind,f){if(kind==="m")throw new TypeError(
"Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a setter");if(typeof state=="function"?receiver!==
state||!f:!state.has(receiver))throw new TypeError("Cannot write private member to an object whose class did not declare it");return kind==="a"?f.call(receiver,
value):f?f.value=value:state.set(receiver,value),value},__classPrivateFieldIn=function(state,receiver){if(receiver===null||typeof receiver!="object"&&typeof receiver!=
"function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof state=="function"?receiver===state:state.has(receiver)},__addDisposableResource=
function(env,value,async){if(value!=null){if(typeof value!="object"&&typeof value!="function")throw new TypeError("Object expected.");var dispose,inner;if(async){
if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not defined.");dispose=value[Symbol.asyncDispose]}if(dispose===void 0){if(!Symbol.dispose)throw new TypeError(
"Symbol.dispose is not defined.");dispose=value[Symbol.dispose],async&&(inner=dispose)}if(typeof dispose!="function")throw new TypeError("Object not disposable.");
inner&&(dispose=function(){try{inner.call(this)}catch(e){return Promise.reject(e)}}),env.stack.push({value,dispose,async})}else async&&env.stack.push({async:!0});
return value};var _SuppressedError=typeof SuppressedError=="function"?SuppressedError:function(error,suppressed,message){var e=new Error(message);return e.name=
"SuppressedError",e.error=error,e.suppressed=suppressed,e};__disposeResources=function(env){function fail(e){env.error=env.hasError?new _SuppressedError(e,env.error,
"An error was suppressed during disposal."):e,env.hasError=!0}var r,s=0;function next(){for(;r=env.stack.pop();)try{if(!r.async&&s===1)return s=0,env.stack.push(
r),Promise.resolve().then(next);if(r.dispose){var result=r.dispose.call(r.value);if(r.async)return s|=2,Promise.resolve(result).then(next,function(e){return fail(
e),next()})}else s|=1}catch(e){fail(e)}if(s===1)return env.hasError?Promise.reject(env.error):Promise.resolve();if(env.hasError)throw env.error}return next()},__rewriteRelativeImportExtension=
function(path,preserveJsx,extraExtensions,ignoreCase){if(typeof path=="string"&&/^\.\.?\//.test(path)){if(extraExtensions)for(var extension in extraExtensions){
var suffix=path.slice(-extension.length);if(suffix===extension||ignoreCase&&suffix.toLowerCase()===extension.toLowerCase()){var output=extraExtensions[extension];
return output===extension?path:path.slice(0,-extension.length)+output}}return path.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,function(m,tsx,d,ext,cm){
return tsx?preserveJsx?".jsx":".js":d&&(!ext||!cm)?m:d+ext+"."+cm.toLowerCase()+"js"})}return path},exporter("__extends",__extends),exporter("__assign",__assign),
exporter("__rest",__rest),exporter("__decorate",__decorate),exporter("__param",__param),exporter("__esDecorate",__esDecorate),exporter("__runInitializers",__runInitializers),
exporter("__propKey",__propKey),exporter("__setFunctionName",__setFunctionName),exporter("__metadata",__metadata),exporter("__awaiter",__awaiter),exporter("__ge\
nerator",__generator),exporter("__exportStar",__exportStar),exporter("__createBinding",__createBinding),exporter("__values",__values),exporter("__read",__read),
exporter("__spread",__spread),exporter("__spreadArrays",__spreadArrays),exporter("__spreadArray",__spreadArray),exporter("__await",__await),exporter("__asyncGen\
erator",__asyncGenerator),exporter("__asyncDelegator",__asyncDelegator),exporter("__asyncValues",__asyncValues),exporter("__makeTemplateObject",__makeTemplateObject),
exporter("__importStar",__importStar),exporter("__importDefault",__importDefault),exporter("__classPrivateFieldGet",__classPrivateFieldGet),exporter("__classPri\
vateFieldSet",__classPrivateFieldSet),exporter("__classPrivateFieldIn",__classPrivateFieldIn),exporter("__addDisposableResource",__addDisposableResource),exporter(
"__disposeResources",__disposeResources),exporter("__rewriteRelativeImportExtension",__rewriteRelativeImportExtension)})}),84503:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.ACClearAttrs=void 0;const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(33594);
class ACClearAttrs{acIssuer=new asn1_x509_1.GeneralName;acSerial=0;attrs=[];constructor(params={}){Object.assign(this,params)}}exports.ACClearAttrs=ACClearAttrs,
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.GeneralName})],ACClearAttrs.prototype,"acIssuer",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)(
{type:asn1_schema_1.AsnPropTypes.Integer})],ACClearAttrs.prototype,"acSerial",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.Attribute,
repeated:"sequence"})],ACClearAttrs.prototype,"attrs",void 0)}),36239:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",
{value:!0}),exports.AAControls=void 0;const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(47261),attr_spec_1=_wpr_(78221);class AAControls{pathLenConstraint;permittedAttrs;excludedAttrs;permitUnSpecified=!0;constructor(params={}){
Object.assign(this,params)}}exports.AAControls=AAControls,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,optional:!0})],
AAControls.prototype,"pathLenConstraint",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:attr_spec_1.AttrSpec,implicit:!0,context:0,optional:!0})],AAControls.
prototype,"permittedAttrs",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:attr_spec_1.AttrSpec,implicit:!0,context:1,optional:!0})],AAControls.prototype,
"excludedAttrs",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Boolean,defaultValue:!0})],AAControls.prototype,"permitUn\
Specified",void 0)}),70848:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.AttCertIssuer=void 0;
const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(33594),v2_form_1=_wpr_(71473);let AttCertIssuer=class{v1Form;v2Form;constructor(params={}){
Object.assign(this,params)}};exports.AttCertIssuer=AttCertIssuer,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.GeneralName,repeated:"sequence"})],
AttCertIssuer.prototype,"v1Form",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:v2_form_1.V2Form,context:0,implicit:!0})],AttCertIssuer.prototype,"\
v2Form",void 0),exports.AttCertIssuer=AttCertIssuer=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],AttCertIssuer)}),169:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.AttCertValidityPeriod=void 0;const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(47261);class AttCertValidityPeriod{notBeforeTime=new Date;notAfterTime=new Date;constructor(params={}){
Object.assign(this,params)}}exports.AttCertValidityPeriod=AttCertValidityPeriod,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.GeneralizedTime})],
AttCertValidityPeriod.prototype,"notBeforeTime",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.GeneralizedTime})],AttCertValidityPeriod.
prototype,"notAfterTime",void 0)}),78221:(function(__unused_webpack_module,exports,_wpr_){var AttrSpec_1;Object.defineProperty(exports,"__esModule",{value:!0}),
exports.AttrSpec=void 0;const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(47261);let AttrSpec=AttrSpec_1=class extends asn1_schema_1.AsnArray{constructor(items){super(
items),Object.setPrototypeOf(this,AttrSpec_1.prototype)}};exports.AttrSpec=AttrSpec,exports.AttrSpec=AttrSpec=AttrSpec_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)(
{type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],AttrSpec)}),24230:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.AttributeCertificate=void 0;const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(
33594),attribute_certificate_info_1=_wpr_(58929);class AttributeCertificate{acinfo=new attribute_certificate_info_1.AttributeCertificateInfo;signatureAlgorithm=new asn1_x509_1.
AlgorithmIdentifier;signatureValue=new ArrayBuffer(0);constructor(params={}){Object.assign(this,params)}}exports.AttributeCertificate=AttributeCertificate,tslib_1.
__decorate([(0,asn1_schema_1.AsnProp)({type:attribute_certificate_info_1.AttributeCertificateInfo})],AttributeCertificate.prototype,"acinfo",void 0),tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.AlgorithmIdentifier})],AttributeCertificate.prototype,"signatureAlgorithm",void 0),tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:asn1_schema_1.AsnPropTypes.BitString})],AttributeCertificate.prototype,"signatureValue",void 0)}),58929:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.AttributeCertificateInfo=exports.AttCertVersion=void 0;const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(
47261),asn1_x509_1=_wpr_(33594),holder_1=_wpr_(54046),attr_cert_issuer_1=_wpr_(70848),attr_cert_validity_period_1=_wpr_(169);var AttCertVersion;(function(AttCertVersion2){
AttCertVersion2[AttCertVersion2.v2=1]="v2"})(AttCertVersion||(exports.AttCertVersion=AttCertVersion={}));class AttributeCertificateInfo{version=AttCertVersion.v2;holder=new holder_1.
Holder;issuer=new attr_cert_issuer_1.AttCertIssuer;signature=new asn1_x509_1.AlgorithmIdentifier;serialNumber=new ArrayBuffer(0);attrCertValidityPeriod=new attr_cert_validity_period_1.
AttCertValidityPeriod;attributes=[];issuerUniqueID;extensions;constructor(params={}){Object.assign(this,params)}}exports.AttributeCertificateInfo=AttributeCertificateInfo,
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer})],AttributeCertificateInfo.prototype,"version",void 0),tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:holder_1.Holder})],AttributeCertificateInfo.prototype,"holder",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:attr_cert_issuer_1.
AttCertIssuer})],AttributeCertificateInfo.prototype,"issuer",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.AlgorithmIdentifier})],AttributeCertificateInfo.
prototype,"signature",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],
AttributeCertificateInfo.prototype,"serialNumber",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:attr_cert_validity_period_1.AttCertValidityPeriod})],
AttributeCertificateInfo.prototype,"attrCertValidityPeriod",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.Attribute,repeated:"sequence"})],
AttributeCertificateInfo.prototype,"attributes",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.BitString,optional:!0})],
AttributeCertificateInfo.prototype,"issuerUniqueID",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.Extensions,optional:!0})],AttributeCertificateInfo.
prototype,"extensions",void 0)}),93765:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.ClassList=
exports.ClassListFlags=void 0;const asn1_schema_1=_wpr_(47261);var ClassListFlags;(function(ClassListFlags2){ClassListFlags2[ClassListFlags2.unmarked=1]="unmark\
ed",ClassListFlags2[ClassListFlags2.unclassified=2]="unclassified",ClassListFlags2[ClassListFlags2.restricted=4]="restricted",ClassListFlags2[ClassListFlags2.confidential=
8]="confidential",ClassListFlags2[ClassListFlags2.secret=16]="secret",ClassListFlags2[ClassListFlags2.topSecret=32]="topSecret"})(ClassListFlags||(exports.ClassListFlags=
ClassListFlags={}));class ClassList extends asn1_schema_1.BitString{}exports.ClassList=ClassList}),92388:(function(__unused_webpack_module,exports,_wpr_){Object.
defineProperty(exports,"__esModule",{value:!0}),exports.Clearance=void 0;const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(47261),class_list_1=_wpr_(93765),security_category_1=_wpr_(
87361);class Clearance{policyId="";classList=new class_list_1.ClassList(class_list_1.ClassListFlags.unclassified);securityCategories;constructor(params={}){Object.
assign(this,params)}}exports.Clearance=Clearance,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],Clearance.prototype,
"policyId",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:class_list_1.ClassList,defaultValue:new class_list_1.ClassList(class_list_1.ClassListFlags.
unclassified)})],Clearance.prototype,"classList",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:security_category_1.SecurityCategory,repeated:"set"})],
Clearance.prototype,"securityCategories",void 0)}),54046:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),
exports.Holder=void 0;const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(33594),issuer_serial_1=_wpr_(11642),object_digest_info_1=_wpr_(71705);
class Holder{baseCertificateID;entityName;objectDigestInfo;constructor(params={}){Object.assign(this,params)}}exports.Holder=Holder,tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:issuer_serial_1.IssuerSerial,implicit:!0,context:0,optional:!0})],Holder.prototype,"baseCertificateID",void 0),tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:asn1_x509_1.GeneralNames,implicit:!0,context:1,optional:!0})],Holder.prototype,"entityName",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)(
{type:object_digest_info_1.ObjectDigestInfo,implicit:!0,context:2,optional:!0})],Holder.prototype,"objectDigestInfo",void 0)}),60384:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.IetfAttrSyntax=exports.IetfAttrSyntaxValueChoices=void 0;const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(
47261),asn1_x509_1=_wpr_(33594);class IetfAttrSyntaxValueChoices{cotets;oid;string;constructor(params={}){Object.assign(this,params)}}exports.IetfAttrSyntaxValueChoices=
IetfAttrSyntaxValueChoices,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.OctetString})],IetfAttrSyntaxValueChoices.prototype,"cotets",void 0),
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],IetfAttrSyntaxValueChoices.prototype,"oid",void 0),tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Utf8String})],IetfAttrSyntaxValueChoices.prototype,"string",void 0);class IetfAttrSyntax{policyAuthority;values=[];constructor(params={}){
Object.assign(this,params)}}exports.IetfAttrSyntax=IetfAttrSyntax,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.GeneralNames,implicit:!0,context:0,
optional:!0})],IetfAttrSyntax.prototype,"policyAuthority",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:IetfAttrSyntaxValueChoices,repeated:"seque\
nce"})],IetfAttrSyntax.prototype,"values",void 0)}),4938:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0});
const tslib_1=_wpr_(97544);tslib_1.__exportStar(_wpr_(84503),exports),tslib_1.__exportStar(_wpr_(36239),exports),tslib_1.__exportStar(_wpr_(70848),exports),tslib_1.
__exportStar(_wpr_(169),exports),tslib_1.__exportStar(_wpr_(78221),exports),tslib_1.__exportStar(_wpr_(24230),exports),tslib_1.__exportStar(_wpr_(58929),exports),
tslib_1.__exportStar(_wpr_(93765),exports),tslib_1.__exportStar(_wpr_(92388),exports),tslib_1.__exportStar(_wpr_(54046),exports),tslib_1.__exportStar(_wpr_(60384),
exports),tslib_1.__exportStar(_wpr_(11642),exports),tslib_1.__exportStar(_wpr_(71705),exports),tslib_1.__exportStar(_wpr_(58604),exports),tslib_1.__exportStar(_wpr_(
71313),exports),tslib_1.__exportStar(_wpr_(85288),exports),tslib_1.__exportStar(_wpr_(87361),exports),tslib_1.__exportStar(_wpr_(18005),exports),tslib_1.__exportStar(
_wpr_(27849),exports),tslib_1.__exportStar(_wpr_(71473),exports)}),11642:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esMod\
ule",{value:!0}),exports.IssuerSerial=void 0;const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(33594);class IssuerSerial{issuer=new asn1_x509_1.
GeneralNames;serial=new ArrayBuffer(0);issuerUID=new ArrayBuffer(0);constructor(params={}){Object.assign(this,params)}}exports.IssuerSerial=IssuerSerial,tslib_1.
__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.GeneralNames})],IssuerSerial.prototype,"issuer",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.
AsnPropTypes.Integer,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],IssuerSerial.prototype,"serial",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)(
{type:asn1_schema_1.AsnPropTypes.BitString,optional:!0})],IssuerSerial.prototype,"issuerUID",void 0)}),71705:(function(__unused_webpack_module,exports,_wpr_){Object.
defineProperty(exports,"__esModule",{value:!0}),exports.ObjectDigestInfo=exports.DigestedObjectType=void 0;const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(47261),
asn1_x509_1=_wpr_(33594);var DigestedObjectType;(function(DigestedObjectType2){DigestedObjectType2[DigestedObjectType2.publicKey=0]="publicKey",DigestedObjectType2[DigestedObjectType2.
publicKeyCert=1]="publicKeyCert",DigestedObjectType2[DigestedObjectType2.otherObjectTypes=2]="otherObjectTypes"})(DigestedObjectType||(exports.DigestedObjectType=
DigestedObjectType={}));class ObjectDigestInfo{digestedObjectType=DigestedObjectType.publicKey;otherObjectTypeID;digestAlgorithm=new asn1_x509_1.AlgorithmIdentifier;objectDigest=new ArrayBuffer(
0);constructor(params={}){Object.assign(this,params)}}exports.ObjectDigestInfo=ObjectDigestInfo,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.
AsnPropTypes.Enumerated})],ObjectDigestInfo.prototype,"digestedObjectType",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.
ObjectIdentifier,optional:!0})],ObjectDigestInfo.prototype,"otherObjectTypeID",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.AlgorithmIdentifier})],
ObjectDigestInfo.prototype,"digestAlgorithm",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.BitString})],ObjectDigestInfo.
prototype,"objectDigest",void 0)}),58604:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.id_at_clearance=
exports.id_at_role=exports.id_at=exports.id_aca_encAttrs=exports.id_aca_group=exports.id_aca_chargingIdentity=exports.id_aca_accessIdentity=exports.id_aca_authenticationInfo=
exports.id_aca=exports.id_ce_targetInformation=exports.id_pe_ac_proxying=exports.id_pe_aaControls=exports.id_pe_ac_auditIdentity=void 0;const asn1_x509_1=_wpr_(
33594);exports.id_pe_ac_auditIdentity="".concat(asn1_x509_1.id_pe,".4"),exports.id_pe_aaControls="".concat(asn1_x509_1.id_pe,".6"),exports.id_pe_ac_proxying="".
concat(asn1_x509_1.id_pe,".10"),exports.id_ce_targetInformation="".concat(asn1_x509_1.id_ce,".55"),exports.id_aca="".concat(asn1_x509_1.id_pkix,".10"),exports.id_aca_authenticationInfo=
"".concat(exports.id_aca,".1"),exports.id_aca_accessIdentity="".concat(exports.id_aca,".2"),exports.id_aca_chargingIdentity="".concat(exports.id_aca,".3"),exports.
id_aca_group="".concat(exports.id_aca,".4"),exports.id_aca_encAttrs="".concat(exports.id_aca,".6"),exports.id_at="2.5.4",exports.id_at_role="".concat(exports.id_at,
".72"),exports.id_at_clearance="2.5.1.5.55"}),71313:(function(__unused_webpack_module,exports,_wpr_){var ProxyInfo_1;Object.defineProperty(exports,"__esModule",
{value:!0}),exports.ProxyInfo=void 0;const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(47261),target_1=_wpr_(27849);let ProxyInfo=ProxyInfo_1=class extends asn1_schema_1.
AsnArray{constructor(items){super(items),Object.setPrototypeOf(this,ProxyInfo_1.prototype)}};exports.ProxyInfo=ProxyInfo,exports.ProxyInfo=ProxyInfo=ProxyInfo_1=
tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:target_1.Targets})],ProxyInfo)}),85288:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.RoleSyntax=void 0;const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(33594);
class RoleSyntax{roleAuthority;roleName;constructor(params={}){Object.assign(this,params)}}exports.RoleSyntax=RoleSyntax,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)(
{type:asn1_x509_1.GeneralNames,implicit:!0,context:0,optional:!0})],RoleSyntax.prototype,"roleAuthority",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({
type:asn1_x509_1.GeneralName,implicit:!0,context:1})],RoleSyntax.prototype,"roleName",void 0)}),87361:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(
exports,"__esModule",{value:!0}),exports.SecurityCategory=void 0;const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(47261);class SecurityCategory{type="";value=new ArrayBuffer(
0);constructor(params={}){Object.assign(this,params)}}exports.SecurityCategory=SecurityCategory,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.
AsnPropTypes.ObjectIdentifier,implicit:!0,context:0})],SecurityCategory.prototype,"type",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.
AsnPropTypes.Any,implicit:!0,context:1})],SecurityCategory.prototype,"value",void 0)}),18005:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(
exports,"__esModule",{value:!0}),exports.SvceAuthInfo=void 0;const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(33594);class SvceAuthInfo{service=new asn1_x509_1.
GeneralName;ident=new asn1_x509_1.GeneralName;authInfo;constructor(params={}){Object.assign(this,params)}}exports.SvceAuthInfo=SvceAuthInfo,tslib_1.__decorate([
(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.GeneralName})],SvceAuthInfo.prototype,"service",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.
GeneralName})],SvceAuthInfo.prototype,"ident",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.OctetString,optional:!0})],SvceAuthInfo.
prototype,"authInfo",void 0)}),27849:(function(__unused_webpack_module,exports,_wpr_){var Targets_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.
Targets=exports.Target=exports.TargetCert=void 0;const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(33594),issuer_serial_1=_wpr_(11642),object_digest_info_1=_wpr_(
71705);class TargetCert{targetCertificate=new issuer_serial_1.IssuerSerial;targetName;certDigestInfo;constructor(params={}){Object.assign(this,params)}}exports.
TargetCert=TargetCert,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:issuer_serial_1.IssuerSerial})],TargetCert.prototype,"targetCertificate",void 0),tslib_1.
__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.GeneralName,optional:!0})],TargetCert.prototype,"targetName",void 0),tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:object_digest_info_1.ObjectDigestInfo,optional:!0})],TargetCert.prototype,"certDigestInfo",void 0);let Target=class{targetName;targetGroup;targetCert;constructor(params={}){
Object.assign(this,params)}};exports.Target=Target,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.GeneralName,context:0,implicit:!0})],Target.prototype,
"targetName",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_x509_1.GeneralName,context:1,implicit:!0})],Target.prototype,"targetGroup",void 0),
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:TargetCert,context:2,implicit:!0})],Target.prototype,"targetCert",void 0),exports.Target=Target=tslib_1.__decorate(
[(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],Target);let Targets=Targets_1=class extends asn1_schema_1.AsnArray{constructor(items){super(
items),Object.setPrototypeOf(this,Targets_1.prototype)}};exports.Targets=Targets,exports.Targets=Targets=Targets_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)(
{type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:Target})],Targets)}),71473:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__\
esModule",{value:!0}),exports.V2Form=void 0;const tslib_1=_wpr_(97544),asn1_schema_1=_wpr_(47261),asn1_x509_1=_wpr_(33594),issuer_serial_1=_wpr_(11642),object_digest_info_1=_wpr_(
71705);class V2Form{issuerName;baseCertificateID;objectDigestInfo;constructor(params={}){Object.assign(this,params)}}exports.V2Form=V2Form,tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:asn1_x509_1.GeneralNames,optional:!0})],V2Form.prototype,"issuerName",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:issuer_serial_1.
IssuerSerial,context:0,implicit:!0,optional:!0})],V2Form.prototype,"baseCertificateID",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:object_digest_info_1.
ObjectDigestInfo,context:1,implicit:!0,optional:!0})],V2Form.prototype,"objectDigestInfo",void 0)}),97544:(function(module){var __extends,__assign,__rest,__decorate,
__param,__esDecorate,__runInitializers,__propKey,__setFunctionName,__metadata,__awaiter,__generator,__exportStar,__values,__read,__spread,__spreadArrays,__spreadArray,
__await,__asyncGenerator,__asyncDelegator,__asyncValues,__makeTemplateObject,__importStar,__importDefault,__classPrivateFieldGet,__classPrivateFieldSet,__classPrivateFieldIn,
__createBinding,__addDisposableResource,__disposeResources,__rewriteRelativeImportExtension;(function(factory){var root=typeof global=="object"?global:typeof self==
"object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define("tslib",["exports"],function(exports){factory(createExporter(root,createExporter(
exports)))}):typeof module.exports=="object"?factory(createExporter(root,createExporter(module.exports))):factory(createExporter(root));function createExporter(exports,previous){
return exports!==root&&(typeof Object.create=="function"?Object.defineProperty(exports,"__esModule",{value:!0}):exports.__esModule=!0),function(id2,v){return exports[id2]=
previous?previous(id2,v):v}}})(function(exporter){var extendStatics=Object.setPrototypeOf||{__proto__:[]}instanceof Array&&function(d,b){d.__proto__=b}||function(d,b){
for(var p in b)Object.prototype.hasOwnProperty.call(b,p)&&(d[p]=b[p])};__extends=function(d,b){if(typeof b!="function"&&b!==null)throw new TypeError("Class exte\
nds value "+String(b)+" is not a constructor or null");extendStatics(d,b);function __(){this.constructor=d}d.prototype=b===null?Object.create(b):(__.prototype=b.
prototype,new __)},__assign=Object.assign||function(t){for(var s,i=1,n=arguments.length;i<n;i++){s=arguments[i];for(var p in s)Object.prototype.hasOwnProperty.call(
s,p)&&(t[p]=s[p])}return t},__rest=function(s,e){var t={};for(var p in s)Object.prototype.hasOwnProperty.call(s,p)&&e.indexOf(p)<0&&(t[p]=s[p]);if(s!=null&&typeof Object.
getOwnPropertySymbols=="function")for(var i=0,p=Object.getOwnPropertySymbols(s);i<p.length;i++)e.indexOf(p[i])<0&&Object.prototype.propertyIsEnumerable.call(s,p[i])&&
(t[p[i]]=s[p[i]]);return t},__decorate=function(decorators,target,key,desc){var c=arguments.length,r=c<3?target:desc===null?desc=Object.getOwnPropertyDescriptor(
target,key):desc,d;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")r=Reflect.decorate(decorators,target,key,desc);else for(var i=decorators.length-
1;i>=0;i--)(d=decorators[i])&&(r=(c<3?d(r):c>3?d(target,key,r):d(target,key))||r);return c>3&&r&&Object.defineProperty(target,key,r),r},__param=function(paramIndex,decorator){
return function(target,key){decorator(target,key,paramIndex)}},__esDecorate=function(ctor,descriptorIn,decorators,contextIn,initializers,extraInitializers){function accept(f){
if(f!==void 0&&typeof f!="function")throw new TypeError("Function expected");return f}for(var kind=contextIn.kind,key=kind==="getter"?"get":kind==="setter"?"set":
"value",target=!descriptorIn&&ctor?contextIn.static?ctor:ctor.prototype:null,descriptor=descriptorIn||(target?Object.getOwnPropertyDescriptor(target,contextIn.name):
{}),_,done=!1,i=decorators.length-1;i>=0;i--){var context={};for(var p in contextIn)context[p]=p==="access"?{}:contextIn[p];for(var p in contextIn.access)context.
access[p]=contextIn.access[p];context.addInitializer=function(f){if(done)throw new TypeError("Cannot add initializers after decoration has completed");extraInitializers.
push(accept(f||null))};var result=(0,decorators[i])(kind==="accessor"?{get:descriptor.get,set:descriptor.set}:descriptor[key],context);if(kind==="accessor"){if(result===
void 0)continue;if(result===null||typeof result!="object")throw new TypeError("Object expected");(_=accept(result.get))&&(descriptor.get=_),(_=accept(result.set))&&
(descriptor.set=_),(_=accept(result.init))&&initializers.unshift(_)}else(_=accept(result))&&(kind==="field"?initializers.unshift(_):descriptor[key]=_)}target&&Object.
defineProperty(target,contextIn.name,descriptor),done=!0},__runInitializers=function(thisArg,initializers,value){for(var useValue=arguments.length>2,i=0;i<initializers.
length;i++)value=useValue?initializers[i].call(thisArg,value):initializers[i].call(thisArg);return useValue?value:void 0},__propKey=function(x){return typeof x==
"symbol"?x:"".concat(x)},__setFunctionName=function(f,name,prefix){return typeof name=="symbol"&&(name=name.description?"[".concat(name.description,"]"):""),Object.
defineProperty(f,"name",{configurable:!0,value:prefix?"".concat(prefix," ",name):name})},__metadata=function(metadataKey,metadataValue){if(typeof Reflect=="obje\
ct"&&typeof Reflect.metadata=="function")return Reflect.metadata(metadataKey,metadataValue)},__awaiter=function(thisArg,_arguments,P,generator){function adopt(value){
return value instanceof P?value:new P(function(resolve){resolve(value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(
generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve(
result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})},__generator=function(thisArg,body){
var _={label:0,sent:function(){if(t[0]&1)throw t[1];return t[1]},trys:[],ops:[]},f,y,t,g=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);
return g.next=verb(0),g.throw=verb(1),g.return=verb(2),typeof Symbol=="function"&&(g[Symbol.iterator]=function(){return this}),g;function verb(n){return function(v){
return step([n,v])}}function step(op){if(f)throw new TypeError("Generator is already executing.");for(;g&&(g=0,op[0]&&(_=0)),_;)try{if(f=1,y&&(t=op[0]&2?y.return:
op[0]?y.throw||((t=y.return)&&t.call(y),0):y.next)&&!(t=t.call(y,op[1])).done)return t;switch(y=0,t&&(op=[op[0]&2,t.value]),op[0]){case 0:case 1:t=op;break;case 4:
return _.label++,{value:op[1],done:!1};case 5:_.label++,y=op[1],op=[0];continue;case 7:op=_.ops.pop(),_.trys.pop();continue;default:if(t=_.trys,!(t=t.length>0&&
t[t.length-1])&&(op[0]===6||op[0]===2)){_=0;continue}if(op[0]===3&&(!t||op[1]>t[0]&&op[1]<t[3])){_.label=op[1];break}if(op[0]===6&&_.label<t[1]){_.label=t[1],t=
op;break}if(t&&_.label<t[2]){_.label=t[2],_.ops.push(op);break}t[2]&&_.ops.pop(),_.trys.pop();continue}op=body.call(thisArg,_)}catch(e){op=[6,e],y=0}finally{f=t=
0}if(op[0]&5)throw op[1];return{value:op[0]?op[1]:void 0,done:!0}}},__exportStar=function(m,o){for(var p in m)p!=="default"&&!Object.prototype.hasOwnProperty.call(
o,p)&&__createBinding(o,m,p)},__createBinding=Object.create?(function(o,m,k,k2){k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in
desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:!0,get:function(){return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){
k2===void 0&&(k2=k),o[k2]=m[k]}),__values=function(o){var s=typeof Symbol=="function"&&Symbol.iterator,m=s&&o[s],i=0;if(m)return m.call(o);if(o&&typeof o.length==
"number")return{next:function(){return o&&i>=o.length&&(o=void 0),{value:o&&o[i++],done:!o}}};throw new TypeError(s?"Object is not iterable.":"Symbol.iterator i\
s not defined.")},__read=function(o,n){var m=typeof Symbol=="function"&&o[Symbol.iterator];if(!m)return o;var i=m.call(o),r,ar=[],e;try{for(;(n===void 0||n-- >0)&&
!(r=i.next()).done;)ar.push(r.value)}catch(error){e={error}}finally{try{r&&!r.done&&(m=i.return)&&m.call(i)}finally{if(e)throw e.error}}return ar},__spread=function(){
for(var ar=[],i=0;i<arguments.length;i++)ar=ar.concat(__read(arguments[i]));return ar},__spreadArrays=function(){for(var s=0,i=0,il=arguments.length;i<il;i++)s+=
arguments[i].length;for(var r=Array(s),k=0,i=0;i<il;i++)for(var a=arguments[i],j=0,jl=a.length;j<jl;j++,k++)r[k]=a[j];return r},__spreadArray=function(to,from,pack){
if(pack||arguments.length===2)for(var i=0,l=from.length,ar;i<l;i++)(ar||!(i in from))&&(ar||(ar=Array.prototype.slice.call(from,0,i)),ar[i]=from[i]);return to.concat(
ar||Array.prototype.slice.call(from))},__await=function(v){return this instanceof __await?(this.v=v,this):new __await(v)},__asyncGenerator=function(thisArg,_arguments,generator){
if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var g=generator.apply(thisArg,_arguments||[]),i,q=[];return i=Object.create(
(typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),verb("next"),verb("throw"),verb("return",awaitReturn),i[Symbol.asyncIterator]=function(){return this},
i;function awaitReturn(f){return function(v){return Promise.resolve(v).then(f,reject)}}function verb(n,f){g[n]&&(i[n]=function(v){return new Promise(function(a,b){
q.push([n,v,a,b])>1||resume(n,v)})},f&&(i[n]=f(i[n])))}function resume(n,v){try{step(g[n](v))}catch(e){settle(q[0][3],e)}}function step(r){r.value instanceof __await?
Promise.resolve(r.value.v).then(fulfill,reject):settle(q[0][2],r)}function fulfill(value){resume("next",value)}function reject(value){resume("throw",value)}function settle(f,v){
f(v),q.shift(),q.length&&resume(q[0][0],q[0][1])}},__asyncDelegator=function(o){var i,p;return i={},verb("next"),verb("throw",function(e){throw e}),verb("return"),
i[Symbol.iterator]=function(){return this},i;function verb(n,f){i[n]=o[n]?function(v){return(p=!p)?{value:__await(o[n](v)),done:!1}:f?f(v):v}:f}},__asyncValues=
function(o){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var m=o[Symbol.asyncIterator],i;return m?m.call(o):(o=typeof __values==
"function"?__values(o):o[Symbol.iterator](),i={},verb("next"),verb("throw"),verb("return"),i[Symbol.asyncIterator]=function(){return this},i);function verb(n){i[n]=
o[n]&&function(v){return new Promise(function(resolve,reject){v=o[n](v),settle(resolve,reject,v.done,v.value)})}}function settle(resolve,reject,d,v){Promise.resolve(
v).then(function(v2){resolve({value:v2,done:d})},reject)}},__makeTemplateObject=function(cooked,raw){return Object.defineProperty?Object.defineProperty(cooked,"\
raw",{value:raw}):cooked.raw=raw,cooked};var __setModuleDefault=Object.create?(function(o,v){Object.defineProperty(o,"default",{enumerable:!0,value:v})}):function(o,v){
o.default=v},ownKeys=function(o){return ownKeys=Object.getOwnPropertyNames||function(o2){var ar=[];for(var k in o2)Object.prototype.hasOwnProperty.call(o2,k)&&(ar[ar.
length]=k);return ar},ownKeys(o)};__importStar=function(mod){if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k=ownKeys(mod),i=0;i<k.length;i++)
k[i]!=="default"&&__createBinding(result,mod,k[i]);return __setModuleDefault(result,mod),result},__importDefault=function(mod){return mod&&mod.__esModule?mod:{default:mod}},
__classPrivateFieldGet=function(receiver,state,kind,f){if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a getter");if(typeof state=="\
function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot read private member from an object whose class did not declare it");return kind===
"m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)},__classPrivateFieldSet=function(receiver,state,value,kind,f){if(kind==="m")throw new TypeError(
"Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a setter");if(typeof state=="function"?receiver!==
state||!f:!state.has(receiver))throw new TypeError("Cannot write private member to an object whose class did not declare it");return kind==="a"?f.call(receiver,
value):f?f.value=value:state.set(receiver,value),value},__classPrivateFieldIn=function(state,receiver){if(receiver===null||typeof receiver!="object"&&typeof receiver!=
"function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof state=="function"?receiver===state:state.has(receiver)},__addDisposableResource=
function(env,value,async){if(value!=null){if(typeof value!="object"&&typeof value!="function")throw new TypeError("Object expected.");var dispose,inner;if(async){
if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not defined.");dispose=value[Symbol.asyncDispose]}if(dispose===void 0){if(!Symbol.dispose)throw new TypeError(
"Symbol.dispose is not defined.");dispose=value[Symbol.dispose],async&&(inner=dispose)}if(typeof dispose!="function")throw new TypeError("Object not disposable.");
inner&&(dispose=function(){try{inner.call(this)}catch(e){return Promise.reject(e)}}),env.stack.push({value,dispose,async})}else async&&env.stack.push({async:!0});
return value};var _SuppressedError=typeof SuppressedError=="function"?SuppressedError:function(error,suppressed,message){var e=new Error(message);return e.name=
"SuppressedError",e.error=error,e.suppressed=suppressed,e};__disposeResources=function(env){function fail(e){env.error=env.hasError?new _SuppressedError(e,env.error,
"An error was suppressed during disposal."):e,env.hasError=!0}var r,s=0;function next(){for(;r=env.stack.pop();)try{if(!r.async&&s===1)return s=0,env.stack.push(
r),Promise.resolve().then(next);if(r.dispose){var result=r.dispose.call(r.value);if(r.async)return s|=2,Promise.resolve(result).then(next,function(e){return fail(
e),next()})}else s|=1}catch(e){fail(e)}if(s===1)return env.hasError?Promise.reject(env.error):Promise.resolve();if(env.hasError)throw env.error}return next()},__rewriteRelativeImportExtension=
function(path,preserveJsx,extraExtensions,ignoreCase){if(typeof path=="string"&&/^\.\.?\//.test(path)){if(extraExtensions)for(var extension in extraExtensions){
var suffix=path.slice(-extension.length);if(suffix===extension||ignoreCase&&suffix.toLowerCase()===extension.toLowerCase()){var output=extraExtensions[extension];
return output===extension?path:path.slice(0,-extension.length)+output}}return path.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,function(m,tsx,d,ext,cm){
return tsx?preserveJsx?".jsx":".js":d&&(!ext||!cm)?m:d+ext+"."+cm.toLowerCase()+"js"})}return path},exporter("__extends",__extends),exporter("__assign",__assign),
exporter("__rest",__rest),exporter("__decorate",__decorate),exporter("__param",__param),exporter("__esDecorate",__esDecorate),exporter("__runInitializers",__runInitializers),
exporter("__propKey",__propKey),exporter("__setFunctionName",__setFunctionName),exporter("__metadata",__metadata),exporter("__awaiter",__awaiter),exporter("__ge\
nerator",__generator),exporter("__exportStar",__exportStar),exporter("__createBinding",__createBinding),exporter("__values",__values),exporter("__read",__read),
exporter("__spread",__spread),exporter("__spreadArrays",__spreadArrays),exporter("__spreadArray",__spreadArray),exporter("__await",__await),exporter("__asyncGen\
erator",__asyncGenerator),exporter("__asyncDelegator",__asyncDelegator),exporter("__asyncValues",__asyncValues),exporter("__makeTemplateObject",__makeTemplateObject),
exporter("__importStar",__importStar),exporter("__importDefault",__importDefault),exporter("__classPrivateFieldGet",__classPrivateFieldGet),exporter("__classPri\
vateFieldSet",__classPrivateFieldSet),exporter("__classPrivateFieldIn",__classPrivateFieldIn),exporter("__addDisposableResource",__addDisposableResource),exporter(
"__disposeResources",__disposeResources),exporter("__rewriteRelativeImportExtension",__rewriteRelativeImportExtension)})}),74201:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.AlgorithmIdentifier=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),bytes_1=_wpr_(47864);
class AlgorithmIdentifier{algorithm="";parameters;constructor(params={}){Object.assign(this,params)}isEqual(data){return data instanceof AlgorithmIdentifier&&data.
algorithm==this.algorithm&&(data.parameters&&this.parameters&&(0,bytes_1.equal)(data.parameters,this.parameters)||data.parameters===this.parameters)}}exports.AlgorithmIdentifier=
AlgorithmIdentifier,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],AlgorithmIdentifier.prototype,"algorithm",
void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Any,optional:!0})],AlgorithmIdentifier.prototype,"parameters",void 0)}),74122:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.Attribute=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261);class Attribute{type="";values=[];constructor(params={}){
Object.assign(this,params)}}exports.Attribute=Attribute,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],Attribute.
prototype,"type",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Any,repeated:"set"})],Attribute.prototype,"values",void 0)}),
86109:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.Certificate=void 0;const tslib_1=_wpr_(1912),
asn1_schema_1=_wpr_(47261),algorithm_identifier_1=_wpr_(74201),tbs_certificate_1=_wpr_(36633);class Certificate{tbsCertificate=new tbs_certificate_1.TBSCertificate;tbsCertificateRaw;signatureAlgorithm=new algorithm_identifier_1.
AlgorithmIdentifier;signatureValue=new ArrayBuffer(0);constructor(params={}){Object.assign(this,params)}}exports.Certificate=Certificate,tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:tbs_certificate_1.TBSCertificate,raw:!0})],Certificate.prototype,"tbsCertificate",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:algorithm_identifier_1.
AlgorithmIdentifier})],Certificate.prototype,"signatureAlgorithm",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.BitString})],
Certificate.prototype,"signatureValue",void 0)}),12740:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.
CertificateList=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),algorithm_identifier_1=_wpr_(74201),tbs_cert_list_1=_wpr_(69642);class CertificateList{tbsCertList=new tbs_cert_list_1.
TBSCertList;tbsCertListRaw;signatureAlgorithm=new algorithm_identifier_1.AlgorithmIdentifier;signature=new ArrayBuffer(0);constructor(params={}){Object.assign(this,
params)}}exports.CertificateList=CertificateList,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:tbs_cert_list_1.TBSCertList,raw:!0})],CertificateList.prototype,
"tbsCertList",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:algorithm_identifier_1.AlgorithmIdentifier})],CertificateList.prototype,"signatureAlgo\
rithm",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.BitString})],CertificateList.prototype,"signature",void 0)}),17003:(function(__unused_webpack_module,exports,_wpr_){
var Extensions_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.Extensions=exports.Extension=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(
47261);class Extension{static CRITICAL=!1;extnID="";critical=Extension.CRITICAL;extnValue=new asn1_schema_1.OctetString;constructor(params={}){Object.assign(this,
params)}}exports.Extension=Extension,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],Extension.prototype,"ext\
nID",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Boolean,defaultValue:Extension.CRITICAL})],Extension.prototype,"crit\
ical",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.OctetString})],Extension.prototype,"extnValue",void 0);let Extensions=Extensions_1=
class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(this,Extensions_1.prototype)}};exports.Extensions=Extensions,exports.
Extensions=Extensions=Extensions_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:Extension})],Extensions)}),84378:(function(__unused_webpack_module,exports,_wpr_){
var AuthorityInfoAccessSyntax_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.AuthorityInfoAccessSyntax=exports.AccessDescription=exports.id_pe_authorityInfoAccess=
void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),general_name_1=_wpr_(56322),object_identifiers_1=_wpr_(60444);exports.id_pe_authorityInfoAccess="".concat(
object_identifiers_1.id_pe,".1");class AccessDescription{accessMethod="";accessLocation=new general_name_1.GeneralName;constructor(params={}){Object.assign(this,
params)}}exports.AccessDescription=AccessDescription,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],AccessDescription.
prototype,"accessMethod",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:general_name_1.GeneralName})],AccessDescription.prototype,"accessLocation",
void 0);let AuthorityInfoAccessSyntax=AuthorityInfoAccessSyntax_1=class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(this,
AuthorityInfoAccessSyntax_1.prototype)}};exports.AuthorityInfoAccessSyntax=AuthorityInfoAccessSyntax,exports.AuthorityInfoAccessSyntax=AuthorityInfoAccessSyntax=
AuthorityInfoAccessSyntax_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:AccessDescription})],AuthorityInfoAccessSyntax)}),
59528:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.AuthorityKeyIdentifier=exports.KeyIdentifier=
exports.id_ce_authorityKeyIdentifier=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),general_name_1=_wpr_(56322),object_identifiers_1=_wpr_(60444);exports.
id_ce_authorityKeyIdentifier="".concat(object_identifiers_1.id_ce,".35");class KeyIdentifier extends asn1_schema_1.OctetString{}exports.KeyIdentifier=KeyIdentifier;
class AuthorityKeyIdentifier{keyIdentifier;authorityCertIssuer;authorityCertSerialNumber;constructor(params={}){params&&Object.assign(this,params)}}exports.AuthorityKeyIdentifier=
AuthorityKeyIdentifier,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:KeyIdentifier,context:0,optional:!0,implicit:!0})],AuthorityKeyIdentifier.prototype,"\
keyIdentifier",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:general_name_1.GeneralName,context:1,optional:!0,implicit:!0,repeated:"sequence"})],AuthorityKeyIdentifier.
prototype,"authorityCertIssuer",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,context:2,optional:!0,implicit:!0,
converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],AuthorityKeyIdentifier.prototype,"authorityCertSerialNumber",void 0)}),45196:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.BasicConstraints=exports.id_ce_basicConstraints=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(
47261),object_identifiers_1=_wpr_(60444);exports.id_ce_basicConstraints="".concat(object_identifiers_1.id_ce,".19");class BasicConstraints{cA=!1;pathLenConstraint;constructor(params={}){
Object.assign(this,params)}}exports.BasicConstraints=BasicConstraints,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Boolean,defaultValue:!1})],
BasicConstraints.prototype,"cA",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,optional:!0})],BasicConstraints.prototype,
"pathLenConstraint",void 0)}),82330:(function(__unused_webpack_module,exports,_wpr_){var CertificateIssuer_1;Object.defineProperty(exports,"__esModule",{value:!0}),
exports.CertificateIssuer=exports.id_ce_certificateIssuer=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),general_names_1=_wpr_(83361),object_identifiers_1=_wpr_(
60444);exports.id_ce_certificateIssuer="".concat(object_identifiers_1.id_ce,".29");let CertificateIssuer=CertificateIssuer_1=class extends general_names_1.GeneralNames{constructor(items){
super(items),Object.setPrototypeOf(this,CertificateIssuer_1.prototype)}};exports.CertificateIssuer=CertificateIssuer,exports.CertificateIssuer=CertificateIssuer=
CertificateIssuer_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],CertificateIssuer)}),90239:(function(__unused_webpack_module,exports,_wpr_){
var CertificatePolicies_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.CertificatePolicies=exports.PolicyInformation=exports.PolicyQualifierInfo=
exports.Qualifier=exports.UserNotice=exports.NoticeReference=exports.DisplayText=exports.id_ce_certificatePolicies_anyPolicy=exports.id_ce_certificatePolicies=void 0;
const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),object_identifiers_1=_wpr_(60444);exports.id_ce_certificatePolicies="".concat(object_identifiers_1.id_ce,".\
32"),exports.id_ce_certificatePolicies_anyPolicy="".concat(exports.id_ce_certificatePolicies,".0");let DisplayText=class{ia5String;visibleString;bmpString;utf8String;constructor(params={}){
Object.assign(this,params)}toString(){return this.ia5String||this.visibleString||this.bmpString||this.utf8String||""}};exports.DisplayText=DisplayText,tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.IA5String})],DisplayText.prototype,"ia5String",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)(
{type:asn1_schema_1.AsnPropTypes.VisibleString})],DisplayText.prototype,"visibleString",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.
AsnPropTypes.BmpString})],DisplayText.prototype,"bmpString",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Utf8String})],
DisplayText.prototype,"utf8String",void 0),exports.DisplayText=DisplayText=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],
DisplayText);class NoticeReference{organization=new DisplayText;noticeNumbers=[];constructor(params={}){Object.assign(this,params)}}exports.NoticeReference=NoticeReference,
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:DisplayText})],NoticeReference.prototype,"organization",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)(
{type:asn1_schema_1.AsnPropTypes.Integer,repeated:"sequence"})],NoticeReference.prototype,"noticeNumbers",void 0);class UserNotice{noticeRef;explicitText;constructor(params={}){
Object.assign(this,params)}}exports.UserNotice=UserNotice,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:NoticeReference,optional:!0})],UserNotice.prototype,
"noticeRef",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:DisplayText,optional:!0})],UserNotice.prototype,"explicitText",void 0);let Qualifier=class{cPSuri;userNotice;constructor(params={}){
Object.assign(this,params)}};exports.Qualifier=Qualifier,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.IA5String})],Qualifier.prototype,
"cPSuri",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:UserNotice})],Qualifier.prototype,"userNotice",void 0),exports.Qualifier=Qualifier=tslib_1.
__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],Qualifier);class PolicyQualifierInfo{policyQualifierId="";qualifier=new ArrayBuffer(
0);constructor(params={}){Object.assign(this,params)}}exports.PolicyQualifierInfo=PolicyQualifierInfo,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.
AsnPropTypes.ObjectIdentifier})],PolicyQualifierInfo.prototype,"policyQualifierId",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.
Any})],PolicyQualifierInfo.prototype,"qualifier",void 0);class PolicyInformation{policyIdentifier="";policyQualifiers;constructor(params={}){Object.assign(this,
params)}}exports.PolicyInformation=PolicyInformation,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],PolicyInformation.
prototype,"policyIdentifier",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:PolicyQualifierInfo,repeated:"sequence",optional:!0})],PolicyInformation.
prototype,"policyQualifiers",void 0);let CertificatePolicies=CertificatePolicies_1=class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(
this,CertificatePolicies_1.prototype)}};exports.CertificatePolicies=CertificatePolicies,exports.CertificatePolicies=CertificatePolicies=CertificatePolicies_1=tslib_1.
__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:PolicyInformation})],CertificatePolicies)}),11229:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.BaseCRLNumber=exports.id_ce_deltaCRLIndicator=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(
47261),object_identifiers_1=_wpr_(60444),crl_number_1=_wpr_(40740);exports.id_ce_deltaCRLIndicator="".concat(object_identifiers_1.id_ce,".27");let BaseCRLNumber=class extends crl_number_1.
CRLNumber{};exports.BaseCRLNumber=BaseCRLNumber,exports.BaseCRLNumber=BaseCRLNumber=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.
Choice})],BaseCRLNumber)}),64481:(function(__unused_webpack_module,exports,_wpr_){var CRLDistributionPoints_1;Object.defineProperty(exports,"__esModule",{value:!0}),
exports.CRLDistributionPoints=exports.DistributionPoint=exports.DistributionPointName=exports.Reason=exports.ReasonFlags=exports.id_ce_cRLDistributionPoints=void 0;
const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),name_1=_wpr_(73111),general_name_1=_wpr_(56322),object_identifiers_1=_wpr_(60444);exports.id_ce_cRLDistributionPoints=
"".concat(object_identifiers_1.id_ce,".31");var ReasonFlags;(function(ReasonFlags2){ReasonFlags2[ReasonFlags2.unused=1]="unused",ReasonFlags2[ReasonFlags2.keyCompromise=
2]="keyCompromise",ReasonFlags2[ReasonFlags2.cACompromise=4]="cACompromise",ReasonFlags2[ReasonFlags2.affiliationChanged=8]="affiliationChanged",ReasonFlags2[ReasonFlags2.
superseded=16]="superseded",ReasonFlags2[ReasonFlags2.cessationOfOperation=32]="cessationOfOperation",ReasonFlags2[ReasonFlags2.certificateHold=64]="certificate\
Hold",ReasonFlags2[ReasonFlags2.privilegeWithdrawn=128]="privilegeWithdrawn",ReasonFlags2[ReasonFlags2.aACompromise=256]="aACompromise"})(ReasonFlags||(exports.
ReasonFlags=ReasonFlags={}));class Reason extends asn1_schema_1.BitString{toJSON(){const res=[],flags=this.toNumber();return flags&ReasonFlags.aACompromise&&res.
push("aACompromise"),flags&ReasonFlags.affiliationChanged&&res.push("affiliationChanged"),flags&ReasonFlags.cACompromise&&res.push("cACompromise"),flags&ReasonFlags.
certificateHold&&res.push("certificateHold"),flags&ReasonFlags.cessationOfOperation&&res.push("cessationOfOperation"),flags&ReasonFlags.keyCompromise&&res.push(
"keyCompromise"),flags&ReasonFlags.privilegeWithdrawn&&res.push("privilegeWithdrawn"),flags&ReasonFlags.superseded&&res.push("superseded"),flags&ReasonFlags.unused&&
res.push("unused"),res}toString(){return"[".concat(this.toJSON().join(", "),"]")}}exports.Reason=Reason;let DistributionPointName=class{fullName;nameRelativeToCRLIssuer;constructor(params={}){
Object.assign(this,params)}};exports.DistributionPointName=DistributionPointName,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:general_name_1.GeneralName,
context:0,repeated:"sequence",implicit:!0})],DistributionPointName.prototype,"fullName",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:name_1.RelativeDistinguishedName,
context:1,implicit:!0})],DistributionPointName.prototype,"nameRelativeToCRLIssuer",void 0),exports.DistributionPointName=DistributionPointName=tslib_1.__decorate(
[(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],DistributionPointName);class DistributionPoint{distributionPoint;reasons;cRLIssuer;constructor(params={}){
Object.assign(this,params)}}exports.DistributionPoint=DistributionPoint,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:DistributionPointName,context:0,optional:!0})],
DistributionPoint.prototype,"distributionPoint",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:Reason,context:1,optional:!0,implicit:!0})],DistributionPoint.
prototype,"reasons",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:general_name_1.GeneralName,context:2,optional:!0,repeated:"sequence",implicit:!0})],
DistributionPoint.prototype,"cRLIssuer",void 0);let CRLDistributionPoints=CRLDistributionPoints_1=class extends asn1_schema_1.AsnArray{constructor(items){super(
items),Object.setPrototypeOf(this,CRLDistributionPoints_1.prototype)}};exports.CRLDistributionPoints=CRLDistributionPoints,exports.CRLDistributionPoints=CRLDistributionPoints=
CRLDistributionPoints_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:DistributionPoint})],CRLDistributionPoints)}),
73489:(function(__unused_webpack_module,exports,_wpr_){var FreshestCRL_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.FreshestCRL=exports.id_ce_freshestCRL=
void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),object_identifiers_1=_wpr_(60444),crl_distribution_points_1=_wpr_(64481);exports.id_ce_freshestCRL="".
concat(object_identifiers_1.id_ce,".46");let FreshestCRL=FreshestCRL_1=class extends crl_distribution_points_1.CRLDistributionPoints{constructor(items){super(items),
Object.setPrototypeOf(this,FreshestCRL_1.prototype)}};exports.FreshestCRL=FreshestCRL,exports.FreshestCRL=FreshestCRL=FreshestCRL_1=tslib_1.__decorate([(0,asn1_schema_1.
AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:crl_distribution_points_1.DistributionPoint})],FreshestCRL)}),94203:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.IssuingDistributionPoint=exports.id_ce_issuingDistributionPoint=void 0;const tslib_1=_wpr_(1912),
asn1_schema_1=_wpr_(47261),object_identifiers_1=_wpr_(60444),crl_distribution_points_1=_wpr_(64481);exports.id_ce_issuingDistributionPoint="".concat(object_identifiers_1.
id_ce,".28");class IssuingDistributionPoint{static ONLY=!1;distributionPoint;onlyContainsUserCerts=IssuingDistributionPoint.ONLY;onlyContainsCACerts=IssuingDistributionPoint.
ONLY;onlySomeReasons;indirectCRL=IssuingDistributionPoint.ONLY;onlyContainsAttributeCerts=IssuingDistributionPoint.ONLY;constructor(params={}){Object.assign(this,
params)}}exports.IssuingDistributionPoint=IssuingDistributionPoint,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:crl_distribution_points_1.DistributionPointName,
context:0,optional:!0})],IssuingDistributionPoint.prototype,"distributionPoint",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.
Boolean,context:1,defaultValue:IssuingDistributionPoint.ONLY,implicit:!0})],IssuingDistributionPoint.prototype,"onlyContainsUserCerts",void 0),tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Boolean,context:2,defaultValue:IssuingDistributionPoint.ONLY,implicit:!0})],IssuingDistributionPoint.
prototype,"onlyContainsCACerts",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:crl_distribution_points_1.Reason,context:3,optional:!0,implicit:!0})],
IssuingDistributionPoint.prototype,"onlySomeReasons",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Boolean,context:4,defaultValue:IssuingDistributionPoint.
ONLY,implicit:!0})],IssuingDistributionPoint.prototype,"indirectCRL",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Boolean,
context:5,defaultValue:IssuingDistributionPoint.ONLY,implicit:!0})],IssuingDistributionPoint.prototype,"onlyContainsAttributeCerts",void 0)}),40740:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.CRLNumber=exports.id_ce_cRLNumber=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),object_identifiers_1=_wpr_(
60444);exports.id_ce_cRLNumber="".concat(object_identifiers_1.id_ce,".20");let CRLNumber=class{value;constructor(value=0){this.value=value}};exports.CRLNumber=CRLNumber,
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer})],CRLNumber.prototype,"value",void 0),exports.CRLNumber=CRLNumber=tslib_1.
__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],CRLNumber)}),33825:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(
exports,"__esModule",{value:!0}),exports.CRLReason=exports.CRLReasons=exports.id_ce_cRLReasons=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),object_identifiers_1=_wpr_(
60444);exports.id_ce_cRLReasons="".concat(object_identifiers_1.id_ce,".21");var CRLReasons;(function(CRLReasons2){CRLReasons2[CRLReasons2.unspecified=0]="unspec\
ified",CRLReasons2[CRLReasons2.keyCompromise=1]="keyCompromise",CRLReasons2[CRLReasons2.cACompromise=2]="cACompromise",CRLReasons2[CRLReasons2.affiliationChanged=
3]="affiliationChanged",CRLReasons2[CRLReasons2.superseded=4]="superseded",CRLReasons2[CRLReasons2.cessationOfOperation=5]="cessationOfOperation",CRLReasons2[CRLReasons2.
certificateHold=6]="certificateHold",CRLReasons2[CRLReasons2.removeFromCRL=8]="removeFromCRL",CRLReasons2[CRLReasons2.privilegeWithdrawn=9]="privilegeWithdrawn",
CRLReasons2[CRLReasons2.aACompromise=10]="aACompromise"})(CRLReasons||(exports.CRLReasons=CRLReasons={}));let CRLReason=class{reason=CRLReasons.unspecified;constructor(reason=CRLReasons.
unspecified){this.reason=reason}toJSON(){return CRLReasons[this.reason]}toString(){return this.toJSON()}};exports.CRLReason=CRLReason,tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:asn1_schema_1.AsnPropTypes.Enumerated})],CRLReason.prototype,"reason",void 0),exports.CRLReason=CRLReason=tslib_1.__decorate([(0,asn1_schema_1.AsnType)(
{type:asn1_schema_1.AsnTypeTypes.Choice})],CRLReason)}),40040:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),
exports.EntrustVersionInfo=exports.EntrustInfo=exports.EntrustInfoFlags=exports.id_entrust_entrustVersInfo=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(
47261);exports.id_entrust_entrustVersInfo="1.2.840.113533.7.65.0";var EntrustInfoFlags;(function(EntrustInfoFlags2){EntrustInfoFlags2[EntrustInfoFlags2.keyUpdateAllowed=
1]="keyUpdateAllowed",EntrustInfoFlags2[EntrustInfoFlags2.newExtensions=2]="newExtensions",EntrustInfoFlags2[EntrustInfoFlags2.pKIXCertificate=4]="pKIXCertifica\
te"})(EntrustInfoFlags||(exports.EntrustInfoFlags=EntrustInfoFlags={}));class EntrustInfo extends asn1_schema_1.BitString{toJSON(){const res=[],flags=this.toNumber();
return flags&EntrustInfoFlags.pKIXCertificate&&res.push("pKIXCertificate"),flags&EntrustInfoFlags.newExtensions&&res.push("newExtensions"),flags&EntrustInfoFlags.
keyUpdateAllowed&&res.push("keyUpdateAllowed"),res}toString(){return"[".concat(this.toJSON().join(", "),"]")}}exports.EntrustInfo=EntrustInfo;class EntrustVersionInfo{entrustVers="";entrustInfoFlags=new EntrustInfo;constructor(params={}){
Object.assign(this,params)}}exports.EntrustVersionInfo=EntrustVersionInfo,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.GeneralString})],
EntrustVersionInfo.prototype,"entrustVers",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:EntrustInfo})],EntrustVersionInfo.prototype,"entrustInfoF\
lags",void 0)}),23904:(function(__unused_webpack_module,exports,_wpr_){var ExtendedKeyUsage_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.id_kp_OCSPSigning=
exports.id_kp_timeStamping=exports.id_kp_emailProtection=exports.id_kp_codeSigning=exports.id_kp_clientAuth=exports.id_kp_serverAuth=exports.anyExtendedKeyUsage=
exports.ExtendedKeyUsage=exports.id_ce_extKeyUsage=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),object_identifiers_1=_wpr_(60444);exports.id_ce_extKeyUsage=
"".concat(object_identifiers_1.id_ce,".37");let ExtendedKeyUsage=ExtendedKeyUsage_1=class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.
setPrototypeOf(this,ExtendedKeyUsage_1.prototype)}};exports.ExtendedKeyUsage=ExtendedKeyUsage,exports.ExtendedKeyUsage=ExtendedKeyUsage=ExtendedKeyUsage_1=tslib_1.
__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],ExtendedKeyUsage),exports.
anyExtendedKeyUsage="".concat(exports.id_ce_extKeyUsage,".0"),exports.id_kp_serverAuth="".concat(object_identifiers_1.id_kp,".1"),exports.id_kp_clientAuth="".concat(
object_identifiers_1.id_kp,".2"),exports.id_kp_codeSigning="".concat(object_identifiers_1.id_kp,".3"),exports.id_kp_emailProtection="".concat(object_identifiers_1.
id_kp,".4"),exports.id_kp_timeStamping="".concat(object_identifiers_1.id_kp,".8"),exports.id_kp_OCSPSigning="".concat(object_identifiers_1.id_kp,".9")}),4461:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0});const tslib_1=_wpr_(1912);tslib_1.__exportStar(_wpr_(84378),exports),tslib_1.__exportStar(_wpr_(59528),exports),
tslib_1.__exportStar(_wpr_(45196),exports),tslib_1.__exportStar(_wpr_(82330),exports),tslib_1.__exportStar(_wpr_(90239),exports),tslib_1.__exportStar(_wpr_(11229),
exports),tslib_1.__exportStar(_wpr_(64481),exports),tslib_1.__exportStar(_wpr_(73489),exports),tslib_1.__exportStar(_wpr_(94203),exports),tslib_1.__exportStar(_wpr_(
40740),exports),tslib_1.__exportStar(_wpr_(33825),exports),tslib_1.__exportStar(_wpr_(23904),exports),tslib_1.__exportStar(_wpr_(3480),exports),tslib_1.__exportStar(
_wpr_(27335),exports),tslib_1.__exportStar(_wpr_(75306),exports),tslib_1.__exportStar(_wpr_(25226),exports),tslib_1.__exportStar(_wpr_(15293),exports),tslib_1.__exportStar(
_wpr_(68640),exports),tslib_1.__exportStar(_wpr_(13741),exports),tslib_1.__exportStar(_wpr_(33259),exports),tslib_1.__exportStar(_wpr_(33297),exports),tslib_1.__exportStar(
_wpr_(35503),exports),tslib_1.__exportStar(_wpr_(59872),exports),tslib_1.__exportStar(_wpr_(40040),exports),tslib_1.__exportStar(_wpr_(7313),exports)}),3480:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.InhibitAnyPolicy=exports.id_ce_inhibitAnyPolicy=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(
47261),object_identifiers_1=_wpr_(60444);exports.id_ce_inhibitAnyPolicy="".concat(object_identifiers_1.id_ce,".54");let InhibitAnyPolicy=class{value;constructor(value=new ArrayBuffer(
0)){this.value=value}};exports.InhibitAnyPolicy=InhibitAnyPolicy,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,converter:asn1_schema_1.
AsnIntegerArrayBufferConverter})],InhibitAnyPolicy.prototype,"value",void 0),exports.InhibitAnyPolicy=InhibitAnyPolicy=tslib_1.__decorate([(0,asn1_schema_1.AsnType)(
{type:asn1_schema_1.AsnTypeTypes.Choice})],InhibitAnyPolicy)}),27335:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",
{value:!0}),exports.InvalidityDate=exports.id_ce_invalidityDate=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),object_identifiers_1=_wpr_(60444);exports.
id_ce_invalidityDate="".concat(object_identifiers_1.id_ce,".24");let InvalidityDate=class{value=new Date;constructor(value){value&&(this.value=value)}};exports.
InvalidityDate=InvalidityDate,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.GeneralizedTime})],InvalidityDate.prototype,"value",
void 0),exports.InvalidityDate=InvalidityDate=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],InvalidityDate)}),75306:(function(__unused_webpack_module,exports,_wpr_){
var IssueAlternativeName_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.IssueAlternativeName=exports.id_ce_issuerAltName=void 0;const tslib_1=_wpr_(
1912),asn1_schema_1=_wpr_(47261),general_names_1=_wpr_(83361),object_identifiers_1=_wpr_(60444);exports.id_ce_issuerAltName="".concat(object_identifiers_1.id_ce,
".18");let IssueAlternativeName=IssueAlternativeName_1=class extends general_names_1.GeneralNames{constructor(items){super(items),Object.setPrototypeOf(this,IssueAlternativeName_1.
prototype)}};exports.IssueAlternativeName=IssueAlternativeName,exports.IssueAlternativeName=IssueAlternativeName=IssueAlternativeName_1=tslib_1.__decorate([(0,asn1_schema_1.
AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],IssueAlternativeName)}),25226:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,
"__esModule",{value:!0}),exports.KeyUsage=exports.KeyUsageFlags=exports.id_ce_keyUsage=void 0;const asn1_schema_1=_wpr_(47261),object_identifiers_1=_wpr_(60444);
exports.id_ce_keyUsage="".concat(object_identifiers_1.id_ce,".15");var KeyUsageFlags;(function(KeyUsageFlags2){KeyUsageFlags2[KeyUsageFlags2.digitalSignature=1]=
"digitalSignature",KeyUsageFlags2[KeyUsageFlags2.nonRepudiation=2]="nonRepudiation",KeyUsageFlags2[KeyUsageFlags2.keyEncipherment=4]="keyEncipherment",KeyUsageFlags2[KeyUsageFlags2.
dataEncipherment=8]="dataEncipherment",KeyUsageFlags2[KeyUsageFlags2.keyAgreement=16]="keyAgreement",KeyUsageFlags2[KeyUsageFlags2.keyCertSign=32]="keyCertSign",
KeyUsageFlags2[KeyUsageFlags2.cRLSign=64]="cRLSign",KeyUsageFlags2[KeyUsageFlags2.encipherOnly=128]="encipherOnly",KeyUsageFlags2[KeyUsageFlags2.decipherOnly=256]=
"decipherOnly"})(KeyUsageFlags||(exports.KeyUsageFlags=KeyUsageFlags={}));class KeyUsage extends asn1_schema_1.BitString{toJSON(){const flag=this.toNumber(),res=[];
return flag&KeyUsageFlags.cRLSign&&res.push("crlSign"),flag&KeyUsageFlags.dataEncipherment&&res.push("dataEncipherment"),flag&KeyUsageFlags.decipherOnly&&res.push(
"decipherOnly"),flag&KeyUsageFlags.digitalSignature&&res.push("digitalSignature"),flag&KeyUsageFlags.encipherOnly&&res.push("encipherOnly"),flag&KeyUsageFlags.keyAgreement&&
res.push("keyAgreement"),flag&KeyUsageFlags.keyCertSign&&res.push("keyCertSign"),flag&KeyUsageFlags.keyEncipherment&&res.push("keyEncipherment"),flag&KeyUsageFlags.
nonRepudiation&&res.push("nonRepudiation"),res}toString(){return"[".concat(this.toJSON().join(", "),"]")}}exports.KeyUsage=KeyUsage}),15293:(function(__unused_webpack_module,exports,_wpr_){
var GeneralSubtrees_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.NameConstraints=exports.GeneralSubtrees=exports.GeneralSubtree=exports.id_ce_nameConstraints=
void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),general_name_1=_wpr_(56322),object_identifiers_1=_wpr_(60444);exports.id_ce_nameConstraints="".concat(
object_identifiers_1.id_ce,".30");class GeneralSubtree{base=new general_name_1.GeneralName;minimum=0;maximum;constructor(params={}){Object.assign(this,params)}}
exports.GeneralSubtree=GeneralSubtree,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:general_name_1.GeneralName})],GeneralSubtree.prototype,"base",void 0),
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,context:0,defaultValue:0,implicit:!0})],GeneralSubtree.prototype,"minimum",
void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,context:1,optional:!0,implicit:!0})],GeneralSubtree.prototype,"ma\
ximum",void 0);let GeneralSubtrees=GeneralSubtrees_1=class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(this,GeneralSubtrees_1.
prototype)}};exports.GeneralSubtrees=GeneralSubtrees,exports.GeneralSubtrees=GeneralSubtrees=GeneralSubtrees_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.
AsnTypeTypes.Sequence,itemType:GeneralSubtree})],GeneralSubtrees);class NameConstraints{permittedSubtrees;excludedSubtrees;constructor(params={}){Object.assign(
this,params)}}exports.NameConstraints=NameConstraints,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:GeneralSubtrees,context:0,optional:!0,implicit:!0})],NameConstraints.
prototype,"permittedSubtrees",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:GeneralSubtrees,context:1,optional:!0,implicit:!0})],NameConstraints.prototype,
"excludedSubtrees",void 0)}),68640:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.PolicyConstraints=
exports.id_ce_policyConstraints=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),object_identifiers_1=_wpr_(60444);exports.id_ce_policyConstraints="".
concat(object_identifiers_1.id_ce,".36");class PolicyConstraints{requireExplicitPolicy;inhibitPolicyMapping;constructor(params={}){Object.assign(this,params)}}exports.
PolicyConstraints=PolicyConstraints,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,context:0,implicit:!0,optional:!0,converter:asn1_schema_1.
AsnIntegerArrayBufferConverter})],PolicyConstraints.prototype,"requireExplicitPolicy",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.
AsnPropTypes.Integer,context:1,implicit:!0,optional:!0,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],PolicyConstraints.prototype,"inhibitPolicyMappi\
ng",void 0)}),13741:(function(__unused_webpack_module,exports,_wpr_){var PolicyMappings_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.PolicyMappings=
exports.PolicyMapping=exports.id_ce_policyMappings=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),object_identifiers_1=_wpr_(60444);exports.id_ce_policyMappings=
"".concat(object_identifiers_1.id_ce,".33");class PolicyMapping{issuerDomainPolicy="";subjectDomainPolicy="";constructor(params={}){Object.assign(this,params)}}
exports.PolicyMapping=PolicyMapping,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],PolicyMapping.prototype,"\
issuerDomainPolicy",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],PolicyMapping.prototype,"subjectD\
omainPolicy",void 0);let PolicyMappings=PolicyMappings_1=class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(this,PolicyMappings_1.
prototype)}};exports.PolicyMappings=PolicyMappings,exports.PolicyMappings=PolicyMappings=PolicyMappings_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.
AsnTypeTypes.Sequence,itemType:PolicyMapping})],PolicyMappings)}),59872:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModu\
le",{value:!0}),exports.PrivateKeyUsagePeriod=exports.id_ce_privateKeyUsagePeriod=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),object_identifiers_1=_wpr_(
60444);exports.id_ce_privateKeyUsagePeriod="".concat(object_identifiers_1.id_ce,".16");class PrivateKeyUsagePeriod{notBefore;notAfter;constructor(params={}){Object.
assign(this,params)}}exports.PrivateKeyUsagePeriod=PrivateKeyUsagePeriod,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.GeneralizedTime,
context:0,implicit:!0,optional:!0})],PrivateKeyUsagePeriod.prototype,"notBefore",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.
GeneralizedTime,context:1,implicit:!0,optional:!0})],PrivateKeyUsagePeriod.prototype,"notAfter",void 0)}),33259:(function(__unused_webpack_module,exports,_wpr_){
var SubjectAlternativeName_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.SubjectAlternativeName=exports.id_ce_subjectAltName=void 0;const tslib_1=_wpr_(
1912),asn1_schema_1=_wpr_(47261),general_names_1=_wpr_(83361),object_identifiers_1=_wpr_(60444);exports.id_ce_subjectAltName="".concat(object_identifiers_1.id_ce,
".17");let SubjectAlternativeName=SubjectAlternativeName_1=class extends general_names_1.GeneralNames{constructor(items){super(items),Object.setPrototypeOf(this,
SubjectAlternativeName_1.prototype)}};exports.SubjectAlternativeName=SubjectAlternativeName,exports.SubjectAlternativeName=SubjectAlternativeName=SubjectAlternativeName_1=
tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],SubjectAlternativeName)}),33297:(function(__unused_webpack_module,exports,_wpr_){
var SubjectDirectoryAttributes_1;Object.defineProperty(exports,"__esModule",{value:!0}),exports.SubjectDirectoryAttributes=exports.id_ce_subjectDirectoryAttributes=
void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),attribute_1=_wpr_(74122),object_identifiers_1=_wpr_(60444);exports.id_ce_subjectDirectoryAttributes=
"".concat(object_identifiers_1.id_ce,".9");let SubjectDirectoryAttributes=SubjectDirectoryAttributes_1=class extends asn1_schema_1.AsnArray{constructor(items){super(
items),Object.setPrototypeOf(this,SubjectDirectoryAttributes_1.prototype)}};exports.SubjectDirectoryAttributes=SubjectDirectoryAttributes,exports.SubjectDirectoryAttributes=
SubjectDirectoryAttributes=SubjectDirectoryAttributes_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:attribute_1.
Attribute})],SubjectDirectoryAttributes)}),7313:(function(__unused_webpack_module,exports,_wpr_){var SubjectInfoAccessSyntax_1;Object.defineProperty(exports,"__\
esModule",{value:!0}),exports.SubjectInfoAccessSyntax=exports.id_pe_subjectInfoAccess=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),object_identifiers_1=_wpr_(
60444),authority_information_access_1=_wpr_(84378);exports.id_pe_subjectInfoAccess="".concat(object_identifiers_1.id_pe,".11");let SubjectInfoAccessSyntax=SubjectInfoAccessSyntax_1=
class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(this,SubjectInfoAccessSyntax_1.prototype)}};exports.SubjectInfoAccessSyntax=
SubjectInfoAccessSyntax,exports.SubjectInfoAccessSyntax=SubjectInfoAccessSyntax=SubjectInfoAccessSyntax_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.
AsnTypeTypes.Sequence,itemType:authority_information_access_1.AccessDescription})],SubjectInfoAccessSyntax)}),35503:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.SubjectKeyIdentifier=exports.id_ce_subjectKeyIdentifier=void 0;const object_identifiers_1=_wpr_(60444),
authority_key_identifier_1=_wpr_(59528);exports.id_ce_subjectKeyIdentifier="".concat(object_identifiers_1.id_ce,".14");class SubjectKeyIdentifier extends authority_key_identifier_1.
KeyIdentifier{}exports.SubjectKeyIdentifier=SubjectKeyIdentifier}),56322:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esMod\
ule",{value:!0}),exports.GeneralName=exports.EDIPartyName=exports.OtherName=exports.AsnIpConverter=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),ip_converter_1=_wpr_(
68750),name_1=_wpr_(73111);exports.AsnIpConverter={fromASN:value=>ip_converter_1.IpConverter.toString(asn1_schema_1.AsnOctetStringConverter.fromASN(value)),toASN:value=>asn1_schema_1.
AsnOctetStringConverter.toASN(ip_converter_1.IpConverter.fromString(value))};class OtherName{typeId="";value=new ArrayBuffer(0);constructor(params={}){Object.assign(
this,params)}}exports.OtherName=OtherName,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],OtherName.prototype,
"typeId",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Any,context:0})],OtherName.prototype,"value",void 0);class EDIPartyName{nameAssigner;partyName=new name_1.
DirectoryString;constructor(params={}){Object.assign(this,params)}}exports.EDIPartyName=EDIPartyName,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:name_1.
DirectoryString,optional:!0,context:0,implicit:!0})],EDIPartyName.prototype,"nameAssigner",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:name_1.DirectoryString,
context:1,implicit:!0})],EDIPartyName.prototype,"partyName",void 0);let GeneralName=class{otherName;rfc822Name;dNSName;x400Address;directoryName;ediPartyName;uniformResourceIdentifier;iPAddress;registeredID;constructor(params={}){
Object.assign(this,params)}};exports.GeneralName=GeneralName,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:OtherName,context:0,implicit:!0})],GeneralName.
prototype,"otherName",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.IA5String,context:1,implicit:!0})],GeneralName.prototype,
"rfc822Name",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.IA5String,context:2,implicit:!0})],GeneralName.prototype,"dN\
SName",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Any,context:3,implicit:!0})],GeneralName.prototype,"x400Address",void 0),
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:name_1.Name,context:4,implicit:!1})],GeneralName.prototype,"directoryName",void 0),tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:EDIPartyName,context:5})],GeneralName.prototype,"ediPartyName",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.
IA5String,context:6,implicit:!0})],GeneralName.prototype,"uniformResourceIdentifier",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.
OctetString,context:7,implicit:!0,converter:exports.AsnIpConverter})],GeneralName.prototype,"iPAddress",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.
AsnPropTypes.ObjectIdentifier,context:8,implicit:!0})],GeneralName.prototype,"registeredID",void 0),exports.GeneralName=GeneralName=tslib_1.__decorate([(0,asn1_schema_1.
AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],GeneralName)}),83361:(function(__unused_webpack_module,exports,_wpr_){var GeneralNames_1;Object.defineProperty(
exports,"__esModule",{value:!0}),exports.GeneralNames=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),general_name_1=_wpr_(56322);let GeneralNames=GeneralNames_1=
class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(this,GeneralNames_1.prototype)}};exports.GeneralNames=GeneralNames,exports.
GeneralNames=GeneralNames=GeneralNames_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:general_name_1.GeneralName})],
GeneralNames)}),33594:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0});const tslib_1=_wpr_(1912);tslib_1.
__exportStar(_wpr_(4461),exports),tslib_1.__exportStar(_wpr_(74201),exports),tslib_1.__exportStar(_wpr_(74122),exports),tslib_1.__exportStar(_wpr_(86109),exports),
tslib_1.__exportStar(_wpr_(12740),exports),tslib_1.__exportStar(_wpr_(17003),exports),tslib_1.__exportStar(_wpr_(56322),exports),tslib_1.__exportStar(_wpr_(83361),
exports),tslib_1.__exportStar(_wpr_(73111),exports),tslib_1.__exportStar(_wpr_(60444),exports),tslib_1.__exportStar(_wpr_(56359),exports),tslib_1.__exportStar(_wpr_(
69642),exports),tslib_1.__exportStar(_wpr_(36633),exports),tslib_1.__exportStar(_wpr_(75277),exports),tslib_1.__exportStar(_wpr_(52663),exports),tslib_1.__exportStar(
_wpr_(5714),exports)}),68750:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.IpConverter=void 0;
const encoding_1=_wpr_(53628);class IpConverter{static isIPv4(ip){return/^(\d{1,3}\.){3}\d{1,3}$/.test(ip)}static parseIPv4(ip){const parts=ip.split(".");if(parts.
length!==4)throw new Error("Invalid IPv4 address");return parts.map(part=>{const num=parseInt(part,10);if(isNaN(num)||num<0||num>255)throw new Error("Invalid IP\
v4 address part");return num})}static parseIPv6(ip){const parts=this.expandIPv6(ip).split(":");if(parts.length!==8)throw new Error("Invalid IPv6 address");return parts.
reduce((bytes,part)=>{const num=parseInt(part,16);if(isNaN(num)||num<0||num>65535)throw new Error("Invalid IPv6 address part");return bytes.push(num>>8&255),bytes.
push(num&255),bytes},[])}static expandIPv6(ip){if(!ip.includes("::"))return ip;const parts=ip.split("::");if(parts.length>2)throw new Error("Invalid IPv6 addres\
s");const left=parts[0]?parts[0].split(":"):[],right=parts[1]?parts[1].split(":"):[],missing=8-(left.length+right.length);if(missing<0)throw new Error("Invalid \
IPv6 address");return[...left,...Array(missing).fill("0"),...right].join(":")}static formatIPv6(bytes){const parts=[];for(let i=0;i<16;i+=2)parts.push((bytes[i]<<
8|bytes[i+1]).toString(16));return this.compressIPv6(parts.join(":"))}static compressIPv6(ip){const parts=ip.split(":");let longestZeroStart=-1,longestZeroLength=0,
currentZeroStart=-1,currentZeroLength=0;for(let i=0;i<parts.length;i++)parts[i]==="0"?(currentZeroStart===-1&&(currentZeroStart=i),currentZeroLength++):(currentZeroLength>
longestZeroLength&&(longestZeroStart=currentZeroStart,longestZeroLength=currentZeroLength),currentZeroStart=-1,currentZeroLength=0);if(currentZeroLength>longestZeroLength&&
(longestZeroStart=currentZeroStart,longestZeroLength=currentZeroLength),longestZeroLength>1){const before=parts.slice(0,longestZeroStart).join(":"),after=parts.
slice(longestZeroStart+longestZeroLength).join(":");return"".concat(before,"::").concat(after)}return ip}static parseCIDR(text){const[addr,prefixStr]=text.split(
"/"),prefix=parseInt(prefixStr,10);if(this.isIPv4(addr)){if(prefix<0||prefix>32)throw new Error("Invalid IPv4 prefix length");return[this.parseIPv4(addr),prefix]}else{
if(prefix<0||prefix>128)throw new Error("Invalid IPv6 prefix length");return[this.parseIPv6(addr),prefix]}}static decodeIP(value){if(value.length===64&&parseInt(
value,16)===0)return"::/0";if(value.length!==16)return value;const mask=parseInt(value.slice(8),16).toString(2).split("").reduce((a,k)=>a+ +k,0);let ip=value.slice(
0,8).replace(/(.{2})/g,match=>"".concat(parseInt(match,16),"."));return ip=ip.slice(0,-1),"".concat(ip,"/").concat(mask)}static toString(buf){const uint8=new Uint8Array(
buf);if(uint8.length===4)return Array.from(uint8).join(".");if(uint8.length===16)return this.formatIPv6(uint8);if(uint8.length===8||uint8.length===32){const half=uint8.
length/2,addrBytes=uint8.slice(0,half),maskBytes=uint8.slice(half);if(uint8.every(byte=>byte===0))return uint8.length===8?"0.0.0.0/0":"::/0";const prefixLen=maskBytes.
reduce((a,b)=>a+(b.toString(2).match(/1/g)||[]).length,0);if(uint8.length===8){const addrStr=Array.from(addrBytes).join(".");return"".concat(addrStr,"/").concat(
prefixLen)}else{const addrStr=this.formatIPv6(addrBytes);return"".concat(addrStr,"/").concat(prefixLen)}}return this.decodeIP(encoding_1.hex.encode(buf))}static fromString(text){
if(text.includes("/")){const[addr,prefix]=this.parseCIDR(text),maskBytes=new Uint8Array(addr.length);let bitsLeft=prefix;for(let i=0;i<maskBytes.length;i++)bitsLeft>=
8?(maskBytes[i]=255,bitsLeft-=8):bitsLeft>0&&(maskBytes[i]=255<<8-bitsLeft,bitsLeft=0);const out=new Uint8Array(addr.length*2);return out.set(addr,0),out.set(maskBytes,
addr.length),out.buffer}const bytes=this.isIPv4(text)?this.parseIPv4(text):this.parseIPv6(text);return new Uint8Array(bytes).buffer}}exports.IpConverter=IpConverter}),
73111:(function(__unused_webpack_module,exports,_wpr_){var RelativeDistinguishedName_1,RDNSequence_1,Name_1;Object.defineProperty(exports,"__esModule",{value:!0}),
exports.Name=exports.RDNSequence=exports.RelativeDistinguishedName=exports.AttributeTypeAndValue=exports.AttributeValue=exports.DirectoryString=void 0;const tslib_1=_wpr_(
1912),asn1_schema_1=_wpr_(47261),encoding_1=_wpr_(53628);let DirectoryString=class{teletexString;printableString;universalString;utf8String;bmpString;constructor(params={}){
Object.assign(this,params)}toString(){return this.bmpString||this.printableString||this.teletexString||this.universalString||this.utf8String||""}};exports.DirectoryString=
DirectoryString,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.TeletexString})],DirectoryString.prototype,"teletexString",void 0),
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.PrintableString})],DirectoryString.prototype,"printableString",void 0),tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.UniversalString})],DirectoryString.prototype,"universalString",void 0),tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:asn1_schema_1.AsnPropTypes.Utf8String})],DirectoryString.prototype,"utf8String",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.
AsnPropTypes.BmpString})],DirectoryString.prototype,"bmpString",void 0),exports.DirectoryString=DirectoryString=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.
AsnTypeTypes.Choice})],DirectoryString);let AttributeValue=class extends DirectoryString{ia5String;anyValue;constructor(params={}){super(params),Object.assign(this,
params)}toString(){return this.ia5String||(this.anyValue?encoding_1.hex.encode(this.anyValue):super.toString())}};exports.AttributeValue=AttributeValue,tslib_1.
__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.IA5String})],AttributeValue.prototype,"ia5String",void 0),tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:asn1_schema_1.AsnPropTypes.Any})],AttributeValue.prototype,"anyValue",void 0),exports.AttributeValue=AttributeValue=tslib_1.__decorate([(0,asn1_schema_1.
AsnType)({type:asn1_schema_1.AsnTypeTypes.Choice})],AttributeValue);class AttributeTypeAndValue{type="";value=new AttributeValue;constructor(params={}){Object.assign(
this,params)}}exports.AttributeTypeAndValue=AttributeTypeAndValue,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.ObjectIdentifier})],
AttributeTypeAndValue.prototype,"type",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:AttributeValue})],AttributeTypeAndValue.prototype,"value",void 0);
let RelativeDistinguishedName=RelativeDistinguishedName_1=class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(this,RelativeDistinguishedName_1.
prototype)}};exports.RelativeDistinguishedName=RelativeDistinguishedName,exports.RelativeDistinguishedName=RelativeDistinguishedName=RelativeDistinguishedName_1=
tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Set,itemType:AttributeTypeAndValue})],RelativeDistinguishedName);let RDNSequence=RDNSequence_1=
class extends asn1_schema_1.AsnArray{constructor(items){super(items),Object.setPrototypeOf(this,RDNSequence_1.prototype)}};exports.RDNSequence=RDNSequence,exports.
RDNSequence=RDNSequence=RDNSequence_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence,itemType:RelativeDistinguishedName})],
RDNSequence);let Name=Name_1=class extends RDNSequence{constructor(items){super(items),Object.setPrototypeOf(this,Name_1.prototype)}};exports.Name=Name,exports.
Name=Name=Name_1=tslib_1.__decorate([(0,asn1_schema_1.AsnType)({type:asn1_schema_1.AsnTypeTypes.Sequence})],Name)}),60444:(function(__unused_webpack_module,exports){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.id_alg_unsigned=exports.id_ce=exports.id_ad_caRepository=exports.id_ad_timeStamping=exports.id_ad_caIssuers=
exports.id_ad_ocsp=exports.id_qt_unotice=exports.id_qt_csp=exports.id_ad=exports.id_kp=exports.id_qt=exports.id_pe=exports.id_pkix=void 0,exports.id_pkix="1.3.6\
.1.5.5.7",exports.id_pe="".concat(exports.id_pkix,".1"),exports.id_qt="".concat(exports.id_pkix,".2"),exports.id_kp="".concat(exports.id_pkix,".3"),exports.id_ad=
"".concat(exports.id_pkix,".48"),exports.id_qt_csp="".concat(exports.id_qt,".1"),exports.id_qt_unotice="".concat(exports.id_qt,".2"),exports.id_ad_ocsp="".concat(
exports.id_ad,".1"),exports.id_ad_caIssuers="".concat(exports.id_ad,".2"),exports.id_ad_timeStamping="".concat(exports.id_ad,".3"),exports.id_ad_caRepository="".
concat(exports.id_ad,".5"),exports.id_ce="2.5.29",exports.id_alg_unsigned="1.3.6.1.5.5.7.6.36"}),56359:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(
exports,"__esModule",{value:!0}),exports.SubjectPublicKeyInfo=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),algorithm_identifier_1=_wpr_(74201);class SubjectPublicKeyInfo{algorithm=new algorithm_identifier_1.
AlgorithmIdentifier;subjectPublicKey=new ArrayBuffer(0);constructor(params={}){Object.assign(this,params)}}exports.SubjectPublicKeyInfo=SubjectPublicKeyInfo,tslib_1.
__decorate([(0,asn1_schema_1.AsnProp)({type:algorithm_identifier_1.AlgorithmIdentifier})],SubjectPublicKeyInfo.prototype,"algorithm",void 0),tslib_1.__decorate(
[(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.BitString})],SubjectPublicKeyInfo.prototype,"subjectPublicKey",void 0)}),69642:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.TBSCertList=exports.RevokedCertificate=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),
algorithm_identifier_1=_wpr_(74201),name_1=_wpr_(73111),time_1=_wpr_(75277),extension_1=_wpr_(17003);class RevokedCertificate{userCertificate=new ArrayBuffer(0);revocationDate=new time_1.
Time;crlEntryExtensions;constructor(params={}){Object.assign(this,params)}}exports.RevokedCertificate=RevokedCertificate,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)(
{type:asn1_schema_1.AsnPropTypes.Integer,converter:asn1_schema_1.AsnIntegerArrayBufferConverter})],RevokedCertificate.prototype,"userCertificate",void 0),tslib_1.
__decorate([(0,asn1_schema_1.AsnProp)({type:time_1.Time})],RevokedCertificate.prototype,"revocationDate",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({
type:extension_1.Extension,optional:!0,repeated:"sequence"})],RevokedCertificate.prototype,"crlEntryExtensions",void 0);class TBSCertList{version;signature=new algorithm_identifier_1.
AlgorithmIdentifier;issuer=new name_1.Name;thisUpdate=new time_1.Time;nextUpdate;revokedCertificates;crlExtensions;constructor(params={}){Object.assign(this,params)}}
exports.TBSCertList=TBSCertList,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,optional:!0})],TBSCertList.prototype,"ver\
sion",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:algorithm_identifier_1.AlgorithmIdentifier})],TBSCertList.prototype,"signature",void 0),tslib_1.
__decorate([(0,asn1_schema_1.AsnProp)({type:name_1.Name})],TBSCertList.prototype,"issuer",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:time_1.Time})],
TBSCertList.prototype,"thisUpdate",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:time_1.Time,optional:!0})],TBSCertList.prototype,"nextUpdate",void 0),
tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:RevokedCertificate,repeated:"sequence",optional:!0})],TBSCertList.prototype,"revokedCertificates",void 0),tslib_1.
__decorate([(0,asn1_schema_1.AsnProp)({type:extension_1.Extension,optional:!0,context:0,repeated:"sequence"})],TBSCertList.prototype,"crlExtensions",void 0)}),36633:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.TBSCertificate=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261),algorithm_identifier_1=_wpr_(
74201),name_1=_wpr_(73111),subject_public_key_info_1=_wpr_(56359),validity_1=_wpr_(5714),extension_1=_wpr_(17003),types_1=_wpr_(52663);class TBSCertificate{version=types_1.
Version.v1;serialNumber=new ArrayBuffer(0);signature=new algorithm_identifier_1.AlgorithmIdentifier;issuer=new name_1.Name;validity=new validity_1.Validity;subject=new name_1.
Name;subjectPublicKeyInfo=new subject_public_key_info_1.SubjectPublicKeyInfo;issuerUniqueID;subjectUniqueID;extensions;constructor(params={}){Object.assign(this,
params)}}exports.TBSCertificate=TBSCertificate,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,context:0,defaultValue:types_1.
Version.v1})],TBSCertificate.prototype,"version",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.Integer,converter:asn1_schema_1.
AsnIntegerArrayBufferConverter})],TBSCertificate.prototype,"serialNumber",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:algorithm_identifier_1.AlgorithmIdentifier})],
TBSCertificate.prototype,"signature",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:name_1.Name})],TBSCertificate.prototype,"issuer",void 0),tslib_1.
__decorate([(0,asn1_schema_1.AsnProp)({type:validity_1.Validity})],TBSCertificate.prototype,"validity",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:name_1.
Name})],TBSCertificate.prototype,"subject",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:subject_public_key_info_1.SubjectPublicKeyInfo})],TBSCertificate.
prototype,"subjectPublicKeyInfo",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.BitString,context:1,implicit:!0,optional:!0})],
TBSCertificate.prototype,"issuerUniqueID",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.BitString,context:2,implicit:!0,
optional:!0})],TBSCertificate.prototype,"subjectUniqueID",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:extension_1.Extensions,context:3,optional:!0})],
TBSCertificate.prototype,"extensions",void 0)}),75277:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.
Time=void 0;const tslib_1=_wpr_(1912),asn1_schema_1=_wpr_(47261);let Time=class{utcTime;generalTime;constructor(time){if(time)if(typeof time=="string"||typeof time==
"number"||time instanceof Date){const date=new Date(time);date.setUTCMilliseconds(0),date.getUTCFullYear()>2049?this.generalTime=date:this.utcTime=date}else Object.
assign(this,time)}getTime(){const time=this.utcTime||this.generalTime;if(!time)throw new Error("Cannot get time from CHOICE object");return time}};exports.Time=
Time,tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:asn1_schema_1.AsnPropTypes.UTCTime})],Time.prototype,"utcTime",void 0),tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:asn1_schema_1.AsnPropTypes.GeneralizedTime})],Time.prototype,"generalTime",void 0),exports.Time=Time=tslib_1.__decorate([(0,asn1_schema_1.AsnType)(
{type:asn1_schema_1.AsnTypeTypes.Choice})],Time)}),52663:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0}),exports.
Version=void 0;var Version;(function(Version2){Version2[Version2.v1=0]="v1",Version2[Version2.v2=1]="v2",Version2[Version2.v3=2]="v3"})(Version||(exports.Version=
Version={}))}),5714:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.Validity=void 0;const tslib_1=_wpr_(
1912),asn1_schema_1=_wpr_(47261),time_1=_wpr_(75277);class Validity{notBefore=new time_1.Time(new Date);notAfter=new time_1.Time(new Date);constructor(params){params&&
(this.notBefore=new time_1.Time(params.notBefore),this.notAfter=new time_1.Time(params.notAfter))}}exports.Validity=Validity,tslib_1.__decorate([(0,asn1_schema_1.
AsnProp)({type:time_1.Time})],Validity.prototype,"notBefore",void 0),tslib_1.__decorate([(0,asn1_schema_1.AsnProp)({type:time_1.Time})],Validity.prototype,"notA\
fter",void 0)}),1912:(function(module){var __extends,__assign,__rest,__decorate,__param,__esDecorate,__runInitializers,__propKey,__setFunctionName,__metadata,__awaiter,
__generator,__exportStar,__values,__read,__spread,__spreadArrays,__spreadArray,__await,__asyncGenerator,__asyncDelegator,__asyncValues,__makeTemplateObject,__importStar,
__importDefault,__classPrivateFieldGet,__classPrivateFieldSet,__classPrivateFieldIn,__createBinding,__addDisposableResource,__disposeResources,__rewriteRelativeImportExtension;
(function(factory){var root=typeof global=="object"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define(
"tslib",["exports"],function(exports){factory(createExporter(root,createExporter(exports)))}):typeof module.exports=="object"?factory(createExporter(root,createExporter(
module.exports))):factory(createExporter(root));function createExporter(exports,previous){return exports!==root&&(typeof Object.create=="function"?Object.defineProperty(
exports,"__esModule",{value:!0}):exports.__esModule=!0),function(id2,v){return exports[id2]=previous?previous(id2,v):v}}})(function(exporter){var extendStatics=Object.
setPrototypeOf||{__proto__:[]}instanceof Array&&function(d,b){d.__proto__=b}||function(d,b){for(var p in b)Object.prototype.hasOwnProperty.call(b,p)&&(d[p]=b[p])};
__extends=function(d,b){if(typeof b!="function"&&b!==null)throw new TypeError("Class extends value "+String(b)+" is not a constructor or null");extendStatics(d,
b);function __(){this.constructor=d}d.prototype=b===null?Object.create(b):(__.prototype=b.prototype,new __)},__assign=Object.assign||function(t){for(var s,i=1,n=arguments.
length;i<n;i++){s=arguments[i];for(var p in s)Object.prototype.hasOwnProperty.call(s,p)&&(t[p]=s[p])}return t},__rest=function(s,e){var t={};for(var p in s)Object.
prototype.hasOwnProperty.call(s,p)&&e.indexOf(p)<0&&(t[p]=s[p]);if(s!=null&&typeof Object.getOwnPropertySymbols=="function")for(var i=0,p=Object.getOwnPropertySymbols(
s);i<p.length;i++)e.indexOf(p[i])<0&&Object.prototype.propertyIsEnumerable.call(s,p[i])&&(t[p[i]]=s[p[i]]);return t},__decorate=function(decorators,target,key,desc){
var c=arguments.length,r=c<3?target:desc===null?desc=Object.getOwnPropertyDescriptor(target,key):desc,d;if(typeof Reflect=="object"&&typeof Reflect.decorate=="f\
unction")r=Reflect.decorate(decorators,target,key,desc);else for(var i=decorators.length-1;i>=0;i--)(d=decorators[i])&&(r=(c<3?d(r):c>3?d(target,key,r):d(target,
key))||r);return c>3&&r&&Object.defineProperty(target,key,r),r},__param=function(paramIndex,decorator){return function(target,key){decorator(target,key,paramIndex)}},
__esDecorate=function(ctor,descriptorIn,decorators,contextIn,initializers,extraInitializers){function accept(f){if(f!==void 0&&typeof f!="function")throw new TypeError(
"Function expected");return f}for(var kind=contextIn.kind,key=kind==="getter"?"get":kind==="setter"?"set":"value",target=!descriptorIn&&ctor?contextIn.static?ctor:
ctor.prototype:null,descriptor=descriptorIn||(target?Object.getOwnPropertyDescriptor(target,contextIn.name):{}),_,done=!1,i=decorators.length-1;i>=0;i--){var context={};
for(var p in contextIn)context[p]=p==="access"?{}:contextIn[p];for(var p in contextIn.access)context.access[p]=contextIn.access[p];context.addInitializer=function(f){
if(done)throw new TypeError("Cannot add initializers after decoration has completed");extraInitializers.push(accept(f||null))};var result=(0,decorators[i])(kind===
"accessor"?{get:descriptor.get,set:descriptor.set}:descriptor[key],context);if(kind==="accessor"){if(result===void 0)continue;if(result===null||typeof result!="\
object")throw new TypeError("Object expected");(_=accept(result.get))&&(descriptor.get=_),(_=accept(result.set))&&(descriptor.set=_),(_=accept(result.init))&&initializers.
unshift(_)}else(_=accept(result))&&(kind==="field"?initializers.unshift(_):descriptor[key]=_)}target&&Object.defineProperty(target,contextIn.name,descriptor),done=
!0},__runInitializers=function(thisArg,initializers,value){for(var useValue=arguments.length>2,i=0;i<initializers.length;i++)value=useValue?initializers[i].call(
thisArg,value):initializers[i].call(thisArg);return useValue?value:void 0},__propKey=function(x){return typeof x=="symbol"?x:"".concat(x)},__setFunctionName=function(f,name,prefix){
return typeof name=="symbol"&&(name=name.description?"[".concat(name.description,"]"):""),Object.defineProperty(f,"name",{configurable:!0,value:prefix?"".concat(
prefix," ",name):name})},__metadata=function(metadataKey,metadataValue){if(typeof Reflect=="object"&&typeof Reflect.metadata=="function")return Reflect.metadata(
metadataKey,metadataValue)},__awaiter=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve){resolve(
value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){
try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=
generator.apply(thisArg,_arguments||[])).next())})},__generator=function(thisArg,body){var _={label:0,sent:function(){if(t[0]&1)throw t[1];return t[1]},trys:[],
ops:[]},f,y,t,g=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);return g.next=verb(0),g.throw=verb(1),g.return=verb(2),typeof Symbol=="fu\
nction"&&(g[Symbol.iterator]=function(){return this}),g;function verb(n){return function(v){return step([n,v])}}function step(op){if(f)throw new TypeError("Gene\
rator is already executing.");for(;g&&(g=0,op[0]&&(_=0)),_;)try{if(f=1,y&&(t=op[0]&2?y.return:op[0]?y.throw||((t=y.return)&&t.call(y),0):y.next)&&!(t=t.call(y,op[1])).
done)return t;switch(y=0,t&&(op=[op[0]&2,t.value]),op[0]){case 0:case 1:t=op;break;case 4:return _.label++,{value:op[1],done:!1};case 5:_.label++,y=op[1],op=[0];
continue;case 7:op=_.ops.pop(),_.trys.pop();continue;default:if(t=_.trys,!(t=t.length>0&&t[t.length-1])&&(op[0]===6||op[0]===2)){_=0;continue}if(op[0]===3&&(!t||
op[1]>t[0]&&op[1]<t[3])){_.label=op[1];break}if(op[0]===6&&_.label<t[1]){_.label=t[1],t=op;break}if(t&&_.label<t[2]){_.label=t[2],_.ops.push(op);break}t[2]&&_.ops.
pop(),_.trys.pop();continue}op=body.call(thisArg,_)}catch(e){op=[6,e],y=0}finally{f=t=0}if(op[0]&5)throw op[1];return{value:op[0]?op[1]:void 0,done:!0}}},__exportStar=
function(m,o){for(var p in m)p!=="default"&&!Object.prototype.hasOwnProperty.call(o,p)&&__createBinding(o,m,p)},__createBinding=Object.create?(function(o,m,k,k2){
k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:!0,get:function(){
return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){k2===void 0&&(k2=k),o[k2]=m[k]}),__values=function(o){var s=typeof Symbol=="function"&&Symbol.
iterator,m=s&&o[s],i=0;if(m)return m.call(o);if(o&&typeof o.length=="number")return{next:function(){return o&&i>=o.length&&(o=void 0),{value:o&&o[i++],done:!o}}};
throw new TypeError(s?"Object is not iterable.":"Symbol.iterator is not defined.")},__read=function(o,n){var m=typeof Symbol=="function"&&o[Symbol.iterator];if(!m)
return o;var i=m.call(o),r,ar=[],e;try{for(;(n===void 0||n-- >0)&&!(r=i.next()).done;)ar.push(r.value)}catch(error){e={error}}finally{try{r&&!r.done&&(m=i.return)&&
m.call(i)}finally{if(e)throw e.error}}return ar},__spread=function(){for(var ar=[],i=0;i<arguments.length;i++)ar=ar.concat(__read(arguments[i]));return ar},__spreadArrays=
function(){for(var s=0,i=0,il=arguments.length;i<il;i++)s+=arguments[i].length;for(var r=Array(s),k=0,i=0;i<il;i++)for(var a=arguments[i],j=0,jl=a.length;j<jl;j++,
k++)r[k]=a[j];return r},__spreadArray=function(to,from,pack){if(pack||arguments.length===2)for(var i=0,l=from.length,ar;i<l;i++)(ar||!(i in from))&&(ar||(ar=Array.
prototype.slice.call(from,0,i)),ar[i]=from[i]);return to.concat(ar||Array.prototype.slice.call(from))},__await=function(v){return this instanceof __await?(this.
v=v,this):new __await(v)},__asyncGenerator=function(thisArg,_arguments,generator){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defi\
ned.");var g=generator.apply(thisArg,_arguments||[]),i,q=[];return i=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),verb("next"),
verb("throw"),verb("return",awaitReturn),i[Symbol.asyncIterator]=function(){return this},i;function awaitReturn(f){return function(v){return Promise.resolve(v).
then(f,reject)}}function verb(n,f){g[n]&&(i[n]=function(v){return new Promise(function(a,b){q.push([n,v,a,b])>1||resume(n,v)})},f&&(i[n]=f(i[n])))}function resume(n,v){
try{step(g[n](v))}catch(e){settle(q[0][3],e)}}function step(r){r.value instanceof __await?Promise.resolve(r.value.v).then(fulfill,reject):settle(q[0][2],r)}function fulfill(value){
resume("next",value)}function reject(value){resume("throw",value)}function settle(f,v){f(v),q.shift(),q.length&&resume(q[0][0],q[0][1])}},__asyncDelegator=function(o){
var i,p;return i={},verb("next"),verb("throw",function(e){throw e}),verb("return"),i[Symbol.iterator]=function(){return this},i;function verb(n,f){i[n]=o[n]?function(v){
return(p=!p)?{value:__await(o[n](v)),done:!1}:f?f(v):v}:f}},__asyncValues=function(o){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not \
defined.");var m=o[Symbol.asyncIterator],i;return m?m.call(o):(o=typeof __values=="function"?__values(o):o[Symbol.iterator](),i={},verb("next"),verb("throw"),verb(
"return"),i[Symbol.asyncIterator]=function(){return this},i);function verb(n){i[n]=o[n]&&function(v){return new Promise(function(resolve,reject){v=o[n](v),settle(
resolve,reject,v.done,v.value)})}}function settle(resolve,reject,d,v){Promise.resolve(v).then(function(v2){resolve({value:v2,done:d})},reject)}},__makeTemplateObject=
function(cooked,raw){return Object.defineProperty?Object.defineProperty(cooked,"raw",{value:raw}):cooked.raw=raw,cooked};var __setModuleDefault=Object.create?(function(o,v){
Object.defineProperty(o,"default",{enumerable:!0,value:v})}):function(o,v){o.default=v},ownKeys=function(o){return ownKeys=Object.getOwnPropertyNames||function(o2){
var ar=[];for(var k in o2)Object.prototype.hasOwnProperty.call(o2,k)&&(ar[ar.length]=k);return ar},ownKeys(o)};__importStar=function(mod){if(mod&&mod.__esModule)
return mod;var result={};if(mod!=null)for(var k=ownKeys(mod),i=0;i<k.length;i++)k[i]!=="default"&&__createBinding(result,mod,k[i]);return __setModuleDefault(result,
mod),result},__importDefault=function(mod){return mod&&mod.__esModule?mod:{default:mod}},__classPrivateFieldGet=function(receiver,state,kind,f){if(kind==="a"&&!f)
throw new TypeError("Private accessor was defined without a getter");if(typeof state=="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("\
Cannot read private member from an object whose class did not declare it");return kind==="m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)},__classPrivateFieldSet=
function(receiver,state,value,kind,f){if(kind==="m")throw new TypeError("Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accesso\
r was defined without a setter");if(typeof state=="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot write private member to an ob\
ject whose class did not declare it");return kind==="a"?f.call(receiver,value):f?f.value=value:state.set(receiver,value),value},__classPrivateFieldIn=function(state,receiver){
if(receiver===null||typeof receiver!="object"&&typeof receiver!="function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof state=="f\
unction"?receiver===state:state.has(receiver)},__addDisposableResource=function(env,value,async){if(value!=null){if(typeof value!="object"&&typeof value!="funct\
ion")throw new TypeError("Object expected.");var dispose,inner;if(async){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not defined.");dispose=
value[Symbol.asyncDispose]}if(dispose===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");dispose=value[Symbol.dispose],async&&(inner=
dispose)}if(typeof dispose!="function")throw new TypeError("Object not disposable.");inner&&(dispose=function(){try{inner.call(this)}catch(e){return Promise.reject(
e)}}),env.stack.push({value,dispose,async})}else async&&env.stack.push({async:!0});return value};var _SuppressedError=typeof SuppressedError=="function"?SuppressedError:
function(error,suppressed,message){var e=new Error(message);return e.name="SuppressedError",e.error=error,e.suppressed=suppressed,e};__disposeResources=function(env){
function fail(e){env.error=env.hasError?new _SuppressedError(e,env.error,"An error was suppressed during disposal."):e,env.hasError=!0}var r,s=0;function next(){
for(;r=env.stack.pop();)try{if(!r.async&&s===1)return s=0,env.stack.push(r),Promise.resolve().then(next);if(r.dispose){var result=r.dispose.call(r.value);if(r.async)
return s|=2,Promise.resolve(result).then(next,function(e){return fail(e),next()})}else s|=1}catch(e){fail(e)}if(s===1)return env.hasError?Promise.reject(env.error):
Promise.resolve();if(env.hasError)throw env.error}return next()},__rewriteRelativeImportExtension=function(path,preserveJsx,extraExtensions,ignoreCase){if(typeof path==
"string"&&/^\.\.?\//.test(path)){if(extraExtensions)for(var extension in extraExtensions){var suffix=path.slice(-extension.length);if(suffix===extension||ignoreCase&&
suffix.toLowerCase()===extension.toLowerCase()){var output=extraExtensions[extension];return output===extension?path:path.slice(0,-extension.length)+output}}return path.
replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,function(m,tsx,d,ext,cm){return tsx?preserveJsx?".jsx":".js":d&&(!ext||!cm)?m:d+ext+"."+cm.toLowerCase()+
"js"})}return path},exporter("__extends",__extends),exporter("__assign",__assign),exporter("__rest",__rest),exporter("__decorate",__decorate),exporter("__param",
__param),exporter("__esDecorate",__esDecorate),exporter("__runInitializers",__runInitializers),exporter("__propKey",__propKey),exporter("__setFunctionName",__setFunctionName),
exporter("__metadata",__metadata),exporter("__awaiter",__awaiter),exporter("__generator",__generator),exporter("__exportStar",__exportStar),exporter("__createBi\
nding",__createBinding),exporter("__values",__values),exporter("__read",__read),exporter("__spread",__spread),exporter("__spreadArrays",__spreadArrays),exporter(
"__spreadArray",__spreadArray),exporter("__await",__await),exporter("__asyncGenerator",__asyncGenerator),exporter("__asyncDelegator",__asyncDelegator),exporter(
"__asyncValues",__asyncValues),exporter("__makeTemplateObject",__makeTemplateObject),exporter("__importStar",__importStar),exporter("__importDefault",__importDefault),
exporter("__classPrivateFieldGet",__classPrivateFieldGet),exporter("__classPrivateFieldSet",__classPrivateFieldSet),exporter("__classPrivateFieldIn",__classPrivateFieldIn),
exporter("__addDisposableResource",__addDisposableResource),exporter("__disposeResources",__disposeResources),exporter("__rewriteRelativeImportExtension",__rewriteRelativeImportExtension)})}),
60095:(function(module){var __extends,__assign,__rest,__decorate,__param,__esDecorate,__runInitializers,__propKey,__setFunctionName,__metadata,__awaiter,__generator,
__exportStar,__values,__read,__spread,__spreadArrays,__spreadArray,__await,__asyncGenerator,__asyncDelegator,__asyncValues,__makeTemplateObject,__importStar,__importDefault,
__classPrivateFieldGet,__classPrivateFieldSet,__classPrivateFieldIn,__createBinding,__addDisposableResource,__disposeResources,__rewriteRelativeImportExtension;
(function(factory){var root=typeof global=="object"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define(
"tslib",["exports"],function(exports){factory(createExporter(root,createExporter(exports)))}):typeof module.exports=="object"?factory(createExporter(root,createExporter(
module.exports))):factory(createExporter(root));function createExporter(exports,previous){return exports!==root&&(typeof Object.create=="function"?Object.defineProperty(
exports,"__esModule",{value:!0}):exports.__esModule=!0),function(id2,v){return exports[id2]=previous?previous(id2,v):v}}})(function(exporter){var extendStatics=Object.
setPrototypeOf||{__proto__:[]}instanceof Array&&function(d,b){d.__proto__=b}||function(d,b){for(var p in b)Object.prototype.hasOwnProperty.call(b,p)&&(d[p]=b[p])};
__extends=function(d,b){if(typeof b!="function"&&b!==null)throw new TypeError("Class extends value "+String(b)+" is not a constructor or null");extendStatics(d,
b);function __(){this.constructor=d}d.prototype=b===null?Object.create(b):(__.prototype=b.prototype,new __)},__assign=Object.assign||function(t){for(var s,i=1,n=arguments.
length;i<n;i++){s=arguments[i];for(var p in s)Object.prototype.hasOwnProperty.call(s,p)&&(t[p]=s[p])}return t},__rest=function(s,e){var t={};for(var p in s)Object.
prototype.hasOwnProperty.call(s,p)&&e.indexOf(p)<0&&(t[p]=s[p]);if(s!=null&&typeof Object.getOwnPropertySymbols=="function")for(var i=0,p=Object.getOwnPropertySymbols(
s);i<p.length;i++)e.indexOf(p[i])<0&&Object.prototype.propertyIsEnumerable.call(s,p[i])&&(t[p[i]]=s[p[i]]);return t},__decorate=function(decorators,target,key,desc){
var c=arguments.length,r=c<3?target:desc===null?desc=Object.getOwnPropertyDescriptor(target,key):desc,d;if(typeof Reflect=="object"&&typeof Reflect.decorate=="f\
unction")r=Reflect.decorate(decorators,target,key,desc);else for(var i=decorators.length-1;i>=0;i--)(d=decorators[i])&&(r=(c<3?d(r):c>3?d(target,key,r):d(target,
key))||r);return c>3&&r&&Object.defineProperty(target,key,r),r},__param=function(paramIndex,decorator){return function(target,key){decorator(target,key,paramIndex)}},
__esDecorate=function(ctor,descriptorIn,decorators,contextIn,initializers,extraInitializers){function accept(f){if(f!==void 0&&typeof f!="function")throw new TypeError(
"Function expected");return f}for(var kind=contextIn.kind,key=kind==="getter"?"get":kind==="setter"?"set":"value",target=!descriptorIn&&ctor?contextIn.static?ctor:
ctor.prototype:null,descriptor=descriptorIn||(target?Object.getOwnPropertyDescriptor(target,contextIn.name):{}),_,done=!1,i=decorators.length-1;i>=0;i--){var context={};
for(var p in contextIn)context[p]=p==="access"?{}:contextIn[p];for(var p in contextIn.access)context.access[p]=contextIn.access[p];context.addInitializer=function(f){
if(done)throw new TypeError("Cannot add initializers after decoration has completed");extraInitializers.push(accept(f||null))};var result=(0,decorators[i])(kind===
"accessor"?{get:descriptor.get,set:descriptor.set}:descriptor[key],context);if(kind==="accessor"){if(result===void 0)continue;if(result===null||typeof result!="\
object")throw new TypeError("Object expected");(_=accept(result.get))&&(descriptor.get=_),(_=accept(result.set))&&(descriptor.set=_),(_=accept(result.init))&&initializers.
unshift(_)}else(_=accept(result))&&(kind==="field"?initializers.unshift(_):descriptor[key]=_)}target&&Object.defineProperty(target,contextIn.name,descriptor),done=
!0},__runInitializers=function(thisArg,initializers,value){for(var useValue=arguments.length>2,i=0;i<initializers.length;i++)value=useValue?initializers[i].call(
thisArg,value):initializers[i].call(thisArg);return useValue?value:void 0},__propKey=function(x){return typeof x=="symbol"?x:"".concat(x)},__setFunctionName=function(f,name,prefix){
return typeof name=="symbol"&&(name=name.description?"[".concat(name.description,"]"):""),Object.defineProperty(f,"name",{configurable:!0,value:prefix?"".concat(
prefix," ",name):name})},__metadata=function(metadataKey,metadataValue){if(typeof Reflect=="object"&&typeof Reflect.metadata=="function")return Reflect.metadata(
metadataKey,metadataValue)},__awaiter=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?value:new P(function(resolve){resolve(
value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){reject(e)}}function rejected(value){
try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve(result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=
generator.apply(thisArg,_arguments||[])).next())})},__generator=function(thisArg,body){var _={label:0,sent:function(){if(t[0]&1)throw t[1];return t[1]},trys:[],
ops:[]},f,y,t,g=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);return g.next=verb(0),g.throw=verb(1),g.return=verb(2),typeof Symbol=="fu\
nction"&&(g[Symbol.iterator]=function(){return this}),g;function verb(n){return function(v){return step([n,v])}}function step(op){if(f)throw new TypeError("Gene\
rator is already executing.");for(;g&&(g=0,op[0]&&(_=0)),_;)try{if(f=1,y&&(t=op[0]&2?y.return:op[0]?y.throw||((t=y.return)&&t.call(y),0):y.next)&&!(t=t.call(y,op[1])).
done)return t;switch(y=0,t&&(op=[op[0]&2,t.value]),op[0]){case 0:case 1:t=op;break;case 4:return _.label++,{value:op[1],done:!1};case 5:_.label++,y=op[1],op=[0];
continue;case 7:op=_.ops.pop(),_.trys.pop();continue;default:if(t=_.trys,!(t=t.length>0&&t[t.length-1])&&(op[0]===6||op[0]===2)){_=0;continue}if(op[0]===3&&(!t||
op[1]>t[0]&&op[1]<t[3])){_.label=op[1];break}if(op[0]===6&&_.label<t[1]){_.label=t[1],t=op;break}if(t&&_.label<t[2]){_.label=t[2],_.ops.push(op);break}t[2]&&_.ops.
pop(),_.trys.pop();continue}op=body.call(thisArg,_)}catch(e){op=[6,e],y=0}finally{f=t=0}if(op[0]&5)throw op[1];return{value:op[0]?op[1]:void 0,done:!0}}},__exportStar=
function(m,o){for(var p in m)p!=="default"&&!Object.prototype.hasOwnProperty.call(o,p)&&__createBinding(o,m,p)},__createBinding=Object.create?(function(o,m,k,k2){
k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:!0,get:function(){
return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){k2===void 0&&(k2=k),o[k2]=m[k]}),__values=function(o){var s=typeof Symbol=="function"&&Symbol.
iterator,m=s&&o[s],i=0;if(m)return m.call(o);if(o&&typeof o.length=="number")return{next:function(){return o&&i>=o.length&&(o=void 0),{value:o&&o[i++],done:!o}}};
throw new TypeError(s?"Object is not iterable.":"Symbol.iterator is not defined.")},__read=function(o,n){var m=typeof Symbol=="function"&&o[Symbol.iterator];if(!m)
return o;var i=m.call(o),r,ar=[],e;try{for(;(n===void 0||n-- >0)&&!(r=i.next()).done;)ar.push(r.value)}catch(error){e={error}}finally{try{r&&!r.done&&(m=i.return)&&
m.call(i)}finally{if(e)throw e.error}}return ar},__spread=function(){for(var ar=[],i=0;i<arguments.length;i++)ar=ar.concat(__read(arguments[i]));return ar},__spreadArrays=
function(){for(var s=0,i=0,il=arguments.length;i<il;i++)s+=arguments[i].length;for(var r=Array(s),k=0,i=0;i<il;i++)for(var a=arguments[i],j=0,jl=a.length;j<jl;j++,
k++)r[k]=a[j];return r},__spreadArray=function(to,from,pack){if(pack||arguments.length===2)for(var i=0,l=from.length,ar;i<l;i++)(ar||!(i in from))&&(ar||(ar=Array.
prototype.slice.call(from,0,i)),ar[i]=from[i]);return to.concat(ar||Array.prototype.slice.call(from))},__await=function(v){return this instanceof __await?(this.
v=v,this):new __await(v)},__asyncGenerator=function(thisArg,_arguments,generator){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defi\
ned.");var g=generator.apply(thisArg,_arguments||[]),i,q=[];return i=Object.create((typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),verb("next"),
verb("throw"),verb("return",awaitReturn),i[Symbol.asyncIterator]=function(){return this},i;function awaitReturn(f){return function(v){return Promise.resolve(v).
then(f,reject)}}function verb(n,f){g[n]&&(i[n]=function(v){return new Promise(function(a,b){q.push([n,v,a,b])>1||resume(n,v)})},f&&(i[n]=f(i[n])))}function resume(n,v){
try{step(g[n](v))}catch(e){settle(q[0][3],e)}}function step(r){r.value instanceof __await?Promise.resolve(r.value.v).then(fulfill,reject):settle(q[0][2],r)}function fulfill(value){
resume("next",value)}function reject(value){resume("throw",value)}function settle(f,v){f(v),q.shift(),q.length&&resume(q[0][0],q[0][1])}},__asyncDelegator=function(o){
var i,p;return i={},verb("next"),verb("throw",function(e){throw e}),verb("return"),i[Symbol.iterator]=function(){return this},i;function verb(n,f){i[n]=o[n]?function(v){
return(p=!p)?{value:__await(o[n](v)),done:!1}:f?f(v):v}:f}},__asyncValues=function(o){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not \
defined.");var m=o[Symbol.asyncIterator],i;return m?m.call(o):(o=typeof __values=="function"?__values(o):o[Symbol.iterator](),i={},verb("next"),verb("throw"),verb(
"return"),i[Symbol.asyncIterator]=function(){return this},i);function verb(n){i[n]=o[n]&&function(v){return new Promise(function(resolve,reject){v=o[n](v),settle(
resolve,reject,v.done,v.value)})}}function settle(resolve,reject,d,v){Promise.resolve(v).then(function(v2){resolve({value:v2,done:d})},reject)}},__makeTemplateObject=
function(cooked,raw){return Object.defineProperty?Object.defineProperty(cooked,"raw",{value:raw}):cooked.raw=raw,cooked};var __setModuleDefault=Object.create?(function(o,v){
Object.defineProperty(o,"default",{enumerable:!0,value:v})}):function(o,v){o.default=v},ownKeys=function(o){return ownKeys=Object.getOwnPropertyNames||function(o2){
var ar=[];for(var k in o2)Object.prototype.hasOwnProperty.call(o2,k)&&(ar[ar.length]=k);return ar},ownKeys(o)};__importStar=function(mod){if(mod&&mod.__esModule)
return mod;var result={};if(mod!=null)for(var k=ownKeys(mod),i=0;i<k.length;i++)k[i]!=="default"&&__createBinding(result,mod,k[i]);return __setModuleDefault(result,
mod),result},__importDefault=function(mod){return mod&&mod.__esModule?mod:{default:mod}},__classPrivateFieldGet=function(receiver,state,kind,f){if(kind==="a"&&!f)
throw new TypeError("Private accessor was defined without a getter");if(typeof state=="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("\
Cannot read private member from an object whose class did not declare it");return kind==="m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)},__classPrivateFieldSet=
function(receiver,state,value,kind,f){if(kind==="m")throw new TypeError("Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accesso\
r was defined without a setter");if(typeof state=="function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot write private member to an ob\
ject whose class did not declare it");return kind==="a"?f.call(receiver,value):f?f.value=value:state.set(receiver,value),value},__classPrivateFieldIn=function(state,receiver){
if(receiver===null||typeof receiver!="object"&&typeof receiver!="function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof state=="f\
unction"?receiver===state:state.has(receiver)},__addDisposableResource=function(env,value,async){if(value!=null){if(typeof value!="object"&&typeof value!="funct\
ion")throw new TypeError("Object expected.");var dispose,inner;if(async){if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not defined.");dispose=
value[Symbol.asyncDispose]}if(dispose===void 0){if(!Symbol.dispose)throw new TypeError("Symbol.dispose is not defined.");dispose=value[Symbol.dispose],async&&(inner=
dispose)}if(typeof dispose!="function")throw new TypeError("Object not disposable.");inner&&(dispose=function(){try{inner.call(this)}catch(e){return Promise.reject(
e)}}),env.stack.push({value,dispose,async})}else async&&env.stack.push({async:!0});return value};var _SuppressedError=typeof SuppressedError=="function"?SuppressedError:
function(error,suppressed,message){var e=new Error(message);return e.name="SuppressedError",e.error=error,e.suppressed=suppressed,e};__disposeResources=function(env){
function fail(e){env.error=env.hasError?new _SuppressedError(e,env.error,"An error was suppressed during disposal."):e,env.hasError=!0}var r,s=0;function next(){
for(;r=env.stack.pop();)try{if(!r.async&&s===1)return s=0,env.stack.push(r),Promise.resolve().then(next);if(r.dispose){var result=r.dispose.call(r.value);if(r.async)
return s|=2,Promise.resolve(result).then(next,function(e){return fail(e),next()})}else s|=1}catch(e){fail(e)}if(s===1)return env.hasError?Promise.reject(env.error):
Promise.resolve();if(env.hasError)throw env.error}return next()},__rewriteRelativeImportExtension=function(path,preserveJsx,extraExtensions,ignoreCase){if(typeof path==
"string"&&/^\.\.?\//.test(path)){if(extraExtensions)for(var extension in extraExtensions){var suffix=path.slice(-extension.length);if(suffix===extension||ignoreCase&&
suffix.toLowerCase()===extension.toLowerCase()){var output=extraExtensions[extension];return output===extension?path:path.slice(0,-extension.length)+output}}return path.
replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,function(m,tsx,d,ext,cm){return tsx?preserveJsx?".jsx":".js":d&&(!ext||!cm)?m:d+ext+"."+cm.toLowerCase()+
"js"})}return path},exporter("__extends",__extends),exporter("__assign",__assign),exporter("__rest",__rest),exporter("__decorate",__decorate),exporter("__param",
__param),exporter("__esDecorate",__esDecorate),exporter("__runInitializers",__runInitializers),exporter("__propKey",__propKey),exporter("__setFunctionName",__setFunctionName),
exporter("__metadata",__metadata),exporter("__awaiter",__awaiter),exporter("__generator",__generator),exporter("__exportStar",__exportStar),exporter("__createBi\
nding",__createBinding),exporter("__values",__values),exporter("__read",__read),exporter("__spread",__spread),exporter("__spreadArrays",__spreadArrays),exporter(
"__spreadArray",__spreadArray),exporter("__await",__await),exporter("__asyncGenerator",__asyncGenerator),exporter("__asyncDelegator",__asyncDelegator),exporter(
"__asyncValues",__asyncValues),exporter("__makeTemplateObject",__makeTemplateObject),exporter("__importStar",__importStar),exporter("__importDefault",__importDefault),
exporter("__classPrivateFieldGet",__classPrivateFieldGet),exporter("__classPrivateFieldSet",__classPrivateFieldSet),exporter("__classPrivateFieldIn",__classPrivateFieldIn),
exporter("__addDisposableResource",__addDisposableResource),exporter("__disposeResources",__disposeResources),exporter("__rewriteRelativeImportExtension",__rewriteRelativeImportExtension)})}),
8927:(function(__unused_webpack_module,exports,_wpr_){var __webpack_unused_export__;_wpr_(80477);var asn1Schema=_wpr_(47261),asn1X509=_wpr_(33594),pvtsutils=_wpr_(
44583),tslib=_wpr_(31804),asn1Cms=_wpr_(21467),asn1Ecc=_wpr_(63683),asn1Rsa=_wpr_(7300),tsyringe=_wpr_(25279),asnPkcs9=_wpr_(83772),asn1Csr=_wpr_(66474);function _interopNamespaceDefault(e){
var n=Object.create(null);return e&&Object.keys(e).forEach(function(k){if(k!=="default"){var d=Object.getOwnPropertyDescriptor(e,k);Object.defineProperty(n,k,d.
get?d:{enumerable:!0,get:function(){return e[k]}})}}),n.default=e,Object.freeze(n)}var asn1X509__namespace=_interopNamespaceDefault(asn1X509),asn1Cms__namespace=_interopNamespaceDefault(
asn1Cms),asn1Ecc__namespace=_interopNamespaceDefault(asn1Ecc),asn1Rsa__namespace=_interopNamespaceDefault(asn1Rsa),asnPkcs9__namespace=_interopNamespaceDefault(
asnPkcs9);const diAlgorithm="crypto.algorithm";class AlgorithmProvider{getAlgorithms(){return tsyringe.container.resolveAll(diAlgorithm)}toAsnAlgorithm(alg){({...alg});
for(const algorithm of this.getAlgorithms()){const res=algorithm.toAsnAlgorithm(alg);if(res)return res}if(/^[0-9.]+$/.test(alg.name)){const res=new asn1X509.AlgorithmIdentifier(
{algorithm:alg.name});if("parameters"in alg){const unknown=alg;res.parameters=unknown.parameters}return res}throw new Error("Cannot convert WebCrypto algorithm \
to ASN.1 algorithm")}toWebAlgorithm(alg){for(const algorithm of this.getAlgorithms()){const res=algorithm.toWebAlgorithm(alg);if(res)return res}return{name:alg.
algorithm,parameters:alg.parameters}}}const diAlgorithmProvider="crypto.algorithmProvider";tsyringe.container.registerSingleton(diAlgorithmProvider,AlgorithmProvider);
var EcAlgorithm_1;const idVersionOne="1.3.36.3.3.2.8.1.1",idBrainpoolP160r1="".concat(idVersionOne,".1"),idBrainpoolP160t1="".concat(idVersionOne,".2"),idBrainpoolP192r1="".
concat(idVersionOne,".3"),idBrainpoolP192t1="".concat(idVersionOne,".4"),idBrainpoolP224r1="".concat(idVersionOne,".5"),idBrainpoolP224t1="".concat(idVersionOne,
".6"),idBrainpoolP256r1="".concat(idVersionOne,".7"),idBrainpoolP256t1="".concat(idVersionOne,".8"),idBrainpoolP320r1="".concat(idVersionOne,".9"),idBrainpoolP320t1="".
concat(idVersionOne,".10"),idBrainpoolP384r1="".concat(idVersionOne,".11"),idBrainpoolP384t1="".concat(idVersionOne,".12"),idBrainpoolP512r1="".concat(idVersionOne,
".13"),idBrainpoolP512t1="".concat(idVersionOne,".14"),brainpoolP160r1="brainpoolP160r1",brainpoolP160t1="brainpoolP160t1",brainpoolP192r1="brainpoolP192r1",brainpoolP192t1="\
brainpoolP192t1",brainpoolP224r1="brainpoolP224r1",brainpoolP224t1="brainpoolP224t1",brainpoolP256r1="brainpoolP256r1",brainpoolP256t1="brainpoolP256t1",brainpoolP320r1="\
brainpoolP320r1",brainpoolP320t1="brainpoolP320t1",brainpoolP384r1="brainpoolP384r1",brainpoolP384t1="brainpoolP384t1",brainpoolP512r1="brainpoolP512r1",brainpoolP512t1="\
brainpoolP512t1",ECDSA="ECDSA";exports.qx=EcAlgorithm_1=class{toAsnAlgorithm(alg){switch(alg.name.toLowerCase()){case ECDSA.toLowerCase():if("hash"in alg)switch((typeof alg.
hash=="string"?alg.hash:alg.hash.name).toLowerCase()){case"sha-1":return asn1Ecc__namespace.ecdsaWithSHA1;case"sha-256":return asn1Ecc__namespace.ecdsaWithSHA256;case"\
sha-384":return asn1Ecc__namespace.ecdsaWithSHA384;case"sha-512":return asn1Ecc__namespace.ecdsaWithSHA512}else if("namedCurve"in alg){let parameters="";switch(alg.
namedCurve){case"P-256":parameters=asn1Ecc__namespace.id_secp256r1;break;case"K-256":parameters=EcAlgorithm_1.SECP256K1;break;case"P-384":parameters=asn1Ecc__namespace.
id_secp384r1;break;case"P-521":parameters=asn1Ecc__namespace.id_secp521r1;break;case brainpoolP160r1:parameters=idBrainpoolP160r1;break;case brainpoolP160t1:parameters=
idBrainpoolP160t1;break;case brainpoolP192r1:parameters=idBrainpoolP192r1;break;case brainpoolP192t1:parameters=idBrainpoolP192t1;break;case brainpoolP224r1:parameters=
idBrainpoolP224r1;break;case brainpoolP224t1:parameters=idBrainpoolP224t1;break;case brainpoolP256r1:parameters=idBrainpoolP256r1;break;case brainpoolP256t1:parameters=
idBrainpoolP256t1;break;case brainpoolP320r1:parameters=idBrainpoolP320r1;break;case brainpoolP320t1:parameters=idBrainpoolP320t1;break;case brainpoolP384r1:parameters=
idBrainpoolP384r1;break;case brainpoolP384t1:parameters=idBrainpoolP384t1;break;case brainpoolP512r1:parameters=idBrainpoolP512r1;break;case brainpoolP512t1:parameters=
idBrainpoolP512t1;break}if(parameters)return new asn1X509.AlgorithmIdentifier({algorithm:asn1Ecc__namespace.id_ecPublicKey,parameters:asn1Schema.AsnConvert.serialize(
new asn1Ecc__namespace.ECParameters({namedCurve:parameters}))})}}return null}toWebAlgorithm(alg){switch(alg.algorithm){case asn1Ecc__namespace.id_ecdsaWithSHA1:
return{name:ECDSA,hash:{name:"SHA-1"}};case asn1Ecc__namespace.id_ecdsaWithSHA256:return{name:ECDSA,hash:{name:"SHA-256"}};case asn1Ecc__namespace.id_ecdsaWithSHA384:
return{name:ECDSA,hash:{name:"SHA-384"}};case asn1Ecc__namespace.id_ecdsaWithSHA512:return{name:ECDSA,hash:{name:"SHA-512"}};case asn1Ecc__namespace.id_ecPublicKey:{
if(!alg.parameters)throw new TypeError("Cannot get required parameters from EC algorithm");switch(asn1Schema.AsnConvert.parse(alg.parameters,asn1Ecc__namespace.
ECParameters).namedCurve){case asn1Ecc__namespace.id_secp256r1:return{name:ECDSA,namedCurve:"P-256"};case EcAlgorithm_1.SECP256K1:return{name:ECDSA,namedCurve:"\
K-256"};case asn1Ecc__namespace.id_secp384r1:return{name:ECDSA,namedCurve:"P-384"};case asn1Ecc__namespace.id_secp521r1:return{name:ECDSA,namedCurve:"P-521"};case idBrainpoolP160r1:
return{name:ECDSA,namedCurve:brainpoolP160r1};case idBrainpoolP160t1:return{name:ECDSA,namedCurve:brainpoolP160t1};case idBrainpoolP192r1:return{name:ECDSA,namedCurve:brainpoolP192r1};case idBrainpoolP192t1:
return{name:ECDSA,namedCurve:brainpoolP192t1};case idBrainpoolP224r1:return{name:ECDSA,namedCurve:brainpoolP224r1};case idBrainpoolP224t1:return{name:ECDSA,namedCurve:brainpoolP224t1};case idBrainpoolP256r1:
return{name:ECDSA,namedCurve:brainpoolP256r1};case idBrainpoolP256t1:return{name:ECDSA,namedCurve:brainpoolP256t1};case idBrainpoolP320r1:return{name:ECDSA,namedCurve:brainpoolP320r1};case idBrainpoolP320t1:
return{name:ECDSA,namedCurve:brainpoolP320t1};case idBrainpoolP384r1:return{name:ECDSA,namedCurve:brainpoolP384r1};case idBrainpoolP384t1:return{name:ECDSA,namedCurve:brainpoolP384t1};case idBrainpoolP512r1:
return{name:ECDSA,namedCurve:brainpoolP512r1};case idBrainpoolP512t1:return{name:ECDSA,namedCurve:brainpoolP512t1}}}}return null}},exports.qx.SECP256K1="1.3.132\
.0.10",exports.qx=EcAlgorithm_1=tslib.__decorate([tsyringe.injectable()],exports.qx),tsyringe.container.registerSingleton(diAlgorithm,exports.qx);const NAME=Symbol(
"name"),VALUE=Symbol("value");class TextObject{constructor(name,items={},value=""){this[NAME]=name,this[VALUE]=value;for(const key in items)this[key]=items[key]}}
TextObject.NAME=NAME,TextObject.VALUE=VALUE;class DefaultAlgorithmSerializer{static toTextObject(alg){const obj=new TextObject("Algorithm Identifier",{},OidSerializer.
toString(alg.algorithm));if(alg.parameters)if(alg.algorithm===asn1Ecc__namespace.id_ecPublicKey){const ecAlg=new exports.qx().toWebAlgorithm(alg);ecAlg&&"namedC\
urve"in ecAlg?obj["Named Curve"]=ecAlg.namedCurve:obj.Parameters=alg.parameters}else obj.Parameters=alg.parameters;return obj}}class OidSerializer{static toString(oid){
const name=this.items[oid];return name||oid}}OidSerializer.items={[asn1Rsa__namespace.id_sha1]:"sha1",[asn1Rsa__namespace.id_sha224]:"sha224",[asn1Rsa__namespace.
id_sha256]:"sha256",[asn1Rsa__namespace.id_sha384]:"sha384",[asn1Rsa__namespace.id_sha512]:"sha512",[asn1Rsa__namespace.id_rsaEncryption]:"rsaEncryption",[asn1Rsa__namespace.
id_sha1WithRSAEncryption]:"sha1WithRSAEncryption",[asn1Rsa__namespace.id_sha224WithRSAEncryption]:"sha224WithRSAEncryption",[asn1Rsa__namespace.id_sha256WithRSAEncryption]:"\
sha256WithRSAEncryption",[asn1Rsa__namespace.id_sha384WithRSAEncryption]:"sha384WithRSAEncryption",[asn1Rsa__namespace.id_sha512WithRSAEncryption]:"sha512WithRS\
AEncryption",[asn1Ecc__namespace.id_ecPublicKey]:"ecPublicKey",[asn1Ecc__namespace.id_ecdsaWithSHA1]:"ecdsaWithSHA1",[asn1Ecc__namespace.id_ecdsaWithSHA224]:"ec\
dsaWithSHA224",[asn1Ecc__namespace.id_ecdsaWithSHA256]:"ecdsaWithSHA256",[asn1Ecc__namespace.id_ecdsaWithSHA384]:"ecdsaWithSHA384",[asn1Ecc__namespace.id_ecdsaWithSHA512]:"\
ecdsaWithSHA512",[asn1X509__namespace.id_kp_serverAuth]:"TLS WWW server authentication",[asn1X509__namespace.id_kp_clientAuth]:"TLS WWW client authentication",[asn1X509__namespace.
id_kp_codeSigning]:"Code Signing",[asn1X509__namespace.id_kp_emailProtection]:"E-mail Protection",[asn1X509__namespace.id_kp_timeStamping]:"Time Stamping",[asn1X509__namespace.
id_kp_OCSPSigning]:"OCSP Signing",[asn1Cms__namespace.id_signedData]:"Signed Data"};class TextConverter{static serialize(obj){return this.serializeObj(obj).join(
"\n")}static pad(deep=0){return"".padStart(2*deep," ")}static serializeObj(obj,deep=0){const res=[];let pad=this.pad(deep++),value="";const objValue=obj[TextObject.
VALUE];objValue&&(value=" ".concat(objValue)),res.push("".concat(pad).concat(obj[TextObject.NAME],":").concat(value)),pad=this.pad(deep);for(const key in obj){if(typeof key==
"symbol")continue;const value2=obj[key],keyValue=key?"".concat(key,": "):"";if(typeof value2=="string"||typeof value2=="number"||typeof value2=="boolean")res.push(
"".concat(pad).concat(keyValue).concat(value2));else if(value2 instanceof Date)res.push("".concat(pad).concat(keyValue).concat(value2.toUTCString()));else if(Array.
isArray(value2))for(const obj2 of value2)obj2[TextObject.NAME]=key,res.push(...this.serializeObj(obj2,deep));else if(value2 instanceof TextObject)value2[TextObject.
NAME]=key,res.push(...this.serializeObj(value2,deep));else if(pvtsutils.BufferSourceConverter.isBufferSource(value2))key?(res.push("".concat(pad).concat(keyValue)),
res.push(...this.serializeBufferSource(value2,deep+1))):res.push(...this.serializeBufferSource(value2,deep));else if("toTextObject"in value2){const obj2=value2.
toTextObject();obj2[TextObject.NAME]=key,res.push(...this.serializeObj(obj2,deep))}else throw new TypeError("Cannot serialize data in text format. Unsupported t\
ype.")}return res}static serializeBufferSource(buffer,deep=0){const pad=this.pad(deep),view=pvtsutils.BufferSourceConverter.toUint8Array(buffer),res=[];for(let i=0;i<
view.length;){const row=[];for(let j=0;j<16&&i<view.length;j++){j===8&&row.push("");const hex=view[i++].toString(16).padStart(2,"0");row.push(hex)}res.push("".concat(
pad).concat(row.join(" ")))}return res}static serializeAlgorithm(alg){return this.algorithmSerializer.toTextObject(alg)}}TextConverter.oidSerializer=OidSerializer,
TextConverter.algorithmSerializer=DefaultAlgorithmSerializer;var _AsnData_rawData;class AsnData{get rawData(){return tslib.__classPrivateFieldGet(this,_AsnData_rawData,
"f")||tslib.__classPrivateFieldSet(this,_AsnData_rawData,asn1Schema.AsnConvert.serialize(this.asn),"f"),tslib.__classPrivateFieldGet(this,_AsnData_rawData,"f")}constructor(...args){
_AsnData_rawData.set(this,void 0),pvtsutils.BufferSourceConverter.isBufferSource(args[0])?(this.asn=asn1Schema.AsnConvert.parse(args[0],args[1]),tslib.__classPrivateFieldSet(
this,_AsnData_rawData,pvtsutils.BufferSourceConverter.toArrayBuffer(args[0]),"f"),this.onInit(this.asn)):(this.asn=args[0],this.onInit(this.asn))}equal(data){return data instanceof
AsnData?pvtsutils.isEqual(data.rawData,this.rawData):!1}toString(format="text"){switch(format){case"asn":return asn1Schema.AsnConvert.toString(this.rawData);case"\
text":return TextConverter.serialize(this.toTextObject());case"hex":return pvtsutils.Convert.ToHex(this.rawData);case"base64":return pvtsutils.Convert.ToBase64(
this.rawData);case"base64url":return pvtsutils.Convert.ToBase64Url(this.rawData);default:throw TypeError("Argument 'format' is unsupported value")}}getTextName(){
return this.constructor.NAME}toTextObject(){const obj=this.toTextObjectEmpty();return obj[""]=this.rawData,obj}toTextObjectEmpty(value){return new TextObject(this.
getTextName(),{},value)}}_AsnData_rawData=new WeakMap,AsnData.NAME="ASN";class Extension extends AsnData{constructor(...args){let raw;pvtsutils.BufferSourceConverter.
isBufferSource(args[0])?raw=pvtsutils.BufferSourceConverter.toArrayBuffer(args[0]):raw=asn1Schema.AsnConvert.serialize(new asn1X509.Extension({extnID:args[0],critical:args[1],
extnValue:new asn1Schema.OctetString(pvtsutils.BufferSourceConverter.toArrayBuffer(args[2]))})),super(raw,asn1X509.Extension)}onInit(asn){this.type=asn.extnID,this.
critical=asn.critical,this.value=asn.extnValue.buffer}toTextObject(){const obj=this.toTextObjectWithoutValue();return obj[""]=this.value,obj}toTextObjectWithoutValue(){
const obj=this.toTextObjectEmpty(this.critical?"critical":void 0);return obj[TextObject.NAME]===Extension.NAME&&(obj[TextObject.NAME]=OidSerializer.toString(this.
type)),obj}}var _a;class CryptoProvider{static isCryptoKeyPair(data){return data&&data.privateKey&&data.publicKey}static isCryptoKey(data){return data&&data.usages&&
data.type&&data.algorithm&&data.extractable!==void 0}constructor(){this.items=new Map,this[_a]="CryptoProvider",typeof self<"u"&&typeof crypto<"u"?this.set(CryptoProvider.
DEFAULT,crypto):typeof global<"u"&&global.crypto&&global.crypto.subtle&&this.set(CryptoProvider.DEFAULT,global.crypto)}clear(){this.items.clear()}delete(key){return this.
items.delete(key)}forEach(callbackfn,thisArg){return this.items.forEach(callbackfn,thisArg)}has(key){return this.items.has(key)}get size(){return this.items.size}entries(){
return this.items.entries()}keys(){return this.items.keys()}values(){return this.items.values()}[Symbol.iterator](){return this.items[Symbol.iterator]()}get(key=CryptoProvider.
DEFAULT){const crypto2=this.items.get(key.toLowerCase());if(!crypto2)throw new Error("Cannot get Crypto by name '".concat(key,"'"));return crypto2}set(key,value){
if(typeof key=="string"){if(!value)throw new TypeError("Argument 'value' is required");this.items.set(key.toLowerCase(),value)}else this.items.set(CryptoProvider.
DEFAULT,key);return this}}_a=Symbol.toStringTag,CryptoProvider.DEFAULT="default";const cryptoProvider=new CryptoProvider,OID_REGEX=/^[0-2](?:\.[1-9][0-9]*)+$/;function isOID(id2){
return new RegExp(OID_REGEX).test(id2)}class NameIdentifier{constructor(names2={}){this.items={};for(const id2 in names2)this.register(id2,names2[id2])}get(idOrName){
return this.items[idOrName]||null}findId(idOrName){return isOID(idOrName)?idOrName:this.get(idOrName)}register(id2,name){this.items[id2]=name,this.items[name]=id2}}
const names=new NameIdentifier;names.register("CN","2.5.4.3"),names.register("L","2.5.4.7"),names.register("ST","2.5.4.8"),names.register("O","2.5.4.10"),names.
register("OU","2.5.4.11"),names.register("C","2.5.4.6"),names.register("DC","0.9.2342.19200300.100.1.25"),names.register("E","1.2.840.113549.1.9.1"),names.register(
"G","2.5.4.42"),names.register("I","2.5.4.43"),names.register("SN","2.5.4.4"),names.register("T","2.5.4.12");function replaceUnknownCharacter(text,char){return"\
\\".concat(pvtsutils.Convert.ToHex(pvtsutils.Convert.FromUtf8String(char)).toUpperCase())}function escape2(data){return data.replace(/([,+"\\<>;])/g,"\\$1").replace(
/^([ #])/,"\\$1").replace(/([ ]$)/,"\\$1").replace(/([\r\n\t])/,replaceUnknownCharacter)}class Name{static isASCII(text){for(let i=0;i<text.length;i++)if(text.charCodeAt(
i)>255)return!1;return!0}static isPrintableString(text){return/^[A-Za-z0-9 '()+,-./:=?]*$/g.test(text)}constructor(data,extraNames={}){this.extraNames=new NameIdentifier,
this.asn=new asn1X509.Name;for(const key in extraNames)if(Object.prototype.hasOwnProperty.call(extraNames,key)){const value=extraNames[key];this.extraNames.register(
key,value)}typeof data=="string"?this.asn=this.fromString(data):data instanceof asn1X509.Name?this.asn=data:pvtsutils.BufferSourceConverter.isBufferSource(data)?
this.asn=asn1Schema.AsnConvert.parse(data,asn1X509.Name):this.asn=this.fromJSON(data)}getField(idOrName){const id2=this.extraNames.findId(idOrName)||names.findId(
idOrName),res=[];for(const name of this.asn)for(const rdn of name)rdn.type===id2&&res.push(rdn.value.toString());return res}getName(idOrName){return this.extraNames.
get(idOrName)||names.get(idOrName)}toString(){return this.asn.map(rdn=>rdn.map(o=>{const type=this.getName(o.type)||o.type,value=o.value.anyValue?"#".concat(pvtsutils.
Convert.ToHex(o.value.anyValue)):escape2(o.value.toString());return"".concat(type,"=").concat(value)}).join("+")).join(", ")}toJSON(){var _a2;const json=[];for(const rdn of this.
asn){const jsonItem={};for(const attr of rdn){const type=this.getName(attr.type)||attr.type;(_a2=jsonItem[type])!==null&&_a2!==void 0||(jsonItem[type]=[]),jsonItem[type].
push(attr.value.anyValue?"#".concat(pvtsutils.Convert.ToHex(attr.value.anyValue)):attr.value.toString())}json.push(jsonItem)}return json}fromString(data){const asn=new asn1X509.
Name,regex=/(\d\.[\d.]*\d|[A-Za-z]+)=((?:"")|(?:".*?[^\\]")|(?:[^,+"\\](?=[,+]|$))|(?:[^,+].*?(?:[^\\][,+]))|(?:))([,+])?/g;let matches=null,level=",";for(;matches=
regex.exec("".concat(data,","));){let[,type,value]=matches;const lastChar=value[value.length-1];(lastChar===","||lastChar==="+")&&(value=value.slice(0,value.length-
1),matches[3]=lastChar);const next=matches[3];type=this.getTypeOid(type);const attr=this.createAttribute(type,value);level==="+"?asn[asn.length-1].push(attr):asn.
push(new asn1X509.RelativeDistinguishedName([attr])),level=next}return asn}fromJSON(data){const asn=new asn1X509.Name;for(const item of data){const asnRdn=new asn1X509.
RelativeDistinguishedName;for(const type in item){const typeId=this.getTypeOid(type),values=item[type];for(const value of values){const asnAttr=this.createAttribute(
typeId,value);asnRdn.push(asnAttr)}}asn.push(asnRdn)}return asn}getTypeOid(type){if(/[\d.]+/.test(type)||(type=this.getName(type)||""),!type)throw new Error("Ca\
nnot get OID for name type '".concat(type,"'"));return type}createAttribute(type,value){const attr=new asn1X509.AttributeTypeAndValue({type});if(typeof value=="\
object")for(const key in value)switch(key){case"ia5String":attr.value.ia5String=value[key];break;case"utf8String":attr.value.utf8String=value[key];break;case"un\
iversalString":attr.value.universalString=value[key];break;case"bmpString":attr.value.bmpString=value[key];break;case"printableString":attr.value.printableString=
value[key];break}else if(value[0]==="#")attr.value.anyValue=pvtsutils.Convert.FromHex(value.slice(1));else{const processedValue=this.processStringValue(value);type===
this.getName("E")||type===this.getName("DC")?attr.value.ia5String=processedValue:Name.isPrintableString(processedValue)?attr.value.printableString=processedValue:
attr.value.utf8String=processedValue}return attr}processStringValue(value){const quotedMatches=/"(.*?[^\\])?"/.exec(value);return quotedMatches&&(value=quotedMatches[1]),
value.replace(/\\0a/ig,"\n").replace(/\\0d/ig,"\r").replace(/\\0g/ig,"	").replace(/\\(.)/g,"$1")}toArrayBuffer(){return asn1Schema.AsnConvert.serialize(this.asn)}async getThumbprint(...args){
var _a2;let crypto2,algorithm="SHA-1";return args.length>=1&&!(!((_a2=args[0])===null||_a2===void 0)&&_a2.subtle)?(algorithm=args[0]||algorithm,crypto2=args[1]||
cryptoProvider.get()):crypto2=args[0]||cryptoProvider.get(),await crypto2.subtle.digest(algorithm,this.toArrayBuffer())}}const ERR_GN_CONSTRUCTOR="Cannot initia\
lize GeneralName from ASN.1 data.",ERR_GN_STRING_FORMAT="".concat(ERR_GN_CONSTRUCTOR," Unsupported string format in use."),ERR_GUID="".concat(ERR_GN_CONSTRUCTOR,
" Value doesn't match to GUID regular expression."),GUID_REGEX=/^([0-9a-f]{8})-?([0-9a-f]{4})-?([0-9a-f]{4})-?([0-9a-f]{4})-?([0-9a-f]{12})$/i,id_GUID="1.3.6.1.\
4.1.311.25.1",id_UPN="1.3.6.1.4.1.311.20.2.3",DNS="dns",DN="dn",EMAIL="email",IP="ip",URL2="url",GUID="guid",UPN="upn",REGISTERED_ID="id";class GeneralName extends AsnData{constructor(...args){
let name;if(args.length===2)switch(args[0]){case DN:{const derName=new Name(args[1]).toArrayBuffer(),asnName=asn1Schema.AsnConvert.parse(derName,asn1X509__namespace.
Name);name=new asn1X509__namespace.GeneralName({directoryName:asnName});break}case DNS:name=new asn1X509__namespace.GeneralName({dNSName:args[1]});break;case EMAIL:
name=new asn1X509__namespace.GeneralName({rfc822Name:args[1]});break;case GUID:{const matches=new RegExp(GUID_REGEX,"i").exec(args[1]);if(!matches)throw new Error(
"Cannot parse GUID value. Value doesn't match to regular expression");const hex=matches.slice(1).map((o,i)=>i<3?pvtsutils.Convert.ToHex(new Uint8Array(pvtsutils.
Convert.FromHex(o)).reverse()):o).join("");name=new asn1X509__namespace.GeneralName({otherName:new asn1X509__namespace.OtherName({typeId:id_GUID,value:asn1Schema.
AsnConvert.serialize(new asn1Schema.OctetString(pvtsutils.Convert.FromHex(hex)))})});break}case IP:name=new asn1X509__namespace.GeneralName({iPAddress:args[1]});
break;case REGISTERED_ID:name=new asn1X509__namespace.GeneralName({registeredID:args[1]});break;case UPN:{name=new asn1X509__namespace.GeneralName({otherName:new asn1X509__namespace.
OtherName({typeId:id_UPN,value:asn1Schema.AsnConvert.serialize(asn1Schema.AsnUtf8StringConverter.toASN(args[1]))})});break}case URL2:name=new asn1X509__namespace.
GeneralName({uniformResourceIdentifier:args[1]});break;default:throw new Error("Cannot create GeneralName. Unsupported type of the name")}else pvtsutils.BufferSourceConverter.
isBufferSource(args[0])?name=asn1Schema.AsnConvert.parse(args[0],asn1X509__namespace.GeneralName):name=args[0];super(name)}onInit(asn){if(asn.dNSName!=null)this.
type=DNS,this.value=asn.dNSName;else if(asn.rfc822Name!=null)this.type=EMAIL,this.value=asn.rfc822Name;else if(asn.iPAddress!=null)this.type=IP,this.value=asn.iPAddress;else if(asn.
uniformResourceIdentifier!=null)this.type=URL2,this.value=asn.uniformResourceIdentifier;else if(asn.registeredID!=null)this.type=REGISTERED_ID,this.value=asn.registeredID;else if(asn.
directoryName!=null)this.type=DN,this.value=new Name(asn.directoryName).toString();else if(asn.otherName!=null)if(asn.otherName.typeId===id_GUID){this.type=GUID;
const guid=asn1Schema.AsnConvert.parse(asn.otherName.value,asn1Schema.OctetString),matches=new RegExp(GUID_REGEX,"i").exec(pvtsutils.Convert.ToHex(guid));if(!matches)
throw new Error(ERR_GUID);this.value=matches.slice(1).map((o,i)=>i<3?pvtsutils.Convert.ToHex(new Uint8Array(pvtsutils.Convert.FromHex(o)).reverse()):o).join("-")}else if(asn.
otherName.typeId===id_UPN)this.type=UPN,this.value=asn1Schema.AsnConvert.parse(asn.otherName.value,asn1X509__namespace.DirectoryString).toString();else throw new Error(
ERR_GN_STRING_FORMAT);else throw new Error(ERR_GN_STRING_FORMAT)}toJSON(){return{type:this.type,value:this.value}}toTextObject(){let type;switch(this.type){case DN:case DNS:case GUID:case IP:case REGISTERED_ID:case UPN:case URL2:
type=this.type.toUpperCase();break;case EMAIL:type="Email";break;default:throw new Error("Unsupported GeneralName type")}let value=this.value;return this.type===
REGISTERED_ID&&(value=OidSerializer.toString(value)),new TextObject(type,void 0,value)}}class GeneralNames extends AsnData{constructor(params){let names2;if(params instanceof
asn1X509__namespace.GeneralNames)names2=params;else if(Array.isArray(params)){const items=[];for(const name of params)if(name instanceof asn1X509__namespace.GeneralName)
items.push(name);else{const asnName=asn1Schema.AsnConvert.parse(new GeneralName(name.type,name.value).rawData,asn1X509__namespace.GeneralName);items.push(asnName)}
names2=new asn1X509__namespace.GeneralNames(items)}else if(pvtsutils.BufferSourceConverter.isBufferSource(params))names2=asn1Schema.AsnConvert.parse(params,asn1X509__namespace.
GeneralNames);else throw new Error("Cannot initialize GeneralNames. Incorrect incoming arguments");super(names2)}onInit(asn){const items=[];for(const asnName of asn){
let name=null;try{name=new GeneralName(asnName)}catch{continue}items.push(name)}this.items=items}toJSON(){return this.items.map(o=>o.toJSON())}toTextObject(){const res=super.
toTextObjectEmpty();for(const name of this.items){const nameObj=name.toTextObject();let field=res[nameObj[TextObject.NAME]];Array.isArray(field)||(field=[],res[nameObj[TextObject.
NAME]]=field),field.push(nameObj)}return res}}GeneralNames.NAME="GeneralNames";const rPaddingTag="-{5}",rEolChars="\\n",rNameTag="[^".concat(rEolChars,"]+"),rBeginTag="".
concat(rPaddingTag,"BEGIN (").concat(rNameTag,"(?=").concat(rPaddingTag,"))").concat(rPaddingTag),rEndTag="".concat(rPaddingTag,"END \\1").concat(rPaddingTag),rEolGroup="\
\\n",rHeaderKey="[^:".concat(rEolChars,"]+"),rHeaderValue="(?:[^".concat(rEolChars,"]+").concat(rEolGroup,"(?: +[^").concat(rEolChars,"]+").concat(rEolGroup,")*\
)"),rBase64="(?:".concat("[a-zA-Z0-9=+/]+").concat(rEolGroup,")+"),rPem="".concat(rBeginTag).concat(rEolGroup,"(?:((?:").concat(rHeaderKey,": ").concat(rHeaderValue,
")+))?").concat(rEolGroup,"?(").concat(rBase64,")").concat(rEndTag);class PemConverter{static isPem(data){return typeof data=="string"&&new RegExp(rPem,"g").test(
data.replace(/\r/g,""))}static decodeWithHeaders(pem){pem=pem.replace(/\r/g,"");const pattern=new RegExp(rPem,"g"),res=[];let matches=null;for(;matches=pattern.
exec(pem);){const base64=matches[3].replace(new RegExp("[".concat(rEolChars,"]+"),"g"),""),pemStruct={type:matches[1],headers:[],rawData:pvtsutils.Convert.FromBase64(
base64)},headersString=matches[2];if(headersString){const headers=headersString.split(new RegExp(rEolGroup,"g"));let lastHeader=null;for(const header of headers){
const[key,value]=header.split(/:(.*)/);if(value===void 0){if(!lastHeader)throw new Error("Cannot parse PEM string. Incorrect header value");lastHeader.value+=key.
trim()}else lastHeader&&pemStruct.headers.push(lastHeader),lastHeader={key,value:value.trim()}}lastHeader&&pemStruct.headers.push(lastHeader)}res.push(pemStruct)}
return res}static decode(pem){return this.decodeWithHeaders(pem).map(o=>o.rawData)}static decodeFirst(pem){const items=this.decode(pem);if(!items.length)throw new RangeError(
"PEM string doesn't contain any objects");return items[0]}static encode(rawData,tag){if(Array.isArray(rawData)){const raws=new Array;return tag?rawData.forEach(
element=>{if(!pvtsutils.BufferSourceConverter.isBufferSource(element))throw new TypeError("Cannot encode array of BufferSource in PEM format. Not all items of t\
he array are BufferSource");raws.push(this.encodeStruct({type:tag,rawData:pvtsutils.BufferSourceConverter.toArrayBuffer(element)}))}):rawData.forEach(element=>{
if(!("type"in element))throw new TypeError("Cannot encode array of PemStruct in PEM format. Not all items of the array are PemStrut");raws.push(this.encodeStruct(
element))}),raws.join("\n")}else{if(!tag)throw new Error("Required argument 'tag' is missed");return this.encodeStruct({type:tag,rawData:pvtsutils.BufferSourceConverter.
toArrayBuffer(rawData)})}}static encodeStruct(pem){var _a2;const upperCaseType=pem.type.toLocaleUpperCase(),res=[];if(res.push("-----BEGIN ".concat(upperCaseType,
"-----")),!((_a2=pem.headers)===null||_a2===void 0)&&_a2.length){for(const header of pem.headers)res.push("".concat(header.key,": ").concat(header.value));res.push(
"")}const base64=pvtsutils.Convert.ToBase64(pem.rawData);let sliced,offset=0;const rows=Array();for(;offset<base64.length&&(base64.length-offset<64?sliced=base64.
substring(offset):(sliced=base64.substring(offset,offset+64),offset+=64),sliced.length!==0);)if(rows.push(sliced),sliced.length<64)break;return res.push(...rows),
res.push("-----END ".concat(upperCaseType,"-----")),res.join("\n")}}PemConverter.CertificateTag="CERTIFICATE",PemConverter.CrlTag="CRL",PemConverter.CertificateRequestTag=
"CERTIFICATE REQUEST",PemConverter.PublicKeyTag="PUBLIC KEY",PemConverter.PrivateKeyTag="PRIVATE KEY";class PemData extends AsnData{static isAsnEncoded(data){return pvtsutils.
BufferSourceConverter.isBufferSource(data)||typeof data=="string"}static toArrayBuffer(raw){if(typeof raw=="string"){if(PemConverter.isPem(raw))return PemConverter.
decode(raw)[0];if(pvtsutils.Convert.isHex(raw))return pvtsutils.Convert.FromHex(raw);if(pvtsutils.Convert.isBase64(raw))return pvtsutils.Convert.FromBase64(raw);
if(pvtsutils.Convert.isBase64Url(raw))return pvtsutils.Convert.FromBase64Url(raw);throw new TypeError("Unsupported format of 'raw' argument. Must be one of DER,\
 PEM, HEX, Base64, or Base4Url")}else{const buffer=pvtsutils.BufferSourceConverter.toUint8Array(raw);if(buffer.length>0&&buffer[0]===48)return pvtsutils.BufferSourceConverter.
toArrayBuffer(raw);const stringRaw=pvtsutils.Convert.ToBinary(raw);if(PemConverter.isPem(stringRaw))return PemConverter.decode(stringRaw)[0];if(pvtsutils.Convert.
isHex(stringRaw))return pvtsutils.Convert.FromHex(stringRaw);if(pvtsutils.Convert.isBase64(stringRaw))return pvtsutils.Convert.FromBase64(stringRaw);if(pvtsutils.
Convert.isBase64Url(stringRaw))return pvtsutils.Convert.FromBase64Url(stringRaw);throw new TypeError("Unsupported format of 'raw' argument. Must be one of DER, \
PEM, HEX, Base64, or Base4Url")}}constructor(...args){PemData.isAsnEncoded(args[0])?super(PemData.toArrayBuffer(args[0]),args[1]):super(args[0])}toString(format="\
pem"){return format==="pem"?PemConverter.encode(this.rawData,this.tag):super.toString(format)}}class PublicKey extends PemData{static async create(data,crypto2=cryptoProvider.
get()){if(data instanceof PublicKey)return data;if(CryptoProvider.isCryptoKey(data)){if(data.type!=="public")throw new TypeError("Public key is required");const spki=await crypto2.
subtle.exportKey("spki",data);return new PublicKey(spki)}else{if(data.publicKey)return data.publicKey;if(pvtsutils.BufferSourceConverter.isBufferSource(data))return new PublicKey(
data);throw new TypeError("Unsupported PublicKeyType")}}constructor(param){PemData.isAsnEncoded(param)?super(param,asn1X509.SubjectPublicKeyInfo):super(param),this.
tag=PemConverter.PublicKeyTag}async export(...args){let crypto2,keyUsages=["verify"],algorithm={hash:"SHA-256",...this.algorithm};args.length>1?(algorithm=args[0]||
algorithm,keyUsages=args[1]||keyUsages,crypto2=args[2]||cryptoProvider.get()):crypto2=args[0]||cryptoProvider.get();let raw=this.rawData;const asnSpki=asn1Schema.
AsnConvert.parse(this.rawData,asn1X509.SubjectPublicKeyInfo);return asnSpki.algorithm.algorithm===asn1Rsa.id_RSASSA_PSS&&(raw=convertSpkiToRsaPkcs1(asnSpki,raw)),
crypto2.subtle.importKey("spki",raw,algorithm,!0,keyUsages)}onInit(asn){const algProv=tsyringe.container.resolve(diAlgorithmProvider),algorithm=this.algorithm=algProv.
toWebAlgorithm(asn.algorithm);if(asn.algorithm.algorithm===asn1Rsa.id_rsaEncryption){const rsaPublicKey=asn1Schema.AsnConvert.parse(asn.subjectPublicKey,asn1Rsa.
RSAPublicKey),modulus=pvtsutils.BufferSourceConverter.toUint8Array(rsaPublicKey.modulus);algorithm.publicExponent=pvtsutils.BufferSourceConverter.toUint8Array(rsaPublicKey.
publicExponent),algorithm.modulusLength=(modulus[0]?modulus:modulus.slice(1)).byteLength<<3}}async getThumbprint(...args){var _a2;let crypto2,algorithm="SHA-1";
return args.length>=1&&!(!((_a2=args[0])===null||_a2===void 0)&&_a2.subtle)?(algorithm=args[0]||algorithm,crypto2=args[1]||cryptoProvider.get()):crypto2=args[0]||
cryptoProvider.get(),await crypto2.subtle.digest(algorithm,this.rawData)}async getKeyIdentifier(...args){let crypto2,algorithm="SHA-1";args.length===1?typeof args[0]==
"string"?(algorithm=args[0],crypto2=cryptoProvider.get()):crypto2=args[0]:args.length===2?(algorithm=args[0],crypto2=args[1]):crypto2=cryptoProvider.get();const asn=asn1Schema.
AsnConvert.parse(this.rawData,asn1X509.SubjectPublicKeyInfo);return await crypto2.subtle.digest(algorithm,asn.subjectPublicKey)}toTextObject(){const obj=this.toTextObjectEmpty(),
asn=asn1Schema.AsnConvert.parse(this.rawData,asn1X509.SubjectPublicKeyInfo);switch(obj.Algorithm=TextConverter.serializeAlgorithm(asn.algorithm),asn.algorithm.algorithm){case asn1Ecc.
id_ecPublicKey:obj["EC Point"]=asn.subjectPublicKey;break;case asn1Rsa.id_rsaEncryption:default:obj["Raw Data"]=asn.subjectPublicKey}return obj}}function convertSpkiToRsaPkcs1(asnSpki,raw){
return asnSpki.algorithm=new asn1X509.AlgorithmIdentifier({algorithm:asn1Rsa.id_rsaEncryption,parameters:null}),raw=asn1Schema.AsnConvert.serialize(asnSpki),raw}
class AuthorityKeyIdentifierExtension extends Extension{static async create(param,critical=!1,crypto2=cryptoProvider.get()){if("name"in param&&"serialNumber"in param)
return new AuthorityKeyIdentifierExtension(param,critical);const id2=await(await PublicKey.create(param,crypto2)).getKeyIdentifier(crypto2);return new AuthorityKeyIdentifierExtension(
pvtsutils.Convert.ToHex(id2),critical)}constructor(...args){if(pvtsutils.BufferSourceConverter.isBufferSource(args[0]))super(args[0]);else if(typeof args[0]=="s\
tring"){const value=new asn1X509__namespace.AuthorityKeyIdentifier({keyIdentifier:new asn1X509__namespace.KeyIdentifier(pvtsutils.Convert.FromHex(args[0]))});super(
asn1X509__namespace.id_ce_authorityKeyIdentifier,args[1],asn1Schema.AsnConvert.serialize(value))}else{const certId=args[0],certIdName=certId.name instanceof GeneralNames?
asn1Schema.AsnConvert.parse(certId.name.rawData,asn1X509__namespace.GeneralNames):certId.name,value=new asn1X509__namespace.AuthorityKeyIdentifier({authorityCertIssuer:certIdName,
authorityCertSerialNumber:pvtsutils.Convert.FromHex(certId.serialNumber)});super(asn1X509__namespace.id_ce_authorityKeyIdentifier,args[1],asn1Schema.AsnConvert.
serialize(value))}}onInit(asn){super.onInit(asn);const aki=asn1Schema.AsnConvert.parse(asn.extnValue,asn1X509__namespace.AuthorityKeyIdentifier);aki.keyIdentifier&&
(this.keyId=pvtsutils.Convert.ToHex(aki.keyIdentifier)),(aki.authorityCertIssuer||aki.authorityCertSerialNumber)&&(this.certId={name:aki.authorityCertIssuer||[],
serialNumber:aki.authorityCertSerialNumber?pvtsutils.Convert.ToHex(aki.authorityCertSerialNumber):""})}toTextObject(){const obj=this.toTextObjectWithoutValue(),
asn=asn1Schema.AsnConvert.parse(this.value,asn1X509__namespace.AuthorityKeyIdentifier);return asn.authorityCertIssuer&&(obj["Authority Issuer"]=new GeneralNames(
asn.authorityCertIssuer).toTextObject()),asn.authorityCertSerialNumber&&(obj["Authority Serial Number"]=asn.authorityCertSerialNumber),asn.keyIdentifier&&(obj[""]=
asn.keyIdentifier),obj}}AuthorityKeyIdentifierExtension.NAME="Authority Key Identifier";class BasicConstraintsExtension extends Extension{constructor(...args){if(pvtsutils.
BufferSourceConverter.isBufferSource(args[0])){super(args[0]);const value=asn1Schema.AsnConvert.parse(this.value,asn1X509.BasicConstraints);this.ca=value.cA,this.
pathLength=value.pathLenConstraint}else{const value=new asn1X509.BasicConstraints({cA:args[0],pathLenConstraint:args[1]});super(asn1X509.id_ce_basicConstraints,
args[2],asn1Schema.AsnConvert.serialize(value)),this.ca=args[0],this.pathLength=args[1]}}toTextObject(){const obj=this.toTextObjectWithoutValue();return this.ca&&
(obj.CA=this.ca),this.pathLength!==void 0&&(obj["Path Length"]=this.pathLength),obj}}BasicConstraintsExtension.NAME="Basic Constraints",exports.CD=void 0,(function(ExtendedKeyUsage){
ExtendedKeyUsage.serverAuth="1.3.6.1.5.5.7.3.1",ExtendedKeyUsage.clientAuth="1.3.6.1.5.5.7.3.2",ExtendedKeyUsage.codeSigning="1.3.6.1.5.5.7.3.3",ExtendedKeyUsage.
emailProtection="1.3.6.1.5.5.7.3.4",ExtendedKeyUsage.timeStamping="1.3.6.1.5.5.7.3.8",ExtendedKeyUsage.ocspSigning="1.3.6.1.5.5.7.3.9"})(exports.CD||(exports.CD=
{}));class ExtendedKeyUsageExtension extends Extension{constructor(...args){if(pvtsutils.BufferSourceConverter.isBufferSource(args[0])){super(args[0]);const value=asn1Schema.
AsnConvert.parse(this.value,asn1X509__namespace.ExtendedKeyUsage);this.usages=value.map(o=>o)}else{const value=new asn1X509__namespace.ExtendedKeyUsage(args[0]);
super(asn1X509__namespace.id_ce_extKeyUsage,args[1],asn1Schema.AsnConvert.serialize(value)),this.usages=args[0]}}toTextObject(){const obj=this.toTextObjectWithoutValue();
return obj[""]=this.usages.map(o=>OidSerializer.toString(o)).join(", "),obj}}ExtendedKeyUsageExtension.NAME="Extended Key Usages",exports.Ob=void 0,(function(KeyUsageFlags){
KeyUsageFlags[KeyUsageFlags.digitalSignature=1]="digitalSignature",KeyUsageFlags[KeyUsageFlags.nonRepudiation=2]="nonRepudiation",KeyUsageFlags[KeyUsageFlags.keyEncipherment=
4]="keyEncipherment",KeyUsageFlags[KeyUsageFlags.dataEncipherment=8]="dataEncipherment",KeyUsageFlags[KeyUsageFlags.keyAgreement=16]="keyAgreement",KeyUsageFlags[KeyUsageFlags.
keyCertSign=32]="keyCertSign",KeyUsageFlags[KeyUsageFlags.cRLSign=64]="cRLSign",KeyUsageFlags[KeyUsageFlags.encipherOnly=128]="encipherOnly",KeyUsageFlags[KeyUsageFlags.
decipherOnly=256]="decipherOnly"})(exports.Ob||(exports.Ob={}));class KeyUsagesExtension extends Extension{constructor(...args){if(pvtsutils.BufferSourceConverter.
isBufferSource(args[0])){super(args[0]);const value=asn1Schema.AsnConvert.parse(this.value,asn1X509.KeyUsage);this.usages=value.toNumber()}else{const value=new asn1X509.
KeyUsage(args[0]);super(asn1X509.id_ce_keyUsage,args[1],asn1Schema.AsnConvert.serialize(value)),this.usages=args[0]}}toTextObject(){const obj=this.toTextObjectWithoutValue(),
asn=asn1Schema.AsnConvert.parse(this.value,asn1X509.KeyUsage);return obj[""]=asn.toJSON().join(", "),obj}}KeyUsagesExtension.NAME="Key Usages";class SubjectKeyIdentifierExtension extends Extension{static async create(publicKey,critical=!1,crypto2=cryptoProvider.
get()){const id2=await(await PublicKey.create(publicKey,crypto2)).getKeyIdentifier(crypto2);return new SubjectKeyIdentifierExtension(pvtsutils.Convert.ToHex(id2),
critical)}constructor(...args){if(pvtsutils.BufferSourceConverter.isBufferSource(args[0])){super(args[0]);const value=asn1Schema.AsnConvert.parse(this.value,asn1X509__namespace.
SubjectKeyIdentifier);this.keyId=pvtsutils.Convert.ToHex(value)}else{const identifier=typeof args[0]=="string"?pvtsutils.Convert.FromHex(args[0]):args[0],value=new asn1X509__namespace.
SubjectKeyIdentifier(identifier);super(asn1X509__namespace.id_ce_subjectKeyIdentifier,args[1],asn1Schema.AsnConvert.serialize(value)),this.keyId=pvtsutils.Convert.
ToHex(identifier)}}toTextObject(){const obj=this.toTextObjectWithoutValue(),asn=asn1Schema.AsnConvert.parse(this.value,asn1X509__namespace.SubjectKeyIdentifier);
return obj[""]=asn,obj}}SubjectKeyIdentifierExtension.NAME="Subject Key Identifier";class SubjectAlternativeNameExtension extends Extension{constructor(...args){
pvtsutils.BufferSourceConverter.isBufferSource(args[0])?super(args[0]):super(asn1X509__namespace.id_ce_subjectAltName,args[1],new GeneralNames(args[0]||[]).rawData)}onInit(asn){
super.onInit(asn);const value=asn1Schema.AsnConvert.parse(asn.extnValue,asn1X509__namespace.SubjectAlternativeName);this.names=new GeneralNames(value)}toTextObject(){
const obj=this.toTextObjectWithoutValue(),namesObj=this.names.toTextObject();for(const key in namesObj)obj[key]=namesObj[key];return obj}}SubjectAlternativeNameExtension.
NAME="Subject Alternative Name";class ExtensionFactory{static register(id2,type){this.items.set(id2,type)}static create(data){const extension=new Extension(data),
Type=this.items.get(extension.type);return Type?new Type(data):extension}}ExtensionFactory.items=new Map;class CertificatePolicyExtension extends Extension{constructor(...args){
var _a2;if(pvtsutils.BufferSourceConverter.isBufferSource(args[0])){super(args[0]);const asnPolicies=asn1Schema.AsnConvert.parse(this.value,asn1X509__namespace.
CertificatePolicies);this.policies=asnPolicies.map(o=>o.policyIdentifier)}else{const policies=args[0],critical=(_a2=args[1])!==null&&_a2!==void 0?_a2:!1,value=new asn1X509__namespace.
CertificatePolicies(policies.map(o=>new asn1X509__namespace.PolicyInformation({policyIdentifier:o})));super(asn1X509__namespace.id_ce_certificatePolicies,critical,
asn1Schema.AsnConvert.serialize(value)),this.policies=policies}}toTextObject(){const obj=this.toTextObjectWithoutValue();return obj.Policy=this.policies.map(o=>new TextObject(
"",{},OidSerializer.toString(o))),obj}}CertificatePolicyExtension.NAME="Certificate Policies",ExtensionFactory.register(asn1X509__namespace.id_ce_certificatePolicies,
CertificatePolicyExtension);class CRLDistributionPointsExtension extends Extension{constructor(...args){var _a2;if(pvtsutils.BufferSourceConverter.isBufferSource(
args[0]))super(args[0]);else if(Array.isArray(args[0])&&typeof args[0][0]=="string"){const dps=args[0].map(url=>new asn1X509__namespace.DistributionPoint({distributionPoint:new asn1X509__namespace.
DistributionPointName({fullName:[new asn1X509__namespace.GeneralName({uniformResourceIdentifier:url})]})})),value=new asn1X509__namespace.CRLDistributionPoints(
dps);super(asn1X509__namespace.id_ce_cRLDistributionPoints,args[1],asn1Schema.AsnConvert.serialize(value))}else{const value=new asn1X509__namespace.CRLDistributionPoints(
args[0]);super(asn1X509__namespace.id_ce_cRLDistributionPoints,args[1],asn1Schema.AsnConvert.serialize(value))}(_a2=this.distributionPoints)!==null&&_a2!==void 0||
(this.distributionPoints=[])}onInit(asn){super.onInit(asn);const crlExt=asn1Schema.AsnConvert.parse(asn.extnValue,asn1X509__namespace.CRLDistributionPoints);this.
distributionPoints=crlExt}toTextObject(){const obj=this.toTextObjectWithoutValue();return obj["Distribution Point"]=this.distributionPoints.map(dp=>{var _a2;const dpObj={};
return dp.distributionPoint&&(dpObj[""]=(_a2=dp.distributionPoint.fullName)===null||_a2===void 0?void 0:_a2.map(name=>new GeneralName(name).toString()).join(", ")),
dp.reasons&&(dpObj.Reasons=dp.reasons.toString()),dp.cRLIssuer&&(dpObj["CRL Issuer"]=dp.cRLIssuer.map(issuer=>issuer.toString()).join(", ")),dpObj}),obj}}CRLDistributionPointsExtension.
NAME="CRL Distribution Points";class AuthorityInfoAccessExtension extends Extension{constructor(...args){var _a2,_b,_c,_d;if(pvtsutils.BufferSourceConverter.isBufferSource(
args[0]))super(args[0]);else if(args[0]instanceof asn1X509__namespace.AuthorityInfoAccessSyntax){const value=new asn1X509__namespace.AuthorityInfoAccessSyntax(args[0]);
super(asn1X509__namespace.id_pe_authorityInfoAccess,args[1],asn1Schema.AsnConvert.serialize(value))}else{const params=args[0],value=new asn1X509__namespace.AuthorityInfoAccessSyntax;
addAccessDescriptions(value,params,asn1X509__namespace.id_ad_ocsp,"ocsp"),addAccessDescriptions(value,params,asn1X509__namespace.id_ad_caIssuers,"caIssuers"),addAccessDescriptions(
value,params,asn1X509__namespace.id_ad_timeStamping,"timeStamping"),addAccessDescriptions(value,params,asn1X509__namespace.id_ad_caRepository,"caRepository"),super(
asn1X509__namespace.id_pe_authorityInfoAccess,args[1],asn1Schema.AsnConvert.serialize(value))}(_a2=this.ocsp)!==null&&_a2!==void 0||(this.ocsp=[]),(_b=this.caIssuers)!==
null&&_b!==void 0||(this.caIssuers=[]),(_c=this.timeStamping)!==null&&_c!==void 0||(this.timeStamping=[]),(_d=this.caRepository)!==null&&_d!==void 0||(this.caRepository=
[])}onInit(asn){super.onInit(asn),this.ocsp=[],this.caIssuers=[],this.timeStamping=[],this.caRepository=[],asn1Schema.AsnConvert.parse(asn.extnValue,asn1X509__namespace.
AuthorityInfoAccessSyntax).forEach(accessDescription=>{switch(accessDescription.accessMethod){case asn1X509__namespace.id_ad_ocsp:this.ocsp.push(new GeneralName(
accessDescription.accessLocation));break;case asn1X509__namespace.id_ad_caIssuers:this.caIssuers.push(new GeneralName(accessDescription.accessLocation));break;case asn1X509__namespace.
id_ad_timeStamping:this.timeStamping.push(new GeneralName(accessDescription.accessLocation));break;case asn1X509__namespace.id_ad_caRepository:this.caRepository.
push(new GeneralName(accessDescription.accessLocation));break}})}toTextObject(){const obj=this.toTextObjectWithoutValue();return this.ocsp.length&&addUrlsToObject(
obj,"OCSP",this.ocsp),this.caIssuers.length&&addUrlsToObject(obj,"CA Issuers",this.caIssuers),this.timeStamping.length&&addUrlsToObject(obj,"Time Stamping",this.
timeStamping),this.caRepository.length&&addUrlsToObject(obj,"CA Repository",this.caRepository),obj}}AuthorityInfoAccessExtension.NAME="Authority Info Access";function addUrlsToObject(obj,key,urls){
if(urls.length===1)obj[key]=urls[0].toTextObject();else{const names2=new TextObject("");urls.forEach((name,index)=>{const nameObj=name.toTextObject(),indexedKey="".
concat(nameObj[TextObject.NAME]," ").concat(index+1);let field=names2[indexedKey];Array.isArray(field)||(field=[],names2[indexedKey]=field),field.push(nameObj)}),
obj[key]=names2}}function addAccessDescriptions(value,params,method,key){const items=params[key];items&&(Array.isArray(items)?items:[items]).forEach(url=>{typeof url==
"string"&&(url=new GeneralName("url",url)),value.push(new asn1X509__namespace.AccessDescription({accessMethod:method,accessLocation:asn1Schema.AsnConvert.parse(
url.rawData,asn1X509__namespace.GeneralName)}))})}class IssuerAlternativeNameExtension extends Extension{constructor(...args){pvtsutils.BufferSourceConverter.isBufferSource(
args[0])?super(args[0]):super(asn1X509__namespace.id_ce_issuerAltName,args[1],new GeneralNames(args[0]||[]).rawData)}onInit(asn){super.onInit(asn);const value=asn1Schema.
AsnConvert.parse(asn.extnValue,asn1X509__namespace.GeneralNames);this.names=new GeneralNames(value)}toTextObject(){const obj=this.toTextObjectWithoutValue(),namesObj=this.
names.toTextObject();for(const key in namesObj)obj[key]=namesObj[key];return obj}}IssuerAlternativeNameExtension.NAME="Issuer Alternative Name";class Attribute extends AsnData{constructor(...args){
let raw;if(pvtsutils.BufferSourceConverter.isBufferSource(args[0]))raw=pvtsutils.BufferSourceConverter.toArrayBuffer(args[0]);else{const type=args[0],values=Array.
isArray(args[1])?args[1].map(o=>pvtsutils.BufferSourceConverter.toArrayBuffer(o)):[];raw=asn1Schema.AsnConvert.serialize(new asn1X509.Attribute({type,values}))}
super(raw,asn1X509.Attribute)}onInit(asn){this.type=asn.type,this.values=asn.values}toTextObject(){const obj=this.toTextObjectWithoutValue();return obj.Value=this.
values.map(o=>new TextObject("",{"":o})),obj}toTextObjectWithoutValue(){const obj=this.toTextObjectEmpty();return obj[TextObject.NAME]===Attribute.NAME&&(obj[TextObject.
NAME]=OidSerializer.toString(this.type)),obj}}Attribute.NAME="Attribute";class ChallengePasswordAttribute extends Attribute{constructor(...args){var _a2;if(pvtsutils.
BufferSourceConverter.isBufferSource(args[0]))super(args[0]);else{const value=new asnPkcs9__namespace.ChallengePassword({printableString:args[0]});super(asnPkcs9__namespace.
id_pkcs9_at_challengePassword,[asn1Schema.AsnConvert.serialize(value)])}(_a2=this.password)!==null&&_a2!==void 0||(this.password="")}onInit(asn){if(super.onInit(
asn),this.values[0]){const value=asn1Schema.AsnConvert.parse(this.values[0],asnPkcs9__namespace.ChallengePassword);this.password=value.toString()}}toTextObject(){
const obj=this.toTextObjectWithoutValue();return obj[TextObject.VALUE]=this.password,obj}}ChallengePasswordAttribute.NAME="Challenge Password";class ExtensionsAttribute extends Attribute{constructor(...args){
var _a2;if(pvtsutils.BufferSourceConverter.isBufferSource(args[0]))super(args[0]);else{const extensions=args[0],value=new asn1X509__namespace.Extensions;for(const extension of extensions)
value.push(asn1Schema.AsnConvert.parse(extension.rawData,asn1X509__namespace.Extension));super(asnPkcs9__namespace.id_pkcs9_at_extensionRequest,[asn1Schema.AsnConvert.
serialize(value)])}(_a2=this.items)!==null&&_a2!==void 0||(this.items=[])}onInit(asn){if(super.onInit(asn),this.values[0]){const value=asn1Schema.AsnConvert.parse(
this.values[0],asn1X509__namespace.Extensions);this.items=value.map(o=>ExtensionFactory.create(asn1Schema.AsnConvert.serialize(o)))}}toTextObject(){const obj=this.
toTextObjectWithoutValue(),extensions=this.items.map(o=>o.toTextObject());for(const extension of extensions)obj[extension[TextObject.NAME]]=extension;return obj}}
ExtensionsAttribute.NAME="Extensions";class AttributeFactory{static register(id2,type){this.items.set(id2,type)}static create(data){const attribute=new Attribute(
data),Type=this.items.get(attribute.type);return Type?new Type(data):attribute}}AttributeFactory.items=new Map;const diAsnSignatureFormatter="crypto.signatureFo\
rmatter";class AsnDefaultSignatureFormatter{toAsnSignature(algorithm,signature){return pvtsutils.BufferSourceConverter.toArrayBuffer(signature)}toWebSignature(algorithm,signature){
return pvtsutils.BufferSourceConverter.toArrayBuffer(signature)}}var RsaAlgorithm_1;exports.sm=RsaAlgorithm_1=class{static createPssParams(hash,saltLength){const hashAlgorithm=RsaAlgorithm_1.
getHashAlgorithm(hash);return hashAlgorithm?new asn1Rsa__namespace.RsaSaPssParams({hashAlgorithm,maskGenAlgorithm:new asn1X509.AlgorithmIdentifier({algorithm:asn1Rsa__namespace.
id_mgf1,parameters:asn1Schema.AsnConvert.serialize(hashAlgorithm)}),saltLength}):null}static getHashAlgorithm(alg){const algProv=tsyringe.container.resolve(diAlgorithmProvider);
return typeof alg=="string"?algProv.toAsnAlgorithm({name:alg}):typeof alg=="object"&&alg&&"name"in alg?algProv.toAsnAlgorithm(alg):null}toAsnAlgorithm(alg){switch(alg.
name.toLowerCase()){case"rsassa-pkcs1-v1_5":if("hash"in alg){let hash;if(typeof alg.hash=="string")hash=alg.hash;else if(alg.hash&&typeof alg.hash=="object"&&"n\
ame"in alg.hash&&typeof alg.hash.name=="string")hash=alg.hash.name.toUpperCase();else throw new Error("Cannot get hash algorithm name");switch(hash.toLowerCase()){case"\
sha-1":return new asn1X509.AlgorithmIdentifier({algorithm:asn1Rsa__namespace.id_sha1WithRSAEncryption,parameters:null});case"sha-256":return new asn1X509.AlgorithmIdentifier(
{algorithm:asn1Rsa__namespace.id_sha256WithRSAEncryption,parameters:null});case"sha-384":return new asn1X509.AlgorithmIdentifier({algorithm:asn1Rsa__namespace.id_sha384WithRSAEncryption,
parameters:null});case"sha-512":return new asn1X509.AlgorithmIdentifier({algorithm:asn1Rsa__namespace.id_sha512WithRSAEncryption,parameters:null})}}else return new asn1X509.
AlgorithmIdentifier({algorithm:asn1Rsa__namespace.id_rsaEncryption,parameters:null});break;case"rsa-pss":if("hash"in alg){if(!("saltLength"in alg&&typeof alg.saltLength==
"number"))throw new Error("Cannot get 'saltLength' from 'alg' argument");const pssParams=RsaAlgorithm_1.createPssParams(alg.hash,alg.saltLength);if(!pssParams)throw new Error(
"Cannot create PSS parameters");return new asn1X509.AlgorithmIdentifier({algorithm:asn1Rsa__namespace.id_RSASSA_PSS,parameters:asn1Schema.AsnConvert.serialize(pssParams)})}else
return new asn1X509.AlgorithmIdentifier({algorithm:asn1Rsa__namespace.id_RSASSA_PSS,parameters:null})}return null}toWebAlgorithm(alg){switch(alg.algorithm){case asn1Rsa__namespace.
id_rsaEncryption:return{name:"RSASSA-PKCS1-v1_5"};case asn1Rsa__namespace.id_sha1WithRSAEncryption:return{name:"RSASSA-PKCS1-v1_5",hash:{name:"SHA-1"}};case asn1Rsa__namespace.
id_sha256WithRSAEncryption:return{name:"RSASSA-PKCS1-v1_5",hash:{name:"SHA-256"}};case asn1Rsa__namespace.id_sha384WithRSAEncryption:return{name:"RSASSA-PKCS1-v\
1_5",hash:{name:"SHA-384"}};case asn1Rsa__namespace.id_sha512WithRSAEncryption:return{name:"RSASSA-PKCS1-v1_5",hash:{name:"SHA-512"}};case asn1Rsa__namespace.id_RSASSA_PSS:
if(alg.parameters){const pssParams=asn1Schema.AsnConvert.parse(alg.parameters,asn1Rsa__namespace.RsaSaPssParams);return{name:"RSA-PSS",hash:tsyringe.container.resolve(
diAlgorithmProvider).toWebAlgorithm(pssParams.hashAlgorithm),saltLength:pssParams.saltLength}}else return{name:"RSA-PSS"}}return null}},exports.sm=RsaAlgorithm_1=
tslib.__decorate([tsyringe.injectable()],exports.sm),tsyringe.container.registerSingleton(diAlgorithm,exports.sm),exports.s_=class{toAsnAlgorithm(alg){switch(alg.
name.toLowerCase()){case"sha-1":return new asn1X509.AlgorithmIdentifier({algorithm:asn1Rsa.id_sha1});case"sha-256":return new asn1X509.AlgorithmIdentifier({algorithm:asn1Rsa.
id_sha256});case"sha-384":return new asn1X509.AlgorithmIdentifier({algorithm:asn1Rsa.id_sha384});case"sha-512":return new asn1X509.AlgorithmIdentifier({algorithm:asn1Rsa.
id_sha512})}return null}toWebAlgorithm(alg){switch(alg.algorithm){case asn1Rsa.id_sha1:return{name:"SHA-1"};case asn1Rsa.id_sha256:return{name:"SHA-256"};case asn1Rsa.
id_sha384:return{name:"SHA-384"};case asn1Rsa.id_sha512:return{name:"SHA-512"}}return null}},exports.s_=tslib.__decorate([tsyringe.injectable()],exports.s_),tsyringe.
container.registerSingleton(diAlgorithm,exports.s_);class AsnEcSignatureFormatter{addPadding(pointSize,data){const bytes=pvtsutils.BufferSourceConverter.toUint8Array(
data),res=new Uint8Array(pointSize);return res.set(bytes,pointSize-bytes.length),res.buffer}removePadding(data,positive=!1){let bytes=pvtsutils.BufferSourceConverter.
toUint8Array(data);for(let i=0;i<bytes.length;i++)if(bytes[i]){bytes=bytes.slice(i);break}if(positive&&bytes[0]>127){const result=new Uint8Array(bytes.length+1);
return result.set(bytes,1),result.buffer}return bytes.buffer}toAsnSignature(algorithm,signature){if(algorithm.name==="ECDSA"){const namedCurve=algorithm.namedCurve,
pointSize=AsnEcSignatureFormatter.namedCurveSize.get(namedCurve)||AsnEcSignatureFormatter.defaultNamedCurveSize,ecSignature=new asn1Ecc.ECDSASigValue,uint8Signature=pvtsutils.
BufferSourceConverter.toUint8Array(signature);return ecSignature.r=this.removePadding(uint8Signature.slice(0,pointSize),!0),ecSignature.s=this.removePadding(uint8Signature.
slice(pointSize,pointSize+pointSize),!0),asn1Schema.AsnConvert.serialize(ecSignature)}return null}toWebSignature(algorithm,signature){if(algorithm.name==="ECDSA"){
const ecSigValue=asn1Schema.AsnConvert.parse(signature,asn1Ecc.ECDSASigValue),namedCurve=algorithm.namedCurve,pointSize=AsnEcSignatureFormatter.namedCurveSize.get(
namedCurve)||AsnEcSignatureFormatter.defaultNamedCurveSize,r=this.addPadding(pointSize,this.removePadding(ecSigValue.r)),s=this.addPadding(pointSize,this.removePadding(
ecSigValue.s));return pvtsutils.combine(r,s)}return null}}AsnEcSignatureFormatter.namedCurveSize=new Map,AsnEcSignatureFormatter.defaultNamedCurveSize=32;const idX25519="\
1.3.101.110",idX448="1.3.101.111",idEd25519="1.3.101.112",idEd448="1.3.101.113";exports.t0=class{toAsnAlgorithm(alg){let algorithm=null;switch(alg.name.toLowerCase()){case"\
ed25519":algorithm=idEd25519;break;case"x25519":algorithm=idX25519;break;case"eddsa":switch(alg.namedCurve.toLowerCase()){case"ed25519":algorithm=idEd25519;break;case"\
ed448":algorithm=idEd448;break}break;case"ecdh-es":switch(alg.namedCurve.toLowerCase()){case"x25519":algorithm=idX25519;break;case"x448":algorithm=idX448;break}}
return algorithm?new asn1X509.AlgorithmIdentifier({algorithm}):null}toWebAlgorithm(alg){switch(alg.algorithm){case idEd25519:return{name:"Ed25519"};case idEd448:
return{name:"EdDSA",namedCurve:"Ed448"};case idX25519:return{name:"X25519"};case idX448:return{name:"ECDH-ES",namedCurve:"X448"}}return null}},exports.t0=tslib.
__decorate([tsyringe.injectable()],exports.t0),tsyringe.container.registerSingleton(diAlgorithm,exports.t0);var _Pkcs10CertificateRequest_tbs,_Pkcs10CertificateRequest_subjectName,
_Pkcs10CertificateRequest_subject,_Pkcs10CertificateRequest_signatureAlgorithm,_Pkcs10CertificateRequest_signature,_Pkcs10CertificateRequest_publicKey,_Pkcs10CertificateRequest_attributes,
_Pkcs10CertificateRequest_extensions;class Pkcs10CertificateRequest extends PemData{get subjectName(){return tslib.__classPrivateFieldGet(this,_Pkcs10CertificateRequest_subjectName,
"f")||tslib.__classPrivateFieldSet(this,_Pkcs10CertificateRequest_subjectName,new Name(this.asn.certificationRequestInfo.subject),"f"),tslib.__classPrivateFieldGet(
this,_Pkcs10CertificateRequest_subjectName,"f")}get subject(){return tslib.__classPrivateFieldGet(this,_Pkcs10CertificateRequest_subject,"f")||tslib.__classPrivateFieldSet(
this,_Pkcs10CertificateRequest_subject,this.subjectName.toString(),"f"),tslib.__classPrivateFieldGet(this,_Pkcs10CertificateRequest_subject,"f")}get signatureAlgorithm(){
if(!tslib.__classPrivateFieldGet(this,_Pkcs10CertificateRequest_signatureAlgorithm,"f")){const algProv=tsyringe.container.resolve(diAlgorithmProvider);tslib.__classPrivateFieldSet(
this,_Pkcs10CertificateRequest_signatureAlgorithm,algProv.toWebAlgorithm(this.asn.signatureAlgorithm),"f")}return tslib.__classPrivateFieldGet(this,_Pkcs10CertificateRequest_signatureAlgorithm,
"f")}get signature(){return tslib.__classPrivateFieldGet(this,_Pkcs10CertificateRequest_signature,"f")||tslib.__classPrivateFieldSet(this,_Pkcs10CertificateRequest_signature,
this.asn.signature,"f"),tslib.__classPrivateFieldGet(this,_Pkcs10CertificateRequest_signature,"f")}get publicKey(){return tslib.__classPrivateFieldGet(this,_Pkcs10CertificateRequest_publicKey,
"f")||tslib.__classPrivateFieldSet(this,_Pkcs10CertificateRequest_publicKey,new PublicKey(this.asn.certificationRequestInfo.subjectPKInfo),"f"),tslib.__classPrivateFieldGet(
this,_Pkcs10CertificateRequest_publicKey,"f")}get attributes(){return tslib.__classPrivateFieldGet(this,_Pkcs10CertificateRequest_attributes,"f")||tslib.__classPrivateFieldSet(
this,_Pkcs10CertificateRequest_attributes,this.asn.certificationRequestInfo.attributes.map(o=>AttributeFactory.create(asn1Schema.AsnConvert.serialize(o))),"f"),
tslib.__classPrivateFieldGet(this,_Pkcs10CertificateRequest_attributes,"f")}get extensions(){if(!tslib.__classPrivateFieldGet(this,_Pkcs10CertificateRequest_extensions,
"f")){tslib.__classPrivateFieldSet(this,_Pkcs10CertificateRequest_extensions,[],"f");const extensions=this.getAttribute(asnPkcs9.id_pkcs9_at_extensionRequest);extensions instanceof
ExtensionsAttribute&&tslib.__classPrivateFieldSet(this,_Pkcs10CertificateRequest_extensions,extensions.items,"f")}return tslib.__classPrivateFieldGet(this,_Pkcs10CertificateRequest_extensions,
"f")}get tbs(){return tslib.__classPrivateFieldGet(this,_Pkcs10CertificateRequest_tbs,"f")||tslib.__classPrivateFieldSet(this,_Pkcs10CertificateRequest_tbs,this.
asn.certificationRequestInfoRaw||asn1Schema.AsnConvert.serialize(this.asn.certificationRequestInfo),"f"),tslib.__classPrivateFieldGet(this,_Pkcs10CertificateRequest_tbs,
"f")}constructor(param){const args=PemData.isAsnEncoded(param)?[param,asn1Csr.CertificationRequest]:[param];super(args[0],args[1]),_Pkcs10CertificateRequest_tbs.
set(this,void 0),_Pkcs10CertificateRequest_subjectName.set(this,void 0),_Pkcs10CertificateRequest_subject.set(this,void 0),_Pkcs10CertificateRequest_signatureAlgorithm.
set(this,void 0),_Pkcs10CertificateRequest_signature.set(this,void 0),_Pkcs10CertificateRequest_publicKey.set(this,void 0),_Pkcs10CertificateRequest_attributes.
set(this,void 0),_Pkcs10CertificateRequest_extensions.set(this,void 0),this.tag=PemConverter.CertificateRequestTag}onInit(_asn){}getAttribute(type){for(const attr of this.
attributes)if(attr.type===type)return attr;return null}getAttributes(type){return this.attributes.filter(o=>o.type===type)}getExtension(type){for(const ext of this.
extensions)if(ext.type===type)return ext;return null}getExtensions(type){return this.extensions.filter(o=>o.type===type)}async verify(crypto2=cryptoProvider.get()){
const algorithm={...this.publicKey.algorithm,...this.signatureAlgorithm},publicKey=await this.publicKey.export(algorithm,["verify"],crypto2),signatureFormatters=tsyringe.
container.resolveAll(diAsnSignatureFormatter).reverse();let signature=null;for(const signatureFormatter of signatureFormatters)if(signature=signatureFormatter.toWebSignature(
algorithm,this.signature),signature)break;if(!signature)throw Error("Cannot convert WebCrypto signature value to ASN.1 format");return await crypto2.subtle.verify(
this.signatureAlgorithm,publicKey,signature,this.tbs)}toTextObject(){const obj=this.toTextObjectEmpty(),req=asn1Schema.AsnConvert.parse(this.rawData,asn1Csr.CertificationRequest),
tbs=req.certificationRequestInfo,data=new TextObject("",{Version:"".concat(asn1X509.Version[tbs.version]," (").concat(tbs.version,")"),Subject:this.subject,"Sub\
ject Public Key Info":this.publicKey});if(this.attributes.length){const attrs=new TextObject("");for(const ext of this.attributes){const attrObj=ext.toTextObject();
attrs[attrObj[TextObject.NAME]]=attrObj}data.Attributes=attrs}return obj.Data=data,obj.Signature=new TextObject("",{Algorithm:TextConverter.serializeAlgorithm(req.
signatureAlgorithm),"":req.signature}),obj}}_Pkcs10CertificateRequest_tbs=new WeakMap,_Pkcs10CertificateRequest_subjectName=new WeakMap,_Pkcs10CertificateRequest_subject=
new WeakMap,_Pkcs10CertificateRequest_signatureAlgorithm=new WeakMap,_Pkcs10CertificateRequest_signature=new WeakMap,_Pkcs10CertificateRequest_publicKey=new WeakMap,
_Pkcs10CertificateRequest_attributes=new WeakMap,_Pkcs10CertificateRequest_extensions=new WeakMap,Pkcs10CertificateRequest.NAME="PKCS#10 Certificate Request";class Pkcs10CertificateRequestGenerator{static async create(params,crypto2=cryptoProvider.
get()){if(!params.keys.privateKey)throw new Error("Bad field 'keys' in 'params' argument. 'privateKey' is empty");if(!params.keys.publicKey)throw new Error("Bad\
 field 'keys' in 'params' argument. 'publicKey' is empty");const spki=await crypto2.subtle.exportKey("spki",params.keys.publicKey),asnReq=new asn1Csr.CertificationRequest(
{certificationRequestInfo:new asn1Csr.CertificationRequestInfo({subjectPKInfo:asn1Schema.AsnConvert.parse(spki,asn1X509.SubjectPublicKeyInfo)})});if(params.name){
const name=params.name instanceof Name?params.name:new Name(params.name);asnReq.certificationRequestInfo.subject=asn1Schema.AsnConvert.parse(name.toArrayBuffer(),
asn1X509.Name)}if(params.attributes)for(const o of params.attributes)asnReq.certificationRequestInfo.attributes.push(asn1Schema.AsnConvert.parse(o.rawData,asn1X509.
Attribute));if(params.extensions&&params.extensions.length){const attr=new asn1X509.Attribute({type:asnPkcs9.id_pkcs9_at_extensionRequest}),extensions=new asn1X509.
Extensions;for(const o of params.extensions)extensions.push(asn1Schema.AsnConvert.parse(o.rawData,asn1X509.Extension));attr.values.push(asn1Schema.AsnConvert.serialize(
extensions)),asnReq.certificationRequestInfo.attributes.push(attr)}const signingAlgorithm={...params.signingAlgorithm,...params.keys.privateKey.algorithm},algProv=tsyringe.
container.resolve(diAlgorithmProvider);asnReq.signatureAlgorithm=algProv.toAsnAlgorithm(signingAlgorithm);const tbs=asn1Schema.AsnConvert.serialize(asnReq.certificationRequestInfo),
signature=await crypto2.subtle.sign(signingAlgorithm,params.keys.privateKey,tbs),signatureFormatters=tsyringe.container.resolveAll(diAsnSignatureFormatter).reverse();
let asnSignature=null;for(const signatureFormatter of signatureFormatters)if(asnSignature=signatureFormatter.toAsnSignature(signingAlgorithm,signature),asnSignature)
break;if(!asnSignature)throw Error("Cannot convert WebCrypto signature value to ASN.1 format");return asnReq.signature=asnSignature,new Pkcs10CertificateRequest(
asn1Schema.AsnConvert.serialize(asnReq))}}var _X509Certificate_tbs,_X509Certificate_serialNumber,_X509Certificate_subjectName,_X509Certificate_subject,_X509Certificate_issuerName,
_X509Certificate_issuer,_X509Certificate_notBefore,_X509Certificate_notAfter,_X509Certificate_signatureAlgorithm,_X509Certificate_signature,_X509Certificate_extensions,
_X509Certificate_publicKey;class X509Certificate extends PemData{get publicKey(){return tslib.__classPrivateFieldGet(this,_X509Certificate_publicKey,"f")||tslib.
__classPrivateFieldSet(this,_X509Certificate_publicKey,new PublicKey(this.asn.tbsCertificate.subjectPublicKeyInfo),"f"),tslib.__classPrivateFieldGet(this,_X509Certificate_publicKey,
"f")}get serialNumber(){if(!tslib.__classPrivateFieldGet(this,_X509Certificate_serialNumber,"f")){const tbs=this.asn.tbsCertificate;let serialNumberBytes=new Uint8Array(
tbs.serialNumber);serialNumberBytes.length>1&&serialNumberBytes[0]===0&&serialNumberBytes[1]>127&&(serialNumberBytes=serialNumberBytes.slice(1)),tslib.__classPrivateFieldSet(
this,_X509Certificate_serialNumber,pvtsutils.Convert.ToHex(serialNumberBytes),"f")}return tslib.__classPrivateFieldGet(this,_X509Certificate_serialNumber,"f")}get subjectName(){
return tslib.__classPrivateFieldGet(this,_X509Certificate_subjectName,"f")||tslib.__classPrivateFieldSet(this,_X509Certificate_subjectName,new Name(this.asn.tbsCertificate.
subject),"f"),tslib.__classPrivateFieldGet(this,_X509Certificate_subjectName,"f")}get subject(){return tslib.__classPrivateFieldGet(this,_X509Certificate_subject,
"f")||tslib.__classPrivateFieldSet(this,_X509Certificate_subject,this.subjectName.toString(),"f"),tslib.__classPrivateFieldGet(this,_X509Certificate_subject,"f")}get issuerName(){
return tslib.__classPrivateFieldGet(this,_X509Certificate_issuerName,"f")||tslib.__classPrivateFieldSet(this,_X509Certificate_issuerName,new Name(this.asn.tbsCertificate.
issuer),"f"),tslib.__classPrivateFieldGet(this,_X509Certificate_issuerName,"f")}get issuer(){return tslib.__classPrivateFieldGet(this,_X509Certificate_issuer,"f")||
tslib.__classPrivateFieldSet(this,_X509Certificate_issuer,this.issuerName.toString(),"f"),tslib.__classPrivateFieldGet(this,_X509Certificate_issuer,"f")}get notBefore(){
if(!tslib.__classPrivateFieldGet(this,_X509Certificate_notBefore,"f")){const notBefore=this.asn.tbsCertificate.validity.notBefore.utcTime||this.asn.tbsCertificate.
validity.notBefore.generalTime;if(!notBefore)throw new Error("Cannot get 'notBefore' value");tslib.__classPrivateFieldSet(this,_X509Certificate_notBefore,notBefore,
"f")}return tslib.__classPrivateFieldGet(this,_X509Certificate_notBefore,"f")}get notAfter(){if(!tslib.__classPrivateFieldGet(this,_X509Certificate_notAfter,"f")){
const notAfter=this.asn.tbsCertificate.validity.notAfter.utcTime||this.asn.tbsCertificate.validity.notAfter.generalTime;if(!notAfter)throw new Error("Cannot get\
 'notAfter' value");tslib.__classPrivateFieldSet(this,_X509Certificate_notAfter,notAfter,"f")}return tslib.__classPrivateFieldGet(this,_X509Certificate_notAfter,
"f")}get signatureAlgorithm(){if(!tslib.__classPrivateFieldGet(this,_X509Certificate_signatureAlgorithm,"f")){const algProv=tsyringe.container.resolve(diAlgorithmProvider);
tslib.__classPrivateFieldSet(this,_X509Certificate_signatureAlgorithm,algProv.toWebAlgorithm(this.asn.signatureAlgorithm),"f")}return tslib.__classPrivateFieldGet(
this,_X509Certificate_signatureAlgorithm,"f")}get signature(){return tslib.__classPrivateFieldGet(this,_X509Certificate_signature,"f")||tslib.__classPrivateFieldSet(
this,_X509Certificate_signature,this.asn.signatureValue,"f"),tslib.__classPrivateFieldGet(this,_X509Certificate_signature,"f")}get extensions(){return tslib.__classPrivateFieldGet(
this,_X509Certificate_extensions,"f")||(tslib.__classPrivateFieldSet(this,_X509Certificate_extensions,[],"f"),this.asn.tbsCertificate.extensions&&tslib.__classPrivateFieldSet(
this,_X509Certificate_extensions,this.asn.tbsCertificate.extensions.map(o=>ExtensionFactory.create(asn1Schema.AsnConvert.serialize(o))),"f")),tslib.__classPrivateFieldGet(
this,_X509Certificate_extensions,"f")}get tbs(){return tslib.__classPrivateFieldGet(this,_X509Certificate_tbs,"f")||tslib.__classPrivateFieldSet(this,_X509Certificate_tbs,
this.asn.tbsCertificateRaw||asn1Schema.AsnConvert.serialize(this.asn.tbsCertificate),"f"),tslib.__classPrivateFieldGet(this,_X509Certificate_tbs,"f")}constructor(param){
const args=PemData.isAsnEncoded(param)?[param,asn1X509.Certificate]:[param];super(args[0],args[1]),_X509Certificate_tbs.set(this,void 0),_X509Certificate_serialNumber.
set(this,void 0),_X509Certificate_subjectName.set(this,void 0),_X509Certificate_subject.set(this,void 0),_X509Certificate_issuerName.set(this,void 0),_X509Certificate_issuer.
set(this,void 0),_X509Certificate_notBefore.set(this,void 0),_X509Certificate_notAfter.set(this,void 0),_X509Certificate_signatureAlgorithm.set(this,void 0),_X509Certificate_signature.
set(this,void 0),_X509Certificate_extensions.set(this,void 0),_X509Certificate_publicKey.set(this,void 0),this.tag=PemConverter.CertificateTag}onInit(_asn){}getExtension(type){
for(const ext of this.extensions)if(typeof type=="string"){if(ext.type===type)return ext}else if(ext instanceof type)return ext;return null}getExtensions(type){
return this.extensions.filter(o=>typeof type=="string"?o.type===type:o instanceof type)}async verify(params={},crypto2=cryptoProvider.get()){let keyAlgorithm,publicKey;
const paramsKey=params.publicKey;try{if(!paramsKey)keyAlgorithm={...this.publicKey.algorithm,...this.signatureAlgorithm},publicKey=await this.publicKey.export(keyAlgorithm,
["verify"],crypto2);else if("publicKey"in paramsKey)keyAlgorithm={...paramsKey.publicKey.algorithm,...this.signatureAlgorithm},publicKey=await paramsKey.publicKey.
export(keyAlgorithm,["verify"],crypto2);else if(paramsKey instanceof PublicKey)keyAlgorithm={...paramsKey.algorithm,...this.signatureAlgorithm},publicKey=await paramsKey.
export(keyAlgorithm,["verify"],crypto2);else if(pvtsutils.BufferSourceConverter.isBufferSource(paramsKey)){const key=new PublicKey(paramsKey);keyAlgorithm={...key.
algorithm,...this.signatureAlgorithm},publicKey=await key.export(keyAlgorithm,["verify"],crypto2)}else keyAlgorithm={...paramsKey.algorithm,...this.signatureAlgorithm},
publicKey=paramsKey}catch{return!1}const signatureFormatters=tsyringe.container.resolveAll(diAsnSignatureFormatter).reverse();let signature=null;for(const signatureFormatter of signatureFormatters)
if(signature=signatureFormatter.toWebSignature(keyAlgorithm,this.signature),signature)break;if(!signature)throw Error("Cannot convert ASN.1 signature value to W\
ebCrypto format");const ok=await crypto2.subtle.verify(this.signatureAlgorithm,publicKey,signature,this.tbs);if(params.signatureOnly)return ok;{const time=(params.
date||new Date).getTime();return ok&&this.notBefore.getTime()<time&&time<this.notAfter.getTime()}}async getThumbprint(...args){let crypto2,algorithm="SHA-1";return args[0]&&
(args[0].subtle?crypto2=args[0]:(algorithm=args[0]||algorithm,crypto2=args[1])),crypto2??(crypto2=cryptoProvider.get()),await crypto2.subtle.digest(algorithm,this.
rawData)}async isSelfSigned(crypto2=cryptoProvider.get()){return this.subject===this.issuer&&await this.verify({signatureOnly:!0},crypto2)}toTextObject(){const obj=this.
toTextObjectEmpty(),cert=asn1Schema.AsnConvert.parse(this.rawData,asn1X509.Certificate),tbs=cert.tbsCertificate,data=new TextObject("",{Version:"".concat(asn1X509.
Version[tbs.version]," (").concat(tbs.version,")"),"Serial Number":tbs.serialNumber,"Signature Algorithm":TextConverter.serializeAlgorithm(tbs.signature),Issuer:this.
issuer,Validity:new TextObject("",{"Not Before":tbs.validity.notBefore.getTime(),"Not After":tbs.validity.notAfter.getTime()}),Subject:this.subject,"Subject Pub\
lic Key Info":this.publicKey});if(tbs.issuerUniqueID&&(data["Issuer Unique ID"]=tbs.issuerUniqueID),tbs.subjectUniqueID&&(data["Subject Unique ID"]=tbs.subjectUniqueID),
this.extensions.length){const extensions=new TextObject("");for(const ext of this.extensions){const extObj=ext.toTextObject();extensions[extObj[TextObject.NAME]]=
extObj}data.Extensions=extensions}return obj.Data=data,obj.Signature=new TextObject("",{Algorithm:TextConverter.serializeAlgorithm(cert.signatureAlgorithm),"":cert.
signatureValue}),obj}}_X509Certificate_tbs=new WeakMap,_X509Certificate_serialNumber=new WeakMap,_X509Certificate_subjectName=new WeakMap,_X509Certificate_subject=
new WeakMap,_X509Certificate_issuerName=new WeakMap,_X509Certificate_issuer=new WeakMap,_X509Certificate_notBefore=new WeakMap,_X509Certificate_notAfter=new WeakMap,
_X509Certificate_signatureAlgorithm=new WeakMap,_X509Certificate_signature=new WeakMap,_X509Certificate_extensions=new WeakMap,_X509Certificate_publicKey=new WeakMap,
X509Certificate.NAME="Certificate";class X509Certificates extends Array{constructor(param){if(super(),PemData.isAsnEncoded(param))this.import(param);else if(param instanceof
X509Certificate)this.push(param);else if(Array.isArray(param))for(const item of param)this.push(item)}export(format){const signedData=new asn1Cms__namespace.SignedData;
signedData.version=1,signedData.encapContentInfo.eContentType=asn1Cms__namespace.id_data,signedData.encapContentInfo.eContent=new asn1Cms__namespace.EncapsulatedContent(
{single:new asn1Schema.OctetString}),signedData.certificates=new asn1Cms__namespace.CertificateSet(this.map(o=>new asn1Cms__namespace.CertificateChoices({certificate:asn1Schema.
AsnConvert.parse(o.rawData,asn1X509.Certificate)})));const cms=new asn1Cms__namespace.ContentInfo({contentType:asn1Cms__namespace.id_signedData,content:asn1Schema.
AsnConvert.serialize(signedData)}),raw=asn1Schema.AsnConvert.serialize(cms);return format==="raw"?raw:this.toString(format)}import(data){const raw=PemData.toArrayBuffer(
data),cms=asn1Schema.AsnConvert.parse(raw,asn1Cms__namespace.ContentInfo);if(cms.contentType!==asn1Cms__namespace.id_signedData)throw new TypeError("Cannot pars\
e CMS package. Incoming data is not a SignedData object.");const signedData=asn1Schema.AsnConvert.parse(cms.content,asn1Cms__namespace.SignedData);this.clear();
for(const item of signedData.certificates||[])item.certificate&&this.push(new X509Certificate(item.certificate))}clear(){for(;this.pop(););}toString(format="pem"){
const raw=this.export("raw");switch(format){case"pem":return PemConverter.encode(raw,"CMS");case"pem-chain":return this.map(o=>o.toString("pem")).join("\n");case"\
asn":return asn1Schema.AsnConvert.toString(raw);case"hex":return pvtsutils.Convert.ToHex(raw);case"base64":return pvtsutils.Convert.ToBase64(raw);case"base64url":
return pvtsutils.Convert.ToBase64Url(raw);case"text":return TextConverter.serialize(this.toTextObject());default:throw TypeError("Argument 'format' is unsupport\
ed value")}}toTextObject(){const contentInfo=asn1Schema.AsnConvert.parse(this.export("raw"),asn1Cms__namespace.ContentInfo),signedData=asn1Schema.AsnConvert.parse(
contentInfo.content,asn1Cms__namespace.SignedData);return new TextObject("X509Certificates",{"Content Type":OidSerializer.toString(contentInfo.contentType),Content:new TextObject(
"",{Version:"".concat(asn1Cms__namespace.CMSVersion[signedData.version]," (").concat(signedData.version,")"),Certificates:new TextObject("",{Certificate:this.map(
o=>o.toTextObject())})})})}}class X509ChainBuilder{constructor(params={}){this.certificates=[],params.certificates&&(this.certificates=params.certificates)}async build(cert,crypto2=cryptoProvider.
get()){const chain=new X509Certificates(cert);let current=cert;for(;current=await this.findIssuer(current,crypto2);){const thumbprint=await current.getThumbprint(
crypto2);for(const item of chain){const thumbprint2=await item.getThumbprint(crypto2);if(pvtsutils.isEqual(thumbprint,thumbprint2))throw new Error("Cannot build\
 a certificate chain. Circular dependency.")}chain.push(current)}return chain}async findIssuer(cert,crypto2=cryptoProvider.get()){if(!await cert.isSelfSigned(crypto2)){
const akiExt=cert.getExtension(asn1X509__namespace.id_ce_authorityKeyIdentifier);for(const item of this.certificates)if(item.subject===cert.issuer){if(akiExt){if(akiExt.
keyId){const skiExt=item.getExtension(asn1X509__namespace.id_ce_subjectKeyIdentifier);if(skiExt&&skiExt.keyId!==akiExt.keyId)continue}else if(akiExt.certId){const sanExt=item.
getExtension(asn1X509__namespace.id_ce_subjectAltName);if(sanExt&&!(akiExt.certId.serialNumber===item.serialNumber&&pvtsutils.isEqual(asn1Schema.AsnConvert.serialize(
akiExt.certId.name),asn1Schema.AsnConvert.serialize(sanExt))))continue}}try{const algorithm={...item.publicKey.algorithm,...cert.signatureAlgorithm},publicKey=await item.
publicKey.export(algorithm,["verify"],crypto2);if(!await cert.verify({publicKey,signatureOnly:!0},crypto2))continue}catch{continue}return item}}return null}}function generateCertificateSerialNumber(input,crypto2=cryptoProvider.
get()){const inputView=pvtsutils.BufferSourceConverter.toUint8Array(pvtsutils.Convert.FromHex(input||""));let serialNumber=inputView&&inputView.length&&inputView.
some(o=>o>0)?new Uint8Array(inputView):void 0;serialNumber||(serialNumber=crypto2.getRandomValues(new Uint8Array(16)));let firstNonZero=0;for(;firstNonZero<serialNumber.
length-1&&serialNumber[firstNonZero]===0;)firstNonZero++;if(serialNumber=serialNumber.slice(firstNonZero),serialNumber[0]>127){const newSerialNumber=new Uint8Array(
serialNumber.length+1);newSerialNumber[0]=0,newSerialNumber.set(serialNumber,1),serialNumber=newSerialNumber}return serialNumber.buffer}class X509CertificateGenerator{static async createSelfSigned(params,crypto2=cryptoProvider.
get()){if(!params.keys.privateKey)throw new Error("Bad field 'keys' in 'params' argument. 'privateKey' is empty");if(!params.keys.publicKey)throw new Error("Bad\
 field 'keys' in 'params' argument. 'publicKey' is empty");return this.create({serialNumber:params.serialNumber,subject:params.name,issuer:params.name,notBefore:params.
notBefore,notAfter:params.notAfter,publicKey:params.keys.publicKey,signingKey:params.keys.privateKey,signingAlgorithm:params.signingAlgorithm,extensions:params.
extensions},crypto2)}static async create(params,crypto2=cryptoProvider.get()){var _a2;let spki;params.publicKey instanceof PublicKey?spki=params.publicKey.rawData:
"publicKey"in params.publicKey?spki=params.publicKey.publicKey.rawData:pvtsutils.BufferSourceConverter.isBufferSource(params.publicKey)?spki=params.publicKey:spki=
await crypto2.subtle.exportKey("spki",params.publicKey);const serialNumber=generateCertificateSerialNumber(params.serialNumber,crypto2),notBefore=params.notBefore||
new Date,notAfter=params.notAfter||new Date(notBefore.getTime()+31536e6),asnX509=new asn1X509__namespace.Certificate({tbsCertificate:new asn1X509__namespace.TBSCertificate(
{version:asn1X509__namespace.Version.v3,serialNumber,validity:new asn1X509__namespace.Validity({notBefore,notAfter}),extensions:new asn1X509__namespace.Extensions(
((_a2=params.extensions)===null||_a2===void 0?void 0:_a2.map(o=>asn1Schema.AsnConvert.parse(o.rawData,asn1X509__namespace.Extension)))||[]),subjectPublicKeyInfo:asn1Schema.
AsnConvert.parse(spki,asn1X509__namespace.SubjectPublicKeyInfo)})});if(params.subject){const name=params.subject instanceof Name?params.subject:new Name(params.
subject);asnX509.tbsCertificate.subject=asn1Schema.AsnConvert.parse(name.toArrayBuffer(),asn1X509__namespace.Name)}if(params.issuer){const name=params.issuer instanceof
Name?params.issuer:new Name(params.issuer);asnX509.tbsCertificate.issuer=asn1Schema.AsnConvert.parse(name.toArrayBuffer(),asn1X509__namespace.Name)}const defaultSigningAlgorithm={
hash:"SHA-256"},signatureAlgorithm="signingKey"in params?{...defaultSigningAlgorithm,...params.signingAlgorithm,...params.signingKey.algorithm}:{...defaultSigningAlgorithm,
...params.signingAlgorithm},algProv=tsyringe.container.resolve(diAlgorithmProvider);asnX509.tbsCertificate.signature=asnX509.signatureAlgorithm=algProv.toAsnAlgorithm(
signatureAlgorithm);const tbs=asn1Schema.AsnConvert.serialize(asnX509.tbsCertificate),signatureValue="signingKey"in params?await crypto2.subtle.sign(signatureAlgorithm,
params.signingKey,tbs):params.signature,signatureFormatters=tsyringe.container.resolveAll(diAsnSignatureFormatter).reverse();let asnSignature=null;for(const signatureFormatter of signatureFormatters)
if(asnSignature=signatureFormatter.toAsnSignature(signatureAlgorithm,signatureValue),asnSignature)break;if(!asnSignature)throw Error("Cannot convert ASN.1 signa\
ture value to WebCrypto format");return asnX509.signatureValue=asnSignature,new X509Certificate(asn1Schema.AsnConvert.serialize(asnX509))}}var _X509CrlEntry_serialNumber,
_X509CrlEntry_revocationDate,_X509CrlEntry_reason,_X509CrlEntry_invalidity,_X509CrlEntry_extensions;exports.K=void 0,(function(X509CrlReason){X509CrlReason[X509CrlReason.
unspecified=0]="unspecified",X509CrlReason[X509CrlReason.keyCompromise=1]="keyCompromise",X509CrlReason[X509CrlReason.cACompromise=2]="cACompromise",X509CrlReason[X509CrlReason.
affiliationChanged=3]="affiliationChanged",X509CrlReason[X509CrlReason.superseded=4]="superseded",X509CrlReason[X509CrlReason.cessationOfOperation=5]="cessation\
OfOperation",X509CrlReason[X509CrlReason.certificateHold=6]="certificateHold",X509CrlReason[X509CrlReason.removeFromCRL=8]="removeFromCRL",X509CrlReason[X509CrlReason.
privilegeWithdrawn=9]="privilegeWithdrawn",X509CrlReason[X509CrlReason.aACompromise=10]="aACompromise"})(exports.K||(exports.K={}));class X509CrlEntry extends AsnData{get serialNumber(){
return tslib.__classPrivateFieldGet(this,_X509CrlEntry_serialNumber,"f")||tslib.__classPrivateFieldSet(this,_X509CrlEntry_serialNumber,pvtsutils.Convert.ToHex(this.
asn.userCertificate),"f"),tslib.__classPrivateFieldGet(this,_X509CrlEntry_serialNumber,"f")}get revocationDate(){return tslib.__classPrivateFieldGet(this,_X509CrlEntry_revocationDate,
"f")||tslib.__classPrivateFieldSet(this,_X509CrlEntry_revocationDate,this.asn.revocationDate.getTime(),"f"),tslib.__classPrivateFieldGet(this,_X509CrlEntry_revocationDate,
"f")}get reason(){return tslib.__classPrivateFieldGet(this,_X509CrlEntry_reason,"f")===void 0&&this.extensions,tslib.__classPrivateFieldGet(this,_X509CrlEntry_reason,
"f")}get invalidity(){return tslib.__classPrivateFieldGet(this,_X509CrlEntry_invalidity,"f")===void 0&&this.extensions,tslib.__classPrivateFieldGet(this,_X509CrlEntry_invalidity,
"f")}get extensions(){return tslib.__classPrivateFieldGet(this,_X509CrlEntry_extensions,"f")||(tslib.__classPrivateFieldSet(this,_X509CrlEntry_extensions,[],"f"),
this.asn.crlEntryExtensions&&tslib.__classPrivateFieldSet(this,_X509CrlEntry_extensions,this.asn.crlEntryExtensions.map(o=>{const extension=ExtensionFactory.create(
asn1Schema.AsnConvert.serialize(o));switch(extension.type){case asn1X509.id_ce_cRLReasons:tslib.__classPrivateFieldGet(this,_X509CrlEntry_reason,"f")===void 0&&
tslib.__classPrivateFieldSet(this,_X509CrlEntry_reason,asn1Schema.AsnConvert.parse(extension.value,asn1X509.CRLReason).reason,"f");break;case asn1X509.id_ce_invalidityDate:
tslib.__classPrivateFieldGet(this,_X509CrlEntry_invalidity,"f")===void 0&&tslib.__classPrivateFieldSet(this,_X509CrlEntry_invalidity,asn1Schema.AsnConvert.parse(
extension.value,asn1X509.InvalidityDate).value,"f");break}return extension}),"f")),tslib.__classPrivateFieldGet(this,_X509CrlEntry_extensions,"f")}constructor(...args){
let raw;if(pvtsutils.BufferSourceConverter.isBufferSource(args[0])?raw=pvtsutils.BufferSourceConverter.toArrayBuffer(args[0]):typeof args[0]=="string"?raw=asn1Schema.
AsnConvert.serialize(new asn1X509.RevokedCertificate({userCertificate:generateCertificateSerialNumber(args[0]),revocationDate:new asn1X509.Time(args[1]),crlEntryExtensions:args[2]})):
args[0]instanceof asn1X509.RevokedCertificate&&(raw=args[0]),!raw)throw new TypeError("Cannot create X509CrlEntry instance. Wrong constructor arguments.");super(
raw,asn1X509.RevokedCertificate),_X509CrlEntry_serialNumber.set(this,void 0),_X509CrlEntry_revocationDate.set(this,void 0),_X509CrlEntry_reason.set(this,void 0),
_X509CrlEntry_invalidity.set(this,void 0),_X509CrlEntry_extensions.set(this,void 0)}onInit(_asn){}}_X509CrlEntry_serialNumber=new WeakMap,_X509CrlEntry_revocationDate=
new WeakMap,_X509CrlEntry_reason=new WeakMap,_X509CrlEntry_invalidity=new WeakMap,_X509CrlEntry_extensions=new WeakMap;var _X509Crl_tbs,_X509Crl_signatureAlgorithm,
_X509Crl_issuerName,_X509Crl_thisUpdate,_X509Crl_nextUpdate,_X509Crl_entries,_X509Crl_extensions;class X509Crl extends PemData{get version(){return this.asn.tbsCertList.
version}get signatureAlgorithm(){if(!tslib.__classPrivateFieldGet(this,_X509Crl_signatureAlgorithm,"f")){const algProv=tsyringe.container.resolve(diAlgorithmProvider);
tslib.__classPrivateFieldSet(this,_X509Crl_signatureAlgorithm,algProv.toWebAlgorithm(this.asn.signatureAlgorithm),"f")}return tslib.__classPrivateFieldGet(this,
_X509Crl_signatureAlgorithm,"f")}get signature(){return this.asn.signature}get issuer(){return this.issuerName.toString()}get issuerName(){return tslib.__classPrivateFieldGet(
this,_X509Crl_issuerName,"f")||tslib.__classPrivateFieldSet(this,_X509Crl_issuerName,new Name(this.asn.tbsCertList.issuer),"f"),tslib.__classPrivateFieldGet(this,
_X509Crl_issuerName,"f")}get thisUpdate(){if(!tslib.__classPrivateFieldGet(this,_X509Crl_thisUpdate,"f")){const thisUpdate=this.asn.tbsCertList.thisUpdate.getTime();
if(!thisUpdate)throw new Error("Cannot get 'thisUpdate' value");tslib.__classPrivateFieldSet(this,_X509Crl_thisUpdate,thisUpdate,"f")}return tslib.__classPrivateFieldGet(
this,_X509Crl_thisUpdate,"f")}get nextUpdate(){var _a2;return tslib.__classPrivateFieldGet(this,_X509Crl_nextUpdate,"f")===void 0&&tslib.__classPrivateFieldSet(
this,_X509Crl_nextUpdate,((_a2=this.asn.tbsCertList.nextUpdate)===null||_a2===void 0?void 0:_a2.getTime())||void 0,"f"),tslib.__classPrivateFieldGet(this,_X509Crl_nextUpdate,
"f")}get entries(){var _a2;return tslib.__classPrivateFieldGet(this,_X509Crl_entries,"f")||tslib.__classPrivateFieldSet(this,_X509Crl_entries,((_a2=this.asn.tbsCertList.
revokedCertificates)===null||_a2===void 0?void 0:_a2.map(o=>new X509CrlEntry(o)))||[],"f"),tslib.__classPrivateFieldGet(this,_X509Crl_entries,"f")}get extensions(){
return tslib.__classPrivateFieldGet(this,_X509Crl_extensions,"f")||(tslib.__classPrivateFieldSet(this,_X509Crl_extensions,[],"f"),this.asn.tbsCertList.crlExtensions&&
tslib.__classPrivateFieldSet(this,_X509Crl_extensions,this.asn.tbsCertList.crlExtensions.map(o=>ExtensionFactory.create(asn1Schema.AsnConvert.serialize(o))),"f")),
tslib.__classPrivateFieldGet(this,_X509Crl_extensions,"f")}get tbs(){return tslib.__classPrivateFieldGet(this,_X509Crl_tbs,"f")||tslib.__classPrivateFieldSet(this,
_X509Crl_tbs,this.asn.tbsCertListRaw||asn1Schema.AsnConvert.serialize(this.asn.tbsCertList),"f"),tslib.__classPrivateFieldGet(this,_X509Crl_tbs,"f")}get tbsCertListSignatureAlgorithm(){
return this.asn.tbsCertList.signature}get certListSignatureAlgorithm(){return this.asn.signatureAlgorithm}constructor(param){super(param,PemData.isAsnEncoded(param)?
asn1X509.CertificateList:void 0),this.tag=PemConverter.CrlTag,_X509Crl_tbs.set(this,void 0),_X509Crl_signatureAlgorithm.set(this,void 0),_X509Crl_issuerName.set(
this,void 0),_X509Crl_thisUpdate.set(this,void 0),_X509Crl_nextUpdate.set(this,void 0),_X509Crl_entries.set(this,void 0),_X509Crl_extensions.set(this,void 0)}onInit(_asn){}getExtension(type){
for(const ext of this.extensions)if(typeof type=="string"){if(ext.type===type)return ext}else if(ext instanceof type)return ext;return null}getExtensions(type){
return this.extensions.filter(o=>typeof type=="string"?o.type===type:o instanceof type)}async verify(params,crypto2=cryptoProvider.get()){if(!this.certListSignatureAlgorithm.
isEqual(this.tbsCertListSignatureAlgorithm))throw new Error("algorithm identifier in the sequence tbsCertList and CertificateList mismatch");let keyAlgorithm,publicKey;
const paramsKey=params.publicKey;try{paramsKey instanceof X509Certificate?(keyAlgorithm={...paramsKey.publicKey.algorithm,...paramsKey.signatureAlgorithm},publicKey=
await paramsKey.publicKey.export(keyAlgorithm,["verify"])):paramsKey instanceof PublicKey?(keyAlgorithm={...paramsKey.algorithm,...this.signatureAlgorithm},publicKey=
await paramsKey.export(keyAlgorithm,["verify"])):(keyAlgorithm={...paramsKey.algorithm,...this.signatureAlgorithm},publicKey=paramsKey)}catch{return!1}const signatureFormatters=tsyringe.
container.resolveAll(diAsnSignatureFormatter).reverse();let signature=null;for(const signatureFormatter of signatureFormatters)if(signature=signatureFormatter.toWebSignature(
keyAlgorithm,this.signature),signature)break;if(!signature)throw Error("Cannot convert ASN.1 signature value to WebCrypto format");return await crypto2.subtle.verify(
this.signatureAlgorithm,publicKey,signature,this.tbs)}async getThumbprint(...args){let crypto2,algorithm="SHA-1";return args[0]&&(args[0].subtle?crypto2=args[0]:
(algorithm=args[0]||algorithm,crypto2=args[1])),crypto2??(crypto2=cryptoProvider.get()),await crypto2.subtle.digest(algorithm,this.rawData)}findRevoked(certOrSerialNumber){
const serialNumber=typeof certOrSerialNumber=="string"?certOrSerialNumber:certOrSerialNumber.serialNumber,serialBuffer=generateCertificateSerialNumber(serialNumber);
for(const revoked of this.asn.tbsCertList.revokedCertificates||[])if(pvtsutils.BufferSourceConverter.isEqual(revoked.userCertificate,serialBuffer))return new X509CrlEntry(
asn1Schema.AsnConvert.serialize(revoked));return null}}_X509Crl_tbs=new WeakMap,_X509Crl_signatureAlgorithm=new WeakMap,_X509Crl_issuerName=new WeakMap,_X509Crl_thisUpdate=
new WeakMap,_X509Crl_nextUpdate=new WeakMap,_X509Crl_entries=new WeakMap,_X509Crl_extensions=new WeakMap;class X509CrlGenerator{static async create(params,crypto2=cryptoProvider.
get()){var _a2;const name=params.issuer instanceof Name?params.issuer:new Name(params.issuer),asnX509Crl=new asn1X509__namespace.CertificateList({tbsCertList:new asn1X509__namespace.
TBSCertList({version:asn1X509__namespace.Version.v2,issuer:asn1Schema.AsnConvert.parse(name.toArrayBuffer(),asn1X509__namespace.Name),thisUpdate:new asn1X509.Time(
params.thisUpdate||new Date)})});if(params.nextUpdate&&(asnX509Crl.tbsCertList.nextUpdate=new asn1X509.Time(params.nextUpdate)),params.extensions&&params.extensions.
length&&(asnX509Crl.tbsCertList.crlExtensions=new asn1X509__namespace.Extensions(params.extensions.map(o=>asn1Schema.AsnConvert.parse(o.rawData,asn1X509__namespace.
Extension))||[])),params.entries&&params.entries.length){asnX509Crl.tbsCertList.revokedCertificates=[];for(const entry of params.entries){const userCertificate=PemData.
toArrayBuffer(entry.serialNumber);if(asnX509Crl.tbsCertList.revokedCertificates.findIndex(cert=>pvtsutils.isEqual(cert.userCertificate,userCertificate))>-1)throw new Error(
"Certificate serial number ".concat(entry.serialNumber," already exists in tbsCertList"));const revokedCert=new asn1X509.RevokedCertificate({userCertificate,revocationDate:new asn1X509.
Time(entry.revocationDate||new Date)});if("extensions"in entry&&(!((_a2=entry.extensions)===null||_a2===void 0)&&_a2.length)?revokedCert.crlEntryExtensions=entry.
extensions.map(o=>asn1Schema.AsnConvert.parse(o.rawData,asn1X509__namespace.Extension)):revokedCert.crlEntryExtensions=[],!(entry instanceof X509CrlEntry)&&(entry.
reason&&revokedCert.crlEntryExtensions.push(new asn1X509__namespace.Extension({extnID:asn1X509__namespace.id_ce_cRLReasons,critical:!1,extnValue:new asn1Schema.
OctetString(asn1Schema.AsnConvert.serialize(new asn1X509__namespace.CRLReason(entry.reason)))})),entry.invalidity&&revokedCert.crlEntryExtensions.push(new asn1X509__namespace.
Extension({extnID:asn1X509__namespace.id_ce_invalidityDate,critical:!1,extnValue:new asn1Schema.OctetString(asn1Schema.AsnConvert.serialize(new asn1X509__namespace.
InvalidityDate(entry.invalidity)))})),entry.issuer)){const name2=params.issuer instanceof Name?params.issuer:new Name(params.issuer);revokedCert.crlEntryExtensions.
push(new asn1X509__namespace.Extension({extnID:asn1X509__namespace.id_ce_certificateIssuer,critical:!1,extnValue:new asn1Schema.OctetString(asn1Schema.AsnConvert.
serialize(asn1Schema.AsnConvert.parse(name2.toArrayBuffer(),asn1X509__namespace.Name)))}))}asnX509Crl.tbsCertList.revokedCertificates.push(revokedCert)}}const signingAlgorithm={
...params.signingAlgorithm,...params.signingKey.algorithm},algProv=tsyringe.container.resolve(diAlgorithmProvider);asnX509Crl.tbsCertList.signature=asnX509Crl.signatureAlgorithm=
algProv.toAsnAlgorithm(signingAlgorithm);const tbs=asn1Schema.AsnConvert.serialize(asnX509Crl.tbsCertList),signature=await crypto2.subtle.sign(signingAlgorithm,
params.signingKey,tbs),signatureFormatters=tsyringe.container.resolveAll(diAsnSignatureFormatter).reverse();let asnSignature=null;for(const signatureFormatter of signatureFormatters)
if(asnSignature=signatureFormatter.toAsnSignature(signingAlgorithm,signature),asnSignature)break;if(!asnSignature)throw Error("Cannot convert ASN.1 signature va\
lue to WebCrypto format");return asnX509Crl.signature=asnSignature,new X509Crl(asn1Schema.AsnConvert.serialize(asnX509Crl))}}ExtensionFactory.register(asn1X509__namespace.
id_ce_basicConstraints,BasicConstraintsExtension),ExtensionFactory.register(asn1X509__namespace.id_ce_extKeyUsage,ExtendedKeyUsageExtension),ExtensionFactory.register(
asn1X509__namespace.id_ce_keyUsage,KeyUsagesExtension),ExtensionFactory.register(asn1X509__namespace.id_ce_subjectKeyIdentifier,SubjectKeyIdentifierExtension),ExtensionFactory.
register(asn1X509__namespace.id_ce_authorityKeyIdentifier,AuthorityKeyIdentifierExtension),ExtensionFactory.register(asn1X509__namespace.id_ce_subjectAltName,SubjectAlternativeNameExtension),
ExtensionFactory.register(asn1X509__namespace.id_ce_cRLDistributionPoints,CRLDistributionPointsExtension),ExtensionFactory.register(asn1X509__namespace.id_pe_authorityInfoAccess,
AuthorityInfoAccessExtension),ExtensionFactory.register(asn1X509__namespace.id_ce_issuerAltName,IssuerAlternativeNameExtension),AttributeFactory.register(asnPkcs9__namespace.
id_pkcs9_at_challengePassword,ChallengePasswordAttribute),AttributeFactory.register(asnPkcs9__namespace.id_pkcs9_at_extensionRequest,ExtensionsAttribute),tsyringe.
container.registerSingleton(diAsnSignatureFormatter,AsnDefaultSignatureFormatter),tsyringe.container.registerSingleton(diAsnSignatureFormatter,AsnEcSignatureFormatter),
AsnEcSignatureFormatter.namedCurveSize.set("P-256",32),AsnEcSignatureFormatter.namedCurveSize.set("K-256",32),AsnEcSignatureFormatter.namedCurveSize.set("P-384",
48),AsnEcSignatureFormatter.namedCurveSize.set("P-521",66),__webpack_unused_export__=AlgorithmProvider,__webpack_unused_export__=AsnData,__webpack_unused_export__=
AsnDefaultSignatureFormatter,__webpack_unused_export__=AsnEcSignatureFormatter,__webpack_unused_export__=Attribute,__webpack_unused_export__=AttributeFactory,__webpack_unused_export__=
AuthorityInfoAccessExtension,exports.Z$=AuthorityKeyIdentifierExtension,exports.WA=BasicConstraintsExtension,__webpack_unused_export__=CRLDistributionPointsExtension,
__webpack_unused_export__=CertificatePolicyExtension,__webpack_unused_export__=ChallengePasswordAttribute,__webpack_unused_export__=CryptoProvider,__webpack_unused_export__=
DN,__webpack_unused_export__=DNS,__webpack_unused_export__=DefaultAlgorithmSerializer,__webpack_unused_export__=EMAIL,exports.j6=ExtendedKeyUsageExtension,__webpack_unused_export__=
Extension,__webpack_unused_export__=ExtensionFactory,__webpack_unused_export__=ExtensionsAttribute,__webpack_unused_export__=GUID,__webpack_unused_export__=GeneralName,
__webpack_unused_export__=GeneralNames,__webpack_unused_export__=IP,__webpack_unused_export__=IssuerAlternativeNameExtension,exports.hy=KeyUsagesExtension,__webpack_unused_export__=
Name,__webpack_unused_export__=NameIdentifier,__webpack_unused_export__=OidSerializer,__webpack_unused_export__=PemConverter,__webpack_unused_export__=PemData,__webpack_unused_export__=
Pkcs10CertificateRequest,__webpack_unused_export__=Pkcs10CertificateRequestGenerator,__webpack_unused_export__=PublicKey,__webpack_unused_export__=REGISTERED_ID,
exports.Wx=SubjectAlternativeNameExtension,exports.QE=SubjectKeyIdentifierExtension,__webpack_unused_export__=TextConverter,__webpack_unused_export__=TextObject,
__webpack_unused_export__=UPN,__webpack_unused_export__=URL2,__webpack_unused_export__=X509Certificate,exports.Jy=X509CertificateGenerator,__webpack_unused_export__=
X509Certificates,__webpack_unused_export__=X509ChainBuilder,__webpack_unused_export__=X509Crl,__webpack_unused_export__=X509CrlEntry,__webpack_unused_export__=X509CrlGenerator,
__webpack_unused_export__=cryptoProvider,__webpack_unused_export__=diAlgorithm,__webpack_unused_export__=diAlgorithmProvider,__webpack_unused_export__=diAsnSignatureFormatter,
__webpack_unused_export__=idEd25519,__webpack_unused_export__=idEd448,__webpack_unused_export__=idX25519,__webpack_unused_export__=idX448}),31804:(function(module){
var __extends,__assign,__rest,__decorate,__param,__esDecorate,__runInitializers,__propKey,__setFunctionName,__metadata,__awaiter,__generator,__exportStar,__values,
__read,__spread,__spreadArrays,__spreadArray,__await,__asyncGenerator,__asyncDelegator,__asyncValues,__makeTemplateObject,__importStar,__importDefault,__classPrivateFieldGet,
__classPrivateFieldSet,__classPrivateFieldIn,__createBinding,__addDisposableResource,__disposeResources,__rewriteRelativeImportExtension;(function(factory){var root=typeof global==
"object"?global:typeof self=="object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define("tslib",["exports"],function(exports){factory(
createExporter(root,createExporter(exports)))}):typeof module.exports=="object"?factory(createExporter(root,createExporter(module.exports))):factory(createExporter(
root));function createExporter(exports,previous){return exports!==root&&(typeof Object.create=="function"?Object.defineProperty(exports,"__esModule",{value:!0}):
exports.__esModule=!0),function(id2,v){return exports[id2]=previous?previous(id2,v):v}}})(function(exporter){var extendStatics=Object.setPrototypeOf||{__proto__:[]}instanceof
Array&&function(d,b){d.__proto__=b}||function(d,b){for(var p in b)Object.prototype.hasOwnProperty.call(b,p)&&(d[p]=b[p])};__extends=function(d,b){if(typeof b!="\
function"&&b!==null)throw new TypeError("Class extends value "+String(b)+" is not a constructor or null");extendStatics(d,b);function __(){this.constructor=d}d.
prototype=b===null?Object.create(b):(__.prototype=b.prototype,new __)},__assign=Object.assign||function(t){for(var s,i=1,n=arguments.length;i<n;i++){s=arguments[i];
for(var p in s)Object.prototype.hasOwnProperty.call(s,p)&&(t[p]=s[p])}return t},__rest=function(s,e){var t={};for(var p in s)Object.prototype.hasOwnProperty.call(
s,p)&&e.indexOf(p)<0&&(t[p]=s[p]);if(s!=null&&typeof Object.getOwnPropertySymbols=="function")for(var i=0,p=Object.getOwnPropertySymbols(s);i<p.length;i++)e.indexOf(
p[i])<0&&Object.prototype.propertyIsEnumerable.call(s,p[i])&&(t[p[i]]=s[p[i]]);return t},__decorate=function(decorators,target,key,desc){var c=arguments.length,
r=c<3?target:desc===null?desc=Object.getOwnPropertyDescriptor(target,key):desc,d;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")r=Reflect.decorate(
decorators,target,key,desc);else for(var i=decorators.length-1;i>=0;i--)(d=decorators[i])&&(r=(c<3?d(r):c>3?d(target,key,r):d(target,key))||r);return c>3&&r&&Object.
defineProperty(target,key,r),r},__param=function(paramIndex,decorator){return function(target,key){decorator(target,key,paramIndex)}},__esDecorate=function(ctor,descriptorIn,decorators,contextIn,initializers,extraInitializers){
function accept(f){if(f!==void 0&&typeof f!="function")throw new TypeError("Function expected");return f}for(var kind=contextIn.kind,key=kind==="getter"?"get":kind===
"setter"?"set":"value",target=!descriptorIn&&ctor?contextIn.static?ctor:ctor.prototype:null,descriptor=descriptorIn||(target?Object.getOwnPropertyDescriptor(target,
contextIn.name):{}),_,done=!1,i=decorators.length-1;i>=0;i--){var context={};for(var p in contextIn)context[p]=p==="access"?{}:contextIn[p];for(var p in contextIn.
access)context.access[p]=contextIn.access[p];context.addInitializer=function(f){if(done)throw new TypeError("Cannot add initializers after decoration has comple\
ted");extraInitializers.push(accept(f||null))};var result=(0,decorators[i])(kind==="accessor"?{get:descriptor.get,set:descriptor.set}:descriptor[key],context);if(kind===
"accessor"){if(result===void 0)continue;if(result===null||typeof result!="object")throw new TypeError("Object expected");(_=accept(result.get))&&(descriptor.get=
_),(_=accept(result.set))&&(descriptor.set=_),(_=accept(result.init))&&initializers.unshift(_)}else(_=accept(result))&&(kind==="field"?initializers.unshift(_):descriptor[key]=
_)}target&&Object.defineProperty(target,contextIn.name,descriptor),done=!0},__runInitializers=function(thisArg,initializers,value){for(var useValue=arguments.length>
2,i=0;i<initializers.length;i++)value=useValue?initializers[i].call(thisArg,value):initializers[i].call(thisArg);return useValue?value:void 0},__propKey=function(x){
return typeof x=="symbol"?x:"".concat(x)},__setFunctionName=function(f,name,prefix){return typeof name=="symbol"&&(name=name.description?"[".concat(name.description,
"]"):""),Object.defineProperty(f,"name",{configurable:!0,value:prefix?"".concat(prefix," ",name):name})},__metadata=function(metadataKey,metadataValue){if(typeof Reflect==
"object"&&typeof Reflect.metadata=="function")return Reflect.metadata(metadataKey,metadataValue)},__awaiter=function(thisArg,_arguments,P,generator){function adopt(value){
return value instanceof P?value:new P(function(resolve){resolve(value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(
generator.next(value))}catch(e){reject(e)}}function rejected(value){try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve(
result.value):adopt(result.value).then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})},__generator=function(thisArg,body){
var _={label:0,sent:function(){if(t[0]&1)throw t[1];return t[1]},trys:[],ops:[]},f,y,t,g=Object.create((typeof Iterator=="function"?Iterator:Object).prototype);
return g.next=verb(0),g.throw=verb(1),g.return=verb(2),typeof Symbol=="function"&&(g[Symbol.iterator]=function(){return this}),g;function verb(n){return function(v){
return step([n,v])}}function step(op){if(f)throw new TypeError("Generator is already executing.");for(;g&&(g=0,op[0]&&(_=0)),_;)try{if(f=1,y&&(t=op[0]&2?y.return:
op[0]?y.throw||((t=y.return)&&t.call(y),0):y.next)&&!(t=t.call(y,op[1])).done)return t;switch(y=0,t&&(op=[op[0]&2,t.value]),op[0]){case 0:case 1:t=op;break;case 4:
return _.label++,{value:op[1],done:!1};case 5:_.label++,y=op[1],op=[0];continue;case 7:op=_.ops.pop(),_.trys.pop();continue;default:if(t=_.trys,!(t=t.length>0&&
t[t.length-1])&&(op[0]===6||op[0]===2)){_=0;continue}if(op[0]===3&&(!t||op[1]>t[0]&&op[1]<t[3])){_.label=op[1];break}if(op[0]===6&&_.label<t[1]){_.label=t[1],t=
op;break}if(t&&_.label<t[2]){_.label=t[2],_.ops.push(op);break}t[2]&&_.ops.pop(),_.trys.pop();continue}op=body.call(thisArg,_)}catch(e){op=[6,e],y=0}finally{f=t=
0}if(op[0]&5)throw op[1];return{value:op[0]?op[1]:void 0,done:!0}}},__exportStar=function(m,o){for(var p in m)p!=="default"&&!Object.prototype.hasOwnProperty.call(
o,p)&&__createBinding(o,m,p)},__createBinding=Object.create?(function(o,m,k,k2){k2===void 0&&(k2=k);var desc=Object.getOwnPropertyDescriptor(m,k);(!desc||("get"in
desc?!m.__esModule:desc.writable||desc.configurable))&&(desc={enumerable:!0,get:function(){return m[k]}}),Object.defineProperty(o,k2,desc)}):(function(o,m,k,k2){
k2===void 0&&(k2=k),o[k2]=m[k]}),__values=function(o){var s=typeof Symbol=="function"&&Symbol.iterator,m=s&&o[s],i=0;if(m)return m.call(o);if(o&&typeof o.length==
"number")return{next:function(){return o&&i>=o.length&&(o=void 0),{value:o&&o[i++],done:!o}}};throw new TypeError(s?"Object is not iterable.":"Symbol.iterator i\
s not defined.")},__read=function(o,n){var m=typeof Symbol=="function"&&o[Symbol.iterator];if(!m)return o;var i=m.call(o),r,ar=[],e;try{for(;(n===void 0||n-- >0)&&
!(r=i.next()).done;)ar.push(r.value)}catch(error){e={error}}finally{try{r&&!r.done&&(m=i.return)&&m.call(i)}finally{if(e)throw e.error}}return ar},__spread=function(){
for(var ar=[],i=0;i<arguments.length;i++)ar=ar.concat(__read(arguments[i]));return ar},__spreadArrays=function(){for(var s=0,i=0,il=arguments.length;i<il;i++)s+=
arguments[i].length;for(var r=Array(s),k=0,i=0;i<il;i++)for(var a=arguments[i],j=0,jl=a.length;j<jl;j++,k++)r[k]=a[j];return r},__spreadArray=function(to,from,pack){
if(pack||arguments.length===2)for(var i=0,l=from.length,ar;i<l;i++)(ar||!(i in from))&&(ar||(ar=Array.prototype.slice.call(from,0,i)),ar[i]=from[i]);return to.concat(
ar||Array.prototype.slice.call(from))},__await=function(v){return this instanceof __await?(this.v=v,this):new __await(v)},__asyncGenerator=function(thisArg,_arguments,generator){
if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var g=generator.apply(thisArg,_arguments||[]),i,q=[];return i=Object.create(
(typeof AsyncIterator=="function"?AsyncIterator:Object).prototype),verb("next"),verb("throw"),verb("return",awaitReturn),i[Symbol.asyncIterator]=function(){return this},
i;function awaitReturn(f){return function(v){return Promise.resolve(v).then(f,reject)}}function verb(n,f){g[n]&&(i[n]=function(v){return new Promise(function(a,b){
q.push([n,v,a,b])>1||resume(n,v)})},f&&(i[n]=f(i[n])))}function resume(n,v){try{step(g[n](v))}catch(e){settle(q[0][3],e)}}function step(r){r.value instanceof __await?
Promise.resolve(r.value.v).then(fulfill,reject):settle(q[0][2],r)}function fulfill(value){resume("next",value)}function reject(value){resume("throw",value)}function settle(f,v){
f(v),q.shift(),q.length&&resume(q[0][0],q[0][1])}},__asyncDelegator=function(o){var i,p;return i={},verb("next"),verb("throw",function(e){throw e}),verb("return"),
i[Symbol.iterator]=function(){return this},i;function verb(n,f){i[n]=o[n]?function(v){return(p=!p)?{value:__await(o[n](v)),done:!1}:f?f(v):v}:f}},__asyncValues=
function(o){if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var m=o[Symbol.asyncIterator],i;return m?m.call(o):(o=typeof __values==
"function"?__values(o):o[Symbol.iterator](),i={},verb("next"),verb("throw"),verb("return"),i[Symbol.asyncIterator]=function(){return this},i);function verb(n){i[n]=
o[n]&&function(v){return new Promise(function(resolve,reject){v=o[n](v),settle(resolve,reject,v.done,v.value)})}}function settle(resolve,reject,d,v){Promise.resolve(
v).then(function(v2){resolve({value:v2,done:d})},reject)}},__makeTemplateObject=function(cooked,raw){return Object.defineProperty?Object.defineProperty(cooked,"\
raw",{value:raw}):cooked.raw=raw,cooked};var __setModuleDefault=Object.create?(function(o,v){Object.defineProperty(o,"default",{enumerable:!0,value:v})}):function(o,v){
o.default=v},ownKeys=function(o){return ownKeys=Object.getOwnPropertyNames||function(o2){var ar=[];for(var k in o2)Object.prototype.hasOwnProperty.call(o2,k)&&(ar[ar.
length]=k);return ar},ownKeys(o)};__importStar=function(mod){if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k=ownKeys(mod),i=0;i<k.length;i++)
k[i]!=="default"&&__createBinding(result,mod,k[i]);return __setModuleDefault(result,mod),result},__importDefault=function(mod){return mod&&mod.__esModule?mod:{default:mod}},
__classPrivateFieldGet=function(receiver,state,kind,f){if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a getter");if(typeof state=="\
function"?receiver!==state||!f:!state.has(receiver))throw new TypeError("Cannot read private member from an object whose class did not declare it");return kind===
"m"?f:kind==="a"?f.call(receiver):f?f.value:state.get(receiver)},__classPrivateFieldSet=function(receiver,state,value,kind,f){if(kind==="m")throw new TypeError(
"Private method is not writable");if(kind==="a"&&!f)throw new TypeError("Private accessor was defined without a setter");if(typeof state=="function"?receiver!==
state||!f:!state.has(receiver))throw new TypeError("Cannot write private member to an object whose class did not declare it");return kind==="a"?f.call(receiver,
value):f?f.value=value:state.set(receiver,value),value},__classPrivateFieldIn=function(state,receiver){if(receiver===null||typeof receiver!="object"&&typeof receiver!=
"function")throw new TypeError("Cannot use 'in' operator on non-object");return typeof state=="function"?receiver===state:state.has(receiver)},__addDisposableResource=
function(env,value,async){if(value!=null){if(typeof value!="object"&&typeof value!="function")throw new TypeError("Object expected.");var dispose,inner;if(async){
if(!Symbol.asyncDispose)throw new TypeError("Symbol.asyncDispose is not defined.");dispose=value[Symbol.asyncDispose]}if(dispose===void 0){if(!Symbol.dispose)throw new TypeError(
"Symbol.dispose is not defined.");dispose=value[Symbol.dispose],async&&(inner=dispose)}if(typeof dispose!="function")throw new TypeError("Object not disposable.");
inner&&(dispose=function(){try{inner.call(this)}catch(e){return Promise.reject(e)}}),env.stack.push({value,dispose,async})}else async&&env.stack.push({async:!0});
return value};var _SuppressedError=typeof SuppressedError=="function"?SuppressedError:function(error,suppressed,message){var e=new Error(message);return e.name=
"SuppressedError",e.error=error,e.suppressed=suppressed,e};__disposeResources=function(env){function fail(e){env.error=env.hasError?new _SuppressedError(e,env.error,
"An error was suppressed during disposal."):e,env.hasError=!0}var r,s=0;function next(){for(;r=env.stack.pop();)try{if(!r.async&&s===1)return s=0,env.stack.push(
r),Promise.resolve().then(next);if(r.dispose){var result=r.dispose.call(r.value);if(r.async)return s|=2,Promise.resolve(result).then(next,function(e){return fail(
e),next()})}else s|=1}catch(e){fail(e)}if(s===1)return env.hasError?Promise.reject(env.error):Promise.resolve();if(env.hasError)throw env.error}return next()},__rewriteRelativeImportExtension=
function(path,preserveJsx,extraExtensions,ignoreCase){if(typeof path=="string"&&/^\.\.?\//.test(path)){if(extraExtensions)for(var extension in extraExtensions){
var suffix=path.slice(-extension.length);if(suffix===extension||ignoreCase&&suffix.toLowerCase()===extension.toLowerCase()){var output=extraExtensions[extension];
return output===extension?path:path.slice(0,-extension.length)+output}}return path.replace(/\.(tsx)$|((?:\.d)?)((?:\.[^./]+?)?)\.([cm]?)ts$/i,function(m,tsx,d,ext,cm){
return tsx?preserveJsx?".jsx":".js":d&&(!ext||!cm)?m:d+ext+"."+cm.toLowerCase()+"js"})}return path},exporter("__extends",__extends),exporter("__assign",__assign),
exporter("__rest",__rest),exporter("__decorate",__decorate),exporter("__param",__param),exporter("__esDecorate",__esDecorate),exporter("__runInitializers",__runInitializers),
exporter("__propKey",__propKey),exporter("__setFunctionName",__setFunctionName),exporter("__metadata",__metadata),exporter("__awaiter",__awaiter),exporter("__ge\
nerator",__generator),exporter("__exportStar",__exportStar),exporter("__createBinding",__createBinding),exporter("__values",__values),exporter("__read",__read),
exporter("__spread",__spread),exporter("__spreadArrays",__spreadArrays),exporter("__spreadArray",__spreadArray),exporter("__await",__await),exporter("__asyncGen\
erator",__asyncGenerator),exporter("__asyncDelegator",__asyncDelegator),exporter("__asyncValues",__asyncValues),exporter("__makeTemplateObject",__makeTemplateObject),
exporter("__importStar",__importStar),exporter("__importDefault",__importDefault),exporter("__classPrivateFieldGet",__classPrivateFieldGet),exporter("__classPri\
vateFieldSet",__classPrivateFieldSet),exporter("__classPrivateFieldIn",__classPrivateFieldIn),exporter("__addDisposableResource",__addDisposableResource),exporter(
"__disposeResources",__disposeResources),exporter("__rewriteRelativeImportExtension",__rewriteRelativeImportExtension)})}),54549:(function(__unused_webpack_module,exports,_wpr_){
var pvtsutils=_wpr_(44583),pvutils=_wpr_(66237);function _interopNamespaceDefault(e){var n=Object.create(null);return e&&Object.keys(e).forEach(function(k){if(k!==
"default"){var d=Object.getOwnPropertyDescriptor(e,k);Object.defineProperty(n,k,d.get?d:{enumerable:!0,get:function(){return e[k]}})}}),n.default=e,Object.freeze(
n)}var pvtsutils__namespace=_interopNamespaceDefault(pvtsutils),pvutils__namespace=_interopNamespaceDefault(pvutils);function assertBigInt(){if(typeof BigInt>"u")
throw new Error("BigInt is not defined. Your environment doesn't implement BigInt.")}function concat(buffers){let outputLength=0,prevLength=0;for(let i=0;i<buffers.
length;i++){const buffer=buffers[i];outputLength+=buffer.byteLength}const retView=new Uint8Array(outputLength);for(let i=0;i<buffers.length;i++){const buffer=buffers[i];
retView.set(buffer instanceof Uint8Array?buffer:new Uint8Array(buffer),prevLength),prevLength+=buffer.byteLength}return retView.buffer}function checkBufferParams(baseBlock,inputBuffer,inputOffset,inputLength){
return inputBuffer instanceof Uint8Array?inputBuffer.byteLength?inputOffset<0?(baseBlock.error="Wrong parameter: inputOffset less than zero",!1):inputLength<0?(baseBlock.
error="Wrong parameter: inputLength less than zero",!1):inputBuffer.byteLength-inputOffset-inputLength<0?(baseBlock.error="End of input reached before message w\
as fully decoded (inconsistent offset and length values)",!1):!0:(baseBlock.error="Wrong parameter: inputBuffer has zero length",!1):(baseBlock.error="Wrong par\
ameter: inputBuffer must be 'Uint8Array'",!1)}class ViewWriter{constructor(){this.items=[]}write(buf){this.items.push(buf instanceof ArrayBuffer?buf:concat([buf]))}final(){
return concat(this.items)}}const ORIGINAL_VIEW_WRITER_WRITE=ViewWriter.prototype.write,ORIGINAL_VIEW_WRITER_FINAL=ViewWriter.prototype.final,NAME="name",VALUE_HEX_VIEW="\
valueHexView",IS_HEX_ONLY="isHexOnly",ID_BLOCK="idBlock",TAG_CLASS="tagClass",TAG_NUMBER="tagNumber",IS_CONSTRUCTED="isConstructed",FROM_BER="fromBER",TO_BER="t\
oBER",LOCAL="local",EMPTY_STRING="",EMPTY_BUFFER=new ArrayBuffer(0),EMPTY_VIEW=new Uint8Array(0),END_OF_CONTENT_NAME="EndOfContent",OCTET_STRING_NAME="OCTET STR\
ING",BIT_STRING_NAME="BIT STRING";function HexBlock(BaseClass){var _a2;return _a2=class extends BaseClass{get valueHex(){return this.valueHexView.slice().buffer}set valueHex(value){
this.valueHexView=new Uint8Array(value)}constructor(...args){var _b2;super(...args);const params=args[0]||{};this.isHexOnly=(_b2=params.isHexOnly)!==null&&_b2!==
void 0?_b2:!1,this.valueHexView=params.valueHex?pvtsutils__namespace.BufferSourceConverter.toUint8Array(params.valueHex):EMPTY_VIEW}fromBER(inputBuffer,inputOffset,inputLength,_context){
const view=inputBuffer instanceof ArrayBuffer?new Uint8Array(inputBuffer):inputBuffer;if(!checkBufferParams(this,view,inputOffset,inputLength))return-1;const endLength=inputOffset+
inputLength;return this.valueHexView=view.subarray(inputOffset,endLength),this.valueHexView.length?(this.blockLength=inputLength,endLength):(this.warnings.push(
"Zero buffer length"),inputOffset)}toBER(sizeOnly=!1){return this.isHexOnly?sizeOnly?new ArrayBuffer(this.valueHexView.byteLength):this.valueHexView.buffer instanceof
ArrayBuffer&&this.valueHexView.byteLength===this.valueHexView.buffer.byteLength?this.valueHexView.buffer:pvtsutils__namespace.BufferSourceConverter.toArrayBuffer(
this.valueHexView):(this.error="Flag 'isHexOnly' is not set, abort",EMPTY_BUFFER)}toJSON(){return{...super.toJSON(),isHexOnly:this.isHexOnly,valueHex:pvtsutils__namespace.
Convert.ToHex(this.valueHexView)}}},_a2.NAME="hexBlock",_a2}class LocalBaseBlock{static blockName(){return this.NAME}get valueBeforeDecode(){return this.valueBeforeDecodeView.
slice().buffer}set valueBeforeDecode(value){this.valueBeforeDecodeView=new Uint8Array(value)}constructor({blockLength=0,error=EMPTY_STRING,warnings=[],valueBeforeDecode=EMPTY_VIEW}={}){
this.blockLength=blockLength,this.error=error,this.warnings=warnings,this.valueBeforeDecodeView=pvtsutils__namespace.BufferSourceConverter.toUint8Array(valueBeforeDecode)}toJSON(){
return{blockName:this.constructor.NAME,blockLength:this.blockLength,error:this.error,warnings:this.warnings,valueBeforeDecode:pvtsutils__namespace.Convert.ToHex(
this.valueBeforeDecodeView)}}}LocalBaseBlock.NAME="baseBlock";class ValueBlock extends LocalBaseBlock{fromBER(_inputBuffer,_inputOffset,_inputLength,_context){throw TypeError(
"User need to make a specific function in a class which extends 'ValueBlock'")}toBER(_sizeOnly,_writer){throw TypeError("User need to make a specific function i\
n a class which extends 'ValueBlock'")}}ValueBlock.NAME="valueBlock";class LocalIdentificationBlock extends HexBlock(LocalBaseBlock){constructor({idBlock={}}={}){
var _a2,_b2,_c2,_d;super(),idBlock?(this.isHexOnly=(_a2=idBlock.isHexOnly)!==null&&_a2!==void 0?_a2:!1,this.valueHexView=idBlock.valueHex?pvtsutils__namespace.BufferSourceConverter.
toUint8Array(idBlock.valueHex):EMPTY_VIEW,this.tagClass=(_b2=idBlock.tagClass)!==null&&_b2!==void 0?_b2:-1,this.tagNumber=(_c2=idBlock.tagNumber)!==null&&_c2!==
void 0?_c2:-1,this.isConstructed=(_d=idBlock.isConstructed)!==null&&_d!==void 0?_d:!1):(this.tagClass=-1,this.tagNumber=-1,this.isConstructed=!1)}toBER(sizeOnly=!1){
let firstOctet=0;switch(this.tagClass){case 1:firstOctet|=0;break;case 2:firstOctet|=64;break;case 3:firstOctet|=128;break;case 4:firstOctet|=192;break;default:
return this.error="Unknown tag class",EMPTY_BUFFER}if(this.isConstructed&&(firstOctet|=32),this.tagNumber<31&&!this.isHexOnly){const retView2=new Uint8Array(1);
if(!sizeOnly){let number=this.tagNumber;number&=31,firstOctet|=number,retView2[0]=firstOctet}return retView2.buffer}if(!this.isHexOnly){const encodedBuf=pvutils__namespace.
utilToBase(this.tagNumber,7),encodedView=new Uint8Array(encodedBuf),size=encodedBuf.byteLength,retView2=new Uint8Array(size+1);if(retView2[0]=firstOctet|31,!sizeOnly){
for(let i=0;i<size-1;i++)retView2[i+1]=encodedView[i]|128;retView2[size]=encodedView[size-1]}return retView2.buffer}const retView=new Uint8Array(this.valueHexView.
byteLength+1);if(retView[0]=firstOctet|31,!sizeOnly){const curView=this.valueHexView;for(let i=0;i<curView.length-1;i++)retView[i+1]=curView[i]|128;retView[this.
valueHexView.byteLength]=curView[curView.length-1]}return retView.buffer}fromBER(inputBuffer,inputOffset,inputLength){const inputView=pvtsutils__namespace.BufferSourceConverter.
toUint8Array(inputBuffer);if(!checkBufferParams(this,inputView,inputOffset,inputLength))return-1;const fastArgs=Number.isInteger(inputOffset)&&Number.isInteger(
inputLength),intBuffer=fastArgs?inputView:inputView.subarray(inputOffset,inputOffset+inputLength),baseIndex=fastArgs?inputOffset:0,bufferLength=fastArgs?inputLength:
intBuffer.length;if(bufferLength===0)return this.error="Zero buffer length",-1;switch(intBuffer[baseIndex]&192){case 0:this.tagClass=1;break;case 64:this.tagClass=
2;break;case 128:this.tagClass=3;break;case 192:this.tagClass=4;break;default:return this.error="Unknown tag class",-1}this.isConstructed=(intBuffer[baseIndex]&
32)===32,this.isHexOnly=!1;const tagNumberMask=intBuffer[baseIndex]&31;if(tagNumberMask!==31)this.tagNumber=tagNumberMask,this.blockLength=1;else{let count=0;for(;;){
const tagByteIndex=count+1;if(tagByteIndex>=bufferLength)return this.error="End of input reached before message was fully decoded",-1;if(count++,(intBuffer[baseIndex+
tagByteIndex]&128)===0)break}this.blockLength=count+1;const intTagNumberBuffer=this.valueHexView=new Uint8Array(count);for(let i=0;i<count;i++)intTagNumberBuffer[i]=
intBuffer[baseIndex+i+1]&127;this.blockLength<=9?this.tagNumber=pvutils__namespace.utilFromBase(intTagNumberBuffer,7):(this.isHexOnly=!0,this.warnings.push("Tag\
 too long, represented as hex-coded"))}if(this.tagClass===1&&this.isConstructed)switch(this.tagNumber){case 1:case 2:case 5:case 6:case 9:case 13:case 14:case 23:case 24:case 31:case 32:case 33:case 34:
return this.error="Constructed encoding used for primitive type",-1}return inputOffset+this.blockLength}toJSON(){return{...super.toJSON(),tagClass:this.tagClass,
tagNumber:this.tagNumber,isConstructed:this.isConstructed}}}LocalIdentificationBlock.NAME="identificationBlock";const ORIGINAL_LOCAL_IDENTIFICATION_TO_BER=LocalIdentificationBlock.
prototype.toBER,ORIGINAL_LOCAL_IDENTIFICATION_FROM_BER=LocalIdentificationBlock.prototype.fromBER;class LocalLengthBlock extends LocalBaseBlock{constructor({lenBlock={}}={}){
var _a2,_b2,_c2;super(),this.isIndefiniteForm=(_a2=lenBlock.isIndefiniteForm)!==null&&_a2!==void 0?_a2:!1,this.longFormUsed=(_b2=lenBlock.longFormUsed)!==null&&
_b2!==void 0?_b2:!1,this.length=(_c2=lenBlock.length)!==null&&_c2!==void 0?_c2:0}fromBER(inputBuffer,inputOffset,inputLength){const view=pvtsutils__namespace.BufferSourceConverter.
toUint8Array(inputBuffer);if(!checkBufferParams(this,view,inputOffset,inputLength))return-1;const fastArgs=Number.isInteger(inputOffset)&&Number.isInteger(inputLength),
intBuffer=fastArgs?view:view.subarray(inputOffset,inputOffset+inputLength),baseIndex=fastArgs?inputOffset:0,bufferLength=fastArgs?inputLength:intBuffer.length;if(bufferLength===
0)return this.error="Zero buffer length",-1;if(intBuffer[baseIndex]===255)return this.error="Length block 0xFF is reserved by standard",-1;if(this.isIndefiniteForm=
intBuffer[baseIndex]===128,this.isIndefiniteForm)return this.blockLength=1,inputOffset+this.blockLength;if(this.longFormUsed=!!(intBuffer[baseIndex]&128),this.longFormUsed===
!1)return this.length=intBuffer[baseIndex],this.blockLength=1,inputOffset+this.blockLength;const count=intBuffer[baseIndex]&127;if(count>8)return this.error="To\
o big integer",-1;if(count+1>bufferLength)return this.error="End of input reached before message was fully decoded",-1;const lenOffset=inputOffset+1,lengthBufferView=view.
subarray(lenOffset,lenOffset+count);return lengthBufferView[count-1]===0&&this.warnings.push("Needlessly long encoded length"),this.length=pvutils__namespace.utilFromBase(
lengthBufferView,8),this.longFormUsed&&this.length<=127&&this.warnings.push("Unnecessary usage of long length form"),this.blockLength=count+1,inputOffset+this.blockLength}toBER(sizeOnly=!1){
let retBuf,retView;if(this.length>127&&(this.longFormUsed=!0),this.isIndefiniteForm)return retBuf=new ArrayBuffer(1),sizeOnly===!1&&(retView=new Uint8Array(retBuf),
retView[0]=128),retBuf;if(this.longFormUsed){const encodedBuf=pvutils__namespace.utilToBase(this.length,8);if(encodedBuf.byteLength>127)return this.error="Too b\
ig length",EMPTY_BUFFER;if(retBuf=new ArrayBuffer(encodedBuf.byteLength+1),sizeOnly)return retBuf;const encodedView=new Uint8Array(encodedBuf);retView=new Uint8Array(
retBuf),retView[0]=encodedBuf.byteLength|128;for(let i=0;i<encodedBuf.byteLength;i++)retView[i+1]=encodedView[i];return retBuf}return retBuf=new ArrayBuffer(1),
sizeOnly===!1&&(retView=new Uint8Array(retBuf),retView[0]=this.length),retBuf}toJSON(){return{...super.toJSON(),isIndefiniteForm:this.isIndefiniteForm,longFormUsed:this.
longFormUsed,length:this.length}}}LocalLengthBlock.NAME="lengthBlock";const ORIGINAL_LOCAL_LENGTH_TO_BER=LocalLengthBlock.prototype.toBER,ORIGINAL_LOCAL_LENGTH_FROM_BER=LocalLengthBlock.
prototype.fromBER,typeStore={};var _a$y,_b,_c;const originalUint8ArraySliceInfo=findMethod(Uint8Array.prototype,"slice"),originalUint8ArrayConstructor=(_a$y=Object.
getOwnPropertyDescriptor(Uint8Array.prototype,"constructor"))===null||_a$y===void 0?void 0:_a$y.value,originalArrayIterator=(_b=Object.getOwnPropertyDescriptor(
Array.prototype,Symbol.iterator))===null||_b===void 0?void 0:_b.value,intrinsicTypedArrayByteLength=(_c=Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Uint8Array.
prototype),"byteLength"))===null||_c===void 0?void 0:_c.get,BUILTIN_DISPATCH_PAYLOAD_THRESHOLD=16384,BUILTIN_DISPATCH_MAX_DEPTH=64;let builtinRegistry;function registerBuiltinEncoder(builtinConstructors,internals){
const nextInternals=internals||builtinRegistry;if(!nextInternals){builtinRegistry=void 0;return}builtinRegistry={...nextInternals,...builtinConstructors}}function dataProperty(object,name){
const descriptor=Object.getOwnPropertyDescriptor(object,name);if(!(!descriptor||!("value"in descriptor)))return descriptor.value}function intrinsicPayloadByteLength(value){
if(!(!intrinsicTypedArrayByteLength||!value||typeof value!="object"))try{const byteLength=intrinsicTypedArrayByteLength.call(value);return typeof byteLength=="n\
umber"?byteLength:void 0}catch{return}}function largePayloadOrChain(block,depth){if(depth>BUILTIN_DISPATCH_MAX_DEPTH||!block||typeof block!="object")return!1;const valueBlockDescriptor=Object.
getOwnPropertyDescriptor(block,"valueBlock");if(!valueBlockDescriptor||!("value"in valueBlockDescriptor))return!1;const valueBlock=valueBlockDescriptor.value;if(!valueBlock||
typeof valueBlock!="object")return!1;const payloadDescriptor=Object.getOwnPropertyDescriptor(valueBlock,"valueHexView");if(payloadDescriptor){if(!("value"in payloadDescriptor))
return!1;const byteLength=intrinsicPayloadByteLength(payloadDescriptor.value);return byteLength!==void 0&&byteLength>=BUILTIN_DISPATCH_PAYLOAD_THRESHOLD}const valuesDescriptor=Object.
getOwnPropertyDescriptor(valueBlock,"value");if(!valuesDescriptor||!("value"in valuesDescriptor)||!Array.isArray(valuesDescriptor.value))return!1;const values=valuesDescriptor.
value,lengthDescriptor=Object.getOwnPropertyDescriptor(values,"length");if(!lengthDescriptor||!("value"in lengthDescriptor)||lengthDescriptor.value!==1)return!1;
const indexDescriptor=Object.getOwnPropertyDescriptor(values,"0");return!indexDescriptor||!("value"in indexDescriptor)?!1:largePayloadOrChain(indexDescriptor.value,
depth+1)}function shouldUseBuiltinEncoder(block){try{return largePayloadOrChain(block,0)}catch{return!1}}function sameDataMethod(current,original){return!!current&&
"value"in current&&current.value===original&&current.writable===!0&&current.enumerable===!1&&current.configurable===!0}function writerMethodsStable(registry){return sameDataMethod(
Object.getOwnPropertyDescriptor(registry.ViewWriter.prototype,"write"),registry.originalWriterWrite)&&sameDataMethod(Object.getOwnPropertyDescriptor(registry.ViewWriter.
prototype,"final"),registry.originalWriterFinal)}function findMethod(prototype,name){let current=prototype;for(;current;){const descriptor=Object.getOwnPropertyDescriptor(
current,name);if(descriptor)return"value"in descriptor&&typeof descriptor.value=="function"?{declaringPrototype:current,method:descriptor.value}:void 0;current=
Object.getPrototypeOf(current)}}function stableInheritedMethod(prototype,name,original){if(!original)return!1;let current=prototype;for(;current;){const descriptor=Object.
getOwnPropertyDescriptor(current,name);if(current===original.declaringPrototype)return!!descriptor&&"value"in descriptor&&descriptor.value===original.method;if(descriptor)
return!1;current=Object.getPrototypeOf(current)}return!1}function prototypeMethod(object,prototype,name,expected){if(Object.prototype.hasOwnProperty.call(object,
name)||Object.getPrototypeOf(object)!==prototype)return!1;const descriptor=Object.getOwnPropertyDescriptor(prototype,name);return!!descriptor&&"value"in descriptor&&
descriptor.value===expected}function inheritedMethod(object,name,expected,primitiveConstructor){if(Object.prototype.hasOwnProperty.call(object,name))return!1;const prototype=Object.
getPrototypeOf(object),originalPrimitiveValuePrototype=Object.getPrototypeOf(primitiveConstructor.prototype);if(prototype!==primitiveConstructor.prototype||Object.
getPrototypeOf(prototype)!==originalPrimitiveValuePrototype||prototype&&Object.getOwnPropertyDescriptor(prototype,name))return!1;const parentDescriptor=Object.getOwnPropertyDescriptor(
originalPrimitiveValuePrototype,name);return!!parentDescriptor&&"value"in parentDescriptor&&parentDescriptor.value===expected}function plainPayload(value,allowEmpty=!1){
if(!(value instanceof Uint8Array)||Object.getPrototypeOf(value)!==Uint8Array.prototype)return;for(const name of["buffer","byteOffset","byteLength","length","sli\
ce","constructor"])if(Object.prototype.hasOwnProperty.call(value,name))return;const constructorDescriptor=Object.getOwnPropertyDescriptor(Uint8Array.prototype,"\
constructor");if(!(!constructorDescriptor||!("value"in constructorDescriptor)||constructorDescriptor.value!==originalUint8ArrayConstructor)&&stableInheritedMethod(
Uint8Array.prototype,"slice",originalUint8ArraySliceInfo)){try{const buffer=value.buffer;if(!(buffer instanceof ArrayBuffer)||Object.getPrototypeOf(buffer)!==ArrayBuffer.
prototype||Object.prototype.hasOwnProperty.call(buffer,"byteLength")||value.byteLength!==value.length||!allowEmpty&&value.byteLength===0||value.byteOffset<0||value.
byteOffset+value.byteLength>buffer.byteLength)return}catch{return}return value}}function validIdBlock(block,constructed,registry){if(Object.getPrototypeOf(block)!==
registry.LocalIdentificationBlock.prototype||!prototypeMethod(block,registry.LocalIdentificationBlock.prototype,"toBER",registry.originalIdentificationToBER))return!1;
const tagClass=dataProperty(block,"tagClass"),tagNumber=dataProperty(block,"tagNumber"),isConstructed2=dataProperty(block,"isConstructed"),isHexOnly=dataProperty(
block,"isHexOnly"),valueHexView=dataProperty(block,"valueHexView");return typeof tagClass!="number"||!Number.isInteger(tagClass)||tagClass<1||tagClass>4||typeof tagNumber!=
"number"||!Number.isInteger(tagNumber)||tagNumber<0||isConstructed2!==constructed||typeof isHexOnly!="boolean"?!1:isHexOnly?!!plainPayload(valueHexView):Number.
isSafeInteger(tagNumber)}function validLengthBlock(block,allowIndefinite,registry){if(Object.getPrototypeOf(block)!==registry.LocalLengthBlock.prototype||!prototypeMethod(
block,registry.LocalLengthBlock.prototype,"toBER",registry.originalLengthToBER))return!1;const indefinite=dataProperty(block,"isIndefiniteForm"),longForm=dataProperty(
block,"longFormUsed"),lengthDescriptor=Object.getOwnPropertyDescriptor(block,"length"),length=lengthDescriptor&&"value"in lengthDescriptor?lengthDescriptor.value:
void 0,longFormDescriptor=Object.getOwnPropertyDescriptor(block,"longFormUsed");return typeof indefinite=="boolean"&&(indefinite===!1||allowIndefinite)&&typeof longForm==
"boolean"&&!!longFormDescriptor&&"value"in longFormDescriptor&&longFormDescriptor.writable===!0&&!!lengthDescriptor&&"value"in lengthDescriptor&&lengthDescriptor.
writable===!0&&typeof length=="number"&&Number.isSafeInteger(length)&&length>=0}function validBaseBlock(block,isConstructed2,registry){const idBlock=dataProperty(
block,"idBlock"),lenBlock=dataProperty(block,"lenBlock");return!!idBlock&&!!lenBlock&&validIdBlock(idBlock,isConstructed2,registry)&&validLengthBlock(lenBlock,isConstructed2,
registry)}function constructedChild(block,registry){const valueBlock=dataProperty(block,"valueBlock");if(!valueBlock||Object.getPrototypeOf(valueBlock)!==registry.
LocalConstructedValueBlock.prototype||!prototypeMethod(valueBlock,registry.LocalConstructedValueBlock.prototype,"toBER",registry.originalConstructedToBER))return;
const values=dataProperty(valueBlock,"value");if(!Array.isArray(values)||Object.getPrototypeOf(values)!==Array.prototype)return;const lengthDescriptor=Object.getOwnPropertyDescriptor(
values,"length");if(!lengthDescriptor||!("value"in lengthDescriptor)||lengthDescriptor.value!==1||Object.prototype.hasOwnProperty.call(values,Symbol.iterator))return;
const iteratorDescriptor=Object.getOwnPropertyDescriptor(Array.prototype,Symbol.iterator);if(!iteratorDescriptor||!("value"in iteratorDescriptor)||iteratorDescriptor.
value!==originalArrayIterator)return;const indexDescriptor=Object.getOwnPropertyDescriptor(values,"0");if(!(!indexDescriptor||!("value"in indexDescriptor))&&Object.
getOwnPropertyNames(values).length===2)return indexDescriptor.value}function bitPayload(block,registry){const valueBlock=dataProperty(block,"valueBlock");if(!valueBlock||
Object.getPrototypeOf(valueBlock)!==registry.LocalBitStringValueBlock.prototype||!prototypeMethod(valueBlock,registry.LocalBitStringValueBlock.prototype,"toBER",
registry.originalBitStringToBER)||dataProperty(valueBlock,"isConstructed")!==!1)return;const unusedBits=dataProperty(valueBlock,"unusedBits");if(typeof unusedBits!=
"number"||!Number.isInteger(unusedBits)||unusedBits<0||unusedBits>7)return;const payload=plainPayload(dataProperty(valueBlock,"valueHexView"),!0);if(payload)return{
payload,prefix:Uint8Array.of(payload.byteLength?unusedBits:0)}}function primitivePayload(block,kind,registry){const valueBlock=dataProperty(block,"valueBlock");
if(valueBlock){if(kind==="integer"){if(Object.getPrototypeOf(valueBlock)!==registry.LocalIntegerValueBlock.prototype||!prototypeMethod(valueBlock,registry.LocalIntegerValueBlock.
prototype,"toBER",registry.originalIntegerToBER))return}else if(kind==="octet"){if(Object.getPrototypeOf(valueBlock)!==registry.LocalOctetStringValueBlock.prototype||
!prototypeMethod(valueBlock,registry.LocalOctetStringValueBlock.prototype,"toBER",registry.originalOctetStringToBER)||dataProperty(valueBlock,"isConstructed")!==
!1)return}else if(Object.getPrototypeOf(valueBlock)!==registry.LocalPrimitiveValueBlock.prototype||!inheritedMethod(valueBlock,"toBER",registry.originalPrimitiveToBER,
registry.LocalPrimitiveValueBlock))return;if(!(kind==="primitive"&&dataProperty(valueBlock,"isHexOnly")!==!0)&&typeof dataProperty(valueBlock,"isHexOnly")=="boo\
lean")return plainPayload(dataProperty(valueBlock,"valueHexView"))}}function validOuterMethod(block,registry){if(Object.prototype.hasOwnProperty.call(block,"toB\
ER"))return!1;let prototype=block;for(;prototype;){const descriptor=Object.getOwnPropertyDescriptor(prototype,"toBER");if(descriptor)return"value"in descriptor&&
descriptor.value===registry.originalBaseBlockToBER;prototype=Object.getPrototypeOf(prototype)}return!1}function isPrimitive(block,type,registry){const constructor=registry[type];
return!!constructor&&Object.getPrototypeOf(block)===constructor.prototype}function isConstructed(block,registry){return Object.getPrototypeOf(block)===registry.
Sequence.prototype||Object.getPrototypeOf(block)===registry.Set.prototype||Object.getPrototypeOf(block)===registry.Constructed.prototype}function inspectNode(block,depth,registry){
if(!(depth>BUILTIN_DISPATCH_MAX_DEPTH||!block||typeof block!="object"))try{if(!validOuterMethod(block,registry))return;const primitiveKind=isPrimitive(block,"Bi\
tString",registry)?"bit":isPrimitive(block,"Integer",registry)?"integer":isPrimitive(block,"OctetString",registry)?"octet":isPrimitive(block,"Primitive",registry)?
"primitive":void 0,constructed=primitiveKind===void 0&&isConstructed(block,registry);if(!primitiveKind&&!constructed||!validBaseBlock(block,constructed,registry))
return;const idBlock=dataProperty(block,"idBlock"),lenBlock=dataProperty(block,"lenBlock");if(!idBlock||!lenBlock)return;if(primitiveKind){const bit=primitiveKind===
"bit"?bitPayload(block,registry):void 0,payload=primitiveKind==="bit"?bit?.payload:primitivePayload(block,primitiveKind,registry);return payload?{block,kind:primitiveKind,
idBlock,lenBlock,indefinite:!1,payload,prefix:bit?.prefix}:void 0}const child=constructedChild(block,registry),validatedChild=child&&inspectNode(child,depth+1,registry),
indefinite=dataProperty(lenBlock,"isIndefiniteForm");return validatedChild?{block,kind:"constructed",idBlock,lenBlock,indefinite:indefinite===!0,child:validatedChild}:
void 0}catch{return}}function buildNode(node,sizeOnly,registry){var _a2,_b2;const id2=Reflect.apply(registry.originalIdentificationToBER,node.idBlock,[sizeOnly]);
if(!(id2 instanceof ArrayBuffer)||id2.byteLength===0)throw TypeError("Built-in identifier encoding failed");let payload;node.kind==="constructed"?payload=buildNode(
node.child,sizeOnly,registry):payload=node.payload;const length=(payload instanceof Uint8Array?payload.byteLength:payload.total)+((_b2=(_a2=node.prefix)===null||
_a2===void 0?void 0:_a2.byteLength)!==null&&_b2!==void 0?_b2:0);let len;if(node.indefinite)len=Uint8Array.of(128).buffer;else if(node.lenBlock.length=length,len=
Reflect.apply(registry.originalLengthToBER,node.lenBlock,[sizeOnly]),!(len instanceof ArrayBuffer)||len.byteLength===0)throw TypeError("Built-in length encoding\
 failed");const total=id2.byteLength+len.byteLength+length+(node.indefinite?2:0);if(!Number.isSafeInteger(total))throw RangeError("Built-in encoding is too larg\
e");return{id:id2,len,payload,length,total,indefinite:node.indefinite,prefix:node.prefix}}function flatten(node,output,offset,sizeOnly){return output.set(new Uint8Array(
node.id),offset),offset+=node.id.byteLength,output.set(new Uint8Array(node.len),offset),offset+=node.len.byteLength,node.prefix&&(sizeOnly||output.set(node.prefix,
offset),offset+=node.prefix.byteLength),node.payload instanceof Uint8Array?(sizeOnly||output.set(node.payload,offset),offset+=node.payload.byteLength):offset=flatten(
node.payload,output,offset,sizeOnly),node.indefinite&&(offset+=2),offset}function tryEncodeBuiltin(block,sizeOnly=!1){const registry=builtinRegistry;if(!registry||
!writerMethodsStable(registry))return;const validated=inspectNode(block,0,registry);if(!validated)return;const node=buildNode(validated,sizeOnly,registry),output=new Uint8Array(
node.total);return flatten(node,output,0,sizeOnly),output.buffer}class BaseBlock extends LocalBaseBlock{constructor({name=EMPTY_STRING,optional=!1,primitiveSchema,
...parameters}={},valueBlockType){super(parameters),this.name=name,this.optional=optional,primitiveSchema&&(this.primitiveSchema=primitiveSchema),this.idBlock=new LocalIdentificationBlock(
parameters),this.lenBlock=new LocalLengthBlock(parameters),this.valueBlock=valueBlockType?new valueBlockType(parameters):new ValueBlock(parameters)}fromBER(inputBuffer,inputOffset,inputLength,context){
const resultOffset=this.valueBlock.fromBER(inputBuffer,inputOffset,this.lenBlock.isIndefiniteForm?inputLength:this.lenBlock.length,context);return resultOffset===
-1?(this.error=this.valueBlock.error,resultOffset):(this.idBlock.error.length||(this.blockLength+=this.idBlock.blockLength),this.lenBlock.error.length||(this.blockLength+=
this.lenBlock.blockLength),this.valueBlock.error.length||(this.blockLength+=this.valueBlock.blockLength),resultOffset)}toBER(sizeOnly,writer){const _writer=writer||
new ViewWriter;if(!writer&&(prepareIndefiniteForm(this),(sizeOnly===!0||sizeOnly===!1||sizeOnly===void 0)&&shouldUseBuiltinEncoder(this))){const encoded=tryEncodeBuiltin(
this,sizeOnly===!0);if(encoded)return encoded}const idBlockBuf=this.idBlock.toBER(sizeOnly);if(_writer.write(idBlockBuf),this.lenBlock.isIndefiniteForm)_writer.
write(new Uint8Array([128]).buffer),this.valueBlock.toBER(sizeOnly,_writer),_writer.write(new ArrayBuffer(2));else{const valueBlockBuf=this.valueBlock.toBER(sizeOnly);
this.lenBlock.length=valueBlockBuf.byteLength;const lenBlockBuf=this.lenBlock.toBER(sizeOnly);_writer.write(lenBlockBuf),_writer.write(valueBlockBuf)}return writer?
EMPTY_BUFFER:_writer.final()}toJSON(){const object={...super.toJSON(),idBlock:this.idBlock.toJSON(),lenBlock:this.lenBlock.toJSON(),valueBlock:this.valueBlock.toJSON(),
name:this.name,optional:this.optional};return this.primitiveSchema&&(object.primitiveSchema=this.primitiveSchema.toJSON()),object}toString(encoding="ascii"){return encoding===
"ascii"?this.onAsciiEncoding():pvtsutils__namespace.Convert.ToHex(this.toBER())}onAsciiEncoding(){const name=this.constructor.NAME,value=pvtsutils__namespace.Convert.
ToHex(this.valueBlock.valueBeforeDecodeView);return"".concat(name," : ").concat(value)}isEqual(other){if(this===other)return!0;if(!(other instanceof this.constructor))
return!1;const thisRaw=this.toBER(),otherRaw=other.toBER();return pvutils__namespace.isEqualBuffer(thisRaw,otherRaw)}}BaseBlock.NAME="BaseBlock";const ORIGINAL_BASE_BLOCK_TO_BER=BaseBlock.
prototype.toBER;function prepareIndefiniteForm(baseBlock){var _a2;if(baseBlock instanceof typeStore.Constructed)for(const value of baseBlock.valueBlock.value)prepareIndefiniteForm(
value)&&(baseBlock.lenBlock.isIndefiniteForm=!0);return!!(!((_a2=baseBlock.lenBlock)===null||_a2===void 0)&&_a2.isIndefiniteForm)}class BaseStringBlock extends BaseBlock{getValue(){
return this.valueBlock.value}setValue(value){this.valueBlock.value=value}constructor({value=EMPTY_STRING,...parameters}={},stringValueBlockType){super(parameters,
stringValueBlockType),value&&this.fromString(value)}fromBER(inputBuffer,inputOffset,inputLength){const resultOffset=this.valueBlock.fromBER(inputBuffer,inputOffset,
this.lenBlock.isIndefiniteForm?inputLength:this.lenBlock.length);return resultOffset===-1?(this.error=this.valueBlock.error,resultOffset):(this.fromBuffer(this.
valueBlock.valueHexView),this.idBlock.error.length||(this.blockLength+=this.idBlock.blockLength),this.lenBlock.error.length||(this.blockLength+=this.lenBlock.blockLength),
this.valueBlock.error.length||(this.blockLength+=this.valueBlock.blockLength),resultOffset)}onAsciiEncoding(){return"".concat(this.constructor.NAME," : '").concat(
this.valueBlock.value,"'")}}BaseStringBlock.NAME="BaseStringBlock";var _a$x;class LocalPrimitiveValueBlock extends HexBlock(ValueBlock){constructor({isHexOnly=!0,
...parameters}={}){super(parameters),this.isHexOnly=isHexOnly}}LocalPrimitiveValueBlock.NAME="PrimitiveValueBlock";const ORIGINAL_LOCAL_PRIMITIVE_TO_BER=(_a$x=Object.
getOwnPropertyDescriptor(Object.getPrototypeOf(LocalPrimitiveValueBlock.prototype),"toBER"))===null||_a$x===void 0?void 0:_a$x.value;var _a$w;class Primitive extends BaseBlock{constructor(parameters={}){
super(parameters,LocalPrimitiveValueBlock),this.idBlock.isConstructed=!1}}_a$w=Primitive,typeStore.Primitive=_a$w,Primitive.NAME="PRIMITIVE";let fastParserRegistry;
function registerFastParser(constructors){fastParserRegistry={Integer:constructors.Integer,Null:constructors.Null,Sequence:constructors.Sequence}}function fastParserContext(context){
const nodes=Object.getOwnPropertyDescriptor(context,"nodesCount"),maxNodes=Object.getOwnPropertyDescriptor(context,"maxNodes"),maxContentLength=Object.getOwnPropertyDescriptor(
context,"maxContentLength");return!nodes||!("value"in nodes)||nodes.writable!==!0||!maxNodes||!("value"in maxNodes)||!maxContentLength||!("value"in maxContentLength)?
!1:typeof nodes.value=="number"&&Number.isSafeInteger(nodes.value)&&nodes.value>=0&&typeof maxNodes.value=="number"&&Number.isSafeInteger(maxNodes.value)&&maxNodes.
value>=0&&typeof maxContentLength.value=="number"&&Number.isSafeInteger(maxContentLength.value)&&maxContentLength.value>=0&&nodes.value<maxNodes.value}function fastParserType(store,name,value){
const descriptor=Object.getOwnPropertyDescriptor(store,name);return!!descriptor&&"value"in descriptor&&descriptor.value===value}function tryFastFromBER(inputBuffer,inputOffset,inputLength,context){
const registry=fastParserRegistry;if(!registry)return;let Constructor,length=0;try{if(Object.getPrototypeOf(inputBuffer)!==Uint8Array.prototype||!Number.isSafeInteger(
inputOffset)||inputOffset<0||!Number.isSafeInteger(inputLength)||inputLength<2||inputOffset>inputBuffer.byteLength||inputLength>inputBuffer.byteLength-inputOffset)
return;const tag=inputBuffer[inputOffset];if(tag!==2&&tag!==5&&tag!==48||(length=inputBuffer[inputOffset+1],length>=128||length>inputLength-2)||tag===5&&length!==
0||!fastParserContext(context)||length>Object.getOwnPropertyDescriptor(context,"maxContentLength").value)return;const constructorName=tag===2?"Integer":tag===5?
"Null":"Sequence";if(Constructor=registry[constructorName],!fastParserType(typeStore,constructorName,Constructor))return;const identificationFromBER=Object.getOwnPropertyDescriptor(
LocalIdentificationBlock.prototype,"fromBER"),lengthFromBER=Object.getOwnPropertyDescriptor(LocalLengthBlock.prototype,"fromBER");if(!identificationFromBER||!("\
value"in identificationFromBER)||identificationFromBER.value!==ORIGINAL_LOCAL_IDENTIFICATION_FROM_BER||!lengthFromBER||!("value"in lengthFromBER)||lengthFromBER.
value!==ORIGINAL_LOCAL_LENGTH_FROM_BER)return}catch{return}if(!Constructor)return;const result=new Constructor;result.idBlock.tagClass=1,result.idBlock.tagNumber=
inputBuffer[inputOffset]&31,result.idBlock.isConstructed=inputBuffer[inputOffset]===48,result.idBlock.isHexOnly=!1,result.idBlock.blockLength=1,result.lenBlock.
isIndefiniteForm=!1,result.lenBlock.longFormUsed=!1,result.lenBlock.length=length,result.lenBlock.blockLength=1,context.nodesCount+=1;const resultOffset=result.
fromBER(inputBuffer,inputOffset+2,length,context);return result.valueBeforeDecodeView=inputBuffer.subarray(inputOffset,inputOffset+result.blockLength),{offset:resultOffset,
result}}const DEFAULT_MAX_DEPTH=100,DEFAULT_MAX_NODES=1e4,DEFAULT_MAX_CONTENT_LENGTH=16*1024*1024,MAX_DEPTH_EXCEEDED_ERROR="Maximum ASN.1 nesting depth exceeded",
MAX_NODES_EXCEEDED_ERROR="Maximum ASN.1 node count exceeded",MAX_CONTENT_LENGTH_EXCEEDED_ERROR="Maximum ASN.1 content length exceeded";function createFromBerContext(options={}){
var _a2,_b2,_c2,_d;return{depth:0,maxDepth:(_a2=options.maxDepth)!==null&&_a2!==void 0?_a2:DEFAULT_MAX_DEPTH,nodesCount:0,maxNodes:(_b2=options.maxNodes)!==null&&
_b2!==void 0?_b2:DEFAULT_MAX_NODES,maxContentLength:(_c2=options.maxContentLength)!==null&&_c2!==void 0?_c2:DEFAULT_MAX_CONTENT_LENGTH,parseEmbedded:(_d=options.
parseEmbedded)!==null&&_d!==void 0?_d:!0}}function createErrorResult(error){const result=new BaseBlock({},ValueBlock);return result.error=error,{offset:-1,result}}
function checkNodesLimit(context){if(context.nodesCount+=1,context.nodesCount>context.maxNodes)return MAX_NODES_EXCEEDED_ERROR}function checkContentLengthLimit(inputLength,context){
if(inputLength>context.maxContentLength)return MAX_CONTENT_LENGTH_EXCEEDED_ERROR}function localFromBERWithChildContext(inputBuffer,inputOffset,inputLength,context){
const childDepth=context.depth+1;if(childDepth>context.maxDepth)return createErrorResult(MAX_DEPTH_EXCEEDED_ERROR);context.depth=childDepth;try{return localFromBER(
inputBuffer,inputOffset,inputLength,context)}finally{context.depth-=1}}function localChangeType(inputObject,newType){if(inputObject instanceof newType)return inputObject;
const newObject=new newType;return newObject.idBlock=inputObject.idBlock,newObject.lenBlock=inputObject.lenBlock,newObject.warnings=inputObject.warnings,newObject.
valueBeforeDecodeView=inputObject.valueBeforeDecodeView,newObject}function localFromBER(inputBuffer,inputOffset=0,inputLength=inputBuffer.length,context=createFromBerContext()){
const fastResult=tryFastFromBER(inputBuffer,inputOffset,inputLength,context);if(fastResult)return fastResult;const incomingOffset=inputOffset;let returnObject=new BaseBlock(
{},ValueBlock);if(!checkBufferParams(returnObject,inputBuffer,inputOffset,inputLength))return{offset:-1,result:returnObject};if(Number.isInteger(inputOffset)&&Number.
isInteger(inputLength)?inputLength===0:inputBuffer.subarray(inputOffset,inputOffset+inputLength).length===0)return returnObject.error="Zero buffer length",{offset:-1,
result:returnObject};const nodesLimitError=checkNodesLimit(context);if(nodesLimitError)return returnObject.error=nodesLimitError,{offset:-1,result:returnObject};
let resultOffset=returnObject.idBlock.fromBER(inputBuffer,inputOffset,inputLength);if(returnObject.idBlock.warnings.length&&returnObject.warnings.concat(returnObject.
idBlock.warnings),resultOffset===-1)return returnObject.error=returnObject.idBlock.error,{offset:-1,result:returnObject};if(inputOffset=resultOffset,inputLength-=
returnObject.idBlock.blockLength,resultOffset=returnObject.lenBlock.fromBER(inputBuffer,inputOffset,inputLength),returnObject.lenBlock.warnings.length&&returnObject.
warnings.concat(returnObject.lenBlock.warnings),resultOffset===-1)return returnObject.error=returnObject.lenBlock.error,{offset:-1,result:returnObject};inputOffset=
resultOffset,inputLength-=returnObject.lenBlock.blockLength;const valueLength=returnObject.lenBlock.isIndefiniteForm?inputLength:returnObject.lenBlock.length,contentLengthError=checkContentLengthLimit(
valueLength,context);if(contentLengthError)return returnObject.error=contentLengthError,{offset:-1,result:returnObject};if(!returnObject.idBlock.isConstructed&&
returnObject.lenBlock.isIndefiniteForm)return returnObject.error="Indefinite length form used for primitive encoding form",{offset:-1,result:returnObject};let newASN1Type=BaseBlock;
switch(returnObject.idBlock.tagClass){case 1:if(returnObject.idBlock.tagNumber>=37&&returnObject.idBlock.isHexOnly===!1)return returnObject.error="UNIVERSAL 37 \
and upper tags are reserved by ASN.1 standard",{offset:-1,result:returnObject};switch(returnObject.idBlock.tagNumber){case 0:if(returnObject.idBlock.isConstructed&&
returnObject.lenBlock.length>0)return returnObject.error="Type [UNIVERSAL 0] is reserved",{offset:-1,result:returnObject};newASN1Type=typeStore.EndOfContent;break;case 1:
newASN1Type=typeStore.Boolean;break;case 2:newASN1Type=typeStore.Integer;break;case 3:newASN1Type=typeStore.BitString;break;case 4:newASN1Type=typeStore.OctetString;
break;case 5:newASN1Type=typeStore.Null;break;case 6:newASN1Type=typeStore.ObjectIdentifier;break;case 10:newASN1Type=typeStore.Enumerated;break;case 12:newASN1Type=
typeStore.Utf8String;break;case 13:newASN1Type=typeStore.RelativeObjectIdentifier;break;case 14:newASN1Type=typeStore.TIME;break;case 15:return returnObject.error=
"[UNIVERSAL 15] is reserved by ASN.1 standard",{offset:-1,result:returnObject};case 16:newASN1Type=typeStore.Sequence;break;case 17:newASN1Type=typeStore.Set;break;case 18:
newASN1Type=typeStore.NumericString;break;case 19:newASN1Type=typeStore.PrintableString;break;case 20:newASN1Type=typeStore.TeletexString;break;case 21:newASN1Type=
typeStore.VideotexString;break;case 22:newASN1Type=typeStore.IA5String;break;case 23:newASN1Type=typeStore.UTCTime;break;case 24:newASN1Type=typeStore.GeneralizedTime;
break;case 25:newASN1Type=typeStore.GraphicString;break;case 26:newASN1Type=typeStore.VisibleString;break;case 27:newASN1Type=typeStore.GeneralString;break;case 28:
newASN1Type=typeStore.UniversalString;break;case 29:newASN1Type=typeStore.CharacterString;break;case 30:newASN1Type=typeStore.BmpString;break;case 31:newASN1Type=
typeStore.DATE;break;case 32:newASN1Type=typeStore.TimeOfDay;break;case 33:newASN1Type=typeStore.DateTime;break;case 34:newASN1Type=typeStore.Duration;break;default:{
const newObject=returnObject.idBlock.isConstructed?new typeStore.Constructed:new typeStore.Primitive;newObject.idBlock=returnObject.idBlock,newObject.lenBlock=returnObject.
lenBlock,newObject.warnings=returnObject.warnings,returnObject=newObject}}break;default:newASN1Type=returnObject.idBlock.isConstructed?typeStore.Constructed:typeStore.
Primitive}return returnObject=localChangeType(returnObject,newASN1Type),resultOffset=returnObject.fromBER(inputBuffer,inputOffset,valueLength,context),returnObject.
valueBeforeDecodeView=inputBuffer.subarray(incomingOffset,incomingOffset+returnObject.blockLength),{offset:resultOffset,result:returnObject}}function fromBER(inputBuffer,options={}){
if(!inputBuffer.byteLength){const result=new BaseBlock({},ValueBlock);return result.error="Input buffer has zero length",{offset:-1,result}}const inputView=pvtsutils__namespace.
BufferSourceConverter.toUint8Array(inputBuffer),normalizedInput=options.copyInput===!1?inputView:inputView.slice();return localFromBER(normalizedInput,0,inputBuffer.
byteLength,createFromBerContext(options))}function checkLen(indefiniteLength,length){return indefiniteLength?1:length}class LocalConstructedValueBlock extends ValueBlock{constructor({
value=[],isIndefiniteForm=!1,...parameters}={}){super(parameters),this.value=value,this.isIndefiniteForm=isIndefiniteForm}fromBER(inputBuffer,inputOffset,inputLength,context){
const view=pvtsutils__namespace.BufferSourceConverter.toUint8Array(inputBuffer),parseContext=context??createFromBerContext();if(!checkBufferParams(this,view,inputOffset,
inputLength))return-1;if(this.valueBeforeDecodeView=view.subarray(inputOffset,inputOffset+inputLength),this.valueBeforeDecodeView.length===0)return this.warnings.
push("Zero buffer length"),inputOffset;let currentOffset=inputOffset;for(;checkLen(this.isIndefiniteForm,inputLength)>0;){const returnObject=localFromBERWithChildContext(
view,currentOffset,inputLength,parseContext);if(returnObject.offset===-1)return this.error=returnObject.result.error,this.warnings.concat(returnObject.result.warnings),
-1;if(currentOffset=returnObject.offset,this.blockLength+=returnObject.result.blockLength,inputLength-=returnObject.result.blockLength,this.value.push(returnObject.
result),this.isIndefiniteForm&&returnObject.result.constructor.NAME===END_OF_CONTENT_NAME)break}return this.isIndefiniteForm&&(this.value[this.value.length-1].constructor.
NAME===END_OF_CONTENT_NAME?this.value.pop():this.warnings.push("No EndOfContent block encoded")),currentOffset}toBER(sizeOnly,writer){const _writer=writer||new ViewWriter;
for(let i=0;i<this.value.length;i++)this.value[i].toBER(sizeOnly,_writer);return writer?EMPTY_BUFFER:_writer.final()}toJSON(){const object={...super.toJSON(),isIndefiniteForm:this.
isIndefiniteForm,value:[]};for(const value of this.value)object.value.push(value.toJSON());return object}}LocalConstructedValueBlock.NAME="ConstructedValueBlock";
const ORIGINAL_LOCAL_CONSTRUCTED_TO_BER=LocalConstructedValueBlock.prototype.toBER;var _a$v;class Constructed extends BaseBlock{constructor(parameters={}){super(
parameters,LocalConstructedValueBlock),this.idBlock.isConstructed=!0}fromBER(inputBuffer,inputOffset,inputLength,context){this.valueBlock.isIndefiniteForm=this.
lenBlock.isIndefiniteForm;const resultOffset=this.valueBlock.fromBER(inputBuffer,inputOffset,this.lenBlock.isIndefiniteForm?inputLength:this.lenBlock.length,context);
return resultOffset===-1?(this.error=this.valueBlock.error,resultOffset):(this.idBlock.error.length||(this.blockLength+=this.idBlock.blockLength),this.lenBlock.
error.length||(this.blockLength+=this.lenBlock.blockLength),this.valueBlock.error.length||(this.blockLength+=this.valueBlock.blockLength),resultOffset)}onAsciiEncoding(){
const values=[];for(const value of this.valueBlock.value)values.push(value.toString("ascii").split("\n").map(o=>"  ".concat(o)).join("\n"));const blockName=this.
idBlock.tagClass===3?"[".concat(this.idBlock.tagNumber,"]"):this.constructor.NAME;return values.length?"".concat(blockName," :\n").concat(values.join("\n")):"".
concat(blockName," :")}}_a$v=Constructed,typeStore.Constructed=_a$v,Constructed.NAME="CONSTRUCTED";class LocalEndOfContentValueBlock extends ValueBlock{fromBER(inputBuffer,inputOffset,_inputLength){
return inputOffset}toBER(_sizeOnly){return EMPTY_BUFFER}}LocalEndOfContentValueBlock.override="EndOfContentValueBlock";var _a$u;class EndOfContent extends BaseBlock{constructor(parameters={}){
super(parameters,LocalEndOfContentValueBlock),this.idBlock.tagClass=1,this.idBlock.tagNumber=0}}_a$u=EndOfContent,typeStore.EndOfContent=_a$u,EndOfContent.NAME=
END_OF_CONTENT_NAME;var _a$t;class Null extends BaseBlock{constructor(parameters={}){super(parameters,ValueBlock),this.idBlock.tagClass=1,this.idBlock.tagNumber=
5}fromBER(inputBuffer,inputOffset,inputLength){return this.lenBlock.length>0&&this.warnings.push("Non-zero length of value block for Null type"),this.idBlock.error.
length||(this.blockLength+=this.idBlock.blockLength),this.lenBlock.error.length||(this.blockLength+=this.lenBlock.blockLength),this.blockLength+=inputLength,inputOffset+
inputLength>inputBuffer.byteLength?(this.error="End of input reached before message was fully decoded (inconsistent offset and length values)",-1):inputOffset+inputLength}toBER(sizeOnly,writer){
const retBuf=new ArrayBuffer(2);if(!sizeOnly){const retView=new Uint8Array(retBuf);retView[0]=5,retView[1]=0}return writer&&writer.write(retBuf),retBuf}onAsciiEncoding(){
return"".concat(this.constructor.NAME)}}_a$t=Null,typeStore.Null=_a$t,Null.NAME="NULL";class LocalBooleanValueBlock extends HexBlock(ValueBlock){get value(){for(const octet of this.
valueHexView)if(octet>0)return!0;return!1}set value(value){this.valueHexView[0]=value?255:0}constructor({value,...parameters}={}){super(parameters),parameters.valueHex?
this.valueHexView=pvtsutils__namespace.BufferSourceConverter.toUint8Array(parameters.valueHex):this.valueHexView=new Uint8Array(1),value&&(this.value=value)}fromBER(inputBuffer,inputOffset,inputLength){
const inputView=pvtsutils__namespace.BufferSourceConverter.toUint8Array(inputBuffer);return checkBufferParams(this,inputView,inputOffset,inputLength)?(this.valueHexView=
inputView.subarray(inputOffset,inputOffset+inputLength),inputLength>1&&this.warnings.push("Boolean value encoded in more then 1 octet"),this.isHexOnly=!0,pvutils__namespace.
utilDecodeTC.call(this),this.blockLength=inputLength,inputOffset+inputLength):-1}toBER(){return this.valueHexView.slice().buffer}toJSON(){return{...super.toJSON(),
value:this.value}}}LocalBooleanValueBlock.NAME="BooleanValueBlock";var _a$s;class Boolean2 extends BaseBlock{getValue(){return this.valueBlock.value}setValue(value){
this.valueBlock.value=value}constructor(parameters={}){super(parameters,LocalBooleanValueBlock),this.idBlock.tagClass=1,this.idBlock.tagNumber=1}onAsciiEncoding(){
return"".concat(this.constructor.NAME," : ").concat(this.getValue)}}_a$s=Boolean2,typeStore.Boolean=_a$s,Boolean2.NAME="BOOLEAN";class LocalOctetStringValueBlock extends HexBlock(
LocalConstructedValueBlock){constructor({isConstructed:isConstructed2=!1,...parameters}={}){super(parameters),this.isConstructed=isConstructed2}fromBER(inputBuffer,inputOffset,inputLength,context){
let resultOffset=0;if(this.isConstructed){if(this.isHexOnly=!1,resultOffset=LocalConstructedValueBlock.prototype.fromBER.call(this,inputBuffer,inputOffset,inputLength,
context),resultOffset===-1)return resultOffset;for(let i=0;i<this.value.length;i++){const currentBlockName=this.value[i].constructor.NAME;if(currentBlockName===
END_OF_CONTENT_NAME){if(this.isIndefiniteForm)break;return this.error="EndOfContent is unexpected, OCTET STRING may consists of OCTET STRINGs only",-1}if(currentBlockName!==
OCTET_STRING_NAME)return this.error="OCTET STRING may consists of OCTET STRINGs only",-1}}else this.isHexOnly=!0,resultOffset=super.fromBER(inputBuffer,inputOffset,
inputLength),this.blockLength=inputLength;return resultOffset}toBER(sizeOnly,writer){return this.isConstructed?LocalConstructedValueBlock.prototype.toBER.call(this,
sizeOnly,writer):sizeOnly?new ArrayBuffer(this.valueHexView.byteLength):this.valueHexView.slice().buffer}toJSON(){return{...super.toJSON(),isConstructed:this.isConstructed}}}
LocalOctetStringValueBlock.NAME="OctetStringValueBlock";const ORIGINAL_LOCAL_OCTET_STRING_TO_BER=LocalOctetStringValueBlock.prototype.toBER;var _a$r;class OctetString extends BaseBlock{constructor({
idBlock={},lenBlock={},...parameters}={}){var _b2,_c2;(_b2=parameters.isConstructed)!==null&&_b2!==void 0||(parameters.isConstructed=!!(!((_c2=parameters.value)===
null||_c2===void 0)&&_c2.length)),super({idBlock:{isConstructed:parameters.isConstructed,...idBlock},lenBlock:{...lenBlock,isIndefiniteForm:!!parameters.isIndefiniteForm},
...parameters},LocalOctetStringValueBlock),this.idBlock.tagClass=1,this.idBlock.tagNumber=4}fromBER(inputBuffer,inputOffset,inputLength,context){if(this.valueBlock.
isConstructed=this.idBlock.isConstructed,this.valueBlock.isIndefiniteForm=this.lenBlock.isIndefiniteForm,inputLength===0)return this.idBlock.error.length===0&&(this.
blockLength+=this.idBlock.blockLength),this.lenBlock.error.length===0&&(this.blockLength+=this.lenBlock.blockLength),inputOffset;if(!this.valueBlock.isConstructed&&
context?.parseEmbedded!==!1){const buf=(inputBuffer instanceof ArrayBuffer?new Uint8Array(inputBuffer):inputBuffer).subarray(inputOffset,inputOffset+inputLength);
try{if(buf.byteLength){const parseContext=context??createFromBerContext(),asn=localFromBERWithChildContext(buf,0,buf.byteLength,parseContext);asn.offset!==-1&&asn.
offset===inputLength&&(this.valueBlock.value=[asn.result])}}catch{}}return super.fromBER(inputBuffer,inputOffset,inputLength,context)}onAsciiEncoding(){if(this.
valueBlock.isConstructed||this.valueBlock.value&&this.valueBlock.value.length)return Constructed.prototype.onAsciiEncoding.call(this);const name=this.constructor.
NAME,value=pvtsutils__namespace.Convert.ToHex(this.valueBlock.valueHexView);return"".concat(name," : ").concat(value)}getValue(){if(!this.idBlock.isConstructed)
return this.valueBlock.valueHexView.slice().buffer;const array=[];for(const content of this.valueBlock.value)content instanceof _a$r&&array.push(content.valueBlock.
valueHexView);return pvtsutils__namespace.BufferSourceConverter.concat(array)}}_a$r=OctetString,typeStore.OctetString=_a$r,OctetString.NAME=OCTET_STRING_NAME;class LocalBitStringValueBlock extends HexBlock(
LocalConstructedValueBlock){constructor({unusedBits=0,isConstructed:isConstructed2=!1,...parameters}={}){super(parameters),this.unusedBits=unusedBits,this.isConstructed=
isConstructed2,this.blockLength=this.valueHexView.byteLength}fromBER(inputBuffer,inputOffset,inputLength,context){if(!inputLength)return inputOffset;let resultOffset=-1;
if(this.isConstructed){if(resultOffset=LocalConstructedValueBlock.prototype.fromBER.call(this,inputBuffer,inputOffset,inputLength,context),resultOffset===-1)return resultOffset;
for(const value of this.value){const currentBlockName=value.constructor.NAME;if(currentBlockName===END_OF_CONTENT_NAME){if(this.isIndefiniteForm)break;return this.
error="EndOfContent is unexpected, BIT STRING may consists of BIT STRINGs only",-1}if(currentBlockName!==BIT_STRING_NAME)return this.error="BIT STRING may consi\
sts of BIT STRINGs only",-1;const valueBlock=value.valueBlock;if(this.unusedBits>0&&valueBlock.unusedBits>0)return this.error='Using of "unused bits" inside con\
structive BIT STRING allowed for least one only',-1;this.unusedBits=valueBlock.unusedBits}return resultOffset}const inputView=pvtsutils__namespace.BufferSourceConverter.
toUint8Array(inputBuffer);if(!checkBufferParams(this,inputView,inputOffset,inputLength))return-1;const intBuffer=inputView.subarray(inputOffset,inputOffset+inputLength);
if(this.unusedBits=intBuffer[0],this.unusedBits>7)return this.error="Unused bits for BitString must be in range 0-7",-1;if(!this.unusedBits&&context?.parseEmbedded!==
!1){const buf=intBuffer.subarray(1);try{if(buf.byteLength){const parseContext=context??createFromBerContext(),asn=localFromBERWithChildContext(buf,0,buf.byteLength,
parseContext);asn.offset!==-1&&asn.offset===inputLength-1&&(this.value=[asn.result])}}catch{}}return this.valueHexView=intBuffer.subarray(1),this.blockLength=intBuffer.
length,inputOffset+inputLength}toBER(sizeOnly,writer){if(this.isConstructed)return LocalConstructedValueBlock.prototype.toBER.call(this,sizeOnly,writer);if(sizeOnly)
return new ArrayBuffer(this.valueHexView.byteLength+1);if(!this.valueHexView.byteLength){const empty=new Uint8Array(1);return empty[0]=0,empty.buffer}const retView=new Uint8Array(
this.valueHexView.length+1);return retView[0]=this.unusedBits,retView.set(this.valueHexView,1),retView.buffer}toJSON(){return{...super.toJSON(),unusedBits:this.
unusedBits,isConstructed:this.isConstructed}}}LocalBitStringValueBlock.NAME="BitStringValueBlock";const ORIGINAL_LOCAL_BIT_STRING_TO_BER=LocalBitStringValueBlock.
prototype.toBER;var _a$q;class BitString extends BaseBlock{constructor({idBlock={},lenBlock={},...parameters}={}){var _b2,_c2;(_b2=parameters.isConstructed)!==null&&
_b2!==void 0||(parameters.isConstructed=!!(!((_c2=parameters.value)===null||_c2===void 0)&&_c2.length)),super({idBlock:{isConstructed:parameters.isConstructed,...idBlock},
lenBlock:{...lenBlock,isIndefiniteForm:!!parameters.isIndefiniteForm},...parameters},LocalBitStringValueBlock),this.idBlock.tagClass=1,this.idBlock.tagNumber=3}fromBER(inputBuffer,inputOffset,inputLength,context){
return this.valueBlock.isConstructed=this.idBlock.isConstructed,this.valueBlock.isIndefiniteForm=this.lenBlock.isIndefiniteForm,super.fromBER(inputBuffer,inputOffset,
inputLength,context)}onAsciiEncoding(){if(this.valueBlock.isConstructed||this.valueBlock.value&&this.valueBlock.value.length)return Constructed.prototype.onAsciiEncoding.
call(this);{const bits=[],valueHex=this.valueBlock.valueHexView;for(const byte of valueHex)bits.push(byte.toString(2).padStart(8,"0"));const bitsStr=bits.join(""),
name=this.constructor.NAME,value=bitsStr.substring(0,bitsStr.length-this.valueBlock.unusedBits);return"".concat(name," : ").concat(value)}}}_a$q=BitString,typeStore.
BitString=_a$q,BitString.NAME=BIT_STRING_NAME;function bytesToSignedBigInt(view){if(!view.byteLength)return BigInt(0);const value=BigInt("0x".concat(pvtsutils__namespace.
Convert.ToHex(view)));return view[0]&128?value-(BigInt(1)<<BigInt(view.byteLength*8)):value}function bytesToSignedDecimal(view){if(typeof BigInt<"u")return bytesToSignedBigInt(
view).toString(10);const BASE=1e7,DECIMAL_DIGITS=7;if(!view.byteLength)return"0";const negative=!!(view[0]&128);let magnitude=view;if(negative){magnitude=new Uint8Array(
view.length);let carry=1;for(let i=view.length-1;i>=0;i--){const value=(view[i]^255)+carry;magnitude[i]=value&255,carry=value>>8}}const limbs=[0];for(let index=0;index<
magnitude.length;index++){let carry=magnitude[index];for(let i=0;i<limbs.length;i++){const value=limbs[i]*256+carry;limbs[i]=value%BASE,carry=Math.floor(value/BASE)}
carry&&limbs.push(carry)}let top=limbs.length-1;for(;top>0&&limbs[top]===0;)top--;let result=String(limbs[top]);for(let i=top-1;i>=0;i--)result+=String(limbs[i]).
padStart(DECIMAL_DIGITS,"0");return negative&&result!=="0"?"-".concat(result):result}var _a$p;class LocalIntegerValueBlock extends HexBlock(ValueBlock){setValueHex(){
this.valueHexView.length>=4?(this.warnings.push("Too big Integer for decoding, hex only"),this.isHexOnly=!0,this._valueDec=0):(this.isHexOnly=!1,this.valueHexView.
length>0&&(this._valueDec=pvutils__namespace.utilDecodeTC.call(this)))}constructor({value,...parameters}={}){super(parameters),this._valueDec=0,parameters.valueHex&&
this.setValueHex(),value!==void 0&&(this.valueDec=value)}set valueDec(v){this._valueDec=v,this.isHexOnly=!1,this.valueHexView=new Uint8Array(pvutils__namespace.
utilEncodeTC(v))}get valueDec(){return this._valueDec}fromDER(inputBuffer,inputOffset,inputLength,expectedLength=0){const offset=this.fromBER(inputBuffer,inputOffset,
inputLength);if(offset===-1)return offset;const view=this.valueHexView;return view[0]===0&&(view[1]&128)!==0?this.valueHexView=view.subarray(1):expectedLength!==
0&&view.length<expectedLength&&(expectedLength-view.length>1&&(expectedLength=view.length+1),this.valueHexView=view.subarray(expectedLength-view.length)),offset}toDER(sizeOnly=!1){
const view=this.valueHexView;switch(!0){case(view[0]&128)!==0:{const updatedView=new Uint8Array(this.valueHexView.length+1);updatedView[0]=0,updatedView.set(view,
1),this.valueHexView=updatedView}break;case(view[0]===0&&(view[1]&128)===0):this.valueHexView=this.valueHexView.subarray(1);break}return this.toBER(sizeOnly)}fromBER(inputBuffer,inputOffset,inputLength){
const resultOffset=super.fromBER(inputBuffer,inputOffset,inputLength);return resultOffset===-1||this.setValueHex(),resultOffset}toBER(sizeOnly){return sizeOnly?
new ArrayBuffer(this.valueHexView.length):this.valueHexView.slice().buffer}toJSON(){return{...super.toJSON(),valueDec:this.valueDec}}toString(){return bytesToSignedDecimal(
this.valueHexView)}}_a$p=LocalIntegerValueBlock,LocalIntegerValueBlock.NAME="IntegerValueBlock",Object.defineProperty(_a$p.prototype,"valueHex",{set:function(v){
this.valueHexView=new Uint8Array(v),this.setValueHex()},get:function(){return this.valueHexView.slice().buffer}});const ORIGINAL_LOCAL_INTEGER_TO_BER=LocalIntegerValueBlock.
prototype.toBER,ORIGINAL_LOCAL_INTEGER_TO_STRING=LocalIntegerValueBlock.prototype.toString;var _a$o;class Integer extends BaseBlock{constructor(parameters={}){super(
parameters,LocalIntegerValueBlock),this.idBlock.tagClass=1,this.idBlock.tagNumber=2}toBigInt(){assertBigInt();const valueBlock=this.valueBlock,toString=valueBlock.
toString;return toString===ORIGINAL_LOCAL_INTEGER_TO_STRING?bytesToSignedBigInt(valueBlock.valueHexView):BigInt(Reflect.apply(toString,valueBlock,[]))}static fromBigInt(value){
assertBigInt();const bigIntValue=BigInt(value),writer=new ViewWriter,hex=bigIntValue.toString(16).replace(/^-/,""),view=new Uint8Array(pvtsutils__namespace.Convert.
FromHex(hex));if(bigIntValue<0){const first=new Uint8Array(view.length+(view[0]&128?1:0));first[0]|=128;const secondInt=BigInt("0x".concat(pvtsutils__namespace.
Convert.ToHex(first)))+bigIntValue,second=pvtsutils__namespace.BufferSourceConverter.toUint8Array(pvtsutils__namespace.Convert.FromHex(secondInt.toString(16)));
second[0]|=128,writer.write(second)}else view[0]&128&&writer.write(new Uint8Array([0])),writer.write(view);return new _a$o({valueHex:writer.final()})}convertToDER(){
const integer=new _a$o({valueHex:this.valueBlock.valueHexView});return integer.valueBlock.toDER(),integer}convertFromDER(){return new _a$o({valueHex:this.valueBlock.
valueHexView[0]===0?this.valueBlock.valueHexView.subarray(1):this.valueBlock.valueHexView})}onAsciiEncoding(){return"".concat(this.constructor.NAME," : ").concat(
this.valueBlock.toString())}}_a$o=Integer,typeStore.Integer=_a$o,Integer.NAME="INTEGER";var _a$n;class Enumerated extends Integer{constructor(parameters={}){super(
parameters),this.idBlock.tagClass=1,this.idBlock.tagNumber=10}}_a$n=Enumerated,typeStore.Enumerated=_a$n,Enumerated.NAME="ENUMERATED";class LocalSidValueBlock extends HexBlock(
ValueBlock){constructor({valueDec=-1,isFirstSid=!1,...parameters}={}){super(parameters),this.valueDec=valueDec,this.isFirstSid=isFirstSid}fromBER(inputBuffer,inputOffset,inputLength){
if(!inputLength)return inputOffset;const inputView=pvtsutils__namespace.BufferSourceConverter.toUint8Array(inputBuffer);if(!checkBufferParams(this,inputView,inputOffset,
inputLength))return-1;const intBuffer=inputView.subarray(inputOffset,inputOffset+inputLength);if(this.blockLength===0&&Number.isInteger(inputOffset)&&Number.isInteger(
inputLength)){let sidLength=0;for(;sidLength<inputLength;){const octet=intBuffer[sidLength];if(sidLength++,(octet&128)===0)break}this.blockLength=sidLength,this.
valueHexView=new Uint8Array(sidLength);for(let i=0;i<sidLength;i++)this.valueHexView[i]=intBuffer[i]&127}else{this.valueHexView=new Uint8Array(inputLength);for(let i=0;i<
inputLength&&(this.valueHexView[i]=intBuffer[i]&127,this.blockLength++,(intBuffer[i]&128)!==0);i++);const tempView=new Uint8Array(this.blockLength);for(let i=0;i<
this.blockLength;i++)tempView[i]=this.valueHexView[i];this.valueHexView=tempView}return(intBuffer[this.blockLength-1]&128)!==0?(this.error="End of input reached\
 before message was fully decoded",-1):(this.valueHexView[0]===0&&this.warnings.push("Needlessly long format of SID encoding"),this.blockLength<=8?this.valueDec=
pvutils__namespace.utilFromBase(this.valueHexView,7):(this.isHexOnly=!0,this.warnings.push("Too big SID for decoding, hex only")),inputOffset+this.blockLength)}set valueBigInt(value){
assertBigInt();let bits=BigInt(value).toString(2);for(;bits.length%7;)bits="0"+bits;const bytes=new Uint8Array(bits.length/7);for(let i=0;i<bytes.length;i++)bytes[i]=
parseInt(bits.slice(i*7,i*7+7),2)+(i+1<bytes.length?128:0);this.fromBER(bytes.buffer,0,bytes.length)}toBER(sizeOnly){if(this.isHexOnly){if(sizeOnly)return new ArrayBuffer(
this.valueHexView.byteLength);const curView=this.valueHexView,retView2=new Uint8Array(this.blockLength);for(let i=0;i<this.blockLength-1;i++)retView2[i]=curView[i]|
128;return retView2[this.blockLength-1]=curView[this.blockLength-1],pvtsutils__namespace.BufferSourceConverter.toArrayBuffer(retView2)}const encodedBuf=pvutils__namespace.
utilToBase(this.valueDec,7);if(encodedBuf.byteLength===0)return this.error="Error during encoding SID value",EMPTY_BUFFER;const retView=new Uint8Array(encodedBuf.
byteLength);if(!sizeOnly){const encodedView=new Uint8Array(encodedBuf),len=encodedBuf.byteLength-1;for(let i=0;i<len;i++)retView[i]=encodedView[i]|128;retView[len]=
encodedView[len]}return pvtsutils__namespace.BufferSourceConverter.toArrayBuffer(retView)}toString(){let result="";if(this.isHexOnly)result=pvtsutils__namespace.
Convert.ToHex(this.valueHexView);else if(this.isFirstSid){let sidValue=this.valueDec;this.valueDec<=39?result="0.":this.valueDec<=79?(result="1.",sidValue-=40):
(result="2.",sidValue-=80),result+=sidValue.toString()}else result=this.valueDec.toString();return result}toJSON(){return{...super.toJSON(),valueDec:this.valueDec,
isFirstSid:this.isFirstSid}}}LocalSidValueBlock.NAME="sidBlock";class LocalObjectIdentifierValueBlock extends ValueBlock{constructor({value=EMPTY_STRING,...parameters}={}){
super(parameters),this.value=[],value&&this.fromString(value)}fromBER(inputBuffer,inputOffset,inputLength){let resultOffset=inputOffset;for(;inputLength>0;){const sidBlock=new LocalSidValueBlock;
if(resultOffset=sidBlock.fromBER(inputBuffer,resultOffset,inputLength),resultOffset===-1)return this.blockLength=0,this.error=sidBlock.error,resultOffset;this.value.
length===0&&(sidBlock.isFirstSid=!0),this.blockLength+=sidBlock.blockLength,inputLength-=sidBlock.blockLength,this.value.push(sidBlock)}return resultOffset}toBER(sizeOnly){
const retBuffers=[];for(let i=0;i<this.value.length;i++){const valueBuf=this.value[i].toBER(sizeOnly);if(valueBuf.byteLength===0)return this.error=this.value[i].
error,EMPTY_BUFFER;retBuffers.push(valueBuf)}return concat(retBuffers)}fromString(string){this.value=[];let pos1=0,pos2=0,sid="",flag=!1;do if(pos2=string.indexOf(
".",pos1),pos2===-1?sid=string.substring(pos1):sid=string.substring(pos1,pos2),pos1=pos2+1,flag){const sidBlock=this.value[0];let plus=0;switch(sidBlock.valueDec){case 0:
break;case 1:plus=40;break;case 2:plus=80;break;default:this.value=[];return}const parsedSID=parseInt(sid,10);if(isNaN(parsedSID))return;sidBlock.valueDec=parsedSID+
plus,flag=!1}else{const sidBlock=new LocalSidValueBlock;if(sid>Number.MAX_SAFE_INTEGER){assertBigInt();const sidValue=BigInt(sid);sidBlock.valueBigInt=sidValue}else if(sidBlock.
valueDec=parseInt(sid,10),isNaN(sidBlock.valueDec))return;this.value.length||(sidBlock.isFirstSid=!0,flag=!0),this.value.push(sidBlock)}while(pos2!==-1)}toString(){
let result="",isHexOnly=!1;for(let i=0;i<this.value.length;i++){isHexOnly=this.value[i].isHexOnly;let sidStr=this.value[i].toString();i!==0&&(result="".concat(result,
".")),isHexOnly?(sidStr="{".concat(sidStr,"}"),this.value[i].isFirstSid?result="2.{".concat(sidStr," - 80}"):result+=sidStr):result+=sidStr}return result}toJSON(){
const object={...super.toJSON(),value:this.toString(),sidArray:[]};for(let i=0;i<this.value.length;i++)object.sidArray.push(this.value[i].toJSON());return object}}
LocalObjectIdentifierValueBlock.NAME="ObjectIdentifierValueBlock";var _a$m;class ObjectIdentifier extends BaseBlock{getValue(){return this.valueBlock.toString()}setValue(value){
this.valueBlock.fromString(value)}constructor(parameters={}){super(parameters,LocalObjectIdentifierValueBlock),this.idBlock.tagClass=1,this.idBlock.tagNumber=6}onAsciiEncoding(){
return"".concat(this.constructor.NAME," : ").concat(this.valueBlock.toString()||"empty")}toJSON(){return{...super.toJSON(),value:this.getValue()}}}_a$m=ObjectIdentifier,
typeStore.ObjectIdentifier=_a$m,ObjectIdentifier.NAME="OBJECT IDENTIFIER";class LocalRelativeSidValueBlock extends HexBlock(LocalBaseBlock){constructor({valueDec=0,
...parameters}={}){super(parameters),this.valueDec=valueDec}fromBER(inputBuffer,inputOffset,inputLength){if(inputLength===0)return inputOffset;const inputView=pvtsutils__namespace.
BufferSourceConverter.toUint8Array(inputBuffer);if(!checkBufferParams(this,inputView,inputOffset,inputLength))return-1;const intBuffer=inputView.subarray(inputOffset,
inputOffset+inputLength);if(this.blockLength===0&&Number.isInteger(inputOffset)&&Number.isInteger(inputLength)){let sidLength=0;for(;sidLength<inputLength;){const octet=intBuffer[sidLength];
if(sidLength++,(octet&128)===0)break}this.blockLength=sidLength,this.valueHexView=new Uint8Array(sidLength);for(let i=0;i<sidLength;i++)this.valueHexView[i]=intBuffer[i]&
127}else{this.valueHexView=new Uint8Array(inputLength);for(let i=0;i<inputLength&&(this.valueHexView[i]=intBuffer[i]&127,this.blockLength++,(intBuffer[i]&128)!==
0);i++);const tempView=new Uint8Array(this.blockLength);for(let i=0;i<this.blockLength;i++)tempView[i]=this.valueHexView[i];this.valueHexView=tempView}return(intBuffer[this.
blockLength-1]&128)!==0?(this.error="End of input reached before message was fully decoded",-1):(this.valueHexView[0]===0&&this.warnings.push("Needlessly long f\
ormat of SID encoding"),this.blockLength<=8?this.valueDec=pvutils__namespace.utilFromBase(this.valueHexView,7):(this.isHexOnly=!0,this.warnings.push("Too big SI\
D for decoding, hex only")),inputOffset+this.blockLength)}toBER(sizeOnly){if(this.isHexOnly){if(sizeOnly)return new ArrayBuffer(this.valueHexView.byteLength);const curView=this.
valueHexView,retView2=new Uint8Array(this.blockLength);for(let i=0;i<this.blockLength-1;i++)retView2[i]=curView[i]|128;return retView2[this.blockLength-1]=curView[this.
blockLength-1],retView2.buffer}const encodedBuf=pvutils__namespace.utilToBase(this.valueDec,7);if(encodedBuf.byteLength===0)return this.error="Error during enco\
ding SID value",EMPTY_BUFFER;const retView=new Uint8Array(encodedBuf.byteLength);if(!sizeOnly){const encodedView=new Uint8Array(encodedBuf),len=encodedBuf.byteLength-
1;for(let i=0;i<len;i++)retView[i]=encodedView[i]|128;retView[len]=encodedView[len]}return retView.buffer}toString(){let result="";return this.isHexOnly?result=
pvtsutils__namespace.Convert.ToHex(this.valueHexView):result=this.valueDec.toString(),result}toJSON(){return{...super.toJSON(),valueDec:this.valueDec}}}LocalRelativeSidValueBlock.
NAME="relativeSidBlock";class LocalRelativeObjectIdentifierValueBlock extends ValueBlock{constructor({value=EMPTY_STRING,...parameters}={}){super(parameters),this.
value=[],value&&this.fromString(value)}fromBER(inputBuffer,inputOffset,inputLength){let resultOffset=inputOffset;for(;inputLength>0;){const sidBlock=new LocalRelativeSidValueBlock;
if(resultOffset=sidBlock.fromBER(inputBuffer,resultOffset,inputLength),resultOffset===-1)return this.blockLength=0,this.error=sidBlock.error,resultOffset;this.blockLength+=
sidBlock.blockLength,inputLength-=sidBlock.blockLength,this.value.push(sidBlock)}return resultOffset}toBER(sizeOnly,_writer){const retBuffers=[];for(let i=0;i<this.
value.length;i++){const valueBuf=this.value[i].toBER(sizeOnly);if(valueBuf.byteLength===0)return this.error=this.value[i].error,EMPTY_BUFFER;retBuffers.push(valueBuf)}
return concat(retBuffers)}fromString(string){this.value=[];let pos1=0,pos2=0,sid="";do{pos2=string.indexOf(".",pos1),pos2===-1?sid=string.substring(pos1):sid=string.
substring(pos1,pos2),pos1=pos2+1;const sidBlock=new LocalRelativeSidValueBlock;if(sidBlock.valueDec=parseInt(sid,10),isNaN(sidBlock.valueDec))return!0;this.value.
push(sidBlock)}while(pos2!==-1);return!0}toString(){let result="",isHexOnly=!1;for(let i=0;i<this.value.length;i++){isHexOnly=this.value[i].isHexOnly;let sidStr=this.
value[i].toString();i!==0&&(result="".concat(result,".")),isHexOnly&&(sidStr="{".concat(sidStr,"}")),result+=sidStr}return result}toJSON(){const object={...super.
toJSON(),value:this.toString(),sidArray:[]};for(let i=0;i<this.value.length;i++)object.sidArray.push(this.value[i].toJSON());return object}}LocalRelativeObjectIdentifierValueBlock.
NAME="RelativeObjectIdentifierValueBlock";var _a$l;class RelativeObjectIdentifier extends BaseBlock{getValue(){return this.valueBlock.toString()}setValue(value){
this.valueBlock.fromString(value)}constructor(parameters={}){super(parameters,LocalRelativeObjectIdentifierValueBlock),this.idBlock.tagClass=1,this.idBlock.tagNumber=
13}onAsciiEncoding(){return"".concat(this.constructor.NAME," : ").concat(this.valueBlock.toString()||"empty")}toJSON(){return{...super.toJSON(),value:this.getValue()}}}
_a$l=RelativeObjectIdentifier,typeStore.RelativeObjectIdentifier=_a$l,RelativeObjectIdentifier.NAME="RelativeObjectIdentifier";var _a$k;class Sequence extends Constructed{constructor(parameters={}){
super(parameters),this.idBlock.tagClass=1,this.idBlock.tagNumber=16}}_a$k=Sequence,typeStore.Sequence=_a$k,Sequence.NAME="SEQUENCE";var _a$j;class Set2 extends Constructed{constructor(parameters={}){
super(parameters),this.idBlock.tagClass=1,this.idBlock.tagNumber=17}}_a$j=Set2,typeStore.Set=_a$j,Set2.NAME="SET";class LocalStringValueBlock extends HexBlock(ValueBlock){constructor({
...parameters}={}){super(parameters),this.isHexOnly=!0,this.value=EMPTY_STRING}toJSON(){return{...super.toJSON(),value:this.value}}}LocalStringValueBlock.NAME="\
StringValueBlock";class LocalSimpleStringValueBlock extends LocalStringValueBlock{}LocalSimpleStringValueBlock.NAME="SimpleStringValueBlock";class LocalSimpleStringBlock extends BaseStringBlock{constructor({
...parameters}={}){super(parameters,LocalSimpleStringValueBlock)}fromBuffer(inputBuffer){this.valueBlock.value=String.fromCharCode.apply(null,pvtsutils__namespace.
BufferSourceConverter.toUint8Array(inputBuffer))}fromString(inputString){const strLen=inputString.length,view=this.valueBlock.valueHexView=new Uint8Array(strLen);
for(let i=0;i<strLen;i++)view[i]=inputString.charCodeAt(i);this.valueBlock.value=inputString}}LocalSimpleStringBlock.NAME="SIMPLE STRING";class LocalUtf8StringValueBlock extends LocalSimpleStringBlock{fromBuffer(inputBuffer){
this.valueBlock.valueHexView=pvtsutils__namespace.BufferSourceConverter.toUint8Array(inputBuffer);try{this.valueBlock.value=pvtsutils__namespace.Convert.ToUtf8String(
inputBuffer)}catch(ex){this.warnings.push('Error during "decodeURIComponent": '.concat(ex,", using raw string")),this.valueBlock.value=pvtsutils__namespace.Convert.
ToBinary(inputBuffer)}}fromString(inputString){this.valueBlock.valueHexView=new Uint8Array(pvtsutils__namespace.Convert.FromUtf8String(inputString)),this.valueBlock.
value=inputString}}LocalUtf8StringValueBlock.NAME="Utf8StringValueBlock";var _a$i;class Utf8String extends LocalUtf8StringValueBlock{constructor(parameters={}){
super(parameters),this.idBlock.tagClass=1,this.idBlock.tagNumber=12}}_a$i=Utf8String,typeStore.Utf8String=_a$i,Utf8String.NAME="UTF8String";class LocalBmpStringValueBlock extends LocalSimpleStringBlock{fromBuffer(inputBuffer){
this.valueBlock.value=pvtsutils__namespace.Convert.ToUtf16String(inputBuffer),this.valueBlock.valueHexView=pvtsutils__namespace.BufferSourceConverter.toUint8Array(
inputBuffer)}fromString(inputString){this.valueBlock.value=inputString,this.valueBlock.valueHexView=new Uint8Array(pvtsutils__namespace.Convert.FromUtf16String(
inputString))}}LocalBmpStringValueBlock.NAME="BmpStringValueBlock";var _a$h;class BmpString extends LocalBmpStringValueBlock{constructor({...parameters}={}){super(
parameters),this.idBlock.tagClass=1,this.idBlock.tagNumber=30}}_a$h=BmpString,typeStore.BmpString=_a$h,BmpString.NAME="BMPString";class LocalUniversalStringValueBlock extends LocalSimpleStringBlock{fromBuffer(inputBuffer){
const copyBuffer=ArrayBuffer.isView(inputBuffer)?inputBuffer.slice().buffer:inputBuffer.slice(0),valueView=new Uint8Array(copyBuffer);for(let i=0;i<valueView.length;i+=
4)valueView[i]=valueView[i+3],valueView[i+1]=valueView[i+2],valueView[i+2]=0,valueView[i+3]=0;this.valueBlock.value=String.fromCharCode.apply(null,new Uint32Array(
copyBuffer))}fromString(inputString){const strLength=inputString.length,valueHexView=this.valueBlock.valueHexView=new Uint8Array(strLength*4);for(let i=0;i<strLength;i++){
const codeBuf=pvutils__namespace.utilToBase(inputString.charCodeAt(i),8),codeView=new Uint8Array(codeBuf);if(codeView.length>4)continue;const dif=4-codeView.length;
for(let j=codeView.length-1;j>=0;j--)valueHexView[i*4+j+dif]=codeView[j]}this.valueBlock.value=inputString}}LocalUniversalStringValueBlock.NAME="UniversalString\
ValueBlock";var _a$g;class UniversalString extends LocalUniversalStringValueBlock{constructor({...parameters}={}){super(parameters),this.idBlock.tagClass=1,this.
idBlock.tagNumber=28}}_a$g=UniversalString,typeStore.UniversalString=_a$g,UniversalString.NAME="UniversalString";var _a$f;class NumericString extends LocalSimpleStringBlock{constructor(parameters={}){
super(parameters),this.idBlock.tagClass=1,this.idBlock.tagNumber=18}}_a$f=NumericString,typeStore.NumericString=_a$f,NumericString.NAME="NumericString";var _a$e;
class PrintableString extends LocalSimpleStringBlock{constructor(parameters={}){super(parameters),this.idBlock.tagClass=1,this.idBlock.tagNumber=19}}_a$e=PrintableString,
typeStore.PrintableString=_a$e,PrintableString.NAME="PrintableString";var _a$d;class TeletexString extends LocalSimpleStringBlock{constructor(parameters={}){super(
parameters),this.idBlock.tagClass=1,this.idBlock.tagNumber=20}}_a$d=TeletexString,typeStore.TeletexString=_a$d,TeletexString.NAME="TeletexString";var _a$c;class VideotexString extends LocalSimpleStringBlock{constructor(parameters={}){
super(parameters),this.idBlock.tagClass=1,this.idBlock.tagNumber=21}}_a$c=VideotexString,typeStore.VideotexString=_a$c,VideotexString.NAME="VideotexString";var _a$b;
class IA5String extends LocalSimpleStringBlock{constructor(parameters={}){super(parameters),this.idBlock.tagClass=1,this.idBlock.tagNumber=22}}_a$b=IA5String,typeStore.
IA5String=_a$b,IA5String.NAME="IA5String";var _a$a;class GraphicString extends LocalSimpleStringBlock{constructor(parameters={}){super(parameters),this.idBlock.
tagClass=1,this.idBlock.tagNumber=25}}_a$a=GraphicString,typeStore.GraphicString=_a$a,GraphicString.NAME="GraphicString";var _a$9;class VisibleString extends LocalSimpleStringBlock{constructor(parameters={}){
super(parameters),this.idBlock.tagClass=1,this.idBlock.tagNumber=26}}_a$9=VisibleString,typeStore.VisibleString=_a$9,VisibleString.NAME="VisibleString";var _a$8;
class GeneralString extends LocalSimpleStringBlock{constructor(parameters={}){super(parameters),this.idBlock.tagClass=1,this.idBlock.tagNumber=27}}_a$8=GeneralString,
typeStore.GeneralString=_a$8,GeneralString.NAME="GeneralString";var _a$7;class CharacterString extends LocalSimpleStringBlock{constructor(parameters={}){super(parameters),
this.idBlock.tagClass=1,this.idBlock.tagNumber=29}}_a$7=CharacterString,typeStore.CharacterString=_a$7,CharacterString.NAME="CharacterString";var _a$6;class UTCTime extends VisibleString{constructor({
value,valueDate,...parameters}={}){if(super(parameters),this.year=0,this.month=0,this.day=0,this.hour=0,this.minute=0,this.second=0,value){this.fromString(value),
this.valueBlock.valueHexView=new Uint8Array(value.length);for(let i=0;i<value.length;i++)this.valueBlock.valueHexView[i]=value.charCodeAt(i)}valueDate&&(this.fromDate(
valueDate),this.valueBlock.valueHexView=new Uint8Array(this.toBuffer())),this.idBlock.tagClass=1,this.idBlock.tagNumber=23}fromBuffer(inputBuffer){this.fromString(
String.fromCharCode.apply(null,pvtsutils__namespace.BufferSourceConverter.toUint8Array(inputBuffer)))}toBuffer(){const str=this.toString(),buffer=new ArrayBuffer(
str.length),view=new Uint8Array(buffer);for(let i=0;i<str.length;i++)view[i]=str.charCodeAt(i);return buffer}fromDate(inputDate){this.year=inputDate.getUTCFullYear(),
this.month=inputDate.getUTCMonth()+1,this.day=inputDate.getUTCDate(),this.hour=inputDate.getUTCHours(),this.minute=inputDate.getUTCMinutes(),this.second=inputDate.
getUTCSeconds()}toDate(){return new Date(Date.UTC(this.year,this.month-1,this.day,this.hour,this.minute,this.second))}fromString(inputString){const parserArray=/(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})Z/gi.
exec(inputString);if(parserArray===null){this.error="Wrong input string for conversion";return}const year=parseInt(parserArray[1],10);year>=50?this.year=1900+year:
this.year=2e3+year,this.month=parseInt(parserArray[2],10),this.day=parseInt(parserArray[3],10),this.hour=parseInt(parserArray[4],10),this.minute=parseInt(parserArray[5],
10),this.second=parseInt(parserArray[6],10)}toString(encoding="iso"){if(encoding==="iso"){const outputArray=Array.from({length:7});return outputArray[0]=pvutils__namespace.
padNumber(this.year<2e3?this.year-1900:this.year-2e3,2),outputArray[1]=pvutils__namespace.padNumber(this.month,2),outputArray[2]=pvutils__namespace.padNumber(this.
day,2),outputArray[3]=pvutils__namespace.padNumber(this.hour,2),outputArray[4]=pvutils__namespace.padNumber(this.minute,2),outputArray[5]=pvutils__namespace.padNumber(
this.second,2),outputArray[6]="Z",outputArray.join("")}return super.toString(encoding)}onAsciiEncoding(){return"".concat(this.constructor.NAME," : ").concat(this.
toDate().toISOString())}toJSON(){return{...super.toJSON(),year:this.year,month:this.month,day:this.day,hour:this.hour,minute:this.minute,second:this.second}}}_a$6=
UTCTime,typeStore.UTCTime=_a$6,UTCTime.NAME="UTCTime";var _a$5;class GeneralizedTime extends UTCTime{constructor(parameters={}){var _b2;super(parameters),(_b2=this.
millisecond)!==null&&_b2!==void 0||(this.millisecond=0),this.idBlock.tagClass=1,this.idBlock.tagNumber=24}fromDate(inputDate){super.fromDate(inputDate),this.millisecond=
inputDate.getUTCMilliseconds()}toDate(){const utcDate=Date.UTC(this.year,this.month-1,this.day,this.hour,this.minute,this.second,this.millisecond);return new Date(
utcDate)}fromString(inputString){let isUTC=!1,timeString="",dateTimeString="",fractionPart=0,parser,hourDifference=0,minuteDifference=0;if(inputString[inputString.
length-1]==="Z")timeString=inputString.substring(0,inputString.length-1),isUTC=!0;else{const number=new Number(inputString[inputString.length-1]);if(isNaN(number.
valueOf()))throw new Error("Wrong input string for conversion");timeString=inputString}if(isUTC){if(timeString.indexOf("+")!==-1)throw new Error("Wrong input st\
ring for conversion");if(timeString.indexOf("-")!==-1)throw new Error("Wrong input string for conversion")}else{let multiplier=1,differencePosition=timeString.indexOf(
"+"),differenceString="";if(differencePosition===-1&&(differencePosition=timeString.indexOf("-"),multiplier=-1),differencePosition!==-1){if(differenceString=timeString.
substring(differencePosition+1),timeString=timeString.substring(0,differencePosition),differenceString.length!==2&&differenceString.length!==4)throw new Error("\
Wrong input string for conversion");let number=parseInt(differenceString.substring(0,2),10);if(isNaN(number.valueOf()))throw new Error("Wrong input string for c\
onversion");if(hourDifference=multiplier*number,differenceString.length===4){if(number=parseInt(differenceString.substring(2,4),10),isNaN(number.valueOf()))throw new Error(
"Wrong input string for conversion");minuteDifference=multiplier*number}}}let fractionPointPosition=timeString.indexOf(".");if(fractionPointPosition===-1&&(fractionPointPosition=
timeString.indexOf(",")),fractionPointPosition!==-1){const fractionPartCheck=new Number("0".concat(timeString.substring(fractionPointPosition)));if(isNaN(fractionPartCheck.
valueOf()))throw new Error("Wrong input string for conversion");fractionPart=fractionPartCheck.valueOf(),dateTimeString=timeString.substring(0,fractionPointPosition)}else
dateTimeString=timeString;switch(!0){case dateTimeString.length===8:if(parser=/(\d{4})(\d{2})(\d{2})/gi,fractionPointPosition!==-1)throw new Error("Wrong input \
string for conversion");break;case dateTimeString.length===10:if(parser=/(\d{4})(\d{2})(\d{2})(\d{2})/gi,fractionPointPosition!==-1){let fractionResult=60*fractionPart;
this.minute=Math.floor(fractionResult),fractionResult=60*(fractionResult-this.minute),this.second=Math.floor(fractionResult),fractionResult=1e3*(fractionResult-
this.second),this.millisecond=Math.floor(fractionResult)}break;case dateTimeString.length===12:if(parser=/(\d{4})(\d{2})(\d{2})(\d{2})(\d{2})/gi,fractionPointPosition!==
-1){let fractionResult=60*fractionPart;this.second=Math.floor(fractionResult),fractionResult=1e3*(fractionResult-this.second),this.millisecond=Math.floor(fractionResult)}
break;case dateTimeString.length===14:if(parser=/(\d{4})(\d{2})(\d{2})(\d{2})(\d{2})(\d{2})/gi,fractionPointPosition!==-1){const fractionResult=1e3*fractionPart;
this.millisecond=Math.floor(fractionResult)}break;default:throw new Error("Wrong input string for conversion")}const parserArray=parser.exec(dateTimeString);if(parserArray===
null)throw new Error("Wrong input string for conversion");for(let j=1;j<parserArray.length;j++)switch(j){case 1:this.year=parseInt(parserArray[j],10);break;case 2:
this.month=parseInt(parserArray[j],10);break;case 3:this.day=parseInt(parserArray[j],10);break;case 4:this.hour=parseInt(parserArray[j],10)+hourDifference;break;case 5:
this.minute=parseInt(parserArray[j],10)+minuteDifference;break;case 6:this.second=parseInt(parserArray[j],10);break;default:throw new Error("Wrong input string \
for conversion")}if(isUTC===!1){const tempDate=new Date(this.year,this.month,this.day,this.hour,this.minute,this.second,this.millisecond);this.year=tempDate.getUTCFullYear(),
this.month=tempDate.getUTCMonth(),this.day=tempDate.getUTCDay(),this.hour=tempDate.getUTCHours(),this.minute=tempDate.getUTCMinutes(),this.second=tempDate.getUTCSeconds(),
this.millisecond=tempDate.getUTCMilliseconds()}}toString(encoding="iso"){if(encoding==="iso"){const outputArray=[];return outputArray.push(pvutils__namespace.padNumber(
this.year,4)),outputArray.push(pvutils__namespace.padNumber(this.month,2)),outputArray.push(pvutils__namespace.padNumber(this.day,2)),outputArray.push(pvutils__namespace.
padNumber(this.hour,2)),outputArray.push(pvutils__namespace.padNumber(this.minute,2)),outputArray.push(pvutils__namespace.padNumber(this.second,2)),this.millisecond!==
0&&(outputArray.push("."),outputArray.push(pvutils__namespace.padNumber(this.millisecond,3).replace(/0+$/,""))),outputArray.push("Z"),outputArray.join("")}return super.
toString(encoding)}toJSON(){return{...super.toJSON(),millisecond:this.millisecond}}}_a$5=GeneralizedTime,typeStore.GeneralizedTime=_a$5,GeneralizedTime.NAME="Ge\
neralizedTime";var _a$4;class DATE extends Utf8String{constructor(parameters={}){super(parameters),this.idBlock.tagClass=1,this.idBlock.tagNumber=31}}_a$4=DATE,
typeStore.DATE=_a$4,DATE.NAME="DATE";var _a$3;class TimeOfDay extends Utf8String{constructor(parameters={}){super(parameters),this.idBlock.tagClass=1,this.idBlock.
tagNumber=32}}_a$3=TimeOfDay,typeStore.TimeOfDay=_a$3,TimeOfDay.NAME="TimeOfDay";var _a$2;class DateTime extends Utf8String{constructor(parameters={}){super(parameters),
this.idBlock.tagClass=1,this.idBlock.tagNumber=33}}_a$2=DateTime,typeStore.DateTime=_a$2,DateTime.NAME="DateTime";var _a$1;class Duration extends Utf8String{constructor(parameters={}){
super(parameters),this.idBlock.tagClass=1,this.idBlock.tagNumber=34}}_a$1=Duration,typeStore.Duration=_a$1,Duration.NAME="Duration";var _a;class TIME extends Utf8String{constructor(parameters={}){
super(parameters),this.idBlock.tagClass=1,this.idBlock.tagNumber=14}}_a=TIME,typeStore.TIME=_a,TIME.NAME="TIME";class Any{constructor({name=EMPTY_STRING,optional=!1}={}){
this.name=name,this.optional=optional}}class Choice extends Any{constructor({value=[],...parameters}={}){super(parameters),this.value=value}}class Repeated extends Any{constructor({
value=new Any,local=!1,...parameters}={}){super(parameters),this.value=value,this.local=local}}class RawData{get data(){return this.dataView.slice().buffer}set data(value){
this.dataView=pvtsutils__namespace.BufferSourceConverter.toUint8Array(value)}constructor({data=EMPTY_VIEW}={}){this.dataView=pvtsutils__namespace.BufferSourceConverter.
toUint8Array(data)}fromBER(inputBuffer,inputOffset,inputLength){const endLength=inputOffset+inputLength;return this.dataView=pvtsutils__namespace.BufferSourceConverter.
toUint8Array(inputBuffer).subarray(inputOffset,endLength),endLength}toBER(_sizeOnly){return this.dataView.slice().buffer}}function compareSchema(root,inputData,inputSchema){
if(inputSchema instanceof Choice){for(const element of inputSchema.value)if(compareSchema(root,inputData,element).verified)return{verified:!0,result:root};{const _result={
verified:!1,result:{error:"Wrong values for Choice type"}};return inputSchema.hasOwnProperty(NAME)&&(_result.name=inputSchema.name),_result}}if(inputSchema instanceof
Any)return inputSchema.hasOwnProperty(NAME)&&(root[inputSchema.name]=inputData),{verified:!0,result:root};if(!(root instanceof Object))return{verified:!1,result:{
error:"Wrong root object"}};if(!(inputData instanceof Object))return{verified:!1,result:{error:"Wrong ASN.1 data"}};if(!(inputSchema instanceof Object))return{verified:!1,
result:{error:"Wrong ASN.1 schema"}};if(!(ID_BLOCK in inputSchema))return{verified:!1,result:{error:"Wrong ASN.1 schema"}};if(!(FROM_BER in inputSchema.idBlock))
return{verified:!1,result:{error:"Wrong ASN.1 schema"}};if(!(TO_BER in inputSchema.idBlock))return{verified:!1,result:{error:"Wrong ASN.1 schema"}};const encodedId=inputSchema.
idBlock.toBER(!1);if(encodedId.byteLength===0)return{verified:!1,result:{error:"Error encoding idBlock for ASN.1 schema"}};if(inputSchema.idBlock.fromBER(encodedId,
0,encodedId.byteLength)===-1)return{verified:!1,result:{error:"Error decoding idBlock for ASN.1 schema"}};if(inputSchema.idBlock.hasOwnProperty(TAG_CLASS)===!1)
return{verified:!1,result:{error:"Wrong ASN.1 schema"}};if(inputSchema.idBlock.tagClass!==inputData.idBlock.tagClass)return{verified:!1,result:root};if(inputSchema.
idBlock.hasOwnProperty(TAG_NUMBER)===!1)return{verified:!1,result:{error:"Wrong ASN.1 schema"}};if(inputSchema.idBlock.tagNumber!==inputData.idBlock.tagNumber)return{
verified:!1,result:root};if(inputSchema.idBlock.hasOwnProperty(IS_CONSTRUCTED)===!1)return{verified:!1,result:{error:"Wrong ASN.1 schema"}};if(inputSchema.idBlock.
isConstructed!==inputData.idBlock.isConstructed)return{verified:!1,result:root};if(!(IS_HEX_ONLY in inputSchema.idBlock))return{verified:!1,result:{error:"Wrong\
 ASN.1 schema"}};if(inputSchema.idBlock.isHexOnly!==inputData.idBlock.isHexOnly)return{verified:!1,result:root};if(inputSchema.idBlock.isHexOnly){if(!(VALUE_HEX_VIEW in
inputSchema.idBlock))return{verified:!1,result:{error:"Wrong ASN.1 schema"}};const schemaView=inputSchema.idBlock.valueHexView,asn1View=inputData.idBlock.valueHexView;
if(schemaView.length!==asn1View.length)return{verified:!1,result:root};for(let i=0;i<schemaView.length;i++)if(schemaView[i]!==asn1View[1])return{verified:!1,result:root}}
if(inputSchema.name&&(inputSchema.name=inputSchema.name.replace(/^\s+|\s+$/g,EMPTY_STRING),inputSchema.name&&(root[inputSchema.name]=inputData)),inputSchema instanceof
typeStore.Constructed){let admission=0,result={verified:!1,result:{error:"Unknown error"}},maxLength=inputSchema.valueBlock.value.length;if(maxLength>0&&inputSchema.
valueBlock.value[0]instanceof Repeated&&(maxLength=inputData.valueBlock.value.length),maxLength===0)return{verified:!0,result:root};if(inputData.valueBlock.value.
length===0&&inputSchema.valueBlock.value.length!==0){let _optional=!0;for(let i=0;i<inputSchema.valueBlock.value.length;i++)_optional=_optional&&(inputSchema.valueBlock.
value[i].optional||!1);return _optional?{verified:!0,result:root}:(inputSchema.name&&(inputSchema.name=inputSchema.name.replace(/^\s+|\s+$/g,EMPTY_STRING),inputSchema.
name&&delete root[inputSchema.name]),root.error="Inconsistent object length",{verified:!1,result:root})}for(let i=0;i<maxLength;i++)if(i-admission>=inputData.valueBlock.
value.length){if(inputSchema.valueBlock.value[i].optional===!1){const _result={verified:!1,result:root};return root.error="Inconsistent length between ASN.1 dat\
a and schema",inputSchema.name&&(inputSchema.name=inputSchema.name.replace(/^\s+|\s+$/g,EMPTY_STRING),inputSchema.name&&(delete root[inputSchema.name],_result.name=
inputSchema.name)),_result}}else if(inputSchema.valueBlock.value[0]instanceof Repeated){if(result=compareSchema(root,inputData.valueBlock.value[i],inputSchema.valueBlock.
value[0].value),result.verified===!1)if(inputSchema.valueBlock.value[0].optional)admission++;else return inputSchema.name&&(inputSchema.name=inputSchema.name.replace(
/^\s+|\s+$/g,EMPTY_STRING),inputSchema.name&&delete root[inputSchema.name]),result;if(NAME in inputSchema.valueBlock.value[0]&&inputSchema.valueBlock.value[0].name.
length>0){let arrayRoot={};LOCAL in inputSchema.valueBlock.value[0]&&inputSchema.valueBlock.value[0].local?arrayRoot=inputData:arrayRoot=root,typeof arrayRoot[inputSchema.
valueBlock.value[0].name]>"u"&&(arrayRoot[inputSchema.valueBlock.value[0].name]=[]),arrayRoot[inputSchema.valueBlock.value[0].name].push(inputData.valueBlock.value[i])}}else if(result=
compareSchema(root,inputData.valueBlock.value[i-admission],inputSchema.valueBlock.value[i]),result.verified===!1)if(inputSchema.valueBlock.value[i].optional)admission++;else
return inputSchema.name&&(inputSchema.name=inputSchema.name.replace(/^\s+|\s+$/g,EMPTY_STRING),inputSchema.name&&delete root[inputSchema.name]),result;if(result.
verified===!1){const _result={verified:!1,result:root};return inputSchema.name&&(inputSchema.name=inputSchema.name.replace(/^\s+|\s+$/g,EMPTY_STRING),inputSchema.
name&&(delete root[inputSchema.name],_result.name=inputSchema.name)),_result}return{verified:!0,result:root}}if(inputSchema.primitiveSchema&&VALUE_HEX_VIEW in inputData.
valueBlock){const asn1=localFromBER(inputData.valueBlock.valueHexView);if(asn1.offset===-1){const _result={verified:!1,result:asn1.result};return inputSchema.name&&
(inputSchema.name=inputSchema.name.replace(/^\s+|\s+$/g,EMPTY_STRING),inputSchema.name&&(delete root[inputSchema.name],_result.name=inputSchema.name)),_result}return compareSchema(
root,asn1.result,inputSchema.primitiveSchema)}return{verified:!0,result:root}}function verifySchema(inputBuffer,inputSchema){if(!(inputSchema instanceof Object))
return{verified:!1,result:{error:"Wrong ASN.1 schema type"}};const asn1=localFromBER(pvtsutils__namespace.BufferSourceConverter.toUint8Array(inputBuffer));return asn1.
offset===-1?{verified:!1,result:asn1.result}:compareSchema(asn1.result,asn1.result,inputSchema)}registerBuiltinEncoder({BitString,Integer,OctetString,Primitive,
Constructed,Sequence,Set:Set2},{BaseBlock,ViewWriter,LocalIdentificationBlock,LocalLengthBlock,LocalIntegerValueBlock,LocalOctetStringValueBlock,LocalConstructedValueBlock,
LocalBitStringValueBlock,LocalPrimitiveValueBlock,originalBaseBlockToBER:ORIGINAL_BASE_BLOCK_TO_BER,originalWriterWrite:ORIGINAL_VIEW_WRITER_WRITE,originalWriterFinal:ORIGINAL_VIEW_WRITER_FINAL,
originalIdentificationToBER:ORIGINAL_LOCAL_IDENTIFICATION_TO_BER,originalLengthToBER:ORIGINAL_LOCAL_LENGTH_TO_BER,originalIntegerToBER:ORIGINAL_LOCAL_INTEGER_TO_BER,
originalOctetStringToBER:ORIGINAL_LOCAL_OCTET_STRING_TO_BER,originalBitStringToBER:ORIGINAL_LOCAL_BIT_STRING_TO_BER,originalConstructedToBER:ORIGINAL_LOCAL_CONSTRUCTED_TO_BER,
originalPrimitiveToBER:ORIGINAL_LOCAL_PRIMITIVE_TO_BER}),registerFastParser({Integer,Null,Sequence}),exports.Any=Any,exports.BaseBlock=BaseBlock,exports.BaseStringBlock=
BaseStringBlock,exports.BitString=BitString,exports.BmpString=BmpString,exports.Boolean=Boolean2,exports.CharacterString=CharacterString,exports.Choice=Choice,exports.
Constructed=Constructed,exports.DATE=DATE,exports.DEFAULT_MAX_CONTENT_LENGTH=DEFAULT_MAX_CONTENT_LENGTH,exports.DEFAULT_MAX_DEPTH=DEFAULT_MAX_DEPTH,exports.DEFAULT_MAX_NODES=
DEFAULT_MAX_NODES,exports.DateTime=DateTime,exports.Duration=Duration,exports.EndOfContent=EndOfContent,exports.Enumerated=Enumerated,exports.GeneralString=GeneralString,
exports.GeneralizedTime=GeneralizedTime,exports.GraphicString=GraphicString,exports.HexBlock=HexBlock,exports.IA5String=IA5String,exports.Integer=Integer,exports.
Null=Null,exports.NumericString=NumericString,exports.ObjectIdentifier=ObjectIdentifier,exports.OctetString=OctetString,exports.Primitive=Primitive,exports.PrintableString=
PrintableString,exports.RawData=RawData,exports.RelativeObjectIdentifier=RelativeObjectIdentifier,exports.Repeated=Repeated,exports.Sequence=Sequence,exports.Set=
Set2,exports.TIME=TIME,exports.TeletexString=TeletexString,exports.TimeOfDay=TimeOfDay,exports.UTCTime=UTCTime,exports.UniversalString=UniversalString,exports.Utf8String=
Utf8String,exports.ValueBlock=ValueBlock,exports.VideotexString=VideotexString,exports.ViewWriter=ViewWriter,exports.VisibleString=VisibleString,exports.compareSchema=
compareSchema,exports.fromBER=fromBER,exports.verifySchema=verifySchema}),44583:(function(__unused_webpack_module,exports){const ARRAY_BUFFER_NAME="[object Arra\
yBuffer]";class BufferSourceConverter{static isArrayBuffer(data){return Object.prototype.toString.call(data)===ARRAY_BUFFER_NAME}static toArrayBuffer(data){return this.
isArrayBuffer(data)?data:data.byteLength===data.buffer.byteLength||data.byteOffset===0&&data.byteLength===data.buffer.byteLength?data.buffer:this.toUint8Array(data.
buffer).slice(data.byteOffset,data.byteOffset+data.byteLength).buffer}static toUint8Array(data){return this.toView(data,Uint8Array)}static toView(data,type){if(data.
constructor===type)return data;if(this.isArrayBuffer(data))return new type(data);if(this.isArrayBufferView(data))return new type(data.buffer,data.byteOffset,data.
byteLength);throw new TypeError("The provided value is not of type '(ArrayBuffer or ArrayBufferView)'")}static isBufferSource(data){return this.isArrayBufferView(
data)||this.isArrayBuffer(data)}static isArrayBufferView(data){return ArrayBuffer.isView(data)||data&&this.isArrayBuffer(data.buffer)}static isEqual(a,b){const aView=BufferSourceConverter.
toUint8Array(a),bView=BufferSourceConverter.toUint8Array(b);if(aView.length!==bView.byteLength)return!1;for(let i=0;i<aView.length;i++)if(aView[i]!==bView[i])return!1;
return!0}static concat(...args){let buffers;Array.isArray(args[0])&&!(args[1]instanceof Function)||Array.isArray(args[0])&&args[1]instanceof Function?buffers=args[0]:
args[args.length-1]instanceof Function?buffers=args.slice(0,args.length-1):buffers=args;let size=0;for(const buffer of buffers)size+=buffer.byteLength;const res=new Uint8Array(
size);let offset=0;for(const buffer of buffers){const view=this.toUint8Array(buffer);res.set(view,offset),offset+=view.length}return args[args.length-1]instanceof
Function?this.toView(res,args[args.length-1]):res.buffer}}const STRING_TYPE="string",HEX_REGEX=/^[0-9a-f\s]+$/i,BASE64_REGEX=/^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/,
BASE64URL_REGEX=/^[a-zA-Z0-9-_]+$/;class Utf8Converter{static fromString(text){const s=unescape(encodeURIComponent(text)),uintArray=new Uint8Array(s.length);for(let i=0;i<
s.length;i++)uintArray[i]=s.charCodeAt(i);return uintArray.buffer}static toString(buffer){const buf=BufferSourceConverter.toUint8Array(buffer);let encodedString="";
for(let i=0;i<buf.length;i++)encodedString+=String.fromCharCode(buf[i]);return decodeURIComponent(escape(encodedString))}}class Utf16Converter{static toString(buffer,littleEndian=!1){
const arrayBuffer=BufferSourceConverter.toArrayBuffer(buffer),dataView=new DataView(arrayBuffer);let res="";for(let i=0;i<arrayBuffer.byteLength;i+=2){const code=dataView.
getUint16(i,littleEndian);res+=String.fromCharCode(code)}return res}static fromString(text,littleEndian=!1){const res=new ArrayBuffer(text.length*2),dataView=new DataView(
res);for(let i=0;i<text.length;i++)dataView.setUint16(i*2,text.charCodeAt(i),littleEndian);return res}}class Convert{static isHex(data){return typeof data===STRING_TYPE&&
HEX_REGEX.test(data)}static isBase64(data){return typeof data===STRING_TYPE&&BASE64_REGEX.test(data)}static isBase64Url(data){return typeof data===STRING_TYPE&&
BASE64URL_REGEX.test(data)}static ToString(buffer,enc="utf8"){const buf=BufferSourceConverter.toUint8Array(buffer);switch(enc.toLowerCase()){case"utf8":return this.
ToUtf8String(buf);case"binary":return this.ToBinary(buf);case"hex":return this.ToHex(buf);case"base64":return this.ToBase64(buf);case"base64url":return this.ToBase64Url(
buf);case"utf16le":return Utf16Converter.toString(buf,!0);case"utf16":case"utf16be":return Utf16Converter.toString(buf);default:throw new Error("Unknown type of\
 encoding '".concat(enc,"'"))}}static FromString(str,enc="utf8"){if(!str)return new ArrayBuffer(0);switch(enc.toLowerCase()){case"utf8":return this.FromUtf8String(
str);case"binary":return this.FromBinary(str);case"hex":return this.FromHex(str);case"base64":return this.FromBase64(str);case"base64url":return this.FromBase64Url(
str);case"utf16le":return Utf16Converter.fromString(str,!0);case"utf16":case"utf16be":return Utf16Converter.fromString(str);default:throw new Error("Unknown typ\
e of encoding '".concat(enc,"'"))}}static ToBase64(buffer){const buf=BufferSourceConverter.toUint8Array(buffer);if(typeof btoa<"u"){const binary=this.ToString(buf,
"binary");return btoa(binary)}else return Buffer.from(buf).toString("base64")}static FromBase64(base64){const formatted=this.formatString(base64);if(!formatted)
return new ArrayBuffer(0);if(!Convert.isBase64(formatted))throw new TypeError("Argument 'base64Text' is not Base64 encoded");return typeof atob<"u"?this.FromBinary(
atob(formatted)):new Uint8Array(Buffer.from(formatted,"base64")).buffer}static FromBase64Url(base64url){const formatted=this.formatString(base64url);if(!formatted)
return new ArrayBuffer(0);if(!Convert.isBase64Url(formatted))throw new TypeError("Argument 'base64url' is not Base64Url encoded");return this.FromBase64(this.Base64Padding(
formatted.replace(/\-/g,"+").replace(/\_/g,"/")))}static ToBase64Url(data){return this.ToBase64(data).replace(/\+/g,"-").replace(/\//g,"_").replace(/\=/g,"")}static FromUtf8String(text,encoding=Convert.
DEFAULT_UTF8_ENCODING){switch(encoding){case"ascii":return this.FromBinary(text);case"utf8":return Utf8Converter.fromString(text);case"utf16":case"utf16be":return Utf16Converter.
fromString(text);case"utf16le":case"usc2":return Utf16Converter.fromString(text,!0);default:throw new Error("Unknown type of encoding '".concat(encoding,"'"))}}static ToUtf8String(buffer,encoding=Convert.
DEFAULT_UTF8_ENCODING){switch(encoding){case"ascii":return this.ToBinary(buffer);case"utf8":return Utf8Converter.toString(buffer);case"utf16":case"utf16be":return Utf16Converter.
toString(buffer);case"utf16le":case"usc2":return Utf16Converter.toString(buffer,!0);default:throw new Error("Unknown type of encoding '".concat(encoding,"'"))}}static FromBinary(text){
const stringLength=text.length,resultView=new Uint8Array(stringLength);for(let i=0;i<stringLength;i++)resultView[i]=text.charCodeAt(i);return resultView.buffer}static ToBinary(buffer){
const buf=BufferSourceConverter.toUint8Array(buffer);let res="";for(let i=0;i<buf.length;i++)res+=String.fromCharCode(buf[i]);return res}static ToHex(buffer){const buf=BufferSourceConverter.
toUint8Array(buffer);let result="";const len=buf.length;for(let i=0;i<len;i++){const byte=buf[i];byte<16&&(result+="0"),result+=byte.toString(16)}return result}static FromHex(hexString){
let formatted=this.formatString(hexString);if(!formatted)return new ArrayBuffer(0);if(!Convert.isHex(formatted))throw new TypeError("Argument 'hexString' is not\
 HEX encoded");formatted.length%2&&(formatted="0".concat(formatted));const res=new Uint8Array(formatted.length/2);for(let i=0;i<formatted.length;i=i+2){const c=formatted.
slice(i,i+2);res[i/2]=parseInt(c,16)}return res.buffer}static ToUtf16String(buffer,littleEndian=!1){return Utf16Converter.toString(buffer,littleEndian)}static FromUtf16String(text,littleEndian=!1){
return Utf16Converter.fromString(text,littleEndian)}static Base64Padding(base64){const padCount=4-base64.length%4;if(padCount<4)for(let i=0;i<padCount;i++)base64+=
"=";return base64}static formatString(data){return data?.replace(/[\n\r\t ]/g,"")||""}}Convert.DEFAULT_UTF8_ENCODING="utf8";function assign(target,...sources){const res=arguments[0];
for(let i=1;i<arguments.length;i++){const obj=arguments[i];for(const prop in obj)res[prop]=obj[prop]}return res}function combine(...buf){const totalByteLength=buf.
map(item=>item.byteLength).reduce((prev,cur)=>prev+cur),res=new Uint8Array(totalByteLength);let currentPos=0;return buf.map(item=>new Uint8Array(item)).forEach(
arr=>{for(const item2 of arr)res[currentPos++]=item2}),res.buffer}function isEqual(bytes1,bytes2){if(!(bytes1&&bytes2)||bytes1.byteLength!==bytes2.byteLength)return!1;
const b1=new Uint8Array(bytes1),b2=new Uint8Array(bytes2);for(let i=0;i<bytes1.byteLength;i++)if(b1[i]!==b2[i])return!1;return!0}exports.BufferSourceConverter=BufferSourceConverter,
exports.Convert=Convert,exports.assign=assign,exports.combine=combine,exports.isEqual=isEqual}),66237:(function(__unused_webpack_module,exports){Object.defineProperty(
exports,"__esModule",{value:!0});function getUTCDate(date){return new Date(date.getTime()+date.getTimezoneOffset()*6e4)}function getParametersValue(parameters,name,defaultValue){
var _a;return parameters instanceof Object&&(_a=parameters[name])!==null&&_a!==void 0?_a:defaultValue}function bufferToHexCodes(inputBuffer,inputOffset=0,inputLength=inputBuffer.
byteLength-inputOffset,insertSpace=!1){let result="";for(const item of new Uint8Array(inputBuffer,inputOffset,inputLength)){const str=item.toString(16).toUpperCase();
str.length===1&&(result+="0"),result+=str,insertSpace&&(result+=" ")}return result.trim()}function checkBufferParams(baseBlock,inputBuffer,inputOffset,inputLength){
return inputBuffer instanceof ArrayBuffer?inputBuffer.byteLength?inputOffset<0?(baseBlock.error="Wrong parameter: inputOffset less than zero",!1):inputLength<0?
(baseBlock.error="Wrong parameter: inputLength less than zero",!1):inputBuffer.byteLength-inputOffset-inputLength<0?(baseBlock.error="End of input reached befor\
e message was fully decoded (inconsistent offset and length values)",!1):!0:(baseBlock.error="Wrong parameter: inputBuffer has zero length",!1):(baseBlock.error=
'Wrong parameter: inputBuffer must be "ArrayBuffer"',!1)}function utilFromBase(inputBuffer,inputBase){let result=0;if(inputBuffer.length===1)return inputBuffer[0];
for(let i=inputBuffer.length-1;i>=0;i--)result+=inputBuffer[inputBuffer.length-1-i]*Math.pow(2,inputBase*i);return result}function utilToBase(value,base,reserved=-1){
const internalReserved=reserved;let internalValue=value,result=0,biggest=Math.pow(2,base);for(let i=1;i<8;i++){if(value<biggest){let retBuf;if(internalReserved<
0)retBuf=new ArrayBuffer(i),result=i;else{if(internalReserved<i)return new ArrayBuffer(0);retBuf=new ArrayBuffer(internalReserved),result=internalReserved}const retView=new Uint8Array(
retBuf);for(let j=i-1;j>=0;j--){const basis=Math.pow(2,j*base);retView[result-j-1]=Math.floor(internalValue/basis),internalValue-=retView[result-j-1]*basis}return retBuf}
biggest*=Math.pow(2,base)}return new ArrayBuffer(0)}function utilConcatBuf(...buffers){let outputLength=0,prevLength=0;for(const buffer of buffers)outputLength+=
buffer.byteLength;const retBuf=new ArrayBuffer(outputLength),retView=new Uint8Array(retBuf);for(const buffer of buffers)retView.set(new Uint8Array(buffer),prevLength),
prevLength+=buffer.byteLength;return retBuf}function utilConcatView(...views){let outputLength=0,prevLength=0;for(const view of views)outputLength+=view.length;
const retBuf=new ArrayBuffer(outputLength),retView=new Uint8Array(retBuf);for(const view of views)retView.set(view,prevLength),prevLength+=view.length;return retView}
function utilDecodeTC(){const buf=new Uint8Array(this.valueHex);if(this.valueHex.byteLength>=2){const condition1=buf[0]===255&&buf[1]&128,condition2=buf[0]===0&&
(buf[1]&128)===0;(condition1||condition2)&&this.warnings.push("Needlessly long format")}const bigIntBuffer=new ArrayBuffer(this.valueHex.byteLength),bigIntView=new Uint8Array(
bigIntBuffer);for(let i=0;i<this.valueHex.byteLength;i++)bigIntView[i]=0;bigIntView[0]=buf[0]&128;const bigInt=utilFromBase(bigIntView,8),smallIntBuffer=new ArrayBuffer(
this.valueHex.byteLength),smallIntView=new Uint8Array(smallIntBuffer);for(let j=0;j<this.valueHex.byteLength;j++)smallIntView[j]=buf[j];return smallIntView[0]&=
127,utilFromBase(smallIntView,8)-bigInt}function utilEncodeTC(value){const modValue=value<0?value*-1:value;let bigInt=128;for(let i=1;i<8;i++){if(modValue<=bigInt){
if(value<0){const smallInt=bigInt-modValue,retBuf2=utilToBase(smallInt,8,i),retView2=new Uint8Array(retBuf2);return retView2[0]|=128,retBuf2}let retBuf=utilToBase(
modValue,8,i),retView=new Uint8Array(retBuf);if(retView[0]&128){const tempBuf=retBuf.slice(0),tempView=new Uint8Array(tempBuf);retBuf=new ArrayBuffer(retBuf.byteLength+
1),retView=new Uint8Array(retBuf);for(let k=0;k<tempBuf.byteLength;k++)retView[k+1]=tempView[k];retView[0]=0}return retBuf}bigInt*=Math.pow(2,8)}return new ArrayBuffer(
0)}function isEqualBuffer(inputBuffer1,inputBuffer2){if(inputBuffer1.byteLength!==inputBuffer2.byteLength)return!1;const view1=new Uint8Array(inputBuffer1),view2=new Uint8Array(
inputBuffer2);for(let i=0;i<view1.length;i++)if(view1[i]!==view2[i])return!1;return!0}function padNumber(inputNumber,fullLength){const str=inputNumber.toString(
10);if(fullLength<str.length)return"";const dif=fullLength-str.length,padding=Array.from({length:dif});for(let i=0;i<dif;i++)padding[i]="0";return padding.join(
"").concat(str)}const base64Template="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=",base64UrlTemplate="ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij\
klmnopqrstuvwxyz0123456789-_=";function toBase64(input,useUrlTemplate=!1,skipPadding=!1,skipLeadingZeros=!1){let i=0,flag1=0,flag2=0,output="";const template=useUrlTemplate?
base64UrlTemplate:base64Template;if(skipLeadingZeros){let nonZeroPosition=0;for(let i2=0;i2<input.length;i2++)if(input.charCodeAt(i2)!==0){nonZeroPosition=i2;break}
input=input.slice(nonZeroPosition)}for(;i<input.length;){const chr1=input.charCodeAt(i++);i>=input.length&&(flag1=1);const chr2=input.charCodeAt(i++);i>=input.length&&
(flag2=1);const chr3=input.charCodeAt(i++),enc1=chr1>>2,enc2=(chr1&3)<<4|chr2>>4;let enc3=(chr2&15)<<2|chr3>>6,enc4=chr3&63;flag1===1?enc3=enc4=64:flag2===1&&(enc4=
64),skipPadding?enc3===64?output+="".concat(template.charAt(enc1)).concat(template.charAt(enc2)):enc4===64?output+="".concat(template.charAt(enc1)).concat(template.
charAt(enc2)).concat(template.charAt(enc3)):output+="".concat(template.charAt(enc1)).concat(template.charAt(enc2)).concat(template.charAt(enc3)).concat(template.
charAt(enc4)):output+="".concat(template.charAt(enc1)).concat(template.charAt(enc2)).concat(template.charAt(enc3)).concat(template.charAt(enc4))}return output}function fromBase64(input,useUrlTemplate=!1,cutTailZeros=!1){
const template=useUrlTemplate?base64UrlTemplate:base64Template;function indexOf(toSearch){for(let i2=0;i2<64;i2++)if(template.charAt(i2)===toSearch)return i2;return 64}
function test(incoming){return incoming===64?0:incoming}let i=0,output="";for(;i<input.length;){const enc1=indexOf(input.charAt(i++)),enc2=i>=input.length?0:indexOf(
input.charAt(i++)),enc3=i>=input.length?0:indexOf(input.charAt(i++)),enc4=i>=input.length?0:indexOf(input.charAt(i++)),chr1=test(enc1)<<2|test(enc2)>>4,chr2=(test(
enc2)&15)<<4|test(enc3)>>2,chr3=(test(enc3)&3)<<6|test(enc4);output+=String.fromCharCode(chr1),enc3!==64&&(output+=String.fromCharCode(chr2)),enc4!==64&&(output+=
String.fromCharCode(chr3))}if(cutTailZeros){const outputLength=output.length;let nonZeroStart=-1;for(let i2=outputLength-1;i2>=0;i2--)if(output.charCodeAt(i2)!==
0){nonZeroStart=i2;break}nonZeroStart!==-1?output=output.slice(0,nonZeroStart+1):output=""}return output}function arrayBufferToString(buffer){let resultString="";
const view=new Uint8Array(buffer);for(const element of view)resultString+=String.fromCharCode(element);return resultString}function stringToArrayBuffer(str){const stringLength=str.
length,resultBuffer=new ArrayBuffer(stringLength),resultView=new Uint8Array(resultBuffer);for(let i=0;i<stringLength;i++)resultView[i]=str.charCodeAt(i);return resultBuffer}
const log2=Math.log(2);function nearestPowerOf2(length){const base=Math.log(length)/log2,floor=Math.floor(base),round=Math.round(base);return floor===round?floor:
round}function clearProps(object,propsArray){for(const prop of propsArray)delete object[prop]}exports.arrayBufferToString=arrayBufferToString,exports.bufferToHexCodes=
bufferToHexCodes,exports.checkBufferParams=checkBufferParams,exports.clearProps=clearProps,exports.fromBase64=fromBase64,exports.getParametersValue=getParametersValue,
exports.getUTCDate=getUTCDate,exports.isEqualBuffer=isEqualBuffer,exports.nearestPowerOf2=nearestPowerOf2,exports.padNumber=padNumber,exports.stringToArrayBuffer=
stringToArrayBuffer,exports.toBase64=toBase64,exports.utilConcatBuf=utilConcatBuf,exports.utilConcatView=utilConcatView,exports.utilDecodeTC=utilDecodeTC,exports.
utilEncodeTC=utilEncodeTC,exports.utilFromBase=utilFromBase,exports.utilToBase=utilToBase}),61860:(function(module){var __extends,__assign,__rest,__decorate,__param,
__metadata,__awaiter,__generator,__exportStar,__values,__read,__spread,__spreadArrays,__await,__asyncGenerator,__asyncDelegator,__asyncValues,__makeTemplateObject,
__importStar,__importDefault,__classPrivateFieldGet,__classPrivateFieldSet,__createBinding;(function(factory){var root=typeof global=="object"?global:typeof self==
"object"?self:typeof this=="object"?this:{};typeof define=="function"&&define.amd?define("tslib",["exports"],function(exports){factory(createExporter(root,createExporter(
exports)))}):typeof module.exports=="object"?factory(createExporter(root,createExporter(module.exports))):factory(createExporter(root));function createExporter(exports,previous){
return exports!==root&&(typeof Object.create=="function"?Object.defineProperty(exports,"__esModule",{value:!0}):exports.__esModule=!0),function(id2,v){return exports[id2]=
previous?previous(id2,v):v}}})(function(exporter){var extendStatics=Object.setPrototypeOf||{__proto__:[]}instanceof Array&&function(d,b){d.__proto__=b}||function(d,b){
for(var p in b)b.hasOwnProperty(p)&&(d[p]=b[p])};__extends=function(d,b){extendStatics(d,b);function __(){this.constructor=d}d.prototype=b===null?Object.create(
b):(__.prototype=b.prototype,new __)},__assign=Object.assign||function(t){for(var s,i=1,n=arguments.length;i<n;i++){s=arguments[i];for(var p in s)Object.prototype.
hasOwnProperty.call(s,p)&&(t[p]=s[p])}return t},__rest=function(s,e){var t={};for(var p in s)Object.prototype.hasOwnProperty.call(s,p)&&e.indexOf(p)<0&&(t[p]=s[p]);
if(s!=null&&typeof Object.getOwnPropertySymbols=="function")for(var i=0,p=Object.getOwnPropertySymbols(s);i<p.length;i++)e.indexOf(p[i])<0&&Object.prototype.propertyIsEnumerable.
call(s,p[i])&&(t[p[i]]=s[p[i]]);return t},__decorate=function(decorators,target,key,desc){var c=arguments.length,r=c<3?target:desc===null?desc=Object.getOwnPropertyDescriptor(
target,key):desc,d;if(typeof Reflect=="object"&&typeof Reflect.decorate=="function")r=Reflect.decorate(decorators,target,key,desc);else for(var i=decorators.length-
1;i>=0;i--)(d=decorators[i])&&(r=(c<3?d(r):c>3?d(target,key,r):d(target,key))||r);return c>3&&r&&Object.defineProperty(target,key,r),r},__param=function(paramIndex,decorator){
return function(target,key){decorator(target,key,paramIndex)}},__metadata=function(metadataKey,metadataValue){if(typeof Reflect=="object"&&typeof Reflect.metadata==
"function")return Reflect.metadata(metadataKey,metadataValue)},__awaiter=function(thisArg,_arguments,P,generator){function adopt(value){return value instanceof P?
value:new P(function(resolve){resolve(value)})}return new(P||(P=Promise))(function(resolve,reject){function fulfilled(value){try{step(generator.next(value))}catch(e){
reject(e)}}function rejected(value){try{step(generator.throw(value))}catch(e){reject(e)}}function step(result){result.done?resolve(result.value):adopt(result.value).
then(fulfilled,rejected)}step((generator=generator.apply(thisArg,_arguments||[])).next())})},__generator=function(thisArg,body){var _={label:0,sent:function(){if(t[0]&
1)throw t[1];return t[1]},trys:[],ops:[]},f,y,t,g;return g={next:verb(0),throw:verb(1),return:verb(2)},typeof Symbol=="function"&&(g[Symbol.iterator]=function(){
return this}),g;function verb(n){return function(v){return step([n,v])}}function step(op){if(f)throw new TypeError("Generator is already executing.");for(;_;)try{
if(f=1,y&&(t=op[0]&2?y.return:op[0]?y.throw||((t=y.return)&&t.call(y),0):y.next)&&!(t=t.call(y,op[1])).done)return t;switch(y=0,t&&(op=[op[0]&2,t.value]),op[0]){case 0:case 1:
t=op;break;case 4:return _.label++,{value:op[1],done:!1};case 5:_.label++,y=op[1],op=[0];continue;case 7:op=_.ops.pop(),_.trys.pop();continue;default:if(t=_.trys,
!(t=t.length>0&&t[t.length-1])&&(op[0]===6||op[0]===2)){_=0;continue}if(op[0]===3&&(!t||op[1]>t[0]&&op[1]<t[3])){_.label=op[1];break}if(op[0]===6&&_.label<t[1]){
_.label=t[1],t=op;break}if(t&&_.label<t[2]){_.label=t[2],_.ops.push(op);break}t[2]&&_.ops.pop(),_.trys.pop();continue}op=body.call(thisArg,_)}catch(e){op=[6,e],
y=0}finally{f=t=0}if(op[0]&5)throw op[1];return{value:op[0]?op[1]:void 0,done:!0}}},__createBinding=function(o,m,k,k2){k2===void 0&&(k2=k),o[k2]=m[k]},__exportStar=
function(m,exports){for(var p in m)p!=="default"&&!exports.hasOwnProperty(p)&&(exports[p]=m[p])},__values=function(o){var s=typeof Symbol=="function"&&Symbol.iterator,
m=s&&o[s],i=0;if(m)return m.call(o);if(o&&typeof o.length=="number")return{next:function(){return o&&i>=o.length&&(o=void 0),{value:o&&o[i++],done:!o}}};throw new TypeError(
s?"Object is not iterable.":"Symbol.iterator is not defined.")},__read=function(o,n){var m=typeof Symbol=="function"&&o[Symbol.iterator];if(!m)return o;var i=m.
call(o),r,ar=[],e;try{for(;(n===void 0||n-- >0)&&!(r=i.next()).done;)ar.push(r.value)}catch(error){e={error}}finally{try{r&&!r.done&&(m=i.return)&&m.call(i)}finally{
if(e)throw e.error}}return ar},__spread=function(){for(var ar=[],i=0;i<arguments.length;i++)ar=ar.concat(__read(arguments[i]));return ar},__spreadArrays=function(){
for(var s=0,i=0,il=arguments.length;i<il;i++)s+=arguments[i].length;for(var r=Array(s),k=0,i=0;i<il;i++)for(var a=arguments[i],j=0,jl=a.length;j<jl;j++,k++)r[k]=
a[j];return r},__await=function(v){return this instanceof __await?(this.v=v,this):new __await(v)},__asyncGenerator=function(thisArg,_arguments,generator){if(!Symbol.
asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var g=generator.apply(thisArg,_arguments||[]),i,q=[];return i={},verb("next"),verb("th\
row"),verb("return"),i[Symbol.asyncIterator]=function(){return this},i;function verb(n){g[n]&&(i[n]=function(v){return new Promise(function(a,b){q.push([n,v,a,b])>
1||resume(n,v)})})}function resume(n,v){try{step(g[n](v))}catch(e){settle(q[0][3],e)}}function step(r){r.value instanceof __await?Promise.resolve(r.value.v).then(
fulfill,reject):settle(q[0][2],r)}function fulfill(value){resume("next",value)}function reject(value){resume("throw",value)}function settle(f,v){f(v),q.shift(),
q.length&&resume(q[0][0],q[0][1])}},__asyncDelegator=function(o){var i,p;return i={},verb("next"),verb("throw",function(e){throw e}),verb("return"),i[Symbol.iterator]=
function(){return this},i;function verb(n,f){i[n]=o[n]?function(v){return(p=!p)?{value:__await(o[n](v)),done:n==="return"}:f?f(v):v}:f}},__asyncValues=function(o){
if(!Symbol.asyncIterator)throw new TypeError("Symbol.asyncIterator is not defined.");var m=o[Symbol.asyncIterator],i;return m?m.call(o):(o=typeof __values=="fun\
ction"?__values(o):o[Symbol.iterator](),i={},verb("next"),verb("throw"),verb("return"),i[Symbol.asyncIterator]=function(){return this},i);function verb(n){i[n]=
o[n]&&function(v){return new Promise(function(resolve,reject){v=o[n](v),settle(resolve,reject,v.done,v.value)})}}function settle(resolve,reject,d,v){Promise.resolve(
v).then(function(v2){resolve({value:v2,done:d})},reject)}},__makeTemplateObject=function(cooked,raw){return Object.defineProperty?Object.defineProperty(cooked,"\
raw",{value:raw}):cooked.raw=raw,cooked},__importStar=function(mod){if(mod&&mod.__esModule)return mod;var result={};if(mod!=null)for(var k in mod)Object.hasOwnProperty.
call(mod,k)&&(result[k]=mod[k]);return result.default=mod,result},__importDefault=function(mod){return mod&&mod.__esModule?mod:{default:mod}},__classPrivateFieldGet=
function(receiver,privateMap){if(!privateMap.has(receiver))throw new TypeError("attempted to get private field on non-instance");return privateMap.get(receiver)},
__classPrivateFieldSet=function(receiver,privateMap,value){if(!privateMap.has(receiver))throw new TypeError("attempted to set private field on non-instance");return privateMap.
set(receiver,value),value},exporter("__extends",__extends),exporter("__assign",__assign),exporter("__rest",__rest),exporter("__decorate",__decorate),exporter("_\
_param",__param),exporter("__metadata",__metadata),exporter("__awaiter",__awaiter),exporter("__generator",__generator),exporter("__exportStar",__exportStar),exporter(
"__createBinding",__createBinding),exporter("__values",__values),exporter("__read",__read),exporter("__spread",__spread),exporter("__spreadArrays",__spreadArrays),
exporter("__await",__await),exporter("__asyncGenerator",__asyncGenerator),exporter("__asyncDelegator",__asyncDelegator),exporter("__asyncValues",__asyncValues),
exporter("__makeTemplateObject",__makeTemplateObject),exporter("__importStar",__importStar),exporter("__importDefault",__importDefault),exporter("__classPrivate\
FieldGet",__classPrivateFieldGet),exporter("__classPrivateFieldSet",__classPrivateFieldSet)})}),88017:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(
exports,"__esModule",{value:!0});const reflection_helpers_1=_wpr_(59774),dependency_container_1=_wpr_(72316),injection_token_1=_wpr_(62131),error_helpers_1=_wpr_(
97341);function autoInjectable(){return function(target){const paramInfo=reflection_helpers_1.getParamInfo(target);return class extends target{constructor(...args){
super(...args.concat(paramInfo.slice(args.length).map((type,index)=>{try{return injection_token_1.isTokenDescriptor(type)?injection_token_1.isTransformDescriptor(
type)?type.multiple?dependency_container_1.instance.resolve(type.transform).transform(dependency_container_1.instance.resolveAll(type.token),...type.transformArgs):
dependency_container_1.instance.resolve(type.transform).transform(dependency_container_1.instance.resolve(type.token),...type.transformArgs):type.multiple?dependency_container_1.
instance.resolveAll(type.token):dependency_container_1.instance.resolve(type.token):injection_token_1.isTransformDescriptor(type)?dependency_container_1.instance.
resolve(type.transform).transform(dependency_container_1.instance.resolve(type.token),...type.transformArgs):dependency_container_1.instance.resolve(type)}catch(e){
const argIndex=index+args.length;throw new Error(error_helpers_1.formatErrorCtor(target,argIndex,e))}})))}}}}exports.default=autoInjectable}),36266:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0});var auto_injectable_1=_wpr_(88017);Object.defineProperty(exports,"autoInjectable",{enumerable:!0,get:function(){
return auto_injectable_1.default}});var inject_1=_wpr_(89953);Object.defineProperty(exports,"inject",{enumerable:!0,get:function(){return inject_1.default}});var injectable_1=_wpr_(
36477);Object.defineProperty(exports,"injectable",{enumerable:!0,get:function(){return injectable_1.default}});var registry_1=_wpr_(29931);Object.defineProperty(
exports,"registry",{enumerable:!0,get:function(){return registry_1.default}});var singleton_1=_wpr_(46287);Object.defineProperty(exports,"singleton",{enumerable:!0,
get:function(){return singleton_1.default}});var inject_all_1=_wpr_(73967);Object.defineProperty(exports,"injectAll",{enumerable:!0,get:function(){return inject_all_1.
default}});var inject_all_with_transform_1=_wpr_(5417);Object.defineProperty(exports,"injectAllWithTransform",{enumerable:!0,get:function(){return inject_all_with_transform_1.
default}});var inject_with_transform_1=_wpr_(23963);Object.defineProperty(exports,"injectWithTransform",{enumerable:!0,get:function(){return inject_with_transform_1.
default}});var scoped_1=_wpr_(67460);Object.defineProperty(exports,"scoped",{enumerable:!0,get:function(){return scoped_1.default}})}),5417:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0});const reflection_helpers_1=_wpr_(59774);function injectAllWithTransform(token,transformer,...args){const data={
token,multiple:!0,transform:transformer,transformArgs:args};return reflection_helpers_1.defineInjectionTokenMetadata(data)}exports.default=injectAllWithTransform}),
73967:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0});const reflection_helpers_1=_wpr_(59774);function injectAll(token,options){
const data={token,multiple:!0,isOptional:options&&options.isOptional};return reflection_helpers_1.defineInjectionTokenMetadata(data)}exports.default=injectAll}),
23963:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0});const reflection_helpers_1=_wpr_(59774);function injectWithTransform(token,transformer,...args){
return reflection_helpers_1.defineInjectionTokenMetadata(token,{transformToken:transformer,args})}exports.default=injectWithTransform}),89953:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0});const reflection_helpers_1=_wpr_(59774);function inject(token,options){const data={token,multiple:!1,isOptional:options&&
options.isOptional};return reflection_helpers_1.defineInjectionTokenMetadata(data)}exports.default=inject}),36477:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0});const reflection_helpers_1=_wpr_(59774),dependency_container_1=_wpr_(72316),dependency_container_2=_wpr_(
72316);function injectable(options){return function(target){dependency_container_1.typeInfo.set(target,reflection_helpers_1.getParamInfo(target)),options&&options.
token&&(Array.isArray(options.token)?options.token.forEach(token=>{dependency_container_2.instance.register(token,target)}):dependency_container_2.instance.register(
options.token,target))}}exports.default=injectable}),29931:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0});
const tslib_1=_wpr_(61860),dependency_container_1=_wpr_(72316);function registry(registrations=[]){return function(target){return registrations.forEach(_a=>{var{
token,options}=_a,provider=tslib_1.__rest(_a,["token","options"]);return dependency_container_1.instance.register(token,provider,options)}),target}}exports.default=
registry}),67460:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0});const injectable_1=_wpr_(36477),dependency_container_1=_wpr_(
72316);function scoped(lifecycle,token){return function(target){injectable_1.default()(target),dependency_container_1.instance.register(token||target,target,{lifecycle})}}
exports.default=scoped}),46287:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0});const injectable_1=_wpr_(
36477),dependency_container_1=_wpr_(72316);function singleton(){return function(target){injectable_1.default()(target),dependency_container_1.instance.registerSingleton(
target)}}exports.default=singleton}),72316:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.instance=
exports.typeInfo=void 0;const tslib_1=_wpr_(61860),providers_1=_wpr_(98754),provider_1=_wpr_(90197),injection_token_1=_wpr_(62131),registry_1=_wpr_(69920),lifecycle_1=_wpr_(
68357),resolution_context_1=_wpr_(87063),error_helpers_1=_wpr_(97341),lazy_helpers_1=_wpr_(60305),disposable_1=_wpr_(58079),interceptors_1=_wpr_(74027);exports.
typeInfo=new Map;class InternalDependencyContainer{constructor(parent){this.parent=parent,this._registry=new registry_1.default,this.interceptors=new interceptors_1.
default,this.disposed=!1,this.disposables=new Set}register(token,providerOrConstructor,options={lifecycle:lifecycle_1.default.Transient}){this.ensureNotDisposed();
let provider;if(provider_1.isProvider(providerOrConstructor)?provider=providerOrConstructor:provider={useClass:providerOrConstructor},providers_1.isTokenProvider(
provider)){const path=[token];let tokenProvider=provider;for(;tokenProvider!=null;){const currentToken=tokenProvider.useToken;if(path.includes(currentToken))throw new Error(
"Token registration cycle detected! ".concat([...path,currentToken].join(" -> ")));path.push(currentToken);const registration=this._registry.get(currentToken);registration&&
providers_1.isTokenProvider(registration.provider)?tokenProvider=registration.provider:tokenProvider=null}}if((options.lifecycle===lifecycle_1.default.Singleton||
options.lifecycle==lifecycle_1.default.ContainerScoped||options.lifecycle==lifecycle_1.default.ResolutionScoped)&&(providers_1.isValueProvider(provider)||providers_1.
isFactoryProvider(provider)))throw new Error('Cannot use lifecycle "'.concat(lifecycle_1.default[options.lifecycle],'" with ValueProviders or FactoryProviders'));
return this._registry.set(token,{provider,options}),this}registerType(from,to){return this.ensureNotDisposed(),providers_1.isNormalToken(to)?this.register(from,
{useToken:to}):this.register(from,{useClass:to})}registerInstance(token,instance){return this.ensureNotDisposed(),this.register(token,{useValue:instance})}registerSingleton(from,to){
if(this.ensureNotDisposed(),providers_1.isNormalToken(from)){if(providers_1.isNormalToken(to))return this.register(from,{useToken:to},{lifecycle:lifecycle_1.default.
Singleton});if(to)return this.register(from,{useClass:to},{lifecycle:lifecycle_1.default.Singleton});throw new Error('Cannot register a type name as a singleton\
 without a "to" token')}let useClass=from;return to&&!providers_1.isNormalToken(to)&&(useClass=to),this.register(from,{useClass},{lifecycle:lifecycle_1.default.
Singleton})}resolve(token,context=new resolution_context_1.default,isOptional=!1){this.ensureNotDisposed();const registration=this.getRegistration(token);if(!registration&&
providers_1.isNormalToken(token)){if(isOptional)return;throw new Error('Attempted to resolve unregistered dependency token: "'.concat(token.toString(),'"'))}if(this.
executePreResolutionInterceptor(token,"Single"),registration){const result=this.resolveRegistration(registration,context);return this.executePostResolutionInterceptor(
token,result,"Single"),result}if(injection_token_1.isConstructorToken(token)){const result=this.construct(token,context);return this.executePostResolutionInterceptor(
token,result,"Single"),result}throw new Error("Attempted to construct an undefined constructor. Could mean a circular dependency problem. Try using `delay` func\
tion.")}executePreResolutionInterceptor(token,resolutionType){if(this.interceptors.preResolution.has(token)){const remainingInterceptors=[];for(const interceptor of this.
interceptors.preResolution.getAll(token))interceptor.options.frequency!="Once"&&remainingInterceptors.push(interceptor),interceptor.callback(token,resolutionType);
this.interceptors.preResolution.setAll(token,remainingInterceptors)}}executePostResolutionInterceptor(token,result,resolutionType){if(this.interceptors.postResolution.
has(token)){const remainingInterceptors=[];for(const interceptor of this.interceptors.postResolution.getAll(token))interceptor.options.frequency!="Once"&&remainingInterceptors.
push(interceptor),interceptor.callback(token,result,resolutionType);this.interceptors.postResolution.setAll(token,remainingInterceptors)}}resolveRegistration(registration,context){
if(this.ensureNotDisposed(),registration.options.lifecycle===lifecycle_1.default.ResolutionScoped&&context.scopedResolutions.has(registration))return context.scopedResolutions.
get(registration);const isSingleton=registration.options.lifecycle===lifecycle_1.default.Singleton,isContainerScoped=registration.options.lifecycle===lifecycle_1.
default.ContainerScoped,returnInstance=isSingleton||isContainerScoped;let resolved;return providers_1.isValueProvider(registration.provider)?resolved=registration.
provider.useValue:providers_1.isTokenProvider(registration.provider)?resolved=returnInstance?registration.instance||(registration.instance=this.resolve(registration.
provider.useToken,context)):this.resolve(registration.provider.useToken,context):providers_1.isClassProvider(registration.provider)?resolved=returnInstance?registration.
instance||(registration.instance=this.construct(registration.provider.useClass,context)):this.construct(registration.provider.useClass,context):providers_1.isFactoryProvider(
registration.provider)?resolved=registration.provider.useFactory(this):resolved=this.construct(registration.provider,context),registration.options.lifecycle===lifecycle_1.
default.ResolutionScoped&&context.scopedResolutions.set(registration,resolved),resolved}resolveAll(token,context=new resolution_context_1.default,isOptional=!1){
this.ensureNotDisposed();const registrations=this.getAllRegistrations(token);if(!registrations&&providers_1.isNormalToken(token)){if(isOptional)return[];throw new Error(
'Attempted to resolve unregistered dependency token: "'.concat(token.toString(),'"'))}if(this.executePreResolutionInterceptor(token,"All"),registrations){const result2=registrations.
map(item=>this.resolveRegistration(item,context));return this.executePostResolutionInterceptor(token,result2,"All"),result2}const result=[this.construct(token,context)];
return this.executePostResolutionInterceptor(token,result,"All"),result}isRegistered(token,recursive=!1){return this.ensureNotDisposed(),this._registry.has(token)||
recursive&&(this.parent||!1)&&this.parent.isRegistered(token,!0)}reset(){this.ensureNotDisposed(),this._registry.clear(),this.interceptors.preResolution.clear(),
this.interceptors.postResolution.clear()}clearInstances(){this.ensureNotDisposed();for(const[token,registrations]of this._registry.entries())this._registry.setAll(
token,registrations.filter(registration=>!providers_1.isValueProvider(registration.provider)).map(registration=>(registration.instance=void 0,registration)))}createChildContainer(){
this.ensureNotDisposed();const childContainer=new InternalDependencyContainer(this);for(const[token,registrations]of this._registry.entries())registrations.some(
({options})=>options.lifecycle===lifecycle_1.default.ContainerScoped)&&childContainer._registry.setAll(token,registrations.map(registration=>registration.options.
lifecycle===lifecycle_1.default.ContainerScoped?{provider:registration.provider,options:registration.options}:registration));return childContainer}beforeResolution(token,callback,options={
frequency:"Always"}){this.interceptors.preResolution.set(token,{callback,options})}afterResolution(token,callback,options={frequency:"Always"}){this.interceptors.
postResolution.set(token,{callback,options})}dispose(){return tslib_1.__awaiter(this,void 0,void 0,function*(){this.disposed=!0;const promises=[];this.disposables.
forEach(disposable=>{const maybePromise=disposable.dispose();maybePromise&&promises.push(maybePromise)}),yield Promise.all(promises)})}getRegistration(token){return this.
isRegistered(token)?this._registry.get(token):this.parent?this.parent.getRegistration(token):null}getAllRegistrations(token){return this.isRegistered(token)?this.
_registry.getAll(token):this.parent?this.parent.getAllRegistrations(token):null}construct(ctor,context){if(ctor instanceof lazy_helpers_1.DelayedConstructor)return ctor.
createProxy(target=>this.resolve(target,context));const instance=(()=>{const paramInfo=exports.typeInfo.get(ctor);if(!paramInfo||paramInfo.length===0){if(ctor.length===
0)return new ctor;throw new Error('TypeInfo not known for "'.concat(ctor.name,'"'))}const params=paramInfo.map(this.resolveParams(context,ctor));return new ctor(
...params)})();return disposable_1.isDisposable(instance)&&this.disposables.add(instance),instance}resolveParams(context,ctor){return(param,idx)=>{try{return injection_token_1.
isTokenDescriptor(param)?injection_token_1.isTransformDescriptor(param)?param.multiple?this.resolve(param.transform).transform(this.resolveAll(param.token,new resolution_context_1.
default,param.isOptional),...param.transformArgs):this.resolve(param.transform).transform(this.resolve(param.token,context,param.isOptional),...param.transformArgs):
param.multiple?this.resolveAll(param.token,new resolution_context_1.default,param.isOptional):this.resolve(param.token,context,param.isOptional):injection_token_1.
isTransformDescriptor(param)?this.resolve(param.transform,context).transform(this.resolve(param.token,context),...param.transformArgs):this.resolve(param,context)}catch(e){
throw new Error(error_helpers_1.formatErrorCtor(ctor,idx,e))}}}ensureNotDisposed(){if(this.disposed)throw new Error("This container has been disposed, you canno\
t interact with a disposed container")}}exports.instance=new InternalDependencyContainer,exports.default=exports.instance}),97341:(function(__unused_webpack_module,exports){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.formatErrorCtor=void 0;function formatDependency(params,idx){if(params===null)return"at position \
#".concat(idx);const argName=params.split(",")[idx].trim();return'"'.concat(argName,'" at position #').concat(idx)}function composeErrorMessage(msg,e,indent="  \
  "){return[msg,...e.message.split("\n").map(l=>indent+l)].join("\n")}function formatErrorCtor(ctor,paramIdx,error){const[,params=null]=ctor.toString().match(/constructor\(([\w, ]+)\)/)||
[],dep=formatDependency(params,paramIdx);return composeErrorMessage("Cannot inject the dependency ".concat(dep,' of "').concat(ctor.name,'" constructor. Reason:'),
error)}exports.formatErrorCtor=formatErrorCtor}),85702:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0});var instance_caching_factory_1=_wpr_(
85712);Object.defineProperty(exports,"instanceCachingFactory",{enumerable:!0,get:function(){return instance_caching_factory_1.default}});var instance_per_container_caching_factory_1=_wpr_(
80564);Object.defineProperty(exports,"instancePerContainerCachingFactory",{enumerable:!0,get:function(){return instance_per_container_caching_factory_1.default}});
var predicate_aware_class_factory_1=_wpr_(55022);Object.defineProperty(exports,"predicateAwareClassFactory",{enumerable:!0,get:function(){return predicate_aware_class_factory_1.
default}})}),85712:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0});function instanceCachingFactory(factoryFunc){
let instance;return dependencyContainer=>(instance==null&&(instance=factoryFunc(dependencyContainer)),instance)}exports.default=instanceCachingFactory}),80564:(function(__unused_webpack_module,exports){
Object.defineProperty(exports,"__esModule",{value:!0});function instancePerContainerCachingFactory(factoryFunc){const cache=new WeakMap;return dependencyContainer=>{
let instance=cache.get(dependencyContainer);return instance==null&&(instance=factoryFunc(dependencyContainer),cache.set(dependencyContainer,instance)),instance}}
exports.default=instancePerContainerCachingFactory}),55022:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0});function predicateAwareClassFactory(predicate,trueConstructor,falseConstructor,useCaching=!0){
let instance,previousPredicate;return dependencyContainer=>{const currentPredicate=predicate(dependencyContainer);return(!useCaching||previousPredicate!==currentPredicate)&&
((previousPredicate=currentPredicate)?instance=dependencyContainer.resolve(trueConstructor):instance=dependencyContainer.resolve(falseConstructor)),instance}}exports.
default=predicateAwareClassFactory}),25279:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0});const tslib_1=_wpr_(
61860);if(typeof Reflect>"u"||!Reflect.getMetadata)throw new Error("tsyringe requires a reflect polyfill. Please add 'import \"reflect-metadata\"' to the top of y\
our entry point.");var types_1=_wpr_(14661);Object.defineProperty(exports,"Lifecycle",{enumerable:!0,get:function(){return types_1.Lifecycle}}),tslib_1.__exportStar(
_wpr_(36266),exports),tslib_1.__exportStar(_wpr_(85702),exports),tslib_1.__exportStar(_wpr_(98754),exports);var lazy_helpers_1=_wpr_(60305);Object.defineProperty(
exports,"delay",{enumerable:!0,get:function(){return lazy_helpers_1.delay}});var dependency_container_1=_wpr_(72316);Object.defineProperty(exports,"container",{
enumerable:!0,get:function(){return dependency_container_1.instance}})}),74027:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"_\
_esModule",{value:!0}),exports.PostResolutionInterceptors=exports.PreResolutionInterceptors=void 0;const registry_base_1=_wpr_(21460);class PreResolutionInterceptors extends registry_base_1.
default{}exports.PreResolutionInterceptors=PreResolutionInterceptors;class PostResolutionInterceptors extends registry_base_1.default{}exports.PostResolutionInterceptors=
PostResolutionInterceptors;class Interceptors{constructor(){this.preResolution=new PreResolutionInterceptors,this.postResolution=new PostResolutionInterceptors}}
exports.default=Interceptors}),60305:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0}),exports.delay=exports.DelayedConstructor=
void 0;class DelayedConstructor{constructor(wrap){this.wrap=wrap,this.reflectMethods=["get","getPrototypeOf","setPrototypeOf","getOwnPropertyDescriptor","define\
Property","has","set","deleteProperty","apply","construct","ownKeys"]}createProxy(createObject){const target={};let init=!1,value;const delayedObject=()=>(init||
(value=createObject(this.wrap()),init=!0),value);return new Proxy(target,this.createHandler(delayedObject))}createHandler(delayedObject){const handler={},install=name=>{
handler[name]=(...args)=>{args[0]=delayedObject();const method=Reflect[name];return method(...args)}};return this.reflectMethods.forEach(install),handler}}exports.
DelayedConstructor=DelayedConstructor;function delay(wrappedConstructor){if(typeof wrappedConstructor>"u")throw new Error("Attempt to `delay` undefined. Constru\
ctor must be wrapped in a callback");return new DelayedConstructor(wrappedConstructor)}exports.delay=delay}),8294:(function(__unused_webpack_module,exports){Object.
defineProperty(exports,"__esModule",{value:!0}),exports.isClassProvider=void 0;function isClassProvider(provider){return!!provider.useClass}exports.isClassProvider=
isClassProvider}),55336:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0}),exports.isFactoryProvider=void 0;function isFactoryProvider(provider){
return!!provider.useFactory}exports.isFactoryProvider=isFactoryProvider}),98754:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"\
__esModule",{value:!0});var class_provider_1=_wpr_(8294);Object.defineProperty(exports,"isClassProvider",{enumerable:!0,get:function(){return class_provider_1.isClassProvider}});
var factory_provider_1=_wpr_(55336);Object.defineProperty(exports,"isFactoryProvider",{enumerable:!0,get:function(){return factory_provider_1.isFactoryProvider}});
var injection_token_1=_wpr_(62131);Object.defineProperty(exports,"isNormalToken",{enumerable:!0,get:function(){return injection_token_1.isNormalToken}});var token_provider_1=_wpr_(
21033);Object.defineProperty(exports,"isTokenProvider",{enumerable:!0,get:function(){return token_provider_1.isTokenProvider}});var value_provider_1=_wpr_(82825);
Object.defineProperty(exports,"isValueProvider",{enumerable:!0,get:function(){return value_provider_1.isValueProvider}})}),62131:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.isConstructorToken=exports.isTransformDescriptor=exports.isTokenDescriptor=exports.isNormalToken=
void 0;const lazy_helpers_1=_wpr_(60305);function isNormalToken(token){return typeof token=="string"||typeof token=="symbol"}exports.isNormalToken=isNormalToken;
function isTokenDescriptor(descriptor){return typeof descriptor=="object"&&"token"in descriptor&&"multiple"in descriptor}exports.isTokenDescriptor=isTokenDescriptor;
function isTransformDescriptor(descriptor){return typeof descriptor=="object"&&"token"in descriptor&&"transform"in descriptor}exports.isTransformDescriptor=isTransformDescriptor;
function isConstructorToken(token){return typeof token=="function"||token instanceof lazy_helpers_1.DelayedConstructor}exports.isConstructorToken=isConstructorToken}),
90197:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.isProvider=void 0;const class_provider_1=_wpr_(
8294),value_provider_1=_wpr_(82825),token_provider_1=_wpr_(21033),factory_provider_1=_wpr_(55336);function isProvider(provider){return class_provider_1.isClassProvider(
provider)||value_provider_1.isValueProvider(provider)||token_provider_1.isTokenProvider(provider)||factory_provider_1.isFactoryProvider(provider)}exports.isProvider=
isProvider}),21033:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0}),exports.isTokenProvider=void 0;function isTokenProvider(provider){
return!!provider.useToken}exports.isTokenProvider=isTokenProvider}),82825:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",
{value:!0}),exports.isValueProvider=void 0;function isValueProvider(provider){return provider.useValue!=null}exports.isValueProvider=isValueProvider}),59774:(function(__unused_webpack_module,exports){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.defineInjectionTokenMetadata=exports.getParamInfo=exports.INJECTION_TOKEN_METADATA_KEY=void 0,exports.
INJECTION_TOKEN_METADATA_KEY="injectionTokens";function getParamInfo(target){const params=Reflect.getMetadata("design:paramtypes",target)||[],injectionTokens=Reflect.
getOwnMetadata(exports.INJECTION_TOKEN_METADATA_KEY,target)||{};return Object.keys(injectionTokens).forEach(key=>{params[+key]=injectionTokens[key]}),params}exports.
getParamInfo=getParamInfo;function defineInjectionTokenMetadata(data,transform){return function(target,_propertyKey,parameterIndex){const descriptors=Reflect.getOwnMetadata(
exports.INJECTION_TOKEN_METADATA_KEY,target)||{};descriptors[parameterIndex]=transform?{token:data,transform:transform.transformToken,transformArgs:transform.args||
[]}:data,Reflect.defineMetadata(exports.INJECTION_TOKEN_METADATA_KEY,descriptors,target)}}exports.defineInjectionTokenMetadata=defineInjectionTokenMetadata}),21460:(function(__unused_webpack_module,exports){
Object.defineProperty(exports,"__esModule",{value:!0});class RegistryBase{constructor(){this._registryMap=new Map}entries(){return this._registryMap.entries()}getAll(key){
return this.ensure(key),this._registryMap.get(key)}get(key){this.ensure(key);const value=this._registryMap.get(key);return value[value.length-1]||null}set(key,value){
this.ensure(key),this._registryMap.get(key).push(value)}setAll(key,value){this._registryMap.set(key,value)}has(key){return this.ensure(key),this._registryMap.get(
key).length>0}clear(){this._registryMap.clear()}ensure(key){this._registryMap.has(key)||this._registryMap.set(key,[])}}exports.default=RegistryBase}),69920:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0});const registry_base_1=_wpr_(21460);class Registry extends registry_base_1.default{}exports.default=Registry}),
87063:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0});class ResolutionContext{constructor(){this.scopedResolutions=
new Map}}exports.default=ResolutionContext}),58079:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0}),exports.isDisposable=
void 0;function isDisposable(value){return!(typeof value.dispose!="function"||value.dispose.length>0)}exports.isDisposable=isDisposable}),14661:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0});var lifecycle_1=_wpr_(68357);Object.defineProperty(exports,"Lifecycle",{enumerable:!0,get:function(){return lifecycle_1.
default}})}),68357:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0});var Lifecycle;(function(Lifecycle2){Lifecycle2[Lifecycle2.
Transient=0]="Transient",Lifecycle2[Lifecycle2.Singleton=1]="Singleton",Lifecycle2[Lifecycle2.ResolutionScoped=2]="ResolutionScoped",Lifecycle2[Lifecycle2.ContainerScoped=
3]="ContainerScoped"})(Lifecycle||(Lifecycle={})),exports.default=Lifecycle}),7340:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__e\
sModule",{value:!0}),exports.isArrayBuffer=isArrayBuffer,exports.isSharedArrayBuffer=isSharedArrayBuffer,exports.isArrayBufferLike=isArrayBufferLike,exports.isArrayBufferView=
isArrayBufferView,exports.isBufferSource=isBufferSource,exports.assertBufferSource=assertBufferSource,exports.toUint8Array=toUint8Array,exports.toUint8ArrayCopy=
toUint8ArrayCopy,exports.toArrayBuffer=toArrayBuffer,exports.toArrayBufferLike=toArrayBufferLike,exports.toView=toView,exports.toViewCopy=toViewCopy;const ARRAY_BUFFER_TAG="\
[object ArrayBuffer]",SHARED_ARRAY_BUFFER_TAG="[object SharedArrayBuffer]";function tagOf(value){return Object.prototype.toString.call(value)}function isDataViewConstructor(type){
return type===DataView||type.prototype instanceof DataView}function bytesPerElement(type){return isDataViewConstructor(type)?1:type.BYTES_PER_ELEMENT??1}function isArrayBufferViewLike(value){
if(ArrayBuffer.isView(value))return!0;if(!value||typeof value!="object")return!1;const view=value;return typeof view.byteOffset=="number"&&typeof view.byteLength==
"number"&&isArrayBufferLike(view.buffer)}function copyBytes(data){const view=toUint8Array(data),copy=new Uint8Array(view.byteLength);return copy.set(view),copy}
function isArrayBuffer(value){return tagOf(value)===ARRAY_BUFFER_TAG}function isSharedArrayBuffer(value){return typeof SharedArrayBuffer<"u"&&tagOf(value)===SHARED_ARRAY_BUFFER_TAG}
function isArrayBufferLike(value){return isArrayBuffer(value)||isSharedArrayBuffer(value)}function isArrayBufferView(value){return isArrayBufferViewLike(value)}
function isBufferSource(value){return isArrayBufferLike(value)||isArrayBufferView(value)}function assertBufferSource(value){if(!isBufferSource(value))throw new TypeError(
"Expected ArrayBuffer, SharedArrayBuffer, or ArrayBufferView")}function toUint8Array(data){return assertBufferSource(data),isArrayBufferLike(data)?new Uint8Array(
data):new Uint8Array(data.buffer,data.byteOffset,data.byteLength)}function toUint8ArrayCopy(data){return copyBytes(data)}function toArrayBuffer(data){if(assertBufferSource(
data),isArrayBuffer(data))return data;const buffer=new ArrayBuffer(data.byteLength);return new Uint8Array(buffer).set(toUint8Array(data)),buffer}function toArrayBufferLike(data){
return assertBufferSource(data),isArrayBufferLike(data)?data:data.byteOffset===0&&data.byteLength===data.buffer.byteLength?data.buffer:copyBytes(data).buffer}function toView(data,type){
if(assertBufferSource(data),ArrayBuffer.isView(data)&&data.constructor===type)return data;const view=toUint8Array(data),elementSize=bytesPerElement(type);if(view.
byteOffset%elementSize!==0||view.byteLength%elementSize!==0)throw new RangeError("Cannot create ".concat(type.name," over unaligned byte range"));return isDataViewConstructor(
type)?new type(view.buffer,view.byteOffset,view.byteLength):new type(view.buffer,view.byteOffset,view.byteLength/elementSize)}function toViewCopy(data,type){const copy=toUint8ArrayCopy(
data);return toView(copy,type)}}),15006:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.concatToUint8Array=
concatToUint8Array,exports.concat=concat;const buffer_source_js_1=_wpr_(7340);function concatToUint8Array(buffers){const views=[];let length=0;for(const buffer of buffers){
const view=(0,buffer_source_js_1.toUint8Array)(buffer);views.push(view),length+=view.byteLength}const result=new Uint8Array(length);let offset=0;for(const view of views)
result.set(view,offset),offset+=view.byteLength;return result}function concat(first,second,...rest){let buffers,type;typeof second=="function"?(buffers=Array.from(
first),type=second):(0,buffer_source_js_1.isBufferSource)(first)?buffers=[first,second,...rest].filter(buffer_source_js_1.isBufferSource):(buffers=Array.from(first),
second&&buffers.push(second),buffers.push(...rest));const bytes=concatToUint8Array(buffers);return type?(0,buffer_source_js_1.toView)(bytes,type):bytes.buffer}}),
94772:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.equal=equal;const buffer_source_js_1=_wpr_(
7340);function equal(a,b,options={}){const left=(0,buffer_source_js_1.toUint8Array)(a),right=(0,buffer_source_js_1.toUint8Array)(b);if(!options.constantTime&&left.
byteLength!==right.byteLength)return!1;const length=Math.max(left.byteLength,right.byteLength);let diff=left.byteLength^right.byteLength;for(let i=0;i<length;i++)
diff|=(left[i]??0)^(right[i]??0);return diff===0}}),47864:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),
exports.tail=exports.startsWith=exports.slice=exports.lastIndexOf=exports.indexOf=exports.includes=exports.endsWith=exports.copy=exports.compare=exports.equal=exports.
concatToUint8Array=exports.concat=exports.toViewCopy=exports.toView=exports.toUint8ArrayCopy=exports.toUint8Array=exports.toArrayBufferLike=exports.toArrayBuffer=
exports.isSharedArrayBuffer=exports.isBufferSource=exports.isArrayBufferView=exports.isArrayBufferLike=exports.isArrayBuffer=exports.assertBufferSource=void 0;var buffer_source_js_1=_wpr_(
7340);Object.defineProperty(exports,"assertBufferSource",{enumerable:!0,get:function(){return buffer_source_js_1.assertBufferSource}}),Object.defineProperty(exports,
"isArrayBuffer",{enumerable:!0,get:function(){return buffer_source_js_1.isArrayBuffer}}),Object.defineProperty(exports,"isArrayBufferLike",{enumerable:!0,get:function(){
return buffer_source_js_1.isArrayBufferLike}}),Object.defineProperty(exports,"isArrayBufferView",{enumerable:!0,get:function(){return buffer_source_js_1.isArrayBufferView}}),
Object.defineProperty(exports,"isBufferSource",{enumerable:!0,get:function(){return buffer_source_js_1.isBufferSource}}),Object.defineProperty(exports,"isShared\
ArrayBuffer",{enumerable:!0,get:function(){return buffer_source_js_1.isSharedArrayBuffer}}),Object.defineProperty(exports,"toArrayBuffer",{enumerable:!0,get:function(){
return buffer_source_js_1.toArrayBuffer}}),Object.defineProperty(exports,"toArrayBufferLike",{enumerable:!0,get:function(){return buffer_source_js_1.toArrayBufferLike}}),
Object.defineProperty(exports,"toUint8Array",{enumerable:!0,get:function(){return buffer_source_js_1.toUint8Array}}),Object.defineProperty(exports,"toUint8Array\
Copy",{enumerable:!0,get:function(){return buffer_source_js_1.toUint8ArrayCopy}}),Object.defineProperty(exports,"toView",{enumerable:!0,get:function(){return buffer_source_js_1.
toView}}),Object.defineProperty(exports,"toViewCopy",{enumerable:!0,get:function(){return buffer_source_js_1.toViewCopy}});var concat_js_1=_wpr_(15006);Object.defineProperty(
exports,"concat",{enumerable:!0,get:function(){return concat_js_1.concat}}),Object.defineProperty(exports,"concatToUint8Array",{enumerable:!0,get:function(){return concat_js_1.
concatToUint8Array}});var equal_js_1=_wpr_(94772);Object.defineProperty(exports,"equal",{enumerable:!0,get:function(){return equal_js_1.equal}});var sequence_js_1=_wpr_(
76039);Object.defineProperty(exports,"compare",{enumerable:!0,get:function(){return sequence_js_1.compare}}),Object.defineProperty(exports,"copy",{enumerable:!0,
get:function(){return sequence_js_1.copy}}),Object.defineProperty(exports,"endsWith",{enumerable:!0,get:function(){return sequence_js_1.endsWith}}),Object.defineProperty(
exports,"includes",{enumerable:!0,get:function(){return sequence_js_1.includes}}),Object.defineProperty(exports,"indexOf",{enumerable:!0,get:function(){return sequence_js_1.
indexOf}}),Object.defineProperty(exports,"lastIndexOf",{enumerable:!0,get:function(){return sequence_js_1.lastIndexOf}}),Object.defineProperty(exports,"slice",{
enumerable:!0,get:function(){return sequence_js_1.slice}}),Object.defineProperty(exports,"startsWith",{enumerable:!0,get:function(){return sequence_js_1.startsWith}}),
Object.defineProperty(exports,"tail",{enumerable:!0,get:function(){return sequence_js_1.tail}})}),76039:(function(__unused_webpack_module,exports,_wpr_){Object.
defineProperty(exports,"__esModule",{value:!0}),exports.indexOf=indexOf,exports.lastIndexOf=lastIndexOf,exports.includes=includes,exports.startsWith=startsWith,
exports.endsWith=endsWith,exports.slice=slice,exports.tail=tail,exports.copy=copy,exports.compare=compare;const buffer_source_js_1=_wpr_(7340);function clampIndex(value,fallback,length){
const normalized=Number.isFinite(value)?Math.trunc(value):fallback;return normalized<=0?0:normalized>=length?length:normalized}function normalizeForwardRange(length,options){
const start=clampIndex(options?.start,0,length),end=clampIndex(options?.end,length,length);return end>=start?[start,end]:[start,start]}function normalizeReverseRange(length,options){
const start=clampIndex(options?.start,length,length),end=clampIndex(options?.end,0,length);return start>=end?[end,start]:[start,start]}function normalizeSliceIndex(value,fallback,length){
const normalized=Number.isFinite(value)?Math.trunc(value):fallback;return normalized<0?Math.max(length+normalized,0):normalized>length?length:normalized}function encodeAscii(text){
const bytes=new Uint8Array(text.length);for(let i=0;i<text.length;i++)bytes[i]=text.charCodeAt(i)&255;return bytes}function encodeUtf8(text){return new TextEncoder().
encode(text)}function toPatternBytes(pattern,options){return typeof pattern=="string"?options?.encoding==="utf8"?encodeUtf8(pattern):encodeAscii(pattern):(0,buffer_source_js_1.
toUint8Array)(pattern)}function bytesEqualAt(data,pattern,offset){for(let index=0;index<pattern.byteLength;index++)if(data[offset+index]!==pattern[index])return!1;
return!0}function indexOf(data,pattern,options){const bytes=(0,buffer_source_js_1.toUint8Array)(data),needle=toPatternBytes(pattern,options),[start,end]=normalizeForwardRange(
bytes.byteLength,options);if(needle.byteLength===0)return start;const lastOffset=end-needle.byteLength;if(lastOffset<start)return-1;for(let offset=start;offset<=
lastOffset;offset++)if(bytesEqualAt(bytes,needle,offset))return offset;return-1}function lastIndexOf(data,pattern,options){const bytes=(0,buffer_source_js_1.toUint8Array)(
data),needle=toPatternBytes(pattern,options),[end,start]=normalizeReverseRange(bytes.byteLength,options);if(needle.byteLength===0)return start;const firstOffset=start-
needle.byteLength;if(firstOffset<end)return-1;for(let offset=firstOffset;offset>=end;offset--)if(bytesEqualAt(bytes,needle,offset))return offset;return-1}function includes(data,pattern,options){
return indexOf(data,pattern,options)!==-1}function startsWith(data,pattern,options){const bytes=(0,buffer_source_js_1.toUint8Array)(data),needle=toPatternBytes(
pattern,options);return needle.byteLength>bytes.byteLength?!1:bytesEqualAt(bytes,needle,0)}function endsWith(data,pattern,options){const bytes=(0,buffer_source_js_1.
toUint8Array)(data),needle=toPatternBytes(pattern,options);return needle.byteLength>bytes.byteLength?!1:bytesEqualAt(bytes,needle,bytes.byteLength-needle.byteLength)}
function slice(data,start,end){const bytes=(0,buffer_source_js_1.toUint8Array)(data),normalizedStart=normalizeSliceIndex(start,0,bytes.byteLength),normalizedEnd=normalizeSliceIndex(
end,bytes.byteLength,bytes.byteLength);return normalizedEnd<=normalizedStart?bytes.subarray(normalizedStart,normalizedStart):bytes.subarray(normalizedStart,normalizedEnd)}
function tail(data,length){const bytes=(0,buffer_source_js_1.toUint8Array)(data),normalizedLength=Number.isFinite(length)?Math.max(0,Math.trunc(length)):0;return normalizedLength>=
bytes.byteLength?bytes:bytes.subarray(bytes.byteLength-normalizedLength)}function copy(data){return(0,buffer_source_js_1.toUint8ArrayCopy)(data)}function compare(a,b){
const left=(0,buffer_source_js_1.toUint8Array)(a),right=(0,buffer_source_js_1.toUint8Array)(b),limit=Math.min(left.byteLength,right.byteLength);for(let index=0;index<
limit;index++){if(left[index]<right[index])return-1;if(left[index]>right[index])return 1}return left.byteLength<right.byteLength?-1:left.byteLength>right.byteLength?
1:0}}),74239:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.convert=void 0;const index_js_1=_wpr_(
47864),index_js_2=_wpr_(53628),defaults_js_1=_wpr_(13260);function encode(name,data,...args){return defaults_js_1.defaultConverterRegistry.encode(name,data,...args)}
function decode(name,text,...args){return defaults_js_1.defaultConverterRegistry.decode(name,text,...args)}function tryDecode(name,text,...args){return defaults_js_1.
defaultConverterRegistry.tryDecode(name,text,...args)}function normalize(name,text,...args){return defaults_js_1.defaultConverterRegistry.normalize(name,text,...args)}
function parse(name,text,...args){return defaults_js_1.defaultConverterRegistry.parse(name,text,...args)}function format(name,data,value){return defaults_js_1.defaultConverterRegistry.
format(name,data,value)}function transcode(text,options){return defaults_js_1.defaultConverterRegistry.transcode(text,options)}function detect(text,options){return defaults_js_1.
defaultConverterRegistry.detect(text,options)}function normalizeEncodingName(encoding){return encoding.toLowerCase()}exports.convert={encode,decode,tryDecode,normalize,
parse,format,transcode,detect,to(format2,data,...args){return encode(format2,data,...args)},from(format2,text,...args){return decode(format2,text,...args)},toString(data,encoding="\
utf8"){return encode(encoding,data)},fromString(text,encoding="utf8"){return normalizeEncodingName(encoding)==="hex"?(0,index_js_1.toArrayBuffer)(index_js_2.hex.
decode(text,{allowOddLength:!0})):(0,index_js_1.toArrayBuffer)(decode(encoding,text))},toBase64:index_js_2.base64.encode,fromBase64:text=>(0,index_js_1.toArrayBuffer)(
index_js_2.base64.decode(text)),toBase64Url:index_js_2.base64url.encode,fromBase64Url:text=>(0,index_js_1.toArrayBuffer)(index_js_2.base64url.decode(text)),toHex:index_js_2.
hex.encode,fromHex:text=>(0,index_js_1.toArrayBuffer)(index_js_2.hex.decode(text,{allowOddLength:!0})),toBinary:index_js_2.binary.encode,fromBinary:text=>(0,index_js_1.
toArrayBuffer)(index_js_2.binary.decode(text)),toUtf8String:index_js_2.utf8.decode,fromUtf8String:text=>(0,index_js_1.toArrayBuffer)(index_js_2.utf8.encode(text)),
toUtf16String:(data,littleEndian=!1)=>index_js_2.utf16.decode(data,{littleEndian}),fromUtf16String:(text,littleEndian=!1)=>(0,index_js_1.toArrayBuffer)(index_js_2.
utf16.encode(text,{littleEndian})),isHex:index_js_2.hex.is,isBase64:index_js_2.base64.is,isBase64Url:index_js_2.base64url.is,formatString:index_js_2.base64.normalize}}),
13260:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.defaultConverterRegistry=exports.defaultConverters=
exports.utf16leConverter=exports.utf16beConverter=exports.utf8Converter=exports.base64urlConverter=exports.base64Converter=exports.hexConverter=exports.binaryConverter=
exports.pemConverter=void 0;const index_js_1=_wpr_(53628),index_js_2=_wpr_(13541);var index_js_3=_wpr_(13541);Object.defineProperty(exports,"pemConverter",{enumerable:!0,
get:function(){return index_js_3.pemConverter}});const registry_js_1=_wpr_(12489);exports.binaryConverter={name:"binary",aliases:["latin1"],encode:index_js_1.binary.
encode,decode:index_js_1.binary.decode,is:index_js_1.binary.is},exports.hexConverter={name:"hex",encode:index_js_1.hex.encode,decode:index_js_1.hex.decode,format:index_js_1.
hex.format,is:index_js_1.hex.is,normalize:index_js_1.hex.normalize,parse:index_js_1.hex.parse},exports.base64Converter={name:"base64",aliases:["b64"],encode:index_js_1.
base64.encode,decode:index_js_1.base64.decode,is:index_js_1.base64.is,normalize:index_js_1.base64.normalize},exports.base64urlConverter={name:"base64url",aliases:[
"base64-url","b64url"],encode:index_js_1.base64url.encode,decode:index_js_1.base64url.decode,is:index_js_1.base64url.is,normalize:index_js_1.base64url.normalize},
exports.utf8Converter={name:"utf8",aliases:["utf-8"],encode:data=>index_js_1.utf8.decode(data),decode:text=>index_js_1.utf8.encode(text),is:text=>typeof text=="\
string"},exports.utf16beConverter={name:"utf16be",aliases:["utf16","utf-16","utf-16be"],encode:data=>index_js_1.utf16.decode(data),decode:text=>index_js_1.utf16.
encode(text),is:text=>typeof text=="string"},exports.utf16leConverter={name:"utf16le",aliases:["utf-16le","ucs2","usc2"],encode:data=>index_js_1.utf16.decode(data,
{littleEndian:!0}),decode:text=>index_js_1.utf16.encode(text,{littleEndian:!0}),is:text=>typeof text=="string"},exports.defaultConverters=[exports.binaryConverter,
exports.hexConverter,exports.base64Converter,exports.base64urlConverter,exports.utf8Converter,exports.utf16beConverter,exports.utf16leConverter,index_js_2.pemConverter],
exports.defaultConverterRegistry=(0,registry_js_1.createConverterRegistry)(exports.defaultConverters)}),84040:(function(__unused_webpack_module,exports,_wpr_){Object.
defineProperty(exports,"__esModule",{value:!0}),exports.convert=exports.utf8Converter=exports.utf16leConverter=exports.utf16beConverter=exports.pemConverter=exports.
hexConverter=exports.defaultConverters=exports.defaultConverterRegistry=exports.binaryConverter=exports.base64urlConverter=exports.base64Converter=exports.createConverterRegistry=
void 0;var registry_js_1=_wpr_(12489);Object.defineProperty(exports,"createConverterRegistry",{enumerable:!0,get:function(){return registry_js_1.createConverterRegistry}});
var defaults_js_1=_wpr_(13260);Object.defineProperty(exports,"base64Converter",{enumerable:!0,get:function(){return defaults_js_1.base64Converter}}),Object.defineProperty(
exports,"base64urlConverter",{enumerable:!0,get:function(){return defaults_js_1.base64urlConverter}}),Object.defineProperty(exports,"binaryConverter",{enumerable:!0,
get:function(){return defaults_js_1.binaryConverter}}),Object.defineProperty(exports,"defaultConverterRegistry",{enumerable:!0,get:function(){return defaults_js_1.
defaultConverterRegistry}}),Object.defineProperty(exports,"defaultConverters",{enumerable:!0,get:function(){return defaults_js_1.defaultConverters}}),Object.defineProperty(
exports,"hexConverter",{enumerable:!0,get:function(){return defaults_js_1.hexConverter}}),Object.defineProperty(exports,"pemConverter",{enumerable:!0,get:function(){
return defaults_js_1.pemConverter}}),Object.defineProperty(exports,"utf16beConverter",{enumerable:!0,get:function(){return defaults_js_1.utf16beConverter}}),Object.
defineProperty(exports,"utf16leConverter",{enumerable:!0,get:function(){return defaults_js_1.utf16leConverter}}),Object.defineProperty(exports,"utf8Converter",{
enumerable:!0,get:function(){return defaults_js_1.utf8Converter}});var convert_js_1=_wpr_(74239);Object.defineProperty(exports,"convert",{enumerable:!0,get:function(){
return convert_js_1.convert}})}),12489:(function(__unused_webpack_module,exports){Object.defineProperty(exports,"__esModule",{value:!0}),exports.createConverterRegistry=
createConverterRegistry;function keyOf(name){return name.trim().toLowerCase()}function toError(error){return error instanceof Error?error:new Error(String(error))}
function removeConverter(converters,primaryNames,converter){for(const alias of[converter.name,...converter.aliases??[]])converters.delete(keyOf(alias));primaryNames.
delete(keyOf(converter.name))}function requireCapability(converter,name,capability){const method=converter[capability];if(typeof method!="function")throw new Error(
"Converter '".concat(name,"' does not support ").concat(capability,"()"));return method}function detectConfidence(name,text,converter){const normalizedName=keyOf(
converter.name||name),trimmed=text.trim();if(!trimmed)return 0;let accepted=!1;converter.is&&(accepted=converter.is(text));let decodable=!1;try{converter.decode(
text),decodable=!0}catch{decodable=!1}if(!accepted&&!decodable)return 0;switch(normalizedName){case"pem":return/-----BEGIN [^-]+-----/.test(text)?1:0;case"hex":{
const compact=trimmed.replace(/^0x/i,"").replace(/[\s:.-]/g,"");return!compact||/[^0-9a-f]/i.test(compact)||compact.length%2!==0?0:/^0x/i.test(trimmed)||/[:\s.-]/.
test(trimmed)?.95:/[a-f]/.test(trimmed)||/[A-F]/.test(trimmed)?.8:.45}case"base64url":return/[-_]/.test(trimmed)?.95:/=/.test(trimmed)?.1:.6;case"base64":return/[+/=]/.
test(trimmed)?.9:.55;case"binary":case"utf8":case"utf16be":case"utf16le":return 0;default:return accepted&&decodable?.75:.5}}function createConverterRegistry(initialConverters=[]){
const converters=new Map,primaryNames=new Set,api={register(converter,options={}){if(!converter.name||!keyOf(converter.name))throw new TypeError("Converter name\
 is required");const names=[...new Set([converter.name,...converter.aliases??[]].map(keyOf))],conflicts=new Set;for(const name of names){const existing=converters.
get(name);if(existing){if(!options.override)throw new Error("Converter '".concat(name,"' is already registered"));conflicts.add(existing)}}for(const conflicting of conflicts)
removeConverter(converters,primaryNames,conflicting);for(const name of names)converters.set(name,converter);return primaryNames.add(keyOf(converter.name)),this},
unregister(name){const converter=converters.get(keyOf(name));return converter?(removeConverter(converters,primaryNames,converter),!0):!1},has(name){return converters.
has(keyOf(name))},get(name){const converter=converters.get(keyOf(name));if(!converter)throw new Error("Converter '".concat(name,"' is not registered"));return converter},
list(){return[...primaryNames].map(name=>this.get(name))},encode(name,data,options){return this.get(name).encode(data,options)},decode(name,text,options){return this.
get(name).decode(text,options)},tryDecode(name,text,options){try{return{ok:!0,bytes:this.decode(name,text,options)}}catch(error){return{ok:!1,error:toError(error)}}},
normalize(name,text,options){const converter=this.get(name);return requireCapability(converter,name,"normalize").call(converter,text,options)},parse(name,text,options){
const converter=this.get(name);return requireCapability(converter,name,"parse").call(converter,text,options)},format(name,data,format){const converter=this.get(
name);return requireCapability(converter,name,"format").call(converter,data,format)},transcode(text,options){const bytes=this.decode(options.from,text,options.fromOptions);
return this.encode(options.to,bytes,options.toOptions)},detect(text,options={}){const formatNames=options.formats?.length?options.formats.map(name=>String(name)):
this.list().map(converter=>converter.name).filter(name=>!["binary","utf8","utf16be","utf16le"].includes(keyOf(name))),detections=new Map;for(const requestedName of formatNames){
const converter=this.get(requestedName),confidence=detectConfidence(requestedName,text,converter);if(confidence<=0)continue;const format=converter.name,current=detections.
get(format);(!current||confidence>current.confidence)&&detections.set(format,{format,confidence})}return[...detections.values()].sort((left,right)=>right.confidence-
left.confidence)}};for(const converter of initialConverters)api.register(converter);return api}}),48153:(function(__unused_webpack_module,exports,_wpr_){Object.
defineProperty(exports,"__esModule",{value:!0}),exports.base64=void 0,exports.normalize=normalize,exports.pad=pad,exports.is=is,exports.encode=encode,exports.decode=
decode;const index_js_1=_wpr_(47864),binary_js_1=_wpr_(69023),BASE64_REGEX=/^(?:[A-Za-z0-9+/]{4})*(?:[A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$/;function nodeBuffer(){
return globalThis.Buffer}function normalize(text){return text.replace(/[\n\r\t ]/g,"")}function pad(text){const remainder=text.length%4;return remainder?text+"=".
repeat(4-remainder):text}function is(text){if(typeof text!="string")return!1;const normalized=normalize(text);return normalized===""||BASE64_REGEX.test(normalized)}
function encode(data,_options){const bytes=(0,index_js_1.toUint8Array)(data),buffer=nodeBuffer();return buffer?buffer.from(bytes).toString("base64"):btoa((0,binary_js_1.
encode)(bytes))}function decode(text,_options){const normalized=normalize(text);if(!is(normalized))throw new TypeError("Input is not valid Base64 text");const buffer=nodeBuffer();
return buffer?new Uint8Array(buffer.from(normalized,"base64")):(0,binary_js_1.decode)(atob(normalized))}exports.base64={encode,decode,is,normalize,pad}}),17748:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.base64url=void 0,exports.normalize=normalize,exports.is=is,exports.encode=encode,exports.decode=decode;
const base64_js_1=_wpr_(48153),BASE64URL_REGEX=/^[A-Za-z0-9_-]*$/;function normalize(text){return text.replace(/[\n\r\t ]/g,"")}function is(text){return typeof text==
"string"&&BASE64URL_REGEX.test(normalize(text))}function encode(data,_options){return base64_js_1.base64.encode(data).replace(/\+/g,"-").replace(/\//g,"_").replace(
/=+$/g,"")}function decode(text,_options){const normalized=normalize(text);if(!is(normalized))throw new TypeError("Input is not valid Base64Url text");return base64_js_1.
base64.decode(base64_js_1.base64.pad(normalized.replace(/-/g,"+").replace(/_/g,"/")))}exports.base64url={encode,decode,is,normalize}}),69023:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.binary=void 0,exports.encode=encode,exports.decode=decode,exports.is=is;const index_js_1=_wpr_(47864);
function encode(data){const bytes=(0,index_js_1.toUint8Array)(data);let result="";for(const byte of bytes)result+=String.fromCharCode(byte);return result}function decode(text){
const result=new Uint8Array(text.length);for(let i=0;i<text.length;i++)result[i]=text.charCodeAt(i)&255;return result}function is(text){return typeof text=="str\
ing"}exports.binary={encode,decode,is}}),9609:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.hex=
exports.formats=void 0,exports.normalize=normalize,exports.is=is,exports.encode=encode,exports.decode=decode,exports.parse=parse,exports.format=format;const index_js_1=_wpr_(
47864),HEX_CHARACTER_REGEX=/^[0-9a-f]$/i,COMMON_SEPARATORS=[" ","	","\n","\r",":","-","."];function resolveSeparators(options){return options.separators==="none"?
[]:!options.separators||options.separators==="common"?COMMON_SEPARATORS:options.separators}function validateSeparator(separator){if(!separator)throw new TypeError(
"Hex separators must be non-empty strings")}function matchSeparator(text,index,separators){for(const separator of separators)if(text.startsWith(separator,index))
return separator}function detectCase(text){const hasUpper=/[A-F]/.test(text),hasLower=/[a-f]/.test(text);return hasUpper&&!hasLower?"upper":"lower"}function detectLineSeparator(text){
const match=/\r\n|\n/.exec(text);if(match)return match[0]==="\r\n"?"\r\n":"\n"}function compactForDetection(text){return text.replace(/[^0-9a-f]/gi,"")}function detectGroup(text){
const segments=text.match(/[0-9A-Fa-f]+|[^0-9A-Fa-f]+/g)??[];if(segments.length<3)return;const hexSegments=segments.filter((_,index)=>index%2===0),separators=segments.
filter((_,index)=>index%2===1),separator=separators[0];if(!separator||separators.some(item=>item!==separator)||hexSegments.some(segment=>segment.length===0||segment.
length%2!==0))return;const firstLength=hexSegments[0]?.length??0;if(firstLength&&!hexSegments.slice(0,-1).some(segment=>segment.length!==firstLength)&&!((hexSegments[hexSegments.
length-1]?.length??0)>firstLength))return{size:firstLength/2,separator}}function detectFormat(text){const trimmed=text.trim(),prefix=/^0x/i.test(trimmed)?"0x":"",
body=prefix?trimmed.slice(2):trimmed,lineSeparator=detectLineSeparator(body),lines=body.split(/\r\n|\n/).filter(line=>line.length>0),sampleLine=lines[0]?.trim()??
"",group=detectGroup(sampleLine),format2={case:detectCase(trimmed),prefix};if(group&&(format2.group=group),lineSeparator&&lines.length>1){const firstLineBytes=compactForDetection(
lines[0]??"").length/2;firstLineBytes>0&&lines.slice(0,-1).every(line=>compactForDetection(line).length/2===firstLineBytes)&&(format2.line={bytesPerLine:firstLineBytes,
separator:lineSeparator})}return format2}function normalizeText(text,options){const allowPrefix=options.allowPrefix??!0,separators=[...resolveSeparators(options)].
sort((left,right)=>right.length-left.length);for(const separator of separators)validateSeparator(separator);let working=text.trim();if(/^0x/i.test(working)){if(!allowPrefix)
throw new TypeError("Hexadecimal text must not include a 0x prefix");working=working.slice(2)}let normalized="",lastTokenWasSeparator=!1;for(let index=0;index<working.
length;){const character=working[index]??"";if(HEX_CHARACTER_REGEX.test(character)){normalized+=character,lastTokenWasSeparator=!1,index+=1;continue}const separator=matchSeparator(
working,index,separators);if(!separator)throw new TypeError("Input is not valid hexadecimal text");if(options.strict&&(lastTokenWasSeparator||normalized.length===
0))throw new TypeError("Hexadecimal text contains misplaced separators");lastTokenWasSeparator=!0,index+=separator.length}if(options.strict&&lastTokenWasSeparator&&
normalized.length>0)throw new TypeError("Hexadecimal text must not end with a separator");if(normalized.length%2!==0){if(!options.allowOddLength)throw new TypeError(
"Hexadecimal text must contain an even number of characters");normalized="0".concat(normalized)}return normalized.toLowerCase()}function groupPairs(pairs,group){
if(!group)return pairs.join("");if(!Number.isInteger(group.size)||group.size<1)throw new RangeError("Hex group size must be a positive integer");const chunks=[];
for(let index=0;index<pairs.length;index+=group.size)chunks.push(pairs.slice(index,index+group.size).join(""));return chunks.join(group.separator)}function normalize(text,options={}){
return normalizeText(text,options)}function is(text,options={}){if(typeof text!="string")return!1;try{return normalize(text,options),!0}catch{return!1}}function encode(data,options={}){
const bytes=(0,index_js_1.toUint8Array)(data),casing=options.case??"lower",pairs=Array.from(bytes,byte=>{const text=byte.toString(16).padStart(2,"0");return casing===
"upper"?text.toUpperCase():text});let body="";if(options.line){const bytesPerLine=options.line.bytesPerLine;if(!Number.isInteger(bytesPerLine)||bytesPerLine<1)throw new RangeError(
"Hex bytesPerLine must be a positive integer");const separator=options.line.separator??"\n",lines=[];for(let index=0;index<pairs.length;index+=bytesPerLine)lines.
push(groupPairs(pairs.slice(index,index+bytesPerLine),options.group));body=lines.join(separator)}else body=groupPairs(pairs,options.group);return"".concat(options.
prefix??"").concat(body)}function decode(text,options={}){const normalized=normalize(text,options),result=new Uint8Array(normalized.length/2);for(let i=0;i<normalized.
length;i+=2)result[i/2]=Number.parseInt(normalized.slice(i,i+2),16);return result}function parse(text,options={}){const normalized=normalize(text,options);return{
bytes:decode(normalized),format:detectFormat(text),normalized}}function format(data,value){return encode(data,value)}exports.formats={compact:Object.freeze({}),
upper:Object.freeze({case:"upper"}),colon:Object.freeze({group:{size:1,separator:":"}}),colonUpper:Object.freeze({case:"upper",group:{size:1,separator:":"}}),groupsOf4:Object.
freeze({group:{size:4,separator:" "}}),prefixed:Object.freeze({prefix:"0x"})},exports.hex={encode,decode,format,formats:exports.formats,is,normalize,parse}}),53628:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.base64url=exports.base64=exports.utf16=exports.utf8=exports.hex=exports.binary=void 0;const tslib_1=_wpr_(
60095);exports.binary=tslib_1.__importStar(_wpr_(69023)),exports.hex=tslib_1.__importStar(_wpr_(9609)),exports.utf8=tslib_1.__importStar(_wpr_(1713)),exports.utf16=
tslib_1.__importStar(_wpr_(90854)),exports.base64=tslib_1.__importStar(_wpr_(48153)),exports.base64url=tslib_1.__importStar(_wpr_(17748))}),90854:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.utf16=void 0,exports.encode=encode,exports.decode=decode;const index_js_1=_wpr_(47864);function encode(text,options={}){
const result=new ArrayBuffer(text.length*2),view=new DataView(result);for(let i=0;i<text.length;i++)view.setUint16(i*2,text.charCodeAt(i),options.littleEndian??
!1);return new Uint8Array(result)}function decode(data,options={}){const buffer=(0,index_js_1.toArrayBuffer)(data),view=new DataView(buffer);let result="";for(let i=0;i<
buffer.byteLength;i+=2)result+=String.fromCharCode(view.getUint16(i,options.littleEndian??!1));return result}exports.utf16={encode,decode}}),1713:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.utf8=void 0,exports.encode=encode,exports.decode=decode;const index_js_1=_wpr_(47864);function encode(text){
return new TextEncoder().encode(text)}function decode(data){return new TextDecoder("utf-8",{fatal:!1}).decode((0,index_js_1.toUint8Array)(data))}exports.utf8={encode,
decode}}),64724:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),exports.bytes=void 0;const tslib_1=_wpr_(
60095);tslib_1.__exportStar(_wpr_(47864),exports),exports.bytes=tslib_1.__importStar(_wpr_(47864)),tslib_1.__exportStar(_wpr_(53628),exports),tslib_1.__exportStar(
_wpr_(13541),exports),tslib_1.__exportStar(_wpr_(84040),exports),tslib_1.__exportStar(_wpr_(11494),exports)}),31931:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.BufferSourceConverter=void 0;const index_js_1=_wpr_(47864);class BufferSourceConverter{static isArrayBuffer(data){
return(0,index_js_1.isArrayBuffer)(data)}static toArrayBuffer(data){return(0,index_js_1.toArrayBuffer)(data)}static toUint8Array(data){return(0,index_js_1.toUint8Array)(
data)}static toView(data,type){return(0,index_js_1.toView)(data,type)}static isBufferSource(data){return(0,index_js_1.isBufferSource)(data)}static isArrayBufferView(data){
return(0,index_js_1.isArrayBufferView)(data)}static isEqual(a,b){return(0,index_js_1.equal)(a,b)}static concat(first,second,...rest){if(Array.isArray(first))return typeof second==
"function"?(0,index_js_1.concat)(first,second):(0,index_js_1.concat)(first);const buffers=[first,second,...rest].filter(Boolean);return(0,index_js_1.concat)(buffers)}}
exports.BufferSourceConverter=BufferSourceConverter}),39437:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",{value:!0}),
exports.Convert=void 0;const index_js_1=_wpr_(84040);function normalizeTextEncoding(encoding){return encoding==="ascii"?"binary":encoding}class Convert{static DEFAULT_UTF8_ENCODING="\
utf8";static isHex(data){return index_js_1.convert.isHex(data)}static isBase64(data){return index_js_1.convert.isBase64(data)}static isBase64Url(data){return index_js_1.
convert.isBase64Url(data)}static ToString(buffer,enc="utf8"){return index_js_1.convert.toString(buffer,enc)}static FromString(str,enc="utf8"){return str?index_js_1.
convert.fromString(str,enc):new ArrayBuffer(0)}static ToBase64(buffer){return index_js_1.convert.toBase64(buffer)}static FromBase64(base64){return index_js_1.convert.
fromBase64(base64)}static FromBase64Url(base64url){return index_js_1.convert.fromBase64Url(base64url)}static ToBase64Url(data){return index_js_1.convert.toBase64Url(
data)}static FromUtf8String(text,encoding=Convert.DEFAULT_UTF8_ENCODING){return index_js_1.convert.fromString(text,normalizeTextEncoding(encoding))}static ToUtf8String(buffer,encoding=Convert.
DEFAULT_UTF8_ENCODING){return index_js_1.convert.toString(buffer,normalizeTextEncoding(encoding))}static FromBinary(text){return index_js_1.convert.fromBinary(text)}static ToBinary(buffer){
return index_js_1.convert.toBinary(buffer)}static ToHex(buffer){return index_js_1.convert.toHex(buffer)}static FromHex(hexString){return index_js_1.convert.fromHex(
hexString)}static ToUtf16String(buffer,littleEndian=!1){return index_js_1.convert.toUtf16String(buffer,littleEndian)}static FromUtf16String(text,littleEndian=!1){
return index_js_1.convert.fromUtf16String(text,littleEndian)}static Base64Padding(base64){const padCount=4-base64.length%4;return padCount<4?base64+"=".repeat(padCount):
base64}static formatString(data){return index_js_1.convert.formatString(data)}}exports.Convert=Convert}),93795:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.assign=assign,exports.combine=combine,exports.isEqual=isEqual;const index_js_1=_wpr_(47864);function assign(target,...sources){
for(const source of sources)if(source)for(const prop in source)target[prop]=source[prop];return target}function combine(...buf){return(0,index_js_1.concat)(buf)}
function isEqual(bytes1,bytes2){return(0,index_js_1.equal)(bytes1,bytes2)}}),11494:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,
"__esModule",{value:!0}),exports.isEqual=exports.combine=exports.assign=exports.Convert=exports.BufferSourceConverter=void 0;var buffer_source_converter_js_1=_wpr_(
31931);Object.defineProperty(exports,"BufferSourceConverter",{enumerable:!0,get:function(){return buffer_source_converter_js_1.BufferSourceConverter}});var convert_js_1=_wpr_(
39437);Object.defineProperty(exports,"Convert",{enumerable:!0,get:function(){return convert_js_1.Convert}});var functions_js_1=_wpr_(93795);Object.defineProperty(
exports,"assign",{enumerable:!0,get:function(){return functions_js_1.assign}}),Object.defineProperty(exports,"combine",{enumerable:!0,get:function(){return functions_js_1.
combine}}),Object.defineProperty(exports,"isEqual",{enumerable:!0,get:function(){return functions_js_1.isEqual}})}),13541:(function(__unused_webpack_module,exports,_wpr_){
Object.defineProperty(exports,"__esModule",{value:!0}),exports.pemConverter=exports.pem=exports.parse=exports.format=exports.findAll=exports.find=exports.encodeMany=
exports.encode=exports.decodeFirst=exports.decode=void 0;var pem_js_1=_wpr_(82935);Object.defineProperty(exports,"decode",{enumerable:!0,get:function(){return pem_js_1.
decode}}),Object.defineProperty(exports,"decodeFirst",{enumerable:!0,get:function(){return pem_js_1.decodeFirst}}),Object.defineProperty(exports,"encode",{enumerable:!0,
get:function(){return pem_js_1.encode}}),Object.defineProperty(exports,"encodeMany",{enumerable:!0,get:function(){return pem_js_1.encodeMany}}),Object.defineProperty(
exports,"find",{enumerable:!0,get:function(){return pem_js_1.find}}),Object.defineProperty(exports,"findAll",{enumerable:!0,get:function(){return pem_js_1.findAll}}),
Object.defineProperty(exports,"format",{enumerable:!0,get:function(){return pem_js_1.format}}),Object.defineProperty(exports,"parse",{enumerable:!0,get:function(){
return pem_js_1.parse}}),Object.defineProperty(exports,"pem",{enumerable:!0,get:function(){return pem_js_1.pem}}),Object.defineProperty(exports,"pemConverter",{
enumerable:!0,get:function(){return pem_js_1.pemConverter}})}),82935:(function(__unused_webpack_module,exports,_wpr_){Object.defineProperty(exports,"__esModule",
{value:!0}),exports.pemConverter=exports.pem=void 0,exports.encode=encode,exports.encodeMany=encodeMany,exports.decode=decode,exports.find=find,exports.findAll=
findAll,exports.decodeFirst=decodeFirst,exports.parse=parse,exports.format=format;const base64_js_1=_wpr_(48153),LABEL_REGEX=/^[A-Z0-9][A-Z0-9 ._-]*[A-Z0-9]$/i,
PEM_BLOCK_REGEX=/-----BEGIN ([^-]+)-----([\s\S]*?)-----END \1-----/g;function assertLabel(label){if(!LABEL_REGEX.test(label))throw new TypeError("Invalid PEM la\
bel '".concat(label,"'"))}function wrap(text,lineLength){const result=[];for(let i=0;i<text.length;i+=lineLength)result.push(text.slice(i,i+lineLength));return result}
function parseBody(body){const lines=body.trim().replace(/\r\n/g,"\n").split("\n").map(line=>line.trim()).filter(Boolean),headers={};let index=0;for(;index<lines.
length;index++){const line=lines[index],separator=line.indexOf(":");if(separator<=0)break;headers[line.slice(0,separator).trim()]=line.slice(separator+1).trim()}
return{headers:Object.keys(headers).length?headers:void 0,base64Lines:lines.slice(index),base64Text:lines.slice(index).join("")}}function detectNewline(text){return/\r\n/.
test(text)?"\r\n":"\n"}function collectBlocks(text,options={}){const blocks=[],requestedLabel=options.label;let match;for(PEM_BLOCK_REGEX.lastIndex=0;match=PEM_BLOCK_REGEX.
exec(text);){const label=match[1].trim();if(requestedLabel&&label!==requestedLabel)continue;assertLabel(label);const parsed=parseBody(match[2]);blocks.push({label,
data:base64_js_1.base64.decode(parsed.base64Text),headers:parsed.headers,lineLength:parsed.base64Lines[0]?.length??64,newline:detectNewline(match[0])})}if(options.
strict&&blocks.length===0)throw new TypeError(requestedLabel?"No PEM block with label '".concat(requestedLabel,"' was found"):"No PEM blocks were found");return blocks}
function encode(label,data,options={}){assertLabel(label);const lineLength=options.lineLength??64;if(!Number.isInteger(lineLength)||lineLength<1)throw new RangeError(
"PEM lineLength must be a positive integer");const newline=options.newline??"\n",lines=["-----BEGIN ".concat(label,"-----")];if(options.headers){for(const[name,
value]of Object.entries(options.headers))lines.push("".concat(name,": ").concat(value));lines.push("")}return lines.push(...wrap(base64_js_1.base64.encode(data),
lineLength)),lines.push("-----END ".concat(label,"-----")),"".concat(lines.join(newline)).concat(newline)}function encodeMany(blocks,options={}){return blocks.map(
block=>encode(block.label,block.data,{...options,headers:block.headers??options.headers})).join("")}function decode(text,options={}){return collectBlocks(text,options).
map(({lineLength:_lineLength,newline:_newline,...block})=>block)}function find(text,label){return decode(text,{label})[0]}function findAll(text,label){return decode(
text,{label})}function decodeFirst(text,label){const[block]=decode(text,{label,strict:!0});return block.data}function parse(text,options={}){const[block]=collectBlocks(
text,{...options,strict:!0}),format2={label:block.label,headers:block.headers,lineLength:block.lineLength,newline:block.newline};return{bytes:block.data,format:format2,
normalized:encode(block.label,block.data,format2)}}function format(data,value){return encode(value.label,data,value)}exports.pem={decode,decodeFirst,encode,encodeMany,
find,findAll,format,parse},exports.pemConverter={name:"pem",encode:(data,options)=>{if(!options?.label)throw new TypeError("PEM label is required");return encode(
options.label,data,options)},decode:(text,options)=>decodeFirst(text,options?.label),format,is:text=>typeof text=="string"&&/-----BEGIN [^-]+-----/.test(text),parse}}),
80477:(function(){var Reflect2;(function(Reflect3){(function(factory){var root=typeof globalThis=="object"?globalThis:typeof global=="object"?global:typeof self==
"object"?self:typeof this=="object"?this:sloppyModeThis(),exporter=makeExporter(Reflect3);typeof root.Reflect<"u"&&(exporter=makeExporter(root.Reflect,exporter)),
factory(exporter,root),typeof root.Reflect>"u"&&(root.Reflect=Reflect3);function makeExporter(target,previous){return function(key,value){Object.defineProperty(
target,key,{configurable:!0,writable:!0,value}),previous&&previous(key,value)}}function functionThis(){try{return Function("return this;")()}catch{}}function indirectEvalThis(){
try{return(0,eval)("(function() { return this; })()")}catch{}}function sloppyModeThis(){return functionThis()||indirectEvalThis()}})(function(exporter,root){var hasOwn=Object.
prototype.hasOwnProperty,supportsSymbol=typeof Symbol=="function",toPrimitiveSymbol=supportsSymbol&&typeof Symbol.toPrimitive<"u"?Symbol.toPrimitive:"@@toPrimit\
ive",iteratorSymbol=supportsSymbol&&typeof Symbol.iterator<"u"?Symbol.iterator:"@@iterator",supportsCreate=typeof Object.create=="function",supportsProto={__proto__:[]}instanceof
Array,downLevel=!supportsCreate&&!supportsProto,HashMap={create:supportsCreate?function(){return MakeDictionary(Object.create(null))}:supportsProto?function(){return MakeDictionary(
{__proto__:null})}:function(){return MakeDictionary({})},has:downLevel?function(map,key){return hasOwn.call(map,key)}:function(map,key){return key in map},get:downLevel?
function(map,key){return hasOwn.call(map,key)?map[key]:void 0}:function(map,key){return map[key]}},functionPrototype=Object.getPrototypeOf(Function),_Map=typeof Map==
"function"&&typeof Map.prototype.entries=="function"?Map:CreateMapPolyfill(),_Set=typeof Set=="function"&&typeof Set.prototype.entries=="function"?Set:CreateSetPolyfill(),
_WeakMap=typeof WeakMap=="function"?WeakMap:CreateWeakMapPolyfill(),registrySymbol=supportsSymbol?Symbol.for("@reflect-metadata:registry"):void 0,metadataRegistry=GetOrCreateMetadataRegistry(),
metadataProvider=CreateMetadataProvider(metadataRegistry);function decorate(decorators,target,propertyKey,attributes){if(IsUndefined(propertyKey)){if(!IsArray(decorators))
throw new TypeError;if(!IsConstructor(target))throw new TypeError;return DecorateConstructor(decorators,target)}else{if(!IsArray(decorators))throw new TypeError;
if(!IsObject(target))throw new TypeError;if(!IsObject(attributes)&&!IsUndefined(attributes)&&!IsNull(attributes))throw new TypeError;return IsNull(attributes)&&
(attributes=void 0),propertyKey=ToPropertyKey(propertyKey),DecorateProperty(decorators,target,propertyKey,attributes)}}exporter("decorate",decorate);function metadata(metadataKey,metadataValue){
function decorator(target,propertyKey){if(!IsObject(target))throw new TypeError;if(!IsUndefined(propertyKey)&&!IsPropertyKey(propertyKey))throw new TypeError;OrdinaryDefineOwnMetadata(
metadataKey,metadataValue,target,propertyKey)}return decorator}exporter("metadata",metadata);function defineMetadata(metadataKey,metadataValue,target,propertyKey){
if(!IsObject(target))throw new TypeError;return IsUndefined(propertyKey)||(propertyKey=ToPropertyKey(propertyKey)),OrdinaryDefineOwnMetadata(metadataKey,metadataValue,
target,propertyKey)}exporter("defineMetadata",defineMetadata);function hasMetadata(metadataKey,target,propertyKey){if(!IsObject(target))throw new TypeError;return IsUndefined(
propertyKey)||(propertyKey=ToPropertyKey(propertyKey)),OrdinaryHasMetadata(metadataKey,target,propertyKey)}exporter("hasMetadata",hasMetadata);function hasOwnMetadata(metadataKey,target,propertyKey){
if(!IsObject(target))throw new TypeError;return IsUndefined(propertyKey)||(propertyKey=ToPropertyKey(propertyKey)),OrdinaryHasOwnMetadata(metadataKey,target,propertyKey)}
exporter("hasOwnMetadata",hasOwnMetadata);function getMetadata(metadataKey,target,propertyKey){if(!IsObject(target))throw new TypeError;return IsUndefined(propertyKey)||
(propertyKey=ToPropertyKey(propertyKey)),OrdinaryGetMetadata(metadataKey,target,propertyKey)}exporter("getMetadata",getMetadata);function getOwnMetadata(metadataKey,target,propertyKey){
if(!IsObject(target))throw new TypeError;return IsUndefined(propertyKey)||(propertyKey=ToPropertyKey(propertyKey)),OrdinaryGetOwnMetadata(metadataKey,target,propertyKey)}
exporter("getOwnMetadata",getOwnMetadata);function getMetadataKeys(target,propertyKey){if(!IsObject(target))throw new TypeError;return IsUndefined(propertyKey)||
(propertyKey=ToPropertyKey(propertyKey)),OrdinaryMetadataKeys(target,propertyKey)}exporter("getMetadataKeys",getMetadataKeys);function getOwnMetadataKeys(target,propertyKey){
if(!IsObject(target))throw new TypeError;return IsUndefined(propertyKey)||(propertyKey=ToPropertyKey(propertyKey)),OrdinaryOwnMetadataKeys(target,propertyKey)}exporter(
"getOwnMetadataKeys",getOwnMetadataKeys);function deleteMetadata(metadataKey,target,propertyKey){if(!IsObject(target))throw new TypeError;if(IsUndefined(propertyKey)||
(propertyKey=ToPropertyKey(propertyKey)),!IsObject(target))throw new TypeError;IsUndefined(propertyKey)||(propertyKey=ToPropertyKey(propertyKey));var provider=GetMetadataProvider(
target,propertyKey,!1);return IsUndefined(provider)?!1:provider.OrdinaryDeleteMetadata(metadataKey,target,propertyKey)}exporter("deleteMetadata",deleteMetadata);
function DecorateConstructor(decorators,target){for(var i=decorators.length-1;i>=0;--i){var decorator=decorators[i],decorated=decorator(target);if(!IsUndefined(
decorated)&&!IsNull(decorated)){if(!IsConstructor(decorated))throw new TypeError;target=decorated}}return target}function DecorateProperty(decorators,target,propertyKey,descriptor){
for(var i=decorators.length-1;i>=0;--i){var decorator=decorators[i],decorated=decorator(target,propertyKey,descriptor);if(!IsUndefined(decorated)&&!IsNull(decorated)){
if(!IsObject(decorated))throw new TypeError;descriptor=decorated}}return descriptor}function OrdinaryHasMetadata(MetadataKey,O,P){var hasOwn2=OrdinaryHasOwnMetadata(
MetadataKey,O,P);if(hasOwn2)return!0;var parent=OrdinaryGetPrototypeOf(O);return IsNull(parent)?!1:OrdinaryHasMetadata(MetadataKey,parent,P)}function OrdinaryHasOwnMetadata(MetadataKey,O,P){
var provider=GetMetadataProvider(O,P,!1);return IsUndefined(provider)?!1:ToBoolean(provider.OrdinaryHasOwnMetadata(MetadataKey,O,P))}function OrdinaryGetMetadata(MetadataKey,O,P){
var hasOwn2=OrdinaryHasOwnMetadata(MetadataKey,O,P);if(hasOwn2)return OrdinaryGetOwnMetadata(MetadataKey,O,P);var parent=OrdinaryGetPrototypeOf(O);if(!IsNull(parent))
return OrdinaryGetMetadata(MetadataKey,parent,P)}function OrdinaryGetOwnMetadata(MetadataKey,O,P){var provider=GetMetadataProvider(O,P,!1);if(!IsUndefined(provider))
return provider.OrdinaryGetOwnMetadata(MetadataKey,O,P)}function OrdinaryDefineOwnMetadata(MetadataKey,MetadataValue,O,P){var provider=GetMetadataProvider(O,P,!0);
provider.OrdinaryDefineOwnMetadata(MetadataKey,MetadataValue,O,P)}function OrdinaryMetadataKeys(O,P){var ownKeys=OrdinaryOwnMetadataKeys(O,P),parent=OrdinaryGetPrototypeOf(
O);if(parent===null)return ownKeys;var parentKeys=OrdinaryMetadataKeys(parent,P);if(parentKeys.length<=0)return ownKeys;if(ownKeys.length<=0)return parentKeys;for(var set=new _Set,
keys=[],_i=0,ownKeys_1=ownKeys;_i<ownKeys_1.length;_i++){var key=ownKeys_1[_i],hasKey=set.has(key);hasKey||(set.add(key),keys.push(key))}for(var _a=0,parentKeys_1=parentKeys;_a<
parentKeys_1.length;_a++){var key=parentKeys_1[_a],hasKey=set.has(key);hasKey||(set.add(key),keys.push(key))}return keys}function OrdinaryOwnMetadataKeys(O,P){var provider=GetMetadataProvider(
O,P,!1);return provider?provider.OrdinaryOwnMetadataKeys(O,P):[]}function Type(x){if(x===null)return 1;switch(typeof x){case"undefined":return 0;case"boolean":return 2;case"\
string":return 3;case"symbol":return 4;case"number":return 5;case"object":return x===null?1:6;default:return 6}}function IsUndefined(x){return x===void 0}function IsNull(x){
return x===null}function IsSymbol(x){return typeof x=="symbol"}function IsObject(x){return typeof x=="object"?x!==null:typeof x=="function"}function ToPrimitive(input,PreferredType){
switch(Type(input)){case 0:return input;case 1:return input;case 2:return input;case 3:return input;case 4:return input;case 5:return input}var hint=PreferredType===
3?"string":PreferredType===5?"number":"default",exoticToPrim=GetMethod(input,toPrimitiveSymbol);if(exoticToPrim!==void 0){var result=exoticToPrim.call(input,hint);
if(IsObject(result))throw new TypeError;return result}return OrdinaryToPrimitive(input,hint==="default"?"number":hint)}function OrdinaryToPrimitive(O,hint){if(hint===
"string"){var toString_1=O.toString;if(IsCallable(toString_1)){var result=toString_1.call(O);if(!IsObject(result))return result}var valueOf=O.valueOf;if(IsCallable(
valueOf)){var result=valueOf.call(O);if(!IsObject(result))return result}}else{var valueOf=O.valueOf;if(IsCallable(valueOf)){var result=valueOf.call(O);if(!IsObject(
result))return result}var toString_2=O.toString;if(IsCallable(toString_2)){var result=toString_2.call(O);if(!IsObject(result))return result}}throw new TypeError}
function ToBoolean(argument){return!!argument}function ToString(argument){return""+argument}function ToPropertyKey(argument){var key=ToPrimitive(argument,3);return IsSymbol(
key)?key:ToString(key)}function IsArray(argument){return Array.isArray?Array.isArray(argument):argument instanceof Object?argument instanceof Array:Object.prototype.
toString.call(argument)==="[object Array]"}function IsCallable(argument){return typeof argument=="function"}function IsConstructor(argument){return typeof argument==
"function"}function IsPropertyKey(argument){switch(Type(argument)){case 3:return!0;case 4:return!0;default:return!1}}function SameValueZero(x,y){return x===y||x!==
x&&y!==y}function GetMethod(V,P){var func=V[P];if(func!=null){if(!IsCallable(func))throw new TypeError;return func}}function GetIterator(obj){var method=GetMethod(
obj,iteratorSymbol);if(!IsCallable(method))throw new TypeError;var iterator=method.call(obj);if(!IsObject(iterator))throw new TypeError;return iterator}function IteratorValue(iterResult){
return iterResult.value}function IteratorStep(iterator){var result=iterator.next();return result.done?!1:result}function IteratorClose(iterator){var f=iterator.
return;f&&f.call(iterator)}function OrdinaryGetPrototypeOf(O){var proto=Object.getPrototypeOf(O);if(typeof O!="function"||O===functionPrototype||proto!==functionPrototype)
return proto;var prototype=O.prototype,prototypeProto=prototype&&Object.getPrototypeOf(prototype);if(prototypeProto==null||prototypeProto===Object.prototype)return proto;
var constructor=prototypeProto.constructor;return typeof constructor!="function"||constructor===O?proto:constructor}function CreateMetadataRegistry(){var fallback;
!IsUndefined(registrySymbol)&&typeof root.Reflect<"u"&&!(registrySymbol in root.Reflect)&&typeof root.Reflect.defineMetadata=="function"&&(fallback=CreateFallbackProvider(
root.Reflect));var first,second,rest,targetProviderMap=new _WeakMap,registry={registerProvider,getProvider,setProvider};return registry;function registerProvider(provider){
if(!Object.isExtensible(registry))throw new Error("Cannot add provider to a frozen registry.");switch(!0){case fallback===provider:break;case IsUndefined(first):
first=provider;break;case first===provider:break;case IsUndefined(second):second=provider;break;case second===provider:break;default:rest===void 0&&(rest=new _Set),
rest.add(provider);break}}function getProviderNoCache(O,P){if(!IsUndefined(first)){if(first.isProviderFor(O,P))return first;if(!IsUndefined(second)){if(second.isProviderFor(
O,P))return first;if(!IsUndefined(rest))for(var iterator=GetIterator(rest);;){var next=IteratorStep(iterator);if(!next)return;var provider=IteratorValue(next);if(provider.
isProviderFor(O,P))return IteratorClose(iterator),provider}}}if(!IsUndefined(fallback)&&fallback.isProviderFor(O,P))return fallback}function getProvider(O,P){var providerMap=targetProviderMap.
get(O),provider;return IsUndefined(providerMap)||(provider=providerMap.get(P)),IsUndefined(provider)&&(provider=getProviderNoCache(O,P),IsUndefined(provider)||(IsUndefined(
providerMap)&&(providerMap=new _Map,targetProviderMap.set(O,providerMap)),providerMap.set(P,provider))),provider}function hasProvider(provider){if(IsUndefined(provider))
throw new TypeError;return first===provider||second===provider||!IsUndefined(rest)&&rest.has(provider)}function setProvider(O,P,provider){if(!hasProvider(provider))
throw new Error("Metadata provider not registered.");var existingProvider=getProvider(O,P);if(existingProvider!==provider){if(!IsUndefined(existingProvider))return!1;
var providerMap=targetProviderMap.get(O);IsUndefined(providerMap)&&(providerMap=new _Map,targetProviderMap.set(O,providerMap)),providerMap.set(P,provider)}return!0}}
function GetOrCreateMetadataRegistry(){var metadataRegistry2;return!IsUndefined(registrySymbol)&&IsObject(root.Reflect)&&Object.isExtensible(root.Reflect)&&(metadataRegistry2=
root.Reflect[registrySymbol]),IsUndefined(metadataRegistry2)&&(metadataRegistry2=CreateMetadataRegistry()),!IsUndefined(registrySymbol)&&IsObject(root.Reflect)&&
Object.isExtensible(root.Reflect)&&Object.defineProperty(root.Reflect,registrySymbol,{enumerable:!1,configurable:!1,writable:!1,value:metadataRegistry2}),metadataRegistry2}
function CreateMetadataProvider(registry){var metadata2=new _WeakMap,provider={isProviderFor:function(O,P){var targetMetadata=metadata2.get(O);return IsUndefined(
targetMetadata)?!1:targetMetadata.has(P)},OrdinaryDefineOwnMetadata:OrdinaryDefineOwnMetadata2,OrdinaryHasOwnMetadata:OrdinaryHasOwnMetadata2,OrdinaryGetOwnMetadata:OrdinaryGetOwnMetadata2,
OrdinaryOwnMetadataKeys:OrdinaryOwnMetadataKeys2,OrdinaryDeleteMetadata};return metadataRegistry.registerProvider(provider),provider;function GetOrCreateMetadataMap(O,P,Create){
var targetMetadata=metadata2.get(O),createdTargetMetadata=!1;if(IsUndefined(targetMetadata)){if(!Create)return;targetMetadata=new _Map,metadata2.set(O,targetMetadata),
createdTargetMetadata=!0}var metadataMap=targetMetadata.get(P);if(IsUndefined(metadataMap)){if(!Create)return;if(metadataMap=new _Map,targetMetadata.set(P,metadataMap),
!registry.setProvider(O,P,provider))throw targetMetadata.delete(P),createdTargetMetadata&&metadata2.delete(O),new Error("Wrong provider for target.")}return metadataMap}
function OrdinaryHasOwnMetadata2(MetadataKey,O,P){var metadataMap=GetOrCreateMetadataMap(O,P,!1);return IsUndefined(metadataMap)?!1:ToBoolean(metadataMap.has(MetadataKey))}
function OrdinaryGetOwnMetadata2(MetadataKey,O,P){var metadataMap=GetOrCreateMetadataMap(O,P,!1);if(!IsUndefined(metadataMap))return metadataMap.get(MetadataKey)}
function OrdinaryDefineOwnMetadata2(MetadataKey,MetadataValue,O,P){var metadataMap=GetOrCreateMetadataMap(O,P,!0);metadataMap.set(MetadataKey,MetadataValue)}function OrdinaryOwnMetadataKeys2(O,P){
var keys=[],metadataMap=GetOrCreateMetadataMap(O,P,!1);if(IsUndefined(metadataMap))return keys;for(var keysObj=metadataMap.keys(),iterator=GetIterator(keysObj),
k=0;;){var next=IteratorStep(iterator);if(!next)return keys.length=k,keys;var nextValue=IteratorValue(next);try{keys[k]=nextValue}catch(e){try{IteratorClose(iterator)}finally{
throw e}}k++}}function OrdinaryDeleteMetadata(MetadataKey,O,P){var metadataMap=GetOrCreateMetadataMap(O,P,!1);if(IsUndefined(metadataMap)||!metadataMap.delete(MetadataKey))
return!1;if(metadataMap.size===0){var targetMetadata=metadata2.get(O);IsUndefined(targetMetadata)||(targetMetadata.delete(P),targetMetadata.size===0&&metadata2.
delete(targetMetadata))}return!0}}function CreateFallbackProvider(reflect){var defineMetadata2=reflect.defineMetadata,hasOwnMetadata2=reflect.hasOwnMetadata,getOwnMetadata2=reflect.
getOwnMetadata,getOwnMetadataKeys2=reflect.getOwnMetadataKeys,deleteMetadata2=reflect.deleteMetadata,metadataOwner=new _WeakMap,provider={isProviderFor:function(O,P){
var metadataPropertySet=metadataOwner.get(O);return!IsUndefined(metadataPropertySet)&&metadataPropertySet.has(P)?!0:getOwnMetadataKeys2(O,P).length?(IsUndefined(
metadataPropertySet)&&(metadataPropertySet=new _Set,metadataOwner.set(O,metadataPropertySet)),metadataPropertySet.add(P),!0):!1},OrdinaryDefineOwnMetadata:defineMetadata2,
OrdinaryHasOwnMetadata:hasOwnMetadata2,OrdinaryGetOwnMetadata:getOwnMetadata2,OrdinaryOwnMetadataKeys:getOwnMetadataKeys2,OrdinaryDeleteMetadata:deleteMetadata2};
return provider}function GetMetadataProvider(O,P,Create){var registeredProvider=metadataRegistry.getProvider(O,P);if(!IsUndefined(registeredProvider))return registeredProvider;
if(Create){if(metadataRegistry.setProvider(O,P,metadataProvider))return metadataProvider;throw new Error("Illegal state.")}}function CreateMapPolyfill(){var cacheSentinel={},
arraySentinel=[],MapIterator=(function(){function MapIterator2(keys,values,selector){this._index=0,this._keys=keys,this._values=values,this._selector=selector}return MapIterator2.
prototype["@@iterator"]=function(){return this},MapIterator2.prototype[iteratorSymbol]=function(){return this},MapIterator2.prototype.next=function(){var index=this.
_index;if(index>=0&&index<this._keys.length){var result=this._selector(this._keys[index],this._values[index]);return index+1>=this._keys.length?(this._index=-1,
this._keys=arraySentinel,this._values=arraySentinel):this._index++,{value:result,done:!1}}return{value:void 0,done:!0}},MapIterator2.prototype.throw=function(error){
throw this._index>=0&&(this._index=-1,this._keys=arraySentinel,this._values=arraySentinel),error},MapIterator2.prototype.return=function(value){return this._index>=
0&&(this._index=-1,this._keys=arraySentinel,this._values=arraySentinel),{value,done:!0}},MapIterator2})(),Map2=(function(){function Map3(){this._keys=[],this._values=
[],this._cacheKey=cacheSentinel,this._cacheIndex=-2}return Object.defineProperty(Map3.prototype,"size",{get:function(){return this._keys.length},enumerable:!0,configurable:!0}),
Map3.prototype.has=function(key){return this._find(key,!1)>=0},Map3.prototype.get=function(key){var index=this._find(key,!1);return index>=0?this._values[index]:
void 0},Map3.prototype.set=function(key,value){var index=this._find(key,!0);return this._values[index]=value,this},Map3.prototype.delete=function(key){var index=this.
_find(key,!1);if(index>=0){for(var size=this._keys.length,i=index+1;i<size;i++)this._keys[i-1]=this._keys[i],this._values[i-1]=this._values[i];return this._keys.
length--,this._values.length--,SameValueZero(key,this._cacheKey)&&(this._cacheKey=cacheSentinel,this._cacheIndex=-2),!0}return!1},Map3.prototype.clear=function(){
this._keys.length=0,this._values.length=0,this._cacheKey=cacheSentinel,this._cacheIndex=-2},Map3.prototype.keys=function(){return new MapIterator(this._keys,this.
_values,getKey)},Map3.prototype.values=function(){return new MapIterator(this._keys,this._values,getValue)},Map3.prototype.entries=function(){return new MapIterator(
this._keys,this._values,getEntry)},Map3.prototype["@@iterator"]=function(){return this.entries()},Map3.prototype[iteratorSymbol]=function(){return this.entries()},
Map3.prototype._find=function(key,insert){if(!SameValueZero(this._cacheKey,key)){this._cacheIndex=-1;for(var i=0;i<this._keys.length;i++)if(SameValueZero(this._keys[i],
key)){this._cacheIndex=i;break}}return this._cacheIndex<0&&insert&&(this._cacheIndex=this._keys.length,this._keys.push(key),this._values.push(void 0)),this._cacheIndex},
Map3})();return Map2;function getKey(key,_){return key}function getValue(_,value){return value}function getEntry(key,value){return[key,value]}}function CreateSetPolyfill(){
var Set2=(function(){function Set3(){this._map=new _Map}return Object.defineProperty(Set3.prototype,"size",{get:function(){return this._map.size},enumerable:!0,
configurable:!0}),Set3.prototype.has=function(value){return this._map.has(value)},Set3.prototype.add=function(value){return this._map.set(value,value),this},Set3.
prototype.delete=function(value){return this._map.delete(value)},Set3.prototype.clear=function(){this._map.clear()},Set3.prototype.keys=function(){return this._map.
keys()},Set3.prototype.values=function(){return this._map.keys()},Set3.prototype.entries=function(){return this._map.entries()},Set3.prototype["@@iterator"]=function(){
return this.keys()},Set3.prototype[iteratorSymbol]=function(){return this.keys()},Set3})();return Set2}function CreateWeakMapPolyfill(){var UUID_SIZE=16,keys=HashMap.
create(),rootKey=CreateUniqueKey();return(function(){function WeakMap2(){this._key=CreateUniqueKey()}return WeakMap2.prototype.has=function(target){var table=GetOrCreateWeakMapTable(
target,!1);return table!==void 0?HashMap.has(table,this._key):!1},WeakMap2.prototype.get=function(target){var table=GetOrCreateWeakMapTable(target,!1);return table!==
void 0?HashMap.get(table,this._key):void 0},WeakMap2.prototype.set=function(target,value){var table=GetOrCreateWeakMapTable(target,!0);return table[this._key]=value,
this},WeakMap2.prototype.delete=function(target){var table=GetOrCreateWeakMapTable(target,!1);return table!==void 0?delete table[this._key]:!1},WeakMap2.prototype.
clear=function(){this._key=CreateUniqueKey()},WeakMap2})();function CreateUniqueKey(){var key;do key="@@WeakMap@@"+CreateUUID();while(HashMap.has(keys,key));return keys[key]=
!0,key}function GetOrCreateWeakMapTable(target,create){if(!hasOwn.call(target,rootKey)){if(!create)return;Object.defineProperty(target,rootKey,{value:HashMap.create()})}
return target[rootKey]}function FillRandomBytes(buffer,size){for(var i=0;i<size;++i)buffer[i]=Math.random()*255|0;return buffer}function GenRandomBytes(size){if(typeof Uint8Array==
"function"){var array=new Uint8Array(size);return typeof crypto<"u"?crypto.getRandomValues(array):typeof msCrypto<"u"?msCrypto.getRandomValues(array):FillRandomBytes(
array,size),array}return FillRandomBytes(new Array(size),size)}function CreateUUID(){var data=GenRandomBytes(UUID_SIZE);data[6]=data[6]&79|64,data[8]=data[8]&191|
128;for(var result="",offset=0;offset<UUID_SIZE;++offset){var byte=data[offset];(offset===4||offset===6||offset===8)&&(result+="-"),byte<16&&(result+="0"),result+=
byte.toString(16).toLowerCase()}return result}}function MakeDictionary(obj){return obj.__=void 0,delete obj.__,obj}})})(Reflect2||(Reflect2={}))}),98182:(function(__unused_webpack___webpack_module__,_wpe_,_wpr_){
_wpr_.d(_wpe_,{T:()=>getProxyForUrl});var DEFAULT_PORTS={ftp:21,gopher:70,http:80,https:443,ws:80,wss:443};function parseUrl(urlString){try{return new URL(urlString)}catch{
return null}}function getProxyForUrl(url){var parsedUrl=(typeof url=="string"?parseUrl(url):url)||{},proto=parsedUrl.protocol,hostname=parsedUrl.host,port=parsedUrl.
port;if(typeof hostname!="string"||!hostname||typeof proto!="string"||(proto=proto.split(":",1)[0],hostname=hostname.replace(/:\d*$/,""),port=parseInt(port)||DEFAULT_PORTS[proto]||
0,!shouldProxy(hostname,port)))return"";var proxy=getEnv(proto+"_proxy")||getEnv("all_proxy");return proxy&&proxy.indexOf("://")===-1&&(proxy=proto+"://"+proxy),
proxy}function shouldProxy(hostname,port){var NO_PROXY=getEnv("no_proxy").toLowerCase();return NO_PROXY?NO_PROXY==="*"?!1:NO_PROXY.split(/[,\s]/).every(function(proxy){
if(!proxy)return!0;var parsedProxy=proxy.match(/^(.+):(\d+)$/),parsedProxyHostname=parsedProxy?parsedProxy[1]:proxy,parsedProxyPort=parsedProxy?parseInt(parsedProxy[2]):
0;return parsedProxyPort&&parsedProxyPort!==port?!0:/^[.*]/.test(parsedProxyHostname)?(parsedProxyHostname.charAt(0)==="*"&&(parsedProxyHostname=parsedProxyHostname.
slice(1)),!hostname.endsWith(parsedProxyHostname)):hostname!==parsedProxyHostname}):!0}function getEnv(key){return process.env[key.toLowerCase()]||process.env[key.
toUpperCase()]||""}})};
