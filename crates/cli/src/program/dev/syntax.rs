//! Small questions about Rust source.

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use std::ops::Range;
use syn::spanned::Spanned;
use syn::{Expr, Lit};

/// Macros whose arguments are ordinary expressions.
const PLAIN_MACROS: &str =
    "vec format print println eprint eprintln write writeln panic assert assert_eq assert_ne dbg";

pub fn one_line(source: &str) -> String {
    source.parse::<TokenStream>().map_or_else(|_| source.into(), |tokens| tokens.to_string())
}

/// `tokens` without their doc comments, which the lexer has turned into attributes.
pub fn undocumented(tokens: TokenStream) -> TokenStream {
    let mut out: Vec<TokenTree> = Vec::new();
    for token in tokens {
        let TokenTree::Group(group) = token else {
            out.push(token);
            continue;
        };
        let marks = out.iter().rev().take(2).position(|mark| mark.to_string() == "#");
        match marks.filter(|_| group.to_string().starts_with("[doc = \"")) {
            Some(marks) => out.truncate(out.len() - marks - 1),
            None => out.push(Group::new(group.delimiter(), undocumented(group.stream())).into()),
        }
    }
    out.into_iter().collect()
}

pub fn is_constant(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && !name.contains(char::is_lowercase)
}

pub fn is_plain(call: &syn::Macro) -> bool {
    PLAIN_MACROS.split(' ').any(|name| call.path.is_ident(name))
}

pub fn span(node: &impl Spanned) -> Range<usize> {
    node.span().byte_range()
}

/// A literal number, perhaps negated: its value, and a word for its type.
pub fn number(expr: &Expr) -> Option<(String, String)> {
    match expr {
        Expr::Lit(syn::ExprLit { lit: Lit::Int(int), .. }) => {
            Some((int.base10_digits().into(), format!("int{}", int.suffix())))
        }
        Expr::Lit(syn::ExprLit { lit: Lit::Float(float), .. }) => {
            Some((float.base10_digits().into(), format!("float{}", float.suffix())))
        }
        Expr::Unary(syn::ExprUnary { op: syn::UnOp::Neg(_), expr, .. }) if matches!(**expr, Expr::Lit(_)) => {
            number(expr).map(|(value, word)| (format!("-{value}"), word))
        }
        _ => None,
    }
}

pub fn is_literal(expr: &Expr) -> bool {
    match expr {
        Expr::Array(syn::ExprArray { elems, .. }) | Expr::Tuple(syn::ExprTuple { elems, .. }) => {
            !elems.is_empty() && elems.iter().all(is_literal)
        }
        Expr::Struct(fields) => fields.rest.is_none() && fields.fields.iter().all(|field| is_literal(&field.expr)),
        _ => matches!(expr, Expr::Lit(_)) || number(expr).is_some(),
    }
}

/// `tokens` with each `&[…]` leaked, so that it is `'static` outside a constant too.
pub fn leaking(tokens: TokenStream) -> TokenStream {
    let mut out: Vec<TokenTree> = Vec::new();
    for token in tokens {
        let TokenTree::Group(group) = token else {
            out.push(token);
            continue;
        };
        let mut group = Group::new(group.delimiter(), leaking(group.stream()));
        if group.delimiter() == Delimiter::Bracket && out.pop_if(|last| last.to_string() == "&").is_some() {
            out.extend("::nihilo::live::leak".parse::<TokenStream>().expect("it is a path"));
            group = Group::new(Delimiter::Parenthesis, TokenTree::from(group).into());
        }
        out.push(group.into());
    }
    out.into_iter().collect()
}
