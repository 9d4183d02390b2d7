#pragma once

#include <QString>

namespace yendor::read {

/// Whether the text is an HTML dumplog or a part of one. FIQHack's `<prompt: answer>` is not, nor is a tag that a
/// player put in an item's name.
[[nodiscard]] bool isHtml(const QString& text);

/// The text that a browser would show, with the source's own line ends and spaces kept.
[[nodiscard]] QString withoutMarkup(const QString& html);

} // namespace yendor::read
