//! The letters and signs of mathematics, by their names in LaTeX. None of the names needs a package.

#[rustfmt::skip]
const SIGNS: &[(&str, char)] = &[
    ("alpha", 'α'), ("beta", 'β'), ("gamma", 'γ'), ("delta", 'δ'), ("varepsilon", 'ε'),
    ("epsilon", 'ε'), ("epsilon", 'ϵ'), ("zeta", 'ζ'), ("eta", 'η'), ("theta", 'θ'), ("vartheta", 'ϑ'),
    ("iota", 'ι'), ("kappa", 'κ'), ("lambda", 'λ'), ("mu", 'μ'), ("nu", 'ν'), ("xi", 'ξ'), ("pi", 'π'),
    ("rho", 'ρ'), ("sigma", 'σ'), ("varsigma", 'ς'), ("tau", 'τ'), ("upsilon", 'υ'), ("varphi", 'φ'),
    ("phi", 'φ'), ("phi", 'ϕ'), ("chi", 'χ'), ("psi", 'ψ'), ("omega", 'ω'), ("Gamma", 'Γ'),
    ("Delta", 'Δ'), ("Theta", 'Θ'), ("Lambda", 'Λ'), ("Xi", 'Ξ'), ("Pi", 'Π'), ("Sigma", 'Σ'),
    ("Upsilon", 'Υ'), ("Phi", 'Φ'), ("Psi", 'Ψ'), ("Omega", 'Ω'), ("ell", 'ℓ'), ("times", '×'),
    ("cdot", '·'), ("pm", '±'), ("div", '÷'), ("ast", '∗'), ("star", '⋆'), ("oplus", '⊕'), ("cup", '∪'),
    ("cap", '∩'), ("leq", '≤'), ("le", '≤'), ("geq", '≥'), ("ge", '≥'), ("neq", '≠'), ("ne", '≠'),
    ("approx", '≈'), ("sim", '∼'), ("equiv", '≡'), ("succ", '≻'), ("prec", '≺'), ("in", '∈'),
    ("subset", '⊂'), ("subseteq", '⊆'), ("rightarrow", '→'), ("to", '→'), ("leftarrow", '←'),
    ("Rightarrow", '⇒'), ("mid", '∣'), ("uparrow", '↑'), ("downarrow", '↓'), ("searrow", '↘'),
    ("infty", '∞'), ("emptyset", '∅'), ("partial", '∂'), ("sum", '∑'), ("prod", '∏'), ("forall", '∀'),
    ("exists", '∃'), ("neg", '¬'), ("prime", '′'), ("ldots", '…'), ("dots", '…'), ("cdots", '⋯'),
];

pub fn named(name: &str) -> Option<char> {
    SIGNS.iter().find(|(known, _)| *known == name).map(|&(_, sign)| sign)
}

pub fn name(sign: char) -> Option<&'static str> {
    SIGNS.iter().find(|&&(_, known)| known == sign && !sign.is_ascii()).map(|&(name, _)| name)
}

/// Whether it stands between terms, as `+` and `≤` do.
pub fn is_operator(sign: char) -> bool {
    "+−×·±÷⊕∪∩=<>≤≥≠≈∼≡≻≺∈⊂⊆→←⇒∣".contains(sign)
}
