#include "ui/piety/messagespage.h"

namespace yendor::ui::pietypage {

Messages messagesFor(God god, Editions editions)
{
    Messages messages = allMessages(
        god, {god.pantheon, god.alignment == Alignment::Neutral ? Alignment::Chaotic : Alignment::Neutral}, editions);
    // Some stand for a line that is missing or cut off, which nobody would look up.
    messages.removeIf([](const Message& message) {
        const QString text = wording(message);
        return text.startsWith(u'(') || text == u"Your sacrifice";
    });
    return messages;
}

MessagesPage::MessagesPage(GameDocument& document, QWidget* parent)
    : LookupPage(document, tr("Messages"), tr("Words from a message"), parent)
{
}

LookupPage::Contents MessagesPage::contents(const State& hero) const
{
    Contents contents{{Tone::Neutral,
                       tr("What the gods' messages prove."),
                       {tr("To put one in the ledger, copy it from the game and press Ctrl+V there.")}}};
    contents.columns = {{tr("Message")}, {tr("Meaning")}};
    for (const Message& message : messagesFor(hero.god(), ledger().hero.editions)) {
        contents.entries << Entry{{{wording(message)}, {meaning(message, hero.edition)}},
                                  {Tone::Neutral, wording(message), {meaning(message, hero.edition)}},
                                  {tr("Source: %1, pray.c.").arg(gameTitle(ledger().hero.editions))}};
    }
    return contents;
}

/// A whole message finds its entry, whichever god and time it names.
QString MessagesPage::searchTerm(const QString& typed) const
{
    if (const auto message = parseMessage(typed, ledger().hero.editions)) {
        for (const Message& listed : messagesFor(heroNow().god(), ledger().hero.editions)) {
            if (listed.cue == message->cue && listed.value == message->value && listed.variant == message->variant) {
                return wording(listed);
            }
        }
    }
    return typed;
}

} // namespace yendor::ui::pietypage
