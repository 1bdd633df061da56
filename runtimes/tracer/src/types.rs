//! The types of a program's variables: what is needed to read them from its memory.

use crate::containers::Layout;
use crate::dwarf::{Debugging, Entry};
use gimli as dw;
use maze_lab_trace::Kind;
use std::collections::HashMap;
use std::rc::Rc;

pub type TypeId = usize;
/// `void`, a function, or a library's type whose insides would mean nothing to a student.
pub const OPAQUE: TypeId = 0;
/// A larger struct is followed as an object of its own.
const LARGEST_PLAIN: u32 = 64;

pub struct Type {
    pub name: String,
    pub size: u32,
    pub alignment: u32,
    pub shape: Shape,
    /// Whether it is read as one value. If not, it is an object that has changes of its own.
    pub is_plain: bool,
}

pub enum Shape {
    Opaque,
    Signed,
    Unsigned,
    Bool,
    Char,
    Float,
    Enum(Vec<(u32, String)>),
    Pointer(TypeId),
    Reference(TypeId),
    Array { item: TypeId, count: u32 },
    Record(Vec<Field>),
    Tuple(Vec<Field>),
    Container { kind: Kind, layout: Layout, item: TypeId },
}

#[derive(Clone)]
pub struct Field {
    pub name: Rc<str>,
    pub offset: u32,
    pub type_id: TypeId,
}

#[derive(Clone)]
pub struct Types {
    all: Vec<Rc<Type>>,
    by_entry: HashMap<Entry, TypeId>,
    arrays: HashMap<(TypeId, u32), TypeId>,
}

impl std::ops::Index<TypeId> for Types {
    type Output = Rc<Type>;

    fn index(&self, id: TypeId) -> &Rc<Type> {
        &self.all[id]
    }
}

impl Types {
    pub fn new() -> Self {
        let mut types = Self { all: Vec::new(), by_entry: HashMap::new(), arrays: HashMap::new() };
        types.add(String::new(), 0, Shape::Opaque);
        types
    }

    pub fn array_of(&mut self, item: TypeId, count: u32) -> TypeId {
        if let Some(&known) = self.arrays.get(&(item, count)) {
            return known;
        }
        let id = self.add(String::new(), self[item].size.saturating_mul(count), Shape::Array { item, count });
        self.arrays.insert((item, count), id);
        id
    }

    /// The type that a variable, a member or another type refers to.
    pub fn of(&mut self, debugging: &Debugging, owner: Entry) -> TypeId {
        let Some(entry) = debugging.reference(owner, dw::DW_AT_type) else { return OPAQUE };
        if let Some(&known) = self.by_entry.get(&entry) {
            return known;
        }
        let id = self.read(debugging, entry);
        *self.by_entry.entry(entry).or_insert(id)
    }

    fn read(&mut self, debugging: &Debugging, entry: Entry) -> TypeId {
        let name = debugging.name(entry).unwrap_or_default();
        let size = debugging.number(entry, dw::DW_AT_byte_size).unwrap_or(4);
        let shape = match debugging.tag(entry) {
            dw::DW_TAG_typedef
            | dw::DW_TAG_const_type
            | dw::DW_TAG_volatile_type
            | dw::DW_TAG_restrict_type => {
                return self.of(debugging, entry);
            }
            dw::DW_TAG_array_type => {
                let item = self.of(debugging, entry);
                let counts = debugging.children(entry).into_iter().rev();
                return counts.fold(item, |item, bound| {
                    self.array_of(item, debugging.number(bound, dw::DW_AT_count).unwrap_or(0))
                });
            }
            dw::DW_TAG_structure_type | dw::DW_TAG_class_type | dw::DW_TAG_union_type => {
                return self.read_class(debugging, entry, name, size);
            }
            dw::DW_TAG_pointer_type => Shape::Pointer(self.of(debugging, entry)),
            dw::DW_TAG_reference_type | dw::DW_TAG_rvalue_reference_type => {
                Shape::Reference(self.of(debugging, entry))
            }
            dw::DW_TAG_enumeration_type => {
                let named = |one| Some((debugging.number(one, dw::DW_AT_const_value)?, debugging.name(one)?));
                Shape::Enum(debugging.children(entry).into_iter().filter_map(named).collect())
            }
            dw::DW_TAG_base_type => {
                match dw::DwAte(debugging.number(entry, dw::DW_AT_encoding).unwrap_or(0) as u8) {
                    _ if size > 8 => Shape::Opaque,
                    dw::DW_ATE_boolean => Shape::Bool,
                    dw::DW_ATE_float => Shape::Float,
                    dw::DW_ATE_signed_char | dw::DW_ATE_unsigned_char => Shape::Char,
                    dw::DW_ATE_signed => Shape::Signed,
                    _ => Shape::Unsigned,
                }
            }
            _ => return OPAQUE,
        };
        self.add(name, size, shape)
    }

    fn read_class(&mut self, debugging: &Debugging, entry: Entry, name: String, size: u32) -> TypeId {
        let template = name.split('<').next().unwrap_or_default().to_owned();
        let is_students = debugging.is_students(entry);
        if !is_students && template == "array" {
            return self.fields(debugging, entry).first().map_or(OPAQUE, |elements| elements.type_id);
        }
        // A node of a list refers to its own type, so that must be known before its fields are read.
        let id = self.add(template.clone(), size, Shape::Opaque);
        self.by_entry.insert(entry, id);
        let shape = match template.as_str() {
            _ if is_students => Shape::Record(self.fields(debugging, entry)),
            "pair" | "tuple" => Shape::Tuple(self.leaves(debugging, entry)),
            "unique_ptr" | "shared_ptr" => Shape::Pointer(self.arguments(debugging, entry, 1)[0]),
            _ => self.container(debugging, entry, &template).unwrap_or(Shape::Opaque),
        };
        self.all[id] = Rc::new(self.described(template, size, shape));
        id
    }

    /// With those that it inherits.
    fn fields(&mut self, debugging: &Debugging, class: Entry) -> Vec<Field> {
        let mut fields = Vec::new();
        for member in debugging.children(class) {
            let Some(offset) = debugging.number(member, dw::DW_AT_data_member_location) else { continue };
            let type_id = self.of(debugging, member);
            match (debugging.name(member), &self[type_id].shape) {
                _ if debugging.has(member, dw::DW_AT_artificial) => {}
                (Some(name), _) => fields.push(Field { name: name.into(), offset, type_id }),
                (None, Shape::Record(inherited)) => fields.extend(
                    inherited.iter().map(|field| Field { offset: offset + field.offset, ..field.clone() }),
                ),
                (None, _) => {}
            }
        }
        fields
    }

    /// The parts of a pair or a tuple, which the library wraps in several layers.
    fn leaves(&mut self, debugging: &Debugging, class: Entry) -> Vec<Field> {
        let mut leaves = Vec::new();
        for member in debugging.children(class) {
            let Some(offset) = debugging.number(member, dw::DW_AT_data_member_location) else { continue };
            match debugging.name(member).as_deref() {
                Some(name @ ("first" | "second" | "__value_")) => {
                    leaves.push(Field { name: name.into(), offset, type_id: self.of(debugging, member) });
                }
                _ => {
                    let mut layer = member;
                    while let Some(next) = debugging.reference(layer, dw::DW_AT_type) {
                        layer = next;
                    }
                    let inner = self.leaves(debugging, layer).into_iter();
                    leaves.extend(inner.map(|leaf| Field { offset: offset + leaf.offset, ..leaf }));
                }
            }
        }
        leaves
    }

    /// The first `count` of a template's arguments.
    fn arguments(&mut self, debugging: &Debugging, class: Entry, count: usize) -> Vec<TypeId> {
        let mut parameters = debugging.children_with(class, dw::DW_TAG_template_type_parameter);
        (0..count).map(|_| parameters.next().map_or(OPAQUE, |one| self.of(debugging, one))).collect()
    }

    fn container(&mut self, debugging: &Debugging, class: Entry, template: &str) -> Option<Shape> {
        let (kind, layout) = match template {
            "basic_string" => (Kind::Text, Some(Layout::String)),
            "vector" => (Kind::List, Some(Layout::Vector)),
            "deque" => (Kind::List, Some(Layout::Deque)),
            "list" => (Kind::List, Some(Layout::List)),
            "set" | "multiset" => (Kind::Set, Some(Layout::Tree)),
            "map" | "multimap" => (Kind::Map, Some(Layout::Tree)),
            "unordered_set" => (Kind::Set, Some(Layout::Hashed)),
            "unordered_map" => (Kind::Map, Some(Layout::Hashed)),
            "queue" => (Kind::Queue, None),
            "stack" => (Kind::Stack, None),
            "priority_queue" => (Kind::Heap, None),
            _ => return None,
        };
        let arguments =
            self.arguments(debugging, class, 1 + usize::from(kind == Kind::Map || layout.is_none()));
        let item = arguments[0];
        let (layout, item) = match (layout, &self[*arguments.last()?].shape) {
            // An adapter begins with the container that it is made of.
            (None, &Shape::Container { layout, .. }) => (layout, item),
            (None, _) => return None,
            (Some(Layout::Vector), Shape::Bool) => (Layout::Bits, item),
            (Some(Layout::String), _) if self[item].size != 1 => return None,
            (Some(layout), _) if kind == Kind::Map => (layout, self.pair_of(item, arguments[1])),
            (Some(layout), _) => (layout, item),
        };
        Some(Shape::Container { kind, layout, item })
    }

    fn pair_of(&mut self, key: TypeId, value: TypeId) -> TypeId {
        let offset = self[key].size.next_multiple_of(self[value].alignment);
        let field = |offset, type_id| Field { name: "".into(), offset, type_id };
        self.add(
            String::new(),
            offset + self[value].size,
            Shape::Tuple(vec![field(0, key), field(offset, value)]),
        )
    }

    fn add(&mut self, name: String, size: u32, shape: Shape) -> TypeId {
        self.all.push(Rc::new(self.described(name, size, shape)));
        self.all.len() - 1
    }

    fn described(&self, name: String, size: u32, shape: Shape) -> Type {
        let (alignment, is_plain) = match &shape {
            Shape::Array { item, .. } => (self[*item].alignment, false),
            Shape::Container { .. } => (4, false),
            Shape::Record(fields) | Shape::Tuple(fields) => {
                let parts = || fields.iter().map(|field| &self[field.type_id]);
                let is_plain = size <= LARGEST_PLAIN && parts().all(|part| part.is_plain);
                (parts().map(|part| part.alignment).max().unwrap_or(1), is_plain)
            }
            Shape::Opaque => (4, true),
            _ => (size.max(1), true),
        };
        Type { name, size, alignment, shape, is_plain }
    }
}
