//! A `Vec` with its room built in, so that a world never allocates and clones by copying.

use core::mem::MaybeUninit;
use core::ops::{Deref, DerefMut};
use core::{fmt, slice};

/// Up to `N × TIMES` items. (Stable Rust cannot multiply the two in an array's length.)
#[derive(Clone, Copy)]
#[repr(C)]
pub struct List<T: Copy, const N: usize, const TIMES: usize = 1> {
    /// How many items, from the first, have been written.
    len: u32,
    items: [[MaybeUninit<T>; TIMES]; N],
}

impl<T: Copy, const N: usize, const TIMES: usize> List<T, N, TIMES> {
    #[inline(always)]
    pub const fn new() -> Self {
        Self { len: 0, items: [[MaybeUninit::uninit(); TIMES]; N] }
    }

    /// Adds an item at the end, and says whether there was room.
    #[inline(always)]
    pub fn push(&mut self, item: T) -> bool {
        let Some(room) = self.items.as_flattened_mut().get_mut(self.len as usize) else { return false };
        room.write(item);
        self.len += 1;
        true
    }

    /// Adds an item if it is wanted and there is room, without a branch that would be hard to predict.
    #[inline(always)]
    pub fn push_if(&mut self, is_wanted: bool, item: T) {
        if self.push(item) {
            self.len -= u32::from(!is_wanted);
        }
    }

    /// The item at `index`. One past the end, that is a new default item, if there is room.
    #[inline(always)]
    pub fn get_or_add(&mut self, index: usize) -> Option<&mut T>
    where
        T: Default,
    {
        if index == self.len() {
            self.push(T::default());
        }
        self.get_mut(index)
    }

    /// An item, with no check of its place. That would cost bytes and time in every loop.
    ///
    /// # Safety
    /// The place must be in the list.
    #[inline(always)]
    pub unsafe fn one(&mut self, place: usize) -> &mut T {
        debug_assert!(place < self.len());
        unsafe { &mut *address(self.as_mut_ptr(), place) }
    }

    /// Two items at once.
    ///
    /// # Safety
    /// The places must differ and be in the list.
    #[inline(always)]
    pub unsafe fn two(&mut self, a: usize, b: usize) -> (&mut T, &mut T) {
        debug_assert!(a != b && a.max(b) < self.len());
        let first = self.as_mut_ptr();
        unsafe { (&mut *address(first, a), &mut *address(first, b)) }
    }

    /// Removes an item by moving the last one into its place.
    pub fn swap_remove(&mut self, index: usize) {
        self[index] = self[self.len() - 1];
        self.len -= 1;
    }

    pub fn clear(&mut self) {
        self.len = 0;
    }
}

/// Out of LLVM's sight, each field keeps one short offset wherever it is used.
#[cfg_attr(debug_assertions, inline(always))]
#[cfg_attr(not(debug_assertions), inline(never))]
fn address<T>(first: *mut T, place: usize) -> *mut T {
    first.wrapping_add(place)
}

impl<T: Copy, const N: usize, const TIMES: usize> Deref for List<T, N, TIMES> {
    type Target = [T];
    fn deref(&self) -> &[T] {
        // SAFETY: `len` grows only as `push` writes an item.
        unsafe { slice::from_raw_parts(self.items.as_ptr().cast(), self.len as usize) }
    }
}

impl<T: Copy, const N: usize, const TIMES: usize> DerefMut for List<T, N, TIMES> {
    fn deref_mut(&mut self) -> &mut [T] {
        // SAFETY: as for `deref`.
        unsafe { slice::from_raw_parts_mut(self.items.as_mut_ptr().cast(), self.len as usize) }
    }
}

impl<T: Copy + fmt::Debug, const N: usize> fmt::Debug for List<T, N> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.deref().fmt(formatter)
    }
}
