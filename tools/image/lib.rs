//! Reads a PNG while a game compiles. `image!`, in src/platform/canvas/image.rs, is the way to call it.

mod decode;
mod encode;

use proc_macro::TokenStream;
use quote::quote;
use std::path::absolute;
use syn::{Error, LitByteStr, LitStr, parse_macro_input};

/// Takes a path from the calling file's folder, and gives the arguments of `Sheet::new` as a tuple.
#[proc_macro]
pub fn read_png(input: TokenStream) -> TokenStream {
    let name = parse_macro_input!(input as LitStr);
    let path = name.span().unwrap().local_file().unwrap_or_default().with_file_name(name.value());
    let sheet = match decode::read(&path) {
        Ok(picture) => {
            let (encode::Stored { colors, indices }, columns, lines) =
                (encode::smallest(&picture), picture.columns, picture.lines);
            let indices = LitByteStr::new(&indices, name.span());
            quote!((#columns, #lines, &[#(#colors),*], #indices))
        }
        Err(problem) => {
            let message = format!("{} {problem}", path.display());
            Error::new(name.span(), message).to_compile_error()
        }
    };
    // This ships nothing, but tells Cargo and `make dev` that the build depends on the file.
    let watched = absolute(&path).ok().filter(|path| path.is_file()).map(|path| path.display().to_string());
    let watched = watched.iter();
    quote!({ #(const _: &[u8] = include_bytes!(#watched);)* #sheet }).into()
}
