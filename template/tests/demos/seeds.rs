//! What the tests of both demos share.

/// How many times more seeds to play than usual: `make soak` sets `SOAK`.
pub fn soak_factor() -> u32 {
    std::env::var("SOAK").map_or(1, |factor| factor.parse().expect("SOAK is a whole number"))
}

/// Plays seeds from 0 to `count` on all cores, and returns the results in any order.
pub fn for_each_seed<T: Send>(count: u32, play: impl Fn(u32) -> T + Sync) -> Vec<T> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    std::thread::scope(|scope| {
        let share = |core: usize| (core as u32..count).step_by(cores).map(&play).collect::<Vec<T>>();
        let threads: Vec<_> = (0..cores).map(|core| scope.spawn(move || share(core))).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect()
    })
}
