#pragma once

#include "ui/amulet/scope.h"
#include "ui/shell/page.h"
#include "ui/widgets/card.h"
#include "ui/widgets/columns.h"
#include "ui/widgets/entrylist.h"

#include <QAbstractButton>

namespace yendor::ui::amuletpage {

/// A page that follows the version picker and the rules switch.
class AmuletPage : public Page
{
public:
    using Page::Page;

protected:
    [[nodiscard]] Ruleset ruleset() const { return {game().version, game().rules}; }

    /// For a list beside a card. Stacked, the list has a line for each row, and leaves most of the height to the card.
    static void arrangeBrowser(Columns* columns, QWidget* list)
    {
        auto* rows = list->findChild<EntryList*>();
        connect(columns, &Columns::stackedChanged, list, [list, rows](bool stacked) {
            list->setMaximumHeight(stacked ? 16 * list->fontMetrics().height() : QWIDGETSIZE_MAX);
            rows->setCompact(stacked);
        });
        connect(
            columns, &Columns::stackedChanged, rows, [rows] { rows->scrollTo(rows->currentIndex()); },
            Qt::QueuedConnection);
    }

    /// `button` puts `sheet` in the place of `columns`, until its link is clicked.
    void addSheet(Columns* columns, QAbstractButton* button, Card* sheet)
    {
        connect(button, &QAbstractButton::clicked, this, [=, this] {
            columns->hide();
            sheet->show();
            refreshNow();
            sheet->setFocus();
        });
        connect(sheet, &Card::linkClicked, this, [=, this] {
            sheet->hide();
            columns->show();
            setFocus();
        });
    }
};

} // namespace yendor::ui::amuletpage
