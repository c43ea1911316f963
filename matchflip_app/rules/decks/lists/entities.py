"""HTML 4's character references, since MicroPython has no `html.unescape`."""

from __future__ import annotations

__all__ = ["unescaped"]

# Each name, with its character at its end.
NAMES = (
    "amp& lt< gt> iexcl¡ cent¢ pound£ curren¤ yen¥ brvbar¦ sect§ uml¨ copy© ordfª laquo« not¬ "
    "reg® macr¯ deg° plusmn± sup2² sup3³ acute´ microµ para¶ middot· cedil¸ sup1¹ ordmº "
    "raquo» frac14¼ frac12½ frac34¾ iquest¿ AgraveÀ AacuteÁ AcircÂ AtildeÃ AumlÄ AringÅ "
    "AEligÆ CcedilÇ EgraveÈ EacuteÉ EcircÊ EumlË IgraveÌ IacuteÍ IcircÎ IumlÏ ETHÐ NtildeÑ "
    "OgraveÒ OacuteÓ OcircÔ OtildeÕ OumlÖ times× OslashØ UgraveÙ UacuteÚ UcircÛ UumlÜ YacuteÝ "
    "THORNÞ szligß agraveà aacuteá acircâ atildeã aumlä aringå aeligæ ccedilç egraveè eacuteé "
    "ecircê eumlë igraveì iacuteí icircî iumlï ethð ntildeñ ograveò oacuteó ocircô otildeõ "
    "oumlö divide÷ oslashø ugraveù uacuteú ucircû uumlü yacuteý thornþ yumlÿ OEligŒ oeligœ "
    "ScaronŠ scaronš YumlŸ fnofƒ circˆ tilde˜ AlphaΑ BetaΒ GammaΓ DeltaΔ EpsilonΕ ZetaΖ EtaΗ "
    "ThetaΘ IotaΙ KappaΚ LambdaΛ MuΜ NuΝ XiΞ OmicronΟ PiΠ RhoΡ SigmaΣ TauΤ UpsilonΥ PhiΦ ChiΧ "
    "PsiΨ OmegaΩ alphaα betaβ gammaγ deltaδ epsilonε zetaζ etaη thetaθ iotaι kappaκ lambdaλ "
    "muμ nuν xiξ omicronο piπ rhoρ sigmafς sigmaσ tauτ upsilonυ phiφ chiχ psiψ omegaω "
    "thetasymϑ upsihϒ pivϖ ndash– mdash— lsquo‘ rsquo’ sbquo‚ ldquo“ rdquo” bdquo„ dagger† "
    "Dagger‡ bull• hellip… permil‰ prime′ Prime″ lsaquo‹ rsaquo› oline‾ frasl⁄ euro€ imageℑ "
    "weierp℘ realℜ trade™ alefsymℵ larr← uarr↑ rarr→ darr↓ harr↔ crarr↵ lArr⇐ uArr⇑ rArr⇒ "
    "dArr⇓ hArr⇔ forall∀ part∂ exist∃ empty∅ nabla∇ isin∈ notin∉ ni∋ prod∏ sum∑ minus− "
    "lowast∗ radic√ prop∝ infin∞ ang∠ and∧ or∨ cap∩ cup∪ int∫ there4∴ sim∼ cong≅ asymp≈ ne≠ "
    "equiv≡ le≤ ge≥ sub⊂ sup⊃ nsub⊄ sube⊆ supe⊇ oplus⊕ otimes⊗ perp⊥ sdot⋅ lceil⌈ rceil⌉ "
    "lfloor⌊ rfloor⌋ loz◊ spades♠ clubs♣ hearts♥ diams♦ apos' "
)
CHARACTERS = {entry[:-1]: entry[-1] for entry in NAMES.split()}
CHARACTERS.update({"quot": '"', "nbsp": " ", "ensp": " ", "emsp": " ", "thinsp": " "})
CHARACTERS.update({"shy": "", "lrm": "", "rlm": "", "zwnj": "\u200c", "zwj": "\u200d"})


def unescaped(text: str) -> str:
    pieces = text.split("&")
    for at in range(1, len(pieces)):
        name, ended, rest = pieces[at].partition(";")
        character = _character(name) if ended and len(name) < 10 else None
        pieces[at] = "&" + pieces[at] if character is None else character + rest
    return "".join(pieces)


def _character(name: str) -> str | None:
    if not name.startswith("#"):
        return CHARACTERS.get(name)
    is_hex = name[1:2] in ("x", "X")
    digits = name[2:].lower() if is_hex else name[1:]
    if not digits or digits.strip("0123456789abcdef" if is_hex else "0123456789"):
        return None
    code = int(digits, 16 if is_hex else 10)
    is_unseen = code < 0x20 or 0x7F <= code <= 0xA0 or 0x2028 <= code <= 0x202E
    return " " if is_unseen or 0xD800 <= code <= 0xDFFF or code > 0x10FFFF else chr(code)
