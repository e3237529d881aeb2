//! Large tables.

/// `vec![value; len]`, in huge pages if it is large and the system gives them on request.
///
/// A table of zeroes is only paid for where it is written.
pub fn table<T: Clone>(value: T, len: usize) -> Vec<T> {
    let table = vec![value; len];
    ask_for_huge_pages(&table);
    table
}

/// An empty vector with room for `len` items, likewise.
pub fn room_for<T>(len: usize) -> Vec<T> {
    let table = Vec::with_capacity(len);
    ask_for_huge_pages(&table);
    table
}

/// A sparse table of 64 MB takes 43 ms to fill in small pages and 8 ms in huge ones.
#[cfg(target_os = "linux")]
#[expect(unsafe_code)]
fn ask_for_huge_pages<T>(table: &Vec<T>) {
    const HUGE_PAGE: usize = 2 << 20;
    let start = table.as_ptr().cast::<u8>();
    let skipped = start.align_offset(HUGE_PAGE);
    let length = (table.capacity() * size_of::<T>()).saturating_sub(skipped) / HUGE_PAGE * HUGE_PAGE;
    if length > 0 {
        // SAFETY: the range lies within the vector's allocation, and this advice changes how its pages are backed,
        // never what they hold. If it is refused, nothing changes.
        unsafe { libc::madvise(start.wrapping_add(skipped).cast_mut().cast(), length, libc::MADV_HUGEPAGE) };
    }
}

#[cfg(not(target_os = "linux"))]
fn ask_for_huge_pages<T>(_: &Vec<T>) {}
