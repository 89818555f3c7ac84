//! The allocator behind `Vec` and `Box`. A game that uses neither does not ship it.
//!
//! Sizes round up to a power of two, and a freed block waits in a list for the next request of
//! its size. So memory stops growing once a game has been through its busiest frame.

use core::alloc::{GlobalAlloc, Layout};
use core::arch::wasm32::memory_grow;
use core::cell::Cell;
use core::ptr::null_mut;

const PAGE_BYTES: usize = 65536;

#[global_allocator]
static HEAP: Heap = Heap { free: [const { Cell::new(null_mut()) }; usize::BITS as usize] };

struct Heap {
    /// The first free block of 2^index bytes. Each free block starts with the address of the next.
    free: [Cell<*mut u8>; usize::BITS as usize],
}

// SAFETY: the page has one thread.
unsafe impl Sync for Heap {}

/// The size of the block that serves `layout`. Blocks are aligned to their size, up to a page.
fn block_bytes(layout: Layout) -> usize {
    layout.size().max(layout.align()).max(size_of::<usize>()).next_power_of_two()
}

impl Heap {
    fn list(&self, layout: Layout) -> &Cell<*mut u8> {
        &self.free[block_bytes(layout).ilog2() as usize]
    }
}

// SAFETY: every block lies in pages grown for this heap alone, and is either lent or in one list.
unsafe impl GlobalAlloc for Heap {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let (list, bytes) = (self.list(layout), block_bytes(layout));
        if list.get().is_null() {
            let first_page = memory_grow(0, bytes.div_ceil(PAGE_BYTES));
            if first_page == usize::MAX || layout.align() > PAGE_BYTES {
                return null_mut();
            }
            for offset in (0..PAGE_BYTES).step_by(bytes) {
                unsafe { self.dealloc((first_page * PAGE_BYTES + offset) as *mut u8, layout) };
            }
        }
        let block = list.get();
        list.set(unsafe { block.cast::<*mut u8>().read() });
        block
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { block.cast::<*mut u8>().write(self.list(layout).replace(block)) };
    }
}
