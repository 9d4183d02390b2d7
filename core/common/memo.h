#pragma once

#include <QHash>
#include <QString>

namespace yendor {

/// `compute(text, setting)`, remembered for the texts that this thread has met lately. A game repeats its messages, and
/// a screen its lines. Each lambda has a memory of its own, so it must depend on nothing but its arguments.
template <typename Setting, typename Compute>
    requires std::is_empty_v<Compute>
[[nodiscard]] auto remembered(const QString& text, Setting setting, Compute compute)
{
    constexpr qsizetype longestText = 400;
    constexpr qsizetype mostTexts = 4096;
    if (text.size() > longestText) {
        return compute(text, setting);
    }
    thread_local QMultiHash<QString, std::pair<Setting, decltype(compute(text, setting))>> results;
    for (auto found = results.constFind(text); found != results.cend() && found.key() == text; ++found) {
        if (found->first == setting) {
            return found->second;
        }
    }
    if (results.size() >= mostTexts) {
        results.clear();
    }
    return results.insert(text, {setting, compute(text, setting)})->second;
}

template <typename Compute>
    requires std::is_empty_v<Compute>
[[nodiscard]] auto remembered(const QString& text, Compute)
{
    return remembered(text, true, [](const QString& given, bool) { return Compute()(given); });
}

} // namespace yendor
