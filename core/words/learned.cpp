#include "core/words/learned.h"

#include "core/words/amulet/words.h"
#include "core/words/findings.h"
#include "core/words/format.h"
#include "core/words/piety/words.h"

namespace yendor::learned {
namespace {

using amulet::Uptake;

QString mentionText(const amulet::Mention& mention)
{
    using amulet::Kind;
    const auto kind = mention.isArtifact                             ? Kind::Eye
                      : mention.looksLikeYendor && !mention.identity ? Kind::Yendor
                                                                     : mention.identity;
    if (kind) {
        return (mention.letter.isNull() ? QString() : mention.letter + QString(" - ")) + keyOf(*kind);
    }
    if (!mention.appearance && mention.called.isEmpty()) {
        return Text::tr("an amulet");
    }
    return amulet::words::specimenName({.look = {mention.appearance, mention.appearance ? QString() : mention.called},
                                        .letter = mention.letter,
                                        .named = mention.named,
                                        .found = mention.buc});
}

Item mentionItem(const amulet::Mention& mention, Uptake uptake)
{
    const QString what = mentionText(mention);
    switch (uptake) {
    case Uptake::Added:
        return {what, mention.identity      ? Text::tr("Identified")
                      : mention.isDiscovery ? Text::tr("Label matched")
                                            : Text::tr("Added")};
    case Uptake::Updated: return {what, Text::tr("Updated")};
    case Uptake::AlreadyKnown: return {what, Text::tr("Nothing new")};
    case Uptake::Ambiguous: return {what, Text::tr("Which one is it?"), Tone::Warning};
    case Uptake::BoardFull: return {what, Text::tr("The board is full"), Tone::Warning};
    case Uptake::NotForBoard: break;
    }
    return {what, mention.identity          ? Text::tr("Needs no identifying")
                  : mention.looksLikeYendor ? Text::tr("Real or fake? Try it in a container")
                                            : Text::tr("Skipped: you have not seen it")};
}

QString lessonText(const amulet::Lesson& lesson)
{
    using enum amulet::Lesson::What;
    switch (lesson.what) {
    case PutOn: return Text::tr("Put on");
    case TakenOff: return Text::tr("Taken off");
    case Destroyed: return Text::tr("Destroyed");
    case Cursed: return Text::tr("Cursed");
    case Showed: break;
    }
    return amulet::words::signName(lesson.sign);
}

/// The looks that could answer a riddle: any appearance, or for an identified type a label that is still hidden.
QList<amulet::Look> looksFor(const amulet::Riddle& riddle, const amulet::Board& board, amulet::Version version)
{
    QList<amulet::Look> looks{amulet::Look()};
    for (const amulet::Appearance appearance : amulet::appearancesOf(version)) {
        looks << amulet::Look{appearance};
    }
    for (const amulet::Specimen& specimen : board.amulets) {
        if (!looks.contains(specimen.look) && (riddle.kind || specimen.look.appearance)) {
            looks << specimen.look;
        }
    }
    return looks;
}

Question riddleQuestion(const amulet::Riddle& riddle, qsizetype index, const QList<amulet::Look>& looks)
{
    Question question{
        riddle.kind
            ? Text::tr("What did the %1 look like?").arg(keyOf(*riddle.kind))
            : Text::tr("What did the amulet %1 look like?").arg(amulet::words::lookName({.label = riddle.label})),
        {Text::tr("I don't know")},
        std::max(0, static_cast<int>(looks.indexOf(riddle.answer))),
        [=](PasteAnswers& answers, int choice) { answers.riddles[index].answer = looks.value(choice); }};
    for (const amulet::Look& look : looks.sliced(1)) {
        question.choices << format::capitalised(amulet::words::lookName(look));
    }
    return question;
}

Question mentionQuestion(const PastedGame& pasted, qsizetype mention)
{
    const QList<qsizetype> fitting = pasted.candidates.value(mention);
    Question question{
        Text::tr("Which one was meant by “%1”?").arg(mentionText(pasted.findings.mentions[mention])),
        {Text::tr("I don't know")},
        0,
        [=](PasteAnswers& answers, int choice) { answers.meant[mention] = fitting.value(choice - 1, -1); }};
    for (const qsizetype amulet : fitting) {
        question.choices << amulet::words::specimenName(pasted.game.amulets.amulets[amulet]);
    }
    return question;
}

Question doubtQuestion(const amulet::Lesson& doubt, const amulet::Board& board)
{
    return {Text::tr("%1. Did this amulet do it: %2?")
                .arg(lessonText(doubt), amulet::words::specimenName(board.amulets.value(doubt.amulet))),
            {Text::tr("I don't know"), Text::tr("Yes, nothing else could have done it")},
            0,
            [=](PasteAnswers& answers, int choice) {
                answers.confirmed.removeAll(doubt);
                if (choice > 0) {
                    answers.confirmed << doubt;
                }
            }};
}

} // namespace

QString summary(const PastedGame& pasted, const Game& before)
{
    const QString read = words::summaryOf(pasted.findings, before, pasted.game);
    const qsizetype open = pasted.questionCount();
    return open == 0
               ? read
               : Text::tr("%1 %2 left.").arg(read, format::counted(open, Text::tr("question"), Text::tr("questions")));
}

QList<Item> items(const PastedGame& pasted)
{
    const Findings& found = pasted.findings;
    QList<Item> all;
    for (qsizetype index = 0; index < found.mentions.size(); ++index) {
        all << mentionItem(found.mentions[index], found.uptakes.value(index));
    }
    for (const amulet::Lesson& lesson : found.lessons) {
        all << Item{amulet::words::specimenName(pasted.game.amulets.amulets.value(lesson.amulet)), lessonText(lesson)};
    }
    for (const piety::Row& row : found.rows) {
        const QString event = piety::words::eventText(row.event, pasted.game.piety.hero.pantheon());
        all << Item{row.turn ? Text::tr("%1, turn %2").arg(event, format::number(*row.turn)) : event,
                    piety::words::messagesText(row.seen, pasted.game.rules)};
    }
    if (found.repeats > 0) {
        all << Item{format::counted(found.repeats, Text::tr("event"), Text::tr("events")),
                    Text::tr("Already in the ledger")};
    }
    const Status& status = found.status;
    for (const auto& [name, figure] : {std::pair{Text::tr("Turn"), status.turn},
                                       {Text::tr("Level"), status.level},
                                       {Text::tr("Hit points"), status.hp},
                                       {Text::tr("Energy"), status.energy},
                                       {Text::tr("Gold"), status.gold}}) {
        if (figure) {
            all << Item{name, format::number(*figure)};
        }
    }
    return all;
}

QList<Question> questions(const PastedGame& pasted, const Game& before)
{
    constexpr qsizetype mostAsked = 20;
    QList<Question> all;
    for (const amulet::Riddle& riddle : presumedAnswers(pasted).riddles) {
        all << riddleQuestion(riddle, all.size(), looksFor(riddle, before.amulets, pasted.game.version));
    }
    for (const qsizetype mention : pasted.candidates.keys().mid(0, mostAsked)) {
        all << mentionQuestion(pasted, mention);
    }
    for (const amulet::Lesson& doubt : pasted.findings.doubts.mid(0, mostAsked)) {
        all << doubtQuestion(doubt, pasted.game.amulets);
    }
    return all;
}

PasteAnswers presumedAnswers(const PastedGame& pasted)
{
    PasteAnswers answers{.meant = pasted.answers.meant, .confirmed = pasted.answers.confirmed};
    for (const amulet::Riddle& riddle : pasted.findings.riddles) {
        if (std::ranges::none_of(answers.riddles, [&](const amulet::Riddle& asked) {
                return asked.label == riddle.label && asked.kind == riddle.kind;
            })) {
            answers.riddles << riddle;
        }
    }
    return answers;
}

} // namespace yendor::learned
