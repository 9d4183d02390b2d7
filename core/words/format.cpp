#include "core/words/format.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace yendor::format {
namespace {

class Text
{
    Q_DECLARE_TR_FUNCTIONS(Format)
};

const QLocale& english()
{
    static const QLocale locale(QLocale::English, QLocale::UnitedKingdom);
    return locale;
}

} // namespace

QString number(qint64 value)
{
    return english().toString(value);
}

QString decimal(double value, int decimals)
{
    return english().toString(value, 'f', decimals);
}

QString signedNumber(qint64 value)
{
    return value < 0 ? number(value) : u'+' + number(value);
}

QString percent(double chance, int decimals)
{
    constexpr double roundingError = 1e-12;
    const double step = std::pow(10.0, -decimals);
    const double hundredths = 100 * chance;
    if (chance > 0 && hundredths < step / 2) {
        return u'<' + decimal(step, decimals) + u'%';
    }
    if (chance < 1 - roundingError && hundredths >= 100 - step / 2) {
        return u'>' + decimal(100 - step, decimals) + u'%';
    }
    const bool whole = std::abs(hundredths - std::round(hundredths)) < 1e-9;
    return decimal(hundredths, whole ? 0 : decimals) + u'%';
}

QString range(Range value)
{
    if (value.isExact()) {
        return number(value.least);
    }
    if (value.hasLeast() && value.hasMost()) {
        return Text::tr("%1 to %2").arg(number(value.least), number(value.most));
    }
    if (value.hasLeast()) {
        return Text::tr("%1 or more").arg(number(value.least));
    }
    return value.hasMost() ? Text::tr("%1 or less").arg(number(value.most)) : Text::tr("unknown");
}

QString counted(qint64 count, const QString& one, const QString& many)
{
    return number(count) + u' ' + (count == 1 ? one : many);
}

QString turns(qint64 count)
{
    return counted(count, Text::tr("turn"), Text::tr("turns"));
}

QString list(const QStringList& items)
{
    return english().createSeparatedList(items);
}

QString capitalised(QString text)
{
    if (!text.isEmpty()) {
        text[0] = text[0].toUpper();
    }
    return text;
}

} // namespace yendor::format
