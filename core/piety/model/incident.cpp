#include "core/piety/model/incident.h"

#include "core/common/datatable.h"

namespace yendor::piety {
namespace {

/// "-2", "-5..-2", "0.." or "..6". Blank is 0.
Range rangeIn(const QString& text)
{
    const QStringList ends = text.split("..");
    if (ends.size() == 1) {
        return Range::exactly(text.toInt());
    }
    return {ends[0].isEmpty() ? -Range::endless : ends[0].toInt(),
            ends[1].isEmpty() ? Range::endless : ends[1].toInt()};
}

} // namespace

const IncidentFacts& factsOf(Incident incident, GameVersion version)
{
    // A row with a name gives the figures for its games, in place of any earlier row's.
    static const auto table = [] {
        std::array<std::array<IncidentFacts, enumKeys(GameVersion{}).size()>, enumKeys(Incident{}).size()> all;
        for (const DataRow& row : readDataTable("piety/incidents.tsv")) {
            const QString chance = row.text("chance");
            const bool isEstimate = !chance.isEmpty() && chance.front().isLetter();
            const IncidentFacts facts{.name = row.text("name"),
                                      .luck = rangeIn(row.text("luck")),
                                      .record = rangeIn(row.text("record")),
                                      .chance = chance.isEmpty() || isEstimate ? 1 : chance.toDouble(),
                                      .estimate = isEstimate ? chance : QString(),
                                      .hasAmount = row.text("text").contains(u"{amount}")};
            const GameVersions games = row.versions("games");
            for (const GameVersion game : valuesOf<GameVersion>()) {
                if (!facts.name.isEmpty() && (games.isEmpty() || games.has(game))) {
                    all.at(static_cast<std::size_t>(fromKey<Incident>(row.text("key")).value()))
                        .at(static_cast<std::size_t>(game)) = facts;
                }
            }
        }
        return all;
    }();
    return table.at(static_cast<std::size_t>(incident)).at(static_cast<std::size_t>(version));
}

Message messageOf(Incident incident, int amount)
{
    return {.kind = MessageKind::Incident, .value = static_cast<int>(incident), .amount = amount};
}

std::optional<Incident> incidentOf(const Message& message)
{
    return message.kind == MessageKind::Incident ? std::optional(static_cast<Incident>(message.value)) : std::nullopt;
}

const QList<Proof>& allProofs()
{
    static const QList<Proof> table = [] {
        QList<Proof> proofs;
        for (const DataRow& row : readDataTable("piety/proofs.tsv")) {
            if (const auto subject = fromKey<Proof::Subject>(row.text("of"))) {
                proofs << Proof{row.text("key"), *subject, rangeIn(row.text("range"))};
            }
        }
        return proofs;
    }();
    return table;
}

Message proofNamed(QStringView key)
{
    const auto found = std::ranges::find_if(allProofs(), [key](const Proof& proof) { return proof.key == key; });
    Q_ASSERT(found != allProofs().end());
    return {MessageKind::Proof, static_cast<int>(found - allProofs().begin())};
}

} // namespace yendor::piety
