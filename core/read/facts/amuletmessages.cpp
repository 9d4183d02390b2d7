#include "core/read/facts/amuletmessages.h"

#include "core/common/memo.h"

#include <QRegularExpression>

#include <array>

namespace yendor::amulet {
namespace {

struct Wording {
    AmuletMessage::Type type;
    /// Of a whole sentence.
    const char* pattern;
    bool namesAmulet = false;
};

/// The first that fits counts.
constexpr auto wordings = std::to_array<Wording>({
    {AmuletMessage::Type::Chosen, R"(<What do you want to (?:wear|put on|equip)\? \[[^\]]*\]: ([a-zA-Z])>)"},
    {AmuletMessage::Type::Chosen, R"(<What do you want to (?:wear|put on)\? \[([a-zA-Z]) or \?\*\]: \?>)"},
    {AmuletMessage::Type::PutOn, R"([a-zA-Z#] - .* \(being worn\).*|You are now wearing .*)", true},
    {AmuletMessage::Type::TakenOff, "You were wearing .*", true},
    {AmuletMessage::Type::PickedUp, "[a-zA-Z#] - .*", true},
    {AmuletMessage::Type::PartedWith, "You (?:drop|put|sold) .*|.* (?:stole|steals) .*|.* (?:hits|lands on) the altar.",
     true},
    {AmuletMessage::Type::PetBalked, ".* reluctantly (?:over|onto) .*", true},
    {AmuletMessage::Type::MonsterPutOn, ".* puts on .*", true},
    {AmuletMessage::Type::ProvedCursed, R"(That feels deathly cold\.)"},
    {AmuletMessage::Type::WillNotComeOff, R"(It (?:is|seems to be) cursed\.)"},
    {AmuletMessage::Type::Constricts, "It constricts your throat!"},
    {AmuletMessage::Type::Choking,
     R"(You find it hard to breathe\.|You(?:'re| are) (?:gasping for air|turning [a-z -]+)\.)"
     R"(|You can no longer breathe\.|Your [a-z ]+ is becoming constricted\.)"
     R"(|Your [a-z ]+ is having trouble reaching your brain\.|The pressure on your [a-z ]+ increases\.)"
     R"(|Your consciousness is fading\.|Your .*amulet.* (?:still constricts|begins constricting) your [a-z ]+!)"},
    {AmuletMessage::Type::Relief, R"(You can breathe (?:more easily!|again\.)|Your [a-z ]+ is no longer constricted!)"
                                  R"(|You are no longer being strangled\.)"},
    {AmuletMessage::Type::Vanishes, "Your amulet vanishes!"},
    {AmuletMessage::Type::Death, R"(You suffocate\.)"},
    {AmuletMessage::Type::Drowning, "You can ?not breathe here!"},
    {AmuletMessage::Type::OutOfBreath, R"(You are (?:starting to run|running|almost) out of breath\.)"},
    {AmuletMessage::Type::Sinking, R"(You try to crawl out of the water\.)"},
    {AmuletMessage::Type::Breathing, R"(But you aren't drowning\.)"},
    {AmuletMessage::Type::GenderFlips,
     R"(You are suddenly very (?:feminine|masculine)!|You don't feel like yourself\.)"},
    {AmuletMessage::Type::Crumbles, "The amulet disintegrates!"},
    {AmuletMessage::Type::Flight, R"(You are now in flight\.)"},
    {AmuletMessage::Type::Eaten,
     R"(Magic spreads through your body as you digest the amulet\.|You feel (?:drowsy|wide awake)\.)"},
    {AmuletMessage::Type::Nap, R"(You fall asleep\.)"},
    {AmuletMessage::Type::Yawn, R"(You yawn\.)"},
    {AmuletMessage::Type::RayHit,
     "The (?:magic missile|bolt of (?:fire|cold|lightning)|(?:sleep|death) ray|cone of cold"
     "|finger of death|blast of [a-z ]+) hits you!"},
    {AmuletMessage::Type::Reflected,
     ".* (?:reflects from|is reflected by|is disrupted by) your (?:medallion|amulet)[.!]"},
    {AmuletMessage::Type::ReflectedOtherwise,
     R"(.* (?:reflects from|is reflected by|is disrupted by) .*|For some reason,? you are not affected\.)"},
    {AmuletMessage::Type::LifeSaved, "Your medallion (?:begins to glow|feels warm)!"},
    {AmuletMessage::Type::PoisonResisted,
     R"(The poison doesn't seem to affect you\.|You seem unaffected by the poison\.)"
     R"(|.* was poisoned, but doesn't affect you\.)"},
    {AmuletMessage::Type::PolymorphBlocked,
     R"(You feel momentarily different\.|You step onto a polymorph trap, but nothing changes\.)"},
});

QStringList sentencesOf(QString message)
{
    static const QRegularExpression engraving(R"(You (?:read|feel the words): ".*)");
    static const QRegularExpression gap(R"((?<=[.!>]) (?=[A-Z<\[]|[a-z#$] - ))");
    static const QRegularExpression openName(R"(.{0,300}? (?:named|called|labell?ed) .*(?<!\)\.)$)");

    QStringList sentences = message.remove(engraving).trimmed().split(gap, Qt::SkipEmptyParts);
    // A name can hold any sentence, so after one only a curse is believed.
    if (const qsizetype named = sentences.indexOf(openName); named >= 0) {
        const bool cursed = sentences.mid(named + 1).contains(u"That feels deathly cold.");
        sentences.resize(named + 1);
        if (cursed) {
            sentences << "That feels deathly cold.";
        }
    }
    return sentences;
}

AmuletMessage cueOf(const QString& sentence)
{
    static const QList<QRegularExpression> patterns = [] {
        QList<QRegularExpression> compiled;
        for (const Wording& wording : wordings) {
            compiled << QRegularExpression(QRegularExpression::anchoredPattern(QString::fromLatin1(wording.pattern)));
        }
        return compiled;
    }();
    // Most sentences fit none, and one pattern tells so sooner than thirty.
    static const QRegularExpression any = [] {
        QStringList all;
        for (const Wording& wording : wordings) {
            all << QString::fromLatin1(wording.pattern);
        }
        return QRegularExpression(QRegularExpression::anchoredPattern(all.join(u'|')));
    }();
    constexpr qsizetype longestSentence = 600;

    AmuletMessage kind{.sentence = sentence};
    if (sentence.size() > longestSentence || !sentence.contains(any)) {
        return kind;
    }
    const QList<Mention> items = readMentions({sentence});
    for (std::size_t index = 0; index < wordings.size(); ++index) {
        const Wording& wording = wordings.at(index);
        if (wording.namesAmulet && items.isEmpty()) {
            continue;
        }
        if (const auto match = patterns[static_cast<qsizetype>(index)].match(sentence); match.hasMatch()) {
            kind.type = wording.type;
            if (wording.namesAmulet) {
                kind.item = items.last();
            } else if (kind.type == AmuletMessage::Type::Chosen) {
                kind.item = Mention{.letter = match.captured(match.lastCapturedIndex()).front()};
            }
            break;
        }
    }
    return kind;
}

QList<AmuletMessage> cuesOfMessage(const QString& message)
{
    QList<AmuletMessage> cues;
    for (const QString& sentence : sentencesOf(message)) {
        if (sentence != u"Oops!") {
            cues << cueOf(sentence);
        }
    }
    return cues;
}

} // namespace

QList<AmuletMessage> amuletMessagesIn(const QStringList& messages)
{
    QList<AmuletMessage> cues;
    for (qsizetype index = 0; index < messages.size(); ++index) {
        for (const AmuletMessage& kind :
             remembered(messages[index], [](const QString& given) { return cuesOfMessage(given); })) {
            cues.emplaceBack(kind).message = index;
        }
    }
    return cues;
}

} // namespace yendor::amulet
