#pragma once

#include "core/words/format.h"
#include "ui/piety/scope.h"
#include "ui/tables/tablemodel.h"

#include <QComboBox>
#include <QSpinBox>

/// Moves piety's values in and out of widgets.
namespace yendor::ui::pietypage {

/// For a box whose special value is "unknown".
[[nodiscard]] inline std::optional<int> knownValue(const QSpinBox* box)
{
    return box->value() == box->minimum() ? std::nullopt : std::optional(box->value());
}

inline void setKnownValue(QSpinBox* box, std::optional<int> value)
{
    box->setValue(value.value_or(box->minimum()));
}

/// For a box that lists an enumeration in order.
template <typename Enum>
[[nodiscard]] Enum chosenIn(const QComboBox* box)
{
    return static_cast<Enum>(box->currentIndex());
}

template <typename Enum>
void choose(QComboBox* box, Enum value)
{
    box->setCurrentIndex(static_cast<int>(value));
}

/// Rewords a box's items without disturbing the choice.
inline void setItemTexts(QComboBox* box, const QStringList& texts)
{
    while (box->count() > texts.size()) {
        box->removeItem(box->count() - 1);
    }
    for (int index = 0; index < texts.size(); ++index) {
        if (index == box->count()) {
            box->addItem(texts[index]);
        } else if (box->itemText(index) != texts[index]) {
            box->setItemText(index, texts[index]);
        }
    }
}

[[nodiscard]] inline Cell rangeCell(Range value)
{
    return {.text = format::range(value),
            .sortKey = static_cast<double>(value.least),
            .alignment = Qt::AlignRight,
            .muted = value == Range{}};
}

} // namespace yendor::ui::pietypage
