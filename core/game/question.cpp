#include "core/game/question.h"

#include "core/text/piety/edibles.h"

#include <QRegularExpression>

namespace yendor {
namespace {

/// "[, a-cf or ?*]" gives ",abcf".
QString lettersOffered(const QString& question)
{
    static const QRegularExpression list(R"(\[(.*) or \?\*\])");
    const QString listed = list.match(question).captured(1).remove(u' ');
    QString letters;
    for (qsizetype at = 0; at < listed.size(); ++at) {
        if (listed[at] != u'-' || at == 0 || at + 1 == listed.size()) {
            letters += listed[at];
            continue;
        }
        for (char16_t letter = listed[at - 1].unicode() + 1;
             letter < std::min<char16_t>(listed[at + 1].unicode(), u'z'); ++letter) {
            letters += QChar(letter);
        }
    }
    return letters;
}

} // namespace

QList<OfferChoice> offerChoices(const Derived& derived, const QString& question)
{
    static const QRegularExpression onFloor(R"(^There (?:is|are) (.+) here; sacrifice )");
    const Game& game = derived.game();
    QList<OfferChoice> choices;
    if (const auto stock = text::readEdible(onFloor.match(question).captured(1))) {
        choices << OfferChoice{.offering = stock->offering};
    } else if (question.startsWith(u"What do you want to sacrifice?")) {
        for (const QChar letter : lettersOffered(question)) {
            choices << OfferChoice{letter, game.memory.belongings.namedBy(letter)};
        }
    }
    choices.removeIf(
        [&](const OfferChoice& choice) { return choice.offering == piety::Offering() || !game.coversPrayer(); });
    for (OfferChoice& choice : choices) {
        const piety::Row row{.turn = game.status.turn, .event = piety::Offer{choice.offering}};
        choice.result = derived.piety(Rules::Game).tracker.preview(row);
    }
    return choices;
}

QList<amulet::SpecimenVerdict> wearChoices(const Game& game, const QString& question)
{
    if (!question.startsWith(u"What do you want to put on?") && !question.startsWith(u"What do you want to wear?")) {
        return {};
    }
    const QString letters = lettersOffered(question);
    const amulet::Deductions deductions = deduceBothWays(game.amulets, {game.version, game.rules});
    QList<amulet::SpecimenVerdict> choices;
    for (qsizetype index = 0; index < game.amulets.amulets.size(); ++index) {
        const amulet::Specimen& specimen = game.amulets.amulets[index];
        if (specimen.isInPack() && !specimen.worn && letters.contains(specimen.letter)) {
            choices << verdictOn(index, game.amulets, deductions).value_or(amulet::SpecimenVerdict{specimen});
        }
    }
    return choices;
}

} // namespace yendor
