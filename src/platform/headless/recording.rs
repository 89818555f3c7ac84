//! Reads a play that `make dev` saved, and answers a game from it. docs/dev.md describes the format, which
//! `tools/dev/page/recording.js` writes.

use super::{Machine, with};
use crate::platform::Device;
use core::any::Any;
use percent_encoding::percent_decode_str;
use std::{collections::VecDeque, format, fs, path::Path, string::String};

const FORMAT: &str = "1";
/// In the order of their numbers.
const DEVICES: [Device; 4] = [Device::Keys, Device::Mouse, Device::Touch, Device::Gamepad];

/// The lines of a play that are still to come, each with its step. The last is the play's end.
pub struct Recording {
    lines: VecDeque<(u32, String)>,
    next_step: u32,
    storage_prefix: &'static str,
}

impl Recording {
    /// Gives what is wrong as the rest of a sentence about the file.
    pub fn read(path: &Path, storage_prefix: &'static str) -> Result<Self, String> {
        let bytes = fs::read(path).map_err(|error| format!("cannot be read: {error}"))?;
        let text = String::from_utf8_lossy(&bytes);
        let mut lines = text.trim_start_matches('\u{feff}').lines().map(str::trim).filter(|line| !line.is_empty());
        let header = lines.next().and_then(|line| line.strip_prefix("bonk13 play ")?.split_once(" of "));
        let (format, _) = header.ok_or(format!("does not begin with \"bonk13 play {FORMAT}\" in UTF-8"))?;
        if format != FORMAT {
            return Err(format!("has format {format}, and only format {FORMAT} is known"));
        }
        let is_whole = lines.next_back() == Some(&checksum(lines.clone()));
        let lines =
            lines.map(|line| line.split_once(' ').and_then(|(step, rest)| Some((step.parse().ok()?, rest.into()))));
        let lines = lines.collect::<Option<_>>().filter(|_| is_whole);
        let lines = lines.ok_or("is damaged: it was cut short or changed after it was saved")?;
        Ok(Self { lines, next_step: 0, storage_prefix })
    }

    pub fn has_ended(&self) -> bool {
        self.lines.is_empty()
    }

    /// Sets the machine as the page was for the next step. The first is the game's `new`.
    pub fn prepare_step(&mut self, machine: &mut Machine) -> Result<(), String> {
        let step = self.next_step;
        self.next_step += 1;
        for answers in machine.answers.values_mut() {
            answers.drain(..answers.len() - 1);
        }
        while let Some((_, line)) = self.lines.pop_front_if(|(due, _)| *due <= step) {
            self.apply(&line, machine)
                .ok_or_else(|| format!("has a line that is not understood: \"{step} {line}\""))?;
        }
        Ok(())
    }

    fn apply(&self, line: &str, machine: &mut Machine) -> Option<()> {
        let Some((question, answers)) = line.split_once(' ') else { return (line == "end").then_some(()) };
        let (call, argument) = question.split_once(':').unwrap_or((question, ""));
        let argument = unescape(argument)?;
        if call == "stored" {
            // Any other key was read by JavaScript of the game's own, which does not run here.
            let Some(key) = argument.strip_prefix(self.storage_prefix) else { return Some(()) };
            match answers {
                "null" => machine.storage.items.remove(key),
                text => machine.storage.items.insert(key.into(), unescape(text.strip_prefix('"')?.strip_suffix('"')?)?),
            };
            return Some(());
        }
        let answers: VecDeque<f64> = answers.split(' ').map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let (number, index) = (answers[0], argument.parse::<usize>().ok());
        match call {
            "key_state" => match machine.keys.get_mut(&*argument) {
                Some(state) => *state = number as u8,
                None => _ = machine.keys.insert(argument.leak(), number as u8),
            },
            "pointer_state" => machine.pointers.get_mut(index?)?.1 = number as u8,
            "pointer_x" => machine.pointers.get_mut(index?)?.0.x = number as f32,
            "pointer_y" => machine.pointers.get_mut(index?)?.0.y = number as f32,
            "right_button_state" => machine.right_button = number as u8,
            "pad_state" => *machine.pad.get_mut(index?)? = number as u8,
            "pad_axis" => *machine.axes.get_mut(index?)? = number as f32,
            "window_width" => machine.window.x = number as f32,
            "window_height" => machine.window.y = number as f32,
            "lost_focus" => machine.lost_focus = number != 0.0,
            "last_device" => machine.device = *DEVICES.get(number as usize)?,
            _ if argument.is_empty() => _ = machine.answers.insert(call.into(), answers),
            _ => return None,
        }
        Some(())
    }
}

/// What a recording has for a call of `host.rs`, such as `random_seed`, in place of its stand-in's `result`.
pub fn recorded<T: 'static>(call: &str, mut result: T) -> T {
    let answer = with(|machine| {
        let answers = machine.answers.get_mut(call)?;
        if answers.len() > 1 { answers.pop_front() } else { answers.front().copied() }
    });
    let Some(answer) = answer else { return result };
    // As wasm takes a number from JavaScript: whole numbers are cut toward zero, and wrap.
    macro_rules! convert {
        ($($type:ty = $value:expr),*) => {$(
            if let Some(result) = (&mut result as &mut dyn Any).downcast_mut::<$type>() {
                *result = $value as $type;
            }
        )*};
    }
    let whole = answer as i64;
    convert!(f64 = answer, f32 = answer, bool = whole != 0, u8 = whole, u16 = whole, u32 = whole, i8 = whole);
    convert!(i16 = whole, i32 = whole, usize = whole as u32, isize = whole as i32);
    result
}

/// The last line of a play: the 32-bit FNV-1a hash of these, each with a line feed.
fn checksum<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let bytes = lines.flat_map(|line| line.bytes().chain([b'\n']));
    format!("checksum {}", bytes.fold(0x811c9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x01000193)))
}

fn unescape(text: &str) -> Option<String> {
    Some(percent_decode_str(text).decode_utf8().ok()?.into())
}
