//! A value from a file, which may be anything at all.

use js_sys::{Array, JsString, Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// It stays on JavaScript's side and is looked at one level at a time, so no depth can overflow our stack.
/// A derived `Deserialize` would print a whole value of the wrong shape, and add 1 kB a struct to the page.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Json(#[serde(with = "serde_wasm_bindgen::preserve")] pub JsValue);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_name = String)]
    fn to_text(value: &JsValue) -> Result<JsString, JsValue>;
}

impl Json {
    pub fn is_absent(&self) -> bool {
        self.0.is_undefined()
    }

    pub fn is_absent_or_null(&self) -> bool {
        self.is_absent() || self.0.is_null()
    }

    pub fn or(self, default: impl Into<JsValue>) -> Self {
        if self.is_absent() { Self(default.into()) } else { self }
    }

    pub fn is_object(&self) -> bool {
        self.0.is_object() && !Array::is_array(&self.0)
    }

    /// A field of an object. Anything else has none.
    pub fn get(&self, name: &str) -> Self {
        Self(Reflect::get(&self.0, &name.into()).unwrap_or_default())
    }

    /// The values of an object.
    pub fn values(&self) -> Option<Vec<Self>> {
        self.is_object()
            .then(|| Self(Object::values(self.0.unchecked_ref::<Object>()).into()).items(usize::MAX))?
    }

    /// The items of an array that has no more than `most`.
    pub fn items(&self, most: usize) -> Option<Vec<Self>> {
        let array = self.0.dyn_ref::<Array>().filter(|array| array.length() as usize <= most)?;
        Some(array.iter().map(Self).collect())
    }

    pub fn whole_number<T: TryFrom<i64>>(&self) -> Option<T> {
        let number = self.0.as_f64().filter(|number| number.fract() == 0.0)?;
        T::try_from(number as i64).ok()
    }

    /// Whether it is a text of no more than `most` UTF-16 units.
    pub fn is_text_within(&self, most: usize) -> bool {
        self.0.dyn_ref::<JsString>().is_some_and(|text| text.length() as usize <= most)
    }

    /// Whether they are texts that have no more than `most` bytes together.
    pub fn are_texts_within(texts: impl IntoIterator<Item = Self>, most: usize) -> bool {
        let bytes = |text: Self| text.is_text_within(most).then(|| text.name().len());
        texts.into_iter().map(bytes).sum::<Option<usize>>().is_some_and(|sum| sum <= most)
    }

    /// Whether it is an object of texts that are each no longer than `most`.
    pub fn has_texts_within(&self, most: usize) -> bool {
        self.values().is_some_and(|texts| texts.iter().all(|text| text.is_text_within(most)))
    }

    /// A number as its digits, and anything else as it is.
    pub fn with_number_spelt(self) -> Self {
        if self.0.as_f64().is_some() { Self(self.spelt().into()) } else { self }
    }

    /// As `String` gives it, or empty if that throws.
    pub fn spelt(&self) -> JsString {
        to_text(&self.0).unwrap_or_else(|_| "".into())
    }

    /// The same, to be looked up among names.
    pub fn name(&self) -> String {
        self.spelt().into()
    }

    /// As JSON, unless it is too deep for that.
    pub fn written(&self) -> Option<JsString> {
        js_sys::JSON::stringify(&self.0).ok()
    }
}
