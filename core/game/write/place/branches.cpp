#include "core/game/write/place/branches.h"

#include "core/common/limits.h"
#include "core/game/write/view.h"
#include "core/read/facts/factkind.h"

namespace yendor::read {
namespace {

constexpr int towerLevels = 3;
/// How far below the Valley the lowest level of Vlad's Tower lies. Juiblex's swamp is always higher.
constexpr Range towerBelowValley{7, 11};

std::optional<int> netHackDepthOf(const QString& level)
{
    constexpr QStringView label = u"Dlvl:";
    return level.startsWith(label) ? std::optional(QStringView(level).sliced(label.size()).toInt()) : std::nullopt;
}

/// The branch under whose heading the overview says "You are here", and whether it calls that level solved.
std::pair<QString, bool> hereInOverview(const Facts& shown)
{
    QString branch;
    for (auto fact = shown.begin(); fact != shown.end(); ++fact) {
        branch = fact->kind == FactKind::OverviewBranch ? fact->value : branch;
        if (fact->kind == FactKind::OverviewLevel && fact->value == u"here") {
            const auto next = std::find_if(fact + 1, shown.end(), [](const Fact& each) {
                return each.kind == FactKind::OverviewLevel || each.kind == FactKind::SokobanSolved;
            });
            return {branch, next != shown.end() && next->kind == FactKind::SokobanSolved};
        }
    }
    return {};
}

} // namespace

void Branches::follow(const View& view, const QString& levelBefore, bool wasPaused)
{
    const QString& level = view.screen.status.place.isEmpty() ? levelBefore : view.screen.status.place;
    if (level == levelBefore && view.said.isEmpty() && view.shown.isEmpty()) {
        return;
    }
    const auto depth = netHackDepthOf(level);
    for (const Fact& fact : view.freshFacts()) {
        m_isFalling = fact.kind == FactKind::Falls ? fact.value.isEmpty() : m_isFalling;
    }
    if (level != levelBefore) {
        m_solved = false;
        const auto from = netHackDepthOf(levelBefore);
        if (depth) {
            // Escape at the pause of a fall or a teleport skips the Valley's greeting.
            const bool maySkip = m_isFalling || (wasPaused && *depth != from.value_or(0) + 1);
            moveInGehennom(*depth, view.screen.allNew && from && isGehennom(levelBefore) == false && !maySkip);
            moveNearSokoban(levelBefore.isEmpty() ? std::nullopt : std::optional(from.value_or(0)), *depth);
        } else {
            m_towerFoot.reset();
            m_sokoban = level.startsWith(u"Sokoban") ? Sokoban::Yes : Sokoban::No;
        }
        m_isFalling = false;
    }
    const auto [here, solved] = hereInOverview(view.windowFacts());
    m_solved = m_solved || solved;
    if (depth) {
        noteProofs(view, here, *depth);
    }
}

void Branches::noteProofs(const View& view, const QString& here, int depth)
{
    for (const Fact& fact : view.freshFacts()) {
        if (fact.kind == FactKind::InBranch) {
            // The Valley's greeting can come before the status line has the new depth.
            noteBranch(fact.value, depth + (m_isFalling && fact.value == u"Valley" ? 1 : 0));
        } else if (fact.kind == FactKind::HeatGone) {
            noteHeatGone(view, depth);
        }
    }
    if (const Fact* shown = findFact(view.shown, FactKind::InBranch); shown || !here.isEmpty()) {
        noteBranch(shown ? shown->value : here, depth);
    }
}

void Branches::moveInGehennom(int to, bool wouldBeGreeted)
{
    if (wouldBeGreeted && to < m_valley.most) {
        m_valley.least = std::max<qint64>(m_valley.least, to + 1);
    }
    if (m_towerFoot && (to > m_towerFoot->most || to <= m_towerFoot->least - towerLevels)) {
        m_towerFoot.reset();
    } else if (m_towerFoot) {
        m_towerIsSure = m_towerIsSure && to <= m_towerFoot->least;
    }
}

void Branches::moveNearSokoban(std::optional<int> from, int to)
{
    constexpr int sokobanLevels = 4;
    if (from && to < *from && *from >= belowSokoban.least && m_sokoban == Sokoban::No) {
        m_sokoban = Sokoban::Maybe;
        m_sokobanExit = std::min<int>(*from, belowSokoban.most);
    }
    if (to >= m_sokobanExit || to < belowSokoban.least - sokobanLevels) {
        m_sokoban = Sokoban::No;
    } else if (m_sokoban == Sokoban::Yes && to > from && to >= belowSokoban.least) {
        m_sokoban = Sokoban::Maybe;
    }
}

void Branches::noteBranch(const QString& branch, int depth)
{
    if (branch == u"Sokoban") {
        m_sokobanExit = m_sokoban == Sokoban::No ? static_cast<int>(belowSokoban.most) : m_sokobanExit;
        m_sokoban = Sokoban::Yes;
    } else if (branch == u"Valley" && valleyDepths.contains(depth)) {
        m_valley = Range::exactly(depth);
        m_towerFoot.reset();
    } else if (branch == u"Tower") {
        m_towerFoot = m_towerFoot && m_towerIsSure ? m_towerFoot : Range{depth, depth + towerLevels - 1};
        m_towerIsSure = true;
    } else if (branch == u"Gehennom" || branch == u"Valley") {
        m_valley = m_valley.clamped(valleyDepths.least, std::max<qint64>(depth, valleyDepths.least));
        m_towerFoot.reset();
    } else {
        // "Outside" says only that it is not Gehennom.
        m_sokoban = branch == u"Outside" ? m_sokoban : Sokoban::No;
        learn(QStringLiteral("Dlvl:%1").arg(depth), false);
    }
}

/// 5.0.0 says it on the way to any level that is not hot, and the others only on entering Vlad's Tower.
void Branches::noteHeatGone(const View& view, int depth)
{
    const Range towerDepths = m_valley + towerBelowValley;
    const bool isProof = !view.versions.has(GameVersion::NetHack500);
    if (isProof || towerDepths.contains(depth)) {
        m_towerFoot = Range::exactly(depth);
        m_towerIsSure = isProof || m_valley.isExact();
    }
}

void Branches::learn(const QString& level, bool gehennom)
{
    const auto depth = netHackDepthOf(level);
    if (!depth || isGehennom(level) == gehennom) {
        return;
    }
    if (gehennom) {
        noteBranch("Gehennom", *depth);
    } else if (*depth >= valleyDepths.most) {
        noteBranch("Tower", *depth);
    } else {
        m_valley = m_valley.clamped(*depth + 1, valleyDepths.most);
    }
}

std::optional<bool> Branches::isGehennom(const QString& level) const
{
    const auto depth = netHackDepthOf(level);
    if (!depth) {
        return level.startsWith(u"Valley") || level.startsWith(u"Gehennom");
    }
    if (m_towerFoot) {
        return m_towerIsSure ? std::optional(false) : std::nullopt;
    }
    return *depth >= m_valley.least && *depth < m_valley.most ? std::nullopt : std::optional(*depth >= m_valley.most);
}

} // namespace yendor::read
