from stepmine.ui.lesson import lesson_page

lesson_page("eclat")
