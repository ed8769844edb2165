//! The numbers behind a seed. Worksheet seeds are a stored format, so the generator is written out
//! here, where no update to a library can change it.

/// Wang Yi's wyrand, with Daniel Lemire's reduction to a range.
pub(crate) struct Random(u64);

impl Random {
    pub fn new(seed: u32) -> Self {
        Self(seed.into())
    }

    fn next(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x2d35_8dcc_aa6c_78a5);
        let product = u128::from(self.0) * u128::from(self.0 ^ 0x8bb8_4b93_962e_acc9);
        (product ^ (product >> 64)) as u32
    }

    /// Both ends are included, and they are less than 2^32 apart.
    pub fn between(&mut self, least: i64, most: i64) -> i64 {
        let count = (most - least + 1) as u32;
        let biased = count.wrapping_neg() % count;
        loop {
            let scaled = u64::from(self.next()) * u64::from(count);
            if scaled as u32 >= biased {
                return least + (scaled >> 32) as i64;
            }
        }
    }
}
