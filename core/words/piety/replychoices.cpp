#include "core/words/piety/replychoices.h"

#include "core/common/limits.h"
#include "core/piety/model/standing.h"

namespace yendor::piety::words {
namespace {

/// A few words for a reply on the hero's own altar; otherwise its last message.
QString labelOf(const Messages& reply, Rules rules)
{
    QStringList names;
    for (const Message& message : reply) {
        names << (message.kind == MessageKind::Band ? bandName(bands().value(message.value)) : replyName(message.kind));
    }
    names.removeAll(QString());
    return names.isEmpty() ? wording(reply.last(), rules) : names.join(", ");
}

} // namespace

QString replyName(MessageKind kind)
{
    switch (kind) {
    case MessageKind::SlightlyMollified: return Text::tr("slightly mollified");
    case MessageKind::Inadequate: return Text::tr("inadequacy");
    case MessageKind::Mollified: return Text::tr("mollified");
    case MessageKind::PartlyAbsolved: return Text::tr("partially absolved");
    case MessageKind::Absolved: return Text::tr("absolved");
    case MessageKind::Hopeful: return Text::tr("hopeful");
    case MessageKind::Reconciled: return Text::tr("reconciled");
    case MessageKind::Clover: return Text::tr("a clover");
    case MessageKind::Silence: return Text::tr("nothing more");
    case MessageKind::Gift: return Text::tr("“Use my gift wisely!”");
    default: return {};
    }
}

QString bandName(const Band& band)
{
    QString name = band.phrase.sliced(band.phrase.startsWith(u"is ") ? 3 : 0);
    return name.remove(" with you").remove(" at you");
}

ReplyChoices replyChoices(const Tracker& before, const Row& row)
{
    constexpr qsizetype mostLikely = 5;
    ReplyChoices choices;
    if (std::holds_alternative<Notice>(row.event) || (row.pasted && !row.seen.isEmpty())) {
        return choices;
    }
    const auto add = [&](const QList<Messages>& replies, qsizetype most = limits::events) {
        for (const Messages& reply : replies) {
            if (const QString text = messagesText(reply, before.rules());
                !text.isEmpty() && !choices.texts.contains(text) && choices.texts.size() < most) {
                choices.replies << reply;
                choices.texts << text;
            }
        }
    };
    // A hero is more often out of debt than in it, and the god takes the debts in the order of their messages.
    QList<Messages> fitting = before.replies(row);
    if (fitting.size() > mostLikely && std::holds_alternative<Offer>(row.event)) {
        std::ranges::stable_sort(fitting, std::greater(), [](const Messages& reply) {
            const auto result = std::ranges::find_if(reply, isOwnAltarResult, &Message::kind);
            return result == reply.end() ? MessageKind{} : result->kind;
        });
    }
    add(fitting, mostLikely);
    add({row.seen});
    choices.likely = choices.replies.size();
    for (qsizetype index = 0; index < choices.likely; ++index) {
        const QString label = labelOf(choices.replies[index], before.rules());
        const auto isAlike = [&](const Messages& other) { return labelOf(other, before.rules()) == label; };
        choices.labels << (std::ranges::count_if(choices.replies, isAlike) > 1 ? choices.texts[index] : label);
    }
    choices.recorded = choices.texts.indexOf(messagesText(row.seen, before.rules()));

    const Knowledge anything = before.knowledge().changed([](State& state) {
        state.forgetHidden();
        state.level = {limits::leastLevel, limits::mostLevel};
    });
    add(fitting + Tracker(anything, before.rules()).replies(row));
    return choices;
}

} // namespace yendor::piety::words
