#pragma once

#include "core/common/enumkeys.h"

#include <QComboBox>

#include <utility>

namespace yendor::ui::amuletpage {

/// Fills a combo box with enumerators, worded by `name`, and selects `current`. A `current` that is not among
/// `values` is added, so that what another version recorded still shows. `none`, if given, words a first choice of
/// nothing. A list that is already right is left alone, open or not.
template <KeyedEnum Enum, typename Name>
void offerChoices(QComboBox* box, QList<Enum> values, Name name, std::type_identity_t<std::optional<Enum>> current,
                  const QString& none = {})
{
    if (current && !values.contains(*current)) {
        values << *current;
    }
    QList<std::pair<QString, QString>> items;
    if (!none.isEmpty()) {
        items.emplaceBack(none, QString());
    }
    for (const Enum value : std::as_const(values)) {
        items.emplaceBack(name(value), keyOf(value));
    }

    bool same = box->count() == items.size();
    for (int index = 0; same && index < box->count(); ++index) {
        same = box->itemText(index) == items[index].first;
    }
    if (!same) {
        box->clear();
        for (const auto& [text, key] : std::as_const(items)) {
            box->addItem(text, key);
        }
    }
    box->setCurrentIndex(current ? box->findData(keyOf(*current)) : 0);
}

/// What is chosen in a box that offerChoices() filled.
template <KeyedEnum Enum>
[[nodiscard]] std::optional<Enum> chosen(const QComboBox* box)
{
    return fromKey<Enum>(box->currentData().toString());
}

template <KeyedEnum Enum>
[[nodiscard]] QList<Enum> everyValue()
{
    constexpr auto values = valuesOf<Enum>();
    return {values.begin(), values.end()};
}

} // namespace yendor::ui::amuletpage
