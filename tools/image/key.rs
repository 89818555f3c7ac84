// The build script and the code that it writes both have this.

/// Tells files apart. The compiler is slow to run it, so of a long file it takes a sample.
pub const fn key(file: &[u8]) -> u64 {
    const MOST_SAMPLES: usize = 1 << 16;
    const FNV_PRIME: u64 = 0x100_0000_01b3;
    let (mut key, mut place, stride) = (file.len() as u64, 0, file.len() / MOST_SAMPLES + 1);
    while place < file.len() {
        key = (key ^ file[place] as u64).wrapping_mul(FNV_PRIME);
        place += stride;
    }
    key
}
