#include "core/game/write/writers.h"

#include "core/common/datatable.h"
#include "core/common/limits.h"
#include "core/common/names.h"
#include "core/game/write/ledger/rowmerge.h"
#include "core/piety/rules/prayer.h"
#include "core/read/facts/factkind.h"
#include "core/read/facts/statustrouble.h"

namespace yendor::read {
namespace {

using MajorTroubles = EnumSet<MajorTrouble>;

struct TroubleRow {
    Condition condition{};
    MajorTrouble trouble{};
    GameVersions versions{};
    std::optional<int> actions{};
    std::optional<int> longest{};
};

const QList<TroubleRow>& troubleRows()
{
    static const QList<TroubleRow> rows = [] {
        QList<TroubleRow> all;
        for (const DataRow& row : readDataTable("troubles.tsv")) {
            all << TroubleRow{fromKey<Condition>(row.text("condition")).value(),
                              fromKey<MajorTrouble>(row.text("trouble")).value(), row.versions("games"),
                              numberIn(row.text("actions")), numberIn(row.text("longest"))};
        }
        return all;
    }();
    return rows;
}

MajorTroubles troublesAmong(Conditions conditions)
{
    MajorTroubles troubles;
    for (const TroubleRow& row : troubleRows()) {
        if (conditions.has(row.condition)) {
            troubles.set(row.trouble);
        }
    }
    return troubles;
}

bool isBadlyHurt(StatusLine status, GameVersions versions)
{
    status.conditions = {};
    return troubleOn(status, versions) == piety::Trouble::Major;
}

/// Whether a cursed thing that is worn keeps the hero blind or aloft. Source: pray.c, in_trouble().
bool isStuckInGear(const Inventory& pack, const StatusLine& status)
{
    const auto isStuck = [&status](const Carried& item) {
        const bool blinds = item.name == u"blindfold" || item.name == u"towel";
        const bool lifts = item.name == u"ring of levitation" || item.name == u"pair of levitation boots";
        return item.worn && item.buc == Buc::Cursed && !item.statusInDoubt && !item.mayBeGone
               && ((blinds && status.has(Condition::Blind)) || (lifts && status.has(Condition::Levitating)));
    };
    return status.hasAny({Condition::Blind, Condition::Levitating}) && std::ranges::any_of(pack.items, isStuck);
}

class TroubleWriter
{
public:
    TroubleWriter(Game& game, const View& view)
        : m_game(game), m_major(game.troubles.major), m_view(view), m_turn(view.screen.turn())
    {
        // A count is told as a turn begins, which the status line may not show yet.
        if (m_turn && m_turn == game.reader.turn && view.screen.allNew && !game.reader.paused) {
            m_turn = std::min(*m_turn, limits::amount - 1) + 1;
        }
    }

    void hear(const Fact& fact)
    {
        if (fact.kind == FactKind::TroubleBegins) {
            begin(fact);
        } else if (fact.kind == FactKind::TroubleEnds) {
            const MajorTrouble trouble = fromKey<MajorTrouble>(fact.value).value();
            m_major.remove(trouble);
            m_ended.set(trouble);
        } else if (fact.kind == FactKind::Message && fact.message.kind == piety::MessageKind::Shimmer) {
            shield();
        } else if (fact.kind == FactKind::Message && fact.message.kind == piety::MessageKind::Pleased
                   && m_major.contains(MajorTrouble::Lycanthropy)) {
            m_major[MajorTrouble::Lycanthropy] = {};
        } else if (fact.kind == FactKind::CurseMayLift || fact.kind == FactKind::CursesRemoved) {
            m_game.troubles.mayBeUncursed = true;
        } else if (fact.kind == FactKind::StillCursed) {
            m_game.troubles.mayBeUncursed = false;
        }
    }

    void see(const StatusLine& status)
    {
        const MajorTroubles before = troublesAmong(std::exchange(m_game.troubles.conditions, status.conditions));
        const MajorTroubles shown = troublesAmong(status.conditions);
        if (shown.isEmpty() && m_major.isEmpty()) {
            return;
        }
        const bool paused = m_view.screen.paused; // the status line then lags behind the messages
        const bool hasOptionalFields = status.optionalFields + m_game.reader.optionalFields > 0;
        const bool watched = m_view.screen.allNew && m_view.span.most <= m_view.span.least + 1;
        for (const TroubleRow& row : troubleRows()) {
            const MajorTrouble trouble = row.trouble;
            // An optional field can pass for the word, or be drawn over it, so a count that was just told outranks
            // that.
            const bool isOutranked = trouble <= MajorTrouble::Sliming && hasOptionalFields && status.turn
                                     && m_major.value(trouble).turn >= *status.turn - 1;
            const bool wouldShow =
                !isOutranked
                && (before.has(trouble) || (!paused && (m_game.version.fitting() & ~row.versions).isEmpty()));
            if (status.has(row.condition) && !m_ended.has(trouble) && !(paused && before.has(trouble))) {
                const bool startSeen = row.actions && !before.has(trouble) && (watched || m_major.contains(trouble));
                if (Countdown& count = m_major[trouble]; startSeen && !count.actions) {
                    count = {row.actions, count.turn ? count.turn : m_turn};
                }
            } else if (!shown.has(trouble) && wouldShow && trouble != MajorTrouble::Strangling) {
                m_major.remove(trouble);
            }
        }
        if (!shown.has(MajorTrouble::Strangling) && m_game.status.strangling != true) {
            m_major.remove(MajorTrouble::Strangling);
        }
    }

    /// Only a message tells that a safe prayer has cured lycanthropy. If the answer was missed, it may have.
    void doubtLycanthropy()
    {
        const auto answerDue = m_major.value(MajorTrouble::Lycanthropy).turn;
        const piety::Row last =
            m_view.screen.skipped ? m_game.piety.rows.value(lastHeardRow(m_game.piety.rows)) : piety::Row();
        const bool answerCut = std::holds_alternative<piety::Pray>(last.event)
                               && last.turns().most >= m_view.span.least - piety::prayerTurns;
        if ((answerCut || (answerDue && m_view.screen.turn() > answerDue)) && !m_begun.has(MajorTrouble::Lycanthropy)) {
            m_major.remove(MajorTrouble::Lycanthropy);
        }
    }

    /// Ends those that no status word shows, once they would have killed.
    void expire()
    {
        const MajorTroubles shown = troublesAmong(m_game.troubles.conditions);
        for (const TroubleRow& row : troubleRows()) {
            const auto since = m_major.value(row.trouble).turn;
            if (row.longest && since && m_turn && *m_turn - *since > *row.longest && !shown.has(row.trouble)) {
                m_major.remove(row.trouble);
            }
        }
    }

    void followHero(QPoint cell)
    {
        std::optional<QPoint>& sunkAt = m_game.troubles.sunkAt;
        if (sunkAt.value_or(cell) != cell && !m_begun.has(MajorTrouble::Lava)
            && !m_game.troubles.conditions.has(Condition::Lava)) {
            m_major.remove(MajorTrouble::Lava);
        }
        sunkAt = m_major.contains(MajorTrouble::Lava) ? std::optional(cell) : std::nullopt;
    }

    /// A trouble that is out of sight may have passed, and counting on it would make a prayer look safer.
    void loseSight()
    {
        m_game.troubles.conditions = {};
        m_major.removeIf(
            [this](auto each) { return each.key() != MajorTrouble::Lycanthropy && !m_begun.has(each.key()); });
    }

private:
    void begin(const Fact& fact)
    {
        const MajorTrouble trouble = fromKey<MajorTrouble>(fact.value.section(u' ', 0, 0)).value();
        const QString actions = fact.value.section(u' ', 1);
        if (!actions.isEmpty() || !m_major.contains(trouble)) {
            m_major[trouble] = {numberIn(actions),
                                isDeadly(trouble) ? turnOf(m_view.sentences[fact.index], trouble) : std::nullopt};
        }
        m_begun.set(trouble);
        m_ended.remove(trouble);
    }

    /// An earlier line of a paste may be old, unless its trouble has a message every turn or two.
    [[nodiscard]] std::optional<int> turnOf(const Sentence& sentence, MajorTrouble trouble) const
    {
        const bool isCurrent = m_view.screen.allNew || trouble <= MajorTrouble::Strangling
                               || sentence.lastLine == m_view.sentences.last().lastLine;
        return !m_turn || (isCurrent && !m_view.screen.isStamped())
                   ? m_turn
                   : static_cast<int>(std::clamp<qint64>(sentence.turns.least, 0, *m_turn));
    }

    /// Counts stand still through a safe prayer. Source: timeout.c, nh_timeout(). Lycanthropy has none, and takes the
    /// turn on which the answer is due.
    void shield()
    {
        for (const auto& [trouble, count] : m_major.asKeyValueRange()) {
            if (const auto turn = trouble == MajorTrouble::Lycanthropy ? m_turn : count.turn) {
                count.turn = std::min(*turn + piety::prayerTurns, limits::amount);
            }
        }
        // A paste may lack the answer, and the only trouble is nearly always mended. With no turn, it cannot be timed.
        if ((m_major.size() == 1 && !m_view.screen.allNew) || !m_turn) {
            m_major.remove(MajorTrouble::Lycanthropy);
        }
    }

    Game& m_game;
    QMap<MajorTrouble, Countdown>& m_major;
    const View& m_view;
    std::optional<int> m_turn;
    /// By this frame's messages.
    MajorTroubles m_begun;
    MajorTroubles m_ended;
};

} // namespace

void writeTroubles(GameEdit& edit)
{
    Game& game = edit.game;
    const View& view = edit.view;
    const StatusLine& status = view.screen.status;
    QMap<MajorTrouble, Countdown>& major = game.troubles.major;
    TroubleWriter writer(game, view);
    for (const Fact& fact : view.freshFacts()) {
        writer.hear(fact);
    }
    const bool outOfSight = !status.turn && !view.screen.allNew && view.overlap.fresh < view.sentences.size()
                            && view.span.most > view.span.least;
    if (outOfSight) {
        writer.loseSight();
    }
    if (status.complete) {
        writer.see(status);
        if (isStuckInGear(game.reader.inventory, status)) {
            major[MajorTrouble::Other] = {};
        } else if (!status.has(Condition::Cancelled)) {
            major.remove(MajorTrouble::Other);
        }
    }
    const piety::Trouble onShow = troubleOn(status, view.versions);
    if (status.hp && onShow == piety::Trouble::Major && isBadlyHurt(status, view.versions)) {
        major[MajorTrouble::Wounds] = {};
    } else if (status.hp) {
        major.remove(MajorTrouble::Wounds);
    }
    if (view.screen.position) {
        writer.followHero(view.screen.position->cell);
    }
    game.troubles.mayBeUncursed = game.troubles.mayBeUncursed && game.status.strangling == true;
    if (!major.isEmpty()) {
        writer.doubtLycanthropy();
        writer.expire();
    }

    if (!major.isEmpty() || game.status.strangling == true) {
        game.piety.trouble = piety::Trouble::Major;
    } else if (status.hp || outOfSight) {
        game.piety.trouble = onShow;
    }
}

} // namespace yendor::read
