//! Which of a traced program's sites belong to the user's file, and to which of its lines.

use crate::model::{Action, Context, Result};
use elf::abi::{EM_AARCH64, STT_FUNC};
use elf::{ElfBytes, endian::LittleEndian};
use gimli::{Dwarf, EndianSlice};
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;
use std::{fs, io};

/// What a block calls first. A site is the address to which such a call returns.
const BLOCK_HOOK: &str = "__sanitizer_cov_trace_pc";
/// The bits above these tell apart the cases of one `switch`.
const SITE_BITS: u32 = (1 << 26) - 1;

type Parsed<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// How a processor calls a function whose place is known.
#[derive(Clone, Copy)]
enum Call {
    X86,
    Arm,
}

impl Call {
    fn bytes(self) -> u32 {
        match self {
            Self::X86 => 5,
            Self::Arm => 4,
        }
    }

    /// Where `code`, which lies at `address`, leads if it is a call.
    fn target(self, code: &[u8], address: u64) -> Option<u64> {
        let distance = match (self, code) {
            (Self::X86, &[0xe8, a, b, c, d]) => i64::from(i32::from_le_bytes([a, b, c, d])) + 5,
            // BL has 100101 in its top bits, and a signed count of instructions in the other 26.
            (Self::Arm, &[a, b, c, d]) if d >> 2 == 0b10_0101 && address.is_multiple_of(4) => {
                i64::from(i32::from_le_bytes([a, b, c, d]) << 6 >> 4)
            }
            _ => return None,
        };
        Some(address.wrapping_add_signed(distance))
    }
}

pub struct LineTable {
    /// In order.
    own: Vec<Range<u32>>,
    /// Each line, with each block that has some of its code.
    blocks: Vec<(u32, u32)>,
}

impl LineTable {
    /// For a program that has no sites but the user's.
    pub(super) fn of_script(blocks: Vec<(u32, u32)>) -> Self {
        Self { own: Vec::from_iter(Some(0..u32::MAX)), blocks }
    }

    /// From a static executable's debugging information. That of a Mac is not read, so no site there has a line.
    pub(super) fn read(executable: &Path, file_name: &str) -> Result<Self> {
        if cfg!(target_vendor = "apple") {
            return Ok(Self::of_script(Vec::new()));
        }
        let table = fs::read(executable).and_then(|bytes| Self::parse(&bytes, file_name).map_err(io::Error::other));
        Ok(table.on(Action::Read, executable)?)
    }

    fn parse(bytes: &[u8], file_name: &str) -> Parsed<Self> {
        let elf = ElfBytes::<LittleEndian>::minimal_parse(bytes)?;
        let call = if elf.ehdr.e_machine == EM_AARCH64 { Call::Arm } else { Call::X86 };
        let (blocks, functions) = blocks_and_functions(&elf, call)?;
        let mut rows = rows(&elf, file_name)?;
        // The linker leaves the rows of code that it dropped, at addresses from 0 on.
        rows.retain(|(code, _)| functions.first().is_some_and(|&first| first <= code.start));
        rows.sort_by_key(|(code, _)| code.start);

        let mut table = Self { own: Vec::new(), blocks: Vec::new() };
        for (code, line) in rows {
            let function = functions.range(..=code.start).next_back().copied().unwrap_or(0);
            // A function's opening comes before its first block's call, and belongs with that.
            let first = blocks
                .range(function..=code.start + call.bytes())
                .next_back()
                .or_else(|| blocks.range(code.start..).next());
            table.blocks.extend(first.into_iter().chain(blocks.range(code.clone())).map(|&block| (line, block)));
            table.own.push(code);
        }
        Ok(table)
    }

    pub fn has_lines(&self) -> bool {
        !self.blocks.is_empty()
    }

    pub fn is_own(&self, site: u32) -> bool {
        let site = site & SITE_BITS;
        self.own.get(self.own.partition_point(|code| code.end <= site)).is_some_and(|code| code.contains(&site))
    }

    /// The lines that have code, none of which is in these blocks.
    pub fn lines_outside(&self, ran: &BTreeSet<u32>) -> BTreeSet<u32> {
        let lines = |has_run: bool| {
            let blocks = self.blocks.iter().filter(|(_, block)| ran.contains(block) == has_run);
            BTreeSet::from_iter(blocks.map(|&(line, _)| line))
        };
        &lines(false) - &lines(true)
    }
}

fn section<'a>(elf: &ElfBytes<'a, LittleEndian>, name: &str) -> Parsed<(u64, &'a [u8])> {
    let Some(header) = elf.section_header_by_name(name)? else { return Ok((0, &[])) };
    Ok((header.sh_addr, elf.section_data(&header)?.0))
}

/// The site of each block, and where each function starts.
fn blocks_and_functions(elf: &ElfBytes<LittleEndian>, call: Call) -> Parsed<(BTreeSet<u32>, BTreeSet<u32>)> {
    let Some((symbols, names)) = elf.symbol_table()? else { return Ok(Default::default()) };
    let functions = || symbols.iter().filter(|symbol| symbol.st_symtype() == STT_FUNC && symbol.st_value > 0);
    let hook = functions().find(|symbol| names.get(symbol.st_name as usize).is_ok_and(|name| name == BLOCK_HOOK));
    let (start, text) = section(elf, ".text")?;
    let returns = text.windows(call.bytes() as usize).zip(start..).filter_map(|(code, address)| {
        (call.target(code, address)? == hook.as_ref()?.st_value).then_some(address as u32 + call.bytes())
    });
    Ok((returns.collect(), functions().map(|symbol| symbol.st_value as u32).collect()))
}

/// Each stretch of code that comes from the file, with its line.
fn rows(elf: &ElfBytes<LittleEndian>, file_name: &str) -> Parsed<Vec<(Range<u32>, u32)>> {
    let dwarf =
        Dwarf::load(|id| section(elf, id.name()).map(|(_, bytes)| EndianSlice::new(bytes, gimli::LittleEndian)))?;
    let (mut found, mut units) = (Vec::new(), dwarf.units());
    while let Some(header) = units.next()? {
        let unit = dwarf.unit(header)?;
        let Some(mut rows) = unit.line_program.clone().map(|program| program.rows()) else { continue };
        let mut open = None;
        while let Some((header, row)) = rows.next_row()? {
            let address = row.address() as u32;
            found.extend(open.filter(|&(start, _)| start < address).map(|(start, line)| (start..address, line)));
            let path = row.file(header).map(|file| dwarf.attr_string(&unit, file.path_name())).transpose()?;
            let is_own = path.is_some_and(|path| path.ends_with(file_name.as_bytes())) && !row.end_sequence();
            open = row.line().filter(|_| is_own).map(|line| (address, line.get() as u32));
        }
    }
    Ok(found)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_call_on_arm_is_followed_both_ways_and_a_branch_is_none() {
        let target = |instruction: u32| Call::Arm.target(&instruction.to_le_bytes(), 0x1000);
        assert_eq!([0x9400_0002, 0x97ff_fffe, 0x1400_0002].map(target), [Some(0x1008), Some(0xff8), None]);
    }
}
