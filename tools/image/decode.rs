//! Turns any kind of PNG into the colours that its editor showed.

use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};
use png::{BitDepth, ColorType, Decoder, Info, Transformations};
use std::io::Cursor;

/// Each pixel is a byte for the page to unpack, and this many take a few seconds.
const MOST_PIXELS: u64 = 512 * 256;
/// Some phones have no wider canvas.
const LONGEST_SIDE: u32 = 4096;
/// What a file states to mean sRGB, whose curve is close to it.
const USUAL_GAMMA: f32 = 1.0 / 2.2;
/// Versions of the sRGB profile differ by up to one level in 255, which must not change a palette.
const SAME_PROFILE_WITHIN: u16 = 257;
const CLEAR: u32 = 0xff00_0000;

pub struct Picture {
    pub columns: u32,
    pub lines: u32,
    /// Row by row, each as a `Color` has it: 0xTTRRGGBB, where TT is the transparency.
    pub pixels: Vec<u32>,
}

/// A problem is the rest of a sentence that starts with the file's name.
pub fn read(file: &[u8]) -> Result<Picture, String> {
    let damaged = |error| format!("is damaged, or is not a PNG ({error}). Export it again as a PNG.");
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::ALPHA);
    let (columns, lines) = decoder.read_header_info().map_err(damaged)?.size();
    if u64::from(columns) * u64::from(lines) > MOST_PIXELS || columns.max(lines) > LONGEST_SIDE {
        return Err(format!(
            "is too large, at {columns} × {lines} pixels. The most is {MOST_PIXELS} in all, and {LONGEST_SIDE} \
             a side. Export it at its own size, and let `canvas.image` enlarge it."
        ));
    }
    let mut reader = decoder.read_info().map_err(damaged)?;
    let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut bytes).map_err(damaged)?;
    if (frame.width, frame.height) != (columns, lines) {
        return Err("is an animation whose first frame does not fill it. Export it as a sheet.".into());
    }

    let samples: Vec<u16> = match frame.bit_depth {
        BitDepth::Sixteen => bytes.as_chunks().0.iter().map(|&pair| u16::from_be_bytes(pair)).collect(),
        _ => bytes.iter().map(|&byte| u16::from_be_bytes([byte; 2])).collect(),
    };
    let rgba = match frame.color_type {
        ColorType::GrayscaleAlpha => samples.as_chunks().0.iter().flat_map(|&[y, alpha]| [y, y, y, alpha]).collect(),
        _ => samples,
    };
    let rgba = to_srgb(rgba, reader.info())
        .map_err(|error| format!("has a colour profile that cannot be used ({error}). Convert it to sRGB."))?;
    Ok(Picture { columns, lines, pixels: rgba.as_chunks().0.iter().map(color).collect() })
}

/// Follows the file's colour profile, or else its gamma.
fn to_srgb(rgba: Vec<u16>, info: &Info) -> Result<Vec<u16>, moxcms::CmsError> {
    let srgb = ColorProfile::new_srgb();
    let gamma = info.gama_chunk.map(|gamma| gamma.into_value()).filter(|gamma| (gamma - USUAL_GAMMA).abs() > 0.01);
    let profile = match (&info.icc_profile, gamma) {
        (Some(bytes), _) => ColorProfile::new_from_slice(bytes)?,
        (None, Some(gamma)) if info.srgb.is_none() && gamma > 0.0 => {
            let mut profile = srgb.clone();
            profile.cicp = None;
            for curve in [&mut profile.red_trc, &mut profile.green_trc, &mut profile.blue_trc] {
                *curve = Some(moxcms::curve_from_gamma(1.0 / gamma));
            }
            profile
        }
        _ => return Ok(rgba),
    };
    let (layout, source) = match profile.color_space {
        DataColorSpace::Gray => {
            (Layout::GrayAlpha, rgba.as_chunks().0.iter().flat_map(|&[y, _, _, alpha]| [y, alpha]).collect())
        }
        _ => (Layout::Rgba, rgba.clone()),
    };
    let mut converted = rgba.clone();
    let transform = profile.create_transform_16bit(layout, &srgb, Layout::Rgba, TransformOptions::default())?;
    transform.transform(&source, &mut converted)?;
    let is_same = rgba.iter().zip(&converted).all(|(before, after)| before.abs_diff(*after) <= SAME_PROFILE_WITHIN);
    Ok(if is_same { rgba } else { converted })
}

/// Editors leave any colour under a clear pixel, where it would only cost bytes.
fn color(rgba: &[u16; 4]) -> u32 {
    let [red, green, blue, alpha] = rgba.map(|sample| ((u32::from(sample) + 128) / 257) as u8);
    if alpha == 0 { CLEAR } else { u32::from_be_bytes([!alpha, red, green, blue]) }
}
