//! Sixteen bytes worked on at once: wasm SIMD in the browser, one `u128` elsewhere.
//!
//! The kernel is written over this type alone, so native tests run the logic that ships.

pub const LANES: usize = 16;

#[cfg(target_feature = "simd128")]
mod lanes {
    use core::arch::wasm32::*;

    #[derive(Clone, Copy)]
    pub struct Vector(v128);

    impl Vector {
        pub const ZERO: Vector = Vector(u64x2(0, 0));

        #[inline(always)]
        pub fn from_bytes(bytes: [u8; 16]) -> Vector {
            let bits = u128::from_le_bytes(bytes);
            Vector(u64x2(bits as u64, (bits >> 64) as u64))
        }

        #[inline(always)]
        pub fn and(self, other: Vector) -> Vector {
            Vector(v128_and(self.0, other.0))
        }

        #[inline(always)]
        pub fn or(self, other: Vector) -> Vector {
            Vector(v128_or(self.0, other.0))
        }

        #[inline(always)]
        pub fn without(self, other: Vector) -> Vector {
            Vector(v128_andnot(self.0, other.0))
        }

        #[inline(always)]
        pub fn any(self) -> bool {
            v128_any_true(self.0)
        }

        #[inline(always)]
        pub fn add(self, other: Vector) -> Vector {
            Vector(u8x16_add(self.0, other.0))
        }

        #[inline(always)]
        pub fn count_ones(self) -> Vector {
            Vector(u8x16_popcnt(self.0))
        }

        #[inline(always)]
        pub fn interleave(self, other: Vector) -> (Vector, Vector) {
            let (a, b) = (self.0, other.0);
            let low = u8x16_shuffle::<0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23>(a, b);
            let high =
                u8x16_shuffle::<8, 24, 9, 25, 10, 26, 11, 27, 12, 28, 13, 29, 14, 30, 15, 31>(a, b);
            (Vector(low), Vector(high))
        }

        #[inline(always)]
        pub fn add_products(self, a: Vector, b: Vector, c: Vector) -> Vector {
            let (a, b, c) = (a.0, b.0, c.0);
            let low = i32x4_dot_i16x8(u16x8_extend_low_u8x16(a), u16x8_extmul_low_u8x16(b, c));
            let high = i32x4_dot_i16x8(u16x8_extend_high_u8x16(a), u16x8_extmul_high_u8x16(b, c));
            Vector(u32x4_add(self.0, u32x4_add(low, high)))
        }

        #[inline(always)]
        pub fn sum_of_products(self) -> u32 {
            let pairs = u32x4_add(self.0, u32x4_shuffle::<2, 3, 0, 1>(self.0, self.0));
            u32x4_extract_lane::<0>(pairs) + u32x4_extract_lane::<1>(pairs)
        }
    }
}

#[cfg(not(target_feature = "simd128"))]
mod lanes {
    /// A byte repeated in every lane is that byte times this.
    const EACH: u128 = u128::MAX / 0xff;

    #[derive(Clone, Copy)]
    pub struct Vector(u128);

    impl Vector {
        pub const ZERO: Vector = Vector(0);

        pub fn from_bytes(bytes: [u8; 16]) -> Vector {
            Vector(u128::from_le_bytes(bytes))
        }

        pub fn and(self, other: Vector) -> Vector {
            Vector(self.0 & other.0)
        }

        pub fn or(self, other: Vector) -> Vector {
            Vector(self.0 | other.0)
        }

        pub fn without(self, other: Vector) -> Vector {
            Vector(self.0 & !other.0)
        }

        pub fn any(self) -> bool {
            self.0 != 0
        }

        /// Adds byte to byte, wrapping.
        pub fn add(self, other: Vector) -> Vector {
            let top = 0x80 * EACH;
            Vector(((self.0 & !top) + (other.0 & !top)) ^ ((self.0 ^ other.0) & top))
        }

        /// The number of set bits in each byte.
        pub fn count_ones(self) -> Vector {
            let twos = self.0 - ((self.0 >> 1) & (0x55 * EACH));
            let fours = (twos & (0x33 * EACH)) + ((twos >> 2) & (0x33 * EACH));
            Vector((fours + (fours >> 4)) & (0x0f * EACH))
        }

        /// The 32 bytes taken from each vector in turn.
        pub fn interleave(self, other: Vector) -> (Vector, Vector) {
            let both = [self.0.to_le_bytes(), other.0.to_le_bytes()];
            let from = |start: usize| std::array::from_fn(|at| both[at % 2][start + at / 2]);
            (Vector::from_bytes(from(0)), Vector::from_bytes(from(8)))
        }

        /// Adds each lane's `a * b * c` to a running sum. `b * c` must be below 2^15.
        pub fn add_products(self, a: Vector, b: Vector, c: Vector) -> Vector {
            let [a, b, c] = [a, b, c].map(|vector| vector.0.to_le_bytes().map(u32::from));
            Vector(self.0 + u128::from((0..16).map(|at| a[at] * b[at] * c[at]).sum::<u32>()))
        }

        /// The sum that `add_products` has built.
        pub fn sum_of_products(self) -> u32 {
            self.0 as u32
        }
    }
}

pub use lanes::Vector;

/// A square of bytes, one vector to a row.
pub type Tile = [Vector; LANES];

/// Swaps a tile's rows with its columns: four perfect shuffles do it.
pub fn transpose(tile: &mut Tile) {
    let mut spare = [Vector::ZERO; LANES];
    for _ in 0..2 {
        shuffle_twice(tile, &mut spare);
        *tile = spare;
    }
}

#[inline(always)]
fn shuffle_twice(from: &Tile, to: &mut Tile) {
    // Written out, because a build for size unrolls no loops.
    macro_rules! rows {
        ($($row:literal)*) => {$(
            let (a, b) = from[$row].interleave(from[$row + 8]);
            let (c, d) = from[$row + 4].interleave(from[$row + 12]);
            (to[4 * $row], to[4 * $row + 1]) = a.interleave(c);
            (to[4 * $row + 2], to[4 * $row + 3]) = b.interleave(d);
        )*};
    }
    rows!(0 1 2 3);
}

/// 512 bits: a cache line, and as much as the registers hold while counting.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Strip(pub [Vector; 4]);

/// A method that applies a vector's to all four, written out for the same reason.
macro_rules! each_vector {
    ($($name:ident)*) => {$(
        #[inline(always)]
        pub fn $name(&self, other: &Strip) -> Strip {
            let (a, b) = (&self.0, &other.0);
            Strip([a[0].$name(b[0]), a[1].$name(b[1]), a[2].$name(b[2]), a[3].$name(b[3])])
        }
    )*};
}

impl Strip {
    pub const BYTES: usize = 4 * LANES;
    pub const ZERO: Strip = Strip([Vector::ZERO; 4]);

    pub fn from_bytes(bytes: &[u8; Strip::BYTES]) -> Strip {
        let (chunks, _) = bytes.as_chunks();
        Strip(std::array::from_fn(|index| Vector::from_bytes(chunks[index])))
    }

    each_vector!(and without add);

    #[inline(always)]
    pub fn any(&self) -> bool {
        let [a, b, c, d] = self.0;
        a.or(b).or(c.or(d)).any()
    }

    #[inline(always)]
    pub fn count_ones(&self) -> Strip {
        let [a, b, c, d] = self.0;
        Strip([a.count_ones(), b.count_ones(), c.count_ones(), d.count_ones()])
    }
}
