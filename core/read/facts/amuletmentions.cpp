#include "core/read/facts/amuletmentions.h"

#include "core/amulet/board.h"
#include "core/amulet/catalogue.h"
#include "core/amulet/json.h"
#include "core/read/facts/packlist.h"
#include "core/read/paste/splitter.h"

#include <QRegularExpression>

#include <algorithm>

namespace yendor::amulet {
namespace {

/// How far to either side of a name its details can lie. The bound keeps a huge line linear.
constexpr qsizetype reach = 300;

QString anyAppearance()
{
    return yendor::keysOf<Appearance>().join(u'|');
}

/// An amulet's name, or else the start of some other free text, in which a name would prove nothing.
const QRegularExpression& namePattern()
{
    static const QRegularExpression pattern(
        QString(
            R"((*NO_JIT)\b(?:(?<imitation>cheap plastic imitations? of the Amulet of Yendor))"
            R"(|(?<yendor>Amulets? of Yendor))"
            R"(|(?<eye>Eye of the Aethiopica(?: \[[^\]]{0,40}\])?))"
            R"(|(?<type>%1))"
            R"(|(?:(?<appearance>%2) (?:(?:iron|metal|copper|silver|gold|platinum|mithril|plastic|glass|wooden|bone) )?)?amulets?)"
            R"(|(?<free>called|named|labell?ed|You read|do you wish))\b\]?)")
            .arg(keysOf(ordinaryKinds()).join(u'|').replace("amulet", "amulets?"), anyAppearance()),
        QRegularExpression::CaseInsensitiveOption);
    return pattern;
}

/// The words that lead up to a name: `e - a cursed greased `. A variant may add others, such as a material.
QRegularExpressionMatch matchLead(const QString& before)
{
    static const QRegularExpression lead(
        R"((?:(?<![A-Za-z])(?<letter>[a-zA-Z#])(?: [-+#]|\)) (?:" )?)?)"
        R"((?:\b(?<article>[Aa]n?|[Tt]he|[Yy]our|this|\d+) )?)"
        R"((?:\b(?<buc>cursed|uncursed|blessed) )?)"
        R"((?:(?:[+-]\d+|\b(?:greased|very|thoroughly|rusty|corroded|burnt|rotted|melted|rustproof|corrodeproof|fireproof|fixed)"
        R"(|partly|eaten|magical|unpaid)) )*)"
        R"((?(letter)(?&others)|(?(article)(?&others)|(?(buc)(?&others))))$)"
        R"((?(DEFINE)(?<others>(?:(?!(?:an?|the|your|this|its|his|her|of|and|or|for|per|as|on|in|with|is|to|from|over)"
        R"(|onto|here|(?:un)?cursed|blessed) )[a-z][a-z-]+ ){0,3})))");
    return lead.match(before);
}

/// Where the free text that starts `after` ends. In a menu it runs to the end; in a message, to the sentence's next
/// word.
qsizetype endOfName(const QString& after, bool inMenu)
{
    static const QRegularExpression sentenceEnd(
        R"( (?:hits|lands on) the altar| for \d+ (?:gold piece|zorkmid)|, price \d+| ?--More--| cannot be confined)"
        R"(|(?<!for sale|unpaid), \d+ zorkmid|, no charge| will cost you \d| is \d+ zorkmid|\?(?= \[y)|[.!]? ?>>(?= |$))"
        R"(| (?:softly )?glows (?:with|amber|brown|black)| into (?:the|your) )"
        R"(|\."|[.!](?= ?--More--|$| "| [a-zA-Z$#] - | [A-Z][a-z']*[ ,.!]))");
    const qsizetype end = inMenu ? -1 : after.indexOf(sentenceEnd);
    return end < 0 ? after.size() : end;
}

std::optional<Quote> quoteOf(Quote::Side side, const QString& digits)
{
    bool fits = false;
    const int zorkmids = digits.toInt(&fits);
    return fits ? std::optional(Quote{side, zorkmids}) : std::nullopt;
}

/// Takes the game's own notes off the end of `tail`. Any other brackets are the player's.
void takeNotes(QString& tail, Mention& mention)
{
    static const QRegularExpression note(
        R"( (?:\((?:(?<worn>being worn)[^()]*|(?:unpaid|for sale), (?<asked>\d+) [^()]+|(?<shelf>\d+) zorkmids?)"
        R"(|unpaid|no charge|\d+ aum|(?:weapon|wielded) in [\w ]+|wielded|alternate weapon[^()]*|in quiver[\w ]*)"
        R"(|at the ready)\)|\{(?:buy |sell |\d)[^{}]*\})$)");
    for (auto match = note.match(tail); match.hasMatch(); match = note.match(tail)) {
        mention.worn = mention.worn || match.hasCaptured("worn");
        if (const auto quote = quoteOf(Quote::Side::Buy, match.captured("asked") + match.captured("shelf"))) {
            mention.quote = quote;
        }
        tail.truncate(match.capturedStart());
    }
}

void takeDiscovery(QString& tail, Mention& mention)
{
    static const QRegularExpression bracket(
        QString(R"( \((?:(%1)(?: amulet)?|Amulet of Yendor)\)$)").arg(anyAppearance()));
    if (const auto match = bracket.match(tail); match.hasMatch()) {
        if (mention.looksLikeYendor) {
            mention.identity = Kind::Yendor;
        }
        mention.isDiscovery = true;
        mention.appearance = fromKey<Appearance>(match.captured(1));
        mention.looksLikeYendor = !mention.appearance;
        tail.truncate(match.capturedStart());
    }
}

/// Reads what follows a name, and returns how much of `after` belongs to it.
qsizetype readTail(const QString& after, bool inMenu, bool mayBeDiscovery, Mention& mention)
{
    static const QRegularExpression bracketsOnly(R"(^(?: \([^()]*\)| \{[^{}]*\})*)");
    static const QRegularExpression freeText(
        R"(^(?:(?: of| and| versus|,) [A-Za-z ,-]+?)?(?: called (.+?))?(?: named (.+))?$)");
    static const QRegularExpression opening(R"(^(?:(?: of| and| versus|,) [A-Za-z ,-]+?)??(?= (called|named) | \(|$))");

    const auto start = opening.match(after);
    const qsizetype length =
        start.hasCaptured(1)
            ? endOfName(after, inMenu)
            : bracketsOnly.match(after.mid(start.capturedLength())).capturedLength() + start.capturedLength();
    QString tail = after.left(length);
    takeNotes(tail, mention);
    if (mayBeDiscovery) {
        takeDiscovery(tail, mention);
    }
    const auto texts = freeText.match(tail.normalized(QString::NormalizationForm_C));
    mention.called = texts.captured(1).left(Board::longestText);
    mention.named = texts.captured(2).left(Board::longestText);
    return length;
}

/// A price in the sentence around a name. Source: shk.c, addtobill(), price_quote(), sellobj() and dopayobj().
std::optional<Quote> quoteAround(const QString& before, const QString& rest)
{
    static const QRegularExpression asked(R"(only (\d+) (?:[\w ]+ )?(?:for|per) $)");
    static const QRegularExpression offered(
        R"((?:offers (?:only )?|accept )(\d+) (?:gold pieces?|[\w ]+ in credit) for $)");
    static const QRegularExpression paid(R"(^(?: for|, price|,| will cost you| is) (\d+) (?:gold piece|zorkmid))");
    if (const auto match = offered.match(before); match.hasMatch()) {
        return quoteOf(Quote::Side::Sell, match.captured(1));
    }
    if (const auto match = asked.match(before); match.hasMatch()) {
        return quoteOf(Quote::Side::Buy, match.captured(1));
    }
    const bool sold = before.endsWith(u"You sold ") || before.endsWith(u"You traded ");
    return quoteOf(sold ? Quote::Side::Sell : Quote::Side::Buy, paid.match(rest).captured(1));
}

/// A hallucinating hero sees other colours, and a blind one gets no message at all. Source: do.c, doaltarobj().
Buc bucAtAltar(const QString& before, const QString& rest)
{
    if (before.endsWith(u"a black flash as ")) {
        return Buc::Cursed;
    }
    if (before.endsWith(u"an amber flash as ")) {
        return Buc::Blessed;
    }
    return rest.startsWith(u" lands on the altar") ? Buc::Uncursed : Buc::Unknown;
}

Mention mentionNamed(const QRegularExpressionMatch& name)
{
    Mention mention{
        .appearance = fromKey<Appearance>(name.captured("appearance")),
        .looksLikeYendor = name.hasCaptured("yendor"),
        .identity = fromKey<Kind>(name.captured("type").replace("amulets", "amulet", Qt::CaseInsensitive)),
        .isArtifact = name.hasCaptured("eye"),
    };
    if (name.hasCaptured("imitation")) {
        mention.identity = Kind::Imitation;
    } else if (mention.isArtifact) {
        mention.identity = Kind::Esp;
    }
    return mention;
}

/// What a label or a name does to the type that stands before it.
void settleIdentity(Mention& mention)
{
    // An identified item shows no label, so this is FIQHack's unknown amulet with a known extra property.
    // Source: FIQHack objnam.c, xname2() and display_oprops().
    if (!mention.called.isEmpty() && !mention.isDiscovery && !mention.isArtifact && mention.identity
        && isOrdinary(*mention.identity)) {
        mention.identity.reset();
    }
    // The game lets no other amulet of ESP take this name. Source: artifact.c, restrict_name().
    if (mention.identity == Kind::Esp && mention.named.compare(keyOf(Kind::Eye), Qt::CaseInsensitive) == 0) {
        mention.isArtifact = true;
    }
}

/// A search that minds the letter case is ten times as quick, and every sentence of a game comes through here.
bool mayNameAmulet(QStringView text)
{
    return text.contains(u"mulet") || text.contains(u"MULET") || text.contains(u"ethiopica");
}

/// A sentence, or a line of a window.
struct Passage {
    QString text{};
    qsizetype firstLine = 0;
    qsizetype lastLine = 0;
};

/// Reads passages in order, keeping track of what the earlier ones say of how to take the later.
class MentionReader
{
public:
    void read(const Passage& passage)
    {
        const QString& text = passage.text;
        if (!mayNameAmulet(text)) {
            return;
        }
        for (auto name = namePattern().match(text); name.hasMatch();) {
            qsizetype followed = name.capturedEnd();
            followed +=
                name.hasCaptured("free") ? endOfName(text.mid(followed, reach), false) : readName(passage, name);
            name = namePattern().match(text, followed, QRegularExpression::NormalMatch,
                                       QRegularExpression::DontCheckSubjectStringMatchOption);
        }
        if (text.endsWith(u"Amulets")) {
            m_menuLine = passage.lastLine + 1;
        }
    }

    [[nodiscard]] QList<Mention> mentions() const { return m_mentions; }

private:
    /// Returns how much of the text after the name was a part of it.
    qsizetype readName(const Passage& passage, const QRegularExpressionMatch& name)
    {
        const qsizetype leadStart = std::max<qsizetype>(0, name.capturedStart() - reach / 2);
        const QString leadText = passage.text.mid(leadStart, name.capturedStart() - leadStart);
        const QString after = passage.text.mid(name.capturedEnd(), reach);
        const auto lead = matchLead(leadText);
        const QString before = leadText.left(lead.capturedStart());
        const QString article = lead.captured("article").toLower();

        Mention mention = mentionNamed(name);
        mention.firstLine = passage.firstLine;
        mention.lastLine = passage.lastLine;
        mention.letter = lead.hasCaptured("letter") ? lead.captured("letter").front() : QChar();
        const bool listed = !mention.letter.isNull();
        const bool inMenu = listed && passage.firstLine == m_menuLine;
        const qsizetype length = readTail(after, inMenu, !listed && article.isEmpty(), mention);
        settleIdentity(mention);
        const QString rest = after.mid(length);
        if (inMenu) {
            m_menuLine = passage.lastLine + 1;
        }
        mention.isEntry = listed && !rest.startsWith(u'.');
        mention.worn = mention.worn || (listed && rest.startsWith(u" (b")); // a side panel cuts long lines
        mention.underfoot = before.endsWith(u"You see here ");
        if (!mention.quote) {
            mention.quote = quoteAround(before, rest);
        }

        // A bare "amulet" is an item's name only where an item is meant: one that the hero has never seen.
        const bool unseen =
            !mention.appearance && !mention.identity && !mention.looksLikeYendor && mention.called.isEmpty();
        const bool indefinite = (article == u"a" || article == u"an") && !before.endsWith(u"already wearing ");
        const bool isItem = !unseen || listed || indefinite || mention.quote || !mention.named.isEmpty();
        mention.buc = fromKey<Buc>(lead.captured("buc")).value_or(bucAtAltar(before, rest));
        if (isItem && !before.endsWith(u"to retrieve ")) {
            m_mentions << mention;
        }
        // What follows "Call an oval amulet:" is the player's typing.
        const bool prompt =
            before.endsWith(u"Call ") || before.endsWith(u"want to name ") || before.endsWith(u"want to call ");
        return prompt ? after.size() : length;
    }

    QList<Mention> m_mentions;
    /// The line on which the next entry of a menu's "Amulets" section would stand.
    qsizetype m_menuLine = -1;
};

QList<Mention> mentionsInPassages(const QList<Passage>& passages)
{
    MentionReader reader;
    for (const Passage& passage : passages) {
        reader.read(passage);
    }
    return reader.mentions();
}

} // namespace

QList<Mention> mentionsIn(const QString& text)
{
    return mentionsInPassages({{text}});
}

QList<Mention> mentionsOn(const read::Frame& frame, const QList<read::Sentence>& sentences)
{
    QList<Passage> passages;
    for (const read::Sentence& sentence : sentences) {
        if (mayNameAmulet(sentence.text)) {
            passages << Passage{sentence.text, sentence.firstLine, sentence.lastLine};
        }
    }
    for (const read::ScreenLine& piece : frame.pieces) {
        passages << Passage{piece.text, piece.number, piece.number};
    }
    if (!frame.allNew) {
        std::ranges::stable_sort(passages, {}, &Passage::firstLine);
    }
    QList<Mention> mentions = mentionsInPassages(passages);
    if (!mentions.isEmpty() && read::packListOn(frame, sentences).hasOtherMenu) {
        mentions.removeIf([](const Mention& mention) { return mention.isEntry; });
    }
    return mentions;
}

QList<Mention> readMentions(const QStringList& lines)
{
    QList<Mention> mentions;
    for (const read::Frame& frame : read::splitScreens(lines)) {
        mentions += mentionsOn(frame, frame.sentences);
    }
    return mentions;
}

} // namespace yendor::amulet
