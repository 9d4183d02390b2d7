#include "core/read/facts/item.h"

#include "core/common/limits.h"

#include <QRegularExpression>

#include <algorithm>

namespace yendor::read {
namespace {

/// Takes the game's notes off the end. A side panel may have cut the last one short. Other brackets are the player's.
QStringView withoutNotes(QStringView text, Item& item)
{
    static const QRegularExpression note(
        R"( (?:\((?:(?<worn>b(?:e(?:i[^()]*)?)?|on (?:left|right)[^()]*|embedded[^()]*))"
        R"(|(?<wielded>(?:tethered )?weapon in[^()]*|wielded[^()]*)|-?\d+:(?<charges>-?\d+)|\d[^()]*)"
        R"(|(?:unpaid|for sale|no charge|contents|alternate|in quiver|at the ready|lit|attached|laid by|chained)[^()]*))"
        R"((?:\)|$)|\{[^{}]*\}?)$)");
    for (auto match = note.match(text); match.hasMatch(); match = note.match(text)) {
        item.worn = item.worn || match.hasCaptured(u"worn");
        item.wielded = item.wielded || match.hasCaptured(u"wielded");
        item.charges = match.hasCaptured(u"charges") ? match.capturedView(u"charges").toInt() : item.charges;
        text.truncate(match.capturedStart());
    }
    return text;
}

QString singularOf(QString name)
{
    static const QRegularExpression plural(R"(^(.*?)(?:(lea|kni)ves|s)(?= (?:of|labell?ed|called) |$))");
    const auto match = plural.match(name);
    const QStringView stem = match.capturedView(2);
    const QString ending = stem == u"lea" ? "leaf" : stem == u"kni" ? "knife" : "";
    return match.hasMatch() ? name.replace(0, match.capturedEnd(), match.captured(1) + ending) : name;
}

} // namespace

bool Item::fits(const Item& other) const
{
    return name == other.name && named == other.named
           && (buc == other.buc || buc == Buc::Unknown || other.buc == Buc::Unknown);
}

Item readItem(QStringView text)
{
    static const QRegularExpression lead(
        R"(^(?:(?<count>\d{1,10}) |(?:[Aa]n?|[Tt]he|[Yy]our|[Oo]ne) )?(?:empty )?(?:(?<buc>blessed|uncursed|cursed) )?)"
        R"((?:(?:(?<eaten>partly eaten)|[+-]\d+|greased|poisoned|diluted|partly used|very|thoroughly|rusty|corroded|burnt)"
        R"(|rotted|cracked|(?:rust|corrode|fire|rot)proof|tempered|fixed|magical) )*)");
    constexpr QStringView naming = u" named ";
    const auto match = lead.match(text);
    Item item{.count =
                  static_cast<int>(std::clamp<qint64>(match.capturedView(u"count").toLongLong(), 1, limits::amount)),
              .buc = fromKey<Buc>(match.captured(u"buc")).value_or(Buc::Unknown),
              .partlyEaten = match.hasCaptured(u"eaten")};
    text = withoutNotes(text.sliced(match.capturedEnd()), item);
    if (const qsizetype at = text.indexOf(naming); at >= 0) {
        item.named = text.sliced(at + naming.size()).toString();
        text.truncate(at);
    }
    item.name = item.count > 1 ? singularOf(text.toString()) : text.toString();
    if (item.name.endsWith(u"holy water") && item.name.startsWith(u"potion of")) {
        item.buc = item.name.endsWith(u"unholy water") ? Buc::Cursed : Buc::Blessed;
    }
    return item;
}

} // namespace yendor::read
