#include "core/game/write/view.h"

#include "core/piety/rules/prayer.h"
#include "core/read/facts/factkind.h"

namespace yendor::read {

View::View(const Frame& frame, GameVersions fitting, GameVersions wordings)
    : screen(frame),
      asked(frame.question ? factsOfQuestion(frame.question->echo()) : Facts()),
      pack(packListOn(frame)),
      amulets(amulet::mentionsOn(frame, pack))
{
    findFacts(fitting, wordings);
    greeting = welcomeAt(said, 0, screen);
    proof = versionProofIn(screen, said, shown, amulets);
}

void View::findFacts(GameVersions fitting, GameVersions wordings)
{
    said = factsIn(sentences, fitting, wordings);
    shown = factsShownOn(screen, fitting, wordings);
    identity = identityIn(screen, said, shown);
    floor = floorOn(screen, shown);
}

void View::date(std::optional<int> lastTurn)
{
    const int from = lastTurn.value_or(1);
    span = {from, screen.turn() ? std::max(from, *screen.turn()) : Range::endless};
    if (!screen.allNew) {
        dateSentences(sentences, 0, {1, span.most});
        for (qsizetype index = overlap.doubtful; index < sentences.size() && !screen.isStamped(); ++index) {
            sentences[index].turns = {};
        }
    }
    dateSentences(sentences, overlap.doubtful, span);
    dateFacts(said, sentences);
}

std::span<const Fact> View::freshFacts() const
{
    const std::span<const Fact> all(said);
    return {std::ranges::lower_bound(all, overlap.fresh, {}, &Fact::index), all.end()};
}

Facts View::factsBefore(const QList<Sentence>& heard, qsizetype index, qsizetype count, FactKind kind,
                        QStringView word) const
{
    const bool isNew = index >= overlap.fresh;
    const qsizetype first = std::max(index - count, isNew ? overlap.fresh : 0);
    QList<Sentence> before = heard.last(isNew ? std::min(heard.size(), count - (index - first)) : 0)
                             + sentences.sliced(first, index - first);
    before.removeIf([word](const Sentence& each) { return !each.text.contains(word); });
    Facts facts = factsIn(before, GameVersions::all(), {});
    facts.removeIf([kind](const Fact& fact) { return fact.kind != kind; });
    return facts;
}

bool View::tellsOfGods(qsizetype first, qsizetype end) const
{
    return std::ranges::any_of(said, [=](const Fact& fact) {
        return fact.index >= first && fact.index < end && fact.kind == FactKind::Message
               && fact.message.kind <= piety::MessageKind::Band;
    });
}

bool View::isRitual(qsizetype index) const
{
    const auto isOfRitual = [](const Fact& fact) {
        // A question that names a corpse tells one offering from another.
        return fact.kind == FactKind::Message || fact.kind == FactKind::PrayerAsked
               || fact.kind == FactKind::ObjectAppears
               || (fact.kind == FactKind::OfferingAsked && fact.value != u"floor")
               || (fact.kind == FactKind::SeenHere && readItem(fact.text(u"item")).isCorpse());
    };
    const Sentence& sentence = sentences[index];
    return sentence.isSpeech() || sentence.turnsTaken() == piety::prayerTurns
           || std::ranges::any_of(factsAt(said, index), isOfRitual);
}

QSet<qsizetype> View::usedLines() const
{
    QSet<qsizetype> lines;
    for (const Fact& fact : said) {
        for (const Sentence& sentence : sentences.mid(fact.index, fact.length)) {
            lines << sentence.firstLine << sentence.lastLine;
        }
    }
    for (const Fact& fact : shown) {
        lines << fact.index;
    }
    for (const PackList::Entry& entry : pack.entries) {
        lines << entry.line;
    }
    for (const amulet::Mention& mention : amulets) {
        lines << mention.firstLine << mention.lastLine;
    }
    return lines;
}

} // namespace yendor::read
