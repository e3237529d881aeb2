//! The attributes of an XML element.

use std::borrow::Cow;
use std::str::FromStr;

use quick_xml::XmlVersion;
use quick_xml::events::BytesStart;

pub(super) type Failure = Box<dyn std::error::Error>;

/// An element's start.
pub(super) struct Tag<'a>(pub BytesStart<'a>);

impl Tag<'_> {
    pub fn name(&self) -> &[u8] {
        self.0.name().into_inner()
    }

    pub fn find(&self, name: &str) -> Result<Option<Cow<'_, str>>, Failure> {
        let found = self.0.try_get_attribute(name)?;
        Ok(found.map(|attribute| attribute.normalized_value(XmlVersion::Implicit1_0)).transpose()?)
    }

    pub fn text(&self, name: &str) -> Result<String, Failure> {
        Ok(self.find(name)?.unwrap_or_default().into_owned())
    }

    pub fn maybe<T: FromStr>(&self, name: &str) -> Result<Option<T>, Failure> {
        let number =
            |text: Cow<str>| text.trim().parse().map_err(|_| format!("`{name}` is {text:?}, which is no fit number"));
        Ok(self.find(name)?.filter(|text| !text.is_empty()).map(number).transpose()?)
    }

    pub fn number<T: FromStr + Default>(&self, name: &str) -> Result<T, Failure> {
        Ok(self.maybe(name)?.unwrap_or_default())
    }

    pub fn flag(&self, name: &str) -> Result<Option<bool>, Failure> {
        Ok(self.find(name)?.map(|text| !matches!(&*text, "0" | "false")))
    }

    /// Tiled 1.9 alone calls it `class`.
    pub fn class(&self) -> Result<String, Failure> {
        Ok(self
            .find("type")?
            .filter(|class| !class.is_empty())
            .or(self.find("class")?)
            .unwrap_or_default()
            .into_owned())
    }
}
