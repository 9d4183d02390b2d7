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

/// One entry of the encyclopedia, with the odds of eating it.
class EntryForm : public QWidget
{
    Q_OBJECT

public:
    explicit EntryForm(QWidget* parent = nullptr);
    ~EntryForm() override;

    /// The odds of eating are for `kind`.
    void display(const Article& article, std::optional<Kind> kind, GameVersion version);

signals:
    /// An input has changed, so it wants displaying again.
    void changed();
    void linkActivated(const yendor::Link& link);

private:
    void showSections(const Article& article);

    std::unique_ptr<Ui::AmuletEntryForm> m_ui;
    QList<Fold*> m_folds;
    QList<Article::Pointer> m_pointers;
};

} // namespace yendor::ui::amuletpage
