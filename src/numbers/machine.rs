//! The number types in which students' programs overflow.

use super::UBig;
use dashu_int::ops::BitTest;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MachineType {
    I32,
    F64,
    U64,
}

impl MachineType {
    pub const ALL: [MachineType; 3] = [MachineType::I32, MachineType::F64, MachineType::U64];

    pub fn name(self) -> &'static str {
        match self {
            MachineType::I32 => "i32",
            MachineType::F64 => "f64",
            MachineType::U64 => "u64",
        }
    }

    /// Whether it holds `value` exactly. Beyond 2^53 an f64 still holds the numbers that end in enough zero bits.
    pub fn holds(self, value: &UBig) -> bool {
        let bits = value.bit_len();
        match self {
            MachineType::I32 => bits <= 31,
            MachineType::F64 => bits <= 1024 && bits - value.trailing_zeros().unwrap_or(0) <= 53,
            MachineType::U64 => bits <= 64,
        }
    }
}
