#include "core/read/facts/item.h"

#include "core/common/limits.h"
#include "core/common/names.h"

#include <QSet>

#include <algorithm>

namespace yendor::read {
namespace {

bool startsWithAny(QStringView text, std::initializer_list<QStringView> starts)
{
    return std::ranges::any_of(starts, [text](QStringView start) { return text.startsWith(start); });
}

/// Takes in what stands in brackets after a name. Returns false if it is none of the game's notes. Only the start of
/// each is asked for, since a side panel may have cut it short.
bool readNote(QStringView note, bool isCut, ItemNotes& notes)
{
    const QStringView word = note.left(note.indexOf(u' '));
    const QStringView rest = note.mid(word.size() + 1);
    if (startsWithAny(note, {u"being", u"on left", u"on right", u"embedded"}) || (isCut && note.startsWith(u'b'))) {
        notes.worn = true;
    } else if (startsWithAny(note, {u"weapon in", u"tethered weapon in", u"wielded"})) {
        notes.wielded = true;
    } else if (startsWithAny(note, {u"unpaid", u"for sale"})) {
        const QStringView price = note.mid(note.indexOf(u", ") + 2);
        notes.price = numberIn(price.first(std::max<qsizetype>(0, price.indexOf(u' '))));
    } else if (numberIn(word) && rest.startsWith(u"zorkmid")) {
        notes.price = numberIn(word);
    } else if (word.contains(u':') && word.front().isDigit()) {
        notes.charges = numberIn(word.sliced(word.indexOf(u':') + 1));
    } else if (numberIn(word)) {
        return isCut || rest == u"aum" || rest.contains(u"candle");
    } else if (note == u"lit" || startsWithAny(note, {u"alternate", u"in quiver", u"at the ready", u"attached"})) {
        notes.isReadied = true;
    } else {
        return startsWithAny(note, {u"no charge", u"contents", u"laid by", u"chained"});
    }
    return true;
}

/// Takes in a word that stands before a name. Returns false if it is the first of the name itself.
bool readQualifier(QStringView word, Item& item)
{
    static const QSet<QStringView> others{
        u"a",        u"A",        u"an",      u"An",        u"the",          u"The",       u"your",
        u"Your",     u"one",      u"One",     u"empty",     u"partly",       u"eaten",     u"used",
        u"greased",  u"poisoned", u"diluted", u"very",      u"thoroughly",   u"rusty",     u"corroded",
        u"burnt",    u"rotted",   u"cracked", u"rustproof", u"corrodeproof", u"fireproof", u"rotproof",
        u"tempered", u"fixed",    u"magical"};
    if (word == u"blessed" || word == u"uncursed" || word == u"cursed") {
        item.buc = fromKey<Buc>(word).value();
        return true;
    }
    item.partlyEaten = item.partlyEaten || word == u"eaten";
    if (word.isEmpty() || !word.back().isDigit()) {
        return others.contains(word);
    }
    item.count = word.front().isDigit() ? static_cast<int>(std::clamp<qint64>(word.toLongLong(), 1, limits::amount))
                                        : item.count; // else it is an enchantment
    return true;
}

} // namespace

bool Item::fits(const Item& other) const
{
    return name == other.name && named == other.named
           && (buc == other.buc || buc == Buc::Unknown || other.buc == Buc::Unknown);
}

/// The plural is that of the word before any "of", "labeled" or "called".
QString singularOf(QString name)
{
    qsizetype end = name.size();
    for (const QStringView link : std::array<QStringView, 4>{u" of ", u" labeled ", u" labelled ", u" called "}) {
        const qsizetype at = QStringView(name).first(end).indexOf(link);
        end = at > 0 && name.at(at - 1) == u's' ? at : end;
    }
    const QStringView plural = QStringView(name).first(end);
    return plural.endsWith(u"leaves")   ? name.replace(end - 3, 3, "f")
           : plural.endsWith(u"knives") ? name.replace(end - 3, 3, "fe")
           : plural.endsWith(u's')      ? name.remove(end - 1, 1)
                                        : name;
}

ItemNotes notesEnding(QStringView text)
{
    ItemNotes notes;
    for (qsizetype open = 0;
         (open = static_cast<qsizetype>(plainView(text).find_last_of(u"({"))) > 0 && text[open - 1] == u' ';
         text.truncate(open - 1)) {
        const QStringView rest = text.sliced(open + 1);
        const QStringView note = rest.left(rest.indexOf(text[open] == u'(' ? u')' : u'}'));
        // Braces hold a weight, or the prices that the hero remembers.
        const bool isInBraces = note.isEmpty() || note.front().isDigit() || startsWithAny(note, {u"buy", u"sell"});
        if (note.size() + 1 < rest.size() || !(text[open] == u'(' ? readNote(note, note == rest, notes) : isInBraces)) {
            break;
        }
    }
    notes.name = text;
    return notes;
}

Item readItem(QStringView text)
{
    constexpr QStringView naming = u" named ";
    Item item;
    for (qsizetype space = 0; (space = text.indexOf(u' ')) >= 0 && readQualifier(text.first(space), item);) {
        text = text.sliced(space + 1);
    }
    const ItemNotes notes = notesEnding(text);
    item.charges = notes.charges;
    item.worn = notes.worn;
    item.wielded = notes.wielded;
    text = notes.name;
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
