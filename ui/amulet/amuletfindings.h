#pragma once

#include "core/amulet/entries.h"
#include "core/text/amulet/boardupdate.h"
#include "ui/amulet/scope.h"
#include "ui/shell/findings.h"

#include <memory>

namespace Ui {
class AmuletFindings;
}

namespace yendor::ui::amuletpage {

/// The amulets in a paste, what each would do to the board, and questions on what the text hides.
class AmuletFindings : public Findings
{
    Q_OBJECT

public:
    AmuletFindings(QList<Mention> mentions, const Game& game, QWidget* parent = nullptr);
    ~AmuletFindings() override;

    [[nodiscard]] QString title() const override;
    [[nodiscard]] QSet<qsizetype> usedLines() const override;
    void applyTo(Game& game) const override;
    [[nodiscard]] Link destination() const override;

    /// Leads with what a message of strangulation means.
    void showAlarm(const Message& message);

private:
    void offerVersions(Version current);
    void askRiddles(Version current);
    void askAboutWorn();
    void showUptakes();

    std::unique_ptr<Ui::AmuletFindings> m_ui;
    QList<Mention> m_mentions;
    Board m_board;
    QList<Riddle> m_riddles;
    /// The mention of an unidentified amulet that is being worn.
    std::optional<qsizetype> m_worn;
    bool m_strangling = false;
};

} // namespace yendor::ui::amuletpage
