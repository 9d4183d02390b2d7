#pragma once

#include "ui/amulet/scope.h"
#include "ui/shell/page.h"
#include "ui/widgets/card.h"
#include "ui/widgets/columns.h"

#include <QAbstractButton>
#include <QListWidget>

namespace yendor::ui::amuletpage {

/// A page that follows the version picker and the rules switch.
class AmuletPage : public Page
{
public:
    using Page::Page;

protected:
    [[nodiscard]] Ruleset ruleset() const { return {game().version, game().rules}; }

    /// For a list beside a card. `button` puts `sheet` in their place, until its link is clicked.
    void arrangeBrowser(Columns* columns, QWidget* list, QAbstractButton* button, Card* sheet)
    {
        connect(columns, &Columns::stackedChanged, list, [list](bool stacked) {
            list->setMaximumHeight(stacked ? 14 * list->fontMetrics().height() : QWIDGETSIZE_MAX);
        });
        auto* rows = list->findChild<QListWidget*>();
        connect(
            columns, &Columns::stackedChanged, rows, [rows] { rows->scrollTo(rows->currentIndex()); },
            Qt::QueuedConnection);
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
