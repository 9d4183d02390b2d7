#pragma once

#include <QTimer>
#include <QWidget>

#include <functional>

class QHBoxLayout;
class QPushButton;

namespace yendor::ui {

class Label;

/// A remark that floats over the foot of its parent, so that nothing moves when it comes or goes.
class NoticeBar : public QWidget
{
    Q_OBJECT

public:
    struct Offer {
        QString text;
        std::function<void()> take;
    };

    explicit NoticeBar(QWidget* parent);

    /// Plain text; none hides it. Each offer is a link. With no offers, it goes by itself after some seconds.
    void say(const QString& remark, const QList<Offer>& offers = {});
    /// It stays, between other remarks, until the player dismisses it. Unlike a dialog, it never takes the keyboard.
    void warn(const QString& text);
    void clear() { say({}); }
    [[nodiscard]] QString text() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void place();

    QHBoxLayout* m_row;
    Label* m_text;
    QList<QPushButton*> m_links;
    QTimer m_expiry;
    QString m_warning;
    bool m_showsWarning = false;
};

} // namespace yendor::ui
