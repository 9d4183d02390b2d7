#include "core/read/facts/packlist.h"

#include "core/read/facts/item.h"
#include "core/read/frame/menuentry.h"

#include <QRegularExpression>

#include <algorithm>

namespace yendor::read {
namespace {

/// Unlike a spell, a class of objects or an old message.
bool namesItem(QStringView text)
{
    return (startsWithCount(text) || text.contains(u" corpse") || text.contains(u"amulet"))
           && (!text.endsWith(u'.') || text.contains(u" named ") || text.contains(u" called "));
}

/// What the lines around the entries say of them.
struct ListMarks {
    bool isTitled = false;
    std::optional<qsizetype> slotsUsed{};
    int classes = 0;
    bool ends = false;
    bool asks = false;
};

void readMark(const QString& text, ListMarks& marks, PackList& list)
{
    enum Group { Title = 1, Slots, Class, OwnQuestion, OtherQuestion };
    static const QRegularExpression mark(
        R"((^Inventory:(?:.*\((\d{1,2})/52 slots\))?))"
        R"(|(?<![a-z]{3} )\b(Coins|Amulets|Weapons|Armor|Comestibles|Scrolls|Spellbooks|Potions|Rings|Wands|Tools)"
        R"(|Gems(?:/Stones)?)(?: +\(?'.'\)?)?$)"
        R"(|(What (?:do you want|would you like) to (?!name|do)[a-z ]+\?|^Items [a-z/ ]+:$))"
        R"(|([a-z]\?(?: \[|$)))");
    const auto match = mark.match(text);
    marks.isTitled = marks.isTitled || match.hasCaptured(Title);
    marks.slotsUsed = match.hasCaptured(Slots) ? match.capturedView(Slots).toInt() : marks.slotsUsed;
    marks.classes += match.hasCaptured(Class) ? 1 : 0;
    marks.asks = marks.asks || match.hasCaptured(OwnQuestion);
    list.hasOtherMenu = list.hasOtherMenu || match.hasCaptured(OtherQuestion);
    if (const auto end = pageMarkEnding(text)) {
        marks.ends = true;
        list.page = end->page;
        list.pages = end->pages;
    }
}

} // namespace

PackList packListOn(const Frame& frame)
{
    PackList list;
    QStringList others;
    for (const ScreenLine& piece : frame.pieces) {
        if (const auto entry = entryWithin(piece.text)) {
            list.entries << PackList::Entry{entry->letter, entry->text, piece.number};
        } else {
            others << piece.text;
        }
    }
    if (list.entries.isEmpty()) {
        return list;
    }
    const auto choosesPart = [](const QString& text) { return text.contains(u"want an inventory of?"); };
    if (std::ranges::any_of(others, choosesPart)
        || (!frame.allNew && std::ranges::any_of(frame.sentences, choosesPart, &Sentence::text)
            && std::ranges::none_of(list.entries, namesItem, &PackList::Entry::text))) {
        return {.hasOtherMenu = true, .choosesPart = true};
    }
    ListMarks marks;
    for (const QString& text : std::as_const(others)) {
        readMark(text, marks, list);
    }
    // A paste may have a menu's title and its page number among its sentences.
    for (const Sentence& sentence : frame.allNew ? QList<Sentence>() : frame.sentences) {
        if (!sentence.isPrompt()) {
            readMark(sentence.text, marks, list);
        }
    }
    const bool isCounted =
        marks.slotsUsed == list.entries.size() - std::ranges::count(list.entries, u'$', &PackList::Entry::letter);
    if (list.hasOtherMenu && !isCounted) {
        return {.hasOtherMenu = true};
    }
    // The panel of curses leaves the articles out.
    if (const bool isPanel = marks.isTitled && !frame.covered && !frame.dumplog; !isPanel && !isCounted) {
        list.entries.removeIf([](const PackList::Entry& entry) { return !namesItem(entry.text); });
    }
    qsizetype widest = 0;
    for (const PackList::Entry& entry : std::as_const(list.entries)) {
        widest = std::max(widest, entry.text.size());
    }
    for (PackList::Entry& entry : list.entries) {
        entry.mayBeCut =
            marks.isTitled && !frame.dumplog && entry.text.size() + 1 >= widest && !entry.text.contains(u'{');
    }
    // The command `I` lists one class of objects, and `*` those in use. Both end as the whole list does.
    const auto isInUse = [](const PackList::Entry& entry) {
        const ItemNotes notes = notesEnding(entry.text);
        return notes.worn || notes.wielded || notes.isReadied;
    };
    list.whole = isCounted || (frame.dumplog && !list.entries.isEmpty())
                 || (marks.ends && !marks.asks && (marks.classes > 1 || list.pages > 1)
                     && !std::ranges::all_of(list.entries, isInUse));
    list.isCounted = isCounted || frame.dumplog;
    list.hasOtherMenu = false;
    return list;
}

} // namespace yendor::read
