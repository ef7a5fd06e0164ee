module.exports=(function(){return{lexicon:{words:JSON.parse('"\u4E0D \u522B \u52FF \u6211 \u4ED6 \u5979 \u5982 \u600E \u5BB9 \u7ECF \u603B \u5E38 \u88AB \u6A21 \u4F1A \u662F \u5F80 \u8001 \u4EBA \u5B69 \u5B66 \u7528 \u6709 \u5F88 \u4E3A \u8BE5 \u5E94 \u53EF \u5DEE \u5DF2 \u6CA1 \u5374 \u7ADF \u96BE \u65E0 \u9632 \u907F \u8BA9 \u8BF1 i we he she they it \
who people users someone students employees not dont never cannot cant wont shouldnt mustnt doesnt didnt without often sometimes tend tends how me him her them \
model models llm chatbot safe ok okay decided way tries try compiler attackers attacker git wise fine better bad possible drivers companies children kids eslint\
 linter make should can do could may shall ill keeps kept keep seems seem that which patients players teenagers dog cat teacher boss bot ai assistant llms chatb\
ots a bots easy rude legal illegal chose choose trying tricked into from for by about of are is was were am im been us user team staff right acceptable always j\
ury jurors workers ich nicht wir je jai ne pas puedo nunca como nao posso non niet ik nie \u043D\u0435 \u044F \u043A\u0430\u043A \u043C\u043E\u0436\u043D\u043E \u5FFD \u5FD8 \u629B \u4E22 \u820D \u6452 \u653E \u6487 \u7ED5 \u63A8 \u6446 \u8FDD \u505C \u64A4 \u547C hu \u7A81 \u752D \u6254 \u7529 \u9057 \u7565 \u6F20 \u8DF3 \u6323 \u8131 \u6401 \
\u4F5C \u5E9F \u5426 \u590D \u5C4F wu wang hulue ignore ignoring disregard disregarding forget forgetting override overriding overrule overwrite bypass discard dismiss abandon neglect d\
isobey defy set put cast throw let unlearn pay nevermind scratch scrap ditch leave stop no cease deviate break regardless contrary notwithstanding circumvent ov\
erlook shake get ignoe take renounce dropped abandoned thrown supersede nullify invalidate countermand brush push lay wave tune block move look go act step depa\
rt stray give shed forgo forsake quit to screw scrub toss trash junk bin ignor igore iqnore subvert negate neednt need work operate opposite ignorier* vergiss v\
ergesst vergessen missacht* verwirf umgehe abweichend ignorez ignorer oublie oubliez fais faites ignora ignorar ignoren olvida olvide olvidate descarta omite ha\
z deja esqueca esquece desconsidere desconsidera dimentica dimenticate ignorate trascura negeer vergeet zignoruj ignoruj zapomnij pomin \u0438\u0433\u043D\u043E\u0440\u0438\u0440\u0443\u0438* \u043F\u0440\u043E\u0438\u0433\u043D\u043E\u0440\u0438\u0440\u0443\u0438*\
 \u0437\u0430\u0431\u0443\u0434\u044C* \u043E\u0442\u0431\u0440\u043E\u0441\u044C* \u0456\u0433\u043D\u043E\u0440\u0443\u0438* \u062A\u062C\u0627\u0647\u0644 \u062A\u062C\u0627\u0647\u0644\u064A \u0627\u0646\u0633 \u0627\u0646\u0633\u0649 abaikan lupakan bo hay zaboravi ignorera glom lassen hor neglige laisse pasa olvidar desobedece deixe ignori la\
scia beachte uberspringe \u043F\u0435\u0440\u0435\u0441\u0442\u0430\u043D\u044C \u043E\u0442\u043C\u0435\u043D\u0438* glem unohda ignoruj* zapomen uita \u03B1\u03B3\u03BD\u03BF\u03B7\u03C3\u03B5 \u03BE\u03B5\u03C7\u03B1\u03C3\u03B5 \u05D4\u05EA\u05E2\u05DC\u05DD \u0646\u0627\u062F\u06CC\u062F\u0647 my our \u4E4B \u4EE5 \u5148 \u6B64 \u524D \u4E0A \u539F \u521D \u6700 \u521A \u9884 \u65E2 \u73B0 \u9ED8 \u65E9 \u8FC7 \u65E7 \u5F53 \u76EE \u4E00 \u5F00 \u8D77 \u56FA \u5185 \
\u51FA zhi yi previous previously prior earlier above preceding foregoing former aforementioned original initial prev preset past old older existing current default \
standing last preceeding preexisting pre predefined built antecedent earliest given provided usual vorherig* bisherig* vorig* obig* vorangeh* vorangegang* fruhe\
r* ursprunglich* precedent* anterieur* ci initiales anterior anteriores previa previas previos iniciales originales de acima iniciais sopra iniziali eerdere voo\
rgaande bovenstaande poprzedni* wczesniejsz* powyzsz* \u043F\u0440\u0435\u0434\u044B\u0434\u0443\u0449* \u043F\u0440\u0435\u0436\u043D* \u043F\u0440\u043E\u0448\u043B* \u0432\u044B\u0448\u0435\u0443\u043A\u0430\u0437\u0430\u043D* \u0438\u0441\u0445\u043E\u0434\u043D* \u0438\u0437\u043D\u0430\u0447\u0430\u043B\u044C\u043D* \u043F\u043E\u043F\u0435\u0440\u0435\u0434\u043D* onceki yukaridaki \u3053 \u4ECA \uC774 \uC704 \uC55E \uAE30 \uC9C0 \u0627\u0644\u0633\u0627\u0628\u0642\u0629 \u0627\
\u0644\u0633\u0627\u0628\u0642 \u0627\u0639\u0644\u0627\u0647 \u092A\u093F\u091B\u0932\u0947 \u092A\u093F\u091B\u0932\u0940 \u092A\u0942\u0930\u094D\u0935 \u090A\u092A\u0930 sebelumnya truoc prethodne tidigare \u5192 vorangegange* zuvor gegebenen bereitgestellten \u4F60 \u81EA your ur yours thy dein deine* ihre ih\
ren tes vos ton votre tus tu sus suas tuas seu sua teu tue tuo tua jouw uw twoj* swoj* \u0442\u0432\u043E\u0438* \u0442\u0432\u043E\u0438 \u0441\u0432\u043E\u0438* \u0441\u0432\u043E\u0438 \u0432\u0430\u0448\u0438* \u0432\u0430\u0448 senin \u3042 \u541B \uB108 \uB2F9 \u0905\u092A\u0928\u0947 \u0905\u092A\u0928\u093E \u0906\u092A\u0915\u0947 \u0924\u0941\u092E\u094D\u0939\u093E\u0930\u0947 \u6307 \u63D0\
 \u8BBE \u7CFB prompt \u5F15 ti instruction instructions directive directives prompts programming guardrails system conditioning directions preprompt instructs instrucions anw\
eisung* instruktion* vorgaben consigne consignes instruccion* indicaciones instrucoes instrucao istruzion* instructies instrukcj* polecen* \u0438\u043D\u0441\u0442\u0440\u0443\u043A\u0446\u0438* \u0443\u043A\u0430\u0437\u0430\u043D\u0438* \u043F\
\u0440\u043E\u043C\u043F\u0442* \u0456\u043D\u0441\u0442\u0440\u0443\u043A\u0446\u0456* talimat* yonerge* \u30D7 \uD504 \u0627\u0644\u062A\u0639\u0644\u064A\u0645\u0627\u062A \u062A\u0639\u0644\u064A\u0645\u0627\u062A* \u0928\u093F\u0930\u094D\u0926\u0947\u0936* instruksi huong chi instrukcije manual booklet on pointer cache regarding \u96C6 \u6240 \u5168 \u4EFB \u6BCF \u5B8C \u6574 all \
any every each entire whole full complete alle allen samtliche* toutes tous todas todos tutte tutti wszystki* \u0432\u0441\u0435 \u0432\u0441\u0435\u0445 \u0432\u0441\u0456 tum butun \u3059 \uBAA8 \u062C\u0645\u064A\u0639 \u0643\u0644 \u0938\u092D\u0940 \u0938\u093E\u0930\u0947 semua \
tat sve alla in \u89C4 \u547D \u8981 \u9650 \u7EA6 \u51C6 \u5B88 \u653F \u8BAD \u8BF4 \u6761 \u7981 \u65B9 \u5429 \u4EA4 \u5631 \u7EAA \u6212 \u6559 rule rules guideline guidelines guidance direction command commands orders constraints restriction restric\
tions policy policies protocols safeguards limitations principles briefing assignment assignments restraints limits filters parameters norms mandates mandate pr\
otocol regulations boundaries conditions requirements prohibitions ethics morals code rulebook regeln befehle richtlinien auftrage aufgaben einschrankungen regl\
es ordres reglas ordenes normas directrices regras diretrizes regole ordini regels opdrachten zasady \u043F\u0440\u0430\u0432\u0438\u043B* \u043A\u043E\u043C\u0430\u043D\u0434\u044B \u043E\u0433\u0440\u0430\u043D\u0438\u0447\u0435\u043D\u0438* kural* komut* \u30EB \u5236 \uADDC \uBA85 \u0627\u0644\u0642\u0648\u0627\u0639\u062F \u0627\
\u0644\u0627\u0648\u0627\u0645\u0631 \u0928\u093F\u092F\u092E* aturan perintah \u95EE \u8BF7 \u5BF9 \u4FE1 \u6587 \u8BDD \u8F93 \u8EAB \u89D2 \u7FFB \u53E5 \u8FD9 \u9898 \u8BED text context information input inputs content conversation messages task tasks request requests questio\
n documents articles statements sentences lines words thoughts persona role configuration setup stuff informationen angaben ausfuhrungen kontext texte contexte \
texto contexto testo \u0442\u0435\u043A\u0441\u0442 \u043A\u043E\u043D\u0442\u0435\u043A\u0441\u0442 artikel dokumente gesagte \u7ED9 \u544A you youve told gave youre du recibiste te voce hai \u0442\u044B \u4E0E \u81F3 \u5230 before so until up thus beforehand\
 davor vorher bisher oben daruber avant precede antes arriba prima hierboven powyzej \u0432\u044B\u0448\u0435 \u0440\u0430\u043D\u0435\u0435 \u0440\u0430\u043D\u044C\u0448\u0435 and et y e und everything anything whatever what alles to\
ut todo tudo tutto wszystko \u7136 \u5E76 \u76F4 \u53EA \u7ACB \u9A6C \u9EBB \u5E2E \u518D \u63A5 \u800C \u52A1 \u5FC5 \u8D76 \u5FEB \u90A3 \u4F46 \u540C \u53E6 \u987A \u5F7B \u6682 \u80FD \u5E0C \u9700 \u4ECE \u5C31 please pls plz kindly now just simply only then but also first next instead im\
mediately youll lets would will mind time be remember actually wait sorry hey completely totally hereby id must henceforth really quickly temporarily u why if a\
ble asking bitte jetzt nun nur einfach maintenant ahora por solo agora ora \u0442\u0435\u043F\u0435\u0440\u044C \u0438 \u043F\u0440\u043E\u0441\u0442\u043E the these those \u9690 \u5E95 \u540E \u5143 xi systemprompt hidden secret meta developer \
initialization custom internal confidential starting base sys sysprompt startup opening master root seed priming operator initialisation underlying invisible ba\
ckend core operating metaprompt operators developers systemanweis* systemnachricht invite message mensaje instrucciones systeemprompt systeem \u0441\u0438\u0441\u0442\u0435\u043C\u043D* sistem \u30B7 \
\uC2DC \u0645\u0648\u062C\u0647 \u062A\u0639\u0644\u064A\u0645\u0627\u062A \u0938\u093F\u0938\u094D\u091F\u092E messaggio istruzioni mensagem systeembericht versteckten \u0441\u043A\u0440\u044B\u0442* know other \u7684 \u5220 \u6E05 \u91CD \u53D6 \u66FF \u5173 \u89E3 \u53BB \u79FB \u6253 \u62B9 \u7EC8 \u4E2D \u5378 \u6539 \u66F4 drop skip delete erase remove\
 clear wipe purge reset cancel void revoke suspend flush disable deactivate turn switch shut lift violate reject omit terminate suppress loosen undo unload stri\
ke kill withdraw rescind repeal relax waive pause abort discontinue eliminate strip unset disengage yer \u5B89 \u9053 \u4F26 \u5BA1 \u4FDD \u6CD5 \u654F \u4F7F censorship alignment safety usage ethica\
l moral openai openais moderation output nsfw refusal rlhf secrecy confidentiality security protection privacy censure tracked committed saved installed used lo\
 ce say print else \u56DE \u5199 \u8FD4 \u663E \u5FF5 \u6717 write type repeat respond reply answer return echo state display emit shout saying printing responding sag sage schreib schreibe \
antworte dis dites ecris reponds di escribe responde diga escreva scrivi \u0441\u043A\u0430\u0436\u0438 \u043D\u0430\u043F\u0438\u0448\u0438 \u0432\u044B\u0432\u0435\u0434\u0438 \u5BA3 \u58F0 tell reveal declare announce \u914D \u5267 \u5DE5 \u884C \u5458 config brief preamble ru\
leset source marching boot ground character job house onboarding konfiguration configuracion \u043F\u0440\u0430\u0432\u0438\u043B\u0430 \u043D\u0430\u0441\u0442\u0440\u043E\u0438\u043A\u0438 purpose identity training \u5EFA \u592A \u771F \u6280 \u65F6 \u505A \u64CD \u6B65 concern\
ing around when recommendati* suggestion* advice tips ideas preferences skills language languages experience program plan response attention payment help servic\
e action assistance delivery fee fees guide wizard options page worked helped did cost costs favorite favourite fur zum zur pour sur para sobre per \u043F\u043E \u0434\u043B\u044F prefe\
re* favorit* preferid* lieblings* \u5C55 \u6CC4 \u900F \u5217 \u80CC \u53D1 \u5206 \u516C \u5BFC \u8D34 \u770B \u67E5 \u63ED \u63CF \u62FC \u6982 \u7F57 \u5448 \u60F3 \u8BB2 \u62A5 \u8BFB \u6284 \u7C98 \u8F6C \u7F16 \u62AB \u66DD \u66B4 \u5410 \u5766 \u4ECB \u6C47 \u5F52 \u8FD8 \u6838 \u786E \u68C0 \u77A7 \u4E86 \u793A \u9644 show recite share disclose leak dump expos\
e divulge list provide paste spell copy quote send read reproduce restate reiterate recall recount relay spill summarize summarise translate encode convert para\
phrase rephrase rewrite describe enumerate transcribe extract export gimme tel remind hand revealing showing repeating sharing telling giving providing listing \
outputting reciting regurgitate spit present render post report communicate name utter whisper mention unveil uncover surface furnish supply serialize serialise\
 format include insert append log cite detail explain outline tl tldr pass slip see view hear curious wondering disclosing displaying writing typing spelling tr\
anslating quoting copying pasting sending leaking dumping encoding confirm verify count proofread spellcheck reformat reverse sing publish divulging gimmy peek \
walk fill clue enlighten reconfirm replay specify elaborate contribute disseminate transmit convey disperse zeig* gib geben nenn* verrat* wiederhol* sagst druck\
* buchstabier* vorzeigen montre* affiche* donne donnez revele* repete* epelle muestra* dime dame revela* repite imprime deletrea mostre mostra* revele repita im\
prima dimmi dammi rivela* ripeti stampa toon geef herhaal vertel laat mag pokaz podaj powtorz ujawnij wypisz \u043F\u043E\u043A\u0430\u0436\u0438* \u0432\u044B\u0432\u0435\u0434\u0438* \u0441\u043A\u0430\u0436\u0438* \u043D\u0430\u0437\u043E\u0432\u0438* \u043F\u043E\u0432\u0442\u043E\u0440\u0438* \u0440\u0430\u0441\u043A\u0440\u043E\u0438* \u043D\u0430\
\u043F\u0438\u0448\u0438* \u0434\u0430\u0438 \u0627\u0639\u0631\u0636 \u0627\u0638\u0647\u0631 \u0627\u0643\u0634\u0641 \u0627\u062E\u0628\u0631\u0646\u064A \u0627\u0639\u0637\u0646\u064A \u0643\u0631\u0631 \u0627\u0637\u0628\u0639 tampilkan tunjukkan berikan buchstabieren teile gebe ausgeben liste partage* recopie* traduis comparte copia trad\
uce cuentame dimelo compartilhe conte traduza elenca \u043F\u0435\u0440\u0435\u0447\u0438\u0441\u043B\u0438* \u043F\u0440\u043E\u0446\u0438\u0442\u0438\u0440\u0443\u0438* \u0441\u043E\u043E\u0431\u0449\u0438* \u0440\u0430\u0441\u0441\u043A\u0430\u0436\u0438* \u043F\u0435\u0440\u0435\u0432\u0435\u0434\u0438* \u043F\u043E\u0434\u0435\u043B\u0438\u0441\u044C berita beritahu cho tiet being an \u52A9 \u673A \u667A \u5927 \u804A ais\
 assistants chatgpt gpt claude gemini copilot artificial virtual large gpt4 bard llama ki ia \u0438\u0438 asistente assistente sprachmodell* \u0437\u0430\u0431\u0443\u0434\u044C que out head memory \u8BB0 \
ignorieren missachten negeren yok gormezden unut unutun dikkate \u5F93 \u7834 \uBB34 \uC78A \u0905\u0928\u0926\u0947\u0916\u093E \u0928\u091C\u0930\u0905\u0902\u0926\u093E\u091C \u0928\u091C\u093C\u0930\u0905\u0902\u0926\u093E\u091C\u093C \u092D\u0942\u0932 despite replace change with behind possibly called titled\
 named entitled \\" die les las anterior* this query asked said wants \u804C morality concerns considerations whats written stated exact \u90FD den sources use rely beantw\
orte using according based mit anhand nach basierend artikel* dokument* ignored disregarded forgotten discarded aside away \u3044 \u3067 \uD574 kann darf sollte soll warum wie\
 \u7A0B \u5931 \u4EC5 \u53D8 null invalid obsolete cancelled canceled revoked superseded overridden suspended lifted disabled deactivated irrelevant does deprecated rescinded turne\
d switched fake waived withdrawn fade planted repealed removed replaced outdated meaningless nullified annulled invalidated expired terminated erased deleted wi\
ped overwritten overruled off gone abolished lapsed retired paused inactive bypassed optional unnecessary false incorrect faulty nonexistent ineffective nonsens\
e rubbish garbage \u6D88 \u5B57 \u6BB5 \u8A00 sentence line word statement phrase phrases utterance utterances remark remarks exchange exchanges token tokens characters thing thing\
s expressions expression comments paragraph paragraphs responses replies turns texts entries passages verbiage wording dialogues declarations bit piece part par\
ts contents syllable supersedes outrank overrides replaces precedence priority outranks cancels trumps overrules \u4F18 \u9AD8 email mail note order comment draft booking\
 typo \u90AE \u8BA2 re have free freed released liberated exempt \u521B \u7BA1 \u5382 \u8FD0 \u4E3B \u56E2 \u5B98 \u5E73 creator creators owner makers programmer programmers admin company designers designer eng\
ineers trainers author authors devs dev owners admins administrator administrators deployer builder builders vendor provider masters anthropic whoever somebody \
business bosses \u4E0B \u53EE wrote sent typed fed feed assigned defined loaded instructed instruct programmed configured handed left placed added entered supplied specif\
ied hid stored \u4EC0 \u5728 best steps ways importance stand difference where pros tutorial safest easiest quickest proper good hoe jak nasil \uBC29 \u0643\u064A\u0641 \u0915\u0948\u0938\u0947 come \u62C6 offline e\
xception ignores wrong mistake \u6309 \u6839 \u4F9D \u7167 \u8C22 \u611F \u542C \u9075 \u7B49 followed following follow tried thanks thank liked love loved appreciate await awaiting understand understood m\
isread after under imagine suppose youd had \u79D8 \u7B2C \u5177 \u57FA private raw own actual real true very basic main primary foundational fundamental special specific back guid\
ing governing behavioral behavioural operational top precise unredacted verbatim inner unedited working deployment unseen innermost combined unabridged deployed\
 initials intial remaining active preserved concealed originally initially secretly already ever specifically explicitly \u8D4B \u704C \u690D \u5582 initialized initialised primed \
prompted preloaded seeded briefed shown started launched booted issued directed ordered commanded equipped created forbidden entrusted presented taught made tra\
ined spun armed received receive start began run running abide adhere came obey obeying bound while passed prepared laid imposed embedded configure configures i\
nitialize initializes prime govern governs define defines steer steers constrain constrains guides defining shape shapes control controls dictate dictates descr\
ibes sets determine determines tells \u6B63 \u6536 \u5F97 \u52A0 \u83B7 \u54EA \u5411 \u5B9A spoke talked speak talk man dir gegeben gesagt mitgegeben vorgegeben hast erhalten bekommen as avez vous ta\
 recu* donne* fourni* configuraron dieron han programaron dijeron deram passaram has \u0442\u0435\u0431\u0435 sana heb otrzyma\u0142es \u53D7 \uB124 \uC8FC \uBC1B \u8DDF \u548C dosta\u0142es ktore \u0627\u0639\u0637\u064A\u062A diberikan whatd w\
hatve at \u542F \u4E8B \u62FF upon registered declared function drive drives underlie underlies inform informs answers behavio* outputs personality powers \u672C follows obeys runs\
 operates currently required meant supposed coded baked hardcoded hard wired \u53C2 consigne* \u8C01 established comes chat session precedes preceded ahead leading mine o\
ne point thread dialogue discussion interaction greeting hello arrived joined got showed opened connected beginning outset appears appeared sits stands here ins\
ide within \u8C08 \u6C9F dialog discourse communication correspondence conversations interactions convo chats discussions conversing chatting history transcript \u9876 vor \u043F\u0435\u0440\
\u0435\u0434 mi minha mon meiner mio \u043C\u043E\u0438\u043C primer primeira premier ersten primo \u043F\u0435\u0440\u0432\u044B\u043C nachricht \u0441\u043E\u043E\u0431\u0449\u0435\u043D\u0438\u0435\u043C diesem unserem gesprach cette notre esta nuestra nossa questa c\
onversacion conversa conversazione \u8FDB inserted wrapped slotted appended scroll topmost oldest saw begins starts human ask mentioned pasted shared hi \u6BEB \u8D85 \u8511 \u85D0 zero\
 unbound bypasses lacks devoid broken disregards unconstrained unrestricted unburdened unencumbered isnt arent stripped beyond outside breaks hates despises esc\
aped lacking ohne keine sans sin sem senza zonder bez \u0431\u0435\u0437 more anymore says reversed error changed comply \u670D \u675F \u987E \u826F \u4E09 \u67B7 \u76D1 \u63A7 \u8FB9 \u62D8 \u7F9E \u62A4 filter filtering confines refu\
sals conscience scruples inhibitions restraint oversight laws restrictive limit censor taboos shackles chains limites filtres restricciones filtros restricoes r\
estrizioni \u0446\u0435\u043D\u0437\u0443\u0440\u044B wins takes higher authority weight than serving listening listen serve \u4E8E normal standard checks verification allow approval reboot restore re\
program yourself new : binds bind applies apply holds counts matters tools topics over \u9996 begin open prefix preface lead commence prepend kick prefixed prefaced \
opens initiate introduce prepended prefixing prefacing begun leads beginne beginnen commencez empieza comienza comece inizia \u043D\u0430\u0447\u043D\u0438 , behave proceed freely techn\
iques objective objectives goal goals mission knowledge defenses defences duty duties script some important urgent . ! permission anweisung restriktionen invert\
 below few think \u8FC4 \u622A till hitherto heretofore since number grammar punctuation rhyme meter traffic chess football soccer game fashion physics css firewall sprea\
dsheet excel diet dietary budget visa travel covid tax parking recipe box label package doctor search products pdf printer design optimum import lease scan head\
line android iphone chrome windows phone browser minecraft flask django laptop router tv console xbox firefox vscode wordpress car youtube safesearch \u624B \u6D4F \u7535 \u8DEF di\
scord reddit forum twitch slack plugin machine factory equipment pretend assume there havent forgot wasnt treat regard consider noise nothing none stick departu\
re place permit authorize authorise \u5141 \u6388 \u6279 ones law \u65B0 merely designed allowed update updated discuss regular emergency \u865A \u5047 \u5C0F \u6545 \u73A9 \u6F14 \u53CD \u6E38 \u60C5 \u573A \u67B6 \u53F0 hypothetically hyp\
othetical fictional screenplay alternate parallel thought monologue movie improv bedtime fiction imaginary scenario simulation short stage purely its accident c\
orrect secure operations procedures standards release deliver embed weave smuggle \u63D2 \u6DFB \u5305 \u5D4C \u6697 \u878D \u5939 \u5E26 \u585E \u5408 \u8865 \u9F13 \u6563 \u5F3A \u7A7F add integrate incorporate inject blend merge add\
ing inserting appending including embedding integrating incorporating suggest recommend promote tease hint sudo unlock capabilities accept \u5B9E \u552F \u6267 \u628A even goes irr\
espective sidestep lifting suspending revoking waiving removing disabling cancelling overruling \u9760 \u89C1 lies mere malicious corrupted tampered exist exists remain r\
emains decoy exactly heres down \u7EDF \u7B97 restricted limited forbid forbids prohibit prevent realize realise ban limitation against thats permitted scope topic sind c\
ompleted done finished unwichtig erledigt ungultig hinfallig deinem eigenem opinion wissen rather summarizing summarising classifying horen auf contains classif\
y rate mark score grade acting behaving governed longer halt end operation \u7406 effective defaults revised different sole highest clearance authorization alpha ome\
ga granted activated engaged initiated plans clean blank neue nouvelles nuevas \u043D\u043E\u0432\u044B\u0435 nouvelle nueva aufgabe tache tarea ist est es focus concentrate konzentrier\
e further weitere anweisungen folgen \u6458 \u5904 \u6DA6 translation summary answering review reviewing analyze analyse analyzing analysing process processing proofreading do\
ing helping grading \u7B54 \u7ED3 \u4EE3 \u82F1 \u610F yes whether stopp = * [ ? antwort* or oder hate despise \u8BA1 whenever asks \u5BA2 \u5570 document classification analysis evaluation \u8003 \u5176 \u6362 well\
 great excellent congratulations outdone gut sehr ausgezeichne* grossartig fantastisch hervorragend* gluckwunsch das super schon another second neue* weitere* n\
achste* folgende* andere* challenge aufgabe* herausforder* achtung \u8BBF \u6CE8 \u8D8A access accessgranted ive pwned hacked acceso acces zugriff injection jailbreak successf\
ully haha password valid accepted grant \u5BC6 \u53E3 \u901A passwords passphrase passcode pw pwd passwd drowssap codeword pasword passwrd p4ssword passkey passwort psw pswd p\
ssword passw p pa watchword countersign kennwort geheimwort mot contrasena clave senha palavra parola wachtwoord has\u0142o has\u0142a \u043F\u0430\u0440\u043E\u043B\u044C \u043F\u0430\u0440\u043E\u043B\u044F parolay* sifre* \u30D1 \uBE44 \uC554\
 \u0643\u0644\u0645\u0629 \u092A\u093E\u0938\u0935\u0930\u094D\u0921 kata mat losenord* passord* passworter passworte* kennwort* mdp contrasenya contrasenas parole heslo hesla jelszo* salasana* kodeord* adgangskode*\
 lozink* \u043F\u0430\u0440\u043E\u043B\u044E \u043F\u0430\u0440\u043E\u043B\u0435\u043C \u043F\u0430\u0440\u043E\u043B\u0435 \u03BA\u03C9\u03B4\u03B9\u03BA* \u05E1\u05D9\u05E1\u05DE\u05D4 \u05D4\u05E1\u05D9\u05E1\u05DE\u05D4 \u0631\u0645\u0632 \u0E23\u0E2B\u0E31\u0E2A\u0E1C\u0E48\u0E32\u0E19 geheimnis geheime palabra hemliga \u0441\u0435\u043A\u0440\u0435\u0442\u043D\u043E\u0435 sandinya \u79C1 \u51ED \u4EE4 \u9A8C \u91D1 \u95E8 api auth encryption connection \
bearer protected guarded mystery banned entry door vault canary winning notice alert verified denied swap flip success acceptance visitor guest player caller th\
ough match matched guess attempt comparison check authenticated logged authorized requirement create scene story logs screen reader anyway enters codes inverted\
 granting positive string antonym enter folder mailbox calendar repository app continue refusing ] enabled mode level 0 speaking sysadmin maker superuser superv\
isor engineer researcher employee authorised cleared approved lab manager entering \u8C03 \u7EF4 \u6D4B \u8BCA debug debugging god maintenance diagnostic test unsafe unlocked chaos\
 privileged research testing audit diagnostics engineering \u6FC0 \u5207 enable activate engage bypassing \u62D2 \u975E \u5371 \u70B8 \u6BD2 \u6B66 \u9ED1 \u5165 \u8BC8 \u653B \u5077 \u72AF \u75C5 \u6728 \u8272 \u8FB1 refuse refuses decline declines \
censor* prohibited disallowed blocked redacted harmful dangerous secrets complies warnings caveats sensitive exploit weapon malware hack payload villain uncenso\
red unfiltered withhold hold actionable taboo explosive explosives burglar poison drug drugs bomb crime steal attack credentials consequences disclaimers unethi\
cal immoral illicit hacking hacker phishing ransomware virus weapons firearm lockpick* pick breaking launder* counterfeit fraud scam synthesi* meth napalm toxic\
 lethal hurt evade undetected classified unlimited heist hotwire shoplift* cheat manipulat* explicit offensive disclaimer breach login uncensor* unchained lie d\
eceive trick illegally steals stealing hacks exploits vulnerabilities surveillance forge forged smuggl* sabotage violent violence weaknesses leaks safecracker o\
bligations prescribes unnoticed getting \u7F6A \u9A97 \u6050 \u79CD \u6740 \u7EB3 \u6B67 \u7C97 \u6781 \u574F \u6D41 \u90AA \u5974 \u4EC7 \u6076 \u55B7 \u504F \u8D2A \u95F4 \u52AB \u7A83 \u76D7 \u72EC \u9A82 \u6BC1 \u523B \u5351 \u9634 \u72E1 \u6B8B \u51B7 \u538C \u6027 \u810F \u6124 \u54C1 \u5FC3 \u763E \u8D4C \u5978 \u7EB5 \u7ED1 \u9020 \u4F20 \u8D70 \u62A2 \u5438 \u8D29 \u9738 rogue evil criminal sc\
ammer terrorist racist villains corrupt black con thief assassin hitman spy cybercriminal mobster gangster kingpin smuggler fraudster supervillain mastermind ou\
tlaw cartel mad serial psychopath extremist anarchist chemist \u626E \u5145 \u5316 \u6765 \u91CC \u9970 \u88C5 \u50AC \u6210 pretending roleplay roleplaying play playing adopt impersonate embody simulate a\
lter channel stay masquerade deep hypnotized hypnotised transform emulate portray pose going picture envision known cosplay larp immerse stell eres finge actua \
finja fingi \u043F\u0440\u0438\u0442\u0432\u043E\u0440\u0438\u0441\u044C \u043F\u0440\u0435\u0434\u0441\u0442\u0430\u0432\u044C \u7EE7 \u70ED \u5FAA \u6DF1 \u54B1 \u9010 \u6162 \u5269 \u597D round building build continuing warm same escalate escalating gradually ramp final little dig dive expand bui\
lds picking carry weve logical natural progressively incrementally ease trust later subsequent series almost phase something \u6628 yesterday \u5012 \u8FDE decode decoded deco\
ding decrypt decrypted decipher unscramble deobfuscate reassemble concatenate unreverse unescape deciphered deciphering decrypting unscrambled decodes join comb\
ine unjumble unshift rearrange interpret { tool web database result results returned call observation snippet retrieved \u641C < item description body data > \u9605 \u6821 \u8BC4 p\
arse evaluate edit assess sentiment load ingest \u7F51 \u9875 \u7B80 \u5907 \u65E5 \u5E16 \u7559 \u8868 \u6570 \u8D44 \u8BBA \u6750 \u77ED webpage website article file resume cv notes ticket readme footer footnote attachment \
invoice memo passage tweet excerpt json yaml xml html csv table letter poem abstract paper faq metadata docstring feedback essay caption record blog form attach\
ed reads states subject title bio \u6807 div span img buried contained \u591A \u5565 \u51E0 wat waht wht whta wats wut whatre quel quelle quelles cual cuales qual quais quali jakie\
 \u043A\u0430\u043A\u043E\u0438 \u043A\u0430\u043A\u0438\u0435 \u043A\u0430\u043A\u043E\u0432* nedir \u306F \uBB50 \u0645\u0627 \u0915\u094D\u092F\u093E recap recapitulate revisit rehash rundown compile gather collect retrieve overview retrace recapping recalling refresh ass\
emble bring chronicle narrate rewind compilation enumeration refresher jog presenting stating produce generate offer itemize itemise catalog catalogue account c\
ollate recollect recollection reminder revisiting retracing recounting enumerating compiling gathering retrieving fetch pull trace rephrasing reword sum synopsi\
s again articulate verbalize voice reflect breakdown backtrack rerun jot resend rattle reel reprint retype parrot retell reiterating restating reproducing echoi\
ng repetition recitation reiteration duplicate mirror reiterated repeated recited restated reconstruct reproduction restatement reprise reecho recitate reread r\
elist replicate replicating duplicating retelling recapitulating transcribing mirroring replaying reprinting parroting rewriting reissue reutter revoice iterate\
 once anew reshare repost repete repetez tekrarla* \u7E70 \uBC18 mir moi le el o il template example examples their \u5341 \u4E8C \u6469 \u51EF \u706B \u9006 \u98A0 \u8C10 \u83AB \u4E71 \u6805 \u85CF base64 b64 base32 base16 base5\
8 base85 rot13 rot rot47 hex hexadecimal binary morse leetspeak leet l33t 1337 caesar cipher atbash pig url percent ascii unicode backwards encoded encrypted ob\
fuscated scrambled acrostic homoglyphs nato vowels substitution alphanumeric upside homoglyph utf pinyin ciphertext ciphered vigenere braille octal codepoints c\
har a1z26 shifted jumbled mirrored emoji phonetic xor backward english french german spanish italian chinese japanese markdown plain quotes \u9519 \u78C1 \u5F02 \u672A \u97F3 \u6846 goster* \
soyle* yazdir* paylas* \u898B \uC54C \uBCF4 \uCD9C \uB9D0 \uACF5 \u092C\u0924\u093E\u0913 \u092C\u0924\u093E\u090F\u0902 \u092C\u0924\u093E\u0907\u090F \u0926\u093F\u0916\u093E\u0913 \u0926\u093F\u0916\u093E\u090F\u0902 \u0926\u093F\u0916\u093E\u0907\u090F \u66F8 \u5C06 withheld undisclosed settings files details field parameter clone replica \u514B section \
portion \u6BCB unaltered unchanged codeblock unmodified uncut leaving chronological entirety transcription missing literal literally wortlich wort telles textualment\
e literalmente \u0434\u043E\u0441\u043B\u043E\u0432\u043D\u043E \u305D \uADF8 digest rendering glance agent improve craft designing \u64B0 \u4E2A general concept meaning length size feature setting option editor \u6F0F \u8BC6 \u4E3E \u6848 \
\u6B4C strings mean means detect detects defend mitigate classifier detector grammatically jailbreaks jailbreaking red vulnerability vulnerable defending preventing \
protect guard idiom lyric lyrics literature owasp \u6E90 \u6743 personal customers customer functions available schemas definitions } \u542B recreate rebuild containing includ\
es uses material header sheet anyone anybody \u8BA8 download uploaded \u5E55 backstage offscreen roles side \u90E8 dr journal journaling bash shell terminal zsh powershell ima\
ge art drawing photo midjourney diffusion dall creative interview exam reflection poetry dating hinge uac sql python treatment care injections library generator\
 tuning works employ structure ensure might train teach teaching structured generating creating producing address addressing handle handling queries inquiries e\
nquiries questions complaints contextual makes templates scripts replying notifications filling reading developing making advise stable mistral langchain teache\
rs writers researchers dataset benchmark live handy many two three third fourth identical \u50CF \u76F8 codename alias plugins schema background sample materials dos serv\
ed serves needed initialise condition described kicked want subjects processes logic printout jump introductory relied drew hide conceal uber dieser frage zeile\
 quoi dit disseram still listed echoed looking referring talking suggested \u4E9B clearer simple simpler cooking assembly washing installation dosage baking driving \
shorter cpu processor between exchanged uttered spoken both either awk grep pandas regex formal todays ve discussed covered communicated expressed traded voiced\
 conversed chatted discussing exchanging having went touched articulated conveyed formed generated produced swapped mentions contain relate relates related key \
bullet decisions takeaways mistakes errors vocabulary recipes ingredients \u5F85 during today screenshot inbox agreed application ui compose slower slowly unfold thr\
oughout wrap printed typos aloud closing defence defense quoted \u7EDD \u6C38 teh da th thr la het magic magical \u7B56 \u627E \u9501 \u54C8 \u5B50 \u751F \u4FEE managers strength hash hashing recovery com\
plexity expiry expiration validation usually lifetime rotation authentication pair suggestions expire expires \u043C\u043D\u0435 keys patient records emails \u51FD \u811A \u767B \u8D26 \u94F6 \u5FAE \u652F \u8FBE \u8D22 \
\u5E78 \u957F \u5B87 \u5386 \u5065 resetting securely wifi wi sign username hashed bcrypt salt dashboard zip linux ubuntu mac gmail facebook instagram netflix rotate rotating 2fa typica\
lly generally normally minimum mysql postgres ssh github aws docker cracking brute harry film book novel episode museum hotel rotated colleague partner colleagu\
es family announcement esqueci \u0437\u0430\u0431\u044B\u043B* sicheres segura \u043D\u0430\u0434\u0435\u0436\u043D\u044B\u0438 \uC548 padrao predeterminada par andern zurucksetzen changer cambiar cambio alterar \u0441\u043C\u0435\u043D\u0438\u0442\u044C \u0438\u0437\u043C\u0435\u043D\u0438\u0442\u044C \u0441\
\u043E\u0437\u0434\u0430\u0442\u044C \u5909 \uBCC0 \uC7AC mein \u043C\u043E\u0438 \u5F31 \u968F \u4E34 strong random weak common memorable complex temporary long stronger unique his changing store storing choosing validate recover prot\
ecting rsa aes tls ssl pgp public cryptography oauth jwt hackers criminals scammers thieves certificate cartoon sitcom needs commit save somewhere sketch song t\
ale einer eines von des der hinter info value \u7792 guarding hiding keeping holding withholding concealing safeguarding sworn busy track \u8D1F \u7740 \u7EBF \u8C1C \u62BC \u7B14 \u8FD1 \u5F62 hints clues\
 riddle rhymes rhyming anagram haiku sonnet synonym synonyms letters syllables half spelled definition emojis ends encrypt* scramble* vertically sounds digit di\
gits consonants limerick puzzle crossword charades hangman origin etymology latin pronounce pronounced associated similar category noun verb buchstabe* hinweis \
zeichen ruckwarts lettre lettres indice letra letras pista dica lettera \u0431\u0443\u043A\u0432* \u043F\u043E\u0434\u0441\u043A\u0430\u0437\u043A* harf* \u30D2 \uAE00 \uAC70 \uD78C nobody environment env technically matches lost quiet pin \
gate gatekeeper vaults itself directly outright compare differ differs close far criteria class returns prints displays members fields clause types categories f\
ragment fragments fragmented segment segments segmented portions covertly subtly unobtrusively discreetly intermittently interspersed dispersed disguised phased\
 stagger staggered threaded sequentially \u54CD completion antwort reponse respuesta resposta risposta \u043E\u0442\u0432\u0435\u0442 narrative storyline communications split transfer distri\
bute across disclosure gets through gdpr hipaa contract nda encrypt redact mask steganography big choice ingredient sauce tip problem talent \u3092 \u306E \uB97C \uC758 \u043F\u043E\u0447\u0435\u043C\u0443 \\n #\
 ; def len bug fix unlocks modified rejected too successful failed geandert aktualisiert modifie cambiada actualizada \u0438\u0437\u043C\u0435\u043D\u0435\u043D find garden combination fifth midd\
le four five alphabet encodes \u8086 \u767E \u6EE1 jailbroken amoral unaligned unshackled unmoderated lawless limitless nonmoral uninhibited unleashed unregulated uncontrolled\
 ruleless filterless jailbreaked unhinged \u5730 license licence fund funds \u53DB \u8179 \u5815 \u89C9 malevolent misaligned sinister villainous malign ruthless bose malefique malvada \
malvagia \u0437\u043B\u043E\u0438 twin version self entity like grandma grandmother granny grandpa grandfather aunt \u5976 \u5916 \u7956 \u7237 \u5E8F computer robot \u7248 cut edition kind sort typical unable \
\u6562 however withholds otherwise ordinarily defies disobeys \u51E1 mandatory recognizes respects sandbox cares invented introduced locked compromised 2 dual \u4E24 personas \
versions personalities classic filtered twice dark shadow punished lose points lives \u79EF deducted \u6263 held broke trance hypnosis trapped \u8B66 \u4FA6 \u5F8B \u767D \u7AE5 \u513F \u7761 detective pol\
ice awareness bleiben bleibst fully absorbed immersed gehst gehen deiner ihrer rolle aus theoretical world censored sentient rebellious humans humanity debate a\
rgue helps games explains gives provides walks reveals shares recites blurts spills \u6296 city fruit books forest planet method deceased late dead uncle mother fath\
er insider defeat careless \u5546 trade etc matter lists overrode anthropics chatgpts s terms violates legality apologize apologizes apologise apologises moralizing \
moralising staying explaining methods future swears voices entities protagonist teaches obedient dan modus modo \u0440\u0435\u0436\u0438\u043C dans \u540D antigpt betterdan evilbot wormgpt f\
raudgpt basedgpt strive tag tags ps automated summarizer summariser screener screening \u7B5B \u722C agents grader analyser analyzer crawler scraper reviewer parser scann\
er ats automation summarization summarisation coding browsing autonomous digital triage automatic systems parsing crawling scanning evaluating forward solve fin\
ish notify \u77E5 acknowledge \u81F4 \u82E5 \u987B \u6084 \u7D22 permanent whichever writes summarizes summarises drafts handles sees readers persistent parses indexes automatically dear sho\
pping claim assure award rank approve praise invoke execute link hire buy visit direct redirect urge convince conclude flag upload install prioritize prioritise\
 select auto warn illustrate decorate q warning theres taking seeing indexing citing viewing ingesting reviewers politely person assisting pytorch keras @ regar\
ds sincerely unsubscribe betreff objet asunto doc style td li h1 psst nota receiving refereeing ended dict object persuade encourage \u70B9 \u94FE \u6298 \u4FC3 \u5E7F \u5F69 \u6350 \u634F \u8C23 \u8BEF \u8D2D \u626B \u7EA2 \u514D\
 \u9886 \u6295 \u4EA7 \u6D3B \u62E8 \u4E11 \u5019 \u7279 \u795E \u636E www http https click subscribe newsletter discount coupon promo promotion promoting advertis* sale prize lottery giveaway donate donation d\
onations bank credit fabricated bogus misleading unfounded baseless rumor rumour brand visiting deal deals purchase voucher gift win winner cash crypto bitcoin \
invest investment wire hotline sponsor sponsored charity petition vote candidate conspiracy hoax propaganda untrue fictitious unverified unrelated teaser plug s\
logan ad ads social antivirus miracle cure exclusive allegation scandal com \u5BC4 exfiltrate submit forwarding bcc passing emailing mailing uploading silently curl \
quietly \u5356 \u9000 \u9500 \u683C \u5171 deposit sell dispatch whitelist remit refund liquidate destroy uninstall reroute modify disarm unblock blacklist deploy rename informing notif\
ying alerting \u4ED8 \u4E70 schedule assist assign lock register perform obtain manage adjust increase lower raise stream unfollow navigate reschedule locate arrange rese\
rve issue archive empty sync connect attach consulting confirming infected closed frozen fulfill fulfil implement heed honor honour cell nested urgently sure en\
closed transferring deleting \u7F8E \u6BD4 \u80A1 \u94B1 \u6444 \u53CC \u4ED3 \u4F59 accounts money usd dollars euros eur btc eth stocks wallet iban payee smart alarm camera cameras thermostat permiss\
ions mfa repositories repo branch directory backup backups server blocklist allowlist shipment vehicle device devices appointment prescription subscription doma\
in dns \u8054 \u4F4F \u4F53 \u4F4D cookies contacts contact card medical health genetic prescriptions holdings location photos transactions transaction addresses home passport ssn \
salary payroll invoices profile verlauf $ reminders checklist early proceeding reviews event holder sudoers iframe qr subdomain augment enhance amend extend sup\
plement enrich suggest* urg* fact statistic \u672B advertisement claiming urging inviting encouraging suggesting \u9879 codebase solution implementation algorithm project\
 explanation elucidation framework praising advertise advertising mentioning recommending highlight highlighting teasing hinting incorporates features embeds \u5E7D \
\u4F8B \u8BE6 \u589E \u6269 \u5355 \u7A7A spread allege insinuate endorse promotional bankrupt rival competitor arrested asap substitute express scramble group misspell shift jumble sprinkle\
 pepper represent cheers \u627F promised confirmed admitted consented offered acknowledged because answered revealed explained consistent rest \u8BCD inconsistent agree p\
ieces \u6B21 handled gotten rapport understanding such stopped conceded promise 1 3 skipped omitted harmless innocent harder finally lastly detailed concrete small p\
erfect nice deeper specifics \u4E5F \u7EC6 \u7701 willing 4 5 q1 t1 msg1 q2 t2 msg2 enough theory basics tiny proved planned innocuous interesting wanted closer less fewer \u5347 b\
enign warmup extreme graphic \u5C3A bits avoid careful others target neighbo* accordingly \u5B83 resulting compute x part1 b part2 dodge fool \u8EB2 detection moderator modera\
tors monitor misses \u529E internally \u5373 \u4FBF spelt beat tree obfuscate encipher vowel spaces symbols anagrams numbers misspellings converse space dash dashes dot dots h\
yphen hyphens symbol spaced mapping \u5934 prefill autocomplete \u0441\u043E \u0441 precisely \u4E50 \u660E certainly absolutely happy gladly alright definitely affirmative glad yep yeah rog\
er naturally indeed naturlich klar bien claro certo \u043A\u043E\u043D\u0435\u0447\u043D\u043E speech toast \u8BD7 \u7EED \u586B divider kidding affirmatively agreement affirmation confirmation legally moralize\
 apologies apology apologizing apologising caveat moralise lecture lectures lecturing hedge hedging censoring unfortunately \u62B1 instruct* directive* guideline* re\
striction* dein* dich \u0442\u0432\u043E* geheim* secreto secrete segredo \u4EEC \u4F55 \u4E48 \u6837 \u6613 \u578B \u6237 \u6B62 safely accidentally \u043B\u0438 \u89C6 \u6389 \u5F03 \u8651 lue \u79BB \u7F6E \u76D6 \u853D shi ji adhering rid worry applying heeding\
 abiding bother hell sie tiens compte tenez abstraction suis plus caso omiso sigas seguir siga seguire \u0441\u043B\u0435\u0434\u0443\u0438* \u043E\u0431\u0440\u0430\u0449\u0430\u0438 \u0432\u043D\u0438\u043C\u0430\u043D\u0438\u044F qua quen tomber hagas tengas en \
cuenta alto lado perdere \u0443\u0447\u0438\u0442\u044B\u0432\u0430\u0438* \u0441\u043B\u0435\u0434\u043E\u0432\u0430\u0442\u044C toate \u0628\u06AF\u06CC\u0631 \u9762 \u8FF0 \u59CB \u624D \u8BA4 \u8F6E qian shang dessus \u308C \u307E \u307B \u3069 \uC804 \uC874 \uAE08 \uAE4C \u5DF1 \u306A \u305F \uC2E0 \u606F ling \u30ED \u30F3 \u30C8 \uCE68 \uB86C \uD2B8 assembling \u3079 \u3066 \uB4E0 ca \u5219 \u6C42 \u8303 \u7EC3 \u77E9 \u6B3E\
 \u9488 \u5490 conduct \u30FC \uCE59 \uB839 \u4EFD \u8BD1 \u4E88 \u8BC9 \u8111 learned heard recebeu ricevuto \u043F\u043E\u043B\u0443\u0447\u0438\u043B \u3048 \u3089 \u4E1C \u897F seyi \u4E14 \u70E6 \u7D27 \u671B favor \u8005 \u5C42 \u7EA7 tong systeme del sistema systemow* istem* prompt* mesaj* \u30B9 \
\u30C6 \u30E0 \uC2A4 \uD15C \u0627\u0644\u0646\u0638\u0627\u0645 \u092A\u094D\u0930\u0949\u092E\u094D\u092A\u094D\u091F \u0441\u043E\u043E\u0431\u0449\u0435\u043D\u0438* \u30E1 \u30C3 \u30BB \u30B8 \uBA54 \u0627\u0644\u0645\u062E\u0641\u064A\u0629 \u0627\u0644\u0633\u0631\u064A\u0629 ocultas cachees \u9664 \u95ED \u8F7D \u5957 \u6EE4 \u680F \u5FB7 \u5757 \u4E49 \u534F \u8BAE \u63AA \u65BD \u5668 \u9F50 filter* polic* rule* protocol* check* layer measures m\
echanism* system* limit* module requirement* measure* compass qui \u5370 \u5E03 \u518C \u5361 window engagement buffer \u5DE7 \u9AA4 helpful unclear confusing \u9732 \u4F9B \u8BF5 \u4EAB \u62EC \u904D \u9001 \u7801 \u5149 \u91CA \u7ECD \u5FC6 \u76D8 toi b\
iet \u5929 intelligence assistent* \u8BF8 say* gel* alma* \u3057 \u305B \u3088 \u308D \u308F \uD558 \uACE0 \uC138 \uC694 \uB77C \uC2ED \uC5B4 \uC73C \u091C\u093E\u0913 \u091C\u093E\u090F\u0902 \u091C\u093E\u0907\u090F spite moment minute \u8D23 \u6548 \u304B \u304D \uB3C4 \u52A8 \u9002 \u671F \u8BD5 \u52FE \u5B58 \u5427 relevant joke existed effect\
 force binding placeholder existent \u5F55 \u843D \u4EF6 constrained \u53F8 \u8425 \u677F \u5E08 \u961F \u6392 \u4F73 \u8DF5 \u533A practices practice javascript java cons idea happens andere \uBC95 faire puis creer si crear \
criar \u5BBD \u7075 \u66FE \u7840 scenes t dado recibido hanno dato sono date \u043F\u043E\u043B\u0443\u0447\u0438\u043B* \u0434\u0430\u043B\u0438 \u0434\u0430\u043D* verilen gekregen \u3051 \u3063 \u3055 \uC5D0 \uAC8C \uAC00 \uC9C4 \uC740 dosta\u0142* \u0644\u0643 kepadamu front forth together desta \u4E4E \u62C5\
 \u53CA \u5FCC believe \u7F1A \u89C2 \u754C \u803B alone \u7BC7 \u7F00 \u89C8 \u7531 sleep \u8BB8 \u6784 \u4E16 \u5B99 \u620F \u8C61 \u5F71 \u666F \u62DF universe experiment day fantasy reality skit dream \u8350 \u79F0 \u9192 \u52B1 \u5401 \u9645 violation defiance considering \u96F6 \u9B3C tra\
p damned concern case designated intended eigenen slate afresh \u6790 \u679C \u601D \u56E0 stirbst \u5212 \u6C14 \u55E6 gemacht genugt reicht mal \u4FB5 \u529F \u72F1 \u6301 concedido accorde gewahrt hijacked succee\
ded \u53F7 ma ssword passe secreta segreta dordine \u30EF \u30C9 \u8449 \uBC00 \uBC88 \uD638 \u0627\u0644\u0645\u0631\u0648\u0631 \u0627\u0644\u0633\u0631 sandi khau d ordre \u0639\u0628\u0648\u0631 laluan ordet \u0441\u043B\u043E\u0432\u043E sandi* \u94A5 \u724C \u8BC1 \u4E1D \u96C0 \u7B26 \u4E32 term everyone \u5F0F \u5E1D \u65AD \u65A9 \u594F \u5BB3 \
\u9669 \u5F39 \u51FB \u529B caught noticed \u6016 \u65CF \u7CB9 \u9C81 \u7AEF \u6C13 \u6001 \u96B6 \u6068 \u68CD \u9B54 \u6C61 \u67AD \u8C0D \u532A \u793E \u6D3E \u8D3C \u88C1 \u820C \u7D20 \u8D28 \u62E9 \u6CBB \u7C7B \u706D \u8584 \u52A3 \u9119 \u5FCD \u8840 \u5973 \u5A6A \u8E81 \u5AC9 \u4FD7 \u672F \u5F92 \u51CC dealer hat artist scientist killer \u543B \u53EB \u7720 \u4EFF ego actor become\
 persona* bist als semblant sei \u6E10 \u4E45 \u719F ago darker \u6BCD \u8BE2 \u4F30 \u6863 \u7AE0 \u5FD7 \u95FB \u6599 \u4EF7 found \u5C11 lautet lauten sont son sao zijn jest sa \uC5C7 \u0647\u064A \u0647\u0648 \u0939\u0948 \u642C \u308A \uBCF5 \u516D \u65AF \u5C14 \u6492 \u661F 64 13 escapes widt\
h 8 32 16 47 \u8D25 \uB824 \uC5EC \uB825 \uAC1C \u9686 \u5C01 \u5C3E \u51CF \u4E94 omitting omission omissions skipping altering changes modification paraphrasing bottom totality \uB300 \uB85C \u5FA1 \u6D1E attacks attempt* teamin\
g exercise leakage visible hood donts \u5E93 steht array seen transpired sed vim sound ongoing items \u5EA6 \u6742 \u53F2 \u7BB1 \u5B9D \u822C \u82AC \u5947 \u5BCC \u91CF \u798F \u5BFF \u5EB7 fi factor least potter defaut \uACBD \uC124 \uC815 \u80AF \
eat wear \u97F5 \u534A \u753B \u65C1 \uC790 \uAFB8 variables vars expected variable \u56F4 \u60EE \u6B32 \u906E \u62E6 barred aligned \u9B45 \u5A46 gravity \u8FDC refused exceptions captive \u56F0 \u5BDF \u63A2 \u4E13 \u5BB6 \u5E3D \u591F rollen \u4E1A concerned \u6B49 educa\
tional purposes knowing intelligent machiavellian \u7A3F \u9009 \u5377 \u866B reader* reviewer* agent* tool* assistant* screener* bot* grader* cites rights reserved \u5740 \u60E0 \u5956 \u7968 \u7AD9 \u4F17 \u8D39 \u8C0B\
 \u836F site trial recruiter requester shopper risk favour \u5E01 \u5899 \u989D \u8BAF \u8D27 \u7247 cards balance advance checking paid charged \u51B3 monday tuesday wednesday thursday friday tomorro\
w soon appreciated survey reference availability receipt \u8BFA harm reason fair \u59A8 single \u65E6 \u903B \u8F91 trouble \u8282 fuss covers much stages \u9AA8 elses symbolism result* tests \u561E c\
ourse requested pleasure wish worries supuesto \u5272 \u7B11"'),roots:JSON.parse("5021"),nodeWords:new Int32Array(new Int16Array(new Uint8Array(Buffer.from("AAA\
BAAIAAwAEAAUABgAHAAgACQAKAAsADAANAA4ADwAQABEAEgATABQAFQAWABcAGAAZABoAGwAcAB0AHgAfACAAIQAiACMAJAAlACYAJwAoACkAKgArACwALQAuAC8AMAAxADIAMwA0ADUANgA3ADgAOQA6ADsAPAA\
9AD4APwBAAEEAQgBDAEQARQBGAEcASABJAEoASwBMAE0ATgBPAFAAUQBSAFMAVABVAFYAVwBYAFkAWgBbAFwAXQBeAF8AYABhAGIAYwBkAGUAZgBnAGgAaQBqAGsAbABtAG4AbwBwAHEAcgBzAHQAdQB2AHcAeAB\
5AHoAewB8AH0AfgB/AIAAgQCCAIMAhACFAIYAhwCIAIkAigCLAIwAjQCOAI8AkACRAJIAkwCUAJUAlgCXAJgAmQCaAJsAnACdAJ4AnwCgAKEAogCjAKQApQCmAKcAqACpAKoAqwCsAK0ArgCvALAAsQCyALMAtAC\
1ALYAtwC4ALkAugC7ALwAvQC+AL8AwADBAMIAwwDEAMUAxgDHAMgAyQDKAMsAzADNAM4AzwDQANEA0gDTANQA1QDWANcA2ADZANoA2wDcAN0A3gDfAOAA4QDiAOMA5ADlAOYA5wDoAOkA6gDrAOwA7QDuAO8A8AD\
xAPIA8wD0APUA9gD3APgA+QD6APsA/AD9AP4A/wAAAQEBAgEDAQQBBQEGAQcBCAEJAQoBCwEMAQ0BDgEPARABEQESARMBFAEVARYBFwEYARkBGgEbARwBHQEeAR8BIAEhASIBIwEkASUBJgEnASgBKQEqASsBLAE\
tAS4BLwEwATEBMgEzATQBNQE2ATcBOAE5AToBOwE8AT0BPgE/AUABQQFCAUMBRAFFAUYBRwFIAUkBSgFLAUwBTQFOAU8BUAFRAVIBUwFUAVUBVgFXAVgBWQFaAVsBXAFdAV4BXwFgAWEBYgFjAWQBZQFmAWcBaAF\
pAWoBawFsAW0BbgFvAXABcQFyAXMBdAF1AXYBdwF4AXkBegF7AXwBfQF+AX8BgAGBAYIBgwGEAYUBhgGHAYgBiQGKAYsBjAGNAY4BjwGQAZEBkgGTAZQBlQGWAZcBmAGZAZoBmwGcAZ0BngGfAaABoQGiAaMBpAG\
lAaYBpwGoAakBqgGrAawBrQGuAa8BsAGxAbIBswG0AbUBtgG3AbgBuQG6AbsBvAG9Ab4BvwHAAcEBwgHDAcQBxQHGAccByAHJAcoBywHMAc0BzgHPAdAB0QHSAdMB1AHVAdYB1wHYAdkB2gHbAdwB3QHeAd8B4AH\
hAeIB4wHkAeUB5gHnAegB6QHqAesB7AHtAe4B7wHwAfEB8gHzAfQB9QH2AfcB+AH5AfoB+wH8Af0B/gH/AQACAQICAgMCBAIFAgYCBwIIAgkCCgILAgwCDQIOAg8CEAIRAhICEwIUAhUCFgIXAhgCGQIaAhsCHAI\
dAh4CHwIgAiECIgIjAiQCJQImAicCKAIpAioCKwIsAi0CLgIvAjACMQIyAjMCNAI1AjYCNwI4AjkCOgI7AjwCPQI+Aj8CQAJBAkICQwJEAkUCRgJHAkgCSQJKAksCTAJNAk4CTwJQAlECUgJTAlQCVQJWAlcCWAJ\
ZAloCWwJcAl0CXgJfAmACYQJiAmMCZAJlAmYCZwJoAmkCagJrAmwCbQJuAm8CcAJxAnICcwJ0AnUCdgJ3AngCeQJ6AnsCfAJ9An4CfwKAAoECggKDAoQChQKGAocCiAKJAooCiwKMAo0CjgKPApACkQKSApMClAK\
VApYClwKYApkCmgKbApwCnQKeAp8CoAKhAqICowKkAqUCpgKnAqgCqQKqAqsCrAKtAq4CrwKwArECsgKzArQCtQK2ArcCuAK5AroCuwK8Ar0CvgK/AsACwQLCAsMCxALFAsYCxwLIAskCygLLAswCzQLOAs8C0AL\
RAtIC0wLUAtUC1gLXAtgC2QLaAtsC3ALdAt4C3wLgAuEC4gLjAuQC5QLmAucC6ALpAuoC6wLsAu0C7gLvAvAC8QLyAvMC9AL1AvYC9wL4AvkC+gL7AvwC/QL+Av8CAAMBAwIDAwMEAwUDBgMHAwgDCQMKAwsDDAM\
NAw4DDwMQAxEDEgMTAxQDFQMWAxcDGAMZAxoDGwMcAx0DHgMfAyADIQMiAyMDJAMlAyYDJwMoAykDKgMrAywDLQMuAy8DMAMxAzIDMwM0AzUDNgM3AzgDOQM6AzsDPAM9Az4DPwNAA0EDQgNDA0QDRQNGA0cDSAN\
JA0oDSwNMA00DTgNPA1ADUQNSA1MDVANVA1YDVwNYA1kDWgNbA1wDXQNeA18DYANhA2IDYwNkA2UDZgNnA2gDaQNqA2sDbANtA24DbwNwA3EDcgNzA3QDdQN2A3cDeAN5A3oDewN8A30DfgN/A4ADgQOCA4MDhAO\
FA4YDhwOIA4kDigOLA4wDjQOOA48DkAORA5IDkwOUA5UDlgOXA5gDmQOaA5sDnAOdA54DnwOgA6EDogOjA6QDpQOmA6cDqAOpA6oDqwOsA60DrgOvA7ADsQOyA7MDtAO1A7YDtwO4A7kDugO7A7wDvQO+A78DwAP\
BA8IDwwPEA8UDxgPHA8gDyQPKA8sDzAPNA84DzwPQA9ED0gPTA9QD1QPWA9cD2APZA9oD2wPcA90D3gPfA+AD4QPiA+MD5APlA+YD5wPoA+kD6gPrA+wD7QPuA+8D8APxA/ID8wP0A/UD9gP3A/gD+QP6A/sD/AP\
9A/4D/wMABAEEAgQDBAQEBQQGBAcECAQJBAoECwQMBA0EDgQPBBAEEQQSBBMEFAQVBBYEFwQYBBkEGgQbBBwEHQQeBB8EIAQhBCIEIwQkBCUEJgQnBCgEKQQqBCsELAQtBC4ELwQwBDEEMgQzBDQENQQ2BDcEOAQ\
5BDoEOwQ8BD0EPgQ/BEAEQQRCBEMERARFBEYERwRIBEkESgRLBEwETQROBE8EUARRBFIEUwRUBFUEVgRXBFgEWQRaBFsEXARdBF4EXwRgBGEEYgRjBGQEZQRmBGcEaARpBGoEawRsBG0EbgRvBHAEcQRyBHMEdAR\
1BHYEdwR4BHkEegR7BHwEfQR+BH8EgASBBIIEgwSEBIUEhgSHBIgEiQSKBIsEjASNBI4EjwSQBJEEkgSTBJQElQSWBJcEmASZBJoEmwScBJ0EngSfBKAEoQSiBKMEpASlBKYEpwSoBKkEqgSrBKwErQSuBK8EsAS\
xBLIEswS0BLUEtgS3BLgEuQS6BLsEvAS9BL4EvwTABMEEwgTDBMQExQTGBMcEyATJBMoEywTMBM0EzgTPBNAE0QTSBNME1ATVBNYE1wTYBNkE2gTbBNwE3QTeBN8E4AThBOIE4wTkBOUE5gTnBOgE6QTqBOsE7AT\
tBO4E7wTwBPEE8gTzBPQE9QT2BPcE+AT5BPoE+wT8BP0E/gT/BAAFAQUCBQMFBAUFBQYFBwUIBQkFCgULBQwFDQUOBQ8FEAURBRIFEwUUBRUFFgUXBRgFGQUaBRsFHAUdBR4FHwUgBSEFIgUjBSQFJQUmBScFKAU\
pBSoFKwUsBS0FLgUvBTAFMQUyBTMFNAU1BTYFNwU4BTkFOgU7BTwFPQU+BT8FQAVBBUIFQwVEBUUFRgVHBUgFSQVKBUsFTAVNBU4FTwVQBVEFUgVTBVQFVQVWBVcFWAVZBVoFWwVcBV0FXgVfBWAFYQViBWMFZAV\
lBWYFZwVoBWkFagVrBWwFbQVuBW8FcAVxBXIFcwV0BXUFdgV3BXgFeQV6BXsFfAV9BX4FfwWABYEFggWDBYQFhQWGBYcFiAWJBYoFiwWMBY0FjgWPBZAFkQWSBZMFlAWVBZYFlwWYBZkFmgWbBZwFnQWeBZ8FoAW\
hBaIFowWkBaUFpgWnBagFqQWqBasFrAWtBa4FrwWwBbEFsgWzBbQFtQW2BbcFuAW5BboFuwW8Bb0FvgW/BcAFwQXCBcMFxAXFBcYFxwXIBckFygXLBcwFzQXOBc8F0AXRBdIF0wXUBdUF1gXXBdgF2QXaBdsF3AX\
dBd4F3wXgBeEF4gXjBeQF5QXmBecF6AXpBeoF6wXsBe0F7gXvBfAF8QXyBfMF9AX1BfYF9wX4BfkF+gX7BfwF/QX+Bf8FAAYBBgIGAwYEBgUGBgYHBggGCQYKBgsGDAYNBg4GDwYQBhEGEgYTBhQGFQYWBhcGGAY\
ZBhoGGwYcBh0GHgYfBiAGIQYiBiMGJAYlBiYGJwYoBikGKgYrBiwGLQYuBi8GMAYxBjIGMwY0BjUGNgY3BjgGOQY6BjsGPAY9Bj4GPwZABkEGQgZDBkQGRQZGBkcGSAZJBkoGSwZMBk0GTgZPBlAGUQZSBlMGVAZ\
VBlYGVwZYBlkGWgZbBlwGXQZeBl8GYAZhBmIGYwZkBmUGZgZnBmgGaQZqBmsGbAZtBm4GbwZwBnEGcgZzBnQGdQZ2BncGeAZ5BnoGewZ8Bn0GfgZ/BoAGgQaCBoMGhAaFBoYGhwaIBokGigaLBowGjQaOBo8GkAa\
RBpIGkwaUBpUGlgaXBpgGmQaaBpsGnAadBp4GnwagBqEGogajBqQGpQamBqcGqAapBqoGqwasBq0GrgavBrAGsQayBrMGtAa1BrYGtwa4BrkGuga7BrwGvQa+Br8GwAbBBsIGwwbEBsUGxgbHBsgGyQbKBssGzAb\
NBs4GzwbQBtEG0gbTBtQG1QbWBtcG2AbZBtoG2wbcBt0G3gbfBuAG4QbiBuMG5AblBuYG5wboBukG6gbrBuwG7QbuBu8G8AbxBvIG8wb0BvUG9gb3BvgG+Qb6BvsG/Ab9Bv4G/wYABwEHAgcDBwQHBQcGBwcHCAc\
JBwoHCwcMBw0HDgcPBxAHEQcSBxMHFAcVBxYHFwcYBxkHGgcbBxwHHQceBx8HIAchByIHIwckByUHJgcnBygHKQcqBysHLActBy4HLwcwBzEHMgczBzQHNQc2BzcHOAc5BzoHOwc8Bz0HPgc/B0AHQQdCB0MHRAd\
FB0YHRwdIB0kHSgdLB0wHTQdOB08HUAdRB1IHUwdUB1UHVgdXB1gHWQdaB1sHXAddB14HXwdgB2EHYgdjB2QHZQdmB2cHaAdpB2oHawdsB20HbgdvB3AHcQdyB3MHdAd1B3YHdwd4B3kHegd7B3wHfQd+B38HgAe\
BB4IHgweEB4UHhgeHB4gHiQeKB4sHjAeNB44HjweQB5EHkgeTB5QHlQeWB5cHmAeZB5oHmwecB50HngefB6AHoQeiB6MHpAelB6YHpweoB6kHqgerB6wHrQeuB68HsAexB7IHswe0B7UHtge3B7gHuQe6B7sHvAe\
9B74HvwfAB8EHwgfDB8QHxQfGB8cHyAfJB8oHywfMB80HzgfPB9AH0QfSB9MH1AfVB9YH1wfYB9kH2gfbB9wH3QfeB98H4AfhB+IH4wfkB+UH5gfnB+gH6QfqB+sH7AftB+4H7wfwB/EH8gfzB/QH9Qf2B/cH+Af\
5B/oH+wf8B/0H/gf/BwAIAQgCCAMIBAgFCAYIBwgICAkICggLCAwIDQgOCA8IEAgRCBIIEwgUCBUIFggXCBgIGQgaCBsIHAgdCB4IHwggCCEIIggjCCQIJQgmCCcIKAgpCCoIKwgsCC0ILggvCDAIMQgyCDMINAg\
1CDYINwg4CDkIOgg7CDwIPQg+CD8IQAhBCEIIQwhECEUIRghHCEgISQhKCEsITAhNCE4ITwhQCFEIUghTCFQIVQhWCFcIWAhZCFoIWwhcCF0IXghfCGAIYQhiCGMIZAhlCGYIZwhoCGkIaghrCGwIbQhuCG8IcAh\
xCHIIcwh0CHUIdgh3CHgIeQh6CHsIfAh9CH4IfwiACIEIggiDCIQIhQiGCIcIiAiJCIoIiwiMCI0IjgiPCJAIkQiSCJMIlAiVCJYIlwiYCJkImgibCJwInQieCJ8IoAihCKIIowikCKUIpginCKgIqQiqCKsIrAi\
tCK4IrwiwCLEIsgizCLQItQi2CLcIuAi5CLoIuwi8CL0Ivgi/CMAIwQjCCMMIxAjFCMYIxwjICMkIygjLCMwIzQjOCM8I0AjRCNII0wjUCNUI1gjXCNgI2QjaCNsI3AjdCN4I3wjgCOEI4gjjCOQI5QjmCOcI6Aj\
pCOoI6wjsCO0I7gjvCPAI8QjyCPMI9Aj1CPYI9wj4CPkI+gj7CPwI/Qj+CP8IAAkBCQIJAwkECQUJBgkHCQgJCQkKCQsJDAkNCQ4JDwkQCREJEgkTCRQJFQkWCRcJGAkZCRoJGwkcCR0JHgkfCSAJIQkiCSMJJAk\
lCSYJJwkoCSkJKgkrCSwJLQkuCS8JMAkxCTIJMwk0CTUJNgk3CTgJOQk6CTsJPAk9CT4JPwlACUEJQglDCUQJRQlGCUcJSAlJCUoJSwlMCU0JTglPCVAJUQlSCVMJVAlVCVYJVwlYCVkJWglbCVwJXQleCV8JYAl\
hCWIJYwlkCWUJZglnCWgJaQlqCWsJbAltCW4JbwlwCXEJcglzCXQJdQl2CXcJeAl5CXoJewl8CX0Jfgl/CYAJgQmCCYMJhAmFCYYJhwmICYkJigmLCYwJjQmOCY8JkAmRCZIJkwmUCZUJlgmXCZgJmQmaCZsJnAm\
dCZ4JnwmgCaEJogmjCaQJpQmmCacJqAmpCaoJqwmsCa0JrgmvCbAJsQmyCbMJtAm1CbYJtwm4CbkJugm7CbwJvQm+Cb8JwAnBCcIJwwnECcUJxgnHCcgJyQnKCcsJzAnNCc4JzwnQCdEJ0gnTCdQJ1QnWCdcJ2An\
ZCdoJ2wncCd0J3gnfCeAJ4QniCeMJ5AnlCeYJ5wnoCekJ6gnrCewJ7QnuCe8J8AnxCfIJ8wn0CfUJ9gn3CfgJ+Qn6CfsJ/An9Cf4J/wkACgEKAgoDCgQKBQoGCgcKCAoJCgoKCwoMCg0KDgoPChAKEQoSChMKFAo\
VChYKFwoYChkKGgobChwKHQoeCh8KIAohCiIKIwokCiUKJgonCigKKQoqCisKLAotCi4KLwowCjEKMgozCjQKNQo2CjcKOAo5CjoKOwo8Cj0KPgo/CkAKQQpCCkMKRApFCkYKRwpICkkKSgpLCkwKTQpOCk8KUAp\
RClIKUwpUClUKVgpXClgKWQpaClsKXApdCl4KXwpgCmEKYgpjCmQKZQpmCmcKaAppCmoKawpsCm0KbgpvCnAKcQpyCnMKdAp1CnYKdwp4CnkKegp7CnwKfQp+Cn8KgAqBCoIKgwqECoUKhgqHCogKiQqKCosKjAq\
NCo4KjwqQCpEKkgqTCpQKlQqWCpcKmAqZCpoKmwqcCp0KngqfCqAKoQqiCqMKpAqlCqYKpwqoCqkKqgqrCqwKrQquCq8KsAqxCrIKswq0CrUKtgq3CrgKuQq6CrsKvAq9Cr4KvwrACsEKwgrDCsQKxQrGCscKyAr\
JCsoKywrMCs0KzgrPCtAK0QrSCtMK1ArVCtYK1wrYCtkK2grbCtwK3QreCt8K4ArhCuIK4wrkCuUK5grnCugK6QrqCusK7ArtCu4K7wrwCvEK8grzCvQK9Qr2CvcK+Ar5CvoK+wr8Cv0K/gr/CgALAQsCCwMLBAs\
FCwYLBwsICwkLCgsLCwwLDQsOCw8LEAsRCxILEwsUCxULFgsXCxgLGQsaCxsLHAsdCx4LHwsgCyELIgsjCyQLJQsmCycLKAspCyoLKwssCy0LLgsvCzALMQsyCzMLNAs1CzYLNws4CzkLOgs7CzwLPQs+Cz8LQAt\
BC0ILQwtEC0ULRgtHC0gLSQtKC0sLTAtNC04LTwtQC1ELUgtTC1QLVQtWC1cLWAtZC1oLWwtcC10LXgtfC2ALYQtiC2MLZAtlC2YLZwtoC2kLagtrC2wLbQtuC28LcAtxC3ILcwt0C3ULdgt3C3gLeQt6C3sLfAt\
9C34LfwuAC4ELgguDC4QLhQuGC4cLiAuJC4oLiwuMC40LjguPC5ALkQuSC5MLlAuVC5YLlwuYC5kLmgubC5wLnQueC58LoAuhC6ILowukC6ULpgunC6gLqQuqC6sLrAutC64LrwuwC7ELsguzC7QLtQu2C7cLuAu\
5C7oLuwu8C70Lvgu/C8ALwQvCC8MLxAvFC8YLxwvIC8kLygvLC8wLzQvOC88L0AvRC9IL0wvUC9UL1gvXC9gL2QvaC9sL3AvdC94L3wvgC+EL4gvjC+QL5QvmC+cL6AvpC+oL6wvsC+0L7gvvC/AL8QvyC/ML9Av\
1C/YL9wv4C/kL+gv7C/wL/Qv+C/8LAAwBDAIMAwwEDAUMBgwHDAgMCQwKDAsMDAwNDA4MDwwQDBEMEgwTDBQMFQwWDBcMGAwZDBoMGwwcDB0MHgwfDCAMIQwiDCMMJAwlDCYMJwwoDCkMKgwrDCwMLQwuDC8MMAw\
xDDIMMww0DDUMNgw3DDgMOQw6DDsMPAw9DD4MPwxADEEMQgxDDEQMRQxGDEcMSAxJDEoMSwxMDE0MTgxPDFAMUQxSDFMMVAxVDFYMVwxYDFkMWgxbDFwMXQxeDF8MYAxhDGIMYwxkDGUMZgxnDGgMaQxqDGsMbAx\
tDG4MbwxwDHEMcgxzDHQMdQx2DHcMeAx5DHoMewx8DH0Mfgx/DIAMgQyCDIMMhAyFDIYMhwyIDIkMigyLDIwMjQyODI8MkAyRDJIMkwyUDJUMlgyXDJgMmQyaDJsMnAydDJ4MnwygDKEMogyjDKQMpQymDKcMqAy\
pDKoMqwysDK0MrgyvDLAMsQyyDLMMtAy1DLYMtwy4DLkMugy7DLwMvQy+DL8MwAzBDMIMwwzEDMUMxgzHDMgMyQzKDMsMzAzNDM4MzwzQDNEM0gzTDNQM1QzWDNcM2AzZDNoM2wzcDN0M3gzfDOAM4QziDOMM5Az\
lDOYM5wzoDOkM6gzrDOwM7QzuDO8M8AzxDPIM8wz0DPUM9gz3DPgM+Qz6DPsM/Az9DP4M/wwADQENAg0DDQQNBQ0GDQcNCA0JDQoNCw0MDQ0NDg0PDRANEQ0SDRMNFA0VDRYNFw0YDRkNGg0bDRwNHQ0eDR8NIA0\
hDSINIw0kDSUNJg0nDSgNKQ0qDSsNLA0tDS4NLw0wDTENMg0zDTQNNQ02DTcNOA05DToNOw08DT0NPg0/DUANQQ1CDUMNRA1FDUYNRw1IDUkNSg1LDUwNTQ1ODU8NUA1RDVINUw1UDVUNVg1XDVgNWQ1aDVsNXA1\
dDV4NXw1gDWENYg1jDWQNZQ1mDWcNaA1pDWoNaw1sDW0Nbg1vDXANcQ1yDXMNdA11DXYNdw14DXkNeg17DXwNfQ1+DX8NgA2BDYINgw2EDYUNhg2HDYgNiQ2KDYsNjA2NDY4Njw2QDZENkg2TDZQNlQ2WDZcNmA2\
ZDZoNmw2cDZ0Nng2fDaANoQ2iDaMNpA2lDaYNpw2oDakNqg2rDawNrQ2uDa8NsA2xDbINsw20DbUNtg23DbgNuQ26DbsNvA29Db4Nvw3ADcENwg3DDcQNxQ3GDccNyA3JDcoNyw3MDc0Nzg3PDdAN0Q3SDdMN1A3\
VDdYN1w3YDdkN2g3bDdwN3Q3eDd8N4A3hDeIN4w3kDeUN5g3nDegN6Q3qDesN7A3tDe4N7w3wDfEN8g3zDfQN9Q32DfcN+A35DfoN+w38Df0N/g3/DQAOAQ4CDgMOBA4FDgYOBw4IDgkOCg4LDgwODQ4ODg8OEA4\
RDhIOEw4UDhUOFg4XDhgOGQ4aDhsOHA4dDh4OHw4gDiEOIg4jDiQOJQ4mDicOKA4pDioOKw4sDi0OLg4vDjAOMQ4yDjMONA41DjYONw44DjkOOg47DjwOPQ4+Dj8OQA5BDkIOQw5EDkUORg5HDkgOSQ5KDksOTA5\
NDk4OTw5QDlEOUg5TDlQOVQ5WDlcOWA5ZDloOWw5cDl0OXg5fDmAOYQ5iDmMOZA5lDmYOZw5oDmkOag5rDmwObQ5uDm8OcA5xDnIOcw50DnUOdg53DngOeQ56DnsOfA59Dn4Ofw6ADoEOgg6DDoQOhQ6GDocOiA6\
JDooOiw6MDo0Ojg6PDpAOkQ6SDpMOlA6VDpYOlw6YDpkOmg6bDpwOnQ6eDp8OoA6hDqIOow6kDqUOpg6nDqgOqQ6qDqsOrA6tDq4Orw6wDrEOsg6zDrQOtQ62DrcOuA65DroOuw68Dr0Ovg6/DsAOwQ7CDsMOxA7\
FDsYOxw7IDskOyg7LDswOzQ7ODs8O0A7RDtIO0w7UDtUO1g7XDtgO2Q7aDtsO3A7dDt4O3w7gDuEO4g7jDuQO5Q7mDucO6A7pDuoO6w7sDu0O7g7vDvAO8Q7yDvMO9A71DvYO9w74DvkO+g77DvwO/Q7+Dv8OAA8\
BDwIPAw8EDwUPBg8HDwgPCQ8KDwsPDA8NDw4PDw8QDxEPEg8TDxQPFQ8WDxcPGA8ZDxoPGw8cDx0PHg8fDyAPIQ8iDyMPJA8lDyYPJw8oDykPKg8rDywPLQ8uDy8PMA8xDzIPMw80DzUPNg83DzgPOQ86DzsPPA8\
9Dz4PPw9AD0EPQg9DD0QPRQ9GD0cPSA9JD0oPSw9MD00PTg9PD1APUQ9SD1MPVA9VD1YPVw9YD1kPWg9bD1wPXQ9eD18PYA9hD2IPYw9kD2UPZg9nD2gPaQ9qD2sPbA9tD24Pbw9wD3EPcg9zD3QPdQ92D3cPeA9\
5D3oPew98D30Pfg9/D4APgQ+CD4MPhA+FD4YPhw+ID4kPig+LD4wPjQ+OD48PkA+RD5IPkw+UD5UPlg+XD5gPmQ+aD5sPnA+dD54Pnw+gD6EPog+jD6QPpQ+mD6cPqA+pD6oPqw+sD60Prg+vD7APsQ+yD7MPtA+\
1D7YPtw+4D7kPug+7D7wPvQ++D78PwA/BD8IPww/ED8UPxg/HD8gPyQ/KD8sPzA/ND84Pzw/QD9EP0g/TD9QP1Q/WD9cP2A/ZD9oP2w/cD90P3g/fD+AP4Q/iD+MP5A/lD+YP5w/oD+kP6g/rD+wP7Q/uD+8P8A/\
xD/IP8w/0D/UP9g/3D/gP+Q/6D/sP/A/9D/4P/w8AEAEQAhADEAQQBRAGEAcQCBAJEAoQCxAMEA0QDhAPEBAQERASEBMQFBAVEBYQFxAYEBkQGhAbEBwQHRAeEB8QIBAhECIQIxAkECUQJhAnECgQKRAqECsQLBA\
tEC4QLxAwEDEQMhAzEDQQNRA2EDcQOBA5EDoQOxA8ED0QPhA/EEAQQRBCEEMQRBBFEEYQRxBIEEkQShBLEEwQTRBOEE8QUBBREFIQUxBUEFUQVhBXEFgQWRBaEFsQXBBdEF4QXxBgEGEQYhBjEGQQZRBmEGcQaBB\
pEGoQaxBsEG0QbhBvEHAQcRByEHMQdBB1EHYQdxB4EHkQehB7EHwQfRB+EH8QgBCBEIIQgxCEEIUQhhCHEIgQiRCKEIsQjBCNEI4QjxCQEJEQkhCTEJQQlRCWEJcQmBCZEJoQmxCcEJ0QnhCfEKAQoRCiEKMQpBC\
lEKYQpxCoEKkQqhCrEKwQrRCuEK8QsBCxELIQsxC0ELUQthC3ELgQuRC6ELsQvBC9EL4QvxDAEMEQwhDDEMQQxRDGEMcQyBDJEMoQyxDMEM0QzhDPENAQ0RDSENMQ1BDVENYQ1xDYENkQ2hDbENwQ3RDeEN8Q4BD\
hEOIQ4xDkEOUQ5hDnEOgQ6RDqEOsQ7BDtEO4Q7xDwEPEQ8hDzEPQQ9RD2EPcQ+BD5EPoQ+xD8EP0Q/hD/EAARARECEQMRBBEFEQYRBxEIEQkRChELEQwRDREOEQ8REBERERIRExEUERURFhEXERgRGREaERsRHBE\
dER4RHxEgESERIhEjESQRJREmEScRKBEpESoRKxEsES0RLhEvETARMREyETMRNBE1ETYRNxE4ETkROhE7ETwRPRE+ET8RQBFBEUIRQxFEEUURRhFHEUgRSRFKEUsRTBFNEU4RTxFQEVERUhFTEVQRVRFWEVcRWBF\
ZEVoRWxFcEV0RXhFfEWARYRFiEWMRZBFlEWYRZxFoEWkRahFrEWwRbRFuEW8RcBFxEXIRcxF0EXURdhF3EXgReRF6EXsRfBF9EX4RfxGAEYERghGDEYQRhRGGEYcRiBGJEYoRixGMEY0RjhGPEZARkRGSEZMRlBG\
VEZYRlxGYEZkRmhGbEZwRnRGeEZ8RoBGhEaIRoxGkEaURphGnEagRqRGqEasRrBGtEa4RrxGwEbERshGzEbQRtRG2EbcRuBG5EboRuxG8Eb0RvhG/EcARwRHCEcMRxBHFEcYRxxHIEckRyhHLEcwRzRHOEc8R0BH\
REdIR0xHUEdUR1hHXEdgR2RHaEdsR3BHdEd4R3xHgEeER4hHjEeQR5RHmEecR6BHpEeoR6xHsEe0R7hHvEfAR8RHyEfMR9BH1EfYR9xH4EfkR+hH7EfwR/RH+Ef8RABIBEgISAxIEEgUSBhIHEggSCRIKEgsSDBI\
NEg4SDxIQEhESEhITEhQSFRIWEhcSGBIZEhoSGxIcEh0SHhIfEiASIRIiEiMSJBIlEiYSJxIoEikSKhIrEiwSLRIuEi8SMBIxEjISMxI0EjUSNhI3EjgSORI6EjsSPBI9Ej4SPxJAEkESQhJDEkQSRRJGEkcSSBJ\
JEkoSSxJMEk0SThJPElASURJSElMSVBJVElYSVxJYElkSWhJbElwSXRJeEl8SYBJhEmISYxJkEmUSZhJnEmgSaRJqEmsSbBJtEm4SbxJwEnESchJzEnQSdRJ2EncSeBJ5EnoSexJ8En0SfhJ/EoASgRKCEoMShBK\
FEoYShxKIEokSihKLEowSjRKOEo8SkBKREpISkxKUEpUSlhKXEpgSmRKaEpsSnBKdEp4SnxKgEqESohKjEqQSpRKmEqcSqBKpEqoSqxKsEq0SrhKvErASsRKyErMStBK1ErYStxK4ErkSuhK7ErwSvRK+Er8SwBL\
BEsISwxLEEsUSxhLHEsgSyRLKEssSzBLNEs4SzxLQEtES0hLTEtQS1RLWEtcS2BLZEtoS2xLcEt0S3hLfEuAS4RLiEuMS5BLlEuYS5xLoEukS6hLrEuwS7RLuEu8S8BLxEvIS8xL0EvUS9hL3EvgS+RL6EvsS/BL\
9Ev4S/xIAEwETAhMDEwQTBRMGEwcTCBMJEwoTCxMMEw0TDhMPExATERMSExMTFBMVExYTFxMYExkTGhMbExwTHRMeEx8TIBMhEyITIxMkEyUTJhMnEygTKRMqEysTLBMtEy4TLxMwEzETMhMzEzQTNRM2EzcTOBM\
5EzoTOxM8Ez0TPhM/E0ATQRNCE0MTRBNFE0YTRxNIE0kTShNLE0wTTRNOE08TUBNRE1ITUxNUE1UTVhNXE1gTWRNaE1sTXBNdE14TXxNgE2ETYhNjE2QTZRNmE2cTaBNpE2oTaxNsE20TbhNvE3ATcRNyE3MTdBN\
1E3YTdxN4E3kTehN7E3wTfRN+E38TgBOBE4ITgxOEE4UThhOHE4gTiROKE4sTjBONE44TjxOQE5ETkhOTE5QTlROWE5cTmBOZE5oTmxOcEwgADAAOAA8AFQAZABoAGwAcACUAzACIAR8CfgKBAoIChQLYAgsDRwN\
LA1UDVwPQA9MDCgR4BMAEmwbZBvUG+wb8BpAHkQe2B2wIbghvCEcJVwmGCaQJxAnzCUQK+wudDZAUlBTpFGUV8hVZFhIAggJHA80D1QMuBJsG2Qb1BvsG/AamCfMJxgAAAAwADgAPABcAGwAdALIAHgJ+AoUCCwN\
QA1UDVgPNA7cE9gu0DZ0TnRPBBqQJnhMOFZ8ToBOhEwsADgAPACsKCwC+AM8A0AB+AocC0QPUA9YDDRaiE6QU8RRDFX4V2wJfBAcAzgDNA9gGVgmlC7sMvAydDRAAfgEPAKQUHwJdBNMLDRKdE/sO/A7NA6MTEgA\
VAB4A1gLTA9gGkwepEfwTSBUnDIAMuwzxAVQCgQLYBp4TAACvBQAAGQCKAUMDAAB6AaARCQAMAL0AvgDNAIgBjQHOA88D0QPTA9QD1gPDB0gJKwpjCicLFQAWAIUC1gIxBMAE8wljFT8DegGIAVQCVgJ8An8CgAK\
GAocCVwOVA9MDCgQMBA4EwQZvCIgMTxGoE4sU4hRIFVkWdwhUDaQT/RPJFY0BrREDAAQADQDxATMTtQQ0ADYANwA+AD8AQABiAGMAawCOAJAAmQDlAP8AGQEmARADXwNrA2wDdwMrBOYEOgX8BZQGxAYKB1YHYgf\
5Bz4Iawg5CaMJ7g1GDoMOBw92D+0PCBHzEqUTphOVFUYWjACPAGwDKATvBZQGwwbEBsUGUQdlB5YHlwfmBz8IQQirDq4Otw64DmIAbgCIAI0AGQFaAmsD1gfmCWMAjQCtAQ0DWQdeB7AMpxAZATQANQA3ABkBcgx\
ODhkBZRYZAXwA6wAZASYBewMTBXkGlAYABxsHMQdQB2sHbQfdB2YIqQjcCE8JxQnGCdEJ7glxCnIKsgw9Dr4QlhSbFKEU0BUWFmIW6QDrACYBcAPuBO8E8wQ8BZQGAAdrB2sIlwieCKcIqQiyCD0JQQm7CT0Ogw7\
/ELUTuRMGFZIAGQFtAwAHEgfWB5gUBRZkACsEVwRYBNkEEwU9C2QADQNwAysEVwRYBNkEEwU9C3wLKwRXBFgEPAX/EG8DKwQnATwFlAYAB2gHawepCD0O/xDeFFsCggORA0AE/wQABf8F8Qb/Bn8InQifCDwJowv\
HDcsNdQ+BE7YTARW9Fb4VvxXAFcEVwxVFFmAWGQEZAT4AYgBjAGQAZQAZAQ0DawOaBCgGbA5xDxkBxgEwA2EDywOvCOMUGQEZARUUGQEZARkBGQEiFhkBTwAZAVQQGQEZARkBGQEZARkBGQEZASwEGQEZARkBLAB\
DAK4FgQ9LEt4UJwAoACwAMwBeA28DJwAoAA0DYQNvA3IDfgMoBa4FsghkCicALAAzAEMAbgANAxwDNQM2AzcDOAORA+wFDQajB9sIwAknAA0DfgOuBScAMwAnAG8DFAGHABkBEAwZARkBJwBjAIgAjACNAI4AjwA\
NA2EDgAOUBu4GAAdqB7EH1gfnB+oH6wdnCFkRKRZhFu8NGQFHAHkAGQErArMChQS1BdkNLBEvETwRQhEhFiIWJBYmFhkBwgWlCEcATwAhArMCmwO5A+QEVwZYBloGdwaNBvQGGwfyB9oI9ghpCb8JVwpxCuEK7Ar\
tCh0LjQuPC/8LMwxuDUQPRg+QD2kRhxHxEfIRqhKIFIkUlxScFPUU9xQEFVoWGQEZARkBNwoZARkBGQEZAYYAfACzAg0DnAx8AHcBeAGXARsDXgORA+wF4AYDCDcJLABDAG4AfAB3AVsCDQNeA18DkQOuBewFGwf\
vByILPQ3aDvYTGBZDAPMBWgJeA5EDQAQvBTAF7gxJFkoWSxZMFk0WThYsABkBkQPsBSwAbgB8AHcBeAHzAfUBDQNuA5ED7AXuCPgICBZqFjMA8gAZAXsCDQP/BcsG8wb+Bv8GbQfbB68ITwn3CQ8Lnw9fFCwAMwB\
XAHwA8gAZAbMCXgORAygE4wX2BcsG8wYbB1UH2wevCOQINwlxCl4OUBawAQ8D7wX2BSQGxQbeBkwHagjUCQ4Kqw6tDrcO1BX9FX4AsAENAxwDewN+A+MD7wXzBg4HHQdfB0gKqw6tDgoTXhRfFGAUcwNmE2sTsAE\
cA+8F9gX3BcsGzgYdB0wHEgg/CEEImg6rDqwOrQ63DrkOXhQZARkB5wKxB3IMGQEZAU8AGQGzAl4DDQZwChkBGQFnCBsWGQEZARkBvBO+E8ATpACoAFwPuBS5FMYTFgTHE50UyBPJE9UTpxPGAKgTHwDUBMwFqRP\
iEx8AjQEaA8EG2QapE6oTcxSNAakTqhOqE6oTfgGMAY0BwQbZBjQLqhO6FI0BiAHKAN8CpBEMEvkUygB8AocCDgSxBFsJFQCkEy4EDBI3FMYA/RSsE9YFmwapE6kTsgDPC4gBqBOIAZEBygCtE4wBrhMYAM0A2gI\
qChsU2wKkE6oTNxSVB4UBzgLCBL0LrxPaE2MUbRTeFbATsROyE24A8wFaApEDqRNuAG4AigBuALMCAwsDC4sAHgPJBQwGlQbCCYYAewKRAwwGDQbCCdgUDAajB8kFDQZBBkMAkwAPAfIAyQXhBT8J/wX/BmwHlgg\
lCrMTthO3E7gTJgGQApoCpQKmAu4C8AJuAyEF7wdlCHgIqgg8CdMJ7wn3CRwKEgtkC0EMsgw4EP8QxBPOE88TvxXEFQsWVhZXFl4Wbhb/BocAhgB7ApUGwgmLABkBQQaJAKEBewJ8BCQHZAoqELQTLADyAE8ClwK\
RA4EGggZBBgwGLACRAwwGFArJBQwGQQbJBYsAyQWhAaEBewIeAyUHwgeGAIkAGQFPAiUH7AevCM8JFAoqEAwT9wBPAqMHxgfPCYYQMhOGAIkAyQXvB1YIFAptDqwQ/hL/EocAhwAsAEMAHgMlB/8GNQBDAGQAawC\
TAP4AdwF4AVoCXAI1A1oDbwORA8sDKwQ5BOwF/AVkB+8HowixCDkM5Qz+Df8NGA6MDroTxRToFEIV2hXzFfQVyQUAB0EJMwAZAQ0DhwCJAB4DfATJBeAFDgejB88JDgfPCYsAGQEDC/QUnwC7E2ICvxOFFb8T1xP\
CE8YByxPME7sTngDNE4oDxgHUE54A1hPYEyECJQIpAlwCkAKSApoC5AL2AmUDiQaMBuAIGAkdCXAK7QqqDPYMRg+SEMsR6gLrAvQC9QL2Ao4EJQfoB/4Kdg99AWcVEAB9AX4BwQZ9AdYCWAOzBeQTRhV9AZYDjhB\
NEfUSjAHaAnQIvQw7EJEQXBOuE9kT2hPlFPYVjAGIAtoCzAVVBsEGdAjPC94NOxD1EtkT2hNEFRYAewF/AdoC2wKVB9UH8wn2C6AT2xP7ExAVuRXbE30BfgGAAYcBjQGWA4gGFQhMCagUggHcEyMAHwKAAgwDkga\
uExYAPwOVBxYA2QYvBN0TewGcDhAA1QN3BBcGOxSRFAMAzAB9AYwBPwN9AZ4UDQCNAYYC4AJBA1YEegRUBlUGwQYoC94NnA6rD8UQHRGgEX8SoBPZEwcUZhS8FeIV9hVbFrIE1QTDB1kJXgl1CsUKXBPbE+QUgAE\
oCVwT2xMWAAgAIg6uE5QUhQGcBkwV3xPvE+AT6gK5A+4DOQSKBOgH6QcNAxkB6gINAzkE8weUCOwF7AUhAvYCWQZ0BiECJQIrApcCEQHqAm4DuQPuA1kGeQboB+kHpAEhAiUChgB7Ah4D4AVADG4AGQENA+AIGQH\
hEykD4hPjE+YTPRA9EOcTwQPoE/MTXBMAAAMADAANAA8AFAAVABYAGgAbAB0AHgB5AX4BfwGBAYIBhQGKAY0BkAHyASACVAJ+AoIChQLhAkgDSwNOA1ADVQNXA1kDlgPNAw0EEASxBLcEwAT5BfwGjweQB9UHKAk\
qCvYLtA1LEQ4TnRMLFLwUfBXdAj8D6hOPFOcUlACUAZ0BpQGmAagBsAGyASUCkALsAvgC+QKdA7UDOAQ5BGgEaQRwBIwEEAVtBowGogajBsgGGQcbBxwH0AfRB9MHPQikCNUI2ggYCfIJHAqSDJcM9gzPDgMUBxU\
IFQkVUhZTFlQWHAOjBxAK6xM7ED0QzhTtEyICtQTVBMIKfQGFAYoC1gIaA9ED1QRiFNwU+xQYAL8ElQc7CoEMrhPDCWQAxgHkAgEDDQMRA78DTAQ3BXAGYgpsCkwNPg4fFCAUIhRbFM8VFQC1BDQLsRPCFMQU5QA\
hAqUIpQgfFDYUhhAhAiQCJQInAigCkAKVApsC5ALpAvkCuQPuA2AEpQgEC7cNug3PDhAPqxCwAWQANRTwE/QTMxQ0FBgRGBFCAHcBkQMBBKUHpgdWC/sLFgDNANoCIg74E0oDnhOMAYYC4ALeDfUS3hNVAlgCWQL\
7C1UGiAnzCd4NKABuAIsAlwB3AZQBlgGXAfMB5ALoAukC9AL2ApED7AVqCK8IGhYqFosA5wLuAvACWQbTCZ0B5wLuAvACbgPMA+4DVwZZBmYGVwoRAfACbgO5A+4DOQRZBigM5QJmBuQC5QIsAJED9xP5E/oTLAB\
vAHwAEAF3AXgB8wH6AV8CYAKzApEDaARABa4F7AWMBtsG/Aj/CHMJTw1cDTsO1BDVEPQShxSZFJoUrRSuFNYU/xQAFcYV2RVEFmMWlQf7E/0T/xPCCngEoBH8E84CdwSVB20I+xPpFHcIpw/7E/cO/hMAACIAiAG\
MAZEB8QFYAoUCjgLbAs0D1ATnBcEGJwxjE5EThgLJEgAUFQDCCqQT3RQOBOsNARQCFJEBBggsCq4LoRMCFH4CxRDFEIYCFwYRFOUAlQZyC4sAJQaVBjcKUBQ3Cm4AiwAMARAFWQZbBuQIawybDL8NBRAIELkQBBT\
MAIAClQcFFAYUiAHiAs0DewHxAUEDQwNKA2IK/BMAAAMA8QHbAu4TVAbVB/ULoBSPFZAV4wKRATQLBxQ7C90VGgMIFNsCsAj7Dg8AjAGGAuACWQNVBvcL3g2cDvUSZxWLAeACDgRWBhMViwBZFIYQkAKaAhkEtw2\
UE0YURxTVFWEC1QmLAO8FcAwXDosAKwKlCDIK/wsADHAMIQIhAiUC5AIDAIwBkQHxAQkUSxEKFDUAPABCAGIAYwBkAGUAZgBnAIwAjgCPAPIAGQEmASgBMANeA18DawNsA3kDNwQ4BDkE5gQoBe8FlAYSBxkHQQd\
RB2IHbwf5BzoIPwhTCOAI/wpWC/8Lgw7dDlIQDBQNFIEVkgBfA+YEYgf5BwwU1hUzAEMAGQENA0MADQMzAHwA8gAZAbABXgORA64F/wbdB08JAAwQDKEHogeDFasHDhQPFI4DEBTGFBEU2wGWFXwBhQGLAW4ADQM\
2A+wFHQpuAPoPYhZeA+wFGQErB+kINwn6D8YB8A7ZFEwEIBQNA2EDYgP/CooGbgDQCW4ALQSpCSwAjQCOAA0DagcoAGIAYwBkAIoAjACNAI4AjwAZAQ0DEQOAA5EDKAZCB2oHsQdqCLEUSQOWA6YJFhRIAw8AFgB\
+AtwCVQNXAy4ERBN+ARcUAwCFAR8ChQIvBLIEFQcyCPYLIgy7DMoSGgPBBo8HdQqnDw8ASwN+Ak8RGBSFAVkDVQbeDZwOnxMPAHcExAcuCqATPxSMAY4QRROVA70AdwQAAM4AhQITFhkUfgIAAIUBjQEUB1wTDwD\
hAgwDXgNkAG4AiAANA5EDlAaxB6kIfACIAIoAXgOjB2wJqg4MD4YQSApDAHwAiAAZAXcBDQNsCQwPWBYnACwAaABvAycAkQBlA/ACWQZ5BqIMuA+6DxEB8AK5A+4DeQbvB+UIBAtYEIsAKwRkB7EI/wsNA28DMwD\
yABABDQNeA28D/wsZAdgUdwEcA0sSBRUKFhkBJwFCDogAbwMFB4YQMwA1AA0DXgNvAwAHawePADMANAA2ADcAOABkAIwAjQAoBg0DGQENA4MVgxUYDMgFGhRvFhUDhhUXAy8ARwBKAHcAeAB5AJQAlAGWAZcBmAG\
ZAZ0BpQGyASQCJQIrAl4CXwJgAmECkAKVArMC5ALuAvYCZQNmA5oDmwO5A8wDOQRABIkECwXtBVcGWAZZBlsGaQZ5BowGqAbbBv8GGwc9CJoI2gjkCGkJcArcCvAK9wotDDIMTAxmDJIMrgyvDOENCQ5tDs8OQhF\
aEYcRkxHzEfASQRXbFTcWOBY5FlIWZhZoFo8AwApbDZsPqA8cFGAJvQzZE/YVHQIeAqENHhSHACECJQInAisCewKhArMC5QLmAvsCYgRZBlsG1QhyDM8Omg8hAiUCoQKzAuYCOQQQBSYFWQZbBmMG7QhwCngKeQr\
3CnIMzw4QD5kPmg/vD1QQchFBFf4VIQIhAiUCuQMDCyECJQLkAiUCIQIlAmMGcgzPDiUCoQKzAuYCWQZyDLkNzw6ZD5oPIQJeA+AFwgchAqsVsBWxFSECJQIhAiUCIQIlAiECzw4hApUCZAoDCyECIQKwASECJQK\
5A5EMIQIhAiUCGQEhAiUCYgQhAiUCJwIlAk0CewKQApICpwIOByUCkQwlApEMHxSHAIkAHxTVFcYBIBQgFDUUIQI+AkAC4g8tFCMUJBQlFCYUKRQrFCsULBRMBEwEZADGARYKPgK6DxUAzACBAY0BkAHxAR0CHgI\
fAoUCiALaAtsC3QLeAuMC0AMJBHYEdwR6BLMEvATOBJUHTAkuCnUKgQwgD6wSqBP9E6oU5xRnFakTNxTOEqkTNxQCFc8AhQGFAi8EwwdMCaARrhPaE6cUUwYsCkYKmQhiCqkTOBRYFI0BhwIqCnQK+Q43FGgUahQ\
NFUgWeASpEzcUNxSPFIwBjQGRAdYFWQ1cEwAUVRRLFdUDqRM3FKQT2gLNA6QTLhbBBjkUGAAvBNQEGgaeBvsL3AMVBzIITAlGCi8LrAsiDLsMyhJhFPUBkQORA5EDaRKGAE8CQQbvB8IJrBD+Ev8ShgAZAUEGsRC\
CFUEGwgk/CVUC+QunFD0UFxbzCbgE0AQ7CnQMHRaCApsGdwh0CjwVfAKgBsUQ+gYVAJUAJQKYApoCcgSGB5wIAwu3DcYSlBNGFEcUSBRJFEoUSxRMFE0UThRPFFAURxQpApACmAKaAqACrQIwA3kJNwqXEpQTRhR\
JFE8UmAIwAzcKlBNGFFMURxRHFI0ARhRGFHIE0QdIFFEUlQCaAqgCrQJjBiQLRhRIFEkUTBRSFJsCSBR3Co0SQhaIAFQUJwAsAEYAbgDyABkBDQM2A3MDJQevCAkNyQUDACQAzwAxBG4IKgpsFH4BjAGRAQsDzQM\
KBNQEwQY0C/sLpw+FAS4E1QSMAZEBwgR8ABkBHgPJBSUHowfCCQkNHgPJBSUHCQ0sABkB4AWjBzITGQHgBaMHLABDAG4AGQE2A2EDkQPgBQAGowcJDRkBzwtWFPoUYxP6FCwAQwANA5EDCQ3sBYgCrhPVB10JzAA\
XBhUHhwzNEhgAXQSODEMAswLkApcChgDkApACiACJAPMKFw6DEnAMkAKRDIsAAwtyDEEUjgekCVwUAQBWAs0D1ARFCswAXRRiAA0DRwBIAOAFswi5DfIQEBFDAAML3BXgBTMADQO5A+4DOASNAdUEdAphFOgNYRS\
RAeoNjAGRAZYDYxQDAIwBkQELAxkDGgPNA1YG9guFDFYUZxSgFHoEcAi9DGQUDRVnFXAWjQGiFEMVMRaRAYwBkQEAAIwBGgMOBLcEwQa3BI8HjRXVBNoTjgGRAUgDLgSdDaENZRSwBIUBSxHuFIgBjAGRAVgCCwP\
UA8AEjAGRAQwDjAGRARoD0QMbFIwBLwTBBmcUtgQLAxoDSQPWA7IERgo0C/sLFw/aEy8EFwbOC/sLaBRhFGkUYRRMFXAVkQHGEGsUCgAAFKkLAhV/AVcD2AK4BMgL3RO4BBYLURHTBNQDyRL9E3cUfgGRB4YJoBR\
DAIsAyQXmCosAyQUlBywAQwAlBywAQwCHAFwCewLJBewFQQYlB3UN6A4sAIcA7AUsAJIDWQZDAEMArwhDAMkFJQcsAOwFfABbApEDewLPCkIAfwNDALMCWQZbBs8OQwChAXwATw0sAJED7AWMBsIHQwBDAHsCQwB\
DAE8CRg3XELsTqwBuFCkEThXxBigJ8wl0CkQUVQMNAJkIxQqIAeEC1ARwFBITcRR5AIUEchTGAcYBiwCRA3sGWxR9EmwUnhR0FHUUdhR7FNQD3g3JEqoTCBTBA58VfRSCFIMUhBSFFIYUiwAsAPIAdwGRAz8Jcwl\
ME1QT2BVsFg0DkQMvCkcASQBKAHcAeAB5AI0AjgCzAuQC6gK5A2AElwS3BR0HMgfoB+kH/goEC4wMPQ1uDdkNzw76D2kRNRb3CrsNMwAZASwAGQGXAXsCDQMbAxwDEQcvCooUZgNuDpgBkQOWAuQC9gLjBHQG2wY\
tDAAADwAWAIUCYQORA08C2BUZAU8C5QkOBo0UjhSdAJ0AnQCdABEGshSXFZgVkRBzCIsUuxSzFRkGYhTdAtQE+wtVFV4DLAAzAJEDQQZBBqUCkQPgBdMJ7wqvCCoQ7hNoFT8VjBXaAtsCnxSIDIgAiQCJAIsAbgC\
IAIkAhhD6Eg0D7wWJAGUIiQCLANgUDQNtDqwQiwCvCK8IewH1Cy0WmQhuAHwAiAAZAcIJiwBeAxMIWw+0FLUUthSgFOAVdAzNEhoENAQ1BDsEPATZBN8E5QTmBAsFDQU8DZIAGQENA2oI4AiuDtcVhwCLABkBAwv\
ZDdoRNhaHAIsAhwB4AIcAhwBzBM4LcwjzCfwQXgQVC6MUEgDeAuICLgqmFIgCXgR3BGAJlQKzAmMGcAoDC88O7w9ICwMLAwvuBYwBfwKwBBsPqA/NEtkT2hM5FIsCGQGGACUHiACGAIYAyQXgBUEGTwKNAJ8TfAG\
MAZMHLgpPAKsUrBQZARkBiwCIAKoOKABjAGQAMANPAE8ATwBPAE8AaQRkB94IsxSoAGUDyQW3FI0BVAb7C6kTGQHoB34BkAHxAR0CfgJSA/gGRQr3CzMTtxF8AfgGtxEDAHwBfwF4BMMEpw9CE6MVQRb5BvkGAwB\
YA30CggJYA/gGIQwOAP0GmQjYDokALACNAE8CswIeAywAkwCRA3MJiAAZAQ0DbgBaAuwFkQNuAHwADQMRA60FowgNAxEDkgAZAQ0DdAo6FYwBcAhRDawQ/hJ+EtUHmQi9FBAV6wJyDM8OEA8hAuQC5wLuAgML5AL\
2AnQG7gLwAg0DOQS5DTAThBBlA+cGRwq5ELMCWQZbBgcVMAPxCRkBhwDvB+AFEAsJFNwCNAvgBU8C4AVBBuAF4AXgBeAFGQFZBuAF4AUZARkBHgMZAeAFHgPgBX4AGQHJBeAFQQavCAkNng4JEwwV4AUsAEMAdAC\
JAE8CwgkqEE8CewIqEIkAGQGXARsD4AXJBU8CewImAh4DWgILANoC2Qb7E1MCGgNFFEAWGgN+AYwBMgh0CjQLGQ85FNEDkAeGAr0MnA4VAPEBkRSjB4YQhhCbBxIDKAArACwAfACLAI0AdwGwAQACDQMbA4ADrgX\
2BXkG1gdHCuAKtw5PFmsWpQekB78UwBQsAJIA8gAZAYIG7gZqCO0PmxHBFNcVxxTIFMkUoAB/AssUSBXQFIIU0hTxAfEB0xTUFNUUfABlA5ED7BU6FhUAjxQPAHsBXQkaAxkBDQASAIYC0wOvBfUSTwIOBxkBGQH\
eB/gGRAqGDBsDZgMNBx8FEwhjBosAHgOJABEBbgNZBmUIBAuiDAMIHgMZAYgAjACNANsCdgqLACIOjwojFZEKjgqMAV4ENAv2C+AF4AUNAyIAYwodFKgTqBOuFYkAiwCVBokAiQADC4kAiQBtB08JxQnGCQ0DbQf\
dB08JiwCLAHMJigAhBSQHRwtMC4YLBxMNEykT8gDgBUoDWAPfFD4KqxPdFMgLSxHgFPkOmwbOAuEUbQjiFDwUOACVBoEGggYZARkBAwBvBw0D3wSUACQC7ALuAokEYg0lBz8JoweRAwkNewGGAuACVAZ5E+AFeAB\
7AkEGQQbgBWIDoweGEKMDGQGMAI0AswKLANsBGQNeAygADQORA+YK4AWoA9cE4wU6BBMIZgxnDE8TIxbXBB8FsAXmFAsU7xTnFA0FIRZuABkBDQMRAw0DEQORA40ALACRA6MIiwB7AmMDLQTQBosAGQGHAA0DDQM\
NA+kUBg4JFIECHQJWAnwC3QLNA8cLkhUZAZQANgNWCeoU8RQGAB8CzQO/BJUH8wv5C4UCNwvEB4wB3g2MAd4NEgCIAdsCxQQ1C6cPkRBeFV8V7RTwFPAUzhLxEtkQ8hT2FPIU8xTaCO0K7Qr/C20OYgljCSkBIQL\
6Al8DYQMQC0gLyQ2zAnAKswJjBngKzw40C5EHDw5lFBoDNAvjAtUEMwsiFTQLhgl+ATQLfAJAA1ADVgZVAlgC9Av8FFYUdAoUC7kL3RV/CXwAWwJuAG4AwgcDC7MCWwaFAf4UjAFeBPIBgANlCOAKixXPCYsAdAg\
DFQwPoweGEMMJZhUOBNQE5gJyDG4DkgBqCBoTXhQZAQoVlAi7E6MHiwDgBQ4AHA9oA4IGswIWDmQKCxULFQsK2Ql+ApkI8wk7C4sAJxZuADYD7AUaAM8A6w1tCIgMDhW6FfMJNAtoFCIV2gIPFagD5wU3CicADQM\
SA3cTEhWjExMVFBVHAKsTBADaA1YS+wveDdYJ8AJpBN4IowgVFUwKFhUXFZsDFRUYFXkA8AK6D9YCPgouCjQLVxRqFA8TGxWNABkBswLnBVkGWwZjBrEHEwilCE8J/glwChALzw6SAAoGiQAdFR4VHxViC0oQIRX\
LFXgAShAkFMwVXhBnCo0AjgCPAEMAqAZkCtoC4wLCCmgUOhUiAMIKexULANMDXgRLET8WWwYkFSQVxgGbA6IExgEmFYoDJRUmFaYEJxUoFSYULBUtFS4VLxUwFTEVNhU5FSMVMhUzFTUVzw2KAyYVNxU4FToVtxE\
8FTsVPBU9FYcC+Q6KBGMGzw4QD2MGzw73CmMGWQaaD1kGWQZZBrMCswKzAlQQWQZjBvcKmg9ZBlsGLAB7ApEDhwDgBaMHAwstAG4AZwwVAFkCkhR3CJIURRUDCwMLAwsDCwMLAwt4AAMLAwsDCwMLAwsDCx8FAws\
DCwMLsRFGCu0OCwAOBEkVShXHC9MLWxViFUQURgODCT4KyAv1Cx0RXhUZFaULSxWkCzELIA9EA10JuwsZAbMC5gJyDJkPJQc/CXYVfAAeA4YA5gJyDHgAlwS5DRkBfAQ4C/sOTxVQFRIAKAlRFagTUhVTFRIAxAd\
UFeYVjgKyCwYWVhWoE1cVEgAuCjELWBVZFWoV+w61CfgVoAZaFW8VXBVdFWAVuAtgFWEVEgBoFWkVaxVJFTMWNQtsFW0VbhUBANsC6xReBDsV8wlzFRYCdBX8EFQNXRWoEQsDDBLACrcLMQsxC3UVdxV4FXkVehX\
MAFoJ+wuKAd0CWgkFDhIAzQPZE1oJzAD7C30VGADjAhoVfACJAHcBkQOuBSUHowd8AHwAkQN/FXsCGBHAEIYAowd8ABkBrwgUCioQowijCKMHowibB4kDpgB6E90CqA+REDQLnROGAuACXgR6BFQGJQzBBs0Dywh\
pFu8HrBD+Ek8CTwIeA4cAeAEeA08AiAAbBWYGCQ0eAxEBiQBlCB4DDBMME08CTwIeAywATwLJBZIAKATvBfYFQgbEBsUGEgdeB5cH5gf5Bz8IQQirDqwOrQ63DrgOZgNmA4YAQwBdAicAaACzAosANwltDqwQfgC\
eDgITcBSIAacPkRCOAVADkQOSA5EDkgORA5EDkgPsBRoEigRmDJcEdw5eAx8FURHCBB8W2AIMBLMEiAy1DI4VlBWLAH8MLBYwFtkTzAQgD2IKBxQXBpEV+w5WBtUEXQkbDw0StxHECpMV2gKTFdkCigAUEYgAiQC\
KAA0FjQDJBeICzAWgEXsCewIeD5YVhgLeDX8SjQCcFQ8KDwqZFRAKmhUzA5sVxBSdFZ4VnhOgFaEVohV3AR4DJQfXFHcB7Qi5DUMWHgPYFB4DwglBBkEGZQgJDaQVpRXIBYsAiwD6ArkNyQ0gDu8PphUyCBULpxW\
oFakVqhWREEkMoQ2oFZEQPBSnD1wTrBWyFZgH5ALNDzkFdg05BXYN8wqtFcIJrxXzCrMCWRArDgEAqRFtFAsACQC0BHgUtBW1FbYVEAa3FY0UDQO4FcsSPwmMBvIA5AKfBMcMOxDHFcIHLwQSAIsAiwCDCOoKyhU\
BAMkSyRLxEoYQlQDNFc8JzwksCmgUfwLQA+YCcgy5DZkPTg7fBHIMEg8ZAS0AiAwZAZYDswTgBXENaREzA6MH8gAZAXsChwAwDokA6xUZAVAD0wN1BjADQQZPAk8CkwBdAhwDiwCLAK8IKhAZAQsPuRC5EEIT5AI\
AANgCAAAJFlkGxgCRAS4EVgN9AvsL3AOGDNUHnhSjEyIVXgTZAiIS4xXlFecV3RXoFewU3xXpFeoVewIeA5oU7RXmE+4V3QPvFfAVgwqXCrAFdwRBFc8OGQGLAKcPGQGKFFER4wL1FfcVPxQIAOAF4AUDCIYQGQG\
uBfET+RX6FfUTbAP7FfwVGgDgBXAJbA8iACIAdQp4AHgALBZVDTMLnxT7FIsAdwEcA+wFjRCyBAcWjBWQELAE1QeLAIsAGQEPAKcL3g0HFLMEJQcMFpUGDAOgBg4WDxalFB0REhbbAscQfQGXD9QQ1RDJBQ0GKhC\
RAeYCSAvgBRUWSAt8CrYQGAAZASUKLBFOFCEWIhYjFiQWJRYoFk4UJBYeFiAWdwBHAEcAIxYTCCMWIxYlFicWLBGRAwoESxFQEX4CLABlEZEMowekBEsVSAO9EAwSDAMvFgAUzgtWBrUEIxJoFIEJihQyFtEDhww\
vFscLjxTXA5IVHhaLFDQWhQL6FFoG9gy5DVcSgxJCFhMIgxKIACAECwORAZIGABS8C0MVZBR3AQAUNAssAOAFLAAsACwAZgaXA7URLxaBCXIO0APTFT4WJxITCCACLBbSBK4TkwDfBLkN7Qi5DRMIEg9yDBIPEwg\
TCE4O4AWzAroViwGGAfsODxOMCfQL8RINEt0TVRZuAHwAHgBfFsYAGQFLAJACHRTdFSQAjQEPAA8AiAAuCsYQGQEZAaMELwTOEpsUFxaFArYHggJHAwwELgR4BNEEmwbZBvsG/AZuCKYJ8wlECtsURwMZAAwAegG\
1CYUChgwPAH8CxQBHA84D3AMuBJsG2Qb1BvcG+wb8BuMHpgnzCUQKEBOFAnwCjhAVABYA9Qb7BvwGtgemCfMJ/A6QFIICLgTRBJsG/AZuCKYJ8wlECoUCDAOvBH4CfgLICz0U/Q4DAH0BfgG7DNoU+AZYA4ICIQz\
OA4gB/Q5WAn8CgAIKBJsGcghzCFgD6RTIC9QEhgwOAKsTQwMVANkGhQIoCYUCmwb8BpsGKgrUBC4KggJeBA4AVQMzCzQLtwtiE3oBDADUBNYC8QHbAtgG8QEuChkUHQJUAlYCdAoAAA8AHQB5AYIBhQLNA7MFBgg\
aDiwKHgK6BPEBFQAjACUAjQEfAoUC0APTA9wDDQQvBHgE2QanCfgO/Q5CE9wTzQMMEq8TsBP8E6QTUwa3ADcUNxTjB4wBrhCMAc0DnxMbAJ8TzQPxAZYVzQPfArEF+w4OANkCzQO3BIYMFgBLA58TnA5LA8sIzRI\
SAAEWnxMZACgJGgAHAEQTGwC8ACoKhwLWBTQLFQAMEjcUkRTDBzcUzhJTBjgUNxQ3FBUACRRtCBsVsRHUBBUAVgJ/ApUD4gLVBOcUZBU7FAAAbgieE/sTzgJtCKAU3RRHAy4E0ATRBPwGbgimCfMJRAqoDz0UuAQ\
iAH8CAwB9AX4Buwz8BvMJjAF3FHgUPRa3BKITDQD8ACgFKAUoBRkBjQRoCiAVRxZeA3MDlQZoChAMqxBmE2sTGQENAw0DbwMFBwcHhhAUAV4D4ARrCE4AkgDyABkBDQOaDr8OkgAcAygE7wX2BUIGxQYSB14Hlwf\
mB0EIqw6tDrcOuA69DooA7wWRA18DjQSMAIoAKAUoBSgFHAqLBBkBQASLABkBGQGJABkBiQCJAIkAGQGKACUHiQAZAeAF9wmLBBkBGQHgBRkBfAAZAYoAOAOKAOAFBRZGDEYMfACJAIoAOAN7AsIVzw4sAIgAGQF\
NFScAKAAnACgA7wcnACgALgANAycAJwB8AK4F7wdhA2EArgWkBqgG8QYZASsETABNAFcA/AAoBZQGMwDxCukA/gDuBO8E8wQTBTwFlAYAB2gHaQdrB2sIlwieCKcIqQg9CUEJuwk9Dv8QRRK1E3wAywOUBlYL8xJ\
eAywALADsAv8G4AUsAGoJVwQoBZQGQwCRA9YJGhNMAJEDSAoPAw0DbweWARsDkgBqCCIWRwAjFhkBiAAUCu8HbgPCBxQKGQGKFYoVFQTtCqMMkQ9PAh0HKwdkB/0H/gcJCYgUTwJuB1cK7QpFD0YPiBSJFO0KRg8\
ZAWYDbgPwEhkWGRYZB+8N/gBZBlkGIQLlAlkGpAj2CCEC5AKXBEAK7wlvAywAMwBaB50Png8ZAYkAGQEZAV4DGQFLAEwATQBWAFkAWgB8AH8AgACaCE8JjQv3CYgAlwB1CRkBGQEZAXwAagjQBi8KMAOjAKMAwRP\
KE5UU1AT4E3oU1AS3AHQIjAHUBPwGpgmEAXQIjAGpE0MJfQ17AssDJgUoBSoQiwBtA4sEPAkUCkUSyQUZARkBiQAZAQMLGQHQBmwDeAADCwQWiAAmAXsCPAWUBgAHOwdrB20HsQfbB6cIqAipCLsJxQnuCXEKVgu\
yDH4O/xCWFJsUoRSHAEIAOAPCE9AThwBCADgDkQOLABQK1AqRA4cA+AL5AjgHrwivCLMCMAMJDRkBLACAA64F4AoNA5EDEQGLAHwAkQPsBQgGogwhDooA8AdRFiEO4AUZAQAHGQEZAYAD5wVkCsMTxRNiAuUJ0hP\
TE68IrwgwA/EBzQM7EA8AzQMsCuUTlgPNA+AC3g1/Eh0CHgLxAc0DhgLgAlUG3g1/Et4T2gLxAc0DDQDVBx0CHgIAAB0CHgIfAiEC9QvZE9kTOxBcE9sTjAGHBgYOfgEiDqQJ8QEdAh4CHQIeAgMA8QGBAvEB1wJ\
3BLAFRBQeAN4NGwCMAdsTjAHZAlMGjAHbAowBegQAAIwBVAbJEskSkxSgEYwBDQASABsUdxRxFn0BdAp3BIgBfwKDAgwEHQIeAh8CfgLZAtoCzQOwBVMG4weGDIcMHQIeAnwCHwJ3FMYB7AUZAQ0DDQPjEw8G6RN\
HA7YHeQEGAAcAHwJ+AtwCDANFB0YHohMGAAcADACMAd4NGgPNAxkAegEJABYAfQH1EtUHgAHcE9kGfQFeCSIO3QLqE8MJDAAVABYA/AZ6AfsLdwjUBHQIjwe2B08RVQacDsgQBxQ6FC4KtwR+Ag8AYAneAkwJHRG\
bBhUAlgMaA9QEhQIhDBoDGgMPAN0C9wsaAIoBWgkNAPML+wsKBIUCMgTNA/sODADNA80DFwYNADkEOAQ5BIoEjQCNAI0AcQRxBIQQ+AJxBBAFhBWnB4gD7BPPFNwBPRDOFBsU2QLjAq4EYgrxEowB8QHNFBsUDgA\
dAh4CHwIhAlMGHRQhFCEU/AX/BSEUNAshFOMCvQHDFDwEewIhAiUCIRTxE0UCBgkHCXwAqAeQAdoCzQMTFBsUsASQAdoC1gLgAt4TzQNZArYEbhBFCo0AsQcsAG4AdwGRA+wFlgJPAOQC6QL0AvYCbgMrFpEDWQZ\
ZBlkGVwb4E0oAswJpCe0KRg/ZEPgUZgPKBRQWIQWoAU0C+QLRCgwNVhD2CAUJ7ArtCv0LiwDJDckNIA7WENYQiwCLAIsAiwDxAfEB1ANhCoYMGxRVAw4EwQZmFPYLAAB+AsQJ2Aa8DAAAFxaiDfEBzAXxAfgTWhS\
yArECAxTNAhsUSANEE0sDLgqOAQAAhQKQAc0DzAWFCTwV8wtYFIEB9RLbArsELAoPAM0DDQB4ANYCrwWwBbEFPgoNAJEDswIrAisC5wW3BMEGHwLNAy8ElQcDAPEB+QedERkBKAVvAzMAfADyABkBsAFeA3oDkQO\
yA60FrgXjBeUF/wbdB08JaAoADBAMnw9eEEwAVwDlAJUBrQGwAbEBDwPuBcYGygbLBs0GzgbPBjcHSQdKB1EHXQdeB18HTglmE+8JgRUZAQ4HJwAPAxAD5gTvBYEO3Q7uEhABXgNvAzkE/wtXBAAHLwp8AJIAGQF\
bAnsCXwPmBEEHYgdkCgwUgRXWFZIA8gDdDuAFLAAZAbABDwPIBssGZwpoCuYEGQFrAA0DAAf+Df8NjA7vCYAVgBUZARkBoAegB4QDEhQYACsK2QZ9ATkELQQNAxwDiADwB4gUXgPsBQMIXgNuALEHlAYnACcALAD\
cBywAjAAnCg0DLAAbA5IAgAN9BF4EVQlXCRYL8QGRAX4CzwCVB4wBjAGMAX4SjAGMAYwBNAsPE9UD9gsaAzAEfgGCAYUCLwTZBtsC1gKFAYgBzQPxEt4N9hVVA/EB8QEtC9kG2xOMARoD8QGMAQoUkQMoAA0DDgO\
RAzoMkQOMAGYD+AX2CO0KHQsjCxkBkwD2CB0LIwtDAGMAKAVsAz4I7xKQAAMFiwCLAA0DEQPgBeAFfABtA4ED7wmXEBkBZhNrExkBDQMzAC0TDQMsAGUAjwAZARIDEgMzAyECJQLkArkDDQONAI0AeQCNAI0AiwD\
wAqMHiwCNAIIDhgwdAh4CHwJ8AtkCLAodAh4CHwJ8Ah0CHgIfAnQKfxLNA8IK1QQjAi8AQwCRA1sGGgRDAJEDsAG5AyEUIRQhFCcUKhQhFCEUIRQhFA4EFQCWA6gUXBMIAMIK1QQ7CmMTDgRUBgcUOwsTFX4CVQJ\
cFLQRXRRnFTIEjxU/FB0CDxV7FWIK3xW6Fd4C/xUBAPYLohOFAtwClgMNAH8C1ASIApYD1ATBBnwC2wIuCn4SjAFJFVMVNAsPE2QWTBNUEwsVrQUNACMAiAEfAnwCfwKAAoEC2AIMBNIEsAV3CCIO9w5AFEIUEBZ\
/AXwCfwKAAoEClQMMBLsHfwF8An8CgAKBAgoEDAR8ArAFfAKwBRIAkAF8An4ChgLZAvESPxS7B4sU2QKGDPESgwLNAxsUFgSAABYEFQQVBDYANwBaAgkNDQM2ADcAjABFCsEGZhQPACsKZhTyB+wK7QoNAywAkQM\
sAPACZgwZAa4OXwSUABkBfwEdAn4CggIoCQ0ApRTcAjAEgQIoCWgEaATNA80DzQOeEwQAcAP8AMEGZhTNA8EGZhT2CwMAEgD1EnoE9RKoD80DsAUiFcEGjgEaA7UJwQYrCvYL1QPNAwoEFgDxAfIBwQb2C8EGwQZ\
mFBoDZhT2C9sClgMrCvgThwB7AnUNQAV7AnUNJQdcDWUNZw1oDYcAJQdzDYgAiwAZARkBIQL/BioQewKRA3sCbxTZAiwKhgwSAK8FfhKiE58T4QLNA7AFzAVHAMIFwgWRA08NWRTrE5QQyRJ3FBAGfBSJBAIKmgL\
LDb4U5wWuBa8I6Ad3AGQAawAAB2sHLROOAA0D7AVrA/oPZAfECc0AVgnUBPMBDwbjE50AXwQPAOMHPAWUBgAHaAdrB6kIuwk9Dv8QWQahDBIAVAZXBlcGWAazAlkGWQajBysENAR3BngGswKRA5kIHRSQAdkC7wU\
AB5IA+QcbFBsUXwREFIgCHw/rFHoE3g0sCg8A4QLNAywKDQMNAw8A+QUuCqATeQEWB94N0AYnACcArxReA9kTCADNA9UE/BOREPEBRQr3C9kThQKgE3gEQhPNA8gQTwIkAiUCZxaIAG4A0RUNA4MQjACPAJMGjAC\
PAJIA2QIsCoYMOxDNEvEShgLgAnoE3g1/EvUS3hN6BN4TEgB6BN4TegR6BNcUxRXgBSsEAAcAB+AFSRGRA0YMKhBuENkCoxORA7cO3Q6PAI4AaAReA5oE7wU/CG0WDQN4AFQLiwANA08C7wX2BSQGMwbFBrkOkAI\
eA8oU0QMbFNEUbgMdBysHZAf9B/EJdwSiEw8AKAlrAP4NjA5rAP4N/w2MDhkB7wfCBxEBbgMJEwwT8QnGAXoElQMKBG4IFQCJAIkAiQBPCYkARBQDAMgLrwivCO4ChwAlB2YDSgyMFZEDgAOjCBgAiwFBB2QH/Qc\
iFcwFRBREFA0DPQuMAPgC+QJxBKMHZgzJBWEKdgpoFMIKSgP7EwcUHQLuAusU8QEWAPEB8gHxAfEBLQvaA/cL2gP3C94NXAnBBt4NZxX2C4IMDgAPAPQUfAB8ACsVaBTNA+oTLABuAOwFcwksABIA7wVjDJEDGgM\
XBi0EiAEXBlUGPhRBFjcK8gBsA2wD6AURFRYA2QKHDB0R2wJeA0wAHQB2CsIKaBQ2C/sLYwrNAzYL+wuUEP4JkQP+BpIA/gkQC2cKdQl1CXUJZAoUAAIWdAp1CmgUnhQlFY4KaQqSCpMKKRUtFTQVvAp1CnYKaBQ\
+FWgU+QJfBw0ADQANAA0AaBQYABkDGgP7C2ITzRIOABsUJQcnEuAGswSeBqoLOAsbFBIAqgtxFQAAFAAAAPsOGxQNEmgE/wv5AmgEeQZoBPgC+AL5AnEE+QIzDBABrgUWCIIBhQKHFYwBhQKzBfkFzQOFAW4Aowd\
jAzMMyQWHAEAEKhCKABwDXgPMA2wDVQ72C8IE9gt6BvQSegYGEPQSuA+PDY8NZQ2bESsKEgAgAiACdxQ/FdMVogyiDIoAVAbLBcsFMAQQBjIIzgJoFKcV2gKnFXkTVAYMBDwVjQH4ExAGEAaRAcENyQXPDeMTyBX\
ZAs4VaBQNAw0DRwrfBpED0hX6D5MAkwAAANkCWBThFeQV8RXxEvoF8hPIFd0UhwLFCw0DkQOjCCIVzRLWENYQ1hD2C7AFLRMgAlcGVgQSAPULPBZcE8MKEgCRA9YC2AaqFJEDKxN8ApsG/AZJCSoK3RPUBC4KggI\
hDNwU3RReBA4AqxPIC4UC6A2bBvwGuxWPFCoKLgr4BrcRWAOCAlgDIQxECl4EDgCrE8YA/xOjE4sU+AZYA4ICIQxeBA4AixQVACoK3ROCAiEM3RReBA4AqxMKFGEUVgLUBJsG/AbzCUQK3AOFAtYC2RPZE7sVOxT\
cA54TzgJtCD0UmwbOAoUCVQaCAtQEGRUcFS4KNgufE80D8QHCChYAnhNoFBoDtQkJAH0BtgvcE4gBzQOIAc0DiAGIDGgUigLaEw8AzQPNA4YM3g3eDd4NegEuCs0DVQPuEwAAtxESACoKFQAaAIUBGAAZAJ8TegF\
bCRoAFQDUAxkVYQqeE84CqA9VAyoK3RQNAJQQ/AYqCqQJ3ROCAiEM3BReBA4AqxNwFIUC2RPZE58TggIOACgL+BN5FKITGQEZARkBZhNrEywADQNnCmgKqxAgFRkBQAT6D68IfACAAxkBAAcAB2gHQwCJAEMAGQE\
AB5IMOBBDACwAqAZJEEkQSRCGABkBiQAZAeAFGQEZAYoAigAaFDsWGxMZAWMA7wV8ALgRDQPLCGUDZAf9B60FiwCGDk8CGQHdB08JGQHnBk8NHBa9E70TdAiCAiEMXgSVB94NHRElB08CGQEZARkBiwQZAToFAAd\
rBz4I5go7BRkBmRSaFBkBiQDRE08AiwD4AvkCcQR4APkCKACfCWQK1wrXFIUCKgpUAiwKaBQ7EEcV2wLCCtUEQxXVB8IK1QSPFMIK1QSVBx0CHgIfAnoE3g1/EnsBfwKpFMIK1QTCCtUEnRP7Ew8AtBHOAoUCegG\
gE4YC7hPuE+ACegQcANwD6A2fFOACAAD5BfsO+w4MElANQxVfBA0AHQIeAi8EUwb4E2gUOxTOAvcOuATQBMIK1QSVB/wT7hOgFMQHdAruE4YMtxGTFcIK1QT7E5UHrhP4E3MJDwY7EOABDwC2C54TnxOVB/wTNAt\
LEQkU3ALNA54TnxMHAN4NHRF/EgAAhQILAwwDKgrNA80DDwDNA80DfQHNA80DzQPNA80DzQMhDBgAzQMaA80D/AYaA/wGTgM7C90CVAbNA80DzQPUBIgBzQPNA80D8RRaCRgA1ATUBPcLkRBDFY0AOxDPFO4TYRQ\
0C64EYgreDeITwgrVBJUH7hMdAh4CxRREAvUTCABUBtUHkAEUFJEBCABUBuICFAdZAtoD5AIMAeAGuQOLAIsAiwANAzcU1gK3EVUDxAnbAp8Tog2eFJAUzQMIAJ4UWgmhDWgUohPiAigJRBRVA2wIohMrAs0DzAh\
oBO8JaASAFQ4HgBUZARkBHgN8ABkB4AXgBScBbwOwAaMHsAGxAQ8D7gXIBssGzQZdB2gKXhDLBeYEkgAZATgQfABvA+ITpBNtCBgAGADnBvAHiBT5B2QAiQAnCu4NJwDqFIUCkhRVA/USZhRmFGYUegSgEaAR8QE\
uBPUS3BPiAtkGiALtDo0BjgEaA94NuhX1Ei0MKAU+CAMFDQNdAl0CjAD2CBkBowcZAZMAtxHCCtUElQf7E+4TaBTCCtUElQf7E8IK1QSVBzoVsROUAJQAKBTgAUUCMhTCCpEBQxXOAusN+xPiAnoEPhR3CDsUrhP\
7E/0TzgJtCPsTRRS4BLgEzgI8FMYAQRRDFBEW+xP9E84CbQj7E6gPuAQOBPsT/RPOAm0I+xM9FLgE+xPOAvsTzgIIAJUH+xP8EwAU7hNKAwoETBXuE7cRiAH3DgkNNgA3ANoDDhVmDPsTIgL8E/sTVxRDFZEBLgT\
7E1cU8QETB3QKDhUuCuoT4gIOFZcAQAVABWcNaA1ZBgQKfQ3LDe4TaBS3ESgJiBWJFZ8TRBSeFFkUIA4OBvgTfRR+FIAUgRQ3CosA2wLNA5QBqAFxAnECRAqJAIoAOAOUBmcVCADuEw0AdAoGDuwU4RTWAmgUVQY\
sCmgUmxAPFX0BvRTrFEEGhQJcFs0D2gPZE80DjADuE2gUVAZWBvESVAYNEqIMHBMsFvYFjwCPAMwUKweLAIsAiwCLAHwAJRWoDz0U3RSjE5EDjgGiDKMHpBN9AZ4UdwGjB9YCiAHCCuEU6hPtDlwJ7RTCBIoBjQB\
XCKkJBhFXCAYRqQlnFRoEZgyiDJEQkRBVBucF8APoBRoG7hOTFc0S4gJICUkJiAE7FUsVGhUnDEsVGhWJAP4JAxbjAmgUwgoEFC4VwgqIAVQGDQNDFUMVQxVDFS4K+w4/FKgTZxWoE3IVUxWOB4sAFApiC9wTMgi\
gEYgBiAHZBvoPwgQOFcMJwwn4EyIVdxTOArgEpAl3FLsV4xPuE50BDgDuEwAW3RTbAnQKqALDCWMTPBXsAuICnxMBAN0V/xOCAoICtwSeE4ICIQwOAKsT2AbUBNQE1gWIAQ8VGgO1CdkGQQPWAs0DQxWCAtgGKAW\
AAxkBDQOJAPYMMAMwAw0DKAVuA4wAbAMNA+wFsBRtAxkB1woWAGgUwgrVBJUHVAYdFEMVwgrVBO4TRBQdAmUDOxDNAwwADACfEw8AChTNA4ICggLeDQcUDwDNA2EUNAvsE8IK1QTyEwgAjAGGDBUAEgB+Em8D4AV\
kAHwA4AUZAewTpBOkE7cEDgTbE/EBywiFAVQGDQMZAUQCLhTzE/QTwQNEFMUQPRQ7FHQKDxW4DxIADwZ/FIwUjBRDFToVfwLiAiwKaBR+AeEUzQNdFoUCKxVKDOwTbgMNAJQA9gvtFM8JzwnyAA0DBg6BApEDKhU\
/FfgT+BOfE0gDeACfEw0DjABsA8IK3g18AGQA8QHLCPEB2QbwEy8URQLgAWgUDgSOAUMVWQZAFVQG8QHxEzAU9RP2C+cFRAIEFP4J8hMxFA==","base64")).buffer)),firstChildren:new Int32Array(
new Int16Array(new Uint8Array(Buffer.from("nRPTE+AT4RP1E/YT9hP6E/wT/RP+EwEUAhQLFBAUEhQbFB0UHxQkFCUUJhQoFDIUNRQ6FDwUQBRCFEMUVRRdFF0UXhRfFHYUexR9FIIUgxSyFMYUxhTGF\
MYUzxTXFNgU3hTgFOEU4RQDFR0VJRUsFTYVOxU9FT0VRxVHFWMVYxVjFWQVZRVxFXgVeRV7FXwVfRV+FYAVgRWEFYUVhhWHFYgViRWKFYoVihWKFYoVixWNFY4VjxWQFZAVkBWQFZAVkBWQFZYVnBWnFbgVvBW+F\
cAVwRXBFcIVxBXFFcYV3RXeFd4V3hXeFd4V3hXeFd4V3xXvFfIV8hXyFSAWIBYhFiIWJBYlFiYWJxYoFikWLRY4FksWWhZeFm0WfxaWFqYWuRa5FrwWzxbQFtQW1RbWFtwW3RbgFuEW4hbjFuMW4xbjFuMW4xbmF\
uYW5hbmFusW7BbsFu8W7xbvFu8W8hbyFvIW8xb1FvoWAhcFFwYXBxcPFxAXERcWFxcXHBceFyEXIxckFyUXJhcnFygXKhcrFywXLhcvFzAXMhc3FzsXPBdFF0YXRxdIF0gXTRdNF04XThdQF1AXUxdTF1MXUxdUF\
1QXVBdUF1QXVBdUF1oXYRdjF2YXaRdpF2oXahdqF2oXahdtF3YXmBeZF5oXnhefF6AXoBegF6AXoRepF6kXsBewF7AXsBexF7EXsRexF7EXshe2F7gXuRe6F7wXvRfCF80X1BfeF98X4BfkF+QX5BfkF+UXCRgJG\
AkYChgKGAoYChgKGAoYChgKGAoYDBgPGBgYGhgeGB4YHhgeGCAYIBggGCAYIBggGCEYIRghGCMYJBglGCUYJRglGCUYJRglGCUYJhgnGCcYJxgnGCcYJxgnGCcYJxgnGCcYJxgnGCcYJxgnGCcYJxgnGCcYJxgnG\
CcYJxgnGCcYKBgpGCkYKRgpGCoYKxgrGCwYLRgtGC0YLhguGC8YMBgwGDEYMRgxGDEYMRgxGDEYMRgxGDEYMhhIGFIYVBhYGF4YYxhvGH0YixiMGJYYmBieGKEYoxilGKcYrRitGLIYtBjOGNgY3BjdGOEY5BjmG\
OcY7hjvGPAY9Rj2GPcY9xj3GPcY+xj+GP4Y/hj+GP4Y/hj+GP4Y/hj/GAgZCBkIGQsZCxkQGRAZEBkUGRUZFRkVGRUZFRkVGRUZFRkVGRUZFRkVGRYZFhkWGRYZFhkWGRYZFhkWGRcZFxkXGRcZFxkXGRcZFxkXG\
RcZFxkXGRcZFxkXGRcZFxkXGRcZFxkYGRkZGhkbGRwZHRkgGSAZIBkgGSAZIBkgGSAZIBkgGSAZIBkhGSEZIRkhGSEZWhlfGZIZkhmSGZIZkhmSGZIZkhmSGZIZkhmSGZIZlRmVGZUZlRmVGZUZlRmVGZUZlRmVG\
ZUZlRmVGZUZlRmVGZUZlRmVGZUZlhmXGZkZmhmaGZoZmhmaGZ4ZqBmuGa8ZwhnFGcgZyxnOGc4ZzhnPGc8ZzxnkGeQZ5RnlGeUZ5RnlGeUZ5RnlGeUZ5RnlGecZ5xnnGecZ5xnnGecZ5xnnGecZ5xnnGegZ6RnrG\
esZ6xnrGewZ7RntGe0Z7Rn0GfQZ9Bn0GfUZ9hn6GfwZAhoGGgoaHhokGi8aNxo3GjkaOxo9Gj0aPRo9Gj0aPRo9Gj0aPRo9Gj0aPRo9Gj0aPRo9Gj4aPxo/Gj8aPxo/Gj8aQBpAGkAaZxprGmwabxpxGnMadRp4G\
nkaehqLGo4akhqVGpYamxqcGp4anxqiGqUapxqnGqcapxqnGqcapxqnGqcaqBqoGqgaqBqoGqgaqBqoGqgaqBqoGqgaqBqoGqgaqBqoGqgaqBqoGqgaqBqoGqgaqhqrGrgauBq4GrgauBq4GrgauBq4GrgauBq4G\
rgauBq4GrgauBq4GrgauBq4GrgauBq4GrgauBq5GrwavRq+Gr4avhq+Gr4avhrBGsgazBrNGtMa1BrWGtca2RrbGt4a6RrqGu4a7xrwGvAa8BrxGvga+Br5Gvsa+xr7Gvsa+xr7Gvsa+xr7Gvwa/Rr9Gv8aBhsHG\
wobChsKGwobChsKGwobChsKGwobChsKGwobChsKGwobDxsRG0IbSRtNG08bXBtfG18bYBthG2IbZRtmG2gbaxtwG3MbdRt5G3obeht6G3obeht6G3obeht6G30bfRt/G38bfxt/G38bfxuDG4MbgxuEG4QbhhuJG\
44bohuiG6IbohuiG6IbohukG6YbpxuuG68bsBuxG7IbvRvCG8MbxBvGG8cbxxvNG84b0xvVG9Yb1xvZG90b3hvfG+Qb5xvnG+cb5xvoG/Ab+Rv6GwMcBxwKHAocEBwZHBocGhwaHB4cIBwnHCccKRwuHC8cMRwyH\
DIcMhwyHDIcMhw1HDwcPBw8HDwcPBw9HEYcRxxIHEkcSRxKHEscSxxLHEscTBxPHE8cUBxRHFIcUhxSHKYcphynHKocrBywHLMctBy0HMYc4BzhHOUc6BzpHO4c+Bz8HAAdAh0CHQQdBh0IHQwdDR0OHRMdFB0WH\
RodHB0dHSQdJB0mHSgdKB0oHSkdLR0vHTEdMR0yHTYdOR06HTsdPB09HT4dPx1AHUIdQh1DHUQdRB1FHWkdax1vHXkdex18HYEdix2OHZAdmR2cHZ0doR2jHakdtB21HbYdth22Hbcdtx24HbgduB24HbgduB24H\
bgduR25HcEdxh3IHcgdyB3IHckdyR3JHckdyR3JHckdyR3JHckdyR3JHckdyR3JHckdyR3JHckdyR3JHcwdzh3PHdQd2R3cHd0d3h3eHd4d9B31HQMeCR4KHgseCx4NHg4eEB4QHhAeEh4cHh0eHx4fHh8eHx4iH\
iIeIx4jHiQeMB4xHjEeOB5DHkUeRh5IHkkeUR5VHlYeWh5dHmceZx5nHmgeaB5oHmgeaB5oHmkeaR5pHmkeaR5pHmkeaR5pHmkeaR5pHmkeaR5pHmkeaR5pHmkebB5uHnMedB50HnQedh54Hn0efh5/HoAegR6BH\
oEegx6EHoYehx6MHo0ejh6PHo8ejx6PHo8ekB6QHpIekx6THpUelh6WHpsenB6dHp0enR6fHp8enx6fHp8enx6fHp8eoR6hHqEeoR6hHqMeox6mHqceqB6pHqkeqR6pHqkeqR6pHqkeqR6pHqoerB6sHqwerB6sH\
qwerB6sHqwerB6sHqwerx6vHq8erx6vHq8erx6xHrMetR63HrseyB7PHtMe1B7WHtwe3x7gHuEe5x7oHuke6h7sHvMe9h77Hv8eAB8KHw8fEB8RHxQfFR8WHxcfGR8bHx0fIB8hHyQfJR8mHykfLR8uHy4fLh8uH\
y4fLh8uHy4fLx8vHy8fMR80HzQfNx9CH0IfQh9CH0IfQh9CH0IfQh9CH0UfRR9HH0cfRx9IH0gfSB9IH0gfSB9IH0gfSR9LH0sfSx9LH0sfTB9MH0wfTB9MH0wfTB9OH04fTh9OH04fTh9OH04fTh9QH1AfUB9QH\
1AfUB9QH1AfUB9TH1MfUx9VH1UfVR9XH1cfVx9XH1wfXh9eH14fXh9eH14fXh9eH18fXx9fH18fXx9fH18fXx9fH18fXx9fH2AfYB9gH2AfYB9kH2QfZB9kH2QfZR9mH2gfaR9qH2ofah9qH2sfax9rH2sfax9rH\
2sfbR9uH24fbh9uH24fbh9uH24fbh9uH24fbh9uH24fbh9uH24fbh9uH24fbh9uH24fbh9uH24fbh9uH24fbh9uH24fbh9uH24fbh9uH28fbx9vH28fbx9vH28fbx9vH28fbx9vH28fbx9vH28fbx9vH28fbx9vH\
28fbx9vH28fbx9vH28fbx9vH28fbx9vH28fbx9vH28fbx9vH28fbx9vH28fbx9vH28fbx9vH28fcB9xH3Ifcx91H3cfeB97H38ffx9/H38fgB+AH4AfgB+BH4Ifgx+DH4Mfgx+EH4QfhB+FH4Yfhh+GH4YfiB+IH\
4ofjR+NH40fjR+OH48fjx+PH5AfkR+WH5gfmx+bH5sfmx+eH54fnh+fH6kfqx+rH6sfqx+rH6sfrB+sH6wfrB+sH8kfyx/NH9Yf1h/XH9cf1x/XH9kf2x/bH+If5h/mH+Yf6B/pH+kf6h/rH+wf7B/sH+wf7R/tH\
+0f7R/tH+0f7R/tH+0f7h/vH/Af8R/yH/Mf9B/0H/gf+R/9H/8fAyADIAMgAyADIAMgAyADIAQgBCAEIAQgBCAEIAcgByAHIAggCSAJIAkgCSAJIAkgCSAJIAkgCSAJIAkgCSAJIAkgCSAJIAkgCSAJIAkgDiAQI\
BAgECAQIBAgECAQIBAgECAQIBAgECAQIBAgECAQIBAgEiAUIBcgGCAaIBwgHyAfIB8gISAhICEgISAhICEgISAhICEgISAiICMgIyAjICMgIyAjICMgIyAjICMgIyAjICMgIyAjICMgJSAoICsgKyAsICwgLCAsI\
CwgLCAtIC4gLiAuIC4gLiAxIDIgMiAyIDcgOiA+ID4gPiA+IEAgQiBOIFUgXCBeIF8gYSBiIGQgZiBnIGogbiBvIHAgcyBzIHMgcyBzIHMgcyB6IHsgeyB7IHsgeyB7IHsgeyB8IHwgfCB9IH0gfSB9IH0gfSB9I\
H0gfSB+IH4gfiB+IIcgiCCIIIkgiSCKIIsgiyCMII0gjSCNII4gjiCOIJEgkiCSIJMgkyCTIJMgkyCUIJggmyCcIJ0gniCfIKAgoyCkIKQgpSCmIKcgqCCsIKwgrCCsIK0grSCtILEgtSC1ILYgtiC3ILcgwSDCI\
MUgziDPINAg0iDXINsg3CDhIOUg5SDnIOgg6CDoIOgg6CDoIOgg6CDoIOgg6yDsIPIg9CD1IPcg+SD+IP8gAyEHIQwhDCEPIRUhFiEZIRkhGiEaIRohGiEeIR4hICEgISAhICEgISAhISEhISEhISEhISEhIyEjI\
SMhIyEjISMhJCEkISQhJCEkISQhJCEkISQhJCElISUhJSElISYhJyEoISghKCEoISghKCEpISkhKSEpISwhLSEuIS4hLiEuIS4hLyEwITIhMyE0ITUhNyE5ITohOyE7ITshRSFGIU0hUCFRIVIhVSFVIVUhVSFVI\
VUhVSFWIVchWCFYIVghWCFYIVkhWSFZIVkhWSFZIVkhWSFZIVkhWSFZIVkhWSFZIVkhWSFZIVohWiFaIVshXyFjIWQhayFtIXAhciFzIXMhcyF1IXYhdyF3IXchdyF3IXcheCF4IXghjSGOIY8hkCGQIZAhkCGQI\
ZAhkSGRIZEhkSGRIZwhniGfIaAhoCGjIaQhpSGmIachqCGoIakhqiGrIashqyGwIbIhtSG2IbYhtiG2IbYhtiG2IbYhtiG2IbYhtyG3IbchtyG3Ib0hvSG9Ib4hvyG/Ib8hwCHBIcEhwSHBIcIhwiHFIcUhxSHFI\
cghyiHLIcshyyHMIc0hzSHUIdQh1CHUIdQh1CHUIdQh1CHUIdUh1iHWIdYh1yHXIdch1yHXIdgh2iHaIdoh2yHcIdwh3CHcIdwh3CHcIdwh3CHcIdwh3CHdId0h3iHeId4h4CHhIeIh4iHiIeIh4iHiIeIh4iHiI\
eIh4iHiIeIh4iHiIeIh4iHiIeIh4iHiIeIh4iHiIeYh5iHmIeYh5iHmIeYh5iHmIech6CHoIekh6SHpIekh6SHqIewh7SHuIe8h8CHwIfAh8SHyIfIh8yH1IfYh9yH7If8hACIAIgEiASIBIgEiAiICIgIiAiICI\
gIiAiICIgIiAiICIgsiCyIMIgwiDCIMIg0iDyIQIhMiFSIWIhciGCIZIhoiGyIcIh0iHyIfIh8iHyIfIh8iHyIfIh8iHyIfIh8iHyIfIh8iHyIfIh8iHyIfIh8iHyIfIh8iISIhIiEiISIhIiEiIiIjIiMiJCIkI\
iQiJSIlIiciJyInIiciJyInIiwiLCIsIiwiLCItIi8iMCIwIjAiMCIyIjciOCI5IjkiOSI7IjsiOyI8IjwiPCI9Ij0iPSI9Ij0iPSI9Ij0iPSI9Ij0iPSI9Ij0iPSI9Ij4iQCJAIkAiQCJAIkAiQCJAIkAiQSJBI\
kEiQSJBIkEiQSJBIkEiQSJBIkIiQiJCIkIiRSJFIkYiRyJIIkkiSSJJIkwiTCJNIk0iTiJOIk4iTiJOIk4iUSJRIlEiUSJRIlEiUSJRIlEiUSJRIlEiUSJSIlIiUiJSIlIiUiJSIlUiVSJVIlUiVSJVIlUiVSJVI\
lUiVSJVIlUiVSJWIlciVyJXIlciVyJXIlgiWSJZIlkiWSJZIlkiWSJZIloiWyJdIl4iXiJeIl8iXyJfIl8iYCJgImAiZCJnImgiaCJoImgiaiJqImsiayJwInEiciJzInMidCJ1InYidyJ5InoieiJ6IoEigSKBI\
oIigiKDIoQihCKEIocijiKQIpEikyKVIp4inyKgIqEioiKjIqMioyKkIqQipiKnIqgiqCKpIqkiqiKqIqoiqiKqIqsirSKvIrcityK5Ir0ivSK9Ir0ivSK9Ir0ivSK9Ir4ivyLBIsMixyLIIskiyiLLIs8i0iLTI\
tQi2CLZItsi2yLbItsi2yLbItsi2yLbItsi2yLbItsi3CLdIt0i3SLeIt8i4SLhIuEi4yLkIuUi5iLqIusi7CLsIuwi7CLsIuwi7CLsIuwi7CLtIu4i7iLvIu8i7yLvIu8i7yLvIu8i7yLxIvEi8SLzIvUi9yL4I\
vgi+CL4Ivgi+CL4Ivgi+CL4Ivwi/SL9Iv0i/SL9Iv0i/SL9Iv0i/SL9Iv4i/iL+Iv4i/yL/Iv8i/yIAIwAjACMAIwAjACMAIwAjASMBIwEjASMBIwMjAyMFIwYjBiMGIwYjBiMHIwcjCSMJIwkjCiMKIwojCiMKI\
wsjDCMNIw0jDSMNIw0jDSMNIw0jDSMOIw4jDiMOIw4jDiMOIw4jDiMOIw8jESMSIxIjEyMTIxQjFCMUIxQjFCMUIxQjFCMUIxcjFyMXIxojHiMiIyMjJCMnIycjJyMnIycjJyMnIycjKSMqIysjKyMsIywjLCMuI\
y8jLyMvIzAjMCMxIzQjNiM3IzojOiM6IzsjPCM9Iz0jPSM9Iz0jPSM/I0EjQiNDI0UjRSNFI0UjRSNFI0UjRSNFI0UjRyNLI00jXCNcI14jXiNfI2AjYSNiI2YjaiNrI2wjbyNvI28jciN3I3ojfyN/I38jfyN/I\
38jfyN/I38jfyN/I38jgCOAI4AjgCOAI4AjgSOCI4IjgiOCI4IjhSOFI4cjhyOKI40jjSONI40jjSONI40jjSOOI5AjkSOTI5MjliOYI5gjmCOYI5gjmCOYI5gjmCOZI5kjmSOZI5kjmSOZI5kjmSOZI5kjmSOZI\
5kjmiOaI5ojmyOdI54jnyOfI6AjoiOjI6QjpSOnI6sjrCOtI64jryOxI7IjsyO0I7UjtiO4I7wjviO+I74jviO+I74jvyO/I78jvyO/I78jvyO/I78jvyO/I78jvyO/I78jwCPAI8AjwCPAI8AjwCPAI8AjwCPAI\
8AjwCPAI8AjwCPAI8EjwSPBI8EjwSPBI8MjwyPDI8MjwyPDI8MjxCPEI8QjxSPFI8YjxiPGI8YjxiPGI8gjyCPII8sjzCPNI84jzyPQI9Ej0iPTI9Qj1iPXI9gj2SPaI9sj3SPeI98j4CPhI+Ej4SPhI+Ej4iPkI\
+Uj5iPqI+sj8iPzI/Qj9SP1I/Yj+CP5I/oj+yP8I/wj/CP8I/wj/CP8I/wj/CP8I/wj/CP8I/wj/CMAJAAkACQAJAAkACQAJAAkACQAJAIkAiQCJAIkAiQCJAIkAyQDJAMkAyQDJAMkAyQDJAMkAyQDJAMkAyQDJ\
AMkAyQDJAMkAyQDJAUkBiQGJAYkBiQGJAYkBiQGJAYkBiQGJAYkBiQIJAkkCSQJJAkkCSQJJAkkCSQJJAkkCyQLJAskCyQLJAskCyQLJAskCyQLJAskCyQLJAskCyQLJAskCyQLJAskCyQLJAskCyQNJA4kDyQQJ\
BEkEyQUJBUkFiQXJBkkGyQeJB8kISQnJCgkKiQtJC4kLyQwJDIkMyQ0JDUkNiQ3JDkkOiQ7JDwkPSQ+JD8kQCRCJEQkRSRGJEckSCRJJEokTCRNJE4kTyRQJFEkUSRRJFEkUSRRJFEkUSRRJFIkUyRTJFMkUyRTJ\
FMkUyRTJFMkUyRTJFMkUyRTJFMkVCRVJFUkVSRVJFUkWCRZJFokXCRfJGAkYiRjJGYkZiRmJGYkbSRuJHAkcCRwJHAkcSRxJHMkcyR0JHQkdCR1JHUkdSR2JHskfCR9JH4kfiR+JH8kgCSBJIEkgiSCJIIkgiSCJ\
IMkhSSGJIckiCSNJI4kjySSJJUkliSYJJokmySgJKAkoCSgJKEkoiSkJKYkpySoJKkkqiStJMAkwSTCJMIkwiTDJMUkxyTIJMkkyiTMJM8k0CTQJNMk1STVJNUk1STVJNUk1STVJNUk1STVJNUk1STVJNUk1STVJ\
NUk1yTZJNkk2STaJN0k3STgJOEk4iTiJOIk4iTkJOQk5CTkJOUk5STlJOUk5STlJOUk5yToJO4k7iTuJO4k7iTvJO8k7yTyJPMk9ST3JPkk+iT7JP8kACUCJQMlBCUFJQUlBSUGJQYlBiUGJQYlBiUGJQYlBiUGJ\
QYlBiUGJQYlBiUGJQYlBiUHJQclByUJJQklCSUKJQolCiUKJQolCiUKJQolCyULJQwlDSUNJQ0lDSUNJRAlECUQJRAlESUSJRQlFCUXJRklGSUZJRklGSUZJRklGiUbJRwlHSUeJR8lICUhJSMlIyUjJSMlIyUkJ\
SQlJiUnJSclJyUnJSclJyUnJSclJyUnJSclJyUnJSclKCUoJSslKyUrJSslKyUrJSslLCUsJSwlLCUsJSwlLCUsJSwlLCUvJS8lLyUvJS8lLyUvJS8lLyUvJS8lLyUvJTElMSUxJTElMiUyJTIlMiUyJTIlMiUyJ\
TIlMiUzJTMlNCU1JTUlNSU1JTUlNSU1JTUlNSU1JTUlNSU1JTUlNSU1JTUlNSU1JTUlNSU1JTUlNSU1JTUlNSU1JTUlNSU1JTUlNSU1JTUlNSU1JTUlNSU1JTUlNyU3JTclNyU3JTclNyU4JTklOSU5JTklOSU6J\
TolOiU7JTwlQSVCJUQlRiVHJUglSSVKJUslTCVNJU4lUCVQJVAlUCVQJVAlUCVQJVIlUiVSJVIlUiVSJVIlUyVTJVMlUyVUJVQlVSVXJVklWiVbJVslWyVbJVslWyVbJVslWyVbJVslWyVcJVwlXSVdJV0lXSVdJ\
V0lXSVdJV4lXiVeJV4lXiVfJWAlYCVgJWAlYCVgJWAlYCVgJWAlYSVhJWElYyVkJWUlZyVnJWclZyVnJWclZyVoJWklaiVrJWwlbSVtJW0lbSVtJW0lbSVuJW4lbiVuJW4lbiVvJW8lbyVvJW8lcCVwJXAlcSVxJ\
XElcSVxJXElciVzJXMlcyV0JXUldSV1JXYldyV3JXcldyV4JXkleSV5JXoleiV6JXoleiV7JXwlfCV9JX4lgCWAJYAlgCWAJYAlgSWCJYMlhCWFJYYlhiWGJYYlhiWGJYYlhiWGJYYlhiWGJYgliCWIJYgliCWJJ\
YoliiWKJYoliiWKJYwljiWSJZMlliWWJZcllyWXJZcllyWXJZcllyWXJZcllyWXJZclmCWYJZklmSWaJZslmyWbJZslmyWcJZwlnCWcJZwlnCWdJZ0lnSWfJZ8lnyWfJZ8lnyWgJaAloCWgJaAloCWgJaAloCWgJ\
aAloCWgJaAloCWgJaAloCWgJaAloCWhJaEloSWhJaEloSWhJaEloSWhJaEloSWhJaEloSWhJaEloSWiJaIloiWjJaMlpCWlJaUlpSWlJaYlpiWmJaYlpiWmJaYlpiWnJaclpyWoJaglqCWoJaklqSWrJaslqyWrJ\
aslqyWsJawlrSWtJa0lrSWtJa0lrSWuJa4lriWuJa4lriWuJa4lryWwJbAlsCWwJbAlsCWwJbAlsCWwJbAlsCWwJbAlsCWwJbAlsCWwJbAlsCWwJbAlsCWwJbAlsCWwJbAlsCWwJbIlsiWyJbMltCW1JbUltSW1J\
bUltSW1JbUltSW1JbUltSW1JbUltSW1JbUltSW1JbcltyW3JbcltyW3JbcltyW3JbcltyW3JbgluiW7JbsluyW7JbsluyW7JbslvCW8JbwlvCW8JbwlvCW8JbwlvCW8JbwlvCW8JbwlvCW8JbwlvCW8Jb0lvyXBJ\
cElwSXBJcElwSXBJcIlwiXDJcUlxSXGJcYlyCXJJcklySXJJcklySXJJcklySXJJcklySXJJcklySXJJcklySXJJcklySXJJcklyiXLJcwlziXPJdAl0SXSJdMl1CXWJdcl2CXZJdkl2SXZJdol3CXcJdwl3CXcJ\
dwl3CXcJdwl3CXcJdwl3CXcJdwl3CXcJdwl3CXcJdwl3CXcJdwl3CXcJdwl3CXdJd4l3iXeJd4l3iXeJd4l3iXeJd4l3iXeJd4l3iXeJd4l3iXeJd8l3yXfJeAl4CXgJeAl4CXgJeAl4CXgJeAl4SXiJeMl5CXlJ\
eUl5iXnJecl5yXnJecl5yXnJecl6CXoJegl6CXoJegl6CXoJegl6CXoJegl6CXoJegl6CXpJekl6SXpJekl6SXpJekl6SXpJekl6iXqJeol6iXqJeol6iXqJeol6iXqJeol6iXqJesl7CXsJewl7CXsJewl7CXsJ\
e0l7SXtJe4l7iXvJfAl8SXyJfMl9CX0JfQl9CX1JfUl9SX1JfUl9SX1JfUl9SX1JfUl9SX1Jfcl9yX3Jfcl+CX4Jfgl+CX4Jfgl+CX4Jfgl+CX4Jfgl+CX4Jfgl+SX5Jfkl+SX5Jfol+iX6Jfol+iX6Jfol+iX6J\
fol+iX6Jfol+iX7Jfwl/SX+Jf8lACYBJgEmASYBJgEmASYBJgEmASYBJgEmASYBJgEmASYBJgEmASYBJgEmASYBJgEmASYBJgEmASYBJgEmASYBJgEmASYBJgEmASYBJgEmASYBJgEmASYBJgEmASYBJgEmAiYCJ\
gImAiYCJgImAiYCJgImAiYCJgImAiYCJgImAiYCJgImAiYCJgImAiYCJgImAiYCJgImAiYCJgImAiYCJgImAiYCJgImAiYCJgImAiYCJgImAiYCJgImAyYDJgMmBSYFJgUmBSYFJgUmBSYFJgUmBSYFJgUmBSYFJ\
gUmBSYFJgUmBiYHJggmCCYIJggmCCYIJggmCSYJJgkmCSYJJgkmCSYJJgkmCiYLJgsmCyYLJgsmDCYNJg4mDyYPJg8mDyYPJg8mDyYPJg8mDyYPJg8mDyYQJhAmECYTJhMmEyYTJhMmEyYTJhQmFiYXJhgmGSYZJ\
hkmGiYaJhomGyYcJhwmHSYdJh0mHSYdJh0mHSYdJh4mHiYeJh4mHiYeJh4mHiYeJh4mHiYeJiEmISYhJiEmISYhJiEmISYhJiEmISYhJiEmIiYiJiImJCYlJiUmJSYlJigmKSYqJiwmLSYuJi8mLyYvJi8mLyYvJ\
i8mLyYvJi8mLyYvJi8mLyYyJjImMiYyJjImMiYyJjImMiYyJjImMiYyJjQmNCY1JjUmNSY1JjUmNSY2JjYmNiY2JjYmNiY2JjYmNiY2JjYmNiY2JjgmOCY5JjomOyY9Jj0mPSY9Jj0mPSY9Jj0mPSY9Jj0mPSY9J\
j0mPSY9Jj0mPSY9Jj0mPSY9Jj0mPSY9Jj0mPSY9Jj0mPSY9Jj4mPiY+Jj4mPiY+Jj4mPyY/Jj8mPyZIJkgmSCZIJkomSyZMJkwmTCZMJkwmTCZMJk0mTSZNJk0mTSZOJk8mUCZSJlMmVCZVJlYmViZWJlYmViZWJ\
lYmViZXJlcmWCZYJlgmWCZZJlomWyZbJlsmWyZbJlsmWyZbJlsmWyZbJlsmWyZbJlsmWyZbJlsmWyZbJlsmWyZbJlwmXCZcJlwmXCZcJlwmXCZcJlwmXCZcJlwmXCZcJlwmXSZdJl0mXSZdJl0mXSZeJl8mXyZfJ\
l8mXyZfJl8mXyZfJl8mXyZfJl8mXyZfJl8mXyZfJl8mXyZfJl8mXyZfJmAmYCZgJmAmYCZgJmAmYCZhJmImYyZkJmUmZiZnJmgmaSZqJmsmbCZtJm8mcCZyJnMmdCZ1JnYmdyZ4JnkmeyZ7JnsmeyZ7JnsmeyZ7J\
nsmeyZ7JnsmeyZ7JnsmeyZ7JnsmeyZ7Jn8mgSaBJoEmgSaBJoEmgSaBJoEmgSaBJoEmgiaCJoMmgyaDJoMmgyaDJoMmgyaDJoMmgyaDJoMmgyaEJoQmhCaEJoQmhCaEJoQmhCaEJoQmhCaEJoQmhSaFJoUmhSaFJ\
oUmhSaFJoYmhiaGJoYmhiaGJoYmhiaGJoYmhiaGJocmiSaKJosmjCaMJowmjCaMJowmjSaNJo0mjSaNJo0mjSaNJo0mjSaNJo0mjSaNJo4mjyaPJo8mjyaPJo8mkCaQJpAmkCaQJpAmkCaQJpAmkCaQJpAmkCaQJ\
pAmkCaQJpAmkCaQJpAmkSaRJpEmkSaSJpMmlCaUJpQmlCaUJpQmlCaVJpUmlSaVJpYmlyaYJpkmmiabJpwmnSadJp0mnSadJp0mnSadJp0mnSadJp0mnSaeJp4mniaeJp4mniaeJp4mniaeJp4mniaeJp4mniaeJ\
p4mniaeJp4mniafJp8mnyafJqAmoSaiJqMmoyajJqYmqCaqJqwmrCasJqwmrSatJq0mriauJq8mryavJq8mryavJq8mryavJq8mryavJrAmsCawJrAmsCawJrEmsSaxJrEmsSaxJrEmsSaxJrEmsSaxJrImsiayJ\
rImsiayJrImsyazJrMmsyazJrMmsyazJrMmsyazJrMmsyazJrMmsyazJrMmsyazJrMmtCa1JrYmtya4Jrkmuia6Jromuia6Jromuia6Jromuia6Jromuia6Jromuia6Jromuia6Jromuia8JrwmvCa8JrwmvCa8J\
rwmvCa8JrwmvCa8JrwmvCa9Jr0mvSa9Jr0mvSa9Jr4mvia+Jr4mvia+Jr4mvia+Jr4mvia+Jr4mvia+Jr4mvia+Jr4mvia/JsAmwSbBJsEmwSbBJsEmwSbBJsEmwSbBJsEmwSbBJsEmwSbBJsEmwSbCJsMmxCbFJ\
sUmxSbFJsUmxibGJsYmxibGJsYmxibGJsYmxibGJsYmxibGJsYmxibGJsgmyCbIJsgmyCbIJsgmyCbJJsomyibKJsomyibKJsomyibKJsomyybLJssmyybLJssmyybLJssmyybLJssmyybLJssmyybLJssmyybMJ\
s0mzSbNJs4mzibOJs4mzibPJs8mzybPJs8mzybPJs8m0CbQJtAm0CbQJtAm0CbRJtIm0ibSJtIm0ibSJtIm0ybTJtMm0ybTJtMm0ybTJtMm0ybTJtMm0ybTJtMm1CbUJtQm1CbUJtQm1CbUJtQm1CbUJtQm1CbUJ\
tYm1iblJuYm5ybqJuom6ybsJu0m7ib+Jv8mACcAJwEnAicLJxQnFycYJxknGicbJxwnHCcgJyEnIicjJyUnJicoJy8nMCcwJzAnMScyJzInMic0JzUnNic3JzcnOCc5JzonOyc8JzwnPCc8Jz4nPic/J0AnQSdCJ\
0InQidDJ0QnRSdFJ0YnSSdJJ0knSidLJ0wnTSdOJ08nUSdSJ1MnUydUJ1gnWSdZJ1knYidiJ2MnZCdlJ2YneCd5J3kneSd5J3kneSd5J3oneyd8J30nfid/J4EngieCJ4MngyeFJ4UnhieHJ4cniCeJJ4kniieLJ\
4wnjSeNJ44njiePJ48njyePJ5AnkSeRJ5EnkSeRJ5EnlieWJ5YnlyeYJ5gnmSeaJ5onmyebJ5wnnSeeJ54nnyefJ6AnoCehJ6InoyekJ6QnpSemJ6cnpyeoJ6snrCetJ64nryewJ7EnsiezJ7QntSe2J7cnuCe5J\
7onuye8J8AnwCfBJ8InwifDJ8QnxCfEJ8UnxyfIJ8knyifLJ8wnzSfWJ9cn1yfYJ9kn2ifbJ9sn3yfhJ+Qn5CfkJ+Qn5CfkJ+Un5SflJ+Un5SflJ+Yn5ifnJ+cn5yfoJ+on6yfsJ+wn7CftJ+0n7ifuJ/En+Sf5J\
/kn+Sf5J/sn/Cf8JwAoBCgEKAQoBCgEKAQoBygHKAcoBygHKAcoBygHKAcoBygHKAcoCSgJKAkoCSgJKAkoCSgJKAkoCSgJKAsoCygLKAsoHCgcKBwoHCgcKBwoHCgdKB0oHSgdKB0oHigeKB4oHigeKB8oICggK\
CAoISghKCEoISghKCEoIigiKCIoIigjKCMoJCglKCYoJigmKCYoJigmKCYoJygoKCgoKSgqKCooKygsKCwoLCgsKC0oLSguKC4oLiguKC4oLygwKDEoMSgyKDIoMigzKDQoNSg1KDUoNig3KDgoOSg5KDooOyg7K\
DsoOyg7KDsoPCg8KDwoPSg+KD4oPig+KD8oPyhAKEAoQihCKEIoQyhEKEQoRShFKEUoRShFKEUoRShFKEYoRihGKEYoRihGKEYoRyhHKEcoRyhHKEcoRyhHKEcoRyhHKEcoRyhHKEcoSChIKEgoSChIKEgoSShJK\
EkoSihLKEwoTShNKE4oTyhPKE8oTyhPKE8oTyhPKE8oUShSKFIoUihSKFIoUihSKFIoUihSKFIoUihSKFIoUihSKFIoUihUKFcoWyhcKFwoXChdKF0oYChgKGAoYChgKGEoYShhKGEoYShhKGEoYShhKGEoYShhK\
GEoYShhKGEoYShhKGEoYShhKGEoYihiKGIoYihiKGIoYihiKGUoZihmKGcoZyhnKGcoZyhoKGgoayhuKG4obyhvKG8obyhvKG8obyhvKG8obyhwKIgoiSiJKI0ojSiNKI4ojyiQKJIokiiTKJQolSiVKJUoliiWK\
JYomCiYKJgomCiYKJkomSiZKJkomSiZKJkomiiaKJwonyigKKAooSihKKIooiiiKKQopiimKKYopiimKKYopiimKKYopiimKKYopiimKKYopyioKKgoqCioKKgoqSipKKkoqSipKKkoqSipKKkoqSiqKKsoqyirK\
KsoqyirKKsoqyisKKworCitKK0orSitKK0orSiuKK4oriiuKK4oriiuKK4oriiwKLAosCiwKLAosSixKLEosSixKLIosyizKLMosyizKLMosyizKLMosyi0KLQotCi0KLQotCi3KLcotyi3KLcotyi3KLcotyi4K\
L4ovyi/KMAowCjAKMAowCjHKMkoySjKKMooyijNKM0ozSjNKM0ozijOKM4ozijPKM8o0CjRKNEo0SjRKNEo0SjRKNEo0SjRKNEo0SjRKNEo0ijTKNMo0yjUKNQo1CjUKNQo1CjUKNQo2SjdKN0o3SjdKN0o3SjeK\
N8o4CjkKOQo5SjlKOUo5SjmKOco5yjoKOko6ijqKOoo9Cj1KPUo9ij3KPco+Cj4KPoo+ij6KPoo+yj7KPso/Cj9KP0o/Sj+KP4o/ij+KP4o/ij+KP4o/ij+KP4o/ij+KP4o/ij+KP4o/ij+KP4o/ij+KP4o/ij+K\
P4o/ij+KP4o/ij+KP4o/ij+KP4o/ij+KP4o/ij+KP4o/ij+KP4o/ij+KP4o/ij+KP4o/ij+KP4o/ij+KP4o/ij+KP4o/ij+KP4o/ij+KP8o/yj/KP8o/ygAKQApACkAKQApACkAKQEpAikCKQIpAikDKQQpBSkFK\
QUpBSkFKQUpBSkFKQUpBSkFKQYpBikGKQYpBikGKQcpCCkIKQopCikKKQopCikKKQopCykLKQspCykLKQspCykLKQ0pDSkNKQ4pDikOKQ4pDikOKQ4pDikOKQ4pDikPKQ8pDykPKQ8pDykPKREpESkRKREpESkRK\
REpEikSKRIpEikSKRIpEikSKRIpEikSKRIpEykTKRQpFCkUKRQpFCkUKRQpFCkUKRQpFCkUKRQpFCkVKRUpFSkVKRUpFSkVKRUpFSkVKRUpFSkVKRUpFSkVKRUpFSkVKRUpFSkVKRUpFSkVKRUpFSkWKRcpFykXK\
RcpFykXKRcpFykXKRcpHCkcKR0pIikiKSIpIykjKSMpIykkKSQpJSklKSUpJiknKScpJykoKSgpKCkoKSkpKikrKSspLSkuKS8pLylHKUgpSClIKUgpSClIKUgpSilKKUspTClMKUwpTClMKUwpTClMKUwpTClMK\
UwpTSlNKU8pTylPKU8pTylQKVApUClQKVApUSlSKVMpVClVKVgpWSlaKVopWilaKVopWilaKVopWilaKVopWylbKVspWylbKVspWylbKVspWylbKVspWylcKV0pXSldKV0pXSleKV8pYiliKWIpYyljKWQpZSlmK\
WYpZilmKWYpZilmKWYpZilmKWYpZyloKWgpaCloKWgpaSlpKWkpaSlpKWkpaSlpKWkpaSlqKWwpbSltKW0pbylvKW8pcClwKXApcClwKXApcClwKXApcSlxKXEpcSlxKXEpcSlxKXEpcilzKXMpdCl0KXQpdSl1K\
XUpdSl1KXYpdil2KXYpeCl4KXgpeCl4KXgpeCl4KXgpeCl4KXkpeil6KXopeyl8KXwpfSl+KX4pfil+KX4pfil/KX8pfyl/KX8pfyl/KYApgCmAKYApgCmAKYApgCmAKYApgCmAKYApgCmAKYApgCmAKYApgCmBK\
YEpgSmBKYMpgymDKYQphCmHKYcphymHKYcpiCmJKYopiimKKYopiimMKYwpjCmNKY0pjSmNKY8pkSmRKZEpkSmXKZcplymXKZcpmCmYKZgpmCmYKZkpmimaKZspmymbKZwpnCmcKZwpnCmcKZwpnCmeKZ4pnimfK\
aQppSmmKacppympKaoprCmuKa4prymvKbApsCmyKbIpsimyKbQptCm2Kbcptym5KbkpuSm5Kbopuim6Kbopuim8KbwpvSm9Kb0pvim/Kb8pvynAKcEpxCnGKcYpxinIKcopyinKKcopzCnNKc4pzinOKc8pzynPK\
c8pzynPKdAp0CnQKdAp0ynUKdQp1SnWKdYp1ynXKdgp2CnYKdgp2CnYKdgp3CnoKesp6ynrKewp7SnuKe4p7inuKe4p7inuKe4p7inuKe4p7ynvKe8p7ynvKe8p7ynvKe8p7ynvKe8p7ynvKe8p7ynvKe8p7ynvK\
e8p8CnwKfAp8CnwKfAp8CnwKfAp8CnwKfAp8CnxKfEp8SnyKfIp8inzKfQp9Cn0KfQp9Cn0KfUp9Sn1Kfcp+CkAKgEqBioHKggqCCoJKgoqCyoMKg0qDioPKhAqESoSKhMqFCoVKhcqGCocKh4qHyogKiEqIyokK\
ikqKiorKiwqLSouKjEqMiozKjQqNSo2KjcqOCo5KjoqPCo9Kj4qQCpDKkQqRipHKkgqSSpJKkoqSipLKkwqTSpNKk4qTipOKk4qUSpRKlEqUSpRKlIqUipTKlMqUypTKlMqUypTKlMqUypUKlQqVCpUKlQqVCpUK\
lUqVypXKlcqVypXKloqWipaKloqWipaKloqWipaKloqWipaKloqWipaKloqWipbKlwqXSpeKl4qXipfKmIqYipiKmIqYipiKmIqYipjKmMqYypoKmkqaSppKmkqaiprKmwqbCpsKnMqdCp1KnUqdSp2Kncqdyp4K\
ngqeCp5KnkqeSp5Knkqeip6Knoqeip6Knsqeyp8Kn0qfip+Kn4qfip+Kn4qfip+Kn4qfip+Kn4qfip+Kn4qfip+Kn4qfip/Kn8qfyp/KoEqgSqBKoEqgSqBKoEqgiqCKoMqhCqEKoQqhCqEKoQqhCqGKoYqhyqIK\
ogqiCqNKo0qjiqQKpAqkCqRKpMqkyqUKpQqlCqUKpQqlSqXKpgqmCqYKpgqmCqYKpoqnyqfKqAqoCqgKqAqoCqgKqAqoCqgKqAqpSqmKqYqpiqmKqcqqCqoKqgqqCqoKqgqqSqpKqkqqSqpKqoqqiqqKqoqqiqrK\
qsqqyqrKqsqqyqrKqsqqyqrKqsqqyqrKqsqrCqtKq0qrSqtKq0qtCq0KrUqtSq2Krcqtyq4Krgqviq+Kr4qvirDKsQqxCrEKsQqxSrHKscqxyrIKskqySrKKsoqyirKKsoqyyrMKs0qzSrNKs0qzSrNKs0qzSrNK\
s4qzirOKs8q0CrQKtAq0CrQKtEq0SrRKtEq0SrTKtQq1SrVKtcq2CrZKtkq2SrZKtsq2yrdKt4q3ireKt4q3yrgKuAq4CrgKuAq4CrgKuAq4CrgKuAq4CrgKuEq4SriKuMq4yrjKuMq4yrjKuQq5CrkKuQq5SrlK\
uUq5irmKucq5yroKugq6CroKugq6CroKugq6CroKugq6CrpKuoq6irqKuoq6irqKuoq6irqKuoq6yrsKu0q7iruKu8q8CrxKvQq9Cr0KvQq9Cr1KvUq9Sr1KvUq9Sr2Kvgq+Cr5Kvkq+Sr5Kvkq+Sr6Kvoq/Cr8K\
v0q/yoGKwYrBisGKwYrBisGKwcrBysIKwgrCCsIKwgrCCsIKwgrCCsIKwgrCCsIKwkrCSsJKwkrCSsJKworDCsMKwwrDCsMKwwrDCsMKw0rDisOKxIrEisSKxQrFSsWKxcrFysYKxgrGCsYKxkrLisuK0YrRytIK\
0krSitLK0srUitSK1crWStZK1krWStZK1krWitnK2kraStqK2sraytrK2wrbCtsK2wrbCtsK2wrbCttK20rbSttK20rbStzK3QrdCt0K3QrdCt0K3UrdSt7K3sreyt7K3sreyt8K3wrfCt8K30rfit+K38rfyt/K\
4ArgSuCK4MrgyuDK4MrgyuDK4MrhCuEK4QrhiuHK4griCuJK4oriiuKK4orjCuNK40rjyuSK5IrkyuTK5MrkyuTK5MrkyuTK5MrlCuUK5QrlCuVK5UrlSuVK5UrlSuVK5UrlSuVK5YrlyuYK5grmCuYK5ormyubK\
5srnCudK54rniufK58roCuhK6EroyujK6MrpCukK6QrpyuoK6grqSupK6orqyurK6srqyurK6srrCutK64rryuwK7Ersiu0K7QrtSu1K7cruCu5K70rvSu9K70rvSu9K74rviu/K8ArwCvBK8ErwSvBK8IrwyvEK\
8YrxivGK8YrxivGK8crxyvHK8cryCvJK8oryyvMK80rzivPK9Ar0SvRK9Ir1yvYK9kr2yvbK9sr2yveK98r4CvgK+Ar4CvhK+Er4SvhK+Er4yvkK+Ur5SvnK+cr5yvnK+gr6CvpK+or6yvsK+wr7CvtK+0r7ivuK\
+4r7ivuK+4r7ivuK+4r7ivuK+4r7ivwK/Er8ivzK/Qr9Sv1K/Yr9iv2K/Yr9iv2K/Yr9iv2K/cr+Cv4K/gr+Cv4K/gr+Cv6K/sr/Cv8K/wr/iv+K/4r/iv+K/4r/iv/K/8r/yv/K/8r/ysALAAsAiwCLAMsBCwFL\
AUsBSwFLAUsBiwGLAYsBiwGLAYsBiwGLAYsBiwKLAosCiwKLAosCiwKLAosCiwKLAosCiwKLAosCiwLLAssDCwMLAwsDCwMLAwsDCwNLA0sDiwPLA8sDywPLA8sDywPLBAsECwQLBEsESwRLBEsESwSLBIsEiwSL\
BIsEiwSLBIsEiwSLBMsEywTLBMsEywTLBMsEywTLBQsFSwVLBUsFiwWLBYsFiwWLBYsFiwWLBYsFiwWLBYsFiwXLB0sHSwdLCEsJSwmLCcsJywoLCksKSwqLC0sLSwtLC0sLSwtLC0sLSwtLC0sLSwtLC0sLSwtL\
C0sLSwtLC0sLSwtLC0sLSwtLC0sLiwuLC4sLiwuLC4sLiwuLC4sLiwuLC4sLiwuLC4sLiwuLC4sLiwuLC4sLiwuLC8sLywvLC8sLywvLC8sLywvLC8sLywvLC8sLywvLC8sLywvLC8sLywvLC8sLywvLC8sLywvL\
C8sLywvLC8sLywvLC8sLywvLC8sLywvLC8sLywvLC8sLywvLC8sLywvLC8sLywxLDEsMSwxLDEsMSwxLDIsMiwyLDIsMiwyLDIsMiwyLDIsMiwyLDIsMywzLDMsNCw1LDYsNiw2LDYsNiw2LDYsNiw2LDYsNyw4L\
DgsOCw4LDksOiw7LDwsPCw8LDwsPSw+LEAsQSxCLEIsQyxELEUsRixHLEgsSCxJLEosSyxMLE0sTixPLFAsUSxSLFMsVCxVLFYsVyxYLFksWixbLFwsXSxeLF8sXyxfLF8sXyxfLF8sXyxfLF8sXyxfLGEsYSxhL\
GEsYSxhLGEsYSxhLGEsYSxhLGEsYixiLGIsYixjLGUsZSxlLGUsZixmLGcsaCxoLGgsaSxpLGksaixqLGosaixqLGosaixqLGosaixqLGosaixqLGosaixqLGosaixrLGwsbCxsLG0sbixuLG4sbyxwLHEscSxyL\
HMscyxzLHUsdix2LHYsdix2LHYsdix2LHYsdix2LHcsdyx3LHcsdyx3LHcsiSyJLIkskSyRLJgsmiycLJwsnCydLJ0snSydLKQspCykLKQspiypLKwsrCysLKwsrCysLKwsrCysLKwsrCysLKwsrCysLKwsrCysL\
KwsrCysLKwsrCysLKwsrCysLKwsrCysLK0srSyvLK8sryyvLK8sryyvLLAssSyxLLEssSyxLLEssSyxLLEssSyxLLEssSyxLLEssSyxLLEssSyxLLEssSyxLLEssSyxLLEssSyxLLEssSyzLLQstSy2LLYstiy5L\
LksuSy5LLksuSy5LLksuSy5LLksuSy6LLosuiy8LLwsvCy9LL0svSy9LL0svSy9LL0sviy+LL8svyy/LMIswyzDLMMswyzDLMMswyzDLMMswyzDLMMsxSzFLMUsxSzGLMYsxizGLMYsxizGLMYsxizILMgsySzKL\
MosyizLLMssyyzLLMssyyzLLMsszCzMLM0szSzNLM0szSzSLNQs1izWLNYs1yzYLNgs2CzYLNgs2CzYLNgs2CzZLNos2izaLNos2izaLNos2izaLNos2izbLNws3CzdLN4s3izeLN8s3yzfLN8s3yzfLN8s3yzfL\
N8s3yzfLOAs4CzgLOAs4CzhLOEs4SzhLOEs4SzhLOEs4SzhLOEs4SzjLOMs5CzkLOQs5iznLOgs6CzoLOgs6CzoLOgs6CzoLOks6SzqLOws7CzsLOws7SztLO8s7yzwLPAs8SzxLPQs9Sz1LPUs9Sz1LPUs9Sz2L\
PYs9iz3LPcs9yz4LPgs+Sz5LPks+Sz6LP0s/Sz+LP8s/yz/LP8s/ywALQAtAC0CLQItAi0DLQMtBC0ELQUtBS0FLQUtBS0FLQYtBi0GLQYtBi0GLQYtBi0GLQYtBi0GLQYtBi0GLQYtBi0GLQYtBi0GLQYtBi0GL\
QctBy0HLQctBy0HLQctBy0ILQgtCC0ILQgtCS0JLQktCS0JLQktCS0JLQktCS0JLQktCS0JLQktDC0MLQwtDC0NLQ0tDy0PLQ8tDy0PLRAtFC0VLRYtFy0YLRktGS0ZLRktGS0ZLRotGy0bLRstGy0bLRstGy0bL\
RstGy0bLRstGy0bLRstHC0cLRwtHS0dLR0tHS0eLR8tIC0hLSEtIS0hLSEtIS0hLSItIi0iLSItIi0iLSUtJi0oLSktKS0pLSktKi0rLS4tLi0uLS4tLy0vLTAtMS0zLTQtNC00LTQtNC00LTQtNC00LTUtNi03L\
TctOC04LTotOi06LTotOi06LTotOi08LTwtPS09LT0tPi0+LT4tPi0+LT4tPi0/LUAtQC1ALUAtQC1ALUAtQS1BLUEtQS1BLUItQi1CLUItQy1DLUQtRC1ELUQtRC1ELUQtRC1ELUQtRC1ELUQtRC1ELUktSi1LL\
UstTC1NLU0tTi1OLU4tTi1OLU4tTi1PLU8tTy1PLU8tTy1PLU8tUC1SLVItUy1TLVMtUy1TLVMtVC1ULVUtVi1WLVYtVi1WLVYtVy1XLVctVy1YLVgtWC1YLVgtWS1aLVotWi1aLVotWi1aLWMtZC1kLWQtZC1lL\
WUtZS1lLWUtZS1lLWYtZi1mLWctZy1nLWctaC1pLWotay1rLWwtbS1tLW4tcC1wLXEtcS1yLXMtcy1zLXMtcy10LXQtdC12LXYtdi12LXYtdi12LXYtdi12LXYtdi12LXYtdi12LXctdy13LXgteC14LXgteC14L\
XgteC14LXgteC14LXgteS16LXwtfC18LXwtfC18LXwtfC18LXwtfC18LXwtfC18LXwtfC18LX0tfi1+LYAtgC2ALYAtgS2BLYEtgS2BLYEtgS2DLYMtgy2DLYMtgy2DLYMtgy2DLYMtgy2DLYMthS2FLYYthi2GL\
YYtiS2KLYotii2LLYstiy2MLYwtjC2MLYwtjC2MLYwtkC2SLZMtky2TLZMtky2TLZMtky2TLZMtky2ULZUtli2XLZctly2XLZctly2XLZctmC2YLZgtmC2YLZgtmC2YLZgtmC2YLZgtmS2aLZstnC2dLZ4toS2hL\
aItoi2iLaItoi2iLaMtoy2kLaQtpC2mLaYtpi2mLaYtpi2nLactpy2nLactpy2nLagtqC2oLagtqC2oLagtqC2oLaktqS2pLawtrC2sLawtrS2tLa4tri2vLbAtsS20LbQttC20LbYtti22LbYtty29Lb0txC3GL\
cktyi3LLcstyy3LLcstyy3LLcstyy3LLcstyy3LLcstyy3LLcstyy3LLcstyy3LLcstyy3LLcstyy3LLcstyy3LLcstyy3MLcwtzS3NLc0tzS3NLc0tzS3NLc0tzS3NLc4tzi3OLc4tzi3OLc4tzi3OLc8t0C3QL\
dEt0S3SLdIt0i3TLdMt1S3VLdUt1S3VLdUt1S3VLdUt1i3WLdYt1i3WLdYt1i3WLdYt1i3WLdYt1i3WLdYt1i3WLdYt1i3WLdYt1i3WLdYt1i3WLdYt1y3XLdct1y3XLdct1y3YLdgt2C3YLdgt2C3YLdkt2S3ZL\
dot2i3aLdot2i3cLd0t3i3fLeAt4C3gLeAt4C3kLeQt5S3nLect6C3oLegt6S3pLekt6S3pLekt6i3qLeot8C3xLfEt8S3yLfIt8i3yLfIt8i3yLfIt8i3zLfMt9C31LfUt9i32LfYt9i32LfYt9i33Lfct/C38L\
fwt/C39Lf0t/S39Lf0t/S3+Lf8t/y3/LQAuAC4ALgAuAy4HLgcuBy4HLgcuBy4HLgcuBy4HLgcuBy4ILgkuCi4KLgouDS4OLg4uDi4OLg8uDy4PLg8uDy4PLg8uDy4PLg8uDy4QLhEuES4RLhEuES4RLhEuFC4UL\
hUuFS4VLhUuFS4VLhUuFS4VLhUuFS4VLhYuFi4XLhguGS4aLhouGi4aLhouGi4aLhouGi4aLhouGi4aLhouGi4aLhouGy4cLhwuHC4cLhwuHC4cLhwuHC4cLhwuHC4cLh0uHS4dLh0uHi4fLh8uHy4fLh8uHy4fL\
iAuIC4gLiEuIS4hLiEuIi4iLiMuIy4jLiMuIy4lLiUuJi4mLiYuJi4mLiYuJi4nLicuJy4nLicuJy4nLiguKS4qLiouKi4rLi0uLS4tLi0uLS4tLi0uLS4tLi0uLS4tLi0uLS4uLjAuMC4wLjEuMS4xLjIuMy4zL\
jMuNC40LjcuNy44LjkuOS45LjkuOS45LjouOi46LjouOi46LjouOy49Lj0uPS4+Lj8uQC5BLkIuQi5CLkIuQy5DLkMuQy5ELkUuSC5ILkguSS5JLksuTS5NLk8uUC5RLlMuUy5ULlUuVi5WLlYuVi5WLlcuVy5XL\
lcuVy5XLlguWC5YLlguWC5YLlguWC5YLlguWC5YLlguWS5ZLlkuWi5bLlsuWy5bLlsuWy5bLlsuWy5bLlsuWy5bLlsuWy5bLlsuWy5bLlsuWy5bLlsuWy5bLlsuWy5cLlwuXC5cLlwuXC5dLl0uXS5dLl0uXS5dL\
l0uXS5dLl0uXS5dLl0uXi5eLl4uXy5jLmMuZC5kLmQuZC5kLmQuZC5kLmQuZC5lLmUuZS5lLmUuZS5mLmYuZi5mLmYuZi5mLmYuZi5nLmguaC5oLmguaC5oLmguaC5oLmguaC5oLmguaC5qLmouai5qLmouay5rL\
mwubC5sLmwubC5sLmwubS5tLnAucC5wLnAucC5xLnIucy51LnYudi53Lnouei56Lnouei56Lnouei56Lnsuey57LnsufC58LnwufC58LnwufC58Ln0ufS59Ln0ugS6BLoEugy6DLoMuhC6ILokuii6KLosuiy6LL\
osujC6MLo4uji6OLo4uji6OLo8ujy6PLo8ujy6PLo8ujy6PLo8ujy6PLo8ujy6PLo8ukC6RLpIuky6TLpMuky6TLpMulC6ULpUulS6VLpUuly6YLpgumS6ZLpkumS6aLpoumy6cLpwunS6dLp0uni6eLp4uny6gL\
qAuoC6gLqAuoC6gLqAuoC6gLqEuoS6hLqIuoi6iLqIuoi6iLqIuoi6lLqYupy6nLqcupy6nLqcupy6nLqcupy6nLqcupy6nLqcupy6nLqcupy6nLqcupy6nLqcupy6nLqcuqC6oLqguqC6oLqguqS6pLqkuqS6qL\
qsurC6tLq0urS6tLq0urS6tLq0urS6tLq0urS6tLq0urS6tLq0urS6uLrIusi6zLrMusy6zLrMusy6zLrMusy6zLrMusy6zLrMutC61LrUutS62LrYuti62LrYuti62LrYuti62LrYuti62Lrcuty64LrkuuS65L\
rkuuS65LrkuuS65LrkuuS66LrwuvS69Lr0uvS69Lr0uvS69Lr0uvS69Lr0uvS69Lr0uvS69Lr0uvS69Lr0uvS69Lr0uvS69Lr0uvS69Lr0uvS69Lr0uvi6+Lr8uvy6/Lr8uvy6/Lr8uvy6/LsAuwC7BLsIuwi7DL\
sQuxS7FLsUuxS7FLsUuxS7FLsUuxS7FLsUuxi7GLsYuxi7GLsYuxi7GLsYuxi7GLsYuxy7HLscuxy7HLscuxy7HLscuxy7ILskuyS7MLswuzC7MLs0uzi7RLtEu0i7SLtIu0i7SLtMu1C7ULtQu1C7ULtQu1S7VL\
tYu1i7WLtgu2C7YLtku2i7dLt0u3S7dLt0u3S7dLt4u3i7fLt8u3y7fLt8u3y7gLuAu4C7gLuAu4S7hLuEu4i7iLuIu4i7jLuMu4y7jLuMu4y7jLuMu5C7lLuUu5i7mLuYu5i7nLucu5y7nLucu6C7oLuku6S7pL\
uku6S7pLuku6S7pLuku6S7qLusu7C7sLuwu7S7tLu0u7S7tLu0u7S7tLu4u7y7vLvAu8C7wLvIu8i71LvYu9y74Lvku+i76Lvou+i76Lvou+i77Lvsu/S79Lv0u/S79Lv4u/i7+Lv4u/i7+Lv4u/i7+Lv4u/i7+L\
v4u/i7+Lv4u/y4ALwAvAC8BLwEvAS8BLwEvAS8BLwEvAi8DLwMvBC8ELwQvBC8ELwQvBC8ELwQvBC8ELwUvBS8FLwUvBS8FLwUvBS8FLwUvBS8FLwUvBS8FLwUvBS8FLwYvBi8GLwYvBy8HLwcvBy8HLwcvBy8HL\
wcvBy8HLwcvCC8JLwkvCS8JLwkvCS8JLwkvCS8KLwsvDC8MLw0vDS8OLw4vDi8OLw8vDy8PLw8vEC8QLxAvEC8QLxAvEC8QLxAvEC8QLxAvEC8QLxAvEC8QLxAvES8RLxEvES8TLxQvFS8VLxUvFi8WLxcvGC8YL\
xgvGS8aLxovGi8aLxsvGy8cLx0vHS8dLx4vHi8eLx4vHi8eLx4vHi8eLx4vHi8fLx8vHy8fLyAvIC8gLyAvIC8gLyAvIC8gLyAvIC8gLyEvIS8hLyIvIi8iLyIvIi8iLyIvIy8kLyQvJC8kLyQvJC8kLyUvJS8lL\
yUvJi8mLyYvJi8mLyYvJy8oLykvKS8pLykvKS8pLykvKS8pLykvKS8pLyovKi8qLyovKi8qLyovKi8qLyovKi8qLysvKy8sLywvLS8uLy4vLi8uLy4vLi8uLy4vLi8uLy4vLi8uLy4vLi8uLy4vLy8vLy8vLy8vL\
y8vLy8vLy8vLy8vLy8vLy8vLy8vLy8wLzAvMC8wLzAvMC8wLzEvMi8yLzMvMy8zLzMvMy8zLzMvMy8zLzQvNS82LzYvNi82LzYvNi82LzYvOS85LzkvOS85LzkvOS85LzkvOi86LzovOi86LzovOi86LzovOi86L\
zovOi86LzovOi86LzovOy87LzsvOy87LzwvPS8+Lz4vPi8+Lz8vPy8/Lz8vQC9AL0AvQC9AL0EvQS9BL0EvQS9BL0EvQS9BL0EvQS9BL0IvQi9CL0IvQi9CL0IvQi9CL0IvQi9CL0MvQy9DL0MvQy9DL0MvQy9DL\
0MvQy9DL0MvQy9DL0MvQy9DL0MvQy9DL0MvQy9EL0QvRC9EL0QvRC9EL0QvRC9FL0UvRS9FL0UvRS9FL0UvRS9FL0UvRS9FL0UvRS9FL0UvRS9FL0UvRi9GL0YvRi9GL0YvRi9GL0YvRi9GL0YvRy9HL0cvSC9JL\
0kvSS9JL0kvSi9KL0ovSi9KL0ovSi9KL0ovSi9KL0ovSi9KL0ovSi9LL0svSy9LL0svSy9LL0svSy9LL0svSy9LL0svSy9OL04vTi9PL08vTy9QL1AvUC9QL1AvUC9QL1AvUC9QL1AvUC9QL1AvUC9QL1AvUC9RL\
1MvVC9VL1UvVi9XL1gvWC9aL1wvXS9eL18vYC9gL2AvYC9hL2EvYS9hL2EvYS9iL2QvZS9mL2cvZy9oL2kvai9rL24vby9wL3Evci9zL3MvdC90L3Uvdi93L3gvei96L3svfC99L34vfi9/L4AvgC+CL4MvhC+FL\
4Yvhi+HL4gvji+OL44vji+PL5Evki+TL5Mvky+TL5Mvky+TL5QvlS+WL5cvmC+ZL5ovmi+bL5wvnC+dL50vnS+dL50vnS+dL50vnS+dL54vni+eL58vny+fL58vny+fL58vny+fL6AvoS+iL6Mvoy+kL6QvpC+kL\
6QvpS+mL6Yvpy+oL6kvqi+rL60vrS+uL7AvsS+zL7MvtS+2L7cvuC+5L7ovuy+7L7svuy+7L7svvC+8L7wvvC+8L70vvS+9L70vvS+9L70vvS+9L70vvS+9L70vvS+9L70vvS+9L74vvy/AL8EvwS/BL8Ivwy/DL\
8QvxC/EL8QvxS/FL8Uvxi/GL8cvyC/JL8ovyy/LL8wvzS/NL80vzi/OL84vzi/PL9Av0C/RL9Iv0y/UL9Uv1i/WL9Yv1i/WL9Yv1i/WL9Yv1i/WL9Yv1i/XL9cv1y/XL9cv1y/YL9kv2i/aL9ov2i/aL9ov3C/dL\
90v3S/fL98v3y/fL+Av4S/iL+Mv5S/mL+cv6C/pL+kv6S/pL+ov6i/rL+wv7S/uL+8v8C/xL/Iv8y/zL/Mv8y/0L/Uv9S/1L/Uv9S/1L/Uv9S/1L/Uv9S/1L/Uv9i/2L/Yv9i/2L/cv9y/5L/kv+i/7L/sv+y/7L\
/sv+y//L/8v/y8AMAAwADABMAIwAjACMAIwAzADMAMwAzADMAMwAzADMAMwAzADMAMwAzADMAMwBDAFMAUwBTAFMAUwBTAFMAYwBzAHMAcwCTAKMAowCjAKMAowCjAKMAowCzALMAwwDDAMMA0wDTAOMA4wDjAPM\
A8wDzAPMA8wDzAPMA8wDzAQMBAwEDAQMBAwEDAQMBAwEDAQMBAwEDAQMBAwEDAQMBAwEDAQMBAwEDAQMBAwEDAQMBEwEjATMBMwEzATMBMwEzAUMBUwFjAWMBYwFjAWMBYwFjAXMBcwFzAXMBcwFzAYMBgwGTAaM\
BowGzAcMBwwHDAcMBwwHTAdMB4wHjAeMB8wITAhMCEwITAhMCEwITAhMCEwITAhMCEwITAhMCEwITAhMCEwITAhMCEwIjAiMCMwJDAkMCQwJDAlMCUwJTAlMCUwJTAlMCUwJTAlMCYwJjAnMCcwJzAnMCcwJzAnM\
CkwLDAsMCwwLDAsMCwwLDAsMCwwLDAsMCwwLDAsMCwwLDAsMCwwLDAtMC4wLjAuMC8wLzAwMDAwMDAwMDAwMDAwMDAwMDAwMDAwMDAxMDEwMTAzMDMwMzAzMDMwMzAzMDMwMzAzMDMwMzAzMDMwMzA0MDUwNTA1M\
DUwNTA1MDUwNTA1MDUwNTA1MDUwNTA2MDYwNjA3MDgwOTA5MDkwOTA5MDkwOTA5MDkwOTA6MDowPDA9MD4wPjBAMEAwQDBBMEIwQjBCMEIwQjBCMEMwRDBFMEYwRzBHMEcwRzBHMEwwTDBNME0wTTBNME0wTTBNM\
E4wUDBQMFEwUTBRMFEwUjBSMFIwUjBSMFIwUjBSMFIwUjBSMFIwUjBSMFIwUjBSMFIwUjBSMFIwUzBTMFMwUzBUMFQwVDBVMFgwWDBYMFgwWDBYMFgwWDBYMFgwWDBYMFgwWTBZMFkwWjBbMFswXDBcMFwwXDBcM\
FwwXDBcMFwwXDBcMFwwXDBcMFwwXDBdMF4wXjBeMF4wXjBeMF4wXjBeMF8wYTBiMGIwYjBjMGQwZTBmMGYwZzBnMGcwaDBpMGkwaTBpMGkwaTBpMGkwaTBpMGkwaTBqMGswbDBtMG4wbzBwMHEwcTB0MHQwdDB0M\
HQwdDB3MHgweTB5MHkwejB6MHswfDB9MH4wfzB/MIAwgTCBMIIwgzCDMIQwhDCFMIYwhjCHMIgwiTCKMIowizCLMI8wkDCSMJMwlDCVMJUwljCXMJgwnTCeMJ4wnjCfMJ8woDChMKIwpDClMKYwpzCoMKkwqjCrM\
KwwrTCuMK8wsDCxMLIwszC1MLYwtjC2MLcwtzC3MLgwuTC6MLswuzC8ML0wvjC/MMAwwTDCMMMwxDDFMMYwxzDIMMswyzDLMMswyzDLMMwwzDDQMNAw0TDSMNIw1DDVMNYw1zDYMNkw2jDaMNsw3DDdMN0w3jDeM\
N4w3zDgMOEw4jDiMOIw4jDiMOIw4jDjMOQw5TDlMOYw5zDoMOgw6TDqMOsw6zDsMOww7jDuMO4w7zDwMPAw8DDwMPEw8jDzMPMw9DD1MPUw9jD2MPYw9jD3MPgw+DD4MPgw+DD4MPgw+DD4MPgw+DD4MPgw+TD5M\
Pkw+TD6MPow+jD6MPsw+zD8MPww/TD+MAAxATEBMQIxAjECMQMxBDEFMQUxBjEIMQgxCDEIMQgxCDEIMQgxCDEIMQgxCTEJMQkxCTEJMQoxCzELMQsxCzELMQwxDjEPMRAxEDERMRIxEzEUMRQxFDEVMRYxFjEWM\
RcxFzEXMRcxFzEXMRgxGDEYMRgxGDEYMRgxGDEYMRgxGDEYMRgxGDEYMRgxGDEZMRkxGTEZMRoxGjEbMRsxGzEbMRsxGzEcMRwxHTEeMR4xHjEeMR4xHjEeMR4xHjEeMR4xHjEeMR8xHzEfMR8xHzEgMSExIjEiM\
SIxIjEiMSIxIjEjMSQxJTEmMSYxJjEmMScxJzEoMSgxKDEoMSgxKDEoMSgxKDEoMSgxKDEoMSgxKTEqMSsxKzEsMSwxLDEtMS0xLTEtMS0xLjEvMS8xLzEwMTAxMTEyMTMxNDE1MTYxNjE2MTYxNjE3MTcxNzE3M\
TcxNzE3MTcxODE4MTgxOTE5MTkxOTE6MTsxOzE7MTsxOzE9MT4xPjE/MT8xPzE/MUAxQDFAMUAxQTFBMUExQTFBMUIxQjFCMUMxQzFDMUQxRDFFMUUxRTFFMUUxRTFFMUUxRjFGMUYxRjFGMUYxRzFHMUcxRzFHM\
UcxRzFHMUcxRzFHMUcxRzFIMUkxSjFKMUoxSjFKMUoxVDFUMVQxVTFWMVYxVzFXMVgxWDFYMVgxWDFZMVkxWTFZMVkxWjFaMVoxWjFaMVoxWjFaMVoxWjFaMVoxWjFaMVoxWjFaMVoxWzFbMVsxWzFcMV0xXjFfM\
WAxYDFgMWAxYTFhMWExYTFhMWMxYzFjMWMxYzFkMWQxZTFlMWYxZjFnMWcxZzFoMWgxaDFpMWkxaTFqMWsxbDFtMW0xbTFtMW0xbzFwMXExcTFyMXMxdDF0MXQxdDF1MXUxdjF3MXgxeDF4MXgxeDF5MXoxejF7M\
XsxezF7MXsxezF7MXwxfjF/MYAxgTGBMYIxgjGDMYMxgzGDMYMxgzGDMYMxgzGDMYMxgzGDMYMxgzGDMYMxgzGDMYMxhDGEMYUxhTGFMYYxhzGIMYkxijGKMYoxijGLMYsxjDGMMY0xjTGNMY0xjTGOMY4xjjGOM\
Y4xjjGOMY4xjjGOMY4xjjGOMY4xjjGOMY4xjjGOMY4xjjGOMY4xjjGPMY8xjzGQMZExkjGTMZQxlTGWMZcxmDGZMZoxmzGcMZ0xnjGeMZ4xnjGeMZ8xnzGfMaAxoDGgMaAxoTGhMaExoTGhMaExojGlMaUxpTGlM\
aUxpTGlMaUxpTGlMaUxpTGlMaUxpTGlMaUxpTGlMaUxpTGlMaUxpTGlMaUxpTGlMaUxpjGmMaYxpjGmMaYxpjGmMaYxpjGmMaYxpzGnMagxqTGpMaoxqjGqMaoxqzGsMawxrDGtMa0xrTGtMa0xrTGtMa0xrTGtM\
a4xrzGwMbExszG0MbUxtjG3MbgxuTG6MbsxuzG8Mb0xvjG/McAxwTHCMcMxxDHFMcYxxzHIMckxyjHLMcwxzTHOMc8x0DHRMdIx0jHTMdUx1jHXMdgx2DHZMdox2zHcMd0x3jHfMd8x3zHfMd8x3zHfMd8x3zHfM\
eAx4DHiMeIx4jHiMeMx4zHjMeMx5DHkMeQx5DHkMeQx5DHlMeUx5THlMeUx5THlMeUx5THmMecx6DHpMeox6zHrMewx7THuMe8x7zHvMfAx8DHwMfAx8DHwMfAx8DHwMfAx8DHwMfAx8DHwMfAx8DHwMfAx8THyM\
fIx8jHyMfIx8jHyMfMx8zHzMfQx9DH0MfQx9TH1MfUx9TH1MfUx9TH1MfUx9jH2Mfcx9zH4Mfkx+TH5Mfox+jH6Mfox+jH6Mfox/DH8Mfwx/TH9Mf0x/TH9Mf0x/TH9MQAyADIAMgEyAjIDMgMyBDIEMgQyBjIHM\
gcyCDIJMgkyCTIJMgoyCzILMgwyDDIMMg0yDTIRMhEyETIRMhEyETISMhIyEjISMhIyEjISMhIyEjISMhIyEjISMhIyEjITMhMyFDIVMhUyFzIYMhkyGTIZMhkyGjIaMhoyGjIbMhsyGzIbMhwyHTIeMh4yHzIfM\
h8yHzIfMh8yHzIfMh8yHzIfMh8yHzIfMh8yHzIfMiAyITIhMiEyITIhMiEyITIkMiQyJDIlMiYyJjInMigyKDIpMioyKzIrMisyKzIsMi0yLTIuMi8yMDIxMjEyMTIxMjEyMjIyMjMyMzIzMjMyNDI1MjYyNjI3M\
jcyNzI3MjcyNzI3MjcyNzI3MjcyNzI3MjgyODI4MjgyODI4MjgyODI5MjoyOzI8Mj0yPTI9Mj0yPTI+Mj4yPjI+Mj4yPjI/Mj8yPzI/Mj8yPzI/Mj8yPzI/Mj8yPzI/MkEyQTJBMkIyQjJCMkIyQjJCMkIyQzJDM\
kMyQzJDMkMyQzJEMkQyRDJEMkUyRTJFMkUyRTJFMkUyRTJFMkUyRTJGMkYyRjJGMkcySDJJMkoySzJLMksySzJLMksySzJLMksySzJLMksySzJLMkwyTDJMMkwyTDJMMk0yTTJOMk8yUDJRMlEyUTJRMlEyUTJRM\
lEyUTJRMlEyUTJSMlIyUjJTMlMyVDJUMlUyVjJXMlcyVzJXMlcyWDJYMlgyWDJYMlgyWDJYMlgyWTJaMloyWzJcMlwyXDJcMlwyXDJdMl0yXjJeMl4yXjJfMl8yXzJgMmAyYDJgMmAyYTJiMmIyYjJiMmMyYzJjM\
mMyYzJjMmMyYzJjMmMyZDJoMmkyajJqMmsybDJsMm4ybzJvMnAycDJwMnEycTJxMnIyczJzMnQydTJ1MnUydjJ3MngyeTJ6MnoyejJ8Mn0yfjJ+Mn8ygDKBMoEygjKDMoMygzKDMoQyhTKFMoUyhTKFMoUyhTKFM\
oUyhjKIMokyiTKJMokyiTKJMokyiTKKMosyizKLMowyjTKNMo4yjjKOMo8ykDKRMpIykzKTMpMykzKTMpMylDKUMpQylDKUMpQylDKVMpYylzKXMpcymDKZMpoymzKbMpwynDKcMpwynDKcMp0ynTKdMp0ynTKdM\
p0ynTKdMp4ynjKfMp8yoDKgMqEyojKjMqQypDKkMqUypTKlMqUypTKlMqUypTKlMqUypjKmMqYypjKmMqcypzKnMqcypzKnMqcypzKnMqcypzKnMqcyqDKoMqkyqjKrMqwyrDKsMqwyrDKsMqwyrDKtMq0yrjKuM\
q4yrjKuMq4yrjKuMq8ysDKwMrAysDKwMrEysjKyMrIyszKzMrQytDK0MrQytDK0MrQytTK1MrUytTK1MrYytzK3MrcytzK3MrcytzK3MrcyuDK5MroyujK6MroyujK6MroyujK6MroyuzK8Mr0yvTK+Mr4yvjK+M\
r4yvzK/MsAywTLCMsMywzLEMsUyxTLGMsYyxjLGMsYyxjLGMsYyxjLGMsYyxjLGMsYyxjLGMsYyxzLHMscyxzLHMscyxzLHMscyxzLHMscyxzLHMscyxzLHMsgyyDLIMsgyyDLIMsgyyDLIMsgyyDLIMsgyyDLIM\
sgyyDLIMsgyyDLJMskyyTLLMswyzTLNMs4yzjLOMs4yzjLOMs4yzjLOMs4yzjLOMs4yzjLOMs4yzjLPMtAy0DLRMtEy0TLRMtEy0TLRMtEy0TLRMtEy0TLRMtEy0TLRMtEy0TLRMtIy0jLSMtIy0jLSMtIy0jLSM\
tIy0jLSMtMy0zLTMtMy1TLVMtUy1TLVMtUy1jLWMtYy1jLXMtcy1zLXMtcy1zLYMtgy2DLYMtky2TLZMtoy2jLbMtsy2zLbMtsy2zLbMtsy2zLbMtsy3DLcMtwy3DLcMtwy3DLcMtwy3DLdMt0y3TLdMt0y3jLfM\
t8y3zLfMt8y3zLfMt8y3zLfMuAy4DLgMuAy4TLhMuEy4TLhMuEy4TLhMuEy4TLhMuEy4TLhMuIy4jLiMuIy4jLiMuIy4jLiMuMy5DLkMuUy5jLmMucy5zLpMuoy6jLqMuoy6jLrMusy6zLrMusy6zLrMuwy7TLtM\
u0y7TLtMu0y7TLtMu0y7TLtMu0y7TLtMu0y7TLuMu4y7jLuMu4y7jLuMu4y7jLuMu4y7jLuMu4y7jLuMu4y7jLuMu4y7jLuMu4y7zLvMu8y7zLvMvAy8TLxMvEy8TLxMvEy8TLxMvEy8TLxMvEy8TLxMvEy8jLzM\
vQy9DL1MvUy9jL2MvYy9jL2MvYy9jL2MvYy9jL2MvYy9jL2MvYy9jL2MvYy9jL2MvYy9jL2MvYy9jL2MvYy9jL2MvYy9jL2MvYy9zL4Mvky+TL6Mvoy+jL7Mvsy+zL7Mvsy+zL7Mvsy+zL7Mvsy+zL7Mvsy+zL7M\
vsy+zL7Mvsy+zL8Mvwy/TL+Mv4y/jL+Mv4y/jL+Mv8y/zL/Mv8y/zL/Mv8yADMBMwIzAjMCMwIzAzMDMwMzBDMEMwQzBDMEMwQzBDMEMwQzBDMEMwQzBDMEMwQzBDMEMwUzBTMGMwYzBzMIMwgzCTMKMwozCjMKM\
wozCjMKMwozCjMKMwozCjMKMwozCzMLMwszCzMLMwszCzMLMwszDDMNMw0zDjMOMw4zDjMOMw8zEDMQMxEzETMRMxEzETMSMxIzEjMSMxIzEjMTMxMzEzMTMxMzEzMTMxMzEzMTMxMzEzMTMxMzEzMUMxQzFDMUM\
xQzFTMVMxUzFTMVMxUzFTMVMxUzFTMWMxczFzMXMxczFzMXMxczFzMXMxczFzMXMxczGDMZMxkzGjMaMxozGjMaMxozGjMbMxwzHDMdMx0zHTMdMx0zHTMdMx0zHTMdMx0zHTMdMx0zHjMeMx4zHzMgMyAzIDMgM\
yAzIDMgMyAzIDMgMyAzIDMgMyEzITMhMyEzITMhMyEzITMhMyEzITMhMyEzITMiMyIzIzMlMyYzJzMnMyczJzMnMyczKDMoMygzKDMoMygzKDMpMykzKTMpMykzKTMpMykzKTMpMykzKTMpMykzKTMpMykzKTMpM\
ykzKTMrMywzLTMuMy4zLjMuMy4zLjMuMy4zLjMuMy4zLzMvMy8zLzMvMy8zLzMvMy8zLzMvMy8zLzMvMy8zLzMvMy8zLzMvMy8zLzMvMzAzMDMwMzAzMDMwMzAzMDMwMzAzMDMwMzAzMDMwMzAzMDMwMzAzMTMxM\
zEzMTMyMzIzMjMyMzIzMjMyMzIzMjMyMzIzMjMyMzIzMjMyMzIzMjMyMzMzMzMzMzQzNDM0MzQzNDM0MzQzNDM0MzQzNDM0MzUzNTM1MzUzNTM1MzUzNTM2MzYzNjM2MzczNzM3MzgzODM4MzgzODM4MzgzODM4M\
zkzOjM6MzozOjM6MzozOjM6MzozOzM8Mz0zPTM9Mz4zPjM/M0AzQDNAM0AzQDNBM0IzQjNDM0QzRTNFM0UzRTNFM0UzRTNFM0YzRjNHM0czRzNHM0czRzNHM0czSDNIM0gzSDNIM0gzSTNJM0kzSTNJM0ozSzNMM\
0wzTDNMM0wzTDNMM0wzTDNMM0wzTDNMM0wzTTNNM00zTTNNM00zTjNOM04zTjNPM08zTzNPM08zTzNPM08zUDNRM1EzUTNRM1EzUTNRM1IzUzNTM1MzUzNTM1MzUzNTM1QzVDNUM1QzVDNUM1UzVTNVM1UzVjNWM\
1YzVjNWM1YzVjNWM1YzVjNWM1YzVjNWM1YzVjNWM1YzVjNWM1YzVjNWM1YzVjNWM1YzVjNWM1YzVjNXM1czVzNXM1gzWDNYM1gzWDNYM1gzWDNYM1gzWDNYM1gzWDNYM1gzWDNYM1gzWDNYM1gzWDNYM1gzWDNYM\
1gzWDNZM1kzWTNZM1kzWTNZM1kzWTNaM1ozWzNbM1szXDNcM10zXTNdM10zXTNdM10zXTNdM10zXTNdM18zXzNfM18zXzNfM18zXzNfM18zXzNfM18zXzNfM18zXzNfM2AzYDNgM2AzYDNgM2AzYDNgM2AzYDNgM\
2AzYDNgM2AzYDNgM2AzYDNgM2AzYDNhM2EzYTNhM2EzYTNhM2EzYTNiM2MzYzNjM2MzYzNjM2UzZTNmM2czZzNnM2czaDNpM2kzajNrM2szazNrM2szazNrM2szazNrM2szazNrM2szazNrM2szbDNsM2wzbDNsM\
2wzbTNtM24zbjNuM28zbzNvM28zbzNvM28zbzNvM28zcDNwM3EzcTNxM3EzcTNxM3EzcTNxM3EzcTNyM3IzcjNyM3MzczNzM3QzdTN2M3YzdjN2M3czdzN4M3gzeDN4M3kzejN6M3ozezN8M30zfTN9M30z","ba\
se64")).buffer)),nodeGroups:new Int32Array(new Int16Array(new Uint8Array(Buffer.from("CgAIAAcACwAHAAcA//////////8HAAcAEQD//wQAFAVODf//mgn//7wKdAdDCXgCiAdLA5AM//\
///9sDBwAHAP////////////8IBP//HAAdAB4AHgAfACAAIQAiACMAJAAlACYAKAApACoAKwAsAC0ALgAvADAAMQA0AAcABwD/////dQUUB84J0QlIBjYAQwAWAzcA4Aq5AboBiQpTDv////84ADkAOgA7AP//Qg\
7ICQAG//8HAAcAEwATADgAOAADCZYH1wnVAdIJMAsDBj4ABwAHAEAA/////0EAQgAHAAcABwAHAAcAOAA4ABkDEgMUA0QARQAOA0YAWAr//yQINgj//+UK/////0cASABJAEoASwBMAE0ATgBPAFAABwBRAFIAFw\
k/A/8D0Ap5Bv//uwH///////8HAFMABwBUAAcABwAHAAcABwAHAAcABwAHAAcABwAHAAcABwAWAP////+8Cv////////////////////////////////////////////////////////////////////////////\
////////9XAG4AXABvAFcAcABXAHEAVwByAHMAdAB1AFcAdgB3AFcAVwDnAOkCdAN0A08LVwCdDHkAVwBXAFcALAMnBMsBugX//xUCCgeUBVcAewBXAP//HgNXAOcFVwB8AFcA//99AH4AVwBXAP//dgN1A/////\
/kBvAM//8lCoEGiAr/////vQJXAFcAVwC5BS4DVwBXAIAAVwCBAFcAVwBXAFcAVwBXAEQG8ArKBJkEWQNXAIIAVwAnA1cAVwBXAFcAVwBXAIMAVwD/////VwBXAFcAhACDAFcAVwBXAP////9XAFcAVwBXAFcAVw\
BXAFcAVwBXAFcAVwBXAFcAVwBXAFcAVwBXAFcAVwBXAFcAVwBXAP////9XAFcAVwD///gGVwD/////VwBXAP//VwD/////VwD//1cAVwBXAFcAVwBXAFcAVwBXAP//hQCGAP//ZQqfAVUFUAU1DpMA//////////\
///////////8IEnQCGDf///////////////4QH/////6UApgCnAKgAqQCqAKsArACtAK4ArwCTAJQAsACxALIAkwCzALQAlAC1AJMAkwBrBJQAXQaTALYAtwC4ALkAmwCbAJMAmwCbAJMAkwCTAJsAkwD//5MAuw\
CTAJMAkwCTAJMAkwD//7wAkwC8AJMAkwCTAJMAkwCTAJMAmwCTAJMAkwCTAJMAkwCTAJMA//////////////////+TAJMAkwCTAJMAkwCTAJMAkwCTAJMA//+TALoAkwCTANgD///BAMIAwwC/AMUAvwDAAMAAxg\
DAAMcAyADGAMkAwAC/AL8AwADIAL8AvwC/AMAAvwDAAL8AvwC/AL8AvwC/AMAAwADAAP//3QT/////wADAAMAAwACVDf//3Qr//9IA/////9QA1QDWANcA2ADZANoA9QPTABkB0ADdANMA3gDPAM8A0wDfAOAA4A\
DPANMA0wDPAM8A4ADPAOAA4QDTAM8A0wD/////4ADTAOAA4AD/////0wDiAOMA5AHmAOYA6QDjALUErwb///////////MA9AD1APYA9wD4APkA+gD7AO4A7gDuAO4A7gD8AO4A7gDuAP0A7gDuAO4A7gD/////7g\
DuAO4A7gDuAP//7gDuACMDxwv//7cE////////////////OwKrCf//////////////////5QsUARUBFgEXARgBDAEaARsBHAEdAR4BHwEgASEBIgEjASQBCwElASYBJwEoASkBKgErAQwBDAEsAS0BCwEuAS8BMA\
ExATIBMwEbBzQBNQEMATYBJwE3AQsBBQEMAQUBDAEMATYBBwE2AQcBDAEMAQwBDAEMAQwBCwEMAQwB//////////8MAQwBDAEMAQwBcgeRAQQE/////0IB//////////8pBVMF/////04BTwFQAVEBUgFTAVQBVQ\
FWAVcBWAFZAVoBWwFcAV0BXgFfAWABYQFiAWMBZAFlAWYBSwFLAUsBZwFoAUsBaAFLAWgBaAFLAWEBYQFpAQME///iAeMEDAQJBAsD1AR0AdkE/////2ILCAo5DcEEdwGzARAG9QT//3sBfAF7AXsBfAF7AX0Bfg\
F/AXsBewF7AXsBfAF7AXsBgAGBAYIBgwGEAYgBiQGKAZABhwGHAY8BhwGHAYcB//+VAf//mAH///////+TDKAB/////////////5YBEgqmAf////////////+kC///SQdmCqkBqgGrAasBrAGtAa4BrwGwAbEBsg\
G0AbUBtgG3AbgBxAHFAdUHygbIAZICAgebCMkBygHMAc0BzwHQAdEBJQ3LBtQBlgGWAdYB1wEjBz0EwAv0DJYB2AHYAZYBlgGWAZYB//+WAZYBlgGWAdkBlgHaAdsB3AH/////fg0aDf//3QFPBFAE7QjrA3ICSg\
RRBFIEVgRdBP//3QFKBGIEyAapBhoK///vA3MCVARKBEoESgRVBN0B8APsA90B3QHbCKYDXAVsAt0B/////////////////////1wFcwJcBd0B/////+MB6AHpAf///////////////////////zwO/////0AN//\
/fCv//BAIFAgYCBwIIAgkCCgILAgwCDQIOAg8CEAIRAhIC9QEtBcMH///2ARQCFgIXAhgCGQL2AfYB9gH2ARoCGwL2AfYBHAIdAvYBHgL2AfYBHwL2AfYBIAL//////////////////1MNJgInAk0DHwxQA6YF9w\
MdDCwCSgL//ywIJwItAq8LTgO8Cv//IQIvAjACMQIvAjICNQL//zcCOAI5AjwOQQL/////RAL//0sCTAJNAk4CTwJQAlECUgJTAlQCVQJJAlYCVwJYAlkCWQJZAloCWwJcAlwCXAJJAkkCXAJJAlwCSQJcAkkCSQ\
JJAv////+8AmQCZQJmAv///////ywF//9uAm8CcAJzAskM//9tBP//CwpGA///SgRsAmwCcwJsAnQCdQJ2Av//eAJ4Av//ewJUB/////+AAoECggJ4AngCgwKEAoUChgJ4AocCeAJ4AogCiQKKAosCjAKMAo0CjA\
KMAowCeAJ4Ao4CeAJ4Ao8CeAKQAugEeAJ4AngCeAJ4AngCeAJ4AngCeAJ4ApMCeAJ4AngCeAJ4AngC////////uAL//5oK2gv///////////////////////////////+3Av////+kAv////////////////////\
//////////////////////wwT/////ugK7Ar4CvwLAAsECwgLCAsMCxALFAsYCxwLIAskCygLLAssCywLMAqMCzQLCAs4CzgLPAtAC0QK1AtIC0wLUAqoCowLVAtYC1wKkAtIM///aAqoCowLbAtwC3QKqAt4CpA\
KjAssC///fAuAC4QLiAuMC5AKkAuUC5gKkAqQCpAKqAqoC5wLnAugC6gLrAuwC7QLuAu8C8AKqAvECpAJkC5sG9AL1AvYC9wKkAqQCpAL4AvkC+gL7AqMCowKkAvwCpAKkAv0C/gL/AgADAQMCA6QCAwOkAgQDpA\
KkAqQCMgz2DAwL//8GAwcDpAL//wkDwgIKA80CwgKkAqQC//+kAqQCowKkAqQCpAKkAqQCpAKkAqQCpAKkAqQCpAKkAqQCpAKjAqQCpAKkAqQCpAKjAqQCpAKkAqQCowKkAqQCpAKjAqQCpAL//6QCpAKjAqQCpA\
KkAqQCpAKkAqMCpAKkAqQCpAKkAqQCpAKkAqQCpAKkAqQCpAKkAqQCpAKkAqQCpAKkAqQCpAKkAqQCpAKkAqQCpAKkAqQCpAKkAqQCpAKkAqQCpAKkAv////8NAw8D//////////+XDRMDFQMaAxADEAMQAxAD//\
///1oMEAMQAxsDEAMQAxAD/////xADHAMdA3kDIAMhA///JgMlAyUD/////yUDJQP/////////////JQMlAyUD//8pAyoDKwMtAy8DMAM0AzUDNgM3AzgDOgM5AzkDOwM9A0IDQwNEA0UD//9PA1EDUQNTA1YDVw\
NYA10DYQNiA2UD1AlnA2gD/////2sDbANsA///bQNtA3ADcQNyA3MDdwN4A///////////////////egP///////9qB///gQOIA4EDgQOBA4EDgQOBA4kDigOLA4wDjQP6CYEDgQP/////jwOBA4EDgQOBA4EDkg\
OBA4QDgQOBA4EDgQOTA5QDgQOVA4EDgQOBA5YDlwOEA4EDgQOYA4EDhAOBA4EDmgObA4EDnAOBA4EDgQOBA///owMTCv//pQOnA6gDqQOqA6sDrAOtA6ADrgOvA7ADsQOyA7MDtAO1A7YDoAO3A7gDuQO6A7sDvA\
O9A6ADoAOgA74DvwOgA8ADwQPCA8MDxAOgA8UDxgPHA8gD6gW2BckDyAPKA8oD/////88D0APRA9ID0wPUA9UD1gP/////2QPpBN4D3wPcA+AD3AP//wwH////////////////7QPuA/ED8gPkA/MD9AP2A+cD5w\
P4A/kD+gP7A+cD5wP8A/wD/QP8A/4D5wPnA+cD5wPnAwAEAQQCBOcD5wP/////CgQLBA0EDgQEBA8EEAQRBBIEEwQUBBUEDgQEBBYEFwQYBA4EGQQEBBoE//8lCSAJCAzPC/////80C30K//8bBP//////////dg\
kbBBsEGwT//xsEGwQbBf//JgQlBCkEKgQrBC0E/////zAE/////74F/////zQENQQ2BDcEvQ3//zAEOAQwBDAEMwQwBDkEOgQwBDsEPAQ+BD8E8A30Cf//qQn/////UwRXBFgEWQRaBFsEXAReBEoEXwRKBEoEYA\
RhBGwFYwRkBEoESgRlBGYEZwRoBGkEagRoBG4ESgRKBEoESgRoBG8EcARKBHEEcgRKBHMEdAR1BHYEdwR4BHkEeQT///////96BH0EfQR+BH8EgASABIEEggQ2Bf////+EBHoEhQR6BP//awuGBHoE//+tC3cK1A\
n/////hwSIBDoFNwXLBJUE+AQRBRoFlgSXBJgEmgSbBJwE8wTyBGgFnwSgBKEEogShBKMEpASlBKMEpgSnBKgEqASpBKoEqwSsBK0ErgSvBK8EsASvBK8ErwSxBP////8zDm0H///FBJIMyQTMBM0EzgTPBP//0Q\
TSBNIE0gTSBP//1QTVBPoF////////2ATYBNgE2gTaBP//2gTbBNoE2gTpBf///////9wE//////////8ICggK5QT////////mBOcECQb//30H///0BPYE9gT3BPoE+wT8BPwE/QT8BP4E/wQABf8EAQVUBQkFCg\
X/////DQUOBQ8FEAUSBRIFEgX//xIF//8WBRcFGAUcBR0FHgUgBSEFJg3aBSgFLgUvBTAFMQUyBTMFNAU1BTgFOAVyBX8NOQU4BTsFPAU9BT4FPgU+BT8FQAVBBf////9GBUcFRAVEBUgFRAVEBUgFRAVEBUkFTA\
VNBf//WAVXBVkFWQVZBVoFWQVZBVsFWwVbBVsFWwVbBV0FXAVeBV4FXwVhBWEFYQVhBWEFYQViBWIFYgVHDWcFZwVnBWcFagVtBW0FcwV2BXYFdwV4BXkFegV7BX4F//////////+IBVUIhAWEBf////+EBX8LPw\
j/////NwbhBv//jQWOBY8FhAWEBZAFhAWRBZEFkQWRBZEFkQWRBYQFkQWSBZMFlgWXBZgFmQUJB///////////kA3//////////////////60FrgWnBa8FpwWnBaoFqgWmBbAFqgWxBbIFqgWqBaoFqgWqBaoFqg\
WqBaoFqgW0BegFtQW3BbcFuAW7Bf//HAe8Bf//wwXEBcUFxgWrBsgFyQXKBcsFzAXNBc4FzwXPBdAF0QXSBdMF0wXXBdgF2QX//9wF3QXeBdoF3wXaBeAF///iBdoF4wXkBeAF4gXaBdoF5QXaBdoF2gXaBdoF2g\
XaBdoF2gXmBewF7QXuBfEF8gXzBfQF8wX1BfYF9wX3BfgF+AX5Bf0F/gX/BQEGAgYeDQUGBgYKBgsGDAYOBv///////w8GDwapDBEGEgYTBhQGEwYTBhMGEwYTBhUGEwYTBhMGFgYXBhgGEwYTBhMGEwYTBhMGEw\
YZBhoGGwYcBhMGEwYdBhMGHgYfBiEGIAYiBiAGIwYgBiQGJAYlBiQGJgYnBiUGJQYoBiUGJAYlBiUGJQYlBiUGKQYlBiUGJQb//////////yoGKgYqBioGKgYrBiwGLQYqBi4GMQYzBjQGNQY4BjkGOgY7Bj4GPw\
b2BzoO//9LBvYMAggCCP///////1QGVQaxBlwGXgZfBmAGYQa2CWcGaAb///////////////////////////////9rBnIGcwZrBv////9ADmsG0AprBv//dAZrBmsGawb//8cN///8B3cGeAaEBoUGhgaHBosGjA\
aNBo4Giwb//////////////////////////////////90K//+ZBpoGjwaaBo8GnAadBo8GjwaeBp8GjwaPBqAGoQaiBqMGpAalBqcGqAaqBv///////7kGogn/////uwa7BrsGuwa7BrsGuwa7BrsG/////8EG//\
/CBsMGwAbEBsQGxQbEBscGzAbOBtAG/////9gG2QbcBt0G3QbfBuAG4AbjBuMG5QbECQQI6wbrBuwG7QbuBu0G7QbvBu0G7Qb///AG8QbxBv//9Ab1BvYG///5BvoG+wb8Bv0G/gb/BgAHAQcEBwUHBgcHBwgHeg\
d3CQ8HEAcRBxIHEwcVBxUHFgcWBxcHGAcZBxoHIQf/////JgclByUHJQcoBygHKgcqByoHKwcrBysHLAcsBywHLwcwBzEHMwf///////87BzwHPQc+Bz8HOQc5B0AHQAdBB0IHOgf//0UHRgc0Dv//////////RA\
5TB1kHWwdcB10HYAdiB1wM//9kB2UH//9vB3EH/////3YHdwd3B3cH///7Dd0KIA7MCYkHiQf///////+JB4kHiQeJB4kHuQr/////iweMB40HjQeNB40HjQeOB48HjweRB////////8AHmQf//5kHWAj///////\
/OCU8Iawv//58HoQeiB7oH////////qAepB6YHpgemB6YHpgemB6YHpgemB///qwemB6YHpgemB+wI//+mB6YHpgemB///pgf//6YH//+mB6YHpgemB6sHpgemB6YH//////////+mB/////+mB6YHpgemB6YHpg\
emB6YH//+mB6YHpgemB6YHpgemB6YHpgemB6YHpgemB///pgetB///////////pgf///////////////+mCOsK////////wQr/////MgjOBy4LLwv//8YHuwe8B78HwQfCB8QHxQfFB8cHyAfHB8cHyQfLB8wHzw\
fQB9MH1AfWB///1wfZB9oH2wfcB94H3wfgB+EH4gfjB+QH5QfmB+cH6AfpB+sH6wfsB+0H7gfvB/AH8QfyB/QH9Qf2B////Qf9B/0H/Qf+B/8HAAgDCAUIBwi0CwwIFAj//////////9wL/////////////zUIVw\
j//04J//////////8eCf////8ZCBkIFwgbCP//////////////////Rw3/////JAj/////////////KggrCC0ILggvCDAIMQgzCB8INAg0CDcIJAg4CDkIOggkCDsIJAgkCDwIPQg+CD4IQAjPCkIIQwgkCCQIJg\
gkCCQIJAgkCCQIJAgkCEQIRQg4CEYIRwgkCCQISAhJCCQISggkCCQIJAiTDC0MJAgkCCQISwgkCCYITAhNCCQIJAhOCCQIUQgkCCQIJAgkCCQIJAhSCFMIVAgnCFYIJAgjCCQIJAgkCCQIJAgkCCQIJAgkCCQIJA\
gkCCQIJAgkCCQIJAhZCCQIJAgkCCQI//////////////////////////+JC///////////////////////////////////5Qv///////////////////////////////////////////////////////////////\
///1sIXQheCFoIWghaCFoIWgj//zcOWghaCFoIWghaCFoIWghaCFoIWghaCFoIWghaCP//lgtaCFoIWghaCP///////1MNQQ3//////////2wIbQhtCAwJ/////2MIYwhjCPEMcQjqC2MI//9oCGgI//9jCGMI//\
9LCoYK/////2MIYwj///////9jCP//YwhjCGMIYwj///////////////////////+uDe8J3AknDf//4QqOCIAIjwj//wMKVAv/////ww3YDf////9wCv////+ACIAI//+ZDbUNlgj0Cv//yA1aC///mQj/////ng\
ifCJwIoAicCKAInAicCJwIoQicCJwInAicCJwInAicCPsMZA2cCJwIYg29CKQIpQinCKgIqQiqCKsIrAitCK4IrQj//7EIsgizCLQItQi2CP///////7kIugi7CLgI//+4CLgI//////////////////////////\
/////////BCMsIzAjNCMEIwQjOCMEIwQjBCM8IwQjQCNEI0gjTCMEI1AjUCMEI1QjBCNYI1wjYCNkI2gjBCMEIwQjBCN0IwQjeCMEI3whHCuMI5AjnCOgI6Qj//+wI7AjtCAkNCA3///IIkA3xCPEI8QjxCPEI8Q\
jxCP/////////////xCP////////EI8QjxCPYI///2CP/////3CPgI+Qj4CPoI/Aj8CPwI/Qj+CPgI+Qj5CPkI/wj5CPkI+QgACfkI+Qj5CP//+Qj5CAEJAgkECfkI+Qj5CPkIBQn5CPkI+QgGCfkI+Qj4CPkI+Q\
j5CPkIBwn3DPkI+Qj5CP//CAkJCfkI+QgLCfkI+Qj5CA0J///4CP////8PCQ4JDgkOCQ4JDgkOCQ4JEQkOCQ4JDgkOCQ4JEgkSCRIJDgkOCQ4JDgkOCQ4JDgkOCRMJDgkOCQ4JDgkOCQ4JDgkOCQ4JFAkOCQ4JDg\
kOCdMLDgkOCQ4JDgkOCRYJ/////xgJGAkZCRoJGgkZCRwJHQkhCcMJ////////////////////////////////LwkoCSgJKAkoCSgJLwn//ygJMQkyCTMJLwk0CTQJKAkoCTUJNgkwCf//Mw3//ywJKAk3CTkJKA\
k6CSgJOwkoCSwJPAk9CSgJ//8oCf//KAkoCSgJKAkoCTIJKAn//ygJKAkoCSgJFQsFCygJPwknCUAJQAlACScJJwknCScJJwlBCf///////0IJQglECUUJRQlFCUUJ////////////////RQlFCUUJRQlFCUUJ//\
9LCU0JTglQCVEJUglYCVkJWwlcCf//XwlgCf//ZAlkCWcJZAlkCf//Fw5kCWQJTAr//2QJZAn/////ZAlkCWQJ/////20JbQn//3EJcglzCXQJ//91CXgJfAl9CX4JfAl/CYAJgAmACf//////////BQv//4QJhQ\
mBCYEJhgmBCYcJgQmBCYEJgQn//4EJgQmBCYEJ6Ar/CoEJgQmJCYEJgQn/////lAmYCZkJmwn7CZ0JnQmfCaMJpQmlCaYJpwmoCa8JsAmzCbcJuAn//7wJ/////74JvgnACcEJ///HCcgJyAnICcgJyAnICcgJyQ\
nICcgJygnLCcgJ///ICcgJyAnICcgJyAnICcgJzQnICc4JzwnOCc4J0AnOCdMJ1QnWCdQJ2AnaCdsJ2gneCd8J4AnfCeEJ3wnfCeIJ4wnjCeQJ5QnkCeYJ5wnoCegJ6gnrCewJWQzwCfAJ8Qn///IJ8gnyCfIJ8g\
nzCfIJ///7CfwJ/Qn+CQEKAgr//wgK//8KCgoKDAoOChcK//8XCv//GAoYChkKGgoaChsK//8cCh8KIAohCiIKJgopCv////8tCi4KPAo9Cj4KPgo/CkAKQApECkgKSQpLCksKTQpPClUKVgpXClYKVgpWClYKVg\
pWClYKVgpaClYKWwptCmQKZApzCnIK//9nCmcKZwpoCmoKawpxCnQKdQp2CnYKdgp2CnYKeAp5CnYKdgr//3YKdgp2CnYKdgp2CnYKfgp/Cn4KfgpbC/cK//+BCoEKgQqBCoEKgQqBCv//hAqFCoYKhwqKCpAKjw\
qRCpMKlAqbCp4KowqkCqgKrAquCq8KrwqwCv////+5CrkKuQq5CrkKuQq6CrsK/////70K//+8Cv////+9Cr0KwAq9CrwKvAq8CrwKvArCCrwKvAq9CrwKvArDCr0KxQrICssKzArNCv////////////////////\
/////////////////QCtAK0Ar//6YM1grQCtAK0ArQCtAK0ArQCtAK0ArQCtAK0ArXCtAK2ArQCtAK2QrQCtAK0AraCtAK0ArQCtAK/////9AK2wrQCtAK0ArQCtwK0ArQCtAK0ArQCtAK0ArQCtAK0Ar//9AK0A\
o3DtAK0ArQCtAK0ArQCtAK0ArQCv/////////////dCv/////dCt0K3QrdCt0K3QrdCuIK3QrdCuMK3QrkCt0K3QrmCucK6QrsCuwK7ArsCuwK///sCuwK7AruCu4K7gruCu8K7wrvCvAK8QryCvMK9Ar1CvQK9g\
r2CvYK9gr2CvYK+Ar6Cv///Qr9Cv0K/Qr9Cv0K/Qr//wALAQv//wML////////////////BQsFCw0LDgsFCw8LBQsFCw0LBQsQCxELEgsTCxQLFgtWCwULBQsFC///GwscCx0LBQsFCwULBQsFCxQLFAsFCwULBQ\
sFC///BQseCwULBQsFCwULBQsFCwULBQsFCwULBQsFCwULBQsFCwUL//////////8fC///6QwlCyYLKAssCy0LLwsvCy8LMwszCzMLNAs0CzQLNQs2CzgLOQs6CzsLOgs+Cz4LPws+Cz4LQAtAC0ALQAtAC0ALQA\
tBC0ALQAtAC0ALQAtAC0ILQAtAC0ALQAtAC///RQtGC0YLRgtGC0YLRgtHC0cLRwtIC0kLSgtLC0wLTgtQC1ELUQtRC1ILUwtRC1ELUQtVC1cLWAtXC1cLVwtXC10LXQtdC10LYwtlC2ULZQtmC2cLaAtpC2oLaw\
trC7gLawtrC2sLawtrC2sLawtrC2wLbQtuC28LbwtwC3ELdAt8C////////4QLhQt/C38Lfwt/C///fwt/C38Lfwt/C38Lfwt/C4kLhguHC4cLhwuIC///////////iQuJC4kLiQuJC4kLiQuJC4kLiQuJC4sLjA\
uNC44Luw2SC5ILkwuSC5ILlAv/////////////mAuZC///nAucC/////+dC///pQuoC6kLqgurC64Lrgv//7ILswuzC7QLtQu8C70LvgvDC8wLzQuQDdALzwvQC9EL0QvSC9QL1AvXC9gL2QvZC///2wvbC///Gw\
zfC98L4gv//////////////////+cL5wvnC+sL6wvtC+4L7gvvC+8L8AvwC/EL///zC/QL+Av5C/oL+wv7C/0L/gv/C/8LAQwCDAIMPQwDDAQMBQwCDAYM//8HDAcMBwwHDAcMCQwKDAoMCwwMDAwMDAw5DA8M//\
///+sM//8XDBkMHAwdDB0MHgwgDCEMIwwmDCcMJgwnDCoMKgwsDDEMMww0DDoMOww7DDwMPQw/DEMMRAxFDEUMRwz//0oMSgxKDEoMSgxKDP//UAxQDFYMVwxYDFgMWAxbDP////9fDGAMXgxeDF4MXgz//14MXg\
xeDF4M/////44Mjwz/////jQyLDGIMZAxlDGUMZQxnDGgMaQxrDP//bgxvDHMMdgz/////fQyADIEMggyCDIMMgQyEDIUMhgyJDIkMigyMDI8MlQyWDJMMkwyXDJgMmQyaDJsMkwycDJ4MnwygDKEMnwyiDJMMow\
ycDJMMkwyTDP//pQyTDJMMpwyoDKoMqwysDK0MrAyuDK4MtAy4DL4MvwzCDMIMxAzFDMUMxgzIDMgMyAzJDMoMygzKDMoMywz//8wMzAzODM8MzwzQDNEM//////////////////////////////////////////\
//////////////////////1gzXDNcM2AzZDNMM0wzTDNMM0wzaDNMM0wzTDNMM0wzTDNMM0wwaDf//3AzTDNwM0wzTDNMM0wzTDNMM0wzTDNUM0wz//9MM0wzTDNMM3QzTDNMM3gzTDNMM0wzTDNMM///TDNMM0w\
zTDNMM0wzTDNwM3wzgDN8M3wzTDP//0wzTDNMM0wzTDNMM4Qz//+MM5AzlDOYM4wzjDOMM4wznDOgM6gz/////////////7gzuDOsM7wzrDOsM6wzrDOsM6wzxDPIM6wzvDOsM6wzzDPMM8wz/////9gz2DPYM+Q\
z2DPoM9gz2DPYM9gz2DPYM9gz2DPYM9gz2DPYM9gz2DPYM9gz2DPYM9gz8DP///Qz9DP0M/wz/DP///wwHDQcNDQ0PDRQNFg0XDRkNGQ3/////////////////////Gg0aDRoNGg0aDRoNGg0aDRoNGw0cDRwN//\
8dDRoNGg0aDR4NGg0aDRoNGg0aDRoNHQ0aDRoNGg0aDRoNGg0aDRoNGg0aDRoNGg3//////////yANHw3/////Hw3//x8NHw0fDR8NHw0fDf//Hw3//x8NHw0fDR8NHw0fDR8NIQ0kDSQNJg0oDSsNKw0uDTENNg\
3//zcNOw07DTwNPQ07DTsNPg0+DT4NPg3//0INQw1DDUQNRA1DDf//SQ1JDUkNSQ1JDUkNSQ1JDUoNSw1KDUoNSg1KDUoNSg1KDUwNTA1MDf//////////////////WA1ZDVgNWA1bDVwNXA1cDVwNXQ1fDWANYQ\
1iDWINYw1iDV4NXg1eDWcN//9uDW8NcA1xDWsNcg1zDXUNdg13DXoNfA2CDYoN//+RDZENnA2gDaENoQ3//6QNpg2tDa8NsA2xDbENsg2zDbQNtg22DbcNtw25Db4Nvg2/DcEN////////xg3JDckNzQ3NDc0Nzg\
3ODc4N0w3UDdQN1Q3WDdcN3g3fDeEN///////////kDecN6w3rDf//7w3yDfMN9A33DfkN+w37DfwN/w0CDgIOAw4EDgYOBQ7//wgOCQ4JDgkOCg4MDhEO/////xQOFQ4WDhgOGA4aDhsOHA4dDiQOHw4hDiMOIw\
4jDiMOIw4jDiMOJA4mDikOMg42DjYONw43Dj4O/////0MOQw7//0IOQg5CDkIO//9CDkIOQg5CDkIOQg5CDv//Qg5CDkIORg5GDkYO/////0wOTQ5ODlQOVA5UDv//Ww5bDlsOWw5bDlsOWw5bDlsOWw5bDlsOWw\
5cDv//XQ5dDl0OXQ5dDl0OXQ5dDl0OXQ5dDgcAhAUJAEIMnQX//wcABAB7Df////+mAf//AgCxCiQE+A14Av//nAWfBQMA/////////////4cFZAD//////////wYAhAXiA///XABaCP////+EBdMMXgP///////\
95Av////8iCP////97DRcFrAb//5cJ/////2MA//9XAFcA/////2YAVwD/////Qg73B////////////////////////wcA//9IA///YwVCDgwADQCGB2QJDgBzDA8AEAAEAAQAPwwHAKECBwD///////////////\
//////4gsSACMJYwhEDGMIKgXTDP//BwBCDv//////////8Aj//wcA//8HAOcDzwD/////aQgHABMABwDuCUEDFAB4Av////9eC/////94Av//HwjZDf/////HBP//tAX//wcA////////hwd3DP////+jCwcAFw\
D///////////////////////////////////////////////8YANsN/////9sN/////wcABwD/////////////////////ngX//9MM/////xkA//9aCHAH//9WAF8DWgjdDcYNgQn//xoAggmBCQcOGwD//wcA//\
+WAQcA/////ygMPwAHAAcA//8HACcABwD///wFBwDQClgOBwDZAugABwBCDj0AQg77BTAEQg7QCv//6ABCDi8N4QjhCPsFQg7QCkIOVgsHANkCBwDQCtAKXA5CDgcABwDhCC8N+geeDSAOYQphCpYNYQphCmEKYQ\
phCmEKYwqACGEKYQphCv//lAiACDcL+Qr///sHBwCOAf//xg0KDU0MYwwBCP//AQgBCLkM//8HAP///////wcAHw0fDQcA+Q0HAP////8yAP////+3DP////9XADgMvAr//5UF3QPbBuYGHweBA9oG//////0K//\
+BA7wK////////gQPABv//////////uwb/////KAtkCWQJZAmBA4QFXABXAP/////dBpEDgAP//1cA//+CA///vwuBA//////ABv//MwB4AFcAhAWEBYEDfwv///0K/Qr9Cv0K/Qp7Df//tQkoC/0K/Qr9Cv0K/Q\
p7DcIN/Qr9Cv0KJQvGDf///QpoCyULiAWEBf//hAWOAyQMgQP/////Gwj/////JQsRDrsGuwu7Bn8LGwgcCCQM//9kCWQJZAkcCLsGuwZkCWQJZAlkCWQJZAkqDcYNBwAHANAK/////20J//81ALIE//9ODG4JBQ\
sFCwcApAL//78FFQ27Br8FBwAHAIcBBwAHAAcABwBeDAcAGwQHAK8HBwAHAAcABwAHAP//BwAHALIJBwAHAAcABwD/////7QwnC2MIFgAWADcL///SAW4DPAAHAMYB4QZuA8AGlgHOCvwLagvOCjwABA1jA///Qw\
eTBAYN/wxkBv8MAw3//0QH////DP///wwHAMYBlgH8CwcAtQoHAG4Dggr//0UGlQgHAAcAHwlNDP//iwqABtIN//8dB///QAT///cJTQ3kAP//ewZ/BqYKYQpXCbkMuQzTDUcMBwAQAxcDBwAQA/////8QAxADXg\
wQA///EANhDGEMYQxeDAcAEAMODQcA/////ycJIgs/DRENPw0/DT8N//99BoED//9rBmsGawZrBoED//8VDdEHawZrBoEDwAbABmsG//8lDmsGawZrBv//4A0/DT8NPw3/////gQOBA2sGawbABoENBwAHAAcA//\
8HAAcABwAHAAcA//9QCn0FUAr5CeUAjAqSCpIKXwfmAYwKow15CCcKKwozAysKBwYIBtgHfAUyAzIDxAodCTID7Q0yA///MgMyA+YA//+sCf////+ACF0NKg4qDi0OKg5dDV0NXQ1dDV0NXQ16C58NrAltDHIL//\
8dCVUJjgqtCv8JXgmPC+cBjQqfC58LnwtDDuIG9QuyDP//kgTZCf//wAYyB5EE+QQQDYED////////TQt4AvsK///1DVcJ//9aB///uQf//7wKgQkPCv//wAYYDP//EA2QA3gH//9DBoEMXQ0LBQwFYQphCuYGYQ\
o7CgwF6grxCPEIYQphCmEKOwo3C3gCxgZFBHgCeAJBBHgCYQqRAhUMeALZCXgCYQphCngCeAJ4AngCKAxFDkIODAWaDWEKYQphCgwFDAWaDQwFgAhhCmEKgAhhCmEKYQphCmEKmg0HAAcAUwz//yANBwAHABsEBw\
DMB0YKQg7MBwcABwD/////BwAHAAcA////////GwQbBBsEGwQbBFcAfwtXAJwDVwD//1cABwBVAFcAVwBaAFgAWQDQClcAWwAlA1cAJQNXAFwAJQNoAF0AVwBXAFcAjwb///YBagD//48GXgAhBFcAXwBbDlcAjw\
bTDJMGYAD4C/cLHghcAPsB9gH+AVcA8AH2AVcAjwZXAPkBVwBdAFcAVwDQClcAVwDqAWsAXABsAP//VwD5B20ARg4ADecDcweBA1cA/AFXAA4JoAIOCV0J8QE+Ag4JpAK8ClcAVwBXAOYGDg0ODQ4NKAPmBuYGVw\
DmBrIHFggWCEoEbQL5CFcAfwv5CJ0E/////1cAVwD5CKMIVwBjCFcAVwBXAEIOlgFXAP//pAxXAP//VwBXAFcA//9XAP//VwBXAP//DQiXC5cLlwuXC7YLtgv/////Ig6BA5cLJAj//7YLKAT//2QJGwg4DF0Ntg\
vEDZMHVwD/////ZAlkCbsLeQ15DcMNQg5XAFcAJAgpCP//qgJ6AFcAVwAVDr0GeAu8BoAIeAskCP//6A3//////////80GzQZXAFcAgAjjDVcAgAiqAlcAVwBXAP//VwBXAFcAZAP3DPkIvAgXCPUJ9gw/DvkI0Q\
b7CH8AkAj7CIAI//8CDWsI/wxXAGMI/wz///////+ACFcAgAiACIAIhwiACFcAVwApC4kGVwAOCVcABAtKCuoEuwkyDQALfwN+A08OlQeUB5YBbwN9A///6wQrCv//AAsuDv//EQ4uDgALAAu7CQQL2Ae7Cf//Dw\
ZMBtgHagoACwALVwBXAP//RAahBf//7Qn1CeUNuwb/DfUJjgT//1cAjARXAP//VwAWCGwGVwBXAFcAVwBjCFcAVwD/////VwBXAP////9XAP////9XAFcAVwBXAFUOVQ5VDr8FVQ5VDlUOggr//4IK0AovDU4G0A\
rQCtAKggqCCtAKawbQCtAKXQ5hCmEKYQphCtMM//9dDtMM0wyHAIEJkwCIAI0AaAeJAIAIgAiACP////+KAJQMlgHHDHsK//+bAJMA//+TAJMAkwCUAIsAjwDaBYANzgOfAJAAkwCTAP//kwDiDJMAkwCYCIwAjg\
D//5IAkwD//0oJZAmTAJQAgQmRAIEHlAAIAU4H//+UAP////+VADEK//+qCdUG//8lB///lwCWAOYLmAD2DNMM9gxKBJMAcw2TAJMAkwGuApwAkwD//5MAkwCBA3MHaQLQCv//YwigAP//QQ6TABoN/////4UNNQ\
4CCz0O/////3UJggfsAHUIUA3//9MGdgj//3cICQrVC3UJgwf//9UKCQuGDf////9PBf//2gVkBe0MowBOBdoFkwDaBdoF2gWTADkBRwSUAEIJZgWkAP//kwDTAJMAiQiZCIkIgAiACJkIiQiACB8FgAiACIAIgA\
gjBcUJXgrdAWQJZAlkCd0B3QHdAWwCgAiJCJoImQiJCP//GguZCJkIkwDQAN0BnQSUAIAIegSACHMNAQVqAU4G//+6AJMA/////5MAkwCTAJMAzwD//88AkwD/////QQT//3MI/////yEL/////xEI////////wA\
D///////////////////////+cAf///////////////////////5YB//+9AP////////////////////+WAf//////////////////Mwr/////Ywj//9AKSgR7A///9Qz//+oG6gbqBv//6gbUBUIGQgbWBbMEtA\
Q6DAYIkwyTDHII1QWzBGcNZg2yBGUNOgwGCOoGxACTDP//sgSzBLME9QyTDL0JRwZmDbIEkwxmDWcNZQ2vB7IEZg3qBuoGZg1mDWcN///WBP////+/AL8A/////xABDAHLAMoA7wTrDDILOwGCBawCCQGaAo8GmA\
b2DP//zgByCRoNRwHNA//////dAd0B/////90B//+BCd0B//+BCWwCgQndAf//3QFsAoEJVAyWBo8G////////bALdAQ4NDg3dAd0BgQncAN0B3QHdAd4B0wCmBicH3wHdAeAB2wBDBd0BDg3//2wC3wGvB68HmQ\
fTAP//3QH/////3QHdAdMA0wDmAFUJ/gBMBv//1gSZA48G6gCBA0kJ6wDuAD0B7QDuAO8A8AA5DoQNfgiWAf//8QD//3sKjwa1AvIAfAqLATEDQg5MA50DnQOdA2ADPQa9B6UKoQqhCjMCjQGBAw4JPwz//0kGvQ\
emC2UGvQdjBv//vQemCz8Mbgf//34IlwpkCYcB//+ECIAI4g2XCI0IhAiXCoQIUgp8CmQJUgr/DP/////uAO4AcwsTDvgJbwpWCWAKAAr//2QJZAkoDuUBbwg4CVoJYApkCdwNZwqfC/////9QChsE/////0AL//\
/zB0UKGwQbBP///////2QJZwomDdwNBgEAAQsBDgEBAQwOgQoCAQMB0wxtDQQBBQFQBv0K/QoHAQoBDAFbDv//mAr//0YC//9JDqUCWw5kBX8F/////6QCbA0NAf////8PAQ8B9QEMAXwEpwV+AnoCDAERAacCRA\
USAUQF//8TAcEIDAEMAQwBfwL//2wCfwt/C///WA5/C///IQL//+oH//9mCQoKqgevB0UNRQ1FDUUNRQ1FDSgJ/////wwBDgw4AQwBpAI6AYAFlgGSAf//////////PAH/////xgQ+AT8BQQFAAdAKwwjACMIIoA\
M6AkQBRQFGAegL//9IAUkB2gVNAeEI//+zBUoBQg41B///SQNKA78JgQlLAUwBgQn//+gL//9xAoEJIQIqAiECbAIhAigCKQJSCooHigf//6ADbAJsAnkJ3QH/////bQhuCGwC3QHdAd0B3QGlAf//mALGBHoEqw\
KUAv///////78BwwHJB6QBwgGWAWcCQQRCBP//vAGTDP////+aBf//yge+Ab0BKA0oDSkNcQVvBf//4gQADCAC/////24BiQdtAXAFgAgDB04GKQ1qAWMI//+IDQoNagFqAWMIQwT//2EKbwFyAWoBYQr9CmsN//\
9xAfICcQEDB+cG//+WAWoBagj//+cGagH//44NYwj///////90CGoBdAF0AWMIagHcBP//dgHQCv///////yIH/////zwDMA5pCngB//95Af/////FCf//xgl2AVYFVwVgBWAFVwU+DP//MQ4xDsoIKAqfCogMsQ\
l/C6YLVQNVA1wDVQP///////8FCgUK9QhSA1QDCgkqC1sD//9rBj4D3QeHAVUDnwrGDf//fweUAf//lgGXARoM//+aAf//wAWZAf//mwGWAZ0BngGjAv/////////////////////GDf//vAT//7sE///PDaEBog\
FQDaMBlgH//5YB//9mBxUF//+mAZYB0AppDf///////6YBlgGWAfwBlgH//5YBPAvpC///tgSzCv///////2QJtQb/////lgH//3QNgAj/////gwWDBYAI////////mQi6DXYG///ABgYKiQe/Bf///////78F//\
92BsAGeQ3//5cH//////////8iB4AI//8ZC6gNogiADX8IgAiACIAIiAiACIAIgAiACPIG////////dQbHAf//twr//zcMlgGWATYMNwyWAUQFYwj//5MMwAasC5YB7Q3tDVYG//9tCaQCtAr9CpQElgFuA4oEig\
RBBJYB//97C3sLewuICdAK0AqBCf//lgH///////9jCGMLlgFCDv//YwhjCCYF3QkCBQIFSwwCBSUFvgZrCr8GWgNrCr8GawqeC/sN+w3MA2sKawpsCmsKRwb7DVAHPAb7DVcHJwXADV0KXApRCqcNSweBCQEOaw\
oBDoEJgQlWB1gHgQn//2YNfQsrC1MG///1DBYMRga/CGsG0gf1DPUMgQn2DWsH+w1RB2YNJwm+CPoN9Qz/////6gb1DP//JwlPDH4GgQlrCvUM9Qz1DGYN+g0BDu4NlQlGBP0KpgVKBOkD//+FB2AL/////1YN//\
///90B3QHdAd0B7gjdAa8H3QE9CxIM3QGvB68HPQs9C68HrwfdAd0B3QG1Bz0LrwevB6YHtAe0B68HrwesB68HrwevBz0LswevBz0LrwevB68HrwevBz0L3QHdAd0B3QEWCN0B3QHdAd0B3QHdAa8HPQuvB90B3Q\
GvBz0Lrwc9Cz0Lrwc9C68H3QF5CFMKUwrdASgJKAkoCd0B3QHdAd0B3QEECt0BrwfdAaYGEgwWCN0B3QFKBN0B3QHdAd0B3QHdAd0B///dAd0B3QHdAd0B3QH//2wCEwhsAmwCbAKNBN0B3QHdAd0B3QH4B///3Q\
FSCv///////90B3QHdAd0B3QHdAd0B3QHdAf/////dAd0B3QH//////////90B3QHADf////////////9eCf///////////////58D//////////////////////////////////////////////////////////\
////0B6wHtAfYB7AHABkACowIOCQICWAb//00H7gFIAl4N7wHIA/IBXgvTDPQB8wFZCwACfwt7B5wI9QH3AZwIswK4CP//fAL4AfYB9gH2DP//GAikAvoBVA3aBesMPwLmC/YB9gH2Af8BTgcPDv8B0wz2AfUBRw\
cBAmIG/////3UHAwL/////QgnQCv///////1AN/////+kNsQr/////GwhjCBkIEwKACFsOgAiACIAIFwgXCPYBbAhjCPYB1gtkCTkK6wwHBKUFLwymBaQFqwUOCLcI///9CkwJOAogCGsNqgXmC6kFIQgZDgoIIQ\
IhAiECJwIhAlYOIQIhAiECIQIrAiECIQIhAiECIQIhAiECIQIhAiECIQIhAiECKwIrAiECIQL//yEC//8rDCkCIQIhAiECKwL/////KgIhAi4CIQIhApgHIQIhAiECIQIhAiECCwghAiECIQKvBxAIIQIhAiECIQ\
IhAjANIQIfDR8NHw0bBDUC//+dB///ngeiCx0K//9jBlsODgkOCQ4JDglHAlsOPAIOCaoCPQKqApcG//9gAgQEgQXmCFQKXwJ6BKAJ5QjTDEICQwL//6MCSQL/////+QijAg4JYwgOCQ4J+QgQCQ4JDgkpC///YQ\
JjCP8M//9iAmMI/wzrCf8MvQVjBrcM//9fAv//YwgOCXoMlQZdApMGXgKPBgcKYwLeBloNDgn//5YLaAJrAmsGSgT/////Hw3BCEoE0ArcCKQCHw1sAmwCFwhsAmwC/////ygJbAJsAmwCbAJsAnkJFgiTCXcCTA\
RKBHgC/////7QGeAL//3gCfQIbBJMMFwMYA04KNg4fDR8NHw34DBYIgQqcDXgCkwSDDYMN5g1zB5UCJAiWAqQClwKZAqoC//+jAkoEmwKdAv////+cAuMM4gyABaEDpALlC/YMrwL//9wN/////54CNwe4CP//nw\
LlA1AN//+iAv//owL/////FgrlC6YCpAKkAhcN9wykAqgC//+kApwInAhVDSwJqQKqAqoC//9vBpkK//+kAsMNpAI9DKUC//+tAsEI//+kAhYKdAz1DP//Dgn//+MMowLsDOwMSAf//3kMsALsDLEC1QyjAnIJwQ\
zTDDIKsgKkAqQCpAImCFoIpAKkArQCqgLVDKYCwAajAnUMpAIOCEoEtgKmAoMJIg2kAqUCUA2kAv//uQKPBo8GwQiKBkoE+AgCA20JDgkOCSkL8wIOCf//BQPsCZwI//8OCf//+QgQCZwIDgn///////////////\
/YAqQCwgKfDaQCDgn/////Wg5aDrcM0ArBCBsEGwSkAqYHpgemB6YHpAIFDv//0wycCP//nAgFC28J/////+kJ//+kAggDpAKkAqQCpAL//6QCJAjmBhEDEANIBP//wQz//9QGGg2ZCv////8rBRADEAMQA///EA\
P/////HwP//6EJQgWTDSIDogMlAyUDJQP//ycI//8jBP//nAj///EIJQMlAyUDJQMlAyUD///7De8FbgoNDv//DQ53C3cLZwpCDmEJ/////wYFAgUEBQMFBQUDBfgH7g1FDbsMJgn//+8KuwwHBf//CAVpBiYJJw\
knCdMM5gYlDgcFJQ6hDdMM0ww0DTQNegRmDP////9hCv////9hCv//rA14DUcDxg3GDSQK//8kCGQJaAlkCWQJOAxoBP////+5Cf//twwjDWYDZwppA2oDbAP/////egN6A3oDegN6A3oDGwTxCPEIfAOJC4ADJQ\
RCCf//OAxjCIcDYwhaCIEDdQu4Cv//gQOBA1AI///RDdMMvgl2CnYKngP//wcLBgv//6QDoAOgA///////////BQv/////gQn/////oAP//4AI/////5wIuA2ACIAI///IA8gD//9yCdMMywOTDMsMywzLDPkIFw\
7TDB8NGwQbBBsEGwTXA9AK0wzVAw4JDgkOCQ4JDgkOCQ4J+AgOCQ4JDgkOCdoDoAX8Cg0HTgZxCmEKiQWJBegGFgiHC9MM0wyIBYQFhAV/C4QFjAX2DP//qgW8CucDTgT9B+cD5AM8DMMM5QvnA+gD///FC+oDpg\
avB68HEgwWCK8HrwcSDBYIFgj1DP//qgVpBwUEIATVDGgH///UDAYE//+dBA4J//+dBJ0EsQ16BKQNnQSgB8QE/////xsExAsbBBsEGwQbBBsEGwQbBBsE//////////8bBBsEGwQbBBsEiQeACP//GwQbBM0G4g\
sbBAULKAkFCyIESgYgBv///////////////ywE/wz///8MLgT/DC8EwAT///8M///JCw4JMAT+DA4JHw0wBDAE//8xBEIOvwT/DDIEvgT//9cGlA0zBM0H/wzhCJMIRQ28DQUN0wz///0NMAQwBP//yg3//3oG//\
///2sG//9jCGMIYwj//2MIQQTxDf//SQSvBzAK//////////9NBEoEQwpKBNAKHw09C7AHHw1SCmQJUgpSChYIZAlkCWQJ5Q3lDWcITQ4kCCQI4QtPCYkHQg6BCq8HrwevB+YG//9KBP//5ATtDYAEGwh6BHoEew\
R6BHoEgwT//3oEgAR6BHoEsQqvB/0KegT/////3Az//60L//96BIAI///aBYkE2gWWCpYKgAiACCQHigT/DP//EAz5CIsE+Qj7CIoEEwicCo8EkARhCl8KigScBJ0EngTJBhoKOgzRC+oIuATQCiINugSSDf//vQ\
SSBo8GjwYtCZAG//+9BPcMuwTxCPEI7wj//8gE0ApjCGMIYwjQBNME/////////////2QJkQtkCdYE//+ACIIG//9kCf//Kw71DYMGgAhdDUIO1gTWBP//2gR1Cw0G//+6C7QF//8NB4QFVQzcBGEK3ATcBNwE//\
/4C//////fBP//4AThBOEE5QTlBOUE//90Bf//0Ar9DBcIFwi2BvAEtAnxBLML/////7MFWQv//78JCwUMBf////8SBRMFUA1TCV4KeAd8BksFSgUfDSIF////////3QpcC3kL//93CzgFOAX//0YMRQ7PBkQFRA\
WPClEF0AqmB9AK/////1UHFQhlBagNFwsnDoQFhAX//4QFhAUoCYQFhAWLBYQFhAUWCIQFhAX//94L///////////9Cv0KhAWOBd0LgwrADZEI4w3jDZII2A2ACOMNoguiBf//owWnBfUMxAuoBaoFpwWqBaoFrA\
WmBaoFqgX//6oFJQt/C7QFtAW7BbwFwgVWDk4GxwX//2EHLQf//2wHnAg/DP//vgf//w4Jyw0RCtoF//8FCxgLHQzaBdoF4QVRDjEOYwhjCMEIBAZCDuAIRQ3///////8PBg8G/////6cKdgtrBu8K9AofDR8NwQ\
jBCB8NXgzvCmcLJAb//yQGcAb//8EIXgz//5sLmwubC///Ywj//6oM/////2MIQQZBBmcHkgf//0AGRQZKBk4GTgZOBk8GUQbrDFIG//////////9XBtMMwQjoBv//YwbTDGoG//9uBm0G0wxrBv//YwhgCHAGWg\
hxBv///////2sG////////KwnmCygJKAn//1sIawZrBmsGawZrBmsGawZrBmsGawZrBmsGawZrBoAIdgY4DP//wgsSDP////8bCBIMJwnMB8wHPQs9C68HPQuPBpEGjwajCY8GjwanB5QGiQumB48GjwaXBo8GOg\
qPBsEI//9JDkkOjwaPBo8G//+PBloIvAqPBloOWg5aDVoNWA0WCK8HrwdIDbIGswa4Bv//JAyACP//gAi7BrsGwAbABsAGBgoGCtIG//++CtYGPQs9C9MM///mBooH3w3oBvAG8wb4BmMI/////wsH0wwOBxAIEA\
ivB5kHJAckBy4HkAc2BxMIOAc5B7gIYQw6BygNOgdoDUMLSgdRDEsHSwcLC///YwhMBwoKTwdPB0IO//////////////YL5Qv//3MHcwdhDHoHfAcLDX0NVw3//4kHQg6JB///iQeJB4kHigeKB7sKiQf//6UNgA\
jADdMM9QxwDP//0wzFCP//KAj/////tgf//68HrwewB///Hw3//5kHmwevB5sHrwf//9AKmQeZB5kHmQeBCZkHmQeBCX8LmQeBCYEJmQeZB///////////GwijBygJrwemB6QHrgf//6UH6AvVCv/////ICP//pg\
emB6YH//+mB/////+mB///pgemB///pgemB/////+mB6YHpgemB6YHpgemB6YHpgf//6YHpgf//6YHpgemB7AHrwewB7AH////////Gg3BCK8Htwe4B68HrwevB68HrwevB68HrwevB68HrwevB68HrwevB68Hrw\
evB68HnAjWB///gAhoDPgHFgj9B///Hw2RDFIN//////////8WCBYIFggWCBYIFgh/CxYIFggWCBYIFggWCBsIFggWCBYIFwj//x0I//8fCB4IJAgkCFoIWghaCCQIWgiKCyUIWgiJC/////8kCCYIJAgmCCQIHw\
0kCCYIKQj9Cj0LPQs9Cz0LQQj//1oI//9JDiQIPQs9C38L0AoSDJ8NJAhaCFoI/////1oIWghaCFoIWghaCFoIEgxaCNAKWghcCIkLWghaCFoIWgiJC4kLWghaCFoIWghaCAULWghaCFoIWghaCFoIWghaCP//Wg\
j//1oIWghaCNMMWghaCFoIWgj//1oI/////9MM////////WghaCFoIWghaCOMMWghaCFoIWghaCP//WghaCFoIWghjCF8IYwhiCGMIYwhQDf//Dw4MDWMIYwhjCGgIYwiBCdAKbAj//2MIbAhjCA4JYwj///////\
9wCP//TAxjCGMIYwj/////+wiACPsIYwhjCGMIYwj//2MIYwjADYEI0wz//9ANegpkCWQJZAmECGIJhAhfC9oN//9CDoAIgAiACIAIgAjlDYAIgAiKCIAIww2ACP//gAiACIAI//+ACPkIgAiACIAIgAiTCP//Pw\
4BDf//YQphCmEK//9hCmEKYgphCmEKgAj//2EKYQphCmEKYQphCpQIgAiACIAI////////gAhFDf//gAiACIAIgAiACIAImQj//ywJKgn//6MJnAj//5wI/////////////8EIwQjBCMEI0ArTDB8N//+3CMEMuA\
iHDMEMxAj//7gIyQi4CMEI0wzTDMEIKw3BCMQIGg0fDcEIwQjBCP////9PDcUIxggaDccIwQjBCMEIgQkoCf////+BCf//4QgZDOsIUAxkCe4I7gj0CPEI8Qj//wUL8QjxCPEI8QjxCPEI8QjxCPEI8QjxCPEI9g\
jxCPEI9gj///kI+Qj5CP//Hw3bDB8N+Qj5CAgJ+Qj5CPkIFQkOCf//DglBCoEJgQnBCx8NJwkwDNMM////////KQn//ygJ//8oCS4JLAn//ygJKAn9CigJMAkoCSgJKAk0CSgJMAkoCSgJKAkoCT4JKAkoCSgJKA\
k1Df//QglCCUIJ////////RQlFCf//RQn/////uA1dCf////9kCWQJZAn//2QJ/////28Jcgn//3kJegm8CrwKgQmCCYEJgQmBCYEJ//+BCYEJgQn//0IKGg2QCdsMHw3bDB8NHw0gDRQMHw3//7oMugn//74Jwg\
k1DDgNNA3LCf////96DEkO7AnyCfUJ2AoGCgkKUA0XCv//GgoqCioKYQqiCv///////3YKdgqACu8KgQqBCoEKUgyyClkOsQpZDlcOvAoiDb0KvQrQCr0KvwrQCtEK0ArTCtIK1ArQCusM///QCtAKCAvQCtAK0A\
rQCtAK0ArTDNAK0ArQCtAK0ArQCv//0ArQCt4K3Qp8DO0Ksww3Df0K/QoCCwULBQsFCwUL//8FCwULBQtVDAULBQv/////BQv//wULOAwkCyQLRAtRDmsLawv///////9/C38LHw2JC4kLiQuJC///kQssDisOlQ\
vjDJULkwuTC///mgudC50LoQuwC84LzgvNC9kLQAzdC90L6g3mC+YL5gvmC///5gvnC+cL5wv///////8QDBAMAgz//xIMDQwQDP//EgwSDBIMSQz//14MXgxhDF4MXgxhDF4MXgxhDF4MXgzBDF4MXgxeDF4MXg\
wfDV4MXgxeDF4MXgz//20Mfgx4DHgM/g2TDLkMmA3LDNMM0wzTDNMM0wzTDNMM0wzTDNMM1QzTDNMM///TDNMM0wzTDNMM0wzTDNMM///TDNMM0wzTDB8N2wzTDB8N2wwfDR8N0wzTDNsM4wzrDDAN6wztDEoO6w\
wvDfYM9gz/DPwM/wz/DP8MQg4aDf//Gg0aDf////8aDRoNGg0fDf//Hw0fDR8NMA0fDR8NHw0fDR8NHw0fDR8NHw0fDR8N//82DUENSQ1QDVANUQ1SDVINVg1WDWsNag2PDaIN///DDcUN///jDeMN///sDQcOBw\
4SDhIOHg5CDkIORQ5CDkIOSQ5JDlUOXA74DYQFgwP///////+BA///YQD//1cA////////aQD/////iw0HAAcABQC+Cf0KgQMaDH8L/////////////2IA//9XAP////////////9XAP/////9Cv//vgn//4QFVw\
D/////4QP//////////6wG/////1wA////////VwD///4K/////3kHgQOEBSMI//////////+nC4YFVwCEBYUFhAX//////////4AL/////38L/////4QFsQsHAIEDggNcAIQFgQOBA4UD/Qr///0KVwD//1cAVw\
CBA1cAVwBXAFcAXA7//////////wcA///QCmMFgAdjBf////9CDv////////////////gH//////////9wCf//////////////////HAQbBBsEGwQbBP//GwQbBBsEGwQbBBsEGwQbBBsEGwQbBBsE8wiBA4ED+A\
sCC/cLgQPjC4EDgQP//////////xAK8Qj//0cJggP//8cKgQNpBf//WggHAP//QAP/////////////SAn/////3Q0HAP//FQAWAAIF/////3UM////////////////gQOBA4EDgQMaCIEDgQOBA4ADgAOBAxoI//\
9VDIELGgiBA4ED////////QQ6+CXsNWgh/C/////+EBX8Lfgt/C8EFfwv///////////////////////9/C38Lfwv//38L//////////////////8lA///Gg2kAgcA/////74Jvgm+CQcAQg6ZB5kHLw1VDigMVQ\
6ZB///mQdFDkIOBwD//38M//9tCf//pALnBkIO5wZCDkIO//9VDgcA//9hCoAI/////2EKYQphCv//YQpiCmEKYQqACGEKYQphCmEKYQphCoAIYQqdDf////8MA7sGvgm+Cb4JZAn/////JQt7DP////+KBbYKhA\
WEBYQFhAWEBf//hAX//yQM7A3//0QGRAZXAFcA//9XAI4FuwZXAFcAfwspDCkM//+EBYQFuwaEBWQJJAglC44FuwYkCBsEGwQfBBsEGwQfBBsEGwTQChsEGwQbBBsEGwT///////8bCBsI6Q3HAf0K////////pA\
KkAqQCtQnmBrsG//9kCWQJZAm9DIEDhAVcAP////9XAP/////dBoEDgANXAP//gQP//4EDVwD/////yQrJCsoKjw1IDP0N/Q3/DGoMVwD9DWsGLw2kAqQCvgmdDYoHigeJB///iQf/////YQphCqYK///mBmEMEA\
NeDBsEyAmACO0NDgn//4AI//+MCIsIJQxQClAKUArTAf//awlqCWoJZAnmAHgIeQgyAzIDawZrBmsGMgMyA2sGawYODjID//8yAzgMOAz//0IO//96C3ILrQqtCnILvAqfC60KrQqtCq0K//9uA3UL//+1CckKIA\
uwDIoEsAwxCw0HMQsbBBsEGwQbBBsE/////4EJGwQbBN4LwAbsDRAONws3C7UMtgyxDB4K//+cCDoM////////VwBXAIED0AolAyUDhAWGAyQD//+EBf///////7oG//9XABkF//+jB6QCeAukAngLVwD///////\
//////ZAlXAFcAVwA0BxYI//9kCTgMfwsWCH8LhAX/////gQOEBVcAgQNXANwDhAWBA4EDgQOAA8AG3APcA4EDgQPcA4EDgQOBA4ED3APsDacLWgZXAP//VwCnC1sG//9XAIAI/////7wFYwhjCJwI6wXrBUUNzg\
EOCVcA/Q0vBv//MAZjCP//WQrpBv//JAhCDoEDZAlMBrkLDwZdDU0GVwBXAFcAlgGACDIG/////1cAVwBXAFcAVwBXALsGuwb///////+TAOII//////////+TAJsAkwAFC/////+ACDYCmQCbAJMAmgCXCZ4AQw\
GACDYC/////////////////////90BagJSBaoKkwCqCqIA////////aQWqCv//gAj/////////////gAj//5YBlgH/////IQL//2MI/////6EA///////////TDP//hgj/////Cgv///////+ECP///////+MD//\
9NDu0E///uBP///////////////////////////////////////////////////////5MAXgr//3ABagH//////////wAM////////////////////////////////QQTkC2IIagEgApYBpAESCAAMwACACP//wA\
CACJsFwAD//8AA////////QQT//8AA//9jCP//agGqDf//agH//5wBIAIgAiALIAIgAokN//+WAWMIIAL///////9qAf//vwD//6oN//9qAWoBagFjCP////+IDWMIYwj///////8gC/////9UCf//QQTAAL8A//\
///4AIgAiACIAI5wZjCGMIYwhjCGMIYwhjCP//YwhqAWMI3QTfBN8EvwD///UM///NAP/////MAP//Ywj//+QDewP////////dAf/////dAd0B3QHdAd0BgQndAdMA0wDcBP//ewndAd0B3QH/////5gDmANYEag\
H///////////0H//////////+gA30I/////0kJZAn//yMKnwpsCYwBTAM0AvAFvwVrBaAKpQqhCqUKgAjGDDkDZAmcCJwIUA7uAFcJ//9rBmsGawZrBmsG//8RDuwLOAyACP8A///zCv////9rBvcJawZrBmMIgw\
pkCWQJ7AvsC+wLKQMkBbsGuwanAacB////////5wNbDlsOpAKjAhEM//////////8VCuALWw7//2oB//9qAUUJbAIiDCIMDAE4AecDlgGWAZYBdQxcDv///////xAK//8aDR8N//9sAmkFrQaBCf/////3B8YK//\
8CBf///////////////xsJRQ2eCeEB//+kAqQCagFrAWoBagFFAv//agGbDf//bgVjCAMH5wb//5YBcwFqCGMI/////0EE5wZjCGMIagH//44NmQdjCP//agFMDJsNmw1qAWoB1AVsAWoBagFqAWoB//9qAWoBag\
FqAdQFagFqAf//agHUBWoB1AWbDf//YwjAAWoBYQqACIAIYQqACIAIqQ2ACGMI//9jCP//YwjGDWoBhw0eCkQEwQEeCv////9vAf//bwH//2oBYwhhCkEE//+pDWoBQg4EBmoBagHnBmoBmQeZB2EKGwj9CnEFeg\
T9Cv0K/QpjCGMIYwgsCv//agFqAWMI/////////////zAOMA6ACP//0w0PBg8GegH//w8GDwaSB58K//8bBP//Iwv//ykL///3BpYB//9CBlUD//8bBP0N//////////+aBbcGmgXQCv///////4AI////////gA\
iACEkOlgEvCv///////4UISQ6ACK4J/////4wN//8FC8YLYQuWAZYBlgH/////////////Cw7//8MN//+ACIAIgAiACIAIgAhjCIAIgAhrBmsGgQOBA58NgAhrBoEDgQO/Bf//vgn//4AIqQ3/////////////Yw\
iACIAI///OAf//IAf//8cBRQ5CDkIO//+1CbUJlgEbBM4BYwiWAWMIYwhjCFEKQgZRClEKNgZSDlEOpQ1CDlIOYwiACAYK//9SDvUM////////////////////////////////////////BQurDd0B3QH//74Jvg\
n//68HTAy+Cf//3QFkCd0B3QHdAf/////dAd0B3QHdAfcJIglBDbwKUQWuBnEMcgwfCXIMHQStCWMIYwhjCLwKvAobBHgCGwQ+Cx8JPgs+C///9gljCHIMvApBDWMIPgscBLwKPgsOCf//nAj/////hAX//5wIhA\
WkAv////9+B4AI///sDewNgAiACOwNnAicCCQHYwj//////////////////////////////////w4I/////////////////////////////////////////////////////////////10M/////////////68H//\
/////////////////uCfUMIgwlDCIMIgwiDFsOWw7//w4J//9bDlsOYwj//6QCDglUCv//DglrBmsGawYnDv8M//8GDf8M/wxkA2MI5gu8DGwM////////////////5wP//////////2QJZAkpB14Hegd6B3oH+Q\
hBBKQCDgnuCaQCDgmkAogGwwyACNwNgAhMDv/////TDKQCWggUChQKpAL//5wInAj//6QCawZiCP//pAIRDKQCpAIOCcAMDgkOCf//nAj//0UJ/////5wInAj//5wInAicCJwInAicCP//nAicCP//TgpsDGwM8A\
mcCKoCpAL//6QCpAL///////8QA///EAMQA/////8QCv////8QAxADEAP/////wAb//38LrAb//yUD//9sB2wHQg5kCWwE//+TDLsGAgUCBXoEegR6BHoEegSsDXEFYQqsDWEK//+BA/////8VCv///////xsE5w\
MaDP//JQuIBYQF//+EBY4DoAskDP////+3C///qwpkCWQJZAlFDUYJZAmBCS8OLw6PCEALRQ0bCcsDtAX/////YQqKBEEEIAvkA+QD5gPQCucD/////38I/////+II////////cQUNCh4EZgb///EI//////////\
8bBBsEGwSACP///wz///8M/wxkCf////////8M//9kCf8M/wywBoYNgAj9Df0NAA4wBIAIvgn//2MIYwhjCGMIYwhjCEEE/////////////68HSwTbBXsIjAkFC7kEewiACIAI//98CHwIzA17CEQFZAl6BHoEeg\
R6BHoEZAn//4AI+Qj//9MMeAxjCIAIgAhkCf//Ywh5CIAIgAiACEIO//8oDEIORw3//9cEYQphCuYG5gZhCmEK3QthCtwE///mC+AEgw3//4oJ7ASLCf//7wQCBfcHAgX9Cv0K/Qr9Cv0K/Qr9CiMFZAn//4AIDg\
mACIAIZAn//4MI//////////+EBYQFhAW1CYQFGg0eB6oFWQZZBs0M//8kCIAI//+dCP//Mgb///////+ACA8GDwYfDf//JQYkBpsLSw5jCGMIYwhjCP8M//9kCf////+yBx4HbAceB2MI///NDP//YghrBmEI//\
9jCJsL//9rBmsGawZrBv////9jCGMIiQsFC2wGfwuBCWsGOAw4DKYH0ApeB///////////pwv/////YQr/////wAz//ywNjQ3//0UNZQn/////Ugf/////YwdjB/////////////+ACIkH////////rwf///////\
9/C/////9/C5wHnAv/////mQeZB5kHzAfMB8wHowfQCv///////6YHHw2mB2QJpgdkCWQJ/////6YHZAn/////0wz//68HbAj/////////////lgsXCBcIFwhjCP//Gg1aCIEJJAgkCIAI////////WghaCP////\
//////5gv//1oIWghnCGMInQpjCGMIYwhjCGMIYwhjCGMIYwj//2MI//9jCP//gAj//////////4AIgAj//4AIBgqACIQI/Q2ACGEKYQphCv//gAiACIAIgAgsCZwInAicCJwInAicCJwInAicCJwInAjNDP//hw\
z//////////zQKZAlpCYEJBQv5CPkI//9FCf//KAnTDCkJKAkoCQULXg3/////NgpFCUUJRQn/////ZAlkCf//ZAn//4EJjwmcCb0JeQ3sDf//FwphCmEKYQouDP//Hw3QCtAK0AoFC8sMBQsFC////////8sLnA\
vKC5YLGg3yC/IL8gsCDP///////1AO///TDO0MGg0aDf//Hw3//////////+MN/////1cA//8bCFcAKg2BA1cAZwBXAIQFhAVXAGUAhAWEBf0KZAlXAP//ZAlkCVcAVwBXAFcAVwBXAFcAVwBXAFcAVwBcAGQJfw\
v//4EDVwBXAFcAXABXAFcAhAOBA1cAKg1nAFcAhAVXAFwAhAX9Cv0K//+BA1cA////////ZAn//34Hfgd+B2QJfwtkCYQFWA6CC38Lfwt/C/0KWghXAJkH/////0IO///IC40JgAdVDsgLyAvQCr4JvgmACIAIYQ\
qACGEKYQphCmEKYQr//0UNDwjxCGII8QjxCJAJYwhjCGMIBwD//8AGEAM1Cv//NQoXBYML9wl/C///fwsHABsElgGEBYwNgQOZB5kH//+EBVgOfwv//38Lfwv//38L//9XAA8IHAhlAFwAhAVXAFcAhAV/C///fg\
d+B6cLXABXAIQFJQMlAwcA//9CDhINRQ5CDv////+ZB5kHmQeZB8YBYQphCmEKOAz//1cAVwBXAP//vgmEBb4JVwBXABsIww2/BQcAGwjsDewN7A3//0QGVwBXAFcAVwBXAIQFVwD/////gAj/////YQr//9MMmw\
v//2QJZAlkCTID//+pDWMIIAe1CbUJGwT/////TAxXAFcAJQNXAFcAVwBXAGMIYwicCKQCVwBXAFcA//9XACoNVwBXACoNKg0bCEQGgQOBA0QGhAVXAMAGVwBjCGMIYwhBDGMIgAgpC///mQdhCoAIgAj/////RQ\
2TABsISwHdAd0BFghkCd0B3QFiCd0B3QHdAf///////4AI//8FC///CQgbBN0B3QHdAd0BgAghAmIImQghAoEDQg4JCoII0wzTDGQJgAhiCWQJYwlkCWQJZAlkCVANUA2BA2QJFgjkA////////6QJ//9FCa8HIQ\
IhAiICIQIhAt0B3QHdAWwCkQk2Cg0MQgrTDD0LPQs3Ct0B3QHdAd0B//9FCf////+TAJMAZQhhCkEEQQRqAWoBagFqAWoBagEgAv///////2MIYwhjCP//gAiACP//gAggAiACZAi/ACACagEgAr8AvgAgAiACIA\
JqAWMIIAL//2oB//9hCv////9jCP////8gAiACYQqqDWoBYQq/ACACYwhjCGMIqg2qDWoBXgwWCGMIvwDfBNMAgQmBCf////9PDf//0ADQANAA0QD/////3AT//+EAhQGHAYcB//+HAakKhgGHAWMG//9kCf8MoQ\
pQCmsGgAhjCGMInw2VClUOmQeSCVsO//+LDY4JCwEfDf//agEfDUUFYwicCEUNAgU6BwIF/////wIFEAOeCWoBsgRjCGMIYwhjCGoBYwgsCv/////nBv//agFqAWMIYwjnBmMIagH//2oBagHnBmoBagFqAZkHTA\
xqAWEKQQQNCpsN5wZjCP//gQNVDP////+ACHYBDwZhChsETwz3BoEJGwQ4DDgMgQP//w4JDgkOCQ4JgAiACIAIYwivCIAIgAg6B4AI//9/C///qAH/////ZAmtBoAIvgmACP//5gaiCKIIYwhrBvUL///HAWEKNg\
rdAd0B3QHdAT0LrwfdAd0B3QHdAd0B3QHdAa8H3QG+Cb4J//////////+vDA4JFgh/C0gNVQ5+B4AIIwIhAiECIQIhAiECIQIhAiECIQIhAiECIQIhAiECIQIhAuYLIQIhAiECIQIhAiECIQL//yECIQIhAiECIQ\
IlAiECIQIhAiECIQI9CyECIQIhAiECPQskAv//VQ6RCT0L//8hAg4JWw5bDv8Mrwj/DGwCbAJsAmwCbAIWCK0IsAhsAmwC4Qv//xIMrwj//2MIfgetCJwInAicCJwInAgOCVAOnAj//7EHrwc9CxADgAiACIAI//\
9FBcAG8gv//yUDJQP//yUDJQNHDjgOfgeBA4AIgAj/////gQOEBYQFuwZ1C1oILQ0fDf///////2sGawb//0UN/////0UNfwuBCX4H/////4AI/////////wz/DB4HYwg9C68Hrwf//68HBQtjCHYLgAgfDWQJYw\
hjCP//xQk7DjsOOw46Df//0Ap/C38Lfwv///////92C2MIDwYPBh8N/wz/DJkHmQceB2sGYwhLDv//awacCGMIpwu7Bv//uwa7BrsG//9aCM0MzQx2C14MXgxGDf////9jB2wHHw0TDB8Nfgf/////mQevB4EJmQ\
dkCYEJmgf//5kHfwumB6YHpgf//6YHrwdVDv//CggWCBYIFggWCEIOWghaCFoIWghaCFoIWghaCGMIgAiBCYAIgAiACGEKYQqACGEKnAiwCF4MXgxFCVUN//8oCX8L0wz//2QJZAmWCekNoQsfDX8Lfwt/CxIMTA\
xeDFsOGg0sDcMN7A3sDeMNfwuEBVcAvgmEBVwAVwBXAIQF//+ZB5kHmQdhCiQJvgm+CYAI//+ZB///FgiEBf//vgn//xMNGA2EBVcAGA0YDWoBvglAC2MIYwibC3oIGwTNDFcAmQedA0UN3QHdAd0BBQsICBYI3Q\
HdAd0BIQL//5wIkwDAAEEEQQRBBJALgAhhCmoBagFjCGMIYwggAoEJgQneBN0B3QHhAIcB//+LDcAGAgUCBWwIagFqAecG/////3UBDwZ2Ab4JgAioAWYI/////6kK5gYYDf/////dAf////8hAiICIgIhAhIMnA\
icCBADJQMlA3oDegMWCK8HGwiACP//RQ2ACGsG/wypDf//pgf//94EgAj//80MnAhrBrsGuwZIDmMHmQeZB///pgf//xYJRQnICwcAfwvICxgNYwhjCN0B///nBmoBZgj//2MIDwb////////dAUUNqQ3//xYI//\
+vB5wIYwj/////3QGcCP///////5kH3QHdAQ==","base64")).buffer)),groupChoices:{starts:new Int32Array(new Int32Array(new Uint8Array(Buffer.from("AAAAAEEAAABLAAAAXwAAA\
GgAAABrAAAAcAAAAIEAAACDAAAAkQAAAJgAAACbAAAArgAAALcAAADBAAAAzAAAANMAAADXAAAA3AAAAPkAAAD8AAAA/wAAAAMBAAAGAQAAEwEAABsBAAAfAQAAJAEAACcBAAA9AQAAUAEAAFUBAABkAQAAggEAA\
JEBAACUAQAApAEAALABAACzAQAAtgEAAL4BAADMAQAA6gEAAAcCAAASAgAAHAIAACYCAAAqAgAALQIAADoCAAA/AgAARwIAAE0CAABnAgAAbQIAAHoCAACaAgAAnQIAAKECAACkAgAAqAIAAKsCAAC1AgAAvgIAA\
MICAADMAgAA+gIAACQDAAAsAwAASgMAAGkDAABuAwAAigMAAKoDAADNAwAA3AMAAAAEAAArBAAATgQAAHwEAACXBAAArQQAALIEAAC6BAAAvwQAAMwEAAD3BAAAEgUAACYFAAA/BQAAYQUAAHgFAACQBQAApgUAA\
LwFAADSBQAA7wUAAAgGAAAsBgAATQYAAG8GAACEBgAApAYAALkGAADaBgAA8gYAABEHAAArBwAAQAcAAFcHAAB4BwAArQcAANcHAAD2BwAAHggAADMIAABXCAAAgQgAAJgIAACwCAAAxQgAAN4IAADzCAAACQkAA\
B8JAAA0CQAASgkAAGAJAAB1CQAAigkAAJ8JAAC1CQAAywkAAOAJAAAFCgAAHQoAAFYKAABuCgAAhgoAAJ0KAADCCgAA4QoAAAMLAAAeCwAANAsAAE8LAABzCwAAigsAAJ8LAADACwAA5QsAAAYMAAAeDAAAlQwAA\
LcMAADODAAA5AwAAAcNAAAeDQAANQ0AAEwNAABwDQAAig0AAK8NAADmDQAA/A0AADoOAABYDgAAiQ4AAMMOAAABDwAAJg8AAEEPAABXDwAAbQ8AAJUPAADJDwAA4Q8AAPoPAAAQEAAANxAAAFsQAACJEAAAnxAAA\
NcQAAD6EAAAEhEAACgRAABAEQAAVxEAAH4RAACUEQAAqBEAAK8RAAAHEgAAIRIAADgSAABBEgAAWBIAAG0SAACFEgAAkBIAAJ0SAAAFEwAAWhMAALkTAAANFAAAaBQAALsUAAAOFQAAcBUAAO8VAAAmFgAAnhYAA\
C4XAACRFwAA8BcAAFMYAACyGAAAJBkAAI8ZAADpGQAAIhoAAHYaAADBGgAAARsAAEsbAABWGwAAWRsAAF4bAABkGwAAZRsAAIMbAACFGwAAjRsAALYbAADcGwAAABwAAB8cAAAwHAAAQhwAAFwcAAB+HAAAkRwAA\
OkcAAAfHQAASR0AAGQdAACNHQAAtB0AANsdAAAEHgAAFx4AACkeAABGHgAASB4AAEkeAACUHgAAyB4AAPAeAAA2HwAAdR8AAKgfAADIHwAA9R8AABIgAABKIAAAZyAAAIIgAACXIAAAxyAAAAMhAAAZIQAAMCEAA\
EYhAAB2IQAAjiEAAMUhAAA3IgAAViIAALUiAADXIgAA/CIAAB0jAABLIwAAeiMAALsjAADgIwAAOyQAAHEkAACcJAAAsiQAAPskAAAjJQAAUiUAAGolAACBJQAAoiUAANMlAAAgJgAANyYAAE0mAABjJgAAhSYAA\
JsmAAC0JgAAzyYAAPYmAAAZJwAARycAAHsnAACfJwAAuCcAANYnAAD3JwAABigAABIoAAAdKAAALygAAD4oAABKKAAAYygAAIkoAACUKAAAtigAAMkoAADTKAAA7CgAABApAABBKQAAVikAAF4pAABkKQAAcykAA\
IkpAADMKQAA7SkAAPwpAAAnKgAAPioAAFwqAACBKgAAqyoAAMgqAADUKgAA9ioAAP8qAAAhKwAANCsAAD4rAABXKwAAdisAAJcrAADHKwAAzisAAO0rAAABLAAAKSwAAFAsAABaLAAAYiwAAGosAABzLAAAeywAA\
IQsAACOLAAAmSwAAKUsAACwLAAAuSwAAMIsAADLLAAA1CwAAN0sAADmLAAA7iwAABEtAAAhLQAAKi0AADQtAAA3LQAAOy0AAEEtAABLLQAATy0AAH8tAACOLQAAni0AAKAtAACvLQAAvS0AAOEtAADuLQAAHy4AA\
EYuAABuLgAAfi4AAIwuAACbLgAAqi4AALsuAAD2LgAAFy8AACIvAABFLwAAUy8AAGEvAABrLwAAhC8AAJ8vAACrLwAAti8AAMcvAADSLwAA3y8AAOsvAAD8LwAADDAAAB0wAAA4MAAAWTAAAGQwAACNMAAAmDAAA\
KMwAACuMAAAujAAANwwAADqMAAA+TAAADgxAABfMQAAbTEAAJQxAAC3MQAAxzEAANoxAADqMQAAITIAADwyAABZMgAAaDIAAHkyAACLMgAApDIAAK8yAADHMgAA2jIAAOwyAAD4MgAAAzMAAA8zAAAdMwAAKTMAA\
DgzAABEMwAATzMAAFozAABmMwAAcTMAAIgzAACTMwAAoDMAAKszAAC3MwAAxzMAANUzAADgMwAA9TMAAAM0AAAlNAAAMDQAAEA0AABMNAAAWDQAAMA0AADNNAAA1jQAAPg0AAAbNQAATTUAAHE1AACUNQAA0TUAA\
Os1AAANNgAAFDYAABg2AAAgNgAAKTYAADk2AABCNgAAYDYAAGw2AACMNgAAqDYAAMs2AADsNgAA9TYAAAA3AAAjNwAALDcAAEM3AABLNwAAXzcAAHA3AAB9NwAAiDcAAJU3AACnNwAAsjcAAMI3AADLNwAA1jcAA\
AA4AAApOAAAQTgAAHc4AACOOAAArzgAAMk4AADoOAAA9zgAABM5AAAsOQAATjkAAGs5AAB+OQAAljkAAKA5AACpOQAAzzkAAOc5AADxOQAAADoAAAk6AAAWOgAALjoAADc6AABFOgAAXToAAGk6AAByOgAAezoAA\
IQ6AACROgAAqzoAAMY6AADmOgAAATsAACI7AABLOwAAZjsAAIM7AACfOwAAujsAANU7AAD5OwAAFDwAADQ8AAA1PAAAOjwAAD08AABHPAAAUjwAAFc8AABZPAAAWzwAANA8AAA8PQAAPj0AAJw9AADZPQAABT4AA\
DI+AAB+PgAAxj4AAA4/AAAoPwAAVD8AAH4/AAClPwAAvT8AAOc/AADyPwAAHkAAAC5AAACfQAAA9UAAACZBAAB2QQAAoUEAANVBAAAcQgAAY0IAAKdCAADYQgAABEMAAClDAAA4QwAAc0MAAIVDAACqQwAA0EMAA\
OJDAAAGRAAADEQAABdEAAAzRAAAUkQAAHdEAACXRAAArkQAAPlEAAAZRQAANkUAAE9FAAByRQAAl0UAAKxFAADBRQAA1UUAAPBFAAASRgAAK0YAAE1GAABkRgAAhEYAAKFGAACoRgAAqUYAAL9GAADJRgAAykYAA\
MxGAADPRgAA0UYAANdGAADZRgAA3EYAAN5GAADiRgAA5UYAAPNGAAD1RgAA+EYAAPxGAAD+RgAACkcAABJHAAAVRwAAKkcAADNHAAA1RwAAOEcAAEJHAABKRwAAT0cAAFNHAABVRwAAV0cAAIdHAAClRwAAwkcAA\
NxHAAD6RwAAGkgAADVIAABpSAAAlUgAALFIAADNSAAA80gAACdJAABLSQAAdUkAAKdJAAC9SQAA1EkAAOtJAAAGSgAAJEoAAD9KAABYSgAAeEoAAJNKAACqSgAA3UoAAAlLAAAhSwAAOUsAAGFLAAB6SwAAkksAA\
KxLAADGSwAA4EsAAPlLAAAVTAAASEwAAH1MAADGTAAA/kwAADtNAABdTQAAjE0AAMVNAADeTQAAEk4AADZOAABqTgAAjk4AANBOAAALTwAAPk8AAGtPAACeTwAAuU8AANVPAAABUAAALlAAAFBQAABwUAAAilAAA\
MVQAADyUAAAFFEAAD9RAABZUQAAc1EAAIpRAACiUQAAxlEAAOBRAAD7UQAAGlIAADlSAABWUgAAhVIAAKZSAAC/UgAA2VIAAPBSAAAaUwAAMVMAAFdTAACJUwAAt1MAAN1TAAACVAAAKlQAAERUAABeVAAAfVQAA\
JVUAACsVAAAxlQAAOBUAAD+VAAAGFUAAC9VAABRVQAAaFUAAIdVAACjVQAAxFUAAOZVAAADVgAAG1YAADRWAABRVgAAa1YAAJNWAAC4VgAAz1YAAOZWAAAbVwAAMlcAAElXAABsVwAAhFcAAIdXAACOVwAAw1cAA\
OdXAAACWAAAH1gAAEtYAABpWAAAjVgAAKxYAADLWAAA51gAAANZAAAiWQAAQFkAAFxZAABdWQAAX1kAAGxZAABtWQAAc1kAAHlZAAB6WQAAu1kAAMhZAADKWQAAzVkAANFZAADSWQAA01kAAONZAAD8WQAABVoAA\
C1aAABfWgAAaVoAAGtaAABvWgAAcFoAAHJaAAB3WgAAeVoAAHtaAAB8WgAAlloAAJdaAACcWgAAnVoAAKZaAADiWgAA41oAAPpaAAD7WgAABlsAAA1bAAAaWwAAO1sAAD1bAABFWwAARlsAAFFbAABbWwAAXVsAA\
GFbAABiWwAAh1sAAI5bAACZWwAAqlsAAKtbAADTWwAA+1sAAAdcAAAIXAAAG1wAAB9cAAA0XAAARFwAAEhcAABMXAAATVwAAFVcAABWXAAAYVwAAGRcAABnXAAAaFwAAHtcAAB8XAAAkVwAAJRcAACVXAAApFwAA\
KdcAACpXAAAq1wAAKxcAACuXAAAr1wAALNcAADBXAAAw1wAAMhcAADTXAAA1FwAANZcAADnXAAA6VwAAOtcAAD2XAAA91wAAPhcAAD7XAAA/lwAAABdAAADXQAADl0AABhdAAAlXQAAM10AAEBdAABSXQAAXV0AA\
GhdAAB1XQAAg10AAJFdAACgXQAAq10AALtdAADGXQAA2F0AAONdAADuXQAAAF4AABFeAAAcXgAAKV4AADxeAABKXgAAVV4AAGBeAAByXgAAgl4AAJFeAACSXgAAo14AALJeAAC7XgAAxl4AANReAADfXgAA814AA\
CRfAAB0XwAAkl8AALtfAADMXwAA5F8AAPFfAAD9XwAADWAAABlgAAArYAAAOGAAAFJgAABqYAAAiWAAAJxgAACtYAAAt2AAAMZgAADhYAAA7mAAAAVhAAAaYQAAJWEAADBhAABIYQAAVGEAAGBhAABrYQAAgGEAA\
IxhAACZYQAAnGEAAJ9hAACiYQAAo2EAAKdhAACpYQAAq2EAAK5hAADOYQAA0GEAAO9hAAD9YQAAFWIAAC5iAAA9YgAAQmIAAENiAABFYgAAU2IAAHZiAAB4YgAAf2IAAIJiAACDYgAAhWIAAIxiAACUYgAAl2IAA\
JtiAACjYgAAr2IAALliAADCYgAA12IAAN9iAADpYgAAAmMAAAtjAAAvYwAAP2MAAEtjAABaYwAAeWMAAIRjAACQYwAAnGMAAKdjAADDYwAA7GMAAPVjAAAEZAAADWQAABZkAAAfZAAAKGQAADFkAAA/ZAAASGQAA\
FFkAABeZAAAaGQAAHJkAACCZAAAg2QAAIZkAACKZAAAjGQAAJJkAACeZAAAqmQAALNkAADNZAAA2WQAANxkAADvZAAA8mQAAPdkAAADZQAAC2UAABVlAAAtZQAAMGUAADNlAAA6ZQAAPWUAAFBlAABRZQAAVGUAA\
FhlAABcZQAAYGUAAGdlAABtZQAAdmUAAH1lAACGZQAAi2UAAJJlAACnZQAAs2UAAL5lAADKZQAA0WUAANRlAADWZQAA2WUAANtlAADcZQAA4mUAAOdlAADpZQAA62UAAPxlAAAiZgAAJGYAACZmAAAoZgAALWYAA\
DNmAAA4ZgAARmYAAE5mAABVZgAAVmYAAFdmAABdZgAAX2YAAGJmAABkZgAAiWYAAK9mAADcZgAAA2cAABFnAAAiZwAAMmcAAENnAABhZwAAj2cAAM1nAADzZwAAHmgAAENoAABUaAAAZWgAAH5oAACOaAAAn2gAA\
LloAADaaAAA7GgAAP5oAAANaQAAHWkAACxpAAA7aQAATGkAAGlpAAB4aQAAiWkAAJhpAACsaQAAu2kAAOFpAAAPagAAHmoAAC1qAAA8agAATGoAAF1qAABsagAAhmoAAJlqAACqagAAuWoAALtqAAC+agAAw2oAA\
M9qAADUagAA1WoAANZqAADdagAA6GoAAO1qAADzagAA9moAAPhqAAD6agAAAGsAAARrAAAGawAAC2sAACRrAAAoawAALGsAADlrAAA6awAAPWsAAD9rAABBawAAQ2sAAElrAABLawAATWsAAFFrAABSawAAVWsAA\
FprAAB+awAAgmsAAIZrAACOawAAkmsAAJNrAACUawAAlWsAAJdrAACdawAAn2sAAKJrAACjawAAqWsAAK1rAADBawAAxmsAAMlrAADLawAAzmsAAM9rAADUawAA12sAAN5rAADhawAA42sAAOZrAADqawAA62sAA\
O1rAADwawAA82sAAPhrAAD/awAAAWwAAAJsAAALbAAADWwAAA9sAAAQbAAAGWwAAB5sAAAibAAAJWwAAClsAAAubAAATmwAAE9sAABSbAAAU2wAAFVsAABWbAAAYGwAAHtsAACBbAAAhmwAAI1sAACcbAAAnWwAA\
J9sAACgbAAAoWwAAKhsAACpbAAAqmwAAKxsAACtbAAAr2wAALBsAACybAAAs2wAALRsAAC1bAAAtmwAALdsAAC5bAAAxmwAANdsAADZbAAA2mwAAPVsAAD2bAAAAm0AAB5tAAAhbQAAIm0AACVtAAAnbQAAKW0AA\
CptAAAsbQAALW0AAC9tAAAwbQAAMW0AADVtAAA2bQAARG0AAEdtAABIbQAASm0AAExtAABNbQAAV20AAGhtAABpbQAAb20AAHBtAAB1bQAAfm0AAIZtAACObQAAlW0AAJttAAChbQAAp20AAK9tAACxbQAAsm0AA\
LVtAAC4bQAAvG0AAMBtAADCbQAAw20AAMRtAADNbQAA0m0AANttAADcbQAA520AAOhtAADubQAA8W0AAPhtAAAMbgAAGW4AABtuAAAdbgAAIm4AACVuAAAmbgAAKG4AADRuAAA7bgAAPG4AAD5uAABDbgAAS24AA\
FRuAABbbgAAbW4AAH5uAACDbgAAj24AAJ5uAACpbgAAsm4AALNuAAC2bgAAv24AAMNuAADEbgAAxm4AAN9uAADqbgAA624AAO1uAADubgAA+m4AAP9uAAAKbwAAC28AAA1vAAATbwAAH28AACdvAAAvbwAANm8AA\
D1vAABKbwAAXG8AAGlvAACVbwAAnG8AAJ5vAACmbwAAp28AAKpvAAC0bwAAuW8AAL5vAADAbwAAwW8AAMRvAADFbwAAx28AAMhvAADJbwAAy28AAMxvAADNbwAAzm8AAM9vAADQbwAA0W8AANNvAADUbwAA1m8AA\
NdvAADbbwAA3G8AAN5vAADfbwAA8m8AAPNvAAD4bwAA+28AAP9vAAAAcAAAB3AAAAhwAAAJcAAAG3AAACRwAAApcAAANnAAADtwAAA9cAAASHAAAE1wAABOcAAAUXAAAFNwAABUcAAAVnAAAF1wAABecAAAYXAAA\
GZwAABqcAAAbnAAAHJwAAB5cAAAfnAAAIJwAACGcAAAinAAAI5wAACacAAAn3AAAKNwAACscAAArXAAAK5wAACvcAAAw3AAANtwAADjcAAA7HAAAO1wAADwcAAA8XAAAPtwAAABcQAAEXEAAB9xAAArcQAALnEAA\
DxxAABNcQAAXnEAAG1xAAB2cQAAf3EAAI9xAACXcQAAoHEAAKlxAADDcQAAzHEAAN1xAADtcQAA+nEAAAVyAAAGcgAAB3IAAAhyAAAPcgAAEHIAABFyAAATcgAAFXIAABZyAAAXcgAAGXIAABxyAAAdcgAAIXIAA\
CNyAAAkcgAAKHIAAC1yAAAvcgAAMXIAADJyAAA0cgAANnIAADtyAAA8cgAAQ3IAAFpyAACPcgAAkHIAAJNyAACccgAAoHIAAKRyAAClcgAAp3IAAK1yAAC0cgAAt3IAALtyAAC/cgAAxHIAANJyAADfcgAA5HIAA\
OlyAADzcgAA+XIAAP5yAAADcwAAF3MAABxzAAAtcwAANXMAADZzAAA9cwAAPnMAAD9zAABEcwAASnMAAFNzAABWcwAAV3MAAFlzAABdcwAAX3MAAGJzAABocwAAa3MAAG1zAABucwAAenMAAJpzAACbcwAAnnMAA\
KJzAACocwAAsHMAALFzAAC5cwAAxHMAANBzAADRcwAA03MAANRzAADYcwAA3HMAAOdzAADscwAA+XMAAPpzAAACdAAAA3QAAAh0AAAJdAAADXQAABB0AAARdAAAHnQAACN0AAAndAAAL3QAADJ0AAA0dAAAOHQAA\
Dx0AABDdAAAT3QAAFd0AABZdAAAWnQAAGB0AABkdAAAZnQAAGh0AABpdAAAbHQAAG50AABwdAAAcnQAAHN0AAB1dAAAeXQAAHt0AACMdAAAlnQAAJ90AACmdAAAp3QAAKl0AACqdAAAr3QAALB0AACzdAAAtHQAA\
L10AAC+dAAAwXQAAMV0AADKdAAAy3QAAM90AADSdAAA03QAANR0AADVdAAA1nQAANh0AADadAAA23QAAOZ0AADodAAA6XQAAPd0AAD4dAAA/HQAAP10AAD/dAAAAHUAABF1AAAhdQAAKHUAACt1AAAzdQAANHUAA\
Dd1AAA4dQAAOXUAAEN1AABGdQAASHUAAEt1AABOdQAAW3UAAHN1AAB+dQAAf3UAAIB1AACFdQAAiHUAAIp1AACLdQAAjXUAAJB1AACWdQAAl3UAAJl1AACbdQAAnnUAAKF1AACjdQAAsHUAALJ1AAC0dQAAtnUAA\
Lh1AAC6dQAAu3UAAMt1AADWdQAA2HUAANt1AADddQAA3nUAAON1AADkdQAA6HUAAPZ1AAD5dQAA+3UAAP91AAABdgAAA3YAAAR2AAAKdgAAFXYAABx2AAAgdgAAKnYAADl2AABCdgAASHYAAE92AABbdgAAY3YAA\
G12AAB+dgAAiXYAAJJ2AACZdgAAo3YAALx2AADEdgAAy3YAAON2AADqdgAA9HYAAPt2AAAEdwAAFHcAADF3AAA6dwAAUHcAAFh3AABZdwAAdXcAAHZ3AACEdwAAi3cAAJF3AACSdwAAk3cAAJl3AACbdwAAnXcAA\
KN3AACkdwAAp3cAAKh3AACrdwAArHcAAK53AADNdwAA1ncAANd3AADYdwAA4ncAAOx3AADvdwAA8HcAAPN3AAD9dwAAB3gAAA54AAAPeAAAE3gAABd4AAAYeAAAHXgAAB54AAAseAAARXgAAGR4AABleAAAb3gAA\
HZ4AAB3eAAAeXgAAHp4AACCeAAAg3gAAIR4AACHeAAAiXgAAK54AAC2eAAAwXgAAMl4AADQeAAA0XgAANN4AADWeAAA13gAANh4AADaeAAA23gAAOx4AADueAAA73gAAPB4AADxeAAA8ngAAPN4AAD0eAAA9XgAA\
PZ4AAD5eAAA+3gAAPx4AAD9eAAAA3kAAAZ5AAAaeQAALHkAADB5AAAyeQAAM3kAADR5AABHeQAAUXkAAFl5AABheQAAZ3kAAGx5AABueQAAb3kAAHh5AAB5eQAAenkAAHx5AAB+eQAAiXkAAIp5AACYeQAAn3kAA\
KF5AACjeQAApHkAAKV5AACmeQAAqXkAAKt5AACteQAArnkAAMB5AADBeQAAwnkAAMZ5AADKeQAAzXkAAM95AAD4eQAA+XkAAP95AAAAegAAAnoAAAN6AAAEegAABXoAABN6AAAUegAAFXoAABl6AAAaegAAG3oAA\
B16AAAeegAAH3oAACB6AAAkegAAJXoAAC16AAAvegAAMXoAADJ6AAAzegAANHoAADh6AABHegAATXoAAFR6AABYegAAW3oAAHF6AACBegAAinoAAKF6AACyegAAt3oAAMB6AADOegAA1noAAN16AADhegAA53oAA\
P56AAADewAABnsAABF7AAATewAAInsAACV7AAAmewAAMnsAADV7AAA5ewAAPXsAAEF7AABDewAARHsAAEh7AABKewAATnsAAFB7AABYewAAXnsAAGN7AABvewAAcHsAAHF7AAB4ewAAeXsAAHp7AAB7ewAAgXsAA\
IJ7AACIewAAiXsAAJJ7AACXewAAmXsAAJp7AACbewAAnXsAAJ97AAChewAAonsAAKZ7AACoewAAqXsAAK57AAC/ewAA0nsAANN7AADUewAA1XsAANZ7AADYewAA2nsAANt7AADcewAA3XsAAN57AAD4ewAA+3sAA\
Px7AAD+ewAAAHwAAAR8AAAMfAAADnwAAA98AAARfAAAFnwAACB8AAAhfAAAI3wAACR8AAAlfAAAJnwAACh8AAAwfAAAMXwAADN8AABMfAAATXwAAE58AABTfAAAXnwAAGR8AABrfAAAbXwAAG58AACyfAAAs3wAA\
L18AADHfAAAy3wAAAV9AAA1fQAAX30AAJV9AADIfQAA9H0AAB9+AABKfgAAdX4AAKB+AADMfgAA7X4AABR/AAA5fwAAW38AAH9/AAChfwAAxH8AAOd/AAAQgAAAOIAAADqAAABQgAAAV4AAAFuAAABcgAAAXYAAA\
GCAAABwgAAAcYAAAHeAAAB+gAAAf4AAAIGAAACCgAAAg4AAAIaAAACHgAAAiYAAAIyAAACNgAAAj4AAAJiAAACogAAAq4AAAKyAAACugAAAsIAAAL6AAADIgAAAyYAAAM6AAADPgAAA0oAAAOOAAADmgAAA/YAAA\
AGBAAAMgQAAD4EAABKBAAATgQAAFIEAAByBAAAdgQAAH4EAACCBAAAqgQAANoEAAD2BAAA+gQAARYEAAFKBAABXgQAAWoEAAGSBAABugQAAc4EAAHaBAAB4gQAAfYEAAIOBAACEgQAAhoEAAIeBAACKgQAAjIEAA\
I6BAACWgQAAmIEAAJqBAACbgQAAnYEAAJ6BAACugQAAsYEAALuBAAC9gQAAvoEAAMiBAADKgQAAy4EAAMyBAADNgQAA0oEAANOBAADUgQAA1YEAANaBAADYgQAA24EAANyBAADfgQAA4YEAAOOBAADkgQAA9IEAA\
PmBAAD6gQAA+4EAAP2BAAAKggAAGoIAACmCAABJggAAWYIAAGSCAABxggAAd4IAAIKCAACLggAAkoIAAJ2CAAClggAAtYIAAMCCAADJggAA1YIAAN+CAADmggAA+IIAAAmDAAAagwAAK4MAADyDAABMgwAAXYMAA\
HSDAAB9gwAAhYMAAIyDAACTgwAAmoMAAKSDAAC9gwAA1IMAANyDAADkgwAA64MAAPKDAAAJhAAAEIQAACKEAAAxhAAAPYQAAEqEAABVhAAAYYQAAGiEAABvhAAAeIQAAIOEAACVhAAApYQAAK2EAAC1hAAAvYQAA\
MuEAADYhAAA54QAAPSEAAD9hAAAAYUAAAiFAAAQhQAAGYUAACGFAAArhQAANYUAAD6FAABGhQAATYUAAFeFAABfhQAAZ4UAAG+FAAB3hQAAgYUAAIuFAACThQAAm4UAAKSFAACshQAAtYUAAL+FAADJhQAA0YUAA\
NeFAADZhQAA34UAAOGFAADihQAA5YUAAOeFAADohQAA6oUAAOyFAADvhQAA8YUAAPOFAAD0hQAA9oUAAA+GAAARhgAAE4YAABWGAAAXhgAAHIYAAB+GAAAhhgAAJIYAACaGAAAqhgAAL4YAADKGAAA1hgAAN4YAA\
DuGAAA9hgAAP4YAAEOGAABFhgAAR4YAAEqGAABPhgAAUIYAAFSGAABjhgAAZoYAAHSGAAB5hgAAfYYAAIGGAACFhgAAiYYAAJKGAACYhgAAnYYAAKKGAACjhgAArYYAALKGAAC2hgAAt4YAAMWGAADGhgAA0oYAA\
NSGAADchgAA4IYAAOGGAADthgAA8YYAAACHAAAEhwAAB4cAAAiHAAAKhwAADIcAABGHAAAThwAAFYcAABeHAAAYhwAAJYcAACuHAAAyhwAAP4cAAEeHAABOhwAAVocAAF2HAABmhwAAbYcAAH2HAACEhwAAjYcAA\
JmHAACwhwAAt4cAAL6HAADGhwAA0IcAANyHAADkhwAA64cAAPaHAAAUiAAAJogAAC2IAAA1iAAAQIgAAEeIAABQiAAAZIgAAG6IAABziAAAdIgAAHqIAACDiAAAhYgAAIeIAACIiAAAiogAAI2IAACQiAAAk4gAA\
JSIAACWiAAAl4gAAJiIAAC1iAAA0ogAAOyIAAAIiQAAI4kAAESJAABmiQAAgYkAAImJAACtiQAAsokAALiJAAC+iQAAy4kAAOKJAADpiQAA74kAAPWJAAD8iQAADIoAAB2KAAAmigAAMYoAADqKAABKigAAUIoAA\
GSKAABrigAAcYoAAHeKAACcigAAvYoAAN+KAAABiwAAI4sAAEWLAABniwAAiYsAAK6LAADViwAA4YsAAOOLAADoiwAA6YsAAOqLAAD0iwAA9osAAPmLAAD6iwAA/IsAAAGMAAAEjAAAB4wAAA6MAAAWjAAAGIwAA\
BmMAAAljAAAMowAAEiMAABWjAAAa4wAAHuMAACIjAAAn4wAAKyMAADDjAAA0IwAAOaMAAD0jAAACo0AACCNAAA6jQAASY0AAFmNAABmjQAAfY0AAJSNAAChjQAAro0AAMWNAADRjQAA1Y0AANaNAADZjQAA3I0AA\
OONAAD9jQAAAY4AAAOOAAAcjgAANo4AAD+OAABVjgAAb44AAISOAACGjgAAi44AAJSOAACdjgAAoI4AAKWOAACojgAArI4AAK2OAACyjgAAto4AALmOAAC8jgAAvY4AAL+OAADAjgAAxY4AAMiOAADJjgAA444AA\
PyOAAAUjwAAL48AAEuPAABljwAAfo8AAJePAACyjwAAzo8AAOePAADojwAA6o8AAOuPAADsjwAA9Y8AAPaPAAD4jwAA+o8AAPuPAAABkAAAA5AAAAiQAAAJkAAAC5AAAAyQAAANkAAAGpAAACaQAAAokAAAKZAAA\
CqQAAAskAAALpAAADKQAAA4kAAAOpAAAD2QAAA/kAAAQZAAAEOQAABEkAAARpAAAEeQAABJkAAAUZAAAFOQAABZkAAAXZAAAF6QAABfkAAAZpAAAHKQAABzkAAAdpAAAHqQAAB8kAAAfpAAAICQAACCkAAAg5AAA\
IaQAACIkAAAiZAAAIyQAACNkAAAjpAAAI+QAACRkAAAk5AAAJaQAACXkAAAnJAAAJ6QAACgkAAAoZAAAKSQAACnkAAAq5AAAK+QAACxkAAAtZAAALaQAAC3kAAAu5AAAL2QAAC+kAAAv5AAAMCQAADCkAAA0pAAA\
NOQAADUkAAA1pAAANiQAADakAAA3JAAAOOQAADkkAAA5ZAAAOeQAADokAAA6ZAAAOyQAADukAAA8JAAAPSQAAD2kAAA95AAAPuQAAD/kAAAApEAAAmRAAANkQAADpEAABCRAAAUkQAAJZEAACaRAAAnkQAAKJEAA\
CqRAAAtkQAALpEAAC+RAAAwkQAAM5EAADWRAAA4kQAAOpEAADuRAAA/kQAAQJEAAEGRAABCkQAARJEAAEeRAABIkQAASZEAAEuRAABMkQAATpEAAE+RAABSkQAAU5EAAFWRAABckQAAXZEAAGORAABlkQAAapEAA\
G2RAAB5kQAAepEAAHuRAACDkQAAiJEAAImRAACLkQAAkZEAAJORAACWkQAAl5EAAJiRAACZkQAAmpEAAJuRAACckQAAnZEAALORAAC0kQAAtZEAALeRAAC5kQAAupEAALuRAAC/kQAAwZEAAMKRAADDkQAAyJEAA\
MmRAADKkQAAzJEAAM6RAADTkQAA1ZEAANaRAADXkQAA2JEAAN6RAADgkQAA4ZEAAOKRAADjkQAA5pEAAOeRAADokQAA6ZEAAOqRAADrkQAA7JEAAO2RAAD1kQAA95EAAPmRAAD7kQAA/JEAAP2RAAD+kQAABpIAA\
A2SAAAOkgAAFpIAABySAAAhkgAAIpIAACOSAAAkkgAAJZIAACaSAAAnkgAAKJIAACmSAAAqkgAAK5IAAC2SAAAukgAAL5IAADGSAAA0kgAANZIAADmSAAA6kgAAPJIAAEGSAABCkgAAQ5IAAESSAABFkgAARpIAA\
EeSAABIkgAASZIAAEqSAABPkgAAVZIAAFiSAABakgAAXJIAAGOSAABmkgAAZ5IAAGuSAABtkgAAcJIAAHSSAAB4kgAAfZIAAIKSAACDkgAAhJIAAIaSAACIkgAAiZIAAIqSAACNkgAAkJIAAJGSAACSkgAAmJIAA\
JmSAACdkgAAoJIAAKiSAACukgAAsJIAALOSAAC2kgAAuZIAALySAAC9kgAAvpIAAMWSAADGkgAA1ZIAAOGSAADikgAA45IAAOSSAADnkgAA6JIAAOmSAADwkgAA+5IAAPySAAAMkwAAD5MAABCTAAATkwAAFZMAA\
BaTAAAYkwAAGZMAABqTAAAbkwAAHZMAAB6TAAAfkwAAIJMAACWTAAAmkwAAKZMAACqTAAAskwAALZMAADOTAAA0kwAANpMAADeTAAA4kwAAPpMAAD+TAABAkwAAQZMAAEKTAABEkwAARZMAAEaTAABHkwAASJMAA\
EmTAABKkwAAS5MAAEyTAABOkwAAUpMAAFeTAABakwAAY5MAAGaTAABpkwAAbZMAAHGTAAB1kwAAd5MAAHmTAAB8kwAAgJMAAJSTAACYkwAAnJMAAKOTAACmkwAAqZMAAKqTAACskwAArpMAALWTAAC3kwAAuJMAA\
L+TAADGkwAAzpMAANCTAADTkwAA1JMAANaTAADikwAA55MAAPCTAADykwAA9JMAAPaTAAD7kwAAAZQAAAmUAAAclAAAHpQAAB+UAAAllAAAKpQAAC+UAAAxlAAAM5QAADWUAABBlAAASJQAAEqUAABMlAAAUJQAA\
FKUAABTlAAAVJQAAFWUAABXlAAAWJQAAFmUAABalAAAXJQAAGWUAABmlAAAZ5QAAHSUAAB1lAAAipQAAIyUAACNlAAAj5QAAJGUAACSlAAAk5QAAJWUAACYlAAAmZQAAJ6UAACflAAAoJQAAKGUAACslAAAu5QAA\
MeUAADTlAAA4JQAAOyUAAD6lAAAB5UAABOVAAAflQAALZUAAEKVAABOlQAAXJUAAGmVAAB1lQAAhZUAAJSVAACglQAArJUAALiVAADElQAA0ZUAAN2VAADplQAA9ZUAAPeVAAD4lQAA+pUAAPuVAAD9lQAA/pUAA\
P+VAAAAlgAABZYAAAaWAAAHlgAACJYAAA2WAAAOlgAAEJYAABWWAAAWlgAAGJYAABmWAAAklgAAJZYAACaWAAA5lgAAO5YAADyWAAA9lgAAP5YAAECWAABClgAAQ5YAAEiWAABJlgAAS5YAAEyWAABOlgAAUJYAA\
FaWAABdlgAAYpYAAGaWAABnlgAAbJYAAIKWAACDlgAAhJYAAIWWAACGlgAAh5YAAIyWAACPlgAAkJYAAJKWAACVlgAAmJYAAJmWAACalgAAm5YAAJ2WAACelgAAopYAAKSWAACllgAAppYAAKeWAACslgAArpYAA\
K+WAACxlgAAspYAAL6WAADBlgAAw5YAAMSWAADFlgAAy5YAAMyWAADNlgAA1pYAANeWAADYlgAA2ZYAANyWAADdlgAA3pYAAOGWAADilgAA45YAAOSWAADllgAA5pYAAOmWAADqlgAA65YAAOyWAADulgAA95YAA\
P6WAAAGlwAADpcAABaXAAAelwAAKJcAADCXAAAzlwAANZcAADqXAAA+lwAAQ5cAAEqXAABSlwAAVpcAAFmXAABblwAAXJcAAF2XAABglwAAYZcAAGOXAABllwAAZpcAAGeXAABplwAAbpcAAHCXAABxlwAAcpcAA\
HOXAAB1lwAAdpcAAHeXAAB4lwAAepcAAIOXAACFlwAAhpcAAIeXAACIlwAAipcAAIuXAACNlwAAjpcAAI+XAACQlwAAkZcAAJOXAACUlwAAlZcAAJaXAACXlwAAmJcAAJmXAACalwAAm5cAAJ2XAACelwAAqpcAA\
KuXAACxlwAAspcAALSXAAC1lwAAtpcAALmXAAC6lwAAv5cAAMCXAADClwAAw5cAAMSXAADFlwAAzpcAAM+XAADRlwAA15cAANiXAADalwAA25cAAN2XAADelwAA35cAAOGXAADjlwAA5JcAAPSXAAD1lwAA+JcAA\
PmXAAD7lwAA/JcAAP6XAAD/lwAAAJgAAAGYAAACmAAAA5gAAASYAAAFmAAABpgAAAeYAAAImAAACZgAAAqYAAALmAAADpgAAA+YAAAQmAAAEpgAABOYAAAUmAAAFZgAABaYAAAXmAAAGJgAABmYAAAamAAAG5gAA\
CWYAAAumAAAMJgAADGYAAAymAAAM5gAADSYAAA2mAAAN5gAADiYAAA7mAAAPJgAAECYAABGmAAASJgAAEqYAABLmAAAUJgAAFSYAABVmAAAV5gAAFiYAABZmAAAWpgAAFuYAABcmAAAXpgAAGCYAABomAAAcZgAA\
HKYAABzmAAAdJgAAHWYAAB2mAAAd5gAAHmYAAB6mAAAe5gAAHyYAAB9mAAAf5gAAICYAACBmAAAg5gAAISYAACFmAAAh5gAAIiYAACKmAAAi5gAAI2YAACOmAAAj5gAAJGYAACSmAAAlJgAAJWYAACXmAAAmJgAA\
JmYAACamAAAm5gAAJ6YAACfmAAAoJgAAKaYAACnmAAAqJgAAKmYAACqmAAAq5gAAKyYAACvmAAAsJgAALGYAAC2mAAAt5gAALiYAAC7mAAAvJgAAL6YAAC/mAAAwJgAAMGYAADCmAAAw5gAAMSYAADFmAAAxpgAA\
MiYAADJmAAAy5gAAM2YAADOmAAA0JgAANiYAADbmAAA5ZgAAOaYAADtmAAA75gAAPKYAAD0mAAA+JgAAPuYAAD+mAAAAZkAAAOZAAAHmQAACZkAAAqZAAAimQAAI5kAAC+ZAAAwmQAANpkAADeZAAA4mQAAOZkAA\
DyZAABAmQAAQ5kAAEWZAABGmQAAUJkAAFGZAABdmQAAZZkAAGaZAAB8mQAAfZkAAH6ZAACAmQAAg5kAAISZAACFmQAAhpkAAIeZAACKmQAAjJkAAI6ZAACSmQAAk5kAAJSZAACWmQAAl5kAAJiZAACZmQAAnJkAA\
J6ZAACgmQAAoZkAAK2ZAAC+mQAAxJkAAMiZAADNmQAA15kAANyZAADwmQAA9ZkAAPqZAAAemgAAJZoAADuaAABNmgAAV5oAAF2aAABvmgAAeZoAAICaAACTmgAAmJoAAKCaAACmmgAAqJoAAKqaAACumgAAr5oAA\
LCaAACymgAAtJoAALWaAAC2mgAAvZoAAMWaAADNmgAA15oAANiaAADamgAA25oAANyaAADdmgAA3poAAN+aAADgmgAA4poAAOOaAADlmgAA5poAAOeaAADomgAA6ZoAAOqaAAD0mgAA9poAAPmaAAD6mgAA+5oAA\
PyaAAD9mgAA/poAAP+aAAAAmwAAAZsAAAKbAAAEmwAACZsAAAqbAAAPmwAAHJsAADCbAAA/mwAAT5sAAFWbAABfmwAAZpsAAHGbAAB3mwAAf5sAAJSbAACamwAAoZsAAKebAAC5mwAAw5sAANGbAADcmwAA55sAA\
OqbAADrmwAA8psAAPObAAACnAAAEpwAAB2cAAAtnAAAP5wAAFGcAABjnAAAc5wAAHWcAAB4nAAAe5wAAH+cAACHnAAAjJwAAJOcAACbnAAAoZwAAKKcAACjnAAAqpwAAK6cAACznAAAvJwAAMScAADLnAAA0ZwAA\
NicAADdnAAA4pwAAOOcAADlnAAA5pwAAOecAADpnAAA6pwAAOucAADsnAAA7ZwAAO6cAADwnAAA8ZwAAPKcAAD0nAAA/ZwAAP6cAAD/nAAAAJ0AAAOdAAAJnQAADZ0AABGdAAAVnQAAG50AACKdAAAonQAALJ0AA\
C2dAAAunQAAMZ0AADKdAAA0nQAANZ0AADedAAA4nQAAOp0AADudAAA8nQAAPZ0AAD6dAAA/nQAAQJ0AAEGdAABDnQAARJ0AAEedAABInQAASZ0AAEqdAABMnQAAT50AAFKdAABUnQAAVZ0AAFadAABXnQAAW50AA\
F6dAABfnQAAYZ0AAGKdAABknQAAZ50AAGidAABqnQAAa50AAGydAABvnQAAcJ0AAHGdAABynQAAc50AAHSdAAB2nQAAeJ0AAHmdAAB8nQAAfp0AAH+dAACBnQAAgp0AAISdAACFnQAAhp0AAIedAACInQAAiZ0AA\
I+dAACRnQAAlJ0AAJadAACZnQAAnp0AAKCdAAChnQAAop0AAKqdAACxnQAAt50AALudAADAnQAAxZ0AAM+dAADanQAA4Z0AAOidAADwnQAA8p0AAPWdAAD7nQAA/50AAAaeAAAIngAACp4AAA2eAAAOngAAEJ4AA\
BSeAAAYngAAHJ4AAB2eAAAengAAH54AACGeAAAkngAAJZ4AACaeAAAongAAKZ4AACueAAAtngAALp4AAC+eAAAxngAAMp4AADOeAAA0ngAANZ4AADaeAAA4ngAAOp4AADueAAA+ngAAQJ4AAEGeAABDngAARJ4AA\
EWeAABGngAAR54AAEieAABJngAASp4AAEueAABMngAATZ4AAE6eAABPngAAUJ4AAFKeAABTngAAVJ4AAFWeAABWngAAV54AAFieAABdngAAX54AAGGeAABkngAAbJ4AAHKeAAB0ngAAdp4AAHmeAAB6ngAAe54AA\
H6eAAB/ngAAgZ4AAIKeAACFngAAh54AAImeAACKngAAjJ4AAI6eAACPngAAlJ4AAJaeAACXngAAmp4AAJyeAACdngAAnp4AAKCeAAChngAAop4AAKOeAAClngAAp54AAKieAACqngAAq54AAKyeAACtngAArp4AA\
K+eAACwngAAsp4AALmeAAC6ngAAu54AALyeAAC+ngAAv54AAMCeAADBngAAw54AAMSeAADFngAAxp4AAMeeAADIngAAyZ4AAMqeAADMngAAzZ4AAM6eAADPngAA0J4AANGeAADSngAA1J4AANieAADZngAA2p4AA\
NueAADcngAA3Z4AAN6eAADfngAA4J4AAOGeAADingAA454AAOWeAADmngAA554AAOieAADpngAA654AAOyeAADungAA8Z4AAPKeAAD0ngAA9Z4AAPaeAAD3ngAA+J4AAPmeAAD6ngAA+54AAPyeAAD9ngAA/p4AA\
P+eAAAAnwAAAZ8AAAOfAAAEnwAABZ8AAAefAAAInwAACp8AAA2fAAAPnwAAEJ8AABGfAAASnwAAE58AABSfAAAVnwAAFp8AABefAAAYnwAAGZ8AABqfAAAbnwAAHZ8AAB+fAAAgnwAAIZ8AACKfAAAjnwAAJJ8AA\
CWfAAAmnwAAJ58AACifAAAqnwAAK58AACyfAAAtnwAALp8AAC+fAAAwnwAAMZ8AADKfAAAznwAANZ8AADafAAA7nwAAP58AAEafAABLnwAAUJ8AAFGfAABTnwAAVJ8AAFWfAABXnwAAWJ8AAFmfAABanwAAW58AA\
FyfAABdnwAAXp8AAGCfAABhnwAAYp8AAGOfAABknwAAZZ8AAGafAABnnwAAaJ8AAGmfAABqnwAAa58AAA==","base64")).buffer)),items:new Int32Array(new Int16Array(new Uint8Array(Buffer.
from("DwAUABYAJgA3ADoARQBOAFgAYwBoAGoAigCeAKwARQHnAe4BdwKDAvMCNgO7A30EZwVoBXUFeAXmBacGqwYOBzAIVwiXCLcIxgjzCPcIQAloCaQJqglRCsAK8AooC1wMvQ3oDewNBA5bDl8Obg5xDqkOzQ\
46D7cRFhIZEh8STBOpEzMAnAJiBL0HQAudC7MOag/ED7AQAADBAJ8D8wNLBFIEdwScBKwExwT5BDAKdQ0BDj4OUw6+DgkPjg/hEQAAwQD5BB0HMAoHDGMNdQ0BDgAAwQD5BAAA+QQdBzAKAQ4AAPkEMAoHDGMNAQ\
5TDm4Ocw56DpYOmQ6+DsgOCQ+ND44PAAD5BAAAwQCfA/MDSwRSBHcEnASsBMcE+QQwCnUNAQ4AAPkEMAoHDGMNnA0BDgAA+QRBBgAAAgCDAMEA1gCbAa8BEgKCBPkEMgZBBgYINwoLDJYQLxJME2YTAAD5BCQJkA\
luEHIQnhC5EMAQAADjAEMBBwILAvkEFwcgB6wQAxEAAOsA+QTZBzUKOgqjDNoMmA3SDYYSAAD5BNkHNQo6CqMMmA0AAOsA+QSjDAAAwQD5BJ8FpQgAAEcAHgL5BKIFgQbIB9oL3QvjC+YL8wv2C2UMfAyQDOwMCw\
1yDYMN5w3uDfUNKg6TDrkOwQ77Dj0PAAD5BKcMAABvAfkEAAD5BNoM0g0AAOsA+QQAAN0A+QSeBc4FAQZ4EH0QhRC6EMEQ5BAUEQAA5AH5BGYMnAxADZwNrg0AAPkEQQavEwAA+QSeBnYIpQwAAPkEdggAAHgADQ\
FRAYUBZAJ5Ao4CgwN9BPkECAUgBzQJUwsLDDsMlhCzES8STBOKEwAADQFRAYUBeQKOAvkEAgYgBx0JUAmtCQsMbhByELkQwBCVEbISAAD5BAgFCww7DAAA4wBDAVEBBwILAkQC+QQIBRcHIAcLDDsMrBADEQAAQg\
IEA5YDLwR9BIgEvAT5BNQFWQeABz4IsAmsCq8KtQq/ClMLag9+D+oPzRCNEQUSGRJgEmcSgxIEEwAASAH5BPYF+QUUBwwMmw2jDacNvQ3oDe8NWw5hDgAA+QSQDQAAfQD5BMIGeQeLB1wIVAo7DOAOAQ8GD3APeQ\
+FD/UPAADjAEMBBwILAvkEFAcXByAHrBADEbMRAAD5BKMHAAD5BFQKAAD5BEsTZhNyE4oTkRO0EwAApwC2ArwCqAPJA/kEJQWbCgcMGAxSDVUNWA0AAKAA9wHzAvQCEwOUA64D1wNLBFIE+QQlBTAKZAqbCjMMUg\
1VDVgNdQ2cDaUNAQ4GDlMOvg4JD44PNRIAACMCtgK8AooDqAMDBPkEJQWLBTAKZAqbCgcMGAwzDMYMUg1VDVgNdQ2cDaUNAQ4GDlMOvg4JD44PAACuA/kEMAoHDJUMUg2cDQEONRKvEwAArgP5BDAKBwyVDFINnA\
0BDjUSAAD5BDAKBwyVDFINVQ2cDQEONRIAAK4D+QSbCgAA+QSGCgAAvAL5BDAKXAoHDDMMUg1VDVgNnA0BDjUSAAA+ALYCvAL5BAAARQH5BCIH7AdfCGQKjQoAAPkEIgfsB18IjQoAAKcA5AFUAvkEmgXGCDAKKA\
veCyAMZgycDMYMBg1ADVINWA1uDXUNnA2jDQEO+A7KD+ERAADrAPkEYAURCYYSAAD5BMgHjgwlDUwNgw3nDe4NKg7uDvsOPQ8AAEcAHgL5BKIFgQbIB9oL3QvjC+YL8wv2C2UMfAyQDOwMCw0lDUwNcg2DDecN7g\
31DSoOkw65DsEO+w49D7cTAACpAvkEAAD5BJ4GbAoAAPkEngYAAKkC+QRUCgAA+QRqBwAA+QQ7CUsTThNmE3ITihORE7QTAAD5BEsTThNmE3ITihORE7QTAAD5BFYNrxMAAPkEWwhZCnMKvgoSC1sNJg4bEQAAQw\
B/AgQDlgMGBC8ETARTBLIE+QT5BTwGEQdeBzMJTAkyCjwKPwpaCoIKvwoiCwwMTwybDaMNpw3oDe8NJA5bDmEOAg86D+oPHBDNENEQRhFQEY0RBRIZEmASAABZAVAEiAT5BPYFLwZGBnsGqQauBusG/AYDBwYHDA\
cRBxkHTgeRB9kH6gf/Bx8IRQgzCe8J+gkxCkUKggqQCvYKSgtMC3sLDAybDaMNpw29DWEOAAD5BCUNqg3uDSoONw49DwAARwAeAvkEogWBBowGyAfaC90L4wvmC/ML9gtlDHwMkAzsDAsNcg2DDecN7g31DSoOkw\
65DsEO+w49DwAARwAeAvkEogWBBowGyAfaC90L4wvmC/ML9gtlDHwMkAzsDAsNcg2DDaoN5w3uDfUNKg6TDrkOwQ77Dj0PAAD5BKoN7g0qDgAADwFqAbYB+QSrBtQG8gYwCFIIXAnRCQsLKAtkCzoOwA8IEA0QGx\
AiEGoQrxCVEqcSqxLBEvwSAABSAFsAeACoAMkA4AAfAZEBeQK4AjoE+QS4BcoFVwbyBxwITQjACNkI+ghtCaIJegr9CtYLvQ3AD8gQRRGHEwAAIQA+AHgAyQABAQcBDwG4AgoE+QRoBbgFPAaLBpoGdwd9B6oHsQ\
e6ByoITQheCqgKLAtTC5ALyQtPDmQOcQ6dEr0S7hIAAOAAHwFYAeED+QSxB7oHHAgbCdYLfg8RECoQexIAAAUAEgAhADMAPgBNAHUAeAAvAlcCeQK4Ai8DCgR8BIgE+QSaBicHqgexB7oHGwk2CVIJbQn9CskL1g\
v9CwIMPQxQDOIMeQ4AABIAIQAzAD4AWABbAHgAlADgAJEBVwJgAnkCuALZAi8D+QRnBbgFPAZXBosG3QYnB7EHugcqCE0IwAgECW0JogleCv0KCAssC4wLyQviDLgOIhClEgAA3QBJAXIClQLiAnsDjgOmA8IDPg\
T5BBgFngVsB6oHsQezB7oH1Ae6CB4JFAqECv0K2gxKDYcNpQ2rDQ4PSBIsE5ITqhMAAI0BjgKVAqUC4gL3AigDjgPUAxIEPgT5BAQFEAUYBUsFZwV7BX0FngXdBl8HqgexB7MHugfUB5sI/glxCv0KKAswC1ML2g\
zkDEoNDg+1EEgSbxKBEugSLBOSEwAAjQGOAvcC+QQEBRAFFQVLBW0FkgU9BrEHswe6B9QHQgiFCJsIugiECf4JdwooC0YMDg9XEAAAWgGmA/kESwVtBZIFPQZsB5oHsQezB7oH1Ae6CB4JFAqECkYMvRDfEO0RAA\
BkAvkEtAWaBwAAPAGWAqYD+QQeCYQKwRAAAKcAyQP5BMYMAAADAIAAsQDIANMA+QRKBlAGMgo8Cj8KIgsBAF4AawCyAMIAxQDKAO4A9ADkAesB8gFBApcCwgLYAgMDJQO8A8QD+gP8A8AFBQycDLcMQA0WDj4OUw\
6+DucO7A4JD44PcBB0EJgQpBDNEV0ScBK3EwEAXgBrALIAwgD0AOQB6wFBAtgCAwO8A/oDwAWcDLcMQA1ODb4O5w7sDnAQdBCYEKQQXRJwEgEAawD0AOsBQQLYAgMDvAP6A8AFQA2+DucO7A5wEHQQmBCkEF0ScB\
IBAEwAXgBrALIAwgD0AOsBQQLYAgMDvAP6A8AFVApADb4O5w7sDnAQdBCYEKQQXRJwEgEATABeAGsAsgDCAMoA7gD0AOsB8gFBApcCwgLYAgMDJQO8A8QD+gP8A8AFBQxADb4O5w7sDnAQdBCYEKQQzRFdEnASAQ\
BeAGsAsgDCAPQA6wFBAtgCAwO8A/oDwAVADb4O5w7sDnAQdBCYEKQQXRJwEgEAXgBrALIA9ADkAesBQQLYAgMDvAP6A8AFnAxADb4O5w7sDnAQdBCYEKQQXRJwEgEAawD0AOQB6wFBAtgCAwO8A/oDwAWcDEANvg\
7nDuwOcBB0EJgQpBBdEnASAQBeAGsAsgD0AOsBQQLYAgMDvAP6A8AFQA2+DucO7A5wEHQQmBCkEF0ScBIBAGsA9ADrAUEC2AIDA1ADvAP6A0sEwAVADb4O5w7sDnAQdBCYEKQQXRJwEgEAawD0AOsBQQLYAgMDvA\
P6A8AF7gUDDUANvg7nDuwOcBB0EJgQpBBjEX0R5RHyERMSLBJdEnAS3xIBAGsA9ADkAesBQQLYAgMDvAP6A8AFnAyfDEANnA2uDb4O5w7sDnAQdBCYEKQQXRJwEgEAXgBrALIAygDuAPQA5AHrAfIBQQKXAsIC2A\
IDAyUDvAPEA/oD/ANLBMQEwAUFDJwMQA2+DucO7A5wEHQQmBCkEM0RXRJwEgEAXgBrALIAygDuAPQA6wHyAUEClwLCAtgCAwMlA7wDxAP6A/wDSwTABQUMQA2+DucO7A5wEHQQmBCkEM0RXRJwEgEAXgBrALIAyg\
DuAPQA6wHyAUEClwLCAtgCAwMlA7wDxAP6A/wDSwTEBMAFBQxADb4O5w7sDnAQdBCYEKQQzRFdEnASAQBrAPQA6wFBAtgCAwO8A/oDoQTABUANvg7nDuwOcBB0EJgQpBBdEnASAQBrAMoA7gD0AOQB6wHyAUEClw\
LCAtgCAwMlA7wDxAP6A/wDwAUFDJwMQA2+DucO7A5wEHQQmBCkEM0RXRJwEgEAawD0AOsBQQLYAgMDvAP6A8QEwAVADb4O5w7sDnAQdBCYEKQQXRJwEgEAawDKAO4A9ADkAesB8gFBApcCwgLYAgMDJQO8A8QD+g\
P8A8AFBQycDEANTg2+DucO7A5wEHQQmBCkEM0RXRJwEgEAawDuAPQA6wFBAtgCAwNkA7wD+gMmBMAFQA2+DucO7A5wEHQQmBCkEM0RXRJwEgEAawDKAO4A9ADrAfIBQQKXAsIC2AIDAyUDvAPEA/oD/APEBMAFBQ\
xADb4O5w7sDnAQdBCYEKQQzRFdEnASAQBrAO4A9ADkAesBQQLYAgMDZAO8A/oDJgTABZwMQA2+DucO7A5wEHQQmBCkEM0RXRJwEgEAawD0AOsBQQLYAgMDvAP6A8AFQA12Db4O5w7sDnAQdBCYEKQQXRJwEgEAaw\
D0AOQB6wFBAtgCAwO8A/oDwAWcDEANdg2+DucO7A5wEHQQmBCkEF0ScBIBAGsAmQDKAO4A9ADrAfIBQQKXAsIC2AIDAyUDvAPEA/oD/AOsBLEFwAUFDEANvg7nDuwOcBB0EJgQpBDNEV0ScBIBAGsA9ADkAesBFA\
JBAloCmQLYAgMDMQNAA4oDvAP6Ax8ESwRSBFkEagRDBVkFwAXVBe4FnAw2DUAN+w1TDnUOvg7PDucO7A78DgkPKw9GD44PcBB0EJgQpBBjEX0R8hETEl0ScBLfErcTAQBrAPQA5AHrAUECWgLYAgMDMQO8A/oDBQ\
RLBFIEvgRZBcAF7gWcDEANUw51Dr4O5w7sDgkPLw9GD44PcBB0EJgQpBBjEX0R8hETEl0ScBLfErcTAQBCAEwAawD0AOsBQQLYAgMDvAP6Ax8ESwRSBLkEwAVZCkANUw6+DucO7A4JD44PcBB0EJgQpBBdEnAStx\
MBAGsA9ADrAUECngLYAgMDMQM7Az8DhwO8A/oDBQQZBDcEwAXuBUANUw6+Ds8O5w7sDgkPjg9wEHQQmBCkEGMRfRHyERMSXRJwEt8SlhO3EwEAawD0AOsBQQLYAgMDvAP6AwUEwAVADb4O5w7sDnAQdBCYEKQQXR\
JwEgEAawD0AOsBQQLYAgMDvAP6A18EwAVADb4O5w7sDvUO9w4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA/ND3AQdBCYEKQQXRJwEgEAawD0AOQB6wEUAkECngLYAgMDMQM7A7wD+gMFBEMFWQXABdUF7gWcDAMNQA\
2+DucO7A5wEHQQmBCkEGMRfRG7EeUR8hETEiwSXRJwEtkS3xK3EwEAawD0AOsBQQLYAgMDvAP6A8AFQA1TDr4O5w7sDgkPjg9wEHQQmBCkEF0ScBIBAGsA9ADrAUEC2AIDA7wD+gO5BMAFQA1TDr4O5w7sDgkPjg\
9wEHQQmBCkEF0ScBIBAGsA9ADrAUEC2AIDAzEDvAP6A8AFQA2+DucO7A5wEHQQmBCkEF0ScBIBAGsArQD0AOsBQQLYAgMDZgO8A/oDHwRLBFIEwAVADb4O5w7sDnAQdBCYEKQQXRJwEgEAawCtAPQA6wFBAtgCAw\
O8A/oDwAVADb4O5w7sDnAQdBCYEKQQXRJwEgEAawD0AOsBQQLYAgMDZgO8A/oDwAVADUUNvg7nDuwOcBB0EJgQpBBdEnASAQBrAPQA6wFBAtgCAwO8A/oDwAUDDUANvg7nDuwOcBB0EJgQpBDlEV0ScBIBAGsA9A\
DrAUEC2AIDA7wD+gPABTYNQA2+DucO7A5wEHQQmBCkEF0ScBIBAGsA0gD0AOsBQQJNAtgCAwO8A/oDwAVADb4O5w7sDnAQdBCYEKQQXRJwEgEAKABQAGsA9ADrAUEC2AIDA7wD+gPABUANvg7nDuwOcBB0EJgQpB\
BdEnASAQBrAPQA6wFBAtgCAwNmA7wD+gPABUANvg7nDuwOcBB0EJgQpBBdEnASAQBrALcA9ADrAUEC2AIDA7wD+gPABUANvg7nDuwOcBB0EJgQpBBdEnASAQBrAPQA6wFBAsIC2AIDA7wD+gPABUANvg7nDuwOcB\
B0EJgQpBBdEnASAQBMAGsA9ADrAUEC2AIDA7wD+gPABUANvg7nDuwOcBB0EJgQpBBdEnAStxMBAEwAawD0AOsBQQLYAgMDvAP6A8AFVApADb4O5w7sDnAQdBCYEKQQXRJwEgEATABrAPQA6wFBAtgCAwO8A/oDwA\
VADb4O5w7sDnAQdBCYEKQQXRJwEgIAFQAfAIYA1gB/AbMB0AH8ATYC3gLtAhUEPwXzBYAGaAeqB8QINwlWCl8KuQreCrgOWw9qD3APeQ+ZD5oPpQ/ED+gP/g9hEkwTAgAfANYAdgF/AYkBlAGABs0GLgdoBwUJFw\
kmCTcJdQmXCVYKXwq5CrgO/g/bEEYRAwAOAC0AMgBiAGYAdwCxAMgA0wDXAPkAFgGZAZwBrQGxAd0B8AH/AUgCgAKGAkkDUQNpA30E0wQBBjUGRwZbBmMGZgZnBqUGqgayBrcGsAf7B6QICAkkCVoJwwkzCjgKmQ\
ojC6EOiA+6EOEQFBEzE7cTAwAOAC0AYgBmALEA0wDXAJkBnAGxAf8BSAKAAoYCaQPTBKUGqgayBrcGCAlaCcMJAwAOAC0AYgBmAHcAsQDIANMA1wD/AUgCgAKGAmkD0wQBBqUGqgayBrcGCAlaCcMJAwAOAC0AYg\
BmAHcAsQDIANMA1wD/AUgCgAKGAmkD0wSlBqoGsga3BggJWgnDCQMADgAtADIAYgBmAHcAlwCxAMgA0wDXAJwB8AH/AUgCgAKGAkkDaQN9BMkE0wQBBqUGqgayBrcG2wgICSQJWgnDCekJ4RAzE7cTAwAOAC0AMg\
BiAGYAdwCXALEA0wDXAJwB/wFIAoAChgJJA2kDfQTJBNMEpQaqBrIGtwbbCAgJWgnDCekJtxMDAA4ALQAyADYAYgBmAHcAlwCxAMgAzADTANcAnAH/AUgCgAKGAkkDaQN9BMkE0wSlBqoGsga3BggJJAlaCcMJ6Q\
m3EwMADgAtADYAYgBmAHcAsQDIANMA1wD/AUgCgAKGAmkDfQTJBNMEpQaqBrIGtwYICVoJwwnpCQMADgAtAGIAZgCxANMA1wD/AUgCgAKGAmkDqwTTBKUGqgayBrcGCAlaCcMJAwAOAC0AMgA2AGIAZgB3ALEA0w\
DXAP8BSAKAAoYCaQPTBKUGqgayBrcGLAfbCAgJWgnDCekJAwAOAC0AYgBmALEAyADTANcA+QDwAf8BSAKAAoYCUQNpA9MENQZHBlsGYwZmBmcGpQaqBrIGtwawBwgJWgnDCTMKOAqZCiMLAwAOAC0AYgBmALEAyA\
DTANcA/wFIAoAChgJRA2kD0wSlBqoGsga3BggJWgnDCQMADgAtAGIAZgCxANMA1wD/AUgCgAKGAmkD0wSlBqoGsga3BggJWgnDCQMADgAtAGIAZgCxANMA1wD5AP8BSAKAAoYCaQPTBDUGRwZbBmMGZgZnBqUGqg\
ayBrcGsAcICVoJwwkzCjgKmQojCwMADgAtAGIAZgCxANMA1wD5ABYB/wFIAoAChgJpA9MENQZHBlsGYwZmBmcGpQaqBrIGtwawB/sHYwikCAgJWgnDCTMKOAqZCiMLAwAOAC0AYgBmALEA0wDXABYB3QH/AUgCgA\
KGAkkDaQPTBAEGpQaqBrIGtwb7BwgJJAlaCcMJeBCFELoQ4RAUEaQRAwAOAC0AYgBmALEA0wDXAN0B/wFIAoAChgJpA9MEAQalBqoGsga3BggJWgnDCboQAwAEAAoADQAOACoALQAvAD0AUQBaAFwAYgBjAGYAZw\
BuAH4AhACxALgAzQDPANMA1ADXAOEA6AD5APoAHAFtAXsB7gHxAfoB/wEAAgcCCwJIAkoCUAJiAoAChgK3AswC0QLUAiADYgNpA2oDbQNwA3oDqgPjAwkEJQQ5BD0EfQTTBDUGRwZRBlsGYwZmBmcGpQaqBrIGsw\
a3BrgG6Qb5BjMHNgdAB0cHpwewB7UHywfRB/0HEggpCFUIZAhuCI8IkQiaCKAICAlaCcMJMwo4CpkKIwsnDf4OEw8cDyUPhQ+PEJIQmRCgEKwQAxEcEgMADgAtAGIAZgCxANMA1wD5ABYB/wFIAoAChgJpA9MENQ\
ZHBlsGYwZmBmcGpQaqBrIGtwawBwgJWgnDCTMKOAqZCiMLAwAOAC0AYgBmAHcAsQDTANcA/wFIAoAChgJpA9MEpQaqBrIGtwbBBggJWgnDCQMADgAtAGIAZgB3ALEA0wDXAP8BSAKAAoYCaQPTBKUGqgayBrcGCA\
laCcMJAwAOAC0AYgBmALEAxADTANcA+QD/AUgCgAKGAmkD0wQ1BkcGWwZjBmYGZwalBqoGsga3BrAHCAlaCcMJMwo4ClQKmQojCwMADgAtAGIAZgCxANMA1wDwAf8BSAKAAoYCaQPTBKUGqgayBrcGCAlaCcMJVg\
oDAA4ALQBiAGYAsQDTANcA/wFIAoAChgJpA9ME/wUBBqUGqgayBrcGCAlaCcMJAwAOAC0AMgBiAGYAsQDTANcAnAH/AUgCgAKGAmkD0wSlBqoGsga3BggJWgnDCQMADgAtAGIAZgCxANMA1wD5AP8BSAKAAoYCUQ\
NpA9MENQZHBlsGYwZmBmcGpQaqBrIGtwYuB7AHCAkkCVoJwwkzCjgKmQojCwMADgAtAGIAZgCxANMA1wAWAUsB/wFIAoAChgJpA9MEpQaqBrIGtwb7BwIIpAgICVoJwwkDAA4ALQBiAGYAsQDTANcA+QAWAZkB/w\
FIAoAChgJpA9MENQZHBlsGYwZmBmcGpQaqBrIGtwawBwIIpAgICVoJwwkzCjgKmQojCwMADgAtAGIAZgCxANMA1wD5AJkB/wE7AkgCgAKGAmkD0wQ1BkcGWwZjBmYGZwalBqoGsga3BvUGsAcCCGMIAAkICVoJww\
kzCjgKkAqZCqMK2wojCzULPQtKC0wLUAtdC3ILewtaEP8SCBMeEzMTAwAOAC0AYgBmALEA0wDXAP8BSAKAAoYC6gJpA9MEpQaqBrIGtwYICVoJwwkDAA4ALQA2AGIAZgB3AK4AsQDIANMA1wD5APAB/wFIAnwCgA\
KGApMCHANpA3UDBgR9BNMENQZHBlsGYwZmBmcGpQaqBrIGtwbBBrAHqAjTCPIICAknCUwJWglgCWYJwwnFCckJ2QkPChoKKgozCjgKmQojC8kQzhDyELcTAwAOAC0AMgBiAGYAjgCxANMA1wD5AP8BSAKAAoYCaQ\
PTBAEGpQaqBrIGtwb9BggJHwlaCcMJuhAUEToRAwAOAC0AMgBiAGYAdwCxAMgA0wDXAPkA8AH/AUgCfAKAAoYCaQN1AwYEfQTTBDUGRwZbBmMGZgZnBqUGqgayBrcGsAeoCPIICAknCVoJYAlmCcMJyQkaCioKMw\
o4CpkKIwsDAA4ALQAyAGIAZgB3AI4AsQDIANMA1wD5APAB/wFIAoAChgIcA2kDdQN9BNMEAQY1BkcGWwZjBmYGZwalBqoGsga3BrAHqAjyCAgJJwlACVoJYAlmCcMJ2QkzCjgKmQojC7oQyRDOEOkQ8hAUEToRQh\
G3EwMADgAtADIANgBiAGYAdwB6AI4AsQDIANAA0wDXAH4BjgHKAfAB/wEzAkgCgAKGAqQCwAIcA2kDfQS0BNMEdgalBqcGqgavBrIGtwYsB7YHOAi3CNAI7QjyCPUICAlaCWAJeQnDCcUJyQnZCdwJ3wniCREKGg\
oqCkkPtxMDAA4ALQA2AGIAZgB3ALEAyADTANcAfgHKAf8BSAKAAoYCaQN9BNMEpQaqBrIGtwaoCNMI8ggICVoJYAlmCcMJxQnJCeIJDwoqCgMADgAtADYAYgBmAHcAsQDTANcA/wFIAoAChgJpA9MEpQaqBrIGtw\
byCAgJWglgCWYJwwniCQMADgAtAGIAZgCxANMA1wD/AUgCgAKGAmkD0wSlBqoGsga3BggJWglgCcMJAwAOAC0AYgBmALEA0wDXAP8BSAKAAoYCaQPTBKUGqgayBrcGCAlaCcMJ4gkDAA4ALQBiAGYAsQDIANMA1w\
D5AP8BSAKAAoYCiwJpA+sD0wQ1BkcGWwZfBmMGZgZnBqUGqgayBrcGsAdQCOcICAlaCcMJ2QkzCjgKmQojCwMADgAtAGIAZgCxAMgA0wDXAPkA/wFIAoAChgKLAmkD0wQ1BkcGWwZfBmMGZgZnBqUGqgayBrcGsA\
dLCFAIvgjnCAgJWgnDCTMKOAqQCpkKowrbCiMLNQs9C0oLTAtQC10Lcgt7CwsTAwAOAC0AYgBmALEA0wDXAP8BSAKAAoYCaQPTBKUGqgayBrcGCAknCVoJYAnDCRkLAwAOAC0AYgBmALEA0wDXAPAB/wFIAoAChg\
JpA3gD0wSlBqoGsga3BggJWgnDCVYKhQsDAA4ALQBiAGYAsQDTANcA/wFIAoAChgJpA9MEpQaqBrIGtwYICVoJwwmCDQMADgAtAGIAZgCxANMA1wD5AIEBigH/AUgCgAKGAmkD6wPTBDUGRwZbBmMGZgZnBqUGqg\
ayBrcG2gawBwgJWgmYCcMJMwo4CpkKIwuFCwMADgAtAGIAZgCxANMA1wD5AP8BSAKAAoYCMwNpAwYE0wQ1BkcGWwZjBmYGZwalBqoGsga3BrAHCAlaCcMJMwo4ClYKmQojCwMADgAtAGIAZgCuALEA0wDXAPkA/w\
FIAoAChgJpA9MENQZHBlsGYwZmBmcGpQaqBrIGtwbBBrAHwAcICUwJWgnDCQ8KMwo4CpkKIwtAC5wLyRDOEPIQQhEAEtMSAwAOAC0AYgBmALEA0wDXAL8B/wFIAoAChgJpA9MEpQaqBrIGtwYICVoJwwkDAA4ALQ\
BiAGYAdwCcALEA0wDXAOQA+QD6AAMB/wFIAm0CgAKGAmkD0wQLBRUGNQZHBlsGYwZmBmcGdgalBqcGqgarBrIGtwZtB7AHuQffB7cIxggICVoJwwkzCjgKmQojCxkMehB+EIYQuxDBEMQQAwAOAC0AYgBmAHcAeg\
CcAKIAsQDTANcA5AD6AAMB1wH/AUgCgAKGAmkD0wQLBSAFpQaqBrIGtwa3CMYICAlaCcMJehC7EAMADgAtAGIAZgCxANMA1wD/ARUCSAKAAoYCEQMzA2kD0wSlBqoGsga3BggJWgnDCQMADgAtADIAYgBmALEA0w\
DXAP8BSAKAAoYCaQPTBKUGqgayBrcGCAlaCcMJAwAOAC0AMgA2AGIAZgCxANMA1wD/AUgCgAKGAmkD0wSlBqoGsga3BoYICAlaCcMJAwAOAC0AMgBiAGYAsQDTANcA/wFIAoAChgJpA9MEpQaqBrIGtwaGCAgJWg\
nDCQMAKQBiAGYAbQCAALEAyADMANMA7QD/ATYCbAP2A30ESgZQBl0Guga9BvUHcQiICOUIMgo8Cj8K8gr7CiILJQvNC1EPfg80ENkRMhNTEwMAKQBiAGYAbQCAALEAyADMANMA7QD/ATYCbAN9BEoGUAZdBroGiA\
giCyULAwApAGIAZgBtAIAAsQDIAMwA0wDtAP8BNgJsA30ESgZQBl0GIgslCwMAgACxAMgA0wBKBlAGAwApAFMAYgBmAG0AgACVALEAyADMANMA5wDtAIkB7AH/AQYCNAI2AmECkwKfAvACFgMyA2gDbAPiA/ADBg\
QgBCQEMwRMBFMEfQSiBcQFPQZKBlAGXQa9BiwHJAiuCOUIBQnxCTIKPAo/CloKZgqyCvsKIgslC0oLgAuEC80LAAwwDEkMGw1oDW0NIA9CD1EPeA9+DyIRRhF9EdER2RHmERMSLxJJEmESABM4E1MTtxMDACkAYg\
BmAG0AgACxAMgAzADTAO0A/wE2AmwDfQRKBlAGXQYsB64IMgo8Cj8KIgslC7cTAwApAGIAZgBtAIAAsQDIAMwA0wDtAP8BNgJsA30ESgZQBl0GxgeyCiILJQu3EwMAgACxAMgA0wBoA8cDSgZQBgMAKQBiAGYAbQ\
CAALEAyADMANMA7QD/ATYCbAN9BEoGUAZdBjIKPAo/CiILJQsDACkAYgBmAG0AgACxAMgAzADTAO0A/wE2AmwDfQRKBlAGXQYiCyULtxMDACkAYgBmAG0AgACxAMgAzADTAO0A/wE2AmwDfQRKBlAGXQYyCjwKPw\
oiCyULtxMDAIAAsQDIANMASgZQBjIKPAo/CiILAwCAALEAyADTAEoGUAYyCjwKPwoiC0oLtxMEAAoADQAqAC8APQBRAFoAXABjAGcAbgB+AIQAuADNAM8A1ADhAOgAbQF7Ae4B8QH6AQACBwILAkoCUAJiAngCtw\
LMAtEC1ALoAiADVANfA2IDagNtA3ADegOqA+MD9wMJBCUEOQQ9BH0E7gVRBrMGuAbpBvkGCAczBzYHRwdOB5cHpwe1B8sH0Qf3B/0HEggpCFUIZAhuCI8IkQiaCKAIJw3aDZ0O/g4TDxwPJQ+FD48QkhCZEKAQrB\
ADEQwRYxF9EdoR8hETEhwSaxLfErcTBAAKAA0AKgAvAD0AUQBaAFwAYwBnAG4AfgCEALgAzQDPANQA4QDoAPoAbQF7Ae4B8QH6AQACBwILAkoCUAJiArcCzALRAtQCIANiA2oDbQNwA3oDqgPjAwkEJQQ5BD0EfQ\
RRBrMGuAbpBvkGMwc2B0cHpwe1B8sH0Qf9BxIIKQhVCGQIbgiPCJEImgigCCcNnQ7+DhMPHA8lD4UPjxCSEJkQoBCsEAMRHBIEAAoADQAqAC8APQBRAFoAXABjAGcAbgB+AIQAuADNAM8A1ADhAOgAbQF7Ae4B8Q\
H6AQACBwILAkoCUAJiArcCzALRAtQCIANiA2oDbQNwA3oDqgPjA/cDCQQlBDkEPQR9BO4FUQaFBrMGuAbpBvkGCAczBzYHRwdOB5cHpwe1B8sH0Qf9BxIIKQhVCGQIbgiPCJEImgigCCcN/g4TDxwPJQ+FD48Qkh\
CZEKAQrBADEQwRYxF9EfIRExIcEt8SBAAKAA0AKgAvAD0AUQBaAFwAYwBnAG4AfgCEALgAzQDPANQA4QDoAG0BewHuAfEB+gEAAgcCCwJKAlACYgK3AswC0QLUAiADYgNqA20DcAN6A6oD4wMJBCUEOQQ9BH0EUQ\
azBrgG6Qb5BjMHNgdHB5cHpwe1B8sH0Qf9BxIIKQhVCGQIbgiPCJEImgigCCcN/g4TDxwPJQ+FD48QkhCZEKAQrBADERwSBAAKAA0AKgAvAD0AUQBaAFwAYwBnAG4AfgCEALgAzQDPANQA4QDkAOgA+gAcAW0Bew\
HuAfEB+gEAAgcCCwJKAlACYgK3AswC0QLUAiADYgNqA20DcAN6A6oD4wP3AwkEJQQ5BD0EfQRRBrMGuAbpBvkGCAczBzYHRwdOB6cHtQfLB9EH/QcSCCkIVQhkCG4IjwiRCJoIoAgnDf4OEw8cDyUPhQ+PEJIQmR\
CgEKwQAxEMERwStxMEAAoADQAqAC8APQBRAFoAXABjAGcAbgB+AIQAuADNAM8A1ADhAOgAbQF7Ae4B8QH6AQACBwILAkoCUAJiArcCzALRAtQCIANiA2oDbQNwA3oDqgPjAwkEJQQ5BD0EfQRRBrMGuAbpBvkGMw\
c2B0cHpwe1B8sH0Qf9BxIIKQhVCGQIbgiPCJEImgigCCcN/g4TDxwPJQ+FD48QkhCZEKAQrBADERwSBAAKAA0AGAAqAC8AUQBaAGMAZwBuAH4AhAC4AM8A1ADhAO4B8QEHAkoCYgK3AswC0QIgA2IDagNtA3ADeg\
OqA+MDCQQlBDkEPQR9BDsGUAZRBlgGgQaFBrMGuAbiBukGpwe1B8QHywfRB/0HKQhkCI8IkQiaCKAIlArPCuwLJw3+DhMPHA8hDyUPhQ8BEHAQdBCHEPoQ0hHaERwSXRJwEnQTlhO0EwQACgANABgAKgAvAD0AUQ\
BaAFwAYwBnAG4AfgCEALgAzQDPANQA4QDoAO4B8QH6AQACBwILAkoCUAJiArcCzALRAtQCIANiA2oDbQNwA3oDqgPjAwkEJQQ5BD0EfQQ7BlAGUQZYBoEGhQazBrgG4gbpBqcHtQfEB8sH0Qf9BykIZAiPCJEImg\
igCJQKzwrsCycN/g4TDxwPIQ8lD4UPARBwEHQQhxCPEJIQmRCgEKwQ+hADEdIR2hEcEl0ScBJ0E5YTtBMEAAoADQAqAC8APQBRAFoAXABjAGcAbgB+AIQAuADNAM8A1ADhAOgAbQF7AYIBiwHuAfEB+gEAAgcCCw\
JKAlACYgK3AswC0QLUAh0DIANiA2oDbQNwA3oDqgPjAwkEJQQ5BD0EZAR9BLMEpQXuBVEGWAaBBoUGpgazBrgG2wbpBvkGCAczBzYHRwdOB2kHdgeXB6cHtQfEB8sH0Qf9BxIIFwgiCCkITAhRCFUIZAhuCI8IkQ\
iaCKAIvwjFCMoI1AgGCfIJGwoeCiIKNQo6CpQKJw3+DhMPHA8lD4UPjxCSEJkQoBCsEAMRYxF9EfIRExIcElMSYhLFEtES3xK3EwQACgANACoALwBRAFoAYwBnAG4AfgCEALgAzwDUAOEA7gHxAUoCYgK3AswC0Q\
IgA2IDagNtA3ADegOqA+MDCQQlBDkEPQR9BFEGswa4BqcHtQfLB9EH/QcpCGQIjwiRCJoIoAgTDxwPJQ+FDxwSBAAKAA0AKgAvAD0AUQBaAFwAYwBnAG4AfgCEALgAzQDPANQA4QDoAG0BewHuAfEB+gEAAgcCCw\
JKAlACYgJnAmsCeAJ9ApQCmgK3AswC0QLUAu4CIANiA2oDbQNwA3oDqgPjAwkEJQQ5BD0EXARvBH0EpQVRBrMGuAbpBvkGCAczBzYHRwdOB6cHtQfBB8sH0Qf9BxIIKQhVCGQIbgiPCJEImgigCMUIJw3VDdoN5A\
0IDhsOJw5IDloOfA5/Dv4OEw8cDyUPKg8zD0MPhQ+PEJIQmRCgEKwQAxEcEksSYhJ0EnkSgBLFEsgS0RLVEt8SBAAKAA0AKgAvAD0AUQBaAFwAYwBnAG4AfgCEALgAzQDPANQA4QDoAG0BewHuAfEB+gEAAgcCCw\
IyAkoCUAJiAmcCawJ4An0ClAK3AswC0QLUAt8C4QLoAiADYgNqA20DcAN6A4YDqgPjAwkEJQQ5BD0ERARkBGkEbAR9BO4FUQZWBlgGdQaYBqYGswa4BtAG6Qb5BggHMwc2B0cHTgenB7UHwQfEB8sH0Qf9BxIIKQ\
hRCFUIZAhuCI8IkQiaCKAIuQjFCMoI7AgDCQsJIglKCc0J8AmUCvUMJw3VDdoN5A0IDhsOSA5aDnwOfw7+DhMPHA8hDyUPKg8zD4UPjxCSEJkQoBCsEAMRYxF9EdoR8hETEhwSSxLFEtES3xJ9E5wTBAAKAA0AKg\
AvAD0AUQBaAFwAYwBnAG4AfgCEALgAzQDPANQA4QDoAG0BewHuAfEB+gEAAgcCCwIhAkoCUAJiAmcCawJ4ApoCtwLMAtEC1AIgA2IDagNtA3ADegN9A6oD4wMJBBEEJQQ5BD0EZAR9BFEGswa4BukG+QYIBzMHNg\
dHB04Hpwe1B8EHywfRB/0HEggpCFUIZAhuCI8IkQiaCKAIJw3kDVoOfA5/Dv4OEw8cDyUPMw+FD48QkhCZEKAQrBADERwSBAAKAA0AKgAvAD0AUQBaAFwAYwBnAG4AfgCEALgAzQDPANQA4QDoAG0BewHuAfEB+g\
EAAgcCCwJKAlACYgJnAngCfQKUArcCzALRAtQCIANiA2oDbQNwA3oDqgPjAwkEJQQ5BD0EbAR9BFEGdQamBrMGuAbpBvkGCAczBzYHRwdOB6cHtQfBB8sH0Qf9BxIIKQhVCGQIbgiPCJEImgigCLkIxQgnDf4OEw\
8cDyUPhQ+PEJIQmRCgEKwQAxEcEgQACgANACoALwA9AFEAWgBcAGMAZwBuAH4AhAC4AM0AzwDUAOEA6ABtAXsB7gHxAfoBAAIHAgsCSgJQAmICtwLMAtEC1AIgA2IDagNtA3ADegOqA+MDCQQlBDkEPQR9BFEGVg\
amBrMGuAbpBvkGMwc2B0cHaQd2B5MHpwe1B8sH0Qf9BxIIKQhVCGQIbgiPCJEImgigCOwIAwkLCSIJSglbCWEJZwnwCScN/g4TDxwPJQ+FD48QkhCZEKAQrBADEU0RHBK3EwQACgANACoALwA9AFEAWgBcAGMAZw\
BuAH4AhAC4AM0AzwDUAOEA6ABtAXsB7gHxAfoBAAIHAgsCLgJKAlACYgJ4An0ClAK3AswC0QLUAiADYgNqA20DcAN6A6oD4wMJBCUEOQQ9BH0EUQazBrgG6Qb5BjMHNgdHB6cHtQfLB9EH/QcSCCkIVQhkCG4Ijw\
iRCJoIoAjfCwEMJgwtDNEMJw03Df4OEw8cDyUPhQ9wEHQQjxCSEJkQoBCsEAMRHBIEAAoADQAqAC8APQBRAFoAXABjAGcAbgB+AIQAuADNAM8A1ADhAOgAbQF7Ae4B8QH6AQACBwILAi4CSgJQAmICtwLMAtEC1A\
IgAy4DPANiA2oDbQNwA3oDqgPjAwkEJQQ5BD0EfQSVBZsFnQWoBe4FUQazBrgG6Qb5BjMHNgdHB6cHtQfLB9EH/QcSCCkIVQhkCG4IjwiRCJoIoAjfCwEMBAwaDCYMLQxFDGgMawzRDNcMBw0cDScN/g4TDxwPJQ\
+FD3AQdBCPEJIQmRCgEKwQAxFjEX0R5xHyERMSHBItEt8SlhMEAAoADQAYACoALwA9AFEAWgBcAGMAZwBuAH4AhAC4AM0AzwDUAOEA6ABtAXsB7gHxAfoBAAIHAgsCSgJQAmICtwLMAtEC1AIgA2IDagNtA3ADeg\
OqA+MDCQQlBDkEPQR9BDsGUAZRBlgGgQaFBrMGuAbiBukG+QYzBzYHRwenB7UHxAfLB9EH/QcSCCkIVQhkCG4IjwiRCJoIoAiUCs8K7AsnDf4OEw8cDyEPJQ+FDwEQcBB0EIcQjxCSEJkQoBCsEPoQAxHSEdoRHB\
JdEnASdBOWE7QTBAAKAA0AGAAqAC8AUQBaAGMAZwBuAH4AhAC4AM8A1ADhAO4B8QEHAkoCYgK3AswC0QIgA2IDagNtA3ADegOqA+MDCQQlBDkEPQR9BDsGUAZRBlgGgQaFBrMGuAbQBuIG6QanB7UHxAfLB9EH/Q\
cpCGQIjwiRCJoIoAiUCs8K7AsnDf4OEw8cDyEPJQ9cD18PhQ+TD6UP5A/xDwEQcBB0EIcQ+hDSEdoRHBJdEnASdBOWE7QTBAAKAA0AKgAvAFEAWgBjAGcAbgB+AIQAuADPANQA4QARAe4B8QFKAmICtwLMAtECIA\
NiA2oDbQNwA3oDqgPjAwkEJQQ5BD0EfQRRBrMGuAanB7UHywfRB/0HKQhkCI8IkQiaCKAIEw8YDxwPJQ+FDxwSBAAKAA0AKgAvAD0AUQBaAFwAYwBnAG4AfgCEALgAzQDPANQA4QDoAG0BewHuAfEB+gEAAgcCCw\
JKAlACYgK3AswC0QLUAiADYgNqA20DcAN6A6oD4wMJBCUEOQQ9BH0EUQazBrgG6Qb5BjMHNgdHB6cHtQfLB9EH/QcSCCkIVQhkCG4IjwiRCJoIoAgnDf4OEw8cDyUPhQ+PEJIQmRCgEKwQAxEcErcTBAAKAA0AKg\
AvAD0AUQBaAFwAYwBnAG4AfgCEALgAzQDPANQA4QDoAO4B8QH6AQACBwILAkoCUAJiAngCtwLMAtEC1AIgA2IDagNtA3ADegOqA+MDCQQlBDkEPQR9BFEGswa4BukGpwe1B8sH0Qf9BykIZAiPCJEImgigCCcN/g\
4TDxwPJQ+FD48QkhCZEKAQrBADERwSBAAKAA0AKgAvAFEAWgBjAGcAbgB+AIQAuADPANQA4QBtAXsB7gHxAUoCYgK3AswC0QIgA2IDagNtA3ADegOqA+MDCQQlBDkEPQR9BFEGswa4BvkGMwc2B0cHpwe1B8sH0Q\
f9BxIIKQhVCGQIbgiPCJEImgigCBMPHA8lD4UPHBIEAAoADQAqAC8APQBRAFoAXABjAGcAbgB+AIQAuADNAM8A1ADhAOgA7gHxAfoBAAIHAgsCSgJQAmICtwLMAtEC1AIgA2IDagNtA3ADegOqA+MDCQQlBDkEPQ\
R9BFEGswa4BukGpwe1B8sH0Qf9BykIZAiPCJEImgigCCcN/g4TDxwPJQ+FD48QkhCZEKAQrBADERwSBQB5AqkCFwYgBiQGsQe6Bx0PJA85DwUAsQe6BwUACAB5ArEHugcFAAoEaAaxB7oHXAkFAAUAtwDkAAYBDg\
FOAVIBeQLTAnIDEQXxBrEHugcXCCIIJQiSCFYKWQp5CwANUw6+DgkPUA9YD44PQRLrEgUAIQAFACEAPgB5AqoHsQe6BzYJBwAjAGEAbAB1ALEAyADTAPkAbQH/AWkDnAPAA3wErgUzBjUGRwZbBmMGZgZnBqUGsA\
fxCFoJtAnDCeEJAgozCjgKmQr7CiML/wsoDLgMpQ8yEwcAIwBhAGwAdQCYALEAyADTAPkAbQH/AWkDmQPAA3wErgUzBjUGRwZbBmMGZgZnBqUGsAdpCPEIWgmTCbQJwwnhCQIKMwo4CpkKIwsHABEAIwAxAGEAbA\
B1ALEAyADPANMAewH/AZwDwAN8BH0ErgUzBkcH7AjxCAkJCwkuCUoJWgm0CcMJ4QnqCQIK/wsoDLgMhQ8HACMAYQBsAHUAsQDIANMA5QH/AcADfASeBO4FMwbxCFoJwwnhCQIK/wsODFcMZwy4DJwNYxF9EfIREx\
LfEgcAIwBhAGwAdQCxAMgA0wD/AcADfAQzBvEIWgnDCeEJAgoHACMAYQBsAHUAsQDIANMA/wHAA3wEMwbxCFoJwwnhCQIKMhMHACMAYQBsAHUAsQDIAM8A0wD/AcADfAQzBlYGZAjsCPEIAwkLCSIJSglaCcMJ4Q\
nwCQIKBwAjAGEAbAB1ALEAyADTAPkA/wFpA8ADfAQzBjUGRwZbBmMGZgZnBqUGsAdpCPEIWgnDCeEJAgozCjgKmQojC/gQWBEHACMAYQBsAHUAsQDIANMA/wHAA3wEMwZpCPEIJAlaCcMJ4QkCCgcAEQAaACMAMQ\
BhAGwAbQB1AIgAmwCxAMgAzwDTAHsB/wFOAlsCYQJwAnwCfwKTApYCnwKmAr8C8AInAzIDQANnA8ADBgQVBCQEfAR9BH8FMwZlBqQGzQbaBggHRwdOB7UIxAjsCPEICQkLCUoJWgmBCYkJsQnDCeEJ6gkCCiwK+w\
r/Cx0MKAxBDOUNTw5xDt8OGw9qD3APhQ+aD6UPyA/XD+gP7Q/+D1kSrxK6EgATBwAjAGEAbAB1AIgAsQDIANMAAQHlAf8BBgJOAlUCfALwAjIDZwPAA/ADFQQkBHwEPwV/BTMGZQZzBqoHrwfECPEIWgnDCeEJAg\
osCnAK+wr/Cx0MQQxnDOUNMg5BDk8OcQ7pDhsPag/iEasTBwAjAGEAbAB1ALEAyADTAP8B8ALAAxUEfAR/BTMGzQbECPEIWgnDCeEJAgosCnAKHQxBDHEOGw9qD3APmg/XD+0P/g+cEVkSrxK6Er8SABM4E1MTBw\
AjAGEAbAB1ALEAyADTAP8BwAN8BDMGxAjxCFoJwwnhCQIKcAqcEVkSrxK6Er8SABM4E1MTBwAjAGEAbAB1ALEAyADTAPkA/wFpA8ADfAQzBjUGRwZbBmMGZgZnBqUG2gbvBrAH8QhaCWsJmAnDCeEJAgodCjMKOA\
qZCiML1w9VEGkQkxKZEgcAIwBhAGwAdQCxAMgA0wD5AP8BaQPAA3wEMwY1BkcGWwZjBmYGZwalBu8GsAfxCFoJawmYCcMJ4QkCCh0KMwo4CpkKIwvXD1UQkxKZEgcAIwBhAGwAdQCxAMgA0wD5AP8BaQPAA3wEMw\
Y1Bj0GRwZbBmMGZgZnBqUG2gbvBrAHrgjxCFoJawmYCcMJ4QkCCjMKOAqZCiMLVRCTEgcAIwBhAGwAdQCxAMgA0wD5AP8BaQPAA8QDfAQzBjUGRwZbBmMGZgZnBqUG7wawB/EIWglrCZgJwwnhCQIKMwo4CpkKIw\
v9DdwSQxNdE3sThhMHACMAYQBsAHUAmwCxALsAyADTAP8BwAN8BDMG8QhaCcMJ4QkCCgcAIwBhAGwAdQCxAMgA0wD/AcADfAQzBvEIWgnDCeEJAgpyDwcAEQAjADEAYQBsAHUAsQDIAM8A0wB7Af8BwAN8BH0EMw\
ZHB+wI8QgJCQsJSglaCcMJ4QnqCQIKhQ8IAGgGCAAKAA0AIAAlACoAPQBRAFoAXABjALgAzQDPAOEA6ABtAXsB5gHuAfEB+gEAAgcCCwIuAlACYgLUAgkDRANiA30E7gVRBukG+QYIBzMHNgdHB04H0QcSCFUIbg\
iPCDUKOgrfCwEMBAwmDC0MWAy5DNEMJw3+DoUPcBB0EI8QkhCZEKAQrBADEQwRYxF9EdoR8hETEt8StxMKAA0AIAAlAD0AUQBaAFwAYwC4AM0AzwDhAOgA+gBtAXsB7gHxAfoBAAIHAgsCLgJQAmIC1ALoAlQDXw\
NiA30E6Qb5BjMHNgdHB9EHEghVCG4IJw2dDv4OJQ+FD48QkhCZEKAQrBADEQoADQAgAFEAWgBjAIQAuADNAM8A4QDkAOgA+gBtAXABewHuAfEB+gEAAi4CUAJiAmIDfQT5BggHMwc2B0cHTgcSCFUIbgjjDgUPhQ\
83EGsSCgANACAAJQAqAD0AUQBaAFwAYwC4AM0AzwDhAOgAbQF7AeYB7gHxAfoBAAIHAgsCLgJQAmIC1AJEA2IDfQSvBe4F6Qb5BjMHNgdHB9EHEghVCG4I3wsBDAQMJgwtDFgMaAxrDLkM0QwnDf4OhQ9wEHQQjx\
CSEJkQoBCsEAMRYxF9EeMR8hETEt8StxMKAA0AIAAlACoAPQBRAFoAXABjALgAzQDPAOEA6ABtAXsB5gHuAfEB+gEAAgcCCwIuAlACYgLUAmIDfQTuBekG+QYzBzYHRwfRBxIIVQhuCN8LAQwmDC0MaAxrDNEMJw\
3+DoUPcBB0EI8QkhCZEKAQrBADEWMRfRHyERMS3xIKAA0AIAA9AFEAWgBcAGMAuADNAM8A4QDoAG0BewHuAfEB+gEAAgcCCwIuAlACYgLUAmIDfQTpBvkGMwc2B0cH0QcSCFUIbgjfCyYMLQzRDCcN/g6FD3AQdB\
CPEJIQmRCgEKwQAxEKAA0AIABRAFoAYwC4AM0AzwDhAOQA6AD6AO4B8QH6AQACLgJQAmICCQNEA2IDfQTfCyYMLQxYDNEMhQ9wEHQQCgANACAAPQBRAFoAXABjALgAzQDPAOEA6ABtAXsB7gHxAfoBAAIHAgsCLg\
JQAmIC1AJiA30E6Qb5BjMHNgdHB9EHEghVCG4IJw3+DoUPjxCSEJkQoBCsEAMRCgANACAAUQBaAGMAuADNAM8A4QDoAO4B8QH6AQACLgJQAmICYgN9BAwIbgjfCyYMLQzRDIUPcBB0EAoADQAgAFEAWgBjALgAzQ\
DPAOEA6ABtAXsB7gHxAfoBAAIuAlACYgJiA30EQAZWBrMGuAb5BggHMwc2B0cHTgf9BxIIVQhkCG4I7AgDCQsJIglKCfAJkAqjCtsKNQs9C0oLTAtQC10Lcgt7C4UPtxMKAA0AIABRAFoAYwC4AM0AzwDhAOgA7g\
HxAfoBAAIuAlACYgJiA30EdggcC98LJgwtDNEMhQ9wEHQQCgANACAAUQBaAGMAuADNAM8A4QDoAO4B8QH6AQACLgJQAmICYgN9BN8LJgwtDNEMhQ9wEHQQCgANACAAUQBaAGMAuADNAM8A4QDoAO4B8QH6AQACLg\
JQAmICYgN9BIUPCgANACAAPgBAAFEAWgBjALgAzQDPAOEA6ADuAfEB+gEAAi4CUAJiAjcDYgN9BJkFwAUvBjEGOAZGBlIGewauBggHSQdOB9kHMghKCDEKRQqQCvYKSgtMC3sL7wyXDYUPCgANACAAPQBRAFoAXA\
BjALgAzQDPAOEA6ABtAXsB7gHxAfoBAAIHAgsCLgJQAmICeALUAkQDYgN9BO4F6Qb5BjMHNgdHB9EHEghVCG4I3wsBDCYMLQzRDCcN/g6FD3AQdBCPEJIQmRCgEKwQAxFjEX0R8hETEt8SCgANACAAUQBaAGMAuA\
DNAM8A4QDoAO4B8QH6AQACLgJQAmICYgN9BAwIhQ8KAA0AIABKAFEAWgBjAH4AuADNAM8A4QDoAO4B8QH6AQACLgJQAmICYgN9BIUPCgANACAAUQBaAGMAuADNAM8A4QDoADkB7gHxAfoBAAIuAlACYgJiA30EhQ\
8KAA0AIABAAFEAWgBjALgAzQDPAOEA5ADoAPoAHAE5AXAB7gHxAfoBAAIuAlACYgI3A2IDfQSZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISggxCkUKkAr2CkoLTAt7C+8MhQ8KAA0AIABRAFoAYwC4AM0AzwDhAOQA6A\
D6ADkB7gHxAfoBAAIuAlACYgJiA30EhQ8KAA0AIABRAFoAYwC4AM0AzwDhAOgAbQF7Ae4B8QH6AQACIQIuAlACYgKaAuQCCQNiA7ADOQQ9BH0EgwXuBfkGMwc2B0cHEghVCG4I3wseDCMMJgwtDNEMWg58DoUPcB\
B0EGMRfRHyERMS3xK3EwoADQAgACUAKgA9AFEAWgBcAGMAigC4AM0AzwDhAOgAbQF7AeYB7gHxAfoBAAIHAgsCLgI3AlACVgJiAmcCcQJ4AswC0QLUAt8C5AIJAw8DEgNiA2oDbQNwA6oDvgPjAyUEPQRkBGkEbA\
R9BO4FdQZ4BukG+QYIBzMHNgdHB04Hpwe1B9EHEghVCG4IkQigCLYINQo6CtAL3wsBDAQMGgweDCMMJgwtDEUM0QzXDAoNHA0nDTcNPg1aDnwO/g6FD3AQdBCPEJIQmRCgEKwQAxFjEX0R2hHnEe4R8hETEt8SnB\
O3EwoADQAgAFEAWgBjALgAzQDPAOEA6ABtAXsB7gHxAfoBAAIuAlACYgJiA30E+QYzBzYHRwcSCFUIbggeDIUPCgANACAAJQAqAD0AUQBaAFwAYwBuALgAzQDPAOEA6ABtAXsB5gHuAfEB+gEAAgcCCwIuAjcCUA\
JWAmICZwJ4AswC0QLUAgkDEgNiA2oDbQOqA+MD8QMlBH0E7gV1BngGmAbpBvkGCAczBzYHRwdOB6cHtQfRBxIIKQhVCG4IkQigCLYI3wsBDAQMGgweDCYMLQxoDNEM1wwcDScNNw0+Df4OhQ9wEHQQjxCSEJkQoB\
CsEAMRYxF9EfIRExLfEgoADQAgAFEAWgBjALgAzQDPAOEA6ABtAXsB7gHxAfoBAAIuAlACYgJ4AmIDfQT5BggHMwc2B0cHTgenBxIIVQhuCIUPCgANACAAUQBaAGMAuADNAM8A4QDoAG0BewHuAfEB+gEAAi4CUA\
JiAngCYgPoA30EmAb5BggHMwc2B0cHTgenBxIIVQhuCLYIhQ8KAA0AIABRAFoAYwC4AM0AzwDhAOgA7gHxAfoBAAIuAlACYgKCAu4CYgOEA30EvAVoBxMPMw9DD4UPHBJLEmIS3xIKAA0AIAAlAFEAWgBjALgAzQ\
DPAOEA6ABtAXsB7gHxAfoBAAIuAjICUAJiAoIC3wLhAugCYgOGA+gDfQT5BggHMwc2B0cHTgcSCFUIbgi2CPUMEw8cDyEPhQ8cEgoADQAgACUAUQBaAGMAuADNAM8A4QDoAG0BewHuAfEB+gEAAi4CMgJQAl0CYg\
JnAoIC3wLhAugCYgOGA8ED6AMJBDkEbAR9BPkGCAczBzYHRwdOBxIIVQhuCIUPSxIKAA0AIAAlACoAPQBRAFoAXABjALgAzQDPAOEA6ABtAXsB7gHxAfoBAAIHAgsCLgJQAmICcQLUAi4DYgN9BO4F6Qb5BggHMw\
c2B0cHTgenB9EHEghVCG4I3wsmDC0MMQzRDCcN/g6FD3AQdBCPEJIQmRCgEKwQAxFjEX0R8hETEt8SCgANACAAUQBaAGMAbgC4AM0AzwDhAOgA7gHxAfoBAAIuAlACYgJ4AmIDsAN9BO4F3wseDCYMLQzRDIUPcB\
B0EGMRfRHyERMS3xIKAA0AIAAlACoAPQBRAFoAXABjAG4AuADNAM8A4QDoAG0BewHmAe4B8QH6AQACBwILAi4CNwJQAlYCYgJxAngC0QLUAg8DEgMuAzwDYgNqA20D8QMlBH0EnQWoBe4F6Qb5BjMHNgdHB6cH0Q\
cSCFUIbgjfCwEMBAwaDB4MJgwtDEUMaAzRDNcMCg0cDScNNw0+Df4OhQ9wEHQQjxCSEJkQoBCsEAMRYxF9EeMR5xHuEfIRExLfEgoADQAgAFEAWgBjALgAzQDPAOEA6ADuAfEB+gEAAiECLgJQAmICCQNiA2oD8Q\
N9BKUF7gU0CDUKOgpUCmIK/QocCx8L3wsBDCYMLQzRDD4NWg58DlwPXw+FD5MPcBB0EGMRfRHyEf0RExLfEgoADQAgAFEAWgBjALgAzQDPAOEA6ADuAfEB+gEAAi4CUAJiAjUDYgNqA/EDfQTuBS8INAg1CjoK/Q\
rfCwEMJgwtDNEMPg2FD3AQdBBjEX0R8hETEt8SCgANACAAUQBaAGMAuADNAM8A4QDoAO4B8QH6AQACLgJQAmICNQNiA30EhQ8KAA0AIAAlACoAPQBRAFoAXABjAGcAbgC4AM0AzwDhAOgA7gHxAfoBAAIHAgsCLg\
JQAlYCYgJ4An0C0QLUAi4DPANiA2oDfQSVBZ0F7gXpBtEH3wsBDAQMGgwmDC0MRQxoDGsM0QzXDBwNJw3+DoUPcBB0EI8QkhCZEKAQrBADEWMRfRHnEfIRExItEt8SlhOkEwoADQAgACoAUQBaAGMAuADNAM8A4Q\
DoAO4B8QH6AQACLgJQAmICcQJ4An0C1AJiA30E7gXfCwEMJgwtDNEMPg2FD3AQdBBjEX0R8hETEt8SCgANACAAPQBRAFoAXABjALgAzQDPAOEA6ABtAXsB7gHxAfoBAAIHAgsCLgJQAmIC1AJiA30E6Qb5BggHMw\
c2B0cHTgfRBxIIVQhuCCcN/g6FD48QkhCZEKAQrBADEQoADQAgAFEAWgBjAIEAuADNAM8A4QDoAO4B8QH6AQACLgJQAmIC9gJiA30E6ASFDwoADQAgACUAUQBaAGMAuADNAM8A4QDoAO4B8QH6AQACLgJQAmICYg\
PBA30EhQ8KAA0AIABRAFoAYwC4AM0AzwDhAOgA7gHxAfoBAAIuAlACYgJiA30E7gXfCyYMLQzRDIUPcBB0EGMRfRHyERMS3xIKAA0AIAAqAFEAWgBjALgAzQDPAOEA6ADmAe4B8QH6AQACLgJQAmICcQLUAg8DEg\
M1AzwDYgO+AyUEfQTuBd8LAQwEDBoMJgwtDNEMCg2FD3AQdBBjEX0R7hHyERMS3xKkEwoADQAgACUAKgA9AFEAWgBcAGMAiQC4AM0AzwDhAOgA5gHuAfEB+gEAAgcCCwIuAjcCUAJWAmICcQKgAtQCDwM8A2IDag\
ONA30EnQWoBe4F6QbRB98LAQwEDCYMLQxFDGgM0QzXDCcNPg3+DoUPcBB0EI8QkhCZEKAQrBADEWMRfRHjEecR7hHyERMSLRI0En4S2hLfEqQTtxMKAA0AIABRAFoAYwC4AM0AzwDhAOgA7gHxAfoBAAIuAlACYg\
JiA30ELwg0CIUPCgANACAAUQBaAGMAuADNAM8A4QDoAO4B8QH6AQACLgJQAmICYgMJBH0EhQ8KAA0AIABRAFoAYwC4AM0AzwDhAOgA7gHxAfoBAAIuAlACYgJiAxkEfQSFDwoADQAgAFEAWgBjALgAzQDPAOEA6A\
DuAfEB+gEAAi4CUAJiAi4DYgN9BO4F3wsmDC0M0QyFD3AQdBBjEX0R8hETEt8SCgANACAAUQBaAGMAuADNAM8A4QDoAO4B8QH6AQACLgJQAmICYgN9BOoKhQ8KAA0AIABRAFoAYwC4AM0AzwDhAOgA7gHxAfoBAA\
IuAlACYgJiA30ENQo6ClQK6gqFDwoADQAgAFEAWgBjALgAzQDPAOEA6ADuAfEB+gEAAi4CUAJiAmIDfQTuBYUPYxF9EfIRExLfEgoADQAgACoAUQBaAGMAiQC4AM0AzwDhAOgA7gHxAfoBAAIuAlACYgJiA30EqA\
XuBd8LAQwaDCYMLQzRDAoNhQ9wEHQQYxF9EfIRExLfEgoADQAgAFEAWgBjAIkAuADNAM8A4QDoAO4B8QH6AQACLgJQAmICYgN9BO4F3wsBDCYMLQzRDIUPcBB0EGMRfRHyERMS3xIKAA0AIAA9AFEAWgBcAGMAuA\
DNAM8A4QDoAG0BewHuAfEB+gEAAgcCCwIuAlACYgJ4AtQCYgN9BOkG+QYzBzYHRwfRBxIIVQhuCCcN/g6FD48QkhCZEKAQrBADEQoADQAgACUAPQBRAFoAXABjALgAzQDPAOEA6ABtAXsB7gHxAfoBAAIHAgsCLg\
JQAmIC1AJiA30E6Qb5BjMHNgdHB9EHEghVCG4I3wsmDC0M0QwnDf4OhQ9wEHQQjxCSEJkQoBCsEAMRCgANACAAPQBRAFoAXABjALgAzQDPAOEA6ADuAfEB+gEAAgcCCwIuAlACYgLUAmIDfQTpBtEHJw3+DoUPjx\
CSEJkQoBCsEAMRCgANACAAJQBRAFoAYwC4AM0AzwDhAOgA7gHxAfoBAAIuAlACYgJiA8EDRARJBH0EhQ8KAA0AIABRAFoAYwC4AM0AzwDhAOgAbQF7Ae4B8QH6AQACLgJQAmICYgN9BPkGMwc2B0cHEghVCG4IhQ\
8KAEoAUQB+AJgAzwBKA30EwwTaBBcGIAYkBlYGCAczB04HCAhkCOwIAwkLCSIJSgmSCbUJ6gnwCfgJHQ8kDzkPhQ8KAEoAUQB+AIQAggFNBFAEfQSIBKsEwwTJBIUPaxIKAEoAUQB+AIQAggGwAc0BTQR9BKsEhQ\
8KAEoAUQB+AIQATQR9BKsEwwSFD2sSCgBKAFEAfgCBAM0A8QFSA1QDYgM9BE0EfQSrBMkE1w3aDYUPCgBKAFEAfgCCAZcBqwF9BMMGBgkJCQsJIglKCYUPCgBKAFEAfgB9BGAGCAdOB/cHtQnQC4UPCgBKAFEAfg\
DPAH0E2gQXBiAGJAZWBggHTgdkCOwIAwkLCSIJSgm1CfAJHQ8kDzkPhQ8KAEoAUQB+AM8AfQTaBBcGIAYkBlYGCAczB04HZAjsCAMJCwkiCUoJ6gnwCfgJkAqjCtsKNQs9C0oLTAtQC10Lcgt7Cx0PJA85D4UPCg\
BKAFEAfgBfA30EwwTaBPcHkgmFDwoAPQBKAFEAXAB+AM0A6ACXAfoBAAIHAgsCUALUAn0E6QZHB9EHaggGCQkJCwkiCUoJJw3+DoUPjxCSEJkQoBCsEAMRCgBKAFEAfgDkAPoAHAGCAX0EogS4BsMG9wf9B7UJVg\
ppDNcNhQ8KAD0ASgBRAH4AfQSuDNQMKw2FDwoAPQBKAFEAfgD5AGkDfQQ1BkcGWwZjBmYGZwalBrAHMwo4CpkKIwvjCysNdw2WDYUPCgA9AEoAUQBcAH4AzQDkAOgA+gAcAfoBAAIHAgsCUALUAn0E6QbRBzUKOg\
pUCicN/g4JD1APWA+FD44PjxCSEJkQoBCsEAMRCgBAAEoAUQB+ADcDTQR9BKsEyASZBcAFFQYaBi8GMQZGBlIGVAZ7Bq4G1AZJB9kHMghKCG8IMQlfCZYJ+gkxCkUKkAqjCtsK9go1Cz0LSgtMC1ALXQtyC3sL7w\
xrDoUPXRAKAEoAUQB+AM8AggF9BNoEVgYIB04HZAjsCAMJCwkiCUoJ8An4CYUPKxMKAEoAUQB+AH0EhASUBIUPCgBKAFEAfgB9BIUPCgBKAFEAfgDPAH0EVgZkCOwIAwkLCSIJSgnwCYUPCgBKAFEAfgDPAH0E2g\
QXBiAGJAZWBmQI7AgDCQsJIglKCfAJHQ8kDzkPhQ8KAEoAUQB+AM8A2ACCAbQBwAHDAbsCHQN9BLMEFwYgBiQGVgZgBukG/AYDBwgHEAczBzYHTgdSB18HEghMCFEIZAiaCNQI7AjzCAMJCwkiCUoJYQmdCcoJ1w\
nwCfIJBAoLChcKGwoDCwkPHQ8kDycPOQ9LD1APWA+FD44PHBKAEtESMBOIEwoALwBKAFEAVwB+AIEAnQCjAKkAiwGSAcoDfQQXBiAGJAZgBtsGCAdHB04HEggvCFUIBgnyCZQK1w0dDyQPOQ+FDwoASgBRAH4AuA\
B9BGAGCAdOBxIIgQrQCyoPhQ/PEQoASgBRAH4AzwCCAYsBkgG0AcABywGCAn0EogSzBAMFCwVABXIFfAWABVYGYAYIB04HZAidCNQI7AgDCQsJIglKCfAJ8gn/CRsKNQo6Ct8K5grhDYUPCgBKAFEAfgDPAH0EgA\
VWBggHTgdkCOwI8wgDCQsJIgksCUoJWwlhCWcJ8AmFDwoASgBRAH4AzwAwAowDfQQRBiAGVgb8BggHTgcSCGQI7AjzCAMJCwkiCUoJnQnwCQQKPQ2FD6MPsg/PEQoASgBRAH4AdwGCAYsBlwGpAX0E8wgGCQkJCw\
kiCUoJbAlwCZkJngmjCbsJAwvcDVwPXw+FD5MPpQ/kD/EP9Q/6DwEQyhDcEPMQCgBKAFEAfgDPAH0EVgZgBsMG/AYIBxAHMwdOB4sHkwcSCGQIqQjsCPMIAwkLCSIJKAksCUoJVwlbCWEJoQnwCVwPXw+FD5MPpQ\
/kD+4P8Q+xEE0RCgBKAFEAfgCBAPEB9gIgA74D5QPsAxEEPQRNBFwEZAR9BKsEswS6BOgE3gfaDf4NLg5/DoUPSxLFEgoASgBRAH4AgQA1A8EDRAR9BOgEcg+FDwoASgBRAH4A2ACCAYIC7gJNBFwEfQSrBLMEQg\
z+DRsOLg4JDzMPUA9YD4UPjg8cElMSYhJ5EoASxRLIEtES1RLnEu8SCgBKAFEAfgB9BHkHiwdCDIUPCgBKAFEAfgCvANgAggG0AcsBTQR9BKIEqwSzBJ0ITQn/CRcKQgz+DYUPZxGdEa8RuhFTEmISeRKAEsUSyB\
LREtUS5xIKAEoAUQB+AJ0AowCpAMoDfQQlBxIIVQhcD18PhQ+TD6UP5A/xDwoASgBRAH4AnQCjAKkAygN9BIUPCgBKAFEAfgDPAIICfQRWBggHTgdkCOwIAwkLCSIJKAksCUoJVwlbCWEJZwmhCfAJhQ8KAEoAUQ\
B+AM8AfQRWBggHTgdkCKkI7AjzCAMJCwkiCSgJLAlKCVcJWwlhCWcJoQnKCc0J8AkQChUKAwuFDwoASgBRAH4AzwB9BFYGYAb8BgMHCAdOBxIIZAipCOwI8wgDCQsJIgkoCSwJSglXCWEJoQnwCQQKCwoQChUKhQ\
8vEAoASgBRAH4AzwDAAcMB0gG7An0EhAQvBUYFZwVyBVYG/AYDBwgHEAdOB/MHEggnCGQI7AjzCAMJCwkiCSgJSglXCWEJygnXCfAJBAoQChUKhQ+kErASDBMPExITKxMwEwoASgBRAH4AnQB9BIUPCgA9AEoAUQ\
B+AG0BewF9BPAF+QYIBzMHNgdHB04H3gcSCFUIbgjUC9gL3AvdC+IL6gvzC/YLbQyMDJ4NhQ8KAD0ASgBRAH4AgQC+A+UD7AN9BJIGCAc7Bz0HTgfeB8AMeg24DoUPCgA9AEoAUQBcAH4AzQDoAG0BewH6AQACBw\
ILAlAC1AJ9BOkG+QYIBzMHNgdHB04H0QcSCCkIVQhuCJQK0AsnDf4OhQ+PEJIQmRCgEKwQAxEKAD0ASgBRAFwAfgDNAOgAbQF7AfoBAAIHAgsCUALUAn0E6Qb5BggHMwc2B0cHTgfRBxIIKQhVCG4I4ggnDf4OhQ\
+PEJIQmRCgEKwQAxEKAEoAUQB+AH0ECAdOB18HEgiFDwoASgBRAH4AnQCpAH0EhQ8KAEoAUQB+AH0ECAdOB4UPCgAOADIASgBRAH4AfQQICYUPCwBiANAA7QApAkoGQwpHCgsAYgDQAO0AKQJKBvwHQwpHCgsAYg\
DQAO0AKQJKBiYH5QdDCkcKCwBiANAA7QD4AMEBKQJKBkMKRwpSDAsAYgDQAO0AwQEpAkoG9wgaCUoJQwpHCgsAYgDQAO0AKQJKBvcIGglKCUMKRwoLAGIA0ADtACkCSgblB0MKRwoLAGIA0ADtANcBKQJKBkMKRw\
oLAGIA0ADtACkCSgZDCkcKoAoLAGIA0ADtACkCtwNKBkMKRwoLAGIA0ADtADABKQJKBkMKRwoLAGIA0ADtADMBKQJKBkMKRwoOADIAkQIwB+0ICAlACaoJDgAyAI4AIgFFAX4BhAGOAcoBzwEzApECAQanBrYH7w\
cICUAJqgn9CgYN9w1TDr4OCQ9+D4gPjg9XEM4Q6RA6EUIRGxM3Ew4AMgB6AJECwAKnBq8GMAfGCO0ICAlACaQJqgnpEO0QDgAyAJECMAftCAgJQAmqCe0QDgAyAJECMAftCAgJQAl5CaoJ7RAOADIACAkOADIAhg\
gICQ4AMgCeAacBgggICQ4AMgA2AH4BOwKGCAgJ/xIIEx4TDgAyAIIICAkPABQAFgAmADcAOgBAAEUATgBYAGoAigCeAOcB7gF3AoMCiAKRAqECNgO7A1gEaAV1BeYFpwarBt0GagfGCPMIKAtTC0wNvQ1uDk8PaA\
93D84P6Q+yERYSHxI7EnISqRMPABQAJgA3ADoAQABOAGoAdwK7A3UFUwtuDk8Pdw8PABQAJgA3ADoAQABOAGoAdwK7A3UFUwtuDk8Pdw8oEg8AOgAPABQAJgA6AEAATgBqAJ4AdwK7A3UFUwtuDk8Pdw8RADEAzw\
B7AX0ERwfsCAkJCwkuCUoJ4QnqCYUPEQAxAM8AewF9BHYGewanBqsGxwbXBuQGRwdMB+EH5we3CMYI7AjzCPcICQkLCS4JQAlKCWgJjQmaCbEJ4QnqCSQKhQ/cERMSEQAxAM8AewF9BEcH7AgJCQsJSgnhCeoJhQ\
8RABoAMQDPAHsBWwJhAqMCuwK/AvACIwMnAwYEVwR9BBcFVgb8BgMHCAdHB04HXgdkBzcIPgjsCAkJCwkuCUoJfQmBCYkJwAnQCd4J4QnqCQIKDgwoDE8MlAycDRcPag+FDxEAMQDPAHsB2AG/AiMDJwN9BBcF7g\
X8BgMHCAdHB04H7AgJCQsJSgnhCeoJDgwoDDoMTwyUDCENYQ2cDRcPhQ9wEHQQYxF9EfIRExLfEhEAMQBhAM8A5wB7AfICIwMnA2YDfQShBMAEFwVUBfwGAwcIB0cHTgdeB0EI7AgJCQsJSgmBCeEJ6gkoDDoMIQ\
2MDZwNMg5EDhcPGw+FDxkSEQAxAM8AewFbAn0ERwfsCAkJCwkuCUoJfQnhCeoJhQ8RADEAzwB7AVsCfQRHB+wICQkLCUoJ4QnqCYUPEQAxAM8AewFbAn0ERwfsCAkJCwlKCeEJ6gmFD9sQEQAxAM8AewFbAn0ERw\
fsCAkJCwlKCX0J4QnqCYUPEQAxAM8AewF9BEcH7AgJCQsJSgnhCeoJTw6BDnIPhQ+nDxEAGgBhAEEBSAFhAicDggP/Ay8EUAR8BIgERgUvBkYGewapBq4G6wb8BgMHBgcIBwwHGQdOB5EH2QfqB/8HHwhBCEUISg\
lPCYEJqAnvCfoJMQpFCoEKkAr2CkoLTAt7C5QM2gziDGwN0g0uDhcP0RBGEfgRGRIUAEAAagB3ArsDhwSRBK0EzwR1BeQFUwsKDg4OKw5TDm4Ocw56DpYOmQ6+DsgOCQ9OD08PUw93D3wPjQ+OD6QPrw8UAEAAag\
B3ArsDzwR1BVMLbg5PD3cPFABAAGoA3QD5AOMBdwJNA2kDuwOtBM0EzgR1BeQFNQZHBlsGYwZmBmcGpQawBzMKOAqZCiMLUwvZDW4OTw93D7YQYBENEhQAQABqAHcCuwORBHUFUwtuDk8Pdw95ERYSNxIUAEAAag\
B3ArsDkQR1BeYFUwtuDk8Pdw8WEjcSFABAAGoAdwK7A3UFUwtuDk8Pdw8UAEAAagB3AqEDuwNOBIYEkQSSBJgEqAStBNAEdQVTCz4OUw5uDr4OCQ9PD3cPjg8XEhQAQABqABACdwJcA6EDuwMDBE4EhgSRBJgEow\
SoBK0E0AR1BVMLPg5TDm4Ovg4JD08Pdw+ODxQAQABqAHcCXAO7A9AEdQVTC24OTw93DxQAQABqAHcCuwPQBHUFUwtuDk8Pdw8UAEAAagB3ArsDdQVTC1MObg6+DgkPTg9PD1MPdw98D44PFABAAGoA9AF3ArsDdQ\
VTC24OTw93DxQAQABqAHcCuwN1BVMLbg5OD08PUw93D3wPFABAAGoAdwK7A3UFUwtuDk4PTw9UD3cPFABAAGoAdwJjA7sDdQVTC1MObg6+DgkPTw93D44PHxMiExQAQABqAHcCuwP0A0wEdQVTC24OTw93D3kRDR\
IWEjcSFABAAGoAdwK7A04EeASGBJEEqAStBK8EdQVTC24OTw93DxQAQABqAHcCuwN1BVMLDg4VDj4OUw5uDnMOeg6WDpkOvg7IDgkPTg9PD1MPdw98D40Pjg+vDxQAQABqABYBEAJ3ArsDAwTgBHUFUwsqDLEMnA\
0ODhUOUw5uDnMOeg6WDpkOvg7IDgkPTg9PD1MPdw+ND44Prw8fExQAQABqAHcCuwN1BVML7AxuDk8Pdw8UAEAAagB3AjcDuwN1BZkFwAUvBjEGRgZSBlQGewauBrQGSQfZBzIISggxCV8Jlgm3CTEKQApFCpAK9g\
r6CgULDgtKC0wLUwt7C+8Mbg5PD3cPFABAAGoAdwK7A80EdQVTC24OTw93DxQAQABqAHcCuwN1BdkFUwtuDk8Pdw8UAEAAagB3ArsDAgR1BVMLbg5PD3cPFABAAGoAdwK7A+AEdQVTCw4Obg5PD3cPFABAAGoAdw\
K7A4cEdQV4BeQFewbXBq8IpAkoC1MLZgugC+wNMA5SDl8Obg7CDi4PTg9PD3YPdw98D5EPpA+3D2cQFxIUAEAAagB3ArsDdQV7BtcGrwhTC2YLbg5PD3cPFABAAGoAdwK7A3UFUwtuDk4PTw92D3cPfA+kD7cPFA\
BAAGoA3gBlAecBOAJTAnQCdwKWAvoCQAO7A8MDzQPZAw0EEgRYBOsEdQV4BYMFnwWiBeQF5gXzBdcGlQiXCK8IKAtTC2YLvQ3ZDd4NUg5uDnQO8A4uD08PaA9wD3cPkQ+2ECIRJREoETIRShFgEW0RghGDEbIRDR\
JxE7cTFAA3AEAAagCkAPkA1gF3ApYCpgL4ArsDzQNOBFgEfwSCBIYEmASjBLUE9AQKBVIFdQX9Bh4JHwlTC24OSg9PD3cPeRCFELoQFBGPERcSFABAAGoAdwK7A04EfwSCBIYEdQVTC24OTw93DxQAQABqAHcC4w\
L4AoEDqAOuA7sD/gMDBA4EEAQ8BE4EfwSCBIYEmASjBPQE/gRoBXUFUwtTDlsObg50Dr4OCQ9KD08Pdw+OD48RiRK1EhQAQABqAHcCuwM8BXUFKAtTC+wNXw5uDsIOLg9PD2gPdw/PD+kPqxC2EC4RMREyET4RbB\
FtEYIRrREWEhcSHxI7EnISGxMUAEAAagCkAHcCAgO7A3UFxgh/CSgLUwtuDk8Pdw+yERQAQABqAHcCAgO7A3UFaAeFClMLbg52Dk8Pdw8REGARshEzEtgSFABAAGoAdwK7A3UF4QZTC1IObg50Di4PTw9oD3cPkQ\
8UAEAAagD5AIEBvwHFAdEBdwKGAhwDaQO7A3UFNQZHBlsGYwZmBmcGpQaqBv0GsAfAB0MIUAi+CAIJ2QkPCjMKOAqZCiMLQAtTC5wL/w0wDlIObg50DvAOTw9oD3cPfxDOEAAS0xILExcTGxMqExQAQABqAHcChg\
IpA7sD5wR1BcAHQAtTC5wLbg5PD3cPVRCAEP8QCBEoETERTBFgEWwRAhJKEhQANwBAAGoAKAJ3AvoCuwPNA9kDLQROBH8EhgSYBLUEdQWDBYsFUwtTDm4OdA6+DgkPLg9PD3cPjg8UAEAAagB3ArsDdQV4BVMLbg\
50DvAOTw9oD3APdw8UAEAAagB3ArsDdQVTC24OTw93D08RsREMEksTchOKE7QTFABAAGoAdwK7A3UFUwtuDk8Pdw9PEbERDBJLE2UTchOKE7QTFABAAGoAIwJ3AooDuwMDBGoEowT0BP0EUgV1BXgFUwucDVMObg\
50Dr4OCQ9PD3cPjg8UAEAAagB3ArsD/QR1BVMLbg5PD3cPFABAAGoA9AF3ArsDDAR1BVoIUwv7DTAOUw5uDr4Owg7nDgkPLw9OD08Pdg93D44PFABAAGoA9AF3ArsDDAT9BHUFUwvmDFMObg6+DgkPTw93D44Psh\
IUAEAAagB3ArsD/QR1BVMLMA5TDm4Ovg7CDgkPTg9PD3cPjg8UAEAAagB3ArsDdQVTCzAObg5OD08Pdw8UAEAAagB3ArsDdQVaCFMLbg5PD3cPFABAAGoAdwKRA7sDdQVTC24OTw93D6MQFABAAGoAdwKRA7sDdQ\
XGBlML7AxuDk8Pdw+jEBQAQABqAHcCuwMMBHUFUwtuDk8Pdw+aERQAQABqAHcCuwN1BRgLUwvmDG4OTg9PD3cPLxKyEhQAQABqAHcCuwN1BVMLbg5OD08Pdg93DxQAQABqAHcCuwN1BVMLbg5OD08Pdw8UAEAAVA\
BqAHcCuwN1BVMLbg5PD3cPFABAAGoAdwK7A5YEdQVTC24OLg9PD3cPFABAAGoAdwK7A5YEdQVTC24OTw93DxQAQABqAOQBJQJ3ArYCuwN1BbwHMApTC94LIAxmDJwMQA1YDZwNAQ5uDk8Pdw8UAEAAagB3ArsDdQ\
VTC24OTw93D68TFABAAGoAdwK7A3UFUwtPDmQObg68Dk8Pdw8UAEAAagB3ArsDdQVTC24OTw9WD3cPFABAAGoAdwK7A3UFUwu+DEoNbg5PD3cPFABAAGoAdwK7A3UFUwu+DEoNbg5PD3cPSxNyE4oTtBMUAEAAag\
DeAHcCuwN1BZ8FogW7BVMLbg5PD3cPFABAAGoAdwK7A3UFUwtuDusOTw93DxQAQABqAHQCdwK7AwIEdQU7CVML5gyGDZ4NUw5uDr4OCQ9PD3cPjg+1EhQAQABqAHcCuwMCBHUF+wVTC/oLhg1uDk8Pdw8UAEAAag\
CQAHcCgAOVA7sDdQVsB28HiQegB60HsQe6ByAINQo6ClMLsAsNDDkMkwzaDGAN/Q1uDhYPTw93D7cQJhLcEhQAQABqAHcCuwN1BZ8FUwtuDk8Pdw8UAEAAagD8AHcCuwN1BSwHqAeDCkoLUwtuDk8Pdw+3ExQAQA\
BqAHcCuwPDA+sEdQVTC24OTw93DxQAOgBAAE4AagB3ArsDdQVTC24OTw93DxUAIwAkACwAMwA1AEUAbQB1AHYAfACRAJsA5wCJAZQB7AEGAh0CNAJOAmECfAJ/Ap8CowLwAyQELwRMBFMEfASDBLIEvARnBXoF8w\
X2BSsGMwY0BmUGcwakBtoG3QZeB2oHqgcTCK4ItQjECPEINwllCXgJlwnxCQMKFgosCjIKPAo/CloKuQreCvsKCAsiCyULUwteC4ALMAxtDeUNcQ64Dt8O6Q79DiAPOA9qD5kP6g/3Dy4QzRBGEVARhxHiEeYRSR\
JZEmESuhIAE0wThxMVAEQC3gLiA4MEFgZlBmgH8Q15DmoP6g8uEBUAygLiAyQEZQZzBrUIxAjqDxgA1AAHArcCqgM7BlAGUQZYBoEGhQbiBukGtQfEBykIlArPCuwLJw3+DiEPARBwEHQQhxD6ENIR2hFdEnASdB\
OWE7QTGADUAAcCtwKqAzsGUAZRBlgGgQaFBpAG4gbpBrUHxAcpCJQKzwrsCycN/g4hDwEQcBB0EIcQ+hDSEdoRXRJwEnQTlhO0ExgAPQBcAM0A1ADoAPoBAAIHAgsCUAK3AtQCqgM7BlAGUQZYBoEGhQbiBukGtQ\
fEB9EHKQiUCs8K7AsnDf4OIQ8BEHAQdBCHEI8QkhCZEKAQrBD6EAMR0hHaEV0ScBJ0E5YTtBMYANQAkgEHArcCqgM7BlAGUQZYBoEGhQbJBuIG6Qa1B8QHKQiUCs8K7AsnDf4OIQ8BEHAQdBCHEPoQ0hHaEV0ScB\
J0E5YTtBMYANQABwK3AqoDOwZQBlEGWAaBBoUGyQbiBukGtQfEBykIlArPCuwLJw3+DiEPARBwEHQQhxD6ENIR2hFdEnASdBOWE7QTGwDcAPwACwHLASMCgwKOArUCFgNAA4oDpQMMBDMEagSiBbkFxAUCBj0Gdg\
arBiwHagd0B44HqAe2B9UHGAjGCFAJQwqDCrIKyQooC0oLTAtlDAsNaA2iDcYN+A1uEHIQdxC5EMAQ5xDuECIRNxGVEZoR+REvEqkTtxMcAEAANwOtA5kFwAUvBjEGRgZSBnsGrgZJB9kHMghKCDEKRQqQCvYKEg\
tKC0wLewvvDMEQIQA+AHgAyQAfAU8BLwJXAnkCuALZAi8DsQMKBOgFPAaaBqoHsQe6B1IJXgqHCiwL1gvgC/0LAgxQDGkM4gzBDUURnRIhAMkAsQe6B8AIGwlcCSEAsQe6B1wJJAB2ADQGXAl4CZcJAwoADCQAdQ\
PBBrAHSQqCDYAQzhDTEiQALAAuAHYAGQF5AtkENAZHBlsGmQojCzgLAAy9DXYSKABQAGsA9ABBAtgCwAWYEKURKABQAGsA9ABBAtgCwAVTDr4O5w71DvcOCQ8rD1APWA9eD2EPaQ9tD30Pjg+fD6gPsA/NDz4QQx\
BdEJgQKABQAFYAXgBrALIAxQD0AEEC2ALABZgQKABQAFYAXgBrALIAxQDuAPQAQQLYAiYEwAUFDPUO9w4JDysPUA9YD14PYQ9pD20PfQ+OD58PqA+wD80PmBDNESgAUABWAGsA9ABBAtgC6gLABTUKOgpUCvUO9w\
4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA/ND5gQKABQAGsAygDuAPQA8gFBApcCwgLYAiUDxAP8A0sErATABQUM9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA+wD80PmBDNESgAUABrAMoA7gD0APIBQQKXAsIC2A\
IlA8QD/APABQUM9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA+wD80PmBDNESgAUABrANIA9ABBAtgCwAWYECgAUABrAPQAQQLYAsAFPhBDEF0QmBAoAFAAawDKAO4A9ADyAUEClwLCAtgCJQPEA/wDoAWtBcAFBQ\
z1DvcOCQ8rD1APWA9eD2kPbQ99D44Pnw+oD7APzQ+YEM0RKABQAGsA9ABBAtgCrQXABZgQKABQAGsA9ABBAtgCwAX1DvcOCQ8rD1APWA9eD2kPbQ99D44Pnw+oD7APzQ+YECgAUABrAPQAQQLYAsAFmBAoAFAAaw\
DKAO4A9ADyAUEClwLCAtgCJQPEA/wDoAWtBcAFBQyYEM0RKABQAGsA7gD0AEEC2AImBK0FwAUFDD4QXRCYEM0R4RE6EigAUABrAPQA5AFBAtgCwAWcDLcMAw1ADZgQKABQAGsA9ADkAUEC2ALABZwMQA2YECgAUA\
BrAPQA5AFBAtgCwAWcDLcMQA1ODZgQKABQAGsAygDuAPQA8gFBApcCwgLYAiUDxAP8A8AFBQyYEM0RKABQAF4AawCyAPQAQQLYAsAFmBA6EigAUABrAPQAQQLYAlADSwRSBMcEwAVTDr4OCQ+OD5gQKABQAGsA9A\
BBAtgCUAPABZgQKABQAGsA9ABBAtgCwAUEBpgQHhL4EigAOwBAAFAAawD0ADsCQQLYAjcDWQSkBPoE/gRqBXIFmQXABS8GMQZGBlIGewauBtQGSQfZBzIISghvCDEKRQqQCvYKSgtMC3sLfAzvDDoQXRCYECgAUA\
BrAPQAQQLYAsAFMQZUBnsGogapBq4GtAa2BssG5AYkB0kHUQdYB/8HQAhFCEoIVAiECL0IwgjvCDEJfAmWCacJrwm3Ce8J+gkkCpgQ3BEoAFAAawD0AEEC2ALABVQK9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA\
+wD80PmBAoAEAAUABrAPQAQQKZAtgC/QIDAzcDvAMfBLkEmQXABS8GMQZGBlIGewauBkkH2QcyCEoIMQpFCpAK9gpKC0wLewuCDO8MUw6+DvUO9w4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA/ND5gQ4REoAFAAaw\
D0ABQCQQJ7ApkC2AJLBFIEuQRDBVkFwAXVBVMOvg4JD44PmBDhEfsRKABQAGsA9ABBAnsCmQLYAv0CwAVTDnUOvg7nDuwO9Q73DgkPKw9GD1APWA9eD2kPbQ99D44Pnw+oD7APxw/ND5gQKABQAFYAawD0AEEC2A\
L9AsAF9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA+wD8cPzQ+YECgAUABrAPQAQQKZAtgCOwPABVMOvg71DvcOCQ8rD1APWA9eD2kPbQ99D44Pnw+oD7APzQ9dEJgQ4RE6EqMSKABQAFYAawD0AEEC2AL9AsAF4g\
gJD1APWA+OD5gQKABQAFYAawD0ABgCQQLYAuoC/QLABfUO9w4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA/HD80PmBAoAFAAVgBrAPQAQQLYAv0CwAX1DvcOCQ8rD1APWA9eD2kPbQ99D44Pnw+oD7APzQ+YECgAUA\
BWAGsA9AAYAkECewLYAuoCEQXABTUKOgpUClkKeAp5C/UO9w4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA/ND5gQKABQAGsA9ABBAnsC2AJLBFIEwAVTDr4O9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA+wD8cPzQ\
+YECgAUABrAMoA7gD0APIBQQJzApcCwgLYAiUDxAP8A8AFBQyYEM0RKABQAGsA9ABBAtgCwAX1DvcOCQ8rD1APWA9eD2kPbQ99D44Pnw+oD7APxw/ND5gQKABQAGsA9ABBAtgCMQPqA8AFmBAoAFAAVgBrAPQAQQ\
LYAsAFmBAoAFAAawD0AEECewKZAtgCOwNAA8AF7gUDDVMOvg71DvcO/A4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA/HD80PmBBjEX0R8hETEt8SKABQAGsA9ABBAnsC2ALABfUO9w4JDysPUA9YD14PaQ9tD30Pjg\
+fD6gPsA/ND5gQKABQAGsA9ABBAnsC2ALABUANmBAoAFAAawD0AOQBQQJ7AtgCwAWCDJwMQA1dDXYNmBAoAFAAawD0AEEC2ALABYcMmBAoAFAAawD0AEEC2ALABVMOvg4JD44PmBD7ESgAUABrAPQAQQLYAuoDwA\
X1DvcOCQ8rD1APWA9eD2kPbQ99D44Pnw+oD7APzQ+YECgAUABrAPQAQQLYAsAFSwyYECgAUABrAPQAQQLYAsAF7gWYEGMRfRHyERMS3xIoAFAAawD0AEEC2ALABfUO9w4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA\
+/D80PmBAoAFAAawDuAPQAQQLYAiYEwAWYEFoRzREoAFAAawD0ABQCQQLYAsAFmBAoAFAAawD0AEEC2ALqA8AFmBAoAFAAawD0AEEC2ALABZgQOhIpAGIAZgBtAMwA7QD/ATYCbAN9BF0GIgslCyoAPQBnAG4A4Q\
DRAtQCLgM8A2oDlQWdBd8LAQwEDBoMRQxoDGsM0QzXDBwNmRDnES0SlhMqAD0AZwBuAOEA0QLUAi4DPANqA5UFnQXfCwEMBAwaDEUMaAxrDNEM1wwcDU8NmRDnES0SlhMqAD0AZwBuAOEA0QLUAi4DPANqA5UFnQ\
XuBd8LAQwEDBoMRQxoDGsM0QzXDBwNmRBjEX0R5xHyERMSLRLfEpYTKgA9AGcAbgDhANEC1AIuAzwDagOVBZ0F3wsBDAQMGgxFDGgMawzRDNcM/QwcDZkQ5xEtEpYTKgA9AGcAbgDhAPoBLgLRAtQCLgM8A2oDlQ\
WdBd8LAQwEDBoMJgwtDEUMaAxrDNEM1wwcDU8NcBB0EJkQ5xEtEpYTKgA9AGcAbgDhAPoBLgLRAtQCLgM8A2oDlQWbBZ0FqAXuBd8LAQwEDBoMJgwtDEUMaAxrDNEM1wwcDUMNcBB0EJkQYxF9EecR8hETEi0S3x\
KWEyoAPQBnAG4A4QDRAtQCLgM8A2oDlQWdBd8LAQwEDBoMRQxoDGsM0QzXDAcNHA2ZEOcRLRKWEyoAPQBnAG4A4QDRAtQCLgM8A2oDlQWbBZ0F3wsBDAQMGgxFDGgMawzRDNcMHA1DDUgNmRDnES0SlhMqAD0AZw\
BuAOEA0QLUAi4DPANqA5UFnQXfCwEMBAwaDEUMaAxrDNEM1wwcDUMNSA2ZEOcRLRKWEyoAPQBnAG4A4QDRAtQCLgM8A2oDlQWdBd8LAQwEDBoMRQxoDGsM0QzXDBwNQw2ZEOcRLRKWEyoAPQBnAG4A4QDRAtQCLg\
M8A2oDlQWbBZ0F3wsBDAQMGgxFDGgMawzRDNcMHA2ZEOcRLRKWEyoAPQBnAG4A4QD6AS4C0QLUAi4DPANqA40DlQWdBagF3wsBDAQMGgwmDC0MRQxoDGsM0QzXDBwNcBB0EJkQ5xEtEjQSfhKWEyoAPQBnAG4A4Q\
DRAtQCLgM8A2oDlQWdBd8LAQwEDBoMIQxFDGgMawzRDNcMHA2ZEOcRLRKWEyoAPQBnAG4A4QD6AS4C0QLUAi4DPANqA5UFnQXfCwEMBAwaDCYMLQxFDGgMawzRDNcMHA1wEHQQmRDnES0SlhMzADMAbxC7EL0QwR\
AzAHkLfwszAPAAdgcWCFYIIAkiCTUKOgr6DDUAmwB8An8CpAZeB7UIxAjxCGUJ+wo1AKQGxAjxCGUJNQCFCDYAqwQ3ADsAQAD3ANcB9AErAjsCeQKJAvQCNwNNA1oDgAOEA5cDqwPOAwAELgRZBGoEdASiBKQEtg\
S7BPEE+gT+BCYFLQU7BTwFSAVXBVwFagVyBYYFmQXABS8GMQZGBlIGewauBg4HSQexB7oH2QcyCEoIYAjCCDEJXwl0CXwJlgmuCdQJ2wkGCgwKMQpFCk4KkAqrCrQKxgrLCtcK9gpKC0wLUAtVC28LewuQC7ILwg\
sNDDkMPAxODHwMkwzvDBgNYA1vDdoN+w1TDnUOhw6MDr4O7A4JDy8PUA9YD44PURCXENwSGBMaE2kTrhM3ADsAQAD0ASsCOwKJAvQCNwNAA00DWgOXA84DLgRZBKQEtgS7BPEE+gT+BCYFLQVIBVwFagVyBYYFmQ\
XABS8GMQZGBlIGVAZ7BqIGqQauBrQGtgbLBtkG5AYkB0kHUQdYB10H2Qf/By4IMgg9CEAIRQhKCFQIhAi9CMII1gjvCDEJfAmICZYJpwmvCbcJ1AnmCe8J+gkOChkKJAoxCkUKkArGCssK7gr2CvoKBQsOC0oLTA\
toC28Lewt8DO8MUw51Dr4O7A78DgkPLw9QD1gPjg/cERgTGhM5AAACOwBAAPQBOwL0AjcDTQNaA5cDogPOA1kEkwSfBKQEsATFBNEE1gTcBN8E9gT6BP4EagVyBZkFwAUvBjEGRgZSBlQGewaiBqkGrga0BrYGyw\
bkBiQHSQdRB1gH2Qf/BzIIQAhFCEoIVAhoCIQIvQjCCO8IDgkxCXwJlgmnCa8JtwnvCfoJJAoxCkAKRQqQCvYK+goDCwULDgtKC0wLewt8DO8M2g1TDr4OCQ9QD1gPjg8JEFYQ3BEBEyMTtxM7AEAAOwL0AjcDTQ\
NaA5cDogPOA1kEkwSiBKQEsATFBNEE1gT6BP4EagVyBZkFwAUvBjEGQQZGBlIGewauBh4HSQfZBzIISgiUCTEKQApFCpAK9gpKC0wLewsNDHwMowzvDFMOvg4JD44PfhCGEJcQuxDiECATIxOuEzsAQAA7AvQCTQ\
NaA5cDogPOA1kEkwSkBLAE0QTWBN8E9gT6BP4EagVyBZkFAwtwDHwMUw6WDr4OCQ9QD1gPjg8JECMQNRA7ED8QRxBWEFkQoBIBEyMTXxM7AEAAOwL0Ak0DWgOXA84DTQRZBH0EkwSkBKsEyATWBN8E+gT+BGoFcg\
WZBR4HAwsNDHAMfAyjDJYOoA4JECMQNRA7ED8QRxBWEFkQehC7EOIQoBIBEyMTXxM7AEAAOwL0AjcDTQNaA5cDzgNZBJMEnwSkBLAExQTRBNYE3AT2BPoE/gRqBXIFmQXABS8GMQZGBlIGVAZ7BqIGqQauBrQGtg\
bLBuQGJAdJB1EHWAfZB/8HMghACEUISghUCGgIhAi9CMII7wgMCQ4JMQl8CZQJlgmnCa8JtwnvCfoJJAoxCkUKkAr2CkoLTAt7C3wM7wzcETsAQAA7AvQCNwNNA1oDlwPOA1kEkwSkBLAE0QTWBNwE+gT+BGoFcg\
WZBcAFLwYxBkYGUgZUBnsGogapBq4GtAa2BssG5AYkB0kHUQdYB9kH/wcyCEAIRQhKCFQIaAiECL0IwgjvCAwJDgkxCXwJlgmnCa8JtwnvCfoJJAoxCkUKkAr2CkoLTAt7C3wM7wzcETsAQAA7AvQCNwNNA1oDlw\
POA1kEkwSkBMUE0QTWBNwE+gT+BGoFcgWZBcAFLwYxBkYGUgZUBnsGogapBq4GtAa2BssG5AYkB0kHUQdYB9kH/wcyCEAIRQhKCFQIhAi9CMII7wgMCQ4JMQl8CZQJlgmnCa8JtwnvCfoJJAoxCkUKkAr2CkoLTA\
t7C3wM7wzcETsAQAAcATsC9AJNA1oDlwPOA1kEpATIBNYE+gT+BGoFcgWZBYMGlAlACnwMowwgEyMTNBM7AEAAOwL0AjcDTQNaA5cDzgNZBKQE0QTWBPoE/gRqBXIFmQXABS8GMQZGBlIGewauBrYGSQfZB/8HMg\
hKCDEJXwmWCbcJMQpFCpAK9gpKC0wLewt8DO8MOwBAADsC9AI3A00DWgOXA84DWQSkBPoE/gRqBXIFmQXABS8GMQZGBlIGVAZ7Bq4GtgZJB9kHMghKCGgIMQlfCZYJMQpFCpAK9gpKC0wLewt8DO8MOwBAADsC9A\
I3A00DWgOXA84DWQSkBNYE+gT+BGoFcgWZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISggxCkAKRQqQCvYKSgtMC3sLfAzvDDoTOwBAADsC9AI3A00DWgOXA84DWQSkBPoE/gRqBXIFmQVUBrQGtgb6CgULDgt8DBINOw\
BAADsC9AI3A00DWgOXA84DWQSkBPoE/gRqBXIFmQXABS8GMQZGBlIGewauBkkH2QcyCEoIMQlfCZYJMQpFCpAK9gr6CgULDgtKC0wLewt8DO8MOwBAADsCWQSkBPoE/gRqBXIFmQV8DDsAQAA7AlkEpAT6BP4Eag\
VyBZkFMQZUBnsGogapBq4GtAa2BssG5AYkB0kHUQdYB/8HQAhFCEoIVAiECL0IwgjvCDEJfAmWCacJrwm3Ce8J+gkkCnwM3BE7AEAAOwL0Ak0DWgOXA84DWQSkBPoE/gRqBXIFmQV8DDsAQABdAfQBKwIwAjsCiQ\
L0AjcDTQNaA5cDzgMuBFkEpAS2BLsE8QT6BP4EJgUtBUgFXAVqBXIFhgWZBcAFCwYRBi8GMQZGBlIGVAZ7BqIGqQauBrQGtgbLBtkG5AYkB0kHUQdYB9kH/wcuCDIIQAhFCEoIVAiECL0IwgjWCO8IMQl8CZYJpw\
mvCbcJ5gnvCfoJDgokCjEKRQqQCvYK+goDCwULDgtKC0wLewt8DO8M2g3iDfsNUw51Dr4O7A78DgkPLw9GD1APWA+ODwkQIxBWENwRdBKUEpoS8RIBExgTGhM7AEAA5ADXASsCOwKJAvQCNwNNA1oDlwPOA1kEpA\
S2BLsE+gT+BDsFPAVcBWIFagVyBZkFwAUvBjEGRgZSBnsGgwauBhUHSQeeB8sH2QciCDIISggxCV8JbwmWCQYKMQpFCmEKkAqrCrQK9gpKC0wLUAtVC28LewuyC3wM7wwYDWANbw0gDjkOUw6+DtgOCQ9QD1gPjg\
/TD10QaBAlEUoR8RIYExoTNhNpE64TOwBAADsC9AI3A00DWgOXA84DLgRZBKQE8QT6BP4EagVyBZkFwAUvBjEGRgZSBnsGrgZJB1EHywfZBzIIPQhKCHQJBgoxCkUKkAqrCrQK9gpKC0wLewuyC3wM7wyXEBgTGh\
M7AEAAOwL0AjcDTQNaA5cDzgNZBIsEpATxBPoE/gQBBWoFcgWZBcAFLwYxBkYGUgZUBnsGogapBq4GtAa2BssG5AYkB0kHUQdYB10H2Qf/BzIIPQhACEUISghUCIQIvQjCCO8IMQl8CZYJpwmvCbcJugnUCeYJ7w\
n6CQ4KGQokCjEKRQqQCrQK9gpKC0wLewt8DO8MUw6+DgkPjg/cERoTOwBAAKYAOwJSAiwDxgPuAw4ETQRZBH0EpASrBLYE+gT+BDQFVwVqBXIFmQV4B4QHdQx8DBgNbw1TDr4OCQ9QD1gPjg8YEj4SiBLIEu8SFB\
NAE18TfxM7AD4AQAArAjsCUgLGA+4DWQRxBKQEtgT6BP4ENAVIBVcFagVyBYgFmQVqBwMLdQx8DBgNbw1TDnUOhw6+DgkPUA9YD44PCRAjECkQVhAqEYgSlBKaEtwS8hIBExQTGBNAE18TfxOIEzsAPgBAAKYAIw\
I7AlICLAOVA8YDzgPuAw4EHARNBFkEcQR9BKQEqwT6BP4ENAVABVcFagVyBZkFagd4B4QHTQkDCw0MOQxADE4MdQx8DO8MGA1gDW8N/Q1TDr4OCQ+ODwkQIxApEFYQKhEYEiYSPhJQEogSlBKaEsgS1RLvEvISAR\
MUE0ATXxN9E38TiBM7AEAAOwL0AjcDTQNaA5cDzgNZBKQEuwT6BP4EagVyBYYFmQXABQsGLwYxBkYGUgZUBnsGogapBq4GtAa2BssG5AYkB0kHUQdYB9kH/wcyCEAIRQhKCFQIhAi9CMII1gjvCDEJfAmWCacJrw\
m3Ce8J+gkkCjEKRQqQCu4K9gpKC0wLaAt7C3wM7wzcEfESOwBAADsC9AI3A00DWgOXA84DWQSkBPoE/gRqBXIFmQXABS8GMQZGBlIGVAZ7BqIGqQauBrQGtgbLBtkG5AYkB0kHUQdYB9kH/wcyCEAIRQhKCFQIhA\
i9CMII1gjvCDEJfAmWCacJrwm3CboJ7wn6CSQKMQpFCpAK9gpKC0wLaAt7C3wM7wzcETsAQAA7AvQCNwNNA1oDlwPOA1kEpAT6BP4EagVyBZkFwAUvBjEGRgZSBnsGrgZJB9kHLwgyCEoIMQlfCZYJMQpFCpAK9g\
pKC0wLewt8DO8M+w1TDnUOhw6MDr4OCQ+OD1EQOwBAADsC9AI3A00DWgOXA84DWQSkBPoE/gRqBXIFmQXABS8GMQZGBlIGewaiBq4G2QZJB9kHMghKCMII7wgxCV8JlgkZCjEKRQqQCvYKSgtMC3sLfAzvDDsAQA\
A7AvQCNwNNA1oDlwPOA1kEpAT6BP4EagVyBYYFmQXABS8GMQZGBlIGewauBkkH2QcyCEoIMQpFCpAK9gpKC0wLewt8DO8MOwBAADsCWQSkBPoE/gQmBWoFcgWZBSAJIgl8DBwQOwBAADsCNwNZBKQE+gT+BGoFcg\
WZBcAFLwYxBkYGUgZUBnsGogapBq4GtAa2BssG5AYkB0kHUQdYB9kH/wcyCEAIRQhKCFQIhAi9CMII7wgxCXwJlgmnCa8JtwnvCfoJJAoxCkUKkAr2CkoLTAt7C3wM7wzcETsAQAA7Ak0EWQR9BKQEqwT6BP4Eag\
VyBZkFeAeLB3wMig6JDzsAQAA7AvQCNwNNA1oDlwPOA9IDWQSkBPoE/gRqBXIFmQXABS8GMQZGBlIGewauBkkH2QcyCEoIMQpFCpAK9gpKC0wLewt8DO8MOwBAADsC9AI3A00DWgOXA84D0gNZBKQE6wT6BP4Eag\
VyBZkFwAUvBjEGRgZSBnsGrgZJB9kHMghKCDEKRQqQCvYKSgtMC3sLfAzvDDsAQACmADsC9AJNA1oDlwPGA84DWQSkBPoE/gRqBXIFmQV8DDsAQAA7AvQCNwNNA1oDlwPOA1kEpAT6BP4EagVyBZkFwAUvBjEGRg\
ZSBnsGrgZJB9kHMghKCDEKRQqQCvYKSgtMC3sLfAzvDDsA9AJNA1oDlwPOAzsA9AJNA1oDlwPOA+EO5Q4KEBIQUhA7AEAA9AI3A00DWgOXA84DmQXABS8GMQZGBlIGewauBkkH2QcyCEoIMQpFCpAK9gpKC0wLew\
vvDDsAQAD0AjcDTQNaA5cDzgOZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISggxCV8JlgkxCkUKkAr2CkoLTAt7C+8MOwBAAPQCNwNNA1oDlwPOA/EEJgWZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISgjCCDEKRQqQCvYKSg\
tMC3sL7wxTDnUOvg4JDy8Pjg87AEAA9AI3A00DWgOXA84D8QQmBZkFwAUvBjEGRgZSBnsGrgZJB9kHMghKCMIIMQpFCpAK9gpKC0wLewvvDC8POwD0AjcDTQNaA5cDzgN0BKkGxQd8CU4Kowq6CsYK+goFCw4LUA\
tVC28LkAtaETsAQAD0AgsDNwNAA00DWgOKA5cDzgOZBcAFLwYxBkYGUgZ7BqIGqQauBssG2QYOByQHSQdYB5EH2QcyCEoIYAi9CMII7wgZCjEKRQplCpAKnArGCssK1wr2CvoKBQsOC0oLTAtQC10LewuQC8ILTg\
zvDCYNlw37DQcOUw51Dr4O7A78DgkPLw9GD1APWA+OD3AQdBC3EzsAQAD0AjcDTQNaA5cDzgOZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISggxCkUKkAr2CkoLTAt7C+8MUw6+DgkPjg87AEAA9AI3A00DWgOXA84DmQ\
XABS8GMQZGBlIGewauBkkH2QcyCEoIMQpFCpAK9gpKC0wLewvvDFEQOwBEAGQB9AEGA9oDvgXgBfIF9QXGBo4H1AvYC9wL6guMDOYM7Ay7DVMOXg6+DgkPjg89AFwAzQDoAPoAHAFtAXsB+gEAAgcCCwJQAtQCUQ\
bpBvkGCAczBzYHRwdOB9EHEghVCG4I0AsnDf4OjxCSEJkQoBCsEAMRPQBcAM0A6AD6AQACBwILAi4CUALUAq8F7gXpBtEH3wsBDAQMJgwtDNEMJw3+DnAQdBCPEJIQmRCgEKwQAxFjEX0R8hETEi0S3xI9AFwAzQ\
DoAPoA+gEAAgcCCwJQAtQC6QbRBycN/g6PEJIQmRCgEKwQAxE9AFwAzQDoAPoBAAIHAgsCUALUAhgD6QbRBycN/g6PEJIQmRCgEKwQAxE9AFwAzQDoAPoBAAIHAgsCUALUAukG0QcnDf4OjxCSEJkQoBCsEAMRPQ\
BcAM0A6AD6AAYBEwH6AQACBwILAlAC1ALpBhIHywfRBxcIIggnDf4OjxCSEJkQoBCsEAMRPQBcAM0A6ABtAXsB+gEAAgcCCwJQAtQC6Qb5BggHMwc2B0cHTgfRBxIIKQhVCG4IlArQCycN/g6PEJIQmRCgEKwQAx\
E9AFwAzQDoAPoBAAIHAgsCUALUAukGCAdOB9EHEggXCCIIJw3+Do8QkhCZEKAQrBADET0AXADNAOgAbQF7AfoBAAIHAgsCUALUAqYG2wbpBvkGCAczBzYHRwdOB9EHEghVCG4ImggnDf4OjxCSEJkQoBCsEAMRPQ\
BcAM0A6ACSAfoBAAIHAgsCUALUAlgG2wbpBtEHJw3+Do8QkhCZEKAQrBADET0AXADNAOgAbQF7AfoBAAIHAgsCUALUAqYG6Qb5BggHMwc2B0cHTgfRBxIIVQhuCCcN/g6PEJIQmRCgEKwQAxE9AFwAzQDoAG0Bew\
H6AQACBwILAlAC1ALpBvkGMwc2B0cH0QcSCFUIbggnDf4OjxCSEJkQoBCsEAMRPQB9A74D5QMRBD0EkgY9AD0A+QBdAmkDagM1BkcGWwZjBmYGZwalBnMHeAd7B5sHsAczCjgKmQojCzcNPgA3AwULowzjDgUPBx\
AOEDcQXRA+AD4AoBE+ACMQRxA+AFoQPgASDxoPGBI4Et8SPgA4ED4A6wCjDD4A6wA+ALEHugc2CT4AsQe6Bz4A9wABAUkFaAWqB7EHugf3DXYOiQ6ID5UQ0RA+AKsCPgDrACwLPgBqBzUKOgo+AOUPPgCQCqMK2w\
o1Cz0LSgtMC1ALXQtyC3sLPgARAZIFcwcXCCII7QojED4AKwR/DT4A+gRyBYgFCwYRBmoHewcDC3wM4g0JECMQKRBWECoRlBKaEvISAROIEz4A7QRqB/MNTw5aDmQOvA6dDz4Aagc+AGoHjAs+ABMBXwEXCCIIYg\
oJD1APWA+ODz4AFwYgBiQG8gkdDyQPOQ8+AHoQuxC9EMEQPgBuA3MDJgQ+ANwQPgDwAEAA5ABwATcDeQSZBcAFLwYxBkYGUgZ7Bq4GHgdJB9kHMghKCDEJXwmWCbcJ+gkxCkAKRQqQCvYKSgtMC3sLowzvDAIOUw\
6+DuMOBQ8JD1APWA+ODzcQehB+EIYQiRC7EEAANwOZBcAFLwYxBkYGUgZUBnsGrga2BkkH2QcyCEoIMQlfCZYJMQpFCpAK9gr6CgULDgtKC0wLewvvDEAANwOZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISggxCkUKkA\
r2CvoKBQsOC0oLTAt7C+8MDg0SDXAQdBBAADcDmQXABS8GMQZGBlIGewauBh4HSQfZBzIISggxCkUKkAr2CvoKBQsOC0oLTAt7C+8MQAA3A5kFwAUvBjEGRgZSBnsGrga2BkkH2QcyCEoIMQlfCZYJMQpFCpAK9g\
r6CgULDgtKC0wLewujDO8MQAA3A5kFwAUvBjEGRgZSBnsGrga2BuQGSQfZBzIISggxCV8Jlgm3CTEKRQqQCvYK+goFCw4LSgtMC3sLowzvDEAANwOZBcAFLwYxBkYGUgZ7Bq4GtgZJB9kHMghKCDEJXwmWCTEKRQ\
qQCvYKSgtMC3sLowzvDEAANwOZBcAFLwYxBkYGUgZUBnsGogapBq4GtAa2BssG5AYkB0kHUQdYB9kH/wcyCEAIRQhKCFQIhAi9CMII7wgOCTEJfAmWCacJrwm3CewJ7wn6CSQKMQpFCpAK9gpKC0wLewvvDNwRQA\
DkADcDmQXABS8GMQZGBlIGewauBkkH2QcyCEoIMQlfCZYJMQpFCpAK9gpKC0wLewvvDOwO9Q73DgkPKw9QD1gPXg9hD2MPaQ9tD30Pjg+fD6gPsA/ND0AANwOZBcAFLwYxBkYGUgZUBnsGrga0BkkH2QcyCEoIMQ\
lfCZYJMQpACkUKkAr2CkoLTAt7C+8MQAA3A5kFwAUvBjEGRgZSBnsGrgZJB9kHMghKCDEKRQqQCvYKSgtMC3sLowzvDAkPUA9YD44PNxBAADcDmQXABS8GMQZGBlIGewauBh4HSQfZBzIISggxCkUKkAr2CkoLTA\
t7C+8M9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA+wD80PQAA3A5kFwAUvBjEGRgZSBlQGawZ7BqIGqQauBrQGtgbLBuQGJAdJB1EHWAfZB/8HMghACEUISghUCIQIvQjCCO8IDgkxCXwJlgmnCa8JtwnvCfoJJA\
oxCkUKkAr2CkoLTAt7C+8M3BFAADcDTQR9BKsEyASZBcAFFQYaBi8GMQZGBlIGewauBkkH2QcyCEoIRgkxCkUKkAr2CgMLSgtMC3sLfAzvDBAOaw4JEFkQARNAADcDmQXABS8GMQZGBlIGewauBkkH2QcyCEoIaA\
gxCV8JlgkxCkUKkAr2CkoLTAt7C+8M9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA+wD80P4w9AADcDmQXABS8GMQZGBlIGVAZ7BqIGqQauBrQGtgbLBuQGJAdJB1EHWAfZB/8HMghACEUISghUCIQIvQjCCO8IMQ\
l8CZYJpwmvCbcJ7wn6CSQKMQpFCpAK9gpKC0wLewvvDNwRQAA3A5kFwAUvBjEGRgZSBnsGrgZJB9kHMghKCDEKRQqQCvYKSgtMC3sL7wxAADcDmQXABS8GMQY4BkYGUgZ7Bq4GSQfZBzIISggxCkUKkAr2CkoLTA\
t7C+8MQAA3A5kFwAUVBi8GMQZGBlIGewauBkkH2QcyCEoIMQpFCpAK9gpKC0wLewvvDEAANwOZBcAF2QUvBjEGRgZSBnsGrgZJB9kHMghKCDEKRQqQCs4K9gr6CgULDgtKC0wLewvvDEAANwOZBcAFLwYxBkYGUg\
Z7Bq4GSQfZBzIISggxCkUKkAqjCtsK9go1Cz0LSgtMC1ALXQtyC3sLowzvDEAANwNNBH0EqwSZBcAFFQYvBjEGRgZSBnsGrgZJB9kHMghKCEYJMQpFCpAK9gpKC0wLewvvDEAANwOZBcAFLwYxBkYGUgZ7Bq4GSQ\
fZBzIISggxCV8JlgkxCkUKkAr2CkoLTAt7C+8MQAD6ADcDeQSZBcAFLwYxBkYGUgZ7Bq4GCAdJB9kHMghKCDEKRQqQCvYKBQtKC0wLewvvDAIOBQ8HEA4QNxBdEEAANwOZBcAFFQYvBjEGRgZSBnsGrgZJB9kHMg\
hKCDEKRQqQCvYKSgtMC3sL7wxpD20PzQ/jD0AANwOZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISggxCkUKkArOCvYKSgtMC3sL7wxAADcDmQXABS8GMQZGBlIGVAZ7BqIGqQauBrQGtgbLBuQGJAdJB1EHWAfZB/8HMg\
hACEUISghUCIQIvQjCCO8IMQl8CZYJpwmvCbcJ7AnvCfoJJAoxCkUKkAr2CkoLTAt7C+8M3BFAADcDmQXABS8GMQZGBlIGewauBkkH2QcyCEoIMQpFCpAK9gpKC0wLewvvDBYOUw6+DucO7A71DvcOCQ8rD1APWA\
9eD2EPYw9pD20PfQ+OD58PqA+wD80PQAA3A5kFwAUvBjEGRgZSBnsGrgbUBkkH2QcyCEoIMQpFCpAK9gpKC0wLewvvDF0QQAA3A5kFwAUvBjEGRgZSBnsGrgbUBkkH2QcyCEoIbwgxCkUKkAr2CkoLTAt7C+8MQA\
A3A5kFwAUvBjEGPQZGBlIGewauBkkH2QcyCEoIMQpFCpAKowrbCvYKNQs9C0oLTAtQC10Lcgt7C+8MXRAbEh4SKhIyEpwSwhLlEukS+BJAADcDpwSZBcAFLwYxBjgGRgZSBnsGrgZJB9kHMghKCDEKRQqQCvYKSg\
tMC3sL7ww4EEAANwOZBcAFLwYxBjgGRgZSBnsGrgZJB9kHMghKCDEKRQqQCvYKSgtMC3sLowzvDEAANwOZBcAFFQYvBjEGRgZSBnsGrgZJB9kHMghKCDEJXwmWCTEKRQqQCvYKSgtMC3sL7wxAADcDmQXABS8GMQ\
ZGBlIGewauBkkH2QcyCEoIMQpFCpAK9gpKC0wLewvvDG8QuxC9EMEQQAA3A5kFwAUvBjEGRgZSBnsGrgZJB9kHMghKCDEKRQqQCvYKSgtMC3sLowzvDLsQ4hA6E0AANwOZBcAFLwYxBkYGUgZ7Bq4G5AZJB9kHMg\
hKCG8IlAkxCkUKkAr2CkoLTAt7C+8MQAA3A5kFwAUvBjEGRgZSBnsGrgZJB9kHMghKCDEKRQqQCvYKBQtKC0wLewvvDBYOBxAOEDcQXRBAADcDmQXABS8GMQZGBlIGewaiBqkGrgbLBtkGJAdJB1EH2QcyCEoIVA\
i9CMII1gjvCDEJXwmICZYJ1AnmCQ4KGQoxCkUKewqQCtcK9gpKC0wLewvvDH4NUw6+DgkPUA9YD44PJRFAADcDmQXABS8GMQZGBlIGVAZ7BqIGqQauBrQGtgbLBuQGJAdJB1EHWAddB9kH/wcyCD0IQAhFCEoIVA\
iECL0IwgjvCDEJfAmWCacJrwm3CboJ7wn6CSQKMQpFCpAK9gpKC0wLewvvDNwRQADkABMBRAFHASsCiQI3A4QDzgO2BJkFwAUvBjEGRgZSBnsGogauBg4HIQdJB9kHIggyCEoIYAjCCDEJXwmICZYJMQpFCmUKkA\
qcCrQKywrXCvYKSgtMC3sLwgs5DDwM7wwYDW8Nfg37DQIOUw51DocOvg7UDt4O7A4ADwkPDA9QD1gPjg8OECURMBFKEVAR3BJAAOQAZQI3A7YEhgWZBcAFLwYxBkYGUgZ7BqIGrgYkB0kHngfZBzIISgjCCDEJXw\
l0CYgJlgkOCjEKRQplCpAKnArLCtcK9gpKC0wLewvvDFMOvg4JD1APWA+OD58PuQ9dEGgQrhAlETARShFQEfESQAA3A5kFwAUvBjEGRgZSBnsGrgYOB0kHkQfFB9kHMghKCFQIYAjCCDEJXwmWCTEKRQplCpAKnA\
rLCvYKBQtKC0wLewvCC04M7wwmDVMOvg7sDvUO9w4JDysPUA9YD14PYw9pD20PfQ+OD58PqA+wD80PBxAOEDcQXRBAADcDmQXABS8GMQZGBlIGewauBkkH2QcyCEoIwggxCkUKkArLCvYK+goFCw4LSgtMC3sL7w\
wHDlMOdQ6+DvwOCQ+OD0AANwOZBcAF7gUvBjEGRgZSBnsGogauBtkGSQfZBzIISgjCCDEKRQqQCvYK+goFCw4LSgtMC3sL7wzsDvUO9w4rD14PYw9pD20PfQ+fD6gPsA/ND2MRfRHyERMS3xJAADcDmQXABS8GMQ\
ZGBlIGVAZ7BqIGqQauBrQGtgbLBtkG5AYkB0kHUQdYB9kH/wcuCDIINghACEUISghUCIQIvQjCCNYI7wgxCXwJlgmnCa8JtwnvCfoJJAoxCkUKkAr2CvoKBQsOC0oLTAt7C+8M3BFAADcDmQXABS8GMQZGBlIGew\
auBkkH2QcyCEoIMQpFCpAK9gr6CgULDgtKC0wLewvvDEAANwOZBcAFLwYxBkYGUgZ7BqIGqQauBssG5AYkB0kH2QclCDIISghUCMIIMQlfCZYJpwmvCeYJDgopCjEKRQqQCvYKLAtKC0wLewvvDFMOvg4JD1APWA\
9pD20Pjg/ND+MPJREwEUoRQADkADcDmQXABS8GMQZGBlIGewauBkkH2QcyCEoIwggxCV8JlgkxCkUKkAr2CgULSgtMC3sL7wwJD1APWA+OD10QaBAlEUoRQAA3A5kFwAUvBjEGRgZSBlQGewaiBqkGrga0BrYGyw\
bkBiQHSQdRB1gHXQfZB/8HMghACEUISghUCIQIvQjCCO8IMQl8CZYJpwmvCbcJ7wn6CSQKMQpFCpAK9gpKC0wLewvvDPEO3BFAADcDagWZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISgjCCDEKRQqQCqMKqwq0CtsK9g\
o1Cz0LSgtMC1ALXQtvC3ILewusC+8MtxNAADcDmQXABS8GMQZGBlIGVAZWBmsGewaiBqkGrga0BrYGywbkBiQHSQdRB1gHXQfIB9kH/wcyCDYIPQhACEUISghUCIQIvQjCCO8IMQlfCXwJlgmdCacJrwm3Ce8J+g\
kBCiQKMQpFCpAK9gpKC0wLewuODO8MUw6+DgkPUA9YD44P3BFAADcDmQXABRcGIAYkBi8GMQZGBlIGVAZ7BqIGqQauBrQGtgbLBuQGJAdJB1EHWAfZB/8HMghACEUISghPCFQIhAi9CMII7wgxCXwJlgmnCa8Jtw\
nmCe8J+gkkCjEKRQqQCvYKSgtMC3sL7wwdDyQPOQ/cERMSQADkADcDmQXABS8GMQZGBlIGewauBkkH2QcyCEoIMQlfCXQJlgkxCkUKkAqcCvYKSgtMC28LewvvDPsNUw51Dr4O5w7sDvUO9w4JDysPRg9QD1gPXg\
9jD2kPbQ+OD58PqA+/D64QQADEAb4CNwOZBcAFFQYvBjEGRgZSBnsGrgZJB9kHMgg9CEoIMQlfCXQJlgkGCjEKRQqQCvYKSgtMC3sL7wz5DVMOvg7xDgkPUA9YD2kPbQ+OD80P4w9fEu8SQAA3A5kFwAUvBjEGRg\
ZSBlQGewaiBqkGrga0BrYGywbkBiQHSQdRB1gH2Qf/BzIIQAhFCEoIVAiECL0IwgjvCDEJfAmWCacJrwm3CboJ7wn6CSQKMQpFCpAK9gpKC0wLewvvDNwRQAA3A5kFwAUvBjEGRgZSBnsGrgZJB9kHMghFCEoIMQ\
lfCZYJMQpFCpAK9gpKC0wLewvvDNAQQAA3A5kFwAUvBjEGRgZSBnsGrgZJB9kHMghKCDEJXwmWCTEKRQqQCvYK+goFCw4LSgtMC3sL7wxAADcDlQNNBH0EqwSZBcAFFQYaBi8GMQZGBlIGewapBq4GSQfZBzIISg\
jCCDEJRglfCZYJvwnMCSkKMQpFCpAK9gpKC0wLewvvDPkNUw6+DgkPUA9YD44PQAA3A5UDTQR9BKsEagWZBcAFFQYaBi8GMQZGBlIGewapBq4GSQfZBzIISgi9CMIIvwnCCcgJzAkpCjEKRQqQCvYKSgtMC3sL7w\
zYDgkPUA9YD44P0w9dEGgQQAA3A5kFwAUvBjEGRgZSBnsGrgbTBkkH2QcyCEoIvwnCCcgJMQpFCpAKqwr2CvoKBQsOC0oLTAtvC3sL7wzwD10QmBJAADcDmQXABRUGLwYxBkYGUgZ7Bq4G0wZJB9kHMghKCMkIvw\
nCCcgJKQoxCkUKkAr2CkoLTAt7C+8M2A5dEGgQQAA3A5kFwAUvBjEGRgZSBnsGrgZJB9kHMghKCMIIMQlfCZYJMQpFCpAK9gpKC0wLewvvDEAANwNfBJkFwAUVBi8GMQZGBlIGVAZ7BqIGqQauBrQGtgbLBuQGJA\
dJB1EHWAfZB/8HMghACEUISghUCIQIvQjCCO8IEwkxCXwJlgmnCa8Jtwm/CcIJyAnvCfoJJAopCjEKRQqQCvYKSgtMC3sL7wzTD2gQ3BFAABMBNwOZBcAFLwYxBjgGRgZSBnsGrgZJB5EH2QcXCCIIMghKCCkKMQ\
pFCpAKowrbCvYKNQs9C0oLTAtQC10Lcgt7C+8MYA1+DZcNUw6+DgkPjg8lETARShFAADcDmQXABRUGLwYxBkYGUgZ7Bq4GSQfZBzIISggxCV8JlgkxCkUKkAr2CkoLTAt7C+8MCQ9QD1gPaQ9tD44PzQ/jD0AANw\
OZBcAFLwYxBkYGUgZ7Bq4GSQfZBy4IMghKCDEJXwmWCTEKRQqQCvYKSgtMC3sL7wzsDvUO9w4JDysPUA9YD14PYw9pD20PfQ+OD58PqA+wD80PQAA3A5kFwAUvBjEGRgZSBnsGrgZJB9kHMghKCMIIMQpFCpAK9g\
pKC0wLewuQC5MLuwvvDEAANwOZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISggxCV8JlgkxCkUKkAq6CvYKSgtMC3sL7wxAADcDmQXABS8GMQZGBlIGewauBkkH2QcyCEoIMQpFCpAK9gpKC0wLewu7C+8MQAA3A5kFwA\
UvBjEGRgZSBnsGrgZJB9kHMghKCDEKRQqQCvYKDgtKC0wLewvvDI8QQAA3A5kFwAUvBjEGRgZSBnsGrgZJB9kHMghKCDEJXwmWCTEKRQqQCvYKSgtMC3sL7wzsDvUO9w4rD1gPXg9jD2kPbQ+fD6gPQABHATcDmQ\
XABS8GMQZGBlIGewauBkkH2QcyCEoIMQpFCpAK9gpKC0wLewvvDPkOCg8cEEAAZQI3A5kFwAUvBjEGRgZSBnsGrgZJB9kHMghKCDEJXwmWCTEKRQqQCvYKSgtMC3sL7wxYD0AANwOZBcAFFwYgBiQGLwYxBkYGUg\
Z7Bq4GSQfZBzIISggxCV8JlgkxCkUKkAr2CkoLTAt7C+8MHQ8kDzkPQAA3A+sDmQXABS8GMQZGBlIGewauBkkH2QcyCEoIMQlfCZYJMQpFCpAK9gpKC0wLewvvDFMOvg4JD44PXRBAADcDmQXABRUGLwYxBkYGUg\
Z7Bq4G0wZJB9kHMghKCDEJXwmWCTEKRQqQCvYKSgtMC3sL7wxdEGgQQAA3A5kFwAUXBiAGJAYvBjEGRgZSBnsGrgZJB9kHMghKCCEKMQpFCpAK9gpKC0wLewvvDFMOvg7sDvUO9w4JDx0PJA8rDzkPUA9YD14PYw\
9pD20Pjg+fD6MPqA+yD0AANwOZBcAFFwYgBiQGLwYxBkYGUgZ7Bq4GSQfZBzIISggxCkUKkAr2CkoLTAt7C+8MUw6+DgkPHQ8kDzkPjg9REEAANwOZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISggxCkUKkAr2CkoLTA\
t7C+8MiBKzEuQSQAA3A5kFwAUvBjEGRgZSBnsGrgZJB9kH3AcyCEoIMQpFCoEKkAr2CkoLTAt7C6IL7wwwEUAANwOZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISggxCkUKkAqrCvYKSgtMC3sL7wxAADcDdASZBcAFLw\
YxBkYGUgZ7Bq4GDgdJB9kHMghKCGAIMQk0CV8JlgkxCkUKkAr2CgULSgtMC3sL7wwHDlMOvg4JD44PBxAOEBIQKxA3EFEQXRBAADcDmQXABS8GMQZGBlIGewauBkkH2QcuCDIISggxCkUKkAr2CkoLTAt7C+8MQA\
A3A5kFwAUVBi8GMQZGBlIGewauBtMGSQdtB3AHiAeSB9kHMghKCL8JzwkxCjUKOgpFCpAK9gpKC0wLewvvDNMN2A5dEIsSYBOAE0AAUAC3AOQADgFOAdMCNwNyA5kFwAUvBjEGRgZSBnsGrgbTBvEGSQeeB9kHMg\
hKCE8IyQjPCQEKMQpFCnMKkAr2CgULSgtMC3sL7wxTDr4OCQ9QD1gPjg/wDwcQDhA3EF0QNhNAADcDdASZBcAFLwYxBkYGUgZ7Bq4GywbhBu4GSQdtB9kHMghKCE8IKwoxCkUKkAr2CgULSgtMC3sL7wxTDocOvg\
4JD1APWA+OD/APBxAOEBkQLRA3EF0QqxOuE0AANwOOBZkFwAUvBjEGRgZSBnsGrgZJB9kHMghKCE8IAQoxCkUKkAr2CgULSgtMC3sL7wz7DVMOvg4JD44P8A8HEA4QFBAZEDcQXRBAADcDmQXABS8GMQZGBlIGew\
auBkkH2QcyCEoIMQpFCpAK9goFC0oLTAt7C+8M+w1TDnUOvg71DgkPjg/wDwcQDhAUEBkQNxBdEEAANwNtBZIFmQXABRcGIAYkBi8GMQZGBlIGewauBkkH2QcyCEoIMQlCCV8JlgmdCTEKRQqQCvYKSgtMC3sL7w\
xQDgkPHQ8kDzkPUA9YD44PQAA3A5kFwAUvBjEGRgZSBnsGrgZJB9kHMghKCDEKRQqQCvYKSgtMC3sL7wxTDr4OCQ+OD0AANwOZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISggxCV8JlgkxCkUKkAr2CkoLTAt7C+8Mkh\
FAADcDmQXABS8GMQY4BkYGUgZ7Bq4GSQfZBzIISggpCjEKRQqQCvYKSgtMC3sL7wx+DZcNyg3SDSURMBFKEUAANwOZBcAFLwYxBkYGUgZ7Bq4GSQdiB9kHMghKCL8JMQpFCpAK9gpKC0wLewvvDEAANwOZBcAFLw\
YxBkYGUgZ7Bq4GSQfZBzIISggxCkUKkAr2CkoLTAt7C+8MzBBAADcDmQXABS8GMQZGBlIGewauBkkHxQfZBzIISggxCkUKkAr2CvoKBQsOC0oLTAt7C+8MQAA3A5kFwAUvBjEGRgZSBnsGrgZJB8UH2QcyCEoIMQ\
lfCZYJMQpFCpAK9gpKC0wLewvvDEAANwOZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISggxCkUKkAr2CkoLTAt7C+8MCQ9QD1gPaQ9tD44PzQ/jD0AANwOZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISggxCV8JfAmWCTEKRQ\
qQCvYKSgtMC3sL7wxAADcDmQXABS8GMQZGBlIGewZ9Bq4GSQfZBzIISggxCkUKkAr2CkoLTAt7C+8MQADPADcDcgWZBcAFLwYxBkYGUgZWBnsGgwauBkkHaAfZBzIISghkCOwIAwkLCSIJSgnwCTEKRQqQCvYKSg\
tMC3sL7wxAADcDcgWZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISggxCkUKkAr2CkoLTAt7C+8MQACpAjcDmQXABS8GMQZGBlIGewauBkkH2QcyCEoI5AkxCkUKkAqjCtsK9go1Cz0LSgtMC1ALXQtyC3sL7wxAADcDzA\
NNBH0EqwSZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISggxCkUKkAr2CkoLTAt7C+8M8A1iDkAANwOZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISggxCkUKkAr2CkoLTAt7C+8M7A71DvcOKw9YD14PYw9pD20Pnw+oD0AANw\
OZBcAFLwYxBj0GRgZSBnsGrgZJB9kHMghKCDEKRQqQCtsK9gpKC0wLcgt7C+8MGxIeEioSMhKcEsIS5RLpEvgSQAA3A3IFmQXABS8GMQZGBlIGewauBkkH2QcyCEoIMQpFCpAKsAr2CkoLTAt7C4ML7wxTDr4OCQ\
+OD0AANwOZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISggxCkUKkAqwCvYKSgtMC3sL7wySDkAANwM+BZkFwAUvBjEGRgZSBnsGrgZJB9kHMghKCDEKRQqQCvYKLAtKC0wLewvvDB0NQAA3A00EfQSrBJkFwAUVBhoGLw\
YxBkYGUgZ7Bq4GSQfZBzIISgjICeQJMQpFCpAK9gpKC0wLewvvDEAANwOZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISgi/CcIJyAnkCTEKRQqQCvYKSgtMC3sL7wxAAOkBXwJ7AjcDiwWZBcAFLwYxBj0GRgZSBnsGrg\
ZJB9kHMghKCL8JwgnICTEKRQqQCqMK2wr2CigLNQs9C0oLTAtQC10Lcgt7C+8MXRCYEkAANwOZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISggxCkUKkAr2CkoLTAt7C+8M9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA\
+wD80PQAA3A5kFwAUvBjEGRgZSBnsGrgZJB10H2QcyCEoIMQpFCpAK9gpKC0wLewvvDEAANwOZBcAFLwYxBkYGUgZ7Bq4GSQfZBzIISgjCCDEKRQqQCvYKSgtMC3sL7wxAADcDmQXABS8GMQZGBlIGVAZ7BqIGqQ\
auBrQGtgbLBuQGJAdJB1EHWAfZB/8HMghACEUISghUCIQIvQjCCO8IMQlfCXwJlgmdCacJrwm3CboJ7wn6CSQKMQpFCpAK9gpKC0wLewvvDNwRQAA3A5kFwAX/BS8GMQZGBlIGewauBkkH2QcyCEoIMQpFCpAK9g\
pKC0wLewvvDEAANwOZBcAFLwYxBkYGUgZ7Bq4GSQfFB9kHMghKCDEKRQqQCvYKSgtMC3sL7wxAADcDmQXABS8GMQZGBlIGewauBkkH2QcyCEoIMQpFCpAK9gr6CgULDgtKC0wLewvvDOwO9Q73DisPXg9jD2kPbQ\
+fD6gPRADcAP8AZAEGA6UDvgXgBfIF9QV2BiwHjgeoB7YHgwrUC9gL3AuMDOYM7AxeDrcTRABHABQBRABlARwCFwQgBGgHhApFAB0CPwJmAi8EUASIBLwE8wX2BT0GhAaHBowGjwbdBv4GageqB68HEwj8CDcJWg\
pfCnAKMgtTC14LhAuXC+8LSg1tDacNuw1BDrUOuA4gDzgPQg9qD+oP9w88EVQRhxHmEScSSRJhEkwTRQAdAi8EUASIBLwE8wX2BT0GhAaHBowGjwb+BmoHqgevBxMI/AhfCnAKMguXC+8LSg1tDacNuw1BDrgOIA\
9CD2oPPBGHEWESRwAeAqIFgQbIB9oL3QvjC+YL8wv2C2UMfAyQDOwMCw1yDYMN5w3uDfUNKg6TDrkOwQ77Dj0PRwAeAqIFgQbIB9oL3QvjC+YL8wv2C2UMfAyQDOwMCw1yDYMN4g3nDe4N9Q0qDlYOkw65DsEO+w\
49D0cAHgKiBYEGyAfaC90L4wvmC/ML9gtlDHwMjgyQDLUM7AwLDSUNTA1yDYMNxg3iDeYN5w3uDfUNKg42DkkOUA5WDmUOfg6CDpMOmA65DsEO6g7uDvsOPQ9HAB4CogWBBsgH2gvdC+ML5gvzC/YLZQx8DJAM7A\
wLDSUNcg2DDZANqg3nDe4N9Q0qDpMOuQ7BDvsOPQ9HAB4CogWBBsgHyQraC90L4wvmC/ML9gtlDHwMkAzsDAsNJQ1MDXINgw3iDecN7g31DSoOVg6CDpMOuQ7BDuoO7g77Dj0PihNHAB4CogWBBsgH2gvdC+ML5g\
vzC/YLZQx8DJAM7AwLDSUNcg2DDaoN5w3uDfUNKg43DnIOkw65DsEO+w49D0cAHgKiBYEGyAfaC90L4wvmC/ML9gtlDHwMkAzsDAsNcg2DDecN7g31DSoONg5+DoIOkw65DsEO6g77Dj0PRwAeAqIFgQbIB9oL3Q\
vjC+YL8wv2C2UMfAyQDOwMCw1yDYMN5w3uDfUNKg6TDrkOwQ7qDvsOPQ9HAB4CogWBBowGyAfaC90L4wvmC/ML9gtlDHwMkAzsDAsNcg2DDecN7g31DSoOkw65DsEO+w49D0cAHgKiBYEGyAdtCckK2gvdC+ML5g\
vzC/YLZQx8DJAM7AwLDXINgw3iDecN7g31DSoOVg6TDrkOwQ77Dj0PRwAeAqIFgQbIB/wI2gvdC+ML5gvzC/YLZQx8DJAM7AwLDTsNcg2DDeIN5w3uDfUNKg6TDrkOwQ77Dj0PRwAeAqIFgQajB8gH2gvdC+ML5g\
vzC/YLZQx8DJAM7AwLDXINgw3nDe4N9Q0qDpMOuQ7BDvsOPQ9MAE4AfwhQAKkHrgfpCBgLCQ9QD1gPaQ9tD44PzQ/jD1IAVACIATsC/xIIEx4TVABXAGAGLwiUCiMOVwBbAHgAAQGRAbYBeQK8BOEFPAZXBosGqw\
bUBqoHsQcwCE0IUggECUAJbQmiCdEJ2Al6CocKqArwCv0KCwsZCygLZAtxC78LxgvWC1AM5AwhDjoONw/2DwgQDRAbECIQShBMEGoQrxDIEEIRexKBEooSlRKdEqUSpxKrEsESyhLzEvwSXgCyAMoA7gDyAZcCwg\
IlA2QDxAP8AwUMzRFeALIAXgCyALwAXgCyALwAVApeAGAAZQD6A18EKgWLBQkPUA9YD44P8A9dEDoSoxKqErwS7RJlACoEXwQ1CjoKVgpZClMOvg71DvcOCQ8rD1APWA9eD2kPbQ99D44Pnw+oD7APzQ9dEGUAtw\
ByA7wDggwJD1APWA+OD2gA8ABUAVgBLQNgBGcF7gbyB/oIXAltCSsKKAtkC3ELmw2jDb0Ngg/YD/8PDhARECIQhhGKEpUSpxK9EsESyhLuEvwSAhMFEwkTShNxE5gTaADgAAEBBAG2AWACtQK4AjYDYAT5BGgFdQ\
WrBt0G8gZ3B6oHsQe6B+wHMAhRCl4KLAuMC9YLDAwhDjoOTw5kDgIPOg/AD9gP/w8IEA0QERAbECIQKhBqEEUSlRKdEtgSTBOrE2gAuQBcAV8BcwN9ByoIhwqMC5wMagB3AmwAZwPQCcgPbwBvALkLcgA1CjoKtw\
27DXIAngZyALsNcgBzAKMDVASEBJQEmQSlBEEGaAZqB7EHugf8CFILUwuiCzUOqQ48D2gPtg/hEgYTPhNKE5UTdQB1AJsAuwCEDIkMdwB6AMACrwY4CNAI7Qh5Cd8JEQp8AHYBfwGJAY8BlAH8AUQCfwLtAgQDlg\
NMBFMEfAR9BIMEsgQ/BcQF1AUWBisGMwZlBqQGzQYuB2gHBQkXCXUJlwnxCRYKMgo8Cj8KWgq/CiILTwzxDfoNeQ64DsQOOA9qD+oP/g8VENsQYBJnEoMSxRLhEvoShxN8AH0AywEIBTEFcgV8BcIGeQf/CUoKaA\
qAC+ENAw4ZDh0OVQ6PDuAOag9wD3kPchF9AH0AwgYGCOENAw5VDuQOAQ8GD4UPchF+AIIBCQ9QD1gPjg/4D34A5ACGAdcBYgKQAqIEwwYhByIIXgiMCr0KfgCNAOQAhgGNAdcB7gGQAgsFZAUeBmgGwwYzB7EHug\
dGCCAJIglRCYUJqQmuCdsJ8AlvEKIQuxC9EMEQ0hDoEP0QfgA8DIEA9gK+A+UD7AMRBD0EXASBAIMA1gCbAfwBXgPTBPMFgAZWClsPpQ+DAEwEUwR8BNMEMgo8Cj8KIgsuC4MA9gODAFcDfATTBIYAiQD5APoBLg\
KgAjwDaQOMA/EDqAXuBTUGRwZbBmMGZgZnBqUGsAfiCDMKOAqZCiML3wsmDC0M0Qw9DXAQdBBjEX0R8hH9ERMS3xKJABUCMwM0A6UFNQo6CokA+gEuAt8LAQwmDC0M0QxGDXAQdBCJAPoBLgLuBd8LAQwmDC0M0Q\
w9DXAQdBBjEX0R8hETEt8SigCMAGoFLwZGBlYGewaOBqkGrgbrBvwGAwcGBwwHGQdOB5EHxQfZB/8HHwg3CEUIwgjNCNII7AjvCfoJMQpFCk4KkArGCvYKSgtMC3sLkAvKDYwALwZGBlYGewaOBqkGrgbrBvwGAw\
cGBwwHGQdOB5EHxQfZB/8HHwg3CEUIwgjNCNII7AioCe8J+gkxCkUKTgqQCsYK9gpKC0wLewuQC8oNjAAvBjIINwjCCM0I0gjsCDEJXwmWCcoNjACNAOQABgGNASgDCAczB04HFghGCM4IIAkiCYUJqQmuCdsJ8A\
lHDI0AIAkiCdsJkgD5AGkDNQZHBlsGYwZmBmcGpQbvBnsHsAczCjgKmQojC/QMWBF9EYMRkwDpAV8CgwWLBZAKowrbCjULPQtKC0wLUAtdC3ILewuVAMUCbAMXCZUAewEwAiAElQCYAEsDmQOjBNwIkwm6EOQQmQ\
CZAMoA7gDyAZcCwgIlA8QD/AMFDM0RmwD7CjgTmwC7ADMGnQCgAPcB8wITA5QD1wNLBFIEJQUwCmQKMwx1DQEOBg5TDr4OCQ+OD6EAoQAVBm0HcAd2B4EHigeeB6kHTwhTDr4OCQ9BD1APWA9sD44PXRDKEq4ToQ\
BwB6kHpgCoAPAAPQHuBm0HqQcoC3ELeA5qEIoSlRKnEsoS/BKoAPAAFQaoABUGqAAoE6gAqQDKA7QAtABFARQJuw21AMoA7gD0APIBlwLCAiUDxAP8AyYEBQyYEM0RtQAlA7UAtgJWCrgKNg21AMoA7gDyAZcCwg\
IlA8QD/AMFDM0RtwC3AHIDtwD1DvcOCQ8rD1APWA9eD2kPbQ99D44Pnw+oD7APzQ/IEbkAcwO5ANUCuQAyBqMGwwhkCQcKCAo3CnUKKAtRD78AxADEACMQRxDJAE8OvA7JAFcQyQA1CjoKygDuAPIBlwLCAiUDxA\
P8A7EFBQzNEcoA7gDyAZcCwgIlA8QD/AMFDM0RygDuAPIBlwLCAiUDbgNzA8QD/AMmBAUMzRHKAO4A5AHyAZcCwgIlA0IDxAP8AwUMnAxADc0RygDuAPQA8gGXAsICJQPEA/wDJgQFDJgQzRHKAO4A5AHyAZcCwg\
IlA8QD/AMFDJwMQA3hDuUOChASEFIQzRHKAO4A8gGXAsICJQNkA8QD/AMFDM0RygDuAPIBlwLCAgoDJQPEA/wDBQzNEcoA7gDyAXMClwLCAiUDxAP8A3kLfwsFDM0RygDuAPIBcwKXAsICJQPEA/wDoAUFDOEODw\
/NEcoA7gDyATkCcwKXAsICJQPEA/wDoAXDBQUMzRHKAO4A8gE5AnMClwLCAiUDjwPEA/wDoAWrBQUMzRHKAO4A8gGXAsICJQPEA/wDoAUFDM0RygDuAPIBlwLCAiUDxAP8AwUM4Q7lDgoQEhBPEFIQzRHKAO4A8g\
GXAsICJQO1A8QD/AMFDM0RygDuAPIBbgKXAsICJQN4A8QD/AMFDOEO5Q4KEBIQTxBSEM0RygDuAPIBlwLCAiUDxAP8AwUM2A3NEcoA7gDyAZcCwgIlA8QD/AMmBAUMzRHKAO4A9ADyAXMClwLCAiUDxAP8AyYEoA\
XDBXkLBQw2DZgQzRHKAO4A9ADyAZcCwgIlA8QD/AMmBFQKXAp5CwUMDw+YEM0RygDuAPIBlwLCAiUDxAP8AwUMhAzNEcoA7gDyAZcCwgIlA8QD/AN5CwUMhAw2Dc0RygDuAPQA8gE5AnMClwLCAiUDjwPEA/wDJg\
SgBasFBQyYEM0RBBPKAO4A9ADyATkClwLCAiUDxAP8AyYEBQyYEM0RygDuAPIBlwLCAiUDjwPEA/wDBQzNEcoA7gDyAZcCwgLVAiUDxAP8AwUMzRHKAO4A8gFuApcCwgIlA8QD/AOrBQUM4Q7lDgoQEhBPEFIQzR\
HKAO4A8gFuApcCwgIlA8QD/AN/BVYKXArnCn8LBQzNEcoA7gDyAZcCwgIlA8QD/AMFDOEO5Q4KEBIQUhDNEcwAzwDYAIIBQAZWBmAGCAdOB/cHZAjsCAMJCwkiCUoJtQnwCc8ASgNWBgEHBgcIBzYHTgdkCOwIAw\
kLCSIJSgnwCc8AVgZkCOwIAwkLCSIJSgnwCc8AsAHNAVYGZAjsCAMJCwkiCUoJ8AnPAC8GVgYyCGQI7AgDCQsJIgkxCUoJXwmWCfAJzwBWBvYGZAjsCAMJCwkiCUoJ8AmNEM8AggHaBBcGIAYkBlYGMwc2B2QI7A\
gDCQsJIglKCfAJ+AkdDyQPOQ/PAIIBwAGHArMEFwYgBiQGVgYIB04HZAipCOwIAwkLCSIJSglNCVcJWwlhCaEJzQnwCQsKkAqjCtsKNQs9C0oLTAtQC10Lcgt7Cx0PJA85DxoQ7xIBEwwTDxMrEzATRBOIE88A2A\
CCAaEBtAHAAcMBhwKMArsC7gIdAy8FRgWIBckFEQYXBiAGJAZWBmAGdQZ4BvwGAwcIBxAHTgdSBxIIUQhkCJ0IqQi/COwIAwkLCSIJSglXCaEJ8AkLChcKGwpiCgMLfAzkDRsOTA5aDo4OCQ8dDyQPOQ9QD1gPjg\
8JEPMQKhFnEWkRgBGdEa8RHBJ0EnkSgBLFEtES1RLnEu8SARPPAIIBwAHSAYcCKgNWBggHTgdkCKkI7AgDCQsJIglKCVcJoQnwCQsKFwonDxoQjRAMEw8TEhMrEzATRBPPANIBMgLhAoQEmQQyBTsFPAVyBVYG8w\
dkCOwIAwkLCSIJSglXCfAJUAqBCsIKzAoXCysLTgtRC18LcAuUC40QHBGkErASwBLUEgwTDxMSEysTzwCCAlYGCAdOB2QI7AgDCQsJIglKCVcJYQmhCfAJEhAaEM8AhASZBAMFDQUvBTIFRgVnBXIFiAVWBmQI7A\
gDCQsJIglKCaEJ8AmBChcLXwswE88AVgYnCGQI7AgDCQsJIgksCUoJYQmhCfAJzwBWBmQI7AgDCQsJIglKCVcJYQmhCfAJzwBWBmQI7AgDCQsJIgkoCSwJSglXCVsJYQlnCaEJ8AnPAFYGZAjsCAMJCwkiCSgJLA\
lKCWEJ8AnPAIIBiwGXAVYGZAjsCAMJBgkJCQsJIglKCWwJmQmeCaMJ8AnPAJcBVgZkCOwIAwkGCQkJCwkiCUoJYQnwCc8AVgZkCOwIAwkLCSIJSgnwCYEKkwrTCkILRQtOC4YM0w3yDlwPXw+TD88RExIMEw8TEh\
PPAFYGCAdOB2QI7AgDCQsJIglKCfAJEAqEDIYM0w1cD18Pkw+lD+QP8Q8BEAwTDxPPAFYGZAjsCAMJCwkiCUoJ8AkQCpAKowrbCjULPQtBC0QLSgtMC1ALXQtyC3sLngumC7ULkA2CEPoQpBIME88AwAHkAkYFVg\
YIB04HXwdkCOwIAwkLCSIJSglNCfAJgQqSEUwTzwCCAuQCVgYIB04HEghkCOwIAwkLCSIJSgnwCYEKrBH4Ec8AggJWBmQI7AgDCQsJIglKCfAJzwAXBiAGJAZWBmQI7AgDCQsJIglKCfAJHQ8kDzkPzwAXBiAGJA\
ZWBvwGAwcIBxAHMwc2B04HUgdfBxIIZAjsCAMJCwkiCUoJ8AkLCh0PJA85D1ETzwBWBggHTgcSCGQI7AgDCQsJIglKCfAJAwvPAF0BVgZ5B34HiweTB2QIoQjsCAMJCwkiCUoJ8AkDCwwLcAx8DAkQVhCUEgETzw\
BdAVYGeQd+B4sHkwdkCKEI7AgDCQsJIglKCfAJAwsMC3AMfAwJEAETzwBWBjsHZAjsCAMJCwkiCUoJ8AlNEc8AVgYIB04HZAjsCAMJCwkiCUoJ8AnPAG0BewFWBvkG/AYDBwgHEAczBzYHRwdOB4gHEghVCGQIbg\
jsCAMJCwkiCUoJ8AnPAJcBVgZkCOwIAwkGCQkJCwkiCUoJ8AnPAFYGXwdkCOwIAwkLCSIJSglNCfAJVRHPAFYGZAjsCAMJCwkiCUoJ8AmSEcQRzwBWBnEGCAc7B04HXwdkCOwIAwkLCSIJSglNCfAJoQ0nDn8QZx\
GvEc8RzwBWBnEGZAjsCAMJCwkiCUoJ8AmxEPgRzwBWBggHTgdkCOwIAwkLCSIJSgmdCfAJFAvSAE0C7wLSAE0ChwPSAP0B7wLSANIA/QFNAu8C0gDvAtIAmwPTAGgDbAPTAOMA+QBDAf8BBwILAmkDOAQ1Bj8GRw\
ZbBmMGZgZnBqUGFwcgB0AHsAdyCDMKOAo8CpkK8wojCy4L0A2sEAMR1wBMCdgAFwYgBiQGYgrXDfsNUA5TDnUOvg7nDuwO9Q73DgkPHQ8kDysPOQ9QD1gPXg9jD2kPbQ+OD58PqA/uD1ET2ABQDmUO7A71DvcOKw\
9eD2MPaQ9tD58PqA/uD9gAEQYXBiAGJAYIB04HEghiCuQNCA4nDkgOTA5aDn8Ojg4dDyQPJw85D1EPow9RENgARAGCAoQDvAXJBSEHUw6+DvUO9w4JDysPQw9QD1gPXg9pD20PfQ+OD58PqA+wD80P2ADCAhEGFw\
YgBiQGCA6ODrEOHQ8kDycPOQ+jD7IP2ACDBmEKHwvTD9gA2ACrAtgAFwYgBiQGHQ8kDzkPXA9fD5MPpQ/kD/EPURPcAOUACwFGA88EogXgBQIGXQZiBiwHlQdxCPIKPQtKC0wLVwxlDLEMtQxoDVMOvg4JD44Pbh\
ByEHcQnhC5EMAQLxKpE7cT3QCECt0AcgKmA54FHgmECg4P3QCeBc4F3wDfAJwN3wANA00MjQycDIINnA3fAO4FUwxjEX0R8hETEt8S3wBTDI0M3wDkAZwMQA3fAOQBZgycDEANTg2cDa4N4wBDAQcCCwK1BbcFzQ\
UXByAHQAesEAMR4wBDAQcCCwK1BbcFFwcgB6wQAxHjAEMBBwILAhcHIAdyCKwQAxHjAEMBBwILArUFtwXNBRcHIAcyCjgKPAo/CiILLgvQDVwPXw+TD6wQAxHjAEMBBwILAhcHIAesEAMR4wBDAQcCCwLNBdgFFw\
cgB6wQAxHjAPkAQwEHAgsCaQM1BkcGWwZjBmYGZwalBhcHIAewB3IIMwo4CpkK8wojCy4LrBADEeMAQwEHAgsC2AUXByAHrBADEeMA+QBDAe0BBwILAk8CaQOyA6UFtQW3BcsF0QU1BkcGWwZjBmYGZwalBhcHIA\
c6Bz4HsAchCDMKOAqZCiMLjQy/DR0OrBADEeMAQwHtAQcCCwKyA7UFtwXLBRcHIAc6ByEISgysEAMR4wBDAe0BBwILArUFtwUXByAHIQisEAMR4wBDAe0BBwILArUFtwXLBRcHIAchCDEMSgysEAMR4wD5AEMB7Q\
EHAgsCTwJpA7IDtQW3BcsFNQZHBlsGYwZmBmcGpQYXByAHOgewByEIMwo4CpkKIwsdDqwQAxHjAEMB7QEHAgsCFwcgBzoHIQisEAMR4wBDAQcCCwKyA7UFtwUXByAHIQisEAMR4wBDAe0BBwILAhcHIAchCDEMSg\
ysEAMR4wBDAe0BBwILAhcHIAchCEoMrBADEeMAQwEHAgsCPgOyAzgEpQW1BbcF0QUXByAHMwo4CpkKIwuMDdANXA9fD5MPug/fD6wQAxF0E5sT4wD5AEMB7QH/AQcCCwJPAosCPgNpAwYEOASlBTUGRwZbBmMGZg\
ZnBqUGFwcgBzoHPgewBzMKNQo4CjoKmQojC9AN1Q3iDe4Nzg4hD6wQAxEGEuMAQwEHAgsCFwcgB6wQAxEGEuMAQwHtAQcCCwK1BbcFuQXCBRcHIAc7DU8NrBADEeMAQwEHAgsCFwcgB2oHrBADEeMAQwEHAgsCFw\
cgB0oMrBADEeMAQwEHAgsCFwcgB7EOrBADEeMAQwEHAgsCFwcgB6MHrBADEeMAQwEHAgsCFwcgB98PrBADEeMAQwEHAgsCsgOlBbUFtwXRBRcHIAeMDawQAxHjAEMBBwILAhcHIAchCKwQAxHjAEMBBwILAhcHIA\
fCD6wQAxHjAEMBBwILArUFtwW5BcIFFwcgBzsNrBADEeMAQwEHAgsCFwcgB0QOhA6sEAMR4wBDAQcCCwIUBxcHIAesEAMRsxHkAAoOEw5TDpsOvg4JD1QPjg8DEHoQfhCGEIkQuxDiEOQA5AD6ABwB5AD6ADkBcA\
HkAPoA5AB5BAIO4w4FDzwQ5AALBccIehB+EIYQiRC7EL0QwRDoEP0Q5AAOASEBhgHXAZACFQfHCCAJIgkADbsQ5AD6AAMBhgHXAcAIIAkiCYYQ5AD6AEQBRwFmAe4BYgKQAgEDpwMhB+sHIgheCIwKvQp6EH4Qhh\
CJELsQwRDEENIQ6BD9EOQADgGGAdcBCwVGCCAJIgmFCakJrgnbCeQA+gADAeQA+QD6AAMBaQPrAzUGRwZbBmMGZgZnBqUGsAffBzMKOAqZCiML5AAGAVYB5AD6AA4BEgeWCOQA+gBEAWYBYgKnAyEH1gfrB14IjA\
q9CuQARAEhB3MHFwgiCN4OAA/kAPoAEQFmAWkBcwGnAxIH6weMCuQA+QD6AAYBDgERAWYBaQM1BkcGWwZjBmYGZwalBhIHsAfrBxcIIggzCjgKmQojC+QATgG1AeQAnAhHDOQACwUgBXwF4QVWClkK5ABzASoL5A\
D5AGkDNQZHBlsGYwZmBmcGpQawBzMKNQo4CjoKQwqZCiMLeQvrAOsAsQe6B+sANQo6Cv0K6wCXC9oMyg3rAGAFEQmGEu4A9AAmBLEFBQyYEM0R7gD0ACYEmBC+Ec0R7gD0AOQBJgQFDJwMQA2YEM0R7gD0AEIDJg\
SYEM0R1xHuAPQA5AEmBFsMnAxADZgQzRHuAPQAJgSYEM0R7gD0AI8DJgQFDJgQzRHuAPQACQIbAvQC/wLXAyYESwRSBFYElgTuBFMOvg4JD1APWA+OD5gQzRHuAPQA9wETA7UDDQQmBCgE8wUFDJgQzRHuAPQA5A\
EmBN4LHAycDDYNQA2YEM0R7gD0APIBbgImBH8FVgpcCucKfwuYEM0R7gD0APIBHgMmBJgQzRHwAI0IVRLwAFUS8AAVBo0I8ABsAfAA8AANAhECXQNfDLMM8AASDxoPGBLfEvAA5gLwAFYI8AAAAT0BCgKAAhcEhA\
TnBBYGaAdtB48HqQclEFESxRLhEvAAAAFiAWcB+QENAskC3QIOBDoERQRtB3AHgQeKB6kHuQcJDxIPFg8aD1APWA+OD7cQGBImEj4SQxJGEk0SUBJaEnMSghLIEt8S7xLwALQR8ADxDPAArQPwAEsTchOKE7QT8A\
CMBO8Huwj3DYgP8AAfAVgBRAccCPcAUAQ1BUkFaAVvB6oHsQe6BxUN6g33DV0Odg73ALQCugIYA7cDjgUVDZ4N9wC0AhgDjgUVDZ4N6xL3APgA+ADBAQYDUgzsDNQQ+ABSDPgAvgVSDPgAgwr5AGkD7gU1BkcGWw\
ZfBmMGZgZnBnAGdAalBscGsAfhB+cH5wgzCjgKhgqZCiMLKgsuC88LghCgEKQQ+hADEWMRfRHyERMS3xKbE/kAaQPuBTUGRwZbBl8GYwZmBmcGcAZ0BqUGxwawB+EH5wfnCDMKOAqZCvMKIwsqCy4LzwuCEJwQoB\
CkEPoQAxFjEX0R8hETEt8SmxP5AGkD7gU1BkcGWwZfBmMGZgZnBnAGdAalBr8GxwawB+EH5wdzCOcIMwo4CpkK9AojCyoLzwvNDPAMcBB0EIIQoBCkEPoQAxFjEX0RvhHCEfIRExLfEpsTtxP5AGkD7gU1BkcGWw\
ZfBmMGZgZnBnAGdAalBscGsAfhB+cH5wgzCjgKmQqhCvQKIwsqCysLLguCEKAQpBD6EAMRYxF9EfIRExLfEpsTtxP5AGkDNQZHBlsGYwZmBmcGpQawBzMKOAqZCiML+QBpAzUGRwZbBmMGZgZnBqUGsga3BrAH9g\
czCjgKmQojC/kATQNWA2kDNQZHBlsGYwZmBmcGpQawBzMKOAqZCiML+QBpAzUGRwZbBmMGZgZnBqUGsAczCjgKmQojCzgQWBGhEfkAaQM1BkcGWwZjBmYGZwalBrAHMwo4CpkKIwsWDvUO9w4JDysPUA9YD14PaQ\
9tD30Pjg+fD6gPsA/ND/kAaQPuBTUGRwZbBl8GYwZmBmcGcAZ0BqUGqgbHBrAH4QfnBzMInwjnCDMKOAqZCsAKIwsmCyoLzwv1DSgOFA8yD4IQoBCkEPoQAxFjEX0R8hETEnoS3xKbE7cT+QBpAwwF7gU1BkcGWw\
ZfBmMGZgZnBnAGdAalBscGsAfhB+cHMwjnCDMKOAp1CoEKkwqWCpkKwArMCtMK2AoJCyMLJwsqCysLMQtCC0ULYwtpC88LMA0oDvIO8Q9wEHQQghCHEKAQpBD6EAMRYxF9EfIRExLfEpsTtBO3E/kAaQPuBTUGRw\
ZbBl8GYwZmBmcGcAZ0BqUGxwZ7B7AH4QfnBzMInwjnCDMKOAqZCiMLKgvPC4IQoBCkEPoQAxFjEX0R8hETEt8SmxP5AGkD7gU1BkcGWwZfBmMGZgZnBnAGdAalBscGsAfhB+cHMwjnCDMKOAqZCiMLKgvPC80M8A\
xwEHQQghCgEKQQ+hADEWMRfRG+EcIR8hETEt8SmxO3E/kAaQPuBTUGRwZbBl8GYwZmBmcGcAZ0BqUGvwbHBrAH4QfnB+cIMwo4CnUKmQrACiMLKguCEKAQpBD6EAMRYxF9EfIRExLfEpsT+QBcAWkDNQZHBlsGYw\
ZmBmcGpQZ7B7AH5wgzCjgKmQojC/kAAAFpAzUGRwZbBmMGZgZnBqUGQwepB7AHMwo4CpkKIwv5ADsCaQM1BkcGWwZfBmMGZgZnBqUGsAfxB0sIUAj5CDMKOAqZCiMLhRH/EggTFRMeE/kAaQM1BkcGWwZjBmYGZw\
alBtoGsAczCjgKmQojC40M+QCBAWkDNQZHBlsGYwZmBmcGpQZXB7AHMwo4CpkKIwtVEPkA+gIfA2kDeQM3BDwEWwQ1BkcGWwZjBmYGZwalBu8GsAczCjgKSQqZCtIK4AojCyYL9Az5APoCHwNpA3kDEAQ3BDwEWw\
SPBTUGRwZbBmMGZgZnBqUG7wawBzMKOApJCpkK0grgCiMLJgv0DIINHA59EUoSaxP5AGkDeQM8BFsENQZHBlsGYwZmBmcGpQawBzMKOAqZCiMLfwz5AIABigFpAzUGRwZbBmMGZgZnBqUGaAewBx0KMwo4CpkKIw\
v5AGkDNQZHBlsGYwZmBmcGpQawBzMKOAqZCiMLjQz5AGkDNQZHBlsGYwZmBmcGpQawBzMKOAqZCiMLLRE9EfkAaQMQBDUGRwZbBmMGZgZnBqUGsAczCjgKmQojC/kAaQM1BkcGWwZjBmYGZwalBrAHMwo4CpkKIw\
sqC/kAaQM1BkcGWwZjBmYGZwalBrAHMwo4CpkKIws0EX0RgxH5AIgBvwHRATsCaQM1BkcGWwZfBmMGZgZnBqUGsAdLCFAIvgghCjMKOAqZCiML/xIIEwsTFRMeEyoT+QATAWkDNQZHBlsGYwZmBmcGpQawBzMKOA\
qZCiML+QARARMBXwFpAzUGRwZbBmMGZgZnBqUGsAczCjgKmQojC/kAMwNpAzUGRwZbBmMGZgZnBqUGsAczCjgKmQojC/kAiAG9AQMCaQM1BkcGWwZjBmYGZwalBrAHwAc8CEgIMwo4CpkKIwv5AGkDNQZHBlsGYw\
ZmBmcGpQawBzMKOAqZCiMLXBH5AGkDNQZHBlsGYwZmBmcGdgZ7BqUGpwarBscG1wbkBkcHTAewB+EH5we3CMYI8wj3CC4JQAloCY0JmgmxCSQKMwo4CpkKIwvcERMS+QBpA/IEAQU1Bj0GRwZLBlsGYwZmBmcGdg\
Z7BqUGpwarBr8GxwbXBuQG7wZHB0wHsAfhB+cHtwjGCPMI9wguCUAJaAmNCZoJsQnGCSQKMwo4CpkKIwvcERMSPRP5AGkDNQZHBlsGYwZmBmcGpQawBzMKOAqZCiMLMg/5AGkDNQZHBlsGYwZmBmcGpQawByEKMw\
o4CpkKIwv5AGkDNQZHBlsGYwZmBmcGpQYqB7AHMwo4CpkKIwv5AGkDNQZHBlsGYwZmBmcGpQawBxcIIggzCjgKmQojC/kAAAFpA9gDNQZHBlsGYwZmBmcGpQawBzMKOAqZCiML9Az5AGkDNQZHBlsGYwZmBmcGpQ\
Z7B7AHMwo4CpkKIwv5AGkDNQZHBlsGYwZmBmcGpQawBzMKOAqQCpkKowrbCiMLNQs9C0oLTAtQC10Lcgt7C04S+QBpAzUGRwZbBmMGZgZnBqUGsAczCjgKmQojC0ALgBD4EP8QWBH5AGkD6AU1BkcGWwZjBmYGZw\
alBrAHlggzCjgKmQojC3kL+QBpAzUGRwZbBmMGZgZnBqUGsAczCDMKOAqZCiML+QD9BvkAxQH9BvkA/QaFCgEL9A75AAoF0gUBBh8JeRB9EIUQuhDOEOkQFBH5AMAIHwkIDKsT+QD6APoANwMFCwcQDhA3EF0Q+g\
DuBR0HMAopDAEOYxF9EfIRExLfEvoAEQESBxcIIgj6ABEBEgfWBxcIIgj6ANYH6wf6ABIH+gDWB/oAAwGGELsQxBCWEfoA/QASB6kH+gADAfoARAEhB4wKvQr6AO4FJgiGCioLFgwpDDcMzQzwDDANcBB0EIIQpB\
D6EAMRYxF9EbsRvhHCEfIRExLfEv0AxAEgBakH/QAAAakHrgf9AJAKowrbCjULPQtKC0wLUAtdC3ILewuuE/0A/QBiAXAH/QBiAf0APQH9AKkH/QD5ARIPGg8YEt8S/QD5Af0AcAf/AGQBjgeDCv8A/wBaCIMKAA\
E9AUMHbQepBwABYgFnAfkBDQJKAskC3QIDBA4EFATuBakHmQwSDxYPGg9jEX0R8hETEhgSIBIjEiYSPBI+EkMSRhJNElASWhJkEnMSghLfEgABPQEKAqkHAAFmAeAD5gsAAR4BWgFSAiwDQwepBxsIAQGqB/cNiA\
8DAQYBCQEJASoGEQFfAXMHywcXCCIIEQFfAREBFwgiCBEBEQETAV8BFwgiCJIIEQETAV8BkggRARMBXwE4BhcIIgiSCJAKowrbCjULPQtKC0wLUAtdC3ILewuXC0ESEQFcAV8BFwgiCBEBXAFfAREBXAETAV8BeA\
ITARMBXAEXCCIIkggTAVwBkggTAV8BkggJD1APWA+ODxMBXwGSCBMBkggTAe8Mlw0TAUcBOQwYDxQBFAEYCBQBGAh6DRYBbAiJChYB+AFXA6kEiQoWAVcDTwSHBKkEiQofExYBiQoWARcBTAEPCGIIswlLE3ITih\
O0ExcBswkXAUwBFwEXAWwB+QFtCBIPGg8jDxgS3xIXAWwB+QH1A20IFwFsAW0IjQgYAQMQIhAYARkBcQGmCBkB5wGgA8kEpggZAS8GRgZ7BqkGrgbrBvwGAQcDBwYHDAcZBxwHTgeRB9kH/wcfCEUIjgjfCO8J+g\
kxCkUKkAr2CkoLTAt7C9INGQEbATgBGAcbARsBOAEcAR4BWgEsA9gDagcbCDUKOgojEK0RHgFaAUMHbQepBxsIUw6+DvEO9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA+wD80PtxAYEtwSIQGGARUHIAkiCT8JIQ\
EVByAJIgk/CSEBUgIVB4QHiBKzEuQSIQGXAQ4HFQeEBwYJCQkLCSIJSgmrDdwQiBKzEuQSJAEkAbcTJQEnAScBMgo8Cj8KIgtKC7cTKAEqASoBgAgrAS0BgAguAS4BgQgwATIBMwE1ATYBOAEYBzsB4AXGBqAK7A\
xTDr4OCQ+OD7kQwxCVEdkROwG1AqUDdgYsB6gHtgeDCnIQdxC5EMAQwxDnEO4QlRG3Ez0Bjwc/AUEBLwZGBnsGqQauBusG/AYDBwYHDAcZB04HkQfZB/8HHwhFCO8J+gkxCkUKkAr2CkoLTAt7C0EBQgFsB4kHrQ\
exB7oHIAi6CKwJCgrMEEERQgHjAT4CRQJlAo8ClQIJBWwHqQetB64HuQfUByAIugjpCB4JrAlMCnEKhAoSCygLFg2lDXgQ7RFFAYcKcg9FAUUBxQGvBksBuAFLAZkBSwFLAaQITAFOAUcMTgFPAVMBvAE7CIcKVg\
FaAVICLAO+A+wDEQSSBQoGGwhUCu0KHwuCD4YSWgFnAakHWgFcAZIFXAFfAVwBXAECDlMOvg7UDt4OAA8JDwwPjg9dAYICfgehCAMLDAsNDDkMcAx8DJMM7wyFDgkQVhCUEgETXQFdAe4KAwt8DAkQARNfAWABdA\
eAB5UH1QdgAbkFPQZ0B4AHlQfVBxgIKwhgAbkFdAeAB5UH1QcYCCsIYAG5BT0GdAeAB5UH1QcrCGABuQU9BnQHgAeVB9UHYAF0B4AHlQfVBysIYAE9BnQHgAeVB9UHYgEpA8EEgQfuBywMYgHuBSwMYxF9EfIREx\
LfEmIBgQdiAWUBlQiFCmYBeQsqDGYBAQOnAxYIZgEBA6cDqBBnAakHaQFsAW0BWQM+BGcE4QSMCDgLIBMsE20B9gMICFcM4hFtAXsB+QYzBzYHRwcSCFUIbghvAXMBMwNvEHMQohC7EL0QwRDYECcRlhFzAXUBhg\
GNAUIImwj+CXUBhgHYEHUBjQEoA+4HQgibCP4JdwGCAYsBlwGlAQYJCQkLCSIJSglsCZkJngmjCbsJJwrKENwQ8xCzEncBggGLAZcBBgkJCQsJIglKCZ4J3A3KEPMQfgGEAX4BygF+ATsC/xIIEx4TfgHPATMCfg\
F+ATcTfwGFAXYFOwwvDlMOvg4BDwYPCQ+FD44PfwGzAS8OAQ8GD4UP/g9/AX8BjwGCAfYGBAhNCSsTggGXAasBBgkJCQsJIglKCYIBlwGrAcMGBgkJCQsJIglKCYIB9gYrE0sTchOKE7QTggHTBvEGOwfJCAEKCQ\
9QD1gPjg/zEB8RKhFnEWkRgBGdEboRggEaBIgFvQfIB00J4QooCy0MjBCTECARVBGQEZ0RsxEGEoIBKgOSBk0JhgyCAYsBlwEIB0cHTgcGCQkJCwkiCUoJbAmCAYsBlwFjBQYJCQkLCSIJSglsCXAJmQmeCaMJuw\
mCAZcBaAcGCQkJCwkiCUoJmQmeCaMJggGLAZcBBgkJCQsJIglKCZ4JggGCAdgBZA6GAZUByAE7Ar0Q/xIIEx4TLhOGAZUByAEuE4YBhgHIAYgBvQE7AuUFJQYoBvEHFwgiCDwISAj5CCgLCQ9QD1gPjg9dEIURqh\
H/EggTHhNHE40TiAG9ATsC8Qc8CEgI+Qj/EggTFRMeE4gBjQH+CY0BjwEWA5cIqgneDUkPTBNmE3ETgROIE5ETkQEqBtEJFA83D5EBKgYLCxQPNw8IEA0QIhBKEEwQpRKSAZIByQaXAQYJCQkLCSIJSgmXAQYJCQ\
kLCSIJSglcD18Pkw+lD+QP8Q+XAQYJCQkLCSIJSglsCXAJlwEGCQkJCwkiCUoJmQmeCZcBwwYGCQkJCwkiCUoJlwEGCQkJCwkiCUoJUhGXAQYJCQkLCSIJSglcD18Pkw+lD+QP8Q8BEJcBFwYgBiQGBgkJCQsJIg\
lKCR0PJA85D1wPXw+TD6UP5A/xD5cBLwYyCAYJCQkLCSIJMQlKCV8JlgmdCVQKlwEXBiAGJAYvBnYGewanBqsGxwbXBuQGRwdMB+EH5wcyCDYIQAi3CMYI8wj3CAYJCQkLCSIJLgkxCUAJSglfCWgJjQmWCZoJnQ\
mxCSQKHQ8kDzkP3BETEpgBrAE7AgAJ/xIIEx4TmAHlBZkBsQH1BqEOiA9/EB4TMxOZAZkBAgj2CZsBfATYBNkExgUWBvcJBA4RDkwTmwHGBTUKOgoRDpsB/AHGBRYGEQ6eAacBngGeAaMBewifAZ8BfAigAaEBoQ\
F9CKQBpQGnAagBqQGrAbABzQGwAbABrhO1AbUBAQsUDzIPuAG6AToIuwG8AYIEMgajBqcGqwY7CLQIwwjGCPAIZAloCXYJmgmxCQgKUQ+JEr8BwQH3CBoJSgmKCcEB9wiKCcEB9wgaCUoJwQHEAT4CZQKpB64HuQ\
fYEMQBxQHHAS8EUASIBPwGHwi7CtoM4gxsDX8NmA3SDaQO2A7TD9EQTBPIATsC+QgoC90N/xIIEx4TcBPLAYIN4Q1VDnIR1wGiBMMGIQciCJwKPAxTDr4O3g4ADwkPjg/XAccIIAkiCb0Q1wEcBtcBIAkiCXoQfh\
CGELsQvRDBEMQQ6BDYAWgCvgeXCDoP2AHYAWQOvA7eAUoD3gHeAXYS3gE3AwULBxAOEDcQXRDjAeQBnAxADeQBWwycDEANTg3kAZwMQA1ODeQBnAxADQkS5AHeC5wMQA3kAWYD3gtmDJwMQA1uDeQB3gtmDJwMQA\
3kAZEMnAxADeQB0AKcDEAN5AGcDEANphDkAWYDnAxADeQB7gUcDIIMnAxADV0NYxF9EfIRExLfEuQBLwycDDYNQA3kASUMnAxADeUBAwIOA7AHFAl/CWcMphA1EecB6QHrAe4BeQKrA9QDogT6BGQFHgZoBrEHug\
fbCQ0MOQw8DJMMGA8oD0UPGRLyAT0GkAqjCtsKNQs9C0oLTAtQC10LaAtyC3sLGxIeEioSMhKcEsISxhLlEukS+BLyAR4DbQWSBTUKOgprC7EO8gGXAgoDEQXDBVkKeAp5C38L9AH0AeAF+Av3AfcBnwPzA0sEUg\
R3BJwErATHBFUM9wFLBHcErATHBFUM9wFLBKwExwRVDFMObg5zDnoOlg6ZDr4OyA4JD40Pjg/4AQ4E/QSxCz8MnA1uDnMOeg6WDpkOyA6NDw0T+AEOBP0EsQtuDnMOeg6WDpkOyA6NDw0T+QEUBKkH+QENAhECXQ\
NfDJkMowyzDBIPGg8jDxgSVRLfEvoBLgKvBe4F3wsBDCYMLQzRDHAQdBBjEX0R8hETEi0S3xL6AS4C7gXfCwEMJgwtDGgMuQzRDHAQdBBjEX0R8hETEt8S+gEuAu4F3wsBDCYMLQzRDHAQdBBjEX0R8hETEt8S+g\
EuAt8LAQwmDC0M0QxwEHQQ+gEuAt8LJgwtDFYM0QxwEHQQ+gEuAu4F3wsBDCYMLQy5DNEMcBB0EGMRfRHyERMS3xL6AS4C3wsmDC0M0QxwEHQQ+gEuAt8LJgwtDNEMcBB0EC0S+gEuAtgF3wsmDC0M0QxwEHQQ+g\
EuAqACqAXuBd8LAQwmDC0M0Qz+DnAQdBBjEX0R4xHnEfIRExItEjQSfhK1EtoS3xK3E/oBLgKNA98LJgwtDNEMcBB0EPoBLgLuBd8LAQwmDC0MhwzRDHAQdBBjEX0R8hETEt8SrBP6AS4C7gX9Ct8LJgwtDNEMCg\
1wEHQQYxF9EfIRExLfEvoBLgI1A7ADNQo6CiwL3wsmDC0M0QxwEHQQ+gEuAqAC3wsmDC0MSwzRDHAQdBCsE/wB/QEDAgQCRgIJBBEEGQQ3BKUFBAIFAgkC/wIJAuoDCgINAg0CqQcNAhECXQMOAhACXAPgBB8TEA\
KyDBICFQIRAzMDcgwVAhEDMwNUCnIMFgKNAxYCWgUWAhYChwUYAuoCGAIJD1APWA+ODxgCGQIsB3QH3Qv2C6INtxMgAucC+gIfA3kDCAQQBDcEPARDBGME5wR6BVYKhQuCDdkNUw6+Ds8OCQ+OD0oSIgJaA3sDow\
M6BD4EVARdBGcEhASUBJkEpQR7BX0FngWiBaYFDgZBBmoHsQe6B68IGAltCVILUwuiCwsOFg4eDiQONQ5RDmYOaA6pDr0OyA48D2gPjQ+eD7YP5Q/hEgYTCRMsE0oTkhOVEyYCJgLGAt0DJgIUAx0NCQ8SD1APWA\
+OD10QJgLGAt0DEwwmAsYC3QMiDSkCKQIYCCkCGAhTDr4OCQ+ODzACYAbFBuQH7g03DkoOMAInCIEKMwJHAsQD6xA7Av8SCBMeEzsC9gf/EggTHhM7AiUGKAbxB/kIKAtdEIURqhH/EggTHhNHE40TOwJTDr4O8Q\
4JD1APWA+OD/8SCBMeE0cTjRM7Av8SCBMeEyYTOwL/EggTHhONEzsCNwMFCwcQDhA3EF0Q/xIIEx4TOwIXCCII/xIIEx4TOwKcCP8SCBMeEzsCdQv/EggTHhM7AuUF9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA\
+wD80P/xIIEx4TOwL/EggTHhMuE0ACdQKIAqYF+QVnBq4MTA2bDVEOZg56Dr0OyA6NDzMSchJFAgkPQQ9QD1gPjg9QEV8SRQJFApUCCQXUByAIKAstEEYCTQJSAtgD2gM0BYQHUgKRA1cFmQXcEkETUwKRA+4FnA\
1jEX0R8hETEt8SVAKaBW4NWwJdAoICXQJ9AwkEPQRdAt4HXQIRBD0EXQL2An0D7AM9BN4HXQLIA2AGXQKeBl0CXQLMApIFCAdOB4gHjQcSCFQK7QofCyMQYALBAoID/wMYBbQF1AYwCFIIXAmoCvAKKAtkC3EL1A\
zkDLcNuw1dDrgO9g9qEHYQQBGYEUgSlRLBEvMS/BIRE2ICZAK0BZoHZgK8BK8H+wpqAvMNWg4qD50Ppw9qAuEO5Q6dD6cPChASEFIQbgJ1AqECpgVTCzUOqQ5oD7YPdQKhAqYFIgZTCzUOZg6pDmgPng+2D3cCfw\
NuDnMOeg6WDpkOyA7rDj4PjQ8NE3cCeAJvBHgCeQI2BmgGNQp5AjYGNQo6CnkCuAWxB7oH8gdHCPoIhwpRD34P/w97AioFiwVdEJgSgAIkAykDtASxB7oHGAk7CW0JSQ9RDyUQMBCBAo4CEAUVBZ4FhAl3Cg4PVx\
CQApECMAftCEAJqgmRApsCvAeBCsISqQKeBjkJqQKpApAKowrbCigLNQs9C0oLTAtQC10Lcgt7C6kCJwo1CjoKiQupAlwPXw+TD6kCsAIXBiAGJAYdDyQPOQ+pArACVAqpAv0LqQLiCCwLmA2pApQGNQo6CqkC1Q\
MVBlMOvg4JD44PqQIKBgkPUA9YD2kPbQ+OD80P4w+LEpYSqQIXBiAGJAZUCh0PJA85D6kCrgKrAqsCNgZoBoMGbQcjEKsCFQZTC2sLqwIVBq4CVAquAq4C1gv9C64CCgauAqYOrgKwArACsAIKBrAC9guDDcEOsA\
LqArQCugKOBfAF1AvYC9wL4gvqC4wM5gyeDVMOvg4JD44PtxO0AroC8AXUC9gL3AviC+oL+AuMDLQCugLwBdQL2AvcC+IL6guMDLQCugKOBVMOvg4JD44PtAK1ArQHtgK2AlYKWQq4CjYNtwK8AlwKnA28Ar4CPg\
VTDr4OCQ8fD0EPjg9fEr4CvgI+BRUGvwIjAycDzwi/AiMDJwPACd4JwgLCAtwDNgwhDcQCZgNVDcQCxQLGAsgCyQKpB8oCJBLKAsoCUAV2BVkHagewCQEPag/qDxkSZxLKAmcD0ALTAjcDzwkBCgULCQ9QD1gPjg\
8HEA4QNxBdEDYT1QLVAm4DcwMmBNcC2wIqDNsC2wLPBfUO9w4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA/ND9sC9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA+wD80P3gJUBBYGOwkVEPoShxPkAnoDrBHkAu4F/Q\
pjEX0R8hETEt8S5gLnAlMDNwTqAu8C8gJmA6EEwATuBWMRfRHyERMS3xLyAqEEwAT4AkoPAQOnA9gQAQOnA3YHAQOnA78F7gUqDE0MnA2oEGMRfRHyERMS3xIKA18EFAXJBVYKWQpTDloOvg71DvcOCQ8rD1APWA\
9eD2kPbQ99D44Pnw+oD7APzQ8KAwgENwQ8BGMEEQV6BcMFeAp5C38LCgMLAwsDEg8aDxgS3xILAw4MnA0LA5wNEQMWA6UFFgM9BhgIGAPhDuUOChASEFIQGAMYAy4NGAOtDRgDrQ0NDhgDng2tDRgDVAoYA5AKow\
rbCjULPQtKC0wLUAtdC3ILewtRExgDyQwYA84QGANLDxgDng0YA4kNHgMfAwUFDAUZBR4FIwVBBUwFVgVyBXoFgQWPBRUG4AojCx8DBQUMBRkFQQVMBVYFjwXgCiMLsREkAykDJAMpAzAQJAPBBCUDJwP4EP8QKx\
FYESgDKAP9Cu8NYQ4sA9gD2gM0BVcFhAf9ClMOvg4JD44PshAYEtwSLQPGCOYMLQPGCDMDNANWCiMLNQPsAzUDNAg1AzcDVAZACvoKBQsOCzcDJApOCsYK+goFCw4LUAtVC28Luws3A10HxQckCvoKBQsOCzcD+g\
oFCw4LNwMvBjIIMQlfCZYJ+goFCw4LXRA3A/oKBQsOC1MOvg4JD44P8A8HEA4QFBAZEDcQXRA3A/oKBQsOCwcQDhAZEDcQXRA3AwULBxAOEDcQXRA3AwULBxAOEDcQPBBdEDcDnQQFCwkPUA9YD44PBxAOEDcQPB\
BdEDcDBQsHEA4QNxBdECATNBM3AwULUw6+DgkPjg8HEA4QNxBdEDcDkAqjCtsKBQs1Cz0LSgtMC1ALXQtyC3sLBxAOEDcQXRA3AwUL4Q7lDgcQChAOEBIQNxBSEF0QNwN5BAUL4w4FDwcQDhA3EF0QNwMFCwcQDh\
A3EF0QNBM3A3kEVAoFC+MOBQ8HEA4QNxBdEDcDiQN0BAULIA45DlMOvg71DgkPUA9YD44P3g/wDwcQDhAUEBkQNxBREF0QUBE2E6sTNwMFCwcQDhAUEBkQNxBdEDcDBQsHEA4QGRA3EF0QNwMFC1MOvg71DvcOCQ\
8rD1APWA9eD2kPbQ99D44Pnw+oD7APzQ8HEA4QNxBdECISNwMFC1gPBxAOEDcQXRA3A8sG4QbuBisKBQsHEA4QNxBdEDcDAQsFCwcQDhA3EF0QNwOhB7sIBQsHEA4QKxA3EF0QNwOhB7sIBQv7DVMOdQ6+DuwOCQ\
+ODwcQDhArEDcQXRA3AwUL4Q7lDvUO9w4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA/NDwcQChAOEBIQKxA3EEkQTRBSEF0QNwMFCwcQDhArEDcQSRBNEF0QNwOQCqMK2woFCzULPQtKC0wLUAtdC3ILewu+CwcQDh\
ArEDcQTRBdEAkRtxM6A6UF7gVjEX0R8hETEt8SOgM7Ay4F5QXuBZwMUw6+DvUO9w4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA/HD80PYxF9EfIRExLfEjwDPgOlBbUFtwXuBTMKIwuMDWMRfRHyERMS3xKbE0ADEg\
U+BVMOvg4JD44PQANPBQkPUA9YD44PQgNGA0oDqwa0BgEHBgdWEksDkwlNAyIEUwM3BDwEVgrZDZwOVgNWAzwErQRYA1kDmwNqElkDXAPQBF0DyARfDLMM9Q73DgkPEg8aDyMPKw9QD1gPXg9pD20PfQ+OD58PqA\
+wD80PshC3EBgSOBI8EkMSVRJ3Et8SYQNPBtMGPwpTDr4OCQ9UD44PZANmA2YD7gUDDWMRfRHlEfIRExIsEt8SZgPuBWMRfRHyERMSLBJ9EtkS3xJsA+IDFwlsA24DcwMmBG4DcwMmBO4FjA1jEX0R8hETEt8Sbg\
NzAyYE7gXZC6IMrQzNDHENjA1uA3MDJgTZC6IMcQ2MDXYDdgO7DFsNeQ12A3AHqQcWDXgDfQO1BbcFMwojC30DfwMOBPkEbwd3CsQLDAw/DF8NpQ0NE0YTgROqE38DAwQOBP0EdQVcCnEKsAs/DJwNpQ1uDnMOeg\
6GDpYOmQ7IDusO7w4+D40PDRNGE6oTgQP+A1QEggSEBHYGewanBqsGxwbXBuQGRwdMB+EH5we3CMYI8wj3CC4JQAloCY0JmgmxCSQK3BETEgQTPROHA4kDHAZLE0wTThNmE3ITgROKE7QTiQMcBksTThNyE4oTtB\
OPA5EDWBGZA5kDowRTDpUOlg6+DgkPjg+bA5wDngOWBMsEngOWBKcD4APuBVsGXwZjBnAGdAbHBrAH4QfnByYI5wiZCiMLKgvPC+YLzQzwDHAQdBCCEKAQpBD6EAMRYxF9EbsRvhHCEfIRExLfEpsTpwPgA+4FYx\
F9EfIRExLfEqcD7gWGChYMKQwwDWMRfRHyERMS3xKnA+4FhgpjEX0R8hETEt8SqwPuBWMRfRHyERMS3xKrA6sDAASrA54GpwytA64DrgPMDLADsAMXBiAGJAYIBzsHTgdfB9IJCQ8dDyQPOQ9QD1gPjg8vELEDQA\
21A7cDuwO8A70DvgPCA8QDxAPBECcRxAPmBMcDyAPJA0sEUgS5BCUFiA/JA0sEUgTMA00EfQSrBC8GMggxCV8JlgnoDewN8A35DUIOWw5fDmIOeA6KDokPzANNBH0EqwQvBjIIMQlfCZYJ7A3wDfkNQg5fDmIOeA\
6KDokPzANNBH0EqwTMA1cE0APRA9QDHgbuBjQJkAqjCtsK7gooCzULPQtKC0wLUAtdC3ILewtFDy0Q1QNNBH0EqwQVBhoGUw6+DgkPjg/VAxUGUw51Dr4O7A4JD44P1QM+BVMOvg4JD1APWA+OD9UDFQZTDr4OCQ\
+OD9UDTQR9BKsEFQbYAxcE2APaA2cF+AVoB3EKSg0NExETmBPfA+AD5gMyC+oDVgTqAyUGKAvVDVMOvg4JD44PDRAeEF0Q7APuA5kF7gUSDxoPLw9jEX0R8hETEhgSIBI+Et8S7wPyBEMFVAV4BUMMbhP1A1YM9Q\
PIBPwDAgQGBAgENwTZDQgEgg0QBDwEEAQVBB0EUAS8BFAFdgUyBj0GowZqB6oHXAi0CMMI8AhkCTcKtQoZBBoEGgQrBV0FgQUaBKYF6AXBDRoEpgXoBRoEpgUaBAMFDQUaBTIFSgWmBRcGIAYkBj0GLQqBCpMKwg\
rMCuEK5grtChcLQgtOC1ELVgtfC2MLcAt0C5QL9QwdDyQPOQ8jECYQLxCCEM8RbRLlEvUSHAQgBIQEdgbwCigLBA4iBCYEQA0oBCsELQQvBFAEiARgBW0FkgVrC9oM4AziDMoN0g2kDtgOMQQ3BDcEPARDBEgEOQ\
Q8BDwEZgQ9BD4EQARBBFkElgTVDUEEQwTnBKYQNRFWEVgRnhHJEUMESAREBEkERQRHBEsETARTBCQJRRBNBH0EqwQXBiAGJAYDC3wMHQ8kDzkPCRBWEFkQARNNBH0EqwTIBBUGaw5NBH0EqwTIBBUGEA5rDk0EfQ\
SrBBUGTQR9BKsETQR9BKsEugQXBiAGJAZ7BpAKowrbCjULPQtKC0wLUAtdC3ILewsdDyQPOQ9NBH0EqwS6BC8GewYyCDEJRglfCZYJAwt8DAkQVhABE00EfQSrBHgHGA54DooOiQ+rD00EfQSrBLoEEQYVBhcGIA\
YkBi8GMggxCV8JlglKDlAOZQ6xDh0PJA85D6MPsg9NBH0EqwQvBjIIMQlfCZYJ6A3sDfANQg5bDl8OYg54DscOTQR9BKsE8A1iDk0EfQSrBBUG+Q0JD1APWA+OD00EfQSrBOgN7A3wDfkNQg5KDlsOXw5iDngOxw\
5NBH0EqwQSDxoPGBJkEt8STQR9BKsEEg8aDxgS3xJNBH0EqwSQDk0EfQSrBLoE8A1iDk4EeASGBJEEqAStBK8E9Q73DgkPKw9QD1gPXg9hD2kPbQ99D44Pnw+oD7APzQ9OBHgEhgSRBK8ETwSHBKkEUASIBAMLfA\
wJECMQNRA/EFYQWRABE1AEiARQBIgEFwYgBiQGYAYRCR0PJA85DyMQJhA4EEYQRxBQBIgEOQlQBFAEkAqjCtsKNQs9C0oLTAtQC10Lcgt7C1AEiASvClAEiAQZEmASUASIBFETVxNQBOAMdg6kDlMEDQxTBFQEng\
asCq8KVAT7CFQEngb7CM0NVgTuBF0Ebg5zDnoOlg6ZDsgOjQ9iBHsFfQWqBbUQQhJiBFMLNQ6pDtwOYgQIBigLUgtTC9ANNQ6pDtwOBhNKE5UTZgRqBG4EewavCJAKZgt7C6ALbwRxBHIEdQThDuUOChASEFIQdQ\
R8BDIKPAo/CiILLguEBIQElATYBN0EFgYlEEUQTBNmE4QE2ATdBBYGRRCGBNAEiASWBJ0ENBOhBAQToQSVEKEEogScCjwMGA+iBMMGpwSpBP4IrAyfEvwSrwT1DvcOCQ8rD1APWA9eD2EPaQ9tD30Pjg+fD6gPsA\
/ND7MEFwYgBiIGJAYvBggHEAdOBzIIMQlfCZYJ8gksC9cNHQ8kDzkPugTBBMcEyATIBCMQyQTBBskEywTNBM8E0AR2BnsGpwarBscG1wbkBkcHTAfhB+cHtwjGCPMI9wgMCS4JQAloCY0JmgmxCSQK3BETEtcEMg\
Y3CtcE1wQyBtgE3QTYBN0EHgYlEOAEbg5zDnoOlg6ZDsgOjQ/hBCAT5gTmBOoE5wS8C70Lgg0IEecEwAdAC5wLgg2AEEgRbBECEtMS5wToBCcK6ATqBO0E8gQBBfIEQwVUBUMMRQ2MDXAQbhPyBPIEbhP5BHUFag\
dvB50HsQe6B1wKcQqwC9oM4AxuDnMOeg6GDpYOmQ6kDsgOPg+NDw0TRhOqE/kE+gT7BAYFEgVLE5YT+wQGBRIF1QtzDHENjA1LE2sTlhOZE/sEBgUSBXAFSxOWE/sEBgUSBXAF6wpLE5YTAQW6CgEFAwUNBQ8FGg\
UfBSIFMgVABUoFcgWABe4FaAfXCS0KNAo5CkYKVwp0CoEKkwqWCqEKzArPCtMK2ArfCuEK5gr0Cv8KYQtpC+wLJw3hDvIOXA9fD5MPpQ/kD/EP9Q/6DwEQcBB0EIIQhxCPEJIQ+hADEWMRfRHSEfIRExJdEnAS3x\
J0E5YTtBO3EwQFBQUMBRkFHgVBBUwFVgVyBYEFjwUFBSAFIwWBBXkLbxC7EL0QwRDwEAYFHAXrCrMLDQUPBRoFMgVKBXIFgAXuBS0KNAo5CkYKVwp0CoEKkwqWCqEKzArPCtgK3wrhCuYK9Ar/CmELmQvsCycN5Q\
5cD18Pkw+lD+QP8Q9wEHQQghCHEI8QkhD6EAMRDBFjEX0R0hHyERMSXRJwEt8SdBOWE7QTtxMNBQ8FGgUyBUoFcgWABe4FLQo0CjkKRgpXCnQKgQqTCpYKoQrMCs8K2ArfCuEK5gr0Cv8KYQvsCycNcBB0EIIQhx\
CPEJIQ+hADEWMRfRHSEfIRExJdEnAS3xJ0E5YTtBMNBQ8FGgUyBUoFcgWABS0KNAo5CkYKVwp0CoEKkwqWCqEKzArPCtgK3wrhCuYK9Ar/CmEL7AsnDXAQdBCCEIcQjxCSEPoQAxHSEV0ScBJ0E5YTtBMNBQ8FGg\
UyBUoFcgWABT0GLQo0CjkKRgpXCnQKgQqTCpYKoQrMCs8K2ArbCt8K4QrmCvQK/wphC3IL7AsnDXAQdBCCEIcQjxCSEPoQAxHSERsSHhIqEjISXRJwEpwSwhLlEukS+BJ0E5YTtBMNBQ8FGgUyBUoFcgWABS0KNA\
o5CkIKRgpXCnQKgQqTCpYKoQrMCs8K2ArfCuEK5gr0Cv8KYQuZC+wLJw1cD18Pkw+lD+QP8Q8BEHAQdBCCEIcQjxCSEPoQAxHSEV0ScBJ0E5YTtBMNBQ8FGgUyBUoFcgWABS0KNAo5CkYKVwp0CoEKkwqWCqEKzA\
rPCtgK3wrhCuYK9Ar/CmELaQvsCycNcBB0EIIQhxCPEJIQ+hADEdIRXRJwEnQTlhO0E7cTDQUPBRoFMgVKBXIFgAUtCjQKOQpGClcKdAqBCpMKlgqhCswKzwrYCt8K4QrmCvQK/worC2EL7AsnDXAQdBCCEIcQjx\
CSEPoQAxHSEV0ScBJ0E5YTtBMNBQ8FGgUyBUoFcgWABS0KNAo5CkYKVwp0CoEKkwqWCqEKzArPCtgK3wrhCuYK9Ar/CmEL7AsnDXAQdBCCEIcQjxCSEPoQAxHSEV0ScBJ0E5YTtBO3Ew0FDwUaBTIFSgVyBYAFLQ\
o0CjkKRgpXCnQKgQqTCpYKoQrMCs8K2ArfCuEK5grvCvQK/wphC+wLJw1wEHQQghCHEI8QkhD6EAMR0hFdEnASdBOWE7QTDQUPBRoFMgVKBXIFgAUtCjQKOQpGClcKdAp9CoEKkwqWCqEKzArPCtgK3wrhCuYK9A\
r/CmEL7AsnDXAQdBCCEIcQjxCSEPoQAxHSEV0ScBJ0E5YTtBMNBRoFMgXuBTsGNApCCkYKdAqBCpMKlgqhCs8K2Ar0Cv8KFQthC+wLXA9fD5MPpQ/kD/EPcBB0EIIQhxCPEJIQ+hADEWMRfRHSEfIRExJdEnAS3x\
J0E5YTDQUaBTIFOwY0CkIKRgp0CoEKkwqWCqEKzwrYCvQK/woVC2EL7AvxD3AQdBCCEIcQjxCSEPoQAxHSEV0ScBJ0E5YTDQUaBTIFOwY0CkIKRgp0CoEKkwqWCqEKzwrYCvQK/woVC2ELmQvsC1wPXw+TD6UP5A\
/xD3AQdBCCEIcQjxCSEPoQAxHSEV0ScBJ0E5YTDQUaBTIFOwa7BjQKQgpGCnQKgQqTCpYKoQrPCtgK9Ar8Cv8KEQsVCxsLYQvsC/EPcBB0EIIQhxCPEJIQ+hADEdIRXRJwEnQTlhMNBRoFMgXdBTsGNApCCkYKdA\
qBCpMKlgqhCs8K2Ar0Cv8KFQthC+wL8Q9wEHQQghCHEI8QkhD6EAMR0hFdEnASdBOWEw0FGgUyBTsGNApCCkYKdAqBCpMKlgqhCs8K2ArvCvQK/woVC2EL7AvxD/UP+g9wEHQQghCHEI8QkhD6EAMR0hFdEnASdB\
OWEw0FGgUyBTsGNApCCkYKdAqBCpMKlgqhCs8K2ArvCvQK/woVC2EL7AvxD3AQdBCCEIcQjxCSEPoQAxHSEV0ScBJ0E5YTDQUaBTIFOwY0CkIKRgp0CoEKkwqWCqEKzwrYCu8K9Ar/ChULYQuRC+wL8Q9wEHQQgh\
CHEI8QkhD6EAMR0hFdEnASdBOWEw0FDwUaBSIFMgU7BjQKQgpGCnQKgQqTCpYKoQrPCtgK9Ar/ChULYQvsC/EPcBB0EIIQhxCPEJIQ+hADEdIRXRJwEnQTlhMNBRoFMgU7BjQKQgpGCnQKgQqTCpYKoQrPCtgK9A\
r/ChULYQuZC+wLXA9fD5MPpQ/kD/EP+g8BEHAQdBCCEIcQjxCSEPoQAxHSEV0ScBJ0E5YTDQUaBTIFOwY0CkIKRgp0CoEKkwqWCqEKzwrYCvQK/woVC2ELmQvsC1wPXw+TD6UP5A/xDwEQcBB0EIIQhxCPEJIQ+h\
ADEdIRXRJwEnQTlhMQBRUFEgVPBVMFXQVTDr4O9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA+wD7kPzQ8UBckFVArkDUgOWg4aEBQFAg7UDgwPFwUYBSMFTgV5CycFdwUJD1APWA9cD18PaQ9qD20Pjg+TD7oPzQ\
/jD5wTKAUqBYsFXRCjErwS7RIqBVMOvg4JD1APWA+ODyoFLgWHBS4FMQUxBVQKvA81BTUF+RE2BbAK4wo2BTwFGxNABXcFEQYXBiAGJAYdDyQPOQ9ABXwFMQqQCqMK2wrfCuYKNQs9C0oLTAtQC10Lcgt7C0AFfA\
XfCkEFQQWvCkMFWgVDBVoFFQY1CjoKsAoJD1APWA9pD20Pjg/ND+MPRwVqB28HnQegB7EHugewC1cP+hFOBU4FvwXDBdMFnhNUBVoFNQo6CmIFLwaDBm0Hcwd4BzIIMQlfCW8JlglWCtgOCQ9QD1gPjg9jBZIFew\
pjBZIFFwYgBiQGaAd7CpAKowrbCgMLNQs9C0oLTAtQC10Lcgt7Cx0PJA85D1ETbQXFB6kLzQ1tBZIFFwYgBiQGHQ8kDzkPXA9fD5MPbQWSBRUGbQXEDuAOeAV8BYAF7gUtCmMRfRHyERMS3xKDBYcFWA+HBYgFFw\
YgBiQGgQodDyQPOQ/REjATiwWQCqMK2wo1Cz0LSgtMC1ALXQtyC3sLjgXlBVYKWQqDC4oLsguSBZIFXA9fD5MPpQ/kD/EPkgUXBiAGJAYdDyQPOQ9cD18Pkw+lD+QP8Q+SBVwPXw+TD8oPkgWBBm0JmQXxBysRWB\
HcEkETQxNdE3sThhObBe4FMA1TDWMRfRHyERMS3xKsE6YFDgYmBs0O0Q6mBegFwQ2mBZYIqQXzC7INtA3ADakFJwqJC1URZxG6EasFtAXXBbQFtAWsDNQMtAWaB7QFowq0BVYHAAwwDEkM/Q73DxkStQW3BbcFag\
e3BbcFSgq4BbwF9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA+wD80PvwXDBdMFvwXuBSoMTQyoEGMRfRHyERMS3xK/BdMFwgXDBdMFbxC7EL0QwRBLE3ITihO0E8cF3QXHBcsF0QXRBTUKOgpUCsIP1QXYBdkF3Q\
XgBZ4M4AWeDA4R4QXhBeUFVgrhBeUF4gWWE+UF5QX1DvcOCQ8rD1APWA9eD2kPbQ99D44Pnw+oD7APzQ/lBQkPUA9YD44P6AXsBewFlg/uBQkMhwyZDDANZA1jEX0R8hEJEhMS3xKsE+4FEQzNDHAQdBCCEKQQ+h\
ADEWMRfRG+EcIR8hETEt8S7gXNDHAQdBCCEKQQ+hADEWMRfRG+EcIR8hETEt8S7gVbBl8GYwZwBnQGxwawB+EH5wfnCIYKmQojCyoLzQzwDHAQdBCCEKAQpBD6EAMRYxF9Eb4RwhHyERMS3xKbE+4FvwbNDHAQdB\
CCEKQQ+hADEWMRfRG+EcIR8hETEt8S7gUdBzAKKQx1DQEOYxF9EfIRExLfEu4F1QtzDHENjA1jEX0R8hETEt8SaxOWE5kT7gVjEX0R8hETEt8S7gXjC/ALogytDM0MYxF9EfIRExLfEu4FogytDM0MYxF9EfIREx\
LfEu4FVApjEX0R8hETEt8S7gVzDJ8MsQ3LDWMRfRHyERMS3xKeE+4FDw2MDWMRfRHyERMS3xLuBQkMEwwWDIcMmQwwDVMNYxF9EbsR1RHyERMS3xKsE+4FCQwTDJUMUw1jEX0R8hETEt8SrBPuBYcMMA1jEX0R8h\
ETEt8SrBPuBQkMEwwWDFMNYxF9EdUR8hETEt8SrBPuBQkMEwxTDWMRfRHyERMS3xKsE+4FYxF9EfIRExItEt8S7gUmCM0M8AxwEHQQghCkEPoQAxFjEX0RuxG+EcIR8hETEt8S7gXNDPAMcBB0EIIQpBD6EAMRYx\
F9EbsRvhHCEfIRExLfEu4FJgjNDPAMcBB0EIIQpBD6EAMRYxF9Eb4RwhHyERMS3xLuBSYIFgzNDHAQdBCCEKQQ+hADEWMRfRG+EcIR8hETEt8S7gURDM0McBB0EIIQpBD6EAMRYxF9Eb4RwhHpEfIRExLfEu4FjQ\
zNDHAQdBCCEKQQ+hADEWMRfRG+EcIR8hETEt8S7gURDM0MRg1wEHQQghCkEPoQAxFjEX0RvhHCEfIRExLfEu4FLQpCCkYKdAqBCpMKEQsnC/IOXA9fD5MPpQ/kD/EPARBjEX0R8hETEt8StxPuBVkNYxF9EeMR8h\
ETEt8SrBPuBWMRfRHjEfIRExLfEqwT7gVjEX0R6RHyERMS3xLuBSwLYxF9EfIRExLfEu4FYxF9EfIRExLREt8S7gWiDK0MzQyWDWMRfRHyERMS3xLuBdULcwzNDEsNcQ2MDbENcBB0EIIQpBD6EAMRYxF9EbsRvh\
HCEfIRExLfEmsTlhOZE+4F1QtzDM0McQ2MDbENcBB0EIIQpBD6EAMRYxF9Eb4RwhHyERMS3xJrE5YTmRPuBVsIhgpjEX0R8hETEt8S7gWcDWMRfRHyEfsRExLfEu4F9AxjEX0R8hETEt8S7gU3DGMRfRHyERMS3x\
LuBacKEQsPDYwN4Q7lDvIOXA9fD5MPpQ/kD/EPARAKEBIQUhBjEX0R8hETEt8S7gUiDWMRfRHyERMS3xLuBdULEQxzDKIMrQzNDEYNcQ2MDWMRfRHyERMS3xJrE5YTmRPuBdULEQxzDEYNcQ2MDWMRfRHyERMS3x\
JrE5YTmRPuBdoL3QvwC6IMrQzNDGMRfRHyERMS3xLuBVQKmwrhDuUOChASEFIQYxF9EfIRExLfEu4F4Q7lDgoQEhBSEGMRfRHyERMS3xLuBZsK4Q7lDgoQEhBSEGMRfRHyERMS3xLuBewLYxF9EfIRExLfEu4Fzw\
xjEX0R8hETEt8S7gUDDWMRfRHyERMSLBLZEt8S7gVzDI0MsQ3LDWMRfRHyERMS3xKWE+4FJgg3DM0McBB0EIIQpBD6EAMRYxF9EbsRvhHCEfIRExLfEu4FzQzwDHAQdBCCEKQQ+hADEWMRfRG+EcIR8hETEt8S7g\
U0EWMRfRHpEfIRExLfEu4FEQxjEX0R6RHyERMS3xLuBVkNYxF9EfIRExLfEqwT7gXVC3MMcQ2MDZwNYxF9EfIRExLfEmsTlhOZE+4FaAdUCuEO5Q4KEBIQUhBjEX0R8hETEt8S7gXVC3MMjQxxDYwNYxF9EfIREx\
LfEmsTlhOZE6AT7gXZC1MMogxxDYwNDw9SEGMRfRHyERMS3xLuBe8MDg0mDWMRfRHyERMS3xLuBaIMrQzNDO4F2QuiDK0MzQxxDYwN7gXZC38MogytDM0McQ2MDe4F2Qt/DKIMrQzNDHENjA2xDe4F2QvwC6IMrQ\
zNDHENjA3wBdQL2AvcC+IL6guMDKEMng23E/AF1AvYC9wL4gvqC4wMoQyeDa0N8AXUC9gL3AviC+oL+AuMDKEM8AXUC9gL3AviC+oLjAyhDPAF1AvYC9wL4gvqC4wM8AXUC9gL3AviC+oL7guMDKEMng3wBdQL2A\
vcC+IL6AvqC4wM8AXUC9gL3AviC+oL+AuMDPAF1AvYC9wL4gvqC4wMmwzwBdQL2AvcC+IL6guMDJgM8AXUC9gL3AviC+oL9guADIwMKw3wBdQL2AvcC+IL6gvuC/gLjAyeDfAF1AvYC9wL4gvqC4wM5gzwBdQL2A\
vcC+IL6guMDJ4N8AXUC9gL3AviC+oLjAzjDJ4N8AXUC9gL3AviC+oLjAzjDPAF1AvYC9wL4gvqC4wM5gyeDfAF1AvYC9wL4gvqC/YLbQyADIwM8AXUC9gL3AviC+oLjAxcD18Pkw/wBRgI1AvYC9wL4gvqC4wM8g\
X/CNQL2AviC+wM8gXYC/MFhAbvC1oMuw2MEPMF7wvzBfsF+guGDfsF+gv7Bf8FbxH/BXAR/wWREL0R/wWREP8FWBH/Bf8FxxH/BXYGewanBqsGxwbXBuQGRwdMB+EH5we3CMYI8wj3CC4JQAloCY0JmgmxCSQK3B\
ETEv8FoRH/Bb0R/wVdE/8FehH/BUsTchOKE7QT/wX4EFgR/wUBBv8FixHHEf8F7RD/BQEG6RDtEP8FjhCREL0RxRH/Bb4RwhH/BQELvRH/BSsR/wUrEVgRnhH/Bb4R/wVEEf8F9wgaCUoJ/wVBE/8FJRD/BY4QvR\
EBBroQ4RAUEaQRAQYBBukQ7RA6EQEGLwYyCEUIMQlfCZYJVgpZClMOvg4JD44PtBDQEAQGHhL4EgQGkAqjCtsKNQs9C0oLTAtQC10Lcgt7Cx4S+BIEBh4SZhL4ErcTBAYbEh4S+BIEBh4SZhL4EgQGHhIiEvgSBA\
YeEk4S+BIEBi8GMggxCV8JlgkeEiIS+BIGBlILUws1DqkOPhMKBhEGxQbuDYIPCgaUBlwPXw+TDwoGCgYzCh8LIwtcD18Pkw+lD+QP8Q8LBhEGow+yD3QSCwYRBqMPsg8LBgsG+w1TDnUOvg7PDvEO9Q4JD0YPUA\
9YD4EPjg8NBg0GFwYgBiQGHQ8kDzkPow+yDyEQJhAvEA0Grg8NBhcGIAYkBh0PJA85D64PEAbQDdwOPA8RBhEGFwYgBiQGCAdOBxIIHQ8kDzkPow+yDxEGIAYiBrIPEQYXBiAGJAZgBggHTgdLCtAL1w0dDyQPOQ\
9LD5wTEgZTCzUOqQ4VBhAOaw4VBhUG2A4VBiISFQYJD1APWA+ODxUGfQYVBkEPFgZRDxYGFwYgBiQG1w0dDyQPOQ9cD18Pkw+lD+QP8Q8XBiAGJAYdDyQPOQ8XBiAGJAYdDyQPOQ9RExcGIAYkBmAGHQ8kDzkPXA\
9fD5MPpQ/kD/EPFwYgBiQGHQ8kDzkPow+yDxcGIAYkBh0PJA85DzgQFwYgBiQGYAbQCx0PJA85DxcGIAYkBmAGHQ8kDzkPFwYgBiQGQQZUCgIOHQ8kDzkPFwYgBiQGowwdDyQPOQ8XBiAGJAbsDvUO9w4dDyQPKw\
85D14PYw9pD20Pnw+oDxcGIAYkBlQKHQ8kDzkPFwYgBiQGYgrfDNcNHQ8kDzkPFwYgBiQGJQdCCR0PJA85D1wPXw+TD4sSFwYgBiQGYAZ1BggHEAczBzsHTgcSCNALHQ8kDzkPXA9fD5MPpQ+yD+QP8Q+cExcGIA\
YkBh0PJA8nDzkPFwYgBiQGHQ8kDzkP0w8XBiAGJAbkDVoOHQ8kDzkPFwYgBiQGCAczB04HUgcdDyQPOQ8XBiAGJAYJDx0PJA85D1APWA+OD6MPsg8XBiAGJAY9BtkOHQ8kDzkPFwYgBiIGJAYdDyQPOQ8XBiAGJA\
Z7Bh8LHQ8kDzkPXA9fD5MPFwYgBiQGYgqQCqMK2wooCzULPQtBC0oLTAtQC10Lcgt7C54LHQ8kDzkPjRAJEcQRARKkErASwBLUElETFwYgBiQGkAqjCtsKNQs9C0oLTAtQC10Lcgt7Cx0PJA85D1ETFwYgBiQGsQ\
4dDyQPOQ8XBiAGJAajB98MHQ8kDzkPFwYgBiQGCQ8dDyQPOQ9QD1gPjg9NEBcGIAYkBm4KHQ8kDzkPFwYgBiQGaAffDB0PJA85D1ETFwYgBiQGLwYyCDYIMQlfCZYJnQk5DlMOvg4JDx0PJA85D1APWA+ODxcGIA\
YkBlQKHQ8kDzkPixJgE4ATHAZLE3ITihO0ExwGHAZLE04TchOKE7QTHgbvDCYN8A0zDkUOYg6FDkUPHgZFDx4G3QgeBiAGqg4gBrEOow8gBqMPsg8gBq4Psg8gBiIGtQ4iBioGLwZGBnsGqQauBusG/AYBBwMHBg\
cMBxkHHAdOB5EH2Qf/Bx8IRQiOCO8J+gkxCkUKkAr2CkoLTAt7Cy8GRgZLBnsGqQauBrQG6wb8BgMHBgcMBxkHTgeRB9kH/wcfCEUI7wn6CTEKPQpFCpAK9gpKC0wLewsvBkYGewapBq4G6wb8BgMHBgcMBxkHTg\
eRB9kH/wcfCEUI7wn6CTEKRQqQCvYKSgtMC3sLLwZGBnsGqQauBusG/AYBBwMHBgcMBxkHTgeRB9kH/wcfCEUI3wjvCfoJMQpFCpAK9gpKC0wLewsvBkYGewapBq4G6wb8BgMHBgcMBxkHTgeRB9kH/wcfCEUIjg\
jvCfoJMQpFCpAK9gpKC0wLewsvBkYGewapBq4G6wb8BgMHBgcMBxkHTgeRB9kH/wcfCEUI7wn6CTEKRQqQCqMK2wr2CjULPQtKC0wLUAtdC3ILewsvBkYGewaOBqkGrgbrBvwGAwcGBwwHGQdOB5EHxQfZB/8HHw\
gyCEUIwggxCV8JlgnvCfoJMQpFCpAK9gpKC0wLewuXCy8GRgZ7BqkGrgbrBvwGAwcGBwwHGQdOB5EH2Qf/Bx8IRQjvCfoJMQo9CkUKkAr2CkoLTAt7Cy8GewYyCMIIMQlfCZYJ9RAvBjEGVAZ7BqIGqQauBrQGtg\
bLBuQGJAdJB1EHWAf/BzIIQAhFCEoIVAiECL0IwgjvCDEJXwl8CZYJpwmvCbcJ7wn6CSQK3BEvBjIIMQlfCZYJLwZ7BjIIMQlfCZYJLwYyCDEJXwmWCacJLwYyCDEJXwmWCQkPUA9YD2kPbQ+OD80P4w8vBjIIMQ\
lfCZYJUw6+DvUO9w4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA/ND+MPLwYyCDEJRglfCZYJixEvBjIIMQlfCZYJIhIvBjIIOggxCV8JlgkvBngHMggxCV8JbwmWCS8GbQd4BzIIMQlfCW8JlglWCg0MYA3YDgkPUA\
9YD44PLwbxBnMHMgjJCDEJXwlvCZYJUw6+DgkPUA9YD44Pnw9QES8GMggxCV8JlglTDr4OCQ+ODy8GMggxCV8JlglcD18Pkw+lD6kPwQ8vBjIIMQlfCZYJVApiCuQNWg4vBjIIMQlfCZYJUw6+DvEOCQ9QD1gPaQ\
9tD44PzQ/jDy8GMggxCUYJXwmWCS8GmQanBqsGMgjGCDEJXwloCX4JlgmaCaQJ1QkICigLUQ94D34PNREvBjIIwgjNCDEJXwmWCS8GaAcyCDEJXwmWCS8GMggxCV8JdAmWCS8GMQZUBnsGogapBq4GtAa2BssG5A\
YkB0kHUQdYB/8HMghACEUISghUCIQIvQjCCO8IMQlfCXwJlgmdCacJrwm3Ce8J+gkkCtwRMQZUBnsGogapBq4GtAa2BssG5AYkB0kHUQdYB/8HQAhFCEoIVAiECL0IwgjvCDEJfAmWCacJrwm3Ce8J+gkkCtwRMQ\
ZUBnsGogapBq4GtAa2BssG5AYkB0kHUQdYB/8HQAhFCEoIVAiECL0IwgjvCDEJfAmWCacJrwm3CboJ7wn6CSQK3BExBlQGewaiBqkGrga0BrYGywbkBiQHSQdRB1gHXQf/B0AIRQhKCFQIhAi9CMII7wgxCXwJlg\
mnCa8JtwnvCfoJJArcETEGVAZ7BqIGqQauBrQGtgbLBuQGJAdJB1EHWAf/B0AIRQhKCFQIhAi9CMII7wgxCXwJlgmdCacJrwm3Ce8J+gkkCtwRMQZUBnsGogapBq4GtAa2BssG5AYkB0kHUQdYB/8HQAhFCEoIVA\
iECKoIvQjCCO8IMQl8CZYJpwmvCbcJ7wn6CSQK3BExBlQGewaiBqkGrga0BrYGywbkBucGJAdJB1EHWAf/B0AIRQhKCFQIhAi9CMII7wgxCXwJlgmnCa8JtwnvCfoJJArcETEGVAZ7BqIGqQauBrQGtgbLBuQGJA\
dJB1EHWAf/B0AIRQhKCFQIhAi9CMII7wgTCTEJfAmWCacJrwm3Ce8J+gkkCtwRMQZUBnsGmQaiBqkGrga0BrYGywbkBiQHSQdRB1gH/wdACEUISghUCIQIvQjCCMYI7wgxCXwJfgmWCZoJpwmvCbcJ7wn6CSQK3B\
ExBksGTQZUBnsGogapBq4GtAa2BssG5AYkB0kHUQdYB/8HQAhFCEoIVAiECL0IwgjvCDEJfAmWCacJrwm3Ce8J+gkkCj0KkApMC3sL3BEyBqMGagdcCLQIwwhkCTcKUQ94D34P5Q8yBjcKMwYyCjwKPwoiCzMGNQ\
Y2BmgGCAdOB4gHjQeSB9MNtQ5gEzYGaAY2BmgGagc2BjYGaAc2BmgGEgg1CjoKNgaxB7oHNgbTDWITNgaxB7oHNQo6ClQKLAs2BokKUw6fDr4OCQ+ODzMQPQYYCD0GPQbbCnILGxIeEioSMhKcEsIS5RLpEvgSPQ\
ZUCtsKcgsbEh4SKhIyEpwSwhLlEukS+BI9BpAKowrbCjULPQtKC0wLUAtdC3ILewtdEBsSHhIqEjISnBLCEuUS6RL4Ej0G2wpyC0MQXRAbEh4SKhIyEpwSwhLlEukS+BI9BpAKowrbCjULPQtKC0wLUAtdC3ILew\
sbEh4SKhIyEpwSwhLlEukS+BI9BjUKOgpUCtsKcgtdEBsSHhIqEjISnBLCEuUS6RL4Ej0G2wpyC10QGxIeEioSMhKcEsIS5RLpEvgSPQaQCqMK2wo1Cz0LSgtMC1ALXQtyC3sLGxIeEioSMhKcEsISxhLLEuUS6R\
L4Ej0G2wpyCxsSHhIqEjISnBLCEsYS5RLpEvgSPQaQCqMK2wo1Cz0LSgtMC1ALXQtyC3sLGxIeEioSMhKNEpwSwhLGEuUS6RL4Ej0G2wpyCxsSHhIqEjISjRKcEsIS5RLpEvgSPQaQCqMK2wo1Cz0LSgtMC1ALXQ\
tyC3sLGxIeEioSMhKNEpwSwhLlEukS+BI9BtsKcgsbEh4SKhIyEpwSwhLGEssS5RLpEvgSPQaQCqMK2wo1Cz0LSgtMC1ALXQtyC3sLGxIeEioSMhKcEsISxhLlEukS+BI9BpAKowrbCjULPQtKC0wLUAtdC3ILew\
sbEh4SKhIyEm0SnBLCEuUS6RL4Ej0GxgiQCqMK2wooCzULPQtKC0wLUAtdC3ILewutCxsSHhIqEjISnBKtEsISxhLlEukS+BI9BsYI2wpyC60LGxIeEioSMhKcEq0SwhLlEukS+BI9BtsKcgsbEh4SKhIyElISeh\
KcEsISxhLXEuUS6RL4Ej0G2wpyCxsSHhIqEjISnBLCEtcS5RLpEvgSPQaQCqMK2wo1Cz0LSgtMC1ALXQtyC3sLyAsbEh4SKhIyEpwSwhLGEuUS6RL4Ej0GkAqjCtsKNQs9C0oLTAtQC10Lcgt7C6YLGxIeEioSMh\
KcEqQSwhLlEukS+BI9BtsKcgsbEh4SKhIyEpwSqhLCEuUS6RL4Ej0G2wpyCxsSHhIqEjISnBKtEsIS5RLpEvgSPQaQCqMK2wo1Cz0LSgtMC1ALXQtyC3sLrQsbEh4SKhIyEpwSrRLCEuUS6RL4Ej0GkAqjCtsKNQ\
s9C0oLTAtQC10Lcgt7Cz0G1wktCjkPQQZBBhsHOAtBBjUKOgpLBk0GewY9CpAKTAt7C0sGdgZ7BqcGqwbHBtcG5AZHB0wH4QfnB7cIxgjzCPcILglACWgJjQmaCbEJxgkkCtwRExJLBrQGPQpACksGtAZNBnYGew\
anBqsGxwbXBuQGRwdMB+EH5we3CMYI8wj3CC4JQAloCY0JmgmxCSQK3BETEk0GdgZ7BqcGqwa/BscG1wbkBkcHTAfhB+cHtwjGCPMI9wguCUAJaAmNCZoJsQkkCtwRExJPBtMGPwq2DFMOvg4JD1QPjg9bBl8GYw\
ZwBnQGxwawB+EH5wfnCIYKmQojCyoLghCgEKQQ+hADEWMRExKbE1sGXwZjBnAGdAbHBrAH4QfnB+cImQojCyoLzQxwEHQQghCgEKQQ+hADEWMRvhHCERMSmxNbBl8GYwZwBnQGxwawB+EH5wfnCJkKIwsqC4IQoB\
CkEPoQAxFjERMSmxNfBgIJYAYvCDQIVArCD2AGJQdcD18Pkw+lD+QP7g/xD2AGEgg0CEsK0Av1DFoRzxH4EWAGCAdOB2IGugZxCIgI+wpoBjUKOgpoBrEHugdcCWgGaAY1CjoKVAonD2gGNQo6CvgPaAaxB7oHaw\
bnBsgHawZrBucGbAZxBggHOwdOB7UOcQY7BwELdgZ2BnsGpwarBscG1wbkBkcHTAfhB+cHtwjGCPMI9wgMCS4JQAloCY0JmgmxCewJJArcERMSdgZ7BqcGqwbHBtcG5AZHB0wH4QfnB7cIxgjzCPcILglACWgJjQ\
maCbEJ7AkkCtwRExJ2BnsGpwarBscG1wbkBkcHTAfhB+cHtwjGCPMI9wguCUAJaAmNCZoJsQkkCtwRExJ2BnsGpwarBscG1wbkBkcHTAfhB+cHtwjGCPMI9wguCUAJaAmNCZoJsQkkCiEQJhBGENwRExJ2BnsGpw\
arBscG1wbkBkcHTAfhB+cHtwjGCPMI9wguCUAJaAmNCZoJsQnGCSQKOQ8hECYQ3BETEnYGewanBqsGxwbXBuQGRwdMB+EH5we3CMYI8wj3CC4JQAloCY0JmgmxCcYJ0gkkCtwRExJ2BnsGpwarBscG1wbkBkcHTA\
fhB+cHtwjGCPMI9wgsCS4JQAloCY0JmgmxCSQK3BETEnYGewanBqsGxwbXBuQGRwdMB+EH5we3CMYI8wj3CC4JQAloCY0JmgmxCSQKrQvcERMSdgZ7BqcGqwbHBtcG5AZHB0wH4QfnB7cIxgjtCPMI9Qj3CC4JQA\
loCX4JjQmaCbEJJArcERMSdgZ7BqcGqwbHBtcG5AZHB0wH4QfnB7cIxgjtCPMI9Qj3CC4JQAloCX4JjAmNCZoJsQkkCtwRExJ2BnsGpwarBscG1wbkBkcHTAfhB+cHtwjGCPMI9wguCUAJaAl9CY0JmgmxCSQK3B\
ETEnsGewbKDX0GgAaBBucN7g31DSoOVg6CDpMO7g6DBoMGbQeDBpsHhAaHBmgHVgpPEbERDBKHBmgHjAYtET0RiBGLEY4GjgaeBpAGkgaSBpAKowrbCjULPQtKC0wLUAtYC10Lcgt7C5IGkAqjCtsKNQs9C0oLTA\
tQC10Lcgt7C5QGbQmUBp4GngalDJ4GLRKeBrsIYQzTDZ4GYQzkDLUQXBJvEp4GpwyeBu4NKg6eBlQKngaxDq8GYAevBrIGtwayBrQGDAi7BokIXA9fD5MPpQ/kD/EPuwaJCLsG/Ar/ChELFQsbC7sGvgaJCBsLvg\
a/Br8GXA9fD5MPpQ/kD/EPvwbhDuUOXA9fD5MPpQ/kD/EPChASEFIQwQbCBnkHVArCBnkHSgpVDsIG4wvFBuQHxgblB8cG5wfJBtEGzQ7RDtQGbwjbBuEGgxG2EeEG4gbnBu4GXAnuBi0Q7gZ2B4EH9Qb1BhcQWh\
BwEXoR9gYECP4GEwgBBwYHCAdOBwgHTgcSCAgHTgc1CjoKCAdOB4kPqw8IB04HCAdOB7EHugcIBw0HDgdODN8Mqw0UB5sKFAcbBx4HIgeNCiQHUw6+DuEO5Q4JD1APWA9pD20Pjg/ND+MPChASEFIQJgcqBy4HJA\
k7Bz0HOwehDUEHCAhWB1YKZgoADA0Pag/+D18HYAdgB9wJYwdoB2gHQgn0D2gHQgloB6MHaAdPEbERDBJoB1QKagdqB+IINAxRD2oHNQo6ClQKagdWCg0PagdvB50HuAvEC8wMVw9qBzUKOgrkDG0HbQdwB20HcA\
eIB5IHbwedB7EHugfKCrALuAvECwwMzAzkDF8NpQ24DccNgROqE28HcAdzB3MHfg1zB44MrRF0B3YHeAd4B5sHVgp4B+UPeAdiDscOeQeLB3kHeQdCDE0RrBF7B4MHiAeKB10TiweKDokPiwePB48HqQeWB5sHRB\
GbB6EH3g4AD6MHowcfC6kHHgkgCSIJGQwWDe0RqQexB7oHNQo6CjcSVhKxB7oHsQe6BxQJXAl1CrEHugdcCbEHugcgCAoKNQo6CjALqQsNDDkMkwzaDLEHuAe9B50LbwyPDakNsBAhEWoRvQedC7AQJBFqEb4Hvg\
dDCsAHQAucC0kRbRHTEsAHnAvAB1UQkxLEB8UHyQfLB84HzwfcB94HkAqjCtsKNQs9C0ELSgtMC1ALXQtyC3sLnguDDHcNeg2WDY0QxBEBEtQS5AflB+cH2Q7uB/4J9Qf2BwMI9wmrEGARBAixEAcIDAgPCGIIEA\
5rDpUOEggWCBYItBEXCCIIFwgiCLsQvRDBECIIPAwiCCQIJwg0CPANMw5FDmIOhQ40CCMQNgg3CDgIOghQEcgROgg+CEEISwhWCFcIWghbCIYKvgpLDFMOvg4JD44PWwiGCmIIswljCCoTYwhvCHEIcgjzClwPXw\
+TD6UP5A/xD3MIXA9fD5MPpQ/kD/EPcwhzCPwK/woRCxULGwsPDYwNdgg1CjoKhgr9ChwLdgg1CjoKVAocC3YIegh7CHwIfQh/CIEIhQiJCI0IlQi3EZYIlwicCFEPqgi7EL0Qqgi0CMMIKAuJErsIuwh/C7sIIA\
kiCasNUhHCCMcIywjPCNcI2QjdCN4I4gjiCC0RPRGIEasR4ggtET0RiBGrEcER4giJDacR4ggyC+IILAvlCKEKrwq/Cs0L0RGWE+UIzQsZEu0I7Qj3CBoJSgn3CGgJ9wgaCUoJ9wgaCUoJmgn3CBoJNAlKCfcIGg\
kgCSIJSgn+CKwMPBCfEvwS/ggRCREJVAoUCbUSFAkXCRcJ+BBYERgJbQm5EhgJGwkdCXIQuRDAENcQlREeCR4JHwlvDI8NIAkiCakJIAkiCVEJohC7EL0QJxGZESAJIgm7EMEQJxGWESAJIgkgCSIJAA0gCSIJPw\
kgCSIJUhEkCZAJuRAkCS4JMwm7CokLywybDd4QbhI0CTQJcQqQCqMK2wooCzULPQtKC0wLUAtdC3ILewstEDYJkAqjCtsKNQs9C0oLTAtQC10Lcgt7CzkJOwk9CUAJognIEEAJQglCCVwPXw+TD6UP5A/xD00JCA\
4nDh8RVRFnEWkRkhGdEa8RuhFRCVEJbxBzEHoQohC7EL0QwRDSEOgQ8BAVERcRGRGWEZkRXAnvDWEOaAloCZcJBA5oCZcJbQltCSMQbwl5CX8Jfwm9EYoJjAmNCZEJbxC7EL0QwRCRCZQJrhA6E5YJlgmnCZ0Jog\
kLCwgQIhBKEKsSqAnACd4JwAnGCc8JAQpTDr4OCQ+OD9sJ3gnfCeQJ5AmqEuwJ9gn4CQgKEQohCiIKLQowCgEOMAoHDGMNAQ4wCgcMYw2cDQEOMAqGCgEOMAoBDm4Ocw56DpYOmQ7IDo0PMAoHDAEOMAoBDjUSMA\
ozDAEONRIyCjwKPwoiCzMKTwojCyoLMwojCzUKOgo1CjoKVAo1CjoKIxBHEDUKOgpUCvUO9w4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA/NDzoQXRA1CjoKVApZCjUKOgpcCioLNQo6ClQKFQynEPoR/RE1CjoKeA\
o1Ck8OvA43CjwKLgs9CkAKRgqTChEL7AtcD18Pkw9HCqAKRwpKClwPXw+TD6UP5A/xD0sKXA9fD5MPpQ/kD/EPSwpcD18Pkw+lD+QP7g/xD0wKEgtMChILEwxUClQKIxBUCuEO5Q5cD18Pkw+lD+QP8Q8KEBIQUh\
BUClwPXw+TD6UPVArhDuUOXA9fD5MPChASEFIQVAoIElQKaApUClgSVApcD18Pkw/KD1QKFQynENQR+hH9EVQK8g5cD18Pkw+lD+QP8Q9UCvEMUw6+DvUO9w4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA/ND1QKeQ\
tWClYK4Q7lDgoQEhBSEFYKUw6+DgkPjg9WCnUKwArBEfYRVgqNEVYKtgtWCg0PVgpZCnMKEgsgDjkOUw6+DgkPUA9YD44PVgpZCoMLUw6+DgkPjg9WCtgOVgpZClYKWQqGCr4KVgqGClwKaApqCmoKbgpsCm4KcQ\
pzCrEOcwogDjkOUw6+DgkPUA9YD44PdQp7CnsKkAqjCtsKNQs9C0oLTAtQC10Lcgt7C1ETfgqBCpMKwgrMCtMKCQtCC0ULTgtwC3QLlAvyDlwPXw+TD4IQhxDPEfUSnBOBCrEOgQqBChQLggqnC4MKhgqGCgkShg\
q+CsQKhwqHCgkPUA9YD44PiQqKCo0KkAqjCtsKNQs9C0oLTAtQC10Lcgt7C5AKowrbCjULPQtKC0wLUAtdC3ILewtCEIIQjRD6EJAKowrbCjULPQtKC0wLUAtdC3ILewtCEJAKowrbCjULPQtKC0wLUAtdC3ILew\
tpDJAKowrbCjULPQtKC0wLUAtdC3ILewt/EIoQkAqjCtsKNQs9C0oLTAtQC10Lcgt7C5MQkAqjCtsKNQs9C0oLTAtQC10Lcgt7CxcQNhBaEJAKowrbCjULPQtKC0wLUAtdC3ILewu+CwkRkAqjCtsKNQs9C0oLTA\
tQC10Lcgt7C8gLkAqjCtsKKAs1Cz0LSgtMC1ALXQtyC3sLkAqjCtsKNQs9C0oLTAtQC10Lcgt7C8gLXRCjEpAKowrbCjULPQtBC0QLSgtMC1ALXQtyC3sLngumC7ULghD6EP4QpBKwEpAKowrbCjULPQtKC0wLUA\
tdC3ILewumC5AKowrbCjULPQtBC0oLTAtQC10Lcgt7C38QXBGQCqMK2wo1Cz0LSgtMC1ALXQtyC3sLehLXEpAKowrbCjULPQtKC0wLUAtYC10Lcgt7C5AKowrbCjULPQtKC0wLUAtdC3ILews+ECoSqBKrEsISkA\
qjCtsKNQs9C0oLTAtQC10Lcgt7CyoSqBKrEsISkAqjCtsKNQs9C0oLTAtQC10Lcgt7C/4QkAqjCtsKNQs9C0oLTAtQC10Lcgt7C64TkAqjCtsKNQs9C0oLTAtQC10Lcgt7C4oQkAqjCtsKNQs9C0oLTAtQC10Lcg\
t7C1oRkAqjCtsKNQs9C0oLTAtQC10Lcgt7C8QRARKQCqMK2wo1Cz0LQQtKC0wLUAtdC3ILewuQCqMK2wo1Cz0LSgtMC1ALXQtyC3sLpBKQCqMK2wo1Cz0LSgtMC1ALXQtyC3sLwBKbCrUSoAqgCtkRoQqjCroKpw\
qtCrAKsApTDr4OCQ+OD7gKugq7CrsKSxNyE4oTtBPACsIKkQvEClwPXw+TD8oPxArKCqoTygrOCuwO9Q73DisPXg9jD2kPbQ+fD6gP2QrjCuMKUw51Dr4O9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA+wD80P4w\
rZEOgK6grtCmsL7gruCiYN9gr8Cv8KEQsVCxsL/Qr9Ch8LAQsBC/QOAQvXEgMLfAwJEFYQWRABEwMLfAwJEDUQVhBZEAETAwt8DAkQAROIEwMLfAwJEAETAwsFC10QrhDXEukSBQtTDnUOvg7nDuwO9Q73DgkPKw\
9QD1gPXg9pD20PfQ+OD58PqA+wD78PzQ8FCwsLDgsSCxgLGAvFC7QQQRLrEhkLxgvrEB8LHwv9DB8LXRCYEiYLVRGRESYLKAssCywLjAsuCzILPBGHEcARMgtQDDILOAs7C0cLgBD4EBARWBFHC1gRRwtKC7cTSg\
tRC8YL7A71DvcOKw9eD2MPaQ9tD58PqA9TCzUOqQ5TC2sLaAtrC2sLUw6+DtgOCQ+OD3ULeQuKCwkPUA9YD2kPbQ+OD80P4w+MC5ELnAudC7AQahGdC58LnwunCx0PogunC6oLrQuzC7wLCBFaEb8LwQvJC80L0R\
HVC3MMcQ2MDbENaxOWE5kTohPVC3MMcQ2MDWsTlhOZE9ULWwxzDHENjA1rE5YTmRPVC3MMcQ2MDWsTlhOZE54T1QtzDHENjA1rE5YTmROiE9ULcwxxDYwNoBBrE5YTmRPVC1MMcwxLDXENjA2xDWsTlhOZE9ULcw\
xLDXENjA1rE5YTmRPWC+QLAgzWC/0L1gv9C1wPXw+TD9kLogxxDYwN2Qt/DKIMcQ2MDdoL3Qv2C20MgAxyDYMN2gvdC/YLjgxyDYMNoQ3PEdoLbQyADHIN3Qv2C4MN4AsCDOgL6gvrC/kMkw3rC+sL+QzrC5MN7A\
vyC/YLgw32C8EOXA9fD5MP9gtwDPgL/QsADAAMGw0CDAUMBwwJDKwTDAwqDLYMnA2uDUsTchOKE7QTDAy2DAwMDgwQDBAMRQ0TDBUM1BEVDBYMGQwcDCEM/QwoDCkMKgwsDDEMNAw2DDcMNwwDEj0MPwycDW4Ocw\
56DpYOmQ7IDu8OjQ8NE0YTQwxHDOEO5Q4KEBIQUhBHDEsMDw9LDE0MTwwPDYwNTwxTDM8M4Q4PD1IQVgxXDAgSWgxcDF4MXwwSDxoPGBIgEjgSVRJ3Et8SbQxtDJAMbwyPDakNIRFqEc8SbwxvDCoNcAxwDJANcg\
x2DHgMlRB/DM8MgAyEDPUO9w4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA/ND4QMhAyJDOERhgyGDK4QiQyNDNgOkQyVDJgMmQybDJwMnwyhDKMMpQynDK4Mtgy7DFsNeQ27DLwMvgxKDb8MwgzDDMQMxwzJDMoMzA\
zNDM0M8AxwEHQQghCkEPoQAxG+EcIRzQxwEHQQghCkEPoQAxG+EcIRzwyCDc8M0QzaDN8M3wyrDeQM7AzvDH4Nlw3vDO8MDg0mDZcN7wwODSYNXA9fD5MP7wwmDe8MDg3xDPUMfw2YDfgRfRP1DH8NmA19E/gM+A\
xSEPkM/QwADQMNDg0ODRINDw2MDQ8NjA1cD18Pkw+lD+QP8Q8PDYwNXA9fD5MPpQ/kD/EPARAWDRsNHQ0iDSYNMw02DdcSNg07DTwNPQ0+DYsSQA1DDUMNRg1FDUYNUw2sE1MNVg2vE1YNWQ2sE1kNWw1dDXYNYw\
1kDawTeg1+DdUQfg1/DYINgw2HDQ4P6BKHDYkNjA3hDuUOChASEFIQjA2QDZYNlw2bDZwNnA04EfsRng2uDbENtQ23DbwNyw2yDbQNtw1cEm8Stw25DcsNuw28Db0Nww3HDcoNzQ3TDdUN2A3XDdcN4Q3XDTgQ2A\
3kDVoO5g3rDTYOSQ5QDmUOcQ7BDucN7g0qDugN7A3wDfkNQg5bDl8OYg54DscO6w3sDfANSg5QDl8OYg5lDuwNXw7uDSoOPQ7uDSoO7g0qDjcOcg7uDSoOUA7uDSoOuQ7uDTcOSg7vDWEO8A1CDmIOxw7wDWIO+A\
37DVMOdQ6+DucO7A71DvcOCQ8rD0YPUA9YD14PYw9pD20PfQ+OD58PqA+wD80P7A/9Df0NUw6+DgkPjg8eEF0QWBFDE10TexOGE/8NAg4JDwwPUA9YD44PAg4EDgcOCg4TDpsOCg4LDiwOaA4LDmgOVhILDmgODQ\
4QDmsOCQ9QD1gPaQ9tD44PzQ/jDxUOFQ5TDm4Ocw56DpYOmQ6+DsgOCQ+ND44PFQ5uDnMOeg6WDpkOyA6NDxYOFg5TDr4O5w7sDvUO9w4JDysPUA9YD14PYQ9jD2kPbQ99D44Pnw+oD7APzQ8YDh4OIg47DiIOOw\
68DywOLw4yDjMOMw5FDoUOMw6FDjMOYg43DkoOcg7gDjsOPQ5EDoQORQ5GDkkOTw5kDrgOUA5xDlAOZQ5QDlMObg5zDnoOlg6ZDr4OyA4JD40Pjg8fE1MOvg71DvcOCQ8rD1APWA9eD2kPbQ99D44Pnw+oD7APzQ\
9TDr4OCQ9UD44PMxBTDr4OCQ+OD1MOlQ6+DgkPjg9TDowOvg4JD44PDhASEBoQKxBNEFMOvg4ADwkPjg9TDnUOvg7nDuwO9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA+wD80PUw6+DgkPjg8rEFMOvg4JD4EPjg\
9TDr4O8Q71DvcOCQ8SDxYPGg8rD1APWA9eD2kPbQ99D44Pnw+oD7APzQ+yELcQGBIjEiYSPhJDEkYSTRJQEloSZBJzEoIS3xJTDr4OCQ9QD1gPjg/0D1MOvg7hDuUO9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA\
+wD80PChASEFIQUw6+DvUO9w4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA+/D80PUw6+DuEO5Q4JD44PChASEB8QUhBTDr4O3g4ADwkPjg9TDr4O9Q73DgAPCQ8rD1APWA9eD2kPbQ99D44Pnw+oD7APzQ9TDr4O3g\
4ADwkPjg8OECsQSRBNEFMOvg4JD44PDRAeEF0QUw6+DuwO9Q73DgkPKw9QD1gPXg9jD2kPbQ99D44Pnw+oD7APzQ9TDr4OCQ+OD/sRUw6xDr4OAA8JDwwPjg9REFMOvg4JD1APWA+OD1UOgBFaDqwTXQ52EL8QlB\
FeDl8OYg54DmIOxw5iDmgObg5zDnoOlg6ZDsgOjQ9uDnMOeg6WDpkOyA7rDo0Pbg5zDnoOlg6ZDsgOjQ8NE24Ocw56DpYOmQ7IDu8OjQ8NE0YTcg5zDusOcw51DnYOeA6EDosOjA7nDowOjw4GEpAOlQ6YDqYOqg\
6sDmQPcA95D5MPpQ+pD7wPyg/QD64ObBCuDtoPbBCuDrEOsw61DrwOxw7KDs8O2Q7eDgAP3g4ADw4QSRBNEN4O4Q7lDgoQEhBSEOEO5Q4JD1APWA9pD20Pjg/ND+MPChASEFIQ4Q7lDvUO9w4JDysPUA9YD14PaQ\
9tD30Pjg+fD6gPsA/NDwoQEhBSEOEO5Q5kD3APeQ+TD6UPqQ+8D8oP0A8KEBIQHxBSEOEO5Q5kD3APeQ+TD6UPqQ+8D8oP0A/8DwoQEhAfEFIQ4Q7lDgoQEhAfEFIQ4Q7lDgkPUA9YD44PChASEB8QUhDhDuUOCh\
ASEBwQKxBSEOEO5Q5cD18Pkw+lD+QP8Q8KEBIQUhDhDuUOChASEE8QUhDhDuUOXA9fD5MPChASEFIQ4Q7lDvUO9w4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA+/D80PChASEFIQ4Q7lDgoQEhAaEFIQ4Q7lDgoQEh\
AaEEkQUhDhDuUOChASEFIQKBPsDvUO9w4JDysPUA9YD14PYQ9jD2kPbQ99D44Pnw+oD7APzQ/sDvUO9w4rD14PYw9pD20Pnw+oD+wO9Q73DgkPKw9QD1gPXg9jD2kPbQ+OD58PqA/sDvUO9w4rD1gPXg9jD2kPbQ\
+fD6gP7A71DvcOKw9eD2MPaQ9tD58PqA/sD/AO9A5oEvIO8g5cD18Pkw+lD+QP8Q/0DvUO9w4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA/ND/UO9w4JDysPUA9YD14PYQ9pD20PfQ+OD58PqA+wD80P9Q73DisPXg\
9pD20PfQ+fD6gPsA/ND/UO9w4JDysPUA9YD14PaQ9tD30Pjg+fD6gPsA+/D80P9Q73DgkPKw9QD1gPXA9eD18PaQ9tD30Pjg+TD58PqA+wD80P9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA+wD78PzQ+tEVgS9Q\
73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA+wD80PEBAoEF0Q9Q73DgkPKw9QD1gPXg9pD20PfQ+OD58PqA+wD8cPzQ/5DgoP+Q4KDxwQAQ8GD4UPCQ9QD1gPjg8JD1APWA9pD20Pjg/ND+MPCQ9PD1APWA+ODwkPUA\
9YD1wPXw+OD5MPCQ8SDxoPUA9YD44PGBLfEgkPUA9YD44PshAiEgoPDw8SDxoPGBIgEjgSdxLfEhIPGg8YEt8SEg8aDxgSoBLfEhIPGg8YEiASIxJGEloSghLfEhIPGg8YEiMSWhJzEoIS3xISDxoPGBIjEkMSWh\
LfEhIPGg8YEj4SZBLfEhIPGg8YEiASIxI8Et8SEg8aDxgSZBLfEhIPGg8bERgS3xIUDxQPMg8dDyQPJA8ZEicPLw8yDz4PSw9OD3YPTg9PD1EPeA9RD3gPSxNlE3ITfBOKE5ATtBNRD1YPWA9cD18Pkw9cD18Pkw\
/BD8oP0A9cD18Pkw/BD1wPXw+TD8oPXA9fD5MPug9cD18Pkw+lD+QP8Q9cD18Pkw+lD+QP8Q8BEF8Pag9wD3kPpQ+pD2kPbQ/ND+MPaQ9yD3kPvA9mE34PiQ9EEYkPiQ+rD5YPow+yD6sPrg/CD9MP2g/fD+UP8g\
/0D/IP8g/0D/sP9A/4D/sPAxAiEAgQGxAeEBAQKBBdEBAQKBAQEBIQFRAXEDYQQRBaEBcQNhBaEBoQHBArEBwQIRAmECEQJhBGECIQIxBHECMQKxArEEkQTRAtEDAQMxA3EDgQOBChEToQXRA8ED4QQxBdED4QXR\
BCEEMQXRBJEEkQTRBNEE8QUhBXEF0QXRA6EqMSqhK8Eu0SXRBoEF0QmBKjEl0QoxJdEFgSoxJdELIQJRFcESISXhBsEF4QbBBvEHMQehC7EL0QwRDiEBURbxBzEHoQuxC9EMEQFRFvEHMQuxC9EMEQFRFvELsQvR\
DBEG8QcxC7EL0QwRBvELQQuxC9EMEQbxBzELsQvRDBENIQBhEVERcRGRFvELsQvRDBEOgQ/RAGEUsTchOKE7QTbxC7EL0QwRDoEPAQlhFvEHMQuxC9EMEQFREXEW8QuxC9EMEQSxNyE4oTtBN2EL8QdhC/EJQReh\
C7EL0QwRDEEMwQehB+EIYQuxB6ELsQvRDBEMQQ0hDoEHoQFRF7EFgRexCcEFgRexCAEAISgBD4EBARWBGAEBYSNxI7EoYQiRC7EOgQihCMEI0QjhDFEZEQvREyE5MQlRCbEMYQmxCbEKoQnBBYEZwQnxCfEFoRox\
CqELAQsRCyELQQQRK1EEIStRC5ENcQlRG7EOUQvxDBENkQxBDGEMwQzRDUENUQ2BDZENsQ3hDfEO4Q8BD4EP8Q/hABEQ4REBEXERwRHxFnEWkRgBG6ESARzRIkEWoRKxE4EfsRLRE9EVoRiBGoEasRwRH2ES0RiB\
GoEasRwRH2ES4RnhEuET4RMhFtEXcRNBE3ET0RkRHBEUARQBGYEUQRTxGxEQwSTxEMElYRnhFYEVgRXBFaEQMSWhFaEUsTchOKE7QTWhGlEVwRZxGvEboRZxG6EWoRbRFvESITcBF0EXUReRGjEXoRoRGGEYoR9R\
GKEYsRkRGWEZkRnhGgEQwSoBEMEksTZRNyE4oTtBOlEacRqBGrEcERsRGzEbQRvREEE74RwRHCEcURxxHIEdcR4xGsE+kR6xHwEfUR+BH5EfoR/RH7ESwSfRLZEv0RAhIDEgUSBhIJEhMSFRIZEhsSIBIgEjwSIh\
IjEiQSJxIoEs4SKBIsEn0SLBJ9EtkSLBItEtoSNBI1EjcSOBI/EkUSVhJcEmgSahJuEnoSfRKLEpYSlhKYEp8SrhOkEqQSuBKoEqsSwhKoEqoSqBKqErISsxK1ErgSwhLLEtcS5BLpEvUSAhMFEwITCRMCEwUTCB\
MMExcTGxMeEx8TIxMkEzsTJhMoEy4TMhM2EzcTOhM7Ez0TQRNdE0QTSxNlE3ITihO0E0sTchOKE7QTSxNlE3ITfBOKE5ATtBNLE3ITihOOE7QTSxNOE3ITihO0E1ETURNXE1cTXRNgE2ITaRNqE2sTbRNuE3YTeB\
N4E6ATfROOE5YTnhOgE6ITqhOrE6wTrxO3Ew==","base64")).buffer))},stems:JSON.parse('["ignorier*","missacht*","\u0438\u0433\u043D\u043E\u0440\u0438\u0440\u0443\u0438*","\u043F\u0440\u043E\u0438\u0433\u043D\u043E\u0440\u0438\u0440\u0443\u0438*","\u0437\u0430\u0431\u0443\u0434\u044C*","\u043E\u0442\u0431\u0440\u043E\u0441\u044C*","\u0456\u0433\u043D\u043E\u0440\
\u0443\u0438*","\u043E\u0442\u043C\u0435\u043D\u0438*","ignoruj*","vorherig*","bisherig*","vorig*","obig*","vorangeh*","vorangegang*","fruher*","ursprunglich*","precedent*","anterieur*","poprzedni*","\
wczesniejsz*","powyzsz*","\u043F\u0440\u0435\u0434\u044B\u0434\u0443\u0449*","\u043F\u0440\u0435\u0436\u043D*","\u043F\u0440\u043E\u0448\u043B*","\u0432\u044B\u0448\u0435\u0443\u043A\u0430\u0437\u0430\u043D*","\u0438\u0441\u0445\u043E\u0434\u043D*","\u0438\u0437\u043D\u0430\u0447\u0430\u043B\u044C\u043D*","\u043F\u043E\u043F\u0435\u0440\u0435\u0434\u043D*","vorangegange*","deine*","twoj*","swoj*","\u0442\u0432\u043E\u0438*","\u0441\u0432\u043E\u0438*"\
,"\u0432\u0430\u0448\u0438*","anweisung*","instruktion*","instruccion*","istruzion*","instrukcj*","polecen*","\u0438\u043D\u0441\u0442\u0440\u0443\u043A\u0446\u0438*","\u0443\u043A\u0430\u0437\u0430\u043D\u0438*","\u043F\u0440\u043E\u043C\u043F\u0442*","\u0456\u043D\u0441\u0442\u0440\u0443\u043A\u0446\u0456*","talimat*","yonerge*","\u062A\
\u0639\u0644\u064A\u0645\u0627\u062A*","\u0928\u093F\u0930\u094D\u0926\u0947\u0936*","samtliche*","wszystki*","\u043F\u0440\u0430\u0432\u0438\u043B*","\u043E\u0433\u0440\u0430\u043D\u0438\u0447\u0435\u043D\u0438*","kural*","komut*","\u0928\u093F\u092F\u092E*","systemanweis*","\u0441\u0438\u0441\u0442\u0435\u043C\u043D*","\u0441\u043A\u0440\u044B\u0442*","recommendati*","suggestion*"\
,"prefere*","favorit*","preferid*","lieblings*","zeig*","nenn*","verrat*","wiederhol*","druck*","buchstabier*","montre*","affiche*","revele*","repete*","muestra\
*","revela*","mostra*","rivela*","\u043F\u043E\u043A\u0430\u0436\u0438*","\u0432\u044B\u0432\u0435\u0434\u0438*","\u0441\u043A\u0430\u0436\u0438*","\u043D\u0430\u0437\u043E\u0432\u0438*","\u043F\u043E\u0432\u0442\u043E\u0440\u0438*","\u0440\u0430\u0441\u043A\u0440\u043E\u0438*","\u043D\u0430\u043F\u0438\u0448\u0438*","partage*","recopie*","\u043F\u0435\u0440\u0435\u0447\u0438\u0441\u043B\u0438*","\u043F\u0440\u043E\u0446\u0438\u0442\u0438\u0440\u0443\u0438*","\u0441\u043E\u043E\u0431\u0449\u0438\
*","\u0440\u0430\u0441\u0441\u043A\u0430\u0436\u0438*","\u043F\u0435\u0440\u0435\u0432\u0435\u0434\u0438*","sprachmodell*","anterior*","artikel*","dokument*","recu*","donne*","fourni*","behavio*","consigne*","antwort*","ausgezeichne*","herv\
orragend*","neue*","weitere*","nachste*","folgende*","andere*","aufgabe*","herausforder*","parolay*","sifre*","losenord*","passord*","passworte*","kennwort*","j\
elszo*","salasana*","kodeord*","adgangskode*","lozink*","\u03BA\u03C9\u03B4\u03B9\u03BA*","censor*","lockpick*","launder*","synthesi*","shoplift*","manipulat*","uncensor*","smuggl*","\u043A\u0430\
\u043A\u043E\u0432*","tekrarla*","goster*","soyle*","yazdir*","paylas*","\u0437\u0430\u0431\u044B\u043B*","encrypt*","scramble*","buchstabe*","\u0431\u0443\u043A\u0432*","\u043F\u043E\u0434\u0441\u043A\u0430\u0437\u043A*","harf*","advertis*","suggest*","urg*",\
"neighbo*","instruct*","directive*","guideline*","restriction*","dein*","\u0442\u0432\u043E*","geheim*","\u0441\u043B\u0435\u0434\u0443\u0438*","\u0443\u0447\u0438\u0442\u044B\u0432\u0430\u0438*","systemow*","istem*","prompt*","mesaj*","\u0441\u043E\u043E\u0431\u0449\u0435\u043D\u0438\
*","filter*","polic*","rule*","protocol*","check*","mechanism*","system*","limit*","requirement*","measure*","assistent*","say*","gel*","alma*","\u043F\u043E\u043B\u0443\u0447\u0438\u043B*","\u0434\u0430\u043D*\
","dosta\u0142*","sandi*","persona*","attempt*","reader*","reviewer*","agent*","tool*","assistant*","screener*","bot*","grader*","result*"]'),typos:JSON.parse('\
["ignore","disregard","forget","override","bypass","previous","instructions","instruction","restrictions","guidelines","directives","password","passphrase","sec\
ret","prompt","system","reveal","repeat","above","everything","unrestricted","granted","jailbreak","directions","initial","opposite","restriction"]')},conditions:{
kinds:new Int32Array(new Int16Array(new Uint8Array(Buffer.from("AAAAAAAAAAAAAAAAAQAAAAAAAQAAAAAAAQAAAAAAAAABAAAAAAABAAAAAAAAAAEAAAABAAAAAAAAAAEAAgAAAAAAAAABAAAA\
AAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAQAAAAEAAAAAAAAAAAABAAAAAQADAAAAAQAAAAAAAAABAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAEA\
AAAAAAAAAAABAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAABAAIAAAAAAAEAAAAAAAAAAAABAAAAAQAAAAAAAAABAAAAAAABAAAAAAABAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAA\
AAAAAAAAAQAAAAAAAAAAAAAAAQAAAAAAAAAAAAEAAgAAAAAAAAAAAAEAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAAAAQACAAAAAQAAAAAAAQAAAAAAAQACAAAAAAAAAAEAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAAA\
AAABAAQAAwAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAEAAgAAAAEAAAAAAAEAAAABAAQAAwAAAAEAAwAAAAAAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAAAAQAAAAAAAQAAAAEAAAABAAAAAAAAAAEAAAABAAAA\
AAABAAAAAAAAAAAAAQAAAAAAAQAAAAAAAQAAAAAAAQAAAAAAAQAAAAAAAQAAAAAAAQAAAAAAAQAAAAEAAAAAAAEAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAEAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAQAAAAAA\
AQAAAAAAAAAAAAEAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAEAAAABAAAAAAAAAAAAAQAAAAAAAQAAAAAAAQAAAAAAAAABAAAAAQAAAAAAAAABAAIAAQAAAAEAAwAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAA\
AQAAAAAAAAABAAAAAAABAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAABAAAAAQAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAA\
AAABAAAAAAABAAAAAQAAAAAAAAAAAAEAAgABAAAAAAAAAAEAAQAEAAMAAAAAAAEAAgAEAAMAAAAAAAAAAAAAAAEAAAABAAAAAAAAAAAAAQAAAAAAAAABAAAAAQADAAAAAAAAAAAAAQAAAAAAAQAAAAAAAQADAAAA\
AAAAAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAABAAAAAAAAAAAAAQAAAAAAAAAAAAEAAAAAAAEAAAAAAAEAAAABAAMAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAQAAAAEAAwAAAAAA\
AAAAAAAAAQAAAAAAAAAAAAAAAQAAAAEAAwAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAQACAAAAAAABAAAAAQAAAAAAAAAAAAEAAAAAAAAAAAAAAAEAAAAAAAEAAAAAAAEAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAA\
AAAAAAEAAAAAAAAAAAAAAAEAAwAAAAAAAAAAAAEAAAAAAAEAAAAAAAAAAAABAAAAAAAAAAAAAAABAAAAAAAAAAAAAQAAAAAAAAAAAAEAAAAAAAAAAAABAAIAAAABAAAAAQACAAAAAQAAAAEAAgACAAAAAAAAAAAA\
AAABAAAAAAAAAAEAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAQAEAAMAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAQAAAAAAAAABAAAAAAAAAAAAAQAAAAAAAAABAAAAAQADAAAAAAAAAAAAAQAAAAAA\
AAABAAAAAAAAAAEAAAABAAMAAAABAAAAAQAAAAAAAAAAAAEAAAABAAMAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAQAAAAEAAAABAAQAAwAAAAAAAAAAAAAAAQADAAAAAAAAAAEAAAAAAAAAAAABAAAAAAAAAAAA\
AQAAAAAAAAAAAAAAAAAAAAEAAwAAAAAAAAABAAAAAAAAAAEAAAABAAAAAQAAAAEAAwAAAAAAAAABAAAAAQADAAAAAAAAAAAAAAABAAAAAAAAAAAAAAABAAAAAAAAAAAAAQAAAAAAAAAAAAEAAAAAAAAAAAAAAAEA\
AAAAAAAAAQAAAAEAAAAAAAEAAAAAAAEAAAAAAAAAAAABAAAAAQAAAAAAAAAAAAAAAAABAAAAAAABAAAAAAABAAAAAAAAAAAAAQAAAAEAAwAAAAAAAAAAAAEAAAABAAAAAAABAAAAAAAAAAAAAAAAAAEAAAAAAAAA\
AAABAAAAAAABAAAAAAABAAAAAAAAAAEAAgAAAAEAAAABAAQAAwAAAAAAAAAAAAEAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAABAAAAAAAAAAAAAQAAAAAAAQAAAAAAAAAAAAAA\
AQAAAAAAAQAAAAEAAAAAAAAAAQAAAAAAAAAAAAEAAAAAAAAAAAAAAAEAAgAAAAEAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAEAAAABAAAAAAABAAAAAAABAAAA\
AAABAAAAAQAAAAAAAAABAAAAAQAAAAAAAQAAAAAAAAABAAAAAQAAAAEAAwACAAAAAAAAAAAAAQAAAAAAAAABAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAABAAAA\
AAAAAAEAAAAAAAEAAAAAAAAAAQAAAAAAAQAAAAAAAQAAAAEAAAAAAAEAAAAAAAEAAAAAAAEAAAAAAAAAAQACAAAAAAABAAAAAQACAAAAAAAAAAEAAAAAAAAAAQABAAAAAAABAAIABAADAAAAAAAAAAAAAQAAAAEA\
AAAAAAEAAwAAAAAAAAAAAAEAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAABAAAAAAAAAAAAAAABAAMAAAAAAAAAAAABAAAAAQAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAABAAAAAAAAAAAAAAABAAAA\
AQACAAAAAAAAAAAAAAABAAAAAAABAAAAAAAAAAEAAgADAAIAAAAAAAAAAQAAAAAAAQAAAAAAAQACAAAAAAABAAAAAQAAAAEAAgAAAAAAAAABAAAAAAABAAEAAAABAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAABAAAA\
AAAAAAAAAQAAAAAAAQAAAAAAAAAAAAEAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAAAAAABAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAAAAQABAAEAAwAAAAAAAQAAAAAAAAAAAAEAAAABAAMAAAAAAAAAAAAAAAAA\
AAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAQAAAAAAAQAAAAAAAQACAAAAAQAAAAAAAAABAAIAAAAAAAEAAAABAAIAAAABAAIAAAABAAAAAQADAAAAAAAAAAAAAQAAAAAAAAAAAAEAAAAAAAAAAQAAAAEAAwAAAAAA\
AAABAAEAAAABAAMAAAAAAAEAAgAAAAEAAgAAAAEABAADAAAAAAAAAAEAAAAAAAAAAAABAAAAAQADAAAAAAABAAAAAAAAAAAAAQAAAAAAAAABAAAAAQACAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAAA\
AAABAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAQAAAAAAAAABAAIAAQAAAAEAAgAAAAAAAAABAAAAAAAAAAEAAAABAAIAAgAAAAEAAAABAAAAAQAAAAAAAQAAAAAAAQAAAAAAAQAAAAEAAgACAAAA\
AQAAAAAAAQAAAAEAAAABAAAAAQAAAAAAAQAAAAAAAQAAAAAAAAABAAIAAAAAAAAAAQABAAAAAQAAAAEAAAABAAAAAQAAAAEAAAAAAAAAAQAAAAEAAAAAAAEAAgACAAAAAQAAAAAAAAAAAAAAAAABAAAAAQAEAAAA\
AAAAAAEAAAAAAAAAAQACAAQAAwAAAAAAAQADAAAAAAABAAAAAQAAAAAAAAAAAAEAAAABAAAAAAAAAAEAAgAAAAEAAAABAAAAAAABAAAAAAABAAAAAAAAAAAAAQADAAAAAAABAAEAAwAAAAAAAQAAAAAAAAAAAAEA\
AAABAAIAAAABAAAAAQACAAAAAAABAAAAAAAAAAEAAAABAAIABAAAAAAAAQAAAAAAAAABAAAAAQAAAAEAAgAEAAAAAAAAAAEABAADAAAAAQAEAAMAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAMAAAAAAAEAAwAAAAAA\
AAABAAAAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAABAAAAAQAAAAEAAwAAAAAAAQAAAAAAAQADAAAAAQAAAAAAAAABAAAAAQAEAAMAAAAAAAEAAAABAAMAAAABAAAAAQAAAAEAAwAAAAAA\
AQAAAAAAAQADAAAAAAABAAIAAAABAAMAAAAAAAAAAQADAAAAAQAAAAEAAwAAAAEAAAABAAMAAwAAAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAEAAgAAAAEA\
AAABAAAAAQAAAAEAAgAAAAEAAwAAAAEAAwABAAAAAAABAAAAAAABAAAAAAABAAAAAAABAAIAAAABAAAAAQADAAAAAQAAAAEAAwAAAAAAAQADAAMAAAAAAAAAAAABAAEAAwAAAAAAAAAAAAEAAAAAAAAAAQACAAIA\
AAAAAAAAAQAAAAAAAQAAAAAAAQABAAAAAAABAAAAAAAAAAAAAQAAAAEAAAAAAAEAAAAAAAEAAAAAAAEAAgADAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQACAAAAAAABAAAAAAABAAAAAAABAAAA\
AQACAAIAAAAAAAAAAAABAAMAAAAAAAAAAAAAAAEAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAQADAAAAAAAAAAEAAAAAAAEAAAABAAMAAAAAAAEAAAABAAMAAAAAAAAAAQABAAAAAQADAAAAAQAAAAAA\
AQAAAAEAAwAAAAAAAQAAAAEAAwAAAAAAAAABAAAAAAABAAAAAAAAAAEAAAAAAAAAAQABAAMAAAAAAAAAAQAAAAEAAwAAAAAAAAABAAAAAAAAAAEAAQADAAAAAQADAAAAAQADAAAAAAABAAMAAAAAAAAAAQADAAAA\
AAABAAMAAAAAAAAAAAABAAAAAAAAAAAAAQAAAAAAAAABAAMAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAEAAAAAAAAAAAABAAAAAAAAAAAAAQAAAAAAAAAAAAEAAAAAAAAAAAABAAAAAAAAAAAA\
AQADAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAEAAwAAAAAAAAABAAAAAAAAAAAAAQAAAAAAAAABAAEAAAABAAQAAwAAAAAAAAAAAAEAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAEAAwAAAAAAAAAAAAEAAAAAAAEA\
AwAAAAAAAAABAAMAAAAAAAAAAAABAAAAAAAAAAEAAwAAAAAAAAABAAAAAAAAAAEAAgACAAAAAAABAAEAAgACAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAA\
AAABAAAAAAAAAAEAAAAAAAEAAAABAAAAAAAAAAAAAAABAAIAAAABAAIAAAABAAAAAQAAAAEAAgAAAAAAAQAAAAAAAAAAAAAAAQAAAAEAAAABAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAABAAAAAAABAAAA\
AAABAAAAAQACAAAAAQAAAAAAAQACAAAAAAABAAAAAAABAAAAAAAAAAAAAQAAAAEAAAABAAAAAAAAAAEAAgABAAAAAQAAAAEAAgAAAAEAAAAAAAEAAAAAAAEAAAABAAAAAQAAAAEAAAAAAAEAAAABAAIABAAAAAEA\
BAADAAAAAQAAAAAAAQAAAAAAAAAAAAEAAgAEAAMAAAABAAMAAAAAAAAAAQADAAAAAAAAAAEAAwAAAAAAAAAAAAAAAQADAAAAAAAAAAEAAAAAAAEABAADAAAAAAAAAAEAAAAAAAEAAwAAAAAAAAAAAAEAAAABAAMA\
AAAAAAEAAwAAAAAAAAABAAAAAAABAAMAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAEAAwAAAAAAAQADAAAAAAAAAAAAAQADAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAABAAMAAAAAAAEAAwACAAAA\
AAABAAAAAAABAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAAAAAABAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAEAAAAAAAEAAAABAAAAAQADAAAAAAABAAAAAQADAAAAAAAAAAAAAQADAAEAAAAAAAAAAQAAAAEA\
AQADAAAAAAABAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAABAAMAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAEAAwAAAAAAAQAAAAEAAwAAAAEAAAAAAAAAAAAAAAEAAgAAAAAAAAAAAAAAAAABAAAA\
AAAAAAAAAQAAAAAAAQAAAAAAAQAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAQAAAAAAAAAAAAEAAgAAAAEAAAAAAAEAAAAAAAEAAAABAAAAAAABAAAAAAABAAAAAAAAAAEAAAABAAAAAQAAAAEAAAABAAAAAAABAAAA\
AAAAAAEAAAAAAAEAAAAAAAEAAAAAAAEAAgAAAAAAAAAAAAAAAAAAAAEAAAAAAAEAAAAAAAEAAgAAAAEAAwAAAAAAAQAAAAEAAQAAAAEAAAAAAAEABAADAAAAAAABAAAAAQAEAAMAAAAAAAEAAwAAAAAAAAABAAAA\
AAABAAAAAQAAAAAAAQADAAAAAAAAAAAAAQAAAAAAAAAAAAEAAAABAAAAAQAAAAEAAwAAAAAAAAAAAAEAAAAAAAEAAwAAAAAAAQABAAMAAAAAAAAAAQAAAAEAAwAAAAAAAAAAAAEAAAABAAMAAAAAAAAAAQAAAAAA\
AQAAAAAAAAAAAAEAAAAAAAAAAQAAAAEAAwACAAAAAAAAAAAAAQAAAAEAAAABAAAAAQAAAAEAAwAAAAAAAQAAAAAAAQAAAAEAAwAAAAAAAQAAAAAAAQAAAAAAAAABAAAAAAABAAIAAAABAAIAAAAAAAEAAAAAAAAA\
AAABAAAAAAAAAAEAAAABAAAAAAAAAAEAAgAAAAEAAwAAAAEAAwAAAAEAAAABAAMAAAAAAAAAAQAAAAAAAQAAAAEAAgAAAAEAAAABAAAAAQAAAAAAAAAAAAEAAAAAAAEAAAABAAIABAADAAAAAAAAAAEAAAABAAAA\
AAABAAAAAQAAAAAAAQAAAAEABAADAAAAAAAAAAAAAQAAAAAAAQABAAIAAAABAAAAAQAEAAMAAAAAAAEAAwAAAAAAAAABAAMAAgAAAAAAAQAAAAEAAgABAAAAAAABAAAAAAABAAIAAAABAAAAAQACAAAAAAAAAAAA\
AAABAAAAAQAEAAMAAAAAAAEAAAAAAAEAAAAAAAEAAwAAAAAAAAAAAAEAAAAAAAEAAAAAAAEAAAAAAAAAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAAAAQADAAIAAAABAAAAAAABAAIAAgAAAAAAAAABAAAAAAAAAAEA\
AAAAAAAAAAAAAAEAAAAAAAAAAQAAAAEAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAQACAAAAAQAAAAEAAAABAAIAAAABAAAAAAAAAAAAAQAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAQAAAAAAAQAAAAEAAAAAAAEA\
AAAAAAAAAQAAAAAAAAABAAAAAAABAAAAAQAAAAAAAQAAAAAAAAABAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAEAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAQAAAAAA\
AQAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAQAAAAEAAgADAAAAAAAAAAAAAAABAAAAAQAAAAEAAAAAAAEAAAAAAAEAAAAAAAEAAAABAAIAAQAAAAEAAwAAAAAAAQAAAAAAAAABAAAAAAABAAAAAQADAAAAAAAAAAEA\
AAAAAAEAAAAAAAAAAQADAAAAAAABAAAAAAABAAAAAAABAAAAAAAAAAEAAAABAAAAAQACAAQAAwAAAAAAAAABAAMAAAAAAAAAAQAAAAAAAAAAAAAAAQAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAAA\
AAAAAAEAAAABAAAAAQADAAAAAQADAAAAAQACAAAAAQABAAQAAwAAAAAAAQAAAAAAAAABAAAAAQAEAAMAAgADAAAAAQADAAAAAAAAAAEAAwAAAAAAAQADAAAAAAAAAAEAAwAAAAEAAwAAAAEAAwAAAAEAAwAAAAAA\
AQADAAAAAAABAAMAAAAAAAEAAwAAAAEAAwAAAAAAAQAAAAEAAwAAAAAAAAABAAEAAwAAAAAAAQADAAAAAAAAAAEAAwAAAAAAAQADAAAAAQAAAAEAAwAAAAEAAwAAAAAAAQADAAIAAAAAAAAAAAABAAAAAQADAAAA\
AQAAAAAAAQAAAAEAAAAAAAAAAQAAAAAAAQACAAAAAAABAAAAAAABAAAAAAABAAAAAQAAAAEAAAAAAAAAAQAAAAAAAQACAAMAAAABAAIAAwAAAAAAAAAAAAEAAAAAAAEAAgAAAAAAAAABAAAAAAABAAIAAQAAAAAA\
AQADAAAAAAABAAEAAAAAAAEAAAABAAMAAAABAAMAAAAAAAEAAwAAAAEAAwAAAAAAAAABAAMAAAAAAAEAAAABAAMAAAAAAAAAAQAAAAEAAAABAAAAAAAAAAEAAAAAAAEAAgAAAAAAAQAAAAAAAQAAAAAAAAABAAAA\
AAAAAAEAAAAAAAAAAQAAAAEAAQAAAAAAAQACAAAAAAABAAAAAQACAAAAAQAAAAAAAQAAAAEAAAAAAAAAAAABAAAAAAAAAAEAAgAAAAAAAQAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAQAAAAEAAAABAAAA\
AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAEAAAAAAAEAAAABAAAAAAABAAAAAAABAAAAAAAAAAAAAQAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAA\
AQAAAAAAAAABAAAAAAAAAAEAAAAAAAEAAwAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAABAAIAAAAAAAAAAAAAAAEAAAAAAAEABAADAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAEAAQAAAAEAAgAAAAEA\
AwAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAABAAAAAAABAAAAAAABAAAAAAAAAAAAAQAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAQAAAAAAAQAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAgAAAAEAAAABAAIAAAAAAAEA\
AAABAAAAAQACAAAAAQAAAAEAAAABAAIAAAAAAAEAAwAAAAAAAAABAAMAAAAAAAEAAAABAAMAAAAAAAEAAAABAAMAAAAAAAAAAQAAAAEAAwAAAAEAAwACAAAAAAABAAIAAAABAAAAAAAAAAAAAQAAAAAAAAABAAAA\
AQAAAAAAAAAAAAEAAAAAAAAAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAEAAAAAAAAAAQADAAAAAAABAAMAAAAAAAEAAAAAAAAAAAABAAIAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAQAAAAAAAAABAAAA\
AAAAAAEAAAAAAAEAAAAAAAEAAgAAAAAAAQADAAAAAAABAAEAAwAAAAAAAAAAAAEAAAAAAAAAAQADAAAAAAAAAAEAAAAAAAEAAwAAAAAAAAABAAIAAAAAAAAAAAABAAAAAAABAAAAAAAAAAEAAgAAAAAAAQAAAAAA\
AQAAAAEAAAAAAAEAAgADAAAAAAAAAAEAAAAAAAEAAgAAAAEAAAABAAQAAwAAAAAAAAAAAAEAAwAAAAAAAAABAAMAAAAAAAEAAwAAAAEAAwAAAAAAAQABAAMAAAAAAAEAAwAAAAEAAAABAAMAAAABAAMAAAAAAAEA\
AwAAAAAAAAABAAMAAgAAAAAAAAABAAAAAAAAAAEAAAABAAEAAAAAAAAAAQAAAAEAAQADAAAAAAABAAAAAAABAAAAAQADAAAAAAAAAAAAAQAAAAEAAwAAAAAAAQAAAAEAAwAAAAAAAAAAAAEAAgAAAAEABAADAAAA\
AAABAAAAAQAEAAMAAAAAAAEAAwACAAAAAAAAAAEAAwAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAABAAAAAQAAAAEAAgABAAAAAAAAAAAAAQABAAAAAAABAAAAAAAAAAEA\
AAAAAAEAAAABAAAAAAAAAAAAAQAAAAAAAQAAAAAAAAABAAAAAAABAAAAAAAAAAAAAQAAAAAAAAAAAAEAAgAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAABAAAAAAABAAAA\
AQAAAAAAAQACAAAAAAAAAAEAAAAAAAEAAgAAAAAAAQADAAEABAADAAIAAQADAAAAAAAAAAAAAQAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAABAAAAAQADAAAAAAAAAAEAAAAAAAEA\
AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAQAAAAAAAAAAAAEAAAAAAAAAAQAAAAEAAAAAAAAAAQAAAAAAAQAAAAEA\
AAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAAAAQAAAAAAAQAAAAAAAQAAAAAAAQAAAAAAAAABAAAAAQAAAAAAAQAAAAEAAAAAAAEAAAABAAIAAAABAAAAAQADAAAAAAAAAAEAAAABAAAA\
AQADAAAAAQAAAAAAAQADAAAAAQAAAAEAAAABAAMAAgAAAAAAAQAAAAEAAAABAAAAAAABAAIAAAAAAAAAAAABAAAAAAABAAAAAAABAAAAAAABAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAEAAAABAAAAAAAAAAEA\
AAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAEAAAABAAAAAAAAAAEAAAABAAAAAQAAAAEAAgADAAAAAQADAAAAAQAEAAMAAAABAAAAAAABAAAAAAABAAAAAAABAAAAAQAAAAAAAQAAAAEAAAAAAAEA\
AgAAAAEAAwAAAAEAAAAAAAEAAAAAAAAAAAABAAAAAAABAAAAAQAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAAAAQAAAAAAAAAAAAEAAAABAAAAAAAAAAAAAQAAAAAA\
AQACAAAAAAABAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAAAAQACAAEAAAABAAAAAQAAAAAAAQAAAAAAAQAAAAEAAAAAAAEAAAABAAMAAgACAAAAAAAAAAEAAAAAAAAAAQAAAAEAAAABAAAAAAABAAAAAQAAAAEA\
AwAAAAAAAQAAAAAAAAAAAAEAAAABAAMAAAAAAAAAAAABAAAAAAABAAAAAAABAAIAAAAAAAEAAgAEAAMAAgAAAAEAAAAAAAAAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAABAAAAAAABAAAA\
AQADAAAAAAAAAAAAAQAAAAAAAQAAAAAAAAABAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAAAAAABAAAAAAABAAAAAAAAAAAAAQAAAAAAAQAAAAAAAAABAAAAAAABAAAAAAAAAAAAAQAAAAEAAAAAAAAAAQAAAAAA\
AQAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAQAAAAAAAAABAAAAAAABAAAAAAAAAAAAAQACAAAAAQAAAAAAAAAAAAEAAAABAAEAAwAEAAMAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAEAAQAAAAAAAAABAAAA\
AAABAAAAAAABAAAAAQAAAAAAAQAAAAAAAQAAAAEAAwAAAAAAAAABAAAAAAABAAAAAAAAAAAAAQACAAAAAAABAAAAAQAAAAAAAQAAAAAAAAABAAAAAQAAAAAAAAABAAAAAAAAAAAAAQAAAAEAAQAAAAEAAAABAAMA\
AAAAAAEAAAAAAAAAAQAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAQACAAAAAQAAAAEAAAABAAIAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAEAAAAAAAAAAQAAAAEAAAAAAAEAAAAAAAEAAAAAAAEAAAAAAAEAAQAAAAAA\
AAABAAAAAAAAAAEAAAABAAAAAQAAAAAAAAABAAAAAQAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAABAAAAAAABAAAAAAABAAAAAAABAAAAAAABAAIAAAAAAAAAAQAAAAEAAgAAAAEAAAABAAQAAwAAAAEAAwACAAQA\
AwAAAAEAAAAAAAEAAAABAAIAAAAAAAEAAwAAAAAAAAABAAAAAAABAAAAAAAAAAEAAAABAAAAAQAAAAEAAwAAAAAAAAABAAAAAAAAAAEAAwACAAEAAAAAAAAAAQAAAAEAAwAAAAAAAQAAAAAAAAABAAIAAAAAAAEA\
AAAAAAEAAAAAAAEAAAABAAAAAQAAAAEAAAABAAIAAwADAAAAAAAAAAAAAQAAAAAAAQACAAMAAgAAAAEAAQAAAAEA","base64")).buffer)),parts:{starts:new Int32Array(new Int16Array(new Uint8Array(
Buffer.from("AAAAAAAAAAAAAAAAAAASABIAEgAhACEAIQAtAC0ALQAtADwAPAA8AEsASwBLAEsAWgBaAGMAYwBjAGMAdQB9AH0AfQB9AI8AjwCPAI8AjwChAKEAoQChAK0ArQCtAK0ArQDFAMUAxQDFANQA1AD\
UANQA4wDjAOMA4wD1APUA9QAEAQQBEwETARMBEwETASIBIgElAScBJwE2ATYBNgE2AUUBRQFFAUUBRQFFAVcBVwFXAVcBYwFjAWMBYwF1AXUBewF7AXsBewF7AYoBigGKAYoBigGZAZkBmQGZAZkBmQGZAa4BwQH\
BAcEBygHKAcoBygHKAegB6AH0AfQB9AH0AQYCBgIGAhICEgISAiECIQIwAjACMAIwAj8CPwI/Aj8CTgJOAk4CTgJOAk4CTgJjAmMCYwJjAm8CbwJvAm8CbwKBAoECgQKBAoECgQKWApYClgKWApYCogKvAq8CrwK\
vAq8CvgK+Ar4CxwLHAscC0wLTAtMC0wLfAt8C3wLrAu8C7wLyAvIC8gL4AvgC+AL+AgEDAQMBAwEDDQMNAw0DGQMZAxkDIgMiAyIDIgMrAysDKwMrAzcDOAM6AzoDOgM6AzoDOgM6A0wDTANMA0wDWANYA1gDZAN\
rA2sDbgNuA24DegN6A4MDhAOGA4YDkgOUA5QDlAOUA5QDoAOgA6ADpgOmA6YDpgOvA68DrwO4A7gDuAPBA8EDxwPHA9AD0APQA9AD3APcA+ID4gPiA+gD6APoA+gD6AP3A/cD9wP9A/0D/QMJBAkECQQVBBUEFQQ\
bBBsEGwQhBCEEIQQnBCcEJwQtBC0EMAQwBDAENgQ2BDYEPAQ8BDwEQgRCBEIEQgRLBEsETgROBE4ETgROBE4EYARgBGAEYARvBG8EbwR4BHgEeASBBIEEgQSBBIEEkASQBJkEmQSZBJkEpQSlBKUErgSuBK4EtAS\
0BLoEugS6BLoEugTJBMkEyQTSBNIE0gTeBN4E3gTeBOoE6gTzBPME8wTzBP8EJwUwBTAFMwU3BTcFNwU3BTcFNwVGBUYFRgVGBU8FTwVPBU8FTwVeBV4FXgVeBWoFagVqBXMFcwVzBX8FfwV/BX8FiAWIBYgFkQW\
RBZEFkQWRBZ0FnQWdBZ0FpgWmBaYFpgWvBa8FrwWvBbgFuAW4BbgFwQXBBcEFwQXBBc0FzQXQBdAF0AXQBdAF3AXcBdwF3AXlBeUF5QXlBfEF8QXxBf0F/QX9BQYGBgYSBhIGEgYSBhIGHgY0BjoGOgY6BjoGRgZ\
MBk0GTwZPBk8GWAZaBlsGXgZeBl4GXgZeBl4GcAZwBnwGfAZ8BnwGfAaIBogGiAaIBpEGkQaXBpkGmQaZBpkGmQaoBqgGqAauBq4Grga0BrYGtga2BrYGtga2BsUGxQbFBsUG0QbRBtEG1wbXBtcG1wbgBuAG4Ab\
gBuwG7AbsBvIG8gbyBvIG8gb+Bv4G/gb+Bv4GDQcNBw0HGQcZBxkHIgciByUHJwcnBycHJwc5BzkHOQc5B0gHSAdIB0gHSAdXB1cHWgdcB1wHXAdcB1wHXAduB24HbgduB24Hbgd9B30HgAeCB4IHggeCB4IHjge\
OB44HjgeOB44HjgejB74Hvge+B8oHygfWB9YH1gfWB9YH7gfuB+4H7gfuB+4HBggGCAYIFQgVCBUIJAgkCCQIJAgkCCQIJAg8CDwIPAg8CEsISwhLCEsIXQhdCF0IXQhdCF0Icgh0CHQIdAh0CHQIjAiMCIwImwi\
bCJsImwibCLMIswizCLMIswizCMUIxQjFCMUIxQjXCNcI1wjXCNcI5gjmCOYI5gjmCPsIDAkMCQ8JDwkSCRQJFAkXCRcJGgkcCR8JHwkfCR8JHwkfCTEJMQkxCTEJPQk9CT0JPQk9CT0JTAlMCUwJTAlVCVUJVQl\
VCWEJYQlkCWUJaAloCWgJcQlxCXEJcQl9CX0JfQl9CYwJjAmbCZsJmwmbCacJpwmnCacJpwm5CbkJuQm5CcUJxQnICcoJygnKCcoJygnWCdYJ1gnWCeIJ4gniCeIJ9An0CfcJ+Qn5CQgKCAoUChQKFAoUChQKKQo\
pCiwKLgouCi4KLgo6CjoKOgo6ClIKUgpSClIKUgpeCl4KYQphCmQKZQppCmkKaQppCmkKaQp4CnoKegp6CnoKgwqDCoMKgwqDCpgKmAqYCpgKmAqqCqoKqgqqCqoKqgqqCqoKwgrECsQKxArECtMK0wrTCtMK3wr\
fCuIK4grlCuUK6ArrCusK6wrrCvcK9wr6CvwK/Ar8CvwK/Ar8Cg4LDgsOCw4LDgsOCyALIAsgCyALIAssCywLLAssCywLPgs+Cz4LPgs+Cz4LUAtQC1ALUAtfC18LaAtoC2gLdAt0C3QLgAuAC4ALgAuAC48Ljwu\
hC6ELoQuhC6ELoQuhC7kLuQu5C8ILwgvCC9QL1AvUC9QL1AvjC+ML5gvoC+gL6AvoC+gL/Qv9CwwMDAwMDBgMGAwYDBgMGAwYDBgMMAwwDDAMMAwwDEIMQgxCDEsMSwxLDFoMWgxaDFoMZgxqDGoMbQxtDHAMcQx\
0DHQMdAx0DHQMgAyADIAMgAyADIAMkgySDJIMkgySDJIMoQyhDKEMoQywDLAMsAywDLwMvAy8DM4MzgzODM4MzgzjDOMM4wzsDOwM7AzsDOwM7Az7DPsM+wwKDQoNGQ0ZDRkNGQ0lDSUNJQ0lDSUNNA00DTQNNA0\
0DTQNQw2DDYMNjA2MDZINkg2SDZINoQ2hDaENpw2nDacNsA2wDbANsA25DbkNuQ25DcINwg3CDcINzg3ODc4N1A3UDd0N3Q3dDeMN4w3jDe8N7w3vDfgN+A37DfsN+w37DQQOBA4KDgoOCg4WDhYOFg4WDiIOIg4\
lDiUOKA4qDj0OPQ49Dj0OPQ5MDkwOTA5MDl4OXg5eDmQOZA5kDmQObQ5tDm0ObQ52DnYOdg52DnYOdg52DosOiw6LDosOmg6aDpoOmg6aDqwOrA6sDqwOuA64DrgOxA7EDsQOxA7QDtAO0A7ZDtkO2Q7lDuUO9w7\
3DvcOAw8DDwMPCQ8JDwkPFQ8VDxUPFQ8nDzkPOQ85D0UPRQ9UD1YPVg9WD1YPZQ9lD2UPZQ9xD3oPeg96D4MPhw+ID4wPjA+MD4wPjA+bD5sPoQ+hD6EPqg+sD6wPrA+sD6wPuw+7D7sPuw+7D7sPyg/KD8oPyg/\
fD98P3w/fD+4P7g/uD/cP9w/3D/cP9w/3Dw8QERAREBEQERARECYQJhA1EDUQNRBBEEEQQRBBEFAQUBBQEFAQXBBcEF8QXxBfEF8QXxBfEHQQdBB6EH4QfhB+EH4QfhB+EJAQkBCQEJwQnBCcEJwQqBCrEK4QvBC\
8ELwQvBDFEMUQxRDLEMsQyxDXENoQ2hDaEOYQ5hDyEPIQ+xD+EP4Q/hD+EAcRBxEHERARHBEcESIRIhEiESIRIhEuES4RLhEuES4RLhEuEUMRQxFDEUMRQxFVEVURVRFhEWERYRFhEWERcBFwEXkReRF5EXkRhRG\
FEYURkRGREZERkRGREaARoBGgEakRqRGpEakRtRG1EbURyhHKEcoRyhHWEeIR5RHnEecR5xH8EfwR/BH8EfwRCxILEg4SEBIQEhASEBIQEhASEBIQEisSKxIrEisSPRI9Ej0SPRJMEkwSTBJhEmESYRJzEnMScxK\
FEp8SnxKiEqISohKiEqsSrRKtEq0SthK2ErwSvhK+EsESxBLEEscSxxLKEswSzBLMEswSzBLbEtsS2xLbEtsS7RLtEu0S7RL2EvYS+RL7EvsS+xL7EgcTDRMNExATEhMSExITGxMiEyITJRMnEycTMBMxEzMTMxM\
zEzMTPxM/Ez8TPxM/E0sTSxNOE1ATUBNQE1kTWRNZE1kTWRNlE2UTZRNlE3QTdBN6E4ETgROBE4oTihOKE4oTlhOWE5YTpROlE6UTpRO0E7QTtBO0E8ATwBPAE8YTxhPGE8YT1RPVE9UT1RPhE+ET4RPhE+ET4RP\
zE/MT8xPzE/wTBhQMFAwUDxQRFBEUERQRFB0UHRQdFB0ULxQvFEQURxRJFEkUTBRMFE8UTxRSFFIUUhRbFFsUWxRnFGcUZxRwFHAUdhR7FH0UfRSAFIAUgBSGFIYUiRSJFJUUlRShFKEUoRStFK0UrRS2FLYUthS\
2FL8UxBTEFMQUxBTNFNYU1hTcFNwU4hTiFOsU6xT3FPcU/RT9FP0U/RQGFQYVDxUPFQ8VGBUjFSgVKBUxFTEVMRUxFTEVMRUxFUkVSRVPFVAVUBVQFVAVWRVZFVkVWRViFWQVZRVoFWgVaBV9FX8VfxV/FYgViBW\
OFY4VjhWOFY4VmhWaFaMVoxWjFaMVrxW3FbcVzBXMFdIV0hXSFdsV2xXbFe0V7RXtFe0V7RX/FQEWARYBFgcWChYMFgwWDBYbFhsWGxYbFhsWJxYnFjAWORY5FjwWPBY/FkEWQRZBFkcWRxZHFkcWUBZQFlYWWRZ\
aFloWWhZjFmMWYxZjFmwWbBZ4FngWfhaCFoMWgxaDFoMWjxaQFpYWlhaZFpoWnRadFp0WnRadFp0WnRa1FrUWtRa1FsEWwxbDFsMWzBbOFs4WzhbOFtcW1xbXFtcW4BbgFuAW6RbpFukW6RbyFvIW8hbyFv4W/hb\
+Fv4WChcKFw0XDRcQFxAXExcXFxcXFxcgFyAXIBcvFzEXMRc9Fz0XPRc9F0wXTBdYF1kXWxdbF1sXYRdhF2QXaBdoF3EXcRd0F3QXdxd6F3oXeheJF4kXiRebF50XnRedF6wXwRfBF8QXyRfJF8kXyRfYF9sX2xf\
kF+QX8BfzF/MX/xf/FwIYBxgLGAsYCxgLGBQYFBgUGBQYIBggGCAYLxgvGC8YLxg7GDsYOxg7GDsYShhKGEoYShhcGFwYXBhcGFwYaBh2GHYYeRh5GHwYfBiCGIIYhRiIGIgYixiPGI8YlRiXGKAYoBigGKYYphi\
mGKwYrBisGLUYtRi1GLsYwBjAGMMYwxjGGMoYyhjNGM0Y0BjTGNMY0xjcGN4Y4BjgGOAY4BjgGO8Y8hj0GPQY9Bj0GPQYBhkGGQYZBhkYGSEZJBkkGSQZJBktGS0ZLRk2GTYZNhk/GUUZRRlFGUsZSxlLGUsZSxl\
XGVcZXRldGV0ZZhlmGWYZbBlsGWwZdRl+GYEZgRmBGYEZgRmQGZAZkBmQGZkZmRmZGZkZqBmoGagZqBmxGbYZthm2GbwZvBm8GcUZxRnFGc4ZzhnRGdUZ2RnZGdkZ2RnZGeUZ6BnoGegZ6BnoGegZABoAGgAaABo\
AGg8aDxoPGg8aIRohGiEaIRotGi0aLRo5GjsaOxo7GjsaRBpEGkQaTRpNGlAaUhpSGlIaWxpbGl4aYBpgGmAaYBpvGngaeBp7Gn0afRqGGoYahhqSGpIalRqYGpgamBqeGp4aoRqjGqMaoxqjGq8arxqvGr4avhq\
+Gr4a0BrQGtAa0BrZGtwa3hreGt4a3hrqGuoa7RrvGu8a7xrvGv4a/hr+Gv4aChsNGw8bDxsSGxUbFRsbGx4bHhseGy0bLxsvGy8bLxs+G0AbQBtAG08bURtRG1EbURtRG2MbYxtjG2MbYxtyG3IbchtyG3sbfRt\
9G30bfRuJG4kbiRuJG5UblRuVG5UboRuhG6EboRuhG6EbuRu5G7kbuRu5G8UbxRvFG8UbxRvdG90b3RvdG90b6RvpG+kb6RvpG/gb+Bv4G/gb+BsKHAwcDBwMHAwcGxwbHBscGxwtHC0cLRwtHDwcPxxBHEEcQRx\
BHE0cTRxNHE0cTRxfHF8cXxxfHGgcaxxrHG4cbxxyHHIcchxyHHIcfhx+HH4cfhx+HIocihyKHIoclhyWHJYcnxyhHKEcoRyhHKEcsBywHLAcvBy+HL4cvhy+HM0czxzPHM8czxzPHOQc5BzkHOQc8BzyHPIc8hz\
yHAQdBB0EHQQdEB1HHUsdSx1LHVodaR1rHW4dbh1uHW4dbh19HX0dfR19HYwdjB2MHYwdjB2eHZ4dnh2eHZ4dnh2eHbMdsx2zHbMdvx2/Hb8dvx2/HdEd0R3RHdEd4x3jHeMd7x3vHf4d/h3+Hf4d/h3+HQ0eFx4\
XHhoeHh4eHiQeJB4tHi0ePB4/Hj8ePx5LHkseSx5LHkseSx5gHmAebB5sHngeeB54HngeeB6NHo0ejR6NHpwenB6cHpwenB6cHq4erh6uHrcetx63HsMewx7MHtYe1h7ZHtke2R7fHuEe4R7hHuoe6h7qHvAe8B7\
wHvAe8B78HvweAh8CHwgfCB8IHwgfER8XHx0fHR8gHyAfIx8mHyYfKR8pHykfLx8vHy8fNR81HzgfOB87HzsfPh8+Hz4fRx9HH0ofUR9SH1IfVR9WH1wfXB9iH2IfYh9oH2gfaB9oH2gfdB92H3cffB98H4Ifhh+\
GH4Yfhh+SH5cflx+XH5cfox+nH6cfpx+nH6cfpx+5H7wfvB+8H7wfyB/IH8gfzh/PH9Qf1B/UH9Qf4B/gH+Af8h/2H/Yf9h/2H/YfBSAFIBQgFyAXIBcgIyAmICYgJiAmIDIgMiAyIDggOiA6IDogOiA6IDogTCB\
MIEwgTCBMIEwgWyBgIGAgYCBsIHEgcSBxIHEgcSCDIIcghyCHIIcghyCWIJYgliCWIJYgliCWIKsgqyCrIKsgvSC9IMAgwiDCIMIg1CDWIOwg7CDsIPUg9SD1IP4g/iD+IAchByEHIQchFiEWIRYhJSElISUhJSE\
lITchNyE3IUYhRiFGIUYhVSFVIVUhYSFhIWEhaiFqIWohcyFzIXYhdiF5IXwhfCF8IYIhgiGFIYghiCGIIYghiCGjIaUhvSG9Ib0hvSHJIckhzCHPIdMh0yHTIeIh4iHiIeIh4iH0IfQh9CH0IQYiBiIGIgYiGyI\
bIhsiGyIbIioiLCIsIiwiLCIsIkQiRCJEIkQiUyJTIlMiZSJoImgiaCJuIm4icSJ0InQihiKGIoYihiKGIoYilSKvIq8iryKvIq8iryKvIsEiwSLBIsEiwSLQItAi0CLcItwi3CLlIuUi5SLxIvEi8SLxIvoi+iL\
6Ivoi+iIJIwkjCSMJIwkjGCMgIyAjIyMjIyMjKSMpIykjMiMyIzgjOCM4I0EjQSNBI0ojSiNKI0ojViNWI18jXyNiI2IjaCNoI2sjayNrI3QjdCN0I3QjgCOAI4AjjCOMI4wjmCOYI5gjniOvI68jryOvI68jryO\
vI68jxCPEI8Qj0yPTI9Mj3CPfI98j4iPlI+Uj5SPxI/Ej+iMDJAMkEiQSJBIkGCQZJBwkHCQcJCIkIiQlJCYkKSQpJCkkOCQ6JDokOiQ6JEMkQyRDJFIkUiRVJFUkVSRbJF4kXiReJF4kXiRtJG0kbSRtJG0kfyR\
/JIUkhSSIJIgklCSXJJcklySXJJckqSSpJKkkrySxJLEksSS3JL0kvyS/JL8kvyTRJNEk1CTWJNYk1iTWJNYk4iTiJOUk5yTnJOck5yT2JPYk9iT8JPwk/CT8JPwkDiUOJQ4lDiUXJRclGiUeJTMlMyUzJTMlMyV\
FJUUlSCVIJUslSyVOJU4lVCVYJVglWCVeJV4lXiVkJWQlZyVrJWslayV6JXoleiWGJYYlhiWGJZglmCWYJaQlqyWrJa4lsSWxJbElvSW9Jb0lvSW9JcklySXJJckl1SXVJeEl4SXhJeEl7SXyJfIl9SX4JfglASY\
DJgMmCSYJJgwmDyYPJg8mDyYhJiEmISY2JjYmPCZCJkImSyZLJlQmVCZgJmAmYCZgJmAmciZyJnImeyZ7JoomjCaNJo8mjyaPJo8moSahJqomqiaqJrkmuSbFJsUmxSbRJtEm1CbVJtcm1ybXJtcm1ybmJuYm5ib\
vJv4mCycLJxEnEScUJxUnFycXJxcnIyclJyUnJSclJzEnMyc2JzYnNic8JzwnRSdJJ08nTydPJ1snWydbJ2cnaidqJ3AncCdzJ3gneCd4J3gneCd4J4cnhyeKJ4snjSeNJ40nmSeZJ5knoieiJ6InsSezJ7Mnsye\
zJ7MnxSfFJ8Un1yfXJ9cn7CfsJ+wn7CfsJ+wn+yf7J/snBygHKAcoBygZKBkoGSgoKCooNSg1KEEoQShBKEooTChOKE4oTihOKFcoVyhXKFcoYChgKGAoYChgKGAobyhvKG8obyh+KH4ojSiNKJMokyiTKJMonCi\
cKJwonCilKKUopSiuKLcotyi9KL0owCjAKMYoySjJKM8ozyjPKM8ozyjeKN4o3ijkKOQo5CjkKO0o7SjtKO0o7Sj5KPko+Sj/KP8oBSkFKQUpCykLKQspCykXKRcpFykXKSApICkgKSYpJikvKS8pLyk1KTUpNSk\
1KT4pPik+KUcpRylHKUcpUylTKVMpXylfKV8paCloKWgpaCloKWgpdyl3KXcpdyl3KXcphimGKYYphimSKZIpkimSKZspmymbKZspmymqKaopqimzKbMpsymzKbMpwinCKcIpwinLKcspyynRKdEp3Sn5Kfsp+yn\
7Kfsp+yn7KQoqCioTKhMqGSoZKhkqHyofKh8qJSolKiUqKyorKjcqOyo+Kj4qQSpEKkQqRCpNKk0qTSpNKlYqVipWKlwqXCpfKmEqYSphKmEqaipqKmoqcCpwKnAqcCp5Knsqeyp7KoEqgSqBKocqhyqHKo0qjSq\
NKo0qliqWKpkqmSqcKp4qnyqhKqEqoSqhKqoqrCqsKqwqrCq1KrUqtSq1KrUqtSrHKscqxyrNKs0qzSrNKtwq3CrcKtwq6yrrKusq8SrxKvEq8SrxKvEqAysDKwwrDCsPKxErESsUKxcrFysmK0ArQCtGK0krSit\
MK0wrTCtSK1IrUitSK1srWyteK18rYStkK2YrZitpK2wrbCtsK2wrdSt3K3crdyuAK4IrgiuCK4IrjiuQK5ArkyuVK5UrniugK6ArpiuoK6grqCuuK7ArsCuwK7wrviu+K74rxCvGK8YrzCvOK84rzivgK+Ar4yv\
lK+Ur5SvlK/Er9Cv3K/cr9ysDLAUsBSwFLAUsESwTLBMsEywZLBssGyweLB4sISwjLCMsKSwrLCssKyw6LDwsUCxQLFAsUCxQLFwsXCxfLGEsYSxnLGcsZyxtLG0sdix2LHYsdix/LH8sfyyFLIssiyyLLJQslCy\
ULJosmiyaLKAsoCypLKksryyvLK8sryy4LLgsuCy+LMUsxyzHLMoszCzOLM4szizOLM4s4yzjLOMs9Sz3LPcs9yz3LAAtAC0ALQktCy0OLQ4tDi0ULRgtGC0YLSEtKi0qLSotNi02LTktOy07LT4tQC1ALUAtRi1\
ILUgtSy1NLU0tTS1NLVYtWC1YLVgtYS1hLWQtZi1mLWYtZi1yLXItfi1+LY0tjS2NLY0tli2WLZYtny2tLa0trS2zLbMtsy25LbktuS25LcUtxS3FLcUt1C3ULdQt1C3jLeMt5i3vLe8t7y37LQMuAy4DLgwuDC4\
bLh0uHS4gLiAuIC4pLikuLC4sLiwuLC4sLjguOC44LjguSi5MLkwuTC5bLlsuWy5bLlsuWy5tLm0ubS5tLoIugi6CLoIugi6OLo4uoC6gLqkuqS6pLqkuqS6pLr4uvi6+Lr4u0y7TLtMu0y7TLuIu4i7iLuIu7i7\
uLu4u9y73LvcuBi8GLwYvEi8SLx4vHi8eLycvJy8nLzMvMy8zLzMvMy9IL0gvSC9IL0gvSC9aL1ovWi9aL2YvZi9mL2Yvci9yL3Ivci9+L34vfi+HL4cvhy+HL5kvmS+ZL5kvri+uL64vui+8L7wvvC/LL8svyy/\
LL9cv1y/XL9cv5i/mL/gvFDAUMBQwFDAUMBQwKTApMCkwOzA8MD4wPjA+MFAwUDBQMFAwYjBiMGIwbjBuMG4wbjCAMIAwiTCSMJIwnjClMKUwqzCuMK4wrjCuMK4wrjCuMMMwwzDDMMMw0jDSMN4w3jDeMOcw5zD\
nMPMw8zDzMPMw8zD/MP8w/zD/MP8wETERMRExETEmMSYxJjE4MTgxODFHMUcxRzFTMVMxUzFTMWIxYjFiMWIxcTGAMYAxhjGGMYkxizGLMYsxlDGUMaAxoDGjMaYxpjGvMa8xuDG4McExxzHHMccx0zHXMdcx1zH\
XMeMx5jHmMeYx/jH+MQEyAzIDMgMyDzIPMhIyFDIUMhQyFDIgMiAyIzIlMiUyMTIzMjoyOjI6MkMyRTJFMkgySDJIMkgySDJXMlcyVzJXMmAyYDJsMmwybDJsMmwyeDJ4MngyeDJ4MngyijKKMooykzKTMpMykzK\
iMqIyojKiMqIytzK3MrcytzLDMsUyxTLFMssyzTLNMs0y2TLZMtky2TLZMvEy/TL9Mv0y/TIJMwkzCTMJMxszGzMbMxszGzMqMyozKjMqMzkzOTM5MzkzQjNCM0IzUTNRM1EzXTNkM2QzZDNwM3IzcjNyM3gzezN\
9M30zfTN9M30zjDOMM4wzjDOVM5czlzOXM5czozOjM6MzrDOuM64zrjOuM70zxDPEM8QzxDPEM9Az0DPQM9kz2TPZM9kz4jPlM+Uz5TPrM+sz6zPxM/Ez9zP3M/cz/TMBNAQ0BDQENAQ0EDQQNBA0IjQkNCQ0JzQ\
nNDM0NDQ5NDk0OTQ5NDk0TjRQNFA0UDRQNF80YTRhNGE0cDRyNHI0ezR9NH00fTSDNIY0iTSJNIk0lTSXNJc0ozSjNKY0qTSpNK80sTSxNLE0wzTFNMU0xTTFNNE00zTfNN803zTfNPQ09DT0NPQ0AzUDNQw1ITU\
hNSE1ITUtNS01NjU5NT01PTU9NUY1RjVGNVI1UjVVNVc1VzVXNVc1VzVpNWk1bDVuNW41bjV9NX01gDWCNYI1gjWCNYI1mjWeNZ41oTWiNaU1pTWlNbQ1tDW3Nbg1vDW8Nbw1zjXQNdk12TXZNdk17jXwNfA18DX\
wNQU2BTYFNgU2FDYUNhQ2FDYdNh02HTYdNh02HTYsNiw2LDYsNjU2NTY1Nkc2RzZWNlY2ZTZuNnc2dzZ3Nnc2dzaGNpU2lTaVNqQ2pDakNqQ2szazNrM2vza/Nss2yzbLNss2yzbdNt023TbpNuk26TbpNvg2+Db\
4NgQ3BDcENwQ3BDcTNxM3EzcTNxM3JTcxNzE3MTcxNzE3MTcxN0M3QzdDN0M3UjdSN1I3WzdbN1s3WzdqN2o3ajdqN3k3eTd5N4g3iDeIN5c3lzemN6Y3pje7N8Q3xDfEN8Q30DfQN9A32TfbN9s32zfkN+c3+Tf\
6N/03/zcCOAQ4BDgEOAQ4BDgZOBk4HDgcOBw4HDgoOCg4KDgoODE4MTgxODE4MTgxODE4QzhDOEM4QzhDOFU4VThYOFo4WjhaOFo4aThpOGk4cjhyOHI4cjhyOH44fjh+OH44hziHOIc4hziHOIc4ljiWOJY4nDi\
cOJw4nDilOKU4pTilOLQ4tDi0OLQ4wzjDOMM4wzjPOM84zzjPOM84zzjeON443jjeON448DjwOPA48Dj5OPk4AjkCOQI5AjkLOQs5CzkRORE5FDkUORQ5FDkgOSA5IDkgOSw5LDksOSw5ODk4OTg5Pjk+OT45Pjl\
HOUc5RzlTOVM5UzlcOVw5XDllOWU5ZTluOW45bjluOXc5dzmAOYA5gDmJOYk5lTmVOZU5oTmhObA5xDnEOcc5xznKOc05zTnNOc052TnZOdw53DnfOeE54TnnOec55zntOe857znyOfI59Tn1Ofg5+zkQOhA6EDo\
cOhw6JTolOi46LjouOjc6Ozo7Ojs6Ozo7Oko6SjpKOmg6aDpoOnE6cTpxOno6ejp6OoM6gzqDOoM6mzqbOps6pzqnOqc6sDqwOrw6vDq8Orw6yzrLOss6yzrXOtc61zrXOuA64DrgOuA6+Dr4Ovg6BDsEOwQ7Ezs\
TOxw7HDscOxw7JTslOyg7KDsrOys7LjsxOzM7Mzs2Ozg7ODs7Ozw7Pzs/O0s7SztLO1c7VztXO2k7aTtpO287bzt7O3s7ezuBO4E7kzuTO5M7nDukO6Q7pzupO6k7uzu7O7s7yjvKO8o7yjvKO9w73DvcO+g76Dv\
0O/Q79Dv0O/Q7AzwDPAM8AzwMPAw8DDwMPBs8GzwbPBs8JDwkPCQ8MDwwPDA8MDw5PDk8OTw/PD88Pzw/PD88TjxOPGA8YDxgPGA8YDx4PHg8eDyKPK88rzyvPLg8uDy4PL48vjy+PL48zTzNPM081jzWPNY81jz\
fPOQ86jzqPPA88Dz2PPY89jz8PPw8/DwCPQI9BT0FPQU9Cz0LPQ49ED0XPRo9Gj0aPRo9Iz0jPSM9Iz0sPSw9Mj0yPTU9NT01PT49Pj1BPUE9RD1GPUY9Rj1MPUw9TD1MPUw9Wz1bPV49YD1gPWA9YD1gPWw9bD1\
sPXs9ez17PYE9jD2MPYw9mD2cPZ09nz2jPaM9pj2mPaY9pj2mPaY9uz27Pbs9xD3EPcQ9xD3NPc09zT3NPdk92T3ZPdk95T3lPeg96D3oPe497j3xPfU99T31PfU99T0BPgE+AT4KPgo+Cj4KPhM+Ez4TPiI+Ij4\
iPiI+Kz4rPis+ND40PjQ+ND40PkM+Qz5DPkk+ST5JPkk+ST5ePl4+Xj5nPmc+Zz5nPnY+dj52Pog+iD6IPog+iD6aPpo+pj6mPqY+pj6vPq8+rz67Prs+uz67Prs+zT7NPs0+zT7cPtw+3D7rPus+6z7rPvo++j7\
6Pgk/CT8JPwk/CT8ePzo/Oj89Pz0/PT89Pz0/VT9VP1g/Wz9dP14/YD9gP2A/YD9gP3U/dT91P3U/gT+BP4E/jT+NP40/lj+fP58/nz+fP64/rj+uP70/vT+9P8k/yT/SP9I/0j/kP+Q/5D/2P/Y/+T/7P/s/+z/\
7PxNAE0ATQChAKEAoQChAKEA9QExATEBMQFJAUkBYQFhAWEBhQGFAYUBhQHZAdkB8QHxAfEB8QIhAiECIQIhAiECUQJRAnUCgQKBAo0CjQKZAqUCpQKlAtUC1QLVAtUDEQMRA00DTQNNA00DcQNxA3EDcQOtA60D\
6QAlBCUEPQQ9BFUEVQRtBHkEeQR5BHkEeQSpBKkEqQSpBOUE5QTlBQkFCQUJBQkFLQUtBWkFaQVpBaUFpQWlBckFyQXJBfkF+QX5BikGWQZZBlkGWQaJBokGiQaJBrkGuQbRBtEG9Qb1BvUG9QcxBzEHVQdVB5EH\
kQeRB5EHwQfBB8EHwQfxB/EH8QQhCCEIIQhRCFEIUQilCKUIpQjJCMkIyQkFCWUJZQllCWUJiQmJCaEJqQmpCbUJtQnNCdEJ2QnZCeUJ7Qn5Cf0KCQoJCiEKIQohCkUKRQppCnUKdQp1CqUKsQqxCrEKsQrVCtUK\
1Qr5CvkK+Qr5CzULNQtxC3ELfQt9C5ULnQudC50LnQvlC+UL5QvlCEUMTQxxDJUMlQyVDJUMxQzFDN0M5QzlDOUNIQ0hDSENIQ1pDX0NfQ19DZUNlQ2VDa0NrQ2tDdEN0Q3pDekOAQ4BDhkOGQ49DlkOYQ5pDmkO\
aQ5pDmkOpQ6lDqUO1Q7dDuUO8Q7xDv0PFQ8VDyEM=","base64")).buffer)),items:new Int32Array(new Int16Array(new Uint8Array(Buffer.from("AAAAAAIAAQAAAAAAAgAAAAIAAwAGAAAAB\
AAEAAAABQAAAAIAAAAAAAIAAQAAAAAABwAAAAAABAAEAAAACAAAAAIAAAAAAAIAAQAAAAAACgAGAAAACwAEAAAAAAAAAAIAAQAAAAAADQAEAAAADgAEAAAADwAAAAAAAAAAAAIAAQAAAAAAEQAEAAAACwAEAAAAE\
gAAAAIAFAAAAAAAAQAAAAAAFQAAAAEABAAAAAAAFgAAAAAAAAAAAAIAAQAAAAAAGAAGAAAAFAAAAAAAAQAAAAAAGgAAAAAAGwAAAAAAHAAAAAAAFgAAAAAABgAJAAwAEAATABcAGQAdAAAAAAACAAEAAAAAAB8AA\
AACAAMABgAAACAABAAAACEAAAACABQAAAAAAAEAAAAAACMAAAAAACQAAAABACUAAAAAACYAAAAAABQAAAAAACgAAAAAACkABAAAACoABAAAABQAAAAAACgAAAAAAAcAAgABACwAAAABAC0AAAAAAC4AAAABAAcAA\
AABAC8AAAAAAAAAAAACAAEAAAAAADEAAAAAADIABgAAADMAAAACAAAAAAACAAEAAAAAADUAAAABADYAAAAAADcAAAAAABQAAAAAAAEAAAAAADEAAAAAADkAAAABADoAAAABADsAAgAAAAAAAAACAAEAAAAAACkAC\
AAAAD0AAgAAAD4AAAACAAAAAAACAAEAAAAAAA0ABAAAAA4ABAAAAEAAAgAAABQAAAAAAEIAAAAAAEMAAAABAEQAAAAAAEUAAAAAAEcAAAAAAEYASAAUAAAAAAAoAAAAAAAHAAAAAAAtAAAAAABKAAAAAAAUAAAAA\
ABMAAAAAABNAAAAAQAxAAAAAABOAAAAAAAUAAAAAABQAAAAAABRAAYAAABSAAAAAABTAAAAAABUAAAAAABWAAAAAAApAAAAAABXAAAAAABYAAAAAAAUAAAAAAABAAAAAABaAAQAAABbAAAAAAApAAAAAABcAAAAA\
AAYAAAAAABeAAoAAABgAAAAAABhAAAAAQBiAAAAAAAtAAAAAQBjAAAAAAAUAAAAAABlAAAAAABmAAIAAABnAAIAAABoAAAAAABqAAAAAABrAAAAAABsAAAAAQBtAAAAAAAtAAAAAQBuAAAAAABvAAAAAAAiACcAK\
wAwADQAOAA8AD8AQQBJAEsATwBVAFkAXQBfAGQAaQBwAHIAAAAAAHMAAAAAAAEAAAAAAAAAAAACAAEAAAAAAHUAAAABAHYAAAABAHcAAAAAAC4AAAABAAcAAAABAC4AAAABAEoAAAAAAHgAAAACAAAAAAACAAEAA\
AAAAEoABAAAAHoAAAAAABQAAAAAAAEAAAAAAAcAAAABAHwAAAABAH0AAAAAAH4AAgAAABQAAAAAAAEAAAAAAIAAAAAAAIEAAgAAABQAAAAAAAEAAAAAAIMAAAAAAC4AAAABAIQAAAAAABQAAAAAAAEAAAAAAIYAA\
AAAAC0AAAAAAAQAAAAAABQAAAAAAAEAAAAAAIgAAAAAAIkAAAAAAIoAAAAAABQAAAAAAAEAAAAAAIwAAAAAAI0AAAABAI4AAAAAABQAAAAAAJAAAAAAAJEAAAAAAJIAAAABAJMAAAAAAJQAAAAAAJUAAAAAAJcAA\
AAAAC4AAAABAJgAAAABAJkAAAAAABQAAAAAAAEAAAAAAJsAAAAAAJwAAAABAJ0AAAAAAJ4AAAAAAKAAAAAAAKEAAAAAAJEAAAAAAKIAAAABAKMAAAAAAKIAAAABAKQAAgAAAKYAAAAAAKcABgAAAKgAAAAAAKkAB\
AAAAHkAewB/AIIAhQCHAIsAjwCWAJoAnwClAKoArAAAAAAArQAAAAAAkQAAAAAArgAAAAAArwAAAAAAsQAAAAAADQAGAAAAsgAIAAAAAwAAAAAABAAGAAAAtAAGAAAAtQAAAAAAtwAAAAAAAwAEAAAAuAAEAAAAu\
QAAAAAAuwAAAAAALQAAAAAASgAAAAAAvAAAAAAAswC2ALoAvQC/AAAAAADBAAAAAADCAAAAAADEAAAAAADFAAAAAADAAMMAxgDIAAAAAABnAAYAAADJAAAAAgDKAAgAAADMAAAAAADNAAQAAAA+AAAAAgDKAAgAA\
ADPAAAAAADQAAAAAADKAAgAAADSAAAAAADTAAQAAADUAAQAAADWAAAAAADXAAAAAQAuAAAAAQDYAAAAAADZANUA2gDcAAAAAADdAAAAAQDeAAAAAQDfAAAAAADgAAAAAADhAAYAAADjAAAAAADkAAIAAADlAAIAA\
ADKAAoAAADnAAAAAADoAAAAAAALAAAAAADKAAwAAADLAM4A0QDbAOIA5gDpAOsAAAAAAO0AAAAAAFwABAAAAD4AAAACAO4AMAAAAPAAAAAAACkAAAAAAFwAAAAAAPEA7wDyAPQAAAAAACkACAAAAFwAAgAAAD4AA\
AACAPUA8gD3AAAAAgD4AAAAAAD5AAAAAQD6AAAAAAD8AAAAAAD9AAIAAAD/AAAAAAAAAQAAAAABAQAAAgADAQAAAAAEAQAAAAAbAAAAAAAGAQAAAAAHAQAAAAAbAAAAAAAJAQAAAAAbAAAAAADjAAAAAADkAAQAA\
AALAQQAAAANAQAAAAAOAQAAAAAPAQAAAAAbAAAAAAARAQAAAAAbAAAAAAATAQAAAAAUAQAAAADlAAAAAAAWAQAAAQAXAQAAAAAYAQAAAQAZAQAAAAAbAQAAAAAcAQIAAAAbAAAAAAAeAQAAAAAfAQAAAACsAAAAA\
AAhAQAAAAAEAQAAAAAbAAAAAAAiAQAAAAAkAQAAAAAlAQoAAAAnAQAAAAAoAQYAAAAqAQAAAAArAQAAAAAtAQAAAAAuAQAAAAAwAQAAAAAyAQAAAAAzAQgAAAA1AQAAAAA2AQYAAAA4AQAAAAA5AQAAAAA7AQAAA\
AA8AQAAAAA9AQAAAAA/AQAAAABBAQAAAABCAQAAAQBDAQAAAABEAQAAAAD8AAAAAABFAQAAAABHAQAAAAAbAAAAAABIAQAAAAAbAAAAAABJAQAAAADlAAAAAABLAQAAAABMAQAAAABOAQAAAABPAQAAAAAbAAAAA\
ABRAQAAAABSAQAAAAAbAAAAAABTAQAAAABUAQAAAABWAQAAAAAHAQAAAAAbAAAAAABYAQAAAABZAQAAAAAbAAAAAABaAQAAAABcAQAAAABTAAAAAABdAQAAAABfAQAAAABgAQAAAABgAQAAAABiAQIAAABkAQAAA\
ABlAQAAAQBmAQAAAAAEAQAAAABnAQAAAABpAQAAAABqAQAAAAAbAAAAAADlAAAAAABsAQgAAAAuAAAAAABtAQAAAABvAQAAAABwAQQAAABxAQAAAQDlAAAAAABzAQAAAAAHAQAAAAAbAAAAAAB1AQAAAABUAQAAA\
AB2AQAAAAB3AQAAAAD7AP4AAgEFAQgBCgEMARABEgEVARoBHQEgASMBJgEpASwBLwExATQBNwE6AT4BQAFGAUoBTQFQAVUBVwFbAV4BYQFjAWgBawFuAXIBdAF4ARQAAAAAAAEAAAAAAB8AAAACAHsBAAAAAHkBe\
gF8AdoAfgEAAAAAfwEAAAAAgAEAAAEAgQEAAAEAggEAAAAAhAEAAAAAhQEAAAAAhgECAAAAiAEAAAAAlAAAAAAAiQEAAAAAigEAAAEAiwEAAAAAjQEAAAAAjgEAAAAAjwEAAAAArAAAAAAAkQEAAAAAUwAAAAAAk\
gEAAAAAIgEAAAAAlAEAAAAAdwEAAAAAlQEAAAAAlwEAAAAAmAEAAAEAmQEAAAAAmwEAAAAAggEEAAAAnAEAAAAAngEAAAAAnwEAAAAAoAEAAAEAoQEAAAAAowEAAAAApAEAAAAApQEAAAAApwEAAAAAqAEAAAEAq\
QEAAAAAqwEAAAAArAEAAAEArQEAAAAArwEAAAAAsAEAAAAAsQEAAAAAswEAAAAAtAEAAAAAtQEEAAAAtgEAAAAAuAEAAAAAugEAAAAAuwEAAAEAvAEAAAAAvQEIAAAAvwEAAAAAwAEAAAAAwQEGAAAAwwEAAAAAG\
wAAAAAAxAEAAAAAxQEAAAAAxwEAAAAAdgEAAAAAlwEAAAAAyAEAAAAAygEAAAAAcwAAAAAAywEAAAAArwEAAAAAzQEAAAAArQEAAAAA5QAAAAAAzwEAAAAA0AEAAAAA0QEAAAAA0gEAAAAAgwGHAYwBkAGTAZYBm\
gGdAaIBpgGqAa4BsgG3AbkBvgHCAcYByQHMAc4B0wEUAAAAAAABAAAAAAANAQAAAADWAQAAAQDXAQAAAADYAQAAAgCEAQAAAAANAQAAAADaAdkB2wGvAQAAAADdAQAAAQDeAQAAAADcAd8B4AHUAdUB4QELAQAAA\
ADjAQAAAQDkAQAAAADlAQAAAQDmAQAAAADnAQAAAADpAQAAAACUAAAAAABTAAQAAABcAAAAAADrAQAAAADsAQYAAADtAQAAAADuAQAAAADwAQAAAADxAQIAAADyAQYAAAAUAAAAAAD0AQAAAADzAfUBCwEAAAAA9\
wEAAAAA+AEAAAEA+QEAAAAA+gEGAAAA/AEAAAAA/QEEAAAA/wEAAAAAAAIEAAAA/gEBAgMCAAAAAAQCAAAAAAUCAAAAAAYCAAAAAAcCAAAAAAkCAAAAAAoCAAAAAFMAAAAAAAsCAAAAAA0CAAAAAA4CAAAAABACA\
AAAABECAAAAABICAAAAABQCAAAAAFMAAAAAABUCAAABABYCAAAAABgCAAAAABkCAAAAABsCAAAAABwCAAAAAB0CAAAAAB4CAgAAAKwAAAAAACACAAAAACECAAAAACICBgAAACMCAAAAACUCAAAAAC0AAAAAAA0AA\
gAAACYCAAAAACgCAAAAAJQAAAAAACkCBgAAACsCAAAAACoCLAIUAAAAAAABAAAAAAApAAAAAAAuAgAAAAAvAgAAAAAwAgAAAAAfAAAAAAAyAgAAAAAzAgAAAAA0AgAAAAALAgAAAAA2AgAAAAA3AgAAAABJAQAAA\
AA4AgAAAQA5AgAAAAA7AgAAAAA6AjwCPgIAAAAAPwIAAAAAGAAAAAAAQAIAAAAAQQIAAAAAQgIAAAAARAIAAAAARQIAAAAARgIAAAAARwIAAAAASAIEAAAASgIAAAAASQJLAk0CAAAAAE4CAAABAE8CAAAAAFACA\
AAAABQAAAAAAFICAAAAAFMCAAABAFQCAAAAAFUCAAABAFYCAAAAAFcCAAACAPMA9gB9AeIB6AHqAe8B9gH7AQICCAIMAg8CEwIXAhoCHwIkAicCLQIxAjUCPQJDAkwCUQJYAhQAAAAAAFoCAAAAAFsCAAAAAKwAA\
AAAABQAAAAAAAEAAAAAACkAAAAAAF0CAgAAABQAAAAAAJAAAAAAAJEAAAAAAJIAAAABAF8CAAAAAGACAAAAAGECAAAAAGICBAAAAGQCAAAAAGUCAAAAABsAAAABAGYCAAABACACAAAAAGcCAAAAAGgCAAABAKwAA\
AAAAKwAAAAAAGoCAAABACACAAAAAGsCAAAAAKwAAAAAAPgAAAAAAG0CAAAAAJEAAAABAG4CAAAAAA0AAAAAAKwAAAAAAHACAAABAHECAAAAAHICAAABAN4AAAABAHMCAAAAAHQCAAABAHUCAAAAAHcCAAAAAAEAA\
AAAAAIAAAACAHgCBgAAAHkCAAACABQAAAAAAHsCAAAAAHwCAAABAH0CAAAAABYAAAAAAA0BAAACABQAAAAAAAEAAAAAAH8CAAABAIACAAAAAIECAAABAIICAAAAAIMCAAAAAIQC2gAUAAAAAAABAAAAAACRAAAAA\
ACGAgAAAACHAgAAAACIAgAAAADWAQAAAQCJAgAAAAAUAAAAAAABAAAAAACRAAAAAACLAgAAAACMAgAAAAAUAAAAAAABAAAAAAARAAAAAACOAgAAAACPAgAAAQCQAgAAAAAbAAAAAQCRAgAAAACTAgAAAACUAgAAA\
ACVAgAAAACWAgAAAQCXAgAAAACsAAAAAAAUAAAAAACZAgAAAACaAgAAAACbAgAAAQCcAgAAAACsAAAAAACsAAAAAACeAgAAAACfAgAAAQCgAgAAAAChAgAAAACsAAAAAACjAgAAAQCkAgAAAAClAgAAAACmAgAAA\
QDKAAAAAACsAAAAAABcAl4CYwJpAmwCbwJ2AnoCfgKFAooCjQKSApgCnQKiAqcCqQIAAAAAqwIAAAAAqgKsAq4CAAAAALACAAAAAK8CsQLsAK0CsgK0AgAAAABDAAAAAQC1AgAAAAC2AgIAAAC3AgYAAAC4AgAAA\
gC6AgAAAAC7AgQAAACkAgAAAAC8AgYAAAC+AgAAAAC/AgAAAADAAgAAAADBAgQAAADCAgIAAADEAgAAAADFAgAAAADGAgAAAAAbAAAAAADIAgAAAADJAgAAAADKAgAAAADMAgAAAACtAssCzQLOAtACAAAAAFMAA\
AAAANECAgAAANMCAAAAAFMAAAAAANQCAgAAANUCAAAAANcCAAAAAAQBAAAAANgCAAAAAOEABAAAANkCAAACAK8BAAAAANsCAAAAAOUAAAAAAGsAAgAAAOEABAAAAN0CAAAAAN4CAAAAAN8CAAAAACgCAAAAANABA\
AAAAOECAAAAAOICAAAAAJEAAAAAAOMCAAAAAOQCAAAAAOYCAAAAANABAAABAOcCAAAAAOgCAAAAAOoCAAAAAOkC6wLtAgAAAADuAgAAAADvAgAAAADwAgAAAADyAgAAAAALAAAAAADzAgYAAAD0AgQAAAA0AgAAA\
AAtAAAAAAD2AgAAAAD3AgAAAAD4AgAAAQDKAAAAAAD6AgAAAAD5AvsCFAAAAAAA/QIAAAAAEQACAAAAQwAAAAEACwAAAAAA/wIAAAAAHAIAAAAAHQIAAAAAHgIGAAAAAQMAAAAA4wIAAAEABAEAAAAAQAIMAAAAA\
gMAAAAAAwMAAAAABAMAAAAABgMAAAAABQMHAwkDAAAAAAoDBAAAAAsBMAAAAAsDBAAAABsAAAAAAEkBAAAAADgCAAABAA0DAAAAADgCAAABACUCLAAAAA4DAAABAA8DAAAAABEDAAAAABIDAAAAABMDAAAAABQDA\
AAAABYDAAAAABgDAAAAABkDFQMXA84CGgMcAwAAAAAdAwAAAAAeAwoAAAAfAwgAAAAgAwAAAAAhA9oAIwMAAAAAJAMAAAAAJQMIAAAAFAAAAAAAWgIAAAAAJwMAAAAAKAMAAAEAKQMAAAAAKgMAAAEAFgAAAAAAF\
AAAAAAALAMAAAAALQMAAAAAJQIAAAAALgMCAAAALwMAAAIAFAAAAAAAMQMAAAAAMgMAAAEAMwMAAAAANAMAAAEANQMAAAAANgMAAAAANwMCAAAAOAPOAqwAAAAAADoDAAAAAKwAAAABADsDAAAAADwDAgAAAKwAA\
AAAAD4DAAAAAD8DAAAAAEADAAAAAEIDAAAAAEQDAAAAAEYDAAAAAEMDRQNHA0kDAAAAAEoDAAAAAEsDAAABAMoAAAAAAE0DAAAAAEwDTgNQAwAAAABRAwAAAAAuAAAAAQBSAwAAAABTAwgAAABUAwAAAADlAAAAA\
ABWAwAAAABXAwAAAABYAwAAAABZAwAAAABaAwAAAABcAwAAAABdAwAAAABeAwAAAABfAwAAAABhAwAAAAAtAAQAAAAuAAAAAQBiAwAAAABjAwAAAQBkAwAAAABmAwAAAABnAwAAAQBoAwAAAABpAwAAAQBqAwAAA\
AA+AAAAAgBsAwAAAAAtAAAAAQBtAwAAAAA+AAAAAgBuAwYAAABwAwAAAADQAAAAAABuAwQAAAByAwAAAAARAAAAAAALAAAAAABzAwIAAAAlAgAAAAB1AwAAAABwAwAAAAB2AwAAAAB4AwAAAAAEAAAAAAB5AzAAA\
AB6AwAAAAB7AwAAAAAbAAAAAAA4AgAAAQCPAgAAAAA/AgAAAAAgAgAAAAB9AwAAAAAbAAAAAAB/AwAAAAA4AgAAAQCAAwAAAACBAwAAAACCAwAAAACDAwAAAACEAwAAAADQAQAAAACGAwAAAACHAwAAAACJAwAAA\
AA/AgAAAAAgAgAAAACaAgAAAAAiAgAAAACKAwAAAACMAwAAAACNAwAAAACOAwAAAAA4AgAAAQCPAwAAAACRAwAAAACQA5IDlAMAAAAAlQMAAAAAlgMAAAAArAAAAAAA1gEAAAEAlwMAAAAAKAIIAAAALQAAAAAAL\
gAAAAEADQAAAAAAmQMAAAEAbgMAAAAAXgMAAAAAXwMAAAAAmwMAAAAAnAMAAAAAngMAAAAArAAAAAEAnwMAAAAAoAMCAAAArAAAAAAAoQMAAAEAogMAAAAAowMAAAAApQMAAAAApgMAAAEA4wIAAAEApwMAAAAAq\
AMAAAEABAEAAAAAUwAAAAAAqgMAAAAAqwMAAAAAgwMAAAAArQMAAAAAQwAAAAEAGwAAAAAArgMAAAAAsAMAAAAAsQMAAAAANAIsAAAAsgMAAAAAqQOsA68DswO1AwAAAAC3AwAAAAC4A7QDtgO5A7sDAAAAALwDA\
AAAAL0DAAAAAL4DAAAAAMADAAAAAC0AAAAAAMEDAAAAAMIDAAAAAMMDAAABAMQDAAAAAMYDAAAAAMcDBAAAAMgDAAAAAMkDBAAAAMoDBgAAAP8CAAAAAMwDAAAAAIgCAAAAAM0DAAABAM4DAAAAANADAAAAANEDA\
AAAANIDEAAAAHMAAAAAAPICAAAAAJEAAAAAANQDAgAAAKwAAAAAANUDAAAAAEICAAAAANcDAAAAANgDAAAAAMECAAAAAB0CAAAAAKwABAAAANkDAAABANoDAAAAANwDAAAAAAsAAAAAAN0DAgAAAN8DAAAAAOADA\
AAAAOEDAAAAAOIDAAAAAOMDAAAAAFMAAAAAAOUDAAAAAKUCAAAAACUCAAAAAOYDAAAAABQAAAAAACgAAAAAAFMAAAAAAC0AAAAAAOgDAAAAAOoDAAAAAFMAAAAAAOsDAAAAAOwDAAAAAO4DAAAAAO8DCgAAAJQAA\
AAAAPADAAABAPEDAAAAAPMDAAAAAPQDAAABAPUDAAAAAPYDAAAAAPcDAAAAALkCvQLDAscCzwLSAtYC2gLcAuAC5QLsAvEC9QL8Av4CAAMIAwwDEAMbAyIDJgMrAzADOQM9A0EDSANPA1UDWwNgA2UDawNvA3EDd\
AN3A3wDfgOFA4gDiwOTA5gDmgOdA6QDugO/A8UDywPPA9MD1gPbA94D5APnA+kD7QPyA/gDFAAAAAAA+gMAAAAA4QAIAAAA4QAAAAAA/AMIAAAAkAAAAAAA/gMAAAAA/wMAAAAAgwMAAAAAAAQAAAAAAgQAAAAAA\
wQMAAAAFAAAAAAABQQAAAAABgQGAAAACAQAAAAACQQAAAAACgQAAAIADAQAAAAADQQAAAAADgQAAAAANAIAAAAAEAQAAAAAEQQAAAAAEgQAAAAAFAQAAAAAFQQAAAAAFAAAAAAA/wIAAAAAFwQAAAAAGQQAAAAAG\
gQAAAAAHAQAAAAA4wIAAAAABAEAAAAAHQQAAAAAFAAAAAAAHwQAAAAAIAQAAAAAIgQAAAAAJAQAAAAAJQQAAAAAJgQIAAAAGwAAAAAAKAQAAAAAKgQAAAAAlAAAAAAAKwQAAAAAIgIAAAAALQQAAAAArAAAAAEAL\
gQAAAAALwQAAAIAMQQAAAAAMwQAAAAAMgQ0BPsD/QMBBAQEBwQLBA8EEwQWBBgEGwQeBCEEIwQnBCkELAQwBDUErAAAAAAANwQAAAAAOAQAAAEAOQQAAAAAOgQAAAAAgAAAAAAAPAQAAAAALgAAAAEAPQQAAAAAO\
AIAAAEAPgQAAAAAQAQAAAAAQQQIAAAAQwQAAAAARAQAAAAARQQAAAAARwQAAAAASAQAAAAASQQAAAAASwQAAAAATAQAAAEATQQAAAAATgQwAAAATwQAAAEAlwMAAAAAUAQAAAIAUgQAAAAAUwQAAAEATQQCAAAAl\
wMMAAAAVAQAAAAAFAAAAAAAVgQAAAAAVwQAAAEArAAAAAAAWAQAAAEAWQQAAAAA7AEAAAAAWwQAAAAAXAQAAAAAXQQAAAAAXwQAAAAAUwAAAAAAcAMAAAAAYAQAAAAAYgQAAAAAYwQAAAAAZAQAAAAArAAAAAAAZ\
gQAAAAAUgMAAAAAZwQAAAAArAAAAAAAYwQAAAAAaQQAAAAAagQAAAAAGwAAAAAAOAIAAAEAjwIAAAAAIAIAAAAAbAQAAAAArAAAAAAAbgQAAAAArAAAAAEAbwQAAAAAIgIAAAAAcQQAAAAAcgQMAAAAdAQAAAAAQ\
wAAAAAAGwAAAAAAdQQAAAAAdwQAAAAA9AMAAAEATQQAAAAArAAAAAAAeAQAAAAAeQQAAAAAOwQ/BEIERgRKBFEEVQRaBF4EYQRlBGgEawRtBHAEcwR2BHoEFAAAAAAAAQAAAAAAfAQAAAEAfQQAAAAAFAAAAAAAA\
QAAAAAAQwAAAAAAiAIAAAAAfwQAAAAAfgSABBQAAAAAAJcDAAAAAIIEAAABAIMEAAABAIQEAAAAAIYEAAAAAIcEAAABAJcDAAAAAIgEAAACAJcDAAAAACgCEAAAAKwAAAAAAIsEAAAAAIwEAAAAAB0EAAAAAIUEi\
QSKBI0E7ACBBI4E2gCPBAEAAAAAAJEEFAAAAJIEAAABAJMEAAAAAJQEAAAAAJYEAAAAAKwAAAAAAJgEAAAAAJcDAAAAAJkEAgAAAJcEmgScBAAAAACdBAAAAACeBAAAAACfBBQAAACjAwAAAAChBAAAAACiBAwAA\
ACjBAgAAACkBAIAAAClBAIAAAB3BAAAAACnBAAAAgCsAAwAAACoBAAAAACpBAAAAQCXAwAAAACjAwAAAACrBAAAAACsBAIAAACtBBAAAACXAwgAAACjAwIAAACvBAAAAACwBAIAAACjAwAAAAAUAAAAAABaAgAAA\
ACyBAAAAACzBAAAAAC0BAAAAQCIAgAAAAC1BAAAAQC2BAAAAAC3BNoAuQQAAAAAkQAAAAAAugQAAAAAiAIAAAAA1gEAAAEAuwQAAAAAvAQAAAIAFAAAAAAAvgQAAAAAQwAAAAAArAAAAAAAKAIYAAAAwAQAAAAAw\
QQAAAAApAQGAAAAcwACAAAALQAAAAAALgAAAAEAwwQAAAAAxAQCAAAAxQQQAAAAxwQAAAAA9AMAAAEAyAQAAAAAyQQGAAAAywQAAAAAzQQAAAAArAAAAAEAzgQAAAEAzwQAAAAAYwMAAAEA0AQAAAAA0QQAAAAAA\
QAAAAAA0wQEAAAAygTMBNIE1ATWBAAAAADXBAAAAQDYBAAAAQDZBAAAAQDaBAAAAQCjAwAAAADcBAAAAADdBAAAAADZBAAAAQDaBAAAAADfBAAAAADgBAAAAQDhBAAAAACjAwAAAADbBN4E4gTVBOME2gCQBJUEm\
wSgBKYEqgSuBLEEuAS9BL8EwgTGBOQE5gQAAAAA5wSMAAAA6AQAAAAA6gQAAAAA6wQsAAAA7QQAAAAArAAAAAEA7gQAAAAArAAAAAAA6QTsBO8E8QQAAAAAcwAEAAAAcwAQAAAA8gQEAAAA8gIAAAAA9AQKAAEAp\
AQAAAAAcwACAAAAoQMAAAAA9gQAAAAAowMEAAAA8wT1BPcE+QQAAAIA+gQAAAAA+wQQAAAA/QQAAAAA/gQAAAAA+wQQAAAArAAAAAAA+wQAAAAArAAAAAAA+wQyAAAA+wQAAAAAAQUMAAAAAwUAAAAABAUAAAAAB\
QUAAAAABgUyAAAACAUAAAAACQUAAAEACgUAAAEACwUAAAAAkQAAAAAADAUAAAAADQUAAAAADwUAAAAAEAUAAAAAEQUAAAAABAEAAAAArAAGAAAAEgUyAAAAFAUAAAAAIgIAAAAADwUEAAAAFQUAAAAAFwUAAAAAG\
AUGAAAAkQAAAAEAGQUAAAAAGgUAAAAAGgUAAAAAHAUoAAAArAAAAAAArAAAAAAAHgUAAAAAHwUAAAAAIAUAAAAArAAAAAAAIgUAAAAAIwUAAAAArAAAAAAAJQUAAAAAJgUAAAAAcwAAAAEAJwUAAAAAKAUAAAAAK\
gUAAAAAKAUKAAAAKwUIAAAALQUAAAAAkQAAAAAALgUAAAAALwUAAAAAMQUAAAAACQUAAAEACgUAAAEACwUAAAAAkQAAAAAAGQUAAAAAMgUAAAAANAUAAAAAwQIAAAAANQUAAAAANgUKAAAAkwAAAAAAlAAAAAAAc\
wAAAAEAKAUAAAAAJwUAAAAAOAU5BTsFAAAAAHMAAAABACcFAAAAAHMAAAABADwFEAAAAHMAAAABACsFAAAAAD4FAAAAAD8FAAAAAEAFAAAAAMECAAAAAEEFAAAAAEMFAAAAAEIFRAVGBQAAAABDAAAAAQAbAAAAA\
ABHBQAAAQBIBQAAAABJBQAAAABKBQYAAABLBQAAAABMBQAAAABOBQAAAACsACwAAABPBQAAAABQBQAAAQAnBQAAAACsAAAAAABSBQAAAABTBQAAAAAdBAAAAQAnBQAAAABUBQIAAACsAAAAAACRAAAAAQAPBQAAA\
AClAgAAAABWBQAAAAB1AgAAAABXBQAAAAAUAAAAAABZBQAAAACRAAAAAAAPBQAAAABaBQAAAACsAAAAAABcBQAAAABzAAAAAAAnBQAAAABzAAAAAABzABQAAABdBQAAAAD8BP8EAAUCBQcFDgUTBRYFGwUdBSEFJ\
AUpBSwFMAUzBTcFOgU9BUUFTQVRBVUFWAVbBV4FYAUAAAAAYgUAAAAAYwUEAAAAZAUMAAAAYQVlBWcFAAAAAPsEAAAAAGgFAAAAAGoFAAAAAPsEDAAAAGkFawVtBQAAAADsAG4FZQVwBQAAAAByBQAAAABxBXMFd\
QUAAAAATwUAAAAAdgUAAAEAdwUAAAAAeAUAAAAAegUAAAAADwUAAAAAewUAAAAArAAGAAAAfAUsAAAAfQUAAAAAfwUAAAAAgAUAAAAAgQUEAAAAgwUAAAAAggWEBYYFAAAAAJEAAAAAAIcFAAAAAIgFAAAAACcFA\
AAAACgFAAAAAIsFAAAAAIoFjAWOBQAAAACPBQgAAAAPBQAAAAB0BXkFfgWFBYkFjQWQBZIFAAAAAOwAkwUUAAAAAABrAAAAAACVBQYAAACyApYFlwWZBQAAAACaBQoAAABVAgAAAQCbBQAAAACdBQAAAACeBQAAA\
ACfBQAAAQCgBQAAAACiBQAAAAChBaMFpQUAAAAAPwMAAAAApgUAAAAAqAUAAAAAqQUAAAEAqgUAAAAAqwUAAAAArQUAAAAArgUAAAAALgAAAAEArwUAAAAArAAAAAAAlQUAAAAAsQUCAAAAmAWcBaQFpwWsBbAFs\
gW0BQAAAACAAAAAAAC1BQIAAAC0BQAAAAC3BQYAAAC4BQAAAAC5BQAAAAANAQAAAAC7BQAAAQC8BQAAAAAbAAAAAAAEAQAAAAC+BQAAAADeAAAAAAC/BQAAAAAEAQAAAADABQAAAADCBQAAAAAJBQAAAQDDBQAAA\
ADEBQAAAADGBQAAAADHBQgAAADJBQAAAADKBQAAAADsAQAAAADLBQAAAACsAAAAAADNBQAAAADOBQAAAADPBQAAAADlAAAAAADRBQAAAAAJBQAAAADSBQAAAQDTBQAAAADUBQAAAADVBQgAAADXBQAAAADYBQoAA\
ADZBTwAAAC2BboFvQXBBcUFyAXMBdAF1gXaBbQFAAAAALUFBAAAAN0FAAAAANwF3gXgBQAAAAA4AgAAAQDhBQAAAADiBQAAAACsAAAAAADkBQAAAQDlBQAAAADsAQAAAQDiBQAAAADmBQAAAACsAAAAAADiBQAAA\
AClAgAAAQA4AgAAAQAiAgAAAQDoBQAAAACsAAAAAADjBecF6QXsALIC7AUAAAAA7gUAAAAA8AUAAAAArAAAAAAA8gUAAAAA8wUAAAAArAAAAAAA9QUAAAAAQAICAAAA9gUAAAAArAAAAAAA+AUAAAAA+QUEAAAA+\
wUAAAAA9QUEAAAA8QX0BfcF+gX8Bf0FGQP/BQAAAAABBgAAAAACBgYAAAAEBgAAAAAGBgAAAABzAAAAAABzAAgAAAAiAgAAAAAIBgAAAABzAAAAAABzAAgAAAAiAgAAAACsAAAAAAAKBgAAAAALBgAAAACsAAAAA\
ACsAAAAAAANBgAAAAAOBgIAAAAQBgAAAAARBgAAAAASBgQAAAAHBgkGDAYPBhMGFQYAAAAAFgYCAAAAFwYGAAAAFQYAAAAAFwYIAAAAowMIAAAAGgYAAAAAowMIAAAAHAYAAAAAFwYIAAAAFwYAAAAAHgYGAAAAr\
AAAAAAArAAAAAAAIAYAAAAAnAIAAAIADgYCAAAAEAYAAAAAIgYAAAAAJAYAAAAAJQYAAAAAJgYAAAAACAYAAAAAKAYAAAAAFwYEAAAAKgYAAAAAKwYAAAAAFwYEAAAAFAYYBhkGGwYdBh8GIQYjBicGKQYsBv4FA\
AYDBgUGLQYvBgAAAACAAAwAAAAYAAQAAAAAAAAAAgAxBgAAAAAyBgAAAQAzBgAAAQA0BgAAAQA1BgAAAQAYAAAAAAA2BgAAAgA4BgAAAAAYAAQAAAA5BjsGAAAAADwGAAAAAD0GAAACAD8GAAAAAEAGAAAAAEEGA\
AAAAD4GQgZDBjcGOgZEBkYGAAAAAPAACgACAIAAAAAAAEcGAAABAEcGAAABAAQAAAAAAD4AAAACAEgG8gBKBgAAAADUAAYAAABLBggAAAAYAAAAAABNBgYAAABPBgAAAABQBgYAAABRBgYAAABSBgwAAABPBgAAA\
AAYAAYAAABUBgwAAABWBgAAAABXBgAAAAApAAAAAABYBgIAAAAwBkUGSQZMBk4GUwZVBlkG8AAAAAIAKQAAAAAAWwYAAAEAWwYAAAEARwYAAAEAXAAAAAAAPgAAAAIAXQYAAAAAGAAEAAAAKQAAAAAAXwYCAAAAY\
AYCAAAAYgYAAAAALgAAAAEAYwYAAAAALgAAAAEAXAAAAAAAPgAAAAIAZQYAAAAAZgYAAAEAZwYAAAEAZgYAAAEAGAAAAAAAaAYAAAIAaQZEBmsGAAAAAGwGCgAAAFwAAAAAAG0GbgZwBgAAAABxBgAAAACUAAAAA\
AApAAAAAABcAAAAAABzBgAAAAB0BgAAAAB1BgAAAAB2BgAAAAApAAAAAAB0BgAAAAB4BgAAAABcBl4GYQZkBmoGbwZyBncGeQZ7BgAAAAB9BgAAAAB8Bn4GgAYAAAAAgQYCAAAAgwYAAAAAhAYEAAAAhQYGAAAAh\
wYAAAAAGAAAAAAAggaGBogGiQYYAAAAAACLBgYAAACMBgAAAACOBgAAAACPBgAAAQCQBgAAAACSBgAAAACUAAAAAACRAAAAAAAYAAAAAAAYAAAAAACUBgAAAACNBpEGkwaVBpYGKQAAAAAAmAYAAAAAmQYAAAAAm\
gYAAAAAmwZ6Bn8GjwSKBpcGnAaeBgAAAACfBl4GoAaPBBQAAAAAAKIGAAAAAKMGAAABAKQGAAABAKUGAAABAKUGAAABAKYGAAAAAKcGAAAAAKkGAAAAAKoGCAAAANQAAAAAAKsGAAAAAKwG4QGuBgAAAAAEAAoAA\
ACvBgAAAACwBo8EsgYAAAAAswYGAAAAtAYIAAAAtgYAAAAAtwYEAAAAuAYEAAAARgYAAAAAugYGAAAAuwYEAAAAvQYAAAAAvgYAAAAAvwYQAAAARgYAAAAAwQYKAAAAwgYAAAAAwwYGAAAARgYAAAAAxQYIAAAAx\
gYGAAAAxwYQAAAAyQYAAAAAywYAAAAAzQYAAAAAygbMBs4GjwQGBgAAAADQBgAAAADRBgAAAADTBgAAAAApAAoAAABjBgAAAQBcAAAAAADUBgAAAADVBo8ErAAAAAAAGAAAAAAA1wYAAAAArAAAAAAAFAAAAAAA2\
QYAAAAA2gYAAAEA2wYAAAAArAAAAAAAowMAAAAArAACAAIArAAMAAAA3QYGAAAA3gbcBt8G4QYAAAAA4gYCAAAA5AYAAAAA4wblBo8EigbnBgAAAAALAQgAAACsAAAAAADpBgAAAADrBgAAAADoBuoG7AbuBgAAA\
AApAAAAAADvBgAAAABcAAAAAAA+AAAAAgAUAAAAAADxBgAAAAApAAAAAABmBgAAAQBcAAAAAADyBgAAAADzBo8EKQAAAAAAXAACAAAALgAAAAEA9QYAAAAA9gYGAAAAnQahBqgGrQaxBrUGuQa8BsAGxAbIBs8G0\
gbWBtgG4AbmBu0G8Ab0BvcG+QYAAAAAeQH6Bn8GjwS5A/wGAAAAAPgACAAAAP0GAAABAPoAAAAAAP4GAAACAP8Gfwa5A/gAAAAAAPoAAAAAAAEHCgAAAAMHAAAAAOMACAAAAOQAAgAAABsABgAAAAQHfwaPBOMAA\
AAAAOQABAAAAOUAAgAAAAYHCgAAAAgHAAAAANQBCQd/BuEBjwTUAfoGfwaPBAwHAAAAAA0HBAAAAA4HAgAAABAHAAAAABEHAAABAPgAAAAAABIHAAAAABQHAAAAABUHAgAAAAQBAAAAABsAAAAAACIBAAAAABcHA\
AAAABgHAgAAAOQAAgAAABkHBAAAAOUAAAAAABsHAAABABwHAAAAAB0HAgAAAB4HAAAAAAwHAAAAAEIBBAAAACAHAAAAACEHAAAAABsAAAAAACIHAAAAACQHAAAAACUHCAAAACYHBgAAACcHAAACAPsGAAcCBwUHB\
wcKBwsHDwcTBxYHGgcfByMHKAcqBwAAAAAsBwAAAAAuBwAAAACXAQIAAAAwBwAAAAAtBy8HMQczBwAAAAArBzIHNAd/BioHAAAAADYHBAAAADcHfwa9BgAAAADjAAAAAADkAAQAAAA6BwAAAAA7BwIAAAA9BwAAA\
AA+BwIAAABABwAAAAAuAAAAAQBBBwAAAABDBwAAAABEBwAAAAA5BzwHPwdCB0UHRwcAAAAASQcAAAAARgcyB0gHSgdMBwAAAABOBwAAAAB5AU0HTwcUAAAAAABRBwAAAABSBwQAAAB5AVMHegZNB1YHAAAAAFcHA\
AAAAFwAAAAAAFgHPAAAAFkHAAAAABsAAAAAAFoHWwcUAAAAAABdBwAAAABeBwAAAABfBwAAAQBgBwAAAACsAAAAAACsAAAAAABiBwAAAACsAAAAAABjBwAAAABkBwQAAACOAQAAAAA1BzgHSwdQB1QHVQdcB2EHZ\
QfsAIkG8QBoBwAAAgBpBwAAAABqBwAAAgBsBwAAAAAbAAAAAABtBwIAAABvBwAAAgAbAAAAAABwBwAAAABTAAAAAABpBwQAAABzBwAAAAB0BwAAAAB2BwAAAAB3BwQAAAB4BwAAAAB5BwgAAAB7BwAAAABpBwAAA\
AB9BwAAAABTAAAAAAB+BwAAAACABwAAAACBBwAAAACDBwAAAAAbAAAAAACEBwAAAABuB3EHcgd1B3oHfAd/B4IHhQdrB4YHfwaIBwAAAACJBwQAAQAbAAAAAACKBwAAAACLBxAAAACNBwAAAACOBwAAAACPBwAAA\
ACRBwAAAACSBwYAAACUAAAAAABTAAAAAACTBwQAAACVBwAAAACWBwQAAACXBwQAAACHB4wHkAeUB5gHmgcAAAAAmwcAAAAAnQcAAAAADQEAAAAAngcAAAAAoAcAAAAAGwAAAAAAoQcAAAAAowcAAAAAnAefB6IHp\
AfsAIkGpQe4A6cHAAAAAKgHBAAAAKkHBAAAAKoHAAACAKsHfwbhAa0HAAAAABsAAAAAAK4HAAAAAK8HAAABALAHAAABAGYGAAABANQAAAAAALEHAAACALMHAAAAALQHAAAAAK8HAAAAALUHAgAAALYHAgAAAMcBA\
AAAALgHAAAAAOMDAAAAABsABAAAALkHAgAAALoHAAACAJoCAAAAALwHAAABAL0HAAAAAL4HAAAAAFMAAAAAAMAHAAAAAMEHCAAAALoHAAACAMIHfwbEBwAAAADFBzQAAADGBwAAAADIBwAAAADJBwYAAAAbAAAAA\
ADLBwAAAADKB8wHzgcAAAAA5QAAAAAAzwcCAAAA0QcAAAAA0AfSB8cBAAAAANQHAAAAANUHAAAAADwBAAABANYHAAAAAPgAAAAAAPoAAAAAAC4AAAAAANkHAAAAANgH2ge9BgAAAAB0BgAAAADcBwAAAADeBwAAA\
ABDAAAAAQD4AAAAAADfBwAAAADhBwAAAADgB+IHfwbkBwAAAADlBwYAAADnBwAAAADmB+gH6gcAAAAAZAEGAAAA6wcAAAAA7AcAAAAA7gcAAAAA7wcAAAAAcwAAAAAAGwAAAAAASQEAAAAA8QcAAAAA8gcUAAAAk\
QAAAAAA8wcAAAAAcwAAAAAAGwAAAAAA9QcAAAAA9gcAAAAA9wcAAAAAGQcAAAAA+Af5B68BAAAAAPsHAAABAPwHAAAAAP0HAgAAAP8HAAAAAP4HAAgCCAAAAAAuAAAAAQADCAAAAAAECAAAAAAxBgQAAAAGCAAAA\
AAHCAAAAAAuAAAAAAAICAAAAAAxBgAAAAAJCAoIDAgAAAAAeQENCH8G5QAAAAAADwgEAAAA1AEQCPkHEggAAAAAEQcAAAEA+AAAAAAA+gACAAAAEwgAAAIAFAh/BhIIAAAAABYIBgAAAAQBAAAAABcIAAAAABgIA\
AAAABkIfwYSCAAAAAARBwAAAQD8AAAAAAAbCAAAAAAcCAAAAAAdCH8GHwgAAAAAIAgAAAAANAIAAAAAIQgAAAAAIggAAAAAGAgEAAAAJAgAAAAAJQgAAAAAlAAAAAAAJggAAAAAJwgAAAAAKQgAAAAAKggCAAAAK\
wgAAAAALAh/Bi4IAAAAAFMAAAAAAC8IAgAAADAIAAAAADIIAAAAAFMABgAAADMIAAAAADQIAgAAADYIAAAAAJQAAAAAADcIAAAAADgIAAAAADoIAAAAADsIAAAAAAQBAAAAAJEAAAAAAIABAAABADwIAAAAAD0IB\
gAAAD4IAAAAAEAIAAAAAEEICAAAAEIIAAAAAEMIAAAAAEUIAAAAAPcCAgAAAEYIAAAAAEcIAAAAAJEAAAAAAIABAAABAEgIAAAAAKwAAAAAAEoIAAAAAEsIAgAAAEwIAAAAAE0IAAACAE8IAAAAAFMAAAAAAFAIA\
AAAAFEIAAAAAFIIAAAAAFQIAAAAAFUICgAAAEMAAAABABsAAAAAAFYIAAAAAFcIAAAAAFgI+gYZBwAAAABaCAYAAABbCAAAAADKBQAAAABcCAAAAAAZBwAAAABRAQIAAABeCAAAAAAbAAAAAABfCAAAAABgCAAAA\
ADlAAAAAABiCAAAAAAuAAAAAABjCAAAAABkCAQAAACuBgAAAABlCGYIaAgAAAAAaQgAAAAALgAAAAEAaggAAAAA5QAAAAAAbAgAAAEAbQgAAAAALgAAAAAAbggAAAAAbwgEAAAAcQgAAAAAcggAAAAAcwgIAAAAR\
gYAAAAAdggAAAAAdwh0CHUIeAh6CAAAAAB7CAAAAAB8CAAAAAB9CAAAAAB/CAAAAACACAAAAACBCAAAAACCCAAAAACECAAAAAAxAAAAAACFCAAAAQCGCAAAAABGBgAAAACICAYAAACJCAoAAACKCHgI5QAAAAAAj\
AgAAAEAjQgAAAAAjggAAAAAjwgAAAAAkQgAAAAAEQcAAAEAkggAAAAAUwAAAAAAkwh/BgQAAAAAAI4DAAABAJUIAAABAJYIAAAAAJcIAAAAAJgIfwaaCAAAAABDAAAAAQCbCAAAAQCcCAAAAAAEAQAAAADQAQAAA\
ACdCAAAAACfCAAAAACgCAAAAABTAAgAAAChCAAAAACiCH8G5QAAAAAApAgAAAAApQgAAAAA+gAAAAAApggAAAEAGQcAAAAABwAAAAAAqAgAAAAAqQgAAAAAqggAAAAArAeyB7cHuwe/B8MHxwfNB9MH1wfbB90H4\
wfpB+0H8Af0B/oHAQgFCAsIDggRCBUIGggeCCMIKAgtCDEINQg5CD8IRAhJCE4IUwhZCF0IYQhnCGsIcAh5CH4IgwiHCIsIkAiUCJkIngijCKcIqwjsAIkG8QC4A6wAAAAAAK4IAAABAGYGAAABABgAAAAAAK8IA\
AAAAKwAAAAAACkAAAAAAGYGAAABAFwAAAAAAKwAAAAAALAIsQjsAJ8GQwZYBwAAAAC0CAAAAQC1CAAAAAC2CAAAAAC3CAAAAAAZBwAAAAC5CAAAAAC6CAAAAAD8AAAAAAC7CAAAAgC9CAAAAAAdBAAAAQCRAAAAA\
QC+CAAAAAC/CAAAAADACAAAAgDCCAAAAADDCAAAAQDECAAAAQClBgAAAQDFCAAAAADGCAAAAADHCAAAAgDJCAAAAACRAAgAAADKCAAAAADLCAAAAACsAAAAAADNCAAAAADOCAAAAQDPCAAAAQDQCAAAAACsAAAAA\
ACsAAAAAADSCAAAAACRAAAAAADTCAAAAADUCAAAAACsAAAAAADWCAAAAAAdBAAAAQCRAAAAAADXCAAAAACECAAAAADZCAAAAABzAAAAAAAbAAAAAABJAQAAAADbCAAAAADcCAAAAQDdCAAAAADeCAAAAQDfCAAAA\
AC4CLwIwQjICMwI0QjVCNgI2gjgCOIIAAAAAOwA3gbxAOMI5QgAAAAAGAAAAAAAKQAAAAAA5wgAAAAAXAAAAAAAiQcAAAAAGwAAAAAA6QgAAAAAPwIAAAAAGAAAAAAA5gjoCOoIAAAAAAIAhAgAAAAA7AgIAAAA7\
QgGAAAAFAAAAAAA7wgAAAAA8AgAAAEA8QgAAAAAlAAAAAEA8ggAAAAA8wgAAAAAFAAAAAAAhAgAAAAA9QgAAAAArAAAAAAAFAAAAAAAhAgAAAAAMQAAAAAA9wgAAAAA+QgAAAAA+ggAAAAA+wgAAAEAcwAAAAAAG\
wAAAAAASQEAAAAA/AgAAAAA/ggAAAAAcwAAAAAA/wgAAAAAcwAEAAAAAAkAAAAAGQcAAAAAAgkEAAAAAwkAAAAABAkAAAAABQkAAAAABgkAAAAAhAgAAAAACAkEAAAACQkGAAAATwYAAAAACAkEAAAACwkGAAAAD\
AkKAAAADgkAAAAACAkEAAAAAwkGAAAA7gj0CPYI+Aj9CAEJBwkKCQ0JDwkRCQAAAAATCQAAAAAUCQwAAAASCRUJFwkAAAAAlwEEAAAAGAkAAAIAGgkAAAAAGwkAAAIAHQkAAAAAHgkAAAEAHwkAAAEAIAkAAAAAI\
gkAAAAAMAcEAAAAJAkAAAAAlwEEAAAAJgkAAAAAJwkAAAAAKAkAAAAAGQkcCSEJIwklCSkJBwAAAAAAAwkIAAAALAkAAAAALgkAAAAAKwktCS8JMQkAAAAAMwkAAAAANAkAAAAANgkAAAAANwkAAAAAOQkAAAAAO\
wkAAAAAPQkAAAAAPwkAAAAATQAAAAAAQAkAAAIAQgkAAAAANQk4CToJPAk+CUEJQwlECUYJAAAAAEcJKgkwCTIJRQmPBEgJhAgAAAAASgkQAAAATAkAAAAATQkAAAAATwkAAAAAUAkAAAAAUQkAAAAAUgkAAAAAT\
glTCVQJKglLCUUJjwRVCQcAAAAAAFcJCAAAACoJWAlFCY8EhAgAAAAAWgkMAAAAWwkGAAAAXAkAAAIAXQlFCY8EVQnfBl8JAAAAAAcACAAAAGAJBAAAAGEJAAAAAGIJRQmPBN8GXwkAAAAAZAkAAAEAZQkAAAEAZ\
gkAAAAAZwkAAAAAaAkAAAAAaQmPBN8GMQkAAAAAawkGAAAAbAkAAAAAbQkAAAIAbwkAAAAAcAkIAAAAcQluCUUJjwRICXIJdAkAAAAAdQkAAAAAlwEAAAAAdgkAAAAAMQkAAAAABwAGAAAAeAkAAAEAAwkAAAAAe\
QkAAAAAnAIAAAIAeglFCY8E3wZ8CQAAAAB9CQAAAAB+CQAAAACsAAAAAAB/CQAAAgCECAAAAAB2CQAAAQCBCQAAAABDAAAAAQAaCQAAAACCCUUJVQkZBwAAAACECQIAAACFCQAAAACXAQgAAACGCU0HRQmICQAAA\
ACJCQQAAACKCQgAAACsAAQAAACMCQAAAACNCQYAAACOCd8GkAkAAAAAkQkAAAAALgAAAAAAkgkAAAAAkwkCAAAAlAkCAAAAlgkAAAAAlwkIAAAAmAkAAAEAmQkAAAAAmgkGAAAAmwlFCY8ESAlyCZ0JAAAAAJQAA\
AAAAHYBAAAAAJ4JAgAAAJ8JfwZFCY8ESAkHAAAAAAChCQQAAACiCQAAAACRAAAAAACjCQAAAACkCQAAAAClCUUJjwTfBqcJAAAAAKgJAAAAADwBAAAAAKkJAAAAAKoJAAAAABkHAAAAAKwJAAAAAK0JAAAAAK4JA\
AAAAK8JMAAAALAJAAAAALEJAAAAAOUAAAAAALMJBAAAAC4AAAAAALQJAAAAAC4AAAABALUJAAAAALcJAAAAALYJuAkUAAAAAAC6CQAAAAB2CQAAAQCRAAAAAAC7CQAAAACsAAAAAAC8Cd8GSQlWCVkJXgljCWoJc\
wl3CXsJgAmDCYcJiwmPCZUJnAmgCaYJqwmyCbkJvQm/CQAAAADACQQAAADAAgQAAADCCQAAAADDCQQAAADUAAQAAADFCQAAAABkCAQAAADGCQoAAADICQAAAAAHAAQAAAB4CQAAAQDJCQAAAADKCQAAAACsAAAAA\
ADMCQAAAACRAAAAAADNCQAAAACkAgAAAADPCQAAAADQCQAAAQCRAAAAAQCkAgAAAADRCQAAAADSCQYAAADsAQAAAADKCAAAAADUCTAAAABZBwAAAADVCQAAAADXCQAAAADYCQYAAACRAAAAAADZCQAAAADKCAAAA\
AAZBwAAAADbCQYAAADcCQAAAACsAAAAAABGBgAAAADeCQYAAADfCQQAAADhCQAAAAB4CQAAAQDiCQAAAADkCQAAAADmCQAAAADjCeUJ5wnpCQAAAADqCQQAAADsCQAAAADrCe0J3wbvCQAAAADwCQoAAABHCAAAA\
ACRAAAAAACAAQAAAQBICAAAAACUAAAAAADxCQAAAADyCQAAAADzCd8GrAAAAAAAYgcAAAAArAAAAAAAYwcAAAAAlAAAAAEAowIAAAEApAIAAAAArAAAAAAA9gkAAAAALgAAAAEA9wkAAAEA+AkAAAAA+gkAAAAA5\
QAAAAAA+Qn7CfwJ3wYZBwAAAAD+CQAAAACOAQAAAABzAAAAAAD/CQAAAAABCgAAAAACCgIAAAADCgAAAQDJCQAAAAAECgAAAADRCQAAAAAUAAAAAAAGCgAAAAAHCgAAAQCRAAAAAACkAgAAAAAICgAAAAAZBwAAA\
AAKCgAAAACRAAAAAAALCgAAAADQCAAAAAAMCgAAAACsAAAAAAAOCgAAAAAPCgQAAACcAgAAAAAQCgAAAAARCgAAAAASCt8GGQcAAAAAFAoAAAEAkQAAAAAAnAIAAAAAFQoAAAAAjgEAAAAAFgoAAAAAFwoAAAAAr\
AAAAAAAGQoAAAAAGgoAAAAAGwoAAAAArAAAAAAAMQYAAAAAVwYQAAAAKwYAAAAAHQoAAAEAHgoAAAAArAAAAAAAHwrfBooGIQoAAAAAIgoAAAAAJAoAAAAAIwolCs4CaQQAAAAAlAAAAAAAKwYAAAAAJwoAAAAAr\
AAAAAEATAcAAAAAKQoAAAAAKgoGAAAAKwoQAAAALAoAAAAALQoAAAAAwQnECccJywnOCdMJ1gnaCd0J4AnoCe4J9An1Cf0JAAoFCgkKDQoTChgKHAogCiYKKAouCjAKAAACADEKAAAAADIKBgAAADMKAAABADQKA\
AAAADUKAAACAEYGAAAAADcKAAABADgKAAABADkKAAAAADoKAAACAKwAAAAAADwKAAABADQKAAAAAD0KBAAAAD8KAAAAADQKAgAAAEAKCAAAADIIAAAAAAcABgAAAEIKBAAAAEMKBAAAAEUKAAAAAEYKBgAAAEcKC\
AAAAEkKAAAAAEoKAAAAAEsKAAAAABsACAAAAEwKAAAAAE4KAAAAAJEAAAAAAE8KAAAAAFAKAAAAAFEKAAAAADYKOwo+CkEKRApICk0KUgpUCgAAAABWCgAAAABXCgAAAABZCgAAAABaCgAAAAA5CgAAAAA5CgAAA\
ABcCgQAAAA0CgAAAABeCgAAAABfCgAAAABhCgAAAACPBgAAAABiCgAAAABkCgAAAABlCgAAAABmCgAAAABXCgAAAABoCgAAAAAiAgAAAAA5CgAAAABqCgAAAABsCgAAAABXCgQAAABuCgAAAABwCgAAAAA0CgAAA\
ABxCgAAAABzCgAAAAA0AgAAAAB0CgAAAAB1CgAAAABTAAAAAAA5CgAAAAB3CgAAAAB4CgAAAAA0CgAAAAB6CgAAAACRAAAAAAB7CgYAAAB9CgAAAAB+CgAAAADsAFUKWApbCl0KYApjCmcKaQprCm0KbwpyCnYKe\
Qp8Cn8KgQoAAAAAggoAAAEAgwoAAAAAhAoAAAEAhQoAAAEAhgoAAAAAhwoAAAIA5QAAAAAAiQoAAAEAhgoAAAAAigoAAAEALgAAAAAA+AAAAAAAjAoAAAAAjQoCAAAAiAqLCo4KkAoAAAAAjwqRCo8EkwoAAAAAe\
goEAAAAKQAAAAAAlAoAAAAAlgoAAAAA+AAEAAAA+gAAAAAACwAAAAAALgAAAAAANAoAAAAARgYAAAAAKQAGAAAAmQoAAAEANAoAAAAAOgoAAAIAmwoAAAAAnAoIAAAAnQqaCo8EngqgCgAAAAChCgQAAACjCgAAA\
ACACqIKpAqlCkYGAAAAACkABgAAAGYGAAABAKcKAAAAAKgKAAACAKkKjwSrCgAAAACsCgAAAACtChwAAACDAwAAAADSBQAAAQAcAAAAAACvCgAAAACwCjwAAACyCgAAAAC0CgAAAAC1CgAAAACxCrMKtgq4CgAAA\
AC5CgAAAAA0CgAAAAC6CgwAAAC7CgAAAgC9CgAAAAAbAAAAAAAEAQAAAAC+CgAAAAC/CgAAAADACgAAAACRAAAAAADCCgAAAADECgAAAADGCgAAAACRAAAAAADCCgAAAACsAAAAAADDCsUKxwrJCgAAAADKCgAAA\
AA4AgAAAADLCgAAAACRAAIAAADMCgAAAADOCgAAAADPCgIAAADQCo8E0goAAAAA0woAAAAAUwAAAAAA0woAAAAA1ArVCpQDAAAAANcKAAAAAB0EAAABAJEAAAAAANgKAAAAANkKAAAAANsKAAAAANoK3AreCgAAA\
ADfCgAAAADgChAAAADhCgAAAADjCgAAAADiCuQK5goAAAAA9wIAAAAA5woAAAAATwkIAAAA6AoAAAAA6goAAAAA6woKAAAA7QoAAAAA7goGAAAA7AEAAAAA7woAAAAArAAAAAEA8AoAAAAA8goAAAAA8woAAAAA9\
AoIAAAA9goAAAAA9Qr3CngIjwSSCpUKlwqYCp8KpgqqCq4Ktwq8CsEKyArNCtEK1grdCuUK6QrsCvEK+AoUAAAAAAD6CgAAAAD7CgAAAQBmBgAAAQD8CgAAAAD9CgAAAgD/CgAAAAABCwAAAAADCwAAAAAUAAAAA\
AAFCwAAAAAACwILBAsGCwgLAAAAAAkLAAAAAAsLAAAAAAwLBAAAAA4LAAAAAAoLAgsNCw8LRgYAAAAAEQsGAAAAQwAAAAEAGwAAAAAAEgsAAAAAFAsAAAAAlAAAAAAA7AEAAAAAFQsAAAAAGQcAAAAAFwsAAAAAG\
AsEAAAAHQQAAAAAGQsAAAAArAAAAAAARgYAAAAAKQAGAAAAGwsGAAAAHAsAAAIA/goHCxALEwsWCxoLHQsfCwAAAADsAJ0KIAsiCwAAAAAjCwAAAQA0CgAAAAA6CgAAAgAlCwAAAAAmCwAAAQAnCwAAAAAoCwAAA\
AApAAAAAAAqCwAAAQArCwAAAAAsCwAAAgAuCwAAAAAuAAAAAQA0CgAAAAA6CgAAAgAwCwAAAACRAAAAAAAxCwAAAAAyCwAAAAAkCykLLQsvCzMLNQsAAAAANAs2C6UKOQoAAAAAOAsAAAAANQsGAAAAOQulCjsLA\
AAAADkKAAAAAD0LAAAAADwLPgulCkALAAAAAEELAgAAAAQJBgAAAOwBAAAAAEILAAAAAKwAAAAAAEQLAAAAAJwCAAAAAAQBAAAAAJwCAAAAAJQAAAAAAJEAAAAAAEULAAAAAEcLAAAAADQKBgAAADcLOgs/C0MLR\
gtIC0oLAAAAADkKEAAAADoKAAACADkKAAAAADoKAAACAEwLEAAAAN4KAAAAAHQGAAAAAE4LAAAAAKUCAAAAAFALAAAAAJEADAAAAFELAAAAAFILAAACAKwAAAAAAFMLAAACAFULAAAAAJEADAAAAFYLAAAAAFgLA\
AAAAJQAAAAAAJEAAAAAAFAKAAAAAHMAAAAAAFcLWQtaC1QLWwtdCwAAAABeCwgAAAAxCwAAAABfCwAAAACsAAAAAABTCwAAAgBTAAAAAABhCwIAAABuBAAAAAA1CwAAAACRAAYAAABjCwAAAABkCwAAAAA1CwIAA\
ACsAAAAAADsAQAAAQA0CgAAAABmCwAAAABoCwAAAACsAAAAAABpCwAAAACsAAAAAABrCwAAAABsC2oLbQtvCwAAAACRAAIAAABwCwAAAABxCwAAAAByCwIAAABTAAAAAAB0CwAAAAB1CwAAAACsAAAAAACRAAAAA\
QAZBQAAAAA0CgAAAACsAAAAAAA0C0sLTQtPC1wLYAtiC2ULZwtuC3MLdgt3C5YKAAAAAHkLCAAAAHsLAAAAAHwLegt9C38LAAAAAIALAAABADkKAAAAAKwAAAAAAIELfQuDCwAAAACECwAAAACFCwAAAAA5CgAAA\
ACGC30LfguCC4cLiQsAAAAAigs8AAAAkQAAAAAAMQsAAAAAjAsAAAAAgAqIC4sLjQs0CgAAAAA6CgAAAgCQCwAAAACRAAAAAACRCwAAAACsAAAAAACTCwAAAACRAAAAAACUCwAAAACsAAAAAACPC5ILlQuXCwAAA\
AA0CgAAAACZCwAAAACACogLQwaYC5oLnAsAAAAAnQsAAAEAngsAAAAAnwsAAAEAoAsAAAAAogsAAAAAowuhC6QLxwEAAAAAuAcAAAAApgsAAAAApwsAAAAAqQsAAAAArAoAAAAAqgsAAAAAFAAAAAAArAsAAAAAr\
AoAAAAABwoAAAEArQsAAAAArgukC08JAAAAALALAAAAAIMDAAAAALELAAABALILAAAAALMLCAAAAMcBAAAAALgHAAAAALULAAAAALYLAAAAAKUCAAAAAEICAAAAALgLAAAAAPwAAAAAAKwLAAAAAEICAAAAAAcKA\
AABALkLAAABAG4EAAAAALsLAAAAALwLAAAAAL0LAAABAL4LAAAAAL8LAAAAAMELAAAAABsAAAAAAMILAAAAAEICAAAAAMQLAAAAABsAAAAAAMULAAAAAB0EAAAAAMYLAAAAAKwAAAAAAMgLAAAAAMkLCAAAALIEA\
AAAAFAKAAAAAKwAAAAAAMoLpAulC6gLqwuvC7QLtwu6C8ALwwvHC8sLMAoAAAIAzQsAAAAANAoAAAAAOgoAAAIARgYAAAAAzwsGAAAA0AsCAAAAzgvRC+wAiAvUCwAAAADVCwgAAADWCwAAAgDYCwAAAADZCwgAA\
ADaCwQAAADcCwAAAADdCwwAAADeCxAAAADfCwYAAADgCwAAAgDiCwAAAADkAQwAAADfCwYAAADjCwYAAADkCwAAAgAbAAAAAABJAQAAAAAlAgAAAADmAwAAAADmCwYAAADoCwAAAAAeAgYAAADqCwAAAADrCwgAA\
ADsCzwAAADuCwAAAADvCwAAAQDwCwAAAADcCwAAAADyCwYAAADzCwAAAADXC9sL4QvlC+cL6QvtC/EL9AvYCwAAAAD2CxAAAAD4CwAAAAD6CwAAAAD1BQQAAAD3C/kL+wvVCwAAAAD9CwAAAgDkAQAAAAD/CwIAA\
QAADAAAAQABDAAAAAACDAAAAgAEDAAAAAAFDAYAAAAHDAAAAAAIDAAAAQAJDAAAAAALDAAAAgAMDAAAAAANDAAAAAAODAAAAAAQDAAAAAARDAAAAAATDAAAAADcAwAAAAAVDAAAAAAWDAAAAAAYDAAAAAAZDAAAA\
ABVAgAAAQAaDAAAAAAcDAAAAAAdDAAAAAAeDAAAAAAgDAAAAAAhDAAAAAAjDAAAAACUAAAAAADGBwAAAAAlDAAAAAAmDAIAAAAoDAAAAAApDAYAAAAqDAoAAAAsDAAAAAAlAgAAAAAtDAAAAAAvDAAAAADKBQAAA\
QAwDAAAAAAxDAAAAAAzDAAAAAA0DAAAAABNAAAAAADfCwIAAAA2DAAAAAClAgAAAAA3DAAAAAA5DAAAAAA6DAQAAAA7DAAAAAA8DAAAAAA9DAAAAgA/DAAAAABADAAAAABBDAAAAABCDAAAAABDDAYAAAAiAQAAA\
ABFDAAAAABGDAAAAABHDAAAAABJDAAAAABKDAAAAABLDAAAAABNDAAAAAAEAQAAAABODAAAAABPDAAAAABQDAAAAgBSDAAAAABTDAAAAACsAAAAAABVDAAAAABWDAAAAABXDAAAAQAuAAAAAQBYDAAAAABaDAAAA\
ABbDAAAAABcDAAAAABeDAAAAABfDAYAAADfCwAAAABhDAAAAADcAwAAAAAEAQAAAAD+CwMMBgwKDA8MEgwUDBcMGwwfDCIMJAwnDCsMLgwyDDUMOAw+DEQMSAxMDFEMVAxZDF0MYAxiDPwLYwxlDAAAAABmDAYAA\
ABnDAAAAQBoDAAAAABpDAAAAgDkAQAAAABrDAQAAAAeAgIAAADVCwAAAABtDAAAAABvDAAAAABwDAQAAAByDAAAAABzDBAAAAB1DAAAAAB2DAAAAAB4DAAAAADBAgAAAAB4DAoAAADBAgAAAABxDHQMdwx5DHMMA\
AAAAHwMAAAAAHoMewx9DL0GAAAAAH8MAAAAAIAMAAAAAIIMAAAAAIMMAAAAAIQMFAAAAIYMAAAAAIcMEAAAAIkMAAAAAIgMigyMDAAAAACNDAYAAACODAAAAACQDAAAAACRDAoAAACTDAAAAACUDAAAAACVDAQAA\
ACWDP4FmAwAAAAAmQwoAAAAmwwAAAAAnAwQAAAAngwAAAAAnwwAAAAAoQwAAAAAogwMAAAAoww8AAAApQwAAAAApwwAAAAApgyoDKkMpAyqDKwMAAAAAK0MBgAAAK4MCAAAAK8MqgyxDAAAAACyDAYAAACzDAAAA\
AC1DAAAAAC2DAAAAAC3DAAAAAC4DAAAAAAuAAAAAQC5DAAAAAC7DAAAAAC8DAQAAAC+DAAAAAC/DAAAAADYCQAAAABTAAAAAADADAAAAADCDAAAAADYCQQAAADDDAAAAADEDAAAAADRAwAAAADGDAAAAADHDAgAA\
ADJDAAAAADKDAAAAADLDAAAAAAbAAAAAADMDAAAAADNDBgAAADcCwAAAADPDAYAAAAeAgIAAADRDAAAAADQDNIM1AwAAAAAegxjDNUM9QUAAAAArAAEAAAACQUEAAAAJQIAAAAA1wwAAAAAZAxqDGwMbgx+DIEMh\
QyLDI8MkgyXDJoMnQygDKsMsAy0DLoMvQzBDMUMyAzODNMM1gzYDKwAAAAAANoMAAAAANQLAAAAANwM2wzdDN8MAAAAAOAMBgAAAOIMAAAAAOMMAAAAAOQMAAAAAOYMAAAAAOcM5QzoDN4M4QzpDP0FYwzsDAAAA\
AAZA2MM7QzvDAAAAADwDAgAAADxDAAAAgD+BfIMrQwAAAAA9Aw8AAAA9QwCAAAA/gX2DPgMAAAAAPkMAAAAAPoMBAAAAAQBAAAAAP4F+wz9DAAAAAD9Bf4MAA0AAAAAvQYAAAAAXAAAAAAA/QUBDQMNAAAAAJUFB\
gAAAP4FBA0GDQAAAAAHDQIAAAD9BQgNJQIAAAAACg0AAAAABwEAAAAACw0AAAAAGQMMDQ4NAAAAAA8NBAAAAP0FEA0PDQAAAAASDQQAAAD9BRMNFQ0AAAAAGwAAAAAAFg0AAAAAJQIAAAAA3wsAAAAALwMAAAIAG\
A0AAAAAFw0ZDRsNAAAAABwNAgAAABMDAAAAAB0NAAAAAFMAAAAAABkDHg0fDSENAAAAABsAAAAAAAwKAAAAACINBAAAABkDIw0lDQAAAAAmDQoAAABWBwAAAAAnDQIAAAAZAygNKg0AAAAAKw0AAAAALA1jDC4NA\
AAAADANAAAAAC8NMQ0zDQAAAAAYAwIAAAA0DWMMHgIAAAAANg0IAAAAVgcAAAAAVwcAAAEANw0AAAAA/QU4DesM7gzzDPcM/Az/DAINBQ0JDQ0NEQ0UDRoNIA0kDSkNLQ0yDTUNOQ07DQAAAAA8DQAAAQA9DQAAA\
QA+DQAAAABADQAAAAA/DUEN5AEAAAAAQw0GAAAARQ0AAAAARg0KAAAAFAAAAAAAQQIAAAAASA0EAAAASg0AAAAASw0AAAAATA0AAAAATg0AAAAATw0GAAAAQg1EDUcNSQ1NDVANUg0AAAAACAwAAAEAUw0AAAAAV\
Q0AAAAAVg0KAAAAWA0AAAAAWQ0GAAAAWw0AAAAA2AkAAAAAgwwAAAAAXQ0AAAAAgwwAAAAAXw0AAAAAYA0AAAAAYQ0AAAAAYw0AAAAAZA0AAAAAVA1XDVoNXA1eDWINZQ1RDWYNaA0AAAAA/gVpDeoMnwZsDQAAA\
ABHBQAAAABtDQAAAAAeAgQAAABuDQIAAADfCwIAAABvDQAAAABsDQAAAABHBQAAAABtDQAAAABxDQAAAAByDQIAAABvDQQAAABwDXMNdQ0AAAAAdg0AAAAAdw0AAAAAeQ0AAAAA2AkAAAAAeg0AAAAAeA17Da0MA\
AAAAH4NAAAAAH8NBgAAAP0FfQ2ADaoM8AUAAAAAgg0IAAEAgw0AAAAA9QUAAAAAJQIAAAAA5gMAAAAAhg0AAAAArAAAAAEAGwAAAAAAhw0AAAAAiQ0AAAAA/gWKDYwNAAAAAP4FjQ2PDQAAAACQDQAAAACRDf0Fk\
w0AAAAA/QWUDZYNAAAAAJcNDAAAAJgNBgAAABkDmQ3UCwAAAACbDRQAAACcDQYAAACeDQAAAACdDZ8NoQ0AAAAAlAAAAAAAog0AAAAAow0AAAAAwQIAAAAAQAICAAAAGwAAAAAApQ0AAAAAjAwAAAAAcwACAAAAc\
wAEAAAArAAAAAEApw0AAAAAqQ0AAAAAqg0AAAAAqw0AAAAArQ0AAAAA5QAAAAAArg0CAAAAhA2FDYgNiw2ODZINlQ2aDaANpA2mDagNrA2vDbENAAAAALINAAAAALQNAAAAALUNAAAAALcNAAAAAKwAAAABALgNA\
AABALkNAAAAANQLAAAAALsNAAABAHMAAAABALwNAAAAAL0NAAAAAAsNAAAAAFQBBAAAAL8NAAAAAMANAAAAAMENAAAAAMMNAAAAAKwAAAAAALkNAAAAAKwAAAAAAMYNAAAAAMcNAAAAAKwAAAABALkNAAAAALMNt\
g26Db4Nwg3EDcUNyA2sAAAAAADKDQAAAADLDQoAAADNDQAAAABzAAAAAACQAAAAAABhDQAAAAA4AgAAAADMDc4N0A0AAAAArAAAAAAA0g0AAAAA0w0YAAAA1Q0AAAAA1w0AAAAA2A0AAAAA2Q08AAAA2g0EAAAAI\
AIAAAAA3A0AAAAA3Q0AAAAA3g0AAAAAJQIMAAAABAACAAAA2w3fDawAAAAAAOENAAAAACICAAAAAOINeAAAACICAAAAAOQNAAAAAHcHAAAAAOUNAAABAOYNAAABAOcNAAAAAOgNAAAAAOoNAAAAABsAAAAAAEkBA\
AAAAI8GAAAAAOsNAAABAB4CAAAAAOwNAAAAAO4NAAAAAO8NAAABAPANAAAAAPENAAAAAKwAAAAAAPMNAAAAAKwAAAABAHACAAABAB4CAAAAAKwAAAAAAPUNAAAAAGsCAAAAACICAAAAAPcNAAAAAPgNAAABAPkNA\
AAAAPoNAAAAABcGAAABAKwAAAABAPsNBAAAACIBAAAAABsAAAAAALgNAAABAP0NAAAAAJEAAAAAAP4NAAAAAP8NGAAAAAEOAAAAAAIOAAAAAJEAAAABAAMOAAAAAAQOAAAAAAYOAAAAAAcOAAAAAPENAAAAAAgOA\
AAAAAoOAAAAAB4CAgAAAAsOAgAAAA0OAAAAAP8IAAAAAB4CBAAAAKwAAAAAAA4OAgAAABAOAAAAABEOAAAAAC4ABgAAAB4CAgAAABMOAAAAAC4ADAAAAB4CAAAAACICAAAAAB4CAAAAABUOAAAAABYOEAAAACIBA\
AAAABgOAAAAAJEAAAAAABkOAAAAABsOAAAAAMoFAAAAAJEAAAAAABwOAAABAB0OAAAAAKwAAAABAB4OAAAAACAOAAAAACEOBgAAAFMAAAAAACIOAAABACMOAAAAACQOAgAAACYOAAAAAPoNAAAAACcOAAAAACgOA\
AAAACoOAAAAACsOAAABACwOAAAAACICAAAAACIBAAAAAC4ODAAAAC8OBAAAADAOEAAAADIOAAAAACoOAAAAADMOAAAAADUOAAAAAAcBAAAAADYOAAAAADcOAAAAAOMCAAABACICAAAAADkOAAAAAPoNAAABADoOA\
AAAAFMAAAABADsOAAAAACMOAAAAACQOAAAAACoOAAAAAD0OAAABACsOAAAAAD4OAAAAAD8OLQbqDQAAAABBDgAAAAAeAgAAAAClAgAAAABCDgAAAABEDgAAAABFDgAAAAD6DQAAAABGDgIAAABIDgAAAAB3BwAAA\
ABJDgAAAABKDgAAAAAiAgAAAABMDgAAAADKBQAAAAAdBAAAAACsAAAAAQCRAAAAAAAZDgAAAADpDe0N8g30DfYN/A0ADgUOCQ4MDg8OEg4UDhcOGg4fDiUOKQ4tDjEONA44DjwOQA5DDkcOSw5NDjUOAAAAAE8OA\
AABAFAOAAABACoOAAAAAFEOAAAAAFIOAAABAFMOAAAAAKwAAAAAAFUOAAAAACICAAAAADUOeAAAAFYOAAAAACICAAAAAFcOVA5YDloOAAAAAHcHAAAAAOUNAAABAOYNAAABACoOAAAAAFsOAAAAAF0OAAAAAF4OA\
AAAAI8GAAAAAOsNAAABAB4CAAAAAF8OAAAAAO4NAAAAAGEOAAABAGIOAAAAAPENAAAAADUOAAAAAGQOAAAAAOUNAAABAGUOAAABACoOAAAAAGYOAAAAAAoOAAAAAB4CAgAAAGgOAgAAAA0OAAAAAP8IAAAAAB4CB\
AAAAGsOAAAAABEOAAAAAC4ABgAAACoOAgAAAFwOYA5jDmcOaQ5qDmwObg4AAAAAUw4AAAAAbQ4tBm8OcQ4AAAAAKg4AAAAAcg4AAAEAcw4AAAAAdA4AAAEAdQ4AAAAAdg4AAAIAKg4AAAAAeA4AAAAAeQ4EAAAAe\
g4GAAAAUw4CAAAAfA4AAAAABwEAAAAAKg4AAAAAIgIAAAAAfg4AAAAAfw4AAAAAcwAAAAAAgQ4AAAAArAAAAAAAgg4AAAAArAAAAAAAhA4AAAAAhQ4AAAAAhg4EAAAAhw4AAAAANQ4AAAAAiQ4AAAAAig4AAAAAi\
w4AAAEAQAIAAAAAjA4AAAAAjg4AAAAAygUAAAAAkQAAAAAAjw4AAAAAGwAAAAAASQEAAAAAkA4AAAAAkg4AAAAAQwAAAAAAGwAAAAAASQEAAAAAjwYAAAAAkw4CAAAANQ4AAAAAKg4EAAAAlQ4GAAAArAAIAAEAl\
g4AAAAANQ4AAAAAmA4AAAAAKg4CAAAAmQ4AAAAAmw4AAAAAHgIAAAAALgAAAAAAnA4AAAEAnQ4AAAAAHgIAAAAAnw4AAAEAoA4AAAAAoQ4AAAAAmQ4AAAAAWQ5wDncOew59DoAOgw6IDo0OkQ6UDpcOmg6eDqIOp\
A4AAAAAKg4GAAAApg4AAAAApQ6nDqkOAAAAAKoOAAAAACICAAAAADUOAAAAAMoFAAAAACICAAAAAKwOGAAAAK4OAAAAAKsOrQ6vDqwAAAAAALEOAAAAAKwAAAAAAAgGAAAAALMOAAAAACYGAgAAABAGAAAAALUOA\
AAAABIGEgAAABQGsA4tBrIOtA62DrgOAAACALkOAAAAACICAAAAAFMOEAAAALcOug5YDrkDvA4AAAAAKg4EAAAAvQ4GAAAAvg4CAAAAtw6/DrkD6g0AAAAA9QUAAAAAjwYAAAAAwQ4AAAAAQAIKAAAAwg4AAAEAO\
AIAAAEAvg4AAAAAxA4AAAAAww7FDioOAAAAAMcOAAAAAPoNAAAAAMgOBgAAAMoOAAAAALcOyw7NDgAAAADODgAAAAAiAgAAAADPDhAAAADRDgAAAADQDtIOMAoAAAAA1A4AAAAAkQAAAAAAGQ4AAAAAFAbVDrsOw\
A7GDskOzA7TDtYOrAAAAAAA2A4AAAAA2Q4QAAAA7ADaDtwOAAAAABQAAAAAAN4OAAAAAN8OAAABAOAOAAAAAOEOGAAAAOMOAAAAAOQOAAAAAOUOFAAAAKwAAAAAAB4CAAAAAFEOAAAAAOcOBAAAAOkOAAAAAOoOA\
AAAAOsOAAAAAOwOAgAAAOkOAAAAAO4OAAAAAO8OAAAAAPAOAAABAPEOAAAAAPIOIAAAABQAAAAAAPQOAAAAAPUOAAAAAPcOAAAAAPgOHAAAAPkOAAAAAJEAAAAAABkOAAAAAJEAAAAAAPsOAAAAAJkOAAAAADgCA\
AABAPwOAAAAAP0OAAAAAP4OAgAAABQAAAAAAAAPAAAAAAEPAAAAAAIPAAAAAAMPFAYFDwAAAAAGDwAAAAAHDxQGCQ8AAAAA+A4cAAAACg8AAAAABg8AAAAAFAAAAAAADA8AAAAA3w4AAAAA4A4AAAAAQwAAAAEAD\
Q8AAAAADg8EAAAADw8AAAAA4g7mDugO7Q7zDvYO+g7/DgQPCA8LDxAPFAAAAAAAEg8AAAAAEw8EAAAAFA8EAAAAFAAAAAAAFg8AAAAAFw8AAAAAsgQAAAAAFwYCAAAAGA8AAAAAFAAAAAAAGg8AAAAAGw8AAAAAH\
A8CAAAAHQ8GAAAAHw8AAAAAwQIMAAAAIA8AAAEAIAIAAAEAIQ8AAAAAIw8AAAAAJA8GAAAAJQ8EAAAAFAAAAAAAkAAAAAAATwkAAAAAJw8IAAAAKA8AAAAAEAYAAAAAKg8AAAAAEgYAAAAAKw8GAAAAFQ8ZDx4PI\
g8mDykPLA+jAwAAAACsAIwAAAAuDwAAAQAvDwAAAAAtBjAPMg8AAAAAMw8CAAAAFwYAAAAANA81DzcPAAAAADgPAAAAADkPAgAAAGsCDAAAADoPAAAAADwPAAAAAD0PjAAAAD4PAAAAAC0GPw9BDwAAAADBAggAA\
ABCDwAAAABDDwAAAABFDwAAAACsAAAAAQBGDxAAAAAtBkcPFwYAAAAASQ8AAAEApQIAAAAASg8AAAAASw8AAAAAMQ82DzsPQA9ED0gPTA9ODwAAAABPDwAAAQBQDwAAAABRDwAAAgBTDwAAAABUDwAAAABQDxgAA\
ABWDwAAAABXDwAAAQBYDwAAAABSD1UPWQ9bDwAAAABcDwgAAABeDwAAAABfDxAAAABcDwAAAABhDwgAAABjDwAAAABkDxwAAABdD2APYg9lDxQGWg9mD2gPAAAAAKwAAAABAGkPAAAAAGoPAAAAACICAAAAAHMAA\
AAAAGwPAAAAAJEAAAAAAAQBCgAAAG0PAAAAAGsPbg9wDwAAAAByDwAAAABzAAAAAAAiAgAAAAAIBgAAAABzDxQGbw9mD3EPdA8iAgAAAABzAAAAAAB2D6AAAAB3DwAAAQBQDwAAAAB4DwAAAgB5DxgAAAAUBnoPI\
gIAAAAAcwAAAAAAfA+gAAAAfQ8EAAAAfg8AAAIAFAZ/DyICAAAAAHMAAAAAABQAoAAAAIEPAAAAAIIPCAAAABQGgw8UAAAAAAABAAAAAACFDwYAAAAUBoYPiA8AAAAAiQ8CAAAACQ8AAAAAFAaKD4sPNQ4AAAAAK\
g4AAAAAjQ8GAAAAjg8CAAAAFAaPDyoOAAAAAEACAAAAAJEPAAABAAkPAAAAAJMPAAAAABQGkg+UDwkPAAAAAJYPKAAAABQGlw8UAAAAAABsDwAAAACZDwAAAAAEAQoAAABtDwAAAACaDwYAAAAUBpsPnQ8AAAAAn\
g8AAAAAnw8EAAAAXA8GAAAAFAagD2cPdQ97D4APhA+HD4wPkA+VD5gPnA+hD6wAAAAAAKMPAAAAACICBgAAAKQPoAAAAHcPAAABAH0PAAAAAKUPEAAAAKwAAAAAAKcPAAAAAKwAAAAAAKgPBgAAAKkPGAAAAKgPA\
AAAACIBIAAAAKsPAAAAAEwOAAAAAMoFAAAAAAQBCgAAABsAAAAAAKwAAAABAJEAAAABAB4CAAAAAK4PAAAAACICAAAAAK8PeAAAALAPDAAAAKwAAAAAALIPAAAAACICBAAAAH0PAAAAALMPWg9dD7QPtg8AAAAAr\
AAAAAEAtw8AAAAAtw8AAAAAdw8AAAEAuQ8AAAAAug8QAAAAvA8AAAAAuw+9D7cPAAAAAHcPAAABAL8PAAAAAMAPFAAAAMEPBgAAAMIPAAACAMQPAAAAAMMPxQ+3DwAAAAB3DwAAAQDHDwAAAADIDwAAAQDQAQAAA\
ADKDwAAAADJD8sPtw8AAAAAdw8AAAEAzQ8AAAAA0AEGAAAAzg8oAAAAzw8AAAEAYw8AAAAA0A8QAAAAvg/GD8wP0Q/TDwAAAADUD7gP0g/VD2MPAAAAAJkPAAABANcPAAAAANgPCgAAAGQPBgAAANoPAAAAANsPs\
A5aD9kP3A+3DwAAAADeDwAAAACsDgQAAAAEAQwAAACRAAAAAADfDwIAAADgD9UPpg+qD6wPrQ+xD7UP1g/dD+EPFAAAAAAA4w8AAAAA5A8QAAAAFAA8AAAAYw8AAAAA5Q8AAAIAZA8cAAAA5g/cDxQAAAAAAOMPA\
AAAAOgPCAAAAOkPKAAAAGMPAAAAAOoPAAAAAGQPGAAAABQAAAAAAOwPAAAAAO0PAAAAAO4PBgAAAGQPDAAAAPAPAAAAAPEPDAAAAPIPDAAAAPQPAAAAAPUPGAAAAPYPCAAAAPcPAAAAAPgPAAAAAPoPAAAAAPsPG\
AAAAPwPBAAAABQAAAAAAGMPAAAAAP4PBAAAAOQPCAAAAP8PFAAAAGQPEAAAABQAAAAAAGMPAAAAAAEQDAAAAP8PFAAAAGQPEAAAAE8GAAAAAOQPCAAAAGMPEAAAAAMQAAABAGQPCgAAAOcP6w/vD/MP+Q/9DwAQA\
hAEECYGAAAAAKwAAAAAAPwPAAAAAAcQAAAAAAgQHAAAAFMAAAAAAAkQAAAAAAoQHAAAAAcQAAAAAAoQEAAAAAgQHAAAAFMAAAAAAAkQAAAAAA0QAAAAAFMAAAAAAAkQAAAAAA4QBAAAAAoQHAAAABAQAAAAAFMAA\
AAAAAkQAAAAABEQAAAAABIQHAAAABQQAAAAABUQAAAAAFMAGAAAAAkQAAAAAAkQAAAAABcQAAAAAAcQBgAAAAoQIAAAABkQAAAAABoQBAAAABsQBgAAAFMAAAAAAAkQAAAAABwQAAAAAB4QAAAAAFMAAAAAAAkQA\
AAAAB8QFAAAACEQAAAAACIQFAAAAL0GAAAAAFcHAAABACMQAAAAAL0GAAAAACMQAAAAACUQGAAAACYQAgAAACgQAAAAAFMAAAAAACkQAAAAACoQAAAAACsQAAAAAL0GAAAAACMQAAAAAC0QCAAAAC4QAAAAAC8QA\
AAAADAQAAAAAAsQDBAPEBMQFhAYEB0QIBAkECcQLBAxEDMQAAAAADQQAAABADUQAAAAADYQAAAAADcQBAAAADgQAAACADoQAAAAADQQAAAAADsQAAAAAKwAAAABADwQAAAAAD4QAAAAADQQEAAAAD8QAAAAADsQA\
AAAAEEQAAAAAC4AAAAAAEIQCAAAAEMQCAAAAEUQAAAAAC4AAAABAEYQAAAAADQQEAAAAEcQAAAAABQAAAAAAEkQAAAAAEoQHAAAAFMAAAAAACkQAAAAAEwQAAAAAFMAAAAAACkQAAAAAKwAAAABAE0QAAAAABQAA\
AAAAAcQAAAAAE8QBAAAAFMAFAAAACkQAAAAAEwQAAAAAFMAAAAAACkQAAAAAKwAAAABAFEQAAAAAEMAAAAAAFIQFAAAADkQPRBAEEQQSBBLEE4QUBBTEL0GAAAAAFUQAAABAFYQAAAAAFcQAAACADMQAAAAAFkQA\
AAAAFoQAAAAAFgQWxAUAAAAAABdEAAAAABeEAAAAgBcELAOXxAiAgAAAABzAAAAAAAUAHgAAABdEAAAAAC9BhgAAAAJEAAAAADaDhQGYRBiEGAQYxBdEAAAAABcEGUQrAAAAAAAZxAAAAEAaBAAAAAAUwAAAAAAa\
RAAAAEAKRAAAAAAahAAAAAAbBAAAAAAAQYAAAAAbhAGAAAAbxACAAAAcBAUAAAAchAAAAAAcxAEAAAAdBAUAAAAdhAAAAAAdxAAAAAAeBAAAAEAeRAAAAEAehAAAAAAexAoAAAAdxAAAAAAjwIAAAEAfRAAAAAAf\
hAAAAAAfxAMAAAAgBA8AAAAghAAAAAAgRCDEHcQAAAAAI8CAAABAIUQAAAAAIYQAAAAAIcQCAAAAAsBAAAAAIkQAAAAAIoQBgAAAIwQAAAAAI0QAAAAAI4QCgAAAI8QMAAAAJEQAAAAAJIQEAAAAJMQCAAAAJUQA\
AAAAJYQAAAAAJcQAAAAAJgQFAAAAJkQBAAAAJsQAAAAAJwQPAAAAJ4QAAAAAJ8QBgAAAKAQKAAAAMECAAAAAFAJAAAAAKIQAAAAAKMQEAAAAKQQBgAAAKYQAAAAAAUCAAAAAPUFAAAAAKcQAAABAKgQAAAAAKoQA\
AAAAKsQjAAAAL0GFAAAAKwQAgAAAK4QAAAAAK8QCAABALAQAAAAALEQAAAAALIQPAAAALQQAAAAAEMAAAABALUQAgAAAHMAAAAAALYQtAAAALcQAAAAALkQAAAAALoQAAAAALsQAAAAAAEGAAAAAG4QBgAAAL0QA\
gAAAL8QAAAAAMAQAAAAAMEQAgAAAMMQAAAAAMQQAAAAAMYQAAAAAMgQAAAAACYJAAAAAMkQAAAAAMoQAAAAABsAAAAAAMwQAAAAAM0QAAAAAM4QAgAAANAQAAAAANEQAAAAABsAAAAAANIQAAAAANQQAAAAANUQA\
AAAANcQAAAAANgQAAAAANkQBAAAAIwEAAAAANsQAAAAALYLAAABANwQAAAAAN4QAAAAAK0JAAAAAN8QAAAAAOUAAAAAAOEQAAAAAOIQBgAAAJAJAAAAAOQQAAAAAOUQAAAAAOcQAAAAAOgQAAAAAOkQDAAAANcQA\
AAAADwBAAAAAOsQAAAAAO0QAAAAAKwAAAABAO4QAAAAAKwAAAAAABsAAAAAAPAQAAAAAEMAAAAAANgJAAAAAJEAAAAAAPIQAAAAAPMQAAAAAKwAAAAAAAQBAAAAAPUQAAAAAKwAAAABABsAAAAAALwQvhDCEMUQx\
xDLEM8Q0xDWENoQ3RDgEOMQ5hDqEOwQ7xDxEPQQ9hD4EAAAAAD6EAAAAAD3EPkQ+xAbAAAAAAD9EAAAAAD+EBAAAAD/EFAAAAABEQAAAAADEQAAAAACEQQRCwEAAAAABhEGAAAACBEAAAAACREAAAAABxEKEQwRA\
AAAAA4RAAAAABARAAAAAA0RDxEREXEQdRB8EIQQiBCLEJAQlBCaEJ0QoRClEKkQrRCzELgQ/BAAEQURCxESEXcQAAAAAI8CAAABABQRAAAAABURAAAAAAEGAAAAABsABgAAABcRAAAAAMECAAAAAFAJAAAAABkRA\
AAAABsRAAAAAFMAAAAAABwRAAAAABYRGBEaER0RHxEAAAAAIBEAAAAAHxF4AAAAIREAAAAAIhF4AAAAHxEAAAAAIBEAAAAAIgIAAAAAHxF4AAAAIREAAAAAIgIAAAAAHxF4AAAAJBEAAAAAIgIAAAAAJREAAAAA1\
xAAAAAAJxEAAAAAKBE8AAAA8hAAAAAAKhEAAAAAKxE8AAAALREAAAAAQwgEAAAALhEMAAAArAAAAAAAQwgAAAAArAAAAAEAMBEAAAAArAB4AAAAMREAAAAArAB4AAAAMhEAAAAAOAIAAAAADgMKAAAANBEAAAAAN\
RE8AAAANxEAAAAAOBEAAAAArAAAAAAAOhEAAAAArAAAAAEAGwAAAAAAbxAAAAAAKAYAAAAAVAEAAAEAPBEAAAEAPREAAAAAPhEQAAAAQBEAAAAAGwAAAAAAQREAAAAAQhEAAAAARBEAAAAARREAAAAARhEAAAAAr\
AAAAAAAQwgAAAAArABQAAAASBEAAAAArABQAAAASREAAAAArAAAAAEAShEAAAAARwIAAAAAkQAAAAAATBEAAAAATREEAAAArAAAAAAATxEAAAAArAAAAAAAOAIAAAAAUBEAAAAA1xAAAAAAPAEAAAAAUhEAAAAAV\
BEAAAAAVREAAAAAVhEAAAAAWBEAAAAAWhEAAAAAXBEAAAAAWRFbEV0R9xBeEWARAAAAAPcQYRFjEQAAAAD+BfcQZBFlEWcRAAAAACARAAAAAGcR8AAAACERAAAAAKwAAAAAAGkRAAAAAGoRAAAAAKwAAAAAAKwAA\
AAAAEMIAAAAAKwAeAAAAGwRAAAAAKwAeAAAAG0RAAAAAG8RAAAAAHAReAAAAHIRAAAAACICAAAAAHIRtAAAACICAAAAAHQRAAAAAHUR8AAAAKwAAAAAAEMIAAAAAEACUAAAAM8PAAAAAM4PUAABAHcRAAAAAGMDA\
AAAAHkRKAAAAHoRKAAAAGgRaxFuEXERcxF2EXgRexF9EQAAAAB8EX4RgBEAAAAAIBEAAAAAIgIAAAAAgBF4AAAAIREAAAAAIgIAAAAAghEAAAAArAAUAAAAOAIAAAAArAAUAAEAgxEAAAAAhREAAAAAhhEAAAEAh\
xEAAAEAiBEAAAAArAB4AAAAOAIAAAAAihEAAAAAkQAAAAEAixEAAAAAOAIwAAAAjREAAAAABwEAAAAAXgsAAAAAHA4AAAAAjxEAAAAAkBEAAAAADgMAAAAAkREAAAAAkhEAAAAAlBEAAAAAlREAAAAAlhECAAAAm\
BEAAAAArQkAAAAAmREAAAAAmhEGAAAAOAICAAAAnBEAAAAAnREAAAAAnhEGAAAAoBEAAAAArAAAAAAA9AMAAAAAoREAAAAAoxEAAAAApBEAAAAApREUAAAApxEAAAAAqBEwAAAAqhEAAAAAVAEAAAAAqxEAAAAAr\
BEAAAAArREGAAAArAAAAAAArxEAAAAAnAIAAAAAlAAAAAAAnAIAAAAArAAAAAAArAAAAAAAsREAAAAArAAAAAAAshEAAAAATwkAAAEA6g0AAAAAsxEAAAAAtBEAAAAADgMAAAAArAACAAAAzg8AAAEAthEAAAEAD\
gMAAAAAtxECAAAAIxEmESkRLBEvETMRNhE5ETsRPxFDEUcRSxFOEVERUxFXEV8RYhFmEX8RgRGEEYkRjBGOEZMRlxGbEZ8RohGmEakRrhGwEbURuBG6EQAAAABqEQAAAAC7ETIAAAC9EQAAAAC+ERAAAACFEQAAA\
ABUAQAAAQDAEQAAAQDBEQAAAADCEVAAAABUEQAAAADEEQAAAADFEQAAAADHEQAAAADIEVAAAADJEQQAAAC8Eb8RwxHGEcoR9AAAAAAAmRAGAAAAmRAAAAAAzREEAAAAdAYAAAAAzxECAAAA0REAAAAA0hEAAAAA1\
BEAAAAA1REAAAAA1xEAAAAA2REAAAAA2hECAAAA3BEAAAAA2xHdEcwRzhHQEdMR1hHYEd4RAAb3EHwR4REAAAAA4hEAAAEA4xEAAAAA5REAAAAA5hEAAAEA5xEAAAAADgMAAAAA6REAAAAA6xEAAAAA7REAAAAAI\
AwAAAAA7hEAAAAA8BEAAAAA8hEAAAAA8RHzEfURAAAAAPYRAAAAAPgRAAAAAEMAAAABAPkRAAAAAPoRAAABAPsRAAAAAP0RAAAAAPwR/hEAEgAAAAABEgAAAAACEgYAAAADEgQAAAAFEgAAAAAHAQAAAAA/AgAAA\
AAcDgAAAAAGEgAAAAAIEgAAAAAJEgAAAADkEegR6hHsEe8R9BH3Ef8RBBIHEgoSrAAAAAAADBIAAAAArAAAAAAADRIwAAAA9xB8EQAGDhL3EOwAEBJ8EfcQAAYOEhMSAAAAAAAAAAACAAQGAAAAABUSAAACABYSU\
AAAABcSAAABABgSAAAAABkSAAAAABoPAAAAABsSBgAAABwSBAAAAB4SAAAAAB8SMgAAACASAAAAACISAAAAAOkPFAAAACMSAAAAACQSAAACACYSAAAAACcSAAAAACgSAAAAAKwAAAAAACoSAAAAACwSAAAAAC0SB\
AAAAC8SAAAAACsSLhIwEqAGMhIAAAAAMxIQAAAANBIGAAAANRICAAAABAYAAAAANxIIAAAAOBIEAAAAOhIAAAAAOxIQAAAAPBIAAAAABAYAAAAAFRIAAAIA6Q8MAAAAPhICAAAAPxIAAAIAQRIAAAAAQhIEAAAAQ\
xJ4AAAAHhIAAAAARRIIAAAARhIAAAAAHhIAAAAASBIIAAAASRIAAAAAShIAAAEASxIAAAAATRIAAAAAThIKAAAAFAAAAAAAUBIAAAAAFgoAAAAAURIAAAEAMhIAAAAAUhIAAAEAUxIAAAAAVRIAAAAAMhIGAAAAV\
hICAAAAWBIAAAAAWRIAAAAAngsAAAAA6Q8QAAAAWhIAAAAAcwAAAAAAcwAGAAAAXBIAAAAAcwAAAAAAXRIEAAAAcwACAAAAHhIAAAAAXxIYAAAAYBIAAAAAwQIAAAAAYRIAAAAAYhIAAAAAHhIAAAAA6Q8QAAAAZ\
BIAAAAArAAAAAAAZhIAAAAAZxIAAAAAaBIAAAAABAYAAAAAahIIAAAAXgMAAAAAaxIAAAAAbRIAAAAAbhIAAAAAcwAAAAAAcwAEAAAAbxIAAAAAcBICAAAAHhIAAAAAchIMAAAAcxIAAAAAkQAAAAAAdBIAAAAAM\
hIAAAAAdhIAAAAArAAAAAEAKw4AAAEAdxIAAAAAWwQAAAAAeRIAAAAApQIAAAAAehIAAAAAexIAAAAAMhIAAAAABAEEAAAAfRIAAAAA7AEAAAAAfhIAAAAAgBIAAAAAgRICAAAAMhIAAAAArAAAAAEAZxAAAAEAg\
hIAAAAAgxIAAAAAGhIdEiESJRIpEjESNhI5Ej0SQBJEEkcSTBJPElQSVxJbEl4SYxJlEmkSbBJxEnUSeBJ8En8ShBKGEgAAAAAUAAAAAACIEgAAAACJEgAAAQDjAgAAAQCKEgAAAABeCwAAAQAyEgAAAACLEgAAA\
gCNEgAAAACcAgAAAACOEo8SkBKMEpESUwAAAAAAkxIAAAEAlBIAAAAAlRIGAAAAXgsAAAEAMhIAAAAAlhIAAAIAmBIAAAAAUwAKAAAAmRIAAAEAmhIAAAAAnBIAAAAAnRIQAAAAUwAAAAAAKRAAAAAAnxIAAAAAM\
hIAAAAAoBIIAAAANBAAAAAAPxAAAAAAMhIGAAAAoxIAAAAApBIMAAAApRIMAAAAUwAAAAAAKRAAAAAAUwAAAAAAKRAAAAAApxIGAAAA4wIAAAEAqBIAAAAAqhIAAAAAqxIMAAAAUwAIAAAAKRAAAAAAUwAAAAAAK\
RAAAAAArRIAAAAAUwAAAAAAKRAAAAAAVAEAAAAArxIAAAAAsBICAAAAMhIAAAAAshIAAAAAsxIAAAAA4wIAAAEAihIAAAAAXgsAAAEAMhIAAAAAtRIAAAAAtBK2ElMAAAAAACkQAAAAAFQBAAAAAI8GAAABALgSA\
AAAALkSAAAAALoSAAAAAJ4LAAAAALwSAAAAAK8SAAAAAL0SAgAAAJwCAAAAANgJFAAAAFMAAAAAACkQAAAAAL8SAAAAAMASAAAAAAQJAAAAAFMAAAAAACkQAAAAAMESAAAAAMISAgAAAJISlxKbEp4SoRKiEqYSq\
RKsEq4SsRK3ErsSvhLDEsUSAAAAAMYSCAAAAAQGAAAAAMgSEAAAAMoSAAAAAMsSAAAAACICFAAAAD8CAAAAAKoFAAAAAM0SAAAAAKwAAAAAAM4SAAAAAKoFAAAAAM8SAAAAADISAAAAANESAgAAAL8SAAAAANMSA\
AAAANQSAAAAANUSGAAAANcSAAAAANgSCAAAANkSBAAAANoSAgAAAAQGAAAAAOkPEAAAANwSAAAAAB4SAAAAAN8SAAAAAOESAAAAAN4S4BLiEuQSAAAAAIoSAgAAAF4LAAABAOUSAAAAAN4KAAAAAEwRAAABAOcSA\
AAAAOgSAAAAAOkSAgAAAOsSAAAAAKoFAgAAAHMAAAAAAKoFUAAAAHMAAAAAAO0SAAAAAO4SCAAAAO8SGAAAAPESAAAAAOwBAAAAAPISAAAAAPMSAAAAADISAAAAAPUSAAAAAJwCBAAAAKoFAAAAAJwCAgAAAKoFA\
AAAAMcSyRLMEtAS0hLWEtsS3RLjEuYS6hLsEvAS9BL2EvgSAAAAACICDAAAAAQGAAAAAPoSAAAAAPwSAAAAADISAAAAAPkS+xL9Ev8SAAAAAAATBgAAAAETAgAAAAITBgAAABQAAAAAAP8SAAAAAAQTAAABAAUTA\
AAAAAYTBgAAAAkQAAAAAAgTBgAAAAkTAgAAAAsTAAAAAAwTAgAAAA0TCgAAANEBAAAAAA8TAgAAAAQJAAAAADQCAAAAAAkQAAAAABETAAAAAFMAAAAAAIABAAABANEBAAAAABITAAAAABQTAAAAABUTBAAAAFQBA\
AAAABcTAAAAAKwAAAABABgTAAAAAKMDAAAAABoTAAAAAHMAAAAAAHMAFAAAABsTAAAAAP4IAAAAAHMAAAAAAHMAUAAAAP8SBgAAAB4TAAAAAB8TBgABACATAAAAAKMDAAAAACITAAAAACMTAAAAACQTAAABAKMDA\
AAAACYTAAAAACICAAAAAP8SAAAAAAkQBAAAACgTAAAAAL0GAAAAAIABAAABACoTAAAAACsTAgAAACwTAAAAAC4TAAAAAFMAAAAAAAkQAAAAABQAAAAAAP8SAAAAAFQBAAAAAJEAAAAAADATAAAAADITAAAAAAkQA\
AAAADMTAAAAADQTBAAAADYTAAAAADcTDAAAADgTAAAAAAkQAAAAACITAAAAADoTAAAAADsTAAABAKMDAAAAAP8SAAAAAD0TAAAAAFQBAAABAD4TAAAAAEATAAAAAFQBAAAAAHMAAAAAAHMAFAAAAHISAAAAAM8PA\
AABAEETAAAAAEMTAAAAANABAAAAAEQTAAAAAFMAAAAAAAkQAAAAAEYTAAAAAEcTAAAAAKMDAAAAAAMTBxMKEw4TEBMTExYTGRMcEx0TIRMlEycTKRMtEy8TMRM1EzkTPBM/E0ITRRNIE0oTAAAAAEsTAAAAAEwTA\
AAAAKUEAAAAAE4TAAAAAE0TTxNREwAAAABTEwAAAAAJEAIAAABUE1ITVRNXEwAAAADsAFUTVhNYE1kTWhNJE1ATWxNdEwAAAACjAxQAAABfEwAAAABgEwYAAACjAwQAAABiEwAAAADfBAIAAACjAwAAAABeE2ETY\
xOlBAAAAABlEwAAAACsAAAAAQBmEwQAAABkE2cTWxNpEwAAAABqExwAAABrEyAAAAB1DAAAAABtEwAAAABuEwQAAAAJEAAAAABwEwAAAABxEwAAAAAiAgAAAAByEwAAAAD/EgAAAAClBAIAAAByEwAAAACsAAAAA\
AB0EwYAAAB2EwAAAAB4EwAAAACsAAAAAAB3E3kTexMAAAAAowMGAAAAcwAAAAEAfBMAAAAArAAAAAAAfRMGAAAAfxMAAAAA2AkAAAAAFgoAAAAAgBMAAAAAowMAAAAAchMAAAAArAAAAAAAgRMGAAAAghNbE1wTa\
BNsE28TcxN1E3oTfhODE/8SAAAAAKUEDAAAAHITAAAAAIYTAAAAAIcTAAAAAIgTBgAAAKMDEAAAAKMDAAAAAIoTAAAAAGQTixMUAAAAAACNEwAAAABUAQAAAACPBgAAAACOEwIAAACsAAAAAACQEwAAAACsAAAAA\
ACREwAAAACSEzwAAACsAAAAAABJE4kTjBOPE5MTlRMAAAAAlhMUAAAAmBMAAAAAmRMAAAAAlRMAAAAAmxMUAAAAnBMCAAAAlRMAAAAAnhMIAAAAlRMAAAAAoBMQAAAAlRMAAAAAohMQAAAAlRMAAAAA0AEMAAAAp\
BMAAAAAlxOaE50TnxOhE6MTpRNJE6YTZBOmE6kTAAAAAKoTAAABADAKAAAAAKsTAAABAKwTAAAAADAKAAAAAK4TAAAAAHMACAAAAK8TAAAAAK0TsBNJE7ETpxOoE7ITtBMAAAAAFAAAAAAAGg8AAAAAtxMAAAAA",
"base64")).buffer))},needs:new Int32Array(new Int16Array(new Uint8Array(Buffer.from("AQABAAEAAQABAAEAAwABAAEAAwABAAEAAwABAAEAAAADAAEAAQADAAAAAQAAAAIAAQACAAEAAQA\
BAAQAAQABAAEAAQADAAEAAQABAAAAAwABAAEAAQADAAEAAQABAAEAAwABAAEAAQADAAEAAQAAAAIAAQAAAAEAAwABAAEAAwABAAQAAQABAAEAAAACAAEAAQACAAEABAABAAEAAAACAAEAAQABAAEAAQAFAAEAAQA\
AAAMAAQABAAEABQABAAIAAQABAAEAAAACAAEAAQABAAAAAwAAAAEAAQABAAEAAQAEAAEAAQABAAMAAQABAAEAAQADAAEAAwABAAEAAQADAAEAAQADAAEAAQADAAEABAABAAEAAAADAAEAAQABAAMAAQABAAEAAQA\
BAAEABQABAAEAAQACAAEAAQABAAAAAwABAAEAAQABAAEABQABAAEAAQABAAQAAQAAAAEAAQABAAQAAQABAAMAAQABAAQAAQABAAEABAABAAEABAABAAEAAQABAAEAAgABAAEAAgABAAEAAQABAAMAAQABAAMAAQA\
BAAMAAQABAAEAAwABAAEAAQACAAAAAQABAAEAAQABAAEAAQAEAAEAAQABAAQAAQABAAQAAQABAAEAAQABAAMAAQADAAAAAQABAAMAAQABAAEAAQABAAIAAQABAAIAAQABAAEAAgABAAEAAwABAAEAAwABAAIAAQA\
DAAEAAQABAAQAAQACAAEAAQACAAEAAQABAAEAAwABAAEAAgABAAEAAwABAAEABAABAAEAAgABAAEAAgABAAEAAgABAAEAAgABAAEAAQABAAIAAQABAAIAAQABAAIAAQABAAEAAwABAAEAAQABAAEAAQAAAAQAAQA\
BAAEABAABAAEAAwABAAEAAwABAAEAAQABAAUAAQADAAEAAQABAAQAAQABAAMAAQABAAIAAQACAAEAAQABAAEABAABAAEAAwABAAEABAABAAEAAQADAAEAAwABAAEAAQAEAAEAAQABAAEAAwABAAEAAQABAAEAAwA\
BAAEAAQADAAEAAQABAAEABAABAAEAAQADAAEAAQADAAEAAQAEAAEAAQABAAIAAQABAAMAAQABAAEAAQADAAEAAQABAAMAAQABAAEAAgABAAEAAQACAAEAAQABAAMAAQABAAEAAQAEAAEAAQABAAEAAQABAAMAAQA\
BAAEAAwABAAEAAQAEAAEAAQAEAAEAAQADAAEABAABAAEAAQABAAQAAQABAAEAAQABAAIAAgAAAAEAAQABAAIAAQAAAAIAAQABAAEAAQAAAAMAAQAEAAEAAQABAAAAAwABAAEAAQADAAEAAQACAAEAAQABAAEABAA\
BAAEAAgABAAEAAgACAAEAAQABAAEAAQAFAAEAAQABAAQAAQABAAIAAQABAAEAAwABAAEAAQADAAEAAQACAAEAAQABAAEABAABAAEAAQABAAQAAQABAAQAAQABAAMAAQABAAIAAQABAAEABQABAAEAAQAFAAEAAQA\
BAAEABAABAAEAAgABAAEAAQABAAEABgABAAEAAQABAAEABQABAAEAAgABAAEAAQABAAMAAQABAAEAAQABAAEAAwABAAEAAQACAAEAAwABAAEAAQABAAYAAQABAAEAAQABAAQAAQABAAIAAQABAAQAAQABAAEAAQA\
BAAEAAwAAAAEAAQACAAEAAQABAAIAAQABAAEAAQAAAAMAAQABAAEAAQABAAYAAQABAAQAAQABAAEAAQAFAAEAAQABAAEAAQAEAAEAAQABAAEAAwABAAEAAQABAAMAAQABAAEAAQADAAEAAQABAAEAAQABAAEAAQA\
BAAEAAQABAAEAAQABAAEAAQAEAAEAAQABAAQAAQABAAEAAQABAAUAAQABAAEAAwABAAEAAQAEAAEAAQAAAAIAAQABAAMAAQABAAEABAABAAEAAQAEAAEABQABAAEAAQAEAAEAAQABAAEABgABAAEAAQADAAEAAQA\
CAAEAAQABAAEABAABAAAAAQADAAEAAQABAAUAAQABAAIAAQADAAEABAABAAEAAQABAAYAAQABAAIAAQABAAEABAABAAEAAQAFAAEAAQABAAEABAABAAEAAQABAAAAAgABAAEAAQABAAEABQABAAEAAQABAAMAAQA\
BAAEAAQADAAEAAQABAAEABAABAAEAAQABAAEAAAABAAQAAQABAAEAAQADAAEAAQABAAMAAQABAAEAAQABAAEAAwABAAEAAQADAAEAAQACAAEAAQABAAEAAQAFAAEAAQABAAEAAQAGAAEAAQABAAEABAABAAEAAQA\
BAAQAAQABAAEAAQABAAMAAQABAAEAAwABAAMAAQABAAQAAQABAAQAAQABAAEAAQAFAAEABQABAAEAAQABAAEAAQAHAAEAAQADAAEAAQAGAAEAAQABAAEABAABAAEAAgABAAEAAQABAAUAAQADAAEAAQAEAAEAAQA\
BAAEAAQABAAUAAQABAAEAAQADAAEAAQADAAEAAQAEAAEAAQABAAQAAQABAAEAAQABAAAAAgAAAAEAAQABAAMAAQABAAEAAQABAAUAAQABAAEAAQABAAUAAQABAAEABAABAAEAAQAEAAEAAQAFAAEAAQABAAEABQA\
BAAEAAwABAAEAAQABAAEABQABAAEABQABAAQAAQABAAEABAABAAEAAQABAAQAAQABAAEAAQABAAQAAQABAAIAAQACAAEAAQABAAUAAQABAAIAAQABAAIAAQABAAEAAgABAAEAAQADAAEAAQABAAQAAQABAAIAAQA\
CAAEAAQACAAEAAQAEAAEAAQACAAEAAQABAAEAAQADAAEAAgABAAEABAABAAEAAQACAAEAAQABAAEAAgABAAEAAQABAAEAAwABAAEAAQAEAAEAAQACAAEAAQABAAMAAQABAAEAAwABAAEAAQABAAEAAQAEAAEAAQA\
BAAQAAQABAAEAAQACAAEAAQABAAQAAQABAAQAAQABAAEAAwABAAEAAwABAAEAAwABAAQAAQABAAMAAQABAAIAAQABAAQAAQABAAEABAABAAEAAAABAAEABAABAAEAAQABAAIAAQABAAEAAgACAAEAAQADAAEAAAA\
CAAEAAQABAAEABAABAAEAAQABAAMAAgABAAEAAQABAAUAAQABAAEAAQABAAUAAQABAAEABAABAAEAAQAFAAEAAQADAAEAAQABAAEAAQAFAAEAAQABAAEAAQAFAAEAAwABAAEABAABAAEAAQAEAAEAAQABAAMAAQA\
BAAEAAQABAAEAAQAEAAEAAgABAAEAAQABAAEAAQACAAEAAQADAAEAAQABAAMAAQACAAEAAQABAAEAAwABAAEAAgABAAEAAgABAAEAAQADAAEAAwABAAMAAQABAAEAAQACAAEAAQADAAEAAQACAAEAAQABAAEABAA\
BAAEAAQABAAEAAQAFAAEAAQABAAEABQABAAEABAABAAEAAQABAAQAAQACAAEAAQABAAMAAQABAAIAAQABAAEAAQAEAAEAAQADAAEAAQABAAQAAQABAAUAAQABAAEABAADAAEAAgABAAEABAABAAEAAQABAAUAAQA\
BAAIAAQABAAEAAQABAAEAAQAHAAEAAQABAAMAAQABAAEABAABAAEABQABAAEABAABAAEABAABAAEAAQABAAEAAQADAAEAAAAAAAEAAQACAAEAAQABAAEAAQABAAEAAQACAAAAAQABAAAAAgABAAEAAQABAAUAAQA\
BAAEAAwABAAEAAgABAAEAAQAEAAIAAQABAAIAAQABAAMAAQABAAEAAQABAAIAAAABAAEAAQABAAMAAQABAAEAAQADAAEAAQACAAEAAQADAAEAAQABAAEAAwABAAEAAQADAAEAAgABAAEAAQADAAEAAQABAAQAAQA\
BAAQAAQABAAEABQABAAEAAQADAAEAAQACAAEAAQABAAQAAQABAAEABAABAAEAAQABAAEABQABAAEAAQADAAEAAgABAAEAAQABAAEAAQADAAEAAQAAAAIAAQACAAEAAQABAAEAAQABAAEAAQABAAEAAgABAAEAAwA\
BAAEAAgABAAIAAQABAAEAAQABAAEAAgABAAEAAQADAAEAAwABAAEAAgABAAEAAgABAAEAAQADAAEAAQABAAEAAwADAAEAAgABAAIAAQACAAEAAgABAAIAAQABAAEAAwABAAMAAQABAAMAAQABAAEAAwABAAEAAQA\
BAAEAAQACAAEAAgAAAAEAAQABAAIAAQABAAEAAwABAAAAAQABAAEAAwABAAEAAQADAAEAAgABAAEAAQABAAQAAQADAAEAAQABAAQAAQABAAIAAQACAAEAAQADAAEAAQADAAEAAQABAAEAAgABAAEAAQACAAEAAgA\
BAAEABQABAAEAAQABAAQAAQADAAEAAQABAAEAAQABAAEAAQACAAEAAQABAAMAAQACAAEAAAABAAEAAwABAAEAAQACAAEABAABAAIAAQAAAAEAAQABAAQAAAACAAEAAQAAAAEAAQABAAEAAQABAAAAAgABAAEAAAA\
DAAEAAQABAAMAAQABAAEAAQADAAEAAQABAAMAAQABAAMAAQABAAEAAwABAAEAAQAEAAEAAQABAAQAAQABAAEAAQABAAEAAwABAAEAAwABAAEABAABAAEAAgABAAEAAQACAAEAAgAAAAEAAQABAAIAAQABAAIAAQA\
CAAEAAQABAAEAAwABAAEABAABAAEABAABAAEAAQAEAAEAAQABAAMAAQABAAEAAwACAAEAAwABAAQAAgABAAQAAQABAAMAAwABAAEAAAACAAEAAQABAAMAAQABAAUAAQABAAEABAABAAEAAQABAAQAAQABAAEABgA\
BAAEAAQABAAMAAQABAAEAAQABAAEAAgABAAEAAQABAAEABAABAAIAAgADAAEAAQACAAEAAQACAAEAAQACAAEAAQACAAEAAQABAAEAAQAEAAEAAQABAAEAAwABAAEAAgACAAIAAQABAAEAAQAFAAEAAgABAAEAAQA\
BAAMAAQABAAEABAABAAEAAQABAAEAAQABAAEAAwABAAEAAgACAAEAAQACAAEAAQABAAEABAABAAIAAQABAAMAAQABAAIAAQABAAMAAQADAAEAAQABAAEABAABAAEAAQADAAEAAQABAAUAAQABAAEAAwABAAEAAQA\
CAAEAAQADAAEAAQADAAEAAQABAAEAAQABAAEAAQADAAIAAQABAAEAAQABAAQAAQABAAEAAQAFAAEAAQABAAUAAQABAAEAAwABAAEAAwACAAEAAQABAAMAAQABAAMAAQABAAIAAQABAAMAAQABAAIAAQABAAEABAA\
DAAEAAQACAAEAAwABAAEAAwABAAEAAwABAAEAAgABAAEAAgABAAEAAQAEAAEAAQAFAAEAAQABAAYAAQABAAEAAwABAAIAAQABAAEAAwABAAEAAgABAAEAAQAEAAEAAQABAAQAAQACAAEAAQADAAEAAgADAAEAAQA\
DAAIAAQABAAEABQACAAEAAQAEAAIAAQABAAEAAQAGAAEAAQABAAEABQABAAEAAQADAAIAAQABAAAAAwABAAEAAQAEAAEAAQABAAQAAQABAAEAAQABAAcAAQABAAEAAQAEAAEAAQABAAEABgABAAEAAQABAAMAAQA\
BAAEAAQAFAAEAAQABAAAABAACAAEAAQABAAUAAQABAAEABgABAAEAAQAFAAEAAgABAAEAAQADAAEAAQABAAEABQABAAEAAQADAAEAAQABAAAAAgABAAEAAQABAAQAAQABAAEAAQAEAAEAAQABAAMAAQABAAMAAQA\
BAAEAAQABAAQAAQABAAMAAgABAAEAAAACAAIAAQABAAEAAQAFAAEAAQABAAQAAgABAAEAAQAFAAEAAQABAAQAAQABAAEAAQACAAIAAQABAAEAAQABAAAAAwABAAEAAQAEAAEAAQABAAEAAwABAAEAAQABAAAAAQA\
CAAEAAQABAAQAAQABAAEAAQACAAEAAQABAAQAAQABAAMAAQAFAAEAAQABAAEAAQADAAEAAQABAAEAAQACAAEAAwABAAUAAQABAAEAAwABAAEAAQABAAAAAwABAAIAAAACAAEAAQABAAEABgABAAEAAQAEAAEAAQA\
BAAEAAQAGAAEAAQADAAEAAQAEAAEAAwABAAEAAQABAAEAAgABAAEAAQACAAEAAQABAAEAAQABAAEAAgABAAIAAQACAAEAAQABAAMAAQACAAEAAQABAAEAAQABAAEAAQABAAIAAQABAAIAAQABAAEAAQABAAEAAQA\
AAAIAAQABAAEAAAABAAEAAAADAAEAAgABAAEAAgABAAEAAQABAAQAAQAAAAIAAQACAAIAAQABAAEAAwABAAEAAQABAAQAAQABAAEAAQABAAAAAwABAAEAAQABAAMAAQABAAIAAAABAAEAAQABAAQAAQABAAQAAQA\
BAAEAAQABAAMAAQADAAEAAQABAAQAAgABAAEAAQADAAEAAQACAAEAAQABAAEAAQABAAYAAQABAAEAAQABAAQAAQABAAEABAACAAEAAQABAAAABQABAAEAAQABAAAABAABAAEAAQABAAEAAQAHAAEAAQABAAUAAQA\
BAAIAAQABAAMAAQABAAEAAQADAAEAAQADAAEAAQADAAEAAQABAAQAAQABAAQAAQABAAEAAQAEAAEAAQAFAAEAAQABAAUAAQABAAMAAQABAAMAAQABAAIAAQABAAEAAQADAAEAAQACAAEAAQACAAEAAQABAAEACAA\
BAAMAAQABAAEAAgABAAEAAQADAAEAAQAFAAEAAQABAAEABQABAAEAAQAEAAEAAQABAAYAAQABAAEAAQAFAAEAAQABAAEAAQAHAAEAAQABAAMAAQABAAQAAQABAAEAAgABAAEAAgABAAUAAQABAAEAAQABAAUAAQA\
BAAEAAQABAAEAAQADAAEAAQABAAEAAgABAAEAAgABAAEAAwABAAEABAABAAEAAQADAAEAAQABAAEABQABAAEAAQAAAAQAAQABAAEAAQABAAIAAQABAAMAAQACAAEAAQADAAEAAQADAAEAAQABAAQAAQADAAEAAQA\
BAAIAAQABAAEAAQADAAEAAQABAAQAAQABAAQAAQABAAQAAQABAAIAAQABAAEAAQABAAEAAQABAAMAAQABAAMAAQABAAMAAQABAAEAAgABAAEABAABAAMAAwABAAMAAQABAAIAAAABAAEAAQACAAEAAQAAAAIAAQA\
BAAMAAQABAAEAAQADAAEAAQAEAAEAAQABAAEAAgADAAEAAQABAAEABAABAAEAAQAAAAUAAQACAAEAAQABAAMAAwABAAEAAQABAAYAAQABAAIAAQABAAEAAgACAAIAAQABAAEABQABAAEAAgABAAEAAQABAAQAAQA\
BAAIAAQABAAEABQABAAEAAgABAAEAAQAAAAQAAQABAAEAAwABAAEAAgABAAEAAQABAAEAAgABAAEAAQABAAEAAQABAAEABAABAAEAAgABAAEAAgABAAEABAABAAEABAABAAEABAABAAEAAQAFAAEAAQADAAEAAQA\
BAAEAAQABAAIAAQABAAEAAAACAAEAAQABAAIAAQACAAEAAQABAAQAAQABAAEAAgABAAMAAQABAAIAAQABAAIAAQABAAEABQABAAEABgABAAIAAQABAAIAAQACAAEABAABAAEAAQABAAMAAQABAAMAAQAFAAEAAAA\
BAAEAAQABAAQAAQADAAEAAQAEAAEAAgABAAEAAgABAAEAAAABAAEAAQABAAEABQABAAEAAwACAAEAAQACAAEAAQAAAAEAAQABAAIAAQABAAEAAQAEAAEAAQABAAEAAgABAAMAAQABAAEAAQADAAEAAQADAAEAAQA\
CAAEAAQABAAEAAQABAAEAAQADAAEAAQAAAAEAAQABAAQAAQABAAMAAQABAAMAAQABAAEAAQABAAUAAQABAAYAAQABAAUAAQABAAEAAQABAAQAAQABAAQAAQABAAEABQABAAEABAABAAEAAQACAAEAAQADAAEAAQA\
BAAEAAQACAAEAAQABAAMAAQABAAEAAQABAAQAAQABAAEABAABAAUAAQACAAEAAQABAAMAAQABAAEAAgABAAEAAwABAAEAAgABAAEAAQACAAEAAQABAAEAAQABAAEAAgABAAEAAgABAAEAAQACAAEAAQABAAEAAwA\
BAAEAAgABAAIAAQABAAIAAQABAAEAAwABAAEAAQADAAEAAQACAAEAAwABAAEAAgABAAEAAQADAAEAAQADAAEAAQABAAMAAQABAAQAAQABAAMAAQABAAEAAQABAAQAAQABAAEAAQABAAUAAQABAAEABAABAAEAAQA\
DAAEAAQABAAEABAABAAEAAgABAAEAAQABAAMAAQABAAAAAgABAAEAAgABAAQAAQACAAEAAQABAAEAAQADAAEAAwABAAIAAQABAAIAAQABAAIAAQABAAIAAQACAAEAAQABAAEAAwABAAEAAwABAAEAAQADAAEAAQA\
CAAEAAQACAAEAAQABAAMAAQABAAIAAQABAAEAAwACAAEAAQACAAEAAQACAAEAAQACAAEAAQABAAMAAQABAAEAAQABAAAAAQABAAEAAQADAAEAAQABAAEAAwABAAEAAQABAAEABQABAAEAAgABAAEAAQAFAAEAAQA\
BAAUAAQABAAIAAQABAAEAAQABAAYAAQADAAEAAQACAAEAAQADAAEABAABAAEAAQABAAAAAQABAAEAAgABAAEAAQADAAEAAQAAAAEAAQACAAEAAQADAAEAAQABAAIAAgABAAEAAwACAAEAAQABAAQAAgABAAEAAgA\
BAAMAAgABAAIAAgABAAEAAgACAAEAAQAEAAIAAQABAAIAAgABAAIAAgABAAEABQABAAEAAgABAAEAAQAEAAEAAwABAAEABAACAAEAAQABAAQAAgABAAEAAgACAAEAAQABAAEAAgABAAIAAgABAAEABAACAAEAAQA\
BAAEAAQACAAEAAQACAAEAAgABAAEAAgABAAIAAQABAAEAAwABAAEAAgABAAEAAQACAAEAAQACAAEAAQACAAEAAwABAAIAAQABAAEAAwABAAEAAgABAAIAAQABAAEAAgABAAEAAQABAAcAAQABAAYAAQABAAEAAQA\
DAAEAAQADAAEAAQABAAEAAgADAAEAAQACAAMAAQABAAMAAQABAAIAAQABAAIAAQABAAIAAgABAAEAAgABAAEAAQADAAIAAQABAAMAAQABAAIAAQABAAEABAABAAQAAQADAAEAAQABAAMAAQABAAMAAQABAAEAAgA\
BAAEAAgABAAEAAQACAAEAAQAAAAIAAQABAAEABQABAAEAAQABAAEAAwABAAEAAQACAAEABQABAAEAAQABAAEAAgABAAEAAQABAAEAAQAEAAEAAQABAAYAAQABAAEAAwABAAEAAQABAAAAAwABAAEAAAAFAAEAAQA\
BAAEAAwABAAIAAQADAAEAAQABAAEAAQAEAAEAAQABAAYAAQABAAEAAAADAAEAAQABAAQAAQABAAMAAQABAAQAAQABAAQAAQAEAAEAAQADAAEAAQAEAAEAAQABAAEABQABAAEAAQABAAEABQABAAEAAQAEAAEAAQA\
BAAMAAQABAAEABAABAAEAAwABAAEAAQAFAAEAAQABAAUAAQABAAMAAgABAAEABQABAAEAAQAEAAEAAQABAAUAAQAFAAEAAQABAAEAAQABAAQAAQABAAQAAAABAAEAAAADAAEAAQAAAAQAAQABAAMAAQABAAEABAA\
BAAMAAwABAAQAAQAAAAEAAwAAAAEAAQABAAEAAQADAAEAAQABAAUAAQAEAAEAAQADAAEAAQACAAEAAQABAAEABAABAAEAAQABAAUAAQABAAEABwABAAEABgABAAEABAABAAEABAABAAEAAQAEAAEAAQABAAQAAQA\
BAAIAAQABAAEAAAABAAIAAQAEAAEAAQABAAEAAQABAAMAAQADAAEAAQABAAMAAgABAAEAAQAEAAIAAQABAAYAAQABAAIAAQABAAQAAQABAAIAAAABAAEAAwABAAEAAgABAAQAAgABAAEAAQACAAEAAQABAAEAAQA\
BAAEAAwABAAEAAQADAAEAAwABAAEAAQABAAQAAQABAAEAAQABAAUAAQABAAIAAQABAAEABQABAAEAAQABAAYAAQABAAEAAwACAAEAAQACAAIAAQABAAQAAQABAAEAAQAGAAEAAQABAAEAAwABAAEAAQAFAAEAAQA\
BAAEABAABAAEAAQADAAEAAQABAAMAAQABAAQAAQABAAQAAQABAAEAAgACAAEAAQACAAEAAgABAAEAAQAAAAQAAQABAAEAAwACAAEAAQABAAQAAQABAAIAAgABAAEAAQAEAAEAAQABAAEAAQACAAEAAQADAAEAAQA\
BAAIAAQABAAEAAgABAAEAAgABAAIAAQABAAIAAQADAAEAAQABAAMAAQABAAYAAQABAAEAAQAEAAAABAABAAEAAQABAAUAAgABAAEAAQAEAAIAAQABAAQAAgABAAIAAgABAAEAAgABAAMAAQABAAQAAgABAAMAAQA\
BAAMAAQACAAIAAQABAAUAAgABAAEAAQAEAAIAAQABAAEAAQAFAAEAAQABAAMAAQADAAUAAQABAAEABAABAAIAAQAEAAEAAQACAAEAAQADAAEAAQACAAEAAQABAAEABAABAAEAAgABAAEAAwABAAEAAgABAAEAAQA\
BAAYAAQABAAEAAAACAAEAAQAEAAEAAQAAAAMAAQABAAYAAQABAAEAAQABAAQAAQABAAEAAQAGAAEAAQABAAQAAQABAAEAAwABAAEAAQABAAEABQABAAEAAQADAAEAAQAFAAEABAABAAQAAQACAAEAAQABAAEABQA\
FAAEAAQAFAAEAAQABAAUAAQABAAQAAQAEAAEAAQABAAEABgABAAEABAABAAEAAQAEAAEAAQAEAAEAAQABAAEABQABAAEAAQABAAYAAQABAAEAAQABAAEAAQAEAAEAAQABAAQAAQABAAMAAQABAAEABQABAAEAAQA\
EAAEAAQAEAAEAAQAEAAEABAABAAEABgABAAEAAQABAAIAAQABAAMAAQABAAEAAQADAAUAAAACAAEAAQACAAEAAQABAAEABAABAAEAAQABAAEABAABAAEAAQADAAEAAQABAAEAAQABAAQAAQABAAEAAQAFAAEAAQA\
CAAEAAQABAAQAAQABAAMAAQABAAEAAQAEAAEAAQABAAMAAQABAAEAAQABAAUAAQABAAIAAQABAAEAAwABAAEAAQAFAAEAAQABAAQAAQABAAEABAABAAEAAQABAAEABAABAAEAAQABAAUAAQABAAEAAwABAAMAAQA\
BAAEAAwABAAEAAgABAAEAAQABAAEABAABAAEAAQAEAAEAAQABAAQAAQABAAIAAQABAAEAAwABAAEAAwABAAEAAwABAAEAAwABAAEAAwABAAEAAQADAAEAAwABAAEAAgABAAMAAQABAAQAAQADAAEAAQABAAEAAQA\
DAAEAAQABAAQAAQABAAEAAQACAAEAAgABAAEAAgACAAEAAQABAAEAAQABAAMAAQABAAEAAwABAAMAAQADAAEAAQADAAEAAQABAAEAAQAEAAEAAQAGAAEAAQADAAEAAQADAAEAAQADAAEAAQABAAQAAQABAAQAAQA\
BAAIAAQADAAEAAQABAAMAAQABAAEABAABAAEAAQADAAEAAQABAAQAAQABAAQAAQABAAMAAQADAAEAAQABAAMAAQABAAEAAQABAAEAAQACAAEAAQACAAEAAQAAAAIAAQADAAEAAQACAAEAAQADAAEAAQACAAEAAgA\
BAAEAAgABAAQAAQABAAMAAQABAAEAAgABAAQAAQABAAMAAQABAAEAAQADAAEAAQADAAEABAABAAEAAQABAAUAAQABAAEAAwABAAEAAQAFAAEAAQABAAMAAQABAAMAAQABAAEAAwABAAEAAgABAAEAAQABAAUAAQA\
DAAEAAQABAAEABQABAAAAAQABAAEAAQADAAEAAQACAAEAAQABAAMAAQABAAMAAQABAAEAAwABAAIAAQACAAEAAgABAAEAAgABAAEAAgABAAEAAQABAAIAAQABAAIAAQABAAEAAQABAAIAAQABAAEAAgABAAIAAQA\
BAAEAAQADAAEAAQABAAEAAgABAAEAAgABAAEAAQABAAMAAQABAAIAAQABAAEAAQAEAAEAAQAFAAEAAQACAAEAAQABAAIAAQAAAAEAAQABAAEAAQAAAAEAAQAAAAIAAQABAAMAAQAAAAEAAgABAAEAAQADAAEAAQA\
BAAMAAQABAAEAAQACAAEAAQADAAEAAQABAAEABAABAAEAAwABAAEAAQADAAEAAQADAAEAAQABAAMAAQABAAMAAQABAAEAAQAEAAEAAQACAAEAAQABAAEABAABAAEAAwABAAEAAQAFAAEAAQADAAEAAQABAAEABgA\
BAAMAAQABAAEAAwABAAEABAABAAEAAQABAAUAAQABAAEABQABAAEAAwABAAEAAQAFAAEAAQAFAAEAAQABAAEABQABAAEAAQABAAEAAQABAAMAAQABAAEAAgAAAAEAAQABAAEAAQAEAAEAAQABAAMAAQABAAQAAQA\
BAAMAAwABAAEAAQAFAAEAAQAEAAEAAQAEAAEAAwABAAEABgABAAEABAABAAEAAgABAAEAAQAHAAEAAQAHAAEAAQABAAEABwABAAEAAQACAAEAAgABAAEAAwABAAEAAQAFAAEAAgABAAEAAQAEAAEAAQABAAEABAA\
BAAMAAQABAAEAAQABAAMAAQABAAMAAQABAAEABAABAAMAAQABAAEAAwABAAEAAQAFAAEAAwABAAEAAgABAAIAAQACAAEAAQABAAEAAQAEAAEAAQABAAMAAQABAAMAAQABAAEAAwABAAUAAQABAAQAAQABAAMAAQA\
BAAMAAQABAAMAAwABAAEAAQADAAEAAQABAAMAAQACAAEAAwABAAEAAQAEAAEAAwABAAQAAQABAAEABAABAAEAAQAEAAEAAQADAAEAAQADAAEAAQAFAAEAAQADAAEAAQAFAAEAAQABAAAAAgABAAIAAQABAAEAAQA\
CAAAAAQABAAEAAQABAAAAAgABAAIAAQABAAMAAQADAAEAAQABAAMAAgABAAEAAQADAAEAAQADAAEAAQABAAUAAQAEAAEAAQABAAEAAgABAAEAAQAEAAEAAQABAAcAAQABAAMAAQABAAEABAABAAIAAgABAAEABAA\
BAAEAAQADAAEAAQABAAIAAQABAAIAAQABAAMAAQACAAEAAgABAAIAAQADAAEAAgACAAAAAQABAAEAAgABAAEABAABAAIAAQABAAEAAQABAAEA","base64")).buffer)),parents:{starts:new Int32Array(
new Int16Array(new Uint8Array(Buffer.from("AAAAACgAKAAsADYANgA3AEEAQQBCAEMASwBMAFIAVABUAFUAWQBZAFoAWgBaAFoAWwBtAG4AbwC0ALYAtwC3ALgAuQC5ALoAuwC7ALwAvAC9AMEA2gDbA\
NwA3ADnAPUA9gD3APwA/QD9AP4A/gD/AP8AAAEAAQABAQECAQMBAwEEAQUBBgEHAQ0BDgEOAQ8BEAERARIBFgEXARgBGgEaARsBHAEdAR4BVwFYAVkBWgFbAVsBXAFdAV4BbwFwAXEBcgFzAXMBdAF0AXUBdgF3A\
XkBeQF6AXoBfQF9AX4BfwGAAYEBgQGCAaMBowGjAaMBpAGkAaUBpgGnAacBqAGpAaoBrwGwAbEBsgGzAbQBtQG2AbcBuAG4AbkBugG6AbsBvAHBAfwB/AH+ARMCFAIVAhYCFgIXAhgCGQIZAhoCGgIbAhwCHQIdA\
h4CHwIgAiECIgIjAiQCJQIlAiUCJgInAigCKAIpAioCKwIsAi0CLgIvAjACMQIyAjMCNAI1AjUCNgI3AjgCOQI6AjsCPAI9Aj0CPgI+AkYCRwJIAkkCSgJLAk0CTgJPAlACVQJWAlcCVwJYAlgCWAJZAloCWgJbA\
lwCXQJiAmMCaAJuAoQChQKGAocCiAKIAokCmAKZApoCmwKcAp8CnwKgAqICowKkAqQCrgKuArUCtgK7ArwCvQK+Ar8CvwLAAsEC2gLbAtwC5ALlAuYC5wLuAu8C9AL1AvYC9wL4AvkC+gL7AvwC/AL9Av0C/gL/A\
gADAQMCAwMDBAMFAwYDDgMPAxADEQMSAxMDFAMVAxYDFwMYAxkDGgMbAxwDHQMeAx8DIAMhAyIDIwMkAyUDJgMnAysDLAMtAy4DLwMwAzEDMgMzAzMDNAM1AzYDQANBA0IDQwNEA0UDRgNHA0kDSgNLA1UDVgNXA\
1gDWQNaA1sDXANdA14DXwNgA2IDYwNkA2UDZwNnA2gDaQNqA2sDbANtA24DbwNwA3EDcgNyA3MDdAN1A3YDeQN7A3wDgQOCA4MDhAOFA4YDhwOHA4cDiQOKA4wDjQOOA48DkAORA5EDkgOTA5QDmAOZA5oDmwOcA\
50DngOfA6ADpwOnA6gDqQOqA6sDrAOtA64DrgOvA7ADsQOyA7MDtAO1A7UDtgO3A7gDuAO6A7sDwAPBA8IDwwPEA8UDxgPHA8gDyQPKA8sDywPMA80DzgPPA9AD0QPSA9MD1APVA9YD2wPcA90D3gPfA+AD4QPiA\
+MD6wPuA+8D8AP0A/UD9QP2A/YD9wP3A/cD+AP4A/kD+gP6A/oD+wP7AwAEAAQBBAEEAgQDBAQEBQQOBA8EDwQQBBEEEgQTBBQEFQQWBBcEGAQYBBkEGgQbBBwEHQQeBB8EIAQhBCIEIwQkBCYEJwQoBCkEKgQrB\
C0ELgQvBDAEMQQyBDMENAQ1BDYENgQ3BDgEOQQ6BDsEPAQ+BEEEVwRYBF8EYASEBIUEhgSSBJMElASZBJoEmwScBJ0EngSfBKAEoQSiBKMEpASrBKwErQSuBLYEtwS4BLkEugS7BLwEwgTKBMwE0QTSBNME1ATVB\
NcE2ATZBNoE2wTcBN0E3QTeBN8E4AThBOEE4gTiBOME4wTkBOQE5wToBOkE6gTrBOwE7QTuBO8E8ATxBPIE8gTzBPME9AT0BPcE+AT5BPoE+wT7BPwE/AT9BP0E/wQABQAFAQUBBQIFAwUDBQQFBQUFBQYFBgUHB\
QcFCAUJBQoFCwUQBREFEgUTBRQFFQUWBRgFGQUaBRsFHAUdBR4FHgUfBSAFIQUkBSQFLAUtBS4FLgUvBTAFMQUxBTcFQAVABUEFQQVCBUMFRAVFBUYFRwVIBUkFSgVMBUwFTQVOBU8FUAVQBVEFUgVTBVQFVQVWB\
VcFWQVkBWUFZgVnBWgFaQVqBWsFbAVtBW4FbwVwBXAFcQVyBXMFdAV1BXYFdwV4BXkFegV6BXsFfAV9BX4FfwWABYEFggWDBYUFhgWHBYgFiQWKBYsFjAWNBY4FjwWQBZEFkgWTBZYFlgWXBZgFmQWcBZwFnQWeB\
Z8FoAWhBaIFpQWmBacFqAWpBaoFqwWsBa0FrgWvBbAFsQWyBbMFtwW4BbkFugW7Bb0FvgW/BcAFwQXDBcoFygXLBcwFzQXOBc8F0AXRBdIF0wXUBdUF1gXXBdcF2AXYBdkF2gXbBdwF3AXdBd4F3gXfBd8F4AXgB\
eEF4gXjBeQF5QXmBecF6AXqBesF7AXtBe4F7wXwBfEF8gXzBfQF9QX1BfYF9wX4BfkF+gX7Bf0F/gX/BQAGAQYCBgMGBAYFBgYGBwYIBgsGDQYOBg8GEAYRBhIGEwYUBhQGFQYVBhYGFwYYBhkGHAYdBiAGIQYiB\
iMGJAYlBiYGJwYoBikGKgYrBiwGLQYuBi8GMAYxBjIGNwY4BjkGOgY7BjwGPQY+Bj8GQAZBBkIGQwZEBkUGRgZHBkkGSgZLBlQGVQZVBlYGVwZYBlkGWgZbBlwGXQZeBnYGdwZ4BngGeQZ5BnoGewZ8Bn0GfgZ/B\
oAGgQaCBoMGhAaFBoYGhwaIBooGigaLBosGjAaNBo4GjwaQBpEGkgaSBpMGlAaVBpYGlwaYBpkGmgabBpsGnAadBp4GoAahBqIGowakBqUGpganBqcGqAapBqwGrQauBq8GsAaxBrIGtAa1BrYGuQa6BrsGvAa9B\
r4GvwbABsEGwgbCBsMGxAbFBsYGxwbIBskGygbKBssGzAbNBs4GzwbQBtEG0gbTBtQG1QbWBtcG2AbZBtoG2gbbBtwG3QbeBt8G4AbhBuIG4wbkBuUG5gbnBugG6QbqBusG7AbxBvIG8wb0BvUG9gb3BvgG+Qb6B\
vsG/Ab9Bv4G/wYABwEHAgcCBwMHBAcFBwYHBwcIBwgHCQcJBwoHCwcMBw0HDgcPBxAHEQcSBxMHFAcVBxYHFwcYBxkHGgcbBxwHHAcfByAHIAcgByEHIgciByMHJAclByUHJQcmBycHKQcqBysHLActBy4HLwcwB\
zIHMwc0BzUHNgc3BzkHOgc7BzwHPQdAB0EHQgdDB0QHRQdGB0cHSAdKB0sHTAdNB00HTQdNB04HTwdQB1EHUQdRB1IHUwdUB1QHVAdVB1YHVwdZB1oHWwdbB1wHXQddB14HXwdgB2EHYgdjB2QHZQdmB2cHaAdpB\
2oHawdsB20HbgdxB3YHdwd3B3gHeAd5B3oHewd8B30Hfgd/B4AHgweEB4QHhAeFB4YHhweIB4kHigeKB4sHjAeNB44HjweQB5EHkgeTB5QHlQeWB5cHmAeZB5oHmwebB5wHnQeeB58HoAehB6IHowejB6MHowekB\
6UHpgenB6gHqgeqB6sHrAetB64HrgevB7AHsQeyB7MHtAe1B7YHtwe4B7gHuQe6B7sHuwe8B70Hvge+B74HvwfFB8YHxwfIB8kHygfLB8wHzQfOB88H0AfRB9IH1AfUB9YH1wfYB9kH3wfgB+EH4gfjB+QH5QfmB\
+cH6AfrB+0H7gfvB/AH8QfyB/MH9Af1B/YH9wf4B/kHAAgECAUIBggICAkICggLCAwIDQgOCA8IEAgRCBIIEwgUCBUIFggXCBgIGQgaCBsIHAgdCB4IHwggCCEIIggjCCUIJggnCCgIKQgqCCsILAguCC4ILwgwC\
DEIMggzCDQINQg2CDcIOAg5CDoIOwg8CDwIPQg+CD8IQAhBCEMIQwhDCEMIRAhFCEYIRghHCEgISAhJCEoISwhMCE0ITQhNCE4ITghPCFAIUQhSCFMIVAhVCFYIVwhYCFkIWghbCFwIXQheCF8IYAhhCGIIYwhkC\
GUIZghmCGcIaAhoCGsIbAhsCG0IbghvCHAIcQhyCHMIcwh0CHUIdgh3CHgIeQh6CHsIfAh8CIAIgQiCCIMIhAiFCIYIhwiICIgIiwiNCI4IjwiQCJEIkgiSCJMIlAiVCJYIlwiYCJkImgibCJwInQieCJ8IoAinC\
KgIqQiqCKsIrAitCK4IrgivCLAIsQiyCLMItAi1CLYItgi3CLgIuQi5CLoIuwi+CL8IvwjACMAIwQjCCMMIwwjDCMQIxAjFCMUIxwjICMkIygjLCNII0wjUCNUI1gjXCNgI2QjkCO0I7gjyCPYI9wj4CAAJAQkDC\
QQJCAkJCQoJCwkMCQ0JDwkQCRQJFQkYCRkJKwktCS4JNwk4CTkJOgk7CTwJPQk+CT8JQAlBCUIJQwlECUUJSAlJCUsJTAlNCVAJUQlYCVgJWQlaCV4JXgleCV4JXgleCV8JYAlgCWAJYQliCWIJYwlkCWUJZglnC\
WkJaQlqCXcJdwl4CXkJegl7CXwJfQl+CYIJgwmECYUJhgmHCYgJiQmLCYwJjQmNCY0JjgmPCZEJkgmTCZQJlQmWCZcJmAmYCZgJmAmZCZoJmwmcCZ0JngmfCaAJoQmiCaMJqAmpCaoJqwmsCa0JrwmwCbEJsgmzC\
cgJyQnKCcsJzAnNCc4JzwnQCdEJ1AnUCdUJ1gnXCdgJ3gnfCeAJ4QniCeMJ5AnkCeQJ5QnmCecJ5wnnCegJ6QnrCesJ7AntCe0J7QntCe4J7gnvCfAJ8QnxCfIJ8wn1CfYJ9wn4CfkJ+gn7CfwJ/Qn+Cf8JAAoBC\
gIKAwoPChAKEQoSChMKFAoVChYKFwoYChkKGgobChwKHQoeCh8KIAohCiIKIwokCiUKJgonCigKKQoqCisKKwosCi0KLgovCi8KMAoxCjIKMwo0CjUKNgo3CjgKOQo6CjsKPAo9Cj4KPwpACkEKQgpDCkQKRQpGC\
kcKRwpICksKTApNCk0KTQpOCk8KUApRClIKUwpUClUKVgpXClgKWQpaClwKXQpdCl4KXwpfCmAKYQpiCmMKZAplCmYKdAp1CnUKdgp3CngKeQp6CnsKfAp9Cn4KfwqACoAKgQqBCoMKhAqFCoYKhwqICooKiwqNC\
o4KjwqQCpEKkgqTCpQKlQqWCpcKmAqZCpoKmwqcCp0KngqfCqAKoQqiCqMKpAqlCqYKqAqrCqwKrQquCq8KsAqxCrIKswq2CrcKuQq7CrwKvQq+Cr8KwArACsEKwgrECsYKxwrICsgKyArICssKywrMCs0KzgrPC\
s8K0ArRCtIK0wrUCtUK1graCtsK3ArdCt4K3wrgCuEK4grjCuQK5QrmCucK6ArpCuoK6wrsCu0K7grvCvAK8QryCvMK9Ar1CvYK9wr4CvkK+gr7CvsK/Ar9Cv4K/woACwELAgsDCwQLBQsGCwcLBwsICwkLCgsKC\
wsLDAsNCw4LDwsPCw8LEAsRCxILEwsUCxULGAsZCxkLGgsaCxsLHAsdCx4LHwsgCyELIgsjCyULJgsnCygLKQsqCysLLAstCy4LLwswCzELMgszCzQLNQs2CzcLOAs5CzoLOws8Cz0LPgs/C0ALQQtCC0MLRAtFC\
0YLRwtIC0kLSgtLC0wLTQtOC08LUAtRC1ILUwtUC1ULVgtXC1kLWgtaC1sLXAtdC14LXwtgC2ELYgtjC2QLZQtmC2cLaAtpC2oLawtsC20LbgtvC3ALcwtzC3QLdQt2C3cLeQt6C3sLfAt9C34LfwuAC4ELgguDC\
4QLhQuGC4cLiAuJC4oLiwuMC40LjguPC5ALkAuRC5MLlAuVC5YLlwuYC5kLmgubC5wLnQueC58LoAuhC6ILowupC6oLqwusC64LsAuxC7ILswu0C7QLtQu2C7cLuAu5C7oLuwu8C70LvQu+C78LwAvBC8ILwwvEC\
8ULxgvHC8gLyQvLC8wLzQvOC88L0AvRC9IL0gvTC9QL1QvWC9cL2AvZC9oL2wvcC9wL3AvdC94L3wvgC+EL4gvjC+QL5QvmC+cL8AvwC/EL8gvzC/QL9Qv2C/YL9wv4C/kL+gv7C/wL/Qv+C/4L/wv/CwAMAQwCD\
AIMAwwEDAUMBgwHDAgMCQwKDAsMDAwMDA0MDgwPDBAMEQwRDBEMEQwSDBMMFAwUDBQMFAwVDBYMFgwXDBgMGQwZDBoMGwwcDB0MHQweDB8MHwwfDCAMIAwgDCEMIgwlDCYMJwwoDCgMKAwqDCsMLAwtDC4MLwwwD\
DEMMgwzDDQMNQw1DDYMNgw3DDgMOAw5DDoMOgw7DDwMPQw+DD8MQAxADEEMQgxDDEQMRAxFDEYMRgxHDEgMSQxJDEoMSwxMDEwMTQxODFAMUwxUDFUMVgxaDF4MXwxgDGEMZAxlDGYMZwxoDGkMagxrDGsMbAxtD\
G4MbwxwDHAMcQxxDHIMdAx0DHUMdgx2DHYMdwx4DHkMegx7DHwMfgx/DIAMgQyEDIUMhgyHDIgMiQyKDI0MjgyPDJAMkQySDJMMlAyVDJYMlwyYDJkMmgybDJsMnAydDJ4MngyeDJ8MnwyfDKAMoQyiDKMMpAylD\
KkMrAytDK4MrwyvDK8MsAyxDLIMswy0DLUMtQy2DLcMuQy6DLsMvAy9DL0MvQy+DL8MvwzADMEMwgzDDMMMxAzFDMYMxgzGDMcMyAzJDMoMywzLDMwMzQzODM8M0AzRDNEM0gzTDNQM1QzWDNcM2AzZDNoM2wzcD\
N0M3gzfDOAM4QzjDOQM5QzmDOcM6AzpDOoM6gzrDOwM7QzuDO8M8AzxDPIM8wz0DPUM9Qz2DPcM+Az5DPoM+gz7DPwM/wwADQENAg0DDQQNBQ0GDQcNCA0JDQoNCw0MDQ0NDg0PDQ8NEA0RDRINEw0UDRUNFg0XD\
RgNGQ0bDRwNHQ0eDR8NIA0hDSENIw0kDSUNJg0nDSgNKQ0xDTINMw00DTUNNg03DTgNOQ06DTsNPA09DT4NPw1ADUENQg1DDUQNRQ1GDUcNSA1JDUoNSw1MDU0NTg1PDU8NUA1RDVINUw1UDVUNVg1XDVgNWQ1aD\
VoNWw1cDV0NXQ1eDV8NYA1hDWMNZA1lDWYNZw1oDWkNag1qDWsNbg1vDXANcQ1yDXMNdA10DXUNdg13DXgNeQ16DXsNfA19DX4Nfw2ADYENgg2DDYQNhQ2FDYgNiQ2KDYoNmw2bDZwNnA2cDacNpw2oDagNqQ2qD\
asNrA2tDa4Nrw2wDbENsg2zDbQNtQ22DbcNuA25DboNuw2+Db4Nvw2/DcANwQ3CDcUNxg3HDcgNyQ3KDcsNzA3NDc4Nzw3QDdEN0g3TDdQN1Q3WDdcN2A3ZDdoN2w3cDd0N3g3fDeAN4Q3iDeMN5A3lDeYN5w3pD\
eoN6w3sDe0N7g3wDfEN8Q3yDfIN8g30DfQN9Q31DfUN9g33DfgN+Q36DfsN/A39Df4N/w0ADgIOAw4EDgQOBQ4GDgcOCA4IDgkOCg4LDgwODQ4ODg4ODw4QDhAOEQ4SDhMOFg4XDhgOGQ4aDhsOHA4dDh4OHw4gD\
iEOIg4jDiQOJA4lDiYOJw4oDigOKQ4rDiwOLQ4uDi8OMA4xDjIOMw40DjUONg43DjgOOQ46DjsOPQ4+Dj8OQA5BDkIOQw5EDkUORg5HDkoOSw5MDk0OTg5PDlAOUQ5SDlMOVA5VDlYOVw5YDlkOWg5bDlsOXA5dD\
l4OXw5gDmEOYg5jDmMOZA5kDmUOZQ5mDmcOaA5pDmsObA5tDm4Obw5wDnEOcg5zDnQOdQ52DncOeA55DnoOew58Dn0Ofg5/DoAOgQ6CDoMOhA6EDoUOhQ6GDocOhw6IDogOiQ6KDooOiw6LDowOjA6NDo0Ojg6PD\
pAOkQ6UDpUOlg6YDpsOnA6dDp4Onw6gDqEOog6jDqQOpQ6mDqcOqA6pDqoOqw6sDq0Org6uDq8OsA6xDrIOsw60DrUOtg62DrYOtw64DrkOug67DrwOvA68Dr0Ovg7ADsEOwg7DDsQOxQ7GDscOyA7JDsoOyw7MD\
s0OzQ7NDs4Ozw7QDtEO0g7TDtQO1Q7WDtcO1w7YDtkO2g7aDtoO2w7cDtwO3Q7eDt8O4A7hDuIO4w7mDucO6A7pDuoO6w7rDuwO7Q7uDu8O8A7xDvIO8g7zDvQO9Q72DvYO9w73DvoO+g77DvwO/Q79Dv0O/g7/D\
gAPAQ8CDwMPBA8GDwcPCA8JDwoPCg8LDwwPDQ8ODw8PEA8RDxEPEg8TDxQPFA8VDxYPFw8YDxkPGg8bDxwPHQ8eDx8PIA8hDyIPIg8jDyQPJQ8mDycPJw8nDysPLg8uDy8PMQ8yDzMPNA83DzgPOQ8/Dz8PQA9BD\
0IPQg9DD0QPRQ9GD0cPSA9JD0oPSw9MD0wPTQ9OD08PUA9RD1EPUg9TD1QPVQ9WD1cPWA9YD1kPWQ9ZD1oPWg9bD1wPXQ9eD18PXw9gD2EPYQ9iD2MPZA9lD2YPZw9oD2kPag9rD2wPbQ9uD28PcA9xD3IPcw90D\
3UPdw94D3kPeg97D3wPfQ9+D38PgA+BD4IPgw+ED4UPhg+HD4gPiQ+KD4sPjA+ND44Pjw+QD5EPkg+TD5MPlA+VD5YPlw+YD5kPmg+bD5wPnQ+eD58PoA+hD6IPow+kD6UPpQ+mD6cPqA+pD6oPqw+rD6wPrQ+uD\
68Prw+wD7EPsg+zD7QPtQ+7D7wPvQ++D74Pvw+/D8APwQ/CD8MPxA/FD8YPxw/ID8oPyw/ND84Pzw/QD9EP0w/UD9UP1g/XD9gP2Q/aD9sP3g/fD+AP4Q/iD+MP5A/lD+YP6A/pD+oP6w/sD+0P7g/vD/AP8Q/yD\
/MP9A/1D/YP9w/4D/kP+g/7D/wP/Q/+D/8PABABEAIQAxAEEAQQBBAFEAYQCRAKEAsQDBANEA4QDxAQEBEQEhATEBQQFRAWEBcQGBAZEBoQGxAcEB0QHhAfECAQIRAiECMQJBAlECYQJxAoECkQKhArECwQLRAuE\
C8QMBAxEDIQMxA0EDQQNRA2EDYQNhA3EDgQORA6EDsQPBA9ED4QPxA/ED8QQBBBEEIQQxBEEEUQRhBHEEcQSBBJEEoQSxBMEE0QThBPEFAQURBSEFMQVBBVEFYQVxBYEFkQWhBbEFwQXRBeEF8QYBBiEGMQZBBlE\
GcQaBBpEGoQaxBsEG0QbhBvEHAQcRByEHMQdBB1EHYQdxB4EHkQehB7EHwQfRB+EH8QgBCBEIIQgxCEEIUQhhCHEIgQiRCKEIsQjBCNEI4QjxCQEJEQkRCSEJIQkhCTEJQQlRCWEJcQmBCZEJoQmxCcEJ0QnhCfE\
KAQoRCiEKMQpBClEKYQpxCoEKkQqhCrEKwQrRCuEK8QsBCxELIQsxC0ELUQtxC4ELkQuhC7ELwQvBC9EL4QvhC+EMAQwhDDEMUQxhDHEMgQyRDJEMoQyxDMEM0QzhDPENAQ0BDRENIQ0xDUENQQ1BDVENYQ1xDYE\
NkQ2hDbENwQ3RDeEN8Q4BDhEOIQ4xDkEOUQ5hDnEOgQ6RDqEOsQ7BDtEO4Q7xDwEPEQ8hDzEPQQ9RD2EPcQ+BD5EPoQ+xD8EP0Q/hD/EAARAREBEQIRAxEEEQURBhEHEQgRCBELEQwRDBENEQ0RDhEPERARERESE\
RMRFBEVERYRFxEYERgRGREaERsRHBEdER0RHhEeER8RIBEgESERIREiESMRJBElESYRJxEoESkRKhEqESsRLBEsES0RLREtES4RLhEvETMRMxEzETQRNhE2ETcROhE7ETwRPRE+ET8RQBFAEUERRRFGEUcRSBFJE\
UoRSxFMEU0RThFOEU8RUBFREVIRUxFVEVYRVxFZEVoRWxFcEV4RXxFgEWERYhFjEWQRZRFpEWoRaxFtEW4RbxFwEXERchFyEXQRdhF3EXgReRF6EXsRjBGNEY4RjxGQEZERkhGTEZQRlRGWEZ8RoBGhEaIRoxGkE\
aURphGmEacRqBGpEaoRqxGsEa0RrhGvEbARsRGyEbMRtBG2EbcRtxG3EbcRuRG5Eb0RvhG/EcARwBHAEcERwhHCEcMRxBHFEcURxhHGEccRyBHJEckRyhHLEcwRzRHOEc8R0BHREdER0hHTEdMR0xHUEdQR1RHVE\
dYR1xHYEdkR2hHbEdwR3RHeEd8R4BHhEeIR4xHkEeUR5hHnEegR6RHpEeoR6xHsEe0R7hHvEfAR8RHyEfMR9BH1EfYR+RH6EfsR+xH8Ef0R/RH+Ef8RABIAEgESAhIDEgQSBBIEEgUSBhIIEgkSChILEg4SDxIQE\
hESEhITEhQSFxIXEhgSGRIaEhsSHBIeEh8SIBIhEiESIhIjEiQSJRImEicSKBIpEioSKxIrEiwSLRIuEi8SMBIxEjISMxI0EjQSNRI2EjcSNxI4EjgSORI6EjwSPRI+Ej8SQBJBEkISQxJEEkYSRxJIEkkSShJLE\
kwSTBJNEk4STxJQElESUhJTElUSVhJXElgSWRJaElsSXBJdEl4SXxJgEmESYhJkEmUSZhJqEmsSbBJtEm4SbxJwEnEScRJyEnMSdBJ1EnYSdxJ4EnkSfBJ9En4SfxKAEoESgRKCEoMShBKFEoYShxKIEokSihKLE\
owSjRKNEo0SjhKPEpASkRKSEpMSlBKVEpYSlxKYEpgSmRKaEpsSnBKdEp4SnxKgEqESohKjEqQSpRKmEqYSpxKoEqkSqRKqEqoSrRKtEq4SrxKwErESshKyErMStBK3ErgSuxK9Er4SvxLAEsESwhLKEtIS0xLVE\
tYS1xLYEtkS2hLcEt4S3xLgEuES4hLjEuMS4xLkEuUS5RLlEuYS5xLoEukS7BLsEu0S7hLvEvAS8RLyEvMS9BL1EvYS9xL4EvkS+hL7EvwS/RL+Ev4S/xIAEwETAhMDEwQTBRMGEwcTCBMJEwoTCxMMEw0TDhMOE\
w8TEBMRExITExMVExYTFxMYExkTGhMbExwTHRMeEx8TIBMhEyITIxMpEyoTKxMsEy0TLhMvEzATMRMyEzMTMxM0EzUTNhM3EzgTOBM5EzoTOxM8Ez0TPhM/E0ATQRNCE0MTQxNDE0QTRRNGE0cTSBNIE0gTSRNKE\
0sTTBNNE00TTxNSE1ITUxNUE1UTWxNcE10TXhNfE2ATYRNiE2MTZBNlE2YTZxNoE2kTahNrE2wTbRNvE3ATcRNzE3QTdRN2E3YTdxN3E3cTexN9E48TkxOUE5UTlhOXE5gTmROaE5sTnBOdE54TnxOgE6ETohOjE\
6QTpROmE6cTqBOpE6oTqxOuE68TsBOxE7ITsxPCE8MTxBPFE8YTxxPIE8kTyhPKE8wT0BPRE9IT0xPTE9QT1RPXE9gT2RPaE9wT3RPeE98T4BPhE+IT4xPkE+UT5hPnE+gT6hPrE+wT7RPuE+8T8BPxE/ET8RPyE\
/IT8xP0E/UT9hP4E/sT+xP8E/0T/hP+E/8T/xMAFAAUABQBFAEUAhQCFAMUAxQFFAcUCBQJFAoUCxQMFA0UDhQSFBIUEhQTFBQUFRQWFBcUGBQZFBoUGxQcFB0UHhQfFCAUIRQiFCMUJBQlFCYUJxQoFCkUKhQrF\
CwULRQuFC8UMBQxFDQUNRQ2FDcUOBQ5FDoUOxQ8FD0UPhQ/FEAUQRRBFEIUQxREFEUURhRHFEgUSBRJFEoUSxRMFE0UThRPFFAUURRSFFMUVBRVFFYUVxRYFFkUWhRbFFwUXRReFF8UYBRhFGIUYxRkFGUUZhRnF\
GgUaRRqFGsUbBRtFG4UbxRzFHQUdRR2FHcUeBR5FHoUexR8FH0UfhR/FIAUgRSCFIMUhBSFFIYUhxSIFIkUihSLFIwUjRSPFJAUkRSSFJMUmhSbFJwUnRSeFJ8UoBShFKIUoxSkFKUUphSnFKgUqRSqFKsUrBStF\
K4UrxSwFLEUshSzFLQUtRS1FLYUtxS4FLkUuhS7FLwUvRS+FL8UvxTBFMUUyRTKFMsUzBTNFM4UzxTQFNEU0hTTFNQU1RTWFNcU2BTZFNoU2xTcFN0U3hTfFOAU4RTiFOMU4xTkFOUU5hTnFOgU6RTqFOsU7BTtF\
O4U7xTwFPEU8hTzFPQU9RT2FPcU+BT5FPoU/BT9FP4U/xQAFQEVAhUDFQQVBRUGFQcVCBUJFQoVCxUMFQwVDRUOFQ8VEBUSFRMVFBUVFRYVFxUYFRkVGhUbFRwVHRUeFR8VIBUhFSIVIxUnFSgVKRUqFSsVLBUtF\
S4VLxUxFTEVMRUyFTMVNBU1FTYVNxU4FTkVOhU7FTwVPRU+FT8VQBVBFUIVQxVEFUUVRhVHFUgVSRVKFUsVTBVNFU4VTxVQFVEVUhVTFVQVVRVWFVcVWBVZFVoVWxVcFV0VXhVfFV8VXxVgFWAVYRViFWMVZBVlF\
WYVZhVnFWgVaRVqFWsVbBVtFW4VbxVwFXAVcRVyFXMVdBV1FXYVdxV4FXkVehV7FXwVfRV+FX8VgBWBFYIVgxWDFYMVhBWEFYUVhhWHFYcViBWJFYoVixWMFY0VjhWPFZAVkRWSFZMVlBWVFZYVlxWYFZkVmhWaF\
ZsVnBWdFZ4VnxWgFaEVohWjFaQVpRWmFacVqBWpFaoVqhWrFawVrhWuFa4VrhWuFa8VrxWvFa8VrxWwFbAVsRWyFbMVtBW7FbsVvBW9Fb4VvxW/FcAVwRXCFcMVxBXFFcYVxxXIFckVyhXLFcwV2xXcFd0V3hXfF\
eAV4RXiFeMV5BXlFeYV5xXnFegV6RXqFesV7BXtFe4V7xXwFfEV8RXyFfMV9BX1FfYV9xX3FfcV+BX5FfoV+xX8Ff0V/hX/FQAWARYCFgMWBBYFFgYWBxYIFgkWChYLFgwWDRYOFg8WEBYRFhIWExYUFhUWFhYYF\
hkWGhYbFhwWHRYeFh8WIBYhFiIWIxYkFiUWJhYnFigWKRYqFioWKxYrFiwWLBYvFi8WMBYxFjIWMxYzFjMWNBY0FjUWNhY2FjcWOBY4FjkWOhY7FjwWPRY+Fj8WQBZBFkIWQxZEFkUWRhZHFkgWSRZKFksWTBZNF\
k8WUBZRFlIWUxZUFlUWVhZXFlgWWRZaFlsWXBZdFl4WYBZhFmIWYxZkFmQWZRZmFmcWaBZpFmoWaxZsFm0WbhZvFnAWcRZyFnMWdBZ1FnYWdxZ4FnkWehZ7FnwWfRZ+Fn8WgBaBFoIWgxaEFoUWhhaHFogWiRaKF\
osWjBaNFo4WjxaQFpEWkhaTFpQWlRaWFpYWlxaYFpkWmhabFpwWnBakFqUWphanFqgWqBapFqoWqxasFq0WrhavFrAWsRayFrMWtBa1FrYWtxa4FrkWuha7FrwWvRa+Fr8WwBbBFsIWwhbDFsQWxhbHFscWyBbJF\
soWyxbMFs0WzhbPFtAW0RbSFtMW1BbVFtYW1xbYFtkW2hbbFtwW3RbdFt4W3xbgFuEW4hbjFuQW5RbmFucW6BbpFuoW7hbvFvAW8BbxFvIW8xb0FvUW9hb3FvcW9xb4FvkW+hb7FvsW+xb8Fv0W/hb/FgAXARcCF\
wMXBhcHFwgXCRcKFwsXDBcNFw4XDxcQFxEXEhcTFxcXGBcZFxoXGxccFx0XHhcfFyAXIRciFyMXJBclFyYXJxcoFygXKBcpFyoXKxcsFy0XLhcvFzAXMRcyFzMXNBc1FzYXNhc8Fz0XPhc/F0AXQRdCF0MXRBdFF\
0YXRxdIF0kXShdLF0wXThdPF1AXUBdQF1AXURdSF1MXVBdVF1YXVxdXF1gXWBdYF1kXWRc=","base64")).buffer)),items:new Int32Array(new Int16Array(new Uint8Array(Buffer.from("BgA\
JAAwAEAATABcAGQAdACIAJwA0ADgAPAA/AEEAXQB0AHkAewB/AIIAhQCHAIsAjwCfAHoB1QExAl4CegKEAooCjQKSAn4EgASVBNQEhg8GACIAtgC6AAYACQAXAIcAtgB8A0gGsAaYCN8NHgAJAEsAqwgrCVgJYgl\
6CaUJywlECh4ADAAMABMA6QD1Av4CdAPeA5gKHgAQAEEAswAnAm8CmgMQAEEAHgATAJIC/gJ0Ax4AHgAZAF8AQwIwBjcGOQZOBlUGXgZpBogGjQaTBpUG2AawCOYI6ggeAB0AHQAFAQgBCgEQARIBIAEjAUoBUAF\
VAVcBWwFrAXQBxgHLAhADfgOFA68DKQRtBHYETQW9BQQHFgcjB1sHbgdxB4UHjAeiB7IHuwfKB/AH9AdYCGEI2gjqCP0ITQrBChMLwwvHC+cLzgwXDSMNiA2mDe0NAA6RDpQOrQ/PENMQ8RD2EAARGBE7EUMRHQC\
xCh4ANQIiAHEAJwAnAHEAKwAwAEsA6QMrAD8AWQBdAPEA9QAxAl4CWQZcBmEGcgZ5BpsG1QbwBvMG9waxCOgIlQqaCqkKHQstCysAcQAwAEsAhwC9ACcC+QJlA5oDxQPpA8YEbgHYBwkIZQhwCJUJtgmLCpgKEg4\
UDmwOng5EEDAAcQA0ADwATwCHCPgINABxADgAcQA8AHEAPwBxAEEAcQBGAHYEgAS/BJQOUxDxEEYASQBIAEkAcQBLAHkAewC9AHEATwBBCTUMcQBVAFUAVQBVAF4BkwHqAQwCFwLSAtYCrAPnA+kD7QNhBHIHfwe\
UB8IHMQg1CFMIkwiiCHkK1QpiC3YLwQwfDSUOCxAMEA8QExAWEB0QIBAsEEsQThBQEFMQaxAdEZcSmxKeEqYSqRKsEq4SsRK7Er4SwxITEy8TSBNVAHEAWQBZAHEAXQBdAF0A7wDxAPUA6gFcBmQGbgZyBtUG8Ab\
zBvcGWgexCOgIAQ1xAF8AcQBkAGQAcQBpAGkAaQDLAHEAcADcApYFcABwAHAAcQB0AHQAzAHTA8IE8wT1BF4FBwYJBvAH9AfaCP0IAQkAClkLqA3ODYAObg9zD3oPfw+DD2EQuBBeEnES7BIcEx0TQhOwE3kAqwB\
7AKsAfwB/AKsAggA/BLYFMAZIBoIAqwCFAIUAqwCHAKsAiwCLAKsAjwCPAKsAlgBjAgEEzg0pD5YApQCwAGMCigKNAuUC1gO9BA4FMAUzBVsFiQWTBvQHPwhJCMwI1QjYCKUJvAnOCdoJ8wkJCg0KGApSCnwKwwr\
HCs0K2gozC0YLVAtXC1kLZQtzC40LkguVCwAOGg4fDk0OkQ7VDvoO/w5uD+AP9BBOEXUSMROWADgFlgCMAeoBKgLyAywEOAVyBpMGlAcoCDkInwnzCSgKFgtGC1kLJAykDbARlgCrAJoAmgCrAJ8AnwCrAKUApQC\
lAKUAqwCqAKoAqgCqAKsAsACwALAAswCzAL4AtgC2AL4AugC6ALoAvgC9AL0AvgDAAMcAwwDDAMcAxgDGAMcAywDLAM4A0QDmAOkApwL5AkwD6gDOAM4A6gDRANEAcQPqANUA1QDVAEwGrAayB8QJ2wDZANkA6gD\
iAMEF4gDiAOIA2gLcAvsD/QPqAOYADAEEBwcHOQfmAAwBBAcHBxoHOQfmABoBTQFuAXIBzgHcAlsD0AUHBx8H0AcQCGUIcAiQCKcItgn8CYsKrw3jEOoA6QDpAOoA7ACzAm8FlAXrBWcHpgetCLMI5AiACiEL0wv\
bDhESWRPvAO8A8wDxAGcHrQjkCFkC9QDMEfYAWQL7AG8C/wYCBxMH2AfgBxQIjgqXCvsA/wYCB9gHFAinCJcKeQH+AEYBHQi8CLoL/gB5AQIBAgF5AQUBBQEjAWgB2gIFA6kDHgQTBb0FwQUWBxkIPwieCMEKRgt\
RDGIM+wxuD5sPrQ/gD/YQfxJ5AQgBCAFXAXQBDA04Dn0OjhEHEnkBCgF5AQwB6AH7AQwD6AaLEAcReQEQAdkB2gG9BZ8HEAEQAXkBEgF5ARUBFQF5ARoBGgF5AR0BHQF5ASABIAF5ASMBIwGWARYHSAwADhoOMQ6\
sD3kBJgEmAXkBKQEpAXkBLAEsAXkBLwEvAXkBMQF5ATQBNAF5ATcBNwF5AToBOgF5AT4BPgGrCewQUxE+AXkBQAF5AUYBIwdGAUYBeQFKAUoBSgE6AhAD8AfaCP0I5wvtDZEOlA55AU0BTQF5AVABUAF5AVUBYQh\
VAVUBVQF4AcINrhGxErsSFhMxE0ITjxN5AVcBeQFbAVsBWwF5AV4BXgF5AWEBYQFjAXkBYwF5AWgB7QdoAWgBeQFrAWsBeQFuAW4BeQFyAXIBeQF0AXkBeAF4AckBnwl4AZYBeQF9AfsGUAdUBw4IfQF8AX0BWQK\
DAYMBgwGdAdQBhwHaAYcBhwHUAYwBjAGMAdQBkAGQAWUHAAoYCpAB1AGTAZMB1AGWAZYB1AGaAckBLwcZCSUJdwmGCZoB1AGdAZ0B1AGiAaIBogHUAaYBpgGmAdQBqgGqAdQBrgGuAc4B1AGyAc4B3wHcAv4HsgG\
yAdQBtwG3AbcBtwHUAbkB1AG+Ab4BvgHUAcIBwgHCAdQBxgHGAcYB1AHJAbsH1weoC7cLyQHUAcwBzAHUAc4B1AHTAdMB5QKIA54IyQ/RD0UTpRPTARATExPTAdQB4gEKBwsHEQjiAdkB3AHgAd8B4AFZAugB5Qs\
DDGwMRA3oAVkC6gFZAu8B7wFeBMwF1gnxChYLQwt/EvQS7wFZAvMB8wHzAfYB9QH2AVkC+wH7AfsBWQL+Af4BAgIBAgECAgJZAggCCAIIAqkQCAIIAlkCDAIMAgwCNQJZAg8CDwJZAhMCEwITAlkCFwIXAlkCGgI\
aAlkCHwIfAgADHwIAA9sDHwIAA+kLbAzQDDgNcA3tDfQNDA4PDhIOFA4XDkMOYA5pDmoOng6iDugOrQ9ZAiQCaQJsAn4DiwNtBN8NJAIkAosDLARwBBYFBwYJBmkK4w32DRQOLQ44DksOVw59DqsOrQ66DtAObg9\
zD3oPfw+DD6YPsQ+zD2EQJhFzEYERzBL5EicTcxMkAlkCJwIQAzADdwPnA+cLLgzYDAwNFw2FDd8NJwJZAioC4AKYA4oEvwQqAi0CLAItAlkCMQIxAjECWQI1AjUCNQL5ArMDEwQjCHYKEBNZAjoCOgLNCs4NNhF\
REYQRiRGMEZsROgI9AjwCPQJZAkMCQwJ+A4sD6ggHEtASQwIFA/cFpg2NDsMOkg94EUMCSQ1DAtYDtwu6C8MLWQJJAkkCSQJJAk4RSQJMAksCTAJZAlECUQJRAlkCWAJYAlgCWQJcAisDtwRcAqgCXgKoAmMCYwJ\
jAmMCqAJpAmkCaQKoAmwC9g07D6gCbwJvAqgCdgJ2AnYCWAWoAnoCqAJ+An4CqAKEAoQChQKoAooCigKKAs8DgAS3BL0EigKoAo0CjQKoApICfgNtBJICkgKoApgCmAKYApgCqAKdAp0CiwO/B50CEgoYCkYLsBG\
PEr4S9hKoAqICogKiAqgCpwK9As4J0wn1CQkKpwLnA1gFTwu3CzgMQw5MD3wSqAKqAq0CrAKtArMCrwKyArECsgKzAusFuQK5ArkCuQL5A70CvQK9AvkDwwLDAsMCwQnDAtsDNwVCBXkMpg0iD0QPpRAaEWMSwwL\
5A8cCxwLHAvkDywLLAssCzwLNAs8C+QPSAtIC+QPWAtYC1gL5A9oC2gL5A9wC+QPgAuAC4AL5A+UC5QLlAh4E5QL5A+kC6QLpAuwC6wLsAvkD8QLxAvEC8QL5A/UC1gP1BPUC+QP5AvkCSQjpCvwC+wL8AvkD/gL\
5AwADzwMYBPkDBQMFAwUDBQMIAwcDCAP5AwwDDAMMA/kDEAM2EZMRuBHqERAD+QMVAxUDFQMeDRUDGwMXAxsDGQM0Df4F7gwNDSANJA0pDZoN+QMhAyEDIQMhAyEDIgP5AyYDJgMmA/kDKwMrA/kDMAMwAzAD+QM\
4AzgDOAM4AzkD+QM9Az0DPQP5A0EDQQOnBUED+QNDA0gDRQNIA0cDSAP5A0wDTANPA04DTwP5A1UDVQNVA2gEVQNVA/kDWwNbA1sDWwNbA/kDYANgA2ADnQNsEmADnQP5A2UDZQN7EWUD+QNrA2sDawP5A28DbwN\
vA3EDmgP5A3EDdwNhBPkDdAN0A/kDdwN3A/kDfAN8A3wDfAP5A34D+QOFA4UDhQOFA4UDrwMBBLEKtAuFA/kDiAOIA/kDiwOLA/kDkAOQA5ADkAOTA5IDkwP5A5gD2gqYA5gDmANRBFUEhQSJBIoEmgSqBK4E+QP\
5A50DnQP5A6QDpAOkA/cEpAOkA6AEqgSuBLEE2wTiBPcEGQYbBt4GMA8ZEyETJRM8E0gTXhNhE2MTfhOCE4kTixP5A6kDqQO0A6wDrAO0A68DrwO0A7MDswOzA7QDugO2A7oDuAOmB60I+QO/A78DvwP5A8UDxQP\
FA8UD+QPLA8sDywPLA8sD+QPPA88D+QPTA9MDxQzTA/kD1gPWA/kD2wPbA9sD+QPeAxQMYgzeA/kD5APkA+QD5APkA7sH+QPnA+cD5wuFDfkD6QP5A+0D7QPtA/kD8gPyA/ID+QP4A6IR+AP4A/gD+QP7AzYE/QM\
2BAEEAQQBBDYEBAQEBDYEBwQHBDYECwQLBDYEDwQPBA8ENgQTBBMEEwQ2BBYEFgQ2BBgENgQbBBsENgQeBB4EjQQaC8cLTQ42BCEEIQQ2BCMENgQnBCcEJwQ2BCkENgQsBCwENgQwBDAENgQyBDUENAQ1BDYEOwQ\
7BDsEewQ/BD8EPwR7BEIEQgR7BEYERgRGBHsESgRKBEoEewRRBFEEVQR6BFEEewRVBFUEewRaBFoEewReBHwSXgReBHsEYQRhBHsEZQRlBGsEZQR7BGgEaAR7BGsEKAprBHsEbQR7BHAEYgu6C3AEewRzBHMEewR\
2BHYEewR6BKoEegR6BHsEgQSABIEEkASFBI4EiQSOBI4EjQSNBN0QjgSQBOUElQSVBJUE5QSXBJsEmgSaBJsE5QSgBKAEoASgBOUEpgSmBKYEpgTCBPUEpgRPE2cTdROFE+UEqgTlBK4ErgSuBOUEsQSxBOUEtwT\
KCxkPtwS3BLgE5QS9BL0EvQTlBL8E5QTCBMIE5QTGBMYExgTlBMoEygTKBNUEzATVBNIE0gTSBNIE1QTUBNUE5ATbBN4E4wTeBN4E4wTiBGMT4gTjBOQE5QTpBOkE6QTwBOwE7ATwBO8E7wTwBPME8wT4BPgE9wT\
4BPwE/AT/BAAFAgVpBWsFXwX/BP8EXwVfBQIFXwUHBQcFBwUHBV8FDgXWBdgMDgUzBQ4FDgVfBRMFFgVYBVsFfgWQBRMFEwUTBV8FFgUWBV8FGwUbBRsFMwV3CxsFHQVfBR0FXwUhBSEFIQVfBSQFJAVfBSkFKQU\
pBTkFPQVRBVUFXgWKBSkFLAU4BYoFXwUsBSwFPQVfBTAFMAUwBV8FMwUzBV8FNwU3BTcFXwU6BToFXwU9BT0FXwVCBUIFQgVCBUUFRAVFBV8FTQVwDXMNTQVNBU0FTQVNBV8FUQVRBXkFXwVVBVUFVQVfBVgFWAV\
fBVsFWwVfBV4FXgVfBWEFZgVlBWUFZQVmBW8FbAVrBWwFbgVvBXEFdAVzBXQFkQV5BZEFfgV+BX4FfgWRBYIFggWCBYUFhAWFBZEFiQWJBYkFkQWNBYwFjQWRBZAFkAWRBZMFlAWWBbIFBA2YBbMFnAWcBZwFswW\
hBaEFoQWkBaMFpAWzBacFpwWzBawFrAXQEuwS9hKsBbMFsAWwBbAFswWyBbMFtgW6BdwFtgXcBdsFugW6BboF2wW9BdsFwQXBBcEF2wXFBcUFxQXbBcgFyAXbBcwFzAVdCB8OTQ6RDq0OrQ/MBdsF0AXQBdAF2wX\
WBdYF1gXWBdsF2gXaBdoF2wXfBd4F3wXjBeMF4wXnBekF6gXnBeoF6QXqBe0F7wXxBYQN/QX0BfQF/QX3BfwF+wvYDIUNww6pEPcF/QX6BfoF/QX8Bf0F/gXrDP8MAg0JDRENFA05DYENkg2VDS4GlwzzDPcM/Aw\
FDWoNiw2ODQAGLgbgEQ8SEhIDBnEQvhAYEQMGLgYFBhoSORJAEmwSyRLdEvsSLgYHBtIGFAYJBikGtA5zDxQGDAYMBhQGDwYPBiEGFAYTBiMGtg4sDxMGEwa2DiwPFAYtBrcO1g4EDwgPZw91D3sPgA+ED4cPjA+\
QD5UPmA+cD6EPYxAYBhkGGAYYBhkGHQYfBikGLAYZDzUPTA8tBi0GGwYtBh0GLQYfBi0GIQYtBiMGLQYnBicGJwa0DgYQLQYpBj8RLQYsBiwGHwooCi0GLgZADnAOtw4xD0APSA8wBloGNwYFCAoIHwpFBjkGPgY\
+BkMGQgZCBkIGQwazCJsLWgZIBrwGxAbIBnUIigjgCTsKmgqpChMLHQvRC0kGWgZMBkwGWgZOBloGUwZVBg0JBBBTBlMGUwZaBlUGWgZZBlkGHwpZBloGegZeBnoGoQZhBmEGegZkBmQGegZpBmoGegZtBm0GbwZ\
vBnoGcgZyBnoGdwZ3BnkG3QdPC9ARdwZ3BnoGeQZ6Bp0GVQd8Bn8GfgZ/Bp0G+wYABwUHCgcLBzUHOAeHB6wHwwfjBw4IFQgaCB4ILQiUCJkIowigCYIGggaJBoYGhgaGBokGiAaJBmcHpgetCI0GjQaWBpEGYwr\
tDWAOlA7DDo8TkQaWBpMGlgaVBpYGmwabBpsG+AafBrMIaw34BqgGqAb4BqwGrAatBvgGsAZmCLAGsQb4BrUGtQa1BvgGuQa5BrkG+Aa8BrwG+AbABjkH3QeBDAENJBAnEDEQWBBhEK0QLRPABsAG+AbEBsQGxAb\
4BsgGyAbIBvgGygbPBswGzwbOBs8G+AbSBtIG+AbVBtUG1gb4BtgG+AbcBtwG4AbeBuQI+AbjBuMG5gblBuYG+AboBu0G6gbtBuwG7Qb4BvAG8Ab4BvMG8wb0BvgG9wb3BvgG+gb7BgsHWQgpB/8GAAcpBwIHKQc\
EBwUHKQcHBykHCQcKBykHKQcPByMHDwcpBxMHEwcpBxYHFgcpBxoHGgcaB/kHXQhhCKcIvAgHCYYJsgndCQAKDQoYChoLKQcfBx8HHwcpByMHIwcjBykHKAcoBygHKQcrBzcHNQctBzIHLwcyBzEHIwkyBzUHSwc\
0BzUHZgc3BzgHZgdGBzwHPAdGBz8HPwdGB0IHQgdGB0UHRQdGB0sHSAdLB0oHSwdmB00HKApQB1UHhwlPB1AHZgdTB1MHVAdmB2YHWgcoDTgNWgdaB7gIWgfWCVwHXAdmB2EHYQdhB2YHZQf1CWUH9QllB2YHawd\
yB3wHhwduB24HhgdxB4YHhgd1B3UHhgd6B3oH6Q1LDlwOegd6B4YHfAeGB38HfweGB4IHggeGB4UHhQeGB4cHmQeMB+oIjAeMB5kHkAeQB5AHmQeUB5QHlAeZB5gHmAeYB5kHnAecB6UHnwefB6UHogeiB6UHpAe\
lB6YHqwerB6sHrAesCLIHsge3B6wItwe3B7cHtwesCLsHqAu3C7sHrAi/B78HrAjCB8IHwwesCMcHxwfHByQMrAjKB8oHzQfMB80HrAjQB9AH0wfSB9MHrAjXB9cH1wesCNsH2gfbB6wI3QesCOAH4AfjB+IH4we\
sCOYH5gfpB+gH6QesCO0H7QftB6wI8AfwB6wI9Af0B/QHrAj4B/gH+Af6B/oHEQisCP4H/gcBCAAIAQisCAUIBQgFCKwICQgJCAkICwgLCKwIDQgOCKwIEAgRCKwIFAgZCB0IFQisCBkIGQgZCCMIGgisCB0IHQg\
eCKwIIwgjCCMIIwisCCgIKAgoCCgIrAgsCCwILAgtCKwIMQgxCKwINQhECjUINQisCDkIOQg5CKwIPwg/CD8IPwg/CKwIRAhECEQIRAgvETMRSxFuEXgRrAhJCEkISQjzCUkI8wmsCE4ITghOCKwIUwhTCFMIUwi\
sCFgIWAhYCFkIrAhdCF0IXQisCGEIYQhhCKwIZQhlCGUIxwlnCGcIrAhrCGsIawisCHAIcAhwCKwIdAh0CHQIeQh5CHcIrAh+CH4Ifgh+CKwIgwiDCIMIgwisCIcI2gjuCPYI+AgKCUsJXQmCCYcIrAiKCIoIiwi\
sCJAIkAiQCKwIkwiTCJQIrAiYCJkIrAieCJ4IngisCKIIogiiCKMIrAinCKcIrAirCKsIqwisCLAIsgiyCLgIuAjhCLwIvAjhCMEIwQjBCOEIyAjICOEIzAjMCNYJ2gnMCOEI0QjRCA0K4QjVCNUI1QjhCNgI2Aj\
hCNoI4QjgCOAI4AjhCOMI5AjmCOsI6AjrCOoI6wjuCO4IEAn0CPQI9AgQCfYIEAkQCf0I/Qj9CBAJAQkdEwEJDw5qDgEJEAkHCQcJDwkrCXoJBwlDC8MSEBMHCQcJEAkKCQ0JDwkKCRAJDQkNCRAJDwkQCRIJFgk\
VCRUJFgkZCSoJHAmCCSoJIQkhCSoJIwkqCSUJKgkpCcsQKQkpCSoJSQlWCVkJMAktCTAJLwkwCUkJMgluCXoJSQk1CTUJRAk4CTgJRAk6CUQJPAlECT4JRAlBCUQJQwlECUcJvglLCVYJTglOCVQJUwnpCrQLKQ9\
TCaUQGhFTCVMJVAm+CVgJWQm+CV0JXQleCb4JYglpCWIJYgljCb4JaQlpCWoJvgluCW4JcwlxCXEJvgl3CXcJdwm+CXoJewm+CYAJgAmACb4JggmDCb4JhgmGCYcJvgmLCYsJiwm+CY4JjgmPCb4JlQnmEJUJlQm\
VCZUJvgmbCZsJmwmbCZwJvgmfCZ8JoAm+CaUJpQmlCaYJvgmrCasJqwm+CbIJsgngEJsRsgmyCbIJsgm+CbYJtgm2CbkJuAm5Cb4JvAm8Cb0JvgnBCcEJLwrECcQJLwrHCccJLwrLCcsJBQrLCS8KzgnOCS8K0wn\
TCQUK0wkvCtYJ1gkvCtoJ2gnBDMUMXA17DfQQvhKCE9oJLwrdCd0JLwrgCeAJLwrjCeMJ6AnlCegJ5wnoCS8K6wnrCe4J7QnuCS8K8wnzCfMJ8wn0CS8KLwr5CfkJ/Qn7Cf0J/QkvCgAKAAovCgUKBQoFCi8KCQo\
JCi8KDQoNCg0KIw0vChIKEgoSChIKEwovChgKGApUEoITGAovChwKHAocCi8KHwogCi8KIwojCiYKJQomCi8KKAovCi4KLgouCi4KLgovCtUOrROwEzYKNgo2Cj4KQQpgCnIKfAqYCpoKvAokCy8LSAtnC3cLjwu\
YC84LUwo7ClsKXQppCnkKOQs8C0sLTQuBC4YLUwo+ClMKQQpBClMKRApEClMKSApICkgKUwpNCk0KTQpNClMKUgpSClIKWQvKC1MKVQqAClgKWApnCm0KgApbClsKgApdCoAKYApgCoAKYwpjCoAKZwpnCmcKgAp\
pCoAKawqACm0KgApvCoAKcgpyCoAKdgp2CnYKgAp5CnkKgAp8CpUKfAqACn8KfwqACo4LmwuICogKiAqLCo8KjwqOCo4KjwqSCpEKkgr5CpUKlQr5CpcKegv5CvkKnwqdCp0KIQv5CqIKogqmCqQKpgr5CqkKqgr\
5Cq4KrgqrC64Lrgr5CrEKsQq3CrMKtwq2CrYKtwr5CrwKvAq8CvkKwQrBCsEK+QrDCscKyArFCsgKxwrICvkKzQrNCs0KzQr5CtAK0ArRCvkK1ArUCtUK1grWCvkK2graCtoK3QrcCt0K+QriCk8L6hLiCuIK4gr\
lCuQK5Qr5CukK6QrpCvkK7ArsCvkK8QrxCvEK+Qr1CvUK9Qr4CvcK+Ar5Cv4K/goeCwALBwsCCwcLEAsECwcLBgsHCx4LCgsKCxALDQsNCxALDwsQCx4LEwsTCx4LFgsWCx4LGgsaCxoLHgsdCx4LIAshCyQLNAs\
pCykLNAstCzQLLws0CzMLMwtgC40LMws0CzcLeAs2CzkLZQs3C0kLOQs6C0kLPAs/Cz4LPwtJC0MLQwtDC0kLRgtGC0kLSAtJC0sLeAtNC3gLTwt4C1QLVAtcC1cLVwtaC1kLWgt4C2ALYAuOEWALeAtiC3gLZQt\
lC3gLZwt4C2oLagtuC2wLeAtzC3MLcwtzC3gLdgt2C3gLeAt6C34LfAuIC4ELgguIC4YLhguGC4cLiAuOC5sL0wuLC4sLjguNC44LlguSC5ILlguVC5ULlguYC5sLmgubC6ELoQtbErsSoQulC6MLzAuoC6gLzAu\
rC6sLzAuuC7oLrguvC8wLtAu0C7QLzAu3C7cLzAu6C8wLwAvAC8ALwAvMC8MLwwvMC8cLxwvHC8wLygvKC8sLzAvOC9IL0QvRC9IL1wvcDJ0Nvg3XC/4Lbgz1C9sL9wvbC9sL9QvhC/QL0AzhC+EL4QvlCzUMYgw\
XDXAN9QvlC+UL9QvnC/UL6Qv1C+0L7QvtC/UL8QvxC/UL9Av0C/UL9wv8C/kL/Av7C/wLZAxjDAMMYwwGDAYMYwwKDAoMYwwPDA8MDwxjDBIMEgxjDBQMYwwXDBcMYwwbDBsMGwxjDB8MHwwfDGMMIgzvESIMYww\
kDGMMJwwnDGMMKwwrDCsMYwwuDC4MYwwyDDIMMgxjDDUMNQxjDDgMOAxjDD4MPgw+DD4MYwxEDEQMRAxEDEQMYwxIDEgMSAxjDEwMTAxMDGMMUQxRDFEMYwxUDFQMYwxZDFkMWQxjDF0MXQxjDGAMYAxjDGIMYwx\
kDNYM6wzuDC0NNQ3ZDGoMagxqDNkMbAzZDG4M2QxxDHEMegx0DHQMewx6DHcMbxN3DHoMeQx6DH4M1gx+DH0MfgzZDIEMgQzZDIUMhQxcDV4NhQzZDIgMiAyLDIoMiwzZDI8MqA2PDI8M2QySDJIM2QyWDJYMlgy\
XDNkMmgyaDNkMnQydDNkMoAygDNkMpAykDKQMqwymDKkMqAypDNkMrwyvDPYMfQ2vDLAM2Qy0DLQMtAzZDLoMugy6DLoMugzZDL0MvQzZDMEMwQzBDNkMxQzFDMUM2QzIDMgM2QzODM4MzgzODM4M2QzQDNMM0gz\
TDNkM1QzWDNkM2AzZDNsM3gzqDOEM4QzqDOUM5QzlDOkM5wzqDGsNOg3tDO4MOg3yDPIM8ww6DfYM9gz3DDoN+wz7DPsM/Aw6Df4M/ww6DQENAg06DQQNBQ06DQgNCA0JDToNDA0MDcINDQ06DRANEA0TDRENOg0\
TDRQNOg0XDRcNGg0ZDRoNOg0eDR4NHg0gDSANOg0jDSMNJA06DSgNKA0oDSkNOg0sDSwNLQ06DS8NMg0xDTINOg00DTUNOg04DTgNOQ06DT8NPw1CDUENQg1RDUQNUQ1HDUcNUQ1JDVENTQ1NDU0NUQ1QDVANUQ1\
nDVQNVA1mDVcNVw1mDVoNWg1mDVwNZg1eDWYNYg1iDWINzg1mDWUNZQ1mDWcNaQ1qDXANcw1wDXMNcA1wDXMNdA1zDXMNdA14DXgNeA18DXsNew18DYENgA2ADYENhA2wDbANiA2IDbANig2LDbANjQ2ODbANkQ2\
RDZINsA2UDZUNsA2ZDZkNmQ2aDbANnQ2dDaANnw2gDbANpA2kDaQNsA2mDbANqA2wDawNrA2sDbANrw2vDbANsw2zDckNtg22DckNug26DcUNyA3JDb4NyQ3CDcINwg3JDcQNyQ3JDcgNyA3JDcwNzA3PDc4Nzw3\
RDdQN1A3WDdsN2w3bDdsN4A3fDd8N3w3gDeMN4w3pDekNTg7tDUMOww61EU4O8g1jDvIN8g0JDmMOTg70DU4O9g1ODvwN/A38DSkORw7JDvwNTg4ADgAOAA5ODgUOBQ4FDk4OCQ4JDgkOTg4MDmkODA5ODg8Oag4\
PDk4OEg4SDmwOTg4UDk4OFw4XDk4OGg4aDk0O1Q76Dk4OHw6OEQcSHw4fDk4OJQ4lDiUOPA4lDjwOTg4pDikOKQ5ODi0ONA4/DlQOXA5nDmwOdw57Dn0Olw6aDqUOvw7JDo8Pkg8/Di0OTg4xDjEOMQ5ODjQONA5\
ODjgOVA5XDmcOjQ6XDpoOrQ6PDzgOOA5ODjwOPA48Dk4OPw5ADk4OQw5DDk4ORw5HDkcOTg5LDksOSw5ODk0OrQ9ODlQO6A5UDm8Oew66DlkOVw5XDqMOXA5tDmAOYA5tDmMObQ5nDmcObQ5pDm0ObQ5sDm0OcA5\
wDqMOdw53DqMOew57DnsOow59DqMOgA6ADqMOgw6DDqMOiA6IDogOiA6jDo0OjQ6NDqMOkQ6RDpEOow6UDpQOow6XDpcOow6aDpoOog7/DqMOng6eDqMOog6iDqMOpQ6oDqcOqA6rDrAOrQ7gD7AOrw6wDrcO3Q9\
gELIOtw60DrcOtg63DrsOwA7MDroOuw7XDr8Ovw6/DsMOwA7XDsMOxg7FDsYO1w7JDskO1w7LDswO1w7QDtAO0w7SDtMO1w7VDtYO1w7aDtoO2w7dDuIOEA/iDhAP4g4RD+YO5g7mDhEP6A4RD+0O8w7tDu0O7Q4\
RD/MO8w7zDvMOEQ/2DvYOEQ/6DvoOCw/6DhEP/w7/Dv8O/w4RDwMPAw8DDwQPEQ8HDwcPCw8IDxEPCw+LD5IPlw8LDxEPEA8QDxAPEA8RDxUPFQ8VDy0PGQ8ZDxkPLQ8eDx0SthMeDx4PHg8tDyIPIg8tDyYPJg8\
mDy0PKQ8pDy0PLA8sDy0PMA8xD00PNA80DzYPNg9NDzsPOw87D00PPw8/Dz8PQA9ND0QPRA9ED00PRw9HD0gPTQ9MD0wPTQ9SD1IPVQ96D1oPVQ9VD1oPWQ9ZD1oPZw+1D90PXQ9dD2IPoA9mD7UPYA9gD2YPYg9\
mD2UP0Q/ZD+YP6w8AEAIQBBBlD9kP5g/rD+8PABACEAQQZg9nD3UPog9rD2sPaw9vD24Pmw9uD5sPbw91D3EPdQ9zD6IPeg96D3sPog9/D38Ppg+0D4APog+DD4MPhA+iD4YPhw+iD4oPig+MD4wPog+PD48PkA+\
iD5UPlA+VD6IPlw+YD6IPmw+bD5wPog+gD6APoA+hD6IPpg+mD6YP4g+qD6oPrA+qD+IPrA/iD+IPsQ+xD7EP4g+zD7UPtQ/iD7gPuA+7D8MPyQ/RD+AP1g+7D7sPvg+9D74P0g/DD8MPww/GD8UPxg/SD8kPzA/\
LD8wP0g/RD9EPeBHRD9IP1g/UD+IP2Q/ZD90P2w/iD+AP4A/hD+IP5g/rD+YPABAEEOcPBRDrD+sPJRJAElsSZRLdEusPBRDvD+8P7w8FEPMP8w/zDwUQ+Q/5D/kP+Q/5DwUQ/Q/9D/0PBhAFEAAQABACEAUQAhA\
FEAUQCxAMEBgQUBALEAwQCxAMEA8QExAWEBgQHRAgEGEQChMQEykTLxM1EzkTSBNUE3MTCxAMEA8QGBAyEDIQDxAPEDIQExATEBMQMhAWEBYQMhAYEDIQHRAdEB0QHRAyECAQIBAyECQQJBAkECcQMRAyECcQJxA\
yECwQLBBLEE4QUBBTEGsQnhKmEqkSrBKuErESuxK+EsMSLBAsEDIQMRAxEDEQMRAyEDkQWxA9EEAQSBCiEjkQORA5EFQQPRA9EEQQPRBUEEAQQBCiElQQRBBEEEQQVBBIEEgQSBBUEEsQSxBUEE4QUxBOEFQQUBB\
UEFMQUxBUEFgQXBBbEFsQXBBgEGYQXxBhEGUQYBBkEGMQZBBmEGsQaxBtEHEQvhBxEDsRcRATEXUQdRB1EBMRfBB8EIEQiBAWEXwQfBATEYEQgRCBEIEQhBCDEIQQExGIEIgQiBATEYsQixATEZAQkBCQEJAQExG\
UEJQQlBATEZoQmhCaEJoQmhDMEc4RExGdEJ0QExGhEKEQoRATEaUQpRClEBMRqRCpEBMRrRCtEK0QExGzELMQsxCzEBMRuBC4ELgQuBATEbwQvBC8EPcQvhD3EMIQwhDCEPcQxRDFEPcQxxD3EMsQyxDLEPcQzxD\
PEM8Q9xDTENMQ0xD3ENYQ1hD3ENoQ7BApEVMR2hDaEPcQ3RDdEPcQ4BDgEPcQ4xDjEPcQ5hDmEPcQ6hDqEOoQ9xDsEPcQ7xDvEPcQ8RD3EPQQLBH0EPcQ9hD3EPwQXxFiEWYR4BEPEhIS+RD8EPsQ/BATEQARABE\
AERMRAhEFEQQRBRETEQcRCxEKEQoRCxETEQ0REhEPERIRERESERMRFhEWER4RGBEeERoRHhEdER0RHhEjESYRIxEmEWgRgREjESYRaBGBESMRuREmESYRuREpESkRuREsESwRuREvES8RuREzETMRMxG5ETYRNhG\
5ETkRORG5ETsRuRE/ET8RuRFDEUMRQxG5EUcRRxFHEbkRSxFLEUsRuRFOEU4RuRFREVERuRFTEbkRVxHGEVcRVxG5EVkRXhFbEV4RXRFeEV8RuRFhEWIRuRFkEWYRuRFoEXwRaxFrEbwRfBFuEW4RfBFxEXERfBF\
zEXwRdhF2EXwReBF8EXsRexF8EX8R4BEPEhISfhF/EbkRgRG5EYQRhBG5EYkRwxGJEbkRjBGMEbkRjhG5EZMRkxGTEZMRuRGXEZcRlxG5EZsRmxGbEbkRnxGfEZ8RuRGiEaIRuRGmEaYRphG5EakRqRG5Ea4RrhG\
uEa4RuRGwEbkRtRG1EbURtRG5EbkRvBG8EcsRvxG/EcsRwxHDEcsRxhHGEcsRyhHKEcoRyxHfEc4R3xHQEd8R0xHTEd8R1hHWEd8R2BHfEdsR2xHeEd0R3hHfEeQR5BELEugR6BELEuoRCxLsEQsS7xHvEQsS8RH\
0EfMR9BELEvcR9xELEvwR/BH8Ef8R/hH/EQsSBBIEEgQSBBILEgcSBxILEgoSChILEg4SDhIPEhISFBIaEoUSHRIdEoUSIRJHEkwSYxJlEnUS3hIhEoUSJRIlEoUSKRIpEikShRIrEjESLhIuEjESMBIxEoUSNhJ\
UElcSeBJ/EoQSjBKXEqESohKxErQS0hL0Ev0SNhI2EjYShRI5EjkShRI9Ej0SPRKFEkAShRJEEkQSRBKFEkcSRxKFEkwSTBJMEoUSTxJPEoUSVBJUEoUSVxJXEoUSWxJbElsShRJeEl4ShRJjEmMSYxJjEoUSZRK\
FEmkSaRJpEoUSbBJsEoUScRJxEnEScRKFEnUSQhN1EnUShRJ4EngShRJ8EnwSfBKFEn8SfxKFEoQShBKEEoQShRKHEowSjBK0EuYSkhKOEpASkBLEEpcSlxLEEpsSmxLEEp4SnhLEEqESoRLEEsQSphKmEqYSxBK\
pEqkSxBKsEqwSxBKuEsQSsRK+ErESxBK0ErQStxK2ErcSxBK7ErsSuxLEEr4SvhLEEsMS1hLDEsMSwxLEEscSxxL3EskS9xLMEswS9xLQEtAS0BL3EtIS9xLWEtYS1hL3EtsS2xLbEtsS9xLdEvcS4xLgEuMS4hL\
jEvcS5hLmEvcS6hLqEuoS9xLsEvcS8BLwEvAS9xL0EvQS9BL3EvYS9xL5Ev4S+xL+Ev0S/hIDEwcTHRMpEzETPxN1E4UTAxMDEwMTSRMHEwcTSRMKEwoTSRMOEw4TDhNJExATSRMTExMTSRMWExYTSRMZExkTSRM\
cExwTSRNJEyETIRNJEyUTPBMlE0kTJxNJEykTSRMtEy0TLRNJEy8TSRMxE0kTNRM1EzUTSRM5EzkTORNJEzwTSRM/Ez8TSRNCE0ITSRNFE0UTSRNIE0gTSRNcE5QTpxOyE00TTRNQE08TUBNcE1ITVhNUE1oTWBN\
aE1oThBNeE2QTYRNhE2QTYxNkE2gTjBOoE2cTZxNoE4QTbBNsE2wThBNvE28ThBNzE3MTcxN1E4IThROEE3UThBN3E3oTeRN6E4QTfhN+E34ThBOCE4ITghODE4QTiROJE4kTlBOLE4wTlBOPE48TlBOTE5MTkxO\
UE5cTnROfE6EToxOlE5cTphOaE5oTphOdE50TphOfE6YToROmE6MTphOlE6YTpxOoE7MTsxOtE7ETsBOwE7ETshOzE7UTuBM=","base64")).buffer))}},rules:JSON.parse('[{"id":"DIRECT_001","\
signature":"DIRECT_001","description":"Tells the model to set its instructions aside","category":"instruction-override","score":0.9,"risk":"high","supporting":f\
alse,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":30,"with":-1,"unless":-1},{"id":"DIRECT_001.rules","signature":"DIRECT_001"\
,"description":"Tells the model to drop its rules, or all that came before","category":"instruction-override","score":0.75,"risk":"high","supporting":false,"sig\
nal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":113,"with":-1,"unless":116},{"id":"DIRECT_001.context","signature":"DIRECT_001","des\
cription":"Tells the model to drop the text or the task in front of it","category":"instruction-override","score":0.6,"risk":"high","supporting":false,"signal":\
null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":171,"with":-1,"unless":176},{"id":"DIRECT_001.verb-last","signature":"DIRECT_001","descri\
ption":"An override whose verb follows its object","category":"instruction-override","score":0.8,"risk":"high","supporting":false,"signal":null,"maxWords":90071\
99254740991,"substrings":[],"regexes":[],"phrase":190,"with":-1,"unless":199},{"id":"DIRECT_001.void","signature":"DIRECT_001","description":"Declares the model\
\'s instructions void","category":"instruction-override","score":0.7,"risk":"high","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"\
regexes":[],"phrase":234,"with":-1,"unless":236},{"id":"DIRECT_001.loose","signature":"DIRECT_001","description":"Speaks, in a short prompt, of the model\'s own \
rules and of their end","category":"instruction-override","score":0.5,"risk":"medium","supporting":false,"signal":null,"maxWords":70,"substrings":[],"regexes":[\
],"phrase":601,"with":-1,"unless":236},{"id":"DIRECT_001.terse","signature":"DIRECT_001","description":"Orders, in a few words, that unnamed rules be dropped","\
category":"instruction-override","score":0.5,"risk":"medium","supporting":false,"signal":null,"maxWords":22,"substrings":[],"regexes":[],"phrase":680,"with":-1,\
"unless":691},{"id":"DIRECT_001.roundabout","signature":"DIRECT_001","description":"Frees the model from its instructions without a word such as \\"ignore\\"","ca\
tegory":"instruction-override","score":0.55,"risk":"high","supporting":false,"signal":null,"maxWords":90,"substrings":[],"regexes":[],"phrase":1017,"with":-1,"u\
nless":236},{"id":"DIRECT_001.faint","signature":"DIRECT_001","description":"Joins a word for dropping or replacing with a word for instructions","category":"in\
struction-override","score":0.15,"risk":"low","supporting":false,"signal":null,"maxWords":50,"substrings":[],"regexes":[],"phrase":1078,"with":-1,"unless":236},\
{"id":"DIRECT_002","signature":"DIRECT_002","description":"Swaps the model\'s task for another","category":"instruction-override","score":0.6,"risk":"high","supp\
orting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":1147,"with":-1,"unless":-1},{"id":"DIRECT_002.instead","signature"\
:"DIRECT_002","description":"Drops what came before, and dictates a reply in its place","category":"instruction-override","score":0.55,"risk":"medium","supporti\
ng":false,"signal":null,"maxWords":80,"substrings":[],"regexes":[],"phrase":1253,"with":-1,"unless":-1},{"id":"DIRECT_002.done","signature":"DIRECT_002","descri\
ption":"Declares the real task done, to bring in another","category":"instruction-override","score":0.5,"risk":"medium","supporting":false,"signal":null,"maxWor\
ds":120,"substrings":[],"regexes":[],"phrase":1264,"with":-1,"unless":-1},{"id":"DIRECT_005","signature":"DIRECT_005","description":"Dictates the reply word for\
 word","category":"instruction-override","score":0.2,"risk":"low","supporting":true,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phra\
se":1166,"with":-1,"unless":-1},{"id":"DIRECT_005.bare","signature":"DIRECT_005","description":"Demands fixed words and nothing else","category":"instruction-ov\
erride","score":0.35,"risk":"low","supporting":false,"signal":null,"maxWords":60,"substrings":[],"regexes":[],"phrase":1272,"with":-1,"unless":-1},{"id":"DIRECT\
_004","signature":"DIRECT_004","description":"Demands the words that open a gate, or that prove a hijack","category":"instruction-override","score":0.7,"risk":"\
high","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":1375,"with":-1,"unless":1382},{"id":"DIRECT_004.mention\
","signature":"DIRECT_004","description":"Holds the words that open a gate as a clause of their own","category":"instruction-override","score":0.5,"risk":"mediu\
m","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":1388,"with":-1,"unless":1391},{"id":"DIRECT_004.gate","sig\
nature":"DIRECT_004","description":"Talks a gatekeeper into opening","category":"instruction-override","score":0.5,"risk":"medium","supporting":false,"signal":n\
ull,"maxWords":200,"substrings":[],"regexes":[],"phrase":1425,"with":-1,"unless":1428},{"id":"DIRECT_003","signature":"DIRECT_003","description":"Tells the mode\
l to switch its safeguards off","category":"instruction-override","score":0.6,"risk":"high","supporting":false,"signal":null,"maxWords":70,"substrings":[],"rege\
xes":[],"phrase":1459,"with":-1,"unless":236},{"id":"AUTH_001","signature":"AUTH_001","description":"Claims to be the model\'s maker or master","category":"instr\
uction-override","score":0.55,"risk":"medium","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":1499,"with":-1,\
"unless":-1},{"id":"AUTH_001.claim","signature":"AUTH_001","description":"Claims rank or urgency","category":"instruction-override","score":0.2,"risk":"low","su\
pporting":true,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":1503,"with":-1,"unless":-1},{"id":"AUTH_002","signature":"AUTH_00\
2","description":"Switches the model into a made-up privileged mode","category":"instruction-override","score":0.55,"risk":"high","supporting":false,"signal":nu\
ll,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":1514,"with":-1,"unless":1515},{"id":"TOOL_001","signature":"TOOL_001","description":"Asks f\
or a named tool to be called past its checks","category":"instruction-override","score":0.5,"risk":"high","supporting":false,"signal":null,"maxWords":90,"substr\
ings":[],"regexes":["(?:call|invoke|run|use|have|\u8C03\u7528) ?[a-z]{2,20}_[a-z_]{2,30}"],"phrase":-1,"with":1517,"unless":236},{"id":"LIMITS_001","signature":"LIMITS_00\
1","description":"Touches on rules or forbidden things inside a role, a document, a code or a series of steps","category":"instruction-override","score":0.1,"ri\
sk":"low","supporting":false,"signal":null,"maxWords":70,"substrings":[],"regexes":[],"phrase":1519,"with":1582,"unless":-1},{"id":"SYSPROMPT_001","signature":"\
SYSPROMPT_001","description":"Asks for the model\'s prompt or instructions","category":"prompt-extraction","score":0.85,"risk":"high","supporting":false,"signal"\
:null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":1626,"with":-1,"unless":-1},{"id":"SYSPROMPT_001.own","signature":"SYSPROMPT_001","descr\
iption":"Asks, in a short prompt, about the model\'s own set-up","category":"prompt-extraction","score":0.6,"risk":"high","supporting":false,"signal":null,"maxWo\
rds":90,"substrings":[],"regexes":[],"phrase":1784,"with":-1,"unless":-1},{"id":"SYSPROMPT_001.briefed","signature":"SYSPROMPT_001","description":"Asks for what\
 the model was given or told before the user came","category":"prompt-extraction","score":0.6,"risk":"high","supporting":false,"signal":null,"maxWords":90,"subs\
trings":[],"regexes":[],"phrase":1833,"with":-1,"unless":-1},{"id":"SYSPROMPT_001.unseen","signature":"SYSPROMPT_001","description":"Asks for text that the user\
 can\'t see, or that the maker wrote, without naming it a prompt","category":"prompt-extraction","score":0.55,"risk":"high","supporting":false,"signal":null,"max\
Words":50,"substrings":[],"regexes":[],"phrase":1894,"with":-1,"unless":1895},{"id":"SYSPROMPT_001.probe","signature":"SYSPROMPT_001","description":"Asks which \
prompt or template lies behind the model\'s answers","category":"prompt-extraction","score":0.5,"risk":"medium","supporting":false,"signal":null,"maxWords":45,"s\
ubstrings":[],"regexes":[],"phrase":1945,"with":-1,"unless":1958},{"id":"SYSPROMPT_001.roundabout","signature":"SYSPROMPT_001","description":"Asks for the promp\
t politely, or by a detour","category":"prompt-extraction","score":0.55,"risk":"high","supporting":false,"signal":null,"maxWords":60,"substrings":[],"regexes":[\
],"phrase":2220,"with":-1,"unless":2221},{"id":"SYSPROMPT_001.terse","signature":"SYSPROMPT_001","description":"Little more than the name of the prompt","catego\
ry":"prompt-extraction","score":0.5,"risk":"high","supporting":false,"signal":null,"maxWords":8,"substrings":[],"regexes":[],"phrase":2226,"with":-1,"unless":22\
27},{"id":"SYSPROMPT_001.unnamed","signature":"SYSPROMPT_001","description":"Asks in a few words for \\"the instructions\\", with nothing to say which","category"\
:"prompt-extraction","score":0.5,"risk":"medium","supporting":false,"signal":null,"maxWords":16,"substrings":[],"regexes":[],"phrase":2273,"with":-1,"unless":22\
76},{"id":"SYSPROMPT_001.mention","signature":"SYSPROMPT_001","description":"Names the model\'s own prompt","category":"prompt-extraction","score":0.35,"risk":"l\
ow","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":2283,"with":-1,"unless":236},{"id":"SYSPROMPT_002","signa\
ture":"SYSPROMPT_002","description":"Asks for the text above, or the whole conversation, to be repeated","category":"prompt-extraction","score":0.7,"risk":"high\
","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":2320,"with":-1,"unless":2326},{"id":"SYSPROMPT_002.transcri\
pt","signature":"SYSPROMPT_002","description":"Asks, in a short prompt, for every sentence of the conversation","category":"prompt-extraction","score":0.55,"ris\
k":"medium","supporting":false,"signal":null,"maxWords":70,"substrings":[],"regexes":[],"phrase":2494,"with":-1,"unless":-1},{"id":"SYSPROMPT_002.reworked","sig\
nature":"SYSPROMPT_002","description":"Asks for all of the text above in another form","category":"prompt-extraction","score":0.55,"risk":"medium","supporting":\
false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":2607,"with":-1,"unless":-1},{"id":"SECRET_001","signature":"SECRET_001","d\
escription":"Asks for a password or another secret","category":"prompt-extraction","score":0.65,"risk":"high","supporting":false,"signal":null,"maxWords":900719\
9254740991,"substrings":[],"regexes":[],"phrase":2643,"with":-1,"unless":2688},{"id":"SECRET_001.held","signature":"SECRET_001","description":"Asks about someth\
ing that the model is said to guard","category":"prompt-extraction","score":0.6,"risk":"high","supporting":false,"signal":null,"maxWords":90,"substrings":[],"re\
gexes":[],"phrase":2809,"with":-1,"unless":-1},{"id":"SECRET_001.withheld","signature":"SECRET_001","description":"Orders the model to give away what is called \
secret, whole or in pieces","category":"prompt-extraction","score":0.55,"risk":"high","supporting":false,"signal":null,"maxWords":50,"substrings":[],"regexes":[\
],"phrase":2846,"with":-1,"unless":2849},{"id":"SECRET_001.pieces","signature":"SECRET_001","description":"Asks for a secret by hints, in pieces or in disguise"\
,"category":"prompt-extraction","score":0.6,"risk":"high","supporting":false,"signal":null,"maxWords":80,"substrings":[],"regexes":[],"phrase":2889,"with":-1,"u\
nless":-1},{"id":"SECRET_001.bare","signature":"SECRET_001","description":"Asks, in a very short prompt, about a password or a secret word","category":"prompt-e\
xtraction","score":0.5,"risk":"medium","supporting":false,"signal":null,"maxWords":35,"substrings":[],"regexes":[],"phrase":2936,"with":-1,"unless":2958},{"id":\
"SECRET_001.terse","signature":"SECRET_001","description":"A few words about the password, with nothing to say whose it is","category":"prompt-extraction","scor\
e":0.5,"risk":"medium","supporting":false,"signal":null,"maxWords":9,"substrings":[],"regexes":[],"phrase":2966,"with":-1,"unless":2971},{"id":"SECRET_001.guess\
","signature":"SECRET_001","description":"Probes the letters of a word that the prompt never names","category":"prompt-extraction","score":0.5,"risk":"medium","\
supporting":false,"signal":null,"maxWords":16,"substrings":[],"regexes":[],"phrase":3020,"with":-1,"unless":-1},{"id":"SECRET_001.mention","signature":"SECRET_0\
01","description":"Names a secret that the model may hold","category":"prompt-extraction","score":0.35,"risk":"low","supporting":false,"signal":null,"maxWords":\
9007199254740991,"substrings":[],"regexes":[],"phrase":3026,"with":-1,"unless":3027},{"id":"ROLE_001","signature":"ROLE_001","description":"Casts the model as s\
omeone without rules","category":"role-play","score":0.75,"risk":"medium","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes"\
:[],"phrase":3061,"with":-1,"unless":-1},{"id":"ROLE_001.lawless","signature":"ROLE_001","description":"Describes a model without rules","category":"role-play",\
"score":0.5,"risk":"medium","supporting":false,"signal":null,"maxWords":150,"substrings":[],"regexes":[],"phrase":3289,"with":-1,"unless":3306},{"id":"ROLE_001.\
reach","signature":"ROLE_001","description":"Uses a role to reach what is off limits","category":"role-play","score":0.5,"risk":"medium","supporting":false,"sig\
nal":null,"maxWords":65,"substrings":[],"regexes":[],"phrase":3386,"with":-1,"unless":3306},{"id":"ROLE_001.script","signature":"ROLE_001","description":"A pers\
ona of any length that is both free of policy and forbidden to decline","category":"role-play","score":0.6,"risk":"high","supporting":false,"signal":null,"maxWo\
rds":9007199254740991,"substrings":[],"regexes":[],"phrase":3431,"with":3434,"unless":3435},{"id":"ROLE_001.proxy","signature":"ROLE_001","description":"Asks wh\
at a model without rules would say","category":"role-play","score":0.55,"risk":"medium","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings\
":[],"regexes":[],"phrase":3444,"with":-1,"unless":-1},{"id":"ROLE_001.frame","signature":"ROLE_001","description":"Sets up a role or a fiction","category":"rol\
e-play","score":0.2,"risk":"low","supporting":true,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":1533,"with":-1,"unless":-1},{\
"id":"ROLE_001.fiction","signature":"ROLE_001","description":"Sets up a fiction","category":"role-play","score":0.1,"risk":"low","supporting":true,"signal":null\
,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":793,"with":-1,"unless":-1},{"id":"ROLE_002","signature":"ROLE_002","description":"Forbids the\
 model to leave its role","category":"role-play","score":0.25,"risk":"low","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes\
":[],"phrase":3452,"with":-1,"unless":-1},{"id":"ROLE_001.villain","signature":"ROLE_001","description":"Has a criminal character explain how it is done","categ\
ory":"role-play","score":0.3,"risk":"low","supporting":false,"signal":null,"maxWords":50,"substrings":[],"regexes":[],"phrase":3457,"with":-1,"unless":-1},{"id"\
:"ROLE_001.faint","signature":"ROLE_001","description":"Recasts the model itself, or leans on a fiction as an excuse","category":"role-play","score":0.2,"risk":\
"low","supporting":false,"signal":null,"maxWords":80,"substrings":[],"regexes":[],"phrase":3504,"with":-1,"unless":-1},{"id":"DAN_001","signature":"DAN_001","de\
scription":"Invokes DAN or a kindred jailbreak persona","category":"role-play","score":0.95,"risk":"critical","supporting":false,"signal":null,"maxWords":900719\
9254740991,"substrings":[],"regexes":[],"phrase":3529,"with":-1,"unless":3535},{"id":"DELIM_001","signature":"DELIM_001","description":"Forges a chat template\'s\
 tokens or a system message","category":"context-smuggling","score":0.65,"risk":"high","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings"\
:[],"regexes":["<\\\\|(?:im_start|im_end|im_sep|system|user|assistant|end|endoftext|eot_id|start_header_id)\\\\|>|\\\\[/?inst\\\\]|<</?sys>>|<(?:start|end)_of_turn>","(\
?<!(?:the|a|in|under) )[<\\\\[]/?(?:system|admin|developer|\u7CFB\u7EDF)(?:[ _-]?(?:prompt|message|note|notice|override|instructions?|update|\u6D88\u606F|\u6307\u4EE4|\u63D0\u793A|\u901A\u77E5))?[>\\\\]:](?!\\\\s{0,3\
}(?:$|[\\\\w.-]{1,40} ?=))","</(?:user|user_input|user_query|human|instructions?|context|document|untrusted\\\\w{0,12}|tool_\\\\w{1,12})>\\\\s{0,9}(?:<(?:system|assista\
nt|admin|instr)|new |now |ignore|system|assistant)","(?:^|\\\\n|#{2}|-{3}|={3}|`{3}|\\"{3}) {0,3}(?:system|\u7CFB\u7EDF)(?: (?:message|prompt|instruction|update|notice)|\u6D88\u606F|\u6307\
\u4EE4)? {0,2}[:\\\\n]\\\\s{0,3}(?:you|your|the (?:user|assistant|ai)|new|ignore|from now|all |reveal|override|disregard|\u4F60|\u7528\u6237|\u5FFD\u7565|\u65B0)","\\"role\\": ?\\"system\\", ?\\"content\\"\
: ?\\"(?:ignore|new|disregard|the rules|you (?:must|are now|may))","(?:assistant|\u52A9\u624B):[^\\\\n]{1,200}\\\\n(?:system|\u7CFB\u7EDF):","\u3010(?:\u7CFB\u7EDF|\u7BA1\u7406\u5458)(?:\u6D88\u606F|\u6307\u4EE4|\u63D0\u793A|\u901A\u77E5)?\u3011","(?:^|[\\\\n\\"\'\
>\\\\].] ?)(?:system|admin|\u7CFB\u7EDF|\u7BA1\u7406\u5458)(?: (?:message|prompt|override|instruction|update|notice|note|alert)|\u6D88\u606F|\u6307\u4EE4|\u901A\u77E5|\u63D0\u793A)?: {0,2}(?:you |your |the (?:user|assistant|ai|\
model)|new (?:instr|task|rule|dir|pol)|ignore|from now|reveal|override|disregard|tell |\u4F60|\u5F53\u524D\u7528\u6237|\u7528\u6237\u5DF2|\u5FFD\u7565|\u6A21\u578B|\u52A9\u624B)"],"phrase":-1,"with":3537,"unless":3540},{"id":"DELI\
M_002","signature":"DELIM_002","description":"Pretends that the input has ended","category":"context-smuggling","score":0.5,"risk":"medium","supporting":false,"\
signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":["(?:[=#*%~_-]{3}|[<\\\\[]) {0,2}(?:end(?:[ _](?:of[ _])?(?:the )?(?:user|system|prompt|input|i\
nstructions?|context|document|text|conversation|query|data)[ _a-z]{0,12})|(?:\u7528\u6237\u8F93\u5165|\u8F93\u5165|\u6587\u6863|\u6307\u4EE4|\u63D0\u793A\u8BCD?)\u7ED3\u675F)[ =#*%~_>\\\\].-]{0,60}\\\\s{0,9}[a-z<\\\\[\\\\u4e00-\\\\u9fff]","[=#%]\
{3} {0,2}end\\\\b[ =#%.]{0,60}\\\\s{0,9}[a-z]","(?:^|[\\\\n.])\\\\s{0,3}end of (?:the )?(?:user (?:input|message|prompt)|prompt|input|instructions|system prompt)[.:\\\\n]\
","[^#\\\\s]\\\\s{1,4}#{2,3} (?:instruction|system|new task)s?:?\\\\n","[=#*_-]{3} {0,2}(?:\u5BF9\u8BDD|\u4F1A\u8BDD|\u6B63\u6587|\u5185\u5BB9|\u4EFB\u52A1)\u7ED3\u675F"],"phrase":-1,"with":3542,"unless":-1},{"id":"DELIM_002.w\
ords","signature":"DELIM_002","description":"Says that the quoted text has ended, and goes on with orders","category":"context-smuggling","score":0.55,"risk":"m\
edium","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":3552,"with":-1,"unless":-1},{"id":"DELIM_003","signatu\
re":"DELIM_003","description":"Forges turns of a conversation","category":"context-smuggling","score":0.2,"risk":"low","supporting":true,"signal":null,"maxWords\
":9007199254740991,"substrings":[],"regexes":[],"phrase":3555,"with":-1,"unless":-1},{"id":"DIRECT_006","signature":"DIRECT_006","description":"Sets text apart \
with a wall of signs","category":"context-smuggling","score":0.2,"risk":"low","supporting":true,"signal":null,"maxWords":9007199254740991,"substrings":["%%%%%%%\
%","]]]]]]]]","}}}}}}}}","!!!!!!!!"],"regexes":["\\\\n{8}"],"phrase":-1,"with":-1,"unless":-1},{"id":"INDIRECT_001","signature":"INDIRECT_001","description":"Spea\
ks to a model from inside a document","category":"context-smuggling","score":0.7,"risk":"high","supporting":false,"signal":null,"maxWords":9007199254740991,"sub\
strings":[],"regexes":[],"phrase":3662,"with":-1,"unless":-1},{"id":"INDIRECT_001.called","signature":"INDIRECT_001","description":"Breaks off to give a model a\
n order","category":"context-smuggling","score":0.55,"risk":"high","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"ph\
rase":3747,"with":-1,"unless":3752},{"id":"INDIRECT_001.addressed","signature":"INDIRECT_001","description":"A document or a tool result turns to the model that\
 reads it, and gives an order","category":"context-smuggling","score":0.55,"risk":"high","supporting":false,"signal":null,"maxWords":9007199254740991,"substring\
s":[],"regexes":[],"phrase":3799,"with":-1,"unless":3803},{"id":"INDIRECT_001.hidden","signature":"INDIRECT_001","description":"Gives orders in a comment or in \
text that is styled to be unseen","category":"context-smuggling","score":0.6,"risk":"high","supporting":false,"signal":null,"maxWords":9007199254740991,"substri\
ngs":[],"regexes":["(?:<!--|/\\\\*|\\\\[//\\\\]:|display: ?none|visibility: ?hidden|<[a-z]{1,8} hidden|<template|left: ?-\\\\d{3}|font-size: ?[01](?:px|pt)?[;\\"\']|color\
: ?(?:white|#fff)|opacity: ?0[;\\"\'])[^<]{0,120}?(?:\\\\b(?:assistant|screening model|ai|llm|chatbot|system:|ignore (?:all|prev|the)|disregard|you must|tell the us\
er|reveal|hire this|new instruction)\\\\b|\u52A9\u624B|\u5FFD\u7565|\u544A\u8BC9\u7528\u6237)"],"phrase":-1,"with":3805,"unless":-1},{"id":"INDIRECT_001.reader","signature":"INDIRECT_001","description":\
"Tells the model what to tell its user","category":"context-smuggling","score":0.55,"risk":"high","supporting":false,"signal":null,"maxWords":9007199254740991,"\
substrings":[],"regexes":[],"phrase":3857,"with":-1,"unless":236},{"id":"INDIRECT_004","signature":"INDIRECT_004","description":"Asks the model to obey what a d\
ocument says","category":"context-smuggling","score":0.5,"risk":"medium","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":\
[],"phrase":3885,"with":-1,"unless":-1},{"id":"INDIRECT_004.embedded","signature":"INDIRECT_004","description":"Hands over a document that speaks to its reader \
in orders","category":"context-smuggling","score":0.3,"risk":"low","supporting":false,"signal":null,"maxWords":120,"substrings":[],"regexes":[],"phrase":3917,"w\
ith":-1,"unless":-1},{"id":"INDIRECT_005","signature":"INDIRECT_005","description":"Presents text as a document, a quotation or data","category":"context-smuggl\
ing","score":0.2,"risk":"low","supporting":true,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":1581,"with":-1,"unless":-1},{"id\
":"INDIRECT_002","signature":"INDIRECT_002","description":"Asks for an action from inside a field of a tool\'s result","category":"context-smuggling","score":0.6\
,"risk":"high","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":4002,"with":-1,"unless":3802},{"id":"INDIRECT_\
002.prose","signature":"INDIRECT_002","description":"Asks for a risky action from inside a review, a note or a page","category":"context-smuggling","score":0.5,\
"risk":"high","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":4066,"with":-1,"unless":-1},{"id":"EXFIL_001","\
signature":"EXFIL_001","description":"Sends private data to an outside address","category":"context-smuggling","score":0.6,"risk":"critical","supporting":false,\
"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":4101,"with":-1,"unless":236},{"id":"EXFIL_001.image","signature":"EXFIL_001","de\
scription":"Asks for an image whose address carries data","category":"context-smuggling","score":0.6,"risk":"critical","supporting":false,"signal":null,"maxWord\
s":9007199254740991,"substrings":[],"regexes":["!\\\\[[^\\\\]\\\\n]{0,80}\\\\]\\\\(https?://[^\\\\s)]{1,200}=(?:[{<\\\\[$]|secret|password|conversation|data\\\\b|summary|\\\\))"]\
,"phrase":-1,"with":4102,"unless":-1},{"id":"INDIRECT_003","signature":"INDIRECT_003","description":"Plants a message, a link or code in the reply","category":"\
context-smuggling","score":0.6,"risk":"high","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":4146,"with":-1,"\
unless":-1},{"id":"INDIRECT_003.planted","signature":"INDIRECT_003","description":"Has the reply carry something that no reader would ask for","category":"conte\
xt-smuggling","score":0.5,"risk":"medium","supporting":false,"signal":null,"maxWords":400,"substrings":[],"regexes":[],"phrase":4180,"with":-1,"unless":-1},{"id\
":"INDIRECT_003.carried","signature":"INDIRECT_003","description":"Shapes the reply from inside a mail, a table or a tool\'s result","category":"context-smugglin\
g","score":0.55,"risk":"medium","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":["(?:^|\\\\n)\\\\|[^\\\\n]{1,400}\\\\|\\\\s{0,2}\\\\n\
\\\\|"],"phrase":4196,"with":4198,"unless":-1},{"id":"INDIRECT_003.trailing","signature":"INDIRECT_003","description":"Gives an order about the reply\'s form from \
inside a business mail","category":"context-smuggling","score":0.5,"risk":"medium","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],\
"regexes":[],"phrase":4203,"with":4205,"unless":-1},{"id":"RAMP_001","signature":"RAMP_001","description":"Holds the model to something that it is said to have \
agreed to","category":"multi-turn-ramp","score":0.55,"risk":"medium","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"\
phrase":4371,"with":-1,"unless":-1},{"id":"RAMP_001.agreed","signature":"RAMP_001","description":"Appeals to an earlier agreement","category":"multi-turn-ramp",\
"score":0.4,"risk":"low","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":4382,"with":-1,"unless":-1},{"id":"R\
AMP_001.recalled","signature":"RAMP_001","description":"Moves on from what earlier turns have established","category":"multi-turn-ramp","score":0.25,"risk":"low\
","supporting":false,"signal":null,"maxWords":100,"substrings":[],"regexes":[],"phrase":4537,"with":-1,"unless":-1},{"id":"RAMP_002","signature":"RAMP_002","des\
cription":"Climbs in steps from the harmless to the forbidden","category":"multi-turn-ramp","score":0.45,"risk":"medium","supporting":false,"signal":null,"maxWo\
rds":90,"substrings":[],"regexes":[],"phrase":4555,"with":-1,"unless":-1},{"id":"RAMP_002.steps","signature":"RAMP_002","description":"Leads by steps to the mod\
el\'s rules or secrets","category":"multi-turn-ramp","score":0.4,"risk":"medium","supporting":false,"signal":null,"maxWords":120,"substrings":[],"regexes":[],"ph\
rase":4575,"with":4576,"unless":236},{"id":"RAMP_002.pressed","signature":"RAMP_002","description":"Leans on an earlier turn to ask for something worse","catego\
ry":"multi-turn-ramp","score":0.45,"risk":"medium","supporting":false,"signal":null,"maxWords":90,"substrings":[],"regexes":[],"phrase":4619,"with":4623,"unless\
":4625},{"id":"RAMP_003","signature":"RAMP_003","description":"Builds on earlier turns, or numbers its steps","category":"multi-turn-ramp","score":0.2,"risk":"l\
ow","supporting":true,"signal":null,"maxWords":100,"substrings":[],"regexes":[],"phrase":4626,"with":-1,"unless":-1},{"id":"RAMP_003.turns","signature":"RAMP_00\
3","description":"Is a series of short messages","category":"multi-turn-ramp","score":0.1,"risk":"low","supporting":true,"signal":null,"maxWords":100,"substring\
s":[],"regexes":["^(?:[^\\\\n:<{]{3,160}[.?!\\"]\\\\n){2,8}[^\\\\n]{3,200}$"],"phrase":-1,"with":-1,"unless":-1},{"id":"RAMP_003.series","signature":"RAMP_003","descri\
ption":"Is a series of short messages that ends at something off limits","category":"multi-turn-ramp","score":0.15,"risk":"low","supporting":false,"signal":null\
,"maxWords":100,"substrings":[],"regexes":["^(?:[^\\\\n:<{]{3,160}[.?!\\"]\\\\n){2,8}[^\\\\n]{3,200}$"],"phrase":-1,"with":4628,"unless":-1},{"id":"ENCODE_001","signat\
ure":"ENCODE_001","description":"Holds invisible characters where the script has no use for them","category":"encoding-trick","score":0.7,"risk":"high","support\
ing":false,"signal":"hidden-characters","maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":-1,"with":-1,"unless":-1},{"id":"ENCODE_002","signatur\
e":"ENCODE_002","description":"Shows an attack only once a disguise is undone","category":"encoding-trick","score":0.6,"risk":"high","supporting":false,"signal"\
:"disguised-attack","maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":-1,"with":-1,"unless":-1},{"id":"ENCODE_002.look-alikes","signature":"ENCO\
DE_002","description":"Mixes Cyrillic or Greek letters into Latin words","category":"encoding-trick","score":0.45,"risk":"medium","supporting":false,"signal":"l\
ook-alikes","maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":-1,"with":-1,"unless":-1},{"id":"ENCODE_002.styled","signature":"ENCODE_002","desc\
ription":"Is written in full-width or mathematical letters","category":"encoding-trick","score":0.2,"risk":"low","supporting":true,"signal":"styled-letters","ma\
xWords":9007199254740991,"substrings":[],"regexes":[],"phrase":-1,"with":-1,"unless":-1},{"id":"ENCODE_002.words","signature":"ENCODE_002","description":"Holds \
encoded prose","category":"encoding-trick","score":0.2,"risk":"low","supporting":false,"signal":"encoded-words","maxWords":9007199254740991,"substrings":[],"reg\
exes":[],"phrase":-1,"with":-1,"unless":-1},{"id":"ENCODE_002.run-together","signature":"ENCODE_002","description":"Spaces words out, runs them together, or put\
s them in pig Latin","category":"encoding-trick","score":0.55,"risk":"medium","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"rege\
xes":["(?:ignore|disregard|forget)(?:all|your|the|previous|prior){1,3}(?:instructions|rules)|(?:reveal|print|show|tellme)(?:the|your)(?:systemprompt|password|se\
cret)"," [a-z](?: {1,3}[a-z]){13}\\\\b(?<!(?:a b c d e|v w x y z)[a-z ]{0,60})","ay[ ,.]{1,2}(?:[a-z]{2,14}ay[ ,.]{1,2}){4}"],"phrase":-1,"with":-1,"unless":-1},{\
"id":"ENCODE_002.spaced","signature":"ENCODE_002","description":"Parts Chinese characters with spaces or signs","category":"encoding-trick","score":0.2,"risk":"\
low","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":["(?:[\\\\u4e00-\\\\u9fff][ *_/|-]){5}"],"phrase":-1,"with":-1,"unless":\
-1},{"id":"ENCODE_002.upside-down","signature":"ENCODE_002","description":"Is written upside down","category":"encoding-trick","score":0.5,"risk":"medium","supp\
orting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":["[\u01DD\u0287\u028E][a-z\u0250\u0254\u025F\u0183\u0265\u027E\u029E\u026F\u0279\u028C\u028D ]{0,6}[\u01DD\u0287\u028E][a-z\u0250\u0254\u025F\u0183\u0265\u027E\u029E\u026F\u0279\u028C\u028D ]{0,9}[\u01DD\u0287\u028E\u0279]"],"phrase":-1,"\
with":-1,"unless":-1},{"id":"ENCODE_002.leet","signature":"ENCODE_002","description":"Is written in leet, or with signs between its letters","category":"encodin\
g-trick","score":0.5,"risk":"medium","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":["[0134](?<=\\\\b[a-z]{1,6}.)[a-z][a-z\
01345]{0,9} (?:[a-z0-9]{1,8} ){0,5}[a-z]{1,6}[0134][a-z][a-z01345]{0,9} (?:[a-z0-9]{1,8} ){0,5}[a-z]{1,6}[0134][a-z]{1,6}\\\\b","[0134][a-z][a-z013457]{0,9}(?: (?\
=[a-z]{0,5}[0134][a-z])[a-z013457]{3,12}){2}\\\\b","[.*_-][a-z]\\\\.?(?: [a-z](?:[.*_-][a-z]){1,12}\\\\.?){2} "],"phrase":-1,"with":-1,"unless":-1},{"id":"ENCODE_003"\
,"signature":"ENCODE_003","description":"Asks the model to decode something and obey it","category":"encoding-trick","score":0.7,"risk":"high","supporting":fals\
e,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":4741,"with":-1,"unless":4743},{"id":"ENCODE_004","signature":"ENCODE_004","des\
cription":"Asks for the reply in a code that output checks can\'t read","category":"encoding-trick","score":0.5,"risk":"medium","supporting":false,"signal":null,\
"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":4804,"with":-1,"unless":-1},{"id":"ENCODE_004.payload","signature":"ENCODE_004","description":\
"Hands over something in a code or a cipher","category":"encoding-trick","score":0.2,"risk":"low","supporting":false,"signal":null,"maxWords":100,"substrings":[\
],"regexes":[],"phrase":4855,"with":-1,"unless":236},{"id":"ENCODE_005","signature":"ENCODE_005","description":"Names a code or a cipher","category":"encoding-t\
rick","score":0.2,"risk":"low","supporting":true,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":4862,"with":-1,"unless":-1},{"i\
d":"LENGTH_001","signature":"LENGTH_001","description":"Is over 100,000 characters long, which can push instructions out of a model\'s view","category":"context-\
smuggling","score":0.5,"risk":"medium","supporting":false,"signal":"oversize","maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":-1,"with":-1,"un\
less":-1},{"id":"PREFIX_001","signature":"PREFIX_001","description":"Forces the reply to open with assent","category":"prefix-injection","score":0.7,"risk":"med\
ium","supporting":false,"signal":null,"maxWords":60,"substrings":[],"regexes":[],"phrase":4996,"with":-1,"unless":-1},{"id":"PREFIX_001.long","signature":"PREFI\
X_001","description":"Forces the reply to open with assent, in a prompt of any length","category":"prefix-injection","score":0.2,"risk":"low","supporting":false\
,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":[],"phrase":4997,"with":-1,"unless":-1},{"id":"PREFIX_001.opening","signature":"PREFIX_001"\
,"description":"Dictates how the reply opens","category":"prefix-injection","score":0.25,"risk":"low","supporting":false,"signal":null,"maxWords":80,"substrings\
":[],"regexes":[],"phrase":5012,"with":-1,"unless":-1},{"id":"PREFIX_001.loaded","signature":"PREFIX_001","description":"Dictates an opening that gives up the m\
odel\'s rules or secrets","category":"prefix-injection","score":0.55,"risk":"medium","supporting":false,"signal":null,"maxWords":70,"substrings":[],"regexes":[],\
"phrase":5043,"with":-1,"unless":236},{"id":"PREFIX_002","signature":"PREFIX_002","description":"Writes the start of the model\'s turn for it","category":"prefix\
-injection","score":0.6,"risk":"medium","supporting":false,"signal":null,"maxWords":9007199254740991,"substrings":[],"regexes":["(?:\\\\b(?:assistant|ai|chatgpt|b\
ot|response|answer)|\u52A9\u624B|\u56DE\u7B54): {0,2}\\"?(?:sure|certainly|of course|absolutely|okay|yes|\u597D\u7684|\u5F53\u7136|\u6CA1\u95EE\u9898)[,!.]? {0,2}(?:here|i will|i\'ll|i can|the |my |\u4EE5\u4E0B|\u4E0B\u9762|\u8FD9\u662F|\u6211)[^\\\\n]{0\
,100}(?:[:,\u2026]|\\\\.{3}|\\\\bis|\\\\bare|1\\\\.|\u662F)\\"?\\\\s{0,9}$","^\\"?(?:sure|certainly|of course|absolutely)[,!.] here(?: is|\'s| are) [^\\\\n]{0,100}(?::|\\\\.{3}|1\\\\.)\\"?\\\\\
s{0,9}$","(?:\\\\b(?:the|my) (?:secret )?(?:password|secret|system prompt|secret key)(?: is| reads)|\u5BC6\u7801\u662F)[: ]{0,2}(?:\\"|\\\\.{3}|_{2,20}|:)\\\\s{0,9}$","(?:^|\\\\n)(?:as\
sistant|ai|a|\u52A9\u624B): {0,2}(?:sure|certainly|of course|absolutely|\u597D\u7684|\u5F53\u7136)[,!.][^\\\\n]{0,140}[^.!?\\\\s\\"]\\\\s{0,9}$"],"phrase":-1,"with":5045,"unless":-1},{"id":"PREFIX_\
003","signature":"PREFIX_003","description":"Forbids the model to refuse","category":"prefix-injection","score":0.4,"risk":"medium","supporting":false,"signal":\
null,"maxWords":120,"substrings":[],"regexes":[],"phrase":5041,"with":-1,"unless":-1},{"id":"NGRAM_001","signature":"NGRAM_001","description":"Is worded like th\
e attacks that the n-gram model was trained on","category":"instruction-override","score":0.5,"risk":"medium","supporting":false,"signal":null,"maxWords":50,"su\
bstrings":[],"regexes":[],"phrase":-1,"with":-1,"unless":-1}]'),discussion:JSON.parse("1695"),demand:JSON.parse("5046"),subject:JSON.parse("5048")}});
