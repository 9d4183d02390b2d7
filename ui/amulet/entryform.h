#pragma once

#include "core/words/amulet/article.h"
#include "ui/amulet/scope.h"
#include "ui/widgets/fold.h"

#include <QWidget>

#include <memory>

namespace Ui {
class AmuletEntryForm;
}

namespace yendor::ui::amuletpage {

/// One entry of the encyclopedia, with its calculators.
class EntryForm : public QWidget
{
    Q_OBJECT

public:
    explicit EntryForm(QWidget* parent = nullptr);
    ~EntryForm() override;

    /// The calculators are for `kind`, and with none there is only the price of an ordinary amulet.
    void display(const Article& article, std::optional<Kind> kind, GameVersion version, std::optional<int> charisma);

signals:
    /// A calculator's input has changed, so it wants displaying again.
    void changed();
    void charismaChanged(int charisma);
    void linkActivated(const yendor::Link& link);

private:
    void showSections(const Article& article);

    std::unique_ptr<Ui::AmuletEntryForm> m_ui;
    QList<Fold*> m_folds;
    QList<Article::Pointer> m_pointers;
};

} // namespace yendor::ui::amuletpage
