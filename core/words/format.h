#pragma once

#include "core/common/range.h"

#include <QStringList>

/// Figures as the window and the terminal word them. The text is English, and so are the separators.
namespace yendor::format {

/// "12,500"
[[nodiscard]] QString number(qint64 value);
/// "2,333.0"
[[nodiscard]] QString decimal(double value, int decimals = 1);
/// "+3", "+0", "-2"
[[nodiscard]] QString signedNumber(qint64 value);
/// "66.2%", "75%". Only a certainty reads 0% or 100%; what is merely close reads "<0.1%" or ">99.9%".
[[nodiscard]] QString percent(double chance, int decimals = 1);
/// "750", "750 to 999", "750 or more", "-1 or less", "unknown"
[[nodiscard]] QString range(Range value);
/// "1 turn", "1,200 turns"
[[nodiscard]] QString counted(qint64 count, const QString& one, const QString& many);
[[nodiscard]] QString turns(qint64 count);
/// "a, b and c"
[[nodiscard]] QString list(const QStringList& items);
[[nodiscard]] QString capitalised(QString text);

} // namespace yendor::format
