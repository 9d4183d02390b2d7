#include "core/words/piety/replychoices.h"

#include "core/common/limits.h"

#include <QRegularExpression>

namespace yendor::piety::words {
namespace {

QString endOf(const QString& text)
{
    constexpr qsizetype longest = 46;
    static const QRegularExpression sentenceStart(R"((?<=  |: )\S)");
    if (text.size() <= longest) {
        return text;
    }
    const qsizetype start = text.indexOf(sentenceStart, text.size() - longest);
    return u'…' + (start >= 0 ? text.sliced(start) : text.last(longest).section(u' ', 1));
}

} // namespace

ReplyChoices replyChoices(const Tracker& before, const Row& row)
{
    constexpr qsizetype mostLikely = 4;
    ReplyChoices choices;
    if (std::holds_alternative<Notice>(row.event) || (row.pasted && !row.seen.isEmpty())) {
        return choices;
    }
    const auto add = [&](const QList<Messages>& replies) {
        for (const Messages& reply : replies) {
            if (const QString text = messagesText(reply, before.rules());
                !text.isEmpty() && !choices.texts.contains(text)) {
                choices.replies << reply;
                choices.texts << text;
            }
        }
    };
    const QList<Messages> fitting = before.replies(row);
    add(fitting.mid(0, mostLikely) << row.seen);
    choices.likely = choices.replies.size();
    for (const QString& text : std::as_const(choices.texts)) {
        const auto endsAlike = [&](const QString& other) { return endOf(other) == endOf(text); };
        choices.labels << (std::ranges::count_if(std::as_const(choices.texts), endsAlike) > 1 ? text : endOf(text));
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
