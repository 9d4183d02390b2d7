#pragma once

#include "core/piety/ledger/ledgerlines.h"
#include "ui/piety/pietypage.h"

#include <memory>

namespace Ui {
class PietyLedgerPage;
}

namespace yendor::ui::pietypage {

/// The record of a game's prayers, offerings and gifts.
class LedgerPage : public PietyPage
{
    Q_OBJECT

public:
    /// As a link's argument, selects the last line.
    static constexpr auto lastRow = "last";

    explicit LedgerPage(GameDocument& document, QWidget* parent = nullptr);
    ~LedgerPage() override;

    void open(const QString& argument) override;

protected:
    void refresh() override;

private:
    /// All that the table, the chart and the answer depend on.
    struct Shown {
        piety::Hero hero{};
        piety::Rows rows{};
        Rules rules{};
        qsizetype unfolded = 0;

        friend bool operator==(const Shown&, const Shown&) = default;
    };

    void showRecord();
    void showLines(const QList<LedgerLine>& lines);
    void showPreview();
    void showSelectedLine();
    void selectLastLine();
    /// Null if a late signal names a line that has gone.
    [[nodiscard]] const LedgerLine* lineAt(int index) const;
    /// Shows or hides the offerings of a run.
    void unfold(int index, bool open);
    void addRow();
    void editLine(int index);
    void removeLines(const QList<int>& indices);
    void nameGift();

    std::unique_ptr<Ui::PietyLedgerPage> m_ui;
    std::optional<Shown> m_shown;
    /// As the table has them: a run that is unfolded is followed by a line for each of its rows.
    QList<LedgerLine> m_lines;
    /// The rows that `m_lines` were made for.
    qsizetype m_rowCount = 0;
    /// A row of the run that is unfolded.
    qsizetype m_unfolded = -1;
};

} // namespace yendor::ui::pietypage
