#pragma once

#include "ui/piety/pietypage.h"
#include "ui/widgets/tablemodel.h"

#include <memory>

namespace Ui {
class PietyLookupPage;
}

namespace yendor::ui::pietypage {

/// A table to search, with its selected entry explained above it.
class LookupPage : public PietyPage
{
    Q_OBJECT

public:
    ~LookupPage() override;

    /// Searches for the argument.
    void open(const QString& argument) override;

protected:
    struct Entry {
        /// The first is what is searched.
        TableModel::Row cells;
        Advice advice;
        QStringList working{};
    };

    struct Contents {
        /// Said while nothing is selected.
        Advice introduction;
        QList<Column> columns{};
        QList<Entry> entries{};
    };

    LookupPage(GameDocument& document, const QString& title, const QString& hint, QWidget* parent);

    [[nodiscard]] virtual Contents contents(const State& hero) const = 0;
    /// What to look for, given what was typed.
    [[nodiscard]] virtual QString searchTerm(const QString& typed) const { return typed; }
    void refresh() override;

private:
    void showMatches();
    void showSelected();

    std::unique_ptr<Ui::PietyLookupPage> m_ui;
    Contents m_contents;
    /// The entries on show, by index.
    QList<qsizetype> m_matches;
};

} // namespace yendor::ui::pietypage
