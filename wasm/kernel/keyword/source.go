package keyword

// Source lists the keywords. Each line starts with its Kind. On lines of Entity and LookAlike, a word starts with its value.
//
// The kernel can hold no string, so the host copies this in.
const Source = `
& ßszlig àagrave áaacute âacirc ãatilde äauml åaring æaelig çccedil èegrave éeacute êecirc ëeuml ìigrave íiacute
& îicirc ïiuml ðeth ñntilde òograve óoacute ôocirc õotilde öouml øoslash ùugrave úuacute ûucirc üuuml ýyacute
& þthorn ÿyuml āamacr ăabreve ąaogon ćcacute ĉccirc ċcdot čccaron ďdcaron đdstrok ēemacr ėedot ęeogon ěecaron
& ĝgcirc ğgbreve ġgdot ģgcedil ĥhcirc ħhstrok ĩitilde īimacr įiogon İidot ıimath ıinodot ĳijlig ĵjcirc ķkcedil ĸkgreen
& ĺlacute ļlcedil ľlcaron ŀlmidot łlstrok ńnacute ņncedil ňncaron ŉnapos ŋeng ōomacr őodblac œoelig ŕracute
& ŗrcedil řrcaron śsacute ŝscirc şscedil šscaron ţtcedil ťtcaron ŧtstrok ũutilde ūumacr ŭubreve ůuring űudblac
& ųuogon ŵwcirc ŷycirc źzacute żzdot žzcaron Åangst Ωohm
& αalpha βbeta γgamma δdelta εepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi οomicron πpi ρrho
& ςsigmaf σsigma τtau υupsilon φphi χchi ψpsi ωomega υupsi εepsi ςsigmav ςvarsigma
& аacy бbcy вvcy гgcy дdcy еiecy жzhcy зzcy иicy йjcy кkcy лlcy мmcy нncy оocy пpcy рrcy сscy тtcy уucy фfcy
& хkhcy цtscy чchcy шshcy щshchcy ъhardcy ыycy ьsoftcy эecy юyucy яyacy ёiocy ђdjcy ѓgjcy єjukcy ѕdscy іiukcy
& їyicy јjsercy љljcy њnjcy ћtshcy ќkjcy ўubrcy џdzcy
& Š138 Œ140 Ž142 '145 '146 š154 œ156 ž158 Ÿ159 'apos 'rsquo 'rsquor 'lsquo ` + "\u00ADshy \u200Dzwj \u200Czwnj \u00A0nbsp" + `
& ¦amp ¦lt ¦gt ¦quot ¦copy ¦reg ¦laquo ¦raquo
= аa еe оo рp сc уy хx іi јj ѕs ԁd һh ԛq ԝw кk АA ВB ЕE КK МM НH ОO РP СC ТT УY ХX ІI ЈJ ЅS
i a abbr b bdi bdo big cite del em font i img input ins label mark q ruby s small span strong sub sup time u wbr
b address article aside audio blockquote body button canvas caption dd details dialog div dl dt fieldset figure
b footer form h1 h2 h3 h4 h5 h6 head header html li main nav ol optgroup option p section select summary table
b td textarea th title tr ul video
v area br col embed hr link meta source track
r script style iframe noscript noembed noframes xmp
c pre code svg template math kbd samp
[ b i u s url quote list center spoiler color size font email table tr td left right
] code img php youtube
\ begin end label ref eqref cite citep citet usepackage documentclass includegraphics input bibliography url href
$ equation align gather multline eqnarray displaymath verbatim lstlisting tikzpicture
{ plural select selectordinal
} number date time
: mailto tel sms data magnet
. com org net edu gov mil int info biz app dev xyz online store shop site blog tech cloud club space website
. link news live wiki social design digital agency media studio email page art world travel network academy
. рф рус укр бел срб қаз мон онлайн сайт ελ
. pdf png jpg jpeg gif webp svg txt zip exe php html htm json css xml csv doc docx xlsx yml yaml
w al an as at be da de di do du el en er es et eu ha he id il in is it ja je la le li lo ma me mi my na ne ni no nu
w ok on sa se si so su te to tu un us va we ya yo
`
