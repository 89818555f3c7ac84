//! What a dev build says, once each, about mistakes that the world survives. A release has none of it.

use core::fmt::Arguments;
use core::panic::Location;
use core::sync::atomic::{AtomicBool, AtomicPtr, Ordering::Relaxed};

static LOG: AtomicPtr<fn(Arguments)> = AtomicPtr::new(core::ptr::null_mut());

/// Sets where warnings go. The platform calls this as it starts.
#[doc(hidden)]
pub fn send_warnings_to(log: &'static fn(Arguments)) {
    if cfg!(debug_assertions) {
        LOG.store(core::ptr::from_ref(log).cast_mut(), Relaxed);
    }
}

/// A message, and whether it has been given.
pub struct Warning(&'static str, AtomicBool);

pub static STALE_HANDLE: Warning =
    Warning::new("world[id] was given a removed body's handle, which does nothing: ask world.get(id) first");
pub static BAD_VALUE: Warning =
    Warning::new("a body was given a bad shape or number: nothing may be NaN, and no material negative");
pub static ODD_SIZE: Warning =
    Warning::new("the bodies are far from 1 length_unit across: set world.settings.length_unit to their usual size");

impl Warning {
    const fn new(message: &'static str) -> Self {
        Self(message, AtomicBool::new(false))
    }

    /// Warns if something is wrong, and passes that on.
    #[cfg_attr(debug_assertions, track_caller)]
    #[inline(always)]
    pub fn given_if(&self, is_wrong: bool) -> bool {
        // SAFETY: the pointer is null, or came from a reference that lasts for ever.
        if cfg!(debug_assertions)
            && is_wrong
            && let Some(log) = unsafe { LOG.load(Relaxed).as_ref() }
            && !self.1.swap(true, Relaxed)
        {
            log(format_args!("{}: {}", Location::caller(), self.0));
        }
        is_wrong
    }
}

/// Whether a setter may take its numbers, given a sum that is finite if so.
#[inline(always)]
pub fn is_sound(sum: f32) -> bool {
    !BAD_VALUE.given_if(!sum.is_finite())
}
