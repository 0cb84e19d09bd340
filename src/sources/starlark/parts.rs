//! `parts(a, b, …)`: independent games side by side. The file's functions see one part at a time.

use starlark::environment::GlobalsBuilder;
use starlark::starlark_module;
use starlark::values::tuple::{AllocTuple, UnpackTuple};
use starlark::values::{Heap, Value};

use super::position::Position;

#[starlark_module]
pub fn functions(builder: &mut GlobalsBuilder) {
    fn parts<'v>(
        #[starlark(args)] args: UnpackTuple<Value<'v>>,
        heap: Heap<'v>,
    ) -> starlark::Result<Value<'v>> {
        Ok(heap.alloc(AllocTuple(std::iter::once(heap.alloc(Position::PARTS)).chain(args.items))))
    }
}
