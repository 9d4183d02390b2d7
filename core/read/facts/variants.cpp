#include "core/read/facts/variants.h"

#include "core/common/names.h"

#include <QRegularExpression>

#include <algorithm>

namespace yendor::read {
namespace {

const QStringList& variantNames()
{
    static const QStringList names{"EvilHack",  "xNetHack",  "dNetHack", "GnollHack",   "UnNetHack",
                                   "SLASH'EM",  "SlashTHEM", "Hack'EM",  "SpliceHack",  "SporkHack",
                                   "GruntHack", "NerfHack",  "DynaHack", "notdNetHack", "NetHack Fourk"};
    return names;
}

/// The games spell their names with and without the apostrophe.
QString anyVariantName()
{
    return "(?<name>" + variantNames().join(u'|').replace(u'\'', "'?") + ')';
}

Variant variantSpelt(const QString& spelling)
{
    const auto bare = [](const QString& name) { return foldedName(name).remove(u'\''); };
    const auto known = std::ranges::find(variantNames(), bare(spelling), bare);
    return {known == variantNames().end() ? spelling : *known};
}

/// The line up to where the player's own words may start.
QString beforeFreeText(const QString& line)
{
    static const QRegularExpression freeText(R"(\b(?:called|named|labell?ed|You read|do you wish|want to \w+)\b)");
    return line.left(line.indexOf(freeText)).simplified();
}

/// No amulet of the covered games has such a name, nor does any extra property of FIQHack's.
bool namesForeignAmulet(const QString& text)
{
    static const QRegularExpression foreign(
        R"(\bamulets? (?:of (?:magic resistance|drain resistance|nausea|danger)|versus (?:stone|curses|sickness))\b)",
        QRegularExpression::CaseInsensitiveOption);
    return text.contains(foreign);
}

} // namespace

std::optional<Variant> variantOf(const QStringList& lines)
{
    static const QRegularExpression signature(
        QString(R"((*NO_JIT)(?|, welcome (?:back )?to %1\b|\b%1(?:, Copyright| Version \d)|(?:\bPlaying|\bGame:) %1\b)"
                R"(|^%1[ -]v?\d+\.\d)|(?<slashem>SuperLotsoAddedStuffHack))"
                R"(|, welcome (?:back )?to (?:NetHack|FIQHack)!)")
            .arg(anyVariantName()),
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression worthReading("hack|slash|amulet", QRegularExpression::CaseInsensitiveOption);

    std::optional<Variant> variant;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (!lines[index].contains(worthReading)) {
            continue;
        }
        const QString line = beforeFreeText(lines[index]);
        auto match = signature.match(line);
        if (!match.hasMatch() && index > 0 && lines[index - 1].contains(u"welcome")) {
            match = signature.match(beforeFreeText(lines[index - 1] + u' ' + line)); // the welcome wrapped
        }
        if (match.hasCaptured("name")) {
            variant = variantSpelt(match.captured("name"));
        } else if (match.hasCaptured("slashem")) {
            variant = variantSpelt("SlashEM");
        } else if (match.hasMatch()) {
            variant.reset();
        } else if (!variant && namesForeignAmulet(line)) {
            variant = Variant{};
        }
    }
    return variant;
}

std::optional<Variant> variantAskedAbout(const QString& question)
{
    static const QRegularExpression name("\\b" + anyVariantName() + "\\b", QRegularExpression::CaseInsensitiveOption);
    if (const auto match = name.match(beforeFreeText(question).replace(u'\u2019', u'\'')); match.hasMatch()) {
        return variantSpelt(match.captured("name"));
    }
    return variantOf({question});
}

} // namespace yendor::read
