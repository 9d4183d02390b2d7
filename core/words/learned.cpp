#include "core/words/learned.h"

#include "core/words/amulet/words.h"
#include "core/words/findings.h"
#include "core/words/format.h"
#include "core/words/piety/words.h"

namespace yendor::learned {
namespace {

using amulet::MergeResult;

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

Item mentionItem(const amulet::Mention& mention, MergeResult mergeResult)
{
    const QString what = mentionText(mention);
    switch (mergeResult) {
    case MergeResult::Added:
        return {what, mention.identity      ? Text::tr("Identified")
                      : mention.isDiscovery ? Text::tr("Label matched")
                                            : Text::tr("Added")};
    case MergeResult::Updated: return {what, Text::tr("Updated")};
    case MergeResult::AlreadyKnown: return {what, Text::tr("Nothing new")};
    case MergeResult::Ambiguous: return {what, Text::tr("Which one is it?"), Tone::Warning};
    case MergeResult::BoardFull: return {what, Text::tr("The board is full"), Tone::Warning};
    case MergeResult::NotForBoard: break;
    }
    return {what, mention.identity          ? Text::tr("Needs no identifying")
                  : mention.looksLikeYendor ? Text::tr("Real or fake? Try it in a container")
                                            : Text::tr("Skipped: you have not seen it")};
}

QString findingText(const amulet::AmuletFinding& finding)
{
    using enum amulet::AmuletFinding::What;
    switch (finding.what) {
    case PutOn: return Text::tr("Put on");
    case TakenOff: return Text::tr("Taken off");
    case Destroyed: return Text::tr("Destroyed");
    case Cursed: return Text::tr("Cursed");
    case Showed: break;
    }
    return amulet::words::signName(finding.sign);
}

/// The looks that could answer a riddle: any appearance, or for an identified type a label that is still hidden.
QList<amulet::Look> looksFor(const amulet::HiddenAppearance& hiddenAppearance, const amulet::Board& board,
                             GameVersion version)
{
    QList<amulet::Look> looks{amulet::Look()};
    for (const amulet::Appearance appearance : amulet::appearancesOf(version)) {
        looks << amulet::Look{appearance};
    }
    for (const amulet::Specimen& specimen : board.amulets) {
        if (!looks.contains(specimen.look) && !specimen.look.kind
            && (hiddenAppearance.kind || specimen.look.appearance)) {
            looks << specimen.look;
        }
    }
    return looks;
}

Question appearanceQuestion(const amulet::HiddenAppearance& hiddenAppearance, qsizetype index,
                            const QList<amulet::Look>& looks)
{
    Question question{
        hiddenAppearance.kind ? Text::tr("What did the %1 look like?").arg(keyOf(*hiddenAppearance.kind))
                              : Text::tr("What did the amulet %1 look like?")
                                    .arg(amulet::words::lookName({.label = hiddenAppearance.label})),
        {Text::tr("I don't know")},
        std::max(0, static_cast<int>(looks.indexOf(hiddenAppearance.answer))),
        [=](PasteAnswers& answers, int choice) { answers.hiddenAppearances[index].answer = looks.value(choice); }};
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

Question doubtQuestion(const amulet::AmuletFinding& doubt, const amulet::Board& board)
{
    return {Text::tr("%1. Did this amulet do it: %2?")
                .arg(findingText(doubt), amulet::words::specimenName(board.amulets.value(doubt.amulet))),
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
        all << mentionItem(found.mentions[index], found.mergeResults.value(index));
    }
    for (const amulet::AmuletFinding& finding : found.amuletFindings) {
        all << Item{amulet::words::specimenName(pasted.game.amulets.amulets.value(finding.amulet)),
                    findingText(finding)};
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
    for (const amulet::HiddenAppearance& hiddenAppearance : presumedAnswers(pasted).hiddenAppearances) {
        all << appearanceQuestion(hiddenAppearance, all.size(),
                                  looksFor(hiddenAppearance, before.amulets, pasted.game.version));
    }
    for (const qsizetype mention : pasted.candidates.keys().mid(0, mostAsked)) {
        all << mentionQuestion(pasted, mention);
    }
    for (const amulet::AmuletFinding& doubt : pasted.findings.doubts.mid(0, mostAsked)) {
        all << doubtQuestion(doubt, pasted.game.amulets);
    }
    return all;
}

PasteAnswers presumedAnswers(const PastedGame& pasted)
{
    PasteAnswers answers{.meant = pasted.answers.meant, .confirmed = pasted.answers.confirmed};
    for (const amulet::HiddenAppearance& hiddenAppearance : pasted.findings.hiddenAppearances) {
        if (std::ranges::none_of(answers.hiddenAppearances, [&](const amulet::HiddenAppearance& asked) {
                return asked.label == hiddenAppearance.label && asked.kind == hiddenAppearance.kind;
            })) {
            answers.hiddenAppearances << hiddenAppearance;
        }
    }
    return answers;
}

} // namespace yendor::learned
